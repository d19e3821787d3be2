// The oldest browsers that the pages work in. esbuild lowers the syntax to them, and check-browsers.js holds the rest.

/** By the names that MDN's compatibility data gives them. */
export const OLDEST = { safari_ios: 15, chrome: 90, firefox: 102 };

export const ESBUILD_TARGET = [`ios${OLDEST.safari_ios}`, `chrome${OLDEST.chrome}`, `firefox${OLDEST.firefox}`];

/** Chrome 90 has `?.`, and fails only where such a call spreads its arguments. check-browsers.js refuses that. */
export const ESBUILD_KEEPS = { "optional-chain": true };

/** Newer features that the source may use, each with what happens in a browser that lacks it. */
export const GUARDED = {
  "Object.hasOwn": "runtime/pages/shared/polyfills.js supplies it",
  ".at": "The same",
  ".findLast": "The same",
  ".findLastIndex": "The same",
  DecompressionStream: "A packed link gets the problem old_browser",
  ".adoptedStyleSheets": "<aqf-form> uses a style element",
  ".replaceSync": "The same",
  ".showModal": "The enlarged picture does not block the form",
  ".imageSmoothingQuality": "A scaled photo is a little rougher",
  ".inert": "The builder's fields stay editable while it saves",
  ":has": "A chosen option is marked only by its radio button or its tick",
  ":dir": "Two icons are not mirrored",
  ":focus-visible": "The browser draws its own outline",
  "@container": "Scales and grids keep their narrow layout",
  container: "The same",
  "container-type": "The same",
  "content-visibility": "Typing in a very long form is slower",
  contain: "The same",
  "contain-intrinsic-height": "The same",
  "field-sizing": "A hidden copy of the text gives a box its height",
};

/** Newer styles whose absence changes only a detail of the look. */
export const COSMETIC = [
  "::backdrop",
  "::-moz-progress-bar",
  "::-webkit-progress-bar",
  "::-webkit-progress-value",
  "accent-color",
  "appearance",
  "forced-color-adjust",
  "hyphenate-limit-chars",
  "hyphens",
  "overscroll-behavior",
  "resize",
  "user-select",
];

/** Members of our own data or of a library, whose names a newer platform feature happens to have too. */
export const NAMESAKES = [".colorScheme", ".destroy", ".format", ".isError", ".keyboard", ".messages", ".subject"];
