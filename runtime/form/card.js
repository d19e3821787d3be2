/** @import { Entry, Question, Standing } from "../format/model.js" */
/** @import { Control, ControlContext, Locale } from "./model.js" */
import { initialEntry } from "../format/entries.js";
import { isAnswered, rulesOf } from "../format/types/index.js";
import { viewOf } from "./controls/index.js";
import { description } from "./description.js";
import { authored, bringUp, button, el, namedButton, setShown, setText } from "./dom.js";
import { createRemark } from "./remark.js";
import { faultMessage, hintFor } from "./wording.js";

const STARTS_RIGHT_TO_LEFT = /^\P{L}*[\u0590-\u08ff]/u;
const FIRST_INPUT = ":is(input:not([type=search]), textarea, select, button):not([hidden] *)";

/**
 * @typedef {object} CardState
 * @property {Standing} standing
 * @property {Entry} [entered] as it was typed; absent while the question is untouched
 * @property {string} [onward] the label of the way on. Only a flagged question has one, and shows its fault.
 */

/** @typedef {{ element: HTMLElement, show(state: CardState): void, focus(standing: Standing): void }} Card */

/**
 * The author's id may be any text, so `id` is the card's own.
 * @typedef {Omit<ControlContext, "onEdit"> & { onEntry(entry: Entry): void, onOnward(): void }} CardContext
 */

/** @type {(question: Question, locale: Locale) => Card} */
function sectionStart({ label, description: about }, locale) {
  const element = el("div", { class: "section" }, authored(locale, "h2", label), description(locale, about));
  return { element, show: ({ standing }) => setShown(element, standing.shown), focus: () => bringUp(element) };
}

/**
 * The label and hints above a control, and the error below it: there it can come and go without moving an option.
 * @type {(question: Question, control: Control, context: CardContext) => { element: HTMLElement, say(fault: string): void }}
 */
function frame(question, { element: inputs, grouped }, { id, locale }) {
  const { label, required } = question;
  const about = description(locale, question.description, `${id}d`);
  const hintText = hintFor(locale, question);
  const hint = hintText && el("p", { class: "hint", id: `${id}h`, dir: "auto" }, hintText);
  const error = el("p", { class: "error", id: `${id}x` });
  const element = el(
    grouped ? "fieldset" : "div",
    { class: "panel question", dir: STARTS_RIGHT_TO_LEFT.test(label) && "rtl" },
    el(
      grouped ? "legend" : "label",
      { class: "label", for: !grouped && id },
      authored(locale, "span", label),
      required && " ",
      required && el("small", {}, locale.t("requiredMark")),
    ),
    about,
    hint,
    inputs,
    error,
  );
  const described = grouped ? element : element.querySelector(`#${id}`);
  described?.setAttribute("aria-describedby", [about, hint, error].flatMap((part) => (part ? part.id : [])).join(" "));
  return {
    element,
    say(fault) {
      if (error.textContent === fault) return;
      setText(error, fault);
      element.classList.toggle("faulty", !!fault);
      if (!grouped) described?.setAttribute("aria-invalid", `${!!fault}`);
    },
  };
}

/**
 * One question on the page.
 * @param {Question} question
 * @param {CardContext} context
 * @returns {Card}
 */
export function createCard(question, context) {
  const { locale, onEntry, onOnward } = context;
  const { t } = locale;
  const { label } = question;
  const maybeControl = viewOf(question).control?.(question, { ...context, onEdit: readControl });
  if (!maybeControl) return sectionStart(question, locale);
  const control = maybeControl;

  const untouched = initialEntry(question);
  /**
   * What the inputs hold.
   * @type {Entry | undefined}
   */
  let held;
  /** @param {Entry} entry */
  function report(entry) {
    held = entry;
    onEntry(entry);
  }
  function readControl() {
    report({ ...control.read(), note: held?.note });
  }
  control.element.addEventListener("input", readControl);

  const firstInput = () => /** @type {HTMLElement} */ (element.querySelector(FIRST_INPUT));
  function resetAnswer() {
    onEntry({ value: rulesOf(question).empty, note: held?.note });
    firstInput().focus({ preventScroll: true });
  }
  const note = createRemark({
    makeButton: (open) => namedButton(label, t("addNote"), open),
    name: `${label}: ${t("note")}`,
    caption: t("note"),
    onEdit: (text) => report({ ...(held ?? untouched), note: text }),
  });
  const reset = control.needsReset && namedButton(label, t("clearAnswer"), resetAnswer, "btn quiet reset");
  const onwardButton = button("", onOnward, "btn quiet onward");
  const { element, say } = frame(question, control, context);
  element.append(el("div", { class: "card-tools" }, note.element, reset, onwardButton));

  return {
    element,
    show({ standing, entered = untouched, onward = "" }) {
      if (entered !== held) {
        held = entered;
        control.write(entered);
        note.write(entered.note);
      }
      setShown(element, standing.shown);
      say(onward && standing.fault ? faultMessage(locale, question, standing.fault) : "");
      // It keeps its room, so that choosing an option moves nothing.
      reset?.classList.toggle("idle", !isAnswered(question, entered));
      setText(onwardButton, onward);
      setShown(onwardButton, onward);
    },
    focus: ({ fault }) => bringUp(element, (fault && control.inputFor?.(fault)) ?? firstInput()),
  };
}
