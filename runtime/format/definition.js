/** @import { Form, Problem, Question, Reading, Report } from "./model.js" */
import { compact, fieldsOf, isObject } from "./fields.js";
import { inDocumentOrder } from "./problems.js";
import { QUESTION_EXAMPLE, readQuestion } from "./question.js";

/**
 * @param {unknown} definition
 * @param {Report} report
 */
function readForm(definition, report) {
  if (!isObject(definition)) return report("wrong_type", "", 'Give an object with "id", "title" and "questions".');
  const fields = fieldsOf(definition, "", report);
  const version = fields.raw("version") ?? 1;
  // A newer form may break any of today's rules, so the rest would only mislead.
  if (version !== 1 && version !== "1") {
    return fields.fail("newer_version", "version", 'This form needs a newer site. Leave "version" out.');
  }
  const lang = fields.text("lang");
  if (lang && !/^[a-z]{2,8}(-[a-z\d]{1,8})*$/i.test(lang)) {
    fields.fail("bad_lang", "lang", '"lang" must be a tag like "en" or "de-AT".');
  }
  /** @type {Map<string, Question | undefined>} */
  const earlier = new Map();
  return compact({
    id: fields.neededText("id", 200),
    title: fields.neededText("title", 300),
    description: fields.text("description"),
    lang,
    questions: fields
      .list("questions", 200, `[${QUESTION_EXAMPLE}]`)
      ?.map((question, index) => readQuestion(question, `/questions/${index}`, earlier, report)),
  });
}

/**
 * The one door: code behind it trusts the form.
 * @param {unknown} definition
 * @param {Problem[]} [problems] those that the link's reader found
 * @returns {Reading}
 */
export function validate(definition, problems = []) {
  const form = readForm(definition, (code, pointer, message) => void problems.push({ code, pointer, message }));
  return problems.length ? { problems: inDocumentOrder(problems, definition) } : { form: /** @type {Form} */ (form) };
}
