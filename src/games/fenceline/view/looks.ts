export const LOOKS = ["day", "night", "handheld"] as const;
export type Look = (typeof LOOKS)[number];

/** The looks take turns from level to level, unless the player's setting names one. */
export const lookFor = (level: number, setting: string): Look =>
  LOOKS.find((look) => look === setting) ?? LOOKS[(level - 1) % LOOKS.length];
