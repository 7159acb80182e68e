import { matchOf, standingIn } from "../../../core/match/match-play.ts";
import { type Member, mayStart, playersOf } from "../../../core/room/protocol.ts";
import { BATCH_MS } from "../../../core/room/room-match.ts";
import { inTurn } from "../../../platform/text/language.ts";
import { seatName } from "../../../platform/text/seat-name.ts";
import type { Archive } from "../../data/archive.ts";
import { matchText } from "../../text/match.ts";
import { roomText } from "../../text/room.ts";
import type { Launcher } from "../launcher.ts";
import type { Messages } from "../messages.ts";
import type { LiveMatch } from "./live-match.ts";
import { onEach, type Stop, stopAll, whenever } from "./reactions.ts";
import { hostIn, speakFor } from "./room-host.ts";
import { isLeader, isMatchOn, ownMember } from "./standing.ts";
import type { Visit } from "./visit.ts";

export interface Shell extends Pick<Messages, "notify"> {
  archive: Pick<Archive, "matches" | "settings">;
  launcher: Pick<Launcher, "match" | "playMatch" | "leave">;
}

export function showMatch({ launcher, archive }: Shell, visit: Visit, match: LiveMatch): void {
  launcher.playMatch(match.game, matchOf(match.referee.play), hostIn(visit, match, archive.matches));
}

/** Play speaks at every step. This keeps a seat from seeming away between rounds. */
function speakBetweenSteps({ launcher }: Shell, visit: Visit, match: LiveMatch): Stop {
  const timer = setInterval(() => {
    const shown = launcher.match.peek()?.table.play;
    if (shown && !document.hidden) speakFor(visit, match, shown);
  }, BATCH_MS);
  return () => clearInterval(timer);
}

function tellOfForfeits({ notify }: Shell, { game, forfeited, isOver, referee: { play } }: LiveMatch): Stop {
  let toldCount = forfeited.peek().length;
  return forfeited.subscribe((seats) => {
    const news = seats.slice(toldCount).map((seat) => {
      const reason = play.round.runners[seat].forfeit?.reason;
      return reason && matchText.forfeits[reason]({ name: seatName(game.text, play.setup.seats, seat) });
    });
    toldCount = seats.length;
    // The card tells of one that ends the match.
    if (news.length > 0 && !isOver.peek()) notify(inTurn(...news));
  });
}

/** The room's members, while its leader is here and has pressed Rematch. */
function awaitingRematch({ launcher }: Shell, { view: { value: view } }: Visit): Member[] {
  const isOnCard = launcher.match.value?.phase.value === "over";
  return isOnCard && view && isLeader(view) && ownMember(view).isReady ? view.members : [];
}

/** Puts a room's match on the screen, and does all that the room needs of this page while it is the latest. */
export function attend(shell: Shell, visit: Visit, match: LiveMatch): Stop {
  const view = visit.view.peek();
  const isSeated = match.seat !== undefined;
  const hasYetToSeeResult = isSeated && view && !ownMember(view).isReady;
  if (isMatchOn(visit) || hasYetToSeeResult) showMatch(shell, visit, match);
  if (isMatchOn(visit) && !isSeated) shell.notify(roomText.news.watching());

  function report(): void {
    visit.say({ type: "result", match: match.lineup.id, winner: standingIn(match.referee.play).winner ?? null });
  }

  function tellIfVanished(): void {
    const hasVanished = visit.isConnected.peek() && !visit.match.peek() && !match.isOver.peek();
    if (hasVanished) shell.notify(roomText.news.restarted());
  }

  return stopAll([
    tellOfForfeits(shell, match),
    onEach(
      () => match.isOver.value,
      (isOver) => (isOver ? undefined : speakBetweenSteps(shell, visit, match)),
    ),
    whenever(() => isSeated && match.isOver.value && visit.isConnected.value, report),
    whenever(() => mayStart(awaitingRematch(shell, visit)), visit.start),
    // The room has the link and the bots, and whoever opens that link must not land in a countdown.
    whenever(() => playersOf(awaitingRematch(shell, visit)).length === 1, shell.launcher.leave),
    shell.launcher.leave,
    tellIfVanished,
  ]);
}
