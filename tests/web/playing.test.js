import assert from "node:assert/strict";
import { test } from "node:test";
import {
  click,
  fingersOn,
  json,
  LAPTOP,
  PHONE,
  pageOf,
  press,
  SIDEWAYS,
  scratch,
  settled,
  stateOf,
} from "./browser.js";
import { gameText, open, reaches, shows } from "./fixture.js";

const hall = pageOf(scratch("hall.board", "XXXXXXXXXXXXXX\nXoJ        $ -\nXXXXXXXXXXXXXX\n"));
const column = async (page) => (await stateOf(page)).grid[1].indexOf("J");

test("a lone board opens in play, with undo, redo and restart", async () => {
  const page = await open(hall);
  await press(page, "ArrowRight KeyD Numpad6 KeyU Backspace KeyN");
  assert.equal(await column(page), 4);
  await press(page, "KeyR");
  assert.equal(await column(page), 2);
  await press(page, "Control+z");
  assert.equal(await column(page), 4);
});

test("mechanics play and undo, and a Sokoban file is a game", async () => {
  const level = scratch("two.xsb", "; 1\n\n######\n#@$ .#\n######\n\n; 2\n\n#####\n#.$@#\n#####\n");
  const page = await open(pageOf(level));
  assert.deepEqual(
    await page.evaluate(() => grotto.play("664")),
    json("gp", level, "--moves", "664", "--json"),
  );
  const rink = scratch("rink.board", "#######\n#Jiii #\n#####-#\n[board]\nmechanics = ['ice']\n");
  const skating = await open(pageOf(rink));
  await press(skating, "ArrowRight");
  assert.equal((await reaches(skating, "steps", 1)).grid[1], "# iiiJ#");
  await press(skating, "Backspace");
  assert.equal((await reaches(skating, "steps", 0)).grid[1], "#Jiii #");
});

test("a click travels, one undo takes it back, and a win offers its replay", async () => {
  const page = await open(hall);
  const box = await page.locator("#board").boundingBox();
  await page.mouse.click(box.x + box.width / 2 + 36, box.y + box.height / 2);
  await reaches(page, "steps", 5);
  assert.equal(await column(page), 7);
  await press(page, "KeyU");
  assert.equal(await column(page), 2);
  await press(page, "ArrowLeft");
  await shows(page, "Certain death");
  await click(page, "No");
  await press(page, "Semicolon");
  await reaches(page, "diamonds", 1);
  await shows(page, "nothing left to explore");
  await press(page, "Quote");
  await shows(page, "Cleared in 11 steps");
  await click(page, "Watch the replay");
  await shows(page, "Take over");
});

test("keys go by their place, whatever is printed on them", async () => {
  const page = await open(hall);
  await page.evaluate(() => {
    for (const type of ["keydown", "keyup"])
      dispatchEvent(new KeyboardEvent(type, { code: "KeyD", key: "в" }));
  });
  assert.equal(await column(page), 3);
});

test("a death is told, read out, and taken back", async () => {
  const page = await open(hall);
  await press(page, "ArrowLeft");
  await click(page, "Yes");
  await shows(page, "You died");
  assert.match(await page.getByRole("log").textContent(), /A trap killed you/);
  await press(page, "KeyU");
  await reaches(page, "status", "playing");
});

test("a hint comes from the worker, and the solution wins", async () => {
  const page = await open(hall);
  await press(page, "KeyH");
  await click(page, "Yes");
  await shows(page, "Hint: ");
  await press(page, "KeyO");
  await shows(page, "You won!");
  await shows(page, "(assisted)");
});

test("the page answers while a hint is sought, and a key ends the search", async () => {
  const rows =
    "J...O...O...\n....$.......\n..O.....b ..\n........  ..\n...........-\n[rules]\npreset = 'cave'\nrequiredCount = 900\n";
  const page = await open(pageOf(scratch("hard.board", rows)));
  await press(page, "KeyH");
  await click(page, "Yes");
  await shows(page, "Thinking");
  await press(page, "Escape ArrowRight");
  assert.equal((await stateOf(page)).grid[0][0], " ");
});

test("real time waits for the first move, and stops behind the menu", async () => {
  const page = await open(
    pageOf(scratch("cave.board", "J.....$-\n[rules]\npreset = 'cave'\nrequiredCount = 1\n")),
  );
  await shows(page, "Move to start the clock");
  await press(page, "ArrowRight");
  await page.waitForFunction(() => grotto.state().steps > 3);
  await press(page, "Escape");
  const { steps } = await stateOf(page);
  await page.waitForTimeout(400);
  assert.equal((await stateOf(page)).steps, steps);
});

