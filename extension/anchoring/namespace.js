// Content scripts cannot be modules, so each file adds one member to this object. A member is made
// by a named function, from which namespace.d.ts takes its type. Nothing is declared with `const`
// at the top level, because the scripts run again in tabs that were open during an update.
Object.assign(globalThis, {
  inkgrove: {
    /**
     * A member is made at its first use, which on most pages never comes.
     * @param {string} name @param {() => object} make
     */
    define(name, make) {
      /** @type {object | undefined} */
      let member;
      Object.defineProperty(this, name, { get: () => (member ??= make()) });
    },
  },
});
