// The public page: the guide, or the form in the fragment. Nothing here can reach the network.
/** @import { Reading } from "./model.js" */
import languages from "languages";
import { isAnchor, readFragment, readPasted } from "./format/link.js";
import { t, useLanguage } from "./language.js";
import { createSession } from "./session.js";
import { fill } from "./ui/dom.js";
import { formView } from "./ui/form-view.js";
import { createOutput } from "./ui/output.js";
import { pasteBox } from "./ui/paste-box.js";
import { problemView } from "./ui/problem-view.js";

const [app, guide, pasteSlot] = ["app", "guide", "paste-slot"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);
const guideTitle = document.title;
let view = new AbortController();

/** @param {Promise<Reading>} [reading] without one, the guide */
async function show(reading) {
  view.abort();
  view = new AbortController();
  const { signal } = view;
  guide.hidden = !!reading;
  fill(app);
  fill(pasteSlot);
  const result = await reading;
  if (signal.aborted) return;
  useLanguage(languages, result?.form?.lang);

  if (!result) {
    document.title = guideTitle;
    fill(pasteSlot, pasteBox(openPasted));
  } else if (result.form) {
    const session = createSession(result.form, () => localStorage, signal);
    fill(
      app,
      formView(session, { trust: t("trust"), action: t("prepare"), outlet: createOutput(result.form) }, signal),
    );
  } else fill(app, problemView(result.problems, pasteBox(openPasted)));
}

/** @param {string} pasted */
async function openPasted(pasted) {
  const reading = readPasted(pasted);
  const { form } = await reading;
  // In the address, the form survives a reload. Firefox refuses very long ones; then it is only shown.
  try {
    if (form) history.pushState(null, "", `#${encodeURIComponent(JSON.stringify(form))}`);
  } catch {
    history.pushState(null, "", "#");
  }
  await show(reading);
  app.querySelector("h1")?.focus();
}

function route() {
  const fragment = location.hash.slice(1);
  return show(isAnchor(fragment) ? undefined : readFragment(fragment));
}

addEventListener("hashchange", async () => {
  await route();
  app.querySelector("h1")?.focus();
});
route();
