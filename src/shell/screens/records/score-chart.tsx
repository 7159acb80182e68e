import type { JSX } from "preact";
import { withCommas } from "../../../core/text.ts";

export const CHART_SCORES = 20;

/** The latest scores as bars, oldest first. */
export function ScoreChart({ scores }: { scores: readonly number[] }): JSX.Element {
  const highest = Math.max(1, ...scores);
  return (
    <div class="chart" role="img" aria-label={`Recent scores, oldest first: ${scores.map(withCommas).join("; ")}`}>
      {scores.map((score, index) => (
        <span
          key={index}
          class={index === scores.indexOf(highest) ? "highest" : undefined}
          data-score={withCommas(score)}
          title={withCommas(score)}
          style={{ height: `${(100 * score) / highest}%` }}
        />
      ))}
    </div>
  );
}
