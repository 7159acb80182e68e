import { type ReadonlySignal, signal } from "@preact/signals";
import { PAD } from "../../../platform/input/controls.ts";
import { HANDS } from "./hands.ts";

/** How a seat was taken: by its half of the keyboard, by a tap on it, or by the pad of that index. */
export type Claim = "keys" | "touch" | number;

/** Who has taken which of two seats, before a match on this device. A seat that nobody took still has its keys. */
export interface Seating {
  claims: ReadonlySignal<readonly (Claim | undefined)[]>;
  take(seat: number, claim: Claim): void;
  /** These return whether the press took a seat. */
  pressKey(code: string): boolean;
  pressButton(button: number, pad: number): boolean;
  /** Frees the seat of a pad that has gone. */
  unplug(pad: number): void;
}

const SEAT_BUTTONS: readonly number[] = [PAD.confirm, PAD.west, PAD.north, PAD.start];

/** The seating that is on screen, which hears gamepads before the menus do. */
export const openSeating = signal<Seating>();

export function createSeating(): Seating {
  const claims = signal<readonly (Claim | undefined)[]>(HANDS.map(() => undefined));

  function take(seat: number, claim: Claim): boolean {
    if (seat < 0 || claims.value[seat] === claim) return false;
    claims.value = claims.value.with(seat, claim);
    return true;
  }

  return {
    claims,
    take,
    pressKey: (code) =>
      take(
        HANDS.findIndex((keys) => Object.values<string>(keys).includes(code)),
        "keys",
      ),
    pressButton: (button, pad) =>
      SEAT_BUTTONS.includes(button) && !claims.value.includes(pad) && take(claims.value.indexOf(undefined), pad),
    unplug(pad) {
      claims.value = claims.value.map((claim) => (claim === pad ? undefined : claim));
    },
  };
}
