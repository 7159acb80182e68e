import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./output.ts";

export const MAX_ARCADE_KILOBYTES = 320;

/** In kilobytes of 1,000 bytes, at gzip's default level. */
export const gzippedKilobytes = (name: string): number => gzipSync(readFileSync(join(DIST, name))).length / 1000;
