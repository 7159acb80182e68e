import { TICKS_PER_SECOND } from "../../../core/rules.ts";
import { directionOf, isSlow } from "./actions.ts";
import { closeFence, isSlowFence } from "./claim.ts";
import { FENCE, isSolid, neighbour, OPEN, OUTSIDE } from "./grid.ts";
import type { Arena, Event, Fence, State } from "./state.ts";
import { stepIsDue } from "./walker.ts";

function startFence(arena: Arena, events: Event[]): Fence {
  arena.player.safeTicks = 0;
  arena.fence = { post: arena.player.cell, cells: [], slowCells: 0, longest: 0, stalledTicks: 0, burnt: 0 };
  events.push({ type: "fenceStarted" });
  return arena.fence;
}

function extendFence(arena: Arena, fence: Fence, cell: number, slow: boolean): void {
  if (slow && isSlowFence(fence)) fence.slowCells++;
  arena.ground[cell] = FENCE;
  fence.cells.push(cell);
  if (fence.cells.length <= fence.longest) return;
  fence.longest = fence.cells.length;
  fence.stalledTicks = 0;
}

function takeUpFence(arena: Arena, fence: Fence): void {
  arena.ground[fence.cells.pop() as number] = OPEN;
  fence.slowCells = Math.min(fence.slowCells, fence.cells.length);
  if (fence.cells.length === 0) arena.fence = undefined;
}

/** The cell that the player came from. */
const wayBack = ({ cells, post }: Fence): number => cells.at(-2) ?? post;

/** Takes the player's next step, if one is held and due. */
export function walk(state: State, events: Event[], close = closeFence): void {
  const { arena, tuning, input } = state;
  const { ground, player, fence } = arena;
  const direction = directionOf(input);
  if (!stepIsDue(player) || direction === undefined) return;
  player.heading = direction;
  const next = neighbour(player.cell, direction);
  if (next === OUTSIDE) return;

  const drawsSlowly = isSlow(input) && ground[next] === OPEN;
  if (fence && next === wayBack(fence)) takeUpFence(arena, fence);
  else if (ground[next] === OPEN) extendFence(arena, fence ?? startFence(arena, events), next, drawsSlowly);
  else if (!isSolid(ground[next])) return;
  else if (fence) close(state, fence, events);
  player.cell = next;
  player.waitTicks += TICKS_PER_SECOND / (drawsSlowly ? tuning.slowSpeed : tuning.playerSpeed);
}
