import { range } from "../../../../core/numbers.ts";
import { type Effects, swell } from "../../../../platform/art/effects.ts";
import { disc, enlarged, fill, stroke } from "../../../../platform/art/shapes.ts";
import type { Player, Seat } from "../../../../platform/cabinet.ts";
import { type Sprite, sprite, spriteFamily } from "../../../../platform/drawing/sprite.ts";
import { shotRadius } from "../../rules/carnival/cannon.ts";
import { type Boss, type Event, fairgroundOf, isOver, type State, type Strike } from "../../rules/carnival/state.ts";
import { FIELD } from "../../rules/tuning.ts";
import { text } from "../../text/en.ts";
import { balloonSprites, COLOURS, overlaySprites } from "../balloon-art.ts";
import { burstSprites } from "../burst-art.ts";
import { cannonSprites } from "../cannon-art.ts";
import { type Attraction, createFrame, type Stagehand, type View } from "../frame.ts";
import { SAFE_GLOW } from "../power-art.ts";
import { dropString, flames, pointsLabel, showCost, showEscape, showPoints, showPop, sparkle } from "../reactions.ts";
import { drawActors } from "./actors.ts";
import { bossSprite } from "./boss-art.ts";
import { ducks, NET, shotSprites } from "./gun-art.ts";
import { kindSprites, PIECES, pictureOf, pieceOf } from "./kind-art.ts";
import { sceneries } from "./scenery.ts";
import { drawSigns, headlines, signSprites } from "./signs.ts";
import { BOLT, droplets, SPLASHES, strikeSprites } from "./strike-art.ts";

const SHOCKWAVE_STEPS = 8;
const CHEER_AT = { x: FIELD.width / 2, y: 400 };
/** A pop worth this much, before the combo, gets a large label. */
const RICH_POINTS = 100;

const shockwaves = spriteFamily((reach: number) => {
  const ring = sprite(2 * reach + 6, 2 * reach + 6, (context, palette) => {
    fill(context, disc(0, 0, reach), "#ffd23f38");
    stroke(context, disc(0, 0, reach), palette("--fair-spark"), 5);
  });
  return range(SHOCKWAVE_STEPS + 1).map((step) => enlarged(ring, swell(step / SHOCKWAVE_STEPS)));
});

const clearedLine = (points: number): string =>
  points > 0 ? text.carnival.perfect({ points }) : text.carnival.cleared();

function showLanding(effects: Effects, { missile, x }: Strike): void {
  if (missile === "lightning") effects.add({ sprite: BOLT, x, y: FIELD.height - BOLT.height / 2, steps: 14 });
  effects.burst({
    sprite: droplets(SPLASHES[missile]),
    x,
    y: FIELD.height - 16,
    count: 7,
    speed: 4.5,
    gravity: 0.22,
    steps: 24,
  });
}

/** It goes the way of any balloon: off across the sky, spinning and shrinking. */
function showBossDown(effects: Effects, { design, stageIndex, x, y }: Boss, calm: boolean): void {
  const body = { sprite: bossSprite(design.id, stageIndex, true), x, y, steps: 70 };
  const away = { speedX: x < FIELD.width / 2 ? 2.4 : -2.4, speedY: 7, gravity: -0.24, spin: 0.2 };
  effects.add(calm ? body : { ...body, ...away, size: (age) => 1 - 0.9 * age });
  for (const [ring, colour] of ["--fair-brass", "--power-life", "--power-freeze"].entries()) {
    effects.burst({ sprite: flames(colour), x, y, count: 16, speed: 7 + 3 * ring, delay: 8 * ring, steps: 34 });
  }
  effects.confetti(FIELD, 30);
}

