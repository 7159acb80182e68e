import type { Page } from "@playwright/test";
import type { Run } from "../src/core/run.ts";
import { BUFFER_SECONDS } from "../src/platform/sound/speaker.ts";
import { FIELD, keepMoving, playGame } from "./arcade.ts";
import { createFinger } from "./finger.ts";
import type { Move, Player } from "./player.ts";

type Rectangle = [left: number, top: number, width: number, height: number];

/** Where and when a game's picture changed. */
export interface Film {
  canvas: { width: number; height: number; style: string };
  frames: { atMs: number; rectangles: Rectangle[] }[];
}

const PAGE = `<meta name="viewport" content="width=device-width">
<body style="margin:6px;touch-action:none"><div class="field"><canvas></canvas></div>`;

/** Runs in the game's page. The painter clips to each rectangle that it repaints. */
function startFilming(field: HTMLCanvasElement): Film {
  const context = field.getContext("2d") as CanvasRenderingContext2D;
  const clipTo = context.rect.bind(context);
  const frames: Film["frames"] = [];
  const startMs = performance.now();
  context.rect = (...rectangle) => {
    const atMs = Number(document.timeline.currentTime) - startMs;
    if (frames.at(-1)?.atMs !== atMs) frames.push({ atMs, rectangles: [] });
    frames.at(-1)?.rectangles.push(rectangle);
    clipTo(...rectangle);
  };
  const style = `${field.style.cssText} border-radius: 16px`;
  return { canvas: { width: field.width, height: field.height, style }, frames };
}

export async function filmGame(page: Page, player: Player, run: Run, milliseconds: number): Promise<Film> {
  const move = await playGame(page, player, run);
  const film = await page.locator(FIELD).evaluateHandle(startFilming);
  await keepMoving(move, milliseconds);
  return film.jsonValue();
}

/** Runs in the bare page. */
function project(field: HTMLCanvasElement, [{ canvas, frames }, latencyHint]: readonly [Film, number]): void {
  const FRAME_MS = 1000 / 60;
  Object.assign(field, canvas);
  const context = field.getContext("2d", { alpha: false }) as CanvasRenderingContext2D;
  const audio = new AudioContext({ latencyHint });
  // As in the games, a quick drag starts no fling.
  addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  addEventListener("pointerup", () => {
    const beep = new OscillatorNode(audio);
    beep.connect(audio.destination);
    audio.resume();
    beep.start();
    beep.stop(audio.currentTime + 0.1);
  });

  let shown = 0;
  function frame(): void {
    const { atMs, rectangles } = frames[shown++];
    context.fillStyle = shown % 2 ? "red" : "blue";
    for (const rectangle of rectangles) context.fillRect(...rectangle);
    if (shown === frames.length) return;
    const restMs = frames[shown].atMs - atMs - FRAME_MS;
    if (restMs < FRAME_MS / 2) requestAnimationFrame(frame);
    else setTimeout(() => requestAnimationFrame(frame), restMs - FRAME_MS / 2);
  }
  requestAnimationFrame(frame);
}

/**
 * The least that showing a game can cost: a bare canvas of the same size, on which the same rectangles change at the
 * same times, to a flat colour. It gets the same touches and beeps after each, but has no rules, art, score or save.
 */
export async function playFloor(page: Page, player: Player, run: Run, film: Film): Promise<Move> {
  await page.goto(`data:text/html,${encodeURIComponent(PAGE)}`);
  await page.locator(FIELD).evaluate(project, [film, BUFFER_SECONDS] as const);
  return player.begin({ page, finger: await createFinger(page, FIELD), run });
}
