import { byId } from "../../common/dom";
import type { Command, Point } from "../../common/protocol";
import type { Shell } from "../shell";
import { directionToward } from "./controls";

/** In CSS pixels: how far a finger goes before it is a swipe, and how far a resting one may tremble. */
const SWIPE = 20;
const TREMBLE = 3;
/** A swipe that rests this long walks on. */
const REST_MS = 350;
/** Two fingers never land at quite the same time, so the pad gives a second one this long. */
const SECOND_FINGER_MS = 40;
const CLICK_MS = 120;

/** What one finger, or the mouse, does from coming down to being lifted. */
interface Gesture {
  move(event: PointerEvent): void;
  lift(event: PointerEvent): void;
  /** Comes last, whether or not it was lifted. */
  end(): void;
}

function between(from: PointerEvent, to: PointerEvent): Point {
  return { x: to.clientX - from.clientX, y: to.clientY - from.clientY };
}

function lengthOf({ x, y }: Point): number {
  return Math.hypot(x, y);
}

/** Nearly a right angle or more, which the curve of a thumb is not. */
function isTurn(a: Point, b: Point): boolean {
  return a.x * b.x + a.y * b.y < 0.3 * lengthOf(a) * lengthOf(b);
}

/** A tap points at a cell. A swipe is one step, however slow or long, and one more for each turn that it makes. */
function onBoard(game: Shell, first: PointerEvent): Gesture {
  const { controls } = game;
  let [stretchStart, restingAt] = [first, first];
  let latest: { way: Point; command: Command; round: number } | undefined;
  let isWalking = false;
  let timer: number | undefined;
  const walkOn = (): void => {
    if (latest?.round !== controls.round) return;
    isWalking = true;
    game.press("swipe", latest.command);
  };
  return {
    move(event) {
      if (game.dialogs.isOpen) return;
      if (!isWalking && lengthOf(between(restingAt, event)) > TREMBLE) {
        restingAt = event;
        clearTimeout(timer);
        timer = setTimeout(walkOn, REST_MS);
      }
      const way = between(stretchStart, event);
      if (lengthOf(way) < SWIPE) return;
      stretchStart = event;
      const command = directionToward(way.x, way.y, game.view.diagonals);
      if (latest && (command === latest.command || !(isWalking || isTurn(latest.way, way)))) return;
      // A swipe that aims does not walk afterwards.
      latest = { way, command, round: game.view.mode === "aiming" ? -1 : controls.round };
      game.press("swipe", command);
      if (!isWalking) controls.release("swipe");
    },
    lift(event) {
      if (!latest) game.pointAt(event);
    },
    end() {
      clearTimeout(timer);
      controls.release("swipe");
    },
  };
}

/** A thumb can slide from one way to another without being lifted. */
function onPad(game: Shell, first: PointerEvent): Gesture {
  const pad = byId("pad");
  let held: Command | undefined;
  const steer = (event: PointerEvent): void => {
    const box = pad.getBoundingClientRect();
    const x = (event.clientX - box.left) / box.width - 0.5;
    const y = (event.clientY - box.top) / box.height - 0.5;
    // A thumb that slides across the middle does not mean to wait.
    const isMiddle = Math.max(Math.abs(x), Math.abs(y)) < 1 / 6;
    const command = isMiddle ? (held ?? "wait") : directionToward(x, y, game.view.diagonals);
    if (command === held || game.dialogs.isOpen) return;
    held = command;
    game.press("pad", command);
  };
  const timer = setTimeout(() => steer(first), SECOND_FINGER_MS);
  return {
    move: (event) => held && steer(event),
    lift: () => held ?? steer(first),
    end() {
      clearTimeout(timer);
      game.controls.release("pad");
    },
  };
}

/** One finger steers. A second ends that, unless it is the other thumb on a button. */
function listenToGestures(game: Shell): void {
  const fingers = new Set<number>();
  let present: { pointer: number; gesture: Gesture } | undefined;
  const end = (): void => {
    present?.gesture.end();
    present = undefined;
  };
  addEventListener(
    "pointerdown",
    (event) => {
      // A release outside a frame is never reported.
      if (event.isPrimary) fingers.clear();
      if (event.target instanceof Element && event.target.closest("#actions button")) return;
      fingers.add(event.pointerId);
      end();
    },
    true,
  );
  for (const [id, begin] of Object.entries({ stage: onBoard, pad: onPad })) {
    const area = byId(id);
    area.addEventListener("pointerdown", (event) => {
      if (fingers.size > 1 || event.button !== 0) return;
      area.setPointerCapture(event.pointerId);
      present = { pointer: event.pointerId, gesture: begin(game, event) };
    });
    // Otherwise the browser takes a swipe for a fling, and spends the next tap on stopping it.
    area.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  }
  addEventListener("pointermove", (event) => {
    if (present?.pointer === event.pointerId) present.gesture.move(event);
  });
  for (const ending of ["pointerup", "pointercancel"] as const) {
    addEventListener(ending, (event) => {
      fingers.delete(event.pointerId);
      if (present?.pointer !== event.pointerId) return;
      if (ending === "pointerup") present.gesture.lift(event);
      end();
    });
  }
}

export function listenToTouch(game: Shell): void {
  // The pad moves the buttons, so it waits until this tap has had its click.
  addEventListener(
    "pointerup",
    (event) => event.pointerType === "touch" && setTimeout(() => game.use("touch"), CLICK_MS),
    true,
  );
  byId("game").addEventListener("contextmenu", (event) => event.preventDefault());
  listenToGestures(game);
  // A screen reader clicks without a pointer.
  byId("pad").addEventListener("click", (event) => {
    const command = event.detail === 0 && event.target instanceof HTMLElement && event.target.dataset.command;
    if (command) game.controls.tap(command as Command);
  });
}
