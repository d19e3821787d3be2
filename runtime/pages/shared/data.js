import { byId } from "./document.js";

export const app = byId("app");

/** What the server put into the page. */
export const data = JSON.parse(byId("data").textContent ?? "");
