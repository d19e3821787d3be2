import { bundle } from "./bundler.js";

/**
 * Many pages shrink their root font, and a shadow root does not keep that out. Conditions must stay as they are.
 * @param {string} css
 */
const withOwnRem = (css) =>
  css.replace(/@(?:media|container)[^{]*|(-?[\d.]+)rem\b/g, (all, size) =>
    size ? `calc(${size}*max(1rem,16px))` : all,
  );

/** The script that defines `<aqf-form>`. A later section overrules an earlier one. */
export const elementScript = async () =>
  bundle({
    entry: "runtime/pages/element/main.js",
    sections: ["form", "send", "page", "element"],
    styles: withOwnRem(await bundle({ entry: "runtime/styles/element.css" })),
  });
