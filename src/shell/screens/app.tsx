import type { JSX } from "preact";
import { RoomScreen } from "#rooms";
import { findGame } from "../data/modes.ts";
import { DAILY_ROUTE, ROOM_ROUTE } from "../play/route.ts";
import { DailyPage } from "./daily/daily-page.tsx";
import { SpoilerDialog } from "./daily/spoiler-question.tsx";
import { dialog } from "./dialogs.ts";
import { GameFrame } from "./game-frame.tsx";
import { Home } from "./home/home.tsx";
import { Announcer, Notice } from "./messages.tsx";
import { useDropAndPaste } from "./opening.ts";
import { ReplaceDialog } from "./play/replace-question.tsx";
import { useGames, useLauncher, useNavigation } from "./services.ts";
import { StorageNews } from "./storage-news.tsx";

export function App(): JSX.Element {
  const place = useNavigation().route.value.game;
  const viewer = useLauncher().viewer.value;
  // A friend's run is watched over the friends' table.
  const game = findGame(useGames(), place) ?? (viewer && "stage" in viewer ? viewer.stage.game : undefined);
  const Outside = place === ROOM_ROUTE ? RoomScreen : place === DAILY_ROUTE ? DailyPage : Home;
  const question = useLauncher().question.value;
  useDropAndPaste();
  return (
    <>
      {game ? <GameFrame key={game.id} game={game} /> : <Outside />}
      {dialog.value}
      {question &&
        ("waiting" in question ? <ReplaceDialog question={question} /> : <SpoilerDialog question={question} />)}
      <StorageNews />
      <Notice />
      <Announcer />
    </>
  );
}
