// Stored forms can have conditions of any length, so only the limits on a whole form bound them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { library, page } from "../support/implementations.js";

const postcodes = Array.from({ length: 3000 }, (_, index) => `${10000 + index}`);

for (const [name, read] of Object.entries({ page, library })) {
  for (const key of ["is", "isNot"]) {
    test(`the ${name} opens a form with thousands of values in "${key}"`, async () => {
      const questions = [
        { id: "postcode", type: "text", label: "Postcode" },
        { id: "street", type: "text", label: "Street", showIf: { id: "postcode", [key]: postcodes } },
      ];
      const result = await read({ text: JSON.stringify({ id: "delivery", title: "Delivery", questions }) });
      assert.equal(result.problems, undefined);
      assert.deepEqual(result.form.questions[1].showIf[key], postcodes);
    });
  }
}
