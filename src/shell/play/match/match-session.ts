import { signal } from "@preact/signals";
import type { Match } from "../../../core/match/match.ts";
import { isDecided, judge, replayMatch, standingIn, startNextRound } from "../../../core/match/match-play.ts";
import { actIn } from "../../../core/match/moves.ts";
import { isOut } from "../../../core/match/round.ts";
import { type Action, ticksIn } from "../../../core/rules.ts";
import type { Game } from "../../../platform/game.ts";
import type { Device } from "../../../platform/input/controls.ts";
import { seatName } from "../../../platform/text/seat-name.ts";
import { modeFor } from "../../data/modes.ts";
import { matchText } from "../../text/match.ts";
import { doorText } from "../../text/room-door.ts";
import { loopFor } from "../director.ts";
import { COUNTDOWN_BEEP, NEW_BEST_FANFARE } from "../sounds.ts";
import { NO_MOVES, type Stage } from "../stage.ts";
import type { Surroundings } from "../surroundings.ts";
import { createTransport, type Transport } from "../transport.ts";
import { driveSeats } from "./drive.ts";
import type { Host } from "./host.ts";
import { createMatchInput, type MatchInput } from "./match-input.ts";
import { ownSeat } from "./names.ts";
import { GO, KNOCKOUT, ROUND_LOST, ROUND_WON } from "./sounds.ts";
import { createTable, type Table } from "./table.ts";

/** How long the end of a round is shown, before the next one or the card. */
export const INTERVAL_TICKS = ticksIn(2.5);
/** How fast bots play on once everybody here is out. */
const HURRIED_SPEED = 10;

export interface MatchStart {
  game: Game;
  /** As far as it has got. A new one has no rounds. */
  match: Match;
  host: Host;
  notify(text: string): void;
  /** Whether something lies over the match and takes its input, such as a dialog. */
  isCovered(): boolean;
}

/** A match being played. */
export interface MatchSession extends Pick<Transport, "phase" | "countdown"> {
  table: Table;
  host: Host;
  input: MatchInput;
  /** The first seat here. */
  readonly stage: Stage;
  pause(): void;
  resume(): void;
  dispose(): void;
}

export function createMatchSession(surroundings: Surroundings, start: MatchStart): MatchSession {
  const { game, match, host, notify, isCovered } = start;
  const { settings, speaker, announce } = surroundings;
  const play = replayMatch(modeFor(game, match.seats[0].options).rules, match);
  const isWon = (): boolean => standingIn(play).winner !== undefined;
  if (isDecided(play) && !isWon()) startNextRound(play);
  let stepsSinceEnd = 0;
  let isCountingDown = false;

  const transport = createTransport((phase, countdown) => {
    if (countdown > 0) speaker.play(COUNTDOWN_BEEP);
    else if (isCountingDown && phase === "playing") speaker.play(GO);
    isCountingDown = countdown > 0;
    table.stages()[0].feedback.setMusicOn(phase === "playing" && countdown === 0 && !isDecided(play));
    loop.wake();
  });
  const { phase, countdown } = transport;

  function act(seat: number, action: Action): boolean {
    const { round } = play;
    if (transport.isHeld() || isDecided(play) || !actIn(round, round.runners[seat], action, table.show)) return false;
    host.onProgress(play, false);
    return true;
  }

  function announceEnd(): void {
    const { winner } = play.outcomes[play.earlier.length];
    const own = ownSeat(table);
    if (table.isVersus) speaker.play(KNOCKOUT);
    if (winner === null) {
      announce(matchText.play.roundDrawn());
      return;
    }
    speaker.play(own === undefined || own === winner ? ROUND_WON : ROUND_LOST);
    const name = seatName(game.text, match.seats, winner);
    announce(own === winner ? matchText.play.youWonRound() : matchText.play.roundWon({ name }));
  }

  /** The result is handed over at once, before the scenes have shown it, so that closing the page cannot lose it. */
  function playStep(): void {
    const { round } = play;
    input.step();
    drive();
    // A room must hear of every tick, before those after the deciding one are dropped.
    host.onProgress(play, false);
    if (!(host.judge ?? judge)(play)) {
      const isLeftToBots = people.length > 0 && people.every((seat) => isOut(round, round.runners[seat]));
      loop.speed = isLeftToBots && !host.clock ? HURRIED_SPEED : 1;
      return;
    }
    loop.speed = 1;
    stepsSinceEnd = 0;
    if (play.round !== round) table.reset();
    table.stages()[0].feedback.setMusicOn(false);
    announceEnd();
    if (isWon()) host.onFinish(play);
    else host.onProgress(play, true);
  }

  function showCard(): void {
    if (phase.value === "over") return;
    const { winner } = standingIn(play);
    if (typeof winner === "number" && people.includes(winner)) speaker.play(NEW_BEST_FANFARE);
    transport.enter("over");
  }

  function endInterval(): void {
    if (isWon()) {
      showCard();
      return;
    }
    startNextRound(play);
    table.reset();
    transport.play(true);
  }

  const loop = loopFor({
    step() {
      if (!isDecided(play)) playStep();
      else if (++stepsSinceEnd >= INTERVAL_TICKS) endInterval();
      table.animate();
    },
    stages: () => table.stages(),
    isRunning: () => !transport.isHeld() && stepsSinceEnd < 2 * INTERVAL_TICKS,
    needsSteps: () => phase.value !== "over",
  });

  const people = match.seats.flatMap((_, seat) => (host.sourceOf(seat) === "person" ? seat : []));
  const firstDevice = surroundings.device.peek() === "touch" ? "touch" : "keys";
  const devices = match.seats.map((_, seat) =>
    signal<Device>(Number.isInteger(host.pads[seat]) ? "gamepad" : firstDevice),
  );
  const sitters = people.map((seat) => ({
    seat,
    device: people.length > 1 ? devices[seat] : surroundings.device,
    moves: { ...NO_MOVES, act: (action: Action) => act(seat, action) },
  }));
  const table: Table = createTable(surroundings, { game, play, sitters }, loop);
  const drive = driveSeats(table, host);

  const stopTelling = table.attack.subscribe((attack) => {
    if (!attack || attack.to !== ownSeat(table)) return;
    announce(matchText.play.attacked({ count: attack.amount, name: seatName(game.text, match.seats, attack.from) }));
  });

  function save(): void {
    if (!isWon()) host.onProgress(play, true);
  }

  function pause(): void {
    save();
    if (isWon()) showCard();
    else if (!host.clock) transport.enter("paused");
  }

  function resume(): void {
    if (phase.value === "paused" && host.mayResume?.() !== false) transport.play(!isDecided(play));
  }

  /** Leaving the window pauses too, but only a key or a button is owed an answer. */
  function askToPause(): void {
    pause();
    if (phase.value === "playing") notify(doorText.news.noPause());
  }

  const switches = { phase, pause: askToPause, resume, isCovered, undo: () => false, wake: loop.wake };
  const input = createMatchInput({ settings, table, devices, pads: host.pads, ...switches });
  save();
  transport.play(!isDecided(play));

  return {
    table,
    host,
    input,
    phase,
    countdown,
    get stage() {
      return table.stages()[0];
    },
    pause,
    resume,
    dispose() {
      transport.dispose();
      loop.stop();
      stopTelling();
      save();
      for (const stage of table.stages()) stage.dispose();
    },
  };
}
