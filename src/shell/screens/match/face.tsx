import type { JSX } from "preact";
import { RECORDING } from "../../../core/match/recording.ts";
import type { Game, Mood } from "../../../platform/game.ts";
import { Illustration } from "../../../platform/ui/illustration.tsx";
import { opponentIn } from "../../play/match/drive.ts";

/** Eyes and a mouth, as strokes on a 24 by 24 grid. */
const FEATURES: Readonly<Record<Mood, string>> = {
  calm: "M8.5 10v1.2M15.5 10v1.2M8.5 15q3.5 3 7 0",
  attacking: "M7 8.5l3 1.3M17 8.5l-3 1.3M9 12v.1M15 12v.1M8 15q4.5 3.5 8.5-1",
  hit: "M7 9l2.8 1.6L7 12.2M17 9l-2.8 1.6L17 12.2M12 15a1.5 1.5 0 1 0 .01 0",
  worried: "M7 9l2.8-1M17 9l-2.8-1M8.8 11.5v.6M15.2 11.5v.6M8.5 16.5q1.7-1.5 3.5 0t3.5 0",
  won: "M6.8 11q1.7-2.6 3.4 0M13.8 11q1.7-2.6 3.4 0M8 14h8a4 4 0 0 1-8 0Z",
  lost: "M7 9l3 3M10 9l-3 3M14 9l3 3M17 9l-3 3M9 17q3-2.6 6 0",
};

const BUBBLE = "M12 1a11 11 0 1 0 .01 0Z";
const ROBOT =
  "M6 4.5h5.2V3a1.3 1.3 0 1 1 1.6 0v1.5H18a4 4 0 0 1 4 4V18a4 4 0 0 1-4 4H6a4 4 0 0 1-4-4V8.5a4 4 0 0 1 4-4Z";

/** Of `--piece-N`, by seat. */
const SEAT_PIECES = [2, 5, 3, 4, 0, 6, 7, 1];

/** The custom properties that colour a seat, and whatever it sends. */
export function seatColours(seat: number): Record<string, string> {
  const piece = `--piece-${SEAT_PIECES[seat]}`;
  return { "--seat": `var(${piece})`, "--seat-rim": `var(${piece}-rim)`, "--on-seat": `var(${piece}-shape)` };
}

/** A ladder's opponent has its own face. Any other bot is a robot, and a person a bubble, in their seat's colour. */
export function Face({ game, bot, mood }: { game: Game; bot: string | undefined; mood: Mood }): JSX.Element {
  const portrait = opponentIn(game, bot)?.face(mood);
  const isRobot = bot !== undefined && bot !== RECORDING;
  return (
    <span class="face" data-mood={mood}>
      {portrait ? (
        <Illustration field={portrait} sprites={[[portrait]]} />
      ) : (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path class="head" d={isRobot ? ROBOT : BUBBLE} />
          {!isRobot && <path class="gloss" d="M4.5 8.5Q5.5 5 9 3.8" />}
          <path d={FEATURES[mood]} />
        </svg>
      )}
    </span>
  );
}
