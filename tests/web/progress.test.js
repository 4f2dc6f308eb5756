import assert from "node:assert/strict";
import { test } from "node:test";
import { click, LAPTOP, openTab, pageOf, press, scratch, stateOf } from "./browser.js";
import { gameText, open, reaches, shows } from "./fixture.js";

const published = (name, ...rows) => pageOf(scratch("level.game", gameText(name, ...rows)));
const three = published("Three", "J$-", "J $-", "J    $-");
const right = (page, times) => press(page, Array(times).fill("ArrowRight").join(" "));

async function reopened(page, address) {
  const context = page.context();
  await page.goto("about:blank");
  await page.close();
  return openTab(context, address);
}

test("a save outlasts the tab, and belongs to its game alone", async () => {
  let page = await open(three);
  await click(page, /^Play$/);
  await right(page, 3);
  const left = await stateOf(page);
  for (const other of [published("Other", "J$-", "J $-"), published("Three", "J$ -", "J$  -")]) {
    page = await reopened(page, other);
    assert.equal(await page.getByRole("button", { name: "Continue" }).count(), 0);
  }
  page = await reopened(page, three);
  await click(page, "Continue");
  assert.deepEqual(await stateOf(page), left);
  await press(page, "KeyU KeyU");
  await reaches(page, "stage", 1);
});

test("a step is saved without the tab being left", async () => {
  const page = await open(three);
  await click(page, /^Play$/);
  await right(page, 1);
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes("/save/")));
});

test("a score from a picked stage is still listed after a reload", async () => {
  let page = await open(three);
  await click(page, "Stages");
  await click(page, /^3\./);
  await reaches(page, "stage", 3);
  while ((await stateOf(page)).status !== "won") await right(page, 1);
  page = await reopened(page, three);
  await click(page, "Scores");
  await shows(page, "points");
});

test("a win is scored, and its stages are marked", async () => {
  const page = await open(three);
  await click(page, /^Play$/);
  await right(page, 11);
  await click(page, "Title screen");
  await click(page, "Scores");
  await shows(page, "15 points");
  await click(page, "Back");
  await click(page, "Stages");
  assert.equal(await page.getByText("solved").count(), 3);
  await click(page, /^3\./);
  await reaches(page, "stage", 3);
});

test("two tabs that go on from one save keep both runs", async () => {
  let first = await open(three);
  await click(first, /^Play$/);
  await right(first, 2);
  first = await reopened(first, three);
  const second = await openTab(first.context(), three);
  for (const tab of [first, second]) await click(tab, "Continue");
  await right(first, 4);
  await press(first, "Escape");
  await right(second, 1);
  await press(second, "Escape");

  const third = await openTab(first.context(), three);
  await click(third, "Saved runs");
  assert.deepEqual(
    (await third.locator(".entry span:first-child").allTextContents()).map((text) => text.slice(0, 7)).sort(),
    ["Stage 2", "Stage 3"],
  );
});

test("progress outlasts a new version, for the stages that did not change", async () => {
  let page = await open(three);
  await click(page, /^Play$/);
  await right(page, 7);
  page = await reopened(page, published("Three", "J$-", "J  $ -", "J    $-"));
  await click(page, "Stages");
  assert.deepEqual(await page.locator(".entry").allTextContents(), ["1. ★ in par, 2", "2. ", "3. "]);
  await click(page, "Back");
  await click(page, "Continue");
  const { stage, grid } = await stateOf(page);
  assert.deepEqual([stage, grid], [3, ["  J  $-"]]);
});

test("with storage full, play goes on and says that it cannot save", async () => {
  const page = await open(three, LAPTOP, () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await click(page, /^Play$/);
  await right(page, 2);
  await shows(page, "cannot save here");
  const left = await stateOf(page);
  await click(page, "Menu");
  await click(page, "Title screen");
  await click(page, "Continue");
  assert.deepEqual(await stateOf(page), left);
  await right(page, 9);
  await shows(page, "You won!");
});

test("a damaged save is refused, and a new game can begin", async () => {
  let page = await open(three);
  await click(page, /^Play$/);
  await right(page, 2);
  page = await reopened(page, three);
  await page.evaluate(() => {
    for (const [key, value] of Object.entries(localStorage))
      localStorage.setItem(key, value.replace("time_bonus", "time_minus"));
  });
  await click(page, "Continue");
  await shows(page, "damaged");
  await click(page, "OK");
  await click(page, "New game");
  await right(page, 2);
  await reaches(page, "stage", 2);
});
