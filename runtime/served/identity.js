import { t } from "../language.js";
import { EMAIL } from "../types/text.js";
import { el, setText } from "../ui/dom.js";
import { labelled, textInput } from "./fields.js";
import { kept } from "./kept.js";

/** Who answers. Remembered in the browser to save typing, never to keep anyone from answering twice. */
export function createIdentity() {
  const memory = kept("aqf-respondent");
  const remembered = memory.read();
  const [name, email] = [
    { key: "name", label: "yourName", maxlength: 200, "aria-required": true },
    { key: "email", label: "yourEmail", maxlength: 254, inputmode: "email", autocapitalize: "off" },
  ].map(({ key, label, ...attributes }) => {
    const error = el("p", { class: "error", id: `${key}-error` });
    const edited = () => {
      flag("");
      memory.write({ name: name.input.value, email: email.input.value });
    };
    const input = textInput(remembered?.[key], edited, {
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
        email.flag(!email.text() || EMAIL.test(email.text()) ? "" : t("not_email")),
      ].find(Boolean),
  };
}
