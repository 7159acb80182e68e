import { ticksIn } from "../../../core/rules.ts";
import type { Player, Seat } from "../../../platform/cabinet.ts";
import { type Event, isActive, isOver, type State } from "../rules/state.ts";
import { FIELD } from "../rules/tuning.ts";
import { text } from "../text/en.ts";
import { drawActors } from "./actors.ts";
import { balloonSprites, bodyOf, COLOURS, colourOf, overlaySprites } from "./balloon-art.ts";
import { burstSprites } from "./burst-art.ts";
import { cannonSprites } from "./cannon-art.ts";
import { drawClock } from "./clock.ts";
import { FAIR } from "./fairground.ts";
import { type Attraction, createFrame, type Stagehand, type View } from "./frame.ts";
import { placeOf } from "./news.ts";
import { dropString, showCatch, showEscape, showPoints, showPop, sparkle } from "./reactions.ts";
import { drawTimers, timerSprites } from "./timers.ts";

/** Levels soon pass every second or two, so a level is named only after this long without one. */
const LEVEL_NOTE_STEPS = ticksIn(8);

function createAttraction(seat: Seat<State, unknown>, player: Player, stagehand: Stagehand): Attraction<Event> {
  const { effects, post, jolt, now } = stagehand;
  let levelNoted = Number.NEGATIVE_INFINITY;

  function react(event: Event): void {
    switch (event.type) {
      case "pop":
        showPop(effects, event.balloon, colourOf(event.balloon), player.calm);
        if (!player.calm) dropString(effects, event.balloon);
        showPoints(effects, event.balloon, event.points, isActive(seat.state, "double"));
        break;
      case "level":
        if (now() - levelNoted < LEVEL_NOTE_STEPS) break;
        levelNoted = now();
        post("level", text.canvas.level({ level: event.level }));
        break;
      case "milestone":
        post("milestone", text.canvas[event.gaveLife ? "milestoneWithLife" : "milestone"]({ count: event.score }));
        sparkle(effects, "--power-life", placeOf("milestone"), 16);
        break;
      case "escape":
        if (event.cost === "life") jolt();
        showEscape(effects, event.balloon, bodyOf(event.balloon), event.cost, player.calm);
        break;
      case "clock":
        if (event.seconds === 0) effects.confetti(FIELD);
        break;
      case "catch":
        if (event.gift.power === "bomb") jolt();
        post("power", text.powers[event.gift.power]());
        showCatch(effects, event.gift);
        break;
    }
  }

  return {
    scenery: () => FAIR,
    isOver: () => isOver(seat.state),
    react,
    drawActors: (painter, blend, recoil) => drawActors(painter, seat.state, blend, recoil),
    drawGauges(painter, layout) {
      drawClock(painter, layout, seat.state, player.calm);
      drawTimers(painter, layout, seat.state);
    },
    sprites(layout) {
      const radii = Object.values(seat.state.tuning.sizes).map(({ radius }) => radius);
      const cannon = cannonSprites(["plain", "rapid", "laser"]);
      return [
        ...balloonSprites(radii),
        ...overlaySprites(radii),
        ...cannon,
        ...burstSprites(radii, COLOURS),
        ...timerSprites(layout),
      ];
    },
  };
}

export const createView = (seat: Seat<State, unknown>, player: Player): View<Event> =>
  createFrame(seat, player, (stagehand) => createAttraction(seat, player, stagehand));
