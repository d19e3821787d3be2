// One passage on the page, with its marks in place.
/** @import { Mark } from "../../format/review/marks.js" */
/** @import { Passage } from "../../format/review/passages.js" */
/** @import { TextContext } from "../model.js" */
import { changedRun, changedText } from "../changed-text.js";
import { piecesWithinBudget, withPieces } from "../description.js";
import { el, fill } from "../dom.js";
import { TAPPABLE } from "../double-tap.js";
import { offerEnlarging } from "../enlarge.js";
import { dirFor } from "../i18n/direction.js";
import { longText } from "../long-text.js";
import { asWritten, comparedTexts, isCode } from "./source-text.js";

const DEEPEST_HEADING = 6;

/**
 * The form's title is the `<h1>`, and no level is skipped below it.
 * @param {Passage} passage
 */
const tagOf = ({ kind, headings }) =>
  /** @type {"div"} */ (kind === "heading" ? `h${Math.min(1 + headings.length, DEEPEST_HEADING)}` : "div");

/**
 * @param {Passage} passage
 * @param {string} source its lines as they were written
 * @param {TextContext & { id: string }} context
 */
export function drawPassage(passage, source, context) {
  const { locale } = context;
  const { t } = locale;
  const { kind, line } = passage;
  const id = `${context.id}p${line}`;
  const text = el(tagOf(passage), { id, class: "wording", lang: locale.authored, [TAPPABLE]: "" });
  const pieces = piecesWithinBudget(context, source, id, passage.pieces);
  if (pieces) withPieces(context, text, pieces);
  else text.append(longText(asWritten(passage, source)));
  if (kind === "table" || kind === "picture") offerEnlarging(text, locale);
  const dir = isCode(passage) ? "ltr" : dirFor(locale, source);
  const taskBox = text.querySelector(".task");

  const name = t("markLine", { line });
  const handle = el("button", {
    type: "button",
    class: "handle",
    "aria-label": name,
    "aria-describedby": id,
    "aria-expanded": "false",
  });
  const element = el("div", { class: `passage ${kind}-passage`, dir, "data-line": line }, text, handle);
  const tabStops = [handle, .../** @type {NodeListOf<HTMLElement>} */ (text.querySelectorAll("a, button"))];
  /** @param {boolean} isCurrent only the current passage is in the tab order */
  function setCurrent(isCurrent) {
    for (const stop of tabStops) stop.tabIndex = isCurrent ? 0 : -1;
  }
  setCurrent(false);

  /**
   * The passage as it was drawn, while a change stands in its place.
   * @type {DocumentFragment | undefined}
   */
  let original;
  /** @type {string | undefined} */
  let shownWording;
  /** @type {HTMLElement | undefined} */
  let remark;

  /** @param {string} wording */
  function drawRewording(wording) {
    const { before, after, keepsMarks } = comparedTexts(passage, source, wording);
    return [keepsMarks && taskBox?.cloneNode(), ...changedText(locale, before, after)];
  }

  /** @param {string | undefined} wording empty for a strike, and undefined for the original */
  function showWording(wording) {
    if (wording === shownWording) return;
    const holder = shownWording === "" ? /** @type {Element} */ (text.firstElementChild) : text;
    original ??= text.ownerDocument.createDocumentFragment();
    if (!shownWording) while (holder.firstChild) original.append(holder.firstChild);
    if (wording) fill(text, ...drawRewording(wording));
    else fill(text, wording === "" ? changedRun(locale, "removed", original) : original);
    element.classList.toggle("struck", wording === "");
    element.classList.toggle("reworded", !!wording);
    const state = wording === undefined ? undefined : t(wording ? "reworded" : "struck");
    handle.setAttribute("aria-label", state ? `${name} (${state})` : name);
    shownWording = wording;
  }

  /** @param {string | undefined} comment */
  function showComment(comment) {
    if (comment === remark?.lastChild?.textContent) return;
    remark?.remove();
    remark = undefined;
    handle.setAttribute("aria-describedby", comment ? `${id} ${id}c` : id);
    if (!comment) return;
    remark = el(
      "p",
      { id: `${id}c`, class: "passage-comment", [TAPPABLE]: "" },
      el("span", { class: "unseen" }, `${t("comment")}: `),
      el("bdi", { dir: dirFor(locale, comment) }, longText(comment)),
    );
    handle.after(remark);
  }

  return {
    passage,
    source,
    element,
    handle,
    setCurrent,
    /** @type {(mark: Mark, isStruck: boolean) => void} */
    show({ wording, comment }, isStruck) {
      showWording(isStruck ? "" : wording);
      showComment(comment);
    },
  };
}

/** @typedef {ReturnType<typeof drawPassage>} PassageView */
