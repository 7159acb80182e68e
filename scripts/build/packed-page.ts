import { compileScript } from "./output.ts";
import { packScript } from "./packing/pack-script.ts";
import { type Page, sealPage } from "./page.ts";
import { hashSource, policyFor } from "./policy.ts";

const SCRIPT = /<script type="module"[^>]*>(.*?)<\/script>/s;
const STYLE = /<style[^>]*>(.*?)<\/style>/s;
const FONT_FACE = /@font-face\{.*?\}/g;

/** Seals a page with its style and script packed, and a loader in their place. Its fonts are packed already. */
export async function sealPacked(page: Page): Promise<string> {
  const [beforeScript, script, afterScript] = page.html.split(SCRIPT);
  const [beforeStyle, wholeStyle, afterStyle] = afterScript.split(STYLE);
  const style = wholeStyle.replace(FONT_FACE, "");
  const sizes = `data-bytes="${Buffer.byteLength(style + script)}" data-style-length="${style.length}"`;
  const html = [
    beforeScript,
    `<script type="module">${await compileScript("src/shell/loader.ts")}</script>`,
    beforeStyle,
    `<style>${wholeStyle.match(FONT_FACE)?.join("")}</style>`,
    `<script type="text/plain" ${sizes}>${packScript(style + script)}</script>`,
    afterStyle,
  ].join("");
  return sealPage(
    { ...page, html },
    policyFor(html, { "script-src": hashSource(script), "style-src": hashSource(style) }),
  );
}
