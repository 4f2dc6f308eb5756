import { type Dialog, Dialogs } from "../common/dialogs";
import { button, byId, element } from "../common/dom";
import { Board } from "../common/draw/board";
import { Sprites } from "../common/draw/sprites";
import type { Engine } from "../common/engine";
import { Guard } from "../common/guard";
import type { About, Changes, Command, Send, View } from "../common/protocol";
import { Sound } from "../common/sound";
import type { BrowserStorage } from "../common/storage";
import { Hud } from "./draw/hud";
import { Hints } from "./hints";
import { controlNames, type Device, learnLayout } from "./input/bindings";
import { Buttons } from "./input/buttons";
import { Controls, isDirection } from "./input/controls";
import { Gamepads } from "./input/gamepad";
import { listenToKeyboard } from "./input/keyboard";
import { listenToTouch } from "./input/touch";
import { Menus } from "./screens/menus";
import { type ListPlace, listDialog, questionDialog } from "./screens/questions";
import type { Beginning, Shell } from "./shell";

const WARN_KEY = "grotto/warn";

/** Passes input and time to the engine, and each view that it gives to the parts that show it. */
export class Game implements Shell {
  view: View;
  device: Device = matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard";
  readonly guard = new Guard();
  readonly dialogs = new Dialogs(this.guard);
  readonly sprites: Sprites;
  readonly sound: Sound;
  readonly controls: Controls;

  private readonly board: Board;
  private readonly hud: Hud;
  private readonly buttons: Buttons;
  private readonly hints: Hints;
  private readonly menus: Menus;
  private readonly gamepads = new Gamepads(this);
  /** When the engine was last told the time. */
  private toldAt = performance.now();
  /** One of the page's own screens covers whatever the view asks. */
  private isInMenu = false;
  private dialogShown = "";
  private listPlace: ListPlace = { tab: 0, entry: 0 };

  /** Throws what the engine does. */
  readonly change: Send = (name, given) => {
    const now = performance.now();
    const before = this.view;
    // A replay stands still behind a menu.
    const elapsed = this.isInMenu && before.playback ? 0 : now - this.toldAt;
    this.toldAt = now;
    const view = this.engine.change(name, given, elapsed);
    this.view = view;
    if (view.run !== before.run) this.sprites.forget();
    this.board.show(view, now);
    this.hud.show(view, this.storage.works);
    this.buttons.show(view, this.device);
    this.sound.play(view.cues);
    this.hints.show(view);
    const isButton = "command" in given && !isDirection(given.command) && given.command !== "wait";
    this.showDialog(isButton || name === "giveUp" || view.run !== before.run);
    for (const request of view.requests) {
      if (request === "forget-held") this.controls.forget();
      if (request === "menu" || request === "leave") this.menus.pause();
      if (request === "help") this.menus.help();
    }
  };

  /** Tells the player instead, as of a floor that cannot be made or a save that cannot be read. */
  readonly send: Send = (name, given) => {
    try {
      this.change(name, given);
    } catch (error) {
      const back = (): void =>
        name === "resume" || name === "start" ? this.menus.beginAfresh() : this.closeMenu();
      const text = error instanceof Error ? error.message : String(error);
      this.openMenu({
        title: "That did not work",
        body: [element("p", "", text), element("div", "row", button("OK", back, "primary"))],
        back,
      });
      if (name !== "pause") this.send("pause", {});
    }
  };

  constructor(
    readonly engine: Engine,
    readonly about: About,
    private readonly storage: BrowserStorage,
    code: ArrayBuffer,
  ) {
    this.view = engine.change("names", { names: controlNames(this.device) }, 0);
    this.sprites = new Sprites(engine);
    this.sound = new Sound(storage);
    this.controls = new Controls(this.send);
    this.board = new Board(byId("board") as HTMLCanvasElement, engine, this.sprites);
    this.hud = new Hud(this.sprites);
    this.buttons = new Buttons(this);
    this.hints = new Hints(engine, code, byId("worker").textContent ?? "", this.send);
    this.menus = new Menus(this);
  }

