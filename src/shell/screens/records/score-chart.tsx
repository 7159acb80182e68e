import type { JSX } from "preact";
import { numberText } from "../../../platform/text/language.ts";
import { text } from "../../text/en.ts";

export const CHART_SCORES = 20;

/** The latest scores as bars, oldest first. */
export function ScoreChart({ scores }: { scores: readonly number[] }): JSX.Element {
  const highest = Math.max(1, ...scores);
  return (
    <div class="chart" role="img" aria-label={text.records.chart({ scores: scores.map(numberText).join("; ") })}>
      {scores.map((score, index) => (
        <span
          key={index}
          class={index === scores.indexOf(highest) ? "highest" : undefined}
          data-score={numberText(score)}
          title={numberText(score)}
          style={{ height: `${(100 * score) / highest}%` }}
        />
      ))}
    </div>
  );
}
