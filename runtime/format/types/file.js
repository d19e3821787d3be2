// Photos and documents from the person.
/** @import { Answers, ChosenFile, Input, Rules } from "../model.js" */
import { compact } from "../definition/values.js";
import { RASTER_TYPES } from "../images.js";
import { LIMITS } from "../table.js";
import { COUNT_BOUNDS, HOW_MANY } from "./checks.js";

/** @type {(files: ChosenFile[]) => Input} */
export const inputOfFiles = (files) =>
  compact({ value: files.map(({ name }) => name), files: files.length ? files : undefined });

/** @type {(saved: any) => boolean} */
const isFile = (saved) =>
  ["id", "name", "type"].every((key) => typeof saved?.[key] === "string") && Number.isInteger(saved.size);

/** @type {Rules<string[]>} */
export const file = {
  bounds: {
    ...COUNT_BOUNDS,
    conflict({ min, max }) {
      const key = Number(max) > LIMITS.files ? "max" : Number(min) > LIMITS.files && "min";
      return key ? { key, expected: `at most ${LIMITS.files}` } : undefined;
    },
  },
  readKeys(fields) {
    const accept = fields.text("accept") ?? "any";
    if (/^(images?|image\/\*|photos?)$/i.test(accept)) return { accept: "image" };
    if (!/^(any|\*|\*\/\*)$/i.test(accept)) {
      fields.mustBe("unsupported", "accept", '"image", or left out for any file (name other kinds in "description")');
    }
    return {};
  },
  check({ min, max = LIMITS.files, accept }, _names, _other, input) {
    if (input?.unfinished) return { code: "files_pending" };
    if (input?.attach) return undefined;
    // Names alone are no answer, so no condition can test for one.
    if (!input?.files) return { code: "wrong_type" };
    if (accept && input.files.some(({ type }) => !RASTER_TYPES.includes(type))) return { code: "not_image" };
    return HOW_MANY.check({ min, max }, input.files.length);
  },
  limits: HOW_MANY.limits,
  fromDraft: ({ attach, files }) =>
    attach ? { value: [], attach: true } : inputOfFiles(Array.isArray(files) ? files.filter(isFile) : []),
};

/**
 * Every answer's files, in the order in which their bytes are sent.
 * @param {Answers} answers
 */
export const filesIn = ({ answers }) => answers.flatMap(({ files = [] }) => files);

/**
 * The answers for a way that carries only text. The person will attach any files that they have chosen.
 * @type {(answers: Answers) => Answers}
 */
export const withoutFiles = (answers) => ({
  ...answers,
  answers: answers.answers.map(({ files, ...answer }) => (files ? { ...answer, value: [], attach: true } : answer)),
});
