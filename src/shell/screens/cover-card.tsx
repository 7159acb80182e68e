import type { ComponentChildren, JSX } from "preact";
import type { Game } from "../../platform/game.ts";
import { Cover } from "./cover.tsx";

interface CoverCardProps {
  game: Game;
  caption?: string;
  children: ComponentChildren;
}

/** A panel that leads with a game's picture, for a page of the class `menu`. */
export function CoverCard({ game, caption, children }: CoverCardProps): JSX.Element {
  return (
    <div class="menu-card panel">
      <div class="menu-art">
        <Cover key={game.title} game={game} />
        {caption && <p class="muted">{caption}</p>}
      </div>
      {children}
    </div>
  );
}
