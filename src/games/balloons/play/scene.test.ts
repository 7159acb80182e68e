import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { playWith } from "../../../core/bot.ts";
import { act, isOver, startPlay, tick } from "../../../core/play.ts";
import { advance } from "../../../core/replay.ts";
import { trackHeld } from "../../../platform/input/held.ts";
import { createLoop } from "../../../platform/loop.ts";
import { ENGLISH, language } from "../../../platform/text/language.ts";
import { createBot } from "../bot/bot.ts";
import { rules } from "../rules/rules.ts";
import { FIELD } from "../rules/tuning.ts";
import { layOut } from "../view/layout.ts";
import { preferences } from "./controls.ts";
import { createScene } from "./scene.ts";

const PHONE = { width: 390, height: 780 };
const newPlay = () => startPlay(rules, { seed: "scene", options: { difficulty: "hard" } });

/** The scene in a stand-in for the shell. */
function mount({ device = "keys", space = PHONE, calm = false, isDaily = false, ...chosen } = {}) {
  const play = newPlay();
  const held = trackHeld();
  const seat = {
    state: play.state,
    act: (action) => act(play, action),
    get awaitsPlayer() {
      return isDaily && play.run.actions.length === 0;
    },
  };
  const player = {
    device,
    calm,
    preference: (name) => chosen[name] ?? preferences[name].initial,
    setPreference: (name, value) => Object.assign(chosen, { [name]: value }),
  };
  const feedback = { play: vi.fn(), vibrate: vi.fn(), announce: vi.fn(), setMusic: vi.fn() };
  const scene = createScene({ seat, player, feedback });
  scene.layout(space);
  const mounted = {
    play,
    scene,
    held,
    player,
    feedback,
    controls: scene.controls,
    shooter: play.state.shooter,
    shots: 0,
    steps(count) {
      for (let left = count; left > 0; left--) {
        const events = [];
        scene.controls.step(held);
        held.endStep();
        tick(play, events);
        scene.show(events);
        scene.step();
        mounted.shots += events.filter(({ type }) => type === "shot").length;
        vi.advanceTimersByTime(1000 / 60);
      }
    },
  };
  return mounted;
}

const finger = (id, x) => ({ id, x, y: 600, isMouse: false });
const mouse = (x) => ({ id: 0, x, y: 600, isMouse: true });

test("the scene has a tune", () => {
  expect(mount().feedback.setMusic).toHaveBeenCalledOnce();
});

function picture(scene, blend) {
  const strokes = [];
  const moving = scene.draw({ draw: (sprite, x, y, pose) => strokes.push({ sprite, x, y, pose }) }, blend);
  return { strokes, moving };
}

/** Node has no canvas. On this one, every letter is half as wide as the font is high. */
class RulerCanvas {
  getContext() {
    const context = {
      font: "",
      measureText: (line) => ({ width: (line.length * context.font.match(/(\d+)px/)[1]) / 2 }),
    };
    return context;
  }
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("OffscreenCanvas", RulerCanvas);
});
afterEach(() => {
  vi.unstubAllGlobals();
  language.value = ENGLISH;
});

describe("keys", () => {
  test("the later of two directions wins, and only changes are recorded", () => {
    const { held, steps, shooter, play } = mount();
    held.press("a", "left");
    steps(10);
    held.press("d", "right");
    steps(4);
    held.releaseAll();
    steps(20);
    expect(shooter.x).toBe(240 - 6 * 8);
    expect(play.run.actions).toHaveLength(3);
  });

  test("the speed keys and the preference stay in step", () => {
    const { controls, steps, shooter, player } = mount({ speed: "4" });
    steps(1);
    expect(shooter.gear).toBe(3);
    for (const command of ["faster", "faster", "faster"]) controls.press(command);
    steps(1);
    expect([shooter.gear, player.preference("speed")]).toEqual([4, "5"]);
    player.setPreference("speed", "1");
    controls.press("slower");
    steps(1);
    expect([shooter.gear, player.preference("speed")]).toEqual([0, "1"]);
  });
});

