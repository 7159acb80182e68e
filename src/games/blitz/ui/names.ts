import type { FixedBoard } from "../../../platform/game.ts";
import type { Words } from "../../../platform/text/catalogue.ts";
import { CAMPAIGN, type Collection } from "../data/collections.ts";
import { placeInCampaign, titleIdOf, titleIds } from "../levels/campaign/campaign.ts";
import { boardId } from "../levels/level.ts";
import { MAX_TITLE_LENGTH, type PuzzleOptions } from "../rules/options.ts";
import { text } from "../text/en.ts";

const TITLES: Readonly<Record<string, Words>> = text.puzzleTitles;

export const campaignTitle = (index: number): string => TITLES[titleIds[index]]();

/** What a level is called if nobody has named it. Its number is a label, and so has no separators. */
export const levelName = (number: number): string => text.names.level({ number: String(number) });

function ownName({ id, name }: Collection): string {
  if (typeof name === "number") return text.names.set({ number: String(name) });
  return name ?? (id === CAMPAIGN ? text.names.campaign() : text.names.mine());
}

/** The name itself or, if it is taken, the name with the first free number. */
export function freeName(name: string, taken: readonly string[]): string {
  let free = name;
  for (let number = 2; taken.includes(free); number++) {
    const room = MAX_TITLE_LENGTH - text.names.numbered({ name: "", number }).length;
    free = text.names.numbered({ name: name.slice(0, room), number });
  }
  return free;
}

/** By ID. Sets from two files, or two devices, may have been given one name, so the later ones are numbered. */
export function collectionNames(collections: readonly Collection[]): Map<string, string> {
  const names = new Map<string, string>();
  for (const collection of collections) names.set(collection.id, freeName(ownName(collection), [...names.values()]));
  return names;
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
