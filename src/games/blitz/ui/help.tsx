import type { ComponentChildren, JSX } from "preact";
import { Illustration, type Placed } from "../../../platform/ui/illustration.tsx";
import { BOMB, RAINBOW } from "../rules/landing.ts";
import { RULES_VERSION, TUNING } from "../rules/tuning.ts";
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
  const { points, streakForSpecial } = TUNING[RULES_VERSION].arcade;
  return (
    <>
      <p>
        Clear the board before a bubble crosses the dashed line. Drag to aim and let go to shoot, or point and click.
        Drag back below the launcher to cancel. Tap the next bubble to swap it in.
      </p>
      <div class="blitz-legend">
        <Entry figure={MATCH}>Three or more of a colour pop, for {points.pop} points each.</Entry>
        <Entry figure={DROP}>
          Bubbles left hanging from nothing fall, for {points.drop} each. A cleared board pays {points.clear}.
        </Entry>
        <Entry figure={[[ammoSprites[RAINBOW]]]}>
          In Arcade, {streakForSpecial} popping shots in a row load a rainbow. It pops every group that it touches.
        </Entry>
        <Entry figure={[[ammoSprites[BOMB]]]}>
          The next streak loads a bomb. It pops everything within two bubbles.
        </Entry>
      </div>
      <p>
        The lights on the beam count down to the next row. In Arcade only a miss puts one out; in Classic every shot
        does. In a puzzle the beam itself sinks.
      </p>
    </>
  );
}
