import { clamp } from "../../core/numbers.ts";
import { CERTAIN, type Coder } from "./range-coder.ts";
import { chanceOf, countOf, withBit } from "./tally.ts";

const SLOT_MASK = (1 << 23) - 1;
const FIRST_WEIGHT = 0.2;
const LEARNING_RATE = 0.003;
/** A tally is weighed by how much it has seen (four grades), and by whether its log odds pass this. */
const SURE = 1.6;
const GRADES = 8;

/** Log odds are tabled in steps of 1/256, from -8 to 8. */
const STEPS = 256;
const MAX_STEP = 8 * STEPS;

/** By plain arithmetic: `Math.exp` and `Math.log` differ between engines, and one bit off spoils all that follows. */
function logisticTables(): { chances: Uint16Array; logOdds: Float32Array } {
  const chances = new Uint16Array(2 * MAX_STEP + 1);
  const logOdds = new Float32Array(CERTAIN);
  for (let step = 0, odds = 1, chance = CERTAIN / 2; step <= MAX_STEP; step++, odds *= 1 + 1 / STEPS) {
    chances[MAX_STEP + step] = (CERTAIN * odds) / (1 + odds);
    chances[MAX_STEP - step] = CERTAIN - chances[MAX_STEP + step];
    for (; chance <= (step < MAX_STEP ? chances[MAX_STEP + step] : CERTAIN - 1); chance++) {
      logOdds[chance] = step / STEPS;
      logOdds[CERTAIN - chance] = -step / STEPS;
    }
  }
  return { chances, logOdds };
}

/**
 * Codes the answer to a numbered question by what each of `contexts`, as they then stand, has seen of it, and learns
 * which of them to believe.
 */
export function createMixer(contexts: Int32Array, code: Coder): (question: number, answer: number) => number {
  const { chances, logOdds } = logisticTables();
  const count = contexts.length;
  const tallies = new Int32Array(SLOT_MASK + 1);
  const opinions = new Float32Array(count);
  const grades = new Int32Array(count);
  // An opinion's weight is the sum of two: one for its tally's grade, and one for how many contexts have an opinion.
  const byGrade = new Float32Array(count * GRADES).fill(FIRST_WEIGHT);
  const byCompany = new Float32Array(count * (count + 1));

  return (question, answer) => {
    let company = 0;
    for (let index = 0; index < count; index++) {
      const tally = tallies[(contexts[index] + question) & SLOT_MASK];
      const opinion = logOdds[chanceOf(tally)];
      opinions[index] = opinion;
      grades[index] =
        GRADES * index + 2 * Math.min(3, 32 - Math.clz32(countOf(tally) >> 1)) + Number(Math.abs(opinion) > SURE);
      company += tally === 0 ? 0 : count;
    }
    let sum = 0;
    for (let index = 0; index < count; index++)
      sum += opinions[index] * (byGrade[grades[index]] + byCompany[company + index]);

    const chance = chances[MAX_STEP + clamp(Math.round(sum * STEPS), -MAX_STEP, MAX_STEP)];
    const bit = code(chance, answer);

    const error = (bit - chance / CERTAIN) * LEARNING_RATE;
    for (let index = 0; index < count; index++) {
      const slot = (contexts[index] + question) & SLOT_MASK;
      tallies[slot] = withBit(tallies[slot], bit);
      byGrade[grades[index]] += error * opinions[index];
      byCompany[company + index] += error * opinions[index];
    }
    return bit;
  };
}
