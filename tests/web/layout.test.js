import assert from "node:assert/strict";
import { test } from "node:test";
import { click, LAPTOP, PHONE, pageOf, SIDEWAYS, scratch, stateOf } from "./browser.js";
import { open, shows } from "./fixture.js";

const notes = `${"; The crates in this yard have stood here since the spring.\n".repeat(30)}; Last words.\n`;
const wordy = pageOf(
  scratch("wordy.xsb", `; Yard\n\n${notes}\n; 1\n\n######\n#@$ .#\n######\n\n; 2\n\n#####\n#.$@#\n#####\n`),
);
const fight = pageOf(
  scratch(
    "fight.board",
    `J   rrr $-\n[[class]]\nname = 'scout'\n[[creature]]\nname = 'rat'\ntitle = 'rat of the deep cellars'\nglyph = 'r'\n`,
  ),
);

/** The hero is at one end, and a diamond of a colour of its own at the other. */
function wide(width) {
  const look = `[[look]]\nname = 'diamond'\npalette = ['#12ab34']\nsprite = '''\n${"0000\n".repeat(4)}'''\n`;
  return pageOf(scratch(`wide${width}.board`, `-J${" ".repeat(width - 3)}$\n${look}`));
}

function seesFarEnd(page, wanted) {
  return page.waitForFunction((isSeen) => {
    const canvas = document.getElementById("board");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).includes(0xff34ab12) === isSeen;
  }, wanted);
}

async function assertBoardIsClear(page) {
  const board = await page.locator("#board").boundingBox();
  assert.ok(board.height >= 100, `the board is ${board.height} high`);
  for (const part of ["header", "#words", "#effects", "#foes", "#pad", "#actions"]) {
    const box = await page.locator(part).boundingBox();
    if (!box) continue;
    const shared = (start, length) =>
      Math.min(box[start] + box[length], board[start] + board[length]) - Math.max(box[start], board[start]);
    assert.ok(Math.min(shared("x", "width"), shared("y", "height")) < 1, `${part} covers the board`);
  }
  return board;
}

for (const [name, device] of Object.entries({ upright: PHONE, sideways: SIDEWAYS, laptop: LAPTOP })) {
  test(`${name}: long notes leave the board clear, and can be read to their end`, async () => {
    const page = await open(wordy, device);
    await click(page, /^Play$/);
    await assertBoardIsClear(page);
    if (device.hasTouch) await page.locator("#more").tap();
    await assertBoardIsClear(page);
    const lines = page.locator("#lines");
    assert.match(await lines.textContent(), /Last words/);
    await lines.hover();
    await page.mouse.wheel(0, 5000);
    await page.waitForFunction(() => {
      const { scrollTop, clientHeight, scrollHeight } = document.getElementById("lines");
      return scrollTop + clientHeight >= scrollHeight - 1;
    });
    assert.equal((await stateOf(page)).steps, 0);
  });

  test(`${name}: foes are listed beside the board, which stays put as messages come`, async () => {
    const page = await open(fight, device);
    await shows(page, "rat of the deep cellars");
    const board = await assertBoardIsClear(page);
    for (let step = 0; step < 3; step++)
      await (device.hasTouch
        ? page.getByRole("button", { name: "Right", exact: true }).tap()
        : page.keyboard.press("ArrowRight"));
    assert.deepEqual(await assertBoardIsClear(page), board);
  });

  test(`${name}: a very wide level zooms out to its far end, and in again`, async () => {
    const page = await open(wide(150), device);
    await seesFarEnd(page, false);
    await click(page, "Zoom out");
    await seesFarEnd(page, true);
    await click(page, "Zoom in");
    await seesFarEnd(page, false);
  });
}

test("a level of 28 columns opens whole on an upright phone", async () => {
  await seesFarEnd(await open(wide(28), PHONE), true);
});
