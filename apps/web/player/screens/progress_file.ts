// Progress as a file that the player keeps, since a browser may forget it.

import type { Dialog } from "../../common/dialogs";
import { button, element, fill } from "../../common/dom";
import { download } from "../../common/download";
import type { Shell } from "../shell";

export function progressFileDialog(game: Shell, back: () => void): Dialog {
  const outcome = element("p", "");
  outcome.setAttribute("role", "status");
  const report = async (work: () => Promise<string> | string): Promise<void> => {
    try {
      fill(outcome, element("span", "good", await work()));
    } catch (error) {
      fill(outcome, element("span", "bad", error instanceof Error ? error.message : String(error)));
    }
  };
  const exportIt = (): string => {
    download(game.about.name, "-progress.json", game.engine.ask("export", {}));
    return "Exported. Keep the file somewhere safe.";
  };
  const importIt = async (file: File): Promise<string> => {
    const changed = game.engine.ask("import", { name: file.name, text: await file.text() });
    return changed > 0 ? "Imported." : "You already have all that is in this file.";
  };
  const picker = element("input", "");
  Object.assign(picker, { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", () => {
    const file = picker.files?.[0];
    if (file) void report(() => importIt(file));
    // So that the same file can be chosen again.
    picker.value = "";
  });
  return {
    title: "Back up your progress",
    body: [
      element(
        "p",
        "",
        "A browser may forget your progress. Export it as a file to keep it, or to take it to another device. Importing adds to what is here, and removes nothing.",
      ),
      element(
        "div",
        "row",
        button("Export", () => void report(exportIt)),
        button("Import", () => picker.click()),
      ),
      outcome,
      element("div", "row", button("Back", back, "primary")),
      picker,
    ],
    back,
  };
}
