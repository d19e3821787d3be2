// Reads the plain link. Values stay strings here; validation gives them their question's type.
/** @import { Report } from "../problems.js" */
/** @import { PlainKey } from "./plain-keys.js" */
import { asBoolean } from "../definition/values.js";
import { keyIn } from "../keys.js";
import { damagedLink, quote, rejectIfTooLarge } from "../problems.js";
import { rulesOf, typeNamed } from "../types/index.js";
import { unescapeText } from "./escapes.js";
import { rejectDamage } from "./plain-damage.js";
import { adviceOnKey, isDone, looksLikeFlag, plainKey, tableKey } from "./plain-keys.js";

const ORDER =
  "The order is: the form's keys, then for each question TYPE=ID and its keys. as= and about= follow an option or row; a question has label= and description=.";

/** @typedef {{ object: any, pointer: string }} Node one object of the definition */

/** @typedef {{ owner: Node, name: string, isList?: boolean }} Place where a pair's value goes */

/** @typedef {{ key: string, escaped?: string }} Pair */

/** @type {(owner: Node, list: string, item?: unknown) => Node} */
function append({ object: owner, pointer }, list, item = {}) {
  owner[list] ??= [];
  return { object: item, pointer: `${pointer}/${list}/${owner[list].push(item) - 1}` };
}

/**
 * The question's latest condition, or a new one for each further `if`.
 * @type {(question: Node, name: string) => Node}
 */
function conditionFor(question, name) {
  const { object, pointer } = question;
  object.showIf ??= {};
  const latest = Array.isArray(object.showIf) ? object.showIf.at(-1) : object.showIf;
  if (name === "id" && "id" in latest) {
    if (latest === object.showIf) object.showIf = [latest];
    return append(question, "showIf");
  }
  return {
    object: latest,
    pointer: `${pointer}/showIf${latest === object.showIf ? "" : `/${object.showIf.length - 1}`}`,
  };
}

/**
 * Adds a value to the open repeat's `prefill`, where each entry is a list of cells.
 * @type {(reader: Reader, key: string, escaped: string) => void}
 */
function addCell(reader, key, escaped) {
  const { repeat } = reader;
  const startsEntry = tableKey(key) === "entry";
  const entries = repeat?.object.prefill ?? [];
  if (!repeat || !Array.isArray(entries) || !(startsEntry || entries.length)) {
    const order =
      "After a repeat's questions, entry= holds an entry's first value and each cell= the next. Then comes done.";
    return reader.fail(
      "misplaced_key",
      reader.latest.question?.pointer ?? "",
      `${quote(key)} is out of place. ${order}`,
    );
  }
  if (startsEntry) append(repeat, "prefill", []);
  const { prefill } = repeat.object;
  const cells = prefill.at(-1);
  // What follows the entries belongs to the repeat, not to its last question.
  reader.latest = { question: repeat };
  const owner = { object: cells, pointer: `${repeat.pointer}/prefill` };
  const text = reader.textOf(escaped, { owner, name: `${prefill.length - 1}` });
  reader.isAfterAddress = escaped.includes("://");
  if (tableKey(key) !== "also") cells.push(text);
  else if (Array.isArray(cells.at(-1))) cells.at(-1).push(text);
  else cells.push([cells.pop(), text]);
}

/**
 * Only at the end is it known whether a grid's defaults are lists: `multiple` may come after them.
 * @param {any} grid
 */
function unwrapSingleValues(grid) {
  if (Object.keys(grid).some((key) => keyIn("question", key)?.name === "multiple" && asBoolean(grid[key]))) return;
  for (const owner of [grid, ...(grid.rows ?? [])]) {
    for (const key of ["default", "prefill"]) if (owner[key]?.length === 1) [owner[key]] = owner[key];
  }
}

/** Builds a definition pair by pair. Each key applies to the latest thing that it can apply to. */
class Reader {
  /** @type {Node} */
  form = { object: {}, pointer: "" };
  /** @type {Node | undefined} the repeat that `done` has yet to close */
  repeat;
  /** @type {{ question?: Node, option?: Node, row?: Node, item?: Node }} `item` is the later of option and row */
  latest = {};
  /** Whether the last value held a web address, whose query may go on with `&key=`. */
  isAfterAddress = false;

