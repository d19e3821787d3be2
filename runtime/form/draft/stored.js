// The text in storage, which holds a draft for each version of a form. docs/format.md describes it.
// Every later release must read both version 2, which is written here, and version 1.

/**
 * A draft's contents in the units that are saved and merged one by one: each answer, the comment and the refusal.
 * @typedef {Map<string, any>} Records
 */

/**
 * @typedef {object} StoredDraft
 * @property {string} [digest] of the form that it was written in
 * @property {string} [form] in place of the digest, the fingerprint that version 1 gave that form
 * @property {string} [request] see `DraftStorage`
 * @property {number} savedAt
 * @property {Records} records
 * @property {true} [incomplete] storage was full, and some records were left out
 * @property {true} [broughtBack] the person has taken it over into another draft, so it is not offered again
 */

const ANSWER = "answer ";

/** @param {string} id */
export const answerKey = (id) => ANSWER + id;

/** @type {(json: any) => StoredDraft} */
function parseDraft({ digest, form, request, savedAt, answers, comment, refusal, incomplete, broughtBack }) {
  if (!Number.isFinite(savedAt)) throw TypeError();
  /** @type {Records} */
  const records = new Map();
  for (const saved of answers) records.set(answerKey(saved.id), saved);
  if (comment) records.set("comment", comment);
  if (refusal) records.set("refusal", refusal);
  return { digest, form, request, savedAt, records, incomplete, broughtBack };
}

/**
 * The drafts, newest first. Throws if the text holds something else.
 * @type {(text: string) => StoredDraft[]}
 */
export function parseDrafts(text) {
  const json = JSON.parse(text);
  if (json.version === 1) return [parseDraft(json)];
  if (json.version === 2) return json.drafts.map(parseDraft);
  throw TypeError();
}

/** @param {StoredDraft[]} drafts */
export const serializeDrafts = (drafts) =>
  JSON.stringify({
    version: 2,
    drafts: drafts.map(({ records, ...about }) => ({
      ...about,
      answers: [...records].filter(([key]) => key.startsWith(ANSWER)).map(([, saved]) => saved),
      comment: records.get("comment"),
      refusal: records.get("refusal"),
    })),
  });
