// A page of the tests' own, which holds the same questions twice.
import { messages } from "languages";
import { createLocale } from "../../runtime/form/i18n/locale.js";
import { mountForm } from "../../runtime/form/mount.js";
import { readFragment } from "../../runtime/format/links/index.js";

const QUESTIONS = "yesno=ok&label=OK&required&number=sum&label=Sum&end";

async function mount(tag) {
  const { form } = await readFragment(`id=${tag}&title=Form+${tag}&${QUESTIONS}`);
  const locale = createLocale({ tag, authored: tag, direction: "ltr", numbers: [tag] }, messages[tag]);
  const root = document.getElementById(tag);
  mountForm(root, form, {
    locale,
    idPrefix: tag,
    announce() {},
    action: locale.t("sendAnswers"),
    outlet: { send: async (answers) => root.setAttribute("data-sent", JSON.stringify(answers)) },
  });
}

mount("en");
mount("de");
