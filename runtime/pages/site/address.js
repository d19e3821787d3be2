/** A static copy of the site may stand in a folder. */
export const guideAddress = () => /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=alternate]")).href;

export const homeAddress = () => new URL(".", guideAddress());
