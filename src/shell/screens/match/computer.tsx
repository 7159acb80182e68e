import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Strength } from "../../../core/paced-bot.ts";
import type { Game, Opponent } from "../../../platform/game.ts";
import { Choice } from "../../../platform/ui/choice.tsx";
import { ICONS, Icon } from "../../../platform/ui/icon.tsx";
import { matchText } from "../../text/match.ts";
import { useArchive } from "../services.ts";
import { Face, seatColours } from "./face.tsx";
import { firstKind, MatchSetup } from "./starting.tsx";

const RACER_MOODS = { easy: "calm", medium: "won", hard: "attacking" } as const;

interface LadderProps {
  game: Game;
  ladder: readonly Opponent[];
  beaten: readonly boolean[];
  chosen: number;
  onChoose(rung: number): void;
}

/** Beating one opens the next. */
function Ladder({ game, ladder, beaten, chosen, onChoose }: LadderProps): JSX.Element {
  function rungOf({ id, name }: Opponent, rung: number): JSX.Element {
    const isLocked = rung > 0 && !beaten[rung - 1] && !beaten[rung];
    const locked = isLocked && matchText.ladder.locked({ name: name(), previous: ladder[rung - 1].name() });
    const label = locked || (beaten[rung] ? matchText.ladder.beaten({ name: name() }) : name());
    return (
      <label key={id} title={label}>
        <input
          type="radio"
          name="opponent"
          aria-label={label}
          disabled={isLocked}
          checked={rung === chosen}
          onChange={() => onChoose(rung)}
        />
        <Face game={game} bot={id} mood={rung === chosen ? "attacking" : "calm"} />
        {(isLocked || beaten[rung]) && <Icon path={isLocked ? ICONS.lock : ICONS.star} filled={!isLocked} />}
      </label>
    );
  }
  return (
    <>
      <fieldset class="ladder">
        <legend class="visually-hidden">{matchText.ladder.legend()}</legend>
        {ladder.map(rungOf)}
      </fieldset>
      <div class="opponent" aria-live="polite">
        <h2>{ladder[chosen].name()}</h2>
        <p class="muted note">{ladder[chosen].style()}</p>
      </div>
    </>
  );
}

export function AgainstComputer({ game }: { game: Game }): JSX.Element {
  const { matches } = useArchive();
  const [kind, setKind] = useState(firstKind(game));
  const [strength, setStrength] = useState<Strength>("easy");
  const [picked, setPicked] = useState<number>();
  const ladder = game.versus?.ladder ?? [];
  const beaten = ladder.map(({ id }) => matches.hasBeaten(game.id, id));
  const chosen = picked ?? Math.min(beaten.lastIndexOf(true) + 1, ladder.length - 1);
  const isVersus = kind === "versus";
  const options = (isVersus ? game.versus : game.sprint)?.options;
  const seats = [{ options }, { options, bot: isVersus ? ladder[chosen].id : strength }];

  return (
    <MatchSetup game={game} title={matchText.computer()} kind={kind} onKind={setKind} seats={seats}>
      {isVersus ? (
        <Ladder game={game} ladder={ladder} beaten={beaten} chosen={chosen} onChoose={setPicked} />
      ) : (
        <>
          <div class="racer" style={seatColours(1)}>
            <Face game={game} bot={strength} mood={RACER_MOODS[strength]} />
          </div>
          <Choice<Strength>
            label={matchText.strength()}
            choices={matchText.strengths}
            value={strength}
            onChange={setStrength}
          />
        </>
      )}
    </MatchSetup>
  );
}
