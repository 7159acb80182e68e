import { type ReadonlySignal, signal } from "@preact/signals";
import { clamp } from "../../../../core/numbers.ts";
import type { Feedback, Seat } from "../../../../platform/cabinet.ts";
import type { Controls } from "../../../../platform/input/controls.ts";
import { chooseUpgrade } from "../../rules/carnival/rules.ts";
import type { State } from "../../rules/carnival/state.ts";
import type { Upgrade } from "../../rules/carnival/tuning.ts";
import { text } from "../../text/en.ts";

/** A prize can be picked once the player has stopped shooting for this long, so that no shot picks one. */
const QUIET_STEPS = 20;
const MOVES: Readonly<Record<string, number>> = { left: -1, faster: -1, right: 1, slower: 1 };

/** The choice of an upgrade. */
export interface Picker {
  offer: ReadonlySignal<readonly Upgrade[]>;
  /** The slot that the keys or the pad are on. */
  cursor: ReadonlySignal<number>;
  isReady: ReadonlySignal<boolean>;
  pick(slot: number): void;
  /** Takes up the state's offer, if that is a new one. */
  follow(): void;
  /** The steering controls, with the picker's own in their place while there is an offer. */
  controls: Controls;
}

export function createPicker(
  seat: Seat<State, unknown>,
  feedback: Pick<Feedback, "announce">,
  steering: Controls,
): Picker {
  const offer = signal<readonly Upgrade[]>([]);
  const cursor = signal(0);
  const isReady = signal(false);
  let quietSteps = 0;

  const isOpen = (): boolean => offer.value.length > 0;

  function pick(slot: number): void {
    quietSteps = 0;
    if (isReady.value) seat.act(chooseUpgrade(slot));
  }

  function press(command: string): void {
    if (command === "shoot") pick(cursor.value);
    if (!MOVES[command]) return;
    cursor.value = clamp(cursor.value + MOVES[command], 0, offer.value.length - 1);
    feedback.announce(text.carnival.upgrades[offer.value[cursor.value]].name());
  }

  return {
    offer,
    cursor,
    isReady,
    pick,
    follow() {
      if (seat.state.offer === offer.value) return;
      offer.value = seat.state.offer;
      cursor.value = 0;
      isReady.value = false;
      quietSteps = 0;
    },
    controls: {
      ...steering,
      press: (command) => (isOpen() ? press(command) : steering.press?.(command)),
      pointerDown(pointer) {
        quietSteps = 0;
        steering.pointerDown?.(pointer);
      },
      step(held) {
        if (!isOpen()) steering.step?.(held);
        else if (held.has("shoot")) quietSteps = 0;
        else if (++quietSteps >= QUIET_STEPS) isReady.value = true;
      },
    },
  };
}
