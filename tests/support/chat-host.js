// A host of MCP Apps: a real client of `aqf mcp`, and a page that shows the view as the specification asks.
import { buildSync } from "esbuild";
import { newPage } from "./browser.js";
import { connect, GENERATIONS } from "./mcp.js";

export const MIME_TYPE = "text/html;profile=mcp-app";
const WITH_APPS = { extensions: { "io.modelcontextprotocol/ui": { mimeTypes: [MIME_TYPE] } } };
const DEFAULT_POLICY =
  "default-src 'none'; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'; " +
  "img-src 'self' data:; media-src 'self' data:; connect-src 'none'";
const ORIGIN = "http://127.0.0.1:4180";

const script = buildSync({ entryPoints: ["tests/support/chat-host.page.js"], bundle: true, write: false })
  .outputFiles[0];

export const connectWithApps = (t, generation = GENERATIONS[0], options = {}) =>
  connect(t, generation, { capabilities: WITH_APPS, ...options });

/**
 * Calls `ask_questions` and shows its view. `heard` lists what the view asked of the host, and `handlers` can be
 * replaced to make the host misbehave.
 */
export async function askInline(
  t,
  browser,
  form,
  { generation, args, hostContext = {}, capabilities, ...pageOptions } = {},
) {
  const host = { ...(await connectWithApps(t, generation, { args })), heard: [] };
  const { tools } = await host.client.listTools();
  const [resource] = (await host.client.readResource({ uri: tools[0]._meta.ui.resourceUri })).contents;
  const result = await host.callTool({ name: "ask_questions", arguments: { form } });
  host.handlers = {
    oncalltool: (call) => host.callTool(call),
    onsetviewstate({ state }) {
      hostContext.viewState = state;
      return {};
    },
  };

  const page = await newPage(t, browser, pageOptions);
  await page.route(`${ORIGIN}/`, (route) =>
    route.fulfill({ contentType: "text/html", body: "<body style='margin:0'>" }),
  );
  await page.route(`${ORIGIN}/view`, (route) =>
    route.fulfill({
      contentType: "text/html",
      headers: { "content-security-policy": DEFAULT_POLICY },
      body: resource.text,
    }),
  );
  await page.exposeFunction("viaHost", (name, params) => {
    host.heard.push([name, params]);
    return host.handlers[name]?.(params) ?? {};
  });
  await page.goto(ORIGIN);
  await page.addScriptTag({ content: script.text });

  const shown = {
    input: { form },
    result,
    hostContext,
    capabilities: { serverTools: {}, openLinks: {}, ...capabilities },
  };
  const reload = (change) => page.evaluate((all) => window.showView(all), { ...shown, ...change });
  await reload();
  const { handle, url } = result.structuredContent;
  return Object.assign(host, {
    page,
    view: page.frameLocator("iframe"),
    result,
    url,
    reload,
    wait: (more, options) => host.call("wait_for_answers", { handle, ...more }, options),
    asked: (name) => host.heard.filter(([other]) => other === name).map(([, params]) => params),
  });
}
