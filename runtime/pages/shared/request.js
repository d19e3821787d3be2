/** @import { Problem } from "../../format/model.js" */
/** @import { Failure, Locale, Upload } from "../../form/model.js" */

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

/**
 * @typedef {object} Content
 * @property {string} [method]
 * @property {unknown} [body] bytes, or else JSON
 * @property {Record<string, string>} [headers]
 * @property {number} [patienceMs] how long nothing may happen
 * @property {(share: number) => void} [onProgress] takes how much of the body has been sent, from 0 to 1
 */

/**
 * Rejects if no whole reply comes. Unlike `fetch`, XMLHttpRequest tells how an upload is getting on.
 * @type {(path: string, content: Content) => Promise<XMLHttpRequest>}
 */
function exchange(path, { method = "POST", body, headers, patienceMs = PATIENCE_MS, onProgress }) {
  const isBytes = body instanceof Uint8Array || body instanceof Blob;
  const call = new XMLHttpRequest();
  call.open(method, path);
  call.responseType = "arraybuffer";
  const allHeaders = { "content-type": isBytes ? BYTES : "application/json", ...headers };
  for (const [name, value] of Object.entries(allHeaders)) call.setRequestHeader(name, value);
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timeout;
  function waitAfresh() {
    clearTimeout(timeout);
    timeout = setTimeout(() => call.abort(), patienceMs);
  }
  call.onprogress = waitAfresh;
  call.upload.onprogress = ({ loaded, total }) => {
    waitAfresh();
    if (total) onProgress?.(loaded / total);
  };
  waitAfresh();
  call.send(isBytes ? /** @type {Blob} */ (body) : JSON.stringify(body));
  return new Promise((resolve, reject) => {
    call.onloadend = () => {
      clearTimeout(timeout);
      (call.status ? resolve : reject)(call);
    };
  });
}

/** @param {XMLHttpRequest} call */
function bodyOf(call) {
  if (call.status === 204) return {};
  const isBytes = call.getResponseHeader("content-type") === BYTES;
  return isBytes ? new Uint8Array(call.response) : JSON.parse(new TextDecoder().decode(call.response));
}

/**
 * The body that carries answers: their JSON, and if they have files, a line break and the files' bytes.
 * @type {(json: object, upload: Upload) => Pick<Content, "body" | "onProgress">}
 */
export const withUpload = (json, { blobs, onProgress }) =>
  blobs.length ? { body: new Blob([JSON.stringify(json), "\n", ...blobs]), onProgress } : { body: json };

/**
 * Sends and receives JSON or bytes. Never throws: a failure comes back with a sentence for the person.
 * @param {Locale} locale
 * @param {string} path
 * @param {Content} content
 * @returns {Promise<Outcome<any>>}
 */
export async function request({ t, has }, path, content) {
  try {
    const response = await exchange(path, content);
    const reply = bodyOf(response);
    if (response.status < 300) return { reply };
    // Each path that a page calls belongs to a form.
    const key = `rejected_${["not_found", "no_ask"].includes(reply.error) ? "no_form" : reply.error}`;
    // The server words it in its own language, which need not be this page's.
    const reason = has(key) ? t(key) : (reply.message ?? t("unreachable"));
    const retryAfterMs = Number(response.getResponseHeader("retry-after")) * 1000 || undefined;
    return { failure: { reason, canRetry: mayPassLater(response.status), retryAfterMs }, rejection: reply };
  } catch {
    return { failure: { reason: t("unreachable"), canRetry: true, isUncertain: true } };
  }
}
