import type { JSX } from "preact";
import { modeOf } from "../../../core/modes.ts";
import { isOver, type Play } from "../../../core/play.ts";
import type { Game } from "../../../platform/game.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { matchText } from "../../text/match.ts";
import { useLocalMatches } from "../services.ts";
import { PEOPLE_ICON, useAskingFirst } from "./starting.tsx";

/** A finished Sprint from a link can take a seat, and be raced move for move. */
export function RaceRivalButton({ game, play }: { game: Game; play: Play }): JSX.Element | null {
  const { race } = useLocalMatches();
  const askingFirst = useAskingFirst(game);
  if (!game.sprint || modeOf(game.sprint.options) !== play.rules.mode || !isOver(play)) return null;
  return (
    <Button icon={PEOPLE_ICON} onClick={() => askingFirst(() => race(game, play.run))}>
      {matchText.raceRival()}
    </Button>
  );
}
