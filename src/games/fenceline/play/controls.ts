import type { Game } from "../../../platform/game.ts";
import { type Commands, type Controls, type Held, PAD, type Pointer } from "../../../platform/input/controls.ts";
import type { Cabinet } from "../../../platform/scene.ts";
import { inputFor } from "../rules/actions.ts";
import { type Direction, transposed } from "../rules/grid.ts";
import type { Options, State } from "../rules/state.ts";
import { followFinger, type Swipe } from "./swipe.ts";

export const commands: Commands = {
  up: { label: "Move up", keys: ["ArrowUp", "KeyW"], pad: [PAD.up] },
  down: { label: "Move down", keys: ["ArrowDown", "KeyS"], pad: [PAD.down] },
  left: { label: "Move left", keys: ["ArrowLeft", "KeyA"], pad: [PAD.left] },
  right: { label: "Move right", keys: ["ArrowRight", "KeyD"], pad: [PAD.right] },
  slow: { label: "Draw slowly (hold)", keys: ["Space"], pad: [PAD.confirm, PAD.rightTrigger] },
};

export const preferences: Game["preferences"] = {
  steering: { label: "Steer by", choices: { swipe: "Swiping", pad: "Pad" }, initial: "swipe", inPause: true },
  look: {
    label: "Look",
    choices: { changing: "By level", day: "Day", night: "Night", handheld: "Handheld" },
    initial: "changing",
  },
};

export const teach: Game["teach"] = (device, keyFor, preference) => {
  if (device === "touch") {
    return `${preference("steering") === "pad" ? "Hold an arrow" : "Drag anywhere"} to walk. Fence from wall to wall.`;
  }
  const moves = device === "gamepad" ? "the d-pad" : ["up", "left", "down", "right"].map(keyFor).join(" ");
  return `Fence from wall to wall with ${moves}. Hold ${keyFor("slow")} to go slowly for double points.`;
};

/** In the order of `Direction`. */
export const MOVES = ["up", "right", "down", "left"] as const;

/** What the on-screen buttons report. Directions are as seen on the screen. */
export interface Buttons {
  steer(direction: Direction | undefined): void;
  holdSlow(held: boolean): void;
}

export function createControls(cabinet: Cabinet<State, Options>, isPortrait: () => boolean): Controls & Buttons {
  /** Fingers in the order that they landed. The first that has moved steers, and the next takes over when it lifts. */
  const swipes = new Map<number, Swipe>();
  let padDirection: Direction | undefined;
  let slowButton = false;
  /** Keeps a flick or a tap that is over before the next step. */
  let flicked: Direction | undefined;

  function swipeDirection(): Direction | undefined {
    for (const { direction } of swipes.values()) if (direction !== undefined) return direction;
    return undefined;
  }

  function screenDirection(held: Held): Direction | undefined {
    const key = held.latest(MOVES);
    return key ? (MOVES.indexOf(key) as Direction) : (padDirection ?? swipeDirection() ?? flicked);
  }

  return {
    pointerDown: ({ id, screen }: Pointer) => swipes.set(id, { ...screen, direction: undefined }),
    pointerMove({ id, screen }) {
      const swipe = swipes.get(id);
      if (!swipe) return;
      followFinger(swipe, screen.x, screen.y);
      flicked = swipe.direction;
    },
    pointerUp: ({ id }) => swipes.delete(id),
    pointerCancel({ id }) {
      swipes.delete(id);
      flicked = undefined;
    },
    steer(direction) {
      padDirection = direction;
      flicked = direction ?? flicked;
    },
    holdSlow(held) {
      slowButton = held;
    },
    step(held) {
      const seen = screenDirection(held);
      flicked = undefined;
      const direction = seen !== undefined && isPortrait() ? transposed(seen) : seen;
      const input = inputFor(direction, direction !== undefined && (slowButton || held.has("slow")));
      if (input !== cabinet.state.input) cabinet.act(input);
    },
  };
}
