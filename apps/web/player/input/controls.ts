import type { Command, Direction, Send } from "../../common/protocol";

const FIRST_REPEAT_MS = 240;
const REPEAT_MS = 120;
const LONGEST_FRAME_MS = 34;

/** By the way that each points on the screen, clockwise from the right. */
const AROUND: Direction[] = ["right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right"];
const REPEATING = new Set<Command>([...AROUND, "wait", "undo", "redo"]);

export function directionToward(x: number, y: number, diagonals: boolean): Direction {
  const ways = diagonals ? 8 : 4;
  const way = (Math.round((Math.atan2(y, x) / (2 * Math.PI)) * ways) + ways) % ways;
  return AROUND[(way * 8) / ways] ?? "right";
}

export function isDirection(command: Command): command is Direction {
  return (AROUND as Command[]).includes(command);
}

/** Keys, fingers and buttons that are down. The latest repeats, as a keyboard's would, whichever kind it is. */
export class Controls {
  /** Counts the times that all were forgotten. */
  round = 0;
  private readonly numbers = new Map<string, number>();
  private held: { control: number; command: Command; grabs: boolean; wait: number }[] = [];

  constructor(private readonly send: Send) {}

  press(name: string, command: Command, grabs = false): void {
    this.release(name);
    const control = this.numberOf(name);
    if (REPEATING.has(command)) this.held.push({ control, command, grabs, wait: FIRST_REPEAT_MS });
    this.send("command", { command, control, isRepeat: false, grabs });
  }

  release(name: string): void {
    const control = this.numberOf(name);
    if (!this.held.some((one) => one.control === control)) return;
    this.held = this.held.filter((one) => one.control !== control);
    this.send("release", { control });
  }

  /** For a control whose release is not reported. */
  tap(command: Command, isRepeat = false): void {
    const control = this.numberOf("tap");
    this.send("command", { command, control, isRepeat, grabs: false });
    if (REPEATING.has(command)) this.send("release", { control });
  }

  /** Shift has gone down or up, perhaps while a direction is held. */
  grab(isOn: boolean): void {
    for (const one of this.held) one.grabs = isOn;
    this.send("grab", { isOn });
  }

  /** What is still down counts for nothing until it is pressed again. */
  forget(): void {
    this.round++;
    for (const { control } of this.held.splice(0)) this.send("release", { control });
  }

  repeat(elapsed: number): void {
    const latest = this.held.at(-1);
    if (!latest) return;
    // After a stall the release may be waiting its turn, so a stall does not count as holding.
    latest.wait -= Math.min(elapsed, LONGEST_FRAME_MS);
    if (latest.wait > 0) return;
    latest.wait = REPEAT_MS;
    this.send("command", {
      command: latest.command,
      control: latest.control,
      isRepeat: true,
      grabs: latest.grabs,
    });
  }

  private numberOf(name: string): number {
    const number = this.numbers.get(name) ?? this.numbers.size + 1;
    this.numbers.set(name, number);
    return number;
  }
}
