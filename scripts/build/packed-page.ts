import { compileScript } from "./output.ts";
import { packScript } from "./packing/pack-script.ts";
import { type Page, sealPage } from "./page.ts";
import { SCRIPTS } from "./parts.ts";
import { hashSource, policyFor } from "./policy.ts";

const STYLE = /<style[^>]*>(.*?)<\/style>/s;
const FONT_FACE = /@font-face\{.*?\}/g;

/** Seals a page with its style and script packed, and a loader in their place. Its fonts are packed already. */
export async function sealPacked(page: Page): Promise<string> {
  const [beforeScript, first, rest, afterScript] = page.html.split(SCRIPTS);
  const [beforeStyle, wholeStyle, afterStyle] = afterScript.split(STYLE);
  const style = wholeStyle.replace(FONT_FACE, "");
  const ends = [style, style + first, style + first + rest].map((text) => Buffer.byteLength(text));
  const html = [
    beforeScript,
    `<script type="module">${await compileScript("src/shell/loaders/packed.ts")}</script>`,
    beforeStyle,
    `<style>${wholeStyle.match(FONT_FACE)?.join("")}</style>`,
    `<script type="text/plain" data-ends="${ends.join(" ")}">${packScript(style + first + rest)}</script>`,
    afterStyle,
  ].join("");
  return sealPage(
    { ...page, html },
    policyFor(html, { "script-src": `${hashSource(first)} ${hashSource(rest)}`, "style-src": hashSource(style) }),
  );
}
