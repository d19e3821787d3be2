// The main flow, for any browser that can do these few things:
// goto(url), reload(), run(fn, argument), click(xpath), type(xpath, text) and paste(xpath).
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { EVERY_TYPE } from "../support/forms.js";
import { library } from "../support/implementations.js";
import { eventually } from "../support/scratch.js";
import { startWorker } from "../support/workerd.js";

const card = (id) =>
  `//*[contains(@class,"question")][.//*[text()="${EVERY_TYPE.questions.find((q) => q.id === id).label}"]]`;
const box = (id) => `(${card(id)}//*[self::input or self::textarea or self::select])[1]`;
const choice = (id, label) => `${card(id)}//label[.//text()="${label}"]`;
const button = (label) => `//button[text()="${label}"]`;

const TYPED = { name: "Größe", goal: "Two words", budget: "1,5", mail: "a@b.example", site: "https://b.example" };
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

/** The Worker, behind a relay that notes each path: a browser's own requests, as for an icon, show only here. */
async function watchedSite(t) {
  const worker = await startWorker();
  const paths = [];
  const relay = createServer(({ url, headers }, response) => {
    paths.push(url);
    request(worker.origin + url, { headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
    ).end();
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    relay.close().closeAllConnections();
    worker.stop();
  });
  return { origin: `http://127.0.0.1:${relay.address().port}`, paths };
}

export async function mainFlow(t, browser) {
  const { origin, paths } = await watchedSite(t);
  // biome-ignore lint/performance/useDomNodeTextContent: textContent would include hidden text and the script
  const shows = (text) => eventually(() => browser.run((text) => document.body.innerText.includes(text), text));
  const valueAt = (xpath) => browser.run((xpath) => document.evaluate(xpath, document).iterateNext().value, xpath);
  let packed;

  await t.test("each kind of link opens, and a damaged one is reported", async () => {
    for (const kind of ["plain", "json", "packed"]) {
      const { fragments } = await library({ text: JSON.stringify({ ...EVERY_TYPE, title: `Für ${kind} & co` }) });
      await browser.goto(`${origin}/#${fragments[kind]}`);
      await shows(`Für ${kind} & co`);
      packed = fragments.packed;
    }
    await browser.goto(`${origin}/#${packed.slice(0, 200)}`);
    await shows("cut off");
    await browser.goto(`${origin}/#${packed.slice(0, 99)}${packed[99] === "A" ? "B" : "A"}${packed.slice(100)}`);
    await shows("cannot be opened");
  });

  await t.test("each type takes an answer, and the draft survives a reload", async () => {
    await browser.goto(`${origin}/#${packed}`);
    await shows("Agree");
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
    await shows("Agree");
    await browser.click(button("Prepare answers"));
    const { answers } = JSON.parse(await valueAt('//*[@id="json"]'));
    assert.deepEqual(Object.fromEntries(answers.map(({ id, value }) => [id, value])), VALUES);
  });

  await t.test("Copy puts the answers on the clipboard", async () => {
    const output = await valueAt('//*[@id="json"]');
    await browser.click(button("Copy answers"));
    await shows("Copied.");
    await browser.goto(`${origin}/#top`);
    await browser.paste('//*[@id="paste"]');
    assert.equal(await eventually(() => valueAt('//*[@id="paste"]')), output);
  });

  await t.test("nothing but the page is requested", () => assert.deepEqual([...new Set(paths)], ["/"]));
}
