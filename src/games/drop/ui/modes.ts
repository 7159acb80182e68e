import { fingerprint } from "../../../core/hash.ts";
import type { Mode } from "../../../platform/game.ts";
import { sprintName } from "../../../platform/sprint.ts";
import { listText } from "../../../platform/text/language.ts";
import { createScene } from "../play/scene.ts";
import { type FreeOptions, isImported, presetOf, type SprintOptions } from "../rules/options.ts";
import { rules, sprintRules } from "../rules/rules.ts";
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
  name: sprintName(text.twists),
  feats,
  createScene,
  Ending,
  review,
};
