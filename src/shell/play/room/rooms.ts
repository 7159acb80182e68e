import { type ReadonlySignal, signal } from "@preact/signals";
import { MAX_NAME_LENGTH } from "../../../core/match/match.ts";
import { CODE_LENGTH, readCode } from "../../../core/room/code.ts";
import type { Choice } from "../../../core/room/protocol.ts";
import { tidyName } from "../../../core/signed-runs.ts";
import type { Game } from "../../../platform/game.ts";
import type { Navigation } from "../navigation.ts";
import { ROOM_ROUTE } from "../route.ts";
import { attend, type Shell, showMatch } from "./attendance.ts";
import { type Contest, contestsOf } from "./contest.ts";
import { dialler, randomText } from "./line.ts";
import { onEach, type Stop, stopAll } from "./reactions.ts";
import { ownMember } from "./standing.ts";
import { createVisit, type Visit } from "./visit.ts";

/** Every way into a room. The page is in one for as long as its address names one, and connects to nothing otherwise. */
export interface Rooms {
  contests: readonly Contest[];
  visit: ReadonlySignal<Visit | undefined>;
  open(game: Game): void;
  /** Without a code, it asks for one. */
  join(code?: string): void;
  /** Also for the next room. */
  rename(name: string): void;
  /** Goes from the room's screen to its match. */
  showMatch(): void;
}

interface RoomsParts extends Shell {
  games: readonly Game[];
  navigation: Pick<Navigation, "route" | "go">;
}

/** The remembered name is only a first offer, so that typing in one tab does not rename the player in another. */
function keepNameKnown({ archive }: Shell, visit: Visit, typed: ReadonlySignal<string | undefined>): Stop {
  return onEach(
    () => visit.isConnected.value && typed.value,
    (latest) => {
      const view = visit.view.peek();
      if (!view || latest === false) return undefined;
      const known = ownMember(view).name;
      const name = tidyName((latest ?? known ?? archive.settings.current.peek().name).slice(0, MAX_NAME_LENGTH));
      if (name !== (known ?? "")) visit.say({ type: "name", name });
      return undefined;
    },
  );
}

export function createRooms({ games, navigation, ...shell }: RoomsParts): Rooms {
  const contests = contestsOf(games);
  const current = signal<Visit>();
  const typedName = signal<string>();
  let opening: Choice | undefined;

  function stay(code: string): Stop {
    const visit = createVisit({ code, contests, opening, dial: dialler(code), nowMs: () => performance.now() });
    opening = undefined;
    current.value = visit;
    return stopAll([
      keepNameKnown(shell, visit, typedName),
      onEach(
        () => (visit.trouble.value ? undefined : visit.match.value),
        (match) => match && attend(shell, visit, match),
      ),
      visit.leave,
      () => {
        current.value = undefined;
      },
    ]);
  }

  onEach(
    () => {
      const { game, screen = "" } = navigation.route.value;
      return game === ROOM_ROUTE ? readCode(screen) : undefined;
    },
    (code) => (code ? stay(code) : undefined),
  );

  const join: Rooms["join"] = (code) => navigation.go({ game: ROOM_ROUTE, screen: code });

  return {
    contests,
    visit: current,
    join,
    rename(name) {
      typedName.value = name;
      shell.archive.settings.change({ name });
    },
    open(game) {
      opening = contests.find((contest) => contest.game === game)?.choice;
      join(randomText(CODE_LENGTH));
    },
    showMatch() {
      const visit = current.peek();
      const match = visit?.match.peek();
      if (visit && match) showMatch(shell, visit, match);
    },
  };
}
