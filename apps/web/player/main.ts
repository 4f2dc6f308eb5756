import { byId, element, fill } from "../common/dom";
import { Engine } from "../common/engine";
import { BrowserStorage } from "../common/storage";
import { Game } from "./game";

/** For those who embed or test the page; docs/guides/publishing.md describes it. */
interface PageInterface {
  ready: Promise<void>;
  state(): unknown;
  play(moves?: string): Promise<unknown>;
  /** Takes that many random steps out of sight, and gives how many it took a second. */
  speed(steps: number): Promise<number>;
}

declare global {
  interface Window {
    grotto: PageInterface;
  }
}

/** The styles' :has() sets the first two, and DecompressionStream the last. */
const LEAST_BROWSERS = "Chrome 105, Firefox 121 or Safari 16.4";

function unpacked(base64: string): Promise<ArrayBuffer> {
  const text = atob(base64.trim());
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** The buttons refuse the focus, so a click on one would leave the keys with the page round a frame. */
function takeKeys(): void {
  if (document.hasFocus()) return;
  window.focus();
  byId("stage").focus({ preventScroll: true });
}

async function load(): Promise<Game> {
  const storage = new BrowserStorage();
  const code = await unpacked(byId("engine").textContent ?? "");
  const engine = await Engine.start(code, (request) => storage.answer(request));
  const game = new Game(
    engine,
    engine.ask("load", JSON.parse(byId("level").textContent ?? "")),
    storage,
    code,
  );
  byId("notice").hidden = true;
  byId("game").hidden = false;
  // A finger may move the focus only as it lifts.
  for (const type of ["pointerdown", "pointerup"]) addEventListener(type, takeKeys, true);
  game.run();
  return game;
}

const loading = load();
let loaded: Game | undefined;

function state(): unknown {
  if (!loaded) throw new Error("the engine has not loaded yet; await grotto.ready");
  return JSON.parse(loaded.engine.ask("state", {}));
}

window.grotto = {
  ready: loading.then((game) => {
    loaded = game;
  }),
  state,
  async play(moves = "") {
    const game = await loading;
    game.change("moves", { text: moves });
    game.closeMenu();
    return state();
  },
  async speed(steps) {
    const { engine } = await loading;
    const began = performance.now();
    engine.ask("walk", { steps });
    return (1000 * steps) / (performance.now() - began);
  },
};

window.grotto.ready.catch((error: unknown) => {
  byId("notice").hidden = false;
  byId("game").hidden = true;
  fill(
    byId("notice"),
    `This game could not start. It needs ${LEAST_BROWSERS}, or a later one.`,
    element("p", "small", String(error)),
  );
});
