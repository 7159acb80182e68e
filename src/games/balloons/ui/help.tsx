import type { JSX } from "preact";
import { Illustration } from "../../../platform/ui/illustration.tsx";
import { MAX_STREAK_PERCENT, pointsFor } from "../rules/scoring.ts";
import {
  BALLOON_SIZES,
  type BalloonSize,
  DIFFICULTIES,
  type Difficulty,
  NEWEST_TUNING,
  POWERS,
  type Power,
} from "../rules/tuning.ts";
import { DIFFICULTY_NAMES, POWER_NAMES, SIZE_NAMES } from "../text/names.ts";
import { tiles } from "../view/power-art.ts";

const tuning = NEWEST_TUNING;
const { powers, comboTiers } = tuning;

const POWER_EFFECTS: Readonly<Record<Power, string>> = {
  rapid: `${powers.rapidPerSecond} shots a second instead of ${tuning.bullet.perSecond}.`,
  tri: "Three bullets at once.",
  freeze: `Balloons slow to ${powers.freezeShare * 100}%.`,
  double: `Points ×${powers.doubleMultiplier}.`,
  laser: "Shots pass through every balloon in their path.",
  shield: `The next escape costs no life. Holds up to ${powers.maxShields}.`,
  life: `One more life, up to ${tuning.maxLives}.`,
  bomb: "Pops and scores every balloon on screen.",
};

const pointsByTier = (difficulty: Difficulty, size: BalloonSize): string =>
  [1, ...comboTiers.map(({ from }) => from)]
    .map((combo) => pointsFor(tuning, tuning.difficulties[difficulty], { size, combo, doubled: false }))
    .join(" / ");

function PointsTable(): JSX.Element {
  return (
    <table class="table balloons-points">
      <caption class="muted">{`Points at combo ×1 / ${comboTiers.map(({ multiplier }) => `×${multiplier}`).join(" / ")}`}</caption>
      <thead>
        <tr>
          <th scope="col">Balloon</th>
          {DIFFICULTIES.map((difficulty) => (
            <th key={difficulty} scope="col">
              {DIFFICULTY_NAMES[difficulty]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {BALLOON_SIZES.map((size) => (
          <tr key={size}>
            <th scope="row">{SIZE_NAMES[size]}</th>
            {DIFFICULTIES.map((difficulty) => (
              <td key={difficulty}>{pointsByTier(difficulty, size)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function PowerRow({ power }: { power: Power }): JSX.Element {
  const tile = tiles(power);
  return (
    <li>
      <Illustration field={tile} sprites={[[tile]]} />
      <div>
        <p>{POWER_NAMES[power]}</p>
        <p class="muted">{POWER_EFFECTS[power]}</p>
      </div>
    </li>
  );
}

export function Help(): JSX.Element {
  const tiers = comboTiers.map(({ from, multiplier }) => `×${multiplier} from ${from} pops`);
  const durations = DIFFICULTIES.map(
    (name) => `${tuning.difficulties[name].powerSeconds} s on ${DIFFICULTY_NAMES[name]}`,
  );
  return (
    <>
      <p>
        Pop the balloons before they reach the ground. One that lands costs a life, and then you are safe for{" "}
        {tuning.safeSeconds} s. You gain a life at {tuning.milestones.join(", ")} points and at each doubling after.
      </p>
      <p>
        With a mouse, the shooter follows it and a click shoots. On a touch screen, hold the left or right side to move;
        shooting is automatic. Settings can turn that off, or make the shooter follow your finger.
      </p>
      <h3>Power-ups</h3>
      <p>Catch them with the shooter. Timed ones last {durations.join(", ")}.</p>
      <ul class="balloons-powers">
        {POWERS.map((power) => (
          <PowerRow key={power} power={power} />
        ))}
      </ul>
      <h3>Points</h3>
      <p>Pops in a row build a combo: {tiers.join(", ")}. Any balloon that lands ends it.</p>
      <PointsTable />
      <p>
        Every {tuning.pace.pointsPerLevel} points is a level, and brings balloons sooner. Playing on days in a row adds
        1% to your score for each day, up to {MAX_STREAK_PERCENT}%.
      </p>
    </>
  );
}
