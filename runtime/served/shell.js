// What every served page starts from.
import languages from "languages";
import { t, useLanguage } from "../language.js";
import { el, fill } from "../ui/dom.js";

export const app = /** @type {HTMLElement} */ (document.getElementById("app"));

/** What the server put into the page. */
export const data = JSON.parse(document.getElementById("data")?.textContent ?? "");

/** @param {string} [formLanguage] goes before the server's */
export const startLanguage = (formLanguage) => useLanguage(languages, formLanguage, data.lang);

/**
 * Replaces the whole page.
 * @param {string} title
 * @param {...import("../ui/dom.js").Child} content
 */
export function showPage(title, ...content) {
  const heading = el("h1", { tabindex: -1, dir: "auto" }, title);
  document.title = title;
  fill(app, el("div", { class: "stack wide" }, heading, ...content));
  heading.focus();
}

const PATIENCE_MS = 30_000;

/**
 * Never throws: a failure comes back as a sentence for the person.
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @param {Record<string, string>} [headers]
 * @returns {Promise<{ reply?: any, failure?: string, problems?: import("../model.js").Problem[] }>}
 */
export async function request(method, path, body, headers) {
  try {
    const response = await fetch(path, {
      method,
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const reply = response.status === 204 ? {} : await response.json();
    return response.ok ? { reply } : { failure: reply.message ?? t("unreachable"), problems: reply.problems };
  } catch {
    return { failure: t("unreachable") };
  }
}
