// One short play-through in each of the other two engines, as Debian builds them.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { firefox } from "playwright-core";
import { Builder, By, Key, until } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { json, pageOf, scratch } from "./browser.js";

const PATIENCE_MS = 60_000;
const HERO = 0xff34ab12;
const level = scratch(
  "two.game",
  `format = 1\nname = "Two"\ndescription = "${"A long walk. ".repeat(60)}"\n[[look]]\nname = 'hero'\npalette = ['#12ab34']\nsprite = '''\n${"0000\n".repeat(4)}'''
[[stage]]\ngrid = 'J  $-'\n[[stage]]\ngrid = 'J $-'\n`,
);
const html = readFileSync(new URL(pageOf(level)));

/** So that a browser keeps its profile and caches out of the user's home. */
function homeOf(browser) {
  const home = scratch(`${browser}/.keep`, "").replace(/\/\.keep$/, "");
  return { ...process.env, HOME: home, XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, XDG_CACHE_HOME: home };
}

async function serve(t) {
  const server = createServer((_, response) => response.setHeader("content-type", "text/html").end(html));
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}/`;
}

async function playThrough(tab, address) {
  const state = () => tab.evaluate(() => grotto.state());
  const shows = (text) =>
    tab.waitFor(
      (wanted) => ["game", "overlay"].some((id) => document.getElementById(id).textContent.includes(wanted)),
      text,
    );
  const walk = async (steps) => {
    for (let step = 0; step < steps; step++) await tab.right();
  };

  await tab.goto(address);
  await tab.click("Play");
  await shows("A long walk.");
  await tab.waitFor(() => {
    const [board, words] = ["board", "words"].map((id) =>
      document.getElementById(id).getBoundingClientRect(),
    );
    return board.height > 100 && board.bottom <= words.top + 1;
  }, null);
  await walk(2);
  assert.deepEqual(await state(), json("gp", level, "--moves", "66"));
  await tab.waitFor((colour) => {
    const canvas = document.getElementById("board");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).includes(colour);
  }, HERO);

  await tab.reload();
  await tab.click("Continue");
  assert.deepEqual(await state(), json("gp", level, "--moves", "66"));
  await walk(2);
  await shows("Stage 2");
  // A hint comes from a worker with an engine of its own.
  await tab.click("Hint");
  await tab.click("Yes");
  await shows("Hint: ");
  await walk(3);
  await shows("You won!");
  assert.equal((await state()).status, "won");
}

const buttonNamed = (name) => `//button[starts-with(., "${name}")]`;

test("Firefox plays, reloads, continues and wins", async (t) => {
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath: execFileSync("sh", ["-c", "command -v firefox-esr || command -v firefox"], {
      encoding: "utf8",
    }).trim(),
    env: homeOf("firefox"),
  });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  await playThrough(
    {
      goto: (address) => page.goto(address),
      reload: () => page.reload(),
      click: (name) => page.locator(buttonNamed(name)).click(),
      right: () => page.keyboard.press("ArrowRight"),
      evaluate: (script) => page.evaluate(script),
      waitFor: (script, given) => page.waitForFunction(script, given),
    },
    await serve(t),
  );
  assert.deepEqual(faults, []);
});

// Playwright drives only its own build of WebKit, so this one goes through WebDriver.
test("WebKit plays, reloads, continues and wins", async (t) => {
  const port = await findFreePort("127.0.0.1");
  const server = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    env: { ...homeOf("webkit"), GDK_BACKEND: "x11" },
    stdio: "ignore",
    detached: true,
  });
  await once(server, "spawn");
  let driver;
  t.after(async () => {
    await driver?.quit().catch(() => {});
    // The whole group: the display, the driver and the browser.
    process.kill(-server.pid);
  });
  await waitForServer(`http://127.0.0.1:${port}`, PATIENCE_MS);
  driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(`http://127.0.0.1:${port}`)
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  await playThrough(
    {
      goto: (address) => driver.get(address),
      reload: () => driver.navigate().refresh(),
      async click(name) {
        const button = await driver.wait(until.elementLocated(By.xpath(buttonNamed(name))), PATIENCE_MS);
        // A dialog takes no click while it arrives.
        await driver.wait(
          () =>
            driver.executeScript((control) => {
              const { x, y, width, height } = control.getBoundingClientRect();
              return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
            }, button),
          PATIENCE_MS,
        );
        await button.click();
      },
      right: () => driver.actions().sendKeys(Key.ARROW_RIGHT).perform(),
      evaluate: (script) => driver.executeScript(script),
      waitFor: (script, given) => driver.wait(() => driver.executeScript(script, given), PATIENCE_MS),
    },
    await serve(t),
  );
});
