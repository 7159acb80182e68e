export const LOOKS = ["day", "night", "handheld"] as const;
export type Look = (typeof LOOKS)[number];

/** The looks take turns from level to level, unless the player's setting names one, or else the map does. */
export const lookFor = (level: number, setting: string, mapsOwn?: Look): Look =>
  LOOKS.find((look) => look === setting) ?? mapsOwn ?? LOOKS[(level - 1) % LOOKS.length];