  /** @param {Report} report */
  constructor(report) {
    this.report = report;
  }

  /** @type {(code: string, pointer: string, message: string, question?: Node) => undefined} */
  fail(code, pointer, message, question = this.latest.question) {
    const id = question?.object.id;
    return this.report.problem(code, pointer, `${id ? `Question ${quote(id)}: ` : ""}${message}`);
  }

  /** The latest question's type, unless it is unknown. */
  get type() {
    return rulesOf({ type: typeNamed(this.latest.question?.object.type ?? "") ?? "" });
  }

  closeRepeat() {
    const { repeat } = this;
    if (repeat) this.fail("missing", repeat.pointer, 'Close the repeat with "&done" after its questions.', repeat);
    this.repeat = undefined;
  }

  /** @type {(written: string) => Place} */
  startQuestion(written) {
    const type = typeNamed(written);
    if (type && rulesOf({ type }).structure) this.closeRepeat();
    const question = append(this.repeat ?? this.form, "questions", { type: type ?? written });
    if (type === "repeat") this.repeat = question;
    this.latest = { question };
    return { owner: question, name: "id" };
  }

  /**
   * Undefined while nothing has come that the key could apply to.
   * @type {(key: PlainKey) => Place | undefined}
   */
  placeFor({ scopes, name, row }) {
    const { latest, type } = this;
    const { question } = latest;
    if (!question) {
      const isOfForm = scopes.includes("form") && !this.form.object.questions;
      return isOfForm ? { owner: this.form, name, isList: row.holds === "pointers" } : undefined;
    }
    const hasRows = type?.keys.includes("rows");
    if (row.holds === "option") {
      latest.item = latest.option = append(question, name);
      return { owner: latest.item, name: "value" };
    }
    if (row.holds === "row") {
      if (hasRows) latest.item = latest.row = append(question, name);
      return latest.row && { owner: latest.row, name: "id" };
    }
    if (row.holds === "value") {
      const isList = hasRows || type?.value === "list";
      return {
        owner: (latest.item === latest.row && latest.row) || question,
        name: keyIn("question", name)?.name ?? name,
        isList,
      };
    }
    if (scopes.includes("question")) return { owner: question, name };
    if (scopes.includes("condition")) {
      const owner = conditionFor(question, name);
      return { owner, name, isList: row.holds === "values" };
    }
    const owner = scopes.includes("row") ? latest.item : scopes.includes("option") && latest.option;
    return owner ? { owner, name } : undefined;
  }

  /** @type {(pair: Pair, next?: Pair) => void} */
  add({ key, escaped }, next) {
    if (key === "end") throw damagedLink('"&end" comes twice; it must be last. In text, write & as %26.');
    const { question } = this.latest;
    const known = plainKey(key);
    const hasValue = escaped !== undefined;
    // A second label shows that a new question began, so the word is meant as a type.
    const isUnknownType = !known && next?.key === "label" && (!question || "label" in question.object);
    /** @type {Place | undefined} */
    let place;
    if (isDone(key) && !hasValue) {
      if (!this.repeat)
        return this.fail("misplaced_key", question?.pointer ?? "", '"done" closes a repeat, and none is open.');
      this.repeat = undefined;
      this.latest = {};
      return;
    }
    if (hasValue && tableKey(key)) return addCell(this, key, escaped);
    if (hasValue && (typeNamed(key) || isUnknownType)) place = this.startQuestion(key);
    else if (known && (hasValue || known.row.holds === "flag")) place = this.placeFor(known);
    else {
      const pair = quote(hasValue ? `&${key}=${escaped}` : `&${key}`);
      const advice = adviceOnKey(key, !hasValue || this.isAfterAddress);
      return this.fail("unknown_key", question?.pointer ?? "", `${pair} is not understood. ${advice}`);
    }
    if (!place) return this.fail("misplaced_key", question?.pointer ?? "", `${quote(key)} is out of place. ${ORDER}`);
    if (this.standsBetweenItems(place, next)) {
      const message = `${quote(key)} stands between two options or rows. Theirs are as= and about=; put the question's before them.`;
      return this.fail("misplaced_key", place.owner.pointer, message);
    }
    this.isAfterAddress = !!escaped?.includes("://");
    this.fill(place, key, hasValue ? this.textOf(escaped, place) : true);
  }

