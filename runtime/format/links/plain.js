/** @import { Problem, Report } from "../model.js" */
import { damagedLink, quote, refuseIfTooLarge, Unreadable } from "../problems.js";
import { typeNamed, types } from "../types/index.js";
import { LIST } from "../types/shapes.js";
import { unescapeText } from "./escapes.js";

export const FORM_KEYS = ["id", "title", "description", "lang", "version"];
const FLAGS = ["required", "other", "integer", "allow_free_text"];
const QUESTION_KEYS = [
  "label",
  "description",
  "placeholder",
  "min",
  "max",
  "minLabel",
  "maxLabel",
  "default",
  ...FLAGS,
];
const NESTED_KEYS = ["if", "is", "option", "as", "about"];

// Such a key would become part of the text before it. "Cats & other", with a space on both sides, is text.
const KEY_AFTER_GAP = /(?<!%20)&(?:%20|%3E|>)+(\w+)(?==|&|$)/g;

/** @param {string} key */
export const isPlainKey = (key) => !!typeNamed(key) || [FORM_KEYS, QUESTION_KEYS, NESTED_KEYS].flat().includes(key);

/**
 * The object that a pair belongs to, its pointer, the name there, and whether the key repeats.
 * Undefined when nothing that the key could apply to has come yet.
 * @param {any} form
 * @param {string} key
 * @returns {[owner: any, pointer: string, name: string, repeats?: boolean] | undefined}
 */
function placeFor(form, key) {
  const question = form.questions.at(-1);
  const at = `/questions/${form.questions.length - 1}`;
  if (!question) return FORM_KEYS.includes(key) ? [form, "", key] : undefined;
  if (key === "if" || key === "is") {
    question.showIf ??= {};
    return [question.showIf, `${at}/showIf`, key === "if" ? "id" : key, key === "is"];
  }
  if (key === "option") {
    question.options ??= [];
    question.options.push({});
  }
  if (NESTED_KEYS.includes(key)) {
    const last = question.options?.length - 1;
    const name = { as: "label", about: "description" }[key] ?? "value";
    return last >= 0 ? [question.options[last], `${at}/options/${last}`, name] : undefined;
  }
  const repeats = key === "default" && types[question.type].shape === LIST;
  return QUESTION_KEYS.includes(key) ? [question, at, key, repeats] : undefined;
}

/**
 * @param {any} form
 * @param {string} pair
 * @param {Report} report
 */
function addPair(form, pair, report) {
  const [, key, equals, escaped] = /** @type {string[]} */ (/^([^=]*)(=?)(.*)/s.exec(pair));
  const here = () => (form.questions.length ? `/questions/${form.questions.length - 1}` : "");
  if (key === "end") throw damagedLink('"&end" comes twice; it must be last. In text, write & as %26.');
  if (!isPlainKey(key) || !(equals || FLAGS.includes(key))) {
    return report("unknown_key", here(), `${quote(`&${pair}`)} is no known key=value. In text, write & as %26.`);
  }

  const type = typeNamed(key);
  if (type) form.questions.push({ type });
  /** @type {ReturnType<typeof placeFor>} */
  const place = type ? [form.questions.at(-1), here(), "id"] : placeFor(form, key);
  if (!place) {
    return report(
      "misplaced_key",
      here(),
      `"${key}" is out of place. The order is: the form's keys, then for each question TYPE=ID and its keys.`,
    );
  }

  const [owner, at, name, repeats] = place;
  const pointer = `${at}/${name}`;
  const isBoxText = types[owner.type]?.multiline && (name === "default" || name === "placeholder");
  const mayHoldSpaceRuns = name === "description" || name === "is" || isBoxText;
  if (!mayHoldSpaceRuns && /\+(\+|$)/.test(escaped)) {
    report("unescaped_plus", pointer, "+ is a space. Write a plus as %2B, and drop doubled or closing spaces.");
  }
  const text = unescapeText(escaped.replaceAll("+", " "));
  if (text === undefined) report("bad_escape", pointer, "The escapes are not UTF-8. Write a percent sign as %25.");
  const value = equals ? (text ?? escaped) : true;

  if (repeats) {
    owner[name] ??= [];
    owner[name].push(value);
  } else if (name in owner) {
    report(
      "repeated_key",
      pointer,
      `"${key}" is given twice. Label an option with as=, start a question with TYPE=ID.`,
    );
  } else owner[name] = value;
}

/**
 * Values stay strings here; validation gives them their question's type.
 * @param {string} body the pairs before `&end`
 * @param {Problem[]} problems
 * @returns {unknown}
 */
export function readPlainLink(body, problems) {
  refuseIfTooLarge(body.replace(/%[\da-f]{2}/gi, "%"));
  if (body.includes("+") && body.includes("%20")) {
    throw new Unreadable("mixed_spaces", "The link mixes + with %20 or raw spaces. Write a space as +, a plus as %2B.");
  }
  for (const [, key] of body.matchAll(KEY_AFTER_GAP)) {
    if (isPlainKey(key)) throw damagedLink(`Line wrapping put a gap before "${key}".`);
  }
  const form = { questions: [] };
  /** @type {Report} */
  const report = (code, pointer, message) => void problems.push({ code, pointer, message });
  for (const pair of body.split(/&(?=[a-z]|\w+=)/)) addPair(form, pair, report);
  // In the link the form's own keys come first, so their problems do too.
  const { questions, ...head } = form;
  return { ...head, questions };
}
