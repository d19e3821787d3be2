/** @import { Form, Problem, Reading } from "../model.js" */
import { checkExpansion, MOST_QUESTIONS } from "../expansion.js";
import { inDocumentOrder } from "../problems.js";
import { compact, Fields, isObject } from "./fields.js";
import { readQuestions } from "./question.js";

/** @type {(fields: Fields, needsId: boolean) => Partial<Form> | undefined} */
function readForm(fields, needsId) {
  if (!isObject(fields.given)) {
    return fields.failHere("wrong_type", 'Give an object with "id", "title" and "questions".');
  }
  const version = fields.raw("version") ?? 1;
  // A newer form may break any of today's rules, so the rest would only mislead.
  if (version !== 1 && version !== "1") {
    return fields.fail("newer_version", "version", 'This form needs a newer site. Leave "version" out.');
  }
  const lang = fields.text("lang");
  if (lang && !/^[a-z]{2,8}(-[a-z\d]{1,8})*$/i.test(lang)) {
    fields.fail("bad_lang", "lang", '"lang" must be a tag like "en" or "de-AT".');
  }
  return compact({
    id: needsId || fields.raw("id") ? fields.neededText("id", 200) : fields.text("id"),
    title: fields.neededText("title", 300),
    description: fields.text("description"),
    lang,
    output: fields.raw("output") === "short" ? "short" : undefined,
    questions: readQuestions(fields, MOST_QUESTIONS),
  });
}

/**
 * The one door: code behind it trusts the form.
 * @param {unknown} definition
 * @param {Problem[]} [problems] those that the link's reader found
 * @param {{ makeId?(form: Form): string }} [options] `makeId` is called for a form without an id
 * @returns {Reading}
 */
export function validate(definition, problems = [], { makeId } = {}) {
  const fields = new Fields(definition, "", (code, pointer, message) => void problems.push({ code, pointer, message }));
  const form = /** @type {Form} */ (readForm(fields, !makeId));
  if (!problems.length) checkExpansion(form.questions, fields);
  if (!problems.length && makeId) form.id ??= makeId(form);
  return problems.length ? { problems: inDocumentOrder(problems, definition) } : { form };
}
