import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { bundlePage } from "../scripts/build/page.ts";
import { gzippedKilobytes, MAX_ARCADE_KILOBYTES } from "../scripts/build/size.ts";
import { finished } from "../src/core/steps.ts";
import { scriptReader } from "../src/platform/packing/unpack-script.ts";
import { roomText } from "../src/shell/text/room.ts";
import { button, canvas, expectState } from "./support/arcade.ts";

const TITLES = { blitz: "Bubble Blitz", balloons: "Balloon Blaster", drop: "Bubble Drop", fenceline: "Fenceline" };

const built = (name) => readFileSync(`dist/${name}`, "utf8");
const addressOf = (name) => pathToFileURL(`dist/${name}`).href;

function unpacked(name) {
  const [, bytes, base64] = built(name).match(/data-ends="\d+ \d+ (\d+)"[^>]*>([^<]+)/);
  return finished(scriptReader(base64, Number(bytes))(Number(bytes)));
}

test(`the arcade is at most ${MAX_ARCADE_KILOBYTES} kB gzipped`, () => {
  expect(gzippedKilobytes("popcade.html")).toBeLessThanOrEqual(MAX_ARCADE_KILOBYTES);
});

test("the one-file arcade holds no service worker code", () => {
  expect(built("site/index.html")).toContain("serviceWorker");
  expect(unpacked("popcade.html")).toContain("indexedDB");
  expect(unpacked("popcade.html")).not.toContain("serviceWorker");
});

test("only the page that has a relay holds the code and words of rooms", () => {
  const withoutRelay = unpacked("popcade.html");
  for (const sign of ["WebSocket", roomText.aboutOnline()]) {
    expect(built("live/site/index.html").includes(sign), sign).toBe(true);
    expect(withoutRelay.includes(sign), sign).toBe(false);
  }
});

test("the policy stops a script that was not built in", async ({ page }) => {
  await page.goto(addressOf("popcade.html"));
  const ran = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "window.intruder = true" }));
    return "intruder" in window;
  });
  expect(ran).toBe(false);
});

test.describe("in German", () => {
  test.use({ locale: "de" });

  test("home shows before any translation is unpacked, and only German is", async ({ page }) => {
    await page.addInitScript(() => {
      const { atob } = window;
      window.unpackings = [];
      window.atob = (base64) => {
        const block = [...document.scripts].find(({ lang, text }) => lang && text === base64);
        if (block) unpackings.push({ tag: block.lang, isHomeShown: document.querySelector(".home") !== null });
        return atob(base64);
      };
    });
    await page.goto(addressOf("popcade.html"));
    await expect.poll(() => page.evaluate(() => unpackings)).toEqual([{ tag: "de", isHomeShown: true }]);
  });
});

test("pages and the package carry the licences of what they hold", () => {
  for (const name of ["popcade.html", "fenceline.html", "site/index.html", "THIRD-PARTY-NOTICES.txt"]) {
    for (const part of ["preact", "valibot", "pure-rand", "@fontsource/fredoka", "@fontsource/silkscreen"]) {
      expect(built(name).includes(`===== ${part} =====`), `${part} in ${name}`).toBe(true);
    }
    expect(built(name).includes("SIL OPEN FONT LICENSE"), name).toBe(true);
  }
  expect(built("THIRD-PARTY-NOTICES.txt")).toContain("===== commander =====");
});

for (const [route, title] of Object.entries(TITLES)) {
  test(`${route}.html plays by itself, with no request or error`, async ({ page }) => {
    const trouble = [];
    page.on("request", (request) => /^(data|blob):/.test(request.url()) || trouble.push(request.url()));
    page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(error.message));
    await page.goto(addressOf(`${route}.html`));
    await expect(page.getByRole("heading", { name: title })).toBeVisible();
    await button(page, "Play").click();
    await expect(canvas(page)).toBeVisible();
    expect(trouble).toEqual([addressOf(`${route}.html`)]);
  });

  test(`${route}.html holds no other game`, async () => {
    const { sources } = await bundlePage({ route });
    expect(new Set(sources.flatMap((path) => path.match(/\/src\/games\/(\w+)\//)?.[1] ?? []))).toEqual(
      new Set([route]),
    );
    expect(Object.values(TITLES).filter((name) => built(`${route}.html`).includes(name))).toEqual([title]);
  });
}

for (const sandbox of ["allow-scripts allow-same-origin allow-downloads", "allow-scripts"]) {
  test(`a game plays in an iframe with sandbox="${sandbox}"`, async ({ page }) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const frame = `<iframe src="blitz.html" width="390" height="700" sandbox="${sandbox}"></iframe>`;
    await page.route("**/*", (route) => {
      const body = route.request().url().endsWith("blitz.html") ? built("blitz.html") : frame;
      return route.fulfill({ contentType: "text/html", body });
    });
    await page.goto("http://localhost/");
    const game = page.frameLocator("iframe");
    await button(game, "Play").click();
    await expectState(game, "playing");
    await page.keyboard.press("p");
    await expectState(game, "paused");
    expect(errors).toEqual([]);
  });
}
