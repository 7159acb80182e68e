import { batch, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { FLIGHT_TICKS } from "../../../core/match/deliveries.ts";
import type { Outcome, Standing } from "../../../core/match/match.ts";
import { type MatchPlay, standingIn } from "../../../core/match/match-play.ts";
import type { Attack, Witness } from "../../../core/match/moves.ts";
import { isOut, RACE_TICKS, ticksOf } from "../../../core/match/round.ts";
import { TICKS_PER_SECOND, ticksIn } from "../../../core/rules.ts";
import type { Game, Mood } from "../../../platform/game.ts";
import type { Loop } from "../../../platform/loop.ts";
import { createStage, type Moves, type Stage } from "../stage.ts";
import type { Surroundings } from "../surroundings.ts";

const OPENING_TICKS = ticksIn(4);
const REACTION_STEPS = ticksIn(1.1);
/** How loud the seats are that nobody here plays, all of them together. */
const OTHERS_GAIN = 0.3;
/** So that they never use up the speaker's voices. */
const OTHERS_MAX_TONES = 4;

/** A seat that a person here plays. */
export interface Sitter {
  seat: number;
  moves: Moves;
  device: Surroundings["device"];
}

/** One seat, for the whole match. */
export interface Place {
  seat: number;
  stage: Stage;
  isHere: boolean;
  /** What its person used last. */
  device: Surroundings["device"];
  mood: ReadonlySignal<Mood>;
  isOut: ReadonlySignal<boolean>;
  isInDanger: ReadonlySignal<boolean>;
}

/** A match on its stages: all that a screen shows of it, in play and in a replay. */
export interface Table {
  game: Game;
  play: MatchPlay;
  isVersus: boolean;
  /** The people here come first. */
  places: readonly Place[];
  round: ReadonlySignal<number>;
  /** Of this round, once it is decided. */
  outcome: ReadonlySignal<Outcome | undefined>;
  standing: ReadonlySignal<Standing>;
  /** For the first few seconds of the first round. */
  isOpening: ReadonlySignal<boolean>;
  /** In a turn-based race. */
  secondsLeft: ReadonlySignal<number | undefined>;
  /** The latest, for whoever subscribes. */
  attack: ReadonlySignal<Attack | undefined>;
  stages(): readonly Stage[];
  placeOf(seat: number): Place;
  show: Witness;
  /** Advances animations by a step, and brings the signals up to date. */
  animate(): void;
  /** Shows `play` anew after it has jumped, or begun a round. The stages stay, and so does all that they have painted. */
  reset(): void;
}

interface LivePlace extends Place {
  mood: Signal<Mood>;
  isOut: Signal<boolean>;
  isInDanger: Signal<boolean>;
  /** The steps at which it last attacked, and was hit. */
  attackedAt: number;
  hitAt: number;
}

/** Another's seat is heard faintly, and says nothing to a screen reader. */
function fromAfar(surroundings: Surroundings, gain: number): Surroundings {
  const { play, setMusic } = surroundings.speaker;
  const speaker: Surroundings["speaker"] = {
    setMusic,
    play: (sound) => play(sound.slice(0, OTHERS_MAX_TONES).map((tone) => ({ ...tone, gain: tone.gain * gain }))),
  };
  return { ...surroundings, speaker, announce() {} };
}

export function createTable(
  surroundings: Surroundings,
  { game, play, sitters }: { game: Game; play: MatchPlay; sitters: readonly Sitter[] },
  loop: Loop,
): Table {
  const { rules } = play.round;
  const { seats } = play.setup;
  const afar = fromAfar(surroundings, OTHERS_GAIN / Math.max(1, seats.length - sitters.length));
  let steps = 0;

  function setPlace(seat: number): LivePlace {
    const sitter = sitters.find((one) => one.seat === seat);
    // In a replay the first seat is heard as if it were played here.
    const near = sitter ? { ...surroundings, device: sitter.device } : !sitters.length && seat === 0 && surroundings;
    const showing = { game, moves: sitter?.moves, play: () => play.round.runners[seat].play };
    return {
      seat,
      stage: createStage(near || afar, showing, loop),
      isHere: sitter !== undefined,
      device: (sitter ?? surroundings).device,
      mood: signal<Mood>("calm"),
      isOut: signal(false),
      isInDanger: signal(false),
      attackedAt: Number.NEGATIVE_INFINITY,
      hitAt: Number.NEGATIVE_INFINITY,
    };
  }

  const places = seats.map((_, seat) => setPlace(seat)).sort((one, other) => Number(other.isHere) - Number(one.isHere));
  const stages = places.map(({ stage }) => stage);
  const round = signal(play.earlier.length);
  const outcome = signal<Outcome>();
  const standing = signal(standingIn(play));
  const isOpening = signal(false);
  const secondsLeft = signal<number>();
  const attack = signal<Attack>();

  const placeOf = (seat: number): LivePlace => places.find((place) => place.seat === seat) as LivePlace;
  const isRecent = (step: number): boolean => steps >= step && steps < step + REACTION_STEPS;

  function moodOf({ seat, attackedAt, hitAt, isOut: out, isInDanger, stage }: LivePlace): Mood {
    const decided = outcome.peek();
    if (decided) return decided.winner === seat ? "won" : decided.winner === null ? "worried" : "lost";
    if (!rules.exchange) {
      const { score } = stage.status.peek();
      return places.some((other) => other.stage.status.peek().score > score) ? "worried" : "calm";
    }
    if (out.peek()) return "lost";
    if (isRecent(hitAt)) return "hit";
    if (isRecent(attackedAt)) return "attacking";
    return isInDanger.peek() ? "worried" : "calm";
  }

  function takeStock(): void {
    const { runners } = play.round;
    const decided = play.outcomes.at(play.earlier.length);
    if (decided !== outcome.peek()) standing.value = standingIn(play);
    outcome.value = decided;
    isOpening.value = play.earlier.length === 0 && runners.every((runner) => ticksOf(runner) < OPENING_TICKS);
    if (!rules.tick) secondsLeft.value = Math.ceil((RACE_TICKS - Math.max(...runners.map(ticksOf))) / TICKS_PER_SECOND);
    for (const place of places) {
      place.isOut.value = isOut(play.round, runners[place.seat]);
      place.isInDanger.value = !decided && !place.isOut.peek() && place.stage.scene.isInDanger?.() === true;
      place.mood.value = moodOf(place);
    }
  }
  takeStock();

  return {
    game,
    play,
    isVersus: rules.exchange !== undefined,
    places,
    round,
    outcome,
    standing,
    isOpening,
    secondsLeft,
    attack,
    placeOf,
    stages: () => stages,
    show({ seat, events, attacks }) {
      if (rules.tick || events.length > 0) placeOf(seat).stage.show(events);
      for (const sent of attacks) {
        placeOf(sent.from).attackedAt = steps;
        placeOf(sent.to).hitAt = steps + FLIGHT_TICKS;
        attack.value = sent;
      }
    },
    animate() {
      steps++;
      for (const { stage } of places) stage.scene.step();
      takeStock();
    },
    reset: () =>
      batch(() => {
        for (const { stage } of places) stage.reset();
        round.value = play.earlier.length;
        standing.value = standingIn(play);
        takeStock();
      }),
  };
}
