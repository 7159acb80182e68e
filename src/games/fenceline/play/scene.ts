import { h } from "preact";
import { counted } from "../../../core/text.ts";
import type { Cabinet, Scene } from "../../../platform/scene.ts";
import { createMusic } from "../../../platform/sound/music.ts";
import { isSlowFence } from "../rules/claim.ts";
import { newEnemies } from "../rules/enemies.ts";
import { rules } from "../rules/rules.ts";
import { percentOf } from "../rules/stage.ts";
import type { Event, Options, State } from "../rules/state.ts";
import { TouchButtons } from "../ui/buttons.tsx";
import { CELLS_A_POST } from "../view/fence.ts";
import { type Look, lookFor } from "../view/looks.ts";
import { clearNotice, INTRODUCTIONS, levelNotice } from "../view/notice.ts";
import { createView } from "../view/view.ts";
import { createControls } from "./controls.ts";
import { TRACKS } from "./music.ts";
import { GAME_OVER, postSound, soundOf } from "./sounds.ts";

const NOTICE_STEPS = 110;
const STEPS_AN_INTRODUCTION = 120;
/** The last claim sweeps in before the level's end is announced. */
const CLEAR_NOTICE_DELAY = 30;

const VIBRATION_MS: Partial<Record<Event["type"], number>> = { claimed: 15, fuseLit: 30, cleared: 60, hit: 120 };

export function createScene(cabinet: Cabinet<State, Options>): Scene<Event> {
  const view = createView(cabinet);
  const controls = createControls(cabinet, () => view.layout.portrait);
  let playing: Look | undefined;
  let postCount = 0;

  /** The tune follows the look, and rests for the fanfare. */
  function chooseMusic(): void {
    const { phase, stage } = cabinet.state;
    const look = phase === "cleared" ? undefined : lookFor(stage.level, cabinet.preference("look"));
    if (look !== playing) cabinet.setMusic(look && createMusic(TRACKS[look]()));
    playing = look;
  }

  function introduceLevel(extraLife: boolean): void {
    const { tuning, stage } = cabinet.state;
    const enemies = newEnemies(tuning, stage.level, cabinet.setup.options.firstLevel);
    const remark = `${extraLife ? "Extra life! " : ""}Claim ${stage.tuning.targetPercent}%`;
    view.post(levelNotice(stage.level, enemies, remark), NOTICE_STEPS + enemies.length * STEPS_AN_INTRODUCTION);
    cabinet.announce([`Level ${stage.level}`, remark, ...enemies.map((enemy) => INTRODUCTIONS[enemy])].join(". "));
  }

  function report(event: Event): void {
    const { state } = cabinet;
    const { stage } = state;
    if (event.type === "levelStarted") {
      view.reset();
      introduceLevel(event.extraLife);
    } else if (event.type === "cleared") {
      view.post(clearNotice(event.points), state.frozenTicks - CLEAR_NOTICE_DELAY, CLEAR_NOTICE_DELAY);
      cabinet.announce(`Level clear. Bonus ${counted(event.points, "point")}.`);
    } else if (event.type === "claimed") {
      cabinet.announce(`${percentOf(stage, stage.claimed)}% claimed.`);
    } else if (event.type === "hit") {
      if (rules.isOver(state)) cabinet.play(GAME_OVER);
      else cabinet.announce(`Hit by a ${event.by}. Lives left: ${state.lives}.`);
    }
  }

  function hammerPosts(): void {
    const { fence } = cabinet.state.stage;
    const posts = Math.floor((fence?.cells.length ?? 0) / CELLS_A_POST);
    if (fence && posts === postCount + 1) cabinet.play(postSound(isSlowFence(fence)));
    postCount = posts;
  }

  return {
    controls,
    layout: view.fit,
    reset() {
      view.reset();
      const { stage, phase } = cabinet.state;
      if (phase === "playing" && stage.claimed === 0 && !stage.fence) introduceLevel(false);
    },
    show(events) {
      for (const event of events) {
        view.show(event);
        cabinet.play(soundOf(event));
        const vibrationMs = VIBRATION_MS[event.type];
        if (vibrationMs) cabinet.vibrate(vibrationMs);
        report(event);
      }
    },
    step() {
      view.step();
      hammerPosts();
      chooseMusic();
    },
    draw: (painter, blend) => view.draw(painter, blend) || !rules.isOver(cabinet.state),
    Panel: () => h(TouchButtons, { buttons: controls, withPad: cabinet.preference("steering") === "pad" }),
  };
}
