// The control in which a person chooses files.
/** @import { ChosenFile, Question } from "../../format/model.js" */
/** @import { Control, ControlContext, FileStorage } from "../model.js" */
import { RASTER_TYPES } from "../../format/images.js";
import { LIMITS } from "../../format/table.js";
import { inputOfFiles } from "../../format/types/file.js";
import { button, el, fill, setText } from "../dom.js";
import { iconButton } from "../icons.js";
import { nameOf, takeFile } from "./intake.js";
import { fileItem, readableSize, thumbnailPlace } from "./item.js";
import { scaled } from "./photo.js";

const THUMBNAIL_PIXELS = 240;

/**
 * While files are being prepared, `preparing` gives a promise of whether all of them will have been taken.
 * @typedef {Control & { add(files: File[]): void, preparing(): Promise<boolean> | undefined }} Picker
 */

/** @type {(a: Blob, b: Blob) => Promise<boolean>} */
async function haveSameBytes(a, b) {
  const [first, second] = await Promise.all([a, b].map(async (blob) => new Uint8Array(await blob.arrayBuffer())));
  return first.length === second.length && first.every((byte, at) => byte === second[at]);
}

/**
 * The size of all files that the form would send.
 * @param {ControlContext} context
 */
const bytesInForm = ({ store }) =>
  store.state.questionStates
    .flatMap(({ shown, input }) => (shown && input.files) || [])
    .reduce((sum, { size }) => sum + size, 0);

/**
 * @param {Question} question
 * @param {ControlContext} context
 * @param {FileStorage} storage
 * @returns {Picker}
 */
