import type { JSX } from "preact";
import { findGame, useArcade } from "../arcade.ts";
import { useWatch } from "../watchable.ts";
import { GameFrame } from "./game-frame.tsx";
import { Home } from "./home/home.tsx";
import { Announcer, Notice } from "./messages.tsx";

export function App(): JSX.Element {
  const arcade = useArcade();
  const game = findGame(arcade, useWatch(arcade.route).game);
  const dialog = useWatch(arcade.dialog);
  // Every screen reads these, so a change renders them all.
  useWatch(arcade.settings);
  useWatch(arcade.session);
  useWatch(arcade.viewer);
  return (
    <>
      {game ? <GameFrame key={game.rules.game} game={game} /> : <Home />}
      {dialog}
      <Notice />
      <Announcer />
    </>
  );
}
