// The public page's second script: what no form needs in order to be painted.
import { showFront } from "./front.js";
import { handOver } from "./handover.js";
import { pasteBox } from "./paste-box.js";
import { problemView } from "./problem-view.js";

const late = { showFront, pasteBox, problemView };
handOver(late);

/** @typedef {typeof late} Late */
