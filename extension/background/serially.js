/** A queue that runs the jobs given to it one after another. */
export function serially() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  /**
   * @template T
   * @param {() => Promise<T>} job
   * @returns {Promise<T>}
   */
  return (job) => {
    const done = last.then(job);
    last = done.catch(() => {});
    return done;
  };
}
