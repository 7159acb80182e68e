import type { ComponentChildren, JSX } from "preact";
import { ICONS, Icon } from "../../../platform/ui/icon.tsx";
import type { Stage } from "../../play/stage.ts";
import { useWatch } from "../../watchable.ts";

export function ScoreBar({ stage, children }: { stage: Stage; children: ComponentChildren }): JSX.Element {
  const { score, level, lives } = useWatch(stage.status);
  return (
    <dl class="score-bar">
      <div class="score">
        <dt>Score</dt>
        <dd data-stat="score">{score}</dd>
      </div>
      {level !== undefined && (
        <div>
          <dt>Level</dt>
          <dd data-stat="level">{level}</dd>
        </div>
      )}
      {lives !== undefined && (
        <div class="lives">
          <dt>Lives</dt>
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
