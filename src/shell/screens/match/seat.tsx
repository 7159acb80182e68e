import type { ComponentChildren, JSX } from "preact";
import { isOver } from "../../../core/play.ts";
import { seatName } from "../../../platform/text/seat-name.ts";
import { ownSeat } from "../../play/match/names.ts";
import type { Place, Table } from "../../play/match/table.ts";
import { matchText } from "../../text/match.ts";
import { StageField } from "../play/stage-field.tsx";
import { seatColours } from "./face.tsx";
import { Plate } from "./plate.tsx";

interface SeatProps {
  table: Table;
  place: Place;
  isUpsideDown: boolean;
  /** Laid over the field. */
  children?: ComponentChildren;
}

type Verdict = "winner" | "draw" | "knockout" | "finished" | "timeUp";

function verdictOn({ outcome, isVersus, play }: Table, { seat, isOut }: Place): Verdict | undefined {
  const { winner } = outcome.value ?? {};
  if (winner === seat) return "winner";
  if (winner === null) return "draw";
  if (!isOut.value) return undefined;
  if (isVersus) return "knockout";
  return isOver(play.round.runners[seat].play) ? "finished" : "timeUp";
}

export function Seat({ table, place, isUpsideDown, children }: SeatProps): JSX.Element {
  const { seat, stage, isHere } = place;
  const { game, play } = table;
  const { Panel } = stage.scene;
  const tip = isHere && stage.feedback.shownTip.value;
  const verdict = verdictOn(table, place);
  const name = seatName(game.text, play.setup.seats, seat);
  const label = seat === ownSeat(table) ? matchText.play.ownField() : matchText.play.field({ name });
  return (
    <div
      class="seat"
      style={seatColours(seat)}
      data-seat={seat}
      data-upside-down={isUpsideDown || undefined}
      data-danger={place.isInDanger.value || undefined}
      data-verdict={verdict}
    >
      <Plate table={table} place={place} />
      <StageField stage={stage} label={label}>
        {tip && <p class="tip">{tip}</p>}
        {children}
        {verdict && (
          <p class="stamp" key={verdict}>
            <span>{play.round.runners[seat].forfeit ? matchText.forfeited() : matchText.play[verdict]()}</span>
          </p>
        )}
      </StageField>
      {isHere && Panel && (
        <div class="play-panel">
          <Panel />
        </div>
      )}
    </div>
  );
}
