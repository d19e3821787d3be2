/** @import { Fault } from "../model.js" */
/** @import { Session } from "../session.js" */
import { t } from "../language.js";
import { authored, el, fill } from "./dom.js";
import { faultMessage } from "./wording.js";

/**
 * Names each open question and leads to it.
 * @param {Session} session
 * @param {(index: number) => void} leadTo
 */
export function createErrorSummary(session, leadTo) {
  const { title, questions } = session.form;
  const element = el("div", { class: "alert danger", tabindex: -1, hidden: true });
  /** @type {Map<number, HTMLElement>} */
  let items = new Map();

  // Mended lines keep their room until all are mended, so that the page does not jump under the person's finger.
  session.subscribe(() => {
    if (element.hidden) return;
    const { faulty } = session.state;
    for (const [index, item] of items) item.classList.toggle("mended", !faulty.includes(index));
    if (!faulty.some((index) => items.has(index))) hide();
  });

  function hide() {
    fill(element).hidden = true;
    document.title = title;
  }

  /** @param {number} index */
  function itemFor(index) {
    const message = faultMessage(questions[index], /** @type {Fault} */ (session.state.judged[index].fault));
    // The fragment is the form, so even a link opened in a new tab must keep it.
    const link = authored("a", questions[index].label, { href: location.href });
    link.onclick = (event) => {
      event.preventDefault();
      leadTo(index);
    };
    return el("li", {}, link, " – ", message);
  }

  return {
    element,
    hide,
    show() {
      items = new Map(session.state.faulty.map((index) => [index, itemFor(index)]));
      // The role is on a child, because focusing an alert itself can swallow its announcement.
      fill(element, el("div", { role: "alert" }, el("h2", {}, t("openQuestions")), el("ul", {}, ...items.values())));
      element.hidden = false;
      document.title = t("errorTitle", title);
      element.focus();
    },
  };
}
