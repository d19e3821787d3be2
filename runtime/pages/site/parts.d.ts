// scripts/split builds this module from scripts/parts.js.
declare module "parts" {
  /** By the number of a part, what the JSON of a form that waits for it matches. The core is part 0. */
  export const needs: (RegExp | undefined)[];
  /** The part with which a form keeps its draft and has its buttons. */
  export const usablePart: number;
}
