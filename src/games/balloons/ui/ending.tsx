import type { JSX } from "preact";
import type { EndingProps } from "../../../platform/game.ts";
import type { Options, State } from "../rules/state.ts";
import { text } from "../text/en.ts";

export function Ending({ state }: EndingProps<State, Options>): JSX.Element {
  return <p class="muted">{text.summary({ count: state.pops, combo: state.bestCombo })}</p>;
}
