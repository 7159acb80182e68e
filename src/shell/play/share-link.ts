import { type Run, unplayed } from "../../core/run.ts";
import { packRun } from "../../core/share-code.ts";
import { MAX_LINK_LENGTH } from "./route.ts";

type Address = Pick<Location, "protocol" | "hostname" | "origin" | "pathname">;

/** Who can open a link to this page. */
export type Reach = "file" | "loopback" | "anyone";

export interface Share {
  /** A link, or from a file the code alone, since its address would show the player's folders. */
  text: string;
  reach: Reach;
  /** The code of the whole run, where that was too long and `text` holds only its seed and score. */
  wholeRun?: string;
}

const LOOPBACK = /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

function reachOf({ protocol, hostname }: Address): Reach {
  if (!protocol.startsWith("http")) return "file";
  return LOOPBACK.test(hostname) ? "loopback" : "anyone";
}

export async function shareOf(run: Run, score: number, address: Address): Promise<Share> {
  const reach = reachOf(address);
  const prefix = reach === "file" ? "" : `${address.origin}${address.pathname}#/${run.game}?run=`;
  const code = await packRun(run);
  if (prefix.length + code.length <= MAX_LINK_LENGTH) return { text: prefix + code, reach };
  return { text: prefix + (await packRun(unplayed(run), score)), reach, wholeRun: code };
}
