import { computed } from "@preact/signals";
import { type MatchPlay, matchOf } from "../../../core/match/match-play.ts";
import type { Matches } from "../../data/matches.ts";
import type { Host } from "../match/host.ts";
import type { LiveMatch } from "./live-match.ts";
import type { Visit } from "./visit.ts";

/** Sends this page's moves, if they are due. */
export function speakFor(visit: Visit, match: LiveMatch, shown: MatchPlay, isUrgent = false): void {
  const request = visit.isConnected.peek() && match.speak(shown, isUrgent);
  if (request) visit.say(request);
}

/** A room as a session sees it: one person here at most, and everybody else, bots too, from the log. */
export function hostIn(visit: Visit, match: LiveMatch, matches: Pick<Matches, "finish">): Host {
  const { seats } = match.lineup;
  const winsOf = (id: number): number => visit.view.value?.members.find((member) => member.id === id)?.wins ?? 0;
  return {
    sourceOf: (seat) => (seat === match.seat ? "person" : "log"),
    logged: match.logged,
    clock: match.clock,
    judge: match.judge,
    onProgress: (shown, isUrgent) => speakFor(visit, match, shown, isUrgent),
    onFinish() {
      if (match.seat !== undefined)
        matches.finish({ match: matchOf(match.referee.play), tally: [], pads: [] }, undefined);
    },
    rematch: () => visit.say({ type: "ready", isReady: true }),
    tally: computed(() => seats.map(({ id }) => winsOf(id))),
    pads: seats.map(() => null),
  };
}
