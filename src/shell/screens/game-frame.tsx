import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Game } from "../../platform/game.ts";
import type { Launcher } from "../play/launcher.ts";
import { playerOf } from "../play/surroundings.ts";
import { text } from "../text/en.ts";
import { setLook } from "./appearance.ts";
import { GameMenu } from "./game-menu.tsx";
import { useLobby } from "./lobby.tsx";
import { MatchScreen } from "./match/match-screen.tsx";
import { MatchViewerScreen } from "./match/match-viewer-screen.tsx";
import { matchScreenAt } from "./match/together.tsx";
import { PlayScreen } from "./play/play-screen.tsx";
import { ViewerScreen } from "./play/viewer-screen.tsx";
import { Records } from "./records/records.tsx";
import { useLauncher, useNavigation, useSurroundings } from "./services.ts";
import { SharedRun } from "./sharing/shared-run.tsx";

interface FrameProps {
  game: Game;
  /** A room's own screen for the match in hand. */
  matchScreen?: JSX.Element | undefined;
}

function Screen({ game, matchScreen }: FrameProps): JSX.Element | null {
  const launcher = useLauncher();
  const lobby = useLobby(game);
  const [session, match, viewer] = [launcher.session.value, launcher.match.value, launcher.viewer.value];
  const { screen = "", code } = useNavigation().route.value;
  // A key of its own for each run, so that no state carries over from the last.
  const key = useMemo(() => Symbol(), [session, match, viewer]);
  const MatchMenu = matchScreenAt(game, screen);
  const OwnScreen = game.screens && Object.hasOwn(game.screens, screen) && game.screens[screen];
  const isStocked = screen === "records" || (game.shelves ?? []).map(lobby.store.isLoaded).every(Boolean);

  if (viewer && "table" in viewer) return <MatchViewerScreen key={key} viewer={viewer} />;
  if (viewer) return <ViewerScreen key={key} viewer={viewer} />;
  if (session) return <PlayScreen key={key} session={session} />;
  if (match) return matchScreen ?? <MatchScreen key={key} session={match} />;
  if (code !== undefined) return <SharedRun key={code} game={game} code={code} />;
  if (screen === "records") return <Records game={game} />;
  if (MatchMenu) return <MatchMenu game={game} />;
  if (!OwnScreen) return <GameMenu game={game} />;
  return isStocked ? <OwnScreen lobby={lobby} /> : null;
}

function stateOf({ inHand, viewer }: Launcher): string {
  if (viewer.value) return viewer.value.playing.value ? "playing" : "paused";
  return inHand.value?.phase.value ?? "menu";
}

/** One game's container, with whichever of its screens is on top. */
export function GameFrame({ game, matchScreen }: FrameProps): JSX.Element {
  const launcher = useLauncher();
  const { preference } = playerOf(useSurroundings(), game);
  const theme = useComputed(() =>
    game.theme?.((launcher.viewer.value ?? launcher.inHand.value)?.stage.status.value, preference),
  ).value;
  const title = text.pageTitle({ game: game.text.title() });

  useLayoutEffect(() => setLook("theme", theme), [theme]);
  useLayoutEffect(() => () => setLook("theme", undefined), []);
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);

  return (
    <main class="game" data-game={game.id} data-state={stateOf(launcher)} data-theme={theme}>
      <Screen game={game} matchScreen={matchScreen} />
    </main>
  );
}
