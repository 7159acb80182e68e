import { clamp, range } from "../../src/core/numbers.ts";
import { act, isOver, startPlay, tick } from "../../src/core/play.ts";
import { type Rules, TICKS_PER_SECOND } from "../../src/core/rules.ts";
import { createControls, preferences } from "../../src/games/balloons/play/controls.ts";
import { rules } from "../../src/games/balloons/rules/rules.ts";
import { sprintRules } from "../../src/games/balloons/rules/sprint.ts";
import { TWISTS } from "../../src/games/balloons/rules/sprint-tuning.ts";
import type { Balloon, Mover, State } from "../../src/games/balloons/rules/state.ts";
import { DIFFICULTIES, FIELD } from "../../src/games/balloons/rules/tuning.ts";
import type { Player } from "../../src/platform/cabinet.ts";
import { trackHeld } from "../../src/platform/input/held.ts";
import { type HandPlay, type HandStyle, moveHand } from "../hand.ts";
import type { Figures } from "../report.ts";

const CATCH_HEIGHT = 150;
const LONGEST_LAG_TICKS = 20;

const player: Player = {
  device: "mouse",
  calm: false,
  preference: (name) => preferences[name].initial,
  setPreference() {},
};

/** A person moves on as soon as a shot is on its way: the lowest balloon with no bullet under it. */
function nextTarget({ balloons, bullets, gifts, shooter }: State): Mover | undefined {
  const isDoomed = ({ x, y, radius }: Balloon): boolean =>
    bullets.some((bullet) => bullet.y > y && Math.abs(bullet.x - x) < radius);
  const gift = gifts.find(({ y }) => shooter.y - y < CATCH_HEIGHT);
  return gift ?? balloons.find((balloon) => balloon.y > 0 && balloon.y < shooter.y && !isDoomed(balloon));
}

const mean = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

/** Lag is the delay at which the shooter's path best fits the pointer's, found between ticks by a parabola. */
function aimOf(pointerXs: number[], shooterXs: number[], shotErrors: number[]): Figures {
  const errorsAt = (lag: number): number[] => shooterXs.slice(lag).map((x, index) => Math.abs(x - pointerXs[index]));
  const misfits = range(LONGEST_LAG_TICKS).map((lag) => mean(errorsAt(lag).map((error) => error ** 2)));
  const best = clamp(misfits.indexOf(Math.min(...misfits)), 1, LONGEST_LAG_TICKS - 2);
  const [before, at, after] = misfits.slice(best - 1);
  const lagTicks = best + (before - after) / (2 * (before - 2 * at + after));
  return {
    "Lag ms": (1000 * lagTicks) / TICKS_PER_SECOND,
    "Error px": mean(errorsAt(0)),
    "Error at a shot px": mean(shotErrors),
  };
}

function handPlay<Options>(
  book: Rules<State, Options>,
  options: Options,
  button: HandStyle["button"],
): HandPlay["play"] {
  return (seed) => {
    const play = startPlay(book, { seed, options });
    const { shooter } = play.state;
    const controls = createControls(
      { state: play.state, awaitsPlayer: false, act: (action) => act(play, action) },
      player,
      (x) => x,
    );
    const hand = moveHand(seed, controls, { start: { ...shooter }, look: () => nextTarget(play.state), button });
    const held = trackHeld();
    const [pointerXs, shooterXs, shotErrors]: number[][] = [[], [], []];
    const margin = play.state.tuning.shooter.halfWidth;
    while (!isOver(play)) {
      const pointerX = clamp(hand.next().value.x, margin, FIELD.width - margin);
      const reloadTicks = shooter.reloadTicks;
      controls.step?.(held);
      tick(play);
      pointerXs.push(pointerX);
      shooterXs.push(shooter.x);
      if (shooter.reloadTicks > reloadTicks) shotErrors.push(Math.abs(shooter.x - pointerX));
    }
    return { play, figures: { Score: play.state.score, ...aimOf(pointerXs, shooterXs, shotErrors) } };
  };
}

export const handPlays: HandPlay[] = (["held", "clicked"] as const).flatMap((button) => [
  ...DIFFICULTIES.map((difficulty) => ({
    name: `${difficulty}, button ${button}`,
    play: handPlay(rules, { difficulty }, button),
  })),
  ...TWISTS.map((twist) => ({
    name: `sprint, ${twist}, button ${button}`,
    daily: true,
    play: handPlay(sprintRules, { mode: "sprint", twist }, button),
  })),
]);
