import type { JSX } from "preact";
import type { MenuProps } from "../../../platform/game.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { Choice } from "../../../platform/ui/choice.tsx";
import { campaign } from "../levels/campaign/campaign.ts";
import { starsOn } from "../levels/progress.ts";
import type { Options } from "../rules/options.ts";
import { text } from "../text/en.ts";
import { PUZZLE_ICONS } from "./icons.ts";
import { type LobbyProps, MAP_SCREEN } from "./screens.ts";
import { StarTotal } from "./stars.tsx";

const MODES = { arcade: text.modes.arcade, classic: text.modes.classic, sprint: text.modes.sprint };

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

export function PuzzlesButton({ lobby }: LobbyProps): JSX.Element {
  return (
    <Button icon={PUZZLE_ICONS.map} onClick={() => lobby.open(MAP_SCREEN)}>
      {text.map.title()} <StarTotal stars={starsOn(campaign, lobby.results)} />
    </Button>
  );
}
