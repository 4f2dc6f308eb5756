import type { Dialog } from "../../common/dialogs";
import { button, element } from "../../common/dom";
import type { Action } from "../../common/protocol";
import { BINDINGS, controlName, keyName, MUTE_KEY, offeredActions } from "../input/bindings";
import type { Shell } from "../shell";

const AIMED = new Set<Action>(["fire", "teleport", "grab"]);

function howToWalk({ device, view }: Shell): string {
  const keys = (...letters: string[]): string => letters.map((letter) => keyName(`Key${letter}`)).join(" ");
  switch (device) {
    case "touch":
      return "Swipe on the board, or use the pad, to walk. Hold to keep walking. The middle of the pad waits. Tap a cell to travel there.";
    case "gamepad":
      return "Walk with the stick or the pad. A waits.";
    case "keyboard":
      return (
        `Walk with the arrows, ${keys("W", "A", "S", "D")} or the number pad${view.diagonals ? `, and diagonally with ${keys("Q", "E", "Z", "C")}` : ""}. ` +
        `${view.grabs ? "Shift with a direction grabs, and " : ""}${keyName(MUTE_KEY)} mutes. Click a cell to travel there.`
      );
  }
}

export function helpDialog(game: Shell, back: () => void): Dialog {
  const { view, device, sprites } = game;
  const aimed = offeredActions(view)
    .filter((action) => AIMED.has(action))
    .map((action) => BINDINGS[action].label);
  const legend = game.engine
    .ask("legend", {})
    .map(({ icon, badge, words }) =>
      element("li", "", sprites.icon(icon, badge), element("span", "", words)),
    );
  const keys = ["wait" as const, ...offeredActions(view), ...view.useful].map((action) =>
    element("li", "", element("kbd", "", controlName(action, device)), BINDINGS[action].label),
  );
  return {
    title: "How to play",
    body: [
      view.heading.description && element("p", "aside", view.heading.description),
      element("p", "", howToWalk(game)),
      aimed.length > 0 && element("p", "", `After ${aimed.join(" or ")}, give a direction.`),
      device === "keyboard" && element("ul", "keys", ...keys),
      element("ul", "legend", ...legend),
      element("div", "row", button("Back", back, "primary")),
    ],
    back,
  };
}