  /**
   * Whether a question's label or description would be taken from the middle of a list, where it is meant for an item.
   * @type {(place: Place, next?: Pair) => boolean}
   */
  standsBetweenItems({ owner, name }, next) {
    const { question, item, row } = this.latest;
    const isOwnText = owner === question && ["label", "description"].includes(name);
    return isOwnText && !!item && next?.key === (item === row ? "row" : "option");
  }

  /** @type {(place: Place, key: string, value: string | true) => void} */
  fill({ owner, name, isList }, key, value) {
    if (isList) append(owner, name, value);
    else if (Object.hasOwn(owner.object, name)) {
      const advice = "An option or row has as= and about=, and a new question starts with TYPE=ID.";
      this.fail("repeated_key", `${owner.pointer}/${name}`, `${quote(key)} is given twice. ${advice}`);
    } else owner.object[name] = value;
  }

  /** @type {(escaped: string, place: Place) => string} */
  textOf(escaped, { owner, name }) {
    const pointer = `${owner.pointer}/${name}`;
    const key = keyIn("question", name)?.name ?? name;
    // Elsewhere, doubled or trailing pluses are more likely an unescaped "C++". After a line break they are indentation.
    const mayHoldSpaceRuns =
      ["description", "is", "isNot"].includes(key) ||
      (this.type?.multiline && ["default", "placeholder", "prefill", "content"].includes(key));
    const hasOddSpaces = !mayHoldSpaceRuns && /\+(\+|$)/.test(escaped.replace(/%0A\++/gi, "\n"));
    if (hasOddSpaces || /\(\+\d/.test(escaped)) {
      const advice = "Write a plus as %2B, and drop doubled or trailing spaces.";
      this.fail("unescaped_plus", pointer, `In ${quote(escaped)}, each + is a space. ${advice}`);
    }
    const text = unescapeText(escaped.replaceAll("+", " "));
    if (text !== undefined) return text;
    this.fail("bad_escape", pointer, `The escapes in ${quote(escaped)} are not UTF-8. Write a percent sign as %25.`);
    return escaped;
  }

  finish() {
    this.closeRepeat();
    this.form.object.questions ??= [];
    for (const question of this.form.object.questions) if (question.type === "grid") unwrapSingleValues(question);
    return this.form.object;
  }
}

/**
 * Splits the body at each `&` that starts a key. Any other, as in "R&D", is text.
 * @type {(body: string) => Pair[]}
 */
function pairsOf(body) {
  const pairs = [];
  for (const piece of body.split("&")) {
    const startsKey = /^([a-z]|\w+=)/.test(piece) || (/^\w{3,12}$/.test(piece) && looksLikeFlag(piece));
    if (startsKey || !pairs.length) pairs.push(piece);
    else pairs[pairs.length - 1] += `&${piece}`;
  }
  return pairs.map((pair) => {
    const equals = pair.indexOf("=");
    return equals < 0 ? { key: pair } : { key: pair.slice(0, equals), escaped: pair.slice(equals + 1) };
  });
}

/**
 * @param {string} body the pairs before `&end`
 * @param {Report} report gains the problems that still leave a definition to validate
 * @returns {unknown}
 */
export function readPlainLink(body, report) {
  rejectIfTooLarge(body.replace(/%[\da-f]{2}/gi, "%"));
  rejectDamage(body);
  const reader = new Reader(report);
  const pairs = pairsOf(body);
  for (let at = 0; at < pairs.length && !report.isFull(); at++) reader.add(pairs[at], pairs[at + 1]);
  return reader.finish();
}
