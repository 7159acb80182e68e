import { lerp, range } from "../../core/numbers.ts";
import { easeOut, easeOutBack, progress } from "../drawing/easing.ts";
import { type Point, type Size, TURN } from "../drawing/geometry.ts";
import type { Painter } from "../drawing/painter.ts";
import { type Sprite, sprite } from "../drawing/sprite.ts";
import { pieceColour } from "./pieces.ts";

/** A sprite that flies by itself and fades. Times are in steps, and speeds in field units a step. */
export interface Particle extends Point {
  /** A function picks a ready-made picture for each moment, which is far cheaper than scaling or turning one. */
  sprite: Sprite | ((age: number, rotation: number) => Sprite);
  steps: number;
  delay?: number;
  speedX?: number;
  speedY?: number;
  gravity?: number;
  /** Radians a step. */
  spin?: number;
  /** Its scale, given the share of its life that has passed. */
  size?: (age: number) => number;
}

export interface Burst extends Omit<Particle, "speedX" | "speedY"> {
  count: number;
  speed: number;
}

/** Decoration only: effects never touch the rules, and have their own random numbers. */
export interface Effects {
  add(particle: Particle): void;
  /** Throws particles outward from a point. */
  burst(burst: Burst): void;
  /** Pops a label up, lets it rise by `rise` and fades it. */
  float(label: Sprite, at: Point, rise: number, delay?: number): void;
  confetti(field: Size, delay?: number): void;
  step(): void;
  /** Returns whether any effect is still running. */
  draw(painter: Painter, blend: number): boolean;
  clear(): void;
}

const MAX_PARTICLES = 400;
const FADE_SHARE = 0.3;
const FLOAT_STEPS = 48;
const CONFETTI_COUNT = 70;

const between = (low: number, high: number): number => lerp(low, high, Math.random());

/** A particle size that springs up from nothing, for a label. */
export const popIn = (age: number): number => (age < 0.2 ? easeOutBack(age / 0.2) : 1);

/** A particle size that swells quickly, for the ring of a pop. */
export const swell = (age: number): number => 0.5 + easeOut(age) * 0.5;

interface Launched extends Required<Omit<Particle, "delay" | "size">> {
  size: Particle["size"];
  /** The step at which it first shows. */
  born: number;
}

function launch(particle: Particle, now: number): Launched {
  const { sprite: picture, x, y, steps, delay = 0, speedX = 0, speedY = 0, gravity = 0, spin = 0, size } = particle;
  return { sprite: picture, x, y, steps, born: now + delay, speedX, speedY, gravity, spin, size };
}

function drawParticle(painter: Painter, particle: Launched, time: number): void {
  const { sprite: picture, speedX, speedY, gravity } = particle;
  const age = Math.min(1, time / particle.steps);
  const rotation = particle.spin * time;
  const x = particle.x + speedX * time;
  const y = particle.y + (speedY + (gravity * time) / 2) * time;
  const scale = particle.size?.(age) ?? 1;
  const alpha = 1 - progress(age, 1 - FADE_SHARE, FADE_SHARE);
  if (typeof picture === "function") painter.draw(picture(age, rotation), x, y, { scale, rotation: 0, alpha });
  else painter.draw(picture, x, y, { scale, rotation, alpha });
}

/** `isCalm` reports the reduced-motion setting, under which things fade where they are and do not fly. */
export function createEffects(isCalm: () => boolean): Effects {
  let particles: Launched[] = [];
  let now = 0;

  function add(particle: Particle): void {
    if (particles.length < MAX_PARTICLES) particles.push(launch(particle, now));
  }

  return {
    add,
    burst({ count, speed, spin = 0, ...particle }) {
      if (isCalm()) return;
      const firstAngle = between(0, TURN);
      for (let index = 0; index < count; index++) {
        const angle = firstAngle + ((index + between(-0.3, 0.3)) / count) * TURN;
        const pace = speed * between(0.55, 1);
        const [speedX, speedY] = [Math.cos(angle) * pace, Math.sin(angle) * pace];
        add({ ...particle, speedX, speedY, spin: spin * between(-1, 1), steps: particle.steps * between(0.75, 1) });
      }
    },
    float(label, { x, y }, rise, delay = 0) {
      const still = { sprite: label, x, y, delay, steps: FLOAT_STEPS };
      add(isCalm() ? still : { ...still, speedY: -rise / FLOAT_STEPS, size: popIn });
    },
    confetti({ width, height }, delay = 0) {
      if (isCalm()) return;
      const scraps = confettiSprites(Math.min(width, height) / 28);
      for (let index = 0; index < CONFETTI_COUNT; index++) {
        const side = index % 2;
        add({
          sprite: scraps[index % scraps.length],
          x: side * width,
          y: height * 0.75,
          speedX: (side ? -width : width) * between(0.002, 0.014),
          speedY: -height * between(0.012, 0.026),
          gravity: height * 0.0005,
          spin: between(-0.25, 0.25),
          steps: between(65, 90),
          delay: delay + between(0, 10),
        });
      }
    },
    step() {
      now++;
      if (particles.length > 0) particles = particles.filter(({ born, steps }) => now < born + steps);
    },
    draw(painter, blend) {
      for (const particle of particles) {
        const time = now + blend - particle.born;
        if (time >= 0) drawParticle(painter, particle, time);
      }
      return particles.length > 0;
    },
    clear() {
      particles = [];
    },
  };
}

const confettiSprites = (length: number): Sprite[] =>
  range(7).map((piece) =>
    sprite(length, length / 2, (context, palette) => {
      context.fillStyle = pieceColour(palette, piece);
      context.fillRect(-length / 2, -length / 4, length, length / 2);
    }),
  );