describe("mouse", () => {
  test("the shooter heads for it, wherever the field lies on the layout", () => {
    const space = { width: 1200, height: 766 };
    const { controls, steps, shooter } = mount({ device: "mouse", space });
    controls.hover(mouse(layOut(space).side + 121));
    steps(30);
    expect(shooter.x).toBe(120);
  });

  test("a fast sweep and a trembling hand cost few actions", () => {
    const { controls, steps, play, shooter } = mount({ device: "mouse" });
    for (const x of [260, 290, 320, 350, 380, 400, 410, 416, 420, ...Array(30).fill([419, 421]).flat()]) {
      controls.hover(mouse(x));
      steps(1);
    }
    expect(shooter.x).toBe(420);
    expect(play.run.actions.length).toBeLessThanOrEqual(4);
  });

  test.each([
    [420, 12],
    [100, 24],
    [300, 18],
    [258, 20],
  ])("a smooth reach to %i in %i ticks takes few actions, barely overshoots, and ends on the pointer", (to, ticks) => {
    const { controls, steps, play, shooter } = mount({ device: "mouse" });
    for (let tick = 0; tick < 50; tick++) {
      const share = Math.min(1, tick / ticks);
      controls.hover(mouse(240 + (to - 240) * share * share * (3 - 2 * share)));
      steps(1);
      expect(Math.abs(shooter.x - 240)).toBeLessThanOrEqual(Math.abs(to - 240) + 6);
    }
    expect(Math.abs(shooter.x - to)).toBeLessThanOrEqual(4);
    expect(play.run.actions.length).toBeLessThanOrEqual(6);
  });

  test("a slow drift is followed closely", () => {
    const { controls, steps, shooter } = mount({ device: "mouse" });
    for (let x = 240; x < 340; x += 0.5) {
      controls.hover(mouse(x));
      steps(1);
      expect(Math.abs(shooter.x - x)).toBeLessThanOrEqual(4);
    }
  });

  test("a click between two ticks shoots, and a key takes over from a mouse at rest", () => {
    const mounted = mount({ device: "mouse" });
    mounted.controls.pointerDown(mouse(240));
    mounted.controls.pointerUp(mouse(240));
    mounted.held.press("a", "left");
    mounted.held.release("a");
    mounted.steps(40);
    expect([mounted.shots, mounted.shooter.x]).toEqual([1, 232]);
  });
});

describe("touch", () => {
  test("neither auto-fire nor a chosen speed begins a daily's try, but the shortest touch does", () => {
    const mounted = mount({ device: "touch", speed: "1", isDaily: true });
    mounted.steps(60);
    expect(mounted.play.run.actions).toEqual([]);
    mounted.controls.pointerDown(finger(1, 50));
    mounted.controls.pointerUp(finger(1, 50));
    mounted.steps(60);
    expect([mounted.shooter.gear, mounted.shots > 1]).toEqual([0, true]);
  });

  test("with auto-fire, it shoots unasked and the latest finger steers", () => {
    const mounted = mount({ device: "touch" });
    mounted.controls.pointerDown(finger(1, 50));
    mounted.steps(10);
    mounted.controls.pointerDown(finger(2, 400));
    mounted.steps(5);
    expect(mounted.shooter.x).toBe(200);
    mounted.controls.pointerUp(finger(2, 400));
    mounted.steps(5);
    expect([mounted.shooter.x, mounted.shots]).toEqual([160, 2]);
  });

  test.each([
    [149, 1],
    [150, 0],
  ])("without it, a touch of %i ms fires %i shots", (milliseconds, shots) => {
    const mounted = mount({ device: "touch", autoFire: "off" });
    mounted.controls.pointerDown(finger(1, 50));
    const landedMs = performance.now();
    mounted.steps(8);
    vi.advanceTimersByTime(landedMs + milliseconds - performance.now());
    mounted.controls.pointerUp(finger(1, 50));
    mounted.steps(30);
    expect([mounted.shots, mounted.shooter.x]).toEqual([shots, 240]);
  });

  test("without it, one finger steers while a second shoots for as long as it is held", () => {
    const mounted = mount({ device: "touch", autoFire: "off" });
    mounted.controls.pointerDown(finger(1, 50));
    mounted.controls.pointerDown(finger(2, 400));
    mounted.steps(45);
    mounted.controls.pointerUp(finger(2, 400));
    mounted.steps(45);
    expect([mounted.shots, mounted.shooter.x]).toEqual([3, 24]);
  });

  test("a cancelled touch does nothing", () => {
    const mounted = mount({ device: "touch", autoFire: "off" });
    mounted.controls.pointerDown(finger(1, 50));
    mounted.controls.pointerDown(finger(2, 400));
    mounted.controls.pointerCancel(finger(1, 50));
    mounted.controls.pointerCancel(finger(2, 400));
    mounted.steps(30);
    expect(mounted.play.run.actions).toEqual([]);
  });

  test("follow-my-finger takes a drag, or a tap on the place to go", () => {
    const { controls, steps, shooter } = mount({ device: "touch", steering: "follow" });
    controls.pointerDown(finger(1, 50));
    controls.pointerMove(finger(1, 300));
    steps(20);
    expect(shooter.x).toBe(300);
    controls.pointerUp(finger(1, 300));
    controls.pointerDown(finger(2, 120));
    controls.pointerUp(finger(2, 120));
    steps(30);
    expect(shooter.x).toBe(120);
  });
});

