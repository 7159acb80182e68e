import { h } from "preact";
import type { Cabinet, Feedback } from "../../../../platform/cabinet.ts";
import type { Scene } from "../../../../platform/scene.ts";
import { createMusic } from "../../../../platform/sound/music.ts";
import { listText } from "../../../../platform/text/language.ts";
import { isInDanger } from "../../rules/carnival/danger.ts";
import type { Event, State } from "../../rules/carnival/state.ts";
import { text } from "../../text/en.ts";
import { Prizes } from "../../ui/carnival/prizes.tsx";
import { actName } from "../../view/carnival/signs.ts";
import { createCarnivalView } from "../../view/carnival/view.ts";
import { createControls } from "../controls.ts";
import { firstMove } from "../first-move.ts";
import { polka } from "../music.ts";
import { BUZZ_MS } from "../scene.ts";
import { createPicker } from "./picker.ts";
import { soundFor } from "./sounds.ts";

/** Passes on what matters to a player who cannot see or hear it. */
function report(feedback: Feedback, event: Event, state: State): void {
  const { carnival, announcements } = text;
  const cost = "cost" in event ? event.cost : "nothing";
  if (cost !== "nothing") feedback.vibrate(cost === "life" ? BUZZ_MS.lifeLost : BUZZ_MS.shielded);
  if (cost === "life") feedback.announce(announcements.lifeLost({ count: state.lives }));
  if (event.type === "act") {
    const name = actName(state);
    feedback.announce(state.boss ? carnival.bossBegins({ name }) : carnival.waveBegins({ wave: state.act + 1, name }));
  }
  if (event.type === "offer") {
    feedback.announce(
      carnival.prizesOffered({ prizes: listText(state.offer.map((each) => carnival.upgrades[each].name())) }),
    );
  }
}

export function createCarnivalScene({ seat, player, feedback }: Cabinet<State, unknown>): Scene<Event> {
  const { toFieldX, ...view } = createCarnivalView(seat, player);
  const picker = createPicker(seat, feedback, createControls(seat, player, toFieldX));
  feedback.setMusic(createMusic(polka(), () => isInDanger(seat.state)));
  return {
    ...view,
    firstMove: (field) => firstMove(seat.state, field, player),
    controls: picker.controls,
    Overlay: () => h(Prizes, { picker, player, watching: seat.watching }),
    isInDanger: () => isInDanger(seat.state),
    reset() {
      view.reset();
      picker.follow();
    },
    show(events) {
      view.show(events);
      picker.follow();
      feedback.play(soundFor(events));
      for (const event of events) report(feedback, event, seat.state);
    },
  };
}
