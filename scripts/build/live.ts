import manifest from "../../package.json" with { type: "json" };
import { LIMITS } from "../../src/rooms/limits.ts";
import { compile } from "./output.ts";
import { json } from "./site.ts";

const CLOUDFLARE = {
  name: manifest.name,
  main: "relay.js",
  compatibility_date: "2026-04-07",
  assets: { directory: "site" },
  durable_objects: { bindings: [{ name: "ROOMS", class_name: "RoomObject" }] },
  migrations: [{ tag: "v1", new_sqlite_classes: ["RoomObject"] }],
  ratelimits: [{ name: "JOINS", namespace_id: "7677", simple: { limit: LIMITS.joinsPerMinute, period: 60 } }],
};

/** The relay for Cloudflare, by file name. The site goes beside it, in `site/`. */
export async function relayFiles(): Promise<Record<string, string>> {
  const [{ code }] = await compile({
    ssr: { noExternal: true, target: "webworker" },
    build: { ssr: "src/rooms/cloudflare.ts", target: "es2023" },
  });
  return { [CLOUDFLARE.main]: code, "wrangler.json": json(CLOUDFLARE) };
}
