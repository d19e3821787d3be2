import { isTableOrSummed } from "../../format/repeats/sums.js";
import { tableCard } from "../table/index.js";
import { gridCard } from "./grid.js";
import { headingCard } from "./heading.js";
import { questionCard } from "./question.js";
import { repeatCard } from "./repeat.js";

/**
 * Each is looked up when it is needed, because on the site it may arrive later than this file.
 * @type {Record<string, () => typeof questionCard>}
 */
const OWN_CARDS = { heading: () => headingCard, grid: () => gridCard, repeat: () => repeatCard };

/** @type {typeof questionCard} */
export function createCard(question, context) {
  if (isTableOrSummed(question)) return tableCard(question, context);
  return (OWN_CARDS[question.type]?.() ?? questionCard)(question, context);
}
