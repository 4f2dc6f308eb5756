// Each touch and key does once what the player meant. Time stands still here unless a test moves it.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fingersOn, middleOf, PHONE, pageOf, press, scratch, stateOf } from "./browser.js";
import { gameText, openStill } from "./fixture.js";

const PAUSE_MS = 500;

const level = (name, text) => pageOf(scratch(name, text));
const hall = level("hall.board", `${"X".repeat(24)}\nXoJ${" ".repeat(19)}$-\n${"X".repeat(24)}\n`);
const cave = level("cave.board", `J${".".repeat(40)}$-\n[rules]\npreset = 'cave'\nrequiredCount = 1\n`);
const shop = level(
  "shop.board",
  `JK$-
[[class]]\nname = 'rich'\nitems = { gold = 9, cap = 1, coat = 1 }
[[item]]\nname = 'cap'\nslot = 'helmet'\nprice = 4
[[item]]\nname = 'coat'\nslot = 'chest'\nprice = 6
[[creature]]\nname = 'trader'\nglyph = 'K'\nrole = 'merchant'\nsells = 'cap'\n`,
);

const steps = async (page) => (await stateOf(page)).steps;
const column = async (page) => Math.max(...(await stateOf(page)).grid.map((row) => row.indexOf("J")));
const named = (page, name) => page.getByRole("button", { name, exact: true });
const title = async (page) => (await page.getByRole("heading", { level: 1 }).allTextContents()).join();

async function onPhone(address) {
  const page = await openStill(address, PHONE);
  const { touch, tap } = await fingersOn(page);
  /** Taps a button after a pause, as one who has read the screen does, and gives its place. */
  const choose = async (name) => {
    await page.clock.runFor(PAUSE_MS);
    const place = await middleOf(page.getByRole("button", { name }).last());
    await tap(place);
    return place;
  };
  /** Gives the buttons that are clicked from now on. */
  const watchClicks = async () => {
    await page.evaluate(() => {
      window.clicked = [];
      addEventListener("click", ({ target }) => clicked.push(target.closest("button")?.textContent), true);
    });
    return () => page.evaluate(() => clicked.filter(Boolean));
  };
  return { page, touch, tap, choose, watchClicks };
}

test("the touch that walks into a merchant presses nothing in the shop, nor do the taps after it", async () => {
  const { page, touch, tap, choose, watchClicks } = await onPhone(shop);
  const [right, down] = [await middleOf(named(page, "Right")), await middleOf(named(page, "Down"))];
  const clicks = await watchClicks();
  await touch("touchStart", { ...right, y: right.y + 20 });
  await page.clock.runFor(2 * PAUSE_MS);
  await touch("touchEnd");
  for (const place of [down, down, await middleOf(named(page, "Close")), down]) {
    await page.clock.runFor(250);
    await tap(place);
  }
  assert.match(await title(page), /Trader/);
  assert.deepEqual(await clicks(), []);
  await choose("Close");
  assert.equal(await title(page), "");
});

test("a double tap on Close, Stages or Resume is one tap", async () => {
  const rows = Array.from({ length: 30 }, () => "J  $-");
  const stages = await onPhone(level("many.game", gameText("Many", ...rows)));
  await stages.tap(await stages.choose("Stages"));
  assert.equal(await title(stages.page), "Stages");

  const { page, tap, choose } = await onPhone(shop);
  await choose(/^Right$/);
  await tap(await choose("Close"));
  await choose("Menu");
  await tap(await choose("Resume"));
  await page.clock.runFor(PAUSE_MS);
  assert.deepEqual([await title(page), await steps(page)], ["", 1]);
});

test("by touch, nothing is for sale until it has been tapped", async () => {
  const { page, tap, choose } = await onPhone(shop);
  await choose(/^Right$/);
  await choose(/^Sell$/);
  assert.equal(await named(page, "Sell one").count(), 0);
  await choose(/^cap/);
  await tap(await choose("Sell one"));
  await tap(await choose("Yes"));
  const { inventory } = await stateOf(page);
  assert.deepEqual([inventory.cap, inventory.coat], [undefined, 1]);
  assert.match(await title(page), /Trader/);
  assert.equal(await named(page, "Sell one").count(), 0);
});

