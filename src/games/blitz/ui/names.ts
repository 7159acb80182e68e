import type { FixedBoard } from "../../../platform/game.ts";
import type { Words } from "../../../platform/text/catalogue.ts";
import { CAMPAIGN, type Collection } from "../data/collections.ts";
import { placeInCampaign, titleIdOf, titleIds } from "../levels/campaign/campaign.ts";
import { boardId } from "../levels/level.ts";
import type { PuzzleOptions } from "../rules/options.ts";
import { text } from "../text/en.ts";

const TITLES: Readonly<Record<string, Words>> = text.puzzleTitles;

export const campaignTitle = (index: number): string => TITLES[titleIds[index]]();

/** What a level is called if nobody has named it. Its number is a label, and so has no separators. */
export const levelName = (number: number): string => text.names.level({ number: String(number) });

export function collectionName({ id, name }: Collection): string {
  if (typeof name === "number") return text.names.set({ number: String(name) });
  return name ?? (id === CAMPAIGN ? text.names.campaign() : text.names.mine());
}

export const boardOf = (options: PuzzleOptions): FixedBoard => ({ id: boardId(options), title: options.title });

/** Its maker's title, its place in its set, or its title in the campaign. */
export function puzzleTitle({ id, title }: FixedBoard, numberInSet?: number): string | undefined {
  if (numberInSet) return levelName(numberInSet);
  const index = placeInCampaign(id);
  if (index === undefined) return title;
  // Runs and results of the first release hold the campaign's titles in English.
  return !title || titleIdOf(title) === titleIds[index] ? campaignTitle(index) : title;
}
