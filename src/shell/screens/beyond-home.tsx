import type { JSX } from "preact";
import { RoomScreen } from "#rooms";
import { findGame } from "../data/modes.ts";
import { DAILY_ROUTE, ROOM_ROUTE } from "../play/route.ts";
import { DailyPage } from "./daily/daily-page.tsx";
import { SpoilerDialog } from "./daily/spoiler-question.tsx";
import { dialog } from "./dialogs.ts";
import { GameFrame } from "./game-frame.tsx";
import { Announcer, Notice } from "./messages.tsx";
import { useDropAndPaste } from "./opening.ts";
import { ReplaceDialog } from "./play/replace-question.tsx";
import { type Services, useLauncher } from "./services.ts";
import { StorageNews } from "./storage-news.tsx";

/** The screen in front, unless that is home. */
export function screenOf({ games, navigation, launcher }: Services): JSX.Element | undefined {
  const place = navigation.route.value.game;
  const viewer = launcher.viewer.value;
  // A friend's run is watched over the friends' table.
  const game = findGame(games, place) ?? (viewer && "stage" in viewer ? viewer.stage.game : undefined);
  if (game) return <GameFrame key={game.id} game={game} />;
  if (place === ROOM_ROUTE) return <RoomScreen />;
  return place === DAILY_ROUTE ? <DailyPage /> : undefined;
}

export function Overlays(): JSX.Element {
  const question = useLauncher().question.value;
  useDropAndPaste();
  return (
    <>
      {dialog.value}
      {question &&
        ("waiting" in question ? <ReplaceDialog question={question} /> : <SpoilerDialog question={question} />)}
      <StorageNews />
      <Notice />
      <Announcer />
    </>
  );
}
