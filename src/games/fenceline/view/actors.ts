import { perTick } from "../../../core/rules.ts";
import type { Point } from "../../../platform/drawing/geometry.ts";
import type { Painter } from "../../../platform/drawing/painter.ts";
import type { Sprite } from "../../../platform/drawing/sprite.ts";
import { isSlow } from "../rules/actions.ts";
import { START_CELL } from "../rules/arena.ts";
import { isExpedition } from "../rules/expedition/tuning.ts";
import { columnOf, DOWN, rowOf, transposed } from "../rules/grid.ts";
import type { Boss, State } from "../rules/state.ts";
import { CRAWLER, CRAWLER_DAZED, FUSE, MOLE, PTERODACTYL, SHOT, WASP } from "./enemy-art.ts";
import { BUBBLE, FROST } from "./expedition-art.ts";
import { type Glide, glideTo, isGliding, pointOf, restingAt } from "./glide.ts";
import { HERO, HERO_CHEERING, HERO_HIT, SHIELD, WAY_IN } from "./hero-art.ts";
import { type Layout, middleOf, placeOf, placeOfCell } from "./layout.ts";
import { bossFrames } from "./pictures/sprites.ts";

const AT_ONCE = Number.POSITIVE_INFINITY;
/** After standing this long, the hero turns to face the player. */
const IDLE_STEPS = 45;
const HOP_STEPS = 24;
const HOP_HEIGHT = 5;
const ARROW_GAP = 13;

export const ACTOR_SPRITES = [
  ...HERO.flat(),
  ...[PTERODACTYL.left, PTERODACTYL.right, CRAWLER, MOLE, FUSE].flat(),
  ...[HERO_HIT, SHIELD, CRAWLER_DAZED, HERO_CHEERING],
];

/** The hero and the enemies. */
export interface Actors {
  reset(): void;
  step(state: State): void;
  draw(painter: Painter, layout: Layout, state: State, blend: number): void;
}

