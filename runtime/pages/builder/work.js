// Making, changing and looking things up in the builder's work.
/** @import { Content, Work, WorkCondition, WorkOption, WorkQuestion } from "./model.js" */
import { isOrdinary, rulesOf, takes } from "../../format/types/index.js";
import { newSecret } from "../shared/secret.js";

/** The keys under which a question or a row holds a value to start from. */
export const STARTING_VALUES = /** @type {const} */ (["default", "prefill"]);

export const newId = () => `q${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;

/** @returns {WorkOption} */
export const newOption = () => ({ key: newId() + newId(), label: "" });

export const newRow = () => ({ id: newId(), label: "" });

/** @returns {WorkQuestion} */
export const newQuestion = () => ({ id: newId(), type: "text", label: "" });

/** @type {(start?: Partial<Work>) => Work} */
export const newWork = (start) => ({
  title: "",
  adminEmail: "",
  questions: [newQuestion()],
  ...start,
  version: 3,
  id: newId(),
  token: newSecret(),
  changedAt: Date.now(),
});

/**
 * Keeps what still applies. Options stay even where the new type ignores them, so that trying a type loses none.
 * @param {WorkQuestion} question
 * @param {string} type
 */
export function changeType(question, type) {
  const keepsBounds = rulesOf({ type }).bounds === rulesOf(question).bounds;
  if (!keepsBounds) Object.assign(question, { min: undefined, max: undefined });
  Object.assign(question, { type, default: undefined, integer: undefined });
  if (takes(question, "options")) question.options ??= [newOption(), newOption()];
  if (takes(question, "rows")) question.rows ??= [newRow(), newRow()];
  if (takes(question, "questions")) question.questions ??= [newQuestion()];
}

/** @param {WorkQuestion} question */
export const innerQuestions = (question) => (takes(question, "questions") && question.questions) || [];

/** @param {WorkQuestion} question */
export const rowsOf = (question) => (takes(question, "rows") && question.rows) || [];

/** @param {{ label: string }} item */
export const hasLabel = ({ label }) => !!label.trim();

/**
 * The options that the saved form will have.
 * @param {WorkQuestion} question
 */
export const optionsOf = (question) => (takes(question, "options") && question.options?.filter(hasLabel)) || [];

/**
 * The option that a condition or a suggestion names, unless that option is gone.
 * @type {(question: WorkQuestion, reference: { key: string }) => WorkOption | undefined}
 */
export const optionNamed = (question, { key }) => optionsOf(question).find((option) => option.key === key);

/**
 * What the server knows of the answers to a question, if it has any.
 * @param {Work} work
 * @param {WorkQuestion} question
 */
export function answersTo({ questions, editing }, question) {
  const repeat = questions.find((outer) => innerQuestions(outer).includes(question));
  const answered = repeat ? editing?.answered.find(({ id }) => id === repeat.id)?.questions : editing?.answered;
  return answered?.find(({ id }) => id === question.id);
}

/**
 * The options that have votes, if the question keeps them under its present type.
 * @param {Work} work
 * @param {WorkQuestion} question
 */
export function votedOptionsOf(work, question) {
  const answers = answersTo(work, question);
  return answers?.types.includes(question.type) ? answers.options : [];
}

/**
 * A grid's suggestions and prefills are lists exactly while its rows take several options.
 * @type {(grid: WorkQuestion, multiple: boolean) => void}
 */
export function setMultiple(grid, multiple) {
  grid.multiple = multiple || undefined;
  for (const owner of [grid, ...rowsOf(grid)]) {
    for (const key of STARTING_VALUES) {
      const values = [owner[key] ?? []].flat();
      owner[key] = multiple && values.length ? values : values[0];
    }
  }
}

/**
 * What a condition on `question` could name, nearest last. Those that are not `isEarlier` would be a problem.
 * @type {(work: Content, question: WorkQuestion) => { id: string, name: string, target: WorkQuestion, isEarlier: boolean }[]}
 */
export function targetsFor({ questions }, question) {
  const place = questions.findIndex((outer) => outer === question || innerQuestions(outer).includes(question));
  const outer = questions.flatMap((target, index) => {
    const isEarlier = index < place && (isOrdinary(target) || takes(target, "rows"));
    const name = `${index + 1}. ${target.label}`;
    const rows = rowsOf(target).map((row) => ({ id: `${target.id}.${row.id}`, name: `${name}: ${row.label}` }));
    return [{ id: target.id, name }, ...rows].map((named) => ({ ...named, target, isEarlier }));
  });
  const siblings = questions[place] === question ? [] : innerQuestions(questions[place]);
  const inner = siblings.map((target, index) => ({
    id: target.id,
    name: `${place + 1}.${index + 1}. ${target.label}`,
    target,
    isEarlier: index < siblings.indexOf(question),
  }));
  return [...outer, ...inner];
}

/** @param {WorkQuestion} question */
export const conditionsIn = ({ showIf = [] }) => [showIf].flat();

/**
 * What one of the question's conditions names now.
 * @type {(work: Content, question: WorkQuestion, condition: WorkCondition) => WorkQuestion | undefined}
 */
export function targetOf(work, question, condition) {
  const named = targetsFor(work, question).filter(({ id }) => id === condition.id);
  return (named.findLast(({ isEarlier }) => isEarlier) ?? named[0])?.target;
}
