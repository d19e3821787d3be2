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
export const createCard = (question, context) => (OWN_CARDS[question.type]?.() ?? questionCard)(question, context);
