/** @import { Problem, Report } from "../model.js" */
import { asBoolean } from "../definition/fields.js";
import { damagedLink, quote, refuseIfTooLarge, Unreadable } from "../problems.js";
import { isOrdinary, rulesOf, takes, typeNamed } from "../types/index.js";
import { LIST } from "../types/shapes.js";
import { unescapeText } from "./escapes.js";
import { FORM_KEYS, isPlainKey, QUESTION_FLAGS, QUESTION_KEYS, strayKey } from "./plain-keys.js";

// Such a key would become part of the text before it. "Cats & other", with a space on both sides, is text.
const KEY_AFTER_GAP = /(?<!%20)&(?:%20|%3E|>)+(\w+)(?==|&|$)/g;

const ORDER = "The order is: the form's keys, then for each question TYPE=ID and its keys.";

/** @typedef {{ object: any, pointer: string }} Node one object of the definition */

/** @typedef {{ owner?: Node, name: string, repeats?: boolean }} Place where a pair's value goes */

/** @type {(owner: Node, list: string, object?: object) => Node} */
function append({ object: owner, pointer }, list, object = {}) {
  owner[list] ??= [];
  return { object, pointer: `${pointer}/${list}/${owner[list].push(object) - 1}` };
}

/** Builds a definition pair by pair. Each key applies to the latest thing that it can apply to. */
class Reader {
  /** @type {Node} */
  form = { object: { questions: [] }, pointer: "" };
  /** @type {Node | undefined} the repeat that `done` has yet to close */
  repeat;
  /** @type {{ question?: Node, option?: Node, row?: Node, described?: Node }} */
  latest = {};

  /** @param {Report} report */
  constructor(report) {
    this.report = report;
  }

  reportOpenRepeat() {
    if (this.repeat) this.report("missing", this.repeat.pointer, 'Close the repeat with "&done" after its questions.');
    this.repeat = undefined;
  }

  /** @param {string} type */
  startQuestion(type) {
    if (!isOrdinary({ type })) this.reportOpenRepeat();
    const question = append(this.repeat ?? this.form, "questions", { type });
    if (takes({ type }, "questions")) this.repeat = question;
    this.latest = { question };
    return question;
  }

  /** @type {(key: string) => Place} */
  placeFor(key) {
    const type = typeNamed(key);
    if (type) return { owner: this.startQuestion(type), name: "id" };
    const { latest } = this;
    const { question } = latest;
    if (!question) {
      const isFormKey = FORM_KEYS.includes(key) && !this.form.object.questions.length;
      return { owner: isFormKey ? this.form : undefined, name: key };
    }
    const hasRows = takes(question.object, "rows");
    switch (key) {
      case "if":
      case "is":
      case "isNot": {
        question.object.showIf ??= {};
        const owner = { object: question.object.showIf, pointer: `${question.pointer}/showIf` };
        return { owner, name: key === "if" ? "id" : key, repeats: key !== "if" };
      }
      case "option":
        latest.described = latest.option = append(question, "options");
        return { owner: latest.option, name: "value" };
      case "row":
        if (hasRows) latest.described = latest.row = append(question, "rows");
        return { owner: latest.row, name: "id" };
      case "as":
        return { owner: latest.described, name: "label" };
      case "about":
        return { owner: latest.described, name: "description" };
      case "exclusive":
        return { owner: latest.option, name: key };
      case "default":
        return {
          owner: latest.row ?? question,
          name: key,
          repeats: hasRows || rulesOf(question.object).shape === LIST,
        };
      default:
        return { owner: QUESTION_KEYS.includes(key) ? question : undefined, name: key };
    }
  }

  /** @param {string} pair */
  add(pair) {
    const [, key, equals, escaped] = /** @type {string[]} */ (/^([^=]*)(=?)(.*)/s.exec(pair));
    const here = this.latest.question?.pointer ?? "";
    if (key === "end") throw damagedLink('"&end" comes twice; it must be last. In text, write & as %26.');
    const isWellFormed = key === "done" ? !equals : equals || key === "exclusive" || QUESTION_FLAGS.includes(key);
    if (!isPlainKey(key) || !isWellFormed) {
      return this.report("unknown_key", here, `${quote(`&${pair}`)} is no known key=value. In text, write & as %26.`);
    }
    if (key === "done" && this.repeat) {
      this.repeat = undefined;
      this.latest = {};
      return;
    }
    const { owner, name, repeats } = this.placeFor(key);
    if (!owner) return this.report("misplaced_key", here, `"${key}" is out of place. ${ORDER}`);

    const value = equals ? this.textOf(escaped, owner, name) : true;
    if (repeats) append(owner, name, /** @type {any} */ (value));
    else if (name in owner.object) {
      const advice = "Label an option or row with as=, start a question with TYPE=ID.";
      this.report("repeated_key", `${owner.pointer}/${name}`, `"${key}" is given twice. ${advice}`);
    } else owner.object[name] = value;
  }

  /** @type {(escaped: string, owner: Node, name: string) => string} */
  textOf(escaped, { object, pointer }, name) {
    const at = `${pointer}/${name}`;
    const isBoxText = object.type && rulesOf(object).multiline && ["default", "placeholder"].includes(name);
    const mayHoldSpaceRuns = ["description", "is", "isNot"].includes(name) || isBoxText;
    if (!mayHoldSpaceRuns && /\+(\+|$)/.test(escaped)) {
      this.report("unescaped_plus", at, "+ is a space. Write a plus as %2B, and drop doubled or closing spaces.");
    }
    const text = unescapeText(escaped.replaceAll("+", " "));
    if (text === undefined) this.report("bad_escape", at, "The escapes are not UTF-8. Write a percent sign as %25.");
    return text ?? escaped;
  }

  finish() {
    this.reportOpenRepeat();
    // In the link the form's own keys come first, so their problems do too.
    const { questions, ...head } = this.form.object;
    // Only now is it known whether a grid's defaults are lists: `multiple` may have come after them.
    for (const grid of questions.filter((/** @type {any} */ one) => takes(one, "rows") && !asBoolean(one.multiple))) {
      for (const owner of [grid, ...(grid.rows ?? [])])
        if (owner.default?.length === 1) [owner.default] = owner.default;
    }
    return { ...head, questions };
  }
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
  const afterGap = strayKey(body.matchAll(KEY_AFTER_GAP), body);
  if (afterGap) throw damagedLink(`Line wrapping put a gap before "${afterGap}".`);
  const reader = new Reader((code, pointer, message) => void problems.push({ code, pointer, message }));
  for (const pair of body.split(/&(?=[a-z]|\w+=)/)) reader.add(pair);
  return reader.finish();
}
