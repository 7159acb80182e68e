import type { JSX } from "preact";
import type { MenuProps } from "../../../platform/game.ts";
import { common } from "../../../platform/text/en.ts";
import { Choice } from "../../../platform/ui/choice.tsx";
import type { Options } from "../rules/options.ts";
import { text } from "../text/en.ts";

const MODES = { arcade: text.modes.arcade, classic: text.modes.classic, sprint: common.sprint };

export function Menu({ options, setOptions }: MenuProps<Options>): JSX.Element {
  const mode = options.mode === "puzzle" || options.mode === "versus" ? undefined : options.mode;
  return (
    <>
      <Choice
        label={text.menu.mode()}
        choices={MODES}
        value={mode}
        onChange={(chosen) => setOptions({ mode: chosen })}
      />
      {mode && <p class="muted note">{text.menu[mode]()}</p>}
    </>
  );
}
