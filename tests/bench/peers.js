// The same form in SurveyJS and as bare HTML, served in brotli.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { brotliCompressSync } from "node:zlib";

const SURVEY_FILES = [
  "survey-core/survey-core.min.css",
  "survey-core/survey.core.min.js",
  "survey-js-ui/survey-js-ui.min.js",
];
const SURVEY_TYPES = {
  text: "text",
  textarea: "comment",
  radio: "radiogroup",
  multiselect: "checkbox",
  select: "dropdown",
  number: "text",
};
const HEAD = '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">';

const surveyTable = ({ id, label, questions, prefill }) => ({
  name: id,
  title: label,
  type: "matrixdynamic",
  defaultValue: prefill,
  columns: questions.map(({ id, label, type, options, sum }) => ({
    name: id,
    title: label,
    cellType: SURVEY_TYPES[type],
    inputType: type === "number" ? type : undefined,
    choices: options,
    totalType: sum && "sum",
  })),
});

const surveyQuestion = ({ id, label, type, options, showIf }) => ({
  name: id,
  title: label,
  type: SURVEY_TYPES[type],
  choices: options,
  visibleIf: showIf && `{${showIf.id}} notempty`,
});

function surveyPage({ title, questions }) {
  const elements = questions.map((question) => (question.questions ? surveyTable : surveyQuestion)(question));
  const [style, ...scripts] = SURVEY_FILES;
  return `${HEAD}<link rel="stylesheet" href="/${style}">${scripts.map((path) => `<script src="/${path}"></script>`).join("")}
    <div id="app"></div><script>new Survey.Model(${JSON.stringify({ title, elements })}).render(app)</script>`;
}

function barePage({ title, questions }) {
  const inputs = ({ options }) => options?.map((option) => `<label><input type="radio">${option}</label>`).join("");
  return `${HEAD}<h1>${title}</h1>${questions.map((question) => `<p>${question.label}${inputs(question) ?? "<input>"}`).join("")}`;
}

export async function startPeers() {
  const files = new Map();
  const server = createServer(({ url }, response) => {
    const type = { css: "text/css", js: "text/javascript" }[url.split(".").pop()] ?? "text/html";
    if (files.has(url)) response.writeHead(200, { "content-type": type, "content-encoding": "br" }).end(files.get(url));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  function publish(content, path = files.size) {
    files.set(`/${path}`, brotliCompressSync(content));
    return `http://127.0.0.1:${server.address().port}/${path}`;
  }
  for (const path of SURVEY_FILES) publish(readFileSync(`tests/bench/node_modules/${path}`), path);
  return {
    surveyBytes: [...files.values()].reduce((sum, { length }) => sum + length, 0),
    survey: (form) => publish(surveyPage(form)),
    publish,
    bare: (form) => publish(barePage(form)),
  };
}
