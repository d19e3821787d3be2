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
