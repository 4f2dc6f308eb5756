// What the player has done so far: stages, saves and scores.

import type { Dialog } from "../../common/dialogs";
import { button, type Child, capitalised, element, fill } from "../../common/dom";
import type { Score, Stages } from "../../common/protocol";
import type { Shell } from "../shell";

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function scoreTable(scores: Score[], showsPlace: boolean): HTMLElement {
  const rows = scores.map(({ total, steps, place, assisted, isOwn }) =>
    element(
      "li",
      isOwn ? "news" : "",
      element("b", "", counted(total, "point")),
      element(
        "span",
        "name",
        `${showsPlace ? place : counted(steps, "step")}${assisted ? ", assisted" : ""}`,
      ),
    ),
  );
  return element("ol", "scores", ...rows);
}

function timeOf(when: number): string {
  return new Date(when).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

function backRow(back: () => void, ...others: Child[]): HTMLElement {
  return element("div", "row foot", button("Back", back, "primary"), ...others);
}

export function scoresDialog(game: Shell, back: () => void): Dialog {
  const { boards, runs } = game.engine.ask("records", {});
  const again = (): void => game.openMenu(scoresDialog(game, back));
  const showsPlace = game.about.kind === "endless" || game.about.kind === "dungeons";
  const latest = (): void => game.openMenu(runsDialog(runs, again));
  return {
    title: "Scores",
    body: [
      boards.length === 0 &&
        element(
          "p",
          "name",
          runs.length === 0
            ? "No scores yet. A run shows here once it has ended."
            : "No run has been won yet.",
        ),
      ...boards.flatMap(({ title, scores }) => [
        element("h3", "name", title),
        scoreTable(scores, showsPlace),
      ]),
      backRow(back, runs.length > 0 && button("Latest runs", latest)),
    ],
    back,
  };
}

function runsDialog(runs: Score[], back: () => void): Dialog {
  const rows = runs.map(({ title, place, outcome, total, assisted, when }) =>
    element(
      "li",
      "",
      element("b", "", `${capitalised(outcome)}, ${counted(total, "point")}${assisted ? ", assisted" : ""}`),
      element("small", "name", [title, place, timeOf(when)].join(" · ")),
    ),
  );
  return { title: "Latest runs", body: [element("ul", "runs", ...rows), backRow(back)], back };
}

export function savesDialog(game: Shell, back: () => void): Dialog {
  const again = (): void => game.openMenu(savesDialog(game, back));
  const rows = game.engine.ask("saves", {}).map(({ key, title, place, when }) => {
    const forget = (): void => {
      game.engine.ask("forget", { key });
      again();
    };
    const remove = button("✕", () =>
      game.openMenu({
        title: "Delete this save?",
        body: [
          element("p", "", `${place}, ${timeOf(when)}`),
          element("div", "row", button("Keep it", again, "primary"), button("Delete", forget)),
        ],
        back: again,
      }),
    );
    remove.setAttribute("aria-label", `Delete the save at ${place}`);
    const label = [element("span", "", place), element("small", "name", `${title} · ${timeOf(when)}`)];
    return element(
      "div",
      "stage",
      button(label, () => game.begin("resume", { key }), "entry save"),
      remove,
    );
  });
  return { title: "Saved runs", body: [element("div", "column", ...rows), backRow(back)], back };
}

function floorForm(game: Shell, { index, name, floors }: Stages["dungeons"][number]): HTMLElement {
  const depth = element("input", "");
  Object.assign(depth, {
    type: "number",
    min: "1",
    max: String(floors),
    value: "1",
    required: true,
    hidden: floors === 1,
  });
  const form = element(
    "form",
    "row",
    element("label", "", name || "Floor", depth),
    element("button", "", "Go"),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    game.begin("pick", { dungeon: index, depth: depth.value });
  });
  return form;
}

export function stagesDialog(game: Shell, back: () => void): Dialog {
  const { stages, dungeons, present, progress } = game.engine.ask("stages", {});
  const starts = stages.map(({ name, mark, isSolved, isInPar }, index) =>
    button(
      [
        element("span", "", `${index + 1}. ${name}`),
        mark && element("span", isSolved ? "good" : "name", `${isInPar ? "★ " : ""}${mark}`),
      ],
      () => game.begin("pick", { dungeon: 0, depth: String(index + 1) }),
      "entry",
    ),
  );
  const rows = starts.map((start, stage) => {
    if (!stages[stage]?.hasReplay) return start;
    const watch = button("▶\uFE0E", () => game.begin("review", { stage }));
    watch.setAttribute("aria-label", `Watch your best on stage ${stage + 1}`);
    return element("div", "stage", start, watch);
  });
  return {
    title: dungeons.length > 0 ? "Start on which floor?" : "Stages",
    body: [
      progress && element("p", "name", capitalised(progress)),
      element(
        "div",
        "column",
        ...rows.flatMap((row, stage) => {
          const chapter = stages[stage]?.chapter;
          return chapter ? [element("h3", "name", chapter), row] : row;
        }),
        ...dungeons.map((dungeon) => floorForm(game, dungeon)),
      ),
      element("div", "row foot", button("Back", back)),
    ],
    back,
    focus: starts[present],
  };
}

/** The lines of a daily's result, and a button that copies them. */
export function shareBox(share: string): HTMLElement {
  const text = element("p", "share", share);
  const copy = button("Copy", () => {
    getSelection()?.selectAllChildren(text);
    // A page from a file, or in a frame, may have no clipboard. The text is then left selected.
    void navigator.clipboard?.writeText(share).then(
      () => fill(copy, "Copied"),
      () => undefined,
    );
  });
  return element("div", "column", text, copy);
}
