import type { JSX } from "preact";
import type { MenuProps } from "../../../platform/game.ts";
import { Choice } from "../../../platform/ui/choice.tsx";
import type { Options } from "../rules/options.ts";

export const MODE_NAMES = { arcade: "Arcade", classic: "Classic" };

const BLURBS = {
  arcade: "A tall field, rainbows and bombs. Only misses bring new rows.",
  classic: "A short field and no extras. Every sixth shot brings a new row.",
};

export function Menu({ options, setOptions }: MenuProps<Options>): JSX.Element {
  const mode = options.mode === "puzzle" ? undefined : options.mode;
  return (
    <>
      <Choice label="Mode" choices={MODE_NAMES} value={mode} onChange={(chosen) => setOptions({ mode: chosen })} />
      {mode && <p class="muted note">{BLURBS[mode]}</p>}
    </>
  );
}
