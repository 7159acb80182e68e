import type { JSX } from "preact";
import { roundsToWin } from "../../../core/match/match.ts";
import { type MatchPlay, standingIn } from "../../../core/match/match-play.ts";
import { scoreOf } from "../../../core/match/round.ts";
import type { Game } from "../../../platform/game.ts";
import { numberText } from "../../../platform/text/language.ts";
import { seatName } from "../../../platform/text/seat-name.ts";
import { seatLabel } from "../../play/match/names.ts";
import { matchText } from "../../text/match.ts";
import { Face, seatColours } from "./face.tsx";
import { RoundsWon } from "./plate.tsx";

interface ResultProps {
  game: Game;
  play: MatchPlay;
  /** The seat that is called "You". */
  own?: number | undefined;
}

export function resultTitle({ game, play, own }: ResultProps): string {
  const { winner } = standingIn(play);
  if (winner === undefined) return matchText.over.unfinished();
  if (winner === null) return matchText.over.draw();
  const name = seatName(game.text, play.setup.seats, winner);
  return winner === own ? matchText.over.youWin() : matchText.over.wins({ name });
}

/** Every seat's face, with its rounds and its last score. */
export function Result({ game, play, own }: ResultProps): JSX.Element {
  const { setup, round } = play;
  const { wins, winner } = standingIn(play);
  const handicaps = Object.values(game.versus?.handicaps ?? {});
  const handicapOf = (seat: number): string | undefined =>
    handicaps.find(({ options }) => JSON.stringify(options) === JSON.stringify(setup.seats[seat].options))?.name();
  return (
    <>
      <ul class="match-result" data-winner={winner ?? undefined}>
        {round.runners.map((runner, seat) => (
          <li key={runner.seat} style={seatColours(seat)} data-won={seat === winner}>
            <Face
              game={game}
              bot={setup.seats[seat].bot}
              mood={typeof winner !== "number" ? "calm" : seat === winner ? "won" : "lost"}
            />
            <h3>{seatLabel(game, setup, seat, own)}</h3>
            {round.rules.exchange ? (
              <>
                <RoundsWon wins={wins[seat]} needed={roundsToWin(setup, true)} />
                <span class="muted note">{matchText.over.points({ count: scoreOf(runner) })}</span>
              </>
            ) : (
              <b>{numberText(scoreOf(runner))}</b>
            )}
            {handicapOf(seat) && <span class="muted note">{handicapOf(seat)}</span>}
          </li>
        ))}
      </ul>
      {round.runners.map(
        ({ seat, forfeit }) =>
          forfeit && (
            <p key={seat} class="muted note">
              {matchText.forfeits[forfeit.reason]({ name: seatName(game.text, setup.seats, seat) })}
            </p>
          ),
      )}
    </>
  );
}

/** The matches that each seat has won, over rematches. */
export function Tally({ game, play, own, tally }: ResultProps & { tally: readonly number[] }): JSX.Element {
  return (
    <section class="tally">
      <h3>{matchText.over.tally()}</h3>
      <dl>
        {play.setup.seats.map((_, seat) => (
          <div key={seat}>
            <dt>{seatLabel(game, play.setup, seat, own)}</dt>
            <dd>{numberText(tally[seat] ?? 0)}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
