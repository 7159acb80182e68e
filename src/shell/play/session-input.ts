import type { ReadonlySignal } from "@preact/signals";
import type { Controls } from "../../platform/input/controls.ts";
import { trackHeld } from "../../platform/input/held.ts";
import { type Bindings, commandFor } from "../../platform/input/keys.ts";
import { isConfirmKey } from "../../platform/input/page-presses.ts";
import { listenToPointers } from "../../platform/input/pointers.ts";
import type { KeptSettings } from "../data/settings.ts";
import { toggleMute } from "../data/settings.ts";
import { commandsOf, keysInForce } from "./commands.ts";
import type { Stage } from "./stage.ts";
import type { Phase } from "./transport.ts";

/** What input can do to a session, besides work its scene. */
export interface Switches {
  phase: ReadonlySignal<Phase>;
  isCovered(): boolean;
  wake(): void;
  pause(): void;
  resume(): void;
  undo(): boolean;
}

/** One person's part of a device that two share. */
interface Share {
  controls: Controls;
  /** In place of the game's own. Pause and Mute keep theirs. */
  keys: Bindings;
}

/** Gives each key, button and gesture its one meaning in each phase. */
export interface SessionInput {
  /** Listens on the play area until the returned function is called. */
  attach(area: HTMLElement): () => void;
  /** Returns false if the button is left to the menus. */
  pressButton(button: number, repeat: boolean): boolean;
  releaseButton(button: number): void;
  step(): void;
  isHolding(): boolean;
}

/** Space and Enter belong to a button that has the focus. */
const worksFocusedButton = (event: KeyboardEvent): boolean =>
  isConfirmKey(event) && event.target instanceof HTMLButtonElement;

export function createSessionInput(
  settings: KeptSettings,
  stage: Stage,
  switches: Switches,
  share?: Share,
): SessionInput {
  const { phase, isCovered, wake } = switches;
  const { controls } = share ?? stage.scene;
  const commands = commandsOf(stage.game);
  const held = trackHeld();

  /** Returns whether the command means anything now. */
  function press(source: string, command: string, repeat: boolean): boolean {
    if (isCovered()) return false;
    if (command === "mute") {
      if (!repeat) toggleMute(settings);
    } else if (phase.value === "over") {
      return command === "undo" && !source.startsWith("pad") && !repeat && switches.undo();
    } else if (command === "pause") {
      if (!repeat) (phase.value === "paused" ? switches.resume : switches.pause)();
    } else if (phase.value === "playing") {
      // A key that was down before play resumed first shows itself as a repeat.
      if (!repeat || !held.has(command)) held.press(source, command);
      if (!repeat || commands[command].repeats) controls.press?.(command);
      wake();
    } else {
      return false;
    }
    return true;
  }

  function onKeyDown(event: KeyboardEvent, area: HTMLElement): void {
    if (event.defaultPrevented || worksFocusedButton(event)) return;
    const keys = { ...keysInForce(settings.current.value, stage.game), ...share?.keys };
    const command = event.key === "Escape" ? "pause" : commandFor(keys, event);
    if (command && press(event.code, command, event.repeat)) {
      event.preventDefault();
      // Playing by key takes the focus back from a button, so that Space is the game's again.
      if (command !== "mute" && phase.value === "playing") area.focus({ preventScroll: true });
    }
    // On a Mac, no key-up follows a chord.
    if (event.metaKey) held.release(event.code);
  }

  function attach(area: HTMLElement): () => void {
    const attached = new AbortController();
    let gestures = new AbortController();

    function followPhase(): void {
      gestures.abort();
      held.releaseAll();
      if (phase.value !== "playing") return;
      gestures = new AbortController();
      listenToPointers({ element: area, toField: stage.toField, onInput: wake }, controls, gestures.signal);
    }

    addEventListener("keydown", (event) => onKeyDown(event, area), { signal: attached.signal });
    addEventListener("keyup", ({ code }) => held.release(code), { signal: attached.signal });
    const stopFollowing = phase.subscribe(followPhase);
    return () => {
      stopFollowing();
      attached.abort();
      gestures.abort();
    };
  }

  return {
    attach,
    pressButton(button, repeat) {
      const command = Object.keys(commands).find((name) => commands[name].pad.includes(button));
      const used = command !== undefined && press(`pad ${button}`, command, repeat);
      return used || (phase.value === "playing" && !isCovered());
    },
    releaseButton: (button) => held.release(`pad ${button}`),
    step() {
      controls.step?.(held);
      held.endStep();
    },
    isHolding: held.any,
  };
}
