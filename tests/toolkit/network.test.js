// Proxies, certificates and redirects, which the relay and Telegram treat alike.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer as createHttp } from "node:http";
import { createServer as createHttps } from "node:https";
import { connect, createServer as createTcp } from "node:net";
import { join } from "node:path";
import { after, test } from "node:test";
import { fileOf, start } from "../support/aqf.js";
import { formOf } from "../support/forms.js";
import { eventually, scratch } from "../support/scratch.js";

// `aqf` uses no proxy for loopback. This address is not loopback, yet nothing sent there leaves the machine.
const REMOTE = "0.0.0.0";

const [KEY, CERTIFICATE] = ["key.pem", "certificate.pem"].map((name) => join(scratch(), name));
const SELF_SIGNED =
  "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test " +
  "-addext basicConstraints=CA:false -addext subjectAltName=IP:127.0.0.1,IP:0.0.0.0";
execFileSync("openssl", [...SELF_SIGNED.split(" "), "-keyout", KEY, "-out", CERTIFICATE], { stdio: "ignore" });

async function portOf(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  after(() => server.close());
  return server.address().port;
}

const tls = { key: readFileSync(KEY), cert: readFileSync(CERTIFICATE) };
/** Both clients print this rejection, which shows that they have reached the server. */
const REJECTION = JSON.stringify({ error: "hello", error_code: 400, description: "hello" });
const serverPort = await portOf(createHttps(tls, (_, reply) => reply.writeHead(400).end(REJECTION)));
const redirectPort = await portOf(
  createHttps(tls, (_, reply) => reply.writeHead(307, { location: `https://127.0.0.1:${serverPort}/` }).end()),
);

/** The kinds of proxy that were used. Each leads to the one server, whatever it is asked for. */
const used = new Set();
function tunnel(kind, client, greeting) {
  used.add(kind);
  client.write(greeting);
  const server = connect(serverPort, "127.0.0.1");
  for (const socket of [client, server]) socket.on("error", () => {});
  client.pipe(server).pipe(client);
}
const httpProxy = createHttp().on("connect", (_, client) => tunnel("http", client, "HTTP/1.1 200 OK\r\n\r\n"));
const socksProxy = createTcp(async (client) => {
  await once(client, "data");
  client.write(Buffer.from([5, 0]));
  await once(client, "data");
  tunnel("socks", client, Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]));
});
const HTTP = `http://127.0.0.1:${await portOf(httpProxy)}`;
const SOCKS = `socks5h://127.0.0.1:${await portOf(socksProxy)}`;

for (const [name, args] of [
  ["the relay", ["--server"]],
  ["Telegram", ["--via", "telegram", "--chat", "5", "--telegram-api"]],
]) {
  /** Gives the first thing that the command says. */
  async function firstMessage(address, env) {
    used.clear();
    const run = start(["ask", fileOf(formOf({})), ...args, address], {
      env: { TELEGRAM_BOT_TOKEN: "1:secret", SSL_CERT_FILE: CERTIFICATE, ...env },
    });
    await eventually(() => run.stderr.endsWith("\n"));
    await run.kill();
    const { stderr } = run;
    assert.doesNotMatch(stderr, /secret/);
    return stderr;
  }

  test(`${name} goes through the proxy that is set`, async () => {
    for (const [host, env, expected] of [
      [REMOTE, { HTTPS_PROXY: HTTP }, ["http"]],
      [REMOTE, { http_proxy: HTTP }, ["http"]],
      [REMOTE, { all_proxy: SOCKS }, ["socks"]],
      [REMOTE, { all_proxy: SOCKS, https_proxy: HTTP }, ["http"]],
      ["127.0.0.1", { https_proxy: HTTP }, []],
    ]) {
      assert.match(await firstMessage(`https://${host}:${serverPort}`, env), /hello/);
      assert.deepEqual([...used], expected, JSON.stringify(env));
    }
    const unusable = await firstMessage(`https://${REMOTE}:${serverPort}`, { https_proxy: "ftp://u:secret@127.0.0.1" });
    assert.match(unusable, /https_proxy is not a proxy's address/);
  });

  test(`${name} trusts no unknown certificate, and follows no redirect`, async () => {
    assert.match(await firstMessage(`https://127.0.0.1:${serverPort}`, { SSL_CERT_FILE: "" }), /in SSL_CERT_FILE/);
    assert.match(await firstMessage(`https://127.0.0.1:${redirectPort}`), /307/);
  });
}
