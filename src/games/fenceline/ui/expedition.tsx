import type { JSX } from "preact";
import { StopWon } from "../../../platform/campaign/ending.tsx";
import { CampaignMap } from "../../../platform/campaign/map.tsx";
import type { Campaign, Stop } from "../../../platform/campaign/progress.ts";
import type { EndingProps, Lobby, Mode } from "../../../platform/game.ts";
import { percentText } from "../../../platform/text/language.ts";
import { Button } from "../../../platform/ui/button.tsx";
import { Page } from "../../../platform/ui/page.tsx";
import { createScene } from "../play/scene.ts";
import { type ExpeditionOptions, expeditionRules, type Options } from "../rules/books.ts";
import { MAP_IDS, type MapId } from "../rules/expedition/maps.ts";
import { nextStarPercent } from "../rules/expedition/rules.ts";
import type { ExpeditionState } from "../rules/expedition/tuning.ts";
import type { Event } from "../rules/state.ts";
import { text } from "../text/en.ts";
import { FinishedPicture, MapPlan } from "./map-pictures.tsx";

const words = text.expedition;

export const ALBUM_SCREEN = "album";
const MAPS_A_CHAPTER = 6;

const boardOf = (map: MapId): string => `expedition-${map}`;

const stopAt = (map: MapId): Stop<Options> => ({
  board: boardOf(map),
  options: { mode: "expedition", map },
  title: words.maps[map].name,
  picture: (isWon) => (isWon ? <FinishedPicture map={map} /> : <MapPlan map={map} />),
});

export const campaign: Campaign<Options> = {
  screen: "expedition",
  name: words.name,
  chapters: Object.values(words.chapters).map((chapter, index) => {
    const stops = MAP_IDS.slice(index * MAPS_A_CHAPTER, (index + 1) * MAPS_A_CHAPTER).map(stopAt);
    stops[MAPS_A_CHAPTER - 1].caption = words.boss;
    return { ...chapter, stops };
  }),
};

export function ExpeditionMap({ lobby }: { lobby: Lobby<Options> }): JSX.Element {
  return (
    <Page
      title={words.name()}
      class="campaign fenceline-expedition"
      onBack={() => lobby.back()}
      tools={<Button onClick={() => lobby.open(ALBUM_SCREEN)}>{words.album()}</Button>}
    >
      <CampaignMap campaign={campaign} lobby={lobby} />
    </Page>
  );
}

function Ending({ lobby, run, state }: EndingProps<ExpeditionState, ExpeditionOptions>): JSX.Element | null {
  const { stars } = state.expedition;
  if (stars === 0) return null;
  const next = nextStarPercent(state);
  return (
    <StopWon<Options>
      campaign={campaign}
      lobby={lobby}
      run={run}
      board={boardOf(state.map)}
      stars={stars}
      nextLabel={words.nextMap()}
      farewell={words.farewell()}
    >
      {next !== undefined && <p>{words.nextStar({ share: percentText(next) })}</p>}
    </StopWon>
  );
}

export const expeditionMode: Mode<ExpeditionState, ExpeditionOptions, Event> = {
  rules: expeditionRules,
  name: (options) => (options ? words.modeName({ map: words.maps[options.map].name() }) : words.name()),
  board: ({ map }) => ({ id: boardOf(map) }),
  feats: ({ expedition, biggestClaimPercent }) => ({ stars: expedition.stars, biggestClaim: biggestClaimPercent }),
  isWinCertain: ({ expedition }) => expedition.stars > 0,
  createScene,
  Ending,
};
