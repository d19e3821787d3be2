// Hands each request to the Rust code in src/fetch.rs.
import { initSync, respond } from "bindings";
import wasm from "./worker.wasm";

initSync({ module: wasm });

export default {
  /** @param {Request & { cf?: { clientAcceptEncoding?: string } }} request */
  fetch({ method, url, headers, cf }) {
    // Cloudflare rewrites Accept-Encoding and keeps the client's own in `cf`. Without that, plain bytes are safe.
    const acceptEncoding = cf ? (cf.clientAcceptEncoding ?? "") : (headers.get("accept-encoding") ?? "");
    return respond(
      `${method}\n${url}\n${headers.get("accept") ?? ""}\n${acceptEncoding}\n${headers.get("if-none-match") ?? ""}`,
    );
  },
};
