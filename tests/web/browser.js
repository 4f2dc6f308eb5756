// What the page's tests and its benchmark share: the real programs, and Debian's Chromium.
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const ROOT = resolve(fileURLToPath(import.meta.url), "../../..");
const BIN = process.env.GROTTO_BIN_DIR ?? join(ROOT, "build/bin");

export const PHONE = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};
export const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };
export const LAPTOP = { viewport: { width: 1280, height: 720 } };

const folder = mkdtempSync(join(tmpdir(), "grotto-page-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

export function launch() {
  return chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });
}

export function scratch(name, text) {
  const file = join(folder, name);
  mkdirSync(dirname(file), { recursive: true });
  if (text !== undefined) writeFileSync(file, text);
  return file;
}

export function run(program, ...words) {
  const env = { ...process.env, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  return execFileSync(join(BIN, program), words, {
    cwd: folder,
    env,
    encoding: "utf8",
    stdio: "pipe",
    maxBuffer: 2 ** 28,
  });
}

export function json(program, ...words) {
  return JSON.parse(run(program, ...words, "--json"));
}

let pages = 0;

/** The address of a level's page. */
export function pageOf(level, ...flags) {
  const file = scratch(`${++pages}.html`);
  run("gc", "convert", level, file, ...flags);
  return pathToFileURL(file).href;
}

/** A tab that notes in `faults` each error, and each request for anything but the page itself. */
export async function openTab(context, address, settlingMs = 0) {
  const page = await context.newPage();
  page.faults = [];
  page.on("pageerror", (error) => page.faults.push(error.message));
  page.on(
    "request",
    (request) => /^(file|blob|data):/.test(request.url()) || page.faults.push(request.url()),
  );
  await page.waitForTimeout(settlingMs);
  await page.goto(address);
  await page.evaluate(() => window.grotto?.ready);
  return page;
}

export function stateOf(page) {
  return page.evaluate(() => grotto.state());
}

export function click(page, name) {
  return page.getByRole("button", { name }).first().click();
}

export async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

/** Waits until a dialog that has just come will take an answer. */
export function settled(page) {
  return page.locator("#shield").waitFor({ state: "hidden" });
}

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touches, at places on the screen: `touch("touchStart", { x, y })`. */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const tap = (point) => Promise.all([touch("touchStart", point), touch("touchEnd")]);
  return { touch, tap };
}
