import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { initWasm, Resvg, type ResvgRenderOptions } from "@resvg/resvg-wasm";
import { ROOT } from "./output.ts";

/** The colour behind the bubbles in the icon. */
export const BACKDROP = "#4a2a8c";
export const PREVIEW = { width: 1200, height: 630 };

const COLOURS: Readonly<Record<string, string>> = { r: "#ff4d6d", y: "#ffc61a", g: "#14d6a4", b: "#3fa9ff" };
/** The bubbles that hang from the top of the link preview. */
const CEILING = ["rryygbbrrggyybbr", "ryggb......ybrr", "bbg..........ggy", "br............y", "r..............b"];
const TAB_ICON_PIXELS = 32;
const BUBBLE_PIXELS = 75;
/** The bubble in the icon's own units, with its gap. */
const BUBBLE_UNITS = 36;

const read = (path: string): Promise<Buffer> => readFile(join(ROOT, path));
const readIcon = async (): Promise<string> => String(await read("src/site/icon.svg"));

let ready: Promise<void> | undefined;

async function toPng(svg: string, options: ResvgRenderOptions): Promise<Uint8Array> {
  ready ??= initWasm(read("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
  await ready;
  return new Resvg(svg, options).render().asPng();
}

/** A full-bleed icon has square corners, for systems that cut their own shape. */
export const drawIcon = async (pixels: number, fullBleed: boolean): Promise<Uint8Array> =>
  toPng(await readIcon(), { fitTo: { mode: "width", value: pixels }, background: fullBleed ? BACKDROP : undefined });

/** A browser sets up a whole document to show an SVG in a tab, which holds up the page's start. */
export async function withPngIcon(html: string): Promise<string> {
  const png = Buffer.from(await drawIcon(TAB_ICON_PIXELS, false)).toString("base64");
  return html.replace(/(?<=<link rel="icon" href=")[^"]+/, `data:image/png;base64,${png}`);
}

const bubble = (colour: string, x: number, y: number, stretch = 1): string => {
  const scale = BUBBLE_PIXELS / BUBBLE_UNITS;
  return `<use href="#bubble" fill="${COLOURS[colour]}" transform="translate(${x} ${y}) scale(${scale} ${scale * stretch})"/>`;
};

const balloon = (colour: string, x: number, y: number): string => `
  <path d="M${x} ${y + 44}q-14 30 0 55t0 55" fill="none" stroke="#d9c8ff" stroke-width="3" stroke-linecap="round"/>
  <path d="M${x} ${y + 38}l-9 15h18z" fill="${COLOURS[colour]}"/>${bubble(colour, x, y, 1.2)}`;

function ceilingRow(row: string, index: number): string[] {
  const y = BUBBLE_PIXELS * (0.5 + (index * Math.sqrt(3)) / 2);
  const indent = index % 2 === 0 ? 0.5 : 1;
  return [...row].map((colour, column) => (colour === "." ? "" : bubble(colour, BUBBLE_PIXELS * (column + indent), y)));
}

export async function drawPreview(): Promise<Uint8Array> {
  const { width, height } = PREVIEW;
  const iconShapes = (await readIcon()).match(/<radialGradient.*<\/defs>/s)?.[0];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${iconShapes}
    <rect width="${width}" height="${height}" fill="${BACKDROP}"/>
    ${CEILING.flatMap(ceilingRow).join("")}
    ${balloon("y", 90, 470)}${balloon("g", 195, 530)}${balloon("b", 1005, 530)}${balloon("r", 1110, 470)}
    <g text-anchor="middle" fill="#fff6ea">
      <text x="600" y="373" font-size="190" fill="#26144d">Popcade</text>
      <text x="600" y="363" font-size="190">Popcade</text>
      <text x="600" y="475" font-size="44">Four games. No account, no ads.</text>
    </g>
  </svg>`;
  const font = await read("node_modules/@fontsource/fredoka/files/fredoka-latin-600-normal.woff2");
  return toPng(svg, { font: { fontBuffers: [font] } });
}
