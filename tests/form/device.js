// A device without a browser: one place for drafts, and tabs that each hold a store.
import assert from "node:assert/strict";
import { keepDraft } from "../../runtime/form/draft/actions.js";
import { outputOf, review } from "../../runtime/form/state/phases.js";
import { createStore } from "../../runtime/form/state/store.js";
import { validate } from "../../runtime/format/definition/index.js";

export function validated(definition) {
  const { form, problems } = validate(JSON.parse(JSON.stringify(definition)));
  assert.equal(problems, undefined);
  return form;
}

/** `text` is what storage holds, and `room` how many characters fit there. */
export function newDevice(text = null) {
  const watchers = [];
  const device = {
    text,
    room: Infinity,
    /** Opens a tab. `request` and `carryOver` belong to its storage, and the rest to its host. */
    open(definition, { request, carryOver, ...host } = {}) {
      const storage = {
        request,
        carryOver,
        read: () => device.text,
        write(text) {
          if (text.length > device.room) throw Error("Storage is full.");
          device.text = text;
        },
        remove() {
          device.text = null;
        },
        watch: (onChange) => watchers.push(onChange),
      };
      const store = createStore(validated(definition), { locale: { numbers: ["en"] }, storage, ...host });
      keepDraft(store, storage);
      return store;
    },
    /** Tells every tab that storage has changed, as a browser does a moment later. */
    notifyTabs() {
      for (const onChange of watchers) onChange();
    },
  };
  return device;
}

/** Enters a value for each id. */
export function enter(store, values) {
  for (const [id, value] of Object.entries(values)) store.enter(id, { value });
  return store;
}

/** The person's own values by id, without untouched suggestions. */
export const valuesIn = ({ state }) =>
  Object.fromEntries([...state.inputs].filter(([, input]) => !input.defaulted).map(([id, { value }]) => [id, value]));

/** What "Prepare answers" gives, or undefined while a question is open. */
export function prepared(store) {
  review(store);
  return outputOf(store.form, store.state);
}
