/** @import { Condition, Question } from "./model.js" */

/**
 * A question's conditions, all of which must hold.
 * @type {(question: Pick<Question, "showIf">) => Condition[]}
 */
export const conditionsOf = ({ showIf = [] }) => (Array.isArray(showIf) ? showIf : [showIf]);
