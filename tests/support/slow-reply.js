// Serves the built page from a loopback server that can hold back or drop the rest of its reply.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { PARTS } from "../../scripts/parts.js";

export const PAGE = readFileSync("build/site/index.html", "utf8");
const POLICY = readFileSync("build/site/policy", "utf8");

/** Where the core and each part end, with the line break that follows. */
export const SCRIPT_ENDS = [...PAGE.matchAll(/<script>.*?<\/script>\n/gs)].map(
  (found) => found.index + found[0].length,
);

export const endOfPart = (name) => SCRIPT_ENDS[1 + PARTS.findIndex((part) => part.name.startsWith(name))];

/** From here on, a form keeps its draft and has its buttons. */
export const USABLE_END = endOfPart("drafts");

/** The first reply stops after `length` characters, until the test goes on with it. Later replies are whole. */
export async function startSlowReply(t, length) {
  let first;
  const server = createServer((request, response) => {
    if (request.url !== "/") return response.writeHead(404).end();
    response.writeHead(200, { "content-type": "text/html; charset=utf-8", "content-security-policy": POLICY });
    if (first) return response.end(PAGE);
    first = response;
    response.write(PAGE.slice(0, length));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    sendRest: () => first.end(PAGE.slice(length)),
    /** As when the network goes away. */
    drop: () => first.socket.end(),
  };
}
