import type { JSX } from "preact";
import { inTurn, numberText } from "../../../../platform/text/language.ts";
import { Button } from "../../../../platform/ui/button.tsx";
import { Range } from "../../../../platform/ui/fields.tsx";
import { Icon } from "../../../../platform/ui/icon.tsx";
import type { Study } from "../../play/study.ts";
import { costOf } from "../../solver/review/findings.ts";
import { depthOf, type Spot } from "../../solver/review/spot.ts";
import { text } from "../../text/en.ts";
import { headingOf, outlookOf } from "./verdict.tsx";

const FLAG = "M7 21V4h11l-3 4.5 3 4.5H7";

/** The best known score before each move. An unseen slider lies over it, so that any device can move along it. */
export function Graph({ study }: { study: Study }): JSX.Element {
  const { spots, spot, fork, costly, lastChance } = study;
  const moves = spots.length - 1;
  const across = (at: Spot): number => (100 * depthOf(at)) / Math.max(1, moves);
  const down = ({ best }: Spot): number => 100 - (100 * best.score) / Math.max(1, spots[0].best.score);
  const placeOf = (at: Spot): Record<string, string> => ({ left: `${across(at)}%`, top: `${down(at)}%` });
  const line = spots.map((at) => `${across(at)},${down(at)}`).join(" ");
  return (
    <div class="review-graph">
      <div aria-hidden="true">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${line} 100,100`} />
          <polyline points={line} />
          <path d={`M${across(fork)} -100V200`} />
        </svg>
        {lastChance && (
          <i class="clear" style={{ ...placeOf(lastChance), top: "100%" }}>
            <Icon path={FLAG} />
          </i>
        )}
        {costly.map((at, rank) => (
          <i key={rank} style={placeOf(at)}>
            {numberText(rank + 1)}
          </i>
        ))}
      </div>
      <Range
        aria-label={text.review.graph()}
        aria-valuetext={inTurn(headingOf(study), outlookOf(spot))}
        min={0}
        max={moves}
        value={depthOf(fork)}
        onChange={(depth) => study.show(spots[depth])}
      />
    </div>
  );
}

/** The graph's marks in words. */
export function MarkList({ study }: { study: Study }): JSX.Element {
  const { spots, costly, lastChance } = study;
  return (
    <div class="review-marks">
      {costly.map((at, rank) => (
        <Button key={rank} onClick={() => study.show(at)}>
          <i aria-hidden="true">{numberText(rank + 1)}</i>
          {text.review.costlyMove({ number: depthOf(at) + 1, cost: costOf(spots[depthOf(at) + 1]) })}
        </Button>
      ))}
      {lastChance && (
        <Button icon={FLAG} onClick={() => study.show(lastChance)}>
          {text.review.lastClear({ number: depthOf(lastChance) + 1 })}
        </Button>
      )}
    </div>
  );
}
