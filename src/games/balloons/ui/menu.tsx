import type { JSX } from "preact";
import type { MenuProps } from "../../../platform/game.ts";
import { Choice } from "../../../platform/ui/choice.tsx";
import type { Options } from "../rules/state.ts";
import { NEWEST_TUNING } from "../rules/tuning.ts";
import { DIFFICULTY_NAMES } from "../text/names.ts";

export function Menu({ options, setOptions }: MenuProps<Options>): JSX.Element {
  const { lives, pointsMultiplier, powerSeconds } = NEWEST_TUNING.difficulties[options.difficulty];
  return (
    <>
      <Choice
        label="Difficulty"
        choices={DIFFICULTY_NAMES}
        value={options.difficulty}
        onChange={(difficulty) => setOptions({ difficulty })}
      />
      <p class="muted note">{`${lives} lives, points ×${pointsMultiplier}, power-ups last ${powerSeconds} seconds.`}</p>
    </>
  );
}
