import { counted } from "../../../core/text.ts";
import type { Cabinet, Scene } from "../../../platform/scene.ts";
import type { Event, Options, State } from "../rules/state.ts";
import { POWER_NAMES } from "../text/names.ts";
import { createView } from "../view/view.ts";
import { createControls } from "./controls.ts";
import { soundFor } from "./sounds.ts";

const BUZZ_MS = { caught: 25, shielded: 50, lifeLost: 140 };

/** Passes on what matters to a player who cannot see or hear it. */
function report(cabinet: Cabinet<State, Options>, event: Event): void {
  const { lives, shields } = cabinet.state;
  if (event.type === "catch") {
    cabinet.vibrate(BUZZ_MS.caught);
    cabinet.announce(POWER_NAMES[event.gift.power]);
  } else if (event.type === "milestone") {
    cabinet.announce(`${counted(event.score, "point")}. Lives: ${lives}.`);
  } else if (event.type === "escape" && event.cost === "shield") {
    cabinet.vibrate(BUZZ_MS.shielded);
    cabinet.announce(`Shield used, ${shields} left.`);
  } else if (event.type === "escape" && event.cost === "life") {
    cabinet.vibrate(BUZZ_MS.lifeLost);
    cabinet.announce(`Life lost, ${lives} left.`);
  }
}

export function createScene(cabinet: Cabinet<State, Options>): Scene<Event> {
  const { toFieldX, ...view } = createView(cabinet);
  return {
    ...view,
    controls: createControls(cabinet, toFieldX),
    show(events) {
      view.show(events);
      cabinet.play(soundFor(events, cabinet.state));
      for (const event of events) report(cabinet, event);
    },
  };
}
