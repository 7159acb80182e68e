import type { JSX } from "preact";
import { Button } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { Swatch } from "../../../platform/ui/swatch.tsx";
import type { CommandName } from "../play/controls.ts";
import type { Table } from "../play/table.ts";
import { colourCounts } from "../rules/board.ts";
import { writeGameId } from "../rules/file/game-id.ts";
import { openingOf } from "../rules/opening.ts";
import { coloursOn } from "../rules/position.ts";
import { canZoomIn, isZoomable, isZoomed } from "../view/camera.ts";
import { copyBoardId } from "./export.ts";

const LENS = "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20 20M8 10.5h5";
const COPY_ICON = "M9 9h10.5v10.5H9ZM15 5.5v-1H4.5V15h1";

export interface TableProps {
  table: Table;
  press(command: CommandName): void;
}

function Counts({ table: { cabinet } }: { table: Table }): JSX.Element {
  const counts = colourCounts(cabinet.state.board);
  const colours = coloursOn(openingOf(cabinet.setup).board);
  return (
    <ul class={colours.length > 5 ? "drop-counts many" : "drop-counts"} aria-label="Bubbles left">
      {colours.map((colour) => (
        <li key={colour} class={counts[colour] === 0 ? "gone" : counts[colour] === 1 ? "stranded" : ""}>
          <Swatch piece={colour - 1} />
          <span>{counts[colour]}</span>
        </li>
      ))}
    </ul>
  );
}

interface ToolProps {
  icon: string;
  name: string;
  label?: string;
  disabled?: boolean;
  onClick(): void;
}

/** A button whose name shows only where there is room. */
function Tool({ name, label = name, ...button }: ToolProps): JSX.Element {
  return (
    <Button label={label} {...button}>
      <span>{name}</span>
    </Button>
  );
}

export function Panel({ table, press }: TableProps): JSX.Element {
  const { cabinet, view } = table;
  const { camera } = view;
  const copy = async (): Promise<void> => cabinet.tip(await copyBoardId(writeGameId(cabinet.state)));
  return (
    <div class="drop-panel">
      <Counts table={table} />
      <div class={isZoomable(camera) ? "drop-tools crowded" : "drop-tools"}>
        <Tool icon={ICONS.undo} name="Undo" disabled={!cabinet.canUndo} onClick={() => press("undo")} />
        <Tool icon={ICONS.redo} name="Redo" disabled={!cabinet.canRedo} onClick={() => press("redo")} />
        <Tool icon={ICONS.hint} name="Hint" onClick={() => press("hint")} />
        <Tool icon={COPY_ICON} name="Copy" label="Copy the board as a game ID" onClick={copy} />
        {isZoomable(camera) && (
          <>
            <Tool icon={LENS} name="Zoom out" disabled={!isZoomed(camera)} onClick={() => press("zoomOut")} />
            <Tool
              icon={`${LENS}M10.5 8v5`}
              name="Zoom in"
              disabled={!canZoomIn(camera)}
              onClick={() => press("zoomIn")}
            />
          </>
        )}
      </div>
    </div>
  );
}
