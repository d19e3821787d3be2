// The page at /forms/ID/admin of `aqf serve`.
/** @import { Column } from "./questions.js" */

import { el } from "../../form/dom.js";
import { guardDoubleTaps } from "../../form/double-tap.js";
import { app, data } from "../shared/data.js";
import { linkButton, tickBox } from "../shared/fields.js";
import { showPage, t } from "../shared/shell.js";
import { deleteButton, formPanel } from "./actions.js";
import { failure, route, SAME_RESPONSES } from "./admin.js";
import { chart } from "./chart.js";
import { withRemoved } from "./questions.js";
import { responsePanel } from "./response.js";

function pager() {
  const { page, pages } = data;
  /** @type {(to: number, text: string) => HTMLElement | false} */
  const link = (to, text) =>
    to >= 1 && to <= pages && linkButton(text, route("/admin", { ...SAME_RESPONSES, page: `${to}` }));
  return (
    pages > 1 &&
    el("nav", { class: "row" }, link(page - 1, t("newer")), t("pageOf", { page, pages }), link(page + 1, t("older")))
  );
}

const latestSwitch = () =>
  el(
    "div",
    { class: "stack" },
    tickBox(t("latestOnly"), data.isLatestOnly, (isTicked) =>
      location.replace(route("/admin", isTicked ? { latest: "1" } : {})),
    ),
    data.isLatestOnly && el("p", { class: "hint" }, t("superseded", { count: data.superseded })),
  );

const unreadableFiles = () =>
  el(
    "div",
    { class: "alert danger" },
    t("unreadableFiles"),
    el("ul", {}, ...data.unreadable.map((/** @type {string} */ file) => el("li", {}, file))),
  );

function showResults() {
  const form = withRemoved(data.form, data.removed);
  const questionsById = new Map(form.questions.map((question) => [question.id, question]));
  const questionOf = (/** @type {string} */ id) => /** @type {Column} */ (questionsById.get(id));
  const facts = [
    t("total", { count: data.total }),
    data.declined && t("declinedCount", { count: data.declined }),
    data.adminEmail && t("contact", { email: data.adminEmail }),
  ];
  const charts = data.total && data.page === 1 ? data.charts : [];
  showPage(
    t("resultsTitle", { title: form.title }),
    el("p", { class: "hint" }, facts.filter(Boolean).join(" · ")),
    failure,
    data.unreadable.length > 0 && unreadableFiles(),
    formPanel(),
    (data.total > 1 || data.isLatestOnly) && latestSwitch(),
    charts.length > 0 && el("h2", {}, t("charts")),
    ...charts.map((/** @type {any} */ counts) => chart(questionOf(counts.id), counts)),
    data.total ? el("h2", {}, t("responses")) : el("p", { class: "alert" }, t("noResponses")),
    ...data.responses.map((/** @type {unknown} */ response) => responsePanel(form, questionOf, response)),
    pager(),
    deleteButton(),
  );
}

guardDoubleTaps(app);
if (data.form) showResults();
else showPage(t("refused"), el("p", { class: "alert danger" }, t("brokenForm")), failure, deleteButton());
