import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { click, json, pageOf, press, ROOT, run, scratch, stateOf } from "./browser.js";
import { open, reaches, shows } from "./fixture.js";

async function downloadedReplay(page) {
  if (!(await page.getByRole("button", { name: "Download replay" }).isVisible())) await press(page, "Escape");
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Download replay")]);
  await download.saveAs(scratch("page.replay"));
  return readFileSync(scratch("page.replay"), "utf8");
}

const levels = readdirSync(join(ROOT, "games"))
  .filter((name) => name.endsWith(".game"))
  .map((name) => [join(ROOT, "games", name)]);

for (const level of [
  ...levels,
  ["cave", "--seed", "7"],
  ["endless", "--seed", "fern", "--set", "arrows=9"],
]) {
  test(`${level.join(" ").replace(ROOT, "")} gives the native states and replay`, async () => {
    const page = await open(pageOf(...level));
    // Generated floors may take long to win. Drawn stages have proofs, and would spend the time on par.
    const isDrawn = level.length === 1 && !readFileSync(level[0], "utf8").includes("[[dungeon]]");
    const { moves } = json(
      "gc",
      "check",
      ...level,
      "--time",
      isDrawn ? "5" : "120",
      ...(level.length > 1 ? ["--floors", "3"] : []),
    );
    const steps = moves.match(/[a-z]\([^)]*\)|[ftg]?[0-9]|[a-z]/g);
    const half = steps.slice(0, steps.length / 2).join("");
    for (const text of ["", half, `${half}f6t2g4${"6238".repeat(30)}`, moves]) {
      const native = json("gp", ...level, "--moves", text, "--record", scratch("native.replay"));
      assert.deepEqual(await page.evaluate((given) => grotto.play(given), text), native);
      assert.deepEqual(await stateOf(page), native);
    }
    assert.equal(await downloadedReplay(page), readFileSync(scratch("native.replay"), "utf8"));
    assert.equal(json("gc", "check", scratch("page.replay")).verdict, "verified");
    assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);
  });
}

test("every replay of the first release plays to the same end", async () => {
  const folder = join(ROOT, "tests/released/1/replays");
  for (const name of readdirSync(folder)) {
    const page = await open(pageOf(join(folder, name)));
    await press(page, "End");
    assert.deepEqual(await stateOf(page), json("gp", join(folder, name)), name);
    await page.close();
  }
});

test("a replay plays by itself, and can be taken over", async () => {
  run("gp", scratch("hall.board", "J  $ -\n"), "--moves", "666", "--record", "hall.replay");
  const page = await open(pageOf("hall.replay"));
  await reaches(page, "steps", 3);
  await click(page, "Take over");
  await press(page, "ArrowRight ArrowRight");
  await shows(page, "You won!");
});

test("bad moves are refused with their place, and play goes on", async () => {
  const page = await open(pageOf(scratch("hall.board", "J  $ -\n")));
  await assert.rejects(
    page.evaluate(() => grotto.play("66x")),
    /moves:1:3/,
  );
  assert.equal((await page.evaluate(() => grotto.play("66"))).steps, 2);
});

test("a zip holds the page as index.html", () => {
  for (const out of ["hall.html", "hall.zip"]) run("gc", "convert", scratch("hall.board", "J  $ -\n"), out);
  execFileSync("python3", ["-m", "zipfile", "-e", scratch("hall.zip"), scratch("unzipped")]);
  assert.deepEqual(readdirSync(scratch("unzipped")), ["index.html"]);
  assert.ok(readFileSync(scratch("unzipped/index.html")).equals(readFileSync(scratch("hall.html"))));
});
