import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { rawRequest } from "../support/http.js";
import { startWorker } from "../support/workerd.js";

const worker = await startWorker();
after(worker.stop);
const call = (path, headers, method) => rawRequest(worker.origin, path, { headers, method });
const [page, guide] = ["index.html", "llms.txt"].map((name) => readFileSync(`build/site/${name}`));

test("two paths exist, whatever the query", async () => {
  for (const [path, body, type] of [
    ["/", page, "text/html"],
    ["/?a=/b", page, "text/html"],
    ["/llms.txt?x", guide, "text/plain"],
  ]) {
    const reply = await call(path);
    assert.deepEqual([reply.status, reply.headers["content-type"], reply.body], [200, `${type}; charset=utf-8`, body]);
  }
  for (const path of ["/index.html", "/llms.txt/", "/favicon.ico", "//", "/LLMS.TXT"]) {
    const { status, body } = await call(path);
    assert.equal(status, 404, path);
    assert.match(`${body}`, /\/llms\.txt/);
  }
});

test("HEAD has GET's headers and no body; other methods are told what is allowed", async () => {
  const [get, head] = await Promise.all(["GET", "HEAD"].map((method) => call("/", {}, method)));
  assert.deepEqual([head.headers, head.body.length], [get.headers, 0]);
  for (const method of ["POST", "PUT", "DELETE", "OPTIONS"]) {
    const { status, headers } = await call("/", {}, method);
    assert.deepEqual([status, headers.allow], [405, "GET, HEAD"]);
  }
});

test("every reply has the strict headers and no cookie", async () => {
  const { etag } = (await call("/")).headers;
  const replies = [
    call("/"),
    call("/llms.txt"),
    call("/x"),
    call("/x", { accept: "text/html" }),
    call("/", {}, "POST"),
    call("/", { "if-none-match": etag }),
  ];
  for (const { headers, body } of await Promise.all(replies)) {
    const policy = headers["content-security-policy"];
    for (const name of ["default-src", "connect-src", "form-action", "frame-ancestors", "base-uri"])
      assert.ok(policy.includes(`${name} 'none'`));
    assert.match(policy, /require-trusted-types-for 'script'/);
    assert.doesNotMatch(policy.replace("; img-src data:;", ";"), /unsafe|'self'|data:|https?:/);
    for (const [, , inline] of `${body}`.matchAll(/<(script|style)>(.*?)<\/\1>/gs)) {
      assert.ok(policy.includes(`'sha256-${createHash("sha256").update(inline).digest("base64")}'`));
    }
    assert.equal(headers["x-content-type-options"], "nosniff");
    assert.equal(headers["referrer-policy"], "no-referrer");
    assert.equal(headers["cross-origin-opener-policy"], "same-origin");
    assert.match(headers["strict-transport-security"], /max-age=\d{8}/);
    assert.match(headers["cache-control"], /no-transform/);
    assert.doesNotMatch(headers["permissions-policy"], /clipboard/);
    assert.equal(headers["set-cookie"], undefined);
  }
});

test("the body is compressed once, as the client itself asked", async () => {
  const behindCloudflare = (cf) => ({ "accept-encoding": "gzip, br", "x-cf": JSON.stringify(cf) });
  const cases = [
    [{ "accept-encoding": "gzip, br" }, "br"],
    [{ "accept-encoding": "br;q=0, gzip" }, "gzip"],
    [{ "accept-encoding": "zstd" }, undefined],
    [behindCloudflare({ clientAcceptEncoding: "gzip" }), "gzip"],
    [behindCloudflare({}), undefined],
  ];
  const tags = new Set();
  for (const [sent, encoding] of cases) {
    const { headers, body } = await call("/", sent);
    assert.equal(headers["content-encoding"], encoding);
    assert.deepEqual({ br: brotliDecompressSync, gzip: gunzipSync }[encoding]?.(body) ?? body, page);
    tags.add(headers.etag);
  }
  assert.equal(tags.size, 3);
});

test("ETags match weakly and in lists", async () => {
  const { etag } = (await call("/llms.txt")).headers;
  for (const [given, status] of [
    [etag, 304],
    [`W/${etag}`, 304],
    [`"x", ${etag}`, 304],
    ["*", 304],
    ['"x"', 200],
  ]) {
    assert.equal((await call("/llms.txt", { "if-none-match": given })).status, status, given);
  }
  assert.equal((await call("/x", { "if-none-match": "*" })).status, 404);
});

test("/ gives Markdown only to a client that names it", async () => {
  const { headers, body } = await call("/", { accept: "text/markdown, */*" });
  assert.deepEqual([headers["content-type"], body], ["text/markdown; charset=utf-8", guide]);
  assert.match(headers.vary, /Accept,/);
  assert.deepEqual((await call("/", { accept: "*/*" })).body, page);
});
