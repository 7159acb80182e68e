import type { JSX } from "preact";
import { CampaignMap } from "../../../../platform/campaign/map.tsx";
import type { Campaign, Stop } from "../../../../platform/campaign/progress.ts";
import type { Lobby } from "../../../../platform/game.ts";
import { Page } from "../../../../platform/ui/page.tsx";
import { CHAPTERS, LESSONS, type Lesson } from "../../rules/lessons/lessons.ts";
import type { Options } from "../../rules/options.ts";
import { text } from "../../text/en.ts";
import { Thumbnail } from "./thumbnail.tsx";

const stopOf = (lesson: Lesson): Stop<Options> => ({
  board: lesson.id,
  options: { mode: "lesson", lesson: lesson.id },
  title: text.lessonTitles[lesson.id],
  caption: () => text.lessons.number({ number: LESSONS.indexOf(lesson) + 1 }),
  picture: () => <Thumbnail grid={lesson.grid} />,
});

export const campaign: Campaign<Options> = {
  screen: "lessons",
  name: text.lessons.title,
  chapters: CHAPTERS.map((id) => ({
    ...text.chapters[id],
    stops: LESSONS.filter(({ chapter }) => chapter === id).map(stopOf),
  })),
};

export function LessonMap({ lobby }: { lobby: Lobby<Options> }): JSX.Element {
  return (
    <Page title={text.lessons.title()} class="campaign drop-lessons" onBack={() => lobby.back()}>
      <CampaignMap lobby={lobby} campaign={campaign} />
    </Page>
  );
}
