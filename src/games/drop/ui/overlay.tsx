import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { IconButton } from "../../../platform/ui/button.tsx";
import { ICONS } from "../../../platform/ui/icon.tsx";
import { type CommandName, commands } from "../play/commands.ts";
import { text } from "../text/en.ts";
import { DIRECTIONS, type Direction, openEdges, paged } from "../view/camera.ts";
import type { View } from "../view/view.ts";

/** A phone's screen reader has no keys, so it gets these commands as buttons. */
const SPOKEN: CommandName[] = ["next", "previous", "pop", "left", "right", "up", "down", "column", "describe"];

function PanButton({ view, edge }: { view: View; edge: Direction }): JSX.Element | null {
  const isOpen = useComputed(() => openEdges(view.camera).includes(edge));
  if (!isOpen.value) return null;
  return (
    <span class={`drop-pan ${edge}`}>
      <IconButton icon={ICONS.back} label={text.pan[edge]()} onClick={() => view.look(paged(view.camera, edge))} />
    </span>
  );
}

interface OverlayProps {
  seat: { readonly watching: boolean };
  view: View;
  press(command: CommandName): void;
}

export function Overlay({ seat, view, press }: OverlayProps): JSX.Element | null {
  if (seat.watching) return null;
  return (
    <>
      {DIRECTIONS.map((edge) => (
        <PanButton key={edge} view={view} edge={edge} />
      ))}
      <div class="drop-spoken visually-hidden">
        {SPOKEN.map((command) => (
          <button key={command} type="button" tabIndex={-1} onClick={() => press(command)}>
            {commands[command].label()}
          </button>
        ))}
      </div>
    </>
  );
}