function createAttraction(seat: Seat<State, unknown>, player: Player, stagehand: Stagehand): Attraction<Event> {
  const { effects, post, jolt } = stagehand;
  const cheer = (line: string): void => effects.add({ sprite: headlines(line), ...CHEER_AT, steps: 80 });

  function showBurst({ balloon, points }: Extract<Event, { type: "pop" }>): void {
    const { kind } = balloon;
    showPop(effects, balloon, pieceOf(balloon), player.calm);
    if (kind === "plain" && !player.calm) dropString(effects, balloon);
    if (kind !== "tied") showPoints(effects, balloon, points, seat.state.tuning.kinds[kind].points >= RICH_POINTS);
    if (kind === "golden") post("power", text.carnival.frenzy());
    if (kind === "golden" || kind === "weakPoint") sparkle(effects, "--fair-spark", balloon, 14);
  }

  function react(event: Event): void {
    switch (event.type) {
      case "pop":
        showBurst(event);
        break;
      case "hit":
        sparkle(effects, "--fair-spark", { x: event.balloon.x, y: event.balloon.y + event.balloon.radius }, 4);
        break;
      case "glance":
        sparkle(effects, "--fair-string", event, 2);
        break;
      case "blast": {
        const rings = shockwaves(event.reach);
        const ringAt = (age: number): Sprite => rings[Math.round((player.calm ? 1 : age) * SHOCKWAVE_STEPS)];
        effects.add({ sprite: ringAt, x: event.x, y: event.y, steps: 14 });
        break;
      }
      case "escape":
        if (event.cost === "life") jolt();
        showEscape(effects, event.balloon, pictureOf(event.balloon), event.cost, player.calm);
        break;
      case "strike":
        showLanding(effects, event.strike);
        if (event.cost === "stun") post("power", text.carnival.soaked());
        if (event.cost !== "life") break;
        jolt();
        showCost(effects, seat.state.shooter.x, "life");
        break;
      case "cleared":
        cheer(clearedLine(event.points));
        sparkle(effects, "--fair-spark", CHEER_AT, 18);
        break;
      case "stage":
        jolt();
        post("speed", text.carnival.angrier());
        break;
      case "bossDown":
        jolt();
        showBossDown(effects, event.boss, player.calm);
        cheer(text.carnival.bossDown({ points: event.points }));
        break;
      case "upgrade":
        post("power", text.carnival.upgrades[event.upgrade].name());
        sparkle(effects, "--fair-spark", seat.state.shooter, 16);
        break;
      case "extraLife":
        post("power", text.carnival.extraLife());
        break;
    }
  }

  return {
    scenery: () => sceneries(fairgroundOf(seat.state).id),
    isOver: () => isOver(seat.state),
    react,
    drawActors: (painter, blend, recoil) => drawActors(painter, seat.state, blend, recoil, player.calm),
    drawGauges: (painter, layout, blend) => drawSigns(painter, layout, seat.state, blend, player.calm),
    sprites() {
      const { kinds, gas, strike, comboTiers, cleanWavePoints } = seat.state.tuning;
      const { id, stages } = fairgroundOf(seat.state).boss;
      const radii = Object.values(kinds).flatMap(({ radius }) => radius || []);
      const multipliers = [1, ...comboTiers.map(({ multiplier }) => multiplier)];
      return [
        ...cannonSprites(["plain", "rapid"]),
        ...balloonSprites([kinds.plain.radius]),
        ...overlaySprites(radii),
        ...Object.values(kinds).flatMap(({ points }) =>
          multipliers.map((multiplier) => pointsLabel(Math.round(points * multiplier), points >= RICH_POINTS)),
        ),
        ...burstSprites(radii, [...COLOURS, ...Object.values(PIECES)]),
        ...shockwaves(gas.reach),
        ...kindSprites(
          kinds.armour.health,
          stages.flatMap(({ weakPoints }) => weakPoints.map(({ radius }) => radius)),
        ),
        ...stages.flatMap((_, stage) => [bossSprite(id, stage), bossSprite(id, stage, true)]),
        ...shotSprites(shotRadius(seat.state)),
        ...strikeSprites(strike.halfWidth),
        ...[ducks(-1), ducks(1), NET.sprite, SAFE_GLOW.sprite, BOLT],
        ...signSprites(seat.state),
        ...[0, cleanWavePoints].map((points) => headlines(clearedLine(points))),
      ];
    },
  };
}

export const createCarnivalView = (seat: Seat<State, unknown>, player: Player): View<Event> =>
  createFrame(seat, player, (stagehand) => createAttraction(seat, player, stagehand));
