import { catalogue } from "../../../platform/text/catalogue.ts";
import type { BossId, FairgroundId } from "../rules/carnival/design.ts";
import type { WaveId } from "../rules/carnival/fairgrounds.ts";
import type { Upgrade } from "../rules/carnival/tuning.ts";
import type { Twist } from "../rules/sprint-tuning.ts";
import type { BalloonSize, Difficulty, Power } from "../rules/tuning.ts";

export const text = catalogue("balloons", {
  title: "Balloon Blaster",
  tagline: "Pop them before they land",
  endings: {
    outOfLives: "A balloon reached the ground and took your last life.",
    timeUp: "Time is up.",
    bossBeaten: "The boss has burst, and the fairground is yours.",
    lostToBoss: "The boss took your last life.",
    lostInWave: { other: "You lost your last life in wave {count}." },
  },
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

  carnival: {
    name: "Balloon Carnival",
    levels: { label: "Wave", best: "Best wave", note: "wave {level}", underWay: "Wave {level} ({run})" },
    chapter: "Five fairgrounds",
    about: "Five waves and a boss in each. Every life that you keep is a star.",
    fairgrounds: {
      meadow: "Daisy Meadow",
      harvest: "Harvest Fair",
      pier: "Seaside Pier",
      peaks: "Windy Peaks",
      circus: "Starlight Circus",
    } satisfies Record<FairgroundId, unknown>,
    bosses: {
      clown: "Chuckles",
      scarecrow: "Old Jack",
      octopus: "Admiral Inkwell",
      storm: "Grumblecloud",
      ringmaster: "The Ringmaster",
    } satisfies Record<BossId, unknown>,
    waves: {
      welcome: "Roll Up!",
      conga: "Conga Line",
      splitters: "Double Trouble",
      armour: "Hard Hats",
      parade: "The Big Parade",
      bunches: "Hit the Knot",
      orchard: "Apple Picking",
      gas: "Chain Reaction",
      fuses: "Find the Fuse",
      harvestHome: "Bumper Crop",
      bombers: "Splash Zone",
      highTide: "High Tide",
      golden: "Gold Rush",
      shoals: "Plenty of Fish",
      regatta: "Regatta",
      wind: "Hold On to Your Hat",
      snowballs: "Snowball Fight",
      kites: "Kite Festival",
      avalanche: "Avalanche",
      whiteout: "Whiteout",
      jugglers: "The Jugglers",
      strongmen: "The Strongmen",
      trapeze: "Flying Trapeze",
      cannonballs: "Human Cannonballs",
      finale: "Grand Finale",
      medley: "Anything Goes",
    } satisfies Record<WaveId | "medley", unknown>,
    wave: "Wave {wave}",
    boss: "Boss",
    waveBegins: "Wave {wave}: {name}",
    bossBegins: "Boss: {name}",
    cleared: "Wave cleared!",
    perfect: "Perfect! +{points}",
    bossDown: "Burst! +{points}",
    angrier: "Angrier!",
    frenzy: "Frenzy!",
    soaked: "Soaked!",
    extraLife: "+1 life",
    pickPrize: "Pick a prize",
    prizesOffered: "Pick a prize: {prizes}.",
    upgrades: {
      quick: { name: "Hair Trigger", about: "All your guns reload sooner." },
      twin: { name: "Twin Barrels", about: "Two shots side by side, a little less often." },
      fan: { name: "Fan Fire", about: "Every few shots, two more fly out aslant." },
      pierce: { name: "Darts", about: "Each shot goes on through one balloon." },
      big: { name: "Beach Balls", about: "Big shots that are hard to miss with." },
      homing: { name: "Magnets", about: "Shots curve towards balloons." },
      ricochet: { name: "Rubber Shots", about: "A miss bounces back for a second try." },
      shrapnel: { name: "Party Poppers", about: "Every few pops throw a shot to each side." },
      frost: { name: "Snow Cones", about: "A hit slows everything near it, even a boss." },
      rocket: { name: "Fireworks", about: "Every few shots, one explodes." },
      sidekick: { name: "Rubber Duck", about: "A duck mirrors you, and shoots by itself." },
      net: { name: "Safety Net", about: "Catches one landing, and is mended for each boss." },
    } satisfies Record<Upgrade, unknown>,
    livesLost: { one: "You lost {count} life.", other: "You lost {count} lives." },
    flawless: "You did not lose a life.",
    next: "Next fairground",
    farewell: "The whole carnival is yours. Endless Carnival is open on the map.",
    endless: {
      name: "Endless Carnival",
      about: "Every balloon, boss and prize, ever faster. How far can you get?",
      locked: "Beat the Ringmaster to open it.",
      best: "Best {score}, furthest wave {wave}",
    },
    help: {
      about:
        "You have {lives} lives, and pick a prize after every second wave. Shoot a boss's targets, and step off marked ground before its attack lands. Wind bends your shots.",
      kinds: {
        splitter: { name: "Splitter", about: "Bursts into two, and each of those into two more." },
        armour: { name: "Armour", about: "Takes three hits." },
        knot: { name: "Knot", about: "Hit it, and its whole bunch goes." },
        gas: { name: "Gas", about: "Bursts its neighbours, armour and all." },
        bomber: { name: "Water bomber", about: "Its water stuns your cannon for a moment." },
        golden: { name: "Golden balloon", about: "Crosses once. Hit it for a frenzy of fire." },
      },
    },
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
