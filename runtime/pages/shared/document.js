// What a page that holds one form lets it do to the document.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} text */
export const announce = (text) => byId("spoken").replaceChildren(text);

/** @param {string} title */
export function setTitle(title) {
  document.title = title;
}
