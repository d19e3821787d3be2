/** @import { Locale } from "../../form/model.js" */

import { button, el, setShown, setText } from "../../form/dom.js";
import { isEmailAddress } from "../../format/types/address.js";
import { labelled, textInput } from "../shared/fields.js";
import { remembered } from "../shared/remembered.js";

const memory = remembered("aqf-respondent");

/**
 * Who answers. Remembered in the browser to save typing, never to keep anyone from answering twice.
 * @param {Locale} locale
 * @param {() => void} onOtherPerson called when the person says that the name is not theirs
 * @param {any} [known]
 */
export function createIdentity({ t }, onOtherPerson, known = memory.read()) {
  const [name, email] = [
    { key: "name", label: "yourName", maxlength: 200, "aria-required": true },
    { key: "email", label: "yourEmail", maxlength: 254, inputmode: "email", autocapitalize: "off" },
  ].map(({ key, label, ...attributes }) => {
    const error = el("p", { class: "error", id: `${key}-error` });
    const edited = () => {
      flag("");
      memory.write(read());
    };
    const input = textInput(known?.[key], edited, {
      autocomplete: key,
      "aria-describedby": error.id,
      ...attributes,
    });
    /** @param {string} message */
    function flag(message) {
      setText(error, message);
      input.setAttribute("aria-invalid", `${!!message}`);
      return message ? input : undefined;
    }
    return { input, flag, text: () => input.value.trim(), element: el("div", {}, labelled(t(label), input), error) };
  });

  const read = () => ({ name: name.text(), email: email.text() });

  /** Returns a function that puts back whatever has not been typed anew. */
  function clear() {
    const before = { ...read(), wasOffered: !notYou.hidden };
    for (const { input, flag } of [name, email]) {
      input.value = "";
      flag("");
    }
    memory.write(undefined);
    setShown(notYou, false);
    return () => {
      name.input.value ||= before.name;
      email.input.value ||= before.email;
      memory.write(read());
      setShown(notYou, before.wasOffered);
    };
  }

  function startAsOtherPerson() {
    clear();
    onOtherPerson();
    name.input.focus();
  }
  const notYou = el("div", {}, button(t("notYou"), startAsOtherPerson, "btn quiet"));
  setShown(notYou, name.text() || email.text());

  return {
    element: el("div", { class: "panel stack" }, name.element, email.element, notYou),
    read,
    clear,
    /** Shows what is wrong, and gives the first input at fault. */
    check: () =>
      [
        name.flag(name.text() ? "" : t("needName")),
        email.flag(!email.text() || isEmailAddress(email.text()) ? "" : t("not_email")),
      ].find(Boolean),
  };
}
