/** A static copy of the site may stand in a folder. */
export const guideAddress = () => /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=alternate]")).href;
