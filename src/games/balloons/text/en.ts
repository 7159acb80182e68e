import { catalogue } from "../../../platform/text/catalogue.ts";
import type { Twist } from "../rules/sprint-tuning.ts";
import type { BalloonSize, Difficulty, Power } from "../rules/tuning.ts";

export const text = catalogue("balloons", {
  title: "Balloon Blaster",
  tagline: "Pop them before they land",
  endings: { outOfLives: "A balloon reached the ground and took your last life.", timeUp: "Time is up." },
  feats: { bestCombo: "Best combo", pops: "Balloons popped" },
  summary: {
    one: "{count} balloon popped, best combo {combo}",
    other: "{count} balloons popped, best combo {combo}",
  },

  difficulties: { easy: "Easy", medium: "Medium", hard: "Hard" } satisfies Record<Difficulty, unknown>,
  powers: {
    rapid: "Rapid Fire",
    tri: "Tri-Shot",
    freeze: "Freeze",
    double: "Double Score",
    laser: "Laser",
    shield: "Shield",
    life: "Extra Life",
    bomb: "Bomb",
  } satisfies Record<Power, unknown>,

  menu: {
    mode: "Mode",
    note: {
      one: "{count} life, points ×{multiplier}, power-ups last {seconds} seconds.",
      other: "{count} lives, points ×{multiplier}, power-ups last {seconds} seconds.",
    },
  },

  sprint: {
    name: "Sprint",
    withTwist: "Sprint: {twist}",
    note: {
      one: "{count} second, a full sky and no lives to lose.",
      other: "{count} seconds, a full sky and no lives to lose.",
    },
    help: {
      other:
        "Score all you can in {count} seconds. Small, medium and large balloons are worth {points} points. One that lands costs only your combo, and a Shield saves that.",
    },
    twists: {
      pinpricks: { name: "Pinpricks", about: "Every balloon is tiny, so aim before you hurry." },
      crosswind: { name: "Crosswind", about: "Balloons swing far from side to side: shoot where they will be." },
      broadside: { name: "Broadside", about: "Slow volleys of three, against nearly twice the balloons." },
      skewer: { name: "Skewer", about: "A slow laser passes through everything, so line them up." },
      presents: { name: "Presents", about: "A power-up falls every two seconds. Which will you catch?" },
      downpour: { name: "Downpour", about: "Huge balloons drop like stones." },
      flocks: { name: "Flocks", about: "Balloons come nine at a time: sweep along each flock." },
    } satisfies Record<Twist, unknown>,
  },

  commands: {
    left: "Move left",
    right: "Move right",
    shoot: "Shoot",
    faster: "Faster shooter",
    slower: "Slower shooter",
  },
  preferences: {
    speed: "Shooter speed",
    steering: { label: "Touch steering", choices: { halves: "Hold a side", follow: "Follow my finger" } },
    autoFire: { label: "Auto-fire on touch", choices: { on: "On", off: "Off" } },
  },
  teach: {
    mouse: "Move the mouse to steer. Click or hold to shoot.",
    keys: "{left} and {right} move. Hold {shoot} to shoot.",
    halves: {
      autoFire: "Hold the left or right side to move. Shooting is automatic.",
      tap: "Hold the left or right side to move. Tap to shoot.",
    },
    follow: {
      autoFire: "Slide a finger to move. Shooting is automatic.",
      tap: "Slide a finger to move. Tap to shoot.",
    },
  },

  canvas: {
    comboMeter: "Combo",
    speed: "Speed {speed}",
    level: "Level {level}",
    comboTier: "Combo ×{multiplier}",
    milestone: { one: "{count} point!", other: "{count} points!" },
    milestoneWithLife: { one: "{count} point! +1 life", other: "{count} points! +1 life" },
    blocked: "Blocked!",
    lifeLost: "−1 life",
  },
  announcements: {
    milestone: { one: "{count} point. Lives: {lives}.", other: "{count} points. Lives: {lives}." },
    shieldUsed: { other: "Shield used, {count} left." },
    secondsLeft: { one: "{count} second left.", other: "{count} seconds left." },
    lifeLost: { other: "Life lost, {count} left." },
  },

  help: {
    goal: "Pop the balloons before they reach the ground. One that lands costs a life, and then you are safe for {seconds} s. You gain a life at {milestones} points and at each doubling after.",
    mouse: "With a mouse, the shooter follows it and a click shoots.",
    touch: "On a touch screen: {lesson} Settings has other ways to steer and shoot.",
    powersHeading: "Power-ups",
    powers: "Catch them with the shooter. Timed ones last {easy} s on Easy, {medium} s on Medium, {hard} s on Hard.",
    effects: {
      rapid: {
        one: "{count} shot a second instead of {usual}.",
        other: "{count} shots a second instead of {usual}.",
      },
      tri: "Three bullets at once.",
      freeze: "Balloons slow to {percent}.",
      double: "About twice the points. The second table below has the figures.",
      laser: "Shots pass through every balloon in their path.",
      shield: "The next escape costs no life. Holds up to {most}.",
      life: "One more life, up to {most}.",
      bomb: "Pops and scores every balloon on screen.",
    } as const satisfies Record<Power, unknown>,
    pointsHeading: "Points",
    combo: "Pops in a row build a combo: {tiers}. Any balloon that lands ends it.",
    comboTier: { one: "×{multiplier} from {count} pop", other: "×{multiplier} from {count} pops" },
    tableCaption: "Points at combo {multipliers}",
    doubledCaption: "With Double Score, at combo {multipliers}",
    sizeColumn: "Balloon",
    sizes: { small: "Small", medium: "Medium", large: "Large" } satisfies Record<BalloonSize, unknown>,
    levels: { other: "Every {count} points is a level, and brings balloons sooner." },
    loyalty:
      "On Easy, Medium and Hard, playing Balloon Blaster on days in a row earns a loyalty bonus of 1% a day, up to {percent}. Records include it; links, replays and challenges do not. It has nothing to do with the daily streak.",
  },
});
