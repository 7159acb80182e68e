import type { JSX } from "preact";
import type { State } from "../rules/state.ts";
import { text } from "../text/en.ts";

export function Ending({ state }: { state: Pick<State, "pops" | "bestCombo"> }): JSX.Element {
  return <p class="muted">{text.summary({ count: state.pops, combo: state.bestCombo })}</p>;
}