test("by touch, Restart is in the menu and not beside Undo", async () => {
  const { page, choose } = await onPhone(hall);
  await choose(/^Right$/);
  assert.equal(await named(page, "Restart").count(), 0);
  await choose("Menu");
  await choose("Restart");
  assert.equal(await column(page), 2);
});

test("keys that were typed ahead, or are still down, do not answer Certain death", async () => {
  const page = await openStill(hall);
  await page.keyboard.down("ArrowLeft");
  for (const key of ["KeyA", "Space", "KeyA", "Enter"]) {
    await page.clock.runFor(250);
    await press(page, key);
  }
  await page.clock.runFor(PAUSE_MS);
  await page.keyboard.down("ArrowLeft");
  assert.equal(await title(page), "Certain death");
  assert.equal(await page.locator(":focus").textContent(), "No");
  await page.keyboard.up("ArrowLeft");
  await press(page, "ArrowLeft Enter");
  assert.equal((await stateOf(page)).status, "dead");
});

test("a key that is held from the menu presses nothing on the next screen", async () => {
  const page = await openStill(level("two.game", gameText("Two", "J  $-", "J$-")));
  await named(page, "Stages").focus();
  for (let repeat = 0; repeat < 3; repeat++) {
    await page.keyboard.down("Enter");
    await page.clock.runFor(PAUSE_MS);
  }
  assert.equal(await title(page), "Stages");
});

test("Cmd-Z undoes once, though macOS never reports its release", async () => {
  const page = await openStill(hall);
  await press(page, "ArrowRight ArrowRight ArrowRight");
  await page.keyboard.down("ArrowRight");
  await page.keyboard.down("Meta");
  await page.keyboard.down("z");
  await page.clock.runFor(1000);
  await page.keyboard.up("Meta");
  await page.clock.runFor(1000);
  assert.equal(await steps(page), 3);
});

test("letting go of Shift stops grabbing", async () => {
  const page = await openStill(cave);
  await page.keyboard.down("Shift");
  await page.keyboard.down("ArrowRight");
  await page.clock.runFor(PAUSE_MS);
  assert.equal((await stateOf(page)).grid[0].slice(0, 3), "J .");
  await page.keyboard.up("Shift");
  const before = await steps(page);
  await page.clock.runFor(1000);
  assert.equal(await column(page), (await steps(page)) - before);
});

test("a held key or pad moves on every step in real time", async () => {
  const keyed = await openStill(cave);
  await keyed.keyboard.down("ArrowRight");
  await keyed.clock.runFor(2000);
  const { page, touch } = await onPhone(cave);
  await touch("touchStart", await middleOf(named(page, "Right")));
  await page.clock.runFor(2000);
  for (const held of [keyed, page]) {
    assert.ok((await steps(held)) > 10);
    assert.equal(await column(held), await steps(held));
  }
});

test("a slow swipe that wavers moves one cell, and one that rests walks on", async () => {
  const { page, touch } = await onPhone(hall);
  await touch("touchStart", { x: 40, y: 200 });
  for (let x = 50; x <= 240; x += 10) {
    await touch("touchMove", { x, y: 200 + Math.max(0, x - 180) });
    await page.clock.runFor(100);
  }
  await touch("touchEnd");
  await page.clock.runFor(1000);
  assert.equal(await steps(page), 1);

  await touch("touchStart", { x: 40, y: 200 });
  await touch("touchMove", { x: 80, y: 200 });
  await page.clock.runFor(1000);
  assert.ok((await steps(page)) > 4);
});

test("two fingers never move the hero", async () => {
  const { page, touch, choose } = await onPhone(hall);
  const [board, pad] = [{ x: 220, y: 230 }, await middleOf(named(page, "Right"))];
  const other = { x: 150, y: 230, id: 1 };
  for (const [first, spread] of [
    [board, 0],
    [board, 60],
    [pad, 0],
    [pad, 30],
  ]) {
    await touch("touchStart", { ...first, id: 0 });
    await page.clock.runFor(20);
    await touch("touchStart", { ...first, id: 0 }, other);
    await touch("touchMove", { ...first, x: first.x + spread, id: 0 }, { ...other, x: other.x - spread });
    await page.clock.runFor(1000);
    await touch("touchEnd");
    await page.clock.runFor(1000);
  }
  assert.equal(await steps(page), 0);
  await choose(/^Right$/);
  assert.equal(await steps(page), 1);
});
