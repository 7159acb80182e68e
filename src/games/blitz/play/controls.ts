import { clamp } from "../../../core/numbers.ts";
import type { Point } from "../../../platform/drawing/geometry.ts";
import type { Game } from "../../../platform/game.ts";
import { type Commands, type Controls, PAD } from "../../../platform/input/controls.ts";
import { type Aim, MAX_AIM } from "../rules/aim.ts";
import { text } from "../text/en.ts";
import { RADIANS_PER_AIM } from "../view/launcher.ts";
import type { Layout } from "../view/layout.ts";

export const commands: Commands = {
  left: { label: text.commands.left, keys: ["ArrowLeft", "KeyA"], pad: [PAD.left] },
  right: { label: text.commands.right, keys: ["ArrowRight", "KeyD"], pad: [PAD.right] },
  shoot: { label: text.commands.shoot, keys: ["Space"], pad: [PAD.confirm, PAD.rightTrigger] },
  swap: { label: text.commands.swap, keys: ["ArrowUp", "KeyW"], pad: [PAD.west, PAD.leftTrigger] },
  hint: { label: text.commands.hint, keys: ["h"], pad: [PAD.north] },
};

export const teach: Game["teach"] = (device, keyFor) => {
  if (device === "touch" || device === "mouse") return text.teach[device]();
  return text.teach.keys({
    left: keyFor("left"),
    right: keyFor("right"),
    shoot: keyFor("shoot"),
    swap: keyFor("swap"),
  });
};

/** A held key turns the aim by one step at first, and gathers speed. */
const TURN_GAIN = 0.5;
const MAX_TURN = 20;
/** How near the next or the loaded bubble a tap must be to swap them. */
const NEXT_REACH = 2.1;
const LOADED_REACH = 1.5;

/** What the controls work. */
export interface Shooter {
  layout(): Layout;
  aim(): Aim;
  turnTo(aim: Aim): void;
  /** Turns to where the player points, which a hint may draw a little towards itself. */
  pointAt(aim: Aim): void;
  showGuide(isShown: boolean): void;
  /** Brings in rows that are still waiting, so that whoever starts to aim sees the board as it is. */
  hurry(): void;
  /** Whether the shot is about to fire itself. It is then taken where the player aims, which the rules cannot know. */
  isOutOfTime(): boolean;
  shoot(): void;
  swap(): void;
  hint(): void;
}

const withinLimits = (aim: number): Aim => clamp(Math.round(aim), -MAX_AIM, MAX_AIM);

/** Below the shooter, the aim stays at its limit on the pointer's own side. */
const aimTowards = (from: Point, to: Point): Aim =>
  withinLimits(Math.atan2(to.x - from.x, from.y - to.y) / RADIANS_PER_AIM);

export function createControls(shooter: Shooter): Controls {
  /** The pointer that is down, and whether it has stayed on the bubbles that a tap swaps. */
  let gesture: { id: number; isSwap: boolean } | undefined;
  let turning = { direction: 0, steps: 0 };

  function inWell({ x, y }: Point): Point {
    const { origin } = shooter.layout();
    return { x: x - origin.x, y: y - origin.y };
  }

  function isOnAmmo(pointer: Point): boolean {
    const { x, y } = inWell(pointer);
    const { next, shooter: loaded } = shooter.layout();
    return Math.hypot(x - next.x, y - next.y) < NEXT_REACH || Math.hypot(x - loaded.x, y - loaded.y) < LOADED_REACH;
  }

  /** Returns whether letting go here would shoot. */
  function follow(pointer: Point): boolean {
    const target = inWell(pointer);
    const from = shooter.layout().shooter;
    const isClear = !isOnAmmo(pointer);
    const isAiming = isClear && target.y < from.y;
    if (isClear) shooter.pointAt(aimTowards(from, target));
    shooter.showGuide(isAiming);
    return isAiming;
  }

  return {
    press(command) {
      if (command === "shoot" || command === "swap" || command === "hint") shooter[command]();
      if (command !== "hint") shooter.showGuide(true);
    },
    pointerDown(pointer) {
      if (gesture) return;
      shooter.hurry();
      gesture = { id: pointer.id, isSwap: isOnAmmo(pointer) };
      follow(pointer);
    },
    pointerMove(pointer) {
      if (gesture?.id !== pointer.id) return;
      if (follow(pointer)) gesture.isSwap = false;
    },
    pointerUp(pointer) {
      if (gesture?.id !== pointer.id) return;
      if (follow(pointer)) shooter.shoot();
      else if (gesture.isSwap && isOnAmmo(pointer)) shooter.swap();
      if (!pointer.isMouse) shooter.showGuide(false);
      gesture = undefined;
    },
    pointerCancel(pointer) {
      if (gesture?.id !== pointer.id) return;
      gesture = undefined;
      shooter.showGuide(false);
    },
    hover(pointer) {
      if (pointer) follow(pointer);
      else shooter.showGuide(false);
    },
    step(held) {
      if (shooter.isOutOfTime()) shooter.shoot();
      const command = held.latest(["left", "right"]);
      const direction = command ? (command === "left" ? -1 : 1) : 0;
      turning = { direction, steps: direction === turning.direction ? turning.steps + 1 : 0 };
      if (direction === 0) return;
      shooter.turnTo(
        withinLimits(shooter.aim() + direction * Math.min(MAX_TURN, 1 + Math.floor(turning.steps * TURN_GAIN))),
      );
    },
  };
}
