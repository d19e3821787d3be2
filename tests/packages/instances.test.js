// A schema and an instance become a form, and its answers become an instance again.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import fc from "fast-check";
import { z } from "zod";
import { untouchedInput } from "../../runtime/form/state/contents.js";
import { buildAnswers } from "../../runtime/format/answers/index.js";
import { checkInputs, isOpen } from "../../runtime/format/answers/inputs.js";
import { validate } from "../../runtime/format/definition/index.js";
import { expand } from "../../runtime/format/expansion.js";
import { AWKWARD, check } from "../support/arbitraries.js";
import { installWithNpm } from "../support/packages.js";

const entry = join(installWithNpm(), "library.mjs");
writeFileSync(entry, 'export * from "agent-question-forms";');
const library = await import(entry);

/** What the page gives for a link, when the person enters `inputs` by id and leaves the rest. */
function answersTo(link, inputs = {}) {
  const form = expand(validate(library.decode(link)).form);
  const entered = form.questions.map((question) => inputs[question.id] ?? untouchedInput(question));
  const states = checkInputs(form, entered, ["en"]);
  assert.deepEqual(
    states.filter(isOpen).map(({ question, fault }) => `${question.id} ${fault.code}`),
    [],
  );
  return buildAnswers(form, states, {});
}

function roundTrip(schema, prefill, inputs) {
  const link = library.link(schema, "https://forms.example", { prefill });
  return library.read(answersTo(link, inputs), link, { into: schema, prefill });
}

// Each arbitrary below gives a schema, and an arbitrary of its instances.
const text = fc.oneof(
  fc.constantFrom("", " ", "a\r\nb", " a "),
  fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 4 }),
);
const listed = (...values) => ({ schema: z.literal(values), values: fc.constantFrom(...values) });
const OPTIONS = [listed("red", "green", "blue"), listed(1, 2.5, -3), listed("only"), listed(..."abcdefghi")];
const single = fc.constantFrom(
  { schema: z.string(), values: text },
  { schema: z.string().min(1), values: text.map((one) => `x${one}`) },
  { schema: z.int(), values: fc.maxSafeInteger() },
  { schema: z.number(), values: fc.double({ noNaN: true, noDefaultInfinity: true }).map((one) => one + 0) },
  { schema: z.boolean(), values: fc.boolean() },
  { schema: z.literal(true), values: fc.constant(true) },
  { schema: z.iso.date(), values: fc.constantFrom("2027-02-28", "1999-12-31") },
  { schema: z.iso.datetime(), values: fc.constant("2027-02-28T10:30:00Z") },
  { schema: z.email(), values: fc.constant("a@b.example") },
  { schema: z.url(), values: fc.constantFrom("https://b.example/", "ftp://b.example/") },
  { schema: z.union([z.enum(["red", "green"]), z.string()]), values: fc.oneof(fc.constant("red"), text) },
  ...OPTIONS,
  ...OPTIONS.map(({ schema, values }) => ({ schema: z.array(schema), values: fc.array(values, { maxLength: 4 }) })),
);

const nullable = ({ schema, values }) => ({ schema: schema.nullable(), values: fc.option(values, { freq: 3 }) });
const optional = ({ schema, values }) => ({
  schema: schema.optional(),
  values: fc.option(values, { freq: 3, nil: undefined }),
});
const withDefault = (one) => one.values.map((value) => ({ ...one, schema: one.schema.default(value) }));
const varied = (kinds) =>
  kinds.chain((one) =>
    fc.oneof(fc.constantFrom(one, one, nullable(one), optional(one)), withDefault(one), withDefault(nullable(one))),
  );

const objectOf = (property) =>
  fc
    .uniqueArray(fc.tuple(fc.constantFrom("a", "value", "firstName", "x_y", "größe"), varied(property)), {
      minLength: 1,
      maxLength: 3,
      selector: ([key]) => key,
    })
    .map((pairs) => ({
      schema: z.object(Object.fromEntries(pairs.map(([key, { schema }]) => [key, schema]))),
      values: fc.record(Object.fromEntries(pairs.map(([key, { values }]) => [key, values]))),
    }));
