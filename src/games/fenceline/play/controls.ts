import type { Seat } from "../../../platform/cabinet.ts";
import type { Game } from "../../../platform/game.ts";
import { type Commands, type Controls, type Held, PAD, type Pointer } from "../../../platform/input/controls.ts";
import { inputFor } from "../rules/actions.ts";
import { DIRECTION_IDS, type Direction, transposed } from "../rules/grid.ts";
import type { State } from "../rules/state.ts";
import { text } from "../text/en.ts";
import type { Buttons } from "../ui/touch-buttons.tsx";
import { followFinger, type Swipe } from "./swipe.ts";

export const commands: Commands = {
  up: { label: text.commands.up, keys: ["ArrowUp", "KeyW"], pad: [PAD.up] },
  down: { label: text.commands.down, keys: ["ArrowDown", "KeyS"], pad: [PAD.down] },
  left: { label: text.commands.left, keys: ["ArrowLeft", "KeyA"], pad: [PAD.left] },
  right: { label: text.commands.right, keys: ["ArrowRight", "KeyD"], pad: [PAD.right] },
  slow: { label: text.commands.slow, keys: ["Space"], pad: [PAD.confirm, PAD.rightTrigger] },
};

export const teach: Game["teach"] = (device, keyFor, preference) => {
  if (device === "touch") return preference("steering") === "pad" ? text.teach.pad() : text.teach.swipe();
  const slow = keyFor("slow");
  if (device === "gamepad") return text.teach.gamepad({ slow });
  const [up, right, down, left] = DIRECTION_IDS.map(keyFor);
  return text.teach.keys({ up, right, down, left, slow });
};

export function createControls(seat: Seat<State, unknown>, isPortrait: () => boolean): Controls & Buttons {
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
    const key = held.latest(DIRECTION_IDS);
    return key ? (DIRECTION_IDS.indexOf(key) as Direction) : (padDirection ?? swipeDirection() ?? flicked);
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
      if (input !== seat.state.input) seat.act(input);
    },
  };
}
