/** @import { IconName } from "../../form/icons.js" */
/** @import { Editor } from "./editor.js" */
import Sortable from "sortablejs/modular/sortable.esm.js";
import { el } from "../../form/dom.js";
import { icon, iconButton } from "../../form/icons.js";
import { announce } from "../shared/document.js";
import { t } from "../shared/shell.js";

/**
 * Rows that can be dragged, moved by button, and removed. `items` is kept in the rows' order.
 * @template {{ label: string }} T
 * @param {T[]} items
 * @param {object} rows
 * @param {string} rows.kind names the rows, and keeps the handles of lists within lists apart
 * @param {(item: T, name: string, tools: HTMLElement) => HTMLElement} rows.render
 * @param {Editor["redraw"]} rows.onChange must draw the list again
 * @param {string} scope starts the ids of the buttons, by which the focus finds them again
 */
export function orderedList(items, { kind, render, onChange }, scope) {
  const nameAt = (/** @type {number} */ index) => t(kind, { number: index + 1 });
  /** @type {(from: number, to: number, tool: string) => void} */
  function move(from, to, tool) {
    if (to < 0 || to >= items.length) return;
    items.splice(to, 0, ...items.splice(from, 1));
    onChange(`${scope}-${to}-${tool}`);
    announce(t("moved", { name: nameAt(from), place: to + 1, count: items.length }));
  }
  /** @param {number} index */
  function remove(index) {
    const removed = items.splice(index, 1);
    const label = removed[0].label.trim();
    // The row that takes its place, not that row's button, which a key that is held down would press.
    onChange(items.length ? `${scope}-${Math.min(index, items.length - 1)}-item` : `${scope}-add`, {
      text: t("removed", { name: label ? `${nameAt(index)} (${label})` : nameAt(index) }),
      undo: () => items.splice(index, 0, ...removed),
    });
  }

  const rows = items.map((item, index) => {
    const name = nameAt(index);
    /** @type {(key: string, picture: IconName, action: () => void) => HTMLElement} */
    const tool = (key, picture, action) =>
      Object.assign(iconButton(picture, t(key), action, name), { id: `${scope}-${index}-${key}` });
    const tools = el(
      "div",
      { class: "tools" },
      el("span", { class: `drag-handle drags-${kind}`, title: t("drag"), "aria-hidden": true }, icon("grip")),
      tool("up", "up", () => move(index, index - 1, "up")),
      tool("down", "down", () => move(index, index + 1, "down")),
      tool("remove", "close", () => remove(index)),
    );
    return Object.assign(render(item, name, tools), { id: `${scope}-${index}-item`, tabIndex: -1 });
  });
  const list = el("div", { class: "stack" }, ...rows);
  const sortable = Sortable.create(list, {
    handle: `.drags-${kind}`,
    animation: matchMedia("(prefers-reduced-motion)").matches ? 0 : 150,
    // The library is still at work on the rows when it calls this.
    onUpdate: (/** @type {{ oldIndex: number, newIndex: number }} */ event) =>
      setTimeout(move, 0, event.oldIndex, event.newIndex, "up"),
  });
  sortables.push(sortable);
  return list;
}

/** @type {{ destroy(): void }[]} */
const sortables = [];

/** The library holds on to every list until it is told to let go. */
export function releaseLists() {
  for (const sortable of sortables.splice(0)) sortable.destroy();
}
