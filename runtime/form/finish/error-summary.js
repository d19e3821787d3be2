/** @import { Form, QuestionState } from "../../format/model.js" */
/** @import { Host } from "../model.js" */
/** @import { Store } from "../state/store.js" */
import { isOpen } from "../../format/answers/inputs.js";
import { authored, bringUp, el, fill, setShown, setText } from "../dom.js";
import { fullLabel } from "../i18n/labels.js";
import { faultMessage } from "../i18n/wording.js";

/**
 * Names each open question and leads to it. It keeps its size while they are mended, so that the page does not jump.
 * @param {Form} form
 * @param {Store} store
 * @param {Host} host
 * @param {(id: string) => void} leadTo
 */
export function createErrorSummary({ title }, store, { locale, setTitle }, leadTo) {
  const { t } = locale;
  const element = el("div", { class: "alert", tabindex: -1, hidden: true });
  const whileOpen = el("span", {}, t("openQuestions"));
  const whenMended = el("span", {}, t("allMended"));
  /** @type {{ index: number, item: HTMLElement, message: HTMLElement }[]} */
  let lines = [];

  /** @type {(questionState: QuestionState, index: number) => (typeof lines)[number]} */
  function lineFor({ question }, index) {
    // Not an anchor: its address would be the form's, which is the host's business.
    const link = authored(locale, "button", fullLabel(locale, question), {
      type: "button",
      role: "link",
      class: "link",
    });
    link.onclick = () => leadTo(question.id);
    const message = el("span");
    return { index, message, item: el("li", {}, link, " – ", message) };
  }

  function update() {
    const { questionStates } = store.state;
    for (const { index, item, message } of lines) {
      const { question, fault, shown } = questionStates[index];
      item.classList.toggle("mended", !isOpen(questionStates[index]));
      item.toggleAttribute("inert", !shown);
      if (fault && shown) setText(message, faultMessage(locale, question, fault));
    }
    const hasOpen = lines.some(({ index }) => isOpen(questionStates[index]));
    element.classList.toggle("danger", hasOpen);
    whileOpen.classList.toggle("idle", !hasOpen);
    whenMended.classList.toggle("idle", hasOpen);
    setShown(element, lines.length);
    setTitle?.(hasOpen ? t("errorTitle", { title }) : title);
  }

  /** Lists the open questions that show their faults. */
  function draw() {
    const { questionStates, flagged, phase } = store.state;
    const isListed = (/** @type {QuestionState} */ one) =>
      phase.name === "filling" && isOpen(one) && flagged.has(one.question.id);
    lines = questionStates.flatMap((one, index) => (isListed(one) ? lineFor(one, index) : []));
    update();
    const heading = el("h2", { class: "overlaid" }, whileOpen, whenMended);
    const list = el("ul", {}, ...lines.map(({ item }) => item));
    // The role is on a child, because focusing an alert itself can swallow its announcement.
    fill(element, lines.length > 0 && el("div", { role: "alert" }, heading, list));
  }

  store.follow((state, before) => {
    if (!lines.length) return;
    // The flags change when the form starts afresh, and when entries move and take their faults along.
    if (state.phase.name !== "filling" || state.flagged !== before.flagged) draw();
    else update();
  });

  return {
    element,
    show() {
      draw();
      bringUp(element);
    },
  };
}
