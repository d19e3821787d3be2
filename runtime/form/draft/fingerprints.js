// Stored drafts hold these, so what goes into each one must never change.
/** @import { Form, Question } from "../../format/model.js" */
import { rulesOf, startsSection } from "../../format/types/index.js";

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/**
 * Two 32-bit FNV-1a lanes: enough to notice that a text was changed.
 * @param {unknown} value
 */
function fingerprint(value) {
  const text = JSON.stringify(value);
  let [low, high] = [FNV_OFFSET, FNV_OFFSET];
  for (let at = 0; at < text.length; at++) {
    low = Math.imul(low ^ text.charCodeAt(at), FNV_PRIME);
    high = Math.imul(high ^ (low >>> 13), FNV_PRIME);
  }
  return `${low >>> 0}-${high >>> 0}`;
}

/** @type {(question: Question) => unknown[]} */
const wordingOf = (question) => [
  question.label,
  question.description,
  question.options?.map(({ value, label, description }) => [value, label, description]),
  rulesOf(question).wording?.(question) ?? false,
  ...(question.questions ?? []).map((inner) => [inner.id, inner.type, wordingOf(inner)]),
];

/**
 * Each is worked out when it is first needed: a long form should paint before that.
 * @param {Form} form
 */
export function fingerprintsOf({ title, description, questions }) {
  /** @type {string | undefined} */
  let ofForm;
  /** @type {Map<string, { asked: string, under: string }>} */
  const ofQuestions = new Map();
  return {
    form() {
      ofForm ??= fingerprint([title, description, questions.map((one) => [one.id, one.type, wordingOf(one)])]);
      return ofForm;
    },
    /**
     * `asked` covers the question's own words, `under` those that stand above it.
     * @param {Question} question
     */
    question(question) {
      let prints = ofQuestions.get(question.id);
      if (!prints) {
        const group = question.origin?.group;
        const section = questions.slice(0, questions.indexOf(group ?? question)).findLast(startsSection);
        const above = [title, description, section?.label, section?.description];
        const under = fingerprint(group ? [above, group.label, group.description] : above);
        prints = { asked: fingerprint(wordingOf(question)), under };
        ofQuestions.set(question.id, prints);
      }
      return prints;
    },
  };
}
