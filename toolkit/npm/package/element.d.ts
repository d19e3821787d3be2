import type { Answer, Answers, FormInput, SentFile } from "./index.js";

/** On an element with the attribute `files`, each file comes with its content. */
export interface ElementAnswers extends Answers {
  answers: (Omit<Answer, "files"> & { files?: (SentFile & { file: File })[] })[];
}

export interface AnswersEvent extends CustomEvent<ElementAnswers> {
  /**
   * The form says that the answers have arrived once `delivery` is fulfilled. If it is rejected, the person can try again.
   * Call it before any `await`. Without it, the form claims no arrival, keeps its draft and offers to copy the answers.
   */
  waitUntil(delivery: Promise<unknown>): void;
}

export interface AqfFormElement extends HTMLElement {
  /** A definition, that as JSON text, or a link. Also an attribute. */
  form: FormInput | undefined;
}

declare global {
  interface HTMLElementTagNameMap {
    "aqf-form": AqfFormElement;
  }
  interface GlobalEventHandlersEventMap {
    answers: AnswersEvent;
  }
}
