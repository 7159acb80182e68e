import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../build/output.ts";

interface Miniflare {
  ready: Promise<URL>;
  dispose(): Promise<void>;
}

export interface Relay {
  url: string;
  /** Ends the process without warning, and starts another at the same address. */
  restart(): Promise<void>;
  stop(): Promise<void>;
}

/** From a package of its own, which `npm run setup:miniflare` installs. */
const load = (): { Miniflare: new (options: object) => Miniflare } =>
  createRequire(join(ROOT, "scripts/miniflare/package.json"))("miniflare");

/** Runs a folder like `dist/live` in Cloudflare's runtime, set up as its `wrangler.json` says. */
export async function startMiniflare(folder: string): Promise<Relay> {
  const config = JSON.parse(readFileSync(join(folder, "wrangler.json"), "utf8"));
  const [rooms] = config.durable_objects.bindings;
  const [joins] = config.ratelimits;
  const storage = mkdtempSync(join(tmpdir(), "popcade-rooms-"));
  const useSQLite = config.migrations[0].new_sqlite_classes.includes(rooms.class_name);
  const start = (port: number): Miniflare =>
    new (load().Miniflare)({
      cf: false,
      host: "127.0.0.1",
      port,
      modules: true,
      modulesRoot: folder,
      scriptPath: join(folder, config.main),
      compatibilityDate: config.compatibility_date,
      assets: { directory: join(folder, config.assets.directory), routerConfig: { has_user_worker: true } },
      durableObjects: { [rooms.name]: { className: rooms.class_name, useSQLite } },
      durableObjectsPersist: storage,
      ratelimits: { [joins.name]: { simple: joins.simple } },
    });
  let running = start(0);
  const { href, port } = await running.ready;
  return {
    url: href,
    async restart() {
      await running.dispose();
      running = start(Number(port));
      await running.ready;
    },
    async stop() {
      await running.dispose();
      rmSync(storage, { recursive: true });
    },
  };
}
