/** @import { TypeRules } from "../model.js" */
import { TEXT } from "./shapes.js";

const LABEL = String.raw`[\p{L}\p{M}\p{N}_-]+`;
const MAILBOX_WORD = String.raw`[^\s@.,;:<>()[\]"\\]+`;
const HOST = String.raw`${LABEL}(\.${LABEL})*\.?|\[[\da-f:.]+\]`;

const TYPED_EMAIL = new RegExp(String.raw`^${MAILBOX_WORD}(\.+${MAILBOX_WORD})*\.*@${LABEL}(\.${LABEL})+$`, "u");
const TYPED_URL = new RegExp(String.raw`^https?://([^\s/?#@]*@)?(${HOST})(:\d+)?([/?#]\S*)?$`, "iu");

/** @param {string} typed */
export const isEmailAddress = (typed) => TYPED_EMAIL.test(typed);

/**
 * @param {string} code
 * @param {RegExp} typedPattern for what a person enters
 * @param {RegExp} storedPattern for what links and answers hold
 * @returns {TypeRules<string>}
 */
const address = (code, typedPattern, storedPattern) => ({
  keys: ["placeholder"],
  shape: TEXT,
  empty: "",
  typed: true,
  // East Asian keyboards give full-width letters.
  clean: (typed) => [typed.trim(), typed.trim().normalize("NFKC")].find((text) => typedPattern.test(text)) ?? { code },
  check: (_, value) => (storedPattern.test(value) ? undefined : { code }),
});

export const email = address("not_email", TYPED_EMAIL, /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/);
export const url = address("not_url", TYPED_URL, /^https?:\/\/[^\s/?#]\S*$/i);
