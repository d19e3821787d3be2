// The site's last script. It tells the person when the others could not show their form. It is built for much older
// browsers than they are, so it imports no code.
import { messages } from "languages";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

function language() {
  const ofForm = /lang(?:=|%22%3A%22|":")([\w-]+)/.exec(location.hash);
  const wanted = (ofForm ? ofForm[1] : navigator.language).toLowerCase();
  const chinese = /^zh-(hant|tw|hk|mo)/.test(wanted) ? "zh-Hant" : "zh-Hans";
  const tag = /^zh/.test(wanted) ? chinese : wanted.split("-")[0];
  return tag in messages ? tag : "en";
}

function tellIfFailed() {
  const hasNotStarted = app.className === "waiting";
  const hasFailed = "failed" in app.dataset && !app.firstChild;
  if (!/[={%]/.test(location.hash) || !(hasNotStarted || hasFailed)) return;
  const sentence = document.createElement("h1");
  sentence.lang = language();
  sentence.dir = "auto";
  sentence.textContent = `${messages[sentence.lang].oldBrowser}`;
  app.textContent = "";
  app.className = "has-link";
  app.appendChild(sentence);
}

tellIfFailed();
addEventListener("hashchange", tellIfFailed);
new MutationObserver(tellIfFailed).observe(app, { attributes: true });
