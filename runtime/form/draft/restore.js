// The restore policies: how much of a saved answer may return, depending on the form that it was given in.
/** @import { Form, Input, Question } from "../../format/model.js" */
import { digestOf } from "../../format/digest.js";
import { expand } from "../../format/expansion.js";
import { isAnswered, rulesOf } from "../../format/types/index.js";
import { basisOf } from "./corrections.js";
import { askedFingerprint, underFingerprint } from "./fingerprints.js";

/**
 * Takes a saved answer, and gives as much of it as may return to the question with its id.
 * @typedef {(question: Question, saved: any) => any} RestorePolicy
 */

/** Keys that can change what a person agrees to, and that the fingerprints of version 1 miss. */
const MISSED_BY_FINGERPRINTS = ["default", "placeholder", "unit", "min", "max", "showIf"];

/** @param {any} saved */
const noteOnly = ({ type, basis, note }) => ({ type, basis, note, defaulted: true });

/**
 * Whether the value was picked from what the form offered. An accepted suggestion was, even in a text box.
 * @type {(question: Question, input: Input) => boolean}
 */
function isChoice(question, { accepted }) {
  const { typed, startsEmpty, countsEntries } = rulesOf(question);
  return !!accepted || !(typed || startsEmpty || countsEntries || question.content !== undefined);
}

/** @type {(question: Question, saved: any) => boolean} */
const isStillOffered = (question, { value, other, accepted }) =>
  (other === undefined || !!question.other) &&
  (!accepted || JSON.stringify(value) === JSON.stringify(question.default));

/**
 * Saved with a choice, to recognise it in a changed form: a digest of its question with only the chosen options.
 * @type {(question: Question, input: Input) => string | undefined}
 */
export function choiceDigest(question, input) {
  if (!isChoice(question, input)) return undefined;
  const { origin, options, showIf, default: suggestion, ...asked } = question;
  const chosen = options?.filter(({ value }) => [input.value].flat().includes(value));
  return digestOf({ title: "", description: origin?.group.description, questions: [{ ...asked, options: chosen }] });
}

/**
 * The draft has the digest of the form on screen, so everything returns.
 * @type {RestorePolicy}
 */
export const fromSameForm = (_, saved) => saved;

/**
 * The draft is from another form or request, and the person has asked for what still fits. Typed text fits a question
 * with its id, type and unit. A choice also needs the same question and the same words on the chosen options.
 * A correction needs the same prefill, or it would overwrite data that the person has not seen.
 *
 * A choice never returns to a required question. Approvals are asked that way, what they approve may stand anywhere
 * in the form, and nothing tells which of a radio question's options means yes. An optional Yes does not return either.
 * @type {RestorePolicy}
 */
export function fromOtherForm(question, saved) {
  const isEmpty = !isAnswered(question, saved) && question.default === undefined && question.prefill === undefined;
  if (isEmpty || saved.unit !== question.unit || saved.basis !== basisOf(question)) return noteOnly(saved);
  if (!isChoice(question, saved)) return saved;
  const isSameChoice = saved.choice === choiceDigest(question, saved) || saved.asked === askedFingerprint(question);
  const mayBeConsent = question.required || saved.value === true;
  return isSameChoice && isStillOffered(question, saved) && !mayBeConsent ? saved : noteOnly(saved);
}

/**
 * The draft is of version 1 and has this form's fingerprint, which vouches for less than a digest. So a Yes to a
 * required question returns only if the form shows nothing that the fingerprint misses.
 *
 * Version 1 also kept the choices from earlier forms with this id, so each choice's own fingerprints must match too.
 * @type {(form: Form) => RestorePolicy}
 */
export function fromVersion1(form) {
  const isCovered = expand(form).questions.every((question) => !MISSED_BY_FINGERPRINTS.some((key) => key in question));
  return (question, saved) => {
    if (!isChoice(question, saved)) return saved;
    const isSameChoice =
      saved.asked === askedFingerprint(question) &&
      (saved.under === undefined || saved.under === underFingerprint(form, question));
    const isApproval = question.required && saved.value === true;
    const mayReturn = isSameChoice && isStillOffered(question, saved) && (isCovered || !isApproval);
    return mayReturn ? saved : noteOnly(saved);
  };
}
