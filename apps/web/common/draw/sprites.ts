import { context2d, element } from "../dom";
import type { Engine } from "../engine";
import type { FigureId } from "../protocol";

const EMOJI_PIXELS = 96;
const FRAME_MS = 220;

/** The engine's figures as canvases. Each is asked for once. */
export class Sprites {
  private readonly known = new Map<FigureId, HTMLCanvasElement[]>();

  constructor(private readonly engine: Engine) {}

  /** Another run numbers its figures anew, and a browser that loses its canvases wipes them. */
  forget(): void {
    this.known.clear();
  }

  isAnimated(id: FigureId): boolean {
    return id !== 0 && this.frames(id).length > 1;
  }

  static frameAt(time: number): number {
    return Math.floor(time / FRAME_MS);
  }

  draw(context: CanvasRenderingContext2D, id: FigureId, x: number, y: number, side: number, frame = 0): void {
    if (id === 0) return;
    const frames = this.frames(id);
    const picture = frames[frame % frames.length];
    if (!picture) return;
    context.imageSmoothingEnabled = picture.width === EMOJI_PIXELS;
    context.drawImage(picture, x, y, side, side);
  }

  /** For beside a text. */
  icon(...ids: FigureId[]): HTMLCanvasElement {
    const canvas = element("canvas", "icon");
    canvas.width = canvas.height = EMOJI_PIXELS;
    canvas.setAttribute("aria-hidden", "true");
    const paint = (): void => {
      for (const id of ids) this.draw(context2d(canvas), id, 0, 0, EMOJI_PIXELS);
    };
    paint();
    canvas.addEventListener("contextrestored", () => {
      this.forget();
      if (canvas.isConnected) paint();
    });
    return canvas;
  }

  private frames(id: FigureId): HTMLCanvasElement[] {
    let frames = this.known.get(id);
    if (!frames) {
      const { emoji, side, frames: pixels } = this.engine.ask("sprite", { id });
      frames = emoji ? [emojiPicture(emoji)] : pixels.map((one) => pixelPicture(one, side));
      this.known.set(id, frames);
    }
    return frames;
  }
}

function blankPicture(side: number): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  canvas.width = canvas.height = side;
  return canvas;
}

function pixelPicture(pixels: number[], side: number): HTMLCanvasElement {
  const image = new ImageData(side, side);
  pixels.forEach((pixel, index) => {
    if (pixel >= 0) image.data.set([pixel >> 16, (pixel >> 8) & 255, pixel & 255, 255], index * 4);
  });
  const canvas = blankPicture(side);
  context2d(canvas).putImageData(image, 0, 0);
  return canvas;
}

function emojiPicture(emoji: string): HTMLCanvasElement {
  const canvas = blankPicture(EMOJI_PIXELS);
  const context = context2d(canvas);
  context.font = `${EMOJI_PIXELS * 0.8}px sans-serif`;
  context.fillStyle = "white";
  // Fonts disagree on where an emoji sits, so its ink is centred.
  const ink = context.measureText(emoji);
  const x = (EMOJI_PIXELS - ink.actualBoundingBoxRight + ink.actualBoundingBoxLeft) / 2;
  context.fillText(emoji, x, (EMOJI_PIXELS + ink.actualBoundingBoxAscent - ink.actualBoundingBoxDescent) / 2);
  return canvas;
}
