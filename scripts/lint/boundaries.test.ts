import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { beforeAll, expect, test } from "vitest";

const IMPORT = "lint/style/noRestrictedImports";
const GLOBAL = "lint/style/noRestrictedGlobals";
const CYCLE = "lint/suspicious/noImportCycles";
// Plugins share one category, so they are told apart by what they say.
const INEXACT = "differs between engines";
const OWN_GAME = "A game imports only itself";
const TEXT = "A text folder imports only";
const JSX = "belongs in shell/screens";

const importing = (path) => `export { thing } from "${path}";`;
const importingValue = (path) => `import { thing } from "${path}";\nexport const other = thing;`;
const importingType = (path) => `import type { Thing } from "${path}";\nexport type Other = Thing[];`;
const using = (expression) => `export const thing = (x: number) => ${expression} + x;`;
const declaring = (name, other, path) =>
  `import type { ${other} } from "${path}";\nexport type ${name} = { other: ${other} };`;

// "fifth" is no real game: a new one is held to the same rules without any configuration.
const FIFTH = "src/games/fifth";

const BREACHES = [
  ["src/core/a.ts", importing("../platform/loop.ts"), IMPORT],
  ["src/core/match/a.ts", importing("../../platform/loop.ts"), IMPORT],
  ["src/core/b.ts", importing("node:fs/promises"), IMPORT],
  ["src/core/c.ts", importing("@preact/signals"), IMPORT],
  ["src/core/d.ts", using("Math.random()"), INEXACT],
  ["src/platform/input/a.ts", importing("../../games/list.ts"), IMPORT],
  ["src/platform/a.ts", importingType("../shell/screens/app.tsx"), IMPORT],
  ["src/rooms/a.ts", importing("../platform/loop.ts"), IMPORT],
  ["src/cli/a.ts", importing("../shell/data/saves.ts"), IMPORT],
  ["src/cli/b.ts", importing("../../scripts/programs.ts"), IMPORT],
  ["src/games/a.ts", importing("../shell/data/saves.ts"), IMPORT],

  ["src/shell/a.tsx", importing("../site/updates.ts"), IMPORT],
  ...["screens", "play", "data"].map((folder) => [
    `src/shell/${folder}/a.ts`,
    importing("../../games/fifth/game.ts"),
    IMPORT,
  ]),
  ...["play", "data"].flatMap((folder) => [
    [`src/shell/${folder}/b.ts`, importingType("../screens/title.ts"), IMPORT],
    [`src/shell/${folder}/c.ts`, importing("preact"), IMPORT],
    [`src/shell/${folder}/d.ts`, importing("preact/hooks"), IMPORT],
    [`src/shell/${folder}/e.ts`, importing("../../platform/ui/button.tsx"), IMPORT],
    [`src/shell/${folder}/f.tsx`, "export const Thing = () => <p />;", JSX],
  ]),
  ["src/shell/data/g.ts", importing("../play/session.ts"), IMPORT],
  ["src/shell/text/a.ts", importing("../play/session.ts"), IMPORT],

  [`${FIFTH}/game.ts`, importing("../blitz/game.ts"), OWN_GAME],
  [`${FIFTH}/play/a.ts`, importing("../../../shell/play/stage.ts"), OWN_GAME],
  [`${FIFTH}/play/b.ts`, importing("../../list.ts"), OWN_GAME],
  [`${FIFTH}/play/c.ts`, `export const thing = import("../../blitz/game.ts");`, OWN_GAME],
  [`${FIFTH}/rules/a.ts`, importingType("../../blitz/rules/state.ts"), OWN_GAME],
  [`${FIFTH}/ui/map/a.tsx`, importing("../../../drop/rules/board.ts"), OWN_GAME],
  [`${FIFTH}/ui/map/tiles/a.tsx`, importing("../../../../drop/rules/board.ts"), OWN_GAME],
  [`${FIFTH}/text/a.ts`, importingValue("../rules/tuning.ts"), TEXT],
  [`${FIFTH}/text/b.ts`, importing("../../../platform/loop.ts"), TEXT],

  ...["rules", "bot", "solver", "levels", "unheard-of"].map((folder) => [
    `${FIFTH}/${folder}/b.ts`,
    importing("../../../platform/loop.ts"),
    IMPORT,
  ]),
  ...["play", "view", "ui", "text", "data"].map((folder) => [
    `${FIFTH}/rules/${folder}.ts`,
    importingType(`../${folder}/thing.ts`),
    IMPORT,
  ]),
  [`${FIFTH}/rules/c.ts`, importing("../game.ts"), IMPORT],
  [`${FIFTH}/rules/d.ts`, importing("@preact/signals"), IMPORT],
  [`${FIFTH}/rules/e.ts`, importing("node:fs"), IMPORT],
  [`${FIFTH}/rules/file/old/a.ts`, importing("../../../view/art.ts"), IMPORT],
  [`${FIFTH}/stray.ts`, importing("./view/art.ts"), IMPORT],

  ...["sin", "cos", "tan", "atan2", "exp", "log", "hypot", "pow", "random"].map((name) => [
    `${FIFTH}/rules/${name}.ts`,
    using(`Math.${name}(x)`),
    INEXACT,
  ]),
  [`${FIFTH}/rules/f.ts`, using("x ** 2"), INEXACT],
  [`${FIFTH}/rules/g.ts`, using("(x **= 2)"), INEXACT],
  [`${FIFTH}/rules/h.ts`, using(`Math["sin"](x)`), INEXACT],
  [`${FIFTH}/bot/a.ts`, "export const { sin } = Math;", INEXACT],
  [`${FIFTH}/levels/a.ts`, using("x.toLocaleString()"), INEXACT],
  [`${FIFTH}/rules/file/old/b.ts`, using("Date.now()"), GLOBAL],
  [`${FIFTH}/bot/c.ts`, using("performance.now()"), GLOBAL],
  [`${FIFTH}/levels/c.ts`, using("document.body.clientWidth"), GLOBAL],

  ["scripts/a.ts", importing("../bench/phone.ts"), IMPORT],
  ["scripts/build/a.ts", importing("../../e2e/support/page.ts"), IMPORT],
  ["e2e/a.spec.ts", importing("../bench/phone.ts"), IMPORT],

  ["src/core/hen.ts", `import { egg } from "./egg.ts";\nexport const hen = () => egg;`, CYCLE],
  ["src/core/egg.ts", `import { hen } from "./hen.ts";\nexport const egg = () => hen;`, CYCLE],
  ["src/core/rock.ts", declaring("Rock", "Paper", "./paper.ts"), CYCLE],
  ["src/core/paper.ts", declaring("Paper", "Scissors", "./scissors.ts"), CYCLE],
  ["src/core/scissors.ts", declaring("Scissors", "Rock", "./rock.ts"), CYCLE],
  ["bench/there.ts", `export * from "./back.ts";`, CYCLE],
  ["bench/back.ts", `export type { Thing } from "./there.ts";`, CYCLE],
];

