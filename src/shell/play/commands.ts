import type { Game } from "../../platform/game.ts";
import { type Commands, type Device, PAD } from "../../platform/input/controls.ts";
import { buttonLabel } from "../../platform/input/gamepads.ts";
import { type Bindings, bindingsOf, keyLabel } from "../../platform/input/keys.ts";
import type { Settings } from "../data/settings.ts";
import { text } from "../text/en.ts";

const SHELL_COMMANDS: Commands = {
  pause: { label: text.buttons.pause, keys: ["p"], pad: [PAD.start] },
  mute: { label: text.buttons.mute, keys: ["m"], pad: [] },
};

export const commandsOf = (game: Game): Commands => ({ ...game.commands, ...SHELL_COMMANDS });

export const keysInForce = (settings: Settings, game: Game): Bindings =>
  bindingsOf(commandsOf(game), settings.keys[game.id]);

/** Names the first key, or gamepad button, of each command. One that has no key has an empty name. */
export const keyNamer =
  (game: Game, device: Device, keys: Bindings) =>
  (command: string): string =>
    device === "gamepad"
      ? buttonLabel(commandsOf(game)[command].pad[0])
      : keys[command].slice(0, 1).map(keyLabel).join();
