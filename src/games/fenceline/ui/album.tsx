import type { JSX } from "preact";
import { starsOn, stopsOf } from "../../../platform/campaign/progress.ts";
import { Stars } from "../../../platform/campaign/stars.tsx";
import type { Lobby } from "../../../platform/game.ts";
import { ICONS, Icon } from "../../../platform/ui/icon.tsx";
import { Page } from "../../../platform/ui/page.tsx";
import type { Options } from "../rules/books.ts";
import { MAP_IDS, type MapId } from "../rules/expedition/maps.ts";
import { text } from "../text/en.ts";
import { campaign } from "./expedition.tsx";
import { FinishedPicture } from "./map-pictures.tsx";

const words = text.expedition;

function Frame({ map, stars }: { map: MapId; stars: number }): JSX.Element {
  const { name, picture } = words.maps[map];
  return stars > 0 ? (
    <li>
      <FinishedPicture map={map} whole />
      {picture()}
      <Stars count={stars} />
    </li>
  ) : (
    <li class="muted">
      <span class="fenceline-empty-frame">
        <Icon path={ICONS.lock} />
      </span>
      {words.hidden({ map: name() })}
    </li>
  );
}

/** The picture of every map that has been won. */
export function Album({ lobby }: { lobby: Lobby<Options> }): JSX.Element {
  const stars = starsOn(stopsOf(campaign), lobby.results);
  return (
    <Page title={words.album()} class="campaign" onBack={() => lobby.back(campaign.screen)}>
      <p>{words.albumCount({ found: stars.filter(Boolean).length, count: stars.length })}</p>
      <ul class="fenceline-album">
        {MAP_IDS.map((map, index) => (
          <Frame key={map} map={map} stars={stars[index]} />
        ))}
      </ul>
    </Page>
  );
}
