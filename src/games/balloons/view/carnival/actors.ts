import { lerp, range } from "../../../../core/numbers.ts";
import { stroke } from "../../../../platform/art/shapes.ts";
import { drawCutout } from "../../../../platform/drawing/cutout.ts";
import { TURN } from "../../../../platform/drawing/geometry.ts";
import type { Painter } from "../../../../platform/drawing/painter.ts";
import { sprite, spriteFamily } from "../../../../platform/drawing/sprite.ts";
import { sidekickX } from "../../rules/carnival/cannon.ts";
import { warnTicks } from "../../rules/carnival/ground.ts";
import { isShut } from "../../rules/carnival/pops.ts";
import { has, isOver, type State } from "../../rules/carnival/state.ts";
import { type Gust, gustOf } from "../../rules/carnival/wind.ts";
import type { Mover } from "../../rules/state.ts";
import { FIELD } from "../../rules/tuning.ts";
import { BARREL_LENGTH, drawGround } from "../actors.ts";
import { drawCannon } from "../cannon-art.ts";
import { bossSprite } from "./boss-art.ts";
import { drawShot, ducks, NET } from "./gun-art.ts";
import { drawKind, drawTie } from "./kind-art.ts";
import { drawMark, drawMissile, droplets, SPLASHES } from "./strike-art.ts";

const STREAKS = { count: 7, speed: 9, span: FIELD.width + 120 };
/** A boss shouts for this share of each attack's warning. */
const SHOUT_SHARE = 0.6;

const streaks = spriteFamily((direction: number) =>
  sprite(104, 30, (context, palette) => {
    context.scale(direction, 1);
    stroke(context, "M-49 4H36a8 8 0 1 0-8-9M-28 12H16", palette("--fair-ice"), 2.4);
  }),
);

const chevrons = spriteFamily((direction: number) =>
  sprite(70, 56, (context, palette) => {
    context.scale(direction, 1);
    const arrows = "M-27-19-11 0-27 19M-8-19 8 0-8 19M11-19 27 0 11 19";
    stroke(context, arrows, palette("--panel"), 11);
    stroke(context, arrows, palette("--fair-ice"), 6);
  }),
);

/** Arrows at the wall that a gust comes from, and streaks once it blows. */
function drawGust(painter: Painter, { direction, ticks, push }: Gust, blend: number, calm: boolean): void {
  const fromWall = (distance: number): number => (direction > 0 ? distance : FIELD.width - distance);
  const time = calm ? 0 : ticks + blend;
  painter.draw(chevrons(direction), fromWall(44 + 6 * Math.sin(time / 6)), 400);
  for (const streak of range(push === 0 ? 0 : STREAKS.count)) {
    const distance = ((time * STREAKS.speed + streak * 227) % STREAKS.span) - 60;
    const alpha = Math.min(1, distance / 80, (FIELD.width - distance) / 80);
    painter.draw(streaks(direction), fromWall(distance), 90 + streak * 80, { alpha: 0.7 * alpha });
  }
}

function drawGuns(painter: Painter, state: State, x: number, recoil: number, time: number): void {
  const { shooter, tuning } = state;
  if (has(state, "sidekick"))
    painter.draw(
      ducks(x > FIELD.width / 2 ? 1 : -1),
      sidekickX(x),
      tuning.upgrades.sidekick.y + 3 * Math.sin(time / 14),
    );
  const ammunition = state.frenzyTicks > 0 ? "rapid" : "plain";
  drawCannon(
    painter,
    { ammunition, tri: has(state, "fan"), twin: has(state, "twin"), double: state.frenzyTicks > 0, recoil },
    x,
    shooter.y,
  );
  for (const drop of range(state.stunTicks > 0 ? 5 : 0)) {
    const angle = time / 8 + (drop * TURN) / 5;
    painter.draw(droplets(SPLASHES.water), x + 30 * Math.cos(angle), shooter.y - 46 + 9 * Math.sin(angle));
  }
}

/** Draws all that the rules move, `blend` of the way from the tick before to this one. */
export function drawActors(painter: Painter, state: State, blend: number, recoil: number, calm: boolean): void {
  const { shooter, boss, balloons } = state;
  const xOf = ({ lastX, x }: Mover): number => lerp(lastX, x, blend);
  const yOf = ({ lastY, y }: Mover): number => lerp(lastY, y, blend);
  const strikes = state.strikes
    .filter(({ ticksLeft }) => ticksLeft <= warnTicks(state))
    .map((strike) => ({ strike, share: 1 - (strike.ticksLeft - blend) / warnTicks(state) }));
  const gust = gustOf(state);

  if (gust) drawGust(painter, gust, blend, calm);
  if (state.hasNet) drawCutout(painter, NET);
  drawGround(painter, state);
  for (const { strike, share } of strikes) drawMark(painter, strike, share);
  if (boss) {
    const isShouting = strikes.some(({ share }) => share < SHOUT_SHARE);
    painter.draw(bossSprite(boss.design.id, boss.stageIndex, isShouting), xOf(boss), yOf(boss));
  }
  for (const balloon of balloons) if (balloon.kind === "tied") drawTie(painter, balloon, xOf(balloon), yOf(balloon));
  for (const balloon of balloons) drawKind(painter, balloon, xOf(balloon), yOf(balloon), isShut(state, balloon));
  // The last bullets would hang in the air once the ticks have stopped.
  for (const bullet of isOver(state) ? [] : state.bullets) {
    if (yOf(bullet) < shooter.y - BARREL_LENGTH) drawShot(painter, bullet, xOf(bullet), yOf(bullet));
  }
  drawGuns(painter, state, xOf(shooter), recoil, calm ? 0 : state.phaseTicks);
  for (const { strike, share } of strikes) drawMissile(painter, strike, share);
}
