// The stored draft, version 1. docs/format.md describes it; every later release must read it.
/** @import { Input, Form, Question, Value } from "../../format/model.js" */
/** @import { Contents, DraftStorage } from "../model.js" */
import { initialInput } from "../../format/answers/inputs.js";
import { compact } from "../../format/definition/fields.js";
import { expand } from "../../format/expansion.js";
import { rulesOf } from "../../format/types/index.js";
import { entryBounds } from "../../format/types/repeat.js";
import { fingerprintsOf } from "./fingerprints.js";

/**
 * A draft in the pieces that are saved and merged one by one: each answer, the comment and the refusal. A repeat with
 * all its entries is one piece, since their numbers change.
 * @typedef {Map<string, any>} Parts
 */

const ANSWER = "answer ";

/**
 * The key of the part that holds a question's answer.
 * @param {Question} question
 */
export const answerKey = ({ id, origin }) => ANSWER + (origin?.entry ? origin.group.id : id);

/** @param {unknown} text */
const textOrNothing = (text) => (typeof text === "string" ? text : undefined);

/** @type {(question: Question, value: unknown) => value is Value} */
function canHold(question, value) {
  const { empty, shape } = rulesOf(question);
  return value === empty || !!shape?.fits(value);
}

/**
 * @param {Form} form
 * @param {DraftStorage["carryOver"]} [carryOver]
 */
export function draftLayout(form, carryOver) {
  const prints = fingerprintsOf(form);
  const { questions } = expand(form);
  const questionsById = new Map(questions.map((question) => [question.id, question]));

  /**
   * A choice returns only under the very words that it was made under, so no old approval answers a new question.
   * @type {(question: Question, saved: any) => boolean}
   */
  function isStillAsked(question, saved) {
    const { typed, countsEntries } = rulesOf(question);
    if (saved.accepted && JSON.stringify(saved.value) !== JSON.stringify(question.default)) return false;
    if (carryOver || countsEntries || (typed && !saved.accepted)) return true;
    const { asked, under } = prints.question(question);
    return saved.asked === asked && saved.under === under && (saved.other === undefined || !!question.other);
  }

  /** @type {(question: Question, stored: any) => Input | undefined} */
  function restoreInput(question, stored) {
    const saved = stored && carryOver ? carryOver(question, stored) : stored;
    if (saved?.type !== question.type) return undefined;
    const note = textOrNothing(saved.note);
    if (!saved.defaulted && canHold(question, saved.value) && isStillAsked(question, saved)) {
      if (rulesOf(question).countsEntries) return { value: `${Math.min(saved.value, entryBounds(question).max)}` };
      return {
        value: saved.value,
        other: textOrNothing(saved.other),
        note,
        accepted: saved.accepted ? true : undefined,
        isFraction: saved.isFraction ? true : undefined,
      };
    }
    return note ? { ...initialInput(question), note } : undefined;
  }

  /** @type {(question: Question, input: Input) => object} */
  function savedFormOf(question, { value, other, note, defaulted, accepted, isFraction }) {
    const { id, type } = question;
    return compact({ id, type, ...prints.question(question), value, other, note, defaulted, accepted, isFraction });
  }

  return {
    questions,
    /**
     * Throws if the text is not a draft.
     * @param {string} text
     */
    parse(text) {
      const { version, savedAt, answers, comment, refusal, incomplete, form: print } = JSON.parse(text);
      if (version !== 1 || !Number.isFinite(savedAt)) throw TypeError();
      const formChanged = print !== prints.form();
      /** @type {Parts} */
      const parts = new Map();
      for (const saved of answers) {
        // Where an answer does not say what it stood under, only the draft as a whole can vouch for that.
        const question = questionsById.get(saved.id);
        saved.under ??= question && !formChanged ? prints.question(question).under : "";
        parts.set(ANSWER + saved.id, saved);
      }
      if (comment) parts.set("comment", comment);
      if (refusal && !formChanged) parts.set("refusal", refusal);
      return { savedAt, formChanged, incomplete: !!incomplete, parts };
    },

    /** @type {(parts: Parts, incomplete: boolean) => string} */
    spell: (parts, incomplete) =>
      JSON.stringify({
        version: 1,
        savedAt: Date.now(),
        form: prints.form(),
        answers: [...parts].filter(([key]) => key.startsWith(ANSWER)).map(([, saved]) => saved),
        comment: parts.get("comment"),
        refusal: parts.get("refusal"),
        incomplete: incomplete || undefined,
      }),

    /** @type {(contents: Contents) => Parts} */
    partsOf({ inputs, comment, refusal, declining }) {
      /** @type {Parts} */
      const parts = new Map();
      for (const question of questions) {
        const input = inputs.get(question.id);
        if (!input) continue;
        const { origin } = question;
        const key = answerKey(question);
        if (!origin?.entry) {
          parts.set(key, savedFormOf(question, input));
          continue;
        }
        if (!parts.has(key)) parts.set(key, savedFormOf(origin.group, initialInput(origin.group)));
        const repeat = parts.get(key);
        repeat.answers ??= [];
        repeat.answers.push(savedFormOf(question, input));
      }
      if (comment) parts.set("comment", comment);
      const { reason, withAnswers } = refusal;
      if (declining || reason || withAnswers) parts.set("refusal", { reason, withAnswers, declining });
      return parts;
    },

    /** @type {(parts: Parts) => Contents} */
    contentsOf(parts) {
      /** @type {Map<string, Input>} */
      const inputs = new Map();
      for (const question of questions) {
        const saved = parts.get(answerKey(question));
        const inner = Array.isArray(saved?.answers) ? saved.answers : [];
        const own = question.origin?.entry ? inner.find((/** @type {any} */ one) => one?.id === question.id) : saved;
        const input = restoreInput(question, own);
        if (input) inputs.set(question.id, input);
      }
      const { reason, withAnswers, declining } = parts.get("refusal") ?? {};
      return {
        inputs,
        comment: textOrNothing(parts.get("comment")) ?? "",
        refusal: { reason: textOrNothing(reason) ?? "", withAnswers: !!withAnswers },
        declining: !!declining,
      };
    },
  };
}
