import { button, byId, element, fill, whenChanged } from "../../common/dom";
import type { Action, Playback, PlaybackAction, View } from "../../common/protocol";
import type { Shell } from "../shell";
import { BINDINGS, controlName, type Device, offeredActions } from "./bindings";

/** These keep their places, so that a thumb can go on tapping one. */
const STEADY: Action[] = ["undo", "redo", "hint", "restart"];

/** The buttons under the board: those for this level's actions, or for a replay. */
export class Buttons {
  private readonly made = new Map<Action, HTMLButtonElement>();
  private readonly accept = button("Do it", () => this.game.send("accept", {}), "primary");
  private readonly toggle = this.forPlayback("", "toggle");
  private readonly slider = element("input", "");

  private readonly arrange = whenChanged(([actions, hasHint, device]: [Action[] | null, boolean, Device]) => {
    const buttons = actions?.map((action) => this.forAction(action, device)) ?? this.playbackButtons();
    fill(byId("actions"), ...buttons, hasHint && this.accept);
    this.game.guard.noteNewButtons(byId("actions"));
  });

  constructor(private readonly game: Shell) {
    byId("menu").addEventListener("click", () => game.press("menu", "menu"));
    // A click must not leave the focus on a button, where Space would press it again.
    for (const id of ["actions", "menu", "pad"])
      byId(id).addEventListener(
        "mousedown",
        (event) => event.target !== this.slider && event.preventDefault(),
      );
    this.slider.type = "range";
    this.slider.setAttribute("aria-label", "Step");
    this.slider.addEventListener("input", () =>
      game.send("playback", { action: "seek", amount: this.slider.valueAsNumber }),
    );
  }

  show(view: View, device: Device): void {
    const cancels = view.mode !== "playing" && view.mode !== "over";
    byId("menu").textContent = cancels ? "✕" : "Menu";
    byId("menu").setAttribute("aria-label", cancels ? "Cancel" : "Menu");
    byId("game").classList.toggle("straight", !view.diagonals);
    byId("game").classList.toggle("watching", view.playback !== null);

    // The way to the exit comes and goes, and must not move the others.
    const offered = offeredActions(view);
    const own = offered
      .filter((action) => !STEADY.includes(action))
      .sort((a, b) => Number(a === "travel") - Number(b === "travel"));
    // A thumb strays, so it finds Restart in the menu.
    const steady = STEADY.filter((action) => action !== "restart" || device !== "touch");
    this.arrange([view.playback ? null : [...steady, ...own], view.hasHint, device]);
    for (const [action, made] of this.made) made.disabled = !offered.includes(action);
    if (view.playback) this.showPlayback(view.playback);
  }

  private forAction(action: Action, device: Device): HTMLButtonElement {
    const made = this.made.get(action) ?? this.holdable(action);
    this.made.set(action, made);
    const hasName = device === "keyboard" || (device === "gamepad" && BINDINGS[action].button);
    const name = element("kbd", "", controlName(action, device));
    name.setAttribute("aria-hidden", "true");
    fill(made, BINDINGS[action].label, hasName && name);
    return made;
  }

  /** Undo and redo repeat while they are held. The rest wait for the click, since they may open a dialog under it. */
  private holdable(action: Action): HTMLButtonElement {
    const { controls } = this.game;
    const repeats = action === "undo" || action === "redo";
    const made = element("button", "");
    made.addEventListener("click", (event) => (!repeats || event.detail === 0) && controls.tap(action));
    if (!repeats) return made;
    made.addEventListener("pointerdown", () => !made.disabled && controls.press(action, action));
    for (const ending of ["pointerup", "pointercancel"])
      addEventListener(ending, () => controls.release(action), true);
    return made;
  }

  private forPlayback(label: string, action: PlaybackAction, amount = 0): HTMLButtonElement {
    return button(label, () => this.game.send("playback", { action, amount }));
  }

  private playbackButtons(): HTMLElement[] {
    return [
      this.slider,
      this.forPlayback("Back", "step", -1),
      this.toggle,
      this.forPlayback("Step", "step", 1),
      this.forPlayback("Slower", "speed", -1),
      this.forPlayback("Faster", "speed", 1),
      this.forPlayback("Take over", "takeOver"),
    ];
  }

  private showPlayback({ position, length, isRunning }: Playback): void {
    const label = isRunning ? "Pause" : "Play";
    if (this.toggle.textContent !== label) this.toggle.textContent = label;
    this.slider.max = String(length);
    this.slider.value = String(position);
  }
}
