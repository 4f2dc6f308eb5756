import { byId } from "../dom";
import type { Game } from "../game";
import type { Command, Point } from "../protocol";
import { directionToward } from "./controls";

/** In CSS pixels: how far a finger goes before it is a swipe. */
const SWIPE = 20;
const CLICK_MS = 120;

/** Calls `steer` while a finger or the mouse is down on the element. A new command takes over from the last, and with none it was a tap. */
function track(
  game: Game,
  area: HTMLElement,
  steer: (event: PointerEvent, isFirst: boolean) => Command | undefined,
  tap: (event: PointerEvent) => void = () => game.send("interrupt", {}),
): void {
  let held: { pointer: number; command?: Command } | undefined;
  const follow = (event: PointerEvent, isFirst: boolean): void => {
    if (held?.pointer !== event.pointerId) return;
    const command = steer(event, isFirst);
    if (!command || command === held.command || game.dialogs.isOpen) return;
    held.command = command;
    area.dataset.held = command;
    game.press(area.id, command);
  };
  area.addEventListener("pointerdown", (event) => {
    area.setPointerCapture(event.pointerId);
    held = { pointer: event.pointerId };
    follow(event, true);
  });
  // Otherwise the browser takes a swipe for a fling, and spends the next tap on stopping it.
  area.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  area.addEventListener("pointermove", (event) => follow(event, false));
  for (const ending of ["pointerup", "pointercancel"] as const) {
    area.addEventListener(ending, (event) => {
      if (held?.pointer !== event.pointerId) return;
      if (!held.command && ending === "pointerup") tap(event);
      held = undefined;
      delete area.dataset.held;
      game.controls.release(area.id);
    });
  }
}

export function listenToTouch(game: Game): void {
  // The pad moves the buttons, so it waits until this tap has had its click.
  addEventListener(
    "pointerup",
    (event) => event.pointerType === "touch" && setTimeout(() => game.use("touch"), CLICK_MS),
    true,
  );
  byId("game").addEventListener("contextmenu", (event) => event.preventDefault());

  // Each stretch of a swipe is measured from the last, so a finger can turn without being lifted.
  let from: Point = { x: 0, y: 0 };
  track(
    game,
    byId("stage"),
    (event, isFirst) => {
      const [x, y] = [event.clientX - from.x, event.clientY - from.y];
      if (!isFirst && Math.hypot(x, y) < SWIPE) return undefined;
      from = { x: event.clientX, y: event.clientY };
      return isFirst ? undefined : directionToward(x, y, game.view.diagonals);
    },
    (event) => game.pointAt(event),
  );

  const pad = byId("pad");
  track(game, pad, (event, isFirst) => {
    const box = pad.getBoundingClientRect();
    const [x, y] = [
      (event.clientX - box.left) / box.width - 0.5,
      (event.clientY - box.top) / box.height - 0.5,
    ];
    // A thumb that slides across the middle does not mean to wait.
    if (Math.max(Math.abs(x), Math.abs(y)) < 1 / 6) return isFirst ? "wait" : undefined;
    return directionToward(x, y, game.view.diagonals);
  });
  // A screen reader clicks without a pointer.
  pad.addEventListener("click", (event) => {
    const command = event.detail === 0 && event.target instanceof HTMLElement && event.target.dataset.command;
    if (command) game.controls.tap(command as Command);
  });
}
