// Each language but English follows the page's script as a block of JSON. A form waits for its own block alone.
/** @import { Form } from "../../format/model.js" */
/** @import { Messages } from "../../form/model.js" */
import { messages, tags } from "languages";
import { createLocale } from "../../form/i18n/locale.js";
import { chooseLanguages } from "../shared/language.js";

/**
 * The element, once the parser has got past its end.
 * @type {(id: string) => Promise<HTMLElement>}
 */
const arrival = (id) =>
  new Promise((resolve) => {
    const observer = new MutationObserver(look);
    function look() {
      const element = document.getElementById(id);
      if (!element?.nextSibling) return;
      observer.disconnect();
      resolve(element);
    }
    observer.observe(document.body, { childList: true, subtree: true });
    look();
  });

/** @type {(tag: string) => Promise<Messages>} */
async function messagesIn(tag) {
  const inOrder = JSON.parse(`${(await arrival(`words-${tag}`)).textContent}`);
  return Object.fromEntries(Object.keys(messages.en).map((key, index) => [key, inOrder[index]]));
}

/** @param {Form} [form] */
export async function localeFor(form) {
  const languages = chooseLanguages(tags, form);
  return createLocale(languages, messages[languages.tag] ?? (await messagesIn(languages.tag)));
}
