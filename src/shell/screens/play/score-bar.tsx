import type { ComponentChildren, JSX } from "preact";
import { numberText } from "../../../platform/text/language.ts";
import { ICONS, Icon } from "../../../platform/ui/icon.tsx";
import type { Stage } from "../../play/stage.ts";
import { text } from "../../text/en.ts";
import { levelTextOf } from "../run-names.ts";

function Stat({ name, value }: { name: string; value: number }): JSX.Element {
  return (
    <span data-stat={name} data-value={value} translate={false}>
      {numberText(value)}
    </span>
  );
}

export function ScoreBar({ stage, children }: { stage: Stage; children: ComponentChildren }): JSX.Element {
  const { score, level, lives } = stage.status.value;
  return (
    <dl class="score-bar">
      <div class="score">
        <dt>{text.figures.score()}</dt>
        <dd>
          <Stat name="score" value={score} />
        </dd>
      </div>
      {level !== undefined && (
        <div>
          <dt>{levelTextOf(stage.mode).label()}</dt>
          <dd>
            <Stat name="level" value={level} />
          </dd>
        </div>
      )}
      {lives !== undefined && (
        <div class="lives">
          <dt>{text.figures.lives()}</dt>
          <dd>
            <Icon path={ICONS.heart} filled />
            <Stat name="lives" value={lives} />
          </dd>
        </div>
      )}
      {children}
    </dl>
  );
}
