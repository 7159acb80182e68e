import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Icon } from "../../../platform/ui/icon.tsx";
import { DIRECTION_IDS, type Direction, mainDirection } from "../rules/grid.ts";
import { text } from "../text/en.ts";

/** What the on-screen buttons report. Directions are as seen on the screen. */
export interface Buttons {
  steer(direction: Direction | undefined): void;
  holdSlow(held: boolean): void;
}

/** In the order of `Direction`. */
const ARROWS = ["M12 7l6 9H6Z", "M17 12l-9 6V6Z", "M12 17 6 8h12Z", "M7 12l9-6v12Z"];
/** The share of the pad's width, around its middle, in which a thumb holds no direction. */
const DEAD_ZONE = 0.08;

type Touch = PointerEvent & { currentTarget: HTMLElement };

/** Handlers for something that is held down. The finger belongs to it until it lifts, and starts no swipe. */
function holding(onHold: (touch: Touch) => void, onRelease: () => void): Record<string, (touch: Touch) => void> {
  return {
    onPointerDown(touch) {
      if (touch.button !== 0) return;
      touch.stopPropagation();
      touch.currentTarget.setPointerCapture(touch.pointerId);
      onHold(touch);
    },
    onPointerMove(touch) {
      if (touch.currentTarget.hasPointerCapture(touch.pointerId)) onHold(touch);
    },
    onLostPointerCapture: onRelease,
    // A button that took the focus would take the space bar too.
    onMouseDown: (touch) => touch.preventDefault(),
  };
}

/** One surface, so that a thumb can roll from arrow to arrow without lifting. */
function Pad({ steer }: Pick<Buttons, "steer">): JSX.Element {
  const held = useSignal<Direction>();
  function hold(direction: Direction | undefined): void {
    held.value = direction;
    steer(direction);
  }
  function aim({ currentTarget, clientX, clientY }: Touch): void {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    const turn = currentTarget.closest("[data-upside-down]") ? -1 : 1;
    const [right, down] = [turn * ((clientX - left) / width - 0.5), turn * ((clientY - top) / height - 0.5)];
    hold(Math.hypot(right, down) < DEAD_ZONE ? undefined : mainDirection(right, down));
  }
  return (
    <div class="fenceline-pad" {...holding(aim, () => hold(undefined))}>
      {DIRECTION_IDS.map((move, direction) => (
        <button
          key={move}
          type="button"
          class="button"
          tabIndex={-1}
          style={{ gridArea: move }}
          aria-label={text.commands[move]()}
          data-held={held.value === direction}
        >
          <Icon path={ARROWS[direction]} filled />
        </button>
      ))}
    </div>
  );
}

function SlowButton({ holdSlow }: Pick<Buttons, "holdSlow">): JSX.Element {
  const held = useSignal(false);
  const hold = (down: boolean) => (): void => {
    held.value = down;
    holdSlow(down);
  };
  return (
    <button
      type="button"
      class="button fenceline-slow"
      tabIndex={-1}
      data-held={held.value}
      {...holding(hold(true), hold(false))}
    >
      {text.slowButton.label()} <small>{text.slowButton.note()}</small>
    </button>
  );
}

export function TouchButtons({ buttons, withPad }: { buttons: Buttons; withPad: boolean }): JSX.Element {
  return (
    <div class="fenceline-buttons">
      <SlowButton holdSlow={buttons.holdSlow} />
      {withPad && <Pad steer={buttons.steer} />}
    </div>
  );
}
