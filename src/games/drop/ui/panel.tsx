import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Rewind, Seat } from "../../../platform/cabinet.ts";
import { numberText } from "../../../platform/text/language.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { Swatch } from "../../../platform/ui/swatch.tsx";
import type { CommandName } from "../play/commands.ts";
import { colourCounts } from "../rules/board.ts";
import { writeGameId } from "../rules/file/game-id.ts";
import { openingOf } from "../rules/opening.ts";
import { isSprint, type Options } from "../rules/options.ts";
import { coloursOn } from "../rules/position.ts";
import type { State } from "../rules/state.ts";
import { text } from "../text/en.ts";
import { canZoomIn, isZoomable, isZoomed } from "../view/camera.ts";
import type { View } from "../view/view.ts";
import { copyBoardId } from "./save-board.ts";

const LENS = "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20 20M8 10.5h5";
const COPY_ICON = "M9 9h10.5v10.5H9ZM15 5.5v-1H4.5V15h1";

function Counts({ seat }: { seat: Seat<State, Options> }): JSX.Element {
  const counts = colourCounts(seat.state.board);
  const colours = coloursOn(openingOf(seat.setup).board);
  return (
    <ul class={colours.length > 5 ? "drop-counts many" : "drop-counts"} aria-label={text.panel.bubblesLeft()}>
      {colours.map((colour) => (
        <li key={colour} class={counts[colour] === 0 ? "gone" : counts[colour] === 1 ? "stranded" : ""}>
          <Swatch piece={colour - 1} />
          <span>{numberText(counts[colour])}</span>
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

interface PanelProps {
  seat: Seat<State, Options>;
  rewind: Rewind;
  view: View;
  press(command: CommandName): void;
  tip(text: string): void;
}

export function Panel({ seat, rewind, view, press, tip }: PanelProps): JSX.Element {
  // A drag changes the camera on every frame, but these seldom.
  const zoomable = useComputed(() => isZoomable(view.camera)).value;
  const zoomsOut = useComputed(() => isZoomed(view.camera)).value;
  const zoomsIn = useComputed(() => canZoomIn(view.camera)).value;
  const tool = (command: CommandName, icon: string, enabled = true): JSX.Element => (
    <Tool icon={icon} name={text.commands[command]()} disabled={!enabled} onClick={() => press(command)} />
  );
  const copy = async (): Promise<void> => tip(await copyBoardId(writeGameId(seat.state)));
  return (
    <div class="drop-panel">
      <Counts seat={seat} />
      <div class={zoomable ? "drop-tools crowded" : "drop-tools"}>
        {!isSprint(seat.setup.options) && (
          <>
            {tool("undo", ICONS.undo, rewind.canUndo)}
            {tool("redo", ICONS.redo, rewind.canRedo)}
            {tool("hint", ICONS.hint)}
            <Tool icon={COPY_ICON} name={text.panel.copy()} label={text.panel.copyBoard()} onClick={copy} />
          </>
        )}
        {zoomable && tool("zoomOut", LENS, zoomsOut)}
        {zoomable && tool("zoomIn", `${LENS}M10.5 8v5`, zoomsIn)}
      </div>
    </div>
  );
}
