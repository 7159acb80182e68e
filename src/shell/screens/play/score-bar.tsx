import type { ComponentChildren, JSX } from "preact";
import { ICONS, Icon } from "../../../platform/ui/icon.tsx";
import type { Stage } from "../../play/stage.ts";
import { text } from "../../text/en.ts";

export function ScoreBar({ stage, children }: { stage: Stage; children: ComponentChildren }): JSX.Element {
  const { score, level, lives } = stage.status.value;
  return (
    <dl class="score-bar">
      <div class="score">
        <dt>{text.figures.score()}</dt>
        <dd data-stat="score">{score}</dd>
      </div>
      {level !== undefined && (
        <div>
          <dt>{text.figures.level()}</dt>
          <dd data-stat="level">{level}</dd>
        </div>
      )}
      {lives !== undefined && (
        <div class="lives">
          <dt>{text.figures.lives()}</dt>
          <dd>
            <Icon path={ICONS.heart} filled />
            <span data-stat="lives">{lives}</span>
          </dd>
        </div>
      )}
      {children}
    </dl>
  );
}
