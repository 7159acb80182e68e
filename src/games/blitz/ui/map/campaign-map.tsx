import type { JSX } from "preact";
import { ICONS, Icon } from "../../../../platform/ui/icon.tsx";
import { bookmark, type Collection } from "../../data/collections.ts";
import { CHAPTERS, inChapter, startOfChapter } from "../../levels/campaign/chapters.ts";
import { isOpen, nextToClear, starsOn } from "../../levels/progress.ts";
import { MAX_STARS } from "../../solver/par.ts";
import { type LobbyProps, useLauncher } from "../puzzle/launch.ts";
import { Tile } from "./tile.tsx";

export interface CollectionProps extends LobbyProps {
  collection: Collection;
}

export function StarTotal({ stars }: { stars: readonly number[] }): JSX.Element {
  const won = stars.reduce((sum, count) => sum + count, 0);
  const most = MAX_STARS * stars.length;
  return (
    <span class="puzzle-stars" role="img" aria-label={`${won} of ${most} stars`}>
      <Icon path={ICONS.star} filled />
      {`${won}/${most}`}
    </span>
  );
}

export function CampaignMap({ lobby, collection }: CollectionProps): JSX.Element {
  const { launch } = useLauncher(lobby);
  const stars = starsOn(collection.levels, lobby.results);
  const next = nextToClear(stars);
  // Someone who plays out of turn, such as for more stars, stays where they were.
  const isRevisiting = bookmark.collection === collection.id && bookmark.index >= 0 && bookmark.index !== next - 1;
  const current = isRevisiting ? bookmark.index : next;
  return (
    <>
      {CHAPTERS.map((chapter) => (
        <section key={chapter.name} class="puzzle-chapter">
          <h2>{chapter.name}</h2>
          <StarTotal stars={inChapter(stars, chapter)} />
          <p class="muted">{chapter.advice}</p>
          <div class="puzzle-tiles">
            {inChapter(collection.levels, chapter).map((level, offset) => {
              const index = startOfChapter(chapter) + offset;
              return (
                <Tile
                  key={index}
                  level={level}
                  number={index + 1}
                  stars={stars[index]}
                  isLocked={!isOpen(stars, index)}
                  isCurrent={index === current}
                  onClick={() => launch(collection, index)}
                />
              );
            })}
          </div>
        </section>
      ))}
    </>
  );
}
