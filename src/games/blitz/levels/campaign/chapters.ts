/** The campaign's parts, in order. All but the last teach one skill, which lessons.ts defines. */
export const CHAPTERS = [
  { name: "Matching", size: 12, advice: "Join three or more of a colour to pop them." },
  { name: "Dropping", size: 12, advice: "Pop what a cluster hangs from, and the rest falls." },
  { name: "Bank shots", size: 12, advice: "Bounce off a wall to get round the back." },
  { name: "Threading", size: 12, advice: "A bubble fits through a gap of one, if the aim is true." },
  { name: "Collapses", size: 12, advice: "Find the weak spot, open it up, and bring it all down at once." },
  { name: "Gallery", size: 40, advice: "Pictures that call for everything you have learnt." },
] as const;

export type Chapter = (typeof CHAPTERS)[number];

/** How many puzzles come before a chapter. */
export const startOfChapter = (chapter: Chapter): number =>
  CHAPTERS.slice(0, CHAPTERS.indexOf(chapter)).reduce((sum, { size }) => sum + size, 0);

export function inChapter<Item>(campaign: readonly Item[], chapter: Chapter): Item[] {
  const start = startOfChapter(chapter);
  return campaign.slice(start, start + chapter.size);
}
