import type { Campaign, Stop } from "../../../../platform/campaign/progress.ts";
import { listText } from "../../../../platform/text/language.ts";
import { campaign } from "../../levels/campaign/campaign.ts";
import { CHAPTERS, inChapter } from "../../levels/campaign/chapters.ts";
import { boardId, optionsFor } from "../../levels/level.ts";
import type { Options } from "../../rules/options.ts";
import { text } from "../../text/en.ts";
import { campaignTitle } from "../names.ts";
import { MAP_SCREEN } from "../screens.ts";
import { Thumbnail } from "./thumbnail.tsx";

const stops = campaign.map(
  (level, index): Stop<Options> => ({
    board: boardId(level),
    options: optionsFor(level),
    title: () => campaignTitle(index),
    caption: () =>
      listText([text.map.number({ number: String(index + 1) }), level.par && text.map.par({ par: level.par })]),
    picture: () => <Thumbnail level={level} />,
  }),
);

export const puzzleCampaign: Campaign<Options> = {
  screen: MAP_SCREEN,
  name: text.map.title,
  chapters: CHAPTERS.map((chapter) => ({
    name: text.chapters[chapter.id].name,
    about: text.chapters[chapter.id].advice,
    stops: inChapter(stops, chapter),
  })),
};
