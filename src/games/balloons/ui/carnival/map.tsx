import type { JSX } from "preact";
import { CampaignMap } from "../../../../platform/campaign/map.tsx";
import { starsOn, stopsOf } from "../../../../platform/campaign/progress.ts";
import type { Lobby } from "../../../../platform/game.ts";
import { Button } from "../../../../platform/ui/button.tsx";
import { ICONS } from "../../../../platform/ui/icon.tsx";
import { Page } from "../../../../platform/ui/page.tsx";
import { endlessRules } from "../../rules/carnival/rules.ts";
import type { AnyOptions } from "../../rules/options.ts";
import { text } from "../../text/en.ts";
import { campaign } from "./campaign.tsx";

const { endless } = text.carnival;

function Endless({ lobby }: { lobby: Lobby<AnyOptions> }): JSX.Element {
  const isOpen = starsOn(stopsOf(campaign), lobby.results).at(-1) !== 0;
  const results = lobby.results.filter(({ mode }) => mode === endlessRules.mode);
  const score = results.reduce((best, result) => Math.max(best, result.score), 0);
  const wave = results.reduce((best, { level = 0 }) => Math.max(best, level), 0);
  const start = (): void => lobby.start({ mode: "endless" }, { kind: "puzzle", from: campaign.screen });
  return (
    <section class="panel stack">
      <Button primary={isOpen} icon={isOpen ? ICONS.play : ICONS.lock} disabled={!isOpen} onClick={start}>
        {endless.name()}
      </Button>
      <p class="muted">{isOpen ? endless.about() : endless.locked()}</p>
      {results.length > 0 && <p>{endless.best({ score, wave })}</p>}
    </section>
  );
}

export function CarnivalMap({ lobby }: { lobby: Lobby<AnyOptions> }): JSX.Element {
  return (
    <Page title={campaign.name()} class="campaign carnival" onBack={() => lobby.back()}>
      <CampaignMap campaign={campaign} lobby={lobby} />
      <Endless lobby={lobby} />
    </Page>
  );
}
