import type { JSX } from "preact";
import { IconButton } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { type CommandName, commands } from "../play/controls.ts";
import { openEdges, paged } from "../view/camera.ts";
import type { TableProps } from "./panel.tsx";

/** A phone's screen reader has no keys, so it gets these commands as buttons. */
const SPOKEN: CommandName[] = ["next", "previous", "pop", "left", "right", "up", "down", "column", "describe"];

export function Overlay({ table, press }: TableProps): JSX.Element | null {
  const { cabinet, view } = table;
  if (cabinet.watching) return null;
  return (
    <>
      {openEdges(view.camera).map((edge) => (
        <span key={edge} class={`drop-pan ${edge}`}>
          <IconButton icon={ICONS.back} label={`Pan ${edge}`} onClick={() => table.look(paged(view.camera, edge))} />
        </span>
      ))}
      <div class="drop-spoken visually-hidden">
        {SPOKEN.map((command) => (
          <button key={command} type="button" tabIndex={-1} onClick={() => press(command)}>
            {commands[command].label}
          </button>
        ))}
      </div>
    </>
  );
}
