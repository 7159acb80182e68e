import { afterEach, expect, test } from "vitest";
import { ENGLISH, language } from "../../../platform/text/language.ts";
import { campaign, titleIds } from "../levels/campaign/campaign.ts";
import { boardId, optionsFor } from "../levels/level.ts";
import { text } from "../text/en.ts";
import { campaignTitle, collectionName, puzzleTitle } from "./names.ts";

const first = boardId(campaign[0]);

afterEach(() => {
  language.value = ENGLISH;
});

test("the catalogue has a title for each puzzle of the campaign, and no others", () => {
  expect(Object.keys(text.puzzleTitles).sort()).toEqual(titleIds.toSorted());
  expect(campaignTitle(0)).toBe("First Pop");
});

test("a run of the campaign holds no title", () => {
  expect(Object.keys(optionsFor(campaign[0]))).toEqual(["mode", "par", "rows"]);
});

test.each([
  [{ id: first }, undefined, "blitz.puzzleTitles.FirstPop"],
  [{ id: first, title: "First Pop" }, undefined, "blitz.puzzleTitles.FirstPop"],
  [{ id: first, title: "My own" }, undefined, "My own"],
  [{ id: first }, 3, "blitz.names.level"],
  [{ id: "other", title: "First Pop" }, undefined, "First Pop"],
  [{ id: "other" }, undefined, undefined],
])("the board %j, number %s in its set, is called %j", (board, number, title) => {
  language.value = { ...ENGLISH, translate: (key) => key };
  expect(puzzleTitle(board, number)).toBe(title);
});

test("a pasted set is named when it is shown", () => {
  const names = [2, "mine"].map((name) => collectionName({ id: "set", name, levels: [] }));
  expect(names).toEqual(["Set 2", "mine"]);
});
