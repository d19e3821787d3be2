// Tells the person that the rest of the page has not arrived. It goes by time, because Chromium gives a page no event
// when its reply is dropped.
import { button, el, fill } from "../../form/dom.js";
import { announce, byId } from "../shared/document.js";
import { languageFor } from "./words.js";

const PATIENCE_MS = 5000;

const notice = el("div", { class: "alert row pinned" });

/**
 * Shows the notice if `arrival` takes long, and takes it away afterwards. Returns a function that shows it at once,
 * for a tap that has to wait. It then has no button yet, on which the second half of a double tap could land.
 * @param {Promise<unknown>} arrival
 * @param {import("../../format/model.js").Form} [form] whose language it speaks
 */
export function noticeUntil(arrival, form) {
  /** @param {boolean} offersReload */
  function show(offersReload) {
    const wanted = languageFor(form);
    const { t, tag } = (wanted.hasArrived(0) ? wanted : languageFor(form, ["en"])).locale;
    const reload = offersReload && button(t("reload"), () => location.reload());
    notice.lang = tag;
    byId("app").append(fill(notice, el("p", {}, t("notLoaded")), reload));
    announce(t("notLoaded"));
  }
  const timer = setTimeout(() => show(true), PATIENCE_MS);
  arrival.finally(() => {
    clearTimeout(timer);
    if (notice.isConnected) announce("");
    notice.remove();
  });
  return () => notice.isConnected || show(false);
}
