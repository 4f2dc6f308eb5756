import type { Point } from "../../common/protocol";

/** A gamepad as the standard one would be: where it leans, and the numbers of the buttons that are down. */
export interface PadState extends Point {
  down: number[];
}

const STANDARD = { leftTrigger: 6, rightTrigger: 7, up: 12, down: 13, left: 14, right: 15, buttons: 16 };
/** From A to Start, which most pads number as the standard does. Those above may be anything. */
const COMMON_BUTTONS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
/** An Xbox pad on Linux, by how many buttons it has on a cable and without: their standard numbers, and its triggers' axes. */
const XBOX_LAYOUTS: Record<number, { buttons: (number | null)[]; triggers: [number, number] }> = {
  11: { buttons: [0, 1, 2, 3, 4, 5, 8, 9], triggers: [2, 5] },
  15: { buttons: [0, 1, null, 2, 3, null, 4, 5, null, null, 8, 9], triggers: [5, 4] },
};
const XBOX_AXES = 8;
/** Windows and macOS give the direction pad as this one axis, in eight steps clockwise from -1, which is up, to 1. */
const HAT_AXIS = 9;
const AT_REST = 0.25;

/** Reads one gamepad, guessing its layout from its shape where the browser does not know it. */
export class PadLayout {
  /** A pedal or a trigger rests at one end, and must not walk the hero for ever. */
  private readonly centred = new Set<number>();
  /** A direction pad is never halfway. */
  private readonly gradual = new Set<number>();

  read({ mapping, axes, buttons }: Gamepad): PadState {
    const pressed = buttons.flatMap((button, number) => (button.pressed ? [number] : []));
    const lean = (less: number, more: number): number =>
      Number(pressed.includes(more)) - Number(pressed.includes(less));
    const cross = { x: lean(STANDARD.left, STANDARD.right), y: lean(STANDARD.up, STANDARD.down) };
    if (mapping === "standard")
      return { x: cross.x + (axes[0] ?? 0), y: cross.y + (axes[1] ?? 0), down: pressed };

    axes.forEach((value, number) => {
      if (Math.abs(value) < AT_REST) this.centred.add(number);
      if (Math.abs(value) > AT_REST && Math.abs(value) < 1 - AT_REST) this.gradual.add(number);
    });
    const hat = this.hat(axes) ?? (buttons.length >= STANDARD.buttons ? cross : { x: 0, y: 0 });
    const xbox = axes.length === XBOX_AXES ? XBOX_LAYOUTS[buttons.length] : undefined;
    const down = pressed.flatMap((number) => (xbox?.buttons ?? COMMON_BUTTONS)[number] ?? []);
    if (xbox && (axes[xbox.triggers[0]] ?? 0) > 0.5) down.push(STANDARD.leftTrigger);
    if (xbox && (axes[xbox.triggers[1]] ?? 0) > 0.5) down.push(STANDARD.rightTrigger);
    return { x: hat.x + this.stick(axes, 0), y: hat.y + this.stick(axes, 1), down };
  }

  private stick(axes: readonly number[], number: number): number {
    return this.centred.has(number) ? (axes[number] ?? 0) : 0;
  }

  /** The direction pad, where it is among the axes. Linux gives it as the last two. */
  private hat(axes: readonly number[]): Point | undefined {
    if (axes.length > HAT_AXIS) {
      const step = ((axes[HAT_AXIS] ?? 0) + 1) * 3.5;
      const isPressed = step < 7.25 && Math.abs(step - Math.round(step)) < 0.25;
      const angle = (step * Math.PI) / 4;
      return isPressed ? { x: Math.sin(angle), y: -Math.cos(angle) } : { x: 0, y: 0 };
    }
    const [x, y] = [axes.length - 2, axes.length - 1];
    if (x < 4 || this.gradual.has(x) || this.gradual.has(y)) return undefined;
    return { x: this.stick(axes, x), y: this.stick(axes, y) };
  }
}
