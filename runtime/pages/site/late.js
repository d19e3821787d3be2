// The public page's second script: what an English form does not need in order to be painted.
import { messages } from "languages";
import { handOver } from "./handover.js";
import { pasteBox } from "./paste-box.js";
import { problemView } from "./problem-view.js";

const late = { messages, pasteBox, problemView };
handOver(late);

/** @typedef {typeof late} Late */