export function filePicker(question, context, storage) {
  const { locale, announce } = context;
  const { t } = locale;
  const most = Number(question.max ?? LIMITS.files);
  /** @type {ChosenFile[]} */
  let chosen = [];
  /** @type {File[]} they are prepared one at a time, since a decoded photo takes much memory */
  let waiting = [];
  let preparation = Promise.resolve(true);
  let isOwnEdit = false;
  /** @type {WeakMap<object, HTMLElement>} */
  const items = new WeakMap();
  const list = el("ul", { class: "file-list" });
  const problems = el("div", { class: "alert danger stack", role: "alert" });

  /** @param {string} sentence */
  const tell = (sentence) => problems.append(el("p", {}, sentence));
  const isFull = () => chosen.length + waiting.length >= most;

  /** @type {(label: string, attributes: Record<string, string | boolean | undefined>, className?: string) => HTMLElement[]} */
  function opener(label, attributes, className) {
    const input = el("input", { type: "file", ...attributes });
    // The card must not take the input's own event for an edit.
    input.oninput = (event) => event.stopPropagation();
    input.onchange = () => {
      add([...(input.files ?? [])]);
      input.value = "";
    };
    const open = () => (isFull() ? fill(problems, t("manyFiles", { limit: most })) : input.click());
    return [button(label, open, className), el("span", { hidden: true }, input)];
  }
  const accept = question.accept && "image/*";
  const openers = [
    opener(t(accept ? "choosePictures" : "chooseFiles"), { accept, multiple: most > 1 }),
    opener(t("takePhoto"), { accept: "image/*", capture: "environment" }, "btn with-camera"),
  ];

  /** @param {ChosenFile} file */
  function itemOfChosen(file) {
    const [thumbnail, about] = [thumbnailPlace(file), el("p", { class: "hint" }, readableSize(locale, file.size))];
    async function showContent() {
      const blob = await storage.get(file.id);
      if (blob && RASTER_TYPES.includes(file.type)) fill(thumbnail, await scaled(blob, THUMBNAIL_PIXELS));
      if (blob) return;
      setText(about, t("lostFile", { name: file.name }));
      about.className = "error";
    }
    // Without a thumbnail, the extension stays.
    showContent().catch(() => {});
    function remove() {
      chosen = chosen.filter((other) => other !== file);
      fill(problems);
      report({ undoable: "removedFile" });
      openers[0][0].focus({ preventScroll: true });
    }
    return fileItem({
      thumbnail,
      name: file.name,
      about,
      tool: iconButton("close", t("removeEntry"), remove, file.name),
    });
  }

  /** @param {File} file */
  function itemOfWaiting(file) {
    const [name, about] = [nameOf(file), el("p", { class: "hint" }, t("preparingFile"))];
    return fileItem({ thumbnail: thumbnailPlace({ name }), name, about });
  }

  function draw() {
    for (const file of chosen) items.set(file, items.get(file) ?? itemOfChosen(file));
    fill(list, ...chosen.map((file) => items.get(file)), ...waiting.map(itemOfWaiting));
    for (const [opens] of openers) opens.setAttribute("aria-disabled", `${isFull()}`);
  }

  /** @type {ControlContext["onEdit"]} */
  function report(edit) {
    draw();
    isOwnEdit = true;
    context.onEdit(edit);
    isOwnEdit = false;
  }

  /** @type {(blob: Blob) => Promise<boolean>} */
  async function isChosenAlready(blob) {
    for (const { id } of chosen.filter(({ size }) => size === blob.size)) {
      const other = await storage.get(id);
      if (other && (await haveSameBytes(blob, other))) return true;
    }
    return false;
  }

  /** @type {(file: File) => Promise<{ taken?: ChosenFile, problem?: string }>} */
  async function prepare(file) {
    /** @param {string} key */
    const refuse = (key) => ({ problem: `${t("notAdded", { name: nameOf(file) })} ${t(key, { limit: most })}` });
    if (chosen.length >= most) return refuse("manyFiles");
    const intake = await takeFile(file, question);
    if (intake.refusal !== undefined) return refuse(intake.refusal);
    const { name, blob } = intake;
    if (await isChosenAlready(blob)) return refuse("alreadyAdded");
    if (bytesInForm(context) + blob.size > LIMITS.fileBytes) return refuse("rejected_files_too_large");
    const { id, isSaved } = await storage.add(blob);
    return { taken: { id, name, type: blob.type, size: blob.size }, problem: isSaved ? undefined : t("notSaved") };
  }

  /** @param {File[]} queue stops being worked on when another takes its place */
  async function prepareAll(queue) {
    let areAllTaken = true;
    while (queue.length) {
      const { taken, problem } = await prepare(queue[0]);
      if (queue !== waiting || !element.isConnected) return false;
      areAllTaken &&= !!taken;
      queue.shift();
      if (taken) chosen = [...chosen, taken];
      if (taken) announce(`${taken.name}: ${t("addedMark")}`);
      if (problem && !problems.textContent.includes(problem)) tell(problem);
      report();
    }
    return areAllTaken;
  }

  /** @param {File[]} files */
  function add(files) {
    if (!files.length) return;
    const isIdle = !waiting.length;
    if (isIdle) fill(problems);
    waiting.push(...files);
    report();
    if (isIdle) preparation = prepareAll(waiting);
  }

  const element = el(
    "div",
    { class: "files stack" },
    el("div", { class: "row" }, ...openers.flat()),
    el(
      "p",
      { class: "hint" },
      el("span", { class: "with-mouse" }, `${t("dropHere")} `),
      accept ? t("aboutPhotos") : `${t("rejected_files_too_large")} ${t("aboutPhotos")}`,
    ),
    problems,
    list,
  );
  return {
    element,
    grouped: true,
    add,
    preparing: () => (waiting.length ? preparation : undefined),
    read: () => ({ ...inputOfFiles(chosen), ...(waiting.length > 0 && { unfinished: true }) }),
    write({ files = [] }) {
      if (isOwnEdit) return;
      // This may now be another entry of a repeat, so what was on its way no longer belongs here.
      [chosen, waiting] = [files, []];
      fill(problems);
      draw();
    },
  };
}
