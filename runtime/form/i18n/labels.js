// The labels of options and grid rows as a person reads them: instants in their time zone, and equal labels told apart.
/** @import { Option, Question, Row } from "../../format/model.js" */
/** @import { Locale } from "../model.js" */
import { spellCodePoint } from "../../format/rich-text/pieces.js";
import { instantOf } from "../../format/types/moment.js";
import { bidiIsolated, directionOfText } from "./direction.js";

/**
 * Making a formatter takes far longer than using one.
 * @type {Map<string, Intl.DateTimeFormat>}
 */
const formatters = new Map();

/** @type {(locale: Locale, instant: Date) => string} */
function readableInstant({ tag }, instant) {
  const second = instant.getSeconds() ? "2-digit" : undefined;
  const formatter =
    formatters.get(`${tag} ${second}`) ??
    new Intl.DateTimeFormat(tag, {
      weekday: "short",
      year: "numeric",
      month: "short",
      day: "numeric",
      hour: "numeric",
      minute: "2-digit",
      second,
      timeZoneName: "short",
    });
  formatters.set(`${tag} ${second}`, formatter);
  return formatter.format(instant);
}

const INVISIBLE = /(?!\s)[\p{Cc}\p{Cf}\p{Default_Ignorable_Code_Point}]|\ufeff/gu;

/**
 * Two texts look the same on screen if this is equal for both.
 * @param {string} text
 */
const appearanceOf = (text) =>
  text
    .replace(INVISIBLE, "")
    .normalize()
    .replace(/[\s\u2800]+/g, " ")
    .trim();

/**
 * For each text, whether another of them looks the same.
 * @param {string[]} texts
 */
function haveLookalikes(texts) {
  const appearances = texts.map(appearanceOf);
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const appearance of appearances) counts.set(appearance, (counts.get(appearance) ?? 0) + 1);
  return appearances.map((appearance) => counts.get(appearance) !== 1);
}

/** Any character but visible ASCII, and any space but a single one between words. */
const MAY_BE_UNSEEN = /^ | $| (?= )|[^ -~]/gu;
/** Includes the parts from which Korean syllables are composed. */
const SHOWS_NO_OWN_SHAPE = /[\s\p{C}\p{M}\p{Default_Ignorable_Code_Point}\u1100-\u11ff\u2800]/u;

/**
 * Spells the characters by which a value may differ unseen: "a " becomes "a[U+0020]".
 * @param {string} value
 */
const spelledOut = (value) =>
  value.replace(MAY_BE_UNSEEN, (one) =>
    SHOWS_NO_OWN_SHAPE.test(one) || one.normalize() !== one ? spellCodePoint(one) : one,
  );

/**
 * Follows each label that looks like another with its value.
 * @type {(labels: string[], values: string[]) => string[]}
 */
function withValuesWhereNeeded(labels, values) {
  const [needsValue, needsSpelling] = [labels, values].map(haveLookalikes);
  const withValues = labels.map((label, at) => {
    const value = needsSpelling[at] ? spelledOut(values[at]) : values[at];
    return `${label} (${bidiIsolated(value, directionOfText(label))})`;
  });
  const shown = labels.map((label, at) => (needsValue[at] ? withValues[at] : label));
  // A third label may be just what one of the two has become.
  return haveLookalikes(shown).includes(true) ? withValues : shown;
}

/**
 * Each label by its value.
 * @type {(labels: string[], values: string[]) => Map<string, string>}
 */
function toldApart(labels, values) {
  const allDiffer = new Set(labels.map(appearanceOf)).size === labels.length;
  const shown = allDiffer ? labels : withValuesWhereNeeded(labels, values);
  return new Map(values.map((value, at) => [value, shown[at]]));
}

/** @type {(locale: Locale, option: Option) => string} */
function labelOf(locale, option) {
  const instant = instantOf(option);
  return instant ? readableInstant(locale, instant) : option.label;
}

/**
 * The labels of a question's options, by value.
 * @type {(locale: Locale, question: Pick<Question, "options">) => Map<string, string>}
 */
export const optionLabels = (locale, { options = [] }) =>
  toldApart(
    options.map((option) => labelOf(locale, option)),
    options.map(({ value }) => value),
  );

/** @type {(row: Row) => Option} */
const asOption = ({ label }) => ({ value: label, label });

/**
 * Whether any option or row is shown in the person's time zone.
 * @param {Question} question
 */
export const namesInstants = ({ options = [], rows = [] }) =>
  options.some(instantOf) || rows.map(asOption).some(instantOf);

/**
 * Each row's label depends on all the others, so a grid's are worked out once.
 * @type {WeakMap<Row[], Map<string, string>>}
 */
const labelsByRows = new WeakMap();

/** @type {(locale: Locale, rows: Row[]) => Map<string, string>} */
function rowLabels(locale, rows) {
  const labels =
    labelsByRows.get(rows) ??
    toldApart(
      rows.map((row) => labelOf(locale, asOption(row))),
      rows.map(({ id }) => id),
    );
  labelsByRows.set(rows, labels);
  return labels;
}

/**
 * A question's label where the name of its grid or entry stands above it.
 * @type {(locale: Locale, question: Question) => string}
 */
export function ownLabel(locale, { label, origin }) {
  if (!origin) return label;
  const { group, written } = origin;
  return (group.rows && rowLabels(locale, group.rows).get(written.id)) ?? written.label;
}

/**
 * A question's label where it stands alone.
 * @type {(locale: Locale, question: Question) => string}
 */
export const fullLabel = (locale, question) =>
  question.origin?.group.rows ? `${question.origin.group.label}: ${ownLabel(locale, question)}` : question.label;
