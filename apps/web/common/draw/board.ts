import { byId, context2d, reducedMotion } from "../dom";
import { CELL_FIELDS, CellField, type Engine } from "../engine";
import type { Area, Point, View } from "../protocol";
import { Camera } from "./camera";
import { Effects } from "./effects";
import { Sprites } from "./sprites";

const BACKGROUND = "#0c0a13";
/** Cells kept beyond the canvas, so that scrolling seldom needs new ones. */
const MARGIN = 4;
const TURN_GLIDE_MS = 110;
const LONGEST_GLIDE_MS = 160;
const ROUND_GLIDE_MS = 70;
/** What lies still under a cell's top, from the bottom up. */
const UNDER = [CellField.Floor, CellField.Paving, CellField.Mark, CellField.Ground];

/** In the order of Highlight: cursor, selected, problem, path, target, omen, the four borders, and danger. */
const HIGHLIGHTS = [
  "#58d6f4",
  "#3680e2",
  "#e0423e",
  "#fad24288",
  "#6ccc50",
  "#f6902c",
  "#c46ce866",
  "#3680e266",
  "#e0423e55",
  "#6ccc5088",
  "#ff3b30",
];

/**
 * The canvas. Whatever is still lies on a layer where only the cells that change are drawn again, so a frame costs one
 * copy and the few things that move.
 */
export class Board {
  private readonly context: CanvasRenderingContext2D;
  private readonly still = document.createElement("canvas");
  private readonly camera = new Camera();
  private readonly effects = new Effects();
  private readonly zoom = byId("zoom");
  private view: View | undefined;

