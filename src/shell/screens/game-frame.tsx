import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Status } from "../../core/rules.ts";
import type { Game } from "../../platform/game.ts";
import { setLook } from "../appearance.ts";
import { useArcade } from "../arcade.ts";
import { preferenceOf } from "../data/settings.ts";
import { useWatch, type Watchable, watchable } from "../watchable.ts";
import { GameMenu } from "./game-menu.tsx";
import { lobbyFor } from "./lobby.tsx";
import { PlayScreen } from "./play/play-screen.tsx";
import { ViewerScreen } from "./play/viewer-screen.tsx";
import { Records } from "./records/records.tsx";
import { SharedRun } from "./sharing/shared-run.tsx";

const NO_STATUS = watchable(undefined);
const IN_MENU = watchable("menu");
const NOT_WATCHING = watchable(undefined);

function Screen({ game }: { game: Game }): JSX.Element {
  const arcade = useArcade();
  const [session, viewer, { screen = "", code }] = [arcade.session.value, arcade.viewer.value, arcade.route.value];
  // A key of its own for each run, so that no state carries over from the last.
  const key = useMemo(() => Symbol(), [session, viewer]);
  const OwnScreen = game.screens && Object.hasOwn(game.screens, screen) && game.screens[screen];

  if (viewer) return <ViewerScreen key={key} viewer={viewer} />;
  if (session) return <PlayScreen key={key} session={session} />;
  if (code !== undefined) return <SharedRun key={code} game={game} code={code} />;
  if (screen === "records") return <Records game={game} />;
  return OwnScreen ? <OwnScreen lobby={lobbyFor(arcade, game)} /> : <GameMenu game={game} />;
}

function Container({ game, children }: { game: Game; children: JSX.Element }): JSX.Element {
  const { session, viewer, settings } = useArcade();
  const stage = (viewer.value ?? session.value)?.stage;
  const status = useWatch<Status | undefined>((game.theme && stage?.status) ?? NO_STATUS);
  const phase = useWatch((session.value?.phase ?? IN_MENU) as Watchable<string>);
  const replaying = useWatch<boolean | undefined>(viewer.value?.playing ?? NOT_WATCHING);
  const state = replaying === undefined ? phase : replaying ? "playing" : "paused";
  const theme = game.theme?.(status, (name) => preferenceOf(settings.value, game, name));

  useLayoutEffect(() => setLook("theme", theme), [theme]);
  useLayoutEffect(() => {
    document.title = `${game.title} · Popcade`;
    return () => setLook("theme", undefined);
  }, []);

  return (
    <main class="game" data-game={game.rules.game} data-state={state} data-theme={theme}>
      {children}
    </main>
  );
}

/** One game's container, with whichever of its screens is on top. */
export function GameFrame({ game }: { game: Game }): JSX.Element {
  return (
    <Container game={game}>
      <Screen game={game} />
    </Container>
  );
}
