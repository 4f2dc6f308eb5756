import type { Command, PlaybackAction } from "../../common/protocol";
import type { Shell } from "../shell";
import { BINDINGS, COMMANDS, MUTE_KEY } from "./bindings";
import { isDirection } from "./controls";

const PLAYBACK_KEYS: Record<string, [PlaybackAction, number]> = {
  Space: ["toggle", 0],
  ArrowRight: ["step", 1],
  ArrowLeft: ["step", -1],
  ArrowUp: ["speed", 1],
  ArrowDown: ["speed", -1],
  Home: ["seek", 0],
  End: ["seek", 2 ** 30],
  KeyT: ["takeOver", 0],
};

/** How many controls of a dialog each key passes over. */
const SKIPS: Record<string, number> = { Home: -Infinity, PageUp: -8, PageDown: 8, End: Infinity };
/** These would scroll the page round an embedded game. */
const SCROLLING = /^(Arrow|Page|Home$|End$)/;

export function listenToKeyboard(game: Shell): void {
  let isSpaceUsed = false;
  addEventListener("keydown", (event) => {
    if (event.altKey) return;
    game.use("keyboard");
    if (event.key === "Shift" && !event.repeat) game.controls.grab(true);
    // macOS reports no key's release while Cmd is down.
    if (event.key === "Meta") game.controls.forget();
    if (game.guard.isLeftOver(event) || obey(game, event)) event.preventDefault();
    if (event.code === "Space" && !event.repeat) isSpaceUsed = event.defaultPrevented;
  });
  addEventListener("keyup", (event) => {
    // Space presses a button as it is released.
    if (event.code === "Space" && isSpaceUsed) event.preventDefault();
    if (event.key === "Shift") game.controls.grab(event.shiftKey);
    game.controls.release(event.code);
  });
}

function commandFor(event: KeyboardEvent, diagonals: boolean): Command | undefined {
  // These two are known by their letters, wherever those are.
  if (event.ctrlKey || event.metaKey)
    return new Map<string, Command>([
      ["z", event.shiftKey ? "redo" : "undo"],
      ["y", "redo"],
    ]).get(event.key.toLowerCase());
  if (event.code === "KeyZ" && !diagonals) return "undo";
  return COMMANDS.find((command) => BINDINGS[command].keys.includes(event.code));
}

/** Whether the key has been used, and the browser should leave it alone. */
function obey(game: Shell, event: KeyboardEvent): boolean {
  const { view, dialogs } = game;
  const command = commandFor(event, view.diagonals);
  const isChord = event.ctrlKey || event.metaKey;
  if (event.target instanceof HTMLInputElement && !/^(Escape|ArrowUp|ArrowDown)$/.test(event.code))
    return false;
  // A button with the focus has its own use for these.
  if (event.target instanceof HTMLButtonElement && /^(Space|(Numpad)?Enter)$/.test(event.code))
    return game.guard.isTypedAhead() || event.repeat;
  if (event.code === MUTE_KEY && !isChord) {
    if (!event.repeat) game.sound.toggle();
    return true;
  }
  if (dialogs.isOpen) return obeyInDialog(game, event, command);

  const playback = view.playback && !isChord ? PLAYBACK_KEYS[event.code] : undefined;
  if (playback) {
    if (!event.repeat || playback[0] !== "toggle")
      game.send("playback", { action: playback[0], amount: playback[1] });
  } else if (command && event.metaKey) {
    game.controls.tap(command, event.repeat);
  } else if (command) {
    // Controls does the repeating, at one pace for every device.
    if (!event.repeat) game.press(event.code, command, event.shiftKey && !isChord);
  } else if (event.code.endsWith("Enter") && view.hasHint) {
    if (!event.repeat) game.send("accept", {});
  } else if (!isChord && !event.repeat && !/^(Shift|Tab)/.test(event.code)) {
    game.send("interrupt", {});
  }
  return Boolean(playback ?? command);
}

function obeyInDialog(game: Shell, event: KeyboardEvent, command: Command | undefined): boolean {
  const skipped = SKIPS[event.code];
  if (skipped !== undefined) {
    game.dialogs.skip(skipped);
  } else if (command && isDirection(command)) {
    game.dialogs.move(command);
  } else if (command && !event.repeat) {
    game.press(event.code, command);
    // What answers a dialog does so once.
    game.controls.release(event.code);
  }
  return command !== undefined || SCROLLING.test(event.code);
}
