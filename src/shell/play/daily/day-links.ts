import type { Run } from "../../../core/run.ts";
import { packSigned } from "../../../core/share-code.ts";
import { DAILY_ROUTE } from "../route.ts";
import { type Address, MAX_CHAT_LENGTH, prefixFor, type Reach, reachOf, type Share } from "../share-link.ts";

/** A link to the friends' table that holds a player's name and runs, whole. */
export async function signedShare(name: string, runs: Run[], address: Address): Promise<Share> {
  return { text: prefixFor(DAILY_ROUTE, address) + (await packSigned({ name, runs })), reach: reachOf(address) };
}

export interface DayMessage {
  text: string;
  /** Of its link. Dailies that were played in an ordinary mode have none. */
  reach?: Reach;
  /** The one game whose run it holds, where a day had to be split. */
  game?: string;
}

/**
 * One message for the day where that fits a chat, and otherwise one for each run. `captions` words one game, or
 * the whole day, fullest first: the words give way before a link is split or cut off.
 */
export async function dayMessages(
  { name, runs }: { name: string; runs: Run[] },
  captions: (game?: string) => string[],
  address: Address,
): Promise<DayMessage[]> {
  function captioned(share: Share, game?: string): Share {
    const texts = captions(game).map((caption) => `${caption}\n${share.text}`);
    return { ...share, text: texts.find(({ length }) => length <= MAX_CHAT_LENGTH) ?? share.text };
  }
  if (runs.length === 0) return [{ text: captions()[0] }];
  const together = await signedShare(name, runs, address);
  if (together.text.length <= MAX_CHAT_LENGTH || runs.length === 1) return [captioned(together)];
  return Promise.all(
    runs.map(async (run) => ({ ...captioned(await signedShare(name, [run], address), run.game), game: run.game })),
  );
}
