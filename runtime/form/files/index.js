// What a page adds to its host so that files can be chosen and sent. The public site has none of this.
/** @import { Answers } from "../../format/model.js" */
/** @import { Failure, FileStorage, Host, Locale, Outlet, Upload } from "../model.js" */
/** @import { Picker } from "./picker.js" */
import { LIMITS } from "../../format/table.js";
import { filesIn } from "../../format/types/file.js";
import { el } from "../dom.js";
import { filePicker } from "./picker.js";
import { catchTransfers, pickersOnShow } from "./transfer.js";

/** @typedef {(answers: Answers, upload: Upload) => Promise<Failure | undefined>} Send */

/**
 * @param {FileStorage} storage
 * @param {Document | ShadowRoot | HTMLElement} surface where files may be dropped or pasted
 */
export function createFiles(storage, surface) {
  /** @type {WeakMap<Element, Picker>} */
  const pickers = new WeakMap();
  catchTransfers(surface, (picker, files) => pickers.get(picker)?.add(files));

  /** @type {Outlet["preparing"]} */
  const preparing = () => {
    const busy = pickersOnShow(surface).filter((picker) => pickers.get(picker)?.preparing());
    if (!busy.length) return undefined;
    busy[0].scrollIntoView({ block: "nearest" });
    return Promise.all(busy.map((picker) => pickers.get(picker)?.preparing())).then((all) => all.every(Boolean));
  };

  return {
    /** @type {NonNullable<Host["pickFiles"]>} */
    pickFiles(question, context) {
      const picker = filePicker(question, context, storage);
      pickers.set(picker.element, picker);
      return picker;
    },

    /**
     * The part of an outlet that gives `send` the bytes of the answers' files, and shows its progress.
     * @type {(locale: Locale, send: Send) => Pick<Outlet, "send" | "progress" | "preparing">}
     */
    sending({ t }, send) {
      const progress = el("progress", { hidden: true, "aria-label": t("sending") });
      return {
        progress,
        preparing,
        async send(answers) {
          const blobs = [];
          for (const { id, name } of filesIn(answers)) {
            const blob = await storage.get(id);
            if (!blob) return { reason: t("lostFile", { name }), canRetry: false };
            blobs.push(blob);
          }
          // Files in a hidden question did not count when the others were chosen.
          if (blobs.reduce((sum, { size }) => sum + size, 0) > LIMITS.fileBytes) {
            return { reason: t("rejected_files_too_large"), canRetry: false };
          }
          progress.removeAttribute("value");
          progress.hidden = !blobs.length;
          const failure = await send(answers, { blobs, onProgress: (share) => (progress.value = share) });
          progress.hidden = true;
          return failure;
        },
      };
    },
  };
}
