/** @import { TypeView } from "../model.js" */
import { oneOf } from "./choices.js";

/** @type {TypeView} */
export const yesno = {
  control(question, context) {
    const { t } = context.locale;
    const options = [
      { value: "true", label: t("yes") },
      { value: "false", label: t("no") },
    ];
    const list = oneOf(question, context, { options, layout: "halves" });
    return {
      ...list,
      read() {
        const { value } = list.read();
        return { value: value ? value === "true" : null };
      },
      write: ({ value }) => list.write({ value: `${value}` }),
    };
  },
};
