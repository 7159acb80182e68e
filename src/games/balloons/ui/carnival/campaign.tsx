import type { Campaign } from "../../../../platform/campaign/progress.ts";
import { Illustration } from "../../../../platform/ui/illustration.tsx";
import type { FairgroundId } from "../../rules/carnival/design.ts";
import { NEWEST_CARNIVAL } from "../../rules/carnival/tuning.ts";
import type { AnyOptions } from "../../rules/options.ts";
import { text } from "../../text/en.ts";
import { posters } from "../../view/carnival/poster.ts";

export const boardOf = (fairground: FairgroundId): string => `carnival-${fairground}`;

export const campaign: Campaign<AnyOptions> = {
  screen: "carnival",
  name: text.carnival.name,
  chapters: [
    {
      name: text.carnival.chapter,
      about: text.carnival.about,
      stops: NEWEST_CARNIVAL.fairgrounds.map(({ id, boss }, index) => ({
        board: boardOf(id),
        options: { mode: "carnival", fairground: id },
        title: text.carnival.fairgrounds[id],
        caption: text.carnival.bosses[boss.id],
        picture: () => <Illustration field={posters(index)} sprites={[[posters(index)]]} />,
      })),
    },
  ],
};
