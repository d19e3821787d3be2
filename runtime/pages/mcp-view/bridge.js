// The view's side of MCP Apps: JSON-RPC with the host, over postMessage.

const PROTOCOL_VERSION = "2026-01-26";
const PATIENCE_MS = 30_000;
const METHOD_NOT_FOUND = -32601;

/** @type {Map<unknown, (reply: Reply) => void>} */
const waiting = new Map();
/** @type {Map<string, (params: any) => unknown>} */
const listeners = new Map([["ping", () => {}]]);
let lastId = 0;

/** @typedef {{ result?: any, error?: unknown }} Reply has neither if the host stayed silent */

/** @param {object} message */
const post = (message) => parent.postMessage({ jsonrpc: "2.0", ...message }, "*");

/** @type {(method: string, params?: object) => void} */
export const notify = (method, params = {}) => post({ method, params });

/**
 * Never rejects.
 * @type {(method: string, params: object, patienceMs?: number) => Promise<Reply>}
 */
export function request(method, params, patienceMs = PATIENCE_MS) {
  const id = ++lastId;
  return new Promise((resolve) => {
    waiting.set(id, resolve);
    if (patienceMs < Infinity) setTimeout(resolve, patienceMs, {});
    post({ id, method, params });
  }).finally(() => waiting.delete(id));
}

/**
 * Hosts report a failure in either of two ways.
 * @param {Reply} reply
 */
export const hasWorked = ({ result }) => !!result && !result.isError;

/**
 * What one of our server's tools replied, or undefined if that is not known.
 * @type {(name: string, input: object, patienceMs?: number) => Promise<any>}
 */
export const callTool = async (name, input, patienceMs) =>
  contentOf((await request("tools/call", { name, arguments: input }, patienceMs)).result);

/**
 * Some hosts pass on only the text of a result, which holds the same JSON.
 * @param {any} result
 */
export function contentOf(result) {
  try {
    return result.structuredContent ?? JSON.parse(result.content[0].text);
  } catch {
    return undefined;
  }
}

/**
 * For the host's notifications and requests alike. A request is answered once `listener` has finished.
 * @type {(method: string, listener: (params: any) => unknown) => void}
 */
export const listen = (method, listener) => void listeners.set(method, listener);

/** @param {MessageEvent} event */
async function receive({ source, data }) {
  if (source !== parent || data?.jsonrpc !== "2.0") return;
  const { id, method, params } = data;
  if (!method) return waiting.get(id)?.(data);
  const listener = listeners.get(method);
  await listener?.(params);
  if (id === undefined) return;
  post(listener ? { id, result: {} } : { id, error: { code: METHOD_NOT_FOUND, message: "Method not found" } });
}

/**
 * @param {(greeting: { hostCapabilities: any, hostContext: any }) => void} prepare runs before the host sends more
 */
export async function connect(prepare) {
  // Not `onmessage`, which VS Code's shim does not serve.
  addEventListener("message", receive);
  const appInfo = { name: "aqf", version: "1" };
  const hello = { protocolVersion: PROTOCOL_VERSION, appInfo, appCapabilities: {} };
  const { result } = await request("ui/initialize", hello, Infinity);
  prepare({ hostCapabilities: {}, hostContext: {}, ...result });
  notify("ui/notifications/initialized");
}
