import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { ICONS, Icon } from "../ui/icon.tsx";
import { Stars } from "./stars.tsx";

interface TileProps {
  picture: ComponentChildren;
  title: string;
  caption: string | undefined;
  stars: number;
  isLocked?: boolean;
  /** The one that the player is likely to want. The map opens with it in view and in focus. */
  isCurrent: boolean;
  onClick(): void;
}

export function Tile({ picture, title, caption, stars, isLocked, isCurrent, onClick }: TileProps): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isCurrent) button.current?.focus();
  }, []);
  return (
    <button ref={button} type="button" class="tile" disabled={isLocked} aria-current={isCurrent} onClick={onClick}>
      <span class="tile-picture">
        {picture}
        {isCurrent && (
          <span class="tile-play">
            <Icon path={ICONS.play} filled />
          </span>
        )}
      </span>
      <span class="tile-title">{title}</span> {isLocked ? <Icon path={ICONS.lock} /> : <Stars count={stars} />}{" "}
      <span class="tile-caption">{caption}</span>
    </button>
  );
}
