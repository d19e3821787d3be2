/** @import { Option } from "../../format/model.js" */
/** @import { TypeView } from "../model.js" */
import { placesOf } from "../../format/types/ranking.js";
import { description, optionName } from "../description.js";
import { el, fill, namedButton } from "../dom.js";
import { REPEATS } from "../double-tap.js";
import { optionLabels } from "../i18n/labels.js";
import { iconButton } from "../icons.js";
import { optionPicture } from "../picture.js";

/** @typedef {Option & { place: HTMLElement, item: HTMLElement }} Row */

const MOVES = /** @type {const} */ ([
  { name: "up", key: "ArrowUp", step: -1 },
  { name: "down", key: "ArrowDown", step: 1 },
]);

/** @type {TypeView} */
export const ranking = {
  control(question, context) {
    const { id, locale, announce, onEdit } = context;
    const { t } = locale;
    const places = placesOf(question);
    const labels = [...optionLabels(locale, question).values()];
    const declared = (question.options ?? []).map((option, at) =>
      rowFor({ ...option, label: labels[at] }, `${id}o${at}`),
    );
    let rows = declared;
    // Until the person moves a row or keeps the order, it is the sender's order and no answer.
    let isRanked = false;
    const list = el("ol", { class: "choices ranking" });
    const keep = namedButton(question.label, t("keepOrder"), settle, "btn");

    /** @type {(option: Option, rowId: string) => Row} */
    function rowFor(option, rowId) {
      const buttons = MOVES.map(({ name, step }) => {
        const arrow = iconButton(name, t(name), () => move(row, step, arrow), option.label);
        arrow.toggleAttribute(REPEATS, true);
        arrow.onkeydown = (event) => {
          const pressed = MOVES.find(({ key }) => key === event.key);
          if (!pressed) return;
          event.preventDefault();
          move(row, pressed.step, arrow);
        };
        return arrow;
      });
      const place = el("b");
      const text = el(
        "div",
        {},
        optionName(context, option.label, rowId),
        option.image && optionPicture(context, option),
        description(context, option.description, `${rowId}d`),
      );
      const item = el("li", { class: "choice" }, place, text, el("span", { class: "arrows" }, ...buttons));
      const row = { ...option, place, item };
      return row;
    }

    function draw() {
      for (const [index, { place, item }] of rows.entries()) {
        const counts = isRanked && index < places;
        place.textContent = counts ? `${index + 1}` : "–";
        item.classList.toggle("on", counts);
      }
      fill(list, ...rows.map(({ item }) => item));
      keep.setAttribute("aria-pressed", `${isRanked}`);
    }

    function settle() {
      isRanked = true;
      draw();
      onEdit();
    }

    /** @type {(row: Row, step: number, arrow: HTMLElement) => void} */
    function move(row, step, arrow) {
      const to = Math.max(0, Math.min(rows.length - 1, rows.indexOf(row) + step));
      rows = rows.filter((other) => other !== row);
      rows.splice(to, 0, row);
      settle();
      arrow.focus();
      announce(t("moved", { name: row.label, place: to + 1, count: rows.length }));
    }

    return {
      element: el("div", { class: "stack" }, list, el("div", {}, keep)),
      grouped: true,
      needsReset: true,
      read: () => ({ value: isRanked ? rows.slice(0, places).map(({ value }) => value) : [] }),
      write({ value }) {
        const order = /** @type {string[]} */ (value);
        const placeOf = (/** @type {Row} */ row) =>
          order.includes(row.value) ? order.indexOf(row.value) : order.length;
        rows = [...declared].sort((a, b) => placeOf(a) - placeOf(b));
        isRanked = order.length > 0;
        draw();
      },
    };
  },
};
