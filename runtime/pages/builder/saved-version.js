// The saved form that is being edited.
/** @import { SavedVersion } from "./model.js" */
import { request } from "../shared/request.js";
import { locale } from "../shared/shell.js";
import { contentOf } from "./definition.js";

/**
 * One of the form's routes, with the admin token from this page's address.
 * @type {(id: string, path?: string) => string}
 */
export const adminRoute = (id, path = "") => `/forms/${id}${path}${location.search}`;

/**
 * Its `reply` is the `SavedVersion` as it is now.
 * @param {string} id
 */
export const fetchSavedVersion = (id) => request(locale, adminRoute(id, "/admin.json"), { method: "GET" });

/**
 * The parts of a work that edits this version.
 * @param {SavedVersion} saved
 */
export const editOf = ({ form, revision, admin_email, answered }) => ({
  ...contentOf(form, { isSaved: true }),
  adminEmail: admin_email,
  editing: { id: form.id, revision, answered },
});

/**
 * Notes the answers that came since the work began. A later revision may use the same values for other options, so
 * what it says about answers does not apply.
 * @type {(editing: NonNullable<import("./model.js").Work["editing"]>, saved: SavedVersion) => void}
 */
export function catchUpOnAnswers(editing, { revision, answered }) {
  if (editing.revision === revision) editing.answered = answered;
}
