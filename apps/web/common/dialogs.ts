import { byId, type Child, element, fill } from "./dom";
import type { Guard } from "./guard";
import type { Direction } from "./protocol";

export interface Dialog {
  title: string;
  body: Child[];
  /** A sheet leaves the board in view, and a title screen has no frame. */
  style?: "sheet" | "title" | "wide" | "story";
  /** For Esc. */
  back?: () => void;
  /** Otherwise its first button. */
  focus?: HTMLElement | undefined;
}

/** One dialog at a time, over the game. A <dialog> would scroll an embedding page to itself as it opened. */
export class Dialogs {
  private readonly overlay = byId("overlay");
  private present: Dialog | undefined;

  constructor(private readonly guard: Guard) {
    // A click beside the dialog, or into the frame that holds the page, must not leave the keys with nowhere to go.
    this.overlay.addEventListener("mousedown", (event) => {
      if (event.target !== this.overlay) return;
      event.preventDefault();
      this.focusWithin();
    });
    addEventListener("focus", () => this.focusWithin());
  }

  get isOpen(): boolean {
    return this.present !== undefined;
  }

  /** A sudden one comes in the middle of play, while the player may still be pressing. */
  open(dialog: Dialog, isSudden = false): void {
    this.guard.noteNewScreen(isSudden);
    this.present = dialog;
    const heading = element("h1", "", dialog.title);
    const body = element("div", "body", ...dialog.body);
    const panel = element("section", "panel", heading, body);
    heading.id = "dialog-title";
    body.querySelector("p")?.setAttribute("id", "dialog-text");
    for (const [name, value] of Object.entries({
      role: "dialog",
      "aria-modal": "true",
      "aria-labelledby": heading.id,
      "aria-describedby": "dialog-text",
    }))
      panel.setAttribute(name, value);
    this.overlay.className = dialog.style ?? "";
    this.overlay.hidden = false;
    byId("game").inert = true;
    fill(this.overlay, panel);
    if (document.hasFocus() || self === top) this.focusWithin();
  }

  close(): void {
    if (!this.present) return;
    this.guard.noteNewScreen(false);
    this.present = undefined;
    this.overlay.hidden = true;
    this.overlay.className = "";
    fill(this.overlay);
    byId("game").inert = false;
    if (document.hasFocus()) byId("stage").focus({ preventScroll: true });
  }

  back(): void {
    this.present?.back?.();
  }

  activate(): void {
    if (this.guard.isTypedAhead()) return;
    this.focusWithin();
    if (document.activeElement instanceof HTMLButtonElement) document.activeElement.click();
  }

  /** To the nearest control that lies that way. Where there is none, the text scrolls. */
  move(direction: Direction): void {
    if (this.guard.isTypedAhead()) return;
    const from = document.activeElement;
    if (!from || !this.overlay.contains(from)) {
      this.focusWithin();
      return;
    }
    const x = Number(direction === "right") - Number(direction === "left");
    const y = Number(direction === "down") - Number(direction === "up");
    const origin = from.getBoundingClientRect();
    const distance = (control: HTMLElement): number => {
      const box = control.getBoundingClientRect();
      const gapX = Math.max(box.left - origin.right, origin.left - box.right);
      const gapY = Math.max(box.top - origin.bottom, origin.top - box.bottom);
      const isAhead =
        (box.left - origin.left) * x + (box.top - origin.top) * y > 0 && (x !== 0 ? gapX : gapY) > -2;
      return isAhead
        ? Math.max(0, gapX) * (x === 0 ? 4 : 1) + Math.max(0, gapY) * (y === 0 ? 4 : 1)
        : Number.POSITIVE_INFINITY;
    };
    const [nearest] = this.controls()
      .filter((control) => Number.isFinite(distance(control)))
      .sort((a, b) => distance(a) - distance(b));
    if (nearest) this.focus(nearest);
    else this.overlay.querySelector(".body")?.scrollBy(0, y * 60);
  }

  /** Along the controls in their order, as far as there are any. */
  skip(count: number): void {
    if (this.guard.isTypedAhead()) return;
    const controls = this.controls();
    const place = controls.findIndex((control) => control.contains(document.activeElement)) + count;
    const target = controls[Math.max(0, Math.min(place, controls.length - 1))];
    if (target) this.focus(target);
  }

  private controls(): HTMLElement[] {
    return [...this.overlay.querySelectorAll<HTMLElement>("button:enabled, input:not([hidden])")];
  }

  private focusWithin(): void {
    if (!this.present || this.overlay.contains(document.activeElement)) return;
    if (this.present.focus) this.focus(this.present.focus);
    // A long text stays at its start.
    else this.overlay.querySelector("button")?.focus({ preventScroll: true });
  }

  /** It scrolls its own list alone, where scrollIntoView would move an embedding page too. */
  private focus(control: HTMLElement): void {
    control.focus({ preventScroll: true });
    for (const list of [control.closest(".entries"), control.closest(".body")]) {
      if (!list) continue;
      const [inner, outer] = [control.getBoundingClientRect(), list.getBoundingClientRect()];
      // A foot stays over the end of a long list.
      const foot = control.closest(".foot") ? null : list.querySelector(".foot");
      const bottom = foot?.getBoundingClientRect().top ?? outer.bottom;
      list.scrollBy(0, Math.min(0, inner.top - outer.top - 6) + Math.max(0, inner.bottom - bottom + 6));
    }
  }
}
