// <aqf-form>: a form inside somebody else's page.
/** @import { Form, Problem } from "../../format/model.js" */
import { messages, tags } from "languages";
import styles from "styles";
import { bringUp, el, fill } from "../../form/dom.js";
import { createFiles } from "../../form/files/index.js";
import { createLocale } from "../../form/i18n/locale.js";
import { mountForm } from "../../form/mount.js";
import { readPasted } from "../../format/links/index.js";
import { byHand } from "../shared/by-hand.js";
import { chooseLanguages } from "../shared/language.js";
import { storedFiles, withFilesFollowing } from "../shared/stored-files.js";
import { explanation, headlineKey } from "../site/problem-list.js";
import { withGivenId, withMadeUpId } from "./drafts.js";
import { emit } from "./outlet.js";
import { containTyping } from "./typing.js";

/** @type {CSSStyleSheet | undefined} */
let sheet;

/**
 * Unlike a style element, a constructed sheet needs nothing from the page's policy. Safari has them from 16.4.
 * @param {ShadowRoot} root
 */
function addStyles(root) {
  if (!root.adoptedStyleSheets) return root.append(el("style", {}, styles));
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
  }
  root.adoptedStyleSheets = [sheet];
}

/** @param {Form} [form] */
function localeFor(form) {
  const languages = chooseLanguages(
    tags,
    form,
    undefined,
    [document.documentElement.lang || [], navigator.languages].flat(),
  );
  // The page's language says nothing of how the person writes numbers.
  return createLocale({ ...languages, numbers: chooseLanguages(tags, form).numbers }, messages[languages.tag]);
}

/** @param {Problem[]} problems */
function problemNotice(problems) {
  const locale = localeFor();
  return el(
    "div",
    { class: "alert danger stack", role: "alert", lang: locale.tag, dir: locale.direction },
    el("p", { class: "label" }, locale.t(headlineKey(problems))),
    explanation(locale, problems),
  );
}

/** @param {unknown} given a link, a definition, or nothing */
function textOf(given) {
  if (typeof given === "string") return given;
  return given ? JSON.stringify(given) : "";
}

class AqfForm extends HTMLElement {
  static observedAttributes = ["form"];

  #app = el("div");
  #spoken = el("p", { class: "unseen", "aria-live": "polite" });
  /** @type {unknown} */
  #given;
  #text = "";
  /** What is on show. Each spelling of one form reads alike. */
  #shown = "";
  /** @type {{ unmount(): void } | undefined} */
  #mounted;
  #hasMadeUpId = false;
  #files = createFiles(
    storedFiles(() => this.#hasMadeUpId),
    this.#app,
  );

  constructor() {
    super();
    const root = this.attachShadow({ mode: "open" });
    addStyles(root);
    root.append(el("div", { class: "frame" }, this.#app, this.#spoken));
    containTyping(root);
  }

  get form() {
    return this.#given;
  }

  set form(given) {
    this.#given = given;
    const text = textOf(given);
    if (text === this.#text) return;
    this.#text = text;
    this.#show(text);
  }

  /**
   * Vue and Preact always set `form` as an attribute, because it is a read-only property of built-in elements. An object
   * would become "[object Object]".
   * @override
   * @param {string} name
   * @param {unknown} value
   */
  setAttribute(name, value) {
    const isDefinition = name === "form" && typeof value === "object";
    super.setAttribute(name, isDefinition ? textOf(value) : /** @type {string} */ (value));
  }

  /** @type {(name: string, before: string | null, value: string | null) => void} */
  attributeChangedCallback(_name, _before, value) {
    this.form = value ?? undefined;
  }

  connectedCallback() {
    // A form that was set before the element was defined hides the accessor.
    if (!Object.hasOwn(this, "form")) return;
    const { form } = this;
    Reflect.deleteProperty(this, "form");
    this.form = form;
  }

  /** @param {string} text */
  async #show(text) {
    // A missing id stays empty until the form is mounted, so that the same form compares as equal when it is set again.
    const { form, problems } = text ? await readPasted(text, { makeId: () => "" }) : {};
    const reading = JSON.stringify({ form, problems });
    // Frameworks set it again with each render, which must not disturb the person.
    if (text !== this.#text || reading === this.#shown) return;
    this.#shown = reading;
    const wasInUse = this.#hasFocus();
    this.#mounted?.unmount();
    this.#mounted = form && this.#mount(form);
    if (!form) fill(this.#app, problems && problemNotice(problems));
    if (wasInUse) bringUp(this, this.#app.querySelector("h1") ?? this);
  }

  #hasFocus() {
    return !!this.shadowRoot?.activeElement;
  }

  /** @param {Form} read */
  #mount(read) {
    const { form, storage } = read.id ? withGivenId(read) : withMadeUpId(read, this.id);
    const locale = localeFor(form);
    this.#hasMadeUpId = !read.id;
    // A page that knows nothing of files would pass on their names, and lose their bytes.
    const takesFiles = this.hasAttribute("files");
    const sending = this.#files.sending(locale, (answers, { blobs }) => emit(this, answers, blobs, locale));
    return mountForm(this.#app, form, {
      locale,
      idPrefix: "",
      announce: (text) => this.#spoken.replaceChildren(text),
      storage: takesFiles ? withFilesFollowing(storage) : storage,
      pickFiles: takesFiles ? this.#files.pickFiles : undefined,
      trust: locale.t("trust"),
      action: locale.t("sendAnswers"),
      outlet: { ...sending, byHand },
      isLeft: () => !this.#hasFocus() && document.activeElement !== document.body,
      surroundings: window,
    });
  }
}

// Two bundles on one page may each bring a copy.
if (!customElements.get("aqf-form")) customElements.define("aqf-form", AqfForm);
