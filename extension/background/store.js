// The extension's durable storage. It is IndexedDB because content scripts can read
// `storage.local`, and must see neither the token nor other pages' highlights.

/** @type {Promise<IDBDatabase> | null} */
let opened = null;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function open() {
  const request = indexedDB.open("inkgrove", 1);
  request.onupgradeneeded = () => {
    const db = request.result;
    db.createObjectStore("state");
    db.createObjectStore("cache");
    const outbox = db.createObjectStore("outbox", { keyPath: "order", autoIncrement: true });
    outbox.createIndex("keys", "keys", { multiEntry: true });
    const pages = db.createObjectStore("pages", { autoIncrement: true });
    pages.createIndex("names", "names", { multiEntry: true });
  };
  const db = await result(request);
  // Clearing the extension's data closes the database under us; the next use opens a new one.
  db.onclose = db.onversionchange = () => {
    db.close();
    opened = null;
  };
  return db;
}

/**
 * Runs `work` in one transaction and resolves once that is committed. "durable" waits for the disk.
 * @template T
 * @param {"read" | "write" | "durable"} mode
 * @param {string[]} names the object stores that `work` is given
 * @param {(...stores: IDBObjectStore[]) => T | Promise<T>} work
 * @returns {Promise<T>}
 */
export async function transact(mode, names, work) {
  opened ??= open().catch((error) => {
    opened = null;
    throw error;
  });
  const transaction = (await opened).transaction(
    names,
    mode === "read" ? "readonly" : "readwrite",
    { durability: mode === "durable" ? "strict" : "relaxed" },
  );
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const stores = names.map((name) => transaction.objectStore(name));
  const [value] = await Promise.all([work(...stores), committed]);
  return value;
}

/** @param {string} key */
export function getState(key) {
  return transact("read", ["state"], (state) => result(state.get(key)));
}

/**
 * @param {string} key
 * @param {unknown} value `undefined` removes the key
 */
export async function setState(key, value) {
  await transact("durable", ["state"], (state) =>
    value === undefined ? state.delete(key) : state.put(value, key),
  );
}

/**
 * `own` is the user's library, empty before the first pairing. `shown` is the same, except
 * while the demo is being served.
 * @typedef {{own: string, shown: string}} Libraries
 */
const UNPAIRED = { own: "", shown: "" };

/** @returns {Promise<Libraries>} */
export async function libraries() {
  return (await getState("libraries")) ?? UNPAIRED;
}

/** @param {(now: Libraries) => Libraries} update */
export async function updateLibraries(update) {
  await transact("durable", ["state"], async (state) => {
    state.put(update((await result(state.get("libraries"))) ?? UNPAIRED), "libraries");
  });
}

/**
 * A value kept for the library that is shown.
 * @param {string} key
 */
export async function getCached(key) {
  const { shown } = await libraries();
  return transact("read", ["cache"], (cache) => result(cache.get([shown, key])));
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export async function setCached(key, value) {
  const { shown } = await libraries();
  await transact("write", ["cache"], (cache) => cache.put(value, [shown, key]));
}
