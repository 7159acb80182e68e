import type { JSX } from "preact";
import { StopWon } from "../../../../platform/campaign/ending.tsx";
import type { EndingProps, Lobby } from "../../../../platform/game.ts";
import { type CarnivalOptions, starsOf } from "../../rules/carnival/rules.ts";
import type { State } from "../../rules/carnival/state.ts";
import type { AnyOptions } from "../../rules/options.ts";
import { text } from "../../text/en.ts";
import { Ending } from "../ending.tsx";
import { boardOf, campaign } from "./campaign.tsx";

export function CarnivalEnding({ lobby, run, state }: EndingProps<State, CarnivalOptions>): JSX.Element {
  const { carnival } = text;
  const stars = starsOf(state);
  const lost = state.tuning.lives - state.lives;
  if (stars === 0) return <Ending state={state} />;
  return (
    <StopWon
      campaign={campaign}
      lobby={lobby as Lobby<AnyOptions>}
      run={run}
      board={boardOf(run.options.fairground)}
      stars={stars}
      nextLabel={carnival.next()}
      farewell={carnival.farewell()}
    >
      <p class="muted">{lost > 0 ? carnival.livesLost({ count: lost }) : carnival.flawless()}</p>
    </StopWon>
  );
}
