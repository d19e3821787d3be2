// The 404 page. A form link lands here when its path is wrong, or when a mail scanner has turned its `#` into `%23`.
import { byId } from "../browser/document.js";

function offerRescue() {
  // A place in a page has no "=", brace or escape in its name.
  const [, mark, fragment] = /(%23|#)(.*[={%].*)/s.exec(location.href) ?? [];
  byId("rescue").hidden = !fragment;
  byId("escaped").hidden = mark === "#";
  byId("misplaced").hidden = mark !== "#";
  byId("open").setAttribute("href", `/#${fragment}`);
}

addEventListener("hashchange", offerRescue);
offerRescue();
