// The page at /forms/ID/admin of `aqf serve`.
/** @import { Form, Question } from "../../format/model.js" */

import { answerSummary } from "../../form/answer-summary.js";
import { button, el, fill, namedButton } from "../../form/dom.js";
import { readableMoment } from "../../form/locale.js";
import { expand } from "../../format/expansion.js";
import { data } from "../served/data.js";
import { linkBox } from "../served/fields.js";
import { request } from "../served/request.js";
import { locale, showPage, t } from "../served/shell.js";
import { chart, storedValue } from "./chart.js";

/** @type {Form} */
const form = expand(data.form);
const questionOf = (/** @type {string} */ id) =>
  /** @type {Question} */ (form.questions.find((question) => question.id === id));
const token = new URLSearchParams(location.search).get("token") ?? "";
const route = (/** @type {string} */ path) => `/forms/${form.id}${path}?${new URLSearchParams({ token })}`;
const failure = el("div", { class: "alert danger", role: "alert", tabindex: -1 });

/** @type {(path: string, question: string, then: () => void) => Promise<void>} */
async function remove(path, question, then) {
  if (!confirm(question)) return;
  const result = await request(locale, route(path), { method: "DELETE" });
  if (result.failure) fill(failure, result.failure.reason).focus();
  else then();
}

/** @param {any} response */
function responsePanel({ id, name, email, time, declined, comment, timeZone, answers }) {
  const when = time && readableMoment(locale, time);
  const readableAnswers = answers.map((/** @type {any} */ answer) => {
    const question = questionOf(answer.id);
    const value = answer.values.map((/** @type {string} */ value) => storedValue(question, value));
    return { ...answer, label: question.label, value, other: answer.other.join(", ") };
  });
  const drop = () => remove(`/answers/${id}`, t("confirmResponse", { name: name ?? "–" }), () => location.reload());
  return el(
    "article",
    { class: "panel" },
    el("h3", { dir: "auto" }, name || "–"),
    el("p", { class: "hint" }, [email, when, timeZone && t("timeZone", { timeZone })].filter(Boolean).join(" · ")),
    declined && el("p", { class: "error" }, t("hasDeclined")),
    answerSummary(locale, form, { answers: readableAnswers, comment }),
    namedButton(name ?? "", t("deleteResponse"), drop),
  );
}

function pager() {
  const { page, pages } = data;
  /** @type {(to: number, text: string) => HTMLElement | false} */
  const link = (to, text) =>
    to >= 1 && to <= pages && el("a", { class: "btn", href: `${route("/admin")}&page=${to}` }, text);
  return (
    pages > 1 &&
    el("nav", { class: "row" }, link(page - 1, t("newer")), t("pageOf", { page, pages }), link(page + 1, t("older")))
  );
}

const facts = [
  t("total", { count: data.total }),
  data.declined && t("declinedCount", { count: data.declined }),
  data.adminEmail && t("contact", { email: data.adminEmail }),
];
const charts =
  data.total && data.page === 1
    ? data.charts.map((/** @type {any} */ counts) => chart(questionOf(counts.id), counts))
    : [];
showPage(
  t("resultsTitle", { title: form.title }),
  el("p", { class: "hint" }, facts.filter(Boolean).join(" · ")),
  failure,
  data.unreadable.length > 0 &&
    el(
      "div",
      { class: "alert danger" },
      t("unreadableFiles"),
      el("ul", {}, ...data.unreadable.map((/** @type {string} */ file) => el("li", {}, file))),
    ),
  el(
    "div",
    { class: "panel" },
    linkBox(
      t("answerLink"),
      `${location.origin}/forms/${form.id}`,
      el("a", { class: "btn", href: route("/answers.csv") }, t("downloadCsv")),
      el("a", { class: "btn", href: route("/answers.json") }, t("downloadJson")),
    ),
  ),
  charts.length > 0 && el("h2", {}, t("charts")),
  ...charts,
  data.total ? el("h2", {}, t("responses")) : el("p", { class: "alert" }, t("noResponses")),
  ...data.responses.map(responsePanel),
  pager(),
  el(
    "div",
    {},
    button(t("deleteForm"), () => remove("", t("confirmForm"), () => showPage(t("formDeleted"))), "btn primary danger"),
  ),
);
