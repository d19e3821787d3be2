// A proxy on loopback that records what passes, and lets a test step in.
import { once } from "node:events";
import { createServer } from "node:http";
import { rawRequest } from "./http.js";

/**
 * A test may set `intercept(request, forward)`. It gives the reply, or nothing to cut the connection.
 * `seen` has each request, and `reply` on those that got one.
 */
export async function startProxy(t, target) {
  const proxy = { seen: [], intercept: (_, forward) => forward() };
  const server = createServer(async (incoming, outgoing) => {
    const { method, url: path, headers } = incoming;
    const body = Buffer.concat(await incoming.toArray().catch(() => []));
    const request = { method, path, headers, body, at: Date.now(), isAgents: /^aqf\//.test(headers["user-agent"]) };
    proxy.seen.push(request);
    const forward = () => rawRequest(target.origin, path, request).catch(() => undefined);
    request.reply = await proxy.intercept(request, forward);
    if (!request.reply) return outgoing.destroy();
    const { status, headers: own, body: bytes } = request.reply;
    const { "transfer-encoding": _, ...rest } = own ?? {};
    outgoing.writeHead(status, { ...rest, "content-length": Buffer.byteLength(bytes), connection: "close" }).end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return Object.assign(proxy, { origin: `http://127.0.0.1:${server.address().port}` });
}

/** The reply with its JSON changed. */
export const withJson = (reply, change) => ({ ...reply, body: JSON.stringify(change(JSON.parse(reply.body))) });
