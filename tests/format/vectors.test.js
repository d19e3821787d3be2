import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import Ajv from "ajv/dist/2020.js";
import { formOf, readJson, SAMPLE_FORMS } from "../support/forms.js";
import { library, outcome, page } from "../support/implementations.js";

const vectors = (name) => readJson(`tests/vectors/${name}.json`);
const expected = ({ form, problems }) => (form ? { form } : { problems });

for (const [who, read] of Object.entries({ page, library })) {
  test(`${who}: definitions`, async () => {
    for (const vector of vectors("definitions")) {
      assert.deepEqual(
        [vector.name, outcome(await read({ text: JSON.stringify(vector.definition) }))],
        [vector.name, expected(vector)],
      );
    }
  });

  test(`${who}: links`, async () => {
    for (const vector of vectors("links"))
      assert.deepEqual([vector.name, outcome(await read(vector))], [vector.name, expected(vector)]);
  });

  test(`${who}: entries`, async () => {
    for (const { question, lang, entry, value, fault } of vectors("entries")) {
      const { answers, faults } = await read({ text: JSON.stringify(formOf(question)), entries: [entry], lang });
      assert.deepEqual([entry, faults[0] ?? answers[0].value], [entry, fault ?? value]);
    }
  });

  test(`${who}: conditions`, async () => {
    for (const { name, definition, entries, shown } of vectors("conditions")) {
      assert.deepEqual((await read({ text: JSON.stringify(definition), entries, lang: "en" })).shown, shown, name);
    }
  });

  test(`${who}: each sample plain link opens as the JSON beside it`, async () => {
    const links = readdirSync("tests/forms/plain-links").filter((name) => name.endsWith(".txt"));
    assert.ok(links.length);
    for (const name of links) {
      const [link, json] = [name, name.replace(".txt", ".json")].map((file) =>
        readFileSync(`tests/forms/plain-links/${file}`, "utf8"),
      );
      const { form } = await read({ text: link });
      assert.ok(form, name);
      assert.deepEqual(form, (await read({ text: json })).form);
    }
  });

  test(`${who}: a definition may have exactly 1 MiB`, async () => {
    const padded = (bytes) => JSON.stringify({ ...formOf({}), description: "x".repeat(bytes) });
    const room = 2 ** 20 - padded(0).length;
    assert.ok((await read({ text: padded(room) })).form);
    assert.equal((await read({ text: padded(room + 1) })).problems[0].code, "too_large");
  });
}

test("rows count toward the 200 questions, and copied text has a limit", async () => {
  const grid = (rows, option = "A") => ({ type: "grid", options: [option], rows: [...Array(rows).keys()] });
  for (const read of [page, library]) {
    const verdict = async (...questions) =>
      (await read({ text: JSON.stringify(formOf(...questions)) })).problems?.[0].code;
    assert.equal(await verdict(grid(200)), undefined);
    assert.equal(await verdict(grid(200), {}), "wrong_count");
    assert.equal(await verdict(grid(200, "x".repeat(20_000))), "too_large");
  }
});

test("library: pasted answers", async () => {
  const { definition, cases } = vectors("pasted");
  for (const vector of cases) {
    const reply = await library({ text: JSON.stringify(vector.definition ?? definition), pasted: vector.pasted });
    assert.deepEqual(
      [vector.name, reply.answers ?? outcome(reply).problems],
      [vector.name, vector.answers ?? vector.problems],
    );
  }
});

test("the JSON Schema agrees with the vectors and takes every sample", () => {
  const fits = new Ajv({ allowUnionTypes: true, strictRequired: false }).compile(
    readJson("toolkit/form/form.schema.json"),
  );
  for (const { name, definition, schema } of vectors("definitions").filter(({ schema }) => schema)) {
    assert.equal(fits(definition), schema === "accepts", name);
  }
  for (const { name, form } of [...vectors("definitions"), ...vectors("links")].filter(({ form }) => form))
    assert.ok(fits(form), name);
  for (const [name, form] of SAMPLE_FORMS) assert.ok(fits(form), name);
});
