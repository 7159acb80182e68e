import type { Cabinet, Feedback } from "../../../platform/cabinet.ts";
import type { Scene } from "../../../platform/scene.ts";
import { createMusic } from "../../../platform/sound/music.ts";
import { isInDanger } from "../rules/danger.ts";
import { LAST_SECONDS } from "../rules/sprint.ts";
import type { Event, State } from "../rules/state.ts";
import { text } from "../text/en.ts";
import { createView } from "../view/view.ts";
import { createControls } from "./controls.ts";
import { firstMove } from "./first-move.ts";
import { polka } from "./music.ts";
import { soundFor } from "./sounds.ts";

export const BUZZ_MS = { caught: 25, shielded: 50, lifeLost: 140 };

/** Passes on what matters to a player who cannot see or hear it. */
function report(feedback: Feedback, event: Event, { lives, shields }: State): void {
  if (event.type === "catch") {
    feedback.vibrate(BUZZ_MS.caught);
    feedback.announce(text.powers[event.gift.power]());
  } else if (event.type === "clock" && event.seconds === LAST_SECONDS) {
    feedback.announce(text.announcements.secondsLeft({ count: event.seconds }));
  } else if (event.type === "milestone") {
    feedback.announce(text.announcements.milestone({ count: event.score, lives }));
  } else if (event.type === "escape" && event.cost === "shield") {
    feedback.vibrate(BUZZ_MS.shielded);
    feedback.announce(text.announcements.shieldUsed({ count: shields }));
  } else if (event.type === "escape" && event.cost === "life") {
    feedback.vibrate(BUZZ_MS.lifeLost);
    feedback.announce(text.announcements.lifeLost({ count: lives }));
  }
}

export function createScene({ seat, player, feedback }: Cabinet<State, unknown>): Scene<Event> {
  const { toFieldX, ...view } = createView(seat, player);
  feedback.setMusic(createMusic(polka(), () => isInDanger(seat.state)));
  return {
    ...view,
    firstMove: (field) => firstMove(seat.state, field, player),
    controls: createControls(seat, player, toFieldX),
    isInDanger: () => isInDanger(seat.state),
    show(events) {
      view.show(events);
      feedback.play(soundFor(events, seat.state));
      for (const event of events) report(feedback, event, seat.state);
    },
  };
}
