// Changes to many inputs at once.
/** @import { Input, Question, QuestionState } from "../../format/model.js" */
/** @import { Contents } from "../model.js" */
import { hasPrefill } from "../../format/answers/changes.js";
import { initialInput } from "../../format/answers/inputs.js";
import { compact } from "../../format/definition/values.js";
import { questionsOfEntry } from "../../format/repeats/entries.js";
import { isAnswered } from "../../format/types/index.js";

/**
 * The input that agrees to a question's suggestion, if it has one that can answer it. Beside a prefill, a suggestion
 * is only marked.
 * @type {(question: Question) => Input | undefined}
 */
export function acceptance(question) {
  if (hasPrefill(question)) return undefined;
  const { default: value, required } = question;
  return value === undefined || (required && !isAnswered(question, { value })) ? undefined : { value, accepted: true };
}

/**
 * Suggestions that are on show and untouched. Skips entries that do not count: accepting their suggestions would add
 * them to the answers.
 * @param {QuestionState[]} questionStates
 */
export const openSuggestions = (questionStates) =>
  questionStates.filter(({ input, shown, skipped }) => input.defaulted && shown && !skipped);

/**
 * A prefill without a note is as if untouched, so it leaves nothing to keep in the draft.
 * @type {(inputs: Map<string, Input>, id: string, input: Input) => Contents["inputs"]}
 */
export function putInput(inputs, id, input) {
  if (input.prefilled && !input.note) inputs.delete(id);
  else inputs.set(id, input);
  return inputs;
}

/**
 * New values, under the notes that are there.
 * @type {(inputs: Contents["inputs"], changes: Map<string, Input>) => Contents["inputs"]}
 */
export function withValues(inputs, changes) {
  const changed = new Map(inputs);
  for (const [id, input] of changes) putInput(changed, id, { ...input, note: inputs.get(id)?.note });
  return changed;
}

/**
 * Whether two inputs give the same answer, in the same way.
 * @type {(a: Input, b: Input) => boolean}
 */
export const isSameAnswer = (a, b) =>
  JSON.stringify([a.value, a.other, a.defaulted, a.accepted, a.removed, a.edits]) ===
  JSON.stringify([b.value, b.other, b.defaulted, b.accepted, b.removed, b.edits]);

/**
 * A script cannot put half a date into a picker, so it leaves the picker blank. This makes the state say the same,
 * for each of `inputs` that is not on screen already.
 * @type {(inputs: Contents["inputs"], onScreen: Contents["inputs"]) => Contents["inputs"]}
 */
export const asWrittenByScript = (inputs, onScreen) =>
  new Map(
    [...inputs].map(([id, input]) => [
      id,
      input.unfinished && input !== onScreen.get(id) ? { ...input, unfinished: undefined } : input,
    ]),
  );

/**
 * Whether `changes` replace a choice that the person made.
 * @type {(inputs: Contents["inputs"], changes: Map<string, Input>) => boolean}
 */
export const overrulesPerson = (inputs, changes) =>
  [...changes].some(([id, { value }]) => {
    const own = inputs.get(id);
    if (!own || own.defaulted || own.prefilled) return false;
    return `${own.value}` !== "" && JSON.stringify(own.value) !== JSON.stringify(value);
  });

/**
 * Removes one of a repeat's entries that is not prefilled. The later ones move up.
 * @type {(inputs: Contents["inputs"], repeat: Question, number: number) => Contents["inputs"]}
 */
export function withoutEntry(inputs, repeat, number) {
  const { value, removed } = inputs.get(repeat.id) ?? initialInput(repeat);
  const count = Number(value);
  const left = new Map(inputs).set(repeat.id, compact({ value: `${count - 1}`, removed }));
  for (let at = number; at <= count; at++) {
    const next = questionsOfEntry(repeat, at + 1);
    for (const [index, { id }] of questionsOfEntry(repeat, at).entries()) {
      const moved = inputs.get(next[index].id);
      if (moved) left.set(id, moved);
      else left.delete(id);
    }
  }
  return left;
}
