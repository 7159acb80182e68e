import type { Setup } from "../../../core/rules.ts";
import { readBoardFile } from "./file/board-file.ts";
import { type Deal, dealBoard } from "./generator/deal.ts";
import { isImported, type Options } from "./options.ts";
import type { Position } from "./position.ts";

export type Opening = Position & Deal;

/** Each undo starts its run afresh, and should not have to deal the board again. */
let latest: { key: string; opening: Opening } | undefined;

/** The board that a run starts from. It is shared, so copy it before popping anything. */
export function openingOf({ options, seed, version }: Setup<Options>): Opening {
  const key = JSON.stringify([options, seed, version]);
  if (latest?.key !== key) {
    const opening: Opening = isImported(options)
      ? readBoardFile(options.id)
      : { ...dealBoard(options, seed, version), scoring: 2 };
    latest = { key, opening };
  }
  return latest.opening;
}
