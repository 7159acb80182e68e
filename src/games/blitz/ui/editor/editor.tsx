import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { newRun } from "../../../../core/run.ts";
import { counted } from "../../../../core/text.ts";
import { Button, IconButton } from "../../../../platform/ui/button.tsx";
import { ICONS } from "../../../../platform/ui/icon.tsx";
import { Page } from "../../../../platform/ui/page.tsx";
import { bookmark, exportLevels, MINE } from "../../data/collections.ts";
import { boardId, hasBubbles, optionsFor, startOf } from "../../levels/level.ts";
import { blankSketch, flip, loosePlaces, opposite, type Place, paint, resize } from "../../levels/sketch.ts";
import { useSolver } from "../../play/sliced-solver.ts";
import { MAX_TITLE_LENGTH } from "../../rules/options.ts";
import { rules } from "../../rules/rules.ts";
import { type Line, shotsIn } from "../../solver/solver.ts";
import { PUZZLE_ICONS } from "../puzzle/icons.ts";
import { EDITOR_SCREEN, type LobbyProps, MAP_SCREEN } from "../puzzle/launch.ts";
import { BRUSHES, Brushes } from "./brushes.tsx";
import { useDrafting } from "./drafting.ts";
import { Easel } from "./easel.tsx";

/** Wider than this, a cell is too small for a finger on a phone. Files may hold wider levels. */
const WIDTHS = { least: 4, most: 12 };

/** What the solver said about a board. */
interface Verdict {
  board: string;
  line: Line | undefined;
}

export function Editor({ lobby }: LobbyProps): JSX.Element {
  const drafting = useDrafting(lobby.store);
  const solver = useSolver();
  const [brush, setBrush] = useState(BRUSHES[0]);
  const [isMirrored, setMirrored] = useState(false);
  const [lastVerdict, setVerdict] = useState<Verdict>();

  const { sketch, level, draw } = drafting;
  const board = boardId(level);
  const columns = sketch[0].length;
  const isBlank = !sketch.some(hasBubbles);
  const loose = loosePlaces(sketch);
  const verdict = lastVerdict?.board === board ? lastVerdict : undefined;
  const line = verdict?.line;
  const options = optionsFor({ ...level, par: line && shotsIn(line) });

  useLayoutEffect(solver.stop, [board]);
  useLayoutEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target instanceof HTMLInputElement || event.altKey) return;
    const key = event.key.toLowerCase();
    const isChord = event.ctrlKey || event.metaKey;
    const chosen = BRUSHES[Number(/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1]) - 1];
    if (isChord && key === "z" && !event.shiftKey) drafting.undo();
    else if (isChord && (key === "z" || key === "y")) drafting.redo();
    else if (!isChord && chosen) setBrush(chosen);
    else return;
    event.preventDefault();
  }

  function onPaint(place: Place, symbol: string, amends: boolean): boolean {
    const places = isMirrored ? [place, opposite(sketch, place)] : [place];
    return draw((before) => places.reduce((painted, each) => paint(painted, each, symbol), before), amends);
  }

  function withLine(then?: (found: Line | undefined) => void): void {
    if (verdict) then?.(line);
    else {
      solver.ask(startOf(level), (found) => {
        setVerdict({ board, line: found });
        then?.(found);
      });
    }
  }

  function save(): void {
    drafting.save();
    Object.assign(bookmark, { collection: MINE, index: -1 });
    lobby.notify("Saved in My puzzles.");
  }

  function status(): string {
    if (solver.isBusy) return "Looking for a way to clear it…";
    if (line) return `Yes, in ${counted(shotsIn(line), "shot")}. That is its par.`;
    if (verdict) return "The solver found no way to clear it.";
    if (loose.length > 0) return `Hanging from nothing: ${counted(loose.length, "bubble")}.`;
    return isBlank ? "Paint from the ceiling down." : "Everything hangs from the ceiling.";
  }

  const setWidth = (width: number): boolean => draw((before) => resize(before, width));
  return (
    <Page
      title="Editor"
      class="puzzle-editor"
      onBack={() => lobby.open(MAP_SCREEN)}
      tools={
        <>
          <IconButton icon={ICONS.undo} label="Undo" disabled={drafting.past.length === 0} onClick={drafting.undo} />
          <IconButton icon={ICONS.redo} label="Redo" disabled={drafting.future.length === 0} onClick={drafting.redo} />
        </>
      }
    >
      <div class="puzzle-studio">
        <Easel sketch={sketch} loose={loose} brush={brush} onPaint={onPaint} />
        <div class="stack">
          <Brushes brush={brush} onChange={setBrush} />
          <div class="puzzle-tools">
            <IconButton
              icon={PUZZLE_ICONS.mirror}
              label="Mirror while painting"
              pressed={isMirrored}
              onClick={() => setMirrored(!isMirrored)}
            />
            <IconButton icon={PUZZLE_ICONS.flip} label="Flip" disabled={isBlank} onClick={() => draw(flip)} />
            <IconButton
              icon={PUZZLE_ICONS.bin}
              label="Clear the board"
              disabled={isBlank}
              onClick={() => draw(() => blankSketch(columns))}
            />
            <IconButton
              icon={PUZZLE_ICONS.minus}
              label="Narrower"
              disabled={columns <= WIDTHS.least}
              onClick={() => setWidth(columns - 1)}
            />
            <span>{columns} wide</span>
            <IconButton
              icon={PUZZLE_ICONS.plus}
              label="Wider"
              disabled={columns >= WIDTHS.most}
              onClick={() => setWidth(columns + 1)}
            />
          </div>
          <p role="status">{status()}</p>
          <div class="row">
            <Button
              primary
              icon={ICONS.play}
              disabled={isBlank}
              onClick={() => lobby.start(options, { kind: "puzzle", practice: true, from: EDITOR_SCREEN })}
            >
              Test
            </Button>
            {line ? (
              <Button icon={ICONS.watch} onClick={() => lobby.watch(newRun(rules, { options, seed: "" }), line)}>
                Watch how
              </Button>
            ) : (
              <Button disabled={isBlank} onClick={() => withLine()}>
                Can it be cleared?
              </Button>
            )}
          </div>
          <input
            type="text"
            aria-label="Name"
            placeholder="Name your puzzle"
            maxLength={MAX_TITLE_LENGTH}
            value={drafting.title}
            onInput={(event) => drafting.rename(event.currentTarget.value)}
          />
          <div class="row">
            <Button icon={ICONS.check} disabled={isBlank} onClick={save}>
              Save
            </Button>
            <Button icon={ICONS.save} disabled={isBlank} onClick={() => exportLevels(level.title ?? "", [level])}>
              Export
            </Button>
            <Button
              icon={ICONS.link}
              disabled={isBlank}
              onClick={() => withLine((found) => lobby.share({ ...options, par: found && shotsIn(found) }))}
            >
              Share
            </Button>
          </div>
        </div>
      </div>
    </Page>
  );
}
