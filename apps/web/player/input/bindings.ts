import type { Action, Command, View } from "../../common/protocol";

export type Device = "keyboard" | "touch" | "gamepad";

interface Binding {
  /** KeyboardEvent.code, which is a place on the keyboard whatever is printed there. The first is shown. */
  keys: string[];
  label: string;
  /** Its number in the standard gamepad, and its name. */
  button?: [number, string];
}

export const BINDINGS: Record<Command, Binding> = {
  up: { keys: ["ArrowUp", "KeyW", "Numpad8"], label: "↑" },
  right: { keys: ["ArrowRight", "KeyD", "Numpad6"], label: "→" },
  down: { keys: ["ArrowDown", "KeyS", "Numpad2"], label: "↓" },
  left: { keys: ["ArrowLeft", "KeyA", "Numpad4"], label: "←" },
  "up-right": { keys: ["KeyE", "Numpad9", "PageUp"], label: "↗\uFE0E" },
  "down-right": { keys: ["KeyC", "Numpad3", "PageDown"], label: "↘\uFE0E" },
  "down-left": { keys: ["KeyZ", "Numpad1", "End"], label: "↙\uFE0E" },
  "up-left": { keys: ["KeyQ", "Numpad7", "Home"], label: "↖\uFE0E" },
  wait: { keys: ["Period", "Numpad5"], label: "Wait", button: [0, "A"] },
  fire: { keys: ["KeyF", "Space"], label: "Fire", button: [2, "X"] },
  teleport: { keys: ["KeyT"], label: "Teleport", button: [3, "Y"] },
  grab: { keys: ["KeyG"], label: "Grab", button: [4, "LB"] },
  undo: { keys: ["KeyU", "Backspace"], label: "Undo", button: [1, "B"] },
  redo: { keys: ["KeyN"], label: "Redo", button: [5, "RB"] },
  hint: { keys: ["KeyH"], label: "Hint", button: [6, "LT"] },
  solve: { keys: ["KeyO"], label: "Play the solution" },
  restart: { keys: ["KeyR"], label: "Restart" },
  inventory: { keys: ["KeyI"], label: "Items", button: [7, "RT"] },
  look: { keys: ["KeyX"], label: "Look", button: [8, "Back"] },
  help: { keys: ["F1", "Slash"], label: "How to play" },
  menu: { keys: ["Escape", "KeyP"], label: "Menu", button: [9, "Start"] },
  achievements: { keys: ["KeyL"], label: "Achievements" },
  borders: { keys: ["KeyV"], label: "Borders" },
  portal: { keys: ["KeyB"], label: "Portal" },
  pet: { keys: ["KeyY"], label: "Pet" },
  fish: { keys: ["KeyK"], label: "Fish" },
  quests: { keys: ["KeyJ"], label: "Quests" },
  run: { keys: ["Comma"], label: "Run" },
  explore: { keys: ["Semicolon"], label: "Explore" },
  travel: { keys: ["Quote"], label: "To the exit" },
  danger: { keys: ["Digit1"], label: "Mark danger" },
  clue: { keys: ["Digit2"], label: "Clue" },
  log: { keys: ["Digit3"], label: "Log" },
};

export const COMMANDS = Object.keys(BINDINGS) as Command[];
export const MUTE_KEY = "KeyM";

const KEY_NAMES: Record<string, string> = {
  ArrowUp: "↑",
  ArrowRight: "→",
  ArrowDown: "↓",
  ArrowLeft: "←",
  Escape: "Esc",
  Period: ".",
  Comma: ",",
  Semicolon: ";",
  Quote: "'",
};
/** What is printed on each key, where the browser says. */
const printed = new Map<string, string>();

export async function learnLayout(): Promise<void> {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };
  // A frame may be forbidden to ask.
  const layout = await keyboard?.getLayoutMap().catch(() => undefined);
  for (const [code, letter] of layout ?? []) printed.set(code, letter.toUpperCase());
}

export function keyName(code: string): string {
  return printed.get(code) ?? KEY_NAMES[code] ?? code.replace(/^(Key|Digit)/, "");
}

export function controlName(command: Command, device: Device): string {
  const { keys, label, button } = BINDINGS[command];
  if (device === "keyboard") return keyName(keys[0] ?? "");
  if (command === "help") return device === "touch" ? "Menu" : "Start";
  if (device === "touch") return command === "menu" ? "✕" : label;
  return button?.[1] ?? label;
}

export function controlNames(device: Device): Record<Command | "accept", string> {
  const names = Object.fromEntries(COMMANDS.map((command) => [command, controlName(command, device)]));
  return {
    ...(names as Record<Command, string>),
    accept: { keyboard: "Enter", touch: "Do it", gamepad: "A" }[device],
  };
}

/** A hint may ask for a grab wherever the rules allow one, so it always has its button there. */
export function offeredActions({ suggested, grabs }: View): Action[] {
  return grabs ? ["grab", ...suggested.filter((action) => action !== "grab")] : suggested;
}

/** Those that a gamepad has no button for, and so must find in the menu. */
export function lacksButton(action: Action): boolean {
  return BINDINGS[action].button === undefined;
}
