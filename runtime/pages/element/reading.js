/** @import { Reading } from "../../format/model.js" */
import { fingerprintsOf } from "../../form/draft/fingerprints.js";
import { validate } from "../../format/definition/index.js";
import { readPasted } from "../../format/links/index.js";

/** The packages' `read` takes an id that starts like this for a made-up one. */
const SPARE_PREFIX = "aqf-";

/**
 * Models often leave the id out. One that follows from the questions finds its draft again after a reload.
 * @param {string} text a link, or a definition as JSON
 * @returns {Promise<Reading>}
 */
export async function readForm(text) {
  const reading = await readPasted(text);
  const lacksId = reading.problems?.some(({ code, pointer }) => code === "missing" && pointer === "/id");
  if (!lacksId || !/^\s*\{.*\}\s*$/s.test(text)) return reading;
  const { form, problems } = validate({ ...JSON.parse(text), id: SPARE_PREFIX });
  return form ? { form: { ...form, id: SPARE_PREFIX + fingerprintsOf(form).form() } } : { problems };
}
