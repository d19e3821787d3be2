// Generates pairs of forms that differ in one thing that a person can see.
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { validate } from "../../runtime/format/definition/index.js";
import { validForm } from "./arbitraries.js";

// Each of these lists the objects of one sort in a form.
const theForm = (form) => [form];
const questions = (form) => form.questions.flatMap((question) => [question, ...(question.questions ?? [])]);
const ofType =
  (...types) =>
  (form) =>
    questions(form).filter(({ type }) => types.includes(type));
const having = (key) => (form) => questions(form).filter((question) => key in question);
const headings = ofType("heading");
const innerQuestions = (form) => form.questions.flatMap((question) => question.questions ?? []);
const options = (form) => questions(form).flatMap((question) => question.options ?? []);
const rows = (form) => questions(form).flatMap((question) => question.rows ?? []);
const conditions = (form) => having("showIf")(form).map(({ showIf }) => showIf);

// Each of these makes a function that changes one such object in place.
const update = (key, change) => (owner) => {
  owner[key] = change(owner[key], owner);
};
const reword = (key) => update(key, (text = "") => `${text}x`);
const toggle = (key) => update(key, (flag) => (flag ? undefined : true));
const remove = (key) => update(key, () => undefined);
const append = (key, item) => update(key, (list) => [...list, item]);
const dropLast = (key) => update(key, (list) => list.slice(0, -1));
const rotate = (key) => update(key, ([first, ...rest]) => [...rest, first]);

const OTHER_BOUND = { date: "2027-06-01", time: "12:00" };
const rebound = (key) => update(key, (bound, { type }) => OTHER_BOUND[type] ?? (bound === 2 ? 3 : 2));

const OTHER_DEFAULT = { number: "5", scale: "2", date: "2027-06-01", time: "12:00", email: "a@b.example" };
function anotherDefault(suggested, { type, options, multiple }) {
  if (type === "yesno" || type === "checkbox") return !suggested;
  if (!options) return OTHER_DEFAULT[type] ?? "https://b.example";
  const values = options.map(({ value }) => value).reverse();
  if (type === "ranking") return values;
  return type === "multiselect" || multiple ? [values[0]] : values[0];
}

const SIMILAR_TYPE = { text: "textarea", radio: "select", select: "radio", yesno: "checkbox", checkbox: "yesno" };
const NEW_QUESTION = { id: "added", type: "text", label: "Added" };

function negate(condition) {
  [condition.is, condition.isNot] = [condition.isNot, condition.is];
}

function addCondition({ questions }) {
  questions.at(-1).showIf = { id: questions[0].id };
}

/** By name: where a change can be made, and how. */
const CHANGES = {
  title: [theForm, reword("title")],
  description: [theForm, reword("description")],
  prefill: [ofType("text", "textarea", "number"), reword("prefill")],
  language: [theForm, update("lang", () => "fr")],
  "order of questions": [theForm, rotate("questions")],
  "added question": [theForm, append("questions", NEW_QUESTION)],
  "removed question": [theForm, dropLast("questions")],
  "added condition": [theForm, addCondition],
  "removed condition": [having("showIf"), remove("showIf")],
  "negated condition": [conditions, negate],
  "heading's label": [headings, reword("label")],
  "heading's description": [headings, reword("description")],
  "question's label": [questions, reword("label")],
  "question's description": [questions, reword("description")],
  type: [ofType(...Object.keys(SIMILAR_TYPE)), update("type", (type) => SIMILAR_TYPE[type])],
  required: [questions, toggle("required")],
  placeholder: [ofType("text", "textarea", "number", "email", "url"), reword("placeholder")],
  min: [ofType("text", "number", "date", "time", "scale", "multiselect", "repeat"), rebound("min")],
  max: [ofType("text", "number", "date", "time", "scale", "multiselect", "ranking", "repeat"), rebound("max")],
  integer: [ofType("number"), toggle("integer")],
  unit: [ofType("number"), reword("unit")],
  minLabel: [ofType("scale"), reword("minLabel")],
  maxLabel: [ofType("scale"), reword("maxLabel")],
  "another default": [questions, update("default", anotherDefault)],
  "removed default": [having("default"), remove("default")],
  other: [ofType("radio", "select", "multiselect"), toggle("other")],
  "option's label": [options, reword("label")],
  "option's description": [options, reword("description")],
  exclusive: [(form) => ofType("multiselect")(form).flatMap(({ options }) => options), toggle("exclusive")],
  "order of options": [having("options"), rotate("options")],
  "added option": [having("options"), append("options", { value: "added", label: "Added" })],
  "removed option": [having("options"), dropLast("options")],
  multiple: [ofType("grid"), toggle("multiple")],
  "row's label": [rows, reword("label")],
  "row's description": [rows, reword("description")],
  "row's default": [rows, remove("default")],
  "order of rows": [ofType("grid"), rotate("rows")],
  "added row": [ofType("grid"), append("rows", { id: "added", label: "Added" })],
  "removed row": [ofType("grid"), dropLast("rows")],
  "inner question's label": [innerQuestions, reword("label")],
  "order of inner questions": [ofType("repeat"), rotate("questions")],
  "added inner question": [ofType("repeat"), append("questions", NEW_QUESTION)],
};

/** The names that `formWithOneChange` gives as `what`. */
export const KINDS_OF_CHANGE = Object.keys(CHANGES);

const copyOf = (value) => JSON.parse(JSON.stringify(value));

/** Undefined where the form has no place for the change, or the change leaves it invalid or as it was. */
function withChange(what, definition, place) {
  const [placesIn, change] = CHANGES[what];
  const before = validate(copyOf(definition)).form;
  const changed = copyOf(before);
  const places = placesIn(changed);
  if (!places.length) return undefined;
  change(places[place % places.length]);
  const after = validate(copyOf(changed)).form;
  const isVisible = after && !isDeepStrictEqual({ ...after, ignored: [] }, { ...before, ignored: [] });
  return isVisible ? { before, after, what } : undefined;
}

/** `{ before, after, what }`: two validated forms with one id, and the name of the change. Each kind is equally likely. */
export const formWithOneChange = fc.noBias(fc.constantFrom(...KINDS_OF_CHANGE)).chain((what) =>
  fc
    .tuple(validForm, fc.nat(99))
    .map(([definition, place]) => withChange(what, definition, place))
    .filter(Boolean),
);
