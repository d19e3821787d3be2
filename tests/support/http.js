import { request } from "node:http";

/** A request with exactly these headers and this path, and the reply's bytes as they came. */
export const rawRequest = (origin, path, { method = "GET", headers = {}, body } = {}) =>
  new Promise((resolve, reject) => {
    const call = request(origin, { method, path, headers, agent: false }, async (response) => {
      const chunks = await response.toArray().catch(() => []);
      resolve({ status: response.statusCode, headers: response.headers, body: Buffer.concat(chunks) });
    });
    call.on("error", reject).end(body);
  });
