import type { Game } from "../../platform/game.ts";
import { type Commands, PAD } from "../../platform/input/controls.ts";
import { type Bindings, bindingsOf } from "../../platform/input/keys.ts";
import type { Settings } from "../data/settings.ts";
import { text } from "../text/en.ts";

const SHELL_COMMANDS: Commands = {
  pause: { label: text.buttons.pause, keys: ["p"], pad: [PAD.start] },
  mute: { label: text.buttons.mute, keys: ["m"], pad: [] },
};

export const commandsOf = (game: Game): Commands => ({ ...game.commands, ...SHELL_COMMANDS });

export const keysInForce = (settings: Settings, game: Game): Bindings =>
  bindingsOf(commandsOf(game), settings.keys[game.id]);
