import type { ComponentChildren, JSX, RefObject } from "preact";
import type { Stage } from "../../play/stage.ts";
import { text } from "../../text/en.ts";
import { ScoreBar } from "./score-bar.tsx";
import { refocusAfterClick, StageField } from "./stage-field.tsx";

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

/** The field with its score bar, buttons and panel: the same in play and in a replay. */
export function StageFrame({ stage, area, figures, buttons, panel, lesson, children }: StageFrameProps): JSX.Element {
  const tip = stage.feedback.shownTip.value;
  const title = stage.game.text.title();
  const { Panel } = stage.scene;

  return (
    // As an application it gets the arrow and letter keys that a screen reader would keep for itself.
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys, so Tab has to lead back to it.
    <div class="play" ref={area} role="application" aria-label={title} tabIndex={0} onClickCapture={refocusAfterClick}>
      <h1 class="visually-hidden">{title}</h1>
      <ScoreBar stage={stage}>{figures}</ScoreBar>
      <div class="play-buttons">{buttons}</div>
      <StageField stage={stage} label={text.play.field({ game: title })}>
        {children}
      </StageField>
      <div class="tips">
        {tip && <p class="tip">{tip}</p>}
        {lesson}
      </div>
      <div class="play-panel">{panel ?? (Panel && <Panel />)}</div>
    </div>
  );
}