for (const [name, device] of Object.entries({ upright: PHONE, sideways: SIDEWAYS })) {
  test(`on a phone held ${name}, a finger does everything`, async () => {
    const page = await open(hall, device);
    const { touch } = await fingersOn(page);
    await page.getByRole("button", { name: "Right", exact: true }).tap();
    assert.equal(await column(page), 3);
    await page.getByRole("button", { name: "Undo" }).tap();
    assert.equal(await column(page), 2);
    assert.equal(await page.getByRole("button", { name: "Portal" }).count(), 0);

    // A swipe that stays down walks on.
    await touch("touchStart", { x: 200, y: 150 });
    await touch("touchMove", { x: 250, y: 155 });
    await shows(page, "You won!");
    await touch("touchEnd");
  });

  test(`on a phone held ${name}, every control is on the screen`, async () => {
    const page = await open(pageOf("catacombs.game"), device);
    await click(page, /^Play$/);
    await click(page, "Continue");
    for (const control of await page.getByRole("button").all()) {
      const { x, y, width, height } = await control.boundingBox();
      const isInside =
        x >= 0 && y >= 0 && x + width <= device.viewport.width && y + height <= device.viewport.height;
      assert.ok(isInside && Math.min(width, height) >= 36, await control.textContent());
    }
  });
}

test("a gamepad works the menus and walks", async () => {
  const page = await open(pageOf(scratch("two.game", gameText("Two", "J  $-", "J$-"))), LAPTOP, () => {
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, window.pad];
  });
  const hold = (button, pressed) =>
    page.evaluate(
      ([index, down]) => {
        pad.buttons[index].pressed = down;
      },
      [button, pressed],
    );
  await hold(0, true);
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await hold(0, false);
  await page.evaluate(() => {
    pad.axes[0] = 1;
  });
  await reaches(page, "stage", 2);
});

test("a catalog's classes, inventory and merchant are worked by keys", async () => {
  const rows = `JK$-\n[[class]]\nname = 'rich'\nitems = { gold = 9 }\n[[class]]\nname = 'poor'\n[[item]]\nname = 'cap'\nslot = 'helmet'\nprice = 5
[[creature]]\nname = 'trader'\nglyph = 'K'\nrole = 'merchant'\nsells = 'cap'\n`;
  const page = await open(pageOf(scratch("shop.board", rows)));
  await press(page, "Enter ArrowRight");
  await settled(page);
  await press(page, "Enter ArrowLeft Enter");
  await shows(page, "You buy");
  await press(page, "Escape KeyI Enter");
  assert.deepEqual(await stateOf(page), json("gp", "shop.board", "--moves", "6b(cap)e(cap)"));
});

test("a typed seed gives that seed's floors", async () => {
  const page = await open(pageOf("endless"));
  await page.getByLabel("Seed").fill("");
  await page.keyboard.type("warm dusk\n");
  assert.deepEqual(await stateOf(page), json("gp", "endless", "warm dusk", "--moves", ""));
});

test("the canvas has the author's colours", async () => {
  const art =
    "J $-\n[[look]]\nname = 'hero'\npalette = ['#12ab34']\nsprite = '''\n0000\n0000\n0000\n0000\n'''\n";
  const page = await open(pageOf(scratch("art.board", art)));
  await page.waitForFunction(() => {
    const canvas = document.getElementById("board");
    return new Uint32Array(
      canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer,
    ).includes(0xff34ab12);
  });
});

test("a level's text stays text", async () => {
  const text = `</script></title><!--<img src=x onerror="window.hit=1"> $& <!--level-->`;
  const fields = ["name", "author", "description"].map((key) => `${key} = '${text}'\n`).join("");
  const page = await open(
    pageOf(
      scratch(
        "sly.game",
        `format = 1\n${fields}${"[[stage]]\ngrid = 'J$-'\n".repeat(2)}[stage.board]\nstory = '${text}'\n`,
      ),
    ),
  );
  assert.equal(await page.title(), text);
  assert.equal(await page.getByRole("heading").textContent(), text);
  await press(page, "Enter ArrowRight ArrowRight");
  assert.equal(await page.locator("#dialog-text").textContent(), text);
  assert.deepEqual(await page.evaluate(() => [window.hit, document.images.length]), [undefined, 0]);
});

test("in a frame with no storage, play goes on, says so, and scrolls nothing", async () => {
  const host = scratch(
    "host.html",
    `<iframe sandbox="allow-scripts" src="${hall}" width="800" height="500"></iframe><div style="height:3000px"></div>`,
  );
  const page = await open(`file://${host}`);
  const [, frame] = page.frames();
  await shows(frame, "cannot save here");
  await frame.locator("#stage").click({ position: { x: 2, y: 2 } });
  await press(
    page,
    "ArrowRight ArrowDown PageDown Space Escape Escape ArrowDown ArrowDown ArrowDown ArrowDown ArrowDown ArrowDown End",
  );
  await page.waitForTimeout(300);
  assert.equal(await column(frame), 3);
  assert.equal(await page.evaluate(() => scrollY), 0);
});
