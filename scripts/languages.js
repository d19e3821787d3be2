// Reads content/languages, and holds each file to the English one.
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";

/** @typedef {string | Record<string, string>} Message a sentence, or one for each CLDR plural category */
/** @typedef {Record<string, Record<string, Message>>} Language messages by section and key */

/** What no respondent sees. A language has all of these or none. */
const OWNER_SECTIONS = ["build", "results", "operator"];
const COUNTS = Array.from({ length: 200 }, (_, index) => index + 1);

/** @type {(folder?: string) => Record<string, Language>} */
export const readLanguages = (folder = "content/languages") =>
  Object.fromEntries(
    readdirSync(folder).map((file) => [basename(file, ".json"), JSON.parse(readFileSync(`${folder}/${file}`, "utf8"))]),
  );

/**
 * The messages of those `sections` that the language has, in English's order. A later section overrules an earlier one.
 * @type {(language: Language, sections: string[], english: Language) => Record<string, Message>}
 */
export function messagesOf(language, sections, english) {
  const pairsOf = (/** @type {string} */ section) =>
    language[section] ? Object.keys(english[section]).map((key) => [key, language[section][key]]) : [];
  return Object.fromEntries(sections.flatMap(pairsOf));
}

/** @param {string} text */
const placeholdersOf = (text) => [...new Set(text.match(/\{[^}]*\}?|\}/g))].sort().join(" ");

/** @type {(tag: string, message: Message, english: Message) => string[]} */
function mistakesInMessage(tag, message, english) {
  const wanted = placeholdersOf(typeof english === "string" ? english : english.other);
  /** @type {(text: string, allowed: string[]) => string[]} */
  function check(text, allowed) {
    if (!text.trim()) return ["is empty"];
    return allowed.includes(placeholdersOf(text)) ? [] : [`needs the placeholders "${wanted}"`];
  }
  if (typeof message === "string") return check(message, [wanted]);
  if (!/\{(count|limit)\}/.test(wanted)) return ["has plural forms, but counts nothing"];

  const plurals = new Intl.PluralRules(tag);
  const used = COUNTS.map((count) => plurals.select(count));
  const needed = /** @type {string[]} */ ([...new Set([...used, "other"])]);
  if (`${Object.keys(message).sort()}` !== `${needed.sort()}`) return [`needs the plural forms ${needed.join(", ")}`];
  const withoutCount = placeholdersOf(wanted.replace(/\{(count|limit)\}/, ""));
  return Object.entries(message).flatMap(([category, text]) => {
    // A form that stands for one number alone may spell it out.
    const isOneNumber = used.filter((other) => other === category).length === 1;
    return check(text, isOneNumber ? [wanted, withoutCount] : [wanted]);
  });
}

/** @type {(tag: string, language: Language, english: Language) => string[]} */
export function mistakesIn(tag, language, english) {
  const isForOwners = OWNER_SECTIONS.some((section) => section in language);
  const sections = Object.keys({ ...english, ...language }).filter(
    (section) => isForOwners || !OWNER_SECTIONS.includes(section),
  );
  return sections.flatMap((section) =>
    Object.keys({ ...english[section], ...language[section] }).flatMap((key) => {
      const [message, original] = [language[section]?.[key], english[section]?.[key]];
      const place = `${tag}.json: ${section}.${key}`;
      if (message === undefined) return `${place} is missing`;
      if (original === undefined) return `${place} is not in en.json`;
      return mistakesInMessage(tag, message, original).map((mistake) => `${place} ${mistake}`);
    }),
  );
}
