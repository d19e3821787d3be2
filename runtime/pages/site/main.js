// The public page: the guide, or the form in the fragment. Nothing here can reach the network.
/** @import { Form, Problem } from "../../format/model.js" */
/** @import { Locale } from "../../form/model.js" */
import { needs, usablePart } from "parts";
import { fill } from "../../form/dom.js";
import { mountForm } from "../../form/mount.js";
import { isAnchor } from "../../format/links/anchor.js";
import { readFragment, readPasted } from "../../format/links/index.js";
import { announce, byId, setTitle } from "../shared/document.js";
import { localDraft } from "../shared/drafts.js";
import { setPageLanguage } from "../shared/language.js";
import { NotArrived, until, withPartsItNeeds } from "./arrival.js";
import { noticeUntil } from "./loading-notice.js";
import { byHandWithExamples, drawBrokenLink, drawGuide } from "./pages.js";
import { languageFor } from "./words.js";

const LAST_PART = needs.length - 1;
const STALL_MS = 2000;

const app = byId("app");
const guideTitle = document.title;

/**
 * A view is prepared first and drawn later, unless the address has changed meanwhile. Drawing may give a way to undo it.
 * @typedef {object} View
 * @property {Pick<Locale, "tag" | "direction">} locale
 * @property {() => { unmount(): void } | undefined} draw
 * @property {(part: number) => Promise<View>} [withPart] takes over if drawing needs a part that has not arrived
 */

/** @param {Form} form */
function lastPartNeededBy(form) {
  const json = JSON.stringify(form);
  return needs.findLastIndex((pattern, part) => !part || pattern?.test(json));
}

/** While the reply is still arriving, the first screen is painted before anything is added to it. */
const paintedOrLoaded = () =>
  new Promise((resolve) => {
    requestAnimationFrame(() => requestAnimationFrame(resolve));
    until(() => byId("start")).then(resolve);
  });

/** @type {(form: Form, lastPart?: number) => Promise<View>} */
async function formView(form, lastPart = lastPartNeededBy(form)) {
  const { locale, arrival } = languageFor(form);
  await arrival(lastPart);
  function draw() {
    const usable = paintedOrLoaded().then(async () => {
      // What is typed is saved once drafts can be kept. If the reply stalls before that, more typing would be at risk.
      const view = app.querySelector(".form");
      const stall = setTimeout(() => view?.setAttribute("inert", ""), STALL_MS);
      await arrival(usablePart);
      clearTimeout(stall);
      view?.removeAttribute("inert");
    });
    const done = usable.then(() => arrival(LAST_PART));
    return mountForm(app, form, {
      locale,
      idPrefix: "",
      announce,
      setTitle,
      loading: { usable, done, explainWait: noticeUntil(done, form) },
      storage: localDraft(form.id),
      outlet: {
        get byHand() {
          return byHandWithExamples;
        },
      },
      trust: locale.t("trust"),
      action: locale.t("prepare"),
    });
  }
  return { locale, draw, withPart: (part) => formView(form, part) };
}

/** The person's own language, once all parts are here. */
async function localeOfWholePage() {
  const { locale, arrival } = languageFor();
  await arrival(LAST_PART);
  return locale;
}

/** @type {(problems: Problem[]) => Promise<View>} */
async function brokenLinkView(problems) {
  const locale = await localeOfWholePage();
  return { locale, draw: () => drawBrokenLink(locale, problems, openPasted) };
}

/** @type {() => Promise<View>} */
async function guideView() {
  const locale = await localeOfWholePage();
  await until(() => byId("start")?.nextSibling);
  return { locale: { tag: "en", direction: "ltr" }, draw: () => drawGuide(locale, guideTitle, openPasted) };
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
  fill(app).className = hasLink ? "has-link" : "";
  noticeUntil(coming);
  const { locale, draw, withPart } = await coming;
  if (latest !== coming) return;
  setPageLanguage(locale);
  try {
    drawn = draw();
  } catch (error) {
    if (!(error instanceof NotArrived && withPart)) throw error;
    await show(withPart(error.part), hasLink);
  }
}

function route() {
  const fragment = location.hash.slice(1);
  if (isAnchor(fragment)) return show(guideView(), false);
  const reading = withPartsItNeeds(() => readFragment(fragment));
  return show(
    reading.then(({ form, problems }) => (form ? formView(form) : brokenLinkView(problems))),
    true,
  );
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

// old-browser.js then tells the person, unless something has been drawn.
for (const name of ["error", "unhandledrejection"]) addEventListener(name, () => (app.dataset.failed = ""));
addEventListener("hashchange", () => route().then(focusTitle));
route();
