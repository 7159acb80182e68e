import { signal } from "@preact/signals";
import type { Entrant, Match } from "../../../core/match/match.ts";
import { matchOf, standingIn } from "../../../core/match/match-play.ts";
import { RECORDING, raceAgainst, recordedTrack } from "../../../core/match/recording.ts";
import type { Run } from "../../../core/run.ts";
import type { Game } from "../../../platform/game.ts";
import type { Matches, SavedMatch } from "../../data/matches.ts";
import { modeFor } from "../../data/modes.ts";
import { matchText } from "../../text/match.ts";
import { freshSeed, randomWord } from "../fresh.ts";
import type { Launcher } from "../launcher.ts";
import { TICKS_BETWEEN_SAVES } from "../live-run.ts";
import type { Messages } from "../messages.ts";
import type { Navigation } from "../navigation.ts";
import { opponentIn } from "./drive.ts";
import type { Host } from "./host.ts";

/** Every way into a match that this device holds by itself. */
export interface LocalMatches {
  start(game: Game, seats: readonly Entrant[], carried?: Partial<Pick<SavedMatch, "tally" | "pads">>): void;
  /** Starts a race against a finished run. */
  race(game: Game, rival: Run, tally?: SavedMatch["tally"]): void;
  /** Starts another match between the same seats, and carries the tally on. */
  rematch(game: Game, played: SavedMatch): void;
  /** Continues a match as it is stored now, which another tab may have changed since a screen showed it. */
  continueSaved(game: Game, saved: SavedMatch): void;
}

const progressOf = ({ rounds }: Match): string =>
  String(rounds.flat().map(({ ticks, actions }) => [ticks, actions.length]));

export function createLocalMatches(
  matches: Matches,
  { route }: Pick<Navigation, "route">,
  { playMatch, leave }: Pick<Launcher, "playMatch" | "leave">,
  notify: Messages["notify"],
): LocalMatches {
  function open(game: Game, saved: SavedMatch): void {
    const { rival } = saved;
    const { seats } = saved.match;
    const recording = rival && recordedTrack(modeFor(game, seats[0].options).rules, rival);
    const isRecorded = (seat: number): boolean => recording !== undefined && seats[seat].bot === RECORDING;
    const tally = signal(seats.map((_, seat) => saved.tally[seat] ?? 0));
    const pads = seats.map((_, seat) => saved.pads[seat] ?? null);
    let savedProgress = "";
    let movesSinceSave = 0;

    const host: Host = {
      tally,
      pads,
      sourceOf: (seat) => (isRecorded(seat) ? "recording" : seats[seat].bot ? "bot" : "person"),
      logged: (_round, seat) => (isRecorded(seat) ? recording : undefined),
      onProgress(play, isUrgent) {
        if (!isUrgent && ++movesSinceSave < TICKS_BETWEEN_SAVES) return;
        const match = matchOf(play);
        movesSinceSave = 0;
        // Only a match that has moved on is written, so that an idle tab never undoes a busy one's progress.
        if (progressOf(match) === savedProgress) return;
        savedProgress = progressOf(match);
        matches.write({ match, pads, rival, tally: tally.peek() });
      },
      mayResume() {
        const stored = matches.find(saved.match);
        const isAsLeft = stored !== undefined && progressOf(stored.match) === savedProgress;
        if (!isAsLeft) continueSaved(game, saved);
        return isAsLeft;
      },
      onFinish(play) {
        const { winner } = standingIn(play);
        const hasPersonWon = typeof winner === "number" && !seats[winner].bot;
        const opponent = seats.map(({ bot }) => opponentIn(game, bot)).find(Boolean);
        tally.value = tally.value.map((wins, seat) => wins + Number(seat === winner));
        matches.finish(
          { match: matchOf(play), pads, rival, tally: tally.value },
          hasPersonWon ? opponent?.id : undefined,
        );
      },
      rematch() {
        // Leaving saves the match in hand, which is the one that goes.
        leave();
        matches.discard(saved.match);
        rematch(game, { ...saved, pads, tally: tally.value });
      },
    };
    playMatch(game, saved.match, host);
  }

  const start: LocalMatches["start"] = (game, seats, { tally = [], pads = [] } = {}) => {
    const { version } = modeFor(game, seats[0].options).rules;
    const { seed = freshSeed() } = route.value;
    open(game, { match: { id: randomWord(), game: game.id, version, seed, seats, rounds: [] }, tally, pads });
  };

  const race: LocalMatches["race"] = (game, rival, tally = []) =>
    open(game, { match: raceAgainst(rival, randomWord()), rival, tally, pads: [] });

  const rematch: LocalMatches["rematch"] = (game, { match, rival, tally, pads }) =>
    rival ? race(game, rival, tally) : start(game, match.seats, { pads, tally });

  function continueSaved(game: Game, { match }: SavedMatch): void {
    const stored = matches.find(match);
    leave();
    if (stored) open(game, stored);
    else notify(matchText.endedElsewhere());
  }

  return { start, race, rematch, continueSaved };
}
