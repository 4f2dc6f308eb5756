// Every shipped game is won with real touches on the controls that a phone shows.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fingersOn, json, PHONE, pageOf, ROOT, run, stateOf } from "./browser.js";
import { openStill } from "./fixture.js";

/** By the digits of a number pad. */
const PAD = {
  1: "Down and left",
  2: "Down",
  3: "Down and right",
  4: "Left",
  5: "Wait",
  6: "Right",
  7: "Up and left",
  8: "Up",
  9: "Up and right",
};
const CLOCKWISE = "89632147";
const BUTTONS = { f: "Fire", t: "Teleport", g: "Grab", o: "Portal", y: "Pet", h: "Fish" };
const TABS = { u: "Carried", e: "Carried", c: "Craft", p: "Upgrade", m: "Combine", b: "Buy", s: "Sell" };
const PAUSE_MS = 450;
/** Less than any game's step in real time. */
const INSTANT_MS = 100;
const ENDLESS_FLOORS = 3;

/** Runs in the page: the dialog's title, the board, and where each button that can be pressed is. */
function lookAtScreen() {
  const dialog = document.querySelector("[role=dialog]");
  const buttons = [...(dialog ?? document).querySelectorAll("button:enabled")]
    .filter((button) => button.checkVisibility({ visibilityProperty: true }))
    .map((button) => {
      const { x, y, width, height } = button.getBoundingClientRect();
      const name = button.ariaLabel ?? button.firstChild.textContent;
      return { name, isPrimary: button.matches(".primary"), x: x + width / 2, y: y + height / 2 };
    });
  const { steps, grid } = grotto.state();
  // As one text, which crosses to the test much faster.
  return JSON.stringify({ title: dialog?.firstChild.textContent, steps, grid: grid.join(), buttons });
}

class Player {
  constructor(page, fingers) {
    Object.assign(this, { page, fingers, quarterTurns: 0 });
  }

  async look() {
    this.screen = JSON.parse(await this.page.evaluate(`(${lookAtScreen})()`));
  }

  async wait(ms) {
    await this.page.clock.fastForward(ms);
    await this.look();
  }

  find(name) {
    return this.screen.buttons.find(
      (button) => button.name.toLowerCase().replace(/ \+\d+$| x\d+$/, "") === name.toLowerCase(),
    );
  }

  async tap(name) {
    assert.ok(this.find(name), `no ${name} on ${JSON.stringify(this.screen)}`);
    await this.fingers.tap(this.find(name));
    await this.look();
  }

  /** In a dialog, which is read first and may have to be scrolled. */
  async choose(name) {
    await this.page.evaluate((wanted) => {
      for (const animation of document.getAnimations()) animation.finish();
      const buttons = [...document.querySelectorAll("[role=dialog] button")];
      buttons
        .find((button) => button.textContent.toLowerCase().startsWith(wanted))
        ?.scrollIntoView({ block: "nearest" });
    }, name.toLowerCase());
    await this.wait(PAUSE_MS);
    await this.tap(name);
    if (this.screen.title === undefined) await this.wait(PAUSE_MS);
  }

  async dismissDialogs() {
    while (this.screen.title !== undefined) await this.choose(this.find("Close") ? "Close" : "Continue");
  }

  /** A proof trades from beside a bench without the step that opens its list. A hint's button does the same. */
  async followHint() {
    await this.tap("Hint");
    if (this.find("Yes")) await this.choose("Yes");
    await this.page.getByRole("button", { name: "Do it" }).waitFor();
    await this.choose("Do it");
  }

  async useItem(verb, item) {
    if (!this.find(TABS[verb])) {
      await this.dismissDialogs();
      if (TABS[verb] !== "Carried") return this.followHint();
      await this.tap("Items");
    }
    await this.choose(TABS[verb]);
    await this.choose(item.replaceAll("_", " "));
    await this.choose(this.screen.buttons.find((button) => button.isPrimary).name);
  }

