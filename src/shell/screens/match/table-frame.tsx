import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ROUNDS_TO_WIN } from "../../../core/match/match.ts";
import { TICKS_PER_SECOND } from "../../../core/rules.ts";
import { ownSeat } from "../../play/match/names.ts";
import type { Place, Table } from "../../play/match/table.ts";
import { matchText } from "../../text/match.ts";
import { clockTime } from "../play/replay-controls.tsx";
import { refocusAfterClick } from "../play/stage-field.tsx";
import { useSurroundings } from "../services.ts";
import { flyAttack } from "./attacks.ts";
import { Seat } from "./seat.tsx";

const HURRY_SECONDS = 15;

interface TableFrameProps {
  table: Table;
  area: RefObject<HTMLDivElement | null>;
  buttons: ComponentChildren;
  /** Whether the second person sits across the device from the first. */
  isFaceToFace?: boolean;
  /** What to lay over a seat's field. */
  over?(place: Place): ComponentChildren;
  /** Below the seats. */
  children?: ComponentChildren;
}

export function roundName({ round, standing, outcome }: Table): string {
  const isFinal = !outcome.value && standing.value.wins.every((wins) => wins === ROUNDS_TO_WIN - 1);
  return isFinal ? matchText.play.finalRound() : matchText.play.round({ number: round.value + 1 });
}

/** The round, or in a turn-based race the time that is left. */
function Progress({ table }: { table: Table }): JSX.Element {
  const seconds = table.secondsLeft.value;
  if (seconds === undefined)
    return <p class="progress">{table.isVersus ? roundName(table) : matchText.kinds.race()}</p>;
  return (
    <p class="progress" role="timer" aria-label={matchText.play.timeLeft()} data-hurry={seconds <= HURRY_SECONDS}>
      {clockTime(seconds * TICKS_PER_SECOND)}
    </p>
  );
}

/** Every seat, with the bar between them and the attacks above them: the same in play and in a replay. */
export function TableFrame({ table, area, buttons, isFaceToFace, over, children }: TableFrameProps): JSX.Element {
  const sky = useRef<HTMLDivElement>(null);
  const { calm } = useSurroundings();
  const [first, ...others] = table.places;
  const title = table.game.text.title();
  const isOneLarge = ownSeat(table) !== undefined || others.length > 1;

  useLayoutEffect(() => {
    const past = table.attack.peek();
    return table.attack.subscribe((attack) => {
      const [whole, layer] = [area.current, sky.current];
      if (attack && attack !== past && whole && layer && !calm.value) flyAttack(whole, layer, table, attack);
    });
  }, [table]);

  const seatOf = (place: Place): JSX.Element => (
    <Seat key={place.seat} table={table} place={place} isUpsideDown={!!isFaceToFace && place !== first}>
      {over?.(place)}
    </Seat>
  );
  return (
    <div
      class="match"
      ref={area}
      role="application"
      aria-label={title}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys, so Tab has to lead back to it.
      tabIndex={0}
      data-layout={isOneLarge ? "focus" : "even"}
      data-crowd={others.length > 1 || undefined}
      data-kind={table.isVersus ? "versus" : "race"}
      style={{ "--rivals": others.length }}
      onClickCapture={refocusAfterClick}
    >
      <h1 class="visually-hidden">{title}</h1>
      {seatOf(first)}
      <div class="match-bar">
        <Progress table={table} />
        <div class="match-buttons">{buttons}</div>
      </div>
      <div class="rivals">{others.map(seatOf)}</div>
      {children}
      <div class="attacks" ref={sky} aria-hidden="true" />
    </div>
  );
}