export function createActors(isCalm: () => boolean): Actors {
  let glides = new WeakMap<object, Glide>();
  let steps = 0;
  let stillSteps = IDLE_STEPS;

  function glideOf(actor: object, start: Point): Glide {
    const glide = glides.get(actor) ?? restingAt(start);
    glides.set(actor, glide);
    return glide;
  }

  function follow(actor: object, target: Point, cellsASecond: number): void {
    const glide = glideOf(actor, target);
    const leaps = Math.abs(target.x - glide.now.x) + Math.abs(target.y - glide.now.y) > 3;
    if (leaps && isCalm()) glides.set(actor, restingAt(target));
    else glideTo(glide, target, perTick(cellsASecond));
  }

  const frameOf = (frames: readonly Sprite[], stepsAFrame: number, offset = 0): Sprite =>
    frames[(Math.floor(steps / stepsAFrame) + offset) % frames.length];

  function heroSprite({ phase, arena }: State, layout: Layout): Sprite {
    if (phase !== "playing") return phase === "hit" ? HERO_HIT : HERO_CHEERING;
    if (stillSteps >= IDLE_STEPS) return HERO[DOWN][0];
    const frames = HERO[layout.portrait ? transposed(arena.player.heading) : arena.player.heading];
    return stillSteps > 2 ? frames[0] : frames[1 + (Math.floor(steps / 5) % 2)];
  }

  function drawWayIn(painter: Painter, layout: Layout): void {
    const { x, y } = placeOfCell(layout, START_CELL);
    const gap = ARROW_GAP + (isCalm() ? 0 : 2 * (Math.floor(steps / 20) % 2));
    if (layout.portrait) painter.draw(WAY_IN.left, x - gap, y);
    else painter.draw(WAY_IN.up, x, y - gap);
  }

  /** It watches the player while it stands still, and trembles as it signals. */
  function drawBoss(painter: Painter, layout: Layout, state: State, { id, doing, aim }: Boss, blend: number): void {
    const [body] = state.arena.pterodactyls;
    const { x, y } = placeOf(layout, pointOf(glideOf(body, body), blend));
    const rightward = layout.portrait ? body.speedY || rowOf(aim) - body.y : body.speedX || columnOf(aim) - body.x;
    const frames = bossFrames(id)[rightward > 0 ? "right" : "left"];
    const tremble = doing === "signalling" && !isCalm() ? Math.floor(steps / 3) % 2 : 0;
    painter.draw(doing === "resting" ? frames[0] : frameOf(frames, doing === "roaming" ? 12 : 4), x + tremble, y);
  }

  return {
    reset() {
      glides = new WeakMap();
      stillSteps = IDLE_STEPS;
    },
    step(state) {
      const { arena, tuning, phase, input } = state;
      steps++;
      const { player } = arena;
      const heroSpeed = arena.fence && isSlow(input) ? tuning.slowSpeed : tuning.playerSpeed;
      // The rules take a hit player back at once, but the hero sits out the freeze where it happened.
      const hero = glideOf(player, middleOf(player.cell));
      follow(player, phase === "hit" ? hero.now : middleOf(player.cell), heroSpeed);
      stillSteps = isGliding(hero) ? 0 : stillSteps + 1;
      for (const pterodactyl of arena.pterodactyls) follow(pterodactyl, pterodactyl, AT_ONCE);
      for (const crawler of arena.crawlers) follow(crawler, middleOf(crawler.cell), 1000 / arena.tuning.crawlerStepMs);
      for (const mole of arena.moles) follow(mole, middleOf(mole.cell), tuning.moleSpeed);
      if (!isExpedition(state)) return;
      for (const shot of state.expedition.shots) follow(shot, shot, AT_ONCE);
      for (const wasp of state.expedition.wasps) follow(wasp, middleOf(wasp.cell), state.expeditionTuning.waspSpeed);
    },
    draw(painter, layout, state, blend) {
      const { player, fence, pterodactyls, crawlers, moles } = state.arena;
      function put(picture: Sprite, actor: object, start: Point, lift = 0): void {
        const { x, y } = placeOf(layout, pointOf(glideOf(actor, start), blend));
        painter.draw(picture, x, y - lift);
      }

      const { expedition } = state;
      // A finished map shows its picture, with only the hero on it.
      const showsFoes = !expedition || state.phase !== "cleared";
      function putFoe(picture: Sprite, actor: object, start: Point): void {
        if (!showsFoes) return;
        put(picture, actor, start);
        if (expedition?.freezeTicks) put(FROST, actor, start);
      }

      for (const mole of moles) putFoe(frameOf(MOLE, 12), mole, middleOf(mole.cell));
      for (const crawler of crawlers) {
        putFoe(crawler.dazedTicks > 0 ? CRAWLER_DAZED : frameOf(CRAWLER, 10), crawler, middleOf(crawler.cell));
      }
      if (fence && fence.burnt > 0) {
        const { x, y } = placeOfCell(layout, fence.cells[Math.floor(fence.burnt)] ?? player.cell);
        painter.draw(frameOf(FUSE, 10), x, y);
      }

      if (player.cell === START_CELL && state.arena.claimed === 0) drawWayIn(painter, layout);
      const hops = state.phase === "cleared" && !isCalm();
      const lift = hops ? HOP_HEIGHT * Math.abs(Math.sin((Math.PI * steps) / HOP_STEPS)) : 0;
      if (player.safeTicks > 0) put(SHIELD, player, middleOf(player.cell), 1);
      if (expedition?.hasShield) put(BUBBLE, player, middleOf(player.cell), 1 + lift);
      put(heroSprite(state, layout), player, middleOf(player.cell), 1 + lift);

      for (const wasp of expedition?.wasps ?? []) {
        const looksRight = placeOfCell(layout, player.cell).x > placeOfCell(layout, wasp.cell).x;
        putFoe(frameOf(WASP[looksRight ? "right" : "left"], fence ? 3 : 8), wasp, middleOf(wasp.cell));
      }
      if (showsFoes) for (const shot of expedition?.shots ?? []) put(SHOT, shot, shot);
      if (expedition?.boss) {
        if (showsFoes) drawBoss(painter, layout, state, expedition.boss, blend);
        return;
      }
      pterodactyls.forEach((pterodactyl, index) => {
        const rightward = layout.portrait ? pterodactyl.speedY : pterodactyl.speedX;
        putFoe(frameOf(PTERODACTYL[rightward > 0 ? "right" : "left"], 7, index), pterodactyl, pterodactyl);
      });
    },
  };
}
