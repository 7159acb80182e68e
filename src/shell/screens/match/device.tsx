import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Game } from "../../../platform/game.ts";
import { keyLabel } from "../../../platform/input/keys.ts";
import { common } from "../../../platform/text/en.ts";
import { HANDS, MOUSE_HAND } from "../../play/match/hands.ts";
import { type Claim, createSeating, openSeating } from "../../play/match/seating.ts";
import { matchText } from "../../text/match.ts";
import { useSurroundings } from "../services.ts";
import { Face, seatColours } from "./face.tsx";
import { firstKind, MatchSetup } from "./starting.tsx";

const CONTROLS = "button, input, select, dialog";

/** What a seat is played with. */
function Means({ seat, claim, isTouch }: { seat: number; claim: Claim | undefined; isTouch: boolean }): JSX.Element {
  if (typeof claim === "number") return <span>{matchText.seating.pad({ number: claim + 1 })}</span>;
  if (isTouch) return <span>{matchText.seating.touch()}</span>;
  return (
    <span class="key-caps">
      {Object.values(HANDS[seat]).map((key) => (
        <kbd key={key}>{keyLabel(key)}</kbd>
      ))}
      {seat === MOUSE_HAND && <span class="muted note">{matchText.seating.orMouse()}</span>}
    </span>
  );
}

export function OnThisDevice({ game }: { game: Game }): JSX.Element {
  const seating = useMemo(createSeating, []);
  const [kind, setKind] = useState(firstKind(game));
  const [handicaps, setHandicaps] = useState(HANDS.map(() => ""));
  const isTouch = useSurroundings().device.value === "touch";
  const claims = seating.claims.value;
  const versus = kind === "versus" ? game.versus : undefined;
  const seats = handicaps.map((id) => ({ options: (versus?.handicaps[id] ?? versus ?? game.sprint)?.options }));

  useLayoutEffect(() => {
    const listening = new AbortController();
    let wasClicked = false;
    // A control that has the focus keeps its own keys, unless a click left it there while a seat still asks for them.
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key === "Tab") wasClicked = false;
      const keepers = wasClicked && seating.claims.value.includes(undefined) ? "dialog" : CONTROLS;
      const isOnControl = (event.target as Element).closest(keepers) !== null;
      const isChord = event.ctrlKey || event.metaKey || event.altKey;
      if (!isOnControl && !isChord && seating.pressKey(event.code)) event.preventDefault();
    }
    openSeating.value = seating;
    addEventListener("keydown", onKeyDown, listening);
    addEventListener("pointerdown", () => (wasClicked = true), listening);
    return () => {
      openSeating.value = undefined;
      listening.abort();
    };
  }, []);

  // With both seats taken, the next press starts the match.
  const isFull = !claims.includes(undefined);
  useLayoutEffect(() => {
    if (isFull) document.querySelector<HTMLElement>(".match-setup .primary")?.focus();
  }, [isFull]);

  function chairOf(claim: Claim | undefined, seat: number): JSX.Element {
    const name = common.seats.person({ number: seat + 1 });
    const prompt = isTouch ? matchText.seating.tap() : matchText.seating.take({ key: keyLabel(HANDS[seat].Space) });
    return (
      <li key={seat} style={seatColours(seat)}>
        <button
          type="button"
          class="button chair"
          aria-pressed={claim !== undefined}
          onClick={() => seating.take(seat, isTouch ? "touch" : "keys")}
        >
          <Face game={game} bot={undefined} mood={claim === undefined ? "calm" : "won"} />
          <b>{name}</b>
          <Means seat={seat} claim={claim} isTouch={isTouch} />
          <span class="note prompt">{claim === undefined ? prompt : matchText.seating.ready()}</span>
        </button>
        {versus && (
          <select
            aria-label={matchText.seating.handicapOf({ name })}
            value={handicaps[seat]}
            onChange={({ currentTarget }) => setHandicaps(handicaps.with(seat, currentTarget.value))}
          >
            <option value="">{matchText.seating.none()}</option>
            {Object.entries(versus.handicaps).map(([id, handicap]) => (
              <option key={id} value={id}>
                {handicap.name()}
              </option>
            ))}
          </select>
        )}
      </li>
    );
  }

  const pads = claims.map((claim) => (typeof claim === "number" ? claim : null));
  return (
    <MatchSetup game={game} title={matchText.device()} kind={kind} onKind={setKind} seats={seats} pads={pads}>
      <ul class="chairs">{claims.map(chairOf)}</ul>
      {isTouch && <p class="muted note">{matchText.seating.faceToFace()}</p>}
    </MatchSetup>
  );
}
