// A review on the page. A tap opens a passage's tools. The keyboard has one tab stop, and the arrow keys move it.
/** @import { Question } from "../../format/model.js" */
/** @import { Passage } from "../../format/review/passages.js" */
/** @import { Control, ControlContext } from "../model.js" */
/** @import { PassageView } from "./passage.js" */
import { createMarks } from "../../format/review/marks.js";
import { readDocument } from "../../format/review/passages.js";
import { bringUp, el } from "../dom.js";
import { createSheet } from "./sheet.js";
import { createTools } from "./tools.js";

/**
 * The passage to which a key moves from the one at `index`. Page Up and Page Down go from heading to heading.
 * @type {(key: string, passages: Passage[], index: number) => Passage | undefined}
 */
function passageAfterKey(key, passages, index) {
  const isHeading = (/** @type {Passage} */ { kind }) => kind === "heading";
  if (key === "ArrowDown") return passages[index + 1];
  if (key === "ArrowUp") return passages[index - 1];
  if (key === "PageDown") return passages.find((passage, at) => at > index && isHeading(passage));
  if (key === "PageUp") return passages.findLast((passage, at) => at < index && isHeading(passage));
  if (key === "Home") return passages[0];
  return key === "End" ? passages.at(-1) : undefined;
}

/** @type {(question: Question, context: ControlContext) => Control} */
export function reviewControl({ content = "" }, context) {
  const { locale, onEdit, announce } = context;
  const review = readDocument(content);
  const { passages } = review;
  let marks = createMarks(review);
  const sheet = createSheet(review, context, showMarks);
  /** @type {PassageView | undefined} */
  let current;
  /** @type {{ view: PassageView, tools: ReturnType<typeof createTools> } | undefined} */
  let opened;

  function showMarks(views = sheet.drawnViews()) {
    const strikeOver = marks.strikeFinder();
    for (const view of views) view.show(marks.of(view.passage), !!strikeOver(view.passage));
  }

  /** @param {PassageView | undefined} view */
  function makeCurrent(view) {
    current?.setCurrent(false);
    current = view;
    current?.setCurrent(true);
  }

  /** @param {Passage} [struck] the passage whose strike the open tools can undo */
  function outlineStrike(struck) {
    for (const { element, passage } of sheet.drawnViews()) {
      element.classList.toggle("restorable", !!struck && struck.line <= passage.line && passage.line <= struck.reach);
    }
  }

  function close() {
    if (!opened) return;
    const { view, tools } = opened;
    opened = undefined;
    tools.element.remove();
    view.element.classList.remove("open", "commenting");
    view.handle.setAttribute("aria-expanded", "false");
    outlineStrike();
    showMarks();
  }

  /** @param {string} [message] the key of the sentence that tells what a button has just done to the marks */
  function finish(message) {
    opened?.view.handle.focus({ preventScroll: true });
    close();
    if (!message) return;
    if (message === "restoredPassage") return onEdit({ undoable: message });
    onEdit();
    announce(locale.t(message));
  }

  /** @param {PassageView} view */
  function open(view) {
    if (opened?.view === view) return;
    close();
    opened = { view, tools: createTools(locale, view, marks, finish) };
    view.element.append(opened.tools.element);
    view.element.classList.add("open");
    outlineStrike(marks.strikeFinder()(view.passage));
    view.handle.setAttribute("aria-expanded", "true");
    view.handle.focus({ preventScroll: true });
    opened.tools.element.scrollIntoView({ block: "nearest" });
  }

  /** @param {Element} inner */
  function viewAround(inner) {
    const line = inner.closest(".passage")?.getAttribute("data-line");
    return line ? sheet.viewOf(passages[review.indexAt(Number(line))]) : undefined;
  }

  sheet.element.addEventListener("click", ({ target }) => {
    const tapped = /** @type {Element} */ (target);
    const view = viewAround(tapped);
    if (!view) return;
    if (tapped === view.handle) return opened?.view === view ? finish() : open(view);
    // A link or a button keeps its own meaning, and dragging selects text.
    const selection = tapped.ownerDocument.getSelection();
    const isSelecting = !selection?.isCollapsed && selection?.containsNode(tapped, true);
    if (isSelecting || tapped.closest("a, button, .passage-tools")) return;
    open(view);
    if (tapped.closest(".passage-comment")) opened?.tools.editComment();
  });

  sheet.element.addEventListener("focusin", ({ target }) => {
    const view = viewAround(/** @type {Element} */ (target));
    if (view) makeCurrent(view);
  });

  sheet.element.addEventListener("keydown", (event) => {
    const { key, target, altKey, ctrlKey, metaKey, isComposing } = event;
    if (key === "Escape" && !isComposing) finish();
    if (!current || target !== current.handle || altKey || ctrlKey || metaKey) return;
    const next = passageAfterKey(key, passages, review.indexAt(current.passage.line));
    if (!next) return;
    event.preventDefault();
    close();
    sheet.viewOf(next).handle.focus();
  });

  makeCurrent(sheet.drawnViews()[0]);
  const hint = el(
    "p",
    { class: "hint" },
    locale.t("howToMark"),
    el("span", { class: "for-keyboards" }, ` ${locale.t("howToMove")}`),
  );

  return {
    element: el("div", { class: "review" }, hint, sheet.element),
    grouped: true,
    goToLine(line) {
      const view = sheet.viewOf(passages[review.indexAt(line)]);
      bringUp(view.element, view.handle);
    },
    read: () => ({ value: content, ...marks.toInput() }),
    write(input) {
      marks = createMarks(review, input);
      close();
      for (const passage of marks.marked()) sheet.viewOf(passage);
      showMarks();
      // A draft can hold an edit that fits no passage. The person cannot see it, so it must leave the answer too.
      if (JSON.stringify(marks.toInput().edits ?? []) !== JSON.stringify(input.edits ?? [])) queueMicrotask(onEdit);
    },
  };
}
