import type { Match } from "../../core/match/match.ts";
import { type Run, unplayed } from "../../core/run.ts";
import { packMatch, packRun } from "../../core/share-code.ts";
import { MAX_LINK_LENGTH } from "./route.ts";

export type Address = Pick<Location, "protocol" | "hostname" | "origin" | "pathname">;

/** Who can open a link to this page. */
export type Reach = "file" | "loopback" | "network" | "anyone";

export interface Share {
  /** A link, or from a file the code alone, since its address would show the player's folders. */
  text: string;
  reach: Reach;
  /** The seed and score alone, where `text` holds the whole run but is too long for some chat programs. */
  short?: string;
  /** The whole code, for a file, where a link is too long. For a run, `text` then holds only its seed and score. */
  wholeRun?: string;
}

/** Chat programs cut longer messages off. */
export const MAX_CHAT_LENGTH = 2000;

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;
const LOCAL_NETWORK = [
  /^(10\.\d+|172\.(1[6-9]|2\d|3[01])|192\.168|169\.254|100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\.\d+\.\d+$/,
  /^\[f([cd][\da-f]|e[89ab])[\da-f]:/,
  /^[^.:]+$|\.(local|lan|internal|home\.arpa)$/,
];

export function reachOf({ protocol, hostname }: Address): Reach {
  if (!protocol.startsWith("http")) return "file";
  if (LOOPBACK.test(hostname)) return "loopback";
  return LOCAL_NETWORK.some((pattern) => pattern.test(hostname)) ? "network" : "anyone";
}

export const prefixFor = (game: string, address: Address): string =>
  reachOf(address) === "file" ? "" : `${address.origin}${address.pathname}#/${game}?run=`;

export async function shareOf(run: Run, score: number, address: Address): Promise<Share> {
  const reach = reachOf(address);
  const prefix = prefixFor(run.game, address);
  const code = await packRun(run);
  const whole = prefix + code;
  if (whole.length <= MAX_CHAT_LENGTH) return { text: whole, reach };
  const short = prefix + (await packRun(unplayed(run), score));
  return whole.length <= MAX_LINK_LENGTH ? { text: whole, reach, short } : { text: short, reach, wholeRun: code };
}

/** A match has no short form: without its moves there is nothing to watch or check. */
export async function shareOfMatch(match: Match, address: Address): Promise<Share> {
  const code = await packMatch(match);
  const share = { text: prefixFor(match.game, address) + code, reach: reachOf(address) };
  return share.text.length <= MAX_CHAT_LENGTH ? share : { ...share, wholeRun: code };
}
