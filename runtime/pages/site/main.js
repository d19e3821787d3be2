// The public page: the guide, or the form in the fragment. Nothing here can reach the network.
/** @import { Form, Problem } from "../../format/model.js" */
/** @import { Locale } from "../../form/model.js" */
import { fill } from "../../form/dom.js";
import { mountForm } from "../../form/mount.js";
import { isAnchor } from "../../format/links/anchor.js";
import { readFragment, readPasted } from "../../format/links/index.js";
import { byHand } from "../shared/by-hand.js";
import { announce, byId, setTitle } from "../shared/document.js";
import { localDraft } from "../shared/drafts.js";
import { setPageLanguage } from "../shared/language.js";
import { awaitHandover } from "./handover.js";
import { localeFor } from "./words.js";

const app = byId("app");
const guideTitle = document.title;
const late = awaitHandover();
const guideArrived = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/** What the start page's own examples say at their end. */
function endOfExample() {
  const links = /** @type {NodeListOf<HTMLAnchorElement>} */ (document.querySelectorAll("#start a[href^='#id=']"));
  const isExample = [...links].some(({ hash }) => hash === location.hash);
  return isExample ? /** @type {HTMLTemplateElement} */ (byId("example-end")).content.cloneNode(true) : undefined;
}

/**
 * A view is prepared first and drawn later, unless the address has changed meanwhile. Drawing may give a way to undo it.
 * @typedef {{ locale: Pick<Locale, "tag" | "direction">, draw(): { unmount(): void } | undefined }} View
 */

/** @type {(form: Form) => Promise<View>} */
async function formView(form) {
  const locale = await localeFor(form);
  const draw = () =>
    mountForm(app, form, {
      locale,
      idPrefix: "",
      announce,
      setTitle,
      storage: localDraft(form.id),
      outlet: { byHand: { ...byHand, advice: endOfExample } },
      trust: locale.t("trust"),
      action: locale.t("prepare"),
    });
  return { locale, draw };
}

/** @type {(problems: Problem[]) => Promise<View>} */
async function brokenLinkView(problems) {
  const [locale, { pasteBox, problemView }] = await Promise.all([localeFor(), late]);
  const draw = () => void fill(app, problemView(locale, problems, pasteBox(locale, openPasted)));
  return { locale, draw };
}

/** @type {() => Promise<View>} */
async function guideView() {
  const [locale, { showFront, pasteBox }] = await Promise.all([localeFor(), late, guideArrived]);
  function draw() {
    setTitle(guideTitle);
    showFront();
    const box = pasteBox(locale, openPasted);
    fill(byId("paste-slot"), box);
    return { unmount: () => box.remove() };
  }
  return { locale: { tag: "en", direction: "ltr" }, draw };
}

/** @type {{ unmount(): void } | undefined} */
let drawn;
/** @type {Promise<View> | undefined} */
let latest;

/** @type {(coming: Promise<View>, hasLink: boolean) => Promise<void>} */
async function show(coming, hasLink) {
  latest = coming;
  drawn?.unmount();
  drawn = undefined;
  fill(app).classList.toggle("has-link", hasLink);
  const { locale, draw } = await coming;
  if (latest !== coming) return;
  setPageLanguage(locale);
  drawn = draw();
}

function route() {
  const fragment = location.hash.slice(1);
  if (isAnchor(fragment)) return show(guideView(), false);
  const view = readFragment(fragment).then(({ form, problems }) => (form ? formView(form) : brokenLinkView(problems)));
  return show(view, true);
}

function focusTitle() {
  const title = app.querySelector("h1");
  // A form's link may stand far down the start page.
  if (title) scrollTo(0, 0);
  title?.focus();
}

/**
 * Opens the form, or gives the problems that keep it from opening.
 * @param {string} pasted
 */
async function openPasted(pasted) {
  const { form, problems } = await readPasted(pasted);
  if (!form) return problems;
  // In the address, the form survives a reload. Firefox refuses very long ones; then it is only shown.
  try {
    history.pushState(null, "", `#${encodeURIComponent(JSON.stringify(form))}`);
  } catch {
    history.pushState(null, "", "#");
  }
  await show(formView(form), true);
  focusTitle();
  return undefined;
}

addEventListener("hashchange", () => route().then(focusTitle));
route();
