// The standard functions that the oldest browsers in scripts/browsers.js lack. The bundler puts this first in each script.

/** @type {(owner: object, name: string, value: (this: any[], ...values: any[]) => unknown) => unknown} */
const supply = (owner, name, value) =>
  name in owner || Object.defineProperty(owner, name, { value, writable: true, configurable: true });

supply(Object, "hasOwn", (object, key) => !!Object.getOwnPropertyDescriptor(object, key));
supply(Array.prototype, "at", function (index) {
  return this[index < 0 ? this.length + index : index];
});
supply(Array.prototype, "findLastIndex", function (test) {
  // The copy fills a sparse array's holes, which `map` would skip.
  return [...this].map((item, index) => !!test(item, index, this)).lastIndexOf(true);
});
supply(Array.prototype, "findLast", function (test) {
  return this[this.findLastIndex(test)];
});
