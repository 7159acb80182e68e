import { catalogue } from "../../../platform/text/catalogue.ts";
import type { TwistId } from "../rules/sprint-tuning.ts";
import type { Enemy, Foe } from "../rules/state.ts";
import { expedition } from "./expedition.ts";

type ByEnemy = Record<Enemy, unknown>;
type ByFoe = Record<Foe, unknown>;

/** `{share}` is a percentage with its sign. */
export const text = catalogue("fenceline", {
  title: "Fenceline",
  tagline: "Fence off the wild",
  modeName: "From level {level}",
  level: "Level {level}",
  modes: { label: "Mode", choices: { main: "Endless", sprint: "Sprint" } },
  aboutSprint: "Three minutes, or your last life. Claim all that you can.",
  twists: {
    halves: { name: "By Halves", about: "Half of the field clears a level, so levels come quickly." },
    archipelago: { name: "Archipelago", about: "Six islands to fence from and to." },
    patrol: { name: "Border Patrol", about: "Four crawlers walk the edge, under a sleepy sky." },
    flock: { name: "The Flock", about: "Many slow pterodactyls, and no crawlers." },
    molehills: { name: "Molehills", about: "Three moles on each level, each worth catching." },
    express: { name: "Express", about: "You run faster, and the pterodactyls fly faster." },
    nineLives: { name: "Nine Lives", about: "Lives to spare, against an extra pterodactyl and a fuse." },
  } as const satisfies Record<TwistId, unknown>,
  expedition,
  startAt: "Start at",
  feats: { biggestClaim: "Top claim (%)" },
  endings: {
    pterodactyl: "A pterodactyl broke your fence.",
    crawler: "A crawler caught you.",
    fuse: "The fuse caught up with you.",
    mole: "You ran into the mole.",
    time: "Your three minutes are up.",
    wasp: "A wasp stung you.",
    spitter: "A spitter got you.",
    boss: "The boss broke your fence.",
    explored: "You claimed {count}% of the map.",
    penned: "You penned the boss, and claimed {count}%.",
  } as const satisfies ByFoe & Record<"time" | "explored" | "penned", string>,

  commands: { up: "Move up", down: "Move down", left: "Move left", right: "Move right", slow: "Draw slowly (hold)" },
  slowButton: { label: "Slow", note: "pays double" },
  steering: { label: "Steer by", choices: { swipe: "Swiping", pad: "Pad" } },
  look: { label: "Look", choices: { changing: "By level", day: "Day", night: "Night", handheld: "Handheld" } },
  teach: {
    swipe: "Drag anywhere to walk. Fence from wall to wall.",
    pad: "Hold an arrow to walk. Fence from wall to wall.",
    keys: "Fence from wall to wall with {up} {left} {down} {right}. Hold {slow} to go slowly for double points.",
    gamepad: "Fence from wall to wall with the d-pad. Hold {slow} to go slowly for double points.",
  },

  notices: {
    target: "Claim {share}",
    extraLife: "Extra life! Claim {share}",
    pen: "Pen it in: claim {share}",
    starWon: "Star won!",
    nextStar: "Next star at {share}",
    cleared: "Level clear!",
    bonus: "Bonus {points}",
  },
  floatingPoints: {
    claim: "+{points}",
    slowClaim: "+{points} slow",
    mole: "Mole +{points}",
    caught: "Caught +{points}",
    parted: "Split! ×{factor}",
  },

  announcements: {
    level: "Level {level}. Claim {share}.",
    levelWithExtraLife: "Level {level}. Extra life! Claim {share}.",
    newEnemy: {
      pterodactyl: "Pterodactyls cut fences.",
      crawler: "Crawlers patrol edges.",
      fuse: "Stalling lights a fuse.",
      mole: "Fence the mole in.",
    } as const satisfies ByEnemy,
    claimed: "{share} claimed.",
    cleared: { one: "Level clear. Bonus {count} point.", other: "Level clear. Bonus {count} points." },
    hitBy: {
      pterodactyl: "Hit by a pterodactyl. Lives left: {lives}.",
      crawler: "Hit by a crawler. Lives left: {lives}.",
      fuse: "Hit by a fuse. Lives left: {lives}.",
      mole: "Hit by a mole. Lives left: {lives}.",
      wasp: "Hit by a wasp. Lives left: {lives}.",
      spitter: "Hit by a spitter. Lives left: {lives}.",
      boss: "Hit by the boss. Lives left: {lives}.",
    } as const satisfies ByFoe,
  },

  help: {
    goal: "Walk into the open to draw a fence, and reach a wall to close it. Any side with no pterodactyl becomes your land. Fill the bar to clear the level.",
    habits: {
      pterodactyl: "A pterodactyl breaks any open fence that it touches.",
      crawler: "A crawler patrols the edge. Step inland to let it pass.",
      fuse: "A fuse burns along your fence if you stall for a second.",
      mole: {
        one: "A mole gnaws land open. Fence it in for {count} point.",
        other: "A mole gnaws land open. Fence it in for {count} points.",
      },
    } as const satisfies ByEnemy,
    fromLevel: "From level {level}.",
    bigClaims: "Big claims pay far more than small ones.",
    slowFences: "A fence drawn slowly all the way pays double.",
    takingUp: "Walk back along a fence to take it up.",
    extraLives: { one: "You gain a life after every level.", other: "You gain a life after every {count} levels." },
    touch: "By touch, drag anywhere and turn without lifting, or choose the pad when paused.",
  },
});
