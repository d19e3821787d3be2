// Real MCP clients of both protocol generations, on the real `aqf mcp`.
import assert from "node:assert/strict";
import { Client as SecondClient } from "@modelcontextprotocol/client";
import { StdioClientTransport as SecondTransport } from "@modelcontextprotocol/client/stdio";
import { Client as FirstClient } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport as FirstTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { AQF } from "./aqf.js";

const ME = { name: "test", version: "1" };

const CLIENTS = {
  async "2025-11-25"(server, capabilities) {
    const client = new FirstClient(ME, { capabilities });
    await client.connect(new FirstTransport(server));
    return { client, callTool: (call, options) => client.callTool(call, undefined, options) };
  },
  async "2026-07-28"(server, capabilities) {
    const client = new SecondClient(ME, { capabilities, versionNegotiation: { mode: { pin: "2026-07-28" } } });
    await client.connect(new SecondTransport(server));
    assert.equal(client.getNegotiatedProtocolVersion(), "2026-07-28");
    return { client, callTool: (call, options) => client.callTool(call, options) };
  },
};

export const GENERATIONS = Object.keys(CLIENTS);

/** `call` gives a tool's result as a model reads it, and `callTool` the whole of it. */
export async function connect(t, generation, { capabilities = {}, args = ["--no-open"], env } = {}) {
  const server = { command: AQF, args: ["mcp", "--base", "https://forms.example", ...args], env };
  const { client, callTool } = await CLIENTS[generation](server, capabilities);
  t.after(() => client.close());
  async function call(name, input, options) {
    const { structuredContent, content, isError = false } = await callTool({ name, arguments: input }, options);
    assert.deepEqual([JSON.parse(content[0].text), isError], [structuredContent, structuredContent.status === "error"]);
    return structuredContent;
  }
  return { client, call, callTool };
}
