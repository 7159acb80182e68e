import type { JSX } from "preact";
import { counted } from "../../../core/text.ts";
import type { EndingProps } from "../../../platform/game.ts";
import type { Options, State } from "../rules/state.ts";

export function Ending({ state }: EndingProps<State, Options>): JSX.Element {
  return <p class="muted">{`${counted(state.pops, "balloon")} popped, best combo ${state.bestCombo}`}</p>;
}
