import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ticksIn } from "../../../core/rules.ts";
import { numberText } from "../../../platform/text/language.ts";
import { IconButton } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { handBindings } from "../../play/match/hands.ts";
import type { MatchSession } from "../../play/match/match-session.ts";
import type { Place, Table } from "../../play/match/table.ts";
import { text } from "../../text/en.ts";
import { controlsLine, Lesson } from "../play/lesson.tsx";
import { useSurroundings } from "../services.ts";
import { MuteButton } from "../tool-buttons.tsx";
import { MatchOverCard, MatchPauseCard } from "./cards.tsx";
import { roundName, TableFrame } from "./table-frame.tsx";

const TEACH_TICKS = ticksIn(3);
const HELD_UPRIGHT = "(orientation: portrait) and (any-pointer: coarse)";

function useMedia(query: string): boolean {
  const matches = useSignal(matchMedia(query).matches);
  useLayoutEffect(() => {
    const list = matchMedia(query);
    list.onchange = () => {
      matches.value = list.matches;
    };
    return () => {
      list.onchange = null;
    };
  }, [query]);
  return matches.value;
}

/** Two people each need to be told their own keys, at the start of every match. */
function SharedLesson({ table, place, hand }: { table: Table; place: Place; hand: number }): JSX.Element | null {
  const surroundings = useSurroundings();
  const { game, mode, position } = place.stage;
  const isDue = useComputed(() => table.round.value === 0 && position.value < (mode.rules.tick ? TEACH_TICKS : 1));
  if (!isDue.value) return null;
  const keys = handBindings(game.commands, hand);
  return <p class="tip lesson">{controlsLine({ ...surroundings, device: place.device }, game, keys)}</p>;
}

export function MatchScreen({ session }: { session: MatchSession }): JSX.Element {
  const area = useRef<HTMLDivElement>(null);
  const { table, host } = session;
  const phase = session.phase.value;
  const countdown = session.countdown.value;
  const places = table.places.value;
  const here = places.filter(({ isHere }) => isHere);
  const isFaceToFace = useMedia(HELD_UPRIGHT) && here.length > 1 && here[1].device.value === "touch";

  useLayoutEffect(() => session.input.attach(area.current as HTMLElement), [places]);
  useLayoutEffect(() => {
    if (phase === "playing") area.current?.focus({ preventScroll: true });
  }, [phase]);

  const buttons = (
    <>
      <MuteButton />
      {!host.clock && <IconButton icon={ICONS.pause} label={text.buttons.pause()} onClick={session.pause} />}
    </>
  );
  const over = (place: Place): JSX.Element | false =>
    place.isHere && (
      <>
        {here.length > 1 ? (
          <SharedLesson table={table} place={place} hand={here.indexOf(place)} />
        ) : (
          !host.tally.value.some(Boolean) && table.round.value === 0 && <Lesson stage={place.stage} />
        )}
        {countdown > 0 && table.isVersus && <p class="round-call">{roundName(table)}</p>}
        {countdown > 0 && (
          <p class="countdown" key={countdown} role="timer">
            {numberText(countdown)}
          </p>
        )}
      </>
    );
  return (
    <>
      <TableFrame table={table} area={area} buttons={buttons} isFaceToFace={isFaceToFace} over={over} />
      {phase === "paused" && <MatchPauseCard session={session} />}
      {phase === "over" && <MatchOverCard session={session} />}
    </>
  );
}
