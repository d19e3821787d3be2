// What scripts/packages.js gives index.js.
declare module "native" {
  export function initSync(options: { module: Uint8Array }): void;
  export function check(form: string): string;
  export function link(form: string, base: string, format: string): string;
  export function decode(link: string): string;
  export function read(text: string, form: string): string;
  export function define(model: string, draft: string): string;
  export function instance(model: string, answers: string): string;
}

declare module "native-bytes" {
  const bytes: Uint8Array;
  export default bytes;
}
