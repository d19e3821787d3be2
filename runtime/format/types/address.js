// Addresses. What a person types is held to more than what links and answers already hold.
/** @import { Rules } from "../model.js" */
import { withAsciiDigits, withoutInvisibles } from "./typed-text.js";

const LABEL = String.raw`[\p{L}\p{M}\p{N}_-]+`;
const MAILBOX_WORD = String.raw`[^\s@.,;:<>()[\]"\\]+`;
const HOST = String.raw`${LABEL}(\.${LABEL})*\.?|\[[\da-f:.]+\]`;

const TYPED_EMAIL = new RegExp(String.raw`^${MAILBOX_WORD}(\.+${MAILBOX_WORD})*\.*@${LABEL}(\.${LABEL})+$`, "u");
const TYPED_URL = new RegExp(String.raw`^https?://([^\s/?#@]*@)?(${HOST})(:\d+)?([/?#]\S*)?$`, "iu");

// Countries group their digits in many ways, so any grouping stays. There are 3 to 20 digits, and perhaps an extension.
const PHONE_NUMBER = /^\(?\+? ?\(?\d([ ()./-]{0,3}\d){2,19}\)?(,? ?(x|ext\.?|#) ?\d{1,8})?$/i;

/**
 * East Asian keyboards give full-width letters, and their own full stop.
 * @param {string} text
 */
const inNarrowLetters = (text) => text.normalize("NFKC").replaceAll("。", ".");

/** @param {string} typed */
export const isEmailAddress = (typed) => TYPED_EMAIL.test(typed);

/** @type {(code: string, pattern: RegExp) => Rules<string>["check"]} */
const matching = (code, pattern) => (_, value) => (pattern.test(value) ? undefined : { code });

/** @type {Record<string, Rules<string>>} */
export const addresses = {
  email: {
    clean(typed) {
      const address = inNarrowLetters(withoutInvisibles(typed));
      return isEmailAddress(address) ? address : { code: "not_email" };
    },
    check: matching("not_email", /^[^\s@]+@[^\s@.]+(\.[^\s@.]+)+$/),
  },
  url: {
    clean(typed) {
      const visible = withoutInvisibles(typed);
      // A path may really hold full-width letters, so it is changed only if its slashes were typed wide too.
      const address = visible.replace(/^https?:\/\/[^/?#]*|^.*/is, inNarrowLetters);
      return TYPED_URL.test(address) ? address : { code: "not_url" };
    },
    check: matching("not_url", /^https?:\/\/[^\s/?#]\S*$/i),
  },
  tel: {
    clean: (typed) => withAsciiDigits(typed).normalize("NFKC"),
    check: matching("not_tel", PHONE_NUMBER),
  },
};
