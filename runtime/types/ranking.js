/** @import { Question, QuestionType } from "../model.js" */
import { t } from "../language.js";
import { description } from "../ui/description.js";
import { announce, announceEdit, authored, el, fill, namedButton } from "../ui/dom.js";
import { checkBounds, checkOptions } from "./rules.js";

/** @param {Question} question */
const placesOf = ({ options = [], max = Infinity }) => Math.min(+max, options.length);

/** @type {QuestionType<string[]>} */
export const ranking = {
  empty: [],
  hasOptions: true,
  grouped: true,
  bounds: "top",
  check(question, values) {
    const places = placesOf(question);
    return (
      checkOptions(question, values) ?? checkBounds({ min: places, max: places }, values.length, "too_few", "too_many")
    );
  },
  render(question) {
    const places = placesOf(question);
    let ranked = false;
    const declared = (question.options ?? []).map(({ value, label, description: about }) => {
      const place = el("b");
      const buttons = [-1, 1].map((step) => {
        const button = namedButton(label, step < 0 ? "↑" : "↓", () => move(row, step, button), "btn");
        button.setAttribute("aria-label", `${label}: ${t(step < 0 ? "up" : "down")}`);
        button.onkeydown = (event) => {
          const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
          if (by) move(row, by, button);
          return !by;
        };
        return button;
      });
      const item = el(
        "li",
        { class: "choice" },
        place,
        el("div", {}, authored("span", label), description(about)),
        ...buttons,
      );
      const row = { value, label, place, item };
      return row;
    });
    let rows = declared;
    const list = el("ol", { class: "choices" });
    const keep = namedButton(question.label, t("keepOrder"), () => settle(true, clear), "btn");
    const clear = namedButton(question.label, t("clearAnswer"), () => settle(false, keep));

    function draw() {
      rows.forEach(({ place, item }, index) => {
        const counts = ranked && index < places;
        place.textContent = counts ? `${index + 1}` : "–";
        item.classList.toggle("on", counts);
      });
      fill(list, ...rows.map(({ item }) => item));
      keep.hidden = ranked;
      clear.hidden = !ranked;
    }
    /** @type {(isRanked: boolean, focus: HTMLElement) => void} */
    function settle(isRanked, focus) {
      ranked = isRanked;
      if (!ranked) rows = declared;
      draw();
      focus.focus();
      announceEdit(list);
    }
    /** @type {(row: (typeof declared)[number], step: number, button: HTMLElement) => void} */
    function move(row, step, button) {
      const to = Math.max(0, Math.min(rows.length - 1, rows.indexOf(row) + step));
      rows = rows.filter((other) => other !== row);
      rows.splice(to, 0, row);
      settle(true, button);
      announce(t("moved", row.label, to + 1, rows.length));
    }

    return {
      element: el("div", { class: "stack" }, list, el("div", {}, keep, clear)),
      read: () => ({ value: ranked ? rows.slice(0, places).map(({ value }) => value) : [] }),
      write({ value }) {
        const order = /** @type {string[]} */ (value);
        const placeOf = (/** @type {{ value: string }} */ row) =>
          order.includes(row.value) ? order.indexOf(row.value) : order.length;
        rows = [...declared].sort((a, b) => placeOf(a) - placeOf(b));
        ranked = order.length > 0;
        draw();
      },
    };
  },
};
