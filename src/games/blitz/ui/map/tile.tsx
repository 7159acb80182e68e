import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon } from "../../../../platform/ui/icon.tsx";
import type { Level } from "../../levels/level.ts";
import { PUZZLE_ICONS } from "../puzzle/icons.ts";
import { Stars } from "../puzzle/stars.tsx";
import { Thumbnail } from "./thumbnail.tsx";

interface TileProps {
  level: Level;
  number: number;
  stars: number;
  isLocked?: boolean;
  /** The one that the player is likely to want. The map opens with it in view and in focus. */
  isCurrent: boolean;
  /** Whether its par is being worked out. */
  isBusy?: boolean;
  onClick(): void;
}

export function Tile({ level, number, stars, isLocked, isCurrent, isBusy, onClick }: TileProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isCurrent) button.current?.focus();
  }, []);
  const caption = [level.title && `No. ${number}`, level.par && `par ${level.par}`].filter(Boolean).join(", ");
  return (
    <button
      ref={button}
      type="button"
      class="puzzle-tile"
      disabled={isLocked}
      aria-current={isCurrent}
      aria-busy={isBusy}
      onClick={onClick}
    >
      <Thumbnail level={level} />
      <span class="puzzle-name">{level.title ?? `Level ${number}`}</span>{" "}
      {isLocked ? <Icon path={PUZZLE_ICONS.lock} /> : <Stars count={stars} />}{" "}
      <span class="puzzle-par">{isBusy ? "Finding par…" : caption}</span>
    </button>
  );
}
