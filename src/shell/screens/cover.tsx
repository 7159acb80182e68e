import type { ComponentChildren, JSX } from "preact";
import type { Game } from "../../platform/game.ts";
import { Picture } from "../../platform/ui/picture.tsx";
import { playerOf } from "../play/surroundings.ts";
import { useSurroundings } from "./services.ts";

export function Cover({ game }: { game: Game }): JSX.Element {
  const { preference } = playerOf(useSurroundings(), game);
  const theme = game.theme?.(undefined, preference);
  return (
    <span class="cover" data-theme={theme}>
      <Picture key={theme} field={game.cover} draw={game.cover.draw} />
    </span>
  );
}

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
        <Cover key={game.id} game={game} />
        {caption && <p class="muted">{caption}</p>}
      </div>
      {children}
    </div>
  );
}
