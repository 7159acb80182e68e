import { clamp } from "../../../core/numbers.ts";
import type { Player, Seat } from "../../../platform/cabinet.ts";
import type { Game, Preference } from "../../../platform/game.ts";
import { type Commands, type Controls, PAD, type Pointer } from "../../../platform/input/controls.ts";
import { numberText } from "../../../platform/text/language.ts";
import { actionsFor, FAR_LEFT, FAR_RIGHT, selectGear, speedNumber } from "../rules/actions.ts";
import type { Steerable } from "../rules/state.ts";
import { FIELD, NEWEST_TUNING } from "../rules/tuning.ts";
import { text } from "../text/en.ts";
import { createFollower } from "./follower.ts";

/** With auto-fire off, a touch shorter than this shoots, so a finger steers only once it has been down this long. */
const TAP_MS = 150;
const DIRECTIONS = ["left", "right"] as const;

// Speed is on the shoulders, because a stick pushed slightly up or down would change it by accident.
export const commands: Commands = {
  left: { label: text.commands.left, keys: ["ArrowLeft", "KeyA"], pad: [PAD.left] },
  right: { label: text.commands.right, keys: ["ArrowRight", "KeyD"], pad: [PAD.right] },
  shoot: { label: text.commands.shoot, keys: ["Space"], pad: [PAD.confirm, PAD.rightTrigger] },
  faster: { label: text.commands.faster, keys: ["ArrowUp"], pad: [PAD.rightShoulder] },
  slower: { label: text.commands.slower, keys: ["ArrowDown"], pad: [PAD.leftShoulder] },
};

const speedChoice = (gear: number): string => String(speedNumber(gear));

export const preferences: Readonly<Record<string, Preference>> = {
  speed: {
    label: text.preferences.speed,
    choices: Object.fromEntries(
      NEWEST_TUNING.shooter.speeds.map((_, gear) => [speedChoice(gear), (): string => numberText(speedNumber(gear))]),
    ),
    initial: speedChoice(NEWEST_TUNING.shooter.firstGear),
    inPause: true,
  },
  steering: { ...text.preferences.steering, initial: "halves" },
  autoFire: { ...text.preferences.autoFire, initial: "on" },
};

export function teachTouch(preference: Player["preference"]): string {
  const lines = preference("steering") === "follow" ? text.teach.follow : text.teach.halves;
  return preference("autoFire") === "on" ? lines.autoFire() : lines.tap();
}

export const teach: Game["teach"] = (device, keyFor, preference) => {
  if (device === "mouse") return text.teach.mouse();
  if (device === "touch") return teachTouch(preference);
  return text.teach.keys({ left: keyFor("left"), right: keyFor("right"), shoot: keyFor("shoot") });
};

interface Finger {
  id: number;
  x: number;
  landedMs: number;
}

/** `toFieldX` turns a pointer's place on the canvas into a place on the rules' field. */
export function createControls(
  seat: Pick<Seat<Steerable, unknown>, "state" | "act" | "awaitsPlayer">,
  player: Player,
  toFieldX: (canvasX: number) => number,
): Controls {
  /** The fingers that steer, in the order they landed. */
  let fingers: Finger[] = [];
  /** The pointers that hold the trigger. */
  const triggers = new Set<number>();
  /** Where the mouse, or a finger being followed, was last. */
  let markX: number | undefined;
  // However short a touch or a click, it counts for one step.
  let landed: Finger | undefined;
  let clicked = false;

  const follower = createFollower();

  const followMark = (): number | undefined => (markX === undefined ? undefined : follower(seat.state, markX));
  const hasAutoFire = (): boolean => player.preference("autoFire") === "on";
  const chosenGear = (): number => Number(player.preference("speed")) - 1;
  const isTap = ({ landedMs }: Finger): boolean => !hasAutoFire() && performance.now() - landedMs < TAP_MS;

  function shiftGear(by: number): void {
    const gear = clamp(chosenGear() + by, 0, seat.state.tuning.shooter.speeds.length - 1);
    player.setPreference("speed", speedChoice(gear));
  }

  function follow({ id, x, isMouse }: Pointer): void {
    if (isMouse) markX = toFieldX(x);
    for (const finger of fingers) if (finger.id === id) finger.x = toFieldX(x);
  }

  function forget({ id }: Pointer): void {
    fingers = fingers.filter((finger) => finger.id !== id);
    triggers.delete(id);
  }

  function headingX(direction: "left" | "right" | undefined): number | undefined {
    const finger = fingers.at(-1) ?? landed;
    if (direction) return holdSide(direction === "left");
    if (!finger || isTap(finger)) return followMark();
    if (player.preference("steering") === "halves") return holdSide(finger.x < FIELD.width / 2);
    markX = finger.x;
    return followMark();
  }

  /** Forgets the mark, or the shooter would slide back to it on release. */
  function holdSide(isLeft: boolean): number {
    markX = undefined;
    return isLeft ? FAR_LEFT : FAR_RIGHT;
  }

  return {
    press(command) {
      if (command === "faster") shiftGear(1);
      if (command === "slower") shiftGear(-1);
    },
    pointerDown(pointer) {
      follow(pointer);
      if (pointer.isMouse || (!hasAutoFire() && fingers.length > 0)) {
        triggers.add(pointer.id);
        clicked = true;
        return;
      }
      landed = { id: pointer.id, x: toFieldX(pointer.x), landedMs: performance.now() };
      fingers.push(landed);
    },
    pointerMove: follow,
    pointerUp(pointer) {
      clicked ||= fingers.some((finger) => finger.id === pointer.id && isTap(finger));
      forget(pointer);
    },
    pointerCancel(pointer) {
      forget(pointer);
      landed = undefined;
      clicked = false;
    },
    hover(pointer) {
      if (pointer) follow(pointer);
    },
    step(held) {
      const x = headingX(held.latest(DIRECTIONS));
      const isTriggered = clicked || triggers.size > 0 || held.has("shoot");
      landed = undefined;
      clicked = false;
      if (seat.awaitsPlayer && x === undefined && !isTriggered) return;
      // The preference is the one source of the speed, whether the keys or the pause card changed it.
      if (chosenGear() !== seat.state.shooter.gear) seat.act(selectGear(chosenGear()));
      const firing = isTriggered || (player.device === "touch" && hasAutoFire());
      for (const action of actionsFor(seat.state, { x, firing })) seat.act(action);
    },
  };
}
