/** @import { Problem } from "../../format/model.js" */
/** @import { Failure, Locale } from "../../form/model.js" */

const PATIENCE_MS = 30_000;

/** @param {number} status */
const mayPassLater = (status) => status >= 500 || status === 408 || status === 429;

/**
 * Never throws: a failure comes back with a sentence for the person.
 * @param {Locale} locale
 * @param {string} path
 * @param {{ method?: string, body?: unknown, headers?: Record<string, string> }} content
 * @returns {Promise<{ reply?: any, failure?: Failure, rejection?: { error: string, problems: Problem[], current?: any, answer_id?: string } }>}
 */
export async function request({ t, has }, path, { method = "POST", body, headers }) {
  try {
    const response = await fetch(path, {
      method,
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    const reply = response.status === 204 ? {} : await response.json();
    if (response.ok) return { reply };
    // Each path that a page calls belongs to a form.
    const key = `rejected_${reply.error === "not_found" ? "no_form" : reply.error}`;
    // The server words it in its own language, which need not be this page's.
    const reason = has(key) ? t(key) : (reply.message ?? t("unreachable"));
    return { failure: { reason, canRetry: mayPassLater(response.status) }, rejection: reply };
  } catch {
    return { failure: { reason: t("unreachable"), canRetry: true, isUncertain: true } };
  }
}
