// Long work is written as generators that `yield` wherever they can be interrupted, so the same
// code runs at once for one selection and in slices for a whole page.

/**
 * @template T
 * @typedef {Generator<void, T, void>} Steps
 */

function inkgrovePacing() {
  const SLICE_MS = 12;

  /** Unlike a timer, a message is neither delayed nor throttled in a background tab. */
  function nextTask() {
    return new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(port1.close());
      port2.postMessage(null);
    });
  }

  /**
   * @template T
   * @param {Steps<T>} steps
   * @returns {Promise<T>}
   */
  async function inSlices(steps) {
    let deadline = performance.now() + SLICE_MS;
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
      if (performance.now() > deadline) {
        await nextTask();
        deadline = performance.now() + SLICE_MS;
      }
    }
  }

  /**
   * @template T
   * @param {Steps<T>} steps
   * @returns {T}
   */
  function atOnce(steps) {
    for (;;) {
      const step = steps.next();
      if (step.done) return step.value;
    }
  }

  return { inSlices, atOnce };
}
inkgrove.define("pacing", inkgrovePacing);
