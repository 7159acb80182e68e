import type { JSX } from "preact";
import type { MenuProps } from "../../../platform/game.ts";
import { Choice } from "../../../platform/ui/choice.tsx";
import { FIRST_LEVELS, type Options } from "../rules/books.ts";
import { text } from "../text/en.ts";

const CHOICES = Object.fromEntries(FIRST_LEVELS.map((level) => [level, () => text.level({ level })]));

const FIRST_OPTIONS = { main: { firstLevel: 1 }, sprint: { mode: "sprint" } } as const;

export function Menu({ options, setOptions }: MenuProps<Options>): JSX.Element {
  return (
    <>
      <Choice
        label={text.modes.label()}
        choices={text.modes.choices}
        value={"mode" in options ? "sprint" : "main"}
        onChange={(mode) => setOptions(FIRST_OPTIONS[mode])}
      />
      {"mode" in options ? (
        <p class="muted note">{text.aboutSprint()}</p>
      ) : (
        <Choice
          label={text.startAt()}
          choices={CHOICES}
          value={String(options.firstLevel)}
          onChange={(level) => setOptions({ firstLevel: Number(level) })}
        />
      )}
    </>
  );
}
