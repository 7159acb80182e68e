import type { ReadonlySignal } from "@preact/signals";
import type { Player } from "../../platform/cabinet.ts";
import type { Game } from "../../platform/game.ts";
import type { Device } from "../../platform/input/controls.ts";
import type { Speaker } from "../../platform/sound/speaker.ts";
import { type KeptSettings, preferenceOf, withPreference } from "../data/settings.ts";

/** The device that a run is shown on, and what its owner has chosen. */
export interface Surroundings {
  settings: KeptSettings;
  speaker: Pick<Speaker, "play" | "setMusic">;
  /** The one that was used last. */
  device: ReadonlySignal<Device>;
  /** Whether motion is reduced, by the settings or the system. */
  calm: ReadonlySignal<boolean>;
  announce(text: string): void;
}

export const playerOf = ({ settings, device, calm }: Surroundings, game: Game): Player => ({
  get device() {
    return device.value;
  },
  get calm() {
    return calm.value;
  },
  preference: (name) => preferenceOf(settings.current.value, game, name),
  setPreference: (name, value) => settings.change(withPreference(settings.current.value, game, name, value)),
});
