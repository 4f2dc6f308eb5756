import assert from "node:assert/strict";
import { after, afterEach } from "node:test";
import { LAPTOP, launch, openTab, stateOf } from "./browser.js";

const browser = await launch();
after(() => browser.close());

// No test may leave an error behind it, or a request to the network.
afterEach(async () => {
  const faults = browser
    .contexts()
    .flatMap((context) => context.pages().flatMap((page) => page.faults ?? []));
  for (const context of browser.contexts()) await context.close();
  assert.deepEqual(faults, []);
});

/** In a browser profile of its own. `before` runs in the page ahead of its scripts. */
export async function open(address, device = LAPTOP, before = undefined) {
  const context = await browser.newContext(device);
  if (before) await context.addInitScript(before);
  return openTab(context, address);
}

export function shows(page, text) {
  return page.getByText(text).filter({ visible: true }).first().waitFor();
}

export async function reaches(page, field, value) {
  await page.waitForFunction(([name, wanted]) => grotto.state()[name] === wanted, [field, value]);
  return stateOf(page);
}

export function gameText(name, ...rows) {
  return `format = 1\nname = "${name}"\n${rows.map((row) => `[[stage]]\ngrid = '''\n${row}\n'''\n`).join("")}`;
}

/** A page whose time passes only by `page.clock`. */
export async function openStill(address, device = LAPTOP) {
  const context = await browser.newContext(device);
  await context.clock.install({ time: 0 });
  await context.clock.pauseAt(60_000);
  return openTab(context, address);
}
