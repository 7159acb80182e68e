import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { InputError } from "../../../core/input-error.ts";
import type { MatchPlay } from "../../../core/match/match-play.ts";
import { lengthOf } from "../../../core/replay.ts";
import { gameOf, type Verified, verifyCode } from "../../../core/verify.ts";
import type { Game } from "../../../platform/game.ts";
import { nextTask } from "../../../platform/tasks.ts";
import { explain } from "../../../platform/text/catalogue.ts";
import { listText, numberText } from "../../../platform/text/language.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { ICONS, Icon } from "../../../platform/ui/icon.tsx";
import { Page } from "../../../platform/ui/page.tsx";
import { dayOfSeed, exactDailyOf } from "../../data/daily/challenge.ts";
import { findGame, modeFor } from "../../data/modes.ts";
import { REVIEW_SCREEN } from "../../play/route.ts";
import { dailyText } from "../../text/daily.ts";
import { text } from "../../text/en.ts";
import { CoverCard } from "../cover.tsx";
import { brief } from "../daily/briefing.tsx";
import { useTakeLink } from "../daily/chat-report.tsx";
import { RaceRivalButton } from "../match/race-rival.tsx";
import { SharedMatch } from "../match/shared-match.tsx";
import { prepareReview, ReviewScreen, useReviewOf } from "../review.tsx";
import { helpNotes, levelNote, optionsName } from "../run-names.ts";
import { useArchive, useDailies, useGames, useLauncher, useNavigation } from "../services.ts";

function Challenge({ game, verified: { play, score, checked } }: { game: Game; verified: Verified }): JSX.Element {
  const { startNew, watch } = useLauncher();
  const { tries } = useArchive();
  const { date } = useDailies();
  const { rules, run, state } = play;
  const hasMoves = lengthOf(rules, run) > 0;
  const hasScore = hasMoves || !checked;
  const { level } = rules.status(state);
  const details = [
    optionsName(game, run.options),
    hasMoves && levelNote(modeFor(game, run.options), level),
    ...helpNotes(run.help),
  ];

  const day = exactDailyOf(game, run);
  const isUnplayedDaily = day !== undefined && tries.isOpen(game.id, day) && day <= date.value;

  function accept(): void {
    const { seed, options, version } = run;
    if (isUnplayedDaily) brief(game, day);
    else
      startNew(game, { kind: "challenge", seed, options, version }, { rival: hasScore ? { run, score } : undefined });
  }

  return (
    <div class="stack menu-message">
      <h2>{hasScore ? text.sharedRun.beatThis() : text.sharedRun.boardForYou()}</h2>
      {hasScore && (
        <p class="big-score" data-shared-score={score}>
          {numberText(score)}
        </p>
      )}
      <p>{listText(details)}</p>
      {hasMoves && checked && (
        <p class="muted note">
          <Icon path={ICONS.check} /> {text.sharedRun.checked()}
        </p>
      )}
      {!checked && <p class="problem note">{text.sharedRun.unchecked()}</p>}
      {dayOfSeed(run.seed) && !isUnplayedDaily && <p class="muted note">{dailyText.play.seed()}</p>}
      <Button primary icon={ICONS.play} onClick={accept}>
        {text.buttons.play()}
      </Button>
      <RaceRivalButton game={game} play={play} />
      {hasMoves && (
        <Button icon={ICONS.watch} onClick={() => watch(game, run)}>
          {text.buttons.watch()}
        </Button>
      )}
    </div>
  );
}

/** What a link opens. Looking at it changes nothing that is stored, except that a daily joins the friends' table. */
export function SharedRun({ game, code }: { game: Game; code: string }): JSX.Element | null {
  const games = useGames();
  const { ruleBooks } = useArchive();
  const { route, up } = useNavigation();
  const [opened, setOpened] = useState<Verified | MatchPlay | InputError>();
  const takeLink = useTakeLink();
  const wantsReview = route.value.screen === REVIEW_SCREEN;
  const toMenu = (): void => up({ game: game.id });

  async function open(): Promise<void> {
    try {
      const link = `run=${code}`;
      if (wantsReview) await prepareReview(ruleBooks, game, link);
      const opening = await verifyCode(ruleBooks, link);
      // Replaying a large board and laying it out would together make one long task.
      if (wantsReview) await nextTask();
      setOpened(opening);
      if (!wantsReview && "play" in opening && opening.play.run.kind === "daily") await takeLink(code);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setOpened(error);
    }
  }
  useLayoutEffect(() => {
    open();
  }, []);

  const verified = opened instanceof InputError ? undefined : opened;
  const run = verified && "play" in verified ? verified.play.run : undefined;
  const review = useReviewOf(game, run);
  if (wantsReview && !opened) return null;
  if (wantsReview && run && review) return <ReviewScreen game={game} run={run} review={review} />;
  // The run says which game it is, whatever the address says.
  const shown = findGame(games, verified && gameOf(verified)) ?? game;
  return (
    <Page title={shown.text.title()} class="menu" onBack={toMenu}>
      <CoverCard game={shown}>
        {verified && "play" in verified && <Challenge game={shown} verified={verified} />}
        {verified && "setup" in verified && <SharedMatch game={shown} play={verified} />}
        {opened instanceof InputError && (
          <div class="stack menu-message">
            <h2>{text.sharedRun.doesNotOpen()}</h2>
            <p class="problem" role="alert">
              {explain(opened)}
            </p>
            <Button primary onClick={toMenu}>
              {text.sharedRun.toMenu()}
            </Button>
          </div>
        )}
      </CoverCard>
    </Page>
  );
}
