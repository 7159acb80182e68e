import { randomStream } from "../../../../core/random.ts";
import { hatchPterodactyl, percentOf } from "../arena.ts";
import { CELL_COUNT, columnOf, OPEN, rowOf } from "../grid.ts";
import { canGnaw } from "../mole.ts";
import { cellUnder } from "../pterodactyl.ts";
import type { Boss, BossId, Event, Pterodactyl } from "../state.ts";
import { allRound, shotFrom, type Way } from "./shots.ts";
import type { ExpeditionState } from "./tuning.ts";
import { waspAt } from "./wildlife.ts";

const RING = allRound([1, 0], [1, 1]);
const CLOSE_RING = [...RING, ...allRound([5, 2], [2, 5])];
/** How far to each side a dragon's outer flames lean. */
const FLAME_SPREAD = 0.35;

export const bodyOf = ({ arena }: ExpeditionState): Pterodactyl => arena.pterodactyls[0];

const isAngry = ({ arena, expeditionTuning }: ExpeditionState): boolean =>
  percentOf(arena, arena.claimed) >= expeditionTuning.angryPercent;

/** The ways in which a boss that has signalled will charge or shoot. */
export function waysOfAttack(state: ExpeditionState, { id, aim }: Boss): Way[] {
  const from = cellUnder(bodyOf(state));
  const [x, y] = [columnOf(aim) - columnOf(from), rowOf(aim) - rowOf(from)];
  if (id === "triceratops") return [[x, y]];
  if (id === "dragon") return [-FLAME_SPREAD, 0, FLAME_SPREAD].map((lean) => [x - lean * y, y + lean * x]);
  if (id === "kraken") return isAngry(state) ? CLOSE_RING : RING;
  return [];
}

function steer(body: Pterodactyl, { speedX, speedY } = { speedX: 0, speedY: 0 }): void {
  Object.assign(body, { speedX, speedY });
}

function turnTo(boss: Boss, doing: Boss["doing"], ticks: number): void {
  boss.doing = doing;
  boss.ticksLeft = ticks;
}

function shoot(state: ExpeditionState, boss: Boss): void {
  const from = cellUnder(bodyOf(state));
  const { shotSpeed } = state.expeditionTuning;
  state.expedition.shots.push(...waysOfAttack(state, boss).map((way) => shotFrom(from, way, shotSpeed)));
}

function scorch(state: ExpeditionState, events: Event[]): void {
  const { arena } = state;
  const { scorchRadius } = state.expeditionTuning;
  const from = cellUnder(bodyOf(state));
  const cells: number[] = [];
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    const [x, y] = [columnOf(cell) - columnOf(from), rowOf(cell) - rowOf(from)];
    if (x * x + y * y < scorchRadius * scorchRadius && canGnaw(arena, cell)) cells.push(cell);
  }
  for (const cell of cells) arena.ground[cell] = OPEN;
  arena.claimed -= cells.length;
  if (cells.length > 0) events.push({ type: "scorched", cells });
}

const ATTACKS: Readonly<Record<BossId, (state: ExpeditionState, boss: Boss, events: Event[]) => void>> = {
  triceratops(state, boss) {
    const body = bodyOf(state);
    steer(body, shotFrom(cellUnder(body), waysOfAttack(state, boss)[0], state.expeditionTuning.chargeSpeed));
    turnTo(boss, "charging", 0);
  },
  queen(state) {
    const { wasps } = state.expedition;
    if (wasps.length < state.expeditionTuning.mostWasps) wasps.push(waspAt(cellUnder(bodyOf(state))));
  },
  kraken: shoot,
  dragon(state, boss, events) {
    scorch(state, events);
    shoot(state, boss);
  },
};

/** A charge ends when the body has bounced, and so no longer heads the way that it set out. */
function crashIfBounced(state: ExpeditionState, boss: Boss, before: Pterodactyl, events: Event[]): void {
  const body = bodyOf(state);
  if (body.speedX === before.speedX && body.speedY === before.speedY && (body.x !== before.x || body.y !== before.y))
    return;
  steer(body);
  turnTo(boss, "resting", state.expeditionTuning.stunTicks);
  events.push({ type: "bossCrashed", cell: cellUnder(body) });
}

/** Each slant is drawn afresh, so that no pen can be learnt by heart. */
function roam(state: ExpeditionState, boss: Boss): void {
  const { arena, expeditionTuning } = state;
  const random = randomStream(state.seed, `boss ${cellUnder(bodyOf(state))}`);
  const { speedX, speedY } = hatchPterodactyl(arena.tuning.pterodactylSpeed, random, 0, 0);
  steer(bodyOf(state), { speedX, speedY: random.next() & 1 ? speedY : -speedY });
  turnTo(boss, "roaming", isAngry(state) ? expeditionTuning.angryRoamTicks : expeditionTuning.roamTicks);
}

/** A boss roams, stops to signal, attacks and rests. Once penned it only roams. `before` is its body a tick ago. */
export function leadBoss(state: ExpeditionState, boss: Boss, before: Pterodactyl, events: Event[]): void {
  const { signalTicks, restTicks } = state.expeditionTuning;
  const isPenned = state.expedition.stars > 0;
  if (boss.doing === "charging") crashIfBounced(state, boss, before, events);
  else if (isPenned && boss.doing !== "roaming") roam(state, boss);
  else if (isPenned || --boss.ticksLeft > 0) return;
  else if (boss.doing === "resting") roam(state, boss);
  else if (boss.doing === "roaming") {
    steer(bodyOf(state));
    turnTo(boss, "signalling", signalTicks);
    boss.aim = state.arena.player.cell;
    events.push({ type: "signalled" });
  } else {
    turnTo(boss, "resting", restTicks);
    ATTACKS[boss.id](state, boss, events);
    events.push({ type: "bossAttacked", boss: boss.id });
  }
}