  onScreen(digit) {
    return digit === "5" ? digit : CLOCKWISE[(CLOCKWISE.indexOf(digit) + 2 * this.quarterTurns) % 8];
  }

  async perform(move) {
    const [, verb, item] = move.match(/^(.)\((.*)\)$/) ?? [];
    if (item) {
      await this.useItem(verb, item);
    } else {
      await this.dismissDialogs();
      for (const sign of move) await this.tap(BUTTONS[sign] ?? PAD[this.onScreen(sign)]);
    }
    if (this.find("Yes")) await this.choose("Yes");
  }

  /** A tap may only skip to the end of the last step. A move that is still refused comes to the same as waiting. */
  async step(move) {
    const before = this.screen.steps;
    for (const attempt of [move, move, "5"]) {
      await this.perform(attempt);
      for (let waits = 0; waits < 4 && this.screen.steps === before; waits++) await this.wait(INSTANT_MS);
      if (this.screen.steps !== before) break;
    }
    assert.equal(this.screen.steps, before + 1, `${move} on ${JSON.stringify(this.screen)}`);
  }

  /** Some floors are shown turned round. A step that goes astray is undone, and tried the next way. */
  async reach(grid, move) {
    for (let tries = 0; tries < 4; tries++, this.quarterTurns++) {
      await this.step(move);
      if (this.screen.grid === grid) return;
      await this.choose("Undo");
    }
    assert.fail(`${move} goes astray on ${JSON.stringify(this.screen)}`);
  }
}

/** Drawn stages have their proofs in the file. Generated floors are solved here, on one seed. */
function proofOf(file) {
  const text = readFileSync(file, "utf8");
  if (/^\[\[dungeon\]\]/m.test(text)) {
    const flags = ["--seed", "7"];
    const floors = /^\[endless\]/m.test(text) ? ["--floors", `${ENDLESS_FLOORS}`] : [];
    return { ...json("gc", "check", file, ...flags, ...floors, "--time", "120"), flags };
  }
  const [, ...stages] = text.split(/^\[\[stage\]\]$/m);
  const moves = stages.map(
    (stage) => (stage.match(/^moves = "(.+)"/m) ?? stage.match(/^proof_moves = "(.+)"/m))[1],
  );
  return { moves: moves.join(""), flags: [] };
}

async function win(name) {
  const file = join(ROOT, "games", name);
  const { moves, flags, class: heroClass } = proofOf(file);
  const page = await openStill(pageOf(file, ...flags), { ...PHONE, deviceScaleFactor: 1 });
  const player = new Player(page, await fingersOn(page));
  await player.choose("Play");
  if (player.screen.title === "Who sets out?")
    await player.choose(heroClass ?? player.screen.buttons[0].name);
  const chosen = heroClass ? ["--class", heroClass] : [];
  const trace = run("gp", file, ...flags, ...chosen, "--moves", moves, "--trace", "--json")
    .trim()
    .split("\n");
  const grids = new Map(trace.map((line) => JSON.parse(line)).map(({ steps, grid }) => [steps, grid.join()]));
  for (const move of moves.match(/[a-z]\([^)]*\)|[ftg]?[0-9]|[a-z]/g))
    await player.reach(grids.get(player.screen.steps + 1), move);

  const { status, stage } = await stateOf(page);
  if (name === "endless.game") assert.equal(stage, ENDLESS_FLOORS + 1);
  else assert.equal(status, "won");
}

// A touch mostly waits for the next frame, so the games are played side by side.
test("every shipped game is won by touch alone", async () => {
  const games = readdirSync(join(ROOT, "games")).filter((file) => file.endsWith(".game"));
  const failures = await Promise.all(
    games.map((name) => win(name).catch((error) => `${name}: ${error.message}`)),
  );
  assert.deepEqual(failures.filter(Boolean), []);
});
