/** @import { Locale } from "../../form/model.js" */

import { el, setText } from "../../form/dom.js";
import { isEmailAddress } from "../../format/types/address.js";
import { labelled, textInput } from "./fields.js";
import { remembered } from "./remembered.js";

/**
 * Who answers. Remembered in the browser to save typing, never to keep anyone from answering twice.
 * @param {Locale} locale
 */
export function createIdentity({ t }) {
  const memory = remembered("aqf-respondent");
  const known = memory.read();
  const [name, email] = [
    { key: "name", label: "yourName", maxlength: 200, "aria-required": true },
    { key: "email", label: "yourEmail", maxlength: 254, inputmode: "email", autocapitalize: "off" },
  ].map(({ key, label, ...attributes }) => {
    const error = el("p", { class: "error", id: `${key}-error` });
    const edited = () => {
      flag("");
      memory.write({ name: name.input.value, email: email.input.value });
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

  return {
    element: el("div", { class: "panel stack" }, name.element, email.element),
    read: () => ({ respondent_name: name.text(), respondent_email: email.text() }),
    /** Shows what is wrong, and gives the first input at fault. */
    check: () =>
      [
        name.flag(name.text() ? "" : t("needName")),
        email.flag(!email.text() || isEmailAddress(email.text()) ? "" : t("not_email")),
      ].find(Boolean),
  };
}
