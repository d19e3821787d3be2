// The 404 page. Mail scanners and some apps turn a link's `#` into `%23`, which lands it here.
const [, fragment] = /%23(.+)/s.exec(location.href) ?? [];
const rescue = /** @type {HTMLElement} */ (document.getElementById("rescue"));
if (fragment) {
  rescue.hidden = false;
  rescue.querySelector("a")?.setAttribute("href", `/#${fragment}`);
}
