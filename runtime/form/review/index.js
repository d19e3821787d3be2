// The review type: a document whose passages a person comments on, rewords or strikes.
/** @import { TypeView } from "../model.js" */
import { changesOfReview } from "./changes.js";
import { reviewControl } from "./control.js";

/** @type {TypeView} */
export const review = { control: reviewControl, changes: changesOfReview };
