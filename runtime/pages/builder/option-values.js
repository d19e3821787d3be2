// Which value each option gets in the saved form. Answers are stored by value, so this decides who keeps which votes.
/** @import { AnsweredItem, WorkOption } from "./model.js" */

/**
 * The value that the author chose, or the saved one for as long as the option's text is unchanged.
 * @param {WorkOption} option
 */
export function ownValue({ value, label, saved }) {
  if (value !== undefined) return value.trim() ? value : undefined;
  return saved?.label.trim() === label.trim() ? saved.value : undefined;
}

/**
 * The value under which the option has votes, if it has any. It keeps that value whatever its text becomes.
 * @type {(option: WorkOption, voted: AnsweredItem[]) => string | undefined}
 */
export const votedValue = ({ saved }, voted) => voted.find(({ value }) => value === saved?.value)?.value;

/**
 * The value of each option, by its key.
 * @param {WorkOption[]} options of one question
 * @param {AnsweredItem[]} voted the options that have votes, removed ones included
 */
export function valuesByKey(options, voted) {
  const values = new Map(options.map((option) => [option.key, votedValue(option, voted) ?? ownValue(option)]));
  const inUse = new Set(values.values());

  /**
   * An option that is put back gets its votes back. Any other must not inherit votes, so it may need a number.
   * @param {string} label
   */
  function valueFrom(label) {
    const putBack = voted.find((one) => one.removed && one.label === label && !inUse.has(one.value));
    if (putBack) return putBack.value;
    let value = label;
    for (let count = 2; inUse.has(value) || voted.some((one) => one.value === value); count++) {
      value = `${label} ${count}`;
    }
    return value;
  }

  for (const { key, label } of options) {
    const value = values.get(key) ?? valueFrom(label.trim());
    values.set(key, value);
    inUse.add(value);
  }
  // Typing another option's text is a mistake. With the same value too, validation reports it as a duplicate.
  for (const option of options.filter((one) => !ownValue(one))) {
    const twin = options.find((other) => other !== option && other.label.trim() === option.label.trim());
    if (twin) values.set(option.key, values.get(twin.key));
  }
  return values;
}
