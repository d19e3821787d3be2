// The questions of a definition.
/** @import { Question } from "../model.js" */
/** @import { Targets } from "./condition.js" */
/** @import { Fields } from "./fields.js" */
import { quote } from "../problems.js";
import { plainDigits } from "../repeats/sums.js";
import { adviceOnType, isOrdinary, rulesOf, takes, typeNamed } from "../types/index.js";
import { readBounds } from "./bounds.js";
import { offerAsTarget, readShowIf } from "./condition.js";
import { readDefault } from "./default.js";
import { keepKeysOfType, readKeys } from "./key-rule.js";
import { readOptions } from "./options.js";
import { readPrefill } from "./prefill.js";
import { readRows } from "./rows.js";
import { readEntries, rejectMisplacedTableKeys } from "./table-entries.js";
import { asNumber, asString, compact, isObject } from "./values.js";

const EXAMPLE = '{"id":"name","label":"Name?","type":"text"}';

/** @type {(fields: Fields, isInner: boolean) => string | undefined} */
function readType(fields, isInner) {
  const given = fields.raw("type");
  if (given === undefined) return fields.fail("missing", "type", `Add "type". ${adviceOnType()}`);
  const name = typeof given === "string" ? given : undefined;
  const type = name && typeNamed(name);
  if (!type) return fields.fail("unknown_type", "type", `${quote(given)} is not a type. ${adviceOnType(name)}`);
  if (!isInner || isOrdinary({ type })) return type;
  return fields.fail("misplaced_key", "type", `A repeat cannot hold a ${type}. Put it before or after the repeat.`);
}

/** @param {Fields} fields */
function readMustSum(fields) {
  const total = asNumber(fields.raw("mustSum"));
  return total !== undefined && plainDigits(total) ? total : fields.mustBe("bad_bound", "mustSum", "a number like 500");
}

/**
 * The keys that only some types take. `keepKeysOfType` has removed those that this one does not.
 * @type {(type: string, fields: Fields) => Partial<Question>}
 */
function readTypeKeys(type, fields) {
  keepKeysOfType(fields, type);
  const [other, multiple] = [fields.flag("other"), fields.flag("multiple")];
  const owner = /** @type {Question} */ ({ type, multiple });
  const options = takes(owner, "options") ? readOptions(fields, owner) : undefined;
  const bounds = fields.has("min") || fields.has("max") ? readBounds({ type, options, other }, fields) : undefined;
  const unit = fields.text("unit");
  return {
    placeholder: fields.text("placeholder"),
    other,
    integer: fields.flag("integer"),
    multiple,
    options,
    ...bounds,
    ...rulesOf(owner).readKeys?.(fields),
    minLabel: fields.text("minLabel"),
    maxLabel: fields.text("maxLabel"),
    unit: unit?.trim() ? unit : undefined,
    sum: fields.flag("sum"),
    mustSum: fields.has("mustSum") ? readMustSum(fields) : undefined,
    fixed: fields.flag("fixed"),
    content: takes(owner, "content") ? fields.neededText("content") : undefined,
  };
}

/**
 * @param {Fields} fields
 * @param {Targets} targets
 * @param {boolean} isInner
 * @returns {{ question: Question, isSound: boolean }} an unsound one is too broken to test values against
 */
function readQuestion(fields, targets, isInner) {
  const name = asString(fields.given.id);
  if (name?.trim()) fields.subject = `Question ${quote(name)}: `;
  readKeys(fields, "question");
  const id = fields.neededText("id");
  const type = readType(fields, isInner);
  const [label, description] = [fields.neededText("label"), fields.text("description")];
  const problemsBefore = fields.report.count;
  const typeKeys = type && readTypeKeys(type, fields);
  const isSound = !!type && fields.report.count === problemsBefore;
  const required = fields.flag("required");
  const showIf = readShowIf(fields, targets);
  const question = /** @type {Question} */ ({ id, type, label, description, required, ...typeKeys, showIf });
  if (!type) return { question, isSound };

  if (isInner || fields.has("sum") || fields.has("mustSum")) rejectMisplacedTableKeys(fields, isInner);
  question.readonly = fields.flag("readonly");
  const sound = isSound ? (rulesOf(question).asRow?.(question) ?? question) : undefined;
  const asked = sound && { ...sound, readonly: question.readonly };
  if (takes(question, "rows")) question.rows = readRows(fields, asked);
  if (takes(question, "questions")) {
    question.questions = readQuestions(fields, targets);
    if (fields.report.count === problemsBefore) question.prefill = readEntries(question, fields);
  } else if (asked) {
    if (fields.has("default")) question.default = readDefault(asked, fields);
    if (fields.has("prefill") || fields.has("prefillOther")) {
      Object.assign(question, readPrefill(asked, fields));
    }
    const hasPrefill = [question, ...(question.rows ?? [])].some(({ prefill }) => prefill !== undefined);
    if (question.readonly && !isInner && !hasPrefill && fields.report.count === problemsBefore) {
      fields.fail("missing", "prefill", 'Add "prefill": "readonly" shows one that cannot be changed.');
    }
  }
  return { question: compact(question), isSound };
}

/**
 * The `questions` of a form, or of a repeat.
 * @param {Fields} owner
 * @param {Targets} [outer] what conditions inside a repeat can name outside it
 */
export function readQuestions(owner, outer) {
  const targets = new Map(outer);
  const ids = new Set();
  return owner.list("questions", `[${EXAMPLE}]`)?.flatMap((fields) => {
    if (!isObject(fields.given)) {
      return fields.failHere("wrong_type", `Write a question like ${EXAMPLE}, not ${quote(fields.given)}.`) ?? [];
    }
    const { question, isSound } = readQuestion(fields, targets, !!outer);
    if (!question.id) return [];
    if (ids.has(question.id)) fields.fail("duplicate", "id", "An earlier question has this id.");
    else offerAsTarget(targets, question, isSound);
    ids.add(question.id);
    return question;
  });
}
