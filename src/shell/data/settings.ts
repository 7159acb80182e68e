import { computed, type ReadonlySignal } from "@preact/signals";
import * as v from "valibot";
import { identifier, wholeNumber } from "../../core/schemas.ts";
import type { Game } from "../../platform/game.ts";
import type { Shelf, Store } from "../../platform/storage/store.ts";
import { checkedOptions } from "./modes.ts";

export const SLOWEST_SPEED_PERCENT = 50;

const name = v.pipe(v.string(), v.maxLength(40));

const settingsSchema = v.object({
  muted: v.optional(v.boolean(), false),
  effectsPercent: v.optional(wholeNumber(0, 100), 90),
  musicPercent: v.optional(wholeNumber(0, 100), 70),
  vibration: v.optional(v.boolean(), false),
  speedPercent: v.optional(wholeNumber(SLOWEST_SPEED_PERCENT, 100), 100),
  scheme: v.optional(v.picklist(["system", "light", "dark"]), "system"),
  contrast: v.optional(v.picklist(["system", "normal", "high"]), "system"),
  motion: v.optional(v.picklist(["system", "full", "reduced"]), "system"),
  /** These three are keyed by game. */
  keys: v.optional(v.record(identifier, v.record(name, v.array(name))), {}),
  preferences: v.optional(v.record(identifier, v.record(name, name)), {}),
  options: v.optional(v.record(identifier, v.unknown()), {}),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export const settingsShelf: Shelf<Settings> = { name: "settings", version: 1, schema: settingsSchema };
const SETTINGS_ID = "all";

export interface KeptSettings {
  current: ReadonlySignal<Settings>;
  change(change: Partial<Settings>): void;
}

export function keepSettings(store: Store): KeptSettings {
  const defaults = v.parse(settingsSchema, {});
  const current = computed(() => store.read(settingsShelf, SETTINGS_ID) ?? defaults);
  return { current, change: (change) => store.write(settingsShelf, SETTINGS_ID, { ...current.value, ...change }) };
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
