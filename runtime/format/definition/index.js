// Validation: the one way in which JSON becomes a form. Code behind it trusts the form.
/** @import { Form, ReadOptions, Reading } from "../model.js" */
import { inDocumentOrder, Report } from "../problems.js";
import { Fields } from "./fields.js";
import { readKeys } from "./key-rule.js";
import { checkLimits } from "./limits.js";
import { hasPictures, rejectPaths } from "./pictures.js";
import { readQuestions } from "./question.js";
import { asNumber, compact, isObject } from "./values.js";

/** @param {Fields} fields */
function readLang(fields) {
  const lang = fields.text("lang");
  if (!lang || /^[a-z]{2,8}(-[a-z\d]{1,8})*$/i.test(lang)) return lang;
  return fields.mustBe("bad_lang", "lang", 'a tag like "en" or "de-AT"');
}

/** @param {Fields} fields */
function readOutput(fields) {
  const given = fields.raw("output");
  const output = typeof given === "string" ? given.toLowerCase() : undefined;
  if (output === "short" || output === "values") return output;
  return output === "" || output === "full" ? undefined : fields.ignore("output");
}

/**
 * A writer leaves ignored keys out of its link, and passes their pointers on.
 * @param {Fields} fields
 */
function readIgnored(fields) {
  const pointers = fields.raw("ignored");
  const isPointer = (/** @type {unknown} */ item) => typeof item === "string" && item.startsWith("/");
  if (!Array.isArray(pointers) || !pointers.every(isPointer)) return fields.ignore("ignored");
  for (const pointer of pointers) fields.report.ignore(pointer);
}

/** @type {(fields: Fields, needsId: boolean) => Partial<Form> | undefined} */
function readForm(fields, needsId) {
  if (!isObject(fields.given)) {
    return fields.failHere("wrong_type", 'Give an object with "id", "title" and "questions".');
  }
  const version = fields.given.version ?? 1;
  // A newer form may break any of today's rules, so the rest would only mislead.
  if (asNumber(version) !== 1) {
    return fields.fail("newer_version", "version", 'This form needs a newer site. Leave "version" out.');
  }
  readKeys(fields, "form");
  if (fields.has("ignored")) readIgnored(fields);
  return {
    id: needsId || fields.raw("id") ? fields.neededText("id") : fields.text("id"),
    title: fields.neededText("title"),
    description: fields.text("description"),
    lang: readLang(fields),
    output: fields.has("output") ? readOutput(fields) : undefined,
    questions: readQuestions(fields),
  };
}

/**
 * @param {unknown} definition
 * @param {ReadOptions} [options]
 * @param {Report} [report] holds what a link's reader has found already
 * @returns {Reading}
 */
export function validate(definition, { makeId } = {}, report = new Report()) {
  const fields = new Fields(definition, "", report);
  const form = /** @type {Form} */ (readForm(fields, !makeId));
  if (!report.problems.length) checkLimits(form.questions, fields);
  if (!report.problems.length && hasPictures(form)) rejectPaths(form, report);
  if (report.problems.length) return { problems: inDocumentOrder(report.problems, definition) };
  const ignored = report.ignored.size ? [...report.ignored] : undefined;
  return { form: compact({ ...form, id: form.id ?? makeId?.(form), ignored }) };
}
