import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Stage } from "../../play/stage.ts";

interface StageFieldProps {
  stage: Stage;
  label: string;
  /** Laid over the field. */
  children?: ComponentChildren;
}

/** Tells the style sheet how large the field came out, so that the bars can sit close to it. */
function publishFit(area: HTMLElement, room: HTMLElement, { style }: HTMLCanvasElement): void {
  area.style.setProperty("--field-width", style.width);
  area.style.setProperty("--field-height", style.height);
  area.style.setProperty("--spare-x", `${Math.floor((room.clientWidth - Number.parseFloat(style.width)) / 2)}px`);
  area.style.setProperty("--spare-y", `${Math.floor((room.clientHeight - Number.parseFloat(style.height)) / 2)}px`);
}

/** After a click or tap on a button in the play area, Space has to reach the game again. */
export function refocusAfterClick({ detail, target, currentTarget }: MouseEvent): void {
  if (detail > 0 && (target as Element).closest("button"))
    (currentTarget as HTMLElement).focus({ preventScroll: true });
}

/** A stage's canvas, as large as its room allows. */
export function StageField({ stage, label, children }: StageFieldProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const room = useRef<HTMLDivElement>(null);
  const { Overlay } = stage.scene;

  useLayoutEffect(() => {
    const [within, element] = [room.current as HTMLElement, canvas.current as HTMLCanvasElement];
    return stage.mount(element, within, () => publishFit(within.parentElement as HTMLElement, within, element));
  }, [stage]);

  return (
    <div class="room" ref={room}>
      <div class="field">
        <canvas ref={canvas} role="img" aria-label={label} />
        {Overlay && (
          <div class="overlay">
            <Overlay />
          </div>
        )}
        {children}
      </div>
    </div>
  );
}
