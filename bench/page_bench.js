// The page's figures: make bench-page.
import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { json, LAPTOP, launch, openTab, PHONE, pageOf, run, scratch } from "../tests/web/browser.js";

const browser = await launch();
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

async function inTab(address, device, measure, settlingMs = 1000) {
  const context = await browser.newContext(device);
  // From the start of loading to the first frame after the engine is ready.
  await context.addInitScript(() => {
    window.playableAt = new Promise((resolve) =>
      addEventListener("DOMContentLoaded", () =>
        grotto.ready.then(() => requestAnimationFrame(() => resolve(performance.now()))),
      ),
    );
  });
  const result = await measure(await openTab(context, address, settlingMs));
  await context.close();
  return result;
}

const hive = pageOf("hive.game");
console.log(`The Hive: ${statSync(fileURLToPath(hive)).size} bytes`);
// A new profile's own processes take the first second to start, and compete for the cores.
for (const [name, settlingMs] of Object.entries({
  "an idle browser": 1000,
  "a browser that is still starting": 0,
})) {
  const starts = [];
  for (let count = 0; count < 7; count++)
    starts.push(await inTab(hive, LAPTOP, (page) => page.evaluate(() => playableAt), settlingMs));
  console.log(`Playable in ${median(starts).toFixed(0)} ms in ${name}`);
}

// Rocks rain down all over it, while the hero walks to and fro along the top.
const rain = Array.from(
  { length: 21 },
  (_, y) =>
    `#${Array.from({ length: 78 }, (_, x) => (y < 12 && (x * 7 + y * 3) % 4 === 0 ? "O$"[x % 2] : (x * 5 + y * 11) % 61 === 0 ? "w" : " ")).join("")}#`,
);
const rows = ["#".repeat(80), `#J${".".repeat(76)}-#`, "#".repeat(80), ...rain, "#".repeat(80)];
const cave = pageOf(
  scratch("rain.board", `${rows.join("\n")}\n[rules]\npreset = 'cave'\nrequiredCount = 1\n`),
);

for (const [name, device] of Object.entries({ "1280x720": LAPTOP, "360x640 at twice the density": PHONE })) {
  const gaps = await inTab(cave, device, async (page) => {
    await page.keyboard.down("ArrowRight");
    return page.evaluate(async () => {
      const times = [];
      while (times.length < 2 || times.at(-1) - times[0] < 5000)
        times.push(await new Promise(requestAnimationFrame));
      return times.slice(1).map((time, index) => time - times[index]);
    });
  });
  const total = gaps.reduce((sum, gap) => sum + gap);
  console.log(
    `An 80x25 cave on ${name}: ${((1000 * gaps.length) / total).toFixed(1)} frames a second, the longest ${Math.max(...gaps).toFixed(0)} ms`,
  );
}

run(
  "gc",
  "generate",
  "cave",
  "--seed",
  "1",
  "--set",
  "mapWidth=80",
  "--set",
  "mapHeight=25",
  "-o",
  scratch("cave.board"),
);
for (const level of ["cave.board", "hive.game", "tutorial.game"]) {
  const steps = 2_000_000;
  const native = median(
    [0, 1, 2].map(() => json("gp", level, "--bot", "random", "--steps", String(steps)).steps_per_second),
  );
  const inPage = await inTab(pageOf(level), LAPTOP, async (page) => {
    const speeds = [];
    for (let count = 0; count < 3; count++)
      speeds.push(await page.evaluate((given) => grotto.speed(given), steps));
    return median(speeds);
  });
  console.log(
    `Random steps on ${level}: ${inPage.toFixed(0)} a second, ${((100 * inPage) / native).toFixed(0)}% of native`,
  );
}
await browser.close();
