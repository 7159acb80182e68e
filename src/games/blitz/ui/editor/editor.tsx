import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { newRun } from "../../../../core/run.ts";
import { commandFor } from "../../../../platform/input/keys.ts";
import { Button, IconButton } from "../../../../platform/ui/button.tsx";
import { ICONS } from "../../../../platform/ui/icon.tsx";
import { Page } from "../../../../platform/ui/page.tsx";
import { editLatestDraft, levelIn } from "../../data/editing.ts";
import { boardId, hasBubbles, optionsFor } from "../../levels/level.ts";
import { blankSketch, flip, loosePlaces, opposite, type Place, paint, resize } from "../../levels/sketch.ts";
import { searchedParOf } from "../../play/pars.ts";
import { puzzleRules } from "../../rules/books.ts";
import { MAX_TITLE_LENGTH } from "../../rules/options.ts";
import { text } from "../../text/en.ts";
import { PUZZLE_ICONS } from "../icons.ts";
import { EDITOR_SCREEN, type LobbyProps, MAP_SCREEN } from "../screens.ts";
import { BRUSHES, Brushes } from "./brushes.tsx";
import { Easel } from "./easel.tsx";
import { FileTools, OpenPuzzleLine } from "./file-tools.tsx";

/** Wider than this, a cell is too small for a finger on a phone. Files may hold wider levels. */
const WIDTHS = { least: 4, most: 12 };

const CHORDS = { undo: ["Mod+z"], redo: ["Mod+Shift+z", "Mod+y"] };

export function Editor({ lobby }: LobbyProps): JSX.Element {
  const editing = useMemo(() => editLatestDraft(lobby.store), []);
  const brush = useSignal(BRUSHES[0]);
  const isMirrored = useSignal(false);
  const askedBoard = useSignal<string>();

  const { work, draw } = editing;
  const { title, sketch, past, future } = work.value;
  const level = levelIn(work.value);
  const board = boardId(level);
  const columns = sketch[0].length;
  const isBlank = !sketch.some(hasBubbles);
  const loose = loosePlaces(sketch);
  const isAsked = askedBoard.value === board;
  const par = isAsked ? searchedParOf(level) : undefined;
  const line = par?.line;
  const options = optionsFor(level);

  useLayoutEffect(() => {
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target instanceof HTMLInputElement || event.altKey || document.querySelector("dialog")) return;
    const command = commandFor(CHORDS, event);
    const isChord = event.ctrlKey || event.metaKey;
    const chosen = BRUSHES[Number(/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1]) - 1];
    if (command === "undo") editing.undo();
    else if (command === "redo") editing.redo();
    else if (!isChord && chosen) brush.value = chosen;
    else return;
    event.preventDefault();
  }

  function onPaint(place: Place, symbol: string, amends: boolean): boolean {
    const places = isMirrored.value ? [place, opposite(sketch, place)] : [place];
    return draw((before) => places.reduce((painted, each) => paint(painted, each, symbol), before), amends);
  }

  function status(): string {
    if (isAsked && !par) return text.editor.solving();
    if (par?.shots) return text.editor.solved({ count: par.shots });
    if (par) return text.editor.unsolved();
    if (loose.length > 0) return text.editor.loose({ count: loose.length });
    return isBlank ? text.editor.blank() : text.editor.allHanging();
  }

  const setWidth = (width: number): boolean => draw((before) => resize(before, width));
  return (
    <Page
      title={text.editor.title()}
      class="puzzle-editor"
      onBack={() => lobby.back(MAP_SCREEN)}
      tools={
        <>
          <input
            type="text"
            aria-label={text.editor.name()}
            placeholder={text.editor.namePrompt()}
            maxLength={MAX_TITLE_LENGTH}
            value={title}
            onInput={(event) => editing.rename(event.currentTarget.value)}
          />
          <IconButton
            icon={ICONS.undo}
            label={text.editor.undo()}
            disabled={past.length === 0}
            onClick={editing.undo}
          />
          <IconButton
            icon={ICONS.redo}
            label={text.editor.redo()}
            disabled={future.length === 0}
            onClick={editing.redo}
          />
        </>
      }
    >
      <div class="puzzle-studio">
        <OpenPuzzleLine editing={editing} />
        <div class="puzzle-room">
          <Easel sketch={sketch} loose={loose} brush={brush.value} onPaint={onPaint} />
        </div>
        <div class="stack">
          <Brushes brush={brush.value} onChange={(chosen) => (brush.value = chosen)} />
          <div class="puzzle-tools">
            <IconButton
              icon={PUZZLE_ICONS.mirror}
              label={text.editor.mirror()}
              pressed={isMirrored.value}
              onClick={() => (isMirrored.value = !isMirrored.value)}
            />
            <IconButton
              icon={PUZZLE_ICONS.flip}
              label={text.editor.flip()}
              disabled={isBlank}
              onClick={() => draw(flip)}
            />
            <IconButton
              icon={PUZZLE_ICONS.bin}
              label={text.editor.clear()}
              disabled={isBlank}
              onClick={() => draw(() => blankSketch(columns))}
            />
            <IconButton
              icon={PUZZLE_ICONS.minus}
              label={text.editor.narrower()}
              disabled={columns <= WIDTHS.least}
              onClick={() => setWidth(columns - 1)}
            />
            <span>{text.editor.width({ columns })}</span>
            <IconButton
              icon={PUZZLE_ICONS.plus}
              label={text.editor.wider()}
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
              onClick={() =>
                lobby.start(options, { kind: "puzzle", practice: true, isTrial: true, from: EDITOR_SCREEN })
              }
            >
              {text.editor.test()}
            </Button>
            {line ? (
              <Button icon={ICONS.watch} onClick={() => lobby.watch(newRun(puzzleRules, { options, seed: "" }), line)}>
                {text.editor.watch()}
              </Button>
            ) : (
              <Button disabled={isBlank} onClick={() => (askedBoard.value = board)}>
                {text.editor.solve()}
              </Button>
            )}
          </div>
          <FileTools lobby={lobby} editing={editing} />
        </div>
      </div>
    </Page>
  );
}
