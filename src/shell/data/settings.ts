import { computed, type ReadonlySignal } from "@preact/signals";
import * as v from "valibot";
import { identifier, wholeNumber } from "../../core/schemas.ts";
import type { Game } from "../../platform/game.ts";
import type { Shelf, Store } from "../../platform/storage/store.ts";
import { text } from "../text/en.ts";
import { checkedOptions } from "./modes.ts";

export const SLOWEST_SPEED_PERCENT = 50;

const name = v.pipe(v.string(), v.maxLength(40));

const settingsSchema = v.object({
  /** What friends see beside the player's runs. */
  name: v.optional(name, ""),
  muted: v.optional(v.boolean(), false),
  effectsPercent: v.optional(wholeNumber(0, 100), 90),
  musicPercent: v.optional(wholeNumber(0, 100), 70),
  vibration: v.optional(v.boolean(), false),
  speedPercent: v.optional(wholeNumber(SLOWEST_SPEED_PERCENT, 100), 100),
  scheme: v.optional(v.picklist(["system", "light", "dark"]), "system"),
  contrast: v.optional(v.picklist(["system", "normal", "high"]), "system"),
  motion: v.optional(v.picklist(["system", "full", "reduced"]), "system"),
  /** A language's tag. One that this copy lacks counts as "system", so a newer copy's backup still opens. */
  language: v.optional(name, "system"),
  /** These are keyed by game. */
  keys: v.optional(v.record(identifier, v.record(name, v.array(name))), {}),
  preferences: v.optional(v.record(identifier, v.record(name, name)), {}),
  options: v.optional(v.record(identifier, v.unknown()), {}),
  /** The games whose first move the player has been shown, and has made. */
  taught: v.optional(v.record(identifier, v.boolean()), {}),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

/** Only what the player has set is stored, so that a backup can fill in the rest. */
type Chosen = Partial<Settings>;

const DEFAULTS = v.parse(settingsSchema, {});

/** Version 1 stored every setting. One that still has its default counts as never set. */
const withoutDefaults = (settings: Settings): Chosen =>
  Object.fromEntries(
    Object.entries(settings).filter(
      ([setting, value]) => JSON.stringify(value) !== JSON.stringify(DEFAULTS[setting as keyof Settings]),
    ),
  );

/** How many levels of names lead to one setting. A game's keys are one, since half of each device's could clash. */
const DEPTHS: Record<string, number> = { keys: 1, options: 1, preferences: 2, taught: 1 };

type Tree = Record<string, unknown>;

/** Fills in whatever `first` lacks. */
function filledIn(first: Tree, second: Tree, depthOf: (name: string) => number): Tree {
  const shared = Object.keys(first).filter((key) => depthOf(key) > 0 && Object.hasOwn(second, key));
  const deeper = shared.map((key) => [key, filledIn(first[key] as Tree, second[key] as Tree, () => depthOf(key) - 1)]);
  return { ...second, ...first, ...Object.fromEntries(deeper) };
}

const leavesOf = (tree: Tree, depthOf: (name: string) => number): string[] =>
  Object.entries(tree).flatMap(([key, value]) =>
    (depthOf(key) > 0 ? leavesOf(value as Tree, () => depthOf(key) - 1) : [JSON.stringify(value)]).map(
      (leaf) => `${key} ${leaf}`,
    ),
  );

const depthOfSetting = (setting: string): number => DEPTHS[setting] ?? 0;

export const settingsShelf: Shelf<Chosen> = {
  name: "settings",
  version: 2,
  schema: v.custom<Chosen>((chosen) => v.is(settingsSchema, chosen)),
  upgrades: { 1: v.pipe(settingsSchema, v.transform(withoutDefaults)) },
  isInHand: true,
  merge: (here = {}, arriving, isNewer) =>
    isNewer ? filledIn(arriving, here, depthOfSetting) : filledIn(here, arriving, depthOfSetting),
  parts: (chosen) => leavesOf(chosen, depthOfSetting),
  describe: (count) => text.backup.settings({ count }),
};
const SETTINGS_ID = "all";

export interface KeptSettings {
  current: ReadonlySignal<Settings>;
  change(change: Partial<Settings>): void;
}

export function keepSettings(store: Store): KeptSettings {
  const chosen = computed(() => store.read(settingsShelf, SETTINGS_ID));
  const current = computed(() => (chosen.value ? v.parse(settingsSchema, chosen.value) : DEFAULTS));
  return { current, change: (change) => store.write(settingsShelf, SETTINGS_ID, { ...chosen.value, ...change }) };
}

export const toggleMute = ({ current, change }: KeptSettings): void => change({ muted: !current.value.muted });

export function preferenceOf(settings: Settings, { id, preferences = {} }: Game, preference: string): string {
  const { choices, initial } = preferences[preference];
  const chosen = settings.preferences[id]?.[preference];
  return chosen !== undefined && Object.hasOwn(choices, chosen) ? chosen : initial;
}

export function withPreference(
  { preferences }: Settings,
  game: Game,
  preference: string,
  value: string,
): Partial<Settings> {
  return { preferences: { ...preferences, [game.id]: { ...preferences[game.id], [preference]: value } } };
}

/** The options that a game's menu showed last. */
export const optionsOf = (settings: Settings, game: Game): unknown =>
  checkedOptions(game, settings.options[game.id]) ?? game.defaultOptions;

export const withOptions = ({ options }: Settings, game: Game, chosen: unknown): Partial<Settings> => ({
  options: { ...options, [game.id]: chosen },
});
