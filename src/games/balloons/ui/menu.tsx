import type { JSX } from "preact";
import type { MenuProps } from "../../../platform/game.ts";
import { common } from "../../../platform/text/en.ts";
import { Choice } from "../../../platform/ui/choice.tsx";
import type { AnyOptions } from "../rules/options.ts";
import { SPRINT_SECONDS } from "../rules/sprint-tuning.ts";
import { type Difficulty, NEWEST_TUNING } from "../rules/tuning.ts";
import { text } from "../text/en.ts";

function noteOn(choice: Difficulty | "sprint"): string {
  if (choice === "sprint") return text.sprint.note({ count: SPRINT_SECONDS });
  const { lives, pointsMultiplier, powerSeconds } = NEWEST_TUNING.difficulties[choice];
  return text.menu.note({ count: lives, multiplier: pointsMultiplier, seconds: powerSeconds });
}

export function Menu({ options, setOptions }: MenuProps<AnyOptions>): JSX.Element {
  const chosen = "difficulty" in options ? options.difficulty : "sprint";
  return (
    <>
      <Choice
        label={text.menu.mode()}
        choices={{ ...text.difficulties, sprint: common.sprint }}
        value={chosen}
        onChange={(choice) => setOptions(choice === "sprint" ? { mode: choice } : { difficulty: choice })}
      />
      <p class="muted note">{noteOn(chosen)}</p>
    </>
  );
}
