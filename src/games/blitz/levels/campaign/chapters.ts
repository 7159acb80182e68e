/** The campaign's parts, in order. All but the last teach one skill, which lessons.ts defines. */
export const CHAPTERS = [
  { id: "matching", size: 12 },
  { id: "dropping", size: 12 },
  { id: "bankShots", size: 12 },
  { id: "threading", size: 12 },
  { id: "collapses", size: 12 },
  { id: "gallery", size: 40 },
] as const;

export type Chapter = (typeof CHAPTERS)[number];

/** How many puzzles come before a chapter. */
export const startOfChapter = (chapter: Chapter): number =>
  CHAPTERS.slice(0, CHAPTERS.indexOf(chapter)).reduce((sum, { size }) => sum + size, 0);

export function inChapter<Item>(campaign: readonly Item[], chapter: Chapter): Item[] {
  const start = startOfChapter(chapter);
  return campaign.slice(start, start + chapter.size);
}
