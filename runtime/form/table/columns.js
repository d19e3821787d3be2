// How a table's values read, and how much room its columns need.
/** @import { Input, Question } from "../../format/model.js" */
/** @import { Locale } from "../model.js" */
import { prefilledEntries } from "../../format/repeats/entries.js";
import { spelled } from "../controls/number.js";
import { bidiIsolated } from "../i18n/direction.js";
import { optionLabels } from "../i18n/labels.js";
import { readablePart } from "../i18n/wording.js";
import { clipped } from "../long-text.js";

// All in em.
const CHARACTER = 0.55;
const PADDING = 1.25;
const MENU_ARROW = 1.25;
const WIDEST = 16;
/** @type {Record<string, number>} */
const NARROWEST = { date: 9.75, time: 8.25, number: 6, checkbox: 5 };
const USUAL_NARROWEST = 7.5;

/**
 * One of a repeat's questions, as a column.
 * @param {Question} repeat
 * @param {Question} question
 * @param {Locale} locale
 */
export function createColumn(repeat, question, locale) {
  const { id, type, label, unit, options } = question;
  // Both take long to make, and every cell needs them.
  const labels = optionLabels(locale, question);
  const dates = type === "date" && new Intl.DateTimeFormat(locale.tag, { dateStyle: "medium", timeZone: "UTC" });

  /** @param {string | boolean} part */
  function partText(part) {
    if (type === "number") return spelled(`${part}`, locale);
    const day = dates && Date.parse(`${part}`);
    return dates && Number.isFinite(day) ? dates.format(Number(day)) : readablePart(locale, question, part, labels);
  }

  /**
   * A value in short, without its unit. It is empty when there is none.
   * @param {Pick<Input, "value" | "other">} input
   */
  function textOf({ value, other = "" }) {
    const parts = [value ?? []].flat().filter((part) => part !== "");
    const texts = [...parts.map(partText), other].filter(Boolean).map(clipped);
    return clipped(
      texts.length > 1 ? texts.map((text) => bidiIsolated(text, locale.direction)).join(", ") : texts.join(""),
    );
  }

  const prefills = prefilledEntries(repeat).flatMap((cells) => (Object.hasOwn(cells, id) ? [cells[id]] : []));
  const texts = [...label.split(" "), ...labels.values(), ...(dates ? [] : prefills.map((value) => textOf({ value })))];
  const wanted = CHARACTER * Math.max(...texts.map(({ length }) => length)) + PADDING + (options ? MENU_ARROW : 0);
  return {
    question,
    textOf,
    name: clipped(unit ? `${label} (${unit})` : label),
    isNumber: type === "number",
    /** In em. */
    width: Math.min(WIDEST, Math.max(NARROWEST[type] ?? USUAL_NARROWEST, wanted)),
    /** Some of its values need more than one line. */
    wraps: wanted > WIDEST,
  };
}

/** @typedef {ReturnType<typeof createColumn>} Column */
