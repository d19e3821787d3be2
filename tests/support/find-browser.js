// Where a browser is. As a command, it fails when the named one is missing.
import { existsSync, readdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const onPath = (...names) => names.flatMap((name) => process.env.PATH.split(delimiter).map((dir) => join(dir, name)));
const downloaded = (name) =>
  (existsSync("build/browsers") ? readdirSync("build/browsers", { recursive: true }) : [])
    .filter((path) => path.endsWith(`/${name}`))
    .sort((a, b) => b.length - a.length)
    .map((path) => join("build/browsers", path));

const CANDIDATES = {
  chromium: () => [process.env.CHROMIUM_BIN, ...onPath("google-chrome", "chromium"), chromium.executablePath()],
  "headless-shell": () => [
    process.env.CHROMIUM_BIN,
    ...onPath("chromium-headless-shell"),
    ...downloaded("chrome-headless-shell"),
  ],
  firefox: () => [process.env.FIREFOX_BIN, ...onPath("firefox-esr", "firefox"), ...downloaded("firefox")],
  webkit: () => onPath("WebKitWebDriver"),
};

export function findBrowser(name) {
  const path = CANDIDATES[name]().find((candidate) => candidate && existsSync(candidate));
  if (!path) throw Error(`No ${name} found. Run: sh scripts/install-browsers.sh ${name}`);
  return path;
}

if (import.meta.url.endsWith(process.argv[1])) console.log(findBrowser(process.argv[2]));
