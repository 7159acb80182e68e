import type { JSX } from "preact";
import type { Collection } from "../../data/collections.ts";
import { CHAPTERS, inChapter, startOfChapter } from "../../levels/campaign/chapters.ts";
import { isOpen, nextToClear, starsOn } from "../../levels/progress.ts";
import { text } from "../../text/en.ts";
import { bookmark } from "../bookmark.ts";
import { launch } from "../launch.ts";
import { campaignTitle } from "../names.ts";
import type { LobbyProps } from "../screens.ts";
import { StarTotal } from "../stars.tsx";
import { Tile } from "./tile.tsx";

export function CampaignMap({ lobby, collection }: LobbyProps & { collection: Collection }): JSX.Element {
  const stars = starsOn(collection.levels, lobby.results);
  const next = nextToClear(stars);
  const mark = bookmark.value;
  // Someone who plays out of turn, such as for more stars, stays where they were.
  const isRevisiting = mark.collection === collection.id && mark.index >= 0 && mark.index !== next - 1;
  const current = isRevisiting ? mark.index : next;
  return (
    <>
      {CHAPTERS.map((chapter) => (
        <section key={chapter.id} class="puzzle-chapter">
          <h2>{text.chapters[chapter.id].name()}</h2>
          <StarTotal stars={inChapter(stars, chapter)} />
          <p class="muted">{text.chapters[chapter.id].advice()}</p>
          <div class="puzzle-tiles">
            {inChapter(collection.levels, chapter).map((level, offset) => {
              const index = startOfChapter(chapter) + offset;
              return (
                <Tile
                  key={index}
                  level={level}
                  title={campaignTitle(index)}
                  number={index + 1}
                  stars={stars[index]}
                  isLocked={!isOpen(stars, index)}
                  isCurrent={index === current}
                  onClick={() => launch(lobby, collection, index)}
                />
              );
            })}
          </div>
        </section>
      ))}
    </>
  );
}
