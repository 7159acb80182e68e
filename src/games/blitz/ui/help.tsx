import type { ComponentChildren, JSX } from "preact";
import { TICKS_PER_SECOND } from "../../../core/rules.ts";
import { Illustration, type Placed } from "../../../platform/ui/illustration.tsx";
import { arcadeRules, sprintRules, versusRules } from "../rules/books.ts";
import { BOMB, RAINBOW } from "../rules/landing.ts";
import { ARCADE_TUNING, SPRINT_TUNING, VERSUS_TUNING } from "../rules/tuning.ts";
import { text } from "../text/en.ts";
import { ammoSprites, trailSprites } from "../view/bubbles.ts";

const FIELD = { width: 4.6, height: 4.6 };

const [RED, YELLOW] = [0, 1];

const MATCH: Placed[] = [
  [ammoSprites[RED], 1.3, 1.4],
  [ammoSprites[RED], 3.3, 1.4],
  [ammoSprites[RED], 2.3, 3.15],
];
const DROP: Placed[] = [
  ...trailSprites[YELLOW].map((puff, index): Placed => [puff, 2.3, 2.3 - index * 0.6]),
  [ammoSprites[YELLOW], 2.3, 3.3],
];

function Entry({ figure, children }: { figure: Placed[]; children: ComponentChildren }): JSX.Element {
  return (
    <>
      <Illustration field={FIELD} sprites={figure} />
      <p>{children}</p>
    </>
  );
}

export function Help(): JSX.Element {
  const { points, streakForSpecial = 0 } = ARCADE_TUNING[arcadeRules.version];
  const { shotLimit, bigDrop } = SPRINT_TUNING[sprintRules.version];
  const { keptBubbles, bubblesPerRow, patienceTicks } = VERSUS_TUNING[versusRules.version].duel;
  return (
    <>
      <p>{text.help.goal()}</p>
      <div class="blitz-legend">
        <Entry figure={MATCH}>{text.help.match({ count: points.pop })}</Entry>
        <Entry figure={DROP}>{text.help.drop({ drop: points.drop, clear: points.clear })}</Entry>
        <Entry figure={[[ammoSprites[RAINBOW]]]}>{text.help.rainbow({ count: streakForSpecial })}</Entry>
        <Entry figure={[[ammoSprites[BOMB]]]}>{text.help.bomb()}</Entry>
      </div>
      <p>{text.help.lights()}</p>
      <p>{text.help.sprint({ shots: shotLimit, ...bigDrop })}</p>
      <p>{text.help.versus({ kept: keptBubbles, row: bubblesPerRow, seconds: patienceTicks / TICKS_PER_SECOND })}</p>
      <p>{text.puzzle.help()}</p>
    </>
  );
}
