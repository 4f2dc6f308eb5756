// What a browser does to the page: it frames it, hides it, wipes its canvases and gives it odd gamepads.
import assert from "node:assert/strict";
import { test } from "node:test";
import { LAPTOP, pageOf, press, scratch, stateOf } from "./browser.js";
import { open, reaches, shows } from "./fixture.js";

const room = pageOf(scratch("room.board", "#######\n#     #\n#  J  #\n#    $#\n#####-#\n"));

async function place(page) {
  const { grid } = await stateOf(page);
  const y = grid.findIndex((row) => row.includes("J"));
  return [grid[y].indexOf("J"), y];
}

function frames(page, count) {
  return page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);
}

for (const first of ["Restart", "Redo", "Menu"]) {
  test(`in a frame, a first click on ${first} takes the keys and scrolls nothing`, async () => {
    const host = scratch(
      "host.html",
      `<div style="height:300px"></div><iframe sandbox="allow-scripts" src="${room}" width="800" height="400"></iframe>
       <div style="height:3000px"></div>`,
    );
    const page = await open(`file://${host}`);
    const [, frame] = page.frames();
    // The frame's top is out of sight, so that scrolling to it would show.
    const scrolled = first === "Menu" ? 100 : 400;
    await page.evaluate((y) => scrollTo(0, y), scrolled);
    const box = await frame.getByRole("button", { name: first }).boundingBox();
    await frames(page, 3);
    await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    await frame.waitForFunction(() => document.hasFocus());
    if (await frame.getByRole("dialog").isVisible()) await press(page, "Escape");
    await press(page, "ArrowDown");
    await reaches(frame, "steps", 1);
    await frames(page, 10);
    assert.equal(await page.evaluate(() => scrollY), scrolled);
  });
}

test("a cave stands still in a hidden tab, and on coming back", async () => {
  const rows = `J${".".repeat(200)}$-\n[rules]\npreset = 'cave'\nrequiredCount = 1\n`;
  const page = await open(pageOf(scratch("long.board", rows)));
  // A browser with no window hides no tab by itself.
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      return grotto.state().steps;
    }, hidden);
  await press(page, "Semicolon");
  await page.waitForFunction(() => grotto.state().steps > 1);
  const steps = await hide(true);
  await frames(page, 30);
  assert.equal(await hide(false), steps);
  await frames(page, 30);
  assert.equal((await stateOf(page)).steps, steps);
  await press(page, "ArrowRight");
  await page.waitForFunction((before) => grotto.state().steps > before, steps);
});

test("canvases that the browser lost are drawn again, sprites and icons too", async () => {
  const page = await open(room, { ...LAPTOP, reducedMotion: "reduce" }, () => {
    window.canvases = new Set();
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (...given) {
      canvases.add(this);
      return getContext.apply(this, given);
    };
  });
  const pictures = () =>
    page.evaluate(() => [...document.querySelectorAll("canvas")].map((canvas) => canvas.toDataURL()));
  await page.waitForTimeout(1000);
  await frames(page, 3);
  const before = await pictures();
  assert.ok(before.length > 1);
  await page.evaluate(() => {
    window.lost = [...canvases];
    for (const canvas of lost) canvas.getContext("2d").reset();
  });
  assert.ok((await pictures()).every((picture, index) => picture !== before[index]));
  await page.evaluate(() => {
    for (const canvas of lost) canvas.dispatchEvent(new Event("contextrestored"));
  });
  await frames(page, 3);
  assert.ok((await pictures()).every((picture, index) => picture === before[index]));
});

/** Gives a function that sets one button or axis for a moment. */
async function plugIn(page, mapping, buttons, axes) {
  await page.evaluate(
    (pad) => {
      window.pad = pad;
      navigator.getGamepads = () => [pad];
    },
    { index: 0, id: "pad", mapping, axes, buttons: Array(buttons).fill({ pressed: false }) },
  );
  await frames(page, 2);
  return (part, number, value = { pressed: true }) =>
    page.evaluate(
      async ([part, number, value]) => {
        const rest = pad[part][number];
        for (const held of [value, rest]) {
          pad[part][number] = held;
          for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
        }
      },
      [part, number, value],
    );
}

const PADS = {
  "an Xbox pad on Linux": {
    buttons: 11,
    axes: [0, 0, -1, 0, 0, -1, 0, 0],
    right: ["axes", 6, 1],
    up: ["axes", 7, -1],
    start: 7,
    idle: [8, 9, 10],
  },
  "a PlayStation pad on Linux": {
    buttons: 13,
    axes: [0, 0, -1, 0, 0, -1, 0, 0],
    right: ["axes", 6, 1],
    up: ["axes", 7, -1],
    start: 9,
    idle: [10, 11, 12],
  },
  "a pad with a hat": {
    buttons: 14,
    axes: [0, 0, 0, 0, 0, 0, 0, 0, 0, 9 / 7],
    right: ["axes", 9, -3 / 7],
    up: ["axes", 9, -1],
    start: 9,
    idle: [12, 13],
  },
  "a pad whose last axes are triggers": {
    buttons: 10,
    axes: [0, 0, 0, 0, -1, -1],
    right: ["axes", 0, 1],
    up: ["axes", 1, -1],
    start: 9,
    idle: [],
  },
};

for (const [name, { buttons, axes, right, up, start, idle }] of Object.entries(PADS)) {
  test(`${name} walks, undoes and opens the menu without the standard mapping`, async () => {
    const page = await open(room);
    const tap = await plugIn(page, "", buttons, axes);
    for (const button of idle) await tap("buttons", button);
    assert.equal((await stateOf(page)).steps, 0);
    assert.equal(await page.getByRole("dialog").count(), 0);
    await tap(...right);
    await tap(...up);
    assert.deepEqual(await place(page), [4, 1]);
    await tap("buttons", 1);
    assert.deepEqual(await place(page), [4, 2]);
    await tap("buttons", start);
    await shows(page, "Paused");
  });
}

test("a gamepad alone gets sound", async () => {
  const page = await open(room, LAPTOP, () => {
    window.notes = 0;
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (when) {
      notes++;
      start.call(this, when);
    };
  });
  const tap = await plugIn(page, "standard", 17, [0, 0, 0, 0]);
  // The first press only starts the sound, which takes a moment.
  for (let tries = 0; tries < 20 && (await page.evaluate(() => notes)) === 0; tries++)
    await tap("buttons", 14 + (tries % 2));
  assert.ok((await page.evaluate(() => notes)) > 0);
});

test("a browser that is too old is told which would do", async () => {
  const page = await open("about:blank", LAPTOP, () => delete window.DecompressionStream);
  await page.goto(room);
  await shows(page, /could not start. It needs Chrome \d+, Firefox \d+ or Safari \d+/);
});
