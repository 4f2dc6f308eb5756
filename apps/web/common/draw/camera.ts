import type { Area, Point, View } from "../protocol";

/** A cell's side, in CSS pixels. Smaller ones are hard to read, so the board scrolls unless the player zooms out. */
const SMALLEST_CELL = 16;
/** A puzzle is planned as a whole, which is worth smaller cells. */
const SMALLEST_PUZZLE_CELL = 10;
const SCROLLING_CELL = { phone: 24, larger: 32 };
const PHONE_ROOM = { width: 500, height: 320 };
const LARGEST_CELL = 72;
const SPRITE_PIXELS = 16;
/** In this time the camera covers two thirds of the way. */
const LAG_MS = 110;

/** Which part of the board the canvas shows. Lengths are in the screen's own pixels. */
export class Camera {
  cell = SPRITE_PIXELS;
  /** Of the canvas's top left, from the board's. */
  x = 0;
  y = 0;
  /** Whether the board is too large to be both whole and clear. */
  canZoom = false;
  showsAll = true;
  private wantsAll: boolean | undefined;
  private target: Point = { x: 0, y: 0 };
  private room = { width: 1, height: 1 };

  aim(view: View, width: number, height: number, jumps: boolean): void {
    const scale = devicePixelRatio;
    const fit = Math.min(width / view.width, height / view.height, LARGEST_CELL * scale);
    const isPhone = width < PHONE_ROOM.width * scale || height < PHONE_ROOM.height * scale;
    const scrolling = isPhone ? SCROLLING_CELL.phone : SCROLLING_CELL.larger;
    this.canZoom = fit < SMALLEST_CELL * scale;
    const isPuzzle = view.stepMs === null && !view.suggested.includes("inventory");
    const fits = !this.canZoom || (this.wantsAll ?? (isPuzzle && fit >= SMALLEST_PUZZLE_CELL * scale));
    this.showsAll = fits;
    // A whole number of pixels to each of a sprite's is crispest, and worth a little room.
    const crisp =
      (fits ? Math.floor(fit / SPRITE_PIXELS) : Math.round((scrolling * scale) / SPRITE_PIXELS)) *
      SPRITE_PIXELS;
    const cell = Math.max(1, !fits || crisp >= fit * 0.9 ? crisp : Math.floor(fit));

    const along = (room: number, cells: number, focus: number): number =>
      cells * cell <= room
        ? (cells * cell - room) / 2
        : Math.min(Math.max((focus + 0.5) * cell - room / 2, 0), cells * cell - room);
    this.target = { x: along(width, view.width, view.focus.x), y: along(height, view.height, view.focus.y) };
    if (jumps || cell !== this.cell || width !== this.room.width || height !== this.room.height)
      Object.assign(this, this.target);
    this.cell = cell;
    this.room = { width, height };
  }

  toggleZoom(): void {
    this.wantsAll = !this.showsAll;
  }

  /** Whether it moved. */
  follow(elapsed: number): boolean {
    const away = { x: this.target.x - this.x, y: this.target.y - this.y };
    const share = Math.hypot(away.x, away.y) < 1 ? 1 : 1 - Math.exp(-elapsed / LAG_MS);
    this.x += away.x * share;
    this.y += away.y * share;
    return away.x !== 0 || away.y !== 0;
  }

  /** The cells in sight, with a margin, as far as the board goes. */
  cellsShown(view: View, margin: number): Area {
    const x = Math.max(0, Math.floor(this.x / this.cell) - margin);
    const y = Math.max(0, Math.floor(this.y / this.cell) - margin);
    const right = Math.min(view.width, Math.ceil((this.x + this.room.width) / this.cell) + margin);
    const bottom = Math.min(view.height, Math.ceil((this.y + this.room.height) / this.cell) + margin);
    return { x, y, width: right - x, height: bottom - y };
  }
}
