import type { Signal } from "@preact/signals";
import type { Controls, Device, Pointer } from "../../../platform/input/controls.ts";
import { isPadConnected } from "../../../platform/input/gamepads.ts";
import type { KeptSettings } from "../../data/settings.ts";
import { createSessionInput, type SessionInput, type Switches } from "../session-input.ts";
import { handBindings, MOUSE_HAND } from "./hands.ts";
import type { Place, Table } from "./table.ts";

/** Hands each key, button and gesture to the seat that it belongs to. A person who is alone here has them all. */
export interface MatchInput {
  /** Listens until the returned function is called. `whole` holds the seats' elements. */
  attach(whole: HTMLElement): () => void;
  /** Returns false if the button is left to the menus. */
  pressButton(button: number, repeat: boolean, pad: number): boolean;
  releaseButton(button: number, pad: number): void;
  step(): void;
}

interface MatchInputParts extends Switches {
  settings: KeptSettings;
  table: Table;
  pads: (number | null)[];
  /** By seat: the device that its person used last. */
  devices: readonly Signal<Device>[];
}

export const seatElement = (whole: HTMLElement, seat: number): HTMLElement =>
  whole.querySelector(`[data-seat="${seat}"]`) as HTMLElement;

export const isUpsideDown = (seat: HTMLElement): boolean => seat.hasAttribute("data-upside-down");

/** A scene's controls for one of two people: turned with their seat, and deaf to the other's mouse. */
function sharedControls({ stage }: Place, area: HTMLElement, device: Signal<Device>, hasMouse: boolean): Controls {
  const { controls } = stage.scene;

  function turned(pointer: Pointer): Pointer {
    if (!isUpsideDown(area)) return pointer;
    const { width, height } = stage.fieldSize();
    const { x, y, screen } = pointer;
    return { ...pointer, x: width - x, y: height - y, screen: { x: -screen.x, y: -screen.y } };
  }

  const isOwn = ({ isMouse }: Pointer): boolean => hasMouse || !isMouse;
  const passOn = (name: "pointerMove" | "pointerUp" | "pointerCancel") => (pointer: Pointer) => {
    if (isOwn(pointer)) controls[name]?.(turned(pointer));
  };
  return {
    step: (held) => controls.step?.(held),
    press(command) {
      if (device.value !== "gamepad") device.value = "keys";
      controls.press?.(command);
    },
    pointerDown(pointer) {
      if (!isOwn(pointer)) return;
      device.value = pointer.isMouse ? "mouse" : "touch";
      controls.pointerDown?.(turned(pointer));
    },
    pointerMove: passOn("pointerMove"),
    pointerUp: passOn("pointerUp"),
    pointerCancel: passOn("pointerCancel"),
    hover(pointer) {
      if (hasMouse) controls.hover?.(pointer && turned(pointer));
    },
  };
}

export function createMatchInput({ settings, table, pads, devices, ...switches }: MatchInputParts): MatchInput {
  let inputs = new Map<number, SessionInput>();

  /** A pad that has no seat takes one that has no pad, or else one whose pad has gone. */
  function seatOf(pad: number): number | undefined {
    const seats = [...inputs.keys()];
    if (seats.length < 2) return seats[0];
    const seat =
      seats.find((one) => pads[one] === pad) ??
      seats.find((one) => (pads[one] ?? null) === null) ??
      seats.find((one) => !isPadConnected(pads[one] as number));
    if (seat === undefined) return undefined;
    pads[seat] = pad;
    devices[seat].value = "gamepad";
    return seat;
  }

  const inputFor = (pad: number): SessionInput | undefined => inputs.get(seatOf(pad) ?? -1);

  return {
    attach(whole) {
      const here = table.places.filter(({ isHere }) => isHere);
      inputs = new Map();
      const stops = here.map((place, hand) => {
        const { seat, stage } = place;
        const area = here.length > 1 ? seatElement(whole, seat) : whole;
        const share = here.length > 1 && {
          controls: sharedControls(place, area, devices[seat], hand === MOUSE_HAND),
          keys: handBindings(table.game.commands, hand),
        };
        const input = createSessionInput(settings, stage, switches, share || undefined);
        inputs.set(seat, input);
        return input.attach(area);
      });
      return () => {
        for (const stop of stops) stop();
      };
    },
    pressButton: (button, repeat, pad) => inputFor(pad)?.pressButton(button, repeat) ?? false,
    releaseButton: (button, pad) => inputFor(pad)?.releaseButton(button),
    step() {
      for (const input of inputs.values()) input.step();
    },
  };
}
