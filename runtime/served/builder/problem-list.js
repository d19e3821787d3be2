/** @import { Problem } from "../../model.js" */
import languages from "languages";
import { lang, t } from "../../language.js";
import { el } from "../../ui/dom.js";

const MOST_LISTED = 20;

/** @param {string} key */
const isWorded = (key) => Object.hasOwn(languages[lang.ui], key);

/**
 * A problem's own message is English and names JSON keys, so this words it again from its code and pointer.
 * @param {Problem} problem
 */
function sentenceFor({ code, pointer }) {
  const [, question, option, key] = /^(?:\/questions\/(\d+))?(?:\/options\/(\d+))?(?:\/([^/]+))?/.exec(pointer) ?? [];
  const field = option ? t("option", +option + 1) : key && (isWorded(key) && key !== "required" ? t(key) : key);
  const place = [question && t("question", +question + 1), field].filter(Boolean).join(", ");
  const message = isWorded(`problem_${code}`) ? t(`problem_${code}`) : t("problem_other", code);
  return place ? `${place}: ${message}` : message;
}

/** @type {(lead: string, problems?: Problem[]) => HTMLElement[]} */
export const problemList = (lead, problems = []) => [
  el("p", { class: "label" }, lead),
  ...(problems.length
    ? [el("ul", {}, ...problems.slice(0, MOST_LISTED).map((problem) => el("li", {}, sentenceFor(problem))))]
    : []),
];
