import { byId, fill, paragraph, whenChanged } from "../../common/dom";
import type { Paragraph } from "../../common/protocol";

/**
 * The strip under the board. It keeps its height, so that the board stays put under a finger. More opens it to show
 * what does not fit, and the board then gives way.
 */
export class Words {
  private readonly strip = byId("words");
  private readonly lines = byId("lines");
  private readonly more = byId("more");
  private isOpen = false;

  readonly show = whenChanged((words: Paragraph[]) => {
    fill(this.lines, ...words.map(paragraph));
    this.isOpen = false;
    this.arrange();
  });

  constructor() {
    this.more.addEventListener("click", () => {
      this.isOpen = !this.isOpen;
      this.arrange();
    });
    this.more.addEventListener("mousedown", (event) => event.preventDefault());
    // The stage would take these for a tap or a swipe.
    for (const type of ["pointerdown", "touchmove"])
      this.strip.addEventListener(
        type,
        (event) => (this.isOpen || event.target === this.more) && event.stopPropagation(),
        { passive: true },
      );
    new ResizeObserver(() => this.arrange()).observe(byId("stage"));
  }

  private arrange(): void {
    this.strip.className = "";
    const isLong = this.lines.scrollHeight > this.lines.clientHeight + 1;
    this.isOpen &&= isLong;
    if (isLong) this.strip.className = this.isOpen ? "long open" : "long";
    this.more.textContent = this.isOpen ? "Less" : "More";
    if (isLong) this.lines.scrollTop = 0;
  }
}
