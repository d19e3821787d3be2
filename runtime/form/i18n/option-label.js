/** @import { Option } from "../../format/model.js" */
/** @import { Locale } from "../model.js" */
import { instantOf } from "../../format/types/moment.js";

/**
 * An option as the person reads it: an instant is shown in their time zone.
 * @type {(locale: Locale, option: Option) => string}
 */
export function labelOf({ tag }, option) {
  const instant = instantOf(option);
  if (!instant) return option.label;
  return instant.toLocaleString(tag, {
    weekday: "short",
    year: "numeric",
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
    second: instant.getSeconds() ? "2-digit" : undefined,
    timeZoneName: "short",
  });
}
