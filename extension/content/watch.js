// Tells when a page that has highlights has changed. Without highlights, nothing here runs.

function inkgroveWatch() {
  const { lifetime } = inkgrove;

  const SHORTEST_WAIT_MS = 80;
  const LONGEST_WAIT_MS = 5000;
  /**
   * On a page that never stops changing, each search is followed by a rest this many times as
   * long.
   */
  const REST = 15;
  const CHANGES = { childList: true, characterData: true, subtree: true };
  /** Where pages keep the switch between their light and dark themes. */
  const THEME = { attributes: true };

  /** @type {MutationObserver | undefined} */
  let observer;
  /** @type {() => Promise<void>} */
  let react;
  /** @type {(() => void)[]} */
  let listeners = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let restUntil = 0;

  async function check() {
    timer = undefined;
    const began = performance.now();
    if (lifetime.isAlive()) await react();
    const now = performance.now();
    restUntil = now + Math.min(LONGEST_WAIT_MS, REST * (now - began));
  }

  function schedule() {
    if (!lifetime.isAlive() || document.hidden) return;
    timer ??= setTimeout(check, Math.max(SHORTEST_WAIT_MS, restUntil - performance.now()));
  }

  /** @param {() => Promise<void>} onChange */
  function start(onChange) {
    if (observer) return;
    react = onChange;
    observer = new MutationObserver(schedule);
    observer.observe(document.documentElement, { ...CHANGES, attributeFilter: ["hidden", "open"] });
    const themes = new MutationObserver(schedule);
    for (const element of [document.documentElement, document.body]) {
      if (element) themes.observe(element, THEME);
    }
    listeners = [
      () => themes.disconnect(),
      lifetime.listen(document, "visibilitychange", schedule),
      lifetime.listen(matchMedia("(prefers-color-scheme: dark)"), "change", schedule),
      // No observer reports a new shadow root, but the script that makes one has to load first.
      lifetime.listen(document, "load", schedule),
    ];
  }

  /** @param {ShadowRoot[]} shadowRoots */
  function include(shadowRoots) {
    for (const root of shadowRoots) observer?.observe(root, CHANGES);
  }

  function stop() {
    observer?.disconnect();
    clearTimeout(timer);
    observer = timer = undefined;
    for (const unlisten of listeners.splice(0)) unlisten();
  }

  lifetime.onEnd(stop);

  return { start, include, stop };
}
inkgrove.define("watch", inkgroveWatch);
