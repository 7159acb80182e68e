import { ticksIn } from "../../../../core/rules.ts";
import type { Expedition, State } from "../state.ts";
import type { MapId } from "./maps.ts";

/** Speeds are in cells a second, and shares in percent of the ground that was open at the start. */
const VERSION_1 = {
  /** The second star's and the third's. The first is at the map's own target. */
  starPercents: [85, 95],
  /** What each star but the last puts on the clock. */
  bonusTicks: ticksIn(25),
  revealTicks: 200,
  clearPoints: (stars: number, lives: number): number => 10_000 * stars + 5000 * lives,
  catchPoints: 5000,
  /** Pterodactyls that are parted from the rest in no more than this are caught. */
  cagePercent: 6,

  speedTicks: ticksIn(10),
  speedFactor: 1.6,
  freezeTicks: ticksIn(4),

  waspSpeed: 13,
  waspHomingSpeed: 6,
  spitTicks: 200,
  spitWarningTicks: 60,
  shotSpeed: 28,

  bossReach: 3,
  /** Long enough to notice, and then to walk to solid ground from anywhere on a boss's map. */
  signalTicks: 90,
  roamTicks: 220,
  /** From this share on, a boss attacks sooner and harder. */
  angryPercent: 60,
  angryRoamTicks: 140,
  restTicks: 40,
  chargeSpeed: 75,
  stunTicks: 110,
  mostWasps: 3,
  scorchRadius: 10,
};

export type ExpeditionTuning = typeof VERSION_1;

export const EXPEDITION_VERSION = 1;

export const EXPEDITION_TUNING: Readonly<Record<number, ExpeditionTuning>> = { 1: VERSION_1 };

export interface ExpeditionState extends State {
  map: MapId;
  expedition: Expedition;
  expeditionTuning: ExpeditionTuning;
}

export const isExpedition = (state: State): state is ExpeditionState => state.expedition !== undefined;
