import { ticksIn } from "../../../core/rules.ts";
import { type LevelTuning, TUNING, type Tuning } from "./tuning.ts";

/** Monday's first. */
export const TWISTS = ["halves", "archipelago", "patrol", "flock", "molehills", "express", "nineLives"] as const;
export type TwistId = (typeof TWISTS)[number];

/** The clock runs on between levels, so the celebration is short. */
const PLAIN: Tuning = { ...TUNING[1], clearFreezeTicks: 100, limitTicks: ticksIn(180) };

const twisted = (change: (usual: LevelTuning) => Partial<LevelTuning>, rest: Partial<Tuning> = {}): Tuning => ({
  ...PLAIN,
  ...rest,
  level: (level) => ({ ...PLAIN.level(level), ...change(PLAIN.level(level)) }),
});

export const SPRINT_VERSION = 1;

export const SPRINT_TUNING: Readonly<Record<number, Record<TwistId | "plain", Tuning>>> = {
  1: {
    plain: PLAIN,
    halves: twisted(() => ({ targetPercent: 50 })),
    archipelago: twisted(() => ({ islands: 6 })),
    patrol: twisted(({ pterodactylSpeed }) => ({ crawlers: 4, pterodactylSpeed: pterodactylSpeed - 8 })),
    flock: twisted(({ pterodactyls }) => ({
      pterodactyls: pterodactyls + 3,
      pterodactylSpeed: 12,
      crawlers: 0,
      targetPercent: 60,
    })),
    molehills: twisted(() => ({ moles: 3, crawlers: 0, targetPercent: 65 })),
    express: twisted(({ pterodactylSpeed }) => ({ pterodactylSpeed: pterodactylSpeed + 12 }), {
      playerSpeed: 40,
      slowSpeed: 20,
    }),
    nineLives: twisted(({ pterodactyls }) => ({ pterodactyls: pterodactyls + 1, fuse: true }), {
      firstLives: 9,
      maxLives: 9,
    }),
  },
};
