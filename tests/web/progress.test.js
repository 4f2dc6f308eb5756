import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { click, LAPTOP, openTab, pageOf, press, ROOT, run, scratch, stateOf } from "./browser.js";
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

test("a save outlasts the tab, and belongs to its game and its version", async () => {
  let page = await open(three);
  await click(page, /^Play$/);
  await right(page, 3);
  const left = await stateOf(page);
  page = await reopened(page, published("Other", "J$-", "J $-"));
  assert.equal(await page.getByRole("button", { name: "Continue" }).count(), 0);
  page = await reopened(page, published("Three", "J$ -", "J$  -"));
  await click(page, /Continue.*version 1/);
  await shows(page, "this stage starts again");
  await right(page, 1);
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
  assert.deepEqual(await page.locator(".entry").allTextContents(), [
    "1. ★ in par, 2",
    "2. solved in version 1",
    "3. ",
  ]);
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

const puzzles = pageOf(
  scratch(
    "halls.game",
    gameText("Halls", "J$-", "J $-", "J   $-").replace(
      "[[stage]]",
      "ending = 'The end.'\n[rules]\npreset = 'puzzle'\n[[stage]]",
    ),
  ),
);

async function pick(page, stage) {
  await press(page, "Escape");
  await click(page, "Stages");
  await click(page, new RegExp(`^${stage}\\.`));
  await reaches(page, "stage", stage);
}

test("stages that carry nothing keep their positions, and the ending waits for all of them", async () => {
  let page = await open(puzzles);
  await click(page, /^Play$/);
  await right(page, 1);
  await pick(page, 3);
  await right(page, 2);
  await pick(page, 2);
  await right(page, 3);
  assert.deepEqual((await stateOf(page)).grid, ["  J $-"]);
  await right(page, 3);
  await click(page, "Go on to stage 1");
  await right(page, 1);
  await shows(page, "The end.");
  page = await reopened(page, puzzles);
  await shows(page, "Finished; 3 of 3 solved");
});

test("what full storage refused is kept once there is room", async () => {
  let page = await open(puzzles);
  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size > 0; count++) {
      try {
        localStorage.setItem(`filler${count}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await click(page, /^Play$/);
  await right(page, 2);
  await shows(page, "cannot save here");
  await page.evaluate(() => localStorage.clear());
  await page.getByText("cannot save here").waitFor({ state: "hidden" });
  page = await reopened(page, puzzles);
  await shows(page, "1 of 3 solved");
});

test("progress goes by a file to gp and to another browser, and lasting storage is asked for", async () => {
  const page = await open(puzzles, LAPTOP, () => {
    navigator.storage.persist = async () => {
      window.askedToLast = true;
    };
  });
  await click(page, /^Play$/);
  await right(page, 3);
  assert.ok(await page.evaluate(() => window.askedToLast));
  await press(page, "Escape");
  await click(page, "Title screen");
  await click(page, "Export or import");
  const [exported] = await Promise.all([page.waitForEvent("download"), click(page, /^Export$/)]);
  run("gp", "--import-progress", await exported.path(), "--export-progress", scratch("all.json"));

  const other = await open(puzzles);
  await click(other, "Export or import");
  await other.locator("input[type=file]").setInputFiles(scratch("halls.game"));
  await shows(other, "halls.game: this is not a whole file of Grotto progress");
  await other.locator("input[type=file]").setInputFiles(scratch("all.json"));
  await shows(other, "Imported.");
  await click(other, "Back");
  await click(other, "Continue");
  assert.deepEqual(await stateOf(other), await stateOf(page));
});

test("a continued run plays again on its seed, and a typed seed holds for a picked floor", async () => {
  const endless = pageOf("endless");
  const floorOf = (...flags) => JSON.parse(run("gp", "endless", "word", "--json", ...flags)).grid;
  let page = await open(endless);
  await page.getByLabel("Seed").fill("word");
  await click(page, "Floors");
  await page.locator("input[type=number]").fill("2");
  await click(page, "Go");
  assert.deepEqual((await reaches(page, "stage", 2)).grid, floorOf("--set", "level=2"));
  await press(page, "Period");
  page = await reopened(page, endless);
  await click(page, "Continue");
  await press(page, "Escape");
  await click(page, "Give up");
  await click(page, "Yes");
  await click(page, "Play again");
  assert.deepEqual((await reaches(page, "stage", 1)).grid, floorOf());
});

test("a replay's page leaves its game's progress alone", async () => {
  let page = await open(puzzles);
  await click(page, /^Play$/);
  await right(page, 3);
  run("gp", scratch("halls.game"), "--moves", "6", "--record", scratch("halls.replay"));
  page = await reopened(page, pageOf(scratch("halls.replay")));
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  const before = await stored();
  await click(page, /Take over/);
  await right(page, 2);
  await press(page, "Escape");
  assert.equal(await page.getByRole("button", { name: "Back to your run" }).count(), 0);
  assert.equal(await stored(), before);
});

test("what release 2 left in the browser opens", async () => {
  const released = join(ROOT, "tests/released/2");
  const yard = pageOf(join(released, "yard.game"));
  let page = await open(yard);
  const stored = JSON.parse(readFileSync(join(released, "page-storage.json"), "utf8"));
  await page.evaluate((entries) => void Object.assign(localStorage, entries), stored);
  page = await reopened(page, yard);
  for (const text of ["4 of 4 solved", "Sound: off", "Ask before death: off"]) await shows(page, text);
  await click(page, "Continue");
  assert.equal((await reaches(page, "stage", 4)).steps, 2);
});

// The sample stands for what players have stored. Never write it again: add a new one for a new format.
test("the second format of the browser's storage still opens", async () => {
  const samples = join(ROOT, "tests/run/samples");
  const halls = pageOf(join(samples, "halls.game"));
  let page = await open(halls);
  const stored = JSON.parse(readFileSync(join(samples, "page-storage-2.json"), "utf8"));
  await page.evaluate((entries) => void Object.assign(localStorage, entries), stored);
  page = await reopened(page, halls);
  await shows(page, "Finished; 3 of 3 solved, 3 in par");
  await click(page, "Scores");
  await shows(page, "15 points");
  await click(page, "Back");
  await click(page, "Continue");
  assert.deepEqual((await reaches(page, "stage", 2)).grid, [" J$-"]);
  await pick(page, 3);
  assert.deepEqual((await stateOf(page)).grid, ["  J$-"]);
});

test("a lone board says after a reload that it was solved", async () => {
  const lone = pageOf(scratch("lone.board", "J$-\n"));
  let page = await open(lone);
  await right(page, 2);
  await shows(page, "You won!");
  page = await reopened(page, lone);
  await press(page, "Escape");
  await shows(page, "In par, 2");
});
