import type { JSX } from "preact";
import type { MenuProps } from "../../../platform/game.ts";
import { Choice } from "../../../platform/ui/choice.tsx";
import { FIRST_LEVELS } from "../rules/rules.ts";
import type { Options } from "../rules/state.ts";
import { text } from "../text/en.ts";

const CHOICES = Object.fromEntries(FIRST_LEVELS.map((level) => [level, () => text.level({ level })]));

export function Menu({ options, setOptions }: MenuProps<Options>): JSX.Element {
  return (
    <Choice
      label={text.startAt()}
      choices={CHOICES}
      value={String(options.firstLevel)}
      onChange={(level) => setOptions({ firstLevel: Number(level) })}
    />
  );
}
