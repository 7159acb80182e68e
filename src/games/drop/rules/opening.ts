import type { Setup } from "../../../core/rules.ts";
import { readBoardFile } from "./file/board-file.ts";
import { type Deal, dealInSteps } from "./generator/deal.ts";
import { allAtOnce, type Steps } from "./generator/steps.ts";
import { lessonOf, type Targets } from "./lessons/lessons.ts";
import { isImported, isLesson, isSprint, type Options } from "./options.ts";
import type { Standing } from "./points.ts";
import { SPRINTS } from "./sprints.ts";

export type Opening = Standing & Deal & { targets?: Targets };

function* open({ options, seed, version }: Setup<Options>): Steps<Opening> {
  if (isLesson(options)) {
    const { grid, line, targets } = lessonOf(options.lesson);
    return { ...readBoardFile(grid), line, targets };
  }
  if (isImported(options)) return readBoardFile(options.id);
  const { recipe, house } = isSprint(options) ? SPRINTS[version][options.twist ?? "plain"] : { recipe: options };
  return { ...(yield* dealInSteps(recipe, seed, version)), scoring: 2, house };
}

/** Whether the usual rules hold, which are all that the solver knows. */
export const hasUsualRules = ({ options, version }: Setup<Options>): boolean =>
  !(isSprint(options) && SPRINTS[version][options.twist ?? "plain"].house);

/** Each undo starts its run afresh, and should not have to deal the board again. */
let latest: { key: string; opening: Opening } | undefined;

export function* openingInSteps(setup: Setup<Options>): Steps<Opening> {
  const key = JSON.stringify([setup.options, setup.seed, setup.version]);
  if (latest?.key !== key) latest = { key, opening: yield* open(setup) };
  return latest.opening;
}

/** The board that a run starts from. It is shared, so copy it before popping anything. */
export const openingOf = (setup: Setup<Options>): Opening => allAtOnce(openingInSteps(setup));
