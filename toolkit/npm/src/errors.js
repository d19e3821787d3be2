// The ways in which a call can end without answers. index.d.ts describes each.
/** @import * as Declared from "../package/index.js" */

export class FormError extends Error {
  name = "FormError";

  /**
   * @param {string} message
   * @param {Declared.Problem[]} problems
   */
  constructor(message, problems) {
    super(message);
    this.problems = problems;
  }
}

export class Declined extends Error {
  name = "Declined";

  /** @param {Declared.Answers} answers */
  constructor(answers) {
    super(answers.comment ? `The person declined: ${answers.comment}` : "The person declined.");
    this.answers = answers;
  }
}

export class TimedOut extends Error {
  name = "TimedOut";
}

export class AskFailed extends Error {
  name = "AskFailed";
}
