// What the build puts beside entry.js.
declare module "bindings" {
  export function initSync(options: { module: WebAssembly.Module }): void;
  export function respond(request: string): Response;
}

declare module "*.wasm" {
  const module: WebAssembly.Module;
  export default module;
}
