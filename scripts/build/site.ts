import { createHash } from "node:crypto";
import manifest from "../../package.json" with { type: "json" };
import { BACKDROP, drawIcon, drawPreview, PREVIEW } from "./artwork.ts";
import { compileScript } from "./output.ts";
import { type Page, sealPage } from "./page.ts";
import { policyFor } from "./policy.ts";

export type Files = Record<string, string | Uint8Array>;

const NAME = "Popcade";
const SITE_SOURCES = { "worker-src": "'self'", "manifest-src": "'self'", "img-src": "'self'" };
const RELAY_SOURCES = { ...SITE_SOURCES, "connect-src": "'self'" };
/** The header also governs the service worker, which has to fetch. Without a relay, the page's `<meta>` forbids that. */
const HEADER_SOURCES = { ...RELAY_SOURCES, "frame-ancestors": "'self'" };

const ICONS = [
  { src: "icon-192.png", pixels: 192, purpose: "any" },
  { src: "icon-512.png", pixels: 512, purpose: "any" },
  { src: "icon-maskable.png", pixels: 512, purpose: "maskable" },
];

const APP_MANIFEST = {
  name: NAME,
  description: manifest.description,
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: BACKDROP,
  theme_color: BACKDROP,
  categories: ["games"],
  icons: ICONS.map(({ src, pixels, purpose }) => ({ src, sizes: `${pixels}x${pixels}`, type: "image/png", purpose })),
};

const CLOUDFLARE = { name: manifest.name, compatibility_date: "2025-09-01", assets: { directory: "." } };

export const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

const STATIC_HOST_FILES = {
  "wrangler.json": json(CLOUDFLARE),
  ".assetsignore": "wrangler.json\n.wrangler\nnode_modules\n",
};

/** Most chat apps show a picture only from a full address, which the build knows only if it is told. */
const previewAddress = (siteUrl?: string): string =>
  siteUrl ? new URL("preview.png", siteUrl.replace(/\/?$/, "/")).href : "preview.png";

async function withSiteTags(html: string, siteUrl?: string): Promise<string> {
  const tags = [
    '<link rel="manifest" href="manifest.webmanifest">',
    '<link rel="apple-touch-icon" href="icon-maskable.png">',
    `<meta name="description" content="${manifest.description}">`,
    '<meta property="og:type" content="website">',
    `<meta property="og:title" content="${NAME}">`,
    `<meta property="og:description" content="${manifest.description}">`,
    `<meta property="og:image" content="${previewAddress(siteUrl)}">`,
    `<meta property="og:image:width" content="${PREVIEW.width}">`,
    `<meta property="og:image:height" content="${PREVIEW.height}">`,
    '<meta name="twitter:card" content="summary_large_image">',
    `<script type="module">${await compileScript("src/site/updates.ts")}</script>`,
  ];
  // Before the arcade's own script, because link previews read only the start of a page.
  return html.replace("</title>", (end) => [end, ...tags].join("\n    "));
}

const headersFor = (html: string): string => `/*
  Content-Security-Policy: ${policyFor(html, HEADER_SOURCES)}
  Cache-Control: no-cache
  Referrer-Policy: no-referrer
  X-Content-Type-Options: nosniff
`;

function serviceWorkerFor(kept: Files, headers: string): Promise<string> {
  const hash = createHash("sha256").update(headers);
  for (const content of Object.values(kept)) hash.update(content);
  // Some hosts redirect /index.html to /, and a redirected answer cannot be used to open a page.
  const files = Object.keys(kept).map((name) => (name === "index.html" ? "./" : name));
  const site = { version: hash.digest("hex").slice(0, 12), files };
  return compileScript("src/site/service-worker.ts", { SITE: JSON.stringify(site) });
}

/** The installable site, by file name: for a static host, or to go beside a relay if its page has rooms. */
export async function siteFiles(arcade: Page, siteUrl?: string): Promise<Files> {
  const html = await withSiteTags(arcade.html, siteUrl);
  const headers = headersFor(html);
  const keptOffline: Files = {
    "index.html": await sealPage({ ...arcade, html }, policyFor(html, arcade.hasRelay ? RELAY_SOURCES : SITE_SOURCES)),
    "manifest.webmanifest": json(APP_MANIFEST),
  };
  for (const { src, pixels, purpose } of ICONS) keptOffline[src] = await drawIcon(pixels, purpose === "maskable");
  return {
    ...keptOffline,
    "sw.js": await serviceWorkerFor(keptOffline, headers),
    "preview.png": await drawPreview(),
    _headers: headers,
    ...(arcade.hasRelay ? {} : STATIC_HOST_FILES),
  };
}
