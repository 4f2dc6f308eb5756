import type { Command, Direction } from "../../common/protocol";
import type { Shell } from "../shell";
import { BINDINGS, COMMANDS } from "./bindings";
import { directionToward } from "./controls";
import { PadLayout } from "./pad_layout";

const DEAD_ZONE = 0.5;
/** The two buttons of a diagonal never come down on the same frame. */
const SETTLING_MS = 45;

/** Gamepads send no events, so this is asked on every frame. */
export class Gamepads {
  private readonly layouts = new Map<string, PadLayout>();
  private down = new Set<Command>();
  private direction: Direction | undefined;
  private leaning: { direction: Direction | undefined; since: number } = { direction: undefined, since: 0 };

  constructor(private readonly game: Shell) {}

  poll(now: number): void {
    const pads = connectedPads().map((pad) => this.layoutOf(pad).read(pad));
    const isDown = (button: number): boolean => pads.some((pad) => pad.down.includes(button));
    const lean = (axis: "x" | "y"): number => pads.reduce((sum, pad) => sum + pad[axis], 0);
    this.steer(lean("x"), lean("y"), now);

    const before = this.down;
    this.down = new Set(COMMANDS.filter((command) => isDown(BINDINGS[command].button?.[0] ?? -1)));
    for (const command of before) if (!this.down.has(command)) this.game.controls.release(`pad ${command}`);
    for (const command of this.down) if (!before.has(command)) this.press(command);
  }

  private layoutOf({ index, id }: Gamepad): PadLayout {
    const name = `${index} ${id}`;
    const layout = this.layouts.get(name) ?? new PadLayout();
    this.layouts.set(name, layout);
    return layout;
  }

  private steer(x: number, y: number, now: number): void {
    const { game } = this;
    const diagonals = game.view.diagonals && !game.dialogs.isOpen;
    const direction = Math.hypot(x, y) < DEAD_ZONE ? undefined : directionToward(x, y, diagonals);
    if (direction !== this.leaning.direction) this.leaning = { direction, since: now };
    if (direction === this.direction || (direction && diagonals && now - this.leaning.since < SETTLING_MS))
      return;
    this.direction = direction;
    game.controls.release("pad stick");
    if (!direction) return;
    game.use("gamepad");
    game.sound.wake();
    if (game.dialogs.isOpen) game.dialogs.move(direction);
    else game.press("pad stick", direction);
  }

  /** Outside plain play, the buttons for waiting and undoing mean yes and back. */
  private press(command: Command): void {
    const { game } = this;
    game.use("gamepad");
    game.sound.wake();
    if (command === "wait" && game.dialogs.isOpen) game.dialogs.activate();
    else if (command === "wait" && game.view.hasHint) game.send("accept", {});
    else
      game.press(
        `pad ${command}`,
        command === "undo" && game.dialogs.isOpen && game.view.question?.kind !== "death" ? "menu" : command,
      );
  }
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad) => pad !== null);
  } catch {
    // A frame may be forbidden to ask.
    return [];
  }
}
