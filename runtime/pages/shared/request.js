/** @import { Problem } from "../../format/model.js" */
/** @import { Failure, Locale } from "../../form/model.js" */

const PATIENCE_MS = 30_000;
const BYTES = "application/octet-stream";

/** @param {number} status */
const mayPassLater = (status) => status >= 500 || status === 408 || status === 429;

/**
 * @template T
 * @typedef {object} Outcome
 * @property {T} [reply]
 * @property {Failure} [failure]
 * @property {{ error: string, problems: Problem[], current?: any, answer_id?: string }} [rejection] the server's own
 */

/** @param {Response} response */
async function bodyOf(response) {
  if (response.status === 204) return {};
  const isBytes = response.headers.get("content-type") === BYTES;
  return isBytes ? new Uint8Array(await response.arrayBuffer()) : response.json();
}

/**
 * Sends and receives JSON or bytes. Never throws: a failure comes back with a sentence for the person.
 * @param {Locale} locale
 * @param {string} path
 * @param {{ method?: string, body?: unknown, headers?: Record<string, string>, patienceMs?: number }} content
 * @returns {Promise<Outcome<any>>}
 */
export async function request({ t, has }, path, { method = "POST", body, headers, patienceMs = PATIENCE_MS }) {
  const isBytes = body instanceof Uint8Array;
  try {
    const response = await fetch(path, {
      method,
      headers: { "content-type": isBytes ? BYTES : "application/json", ...headers },
      body: isBytes ? /** @type {BufferSource} */ (body) : JSON.stringify(body),
      signal: AbortSignal.timeout(patienceMs),
    });
    const reply = await bodyOf(response);
    if (response.ok) return { reply };
    // Each path that a page calls belongs to a form.
    const key = `rejected_${["not_found", "no_ask"].includes(reply.error) ? "no_form" : reply.error}`;
    // The server words it in its own language, which need not be this page's.
    const reason = has(key) ? t(key) : (reply.message ?? t("unreachable"));
    const retryAfterMs = Number(response.headers.get("retry-after")) * 1000 || undefined;
    return { failure: { reason, canRetry: mayPassLater(response.status), retryAfterMs }, rejection: reply };
  } catch {
    return { failure: { reason: t("unreachable"), canRetry: true, isUncertain: true } };
  }
}
