import type { JSX } from "preact";
import type { MenuProps } from "../../../platform/game.ts";
import { Choice } from "../../../platform/ui/choice.tsx";
import type { Options } from "../rules/state.ts";
import { NEWEST_TUNING } from "../rules/tuning.ts";
import { text } from "../text/en.ts";

export function Menu({ options, setOptions }: MenuProps<Options>): JSX.Element {
  const { lives, pointsMultiplier, powerSeconds } = NEWEST_TUNING.difficulties[options.difficulty];
  return (
    <>
      <Choice
        label={text.menu.difficulty()}
        choices={text.difficulties}
        value={options.difficulty}
        onChange={(difficulty) => setOptions({ difficulty })}
      />
      <p class="muted note">{text.menu.note({ count: lives, multiplier: pointsMultiplier, seconds: powerSeconds })}</p>
    </>
  );
}
