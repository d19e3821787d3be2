// Changes to many entries at once.
/** @import { Input, Question, QuestionState } from "../../format/model.js" */
/** @import { Contents } from "../model.js" */
import { initialInput } from "../../format/answers/inputs.js";
import { isAnswered } from "../../format/types/index.js";
import { questionsOfEntry } from "../../format/types/repeat.js";

/**
 * The entry that agrees to a question's suggestion, if it has one that can answer it.
 * @type {(question: Question) => Input | undefined}
 */
export function acceptance(question) {
  const { default: value, required } = question;
  return value === undefined || (required && !isAnswered(question, { value })) ? undefined : { value, accepted: true };
}

/**
 * Suggestions that are on show and untouched. Those of an entry that says nothing would bring it into being.
 * @param {QuestionState[]} questionStates
 */
export const openSuggestions = (questionStates) =>
  questionStates.filter(({ input, shown, skipped }) => input.defaulted && shown && !skipped);

/**
 * New values, under the notes that are there.
 * @type {(inputs: Contents["inputs"], changes: Map<string, Input>) => Contents["inputs"]}
 */
export function withValues(inputs, changes) {
  const changed = new Map(inputs);
  for (const [id, input] of changes) changed.set(id, { ...input, note: inputs.get(id)?.note });
  return changed;
}

/** @type {(inputs: Contents["inputs"], changes: Map<string, Input>) => boolean} */
export const overrulesPerson = (inputs, changes) =>
  [...changes].some(([id, { value }]) => {
    const own = inputs.get(id);
    return !!own && !own.defaulted && `${own.value}` !== "" && JSON.stringify(own.value) !== JSON.stringify(value);
  });

/**
 * The later entries move up.
 * @type {(inputs: Contents["inputs"], repeat: Question, number: number) => Contents["inputs"]}
 */
export function withoutEntry(inputs, repeat, number) {
  const count = Number((inputs.get(repeat.id) ?? initialInput(repeat)).value);
  const left = new Map(inputs).set(repeat.id, { value: `${count - 1}` });
  for (let at = number; at <= count; at++) {
    const next = questionsOfEntry(repeat, at + 1);
    for (const [index, { id }] of questionsOfEntry(repeat, at).entries()) {
      const moved = inputs.get(next[index].id);
      // A half-filled picker cannot be filled by script.
      if (moved) left.set(id, { ...moved, unfinished: undefined });
      else left.delete(id);
    }
  }
  return left;
}
