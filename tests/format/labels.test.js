// How options and rows are named to a person.
import assert from "node:assert/strict";
import { test } from "node:test";
import { optionLabels } from "../../runtime/form/i18n/labels.js";

const labelsOf = (...pairs) => [
  ...optionLabels({ tag: "en" }, { options: pairs.map(([value, label = value]) => ({ value, label })) }).values(),
];

test("options that look the same show their values, and no others do", () => {
  assert.deepEqual(labelsOf(["staging", "orders"], ["prod", "orders"], ["x", "Orders"]), [
    "orders (staging)",
    "orders (prod)",
    "Orders",
  ]);
  for (const twin of ["a é ", "a\u00a0é", "a\n\té", "a \u200bé", "a\ufeff é", "a e\u0301", "a e\u200d\u0301"]) {
    assert.deepEqual(labelsOf(["1", "a é"], ["2", twin]), ["a é (1)", `${twin} (2)`]);
  }
});

test("where the values look the same too, what differs is spelled out", () => {
  assert.deepEqual(labelsOf(["a b"], ["a  b "]), ["a b (a b)", "a  b  (a[U+0020] b[U+0020])"]);
  assert.deepEqual(labelsOf(["é"], ["e\u0301"]), ["é (é)", "e\u0301 (e[U+0301])"]);
});

test("a label cannot pass for another one with its value", () =>
  assert.deepEqual(labelsOf(["1", "a"], ["2", "a"], ["3", "a (1)"]), ["a (1)", "a (2)", "a (1) (3)"]));
