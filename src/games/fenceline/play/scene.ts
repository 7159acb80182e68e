import { h } from "preact";
import type { Cabinet } from "../../../platform/cabinet.ts";
import type { Scene } from "../../../platform/scene.ts";
import { createMusic } from "../../../platform/sound/music.ts";
import { inTurn, percentText } from "../../../platform/text/language.ts";
import { percentOf } from "../rules/arena.ts";
import { isSlowFence } from "../rules/claim.ts";
import { newEnemies } from "../rules/enemies.ts";
import { EXPLORING } from "../rules/expedition/rules.ts";
import { isExpedition } from "../rules/expedition/tuning.ts";
import { FENCING } from "../rules/rules.ts";
import type { Event, State } from "../rules/state.ts";
import { text } from "../text/en.ts";
import { TouchButtons } from "../ui/touch-buttons.tsx";
import { CELLS_A_POST } from "../view/fence.ts";
import { type Look, lookFor } from "../view/looks.ts";
import { clearNotice, levelNotice, readingSteps } from "../view/notice.ts";
import { SCENES } from "../view/pictures/scenes.ts";
import { createView } from "../view/view.ts";
import { createControls } from "./controls.ts";
import { isInDanger } from "./danger.ts";
import { firstMove } from "./first-move.ts";
import { createGuide } from "./guide.ts";
import { TRACKS } from "./music.ts";
import { GAME_OVER, postSound, soundOf } from "./sounds.ts";

const { announcements } = text;

/** The last claim sweeps in before the level's end is announced. */
const CLEAR_NOTICE_DELAY = 30;

const VIBRATION_MS: Partial<Record<Event["type"], number>> = {
  claimed: 15,
  signalled: 30,
  starWon: 60,
  fuseLit: 30,
  cleared: 60,
  hit: 120,
};

export function createScene({ seat, player, feedback }: Cabinet<State, unknown>): Scene<Event> {
  const view = createView(seat, () => player.calm);
  const controls = createControls(seat, () => view.layout.portrait);
  const guide = createGuide(view, feedback);
  let tune: Look | undefined;
  let postCount = 0;

  /** The tune follows the look, and rests for the fanfare. */
  function chooseMusic(): void {
    const { phase, arena } = seat.state;
    const mapsOwn = isExpedition(seat.state) ? SCENES[seat.state.map][0] : undefined;
    const look = phase === "cleared" ? undefined : lookFor(arena.level, player.preference("look"), mapsOwn);
    if (look !== tune) feedback.setMusic(look && createMusic(TRACKS[look](), () => isInDanger(seat.state)));
    tune = look;
  }

  function introduceLevel(extraLife: boolean): void {
    const { tuning, arena, firstLevel } = seat.state;
    const enemies = newEnemies(tuning, arena.level, firstLevel);
    view.putUp(() => levelNotice(arena, enemies, extraLife), readingSteps(enemies.length));
    const opening = extraLife ? announcements.levelWithExtraLife : announcements.level;
    const sentences = [
      opening({ level: arena.level, share: percentText(arena.tuning.targetPercent) }),
      ...enemies.map((enemy) => announcements.newEnemy[enemy]()),
    ];
    feedback.announce(inTurn(...sentences));
  }

  function report(event: Event): void {
    const { state } = seat;
    const { arena } = state;
    if (isExpedition(state) && guide.report(state, event)) return;
    if (event.type === "levelStarted") {
      view.reset();
      introduceLevel(event.extraLife);
    } else if (event.type === "cleared") {
      view.putUp(() => clearNotice(event.points), state.frozenTicks - CLEAR_NOTICE_DELAY, CLEAR_NOTICE_DELAY);
      feedback.announce(announcements.cleared({ count: event.points }));
    } else if (event.type === "claimed") {
      feedback.announce(announcements.claimed({ share: percentText(percentOf(arena, arena.claimed)) }));
    } else if (event.type === "hit") {
      if (state.lives === 0 && state.phase !== "cleared") feedback.play(GAME_OVER);
      else feedback.announce(announcements.hitBy[event.by]({ lives: state.lives }));
    }
  }

  function hammerPosts(): void {
    const { fence } = seat.state.arena;
    const posts = Math.floor((fence?.cells.length ?? 0) / CELLS_A_POST);
    if (fence && posts === postCount + 1) feedback.play(postSound(isSlowFence(fence)));
    postCount = posts;
  }

  return {
    controls,
    firstMove: () => firstMove(seat.state, view.layout, player.device),
    layout: view.fit,
    // A race shows up to seven others, who together would take the time between the player's frames.
    spritesAhead: () => (seat.watching ? [] : view.spritesAhead()),
    reset() {
      view.reset();
      chooseMusic();
      const { arena, phase } = seat.state;
      if (phase !== "playing" || arena.claimed > 0 || arena.fence) return;
      if (isExpedition(seat.state)) guide.introduce(seat.state);
      else introduceLevel(false);
    },
    show(events) {
      for (const event of events) {
        view.show(event);
        feedback.play(soundOf(event));
        const vibrationMs = VIBRATION_MS[event.type];
        if (vibrationMs) feedback.vibrate(vibrationMs);
        report(event);
      }
    },
    step() {
      view.step();
      hammerPosts();
      chooseMusic();
    },
    draw: (painter, blend) =>
      view.draw(painter, blend) ||
      !(isExpedition(seat.state) ? EXPLORING.isOver(seat.state) : FENCING.isOver(seat.state)),
    Panel: () => h(TouchButtons, { buttons: controls, withPad: player.preference("steering") === "pad" }),
  };
}