  private area: Area = { x: 0, y: 0, width: 0, height: 0 };
  private cells: Int32Array = new Int32Array();
  /** For each cell of the area: what the still layer holds there. */
  private painted: string[] = [];
  /** The cells that are drawn on every frame. */
  private lively: number[] = [];
  private changedAt = 0;
  private drawn = { at: 0, frame: 0, isStale: true };

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly engine: Engine,
    private readonly sprites: Sprites,
  ) {
    this.context = context2d(canvas, false);
    new ResizeObserver(() => this.resize()).observe(canvas);
    const repaint = (): void => {
      sprites.forget();
      this.resize();
    };
    for (const layer of [canvas, this.still]) layer.addEventListener("contextrestored", repaint);
    // A phone may wipe the canvases of a hidden tab with no event.
    document.addEventListener("visibilitychange", () => document.hidden || repaint());
    this.zoom.addEventListener("mousedown", (event) => event.preventDefault());
    this.zoom.addEventListener("click", () => {
      this.camera.toggleZoom();
      this.resize();
    });
  }

  show(view: View, now: number): void {
    const before = this.view;
    const isElsewhere = view.run !== before?.run || view.arrivals !== before.arrivals;
    this.view = view;
    if (isElsewhere || view.changes !== before?.changes) this.changedAt = now;
    if (isElsewhere) this.effects.clear();
    this.effects.add(view.cues, now);
    this.aim(view, isElsewhere || reducedMotion.matches);
    this.fetch(view, isElsewhere);
  }

  draw(now: number): void {
    const view = this.view;
    if (!view) return;
    const glideMs = Math.min(
      view.stepMs ?? TURN_GLIDE_MS,
      view.roundsLeft > 0 ? ROUND_GLIDE_MS : LONGEST_GLIDE_MS,
    );
    const frame = reducedMotion.matches ? 0 : Sprites.frameAt(now);
    const changes = [
      this.camera.follow(now - this.drawn.at),
      this.effects.advance(now),
      this.drawn.at - this.changedAt < glideMs,
      this.lively.length > 0 && frame !== this.drawn.frame,
      this.drawn.isStale,
    ];
    if (changes.includes(true)) {
      if (!contains(this.area, this.camera.cellsShown(view, 0))) this.fetch(view, true);
      this.paint(
        now,
        frame,
        reducedMotion.matches ? 0 : Math.min(1, Math.max(0, 1 - (now - this.changedAt) / glideMs)),
      );
    }
    this.drawn = { at: now, frame, isStale: false };
  }

  cellAt({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = this.canvas.getBoundingClientRect();
    const { x, y, cell } = this.camera;
    return {
      x: Math.floor(((clientX - left) * devicePixelRatio + x) / cell),
      y: Math.floor(((clientY - top) * devicePixelRatio + y) / cell),
    };
  }

  /** So that the hero is the first thing that the eye finds. */
  private paintHalo(view: View, behind: number): void {
    const { context, area } = this;
    const side = this.camera.cell;
    const index = (view.focus.y - area.y) * area.width + view.focus.x - area.x;
    const x = (view.focus.x + 0.5 + this.field(index, CellField.FromX) * behind) * side;
    const y = (view.focus.y + 0.5 + this.field(index, CellField.FromY) * behind) * side;
    const glow = context.createRadialGradient(x, y, side * 0.45, x, y, side * 1.3);
    glow.addColorStop(0, "#fad24200");
    glow.addColorStop(0.15, "#fad24250");
    glow.addColorStop(1, "#fad24200");
    context.fillStyle = glow;
    context.fillRect(x - side * 1.3, y - side * 1.3, side * 2.6, side * 2.6);
  }

  private aim(view: View, jumps: boolean): void {
    const { camera, zoom } = this;
    camera.aim(view, this.canvas.width, this.canvas.height, jumps);
    zoom.hidden = !camera.canZoom;
    const label = camera.showsAll ? "Zoom in" : "Zoom out";
    if (zoom.textContent !== label) zoom.textContent = label;
  }

  private resize(): void {
    this.canvas.width = Math.max(1, Math.round(this.canvas.clientWidth * devicePixelRatio));
    this.canvas.height = Math.max(1, Math.round(this.canvas.clientHeight * devicePixelRatio));
    if (!this.view) return;
    this.aim(this.view, true);
    this.fetch(this.view, true);
    this.draw(performance.now());
  }

  private field(index: number, field: CellField): number {
    return this.cells[index * CELL_FIELDS + field] ?? 0;
  }

  private isAnimatedUnder(index: number): boolean {
    return UNDER.some((field) => this.sprites.isAnimated(this.field(index, field)));
  }

  private fetch(view: View, movesArea: boolean): void {
    const side = this.camera.cell;
    if (movesArea) {
      this.area = this.camera.cellsShown(view, MARGIN);
      this.still.width = this.area.width * side;
      this.still.height = this.area.height * side;
      this.painted = [];
    }
    this.cells = this.engine.cells(this.area);
    this.lively = [];
    this.drawn.isStale = true;
    const context = context2d(this.still, false);
    for (let index = 0; index < this.area.width * this.area.height; index++) {
      const isDark = this.field(index, CellField.IsDark) !== 0;
      const top = this.field(index, CellField.Top);

      const moves = this.field(index, CellField.FromX) !== 0 || this.field(index, CellField.FromY) !== 0;
      const isLively =
        !isDark &&
        (moves ||
          this.sprites.isAnimated(top) ||
          this.isAnimatedUnder(index) ||
          this.field(index, CellField.Badge) !== 0 ||
          this.field(index, CellField.Health) < 100);
      if (isLively) this.lively.push(index);

      const figures = [...UNDER.map((field) => this.field(index, field)), isLively ? 0 : top];
      const key = `${figures}${isDark}`;
      if (this.painted[index] === key) continue;
      this.painted[index] = key;
      const [x, y] = [(index % this.area.width) * side, Math.floor(index / this.area.width) * side];
      context.fillStyle = BACKGROUND;
      context.fillRect(x, y, side, side);
      for (const id of figures) this.sprites.draw(context, id, x, y, side);
      context.fillStyle = `${BACKGROUND}b0`;
      if (isDark) context.fillRect(x, y, side, side);
    }
  }

  private corner(index: number): [number, number] {
    const { area, camera } = this;
    return [
      (area.x + (index % area.width)) * camera.cell,
      (area.y + Math.floor(index / area.width)) * camera.cell,
    ];
  }

  /** `behind` is the share of their way that moving things have yet to go. */
  private paint(now: number, frame: number, behind: number): void {
    const { context, camera, sprites } = this;
    const side = camera.cell;
    context.resetTransform();
    context.fillStyle = BACKGROUND;
    context.fillRect(0, 0, this.canvas.width, this.canvas.height);
    context.translate(Math.round(this.effects.shake(now) * side - camera.x), Math.round(-camera.y));
    context.drawImage(this.still, this.area.x * side, this.area.y * side);

    for (const index of this.lively) {
      if (!this.isAnimatedUnder(index)) continue;
      for (const field of UNDER)
        sprites.draw(context, this.field(index, field), ...this.corner(index), side, frame);
    }
    if (this.view && this.view.mode !== "looking") this.paintHalo(this.view, behind);
    for (const index of this.lively) this.paintTop(index, frame, behind);
    for (let index = 0; index < this.painted.length; index++) this.paintHighlight(index);
    this.effects.draw(context, side, now);
  }

  private paintTop(index: number, frame: number, behind: number): void {
    const side = this.camera.cell;
    const [left, top] = this.corner(index);
    const x = left + Math.round(this.field(index, CellField.FromX) * behind * side);
    const y = top + Math.round(this.field(index, CellField.FromY) * behind * side);
    for (const field of [CellField.Top, CellField.Badge])
      this.sprites.draw(this.context, this.field(index, field), x, y, side, frame);
    const health = this.field(index, CellField.Health);
    if (health >= 100) return;
    this.context.fillStyle = "#922636";
    this.context.fillRect(x, y, side, side / 8);
    this.context.fillStyle = "#6ccc50";
    this.context.fillRect(x, y, Math.max(1, (side * health) / 100), side / 8);
  }

  private paintHighlight(index: number): void {
    const highlight = this.field(index, CellField.Highlight);
    if (highlight === 0) return;
    const side = this.camera.cell;
    const line = Math.max(2, Math.round(side / 12));
    const [x, y] = this.corner(index);
    this.context.strokeStyle = HIGHLIGHTS[highlight - 1] ?? "white";
    this.context.lineWidth = line;
    this.context.strokeRect(x + line / 2, y + line / 2, side - line, side - line);
    if (highlight !== HIGHLIGHTS.length) return;
    this.context.fillStyle = "#ff3b3044";
    this.context.fillRect(x, y, side, side);
  }
}

function contains(outer: Area, inner: Area): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}
