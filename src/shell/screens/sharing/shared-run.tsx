import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { InputError } from "../../../core/input-error.ts";
import { lengthOf } from "../../../core/replay.ts";
import { withCommas } from "../../../core/text.ts";
import { type Verified, verifyRun } from "../../../core/verify.ts";
import type { Game } from "../../../platform/game.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { ICONS, Icon } from "../../../platform/ui/icon.tsx";
import { Page } from "../../../platform/ui/page.tsx";
import { useArcade } from "../../arcade.ts";
import { helpNote } from "../../data/records.ts";
import { startNew, watchRun } from "../../play/launcher.tsx";
import { CoverCard } from "../cover-card.tsx";

function Challenge({ game, verified: { play, score, checked } }: { game: Game; verified: Verified }): JSX.Element {
  const arcade = useArcade();
  const { rules, run, state } = play;
  const hasMoves = lengthOf(rules, run) > 0;
  const hasScore = hasMoves || !checked;
  const { level } = rules.status(state);
  const details = [game.mode(run.options).name, hasMoves && level && `level ${level}`, helpNote(run.help)];

  function accept(): void {
    const { seed, options, version } = run;
    startNew(
      arcade,
      game,
      { kind: "challenge", seed, options, version },
      { rival: hasScore ? { run, score } : undefined },
    );
  }

  return (
    <div class="stack menu-message">
      <h2>{hasScore ? "Can you beat this?" : "A board for you"}</h2>
      {hasScore && (
        <p class="big-score" data-shared-score={score}>
          {withCommas(score)}
        </p>
      )}
      <p>{details.filter(Boolean).join(", ")}</p>
      {hasMoves && checked && (
        <p class="muted note">
          <Icon path={ICONS.check} /> Checked by replaying every move
        </p>
      )}
      {!checked && (
        <p class="problem note">Unchecked: the run was too long for a link, so this is the sender's word.</p>
      )}
      <Button primary icon={ICONS.play} onClick={accept}>
        Play
      </Button>
      {hasMoves && (
        <Button icon={ICONS.watch} onClick={() => watchRun(arcade, game, run)}>
          Watch
        </Button>
      )}
    </div>
  );
}

/** What a link opens. Looking at it changes nothing that is stored. */
export function SharedRun({ game, code }: { game: Game; code: string }): JSX.Element {
  const { games, ruleBooks, go } = useArcade();
  const [opened, setOpened] = useState<Verified | InputError>();
  const toMenu = (): void => go({ game: game.rules.game });

  async function open(): Promise<void> {
    try {
      setOpened(await verifyRun(ruleBooks, `run=${code}`));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      setOpened(error);
    }
  }
  useLayoutEffect(() => {
    open();
  }, []);

  const verified = opened instanceof InputError ? undefined : opened;
  // The run says which game it is, whatever the address says.
  const shown = games.find(({ rules }) => rules === verified?.play.rules) ?? game;
  return (
    <Page title={shown.title} class="menu" onBack={toMenu}>
      <CoverCard game={shown}>
        {verified && <Challenge game={shown} verified={verified} />}
        {opened instanceof InputError && (
          <div class="stack menu-message">
            <h2>This link does not open</h2>
            <p class="problem" role="alert">
              {opened.message}
            </p>
            <Button primary onClick={toMenu}>
              Go to the menu
            </Button>
          </div>
        )}
      </CoverCard>
    </Page>
  );
}
