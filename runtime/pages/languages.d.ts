// scripts/bundle.js builds this module from content/languages/*.json.
declare module "languages" {
  /** Every language that the project speaks. */
  export const tags: string[];
  /** The messages of those that this bundle holds. */
  export const messages: Record<string, import("../form/model.js").Messages>;
}
