/** @import { Session } from "../session.js" */
import { t } from "../language.js";
import { isEmpty } from "../types/index.js";
import { el, setText } from "./dom.js";

const LONG_FORM = 7;

/** @param {Session} session */
export function createProgress(session) {
  const { questions } = session.form;
  if (questions.length < LONG_FORM) return undefined;
  const text = el("span");
  const bar = el("progress", { "aria-hidden": true });
  function update() {
    const { judged, shown } = session.state;
    const asked = [...questions.keys()].filter((index) => shown[index] && questions[index].type !== "heading");
    const answered = asked.filter((index) => judged[index].other || !isEmpty(questions[index], judged[index].value));
    setText(text, t("progress", answered.length, asked.length));
    const share = answered.length / (asked.length || 1);
    if (bar.position !== share) bar.value = share;
  }
  update();
  session.subscribe(update);
  return el("div", { class: "progress hint" }, bar, text);
}
