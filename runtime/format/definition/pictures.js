// The pictures on options. toolkit/form/src/pictures.rs says how a picture that was read from a path gets here.
/** @import { Question } from "../model.js" */
/** @import { Report } from "../problems.js" */
import { quote } from "../problems.js";

/**
 * Whether one of its options has a picture, or one of its questions' options.
 * @type {(owner: Pick<Question, "options" | "questions">) => boolean}
 */
export const hasPictures = ({ options = [], questions = [] }) =>
  options.some(({ image }) => image) || questions.some(hasPictures);

/**
 * Reports each picture that is named by its path, since a page opens no files.
 * @type {(owner: Pick<Question, "options" | "questions">, report: Report, pointer?: string) => void}
 */
export function rejectPaths({ options = [], questions = [] }, report, pointer = "") {
  for (const [index, { image }] of options.entries()) {
    if (!image || /^(data:image\/|https?:\/\/|cid:)/i.test(image)) continue;
    const cause = "is a path, which only aqf ask, link, file and mcp read. Here, give a data: image.";
    report.problem("bad_picture", `${pointer}/options/${index}/image`, `The picture ${quote(image)} ${cause}`);
  }
  for (const [index, question] of questions.entries()) rejectPaths(question, report, `${pointer}/questions/${index}`);
}
