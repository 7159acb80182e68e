import { isOver } from "../../core/play.ts";
import { lengthOf } from "../../core/replay.ts";
import { noteHelp } from "../../core/run.ts";
import { withCommas } from "../../core/text.ts";
import type { Game } from "../../platform/game.ts";
import type { Arcade } from "../arcade.ts";
import { type Finish, finishRun } from "../data/finish.ts";
import type { Save } from "../data/saves.ts";
import { type Watchable, watchable } from "../watchable.ts";
import { createTake, type Take } from "./live-run.ts";
import { rivalScores } from "./rival.ts";
import { createSessionInput, type SessionInput } from "./session-input.ts";
import { COUNTDOWN_BEEP, NEW_BEST_FANFARE } from "./sounds.ts";
import { createStage, type Moves, type Stage } from "./stage.ts";

const COUNTDOWN_FROM = 3;
const COUNTDOWN_BEAT_MS = 450;
/** In steps after the end: the card waits for the scene to come to rest, and the scene is then given a little longer. */
const CARD_EARLIEST = 20;
const CARD_LATEST = 130;
const SCENE_LATEST = 300;

/** With the menu, these are the states of a game. */
export type Phase = "playing" | "paused" | "over";

/** A run being played. */
export interface Session {
  stage: Stage;
  take: Take;
  input: SessionInput;
  start: Save;
  /** In a challenge, the rival's score after so many turns or ticks. */
  rivalScoreAt: ((position: number) => number) | undefined;
  phase: Watchable<Phase>;
  /** Above 0 while a real-time game waits to go on. */
  countdown: Watchable<number>;
  readonly finish: Finish | undefined;
  pause(): void;
  resume(): void;
  undo(count: number): boolean;
  dispose(): void;
}

export function createSession(arcade: Arcade, game: Game, start: Save, restart: () => void): Session {
  const isRealTime = game.rules.tick !== undefined;
  const rivalScoreAt = start.rival && rivalScores(game.rules, start.rival);
  const take = createTake(arcade.saves, game.rules, start);
  const phase = watchable<Phase>("playing");
  const countdown = watchable(0);
  let countdownTimer: ReturnType<typeof setTimeout> | undefined;
  let finish: Finish | undefined;
  let stepsSinceEnd = 0;

  function enter(next: Phase, count = 0): void {
    clearTimeout(countdownTimer);
    if (count > 0) {
      arcade.speaker.play(COUNTDOWN_BEEP);
      countdownTimer = setTimeout(() => enter("playing", count - 1), COUNTDOWN_BEAT_MS);
    }
    countdown.set(count);
    if (phase.value !== next) phase.set(next);
    stage.loop.speed = isRealTime ? arcade.settings.value.speedPercent / 100 : 1;
    stage.setMusicOn(next === "playing" && count === 0 && !finish);
    stage.loop.wake();
  }

  /** The result is recorded at once, before the scene has shown the end, so that closing the page cannot lose it. */
  function finishIfOver(): void {
    if (finish || !isOver(take.play)) return;
    finish = finishRun(arcade, game, take.play, new Date());
    stepsSinceEnd = 0;
    stage.setMusicOn(false);
    const { score, ending } = game.rules.status(take.play.state);
    arcade.announcement.set(`${ending?.reason} Score ${withCommas(score)}.`);
  }

  function showCard(): void {
    if (phase.value === "over") return;
    if (finish?.isNewBest) arcade.speaker.play(NEW_BEST_FANFARE);
    enter("over");
  }

  function show(events: unknown[] | undefined): boolean {
    if (!events) return false;
    stage.scene.show(events);
    finishIfOver();
    return true;
  }

  function showMove(events: unknown[] | undefined): boolean {
    if (!show(events)) return false;
    if (!isRealTime) stage.renders.set(undefined);
    stage.loop.wake();
    return true;
  }

  function undo(count: number): boolean {
    if (!game.undo || !take.undo(count)) return false;
    finish = undefined;
    stage.reset();
    enter("playing");
    return true;
  }

  const moves: Moves = {
    act: (action) => showMove(take.act(action)),
    redo: () => showMove(take.redo()),
    undo: () => undo(1),
    restart,
    get canUndo() {
      return game.undo === true && take.play.run.actions.length > 0;
    },
    get canRedo() {
      return take.undone.length > 0;
    },
    get hinted() {
      return take.hinted;
    },
    noteHint: take.noteHint,
  };

  function step(): void {
    if (finish) {
      stepsSinceEnd++;
      if (stepsSinceEnd >= (stage.isStill() ? CARD_EARLIEST : CARD_LATEST)) showCard();
    } else {
      input.step();
      if (stage.loop.speed < 1) noteHelp(take.play.run, "slow");
      show(take.tick());
    }
    stage.scene.step();
  }

  const stage = createStage(arcade, game, {
    moves,
    step,
    play: () => take.play,
    isRunning: () => phase.value !== "paused" && countdown.value === 0 && !(finish && stepsSinceEnd >= SCENE_LATEST),
    needsSteps: () => (finish ? phase.value !== "over" : isRealTime || input.isHolding()),
  });

  const countdownNeeded = (): number => (isRealTime && lengthOf(game.rules, take.play.run) > 0 ? COUNTDOWN_FROM : 0);

  function pause(): void {
    take.save();
    if (finish) showCard();
    else enter("paused");
  }

  function resume(): void {
    if (phase.value !== "paused") return;
    if (take.catchUp()) stage.reset();
    enter("playing", countdownNeeded());
  }

  const input = createSessionInput(arcade, stage, { phase, pause, resume, undo: moves.undo });
  enter("playing", countdownNeeded());
  // An imported board can have no move at all.
  finishIfOver();

  return {
    stage,
    take,
    input,
    start,
    rivalScoreAt,
    phase,
    countdown,
    get finish() {
      return finish;
    },
    pause,
    resume,
    undo,
    dispose() {
      clearTimeout(countdownTimer);
      take.save();
      stage.dispose();
    },
  };
}
