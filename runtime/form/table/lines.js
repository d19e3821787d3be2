// The table on a phone: a compact line for each entry, which opens on a tap.
/** @import { CardContext, CardState } from "../model.js" */
/** @import { Column } from "./columns.js" */
/** @import { Entry, EntryView } from "./entry.js" */
/** @import { Layout } from "./index.js" */
import { isSummed } from "../../format/repeats/sums.js";
import { faultOnShow } from "../cards/frame.js";
import { authored, button, el, fill, namedButton, setShown, setText } from "../dom.js";
import { icon, iconButton } from "../icons.js";
import { canBeChanged, isChanged } from "../prefill/change-mark.js";
import { MARK_WORDS } from "./entry.js";

/**
 * Which columns stand out in a line: the first text names the entry, and a summed number or else the last one ends it.
 * @param {Column[]} columns
 */
function leadingColumns(columns) {
  const summed = columns.findIndex(({ question }) => isSummed(question));
  const amount = summed >= 0 ? summed : columns.findLastIndex(({ isNumber }) => isNumber);
  const text = columns.findIndex(({ question }) => question.type === "text");
  return { amount, title: text >= 0 ? text : columns.findIndex((_, at) => at !== amount) };
}

/** @type {(column: Column, state: CardState, isRemoved: boolean) => HTMLElement | undefined} */
function valueInLine({ question, textOf }, { questionState }, isRemoved) {
  const text = questionState.shown || isRemoved ? textOf(questionState.input) : "";
  if (!text) return undefined;
  const changed = !isRemoved && canBeChanged(questionState.question) && isChanged(questionState);
  // Yes, No and a bare number mean nothing without their question.
  const needsLabel =
    ["yesno", "checkbox", "scale"].includes(question.type) || (question.type === "number" && !question.unit);
  return el(
    "span",
    { class: changed ? "in-line changed" : "in-line" },
    needsLabel && el("bdi", { class: "column-name" }, `${question.label} `),
    el("bdi", {}, question.unit ? `${text} ${question.unit}` : text),
    " ",
  );
}

/** @type {(entry: Entry, columns: Column[], context: CardContext) => EntryView} */
function lineOf(entry, columns, { locale }) {
  const { t } = locale;
  const { id, name, opened } = entry;
  const leading = leadingColumns(columns);
  const title = el("span", { class: "line-title" });
  const amount = el("span", { class: "line-amount" });
  const rest = el("span", { class: "line-rest" });
  const marks = el("span", { class: "line-marks" });
  const faults = el("p", { class: "error lines", id: `${id}x` });
  const line = el(
    "button",
    { type: "button", class: "line", "aria-expanded": "false", "aria-describedby": faults.id },
    el("span", { class: "line-number", "aria-hidden": true }, `${entry.number}`),
    el("span", { class: "line-name" }, authored(locale, "bdi", name), " "),
    title,
    amount,
    rest,
    marks,
    icon("chevron"),
  );

  /** @type {{ states: CardState[], isRemoved: boolean }} */
  let latest;
  let shownMarks = "";

  /** An open entry hides these, so typing in it need not draw them. */
  function drawValues() {
    const { states, isRemoved } = latest;
    const values = columns.map((column, at) => valueInLine(column, states[at], isRemoved));
    fill(title, values[leading.title]);
    fill(amount, values[leading.amount]);
    fill(rest, ...values.filter((_, at) => at !== leading.title && at !== leading.amount));
    line.classList.toggle("has-no-title", !title.firstChild);
    line.classList.toggle("has-no-rest", !rest.firstChild);
  }

  /** @param {boolean} isOpen */
  function setOpen(isOpen) {
    entry.setOpen(isOpen);
    line.setAttribute("aria-expanded", `${isOpen}`);
    element.classList.toggle("is-open", isOpen);
    setShown(faults, !isOpen);
    if (!isOpen) drawValues();
  }
  line.onclick = () => {
    setOpen(opened.hidden === true);
    element.scrollIntoView({ block: "nearest" });
  };

  function restore() {
    entry.restore();
    line.focus({ preventScroll: true });
  }
  const putBack = iconButton("restore", t("restore"), restore, name);
  const restoreAll = button(`${name}: ${t("restore")}`, restore, "btn quiet");
  const remove = entry.remove && namedButton(name, t("removeEntry"), entry.remove);
  opened.append(el("div", { class: "row spread" }, remove, restoreAll));
  const element = el(
    "div",
    { class: "entry-line", role: "listitem" },
    el("div", { class: "line-row" }, line, putBack),
    faults,
    opened,
  );

  return {
    element,
    show(states, mark) {
      const isRemoved = mark === "removed";
      latest = { states, isRemoved };
      if (opened.hidden) drawValues();
      const hasNote = !isRemoved && states.some(({ questionState }) => questionState.input.note?.trim());
      if (shownMarks !== `${mark} ${hasNote}`) {
        fill(
          marks,
          hasNote && icon("note"),
          hasNote && el("span", { class: "unseen" }, `${t("note")} `),
          mark && el("small", { class: "tag" }, t(MARK_WORDS[mark])),
        );
      }
      shownMarks = `${mark} ${hasNote}`;
      const sentences = states.flatMap((state, at) => {
        const fault = state.questionState.shown && faultOnShow(locale, state);
        return fault ? `${columns[at].question.label}: ${fault}` : [];
      });
      setText(faults, sentences.join("\n"));
      if (isRemoved) setOpen(false);
      line.disabled = isRemoved;
      setShown(putBack, isRemoved);
      setShown(restoreAll, mark === "changed");
    },
    focus({ question }) {
      setOpen(true);
      entry.focusCard(entry.indexOf(question), element);
    },
  };
}

/** @type {(columns: Column[], context: CardContext) => Layout} */
export function linesLayout(columns, context) {
  const element = el("div", { class: "entry-lines", role: "list", "aria-labelledby": `${context.id}l` });
  return { element, list: element, viewOf: (entry) => lineOf(entry, columns, context) };
}
