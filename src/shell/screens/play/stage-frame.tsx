import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Stage } from "../../play/stage.ts";
import { text } from "../../text/en.ts";
import { ScoreBar } from "./score-bar.tsx";

interface StageFrameProps {
  stage: Stage;
  area: RefObject<HTMLDivElement | null>;
  /** More figures for the score bar. */
  figures?: ComponentChildren;
  buttons: ComponentChildren;
  /** Takes the place of the scene's own panel. */
  panel?: ComponentChildren;
  /** Shown beside the field, while the scene has no tip of its own. */
  lesson?: ComponentChildren;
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

/** The field with its score bar, buttons and panel: the same in play and in a replay. */
export function StageFrame({ stage, area, figures, buttons, panel, lesson, children }: StageFrameProps): JSX.Element {
  const room = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const tip = stage.feedback.shownTip.value;
  const title = stage.game.text.title();
  const { Panel, Overlay } = stage.scene;

  useLayoutEffect(() => {
    const elements = [area.current, room.current, canvas.current] as [HTMLElement, HTMLElement, HTMLCanvasElement];
    return stage.mount(elements[2], elements[1], () => publishFit(...elements));
  }, [stage]);

  // After a click or tap on a button, Space has to reach the game again.
  function onClick({ detail, target }: MouseEvent): void {
    if (detail > 0 && (target as Element).closest("button")) area.current?.focus({ preventScroll: true });
  }

  return (
    // As an application it gets the arrow and letter keys that a screen reader would keep for itself.
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys, so Tab has to lead back to it.
    <div class="play" ref={area} role="application" aria-label={title} tabIndex={0} onClickCapture={onClick}>
      <h1 class="visually-hidden">{title}</h1>
      <ScoreBar stage={stage}>{figures}</ScoreBar>
      <div class="play-buttons">{buttons}</div>
      <div class="room" ref={room}>
        <div class="field">
          <canvas ref={canvas} role="img" aria-label={text.play.field({ game: title })} />
          {Overlay && (
            <div class="overlay">
              <Overlay />
            </div>
          )}
          {children}
        </div>
      </div>
      <div class="tips">
        {tip && <p class="tip">{tip}</p>}
        {lesson}
      </div>
      <div class="play-panel">{panel ?? (Panel && <Panel />)}</div>
    </div>
  );
}
