import { afterEach, expect, test } from "vitest";
import { ENGLISH, language } from "../../../platform/text/language.ts";
import { campaign, titleIds } from "../levels/campaign/campaign.ts";
import { boardId, optionsFor } from "../levels/level.ts";
import { text } from "../text/en.ts";
import { campaignTitle, collectionNames, puzzleTitle } from "./names.ts";

const first = boardId(campaign[0]);

afterEach(() => {
  language.value = ENGLISH;
});

test("the catalogue has a title for each puzzle of the campaign, and no others", () => {
  expect(Object.keys(text.puzzleTitles).sort()).toEqual(titleIds.toSorted());
  expect(campaignTitle(0)).toBe("First Pop");
});

test("a run of the campaign holds no title and no par", () => {
  expect(Object.keys(optionsFor(campaign[0]))).toEqual(["mode", "rows"]);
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

test("a pasted set is named when it is shown, and no two sets alike", () => {
  const sets = [2, "mine", "mine", "Set 2", "mine"].map((name, id) => ({ id: String(id), name, levels: [] }));
  expect([...collectionNames(sets).values()]).toEqual(["Set 2", "mine", "mine (2)", "Set 2 (2)", "mine (3)"]);
});
