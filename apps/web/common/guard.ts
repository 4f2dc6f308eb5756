import { element } from "./dom";

/** Presses that come closer together than this were all meant for the screen that the first one saw. */
const BURST_MS = 400;

/**
 * Keeps input that was meant for one screen from acting on the next. A clear shield takes the rest of a touch and the
 * taps that follow it, until the player pauses.
 */
export class Guard {
  private readonly shield = element("div", "");
  private timer: number | undefined;
  /** Where and when a pointer last came down or was lifted, and the button that it came down on. */
  private latest = { x: 0, y: 0, at: -Infinity };
  private tapped: Element | null = null;
  /** The pointers that are down, and whether each came down on another screen than this. */
  private readonly isStale = new Map<number, boolean>();
  /** The keys that came down on this screen. */
  private readonly freshKeys = new Set<string>();
  private deafUntil = 0;

  constructor() {
    this.shield.id = "shield";
    this.shield.hidden = true;
    document.body.append(this.shield);
    // The focus stays where it is.
    this.shield.addEventListener("mousedown", (event) => event.preventDefault());
    addEventListener("pointerdown", (event) => this.noteDown(event), true);
    for (const ending of ["pointerup", "pointercancel"] as const)
      addEventListener(ending, (event) => this.noteUp(event), true);
  }

  /** What comes suddenly, in the middle of play, is guarded all over. The rest is guarded where the finger was. */
  noteNewScreen(isSudden: boolean): void {
    const now = performance.now();
    this.freshKeys.clear();
    this.deafUntil = isSudden ? now + BURST_MS : 0;
    for (const pointer of this.isStale.keys()) this.isStale.set(pointer, true);
    this.shield.classList.toggle("whole", isSudden);
    if (isSudden || now - this.latest.at < BURST_MS) this.raise();
    else this.shield.hidden = true;
  }

  /** The buttons in the bar have moved, and the one that was tapped may have given its place to another. */
  noteNewButtons(bar: HTMLElement): void {
    const { x, y, at } = this.latest;
    if (performance.now() - at >= BURST_MS || !this.tapped) return;
    const present = document.elementFromPoint(x, y)?.closest("button");
    if (present && bar.contains(present) && present !== this.tapped) this.noteNewScreen(false);
  }

  /** Whether the key repeats from an earlier screen. */
  isLeftOver({ code, repeat }: KeyboardEvent): boolean {
    if (!repeat) this.freshKeys.add(code);
    return !this.freshKeys.has(code);
  }

  /** Whether a key or a gamepad's button comes too soon to be an answer. If so, the next must wait too. */
  isTypedAhead(): boolean {
    const now = performance.now();
    if (now >= this.deafUntil) return false;
    this.deafUntil = now + BURST_MS;
    return true;
  }

  private noteDown(event: PointerEvent): void {
    // A release outside a frame is never reported.
    if (event.isPrimary) this.isStale.clear();
    this.isStale.set(event.pointerId, event.target === this.shield);
    this.latest = { x: event.clientX, y: event.clientY, at: performance.now() };
    this.tapped = event.target instanceof Element ? event.target.closest("button") : null;
  }

  private noteUp(event: PointerEvent): void {
    this.latest = { x: event.clientX, y: event.clientY, at: performance.now() };
    // Its click is still to come.
    if (this.isStale.get(event.pointerId)) this.raise();
    this.isStale.delete(event.pointerId);
  }

  private raise(): void {
    this.shield.style.setProperty("--x", `${this.latest.x}px`);
    this.shield.style.setProperty("--y", `${this.latest.y}px`);
    this.shield.hidden = false;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.shield.hidden = true;
    }, BURST_MS);
  }
}
