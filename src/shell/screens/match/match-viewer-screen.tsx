import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { MatchViewer } from "../../play/match/match-viewer.ts";
import { ReplayButtons, ReplayControls, useReplayKeys } from "../play/replay-controls.tsx";
import { TableFrame } from "./table-frame.tsx";

export function MatchViewerScreen({ viewer }: { viewer: MatchViewer }): JSX.Element {
  const area = useRef<HTMLDivElement>(null);
  useReplayKeys(viewer, viewer.table.game, area);
  return (
    <TableFrame table={viewer.table} area={area} buttons={<ReplayButtons />}>
      <ReplayControls playback={viewer} position={viewer.position} isInTicks />
    </TableFrame>
  );
}
