// The main flow, for any browser that can do these few things:
// goto(url), reload(), run(fn, argument), click(xpath), type(xpath, text) and paste(xpath).
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { aqf, fileOf } from "../support/aqf.js";
import { EVERY_TYPE } from "../support/forms.js";
import { library } from "../support/implementations.js";
import { eventually, scratch } from "../support/scratch.js";
import { startWorker } from "../support/workerd.js";

const card = (id) =>
  `//*[contains(@class,"question")][.//*[text()="${EVERY_TYPE.questions.find((q) => q.id === id).label}"]]`;
const box = (id) => `(${card(id)}//*[self::input or self::textarea or self::select])[1]`;
const choice = (id, label) => `${card(id)}//label[.//text()="${label}"]`;
const button = (label) => `//button[text()="${label}"]`;

const TYPED = {
  name: "Größe",
  goal: "Two words",
  budget: "1,5",
  mail: "a@b.example",
  site: "https://b.example",
  phone: "020 7946 0123",
};
const PICKED = { day: "2027-03-01", hour: "09:30", region: "us" };
const CHOSEN = { platform: "iPhone app", store: "No", needs: "Export", risk: "4", agree: "Yes" };
const VALUES = {
  ...TYPED,
  ...PICKED,
  budget: "1.5",
  platform: "ios",
  store: false,
  needs: ["Export"],
  risk: "4",
  order: ["Speed", "Cost"],
  agree: true,
};

/** A server on loopback that notes each path: a browser's own requests, as for an icon, show only here. */
async function watched(t, respond) {
  const paths = [];
  const server = createServer((asked, response) => {
    paths.push(asked.url);
    respond(asked, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return { origin: `http://127.0.0.1:${server.address().port}`, paths };
}

export async function onWorker(t) {
  const worker = await startWorker();
  t.after(worker.stop);
  return watched(t, ({ url, headers }, response) =>
    request(worker.origin + url, { headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    ).end(),
  );
}

/** As a host that sends no header of ours. */
export const onStaticHost = (t) =>
  watched(t, (_, response) =>
    response.setHeader("content-type", "text/html").end(readFileSync("dist/static/index.html")),
  );

const shows = (browser, text) =>
  // biome-ignore lint/performance/useDomNodeTextContent: textContent would include hidden text and the script
  eventually(() => browser.run((text) => document.body.innerText.includes(text), text));
const valueAt = (browser, xpath) =>
  browser.run((xpath) => document.evaluate(xpath, document).iterateNext().value, xpath);

/** `leave` brings up `pasteBox`. */
async function answerAndCopy(t, browser, { pasteBox, leave, source = "link" }) {
  await t.test("each type takes an answer, and the draft survives a reload", async () => {
    await shows(browser, "Agree");
    for (const [id, text] of Object.entries(TYPED)) await browser.type(box(id), text);
    // Each browser has pickers of its own, outside the page.
    for (const [id, value] of Object.entries(PICKED)) {
      const pick = ([xpath, value]) => {
        const input = document.evaluate(xpath, document).iterateNext();
        input.value = input.options?.[2].value ?? value;
        input.dispatchEvent(new Event("input", { bubbles: true }));
      };
      await browser.run(pick, [box(id), value]);
    }
    for (const [id, label] of Object.entries(CHOSEN)) await browser.click(choice(id, label));
    await browser.click(button("Keep this order"));
    await browser.reload();
    await shows(browser, "Agree");
    await browser.click(button("Prepare answers"));
    const { answers } = JSON.parse(await valueAt(browser, '//*[@id="json"]'));
    assert.deepEqual(Object.fromEntries(answers.map(({ id, value }) => [id, value])), VALUES);
  });

  await t.test("Copy puts the answers on the clipboard", async () => {
    const output = await valueAt(browser, '//*[@id="json"]');
    await shows(browser, `paste them into the conversation that this ${source} came from`);
    await browser.click(button("Copy answers"));
    await shows(browser, "Copied.");
    await leave();
    await browser.paste(pasteBox);
    assert.equal(await eventually(() => valueAt(browser, pasteBox)), output);
  });
}

/** Gives the directive of the page's policy that stops a request. */
const tryToConnect = (browser, address) =>
  browser.run(
    (address) =>
      new Promise((resolve) => {
        document.addEventListener("securitypolicyviolation", (event) => resolve(event.effectiveDirective));
        fetch(address, { mode: "no-cors" }).then(resolve, () => {});
      }),
    address,
  );

export async function mainFlow(t, browser, host = onWorker) {
  const { origin, paths } = await host(t);
  let packed;

  await t.test("each kind of link opens, and a damaged one is reported", async () => {
    for (const kind of ["plain", "json", "packed"]) {
      const { fragments } = await library({ text: JSON.stringify({ ...EVERY_TYPE, title: `Für ${kind} & co` }) });
      await browser.goto(`${origin}/#${fragments[kind]}`);
      await shows(browser, `Für ${kind} & co`);
      packed = fragments.packed;
    }
    await browser.goto(`${origin}/#${packed.slice(0, 200)}`);
    await shows(browser, "cut off");
    await browser.goto(`${origin}/#${packed.slice(0, 99)}${packed[99] === "A" ? "B" : "A"}${packed.slice(100)}`);
    await shows(browser, "cannot be opened");
  });

  await browser.goto(`${origin}/#${packed}`);
  await answerAndCopy(t, browser, { pasteBox: '//*[@id="paste"]', leave: () => browser.goto(`${origin}/#top`) });

  await t.test("nothing but the page is requested, or can be", async () => {
    assert.equal(await tryToConnect(browser, `${origin}/leak`), "connect-src");
    assert.deepEqual([...new Set(paths)], ["/"]);
  });
}

export async function offlineFlow(t, browser) {
  const path = join(scratch(), "form.html");
  await aqf(["file", fileOf({ ...EVERY_TYPE, title: "Größe </script> <!--" }), "--output", path]);
  await browser.goto(`${pathToFileURL(path)}`);
  await shows(browser, "Größe </script> <!--");
  await answerAndCopy(t, browser, {
    pasteBox: '//textarea[@id="pasted"]',
    source: "file",
    leave: () =>
      browser.run(() =>
        document.body.replaceChildren(Object.assign(document.createElement("textarea"), { id: "pasted" })),
      ),
  });

  await t.test("it can reach nothing", async (t) => {
    const { origin, paths } = await watched(t, (_, response) => response.end());
    assert.deepEqual([await tryToConnect(browser, origin), paths], ["connect-src", []]);
  });
}