describe("frames", () => {
  /** Runs the real loop on a display of some rate, until `draw` asks for no more frames. */
  function runFrames(rate, animated, stallAtMs = -1) {
    let onFrame = null;
    vi.stubGlobal("requestAnimationFrame", (callback) => {
      onFrame = callback;
      return 1;
    });
    createLoop(animated).wake();
    for (let nowMs = 0; onFrame; nowMs += 1000 / rate) {
      if (Math.abs(nowMs - stallAtMs) < 500 / rate) nowMs += 5000;
      const callback = onFrame;
      onFrame = null;
      callback(nowMs);
    }
  }

  test.each([
    [30, -1],
    [60, -1],
    [144, -1],
    [60, 9000],
  ])("one input log ends in one state at %i frames a second, with a 5 s stall at %i ms", (rate, stallAtMs) => {
    const source = newPlay();
    playWith(source, createBot("frames"));
    const { play, scene, feedback } = mount();
    const step = () => {
      const events = [];
      if (!isOver(play)) advance(play, source.run, events);
      scene.show(events);
      scene.step();
    };
    runFrames(rate, { step, draw: (blend) => picture(scene, blend).moving }, stallAtMs);
    expect(play.state).toEqual(source.state);
    expect(feedback.announce).toHaveBeenLastCalledWith("Life lost, 0 left.");
  });

  test("at 144 frames a second, a balloon falls by the same amount in every frame", () => {
    const { steps, scene, play } = mount();
    const heights = [];
    const draw = (blend) => {
      // The first balloon is drawn straight after the backdrop and its string.
      heights.push(picture(scene, blend).strokes[2].y);
      return play.run.ticks < 60;
    };
    runFrames(144, { step: () => steps(1), draw });
    const falls = heights.slice(1).map((y, frame) => y - heights[frame]);
    expect(falls.length).toBeGreaterThan(135);
    for (const fall of falls) expect(Math.abs(fall / (106 / 144) - 1)).toBeLessThan(0.1);
  });

  test("a lost life shakes the field, unless the player asked for calm", () => {
    const [shaken, calm] = [false, true].map((calm) => {
      const { steps, scene, play } = mount({ calm });
      while (play.state.lives === 2) steps(1);
      return Math.abs(picture(scene, 0).strokes[1].x - 240);
    });
    expect(shaken).toBeGreaterThan(0);
    expect(calm).toBe(0);
  });
});

describe("another language", () => {
  const LONG_WINDED = { locale: "de", translate: () => "Luftballon".repeat(6) };
  const spritesOf = (scene) => picture(scene, 0).strokes.map(({ sprite }) => sprite);
  const newSprites = (scene, change) => {
    const before = spritesOf(scene);
    change();
    return spritesOf(scene).filter((sprite) => !before.includes(sprite));
  };

  test("the combo meter is made again when the language changes", () => {
    const { scene } = mount();
    expect(newSprites(scene, () => undefined)).toEqual([]);
    expect(newSprites(scene, () => (language.value = LONG_WINDED))).toHaveLength(1);
  });

  test.each([
    { type: "gear", gear: 1 },
    { type: "escape", cost: "shield", balloon: { id: 0, x: 30, y: 700, radius: 22, swayPhase: 0 } },
  ])("the label of $type follows the language, and fits the field however long it is", (event) => {
    const { scene } = mount();
    const [english, long] = [ENGLISH, LONG_WINDED].map((chosen) => {
      language.value = chosen;
      scene.reset();
      return Math.max(...newSprites(scene, () => scene.show([event])).map(({ width }) => width));
    });
    expect(long).toBeGreaterThan(2 * english);
    expect(long).toBeLessThan(FIELD.width);
  });
});

test.each([
  [320, 500],
  [390, 780],
  [740, 390],
  [820, 1100],
  [1280, 900],
])("the layout fills %i by %i", (width, height) => {
  const layout = layOut({ width, height });
  expect(layout.width / layout.height).toBeCloseTo(width / height, 6);
});
