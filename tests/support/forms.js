import { readdirSync, readFileSync } from "node:fs";

export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/** Realistic, model-written forms, as [file name, definition]. */
export const SAMPLE_FORMS = readdirSync("tests/forms")
  .filter((name) => name.endsWith(".json"))
  .map((name) => [name, readJson(`tests/forms/${name}`)]);

/** The same for a draft, a plan and two tables that are to be corrected. */
export const CORRECTION_FORMS = readdirSync("tests/forms/correct").map((name) => [
  name,
  readJson(`tests/forms/correct/${name}`),
]);

export const jsonFragment = (form) => encodeURIComponent(JSON.stringify(form));

/** A form of these questions; each is a text question called `q0`, `q1`… unless it says otherwise. */
export const formOf = (...questions) => ({
  id: "f",
  title: "T",
  questions: questions.map((question, index) => ({ id: `q${index}`, label: `Q${index}`, type: "text", ...question })),
});

export const BASE_FORM = {
  id: "unique-request-id-001",
  title: "Project scope",
  description: "Answer these so I can prepare a useful first draft.",
  questions: [
    { id: "goal", label: "What are you trying to achieve?", type: "textarea", required: true },
    { id: "deadline", label: "Target date", type: "date" },
    { id: "priorities", label: "Top priorities", type: "multiselect", options: ["Speed", "Cost", "Quality"] },
  ],
};

export const EVERY_TYPE = {
  id: "every-type",
  title: "Launch plan",
  description: "Run `make deploy` once **all** of this is settled:\n```diff\n- replicas: 1\n+ replicas: 3\n```",
  questions: [
    { id: "basics", type: "heading", label: "Basics", description: "- one\n- see https://example.com/plan" },
    { id: "name", type: "text", label: "Name", required: true, placeholder: "Atlas" },
    { id: "goal", type: "textarea", label: "Goal" },
    { id: "budget", type: "number", label: "Budget", min: 0 },
    { id: "day", type: "date", label: "Day" },
    { id: "hour", type: "time", label: "Hour" },
    { id: "mail", type: "email", label: "Mail" },
    { id: "site", type: "url", label: "Site" },
    { id: "phone", type: "tel", label: "Phone" },
    { id: "region", type: "select", label: "Region", options: ["EU", { value: "us", label: "USA" }], other: true },
    {
      id: "platform",
      type: "radio",
      label: "Platform",
      options: ["Web", { value: "ios", label: "iPhone app", description: "Needs a paid account" }],
      other: true,
    },
    { id: "store", type: "yesno", label: "Store listing", showIf: { id: "platform", is: "ios" } },
    { id: "needs", type: "multiselect", label: "Needs", options: ["Login", "Search", "Export"], other: true, max: 3 },
    { id: "risk", type: "scale", label: "Risk", minLabel: "None", maxLabel: "High" },
    { id: "order", type: "ranking", label: "Order", options: ["Speed", "Cost", "Quality"], max: 2 },
    { id: "agree", type: "checkbox", label: "Agree" },
  ],
};

export const WITH_GROUPS = {
  id: "release-party",
  title: "Release party",
  questions: [
    {
      id: "deps",
      type: "grid",
      label: "Upgrades",
      description: "Before the release.",
      options: ["upgrade", "keep"],
      default: "upgrade",
      rows: ["eslint", { id: "react", label: "React 19", description: "Drops propTypes.", default: "keep" }, "vite"],
    },
    { id: "why", type: "text", label: "Why keep it?", showIf: { id: "deps.react", isNot: "upgrade" } },
    {
      id: "guests",
      type: "repeat",
      label: "Guest",
      min: 1,
      max: 3,
      questions: [
        { id: "name", type: "text", label: "Name", required: true },
        { id: "way", type: "number", label: "Way", unit: "km" },
        {
          id: "diet",
          type: "multiselect",
          label: "Diet",
          options: ["Vegan", "No nuts", { value: "any", label: "None of these", exclusive: true }],
        },
      ],
    },
  ],
};

export const longForm = (questions, options) =>
  formOf(
    ...Array.from({ length: questions }, (_, index) => ({
      type: ["radio", "multiselect", "select"][index % 3],
      options: Array.from({ length: options }, (_, option) => `Option ${option}`),
    })),
  );

/** A description whose table is too wide for any form. */
export const WIDE_TABLE = `${"Heading|".repeat(14)}End\n${"-|".repeat(14)}-\n${"Cell|".repeat(14)}Last`;
