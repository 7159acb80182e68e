import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ticksIn } from "../../../core/rules.ts";
import { buttonLabel } from "../../../platform/input/gamepads.ts";
import { keyLabel } from "../../../platform/input/keys.ts";
import { useArcade } from "../../arcade.ts";
import { preferenceOf } from "../../data/settings.ts";
import { commandsOf, keysInForce } from "../../play/commands.ts";
import { usePosition } from "../../play/position.ts";
import type { Session } from "../../play/session.ts";
import { useWatch } from "../../watchable.ts";

const TEACH_TURNS = 2;
const TEACH_TICKS = ticksIn(6);

/** One line of controls, for the device in hand, at the start of a player's first game. */
export function Lesson({ session }: { session: Session }): JSX.Element | null {
  const arcade = useArcade();
  const { game } = session.stage;
  const device = useWatch(arcade.device);
  const isFirstGame = useMemo(() => !arcade.history.results().some((result) => result.game === game.rules.game), []);
  const isEarly = (position: number): boolean =>
    isFirstGame && position < (game.rules.tick ? TEACH_TICKS : TEACH_TURNS);
  if (!isEarly(usePosition(session, isEarly))) return null;

  const settings = arcade.settings.value;
  const keyFor = (command: string): string =>
    device === "gamepad"
      ? buttonLabel(commandsOf(game)[command].pad[0])
      : keyLabel(keysInForce(settings, game)[command][0] ?? "?");
  return <p class="tip lesson">{game.teach(device, keyFor, (name) => preferenceOf(settings, game, name))}</p>;
}
