import { reducedMotion } from "../dom";
import type { Cue, CueKind, Point } from "../protocol";

interface Style {
  colour: string;
  sparks: number;
  /** In cells: how far sparks fly, how wide a ring grows, and how hard the board shakes. */
  reach: number;
  ring?: number;
  shake?: number;
}

const STYLES: Partial<Record<CueKind, Style>> = {
  dig: { colour: "#9c683a", sparks: 6, reach: 0.7 },
  land: { colour: "#9297aa", sparks: 4, reach: 0.7 },
  teleport: { colour: "#c46ce8", sparks: 10, reach: 1, ring: 1.1 },
  collect: { colour: "#c4f8ff", sparks: 9, reach: 1 },
  gain: { colour: "#fad242", sparks: 6, reach: 0.8 },
  open: { colour: "#c4f480", sparks: 8, reach: 1.2, ring: 1.6 },
  strike: { colour: "#faf8f0", sparks: 5, reach: 0.7 },
  kill: { colour: "#ff866e", sparks: 12, reach: 1.1, ring: 0.8 },
  hurt: { colour: "#ff866e", sparks: 6, reach: 0.8, shake: 0.08 },
  heal: { colour: "#c4f480", sparks: 5, reach: 0.7 },
  blast: { colour: "#f6902c", sparks: 22, reach: 2.4, ring: 2.2, shake: 0.2 },
  appear: { colour: "#f0b8fc", sparks: 6, reach: 0.8, ring: 0.8 },
  triumph: { colour: "#fff4a8", sparks: 18, reach: 1.8, ring: 1.5 },
  arrive: { colour: "#faf8f0", sparks: 0, reach: 0, ring: 1.4 },
  win: { colour: "#fad242", sparks: 40, reach: 4, ring: 3 },
  die: { colour: "#e0423e", sparks: 20, reach: 1.6, ring: 1.2, shake: 0.16 },
};

const BURST_MS = 420;
const NUMBER_MS = 750;
/** A chain of blasts must not cost the frame rate. */
const MOST_EFFECTS = 40;

interface Effect {
  cue: Cue;
  style: Style;
  began: number;
  sparks: Point[];
}

/** Sparks, rings and numbers. With reduced motion, only the numbers and a still ring are left. */
export class Effects {
  private effects: Effect[] = [];

  add(cues: Cue[], now: number): void {
    for (const cue of cues) {
      const style = STYLES[cue.kind];
      if (!style) continue;
      const sparks = Array.from({ length: reducedMotion.matches ? 0 : style.sparks }, () => {
        const angle = Math.random() * 2 * Math.PI;
        const reach = style.reach * (0.4 + 0.6 * Math.random());
        return { x: Math.cos(angle) * reach, y: Math.sin(angle) * reach };
      });
      this.effects.push({ cue, style, began: now, sparks });
    }
    this.effects = this.effects.slice(-MOST_EFFECTS);
  }

  clear(): void {
    this.effects = [];
  }

  /** Whether there were any to draw, or to wipe away. */
  advance(now: number): boolean {
    const hadAny = this.effects.length > 0;
    this.effects = this.effects.filter(
      ({ cue, began }) => now - began < (cue.amount > 0 ? NUMBER_MS : BURST_MS),
    );
    return hadAny;
  }

  /** In cells. */
  shake(now: number): number {
    if (reducedMotion.matches) return 0;
    const strengths = this.effects.map(
      ({ style, began }) => (style.shake ?? 0) * (1 - (2 * (now - began)) / BURST_MS),
    );
    return Math.max(0, ...strengths) * Math.sin(now / 14);
  }

  draw(context: CanvasRenderingContext2D, cell: number, now: number): void {
    for (const effect of this.effects) {
      const centre = { x: (effect.cue.at.x + 0.5) * cell, y: (effect.cue.at.y + 0.5) * cell };
      const age = Math.max(0, now - effect.began);
      context.fillStyle = context.strokeStyle = effect.style.colour;
      if (age < BURST_MS) drawBurst(context, effect, centre, cell, age / BURST_MS);
      if (effect.cue.amount > 0) drawNumber(context, effect.cue, centre, cell, age / NUMBER_MS);
    }
    context.globalAlpha = 1;
  }
}

function drawBurst(
  context: CanvasRenderingContext2D,
  effect: Effect,
  centre: Point,
  cell: number,
  share: number,
): void {
  const spread = reducedMotion.matches ? 0.5 : 1 - (1 - share) ** 2;
  const dot = Math.ceil(cell / 8);
  context.globalAlpha = 1 - share ** 2;
  for (const spark of effect.sparks)
    context.fillRect(
      centre.x + spark.x * spread * cell,
      centre.y + (spark.y * spread + 0.4 * share ** 2) * cell,
      dot,
      dot,
    );
  if (!effect.style.ring) return;
  context.lineWidth = dot;
  context.beginPath();
  context.arc(centre.x, centre.y, effect.style.ring * spread * cell, 0, 2 * Math.PI);
  context.stroke();
}

function drawNumber(
  context: CanvasRenderingContext2D,
  cue: Cue,
  centre: Point,
  cell: number,
  share: number,
): void {
  const text = `${cue.kind === "heal" ? "+" : "-"}${cue.amount}`;
  const y = centre.y - cell * (0.4 + (reducedMotion.matches ? 0 : 0.7 * share));
  context.globalAlpha = Math.min(1, 3 * (1 - share));
  context.font = `bold ${Math.round(cell * 0.55)}px ui-monospace, monospace`;
  context.textAlign = "center";
  context.lineWidth = cell / 7;
  context.lineJoin = "round";
  context.strokeStyle = "#0c0a13";
  context.strokeText(text, centre.x, y);
  context.fillText(text, centre.x, y);
}
