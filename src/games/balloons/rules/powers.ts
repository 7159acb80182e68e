import { randomBetween, randomItem } from "../../../core/random.ts";
import { perTick, ticksIn } from "../../../core/rules.ts";
import { isOnScreen, pop } from "./balloons.ts";
import { gainLife } from "./scoring.ts";
import { type Event, type Gift, moveTo, type State } from "./state.ts";
import { FIELD, POWERS, type Power, TIMED_POWERS, type Tuning } from "./tuning.ts";

/** Each power, as many times as its weight. */
const powerTickets = ({ powers }: Tuning): Power[] =>
  POWERS.flatMap((power) => Array<Power>(powers.weights[power]).fill(power));

export function sendGift(state: State, events: Event[]): void {
  if (state.ticks < state.nextGiftTick) return;
  const { tuning, giftRandom: random } = state;
  const { gapSeconds, radius } = tuning.powers;
  state.nextGiftTick += randomBetween(random, ticksIn(gapSeconds.least), ticksIn(gapSeconds.most));
  const power = randomItem(random, powerTickets(tuning));
  const margin = 2 * radius;
  const x = randomBetween(random, margin, FIELD.width - margin);
  state.gifts.push({ x, y: -radius, lastX: x, lastY: -radius, power });
  events.push({ type: "gift" });
}

function isCaught({ shooter, tuning }: State, gift: Gift): boolean {
  const reach = tuning.shooter.halfWidth + tuning.powers.radius;
  return Math.abs(gift.x - shooter.x) < reach && Math.abs(gift.y - shooter.y) < reach;
}

export function dropGifts(state: State, events: Event[]): void {
  const { gifts, tuning } = state;
  for (let index = gifts.length - 1; index >= 0; index--) {
    const gift = gifts[index];
    moveTo(gift, gift.x, gift.y + perTick(tuning.powers.fallSpeed));
    const caught = isCaught(state, gift);
    if (caught || gift.y > FIELD.height) gifts.splice(index, 1);
    if (!caught) continue;
    events.push({ type: "catch", gift });
    grant(state, gift.power, events);
  }
}

function grant(state: State, power: Power, events: Event[]): void {
  switch (power) {
    case "shield":
      state.shields = Math.min(state.shields + 1, state.tuning.powers.maxShields);
      break;
    case "life":
      gainLife(state);
      break;
    case "bomb":
      for (const balloon of state.balloons.filter(isOnScreen)) pop(state, balloon, events);
      break;
    default:
      state.powerTicks[power] = ticksIn(state.difficulty.powerSeconds);
  }
}

export function runDownPowers({ powerTicks }: State, events: Event[]): void {
  for (const power of TIMED_POWERS) {
    if (powerTicks[power] > 0 && --powerTicks[power] === 0) events.push({ type: "expire", power });
  }
}
