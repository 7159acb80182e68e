import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Button, IconButton } from "../../../../platform/ui/button.tsx";
import { ICONS } from "../../../../platform/ui/icon.tsx";
import { MINE } from "../../data/collections.ts";
import { type Editing, levelIn, type OpenPuzzle } from "../../data/editing.ts";
import { hasBubbles, optionsFor } from "../../levels/level.ts";
import { text } from "../../text/en.ts";
import { setBookmark } from "../bookmark.ts";
import { exportLevels } from "../export-levels.ts";
import { PUZZLE_ICONS } from "../icons.ts";
import { freeName, levelName } from "../names.ts";
import type { LobbyProps } from "../screens.ts";
import { ReplaceDialog } from "./replace-dialog.tsx";

const nameOf = ({ level, index }: OpenPuzzle): string => level.title ?? levelName(index + 1);

/** Says which saved puzzle Save would write to. */
export function OpenPuzzleLine({ editing }: { editing: Editing }): JSX.Element {
  const open = editing.open.value;
  const line = open ? text.editor[open.isChanged ? "changed" : "open"]({ name: nameOf(open) }) : text.editor.unsaved();
  return (
    <p class="puzzle-name muted note" title={line}>
      {line}
    </p>
  );
}

/** Saving, and the other ways in which a puzzle enters or leaves the editor. */
export function FileTools({ lobby, editing }: LobbyProps & { editing: Editing }): JSX.Element {
  const isAsking = useSignal(false);
  const level = levelIn(editing.work.value);
  const open = editing.open.value;
  const isBlank = !level.rows.some(hasBubbles);

  async function report(saving: Promise<boolean>): Promise<void> {
    isAsking.value = false;
    if (!(await saving)) return;
    setBookmark(MINE);
    lobby.notify(text.editor.saved());
  }

  function save(): void {
    if (open?.hasOtherBoard) isAsking.value = true;
    else report(editing.save());
  }

  function saveCopy(): void {
    // An untitled puzzle is told apart by its number, unless it is the very same as a saved one.
    const title = level.title ?? (open && !open.isChanged ? text.names.untitled() : undefined);
    if (title) editing.rename(freeName(title, editing.savedTitles()));
    report(editing.saveCopy());
  }

  return (
    <div class="puzzle-files">
      <Button icon={ICONS.check} disabled={isBlank} onClick={save}>
        {text.editor.save()}
      </Button>
      <IconButton icon={PUZZLE_ICONS.copy} label={text.editor.saveCopy()} disabled={!open} onClick={saveCopy} />
      <IconButton icon={PUZZLE_ICONS.blank} label={text.editor.new()} onClick={editing.startNew} />
      <IconButton
        icon={ICONS.save}
        label={text.editor.export()}
        disabled={isBlank}
        onClick={() => exportLevels(level.title ?? "", [level])}
      />
      <IconButton
        icon={ICONS.link}
        label={text.editor.share()}
        disabled={isBlank}
        onClick={() => lobby.share(optionsFor(level))}
      />
      {isAsking.value && open && (
        <ReplaceDialog
          name={nameOf(open)}
          onReplace={() => report(editing.save())}
          onCopy={saveCopy}
          onClose={() => (isAsking.value = false)}
        />
      )}
    </div>
  );
}
