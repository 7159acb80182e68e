import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { roundsToWin } from "../../../core/match/match.ts";
import { range } from "../../../core/numbers.ts";
import { ICONS, Icon } from "../../../platform/ui/icon.tsx";
import { ownSeat, seatLabel } from "../../play/match/names.ts";
import type { Place, Table } from "../../play/match/table.ts";
import { matchText } from "../../text/match.ts";
import { ScoreBar } from "../play/score-bar.tsx";
import { leadText } from "../run-names.ts";
import { Face } from "./face.tsx";

interface PlateProps {
  table: Table;
  place: Place;
}

/** A star for each round that it takes to win, filled in for those that are won. */
export function RoundsWon({ wins, needed }: { wins: number; needed: number }): JSX.Element {
  return (
    <span class="rounds-won" role="img" aria-label={matchText.play.wins({ count: wins })}>
      {range(needed).map((round) => (
        <Icon key={`${round} ${round < wins}`} path={ICONS.star} filled={round < wins} />
      ))}
    </span>
  );
}

/** How far a racer is from the best of the others. */
function Lead({ table, place }: PlateProps): JSX.Element {
  const others = table.places.filter((other) => other !== place);
  const lead = place.stage.status.value.score - Math.max(...others.map(({ stage }) => stage.status.value.score));
  return (
    <span class="lead" data-lead={lead} data-sign={Math.sign(lead)}>
      {leadText(lead)}
    </span>
  );
}

function Portrait({ table, place }: PlateProps): JSX.Element {
  return <Face game={table.game} bot={table.play.setup.seats[place.seat].bot} mood={place.mood.value} />;
}

/** Who sits in a seat, and how they stand. */
export function Plate({ table, place }: PlateProps): JSX.Element {
  const { game, play, isVersus } = table;
  const wins = useComputed(() => table.standing.value.wins[place.seat]).value;
  return (
    <div class="plate">
      <Portrait table={table} place={place} />
      <h2>{seatLabel(game, play.setup, place.seat, ownSeat(table))}</h2>
      {isVersus ? (
        <RoundsWon wins={wins} needed={roundsToWin(play.setup, true)} />
      ) : (
        <Lead table={table} place={place} />
      )}
      <ScoreBar stage={place.stage}>{null}</ScoreBar>
    </div>
  );
}
