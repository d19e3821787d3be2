// The admin's routes for this form.
import { el, fill } from "../../form/dom.js";
import { data } from "../shared/data.js";
import { request } from "../shared/request.js";
import { locale } from "../shared/shell.js";

const token = new URLSearchParams(location.search).get("token") ?? "";

/** @type {(path: string, query?: Record<string, string>) => string} */
export const route = (path, query) => `/forms/${data.id}${path}?${new URLSearchParams({ token, ...query })}`;

/** Keeps a link to the same responses as this page. */
export const SAME_RESPONSES = data.isLatestOnly ? { latest: "1" } : undefined;

export const failure = el("div", { class: "alert danger", role: "alert", tabindex: -1 });

/**
 * Whether it worked. If not, `failure` says why.
 * @type {(method: string, path: string) => Promise<boolean>}
 */
export async function call(method, path) {
  const result = await request(locale, route(path), { method });
  // After a double tap or a lost reply, it is gone as wanted.
  const isGone = method === "DELETE" && path !== "/closed" && result.rejection?.error === "not_found";
  const reason = isGone ? undefined : result.failure?.reason;
  fill(failure, reason);
  if (reason) failure.focus();
  return !reason;
}
