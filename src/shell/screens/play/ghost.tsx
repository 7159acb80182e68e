import { useComputed, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Size } from "../../../platform/drawing/geometry.ts";
import type { Beat } from "../../../platform/input/first-move.ts";
import { Icon } from "../../../platform/ui/icon.tsx";
import { keyNamer, keysInForce } from "../../play/commands.ts";
import type { Stage } from "../../play/stage.ts";
import { playerOf } from "../../play/surroundings.ts";
import { useArchive, useSurroundings } from "../services.ts";
import { actOut, placeOf } from "./ghost-motion.ts";

/** Both point at (9, 2) of their grid. */
const HAND =
  "M7 14V4a2 2 0 0 1 4 0v5.5q2.5-1.5 3.3 1q2.5-1.2 3.2 1.2q3-.7 3 2.3c0 5-1.5 8.5-7 8.5c-5 0-6-2.5-10-8q1.2-2.5 3.5-.5";
const POINTER = "M9 2v15l3.7-3.2L15.3 20l2.7-1.2-2.6-6H20Z";

/** The way from one gesture to the next is left out: it would read as part of the move. */
const trailOf = (beats: Beat[]): string =>
  beats
    .map(({ x, y }, at) => `${at === 0 || (beats[at - 2]?.isDown && !beats[at - 1].isDown) ? "M" : "L"}${x} ${y}`)
    .join("");

/** `beats` are in percent of the field. */
function Mime({ stage: { game }, beats }: { stage: Stage; beats: Beat[] }): JSX.Element {
  const surroundings = useSurroundings();
  const { device, calm } = playerOf(surroundings, game);
  const figure = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (calm ? undefined : actOut(figure.current as HTMLElement, beats)), [calm, device]);

  const keyFor = keyNamer(game, device, keysInForce(surroundings.settings.current.value, game));
  const commands = [...new Set(beats.flatMap(({ command }) => command ?? []))];
  const last = beats[beats.length - 1];
  return (
    <>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d={trailOf(beats)} />
      </svg>
      <div ref={figure}>
        <div class="ghost-hand" style={{ translate: placeOf(last) }}>
          <i />
          {commands.length === 0 && <Icon path={device === "mouse" ? POINTER : HAND} />}
        </div>
        <p>
          {commands.map((command) => (
            <kbd key={command} data-command={command}>
              {keyFor(command)}
            </kbd>
          ))}
        </p>
      </div>
    </>
  );
}

function FirstMove({ stage }: { stage: Stage }): JSX.Element {
  const { settings } = useSurroundings();
  const layer = useRef<HTMLDivElement>(null);
  const field = useSignal<Size>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => (field.value = stage.fieldSize()));
    observer.observe(layer.current as HTMLElement);
    return () => observer.disconnect();
  }, []);

  // As text, so that a move which is still the same goes on undisturbed.
  const script = useComputed(() => {
    if (!field.value) return undefined;
    const { width, height } = field.value;
    // Reading these asks again after each turn or half second, and as soon as the move has scored.
    stage.position.value;
    stage.status.value;
    const beats = stage.scene.firstMove?.(field.value);
    return (
      beats && JSON.stringify(beats.map((beat) => ({ ...beat, x: (100 * beat.x) / width, y: (100 * beat.y) / height })))
    );
  }).value;

  function noteIfCopied(): void {
    const { taught } = settings.current.peek();
    if (!stage.scene.firstMove?.(field.peek() as Size))
      settings.change({ taught: { ...taught, [stage.game.id]: true } });
  }
  // Whenever a move goes from the screen, even for a pause.
  useLayoutEffect(() => (script ? noteIfCopied : undefined), [script]);

  const beats: Beat[] = script ? JSON.parse(script) : [];
  return (
    <div class="overlay ghost" ref={layer} aria-hidden="true">
      {beats.length > 0 && <Mime key={script} stage={stage} beats={beats} />}
    </div>
  );
}

/** Acts out a good first move over the field, until a player who is new to the game has made one. */
export function Ghost({ stage }: { stage: Stage }): JSX.Element | null {
  const { history, settings } = useArchive();
  const { id } = stage.game;
  const isNew = useComputed(
    () => !settings.current.value.taught[id] && !history.results.value.some(({ game }) => game === id),
  );
  return isNew.value ? <FirstMove stage={stage} /> : null;
}
