import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { listText } from "../../../../platform/text/language.ts";
import { Icon } from "../../../../platform/ui/icon.tsx";
import type { Level } from "../../levels/level.ts";
import { text } from "../../text/en.ts";
import { PUZZLE_ICONS } from "../icons.ts";
import { levelName } from "../names.ts";
import { Stars } from "../stars.tsx";
import { Thumbnail } from "./thumbnail.tsx";

interface TileProps {
  level: Level;
  title: string | undefined;
  number: number;
  stars: number;
  isLocked?: boolean;
  /** The one that the player is likely to want. The map opens with it in view and in focus. */
  isCurrent: boolean;
  onClick(): void;
}

export function Tile({ level, title, number, stars, isLocked, isCurrent, onClick }: TileProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isCurrent) button.current?.focus();
  }, []);
  const caption = listText([
    title && text.map.number({ number: String(number) }),
    level.par && text.map.par({ par: level.par }),
  ]);
  return (
    <button
      ref={button}
      type="button"
      class="puzzle-tile"
      disabled={isLocked}
      aria-current={isCurrent}
      onClick={onClick}
    >
      <Thumbnail level={level} />
      <span class="puzzle-name">{title ?? levelName(number)}</span>{" "}
      {isLocked ? <Icon path={PUZZLE_ICONS.lock} /> : <Stars count={stars} />} <span class="puzzle-par">{caption}</span>
    </button>
  );
}
