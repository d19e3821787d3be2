// Does the waiting for the Rust code in src/: for a request's body, for an ask to change, and for the next expiry.
/** @import { Env, ObjectState } from "./cloudflare.js" */
import { __wbg_reset_state, front, Host, initSync } from "relay-bindings";
import wasm from "./worker.wasm";

initSync({ module: wasm });

/** Counts the instances of the Wasm module. A `Host` lives in the memory of one. */
let instance = 0;

/**
 * A trap, as from a panic, leaves the instance's memory unusable. Later requests get a new instance.
 * @type {<T>(call: () => T) => T}
 */
function inRust(call) {
  try {
    return call();
  } catch (error) {
    if (error instanceof WebAssembly.RuntimeError) {
      __wbg_reset_state();
      instance += 1;
    }
    throw error;
  }
}

export default {
  /** @type {(request: Request & { cf?: { clientAcceptEncoding?: string } }, env: Env) => Response | Promise<Response>} */
  fetch(request, env) {
    // Cloudflare rewrites Accept-Encoding and keeps the client's own in `cf`.
    const acceptEncoding = request.cf ? request.cf.clientAcceptEncoding : request.headers.get("accept-encoding");
    const decision = inRust(() => front(request, env, acceptEncoding ?? ""));
    return typeof decision === "string" ? env.ASKS.getByName(decision).fetch(request) : decision;
  },
};

export class Asks {
  #state;
  #env;
  /** @type {{ host: Host, instance: number } | undefined} */
  #opened;
  /** @type {Map<string, Set<() => void>>} by ask, the functions that wake its waiting requests */
  #waiters = new Map();

  /**
   * @param {ObjectState} state
   * @param {Env} env
   */
  constructor(state, env) {
    this.#state = state;
    this.#env = env;
  }

  /** @type {<T>(call: (host: Host) => T) => T} */
  #withHost = (call) =>
    inRust(() => {
      if (this.#opened?.instance !== instance) this.#opened = { host: new Host(this.#state, this.#env), instance };
      return call(this.#opened.host);
    });

  /**
   * Resolves when the ask changes, or else after `ms`.
   * @param {string} id
   * @param {number} ms
   * @returns {Promise<void>}
   */
  #change(id, ms) {
    const waiters = this.#waiters.get(id) ?? new Set();
    this.#waiters.set(id, waiters);
    return new Promise((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        waiters.delete(wake);
        if (!waiters.size) this.#waiters.delete(id);
        resolve();
      };
      const timer = setTimeout(wake, ms);
      waiters.add(wake);
    });
  }

  /** @param {Request} request */
  async fetch(request) {
    const body = new Uint8Array(await request.arrayBuffer());
    const handle = () => this.#withHost((host) => host.handle(request, body));
    const { id, response, holdMs, wakes } = handle();
    if (holdMs) {
      await this.#change(id, holdMs);
      return handle().response;
    }
    if (wakes) for (const wake of this.#waiters.get(id) ?? []) wake();
    if (request.method !== "GET") await this.#setAlarm();
    return response;
  }

  async alarm() {
    this.#withHost((host) => host.deleteExpired());
    await this.#setAlarm();
  }

  /** Setting an alarm counts as a write, so an earlier one is left to ring. */
  async #setAlarm() {
    const { storage } = this.#state;
    const set = await storage.getAlarm();
    const due = this.#withHost((host) => host.nextExpiry());
    if (due !== undefined && (set === null || due < set)) await storage.setAlarm(due);
  }
}
