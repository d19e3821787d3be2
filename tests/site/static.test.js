// The folder for any host, and the operator's settings.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { assertAccessible, launch, newPage } from "../support/browser.js";
import { rawRequest } from "../support/http.js";
import { scratch } from "../support/scratch.js";
import { startWorker } from "../support/workerd.js";

const browser = await launch();
after(() => browser.close());

const GENERATOR = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/aqf-generator");
const ORIGIN = "http://localhost:1";
const FORM = "id=a&lang=de&title=T&radio=b&label=B&option=x&option=y&default=x&end";

function generate(env) {
  const folder = scratch();
  const { status, stderr } = spawnSync(GENERATOR, ["--static", ".", folder], { env, encoding: "utf8" });
  return { status, stderr, read: (name) => readFileSync(join(folder, name), "utf8") };
}

async function hosting(t, site, root) {
  const page = await newPage(t, browser);
  const fileAt = (url) => (new URL(url).pathname === root ? "index.html" : "404.html");
  await page.route("**", (route) =>
    route.fulfill({ contentType: "text/html", body: site.read(fileAt(route.request().url())) }),
  );
  return page;
}

test("_headers asks a host for the Worker's security headers", async (t) => {
  const worker = await startWorker();
  t.after(worker.stop);
  const { headers } = await rawRequest(worker.origin, "/");
  const [forAll] = readFileSync("dist/static/_headers", "utf8").split("\n/llms.txt");
  const asked = Object.fromEntries(
    [...forAll.matchAll(/^ {2}(.+?): (.+)$/gm)].map(([, name, value]) => [name.toLowerCase(), value]),
  );
  const guards = (all) =>
    Object.entries(all)
      .filter(([name]) => /policy|security|options/.test(name))
      .sort();
  assert.equal(guards(asked).length, 6);
  assert.deepEqual(guards(asked), guards(headers));
});

test("in a folder, every address that the site gives leads into it", async (t) => {
  const site = generate({ SITE_PATH: "forms/" });
  assert.match(site.read("llms.txt"), /https:\/\/HOST\/forms\/#id=/);
  assert.doesNotMatch(site.read("llms.txt"), /HOST\/#|\]\(\/(?!forms)/);
  const page = await hosting(t, site, "/forms/");
  await page.goto(`${ORIGIN}/forms/`);
  await page.getByText(`read ${ORIGIN}/forms/llms.txt and`).waitFor();
  await page.goto(`${ORIGIN}/forms/#id=cut`);
  assert.ok((await page.locator(".report textarea").inputValue()).includes(`${ORIGIN}/forms/llms.txt`));
  await page.goto(`${ORIGIN}/forms/%23${FORM}`);
  await page.getByRole("link", { name: "Open the form" }).click();
  await page.getByRole("radio", { name: "y" }).waitFor();
});

test("built with no settings, it learns its folder from where it stands", async (t) => {
  const site = generate({});
  assert.match(site.read("llms.txt"), /`HOST` is the host and any folder/);
  assert.match(site.read("llms.txt"), /\]\(\.\/llms\.txt\)/);
  const page = await hosting(t, site, "/forms/index.html");
  await page.goto(`${ORIGIN}/forms/index.html`);
  await page.getByText(`read ${ORIGIN}/forms/llms.txt and`).waitFor();
  assert.deepEqual(
    new Set((await page.locator("#guide").textContent()).match(/http:\S*?#/g)),
    new Set([`${ORIGIN}/forms/#`]),
  );
  await page.goto(`${ORIGIN}/forms/index.html#id=cut`);
  assert.ok((await page.locator(".report textarea").inputValue()).includes(`${ORIGIN}/forms/llms.txt`));
  await page.goto(`${ORIGIN}/no/such/page`);
  assert.equal(await page.getByRole("link", { name: "start page" }).getAttribute("href"), "/");
});

test("a name, a colour and a legal notice show in each view, as text and in the form's language", async (t) => {
  const name = 'A&B <i>"Forms"';
  const site = generate({ SITE_NAME: name, SITE_ACCENT: "#1D4ED8", SITE_LEGAL_URL: "https://a.example/legal?a=1&b" });
  assert.ok(site.read("llms.txt").startsWith(`# ${name}\n`));
  const page = await hosting(t, site, "/");
  for (const [address, label] of [
    ["/missing", "Legal notice"],
    ["/", "Legal notice"],
    [`/#${FORM}`, "Impressum"],
  ]) {
    await page.goto(ORIGIN + address);
    const link = page.locator("footer").getByRole("link", { name: label, exact: true });
    assert.equal(await link.getAttribute("href"), "https://a.example/legal?a=1&b");
    assert.equal(await page.locator("footer bdi").textContent(), name);
    if (address === "/") assert.deepEqual([await page.title(), await page.locator("h1").textContent()], [name, name]);
    await assertAccessible(page);
  }
  assert.equal(
    await page
      .locator(".primary")
      .first()
      .evaluate((one) => getComputedStyle(one).backgroundColor),
    "rgb(29, 78, 216)",
  );
});

test("a colour with too little contrast is refused, and the one proposed is taken", () => {
  const { status, stderr } = generate({ SITE_ACCENT: "#f90" });
  assert.deepEqual([status, /too light/.test(stderr)], [1, true]);
  assert.equal(generate({ SITE_ACCENT: /(#\w{6}) would do/.exec(stderr)[1] }).status, 0);
});
