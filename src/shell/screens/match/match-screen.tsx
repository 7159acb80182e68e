import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { handBindings } from "../../play/match/hands.ts";
import type { MatchSession } from "../../play/match/match-session.ts";
import type { Place } from "../../play/match/table.ts";
import { Ghost } from "../play/ghost.tsx";
import { Countdown, PauseButton, usePlayArea } from "../play/in-play.tsx";
import { controlsLine, Lesson } from "../play/lesson.tsx";
import { useSurroundings } from "../services.ts";
import { MuteButton } from "../tool-buttons.tsx";
import { MatchOverCard, MatchPauseCard } from "./cards.tsx";
import { roundName, TableFrame } from "./table-frame.tsx";

const HELD_UPRIGHT = "(orientation: portrait) and (pointer: coarse)";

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

/** Two people each need to be told their own keys. One alone is taught only if new to the game. */
function SeatLesson({ place, hand }: { place: Place; hand: number | undefined }): JSX.Element {
  const surroundings = useSurroundings();
  const { stage, device } = place;
  if (hand === undefined) return <Lesson stage={stage} />;
  const keys = handBindings(stage.game.commands, hand);
  return <p class="tip lesson">{controlsLine({ ...surroundings, device }, stage.game, keys)}</p>;
}

interface MatchScreenProps {
  session: MatchSession;
  /** These three are a room's. */
  inPlaceOfPause?: JSX.Element;
  overSeat?(place: Place): JSX.Element;
  rematch?: JSX.Element;
}

export function MatchScreen({ session, inPlaceOfPause, overSeat, rematch }: MatchScreenProps): JSX.Element {
  const area = usePlayArea(session);
  const { table, host } = session;
  const phase = session.phase.value;
  const countdown = session.countdown.value;
  const here = table.places.filter(({ isHere }) => isHere);
  const { device } = useSurroundings();
  const hasKeys = useMemo(() => device.peek() === "keys", []);
  const isFaceToFace = useMedia(HELD_UPRIGHT) && here.length > 1 && !hasKeys && here[1].device.value !== "gamepad";
  const isTeaching = table.isOpening.value && !host.tally.value.some(Boolean);

  const buttons = (
    <>
      <MuteButton />
      {inPlaceOfPause ?? <PauseButton session={session} />}
    </>
  );
  const over = (place: Place): JSX.Element | false =>
    place.isHere && (
      <>
        {isTeaching && <SeatLesson place={place} hand={here.length > 1 ? here.indexOf(place) : undefined} />}
        {here.length === 1 && phase === "playing" && countdown === 0 && !place.isOut.value && (
          <Ghost stage={place.stage} />
        )}
        {countdown > 0 && table.isVersus && <p class="round-call">{roundName(table)}</p>}
        <Countdown count={countdown} />
      </>
    );
  const overAny = (place: Place): JSX.Element => (
    <>
      {over(place)}
      {overSeat?.(place)}
    </>
  );
  return (
    <>
      <TableFrame table={table} area={area} buttons={buttons} isFaceToFace={isFaceToFace} over={overAny} />
      {phase === "paused" && <MatchPauseCard session={session} />}
      {phase === "over" && <MatchOverCard session={session} rematch={rematch} />}
    </>
  );
}
