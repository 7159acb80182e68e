import { fingerprint } from "../../../core/hash.ts";
import type { Mode, Sprint } from "../../../platform/game.ts";
import { listText } from "../../../platform/text/language.ts";
import { racers } from "../bot/racers.ts";
import { createScene } from "../play/scene.ts";
import { type FreeOptions, isImported, presetOf, type SprintOptions } from "../rules/options.ts";
import { rules, sprintRules } from "../rules/rules.ts";
import { TWISTS } from "../rules/sprints.ts";
import type { Pop, State } from "../rules/state.ts";
import { text } from "../text/en.ts";
import { Ending } from "./ending.tsx";
import { review } from "./review/screen.tsx";

function nameOf(options: FreeOptions | undefined): string {
  if (!options || isImported(options)) return text.boards.imported();
  const { width, height, colours, random } = options;
  const preset = presetOf(options);
  const size = preset ? text.sizes[preset]() : text.boards.custom({ width, height, count: colours });
  return listText([size, random && text.boards.random()]);
}

const feats = ({ largestGroup }: State): Record<string, number> => ({ largestGroup });

export const mainMode: Mode<State, FreeOptions, Pop> = {
  rules,
  name: nameOf,
  board: (options) => (isImported(options) ? { id: fingerprint(options.id) } : undefined),
  feats,
  undo: true,
  createScene,
  Ending,
  review,
};

export const sprintMode: Mode<State, SprintOptions, Pop> = {
  rules: sprintRules,
  name: (options) =>
    options?.twist ? text.boards.twisted({ twist: text.twists[options.twist].name() }) : text.sizes.sprint(),
  feats,
  createScene,
  Ending,
  review,
};

export const sprint: Sprint<SprintOptions> = {
  options: { mode: "sprint" },
  twists: TWISTS.map((twist) => ({ ...text.twists[twist], options: { mode: "sprint", twist } })),
  racers,
};
