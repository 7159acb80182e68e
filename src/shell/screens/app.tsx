import type { JSX } from "preact";
import { findGame } from "../data/modes.ts";
import { dialog } from "./dialogs.ts";
import { GameFrame } from "./game-frame.tsx";
import { Home } from "./home/home.tsx";
import { Announcer, Notice } from "./messages.tsx";
import { useDropAndPaste } from "./opening.ts";
import { ReplaceDialog } from "./play/replace-question.tsx";
import { useGames, useLauncher, useNavigation } from "./services.ts";
import { StorageNews } from "./storage-news.tsx";

export function App(): JSX.Element {
  const game = findGame(useGames(), useNavigation().route.value.game);
  const question = useLauncher().question.value;
  useDropAndPaste();
  return (
    <>
      {game ? <GameFrame key={game.id} game={game} /> : <Home />}
      {dialog.value}
      {question && <ReplaceDialog question={question} />}
      <StorageNews />
      <Notice />
      <Announcer />
    </>
  );
}