  run(): void {
    document.body.dataset.device = this.device;
    listenToKeyboard(this);
    listenToTouch(this);
    const leave = (): void => {
      this.controls.forget();
      this.send("pause", {});
    };
    addEventListener("blur", leave);
    addEventListener("pagehide", leave);
    document.addEventListener("visibilitychange", () => document.hidden && leave());
    void learnLayout().then(() => this.send("names", { names: controlNames(this.device) }));

    this.change("warn", { isOn: this.warnsOfDeath });
    this.storage.onRecovery = () => this.send("tick", {});
    this.menus.begin();
    this.send("tick", {});
    let last = performance.now();
    const frame = (): void => {
      requestAnimationFrame(frame);
      const now = performance.now();
      this.gamepads.poll(now);
      this.controls.repeat(now - last);
      last = now;
      if (this.view.waitMs !== null && now - this.toldAt >= this.view.waitMs) this.send("tick", {});
      this.board.draw(now);
    };
    frame();
  }

  /** Messages and buttons name the controls of the device that was used last. */
  use(device: Device): void {
    if (device === this.device) return;
    this.device = device;
    document.body.dataset.device = device;
    this.send("names", { names: controlNames(device) });
  }

  press(control: string, command: Command, grabs = false): void {
    // After a death, the keys for going back answer the question too.
    const goesBack =
      !this.isInMenu && this.view.question?.kind === "death" && (command === "undo" || command === "restart");
    if (this.dialogs.isOpen && !goesBack) {
      if (command === "menu" || (command === "inventory" && this.view.list)) this.dialogs.back();
    } else if (this.view.playback) {
      if (command === "menu") this.menus.pause();
      if (command === "help") this.menus.help();
    } else {
      this.controls.press(control, command, grabs);
    }
  }

  pointAt(event: PointerEvent): void {
    if (this.dialogs.isOpen || this.view.playback) return;
    const isOnWords = event.clientY >= byId("words").getBoundingClientRect().top;
    if (isOnWords && this.view.mode === "playing") this.controls.tap("log");
    else this.send("point", this.board.cellAt(event));
  }

  get warnsOfDeath(): boolean {
    return this.storage.get(WARN_KEY) !== "off";
  }

  set warnsOfDeath(isOn: boolean) {
    this.storage.set(WARN_KEY, isOn ? "on" : "off");
    this.send("warn", { isOn });
  }

  begin<Name extends Beginning>(name: Name, given: Changes[Name]): void {
    this.isInMenu = false;
    this.dialogShown = "stale";
    this.send(name, given);
  }

  openMenu(dialog: Dialog): void {
    this.isInMenu = true;
    this.controls.forget();
    this.dialogs.open(dialog);
  }

  closeMenu(): void {
    this.send("tick", {});
    this.isInMenu = false;
    this.dialogShown = "stale";
    this.showDialog(true);
  }

  /** `isAskedFor` if a control such as Items or Hint has just been pressed, which a step is not. */
  private showDialog(isAskedFor: boolean): void {
    if (this.isInMenu) return;
    const { question, list, outcome, ending, run, steps } = this.view;
    const wanted = question || list || ending ? JSON.stringify([question, list, ending, run, steps]) : "";
    if (wanted === this.dialogShown && outcome.text === "") return;
    this.dialogShown = wanted;
    if (!list) this.listPlace = { tab: 0, entry: 0 };
    const isGrave = ending !== null || question?.kind === "death" || question?.kind === "peril";
    const isSudden = isGrave || !(isAskedFor || this.dialogs.isOpen);
    const isByTouch = this.device === "touch";
    if (ending) this.dialogs.open(this.menus.ending(ending), isSudden);
    else if (question) this.dialogs.open(questionDialog(question, this.send), isSudden);
    else if (list)
      this.dialogs.open(listDialog(list, this.listPlace, outcome, this.send, isByTouch), isSudden);
    else this.dialogs.close();
    if (this.dialogs.isOpen) this.controls.forget();
  }
}
