// What the build makes of src/.
declare module "relay-bindings" {
  export function initSync(options: { module: WebAssembly.Module }): void;
  export function __wbg_reset_state(): void;
  export function front(request: Request, env: object, acceptEncoding: string): Response | string;
  export class Host {
    constructor(state: object, env: object);
    handle(request: Request, body: Uint8Array): { id: string; response: Response; holdMs: number; wakes: boolean };
    nextExpiry(): number | undefined;
    deleteExpired(): void;
  }
}
