import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ticksIn } from "../../../core/rules.ts";
import type { Game } from "../../../platform/game.ts";
import type { Bindings } from "../../../platform/input/keys.ts";
import { keyNamer, keysInForce } from "../../play/commands.ts";
import type { Stage } from "../../play/stage.ts";
import { playerOf, type Surroundings } from "../../play/surroundings.ts";
import { useArchive, useSurroundings } from "../services.ts";

const TEACH_TURNS = 2;
const TEACH_TICKS = ticksIn(6);

/** One line of controls, for the device in hand. */
export function controlsLine(surroundings: Surroundings, game: Game, keys: Bindings): string {
  const { device, preference } = playerOf(surroundings, game);
  return game.teach(device, keyNamer(game, device, keys), preference);
}

/** The controls, at the start of a player's first game. */
export function Lesson({ stage: { game, mode, position } }: { stage: Stage }): JSX.Element | null {
  const { results } = useArchive().history;
  const surroundings = useSurroundings();
  const isFirstGame = useMemo(() => !results.peek().some((result) => result.game === game.id), []);
  const isDue = useComputed(() => isFirstGame && position.value < (mode.rules.tick ? TEACH_TICKS : TEACH_TURNS));
  // Its place stays for the rest of the game, so that the field does not move.
  if (!isDue.value) return isFirstGame ? <p class="lesson" hidden /> : null;
  const keys = keysInForce(surroundings.settings.current.value, game);
  return <p class="tip lesson">{controlsLine(surroundings, game, keys)}</p>;
}
