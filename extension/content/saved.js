// This page's bookmark as the background last gave it. Nothing here is optimistic: whatever is in
// `state.bookmark`, and so whatever is painted, is in the outbox or the library.

function inkgroveSaved() {
  const { lifetime, source } = inkgrove;

  const state = {
    url: "",
    /** @type {SavedBookmark | null} */
    bookmark: null,
    settings: { toolbar: true, keepCopy: false, color: "yellow", allowed: true },
  };
  /** @type {(() => void)[]} */
  const subscribers = [];
  let asked = "";
  let turn = 0;
  let loading = Promise.resolve();

  /** @param {string} url @param {SavedBookmark | null} bookmark */
  function accept(url, bookmark) {
    Object.assign(state, { url, bookmark });
    for (const subscriber of subscribers) subscriber();
  }

  function refresh() {
    const [url, mine] = [(asked = source.url()), ++turn];
    loading = lifetime.ask({ type: "page", url, alias: source.alias }).then(
      ({ bookmark, settings }) => {
        if (mine !== turn) return;
        state.settings = settings;
        accept(url, bookmark);
      },
      () => {
        if (mine === turn && url !== state.url) accept(url, null);
      },
    );
  }

  /** Waits for the last of the answers that have been asked for, however often it is overtaken. */
  async function loaded() {
    for (let awaited; awaited !== loading;) await (awaited = loading);
  }

  /** Notices that a single-page app has moved to another address. */
  function followRoute() {
    if (source.url() !== asked) refresh();
  }

  /** What changes call this page. A PDF may be known by its fingerprint under another address. */
  const address = () => (source.alias && state.bookmark?.url) || source.url();

  /**
   * Resolves once the change is durable.
   * @param {string} page The address that the user acted on, which the app may have left since.
   * @param {object} change
   */
  async function submit(page, change) {
    const { bookmark } = await lifetime.ask({ type: "change", change });
    if (page !== address()) return;
    // An answer that is still on its way may be older than this one.
    turn++;
    accept(source.url(), bookmark);
  }

  /** @returns {SavedHighlight[]} */
  const highlights = () => state.bookmark?.highlights ?? [];

  return {
    state,
    refresh,
    followRoute,
    address,
    submit,
    highlights,
    loaded,
    /** @param {string} id */
    highlight: (id) => highlights().find((one) => one.id === id),
    /** @param {() => void} subscriber */
    subscribe: (subscriber) => void subscribers.push(subscriber),
  };
}
inkgrove.define("saved", inkgroveSaved);
