import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { InputError } from "../../../core/input-error.ts";
import type { Lobby, MenuProps } from "../../../platform/game.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { ImportDialog } from "../../../platform/ui/import-dialog.tsx";
import { hasMove } from "../rules/board.ts";
import { readBoardFile } from "../rules/file/board-file.ts";
import { writeGameId } from "../rules/file/game-id.ts";
import { openingOf } from "../rules/opening.ts";
import type { Options } from "../rules/options.ts";
import { RULES_VERSION } from "../rules/tuning.ts";
import { saveBoard } from "./export.ts";

/** Starts a game on a board that was pasted, dropped or chosen. */
export function openBoard(text: string, lobby: Lobby<Options>): Options {
  const { notes, ...position } = readBoardFile(text);
  if (!hasMove(position.board)) throw new InputError("This board has no group of two, so there is nothing to pop.");
  const options = { id: writeGameId(position) };
  lobby.start(options);
  if (notes.length > 0) lobby.notify(notes.join(" "));
  return options;
}

/** Saves the imported board, or a fresh one of the chosen kind. */
const exportBoard = (options: Options): void =>
  saveBoard(writeGameId(openingOf({ options, seed: String(Math.random()), version: RULES_VERSION })));

export function BoardFiles({ lobby, options, setOptions }: MenuProps<Options>): JSX.Element {
  const [importing, setImporting] = useState(false);
  return (
    <>
      <Button icon={ICONS.open} label="Import a board" onClick={() => setImporting(true)}>
        Import
      </Button>
      <Button icon={ICONS.save} label="Export a board" onClick={() => exportBoard(options)}>
        Export
      </Button>
      {importing && (
        <ImportDialog
          title="Import a board"
          onText={(text) => setOptions(openBoard(text, lobby))}
          onClose={() => setImporting(false)}
        >
          Paste rows of letters or digits, top row first, or a game ID from Simon Tatham's Same Game.
        </ImportDialog>
      )}
    </>
  );
}
