/** @import { Answers } from "../../format/model.js" */
/** @import { Locale } from "../model.js" */

/**
 * The sentence that reminds the person of the files that they have promised to attach. It is empty if there are none.
 * @type {(locale: Locale, answers?: Answers) => string}
 */
export function attachReminder({ t }, answers) {
  const promised = answers?.answers.filter(({ attach }) => attach).map(({ label }) => label) ?? [];
  return promised.length ? t("attachNow", { labels: promised.join(", ") }) : "";
}