const plain = single.filter(
  ({ schema }) => !schema.element && !OPTIONS.some((one) => one.schema === schema) && !schema.options && !schema.values,
);
const item = fc.oneof(
  plain,
  plain.map(nullable),
  objectOf(fc.oneof(single, objectOf(single))),
  objectOf(single).map(nullable),
);
const list = item.map(({ schema, values }) => ({
  schema: z.array(schema),
  values: fc.array(values, { maxLength: 3 }),
}));
const model = fc.oneof(objectOf(fc.oneof(single, list, objectOf(fc.oneof(single, list, objectOf(single))))), list);

test("an untouched form returns the instance that it was given", () =>
  check(
    400,
    model.chain(({ schema, values }) => values.map((generated) => () => ({ schema, generated }))),
    // A function, so that a failure does not print zod's insides.
    async (getCase) => {
      const { schema, generated } = getCase();
      const instance = JSON.parse(JSON.stringify(generated));
      const about = JSON.stringify([instance, z.toJSONSchema(schema, { io: "input" })]);
      let returned;
      assert.doesNotThrow(() => (returned = roundTrip(schema, instance)), about);
      assert.deepEqual(returned, instance, about);
    },
  ));

test("what the person enters returns in the schema's own types, and what they clear stays cleared", () => {
  const schema = z.object({
    count: z.int(),
    share: z.number(),
    size: z.literal([1, 2]),
    isPaid: z.boolean(),
    note: z.string().default("none"),
    nickname: z.string().optional(),
    limit: z.number().nullable().default(5),
    tags: z.array(z.string()).nullable(),
    work: z.object({ city: z.string() }).nullable(),
    home: z.object({ city: z.string() }).optional(),
  });
  const prefill = {
    count: 1,
    share: 1,
    size: 1,
    isPaid: true,
    note: "a",
    nickname: "b",
    limit: 1,
    tags: ["c"],
    work: null,
    home: { city: "d" },
  };
  const typed = {
    count: "007",
    share: "-0.50",
    size: "2",
    isPaid: false,
    note: "",
    nickname: "",
    limit: "",
    work: true,
    "work.city": "Leeds",
    home: false,
  };
  const inputs = Object.fromEntries(Object.entries(typed).map(([id, value]) => [id, { value }]));
  assert.deepEqual(roundTrip(schema, prefill, { ...inputs, tags: { value: "1", removed: [1] } }), {
    count: 7,
    share: -0.5,
    size: 2,
    isPaid: false,
    note: "",
    limit: null,
    tags: [],
    work: { city: "Leeds" },
  });
});

test("read names what the schema refuses, a refusal, and a schema that is not the form's", () => {
  const schema = z.object({ lines: z.array(z.object({ even: z.int().multipleOf(2) })) });
  assert.throws(
    () => roundTrip(schema, { lines: [{ even: 2 }, { even: 3 }] }),
    /FormError: \/lines\/1\/even: .*multiple of 2/,
  );
  const link = library.link(schema, "https://forms.example", { id: "thread-1" });
  assert.equal(link, library.link(schema, "https://forms.example", { id: "thread-1" }));
  const refusal = { formId: "thread-1", status: "declined", comment: "No", answers: [] };
  assert.throws(() => library.read(refusal, link, { into: schema }), /Declined: The person declined: No/);
  assert.throws(
    () => library.read(answersTo(link), link, { into: z.object({ other: z.string() }) }),
    /not made from this model/,
  );
  const pointers = (one) => library.check(one).problems.map(({ pointer }) => pointer);
  assert.deepEqual(pointers(z.object({ a: z.object({ b: z.record(z.string(), z.int()) }) })), [
    "/properties/a/properties/b",
  ]);
  assert.deepEqual(pointers(z.object({ a: z.object({ day: z.date() }) })), ["/properties/a/properties/day"]);
});

test("a default that the model would put back cannot be cleared", () => {
  const link = library.link(z.object({ replicas: z.int().default(2) }), "https://forms.example");
  const [{ required, prefill }] = library.decode(link).questions;
  assert.deepEqual([required, prefill], [true, "2"]);
});