const SIXTH = "src/games/sixth";

const ALLOWED = [
  ["src/core/fine.ts", importing("valibot")],
  ["src/platform/fine.ts", importing("../core/run.ts")],
  ["src/rooms/fine.ts", importing("../core/run.ts")],
  ["src/cli/fine.ts", importing("../rooms/relay.ts")],
  ["src/shell/fine.tsx", importing("../games/list.ts")],
  ["src/shell/screens/fine.tsx", importing("../play/session.ts")],
  ["src/shell/play/fine.ts", importing("../data/saves.ts")],
  ["src/shell/data/fine.ts", importing("../text/en.ts")],
  ["src/shell/data/signals.ts", importing("@preact/signals")],
  [`${SIXTH}/game.ts`, importing("../../platform/game.ts")],
  [`${SIXTH}/rules/a.ts`, importing("../../../core/play.ts")],
  [`${SIXTH}/rules/b.ts`, using("Math.floor(Math.sqrt(x))")],
  [`${SIXTH}/rules/file/old/a.ts`, importing("../../../levels/level.ts")],
  [`${SIXTH}/solver/a.ts`, using("Math.exp(performance.now())")],
  [`${SIXTH}/text/a.ts`, importingValue("../../../platform/text/catalogue.ts")],
  [`${SIXTH}/text/b.ts`, importingType("../rules/state.ts")],
  [`${SIXTH}/view/a.ts`, importing("../rules/rules.ts")],
  [`${SIXTH}/view/b.ts`, using("Math.sin(performance.now())")],
  [`${SIXTH}/ui/map/tiles/a.tsx`, importing("../../../../../platform/ui/button.tsx")],
  ["bench/fine.ts", importing("../e2e/support/page.ts")],
  ["e2e/fine.spec.ts", importing("../scripts/chromium.ts")],
];

let diagnostics = [];
const complaintsAbout = (path) =>
  diagnostics
    .filter(({ location }) => location.path === path)
    .map(({ category, message }) => `${category}: ${message}`)
    .join("\n");

beforeAll(() => {
  const project = mkdtempSync(join(tmpdir(), "popcade-lint-"));
  for (const path of ["biome.json", ".gitignore", "scripts/lint"]) {
    cpSync(path, join(project, path), { recursive: true });
  }
  for (const [path, source] of [...BREACHES, ...ALLOWED]) {
    mkdirSync(dirname(join(project, path)), { recursive: true });
    writeFileSync(join(project, path), source, { flag: "wx" });
  }
  const biome = [resolve("node_modules/@biomejs/biome/bin/biome"), "lint", "--reporter=json"];
  ({ diagnostics } = JSON.parse(spawnSync(process.execPath, biome, { cwd: project, encoding: "utf8" }).stdout));
  return () => rmSync(project, { recursive: true });
});

test.each(BREACHES)("the linter rejects %s: %s", (path, _source, complaint) => {
  expect(complaintsAbout(path)).toContain(complaint);
});

test.each(ALLOWED)("the linter allows %s: %s", (path) => {
  expect(complaintsAbout(path)).toBe("");
});
