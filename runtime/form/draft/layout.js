// Converts between a form's contents and the records of its draft.
/** @import { Input, Form, Question, Value } from "../../format/model.js" */
/** @import { Contents } from "../model.js" */
/** @import { RestorePolicy } from "./restore.js" */
/** @import { Records } from "./stored.js" */
import { initialInput } from "../../format/answers/inputs.js";
import { compact } from "../../format/definition/values.js";
import { expand } from "../../format/expansion.js";
import { rulesOf } from "../../format/types/index.js";
import { untouchedInput } from "../state/contents.js";
import { basisOf, editsFrom, entriesFrom, overruledFrom } from "./corrections.js";
import { choiceDigest, fromSameForm } from "./restore.js";
import { answerKey } from "./stored.js";

/**
 * The key of the record that holds a question's answer. A repeat and all its entries share one record, because
 * removing an entry renumbers the others.
 * @param {Question} question
 */
export const recordKeyOf = ({ id, origin }) => answerKey(origin?.entry ? origin.group.id : id);

/** @param {unknown} text */
const textOrNothing = (text) => (typeof text === "string" ? text : undefined);

/** @type {(question: Question, value: unknown) => value is Value} */
function canHold(question, value) {
  const { empty, shape } = rulesOf(question);
  return value === empty || !!shape?.fits(value);
}

/**
 * Storage can hold anything, so this takes only what the question's control can show.
 * @type {(question: Question, saved: any) => Input | undefined}
 */
function inputFrom(question, saved) {
  if (saved.type !== question.type) return undefined;
  const note = textOrNothing(saved.note);
  const noteOnly = note ? { ...initialInput(question), note } : undefined;
  const hasSameBasis = saved.basis === basisOf(question);
  // Beside other entries, its number would name something else.
  if (!hasSameBasis && (question.origin?.entry || rulesOf(question).countsEntries)) return undefined;
  if (saved.defaulted || saved.prefilled || question.readonly) return noteOnly;
  if (question.content !== undefined) {
    const edits = hasSameBasis ? editsFrom(question.content, saved.edits) : [];
    const overruled = overruledFrom(saved.overruled);
    return edits.length ? compact({ value: question.content, edits, overruled, note }) : noteOnly;
  }
  const { fromDraft } = rulesOf(question);
  if (fromDraft) return compact({ ...fromDraft(saved), note });
  if (!canHold(question, saved.value)) return noteOnly;
  if (rulesOf(question).countsEntries) return entriesFrom(question, saved);
  return compact({
    value: saved.value,
    other: textOrNothing(saved.other),
    note,
    accepted: saved.accepted ? true : undefined,
    isFraction: saved.isFraction ? true : undefined,
  });
}

/** @type {(question: Question, input: Input) => object} */
function savedAnswerOf(question, input) {
  const { id, type, unit } = question;
  const { value, other, note, defaulted, accepted, prefilled, isFraction, removed, edits, overruled, files, attach } =
    input;
  const about = { id, type, unit, basis: basisOf(question) };
  // The form itself holds these values, and they may be long.
  if (prefilled || question.content !== undefined) return compact({ ...about, note, prefilled, edits, overruled });
  const choice = choiceDigest(question, input);
  return compact({ ...about, choice, value, other, note, defaulted, accepted, isFraction, removed, files, attach });
}

/** @type {(records: Records, question: Question) => any} */
function savedAnswerIn(records, question) {
  const record = records.get(recordKeyOf(question));
  if (!question.origin?.entry) return record;
  const ofEntries = Array.isArray(record?.answers) ? record.answers : [];
  return ofEntries.find((/** @type {any} */ saved) => saved?.id === question.id);
}

/**
 * @param {Form} form
 * @param {RestorePolicy} [policy] for `contentsOf`
 */
export function draftLayout(form, policy = fromSameForm) {
  const { questions } = expand(form);
  const indexById = new Map(questions.map(({ id }, index) => [id, index]));
  /** @param {Iterable<string>} ids */
  const inFormOrder = (ids) =>
    [...ids]
      .flatMap((id) => indexById.get(id) ?? [])
      .sort((a, b) => a - b)
      .map((index) => questions[index]);
  /**
   * By question id. Each keystroke saves the draft, and must not work out the digest of every choice again.
   * @type {Map<string, { input: Input, saved: object }>}
   */
  const cache = new Map();

  /** @type {(question: Question, input: Input) => object} */
  function cachedAnswerOf(question, input) {
    const known = cache.get(question.id);
    const saved = known?.input === input ? known.saved : savedAnswerOf(question, input);
    cache.set(question.id, { input, saved });
    return { ...saved };
  }

  return {
    questions,

    /** @type {(contents: Contents) => Records} */
    recordsOf({ inputs, comment, refusal, declining }) {
      /** @type {Records} */
      const records = new Map();
      for (const question of inFormOrder(inputs.keys())) {
        const input = /** @type {Input} */ (inputs.get(question.id));
        const { origin } = question;
        const key = recordKeyOf(question);
        if (!origin?.entry) {
          records.set(key, cachedAnswerOf(question, input));
          continue;
        }
        if (!records.has(key)) records.set(key, savedAnswerOf(origin.group, untouchedInput(origin.group)));
        const repeat = records.get(key);
        repeat.answers ??= [];
        repeat.answers.push(cachedAnswerOf(question, input));
      }
      if (comment) records.set("comment", comment);
      const { reason, withAnswers } = refusal;
      if (declining || reason || withAnswers) records.set("refusal", { reason, withAnswers, declining });
      return records;
    },

    /** @type {(records: Records) => Contents} */
    contentsOf(records) {
      /** @type {Map<string, Input>} */
      const inputs = new Map();
      for (const question of questions) {
        const saved = savedAnswerIn(records, question);
        const input = saved && inputFrom(question, policy(question, saved));
        if (input) inputs.set(question.id, input);
      }
      const { reason, withAnswers, declining } = records.get("refusal") ?? {};
      return {
        inputs,
        comment: textOrNothing(records.get("comment")) ?? "",
        refusal: { reason: textOrNothing(reason) ?? "", withAnswers: !!withAnswers },
        declining: !!declining,
      };
    },
  };
}
