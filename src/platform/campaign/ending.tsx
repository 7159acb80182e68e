import type { ComponentChildren, JSX } from "preact";
import { isPractice, type Run } from "../../core/run.ts";
import type { Lobby } from "../game.ts";
import { Button } from "../ui/button.tsx";
import { ICONS } from "../ui/icon.tsx";
import { startStop } from "./map.tsx";
import { type Campaign, stopsOf } from "./progress.ts";
import { Stars } from "./stars.tsx";

interface StopWonProps<Options> {
  campaign: Campaign<Options>;
  lobby: Lobby<Options>;
  run: Run<Options>;
  board: string;
  stars: number;
  /** The button that leads on, and what stands in its place after the last stop. */
  nextLabel: string;
  farewell: string;
  /** What the stars were for, or what more would take. */
  children?: ComponentChildren;
}

/** Stars and the way on, for the game-over card of a stop that was won. */
export function StopWon<Options>(props: StopWonProps<Options>): JSX.Element {
  const { campaign, lobby, run, board, stars, nextLabel, farewell, children } = props;
  const stops = stopsOf(campaign);
  const index = stops.findIndex((stop) => stop.board === board);
  const next = stops.at(index + 1);
  const leadsOn = index >= 0 && run.kind === "puzzle" && !isPractice(run.help);
  return (
    <div class="stack">
      <Stars count={stars} awarded />
      {children}
      {leadsOn && !next && <p>{farewell}</p>}
      {leadsOn && next && (
        <Button primary icon={ICONS.play} onClick={() => startStop(lobby, campaign, next)}>
          {nextLabel}
        </Button>
      )}
    </div>
  );
}
