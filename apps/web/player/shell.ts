import type { Dialog, Dialogs } from "../common/dialogs";
import type { Sprites } from "../common/draw/sprites";
import type { Engine } from "../common/engine";
import type { Guard } from "../common/guard";
import type { About, Changes, Command, Send, View } from "../common/protocol";
import type { Sound } from "../common/sound";
import type { Device } from "./input/bindings";
import type { Controls } from "./input/controls";

export type Beginning = "start" | "resume" | "pick" | "watch" | "review";

/** What the page's screens and input devices may use of the game that holds them. */
export interface Shell {
  readonly about: About;
  readonly view: View;
  readonly device: Device;
  readonly engine: Engine;
  readonly controls: Controls;
  readonly dialogs: Dialogs;
  readonly guard: Guard;
  readonly sound: Sound;
  readonly sprites: Sprites;
  readonly send: Send;
  warnsOfDeath: boolean;

  use(device: Device): void;
  press(control: string, command: Command, grabs?: boolean): void;
  pointAt(event: PointerEvent): void;
  begin<Name extends Beginning>(name: Name, given: Changes[Name]): void;
  openMenu(dialog: Dialog): void;
  closeMenu(): void;
}
