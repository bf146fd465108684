// What the background, the popup and the side panel ask of a page. A message goes to every frame
// and the first answer counts, so a frame that is not concerned says nothing.

function inkgroveMessages() {
  // This runs on every page, so the other members are left unmade until they are needed.
  const { lifetime, saved, source } = inkgrove;

  const isTop = window === window.top;

  function isFocused() {
    const inFrame = document.activeElement?.matches("iframe, frame");
    return !inFrame && (isTop || document.hasFocus());
  }

  /** The side panel takes the focus, and a frame then keeps only its selection. */
  const isActive = () =>
    isFocused() || (!document.hasFocus() && Boolean(inkgrove.selection.text()));

  async function settle() {
    saved.followRoute();
    await saved.loaded();
    await inkgrove.placements.settled();
  }

  /** @param {() => Promise<void>} save @param {string} done */
  const savePage = (save, done) =>
    inkgrove.tools.attempt(() => save().then(() => inkgrove.toast.show(done)));

  /** @type {Record<string, (message: any) => unknown>} */
  const COMMANDS = {
    highlight: ({ color }) => isActive() && inkgrove.tools.highlight(color),
    annotate: () => isActive() && inkgrove.tools.annotate(),
    "next-highlight": () => isFocused() && inkgrove.tools.attempt(() => inkgrove.tools.step(1)),
    "previous-highlight": () =>
      isFocused() && inkgrove.tools.attempt(() => inkgrove.tools.step(-1)),
    bookmark: () => isTop && savePage(() => inkgrove.actions.save({}), "Page saved."),
    "keep-copy": () =>
      isTop && savePage(inkgrove.actions.keepCopy, "A copy of this page's text is kept."),
    "copy-markdown": () =>
      isTop && inkgrove.tools.copy(inkgrove.actions.markdown, "Highlights copied as Markdown."),
  };

  /** @type {Record<string, (message: any) => unknown>} Each gives its answer, or nothing. */
  const HANDLERS = {
    command: (message) => COMMANDS[message.name]?.(message),
    "page-changed": saved.refresh,
    markdown: () => isTop && settle().then(() => ({ text: inkgrove.actions.markdown() })),
    scroll: ({ highlight }) => inkgrove.tools.reveal(highlight) && { ok: true },

    state: () =>
      isTop &&
      settle().then(() => ({
        url: source.url(),
        title: source.title(),
        description: source.description(),
        alias: source.alias,
        ...inkgrove.placements.report(),
      })),

    link({ highlight: id }) {
      const highlight = saved.highlight(id);
      return highlight && { url: inkgrove.actions.linkTo(highlight) };
    },

    reattach({ highlight: id }) {
      const highlight = saved.highlight(id);
      return highlight && isActive() && inkgrove.tools.reattach(highlight);
    },
  };

  /**
   * @param {any} message
   * @param {chrome.runtime.MessageSender} _sender
   * @param {(answer: unknown) => void} respond
   */
  function onMessage(message, _sender, respond) {
    if (!lifetime.isAlive()) return false;
    let answer;
    try {
      answer = HANDLERS[message.type]?.(message);
    } catch (error) {
      answer = Promise.reject(error);
    }
    if (!answer) return false;
    Promise.resolve(answer).then(respond, (error) => respond({ error: error.message }));
    return true;
  }

  const start = () => chrome.runtime.onMessage.addListener(onMessage);

  return { start };
}
inkgrove.define("messages", inkgroveMessages);
