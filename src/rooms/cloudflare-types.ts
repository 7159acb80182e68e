// The part of Cloudflare's runtime that the relay uses: TypeScript cannot load its types beside the page's.

export interface HibernatingSocket extends WebSocket {
  accept(): void;
  serializeAttachment(value: number | null): void;
  deserializeAttachment(): number | null;
}

export interface ObjectState {
  acceptWebSocket(socket: HibernatingSocket): void;
  getWebSockets(): HibernatingSocket[];
  storage: {
    sql: { exec<Row>(query: string, ...values: unknown[]): { toArray(): Row[] } };
    setAlarm(timeMs: number): Promise<void>;
    deleteAll(): Promise<void>;
  };
}

/** As `scripts/build/live.ts` names them in `wrangler.json`. */
export interface Bindings {
  ROOMS: { getByName(name: string): { fetch(request: Request): Promise<Response> } };
  JOINS: { limit(options: { key: string }): Promise<{ success: boolean }> };
}
