import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Lobby, MenuProps } from "../../../platform/game.ts";
import { inTurn } from "../../../platform/text/language.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { Toggle } from "../../../platform/ui/fields.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { ImportDialog } from "../../../platform/ui/import-dialog.tsx";
import { hasMove } from "../rules/board.ts";
import { readBoardFile } from "../rules/file/board-file.ts";
import { writeGameId } from "../rules/file/game-id.ts";
import { openingOf } from "../rules/opening.ts";
import type { Options } from "../rules/options.ts";
import { boardProblem } from "../rules/problems.ts";
import { RULES_VERSION } from "../rules/tuning.ts";
import { text } from "../text/en.ts";
import { noteText } from "../text/notes.ts";
import { saveBoard } from "./save-board.ts";

/** Starts a game on a board that was pasted, dropped or chosen. */
export function openBoard(file: string, lobby: Lobby<Options>): void {
  const { notes, ...position } = readBoardFile(file);
  if (!hasMove(position.board)) throw boardProblem("noGroup");
  lobby.start({ id: writeGameId(position) }, { remember: true });
  if (notes.length > 0) lobby.notify(inTurn(...notes.map(noteText)));
}

/** Saves the imported board, or one of the chosen kind: the seed's, or else a fresh one. */
const exportBoard = (options: Options, seed = String(Math.random())): void =>
  saveBoard(writeGameId(openingOf({ options, seed, version: RULES_VERSION })));

/** Boards from other sources than the generator, and the way to take one out. */
export function BoardFiles({ lobby, options, setOptions }: MenuProps<Options>): JSX.Element {
  const importing = useSignal(false);
  return (
    <>
      {"width" in options && (
        <Toggle
          label={text.menu.random()}
          value={options.random}
          onChange={(random) => setOptions({ ...options, random })}
        />
      )}
      <Button icon={ICONS.open} onClick={() => (importing.value = true)}>
        {text.files.importBoard()}
      </Button>
      <Button icon={ICONS.save} onClick={() => exportBoard(options, lobby.seed)}>
        {text.files.exportBoard()}
      </Button>
      {importing.value && (
        <ImportDialog
          title={text.files.importBoard()}
          onText={(file) => openBoard(file, lobby)}
          onClose={() => (importing.value = false)}
        >
          {text.files.whatToPaste()}
        </ImportDialog>
      )}
    </>
  );
}
