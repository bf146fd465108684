// Content scripts cannot be modules, so each file adds one member to this object. A member is made
// by a named function, from which namespace.d.ts takes its type. Nothing is declared with `const`
// at the top level, because the scripts run again in tabs that were open during an update.
Object.assign(globalThis, { inkgrove: {} });
