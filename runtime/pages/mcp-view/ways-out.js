// What leaves the frame besides answers. The sandbox allows none of it, so each goes through the host.
/** @import { Locale } from "../../form/model.js" */
import { button, el } from "../../form/dom.js";
import { hasWorked, request } from "./bridge.js";

/** @param {string} text */
const asContent = (text) => [{ type: "text", text }];

/** @param {MouseEvent} event */
export async function openLinkThroughHost(event) {
  const link = /** @type {Element} */ (event.target).closest("a");
  if (!link) return;
  event.preventDefault();
  if (hasWorked(await request("ui/open-link", { url: link.href }, Infinity))) return;
  // Then the person can at least copy the address.
  link.replaceWith(...(link.textContent === link.href ? [] : [...link.childNodes, " "]), el("code", {}, link.href));
}

/** @type {(name: string, text: string) => void} */
export function download(name, text) {
  const resource = { uri: `file:///${encodeURIComponent(name)}`, mimeType: "application/json", text };
  request("ui/download-file", { contents: [{ type: "resource", resource }] });
}

/**
 * Starts no turn, but lets the model know in its next one.
 * @param {string} handle
 */
export function informModel(handle) {
  const text = `The person has finished the form. Call wait_for_answers with the handle ${handle}.`;
  request("ui/update-model-context", { content: asContent(text) });
}

/**
 * For when the agent has stopped waiting. Some hosts only put the message into the input box, so nothing says that it
 * was sent.
 * @param {Locale} locale
 */
export function offerToTell({ t }) {
  const tell = button(
    t("tell"),
    async () => {
      tell.disabled = true;
      const reply = await request("ui/message", { role: "user", content: asContent(t("finishedMessage")) });
      tell.hidden = !hasWorked(reply);
    },
    "btn primary",
  );
  return [el("p", {}, t("tellHint")), el("div", {}, tell)];
}
