// An update leaves the old scripts running in open tabs, cut off from the extension, beside the new
// ones. The old ones notice at their next event and step down; a signal would be seen by the page.

function inkgroveLifetime() {
  const namespace = inkgrove;
  const ending = new AbortController();

  function isAlive() {
    if (inkgrove !== namespace || !chrome.runtime?.id) ending.abort();
    return !ending.signal.aborted;
  }

  /** @param {() => void} cleanUp */
  const onEnd = (cleanUp) => ending.signal.addEventListener("abort", cleanUp);

  /**
   * Listens ahead of the page, and never to events that a script made up.
   * @template {keyof (WindowEventMap & DocumentEventMap)} Type
   * @param {EventTarget} target
   * @param {Type | "currententrychange"} type
   * @param {(event: (WindowEventMap & DocumentEventMap)[Type]) => void} handle
   * @returns {() => void} Stops listening.
   */
  function listen(target, type, handle) {
    /** @param {any} event */
    function listener(event) {
      if (!isAlive()) stop();
      else if (event.isTrusted) handle(event);
    }
    const stop = () => target.removeEventListener(type, listener, true);
    target.addEventListener(type, listener, true);
    return stop;
  }

  /**
   * Asks the background, and throws an error that is fit to show when it fails.
   * @param {object} message
   */
  async function ask(message) {
    let answer;
    try {
      answer = await chrome.runtime.sendMessage(message);
    } catch {
      // Reported below, like an empty answer.
    }
    if (!answer) throw new Error("Inkgrove did not answer. Try again, or reload the page.");
    if (answer.error) throw new Error(answer.error);
    return answer;
  }

  /** For messages whose loss does no harm. @param {object} message */
  const tell = (message) => void ask(message).catch(() => {});

  return { isAlive, onEnd, listen, ask, tell };
}
inkgrove.define("lifetime", inkgroveLifetime);
