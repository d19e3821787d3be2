// What Cloudflare gives entry.js.

export interface Env {
  ASKS: { getByName(name: string): { fetch(request: Request): Promise<Response> } };
}

export interface ObjectState {
  storage: { getAlarm(): Promise<number | null>; setAlarm(time: number): Promise<void> };
}
