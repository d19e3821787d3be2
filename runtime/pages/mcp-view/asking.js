// One call of `ask_questions`, from its result to its answers.
/** @import { Answers, Form } from "../../format/model.js" */
/** @import { Failure, Host, Locale, Upload } from "../../form/model.js" */
import { el, fill, setShown } from "../../form/dom.js";
import { createFiles } from "../../form/files/index.js";
import { mountForm } from "../../form/mount.js";
import { filesIn } from "../../format/types/file.js";
import { copy } from "../shared/by-hand.js";
import { announce } from "../shared/document.js";
import { callTool } from "./bridge.js";
import { inlineDraft } from "./draft.js";
import { filesOnServer } from "./files.js";
import { download, informModel, offerToTell } from "./ways-out.js";

/** A host that never passes a tool call on must not keep the form from the person. */
const STATE_PATIENCE_MS = 8000;

/**
 * @typedef {object} Asking
 * @property {Form} [form]
 * @property {(root: HTMLElement, locale: Locale) => void} show may be called again, in another language
 * @property {() => Promise<void>} [flush]
 */

/** @type {(locale: Locale, url?: string) => HTMLElement | undefined} */
const localAddress = ({ t }, url) =>
  url ? el("p", { class: "hint" }, `${t("inBrowser")} `, el("a", { href: url, dir: "ltr" }, url)) : undefined;

/** @type {(key: string, url?: string) => Asking} */
export const notice = (key, url) => ({
  show: (root, locale) => fill(root, el("p", { class: "hint" }, locale.t(key)), localAddress(locale, url)),
});

/**
 * @param {{ handle: string, url?: string, form?: Form }} opened the tool's result
 * @param {{ hostCapabilities: any, hostContext: any }} host
 * @returns {Promise<Asking>}
 */
export async function openAsking({ handle, url, form: enclosed }, { hostCapabilities, hostContext }) {
  const state = (await callTool("form_state", { handle }, STATE_PATIENCE_MS)) ?? {};
  // The server has restarted since, or the host has passed the call to another one, while the first still serves the form.
  const hasEnded = state.error === "undelivered";
  const form = state.form ?? enclosed;
  if (!form) return notice("noForm", url);

  let sent = state.sent ?? undefined;
  let isAwaited = state.isAwaited;
  let canUseAddress = true;
  const unsaved = el("p", { class: "alert danger pinned", role: "status", hidden: true });
  const storage = inlineDraft(
    { handle, onServer: state.draft, viewState: hostContext.viewState, hostKeepsState: !!hostCapabilities.viewState },
    (isKept) => setShown(unsaved, !isKept && !sent),
  );

  const files = filesOnServer(handle);
  const { pickFiles, sending } = createFiles(files, document);

  /** @type {(answers: Answers, upload: Upload) => Promise<any>} */
  async function submit(answers, { blobs, onProgress }) {
    for (const [index, { id, size }] of filesIn(answers).entries()) {
      const isWhole = await files.upload(id, blobs[index], (bytes) =>
        onProgress((index + bytes / size) / blobs.length),
      );
      if (!isWhole) return undefined;
    }
    return callTool("submit_answers", { handle, answers: JSON.stringify(answers) });
  }

  /** @type {(answers: Answers, upload: Upload, locale: Locale) => Promise<Failure | undefined>} */
  async function send(answers, upload, { t, has }) {
    const reply = await submit(answers, upload);
    if (reply?.status === "received") {
      [sent, isAwaited] = [answers, reply.isAwaited];
      setShown(unsaved, false);
      // An agent that is waiting gets the answers by itself, and would fetch them a second time.
      if (!isAwaited) informModel(handle);
      return undefined;
    }
    const key = `rejected_${reply?.error}`;
    canUseAddress = !has(key);
    if (!has(key)) return { reason: t("unreachable"), canRetry: true, isUncertain: true };
    if (reply.error === "files_not_saved") return { reason: t(key), canRetry: true };
    const earlier = (await callTool("form_state", { handle }, STATE_PATIENCE_MS))?.sent ?? undefined;
    return { reason: t(key), canRetry: false, earlier };
  }

  /** @type {(locale: Locale) => Partial<Host>} */
  function waysToAnswer(locale) {
    const { t } = locale;
    const advice = (/** @type {HTMLElement} */ usual) =>
      el("div", { class: "stack" }, usual, canUseAddress && localAddress(locale, url));
    const byHand = { copy, advice, download: hostCapabilities.downloadFile && download };
    if (hasEnded) return { trust: t("ended"), action: t("prepare"), outlet: { byHand } };
    const outlet = {
      ...sending(locale, (answers, upload) => send(answers, upload, locale)),
      byHand,
      get afterSent() {
        return isAwaited ? undefined : el("div", { class: "stack" }, ...offerToTell(locale));
      },
    };
    return { trust: t("trustLocal"), action: t("sendAnswers"), outlet, pickFiles };
  }

  /** @type {{ unmount(): void } | undefined} */
  let mounted;
  return {
    form,
    flush: storage.flush,
    show(root, locale) {
      mounted?.unmount();
      const host = {
        locale,
        idPrefix: "",
        announce,
        storage,
        sent,
        pictureAt: files.pictureAt,
        isLeft: () => !document.hasFocus(),
      };
      mounted = mountForm(root, form, { ...host, ...waysToAnswer(locale) });
      // At the top, since some hosts cut a tall view off. It goes with the form when the answers have been sent.
      const address = !sent && localAddress(locale, url);
      if (address) root.querySelector("header")?.append(address);
      root.append(fill(unsaved, locale.t("notSaved")));
    },
  };
}
