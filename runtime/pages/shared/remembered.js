/**
 * A value in localStorage. Storage may be blocked or full; the page works without it.
 * @param {string} key
 */
export const remembered = (key) => ({
  /** @returns {any} */
  read() {
    try {
      return JSON.parse(localStorage.getItem(key) ?? "null");
    } catch {
      return null;
    }
  },
  /**
   * Whether it was saved.
   * @param {unknown} value undefined removes it
   */
  write(value) {
    try {
      if (value === undefined) localStorage.removeItem(key);
      else localStorage.setItem(key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  },
});

/**
 * Each remembered value whose key starts with `prefix`, by the rest of its key.
 * @type {(prefix: string) => [id: string, value: any][]}
 */
export function rememberedUnder(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
    return keys.map((key) => [key.slice(prefix.length), remembered(key).read()]);
  } catch {
    return [];
  }
}
