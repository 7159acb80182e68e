import * as v from "valibot";
import { fromBase64Url, toBase64Url } from "../../core/bytes.ts";
import { MAX_SEATS, type Match } from "../../core/match/match.ts";
import { decodeMatch, encodeMatch, fitMatch } from "../../core/match/match-codec.ts";
import type { Rules } from "../../core/rules.ts";
import type { Run } from "../../core/run.ts";
import { count } from "../../core/schemas.ts";
import type { Shelf, Store } from "../../platform/storage/store.ts";
import { matchText } from "../text/match.ts";
import { runFromText, runTextSchema, runToText } from "./stored-run.ts";

/** A match on this device, with what else it takes to carry on where it was left. */
export interface SavedMatch {
  match: Match;
  /** The matches that each seat had won before this one, over rematches. */
  tally: readonly number[];
  /** The index of each seat's gamepad. */
  pads: readonly (number | null)[];
  /** The whole run that a recorded seat repeats. */
  rival?: Run | undefined;
}

/** A component or computed value that reads these follows their changes. */
export interface Matches {
  shelves: readonly Shelf[];
  waiting(game: string): SavedMatch[];
  /** A match as it is stored now. */
  find(match: Pick<Match, "game" | "id">): SavedMatch | undefined;
  write(saved: SavedMatch): void;
  discard(match: Match): void;
  /** Keeps it as the game's last match, in place of its save, and notes the opponent that it beat. */
  finish(saved: SavedMatch, beaten: string | undefined): void;
  /** Whether storage has refused the last match of a game, and still lacks it. */
  isLastRefused(game: string): boolean;
  /** Its tally includes it, and is empty if it was played in a room. */
  last(game: string): SavedMatch | undefined;
  hasBeaten(game: string, opponent: string): boolean;
}

const toText = (match: Match): string => toBase64Url(encodeMatch(match));
const fromText = (text: string): Match => decodeMatch(fromBase64Url(text));
const keyOf = ({ game, id }: Pick<Match, "game" | "id">): string => `${game}/${id}`;

const ladderShelf: Shelf<true> = {
  name: "beaten",
  version: 1,
  schema: v.literal(true),
  isInHand: true,
  describe: (count) => matchText.backup.beaten({ count }),
};

export function createMatches(store: Store, ruleBooks: readonly Rules[]): Matches {
  /** A match of a game that this build lacks is kept for the build that has it. */
  function opens(text: string): boolean {
    try {
      const match = fromText(text);
      if (ruleBooks.some(({ game }) => game === match.game)) fitMatch(ruleBooks, match);
      return true;
    } catch {
      return false;
    }
  }
  const storedMatch = v.pipe(v.string(), v.check(opens));
  const schema = v.object({
    match: storedMatch,
    tally: v.pipe(v.array(count), v.maxLength(MAX_SEATS)),
    pads: v.pipe(v.array(v.nullable(count)), v.maxLength(MAX_SEATS)),
    rival: v.optional(runTextSchema(ruleBooks)),
  });
  type MatchShelf = Shelf<v.InferOutput<typeof schema>>;
  const saveShelf: MatchShelf = {
    name: "match",
    version: 1,
    schema,
    isInHand: true,
    describe: (count) => matchText.backup.waiting({ count }),
  };
  const lastShelf: MatchShelf = {
    name: "last-match",
    version: 1,
    schema,
    isInHand: true,
    describe: (count) => matchText.backup.finished({ count }),
  };

  function readFrom(shelf: MatchShelf, key: string): SavedMatch | undefined {
    const stored = store.read(shelf, key);
    if (!stored) return undefined;
    return { ...stored, match: fromText(stored.match), rival: stored.rival ? runFromText(stored.rival) : undefined };
  }

  function writeTo(shelf: MatchShelf, key: string, { match, tally, pads, rival }: SavedMatch): void {
    store.write(shelf, key, {
      match: toText(match),
      tally: [...tally],
      pads: [...pads],
      rival: rival && runToText(rival),
    });
  }

  function read(key: string): SavedMatch | undefined {
    const saved = readFrom(saveShelf, key);
    return saved && keyOf(saved.match) === key ? saved : undefined;
  }

  return {
    shelves: [ladderShelf, saveShelf, lastShelf],
    waiting: (game) => store.ids(saveShelf).flatMap((key) => (key.startsWith(`${game}/`) && read(key)) || []),
    find: (match) => read(keyOf(match)),
    write: (saved) => writeTo(saveShelf, keyOf(saved.match), saved),
    discard: (match) => store.remove(saveShelf, keyOf(match)),
    finish: (saved, beaten) =>
      store.together(() => {
        const { match } = saved;
        if (beaten) store.write(ladderShelf, `${match.game}/${beaten}`, true);
        writeTo(lastShelf, match.game, saved);
        store.remove(saveShelf, keyOf(match));
      }),
    isLastRefused: (game) => store.isHeld(lastShelf, game),
    last(game) {
      const saved = readFrom(lastShelf, game);
      return saved?.match.game === game ? saved : undefined;
    },
    hasBeaten: (game, opponent) => store.read(ladderShelf, `${game}/${opponent}`) === true,
  };
}
