import type { JSX } from "preact";
import type { HelpProps } from "../../../platform/game.ts";
import type { Words } from "../../../platform/text/catalogue.ts";
import { common } from "../../../platform/text/en.ts";
import { listText, numberText, percentText } from "../../../platform/text/language.ts";
import { teachTouch } from "../play/controls.ts";
import { MAX_STREAK_PERCENT, pointsFor } from "../rules/scoring.ts";
import { NEWEST_SPRINT, SPRINT_SECONDS } from "../rules/sprint-tuning.ts";
import {
  BALLOON_SIZES,
  type BalloonSize,
  DIFFICULTIES,
  type Difficulty,
  NEWEST_TUNING,
  POWERS,
  type Power,
} from "../rules/tuning.ts";
import { text } from "../text/en.ts";
import { tiles } from "../view/power-art.ts";
import { CarnivalHelp } from "./carnival/help.tsx";
import { HelpRow } from "./help-row.tsx";

const tuning = NEWEST_TUNING;
const { powers, comboTiers } = tuning;
const { help } = text;

const POWER_EFFECTS: Readonly<Record<Power, Words>> = {
  ...help.effects,
  rapid: () => help.effects.rapid({ count: powers.rapidPerSecond, usual: tuning.bullet.perSecond }),
  freeze: () => help.effects.freeze({ percent: percentText(powers.freezeShare * 100) }),
  shield: () => help.effects.shield({ most: powers.maxShields }),
  life: () => help.effects.life({ most: tuning.maxLives }),
};

const sprintPoints = BALLOON_SIZES.map((size) =>
  pointsFor(NEWEST_SPRINT.tuning, NEWEST_SPRINT.difficulty, { size, combo: 1, doubled: false }),
);

const pointsByTier = (difficulty: Difficulty, size: BalloonSize, doubled: boolean): string =>
  [1, ...comboTiers.map(({ from }) => from)]
    .map((combo) => pointsFor(tuning, tuning.difficulties[difficulty], { size, combo, doubled }))
    .map(numberText)
    .join(" / ");

function PointsTable({ doubled }: { doubled: boolean }): JSX.Element {
  const multipliers = [1, ...comboTiers.map(({ multiplier }) => multiplier)].map((times) => `×${numberText(times)}`);
  const caption = doubled ? help.doubledCaption : help.tableCaption;
  return (
    <table class="table balloons-points">
      <caption class="muted">{caption({ multipliers: multipliers.join(" / ") })}</caption>
      <thead>
        <tr>
          <th scope="col">{help.sizeColumn()}</th>
          {DIFFICULTIES.map((difficulty) => (
            <th key={difficulty} scope="col">
              {text.difficulties[difficulty]()}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {BALLOON_SIZES.map((size) => (
          <tr key={size}>
            <th scope="row">{help.sizes[size]()}</th>
            {DIFFICULTIES.map((difficulty) => (
              <td key={difficulty}>{pointsByTier(difficulty, size, doubled)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Help({ preference }: HelpProps): JSX.Element {
  const { easy, medium, hard } = tuning.difficulties;
  const tiers = comboTiers.map(({ from, multiplier }) => help.comboTier({ multiplier, count: from }));
  return (
    <>
      <p>{help.goal({ seconds: tuning.safeSeconds, milestones: listText(tuning.milestones.map(numberText)) })}</p>
      <p>{help.mouse()}</p>
      <p>{help.touch({ lesson: teachTouch(preference) })}</p>
      <h3>{help.powersHeading()}</h3>
      <p>{help.powers({ easy: easy.powerSeconds, medium: medium.powerSeconds, hard: hard.powerSeconds })}</p>
      <ul class="balloons-powers">
        {POWERS.map((power) => (
          <HelpRow key={power} picture={tiles(power)} name={text.powers[power]()} about={POWER_EFFECTS[power]()} />
        ))}
      </ul>
      <h3>{help.pointsHeading()}</h3>
      <p>{help.combo({ tiers: listText(tiers) })}</p>
      <PointsTable doubled={false} />
      <PointsTable doubled />
      <p>{help.levels({ count: tuning.pace.pointsPerLevel })}</p>
      <p>{help.loyalty({ percent: percentText(MAX_STREAK_PERCENT) })}</p>
      <h3>{common.sprint()}</h3>
      <p>{text.sprint.help({ count: SPRINT_SECONDS, points: listText(sprintPoints.map(numberText)) })}</p>
      <CarnivalHelp />
    </>
  );
}
