// Limits on what one form draws. A short link can unpack to a megabyte, and a repeat copies its questions a hundred times.

/** @typedef {keyof typeof LIMITS} Resource */

const LIMITS = {
  /** In rich text: table cells, lines of code, swatches, the shapes of a picture and so on. */
  elements: 20_000,
  /** Of rich text. */
  characters: 300_000,
  /** Of pictures. Each takes four bytes once it is decoded. */
  pixels: 200_000_000,
  /** In the entries of repeats. */
  copiedOptions: 5_000,
  /** In tables. A table beyond this shows text, and a row gets its inputs when the person comes to it. */
  inputsInCells: 250,
  /** Of prefills, suggestions and placeholders. A text box lays out all of its lines at once. */
  linesInBoxes: 10_000,
};

export function createBudget() {
  const left = { ...LIMITS };
  /** @type {Set<string>} */
  const paidFor = new Set();
  return {
    /**
     * Takes `amount` from what is left, if there is enough. A place that is drawn again pays only once.
     * @param {string} place unique in the form, such as a DOM id
     * @param {Resource} resource
     * @param {number} amount
     */
    grants(place, resource, amount) {
      const key = `${resource} ${place}`;
      if (paidFor.has(key)) return true;
      if (amount > left[resource]) return false;
      left[resource] -= amount;
      paidFor.add(key);
      return true;
    },
  };
}

/** @typedef {ReturnType<typeof createBudget>} Budget */
