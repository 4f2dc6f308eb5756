import type { Dialog } from "../../common/dialogs";
import { button, type Child, capitalised, element, paragraph } from "../../common/dom";
import { download } from "../../common/download";
import type { Action, Ending, SeedChoice, Title } from "../../common/protocol";
import { BINDINGS, lacksButton } from "../input/bindings";
import type { Shell } from "../shell";
import { helpDialog } from "./help";
import { progressFileDialog } from "./progress_file";
import { savesDialog, scoresDialog, scoreTable, shareBox, stagesDialog } from "./records";

const SCORES_AT_AN_ENDING = 5;
const ENDING_TITLES = {
  finished: "You won!",
  "part-won": "The last stage is cleared",
  lost: "The run is over",
};

/** The page's own screens: its title, its pause menu and its ending. What they show is all the engine's. */
export class Menus {
  constructor(private readonly game: Shell) {}

  /** A lone board needs no title, and goes on from its save if it has one. */
  begin(): void {
    const { game } = this;
    if (game.about.kind === "board" && game.engine.ask("title", {}).save) game.begin("resume", {});
    else if (game.about.kind !== "replay") this.beginAfresh();
  }

  beginAfresh(): void {
    if (this.game.about.kind === "board") this.newRun(() => this.pause(), "usual");
    else this.title();
  }

  title(): void {
    const { game } = this;
    const { name, author, description, license, kind } = game.about;
    const back = (): void => this.title();
    const { save, saves, progress, version, seed, daily } = game.engine.ask("title", {});
    const first = save
      ? button(["Continue", element("small", "", save.place)], () => game.begin("resume", {}), "primary")
      : button("Play", () => this.newRun(back, "usual", false), "primary");
    game.openMenu({
      title: name,
      style: "title",
      focus: first,
      body: [
        author && element("p", "author", `by ${author}`),
        description && element("p", "", description),
        progress && element("p", "good", capitalised(progress)),
        element(
          "div",
          "menu",
          first,
          save && button("New game", () => this.newRun(back, "usual")),
          (kind === "endless" || kind === "dungeons") && this.dailyButton(daily, back),
          kind === "endless" && this.seedField(seed),
          saves > (save ? 1 : 0) && this.savesButton(back),
          ...this.commonButtons(back),
          this.backUpButton(back),
        ),
        element(
          "p",
          "small",
          [capitalised(version), license && `Licence: ${license}`, "Made with Grotto"]
            .filter(Boolean)
            .join(" · "),
        ),
      ],
    });
  }

  pause(): void {
    const { game } = this;
    const { view, about } = game;
    const back = (): void => this.pause();
    const resume = (): void => game.closeMenu();
    const command = (action: Action): HTMLElement =>
      button(BINDINGS[action].label, () => {
        resume();
        game.controls.tap(action);
      });
    const others = view.suggested.filter(
      (action) => action === "restart" || (game.device === "gamepad" && lacksButton(action)),
    );
    const actions: Action[] = view.playback
      ? []
      : [...others, "look", ...view.useful.filter((action) => action !== "borders" && action !== "run")];
    game.send("pause", {});
    const { save, saves, progress } = game.engine.ask("title", {});
    const isAside = !view.isKept && about.kind !== "replay";
    game.openMenu({
      title: "Paused",
      back: resume,
      body: [
        // A lone board has no title screen to say so.
        about.kind === "board" && progress && element("p", "good", capitalised(progress)),
        element(
          "div",
          "menu",
          button("Resume", resume, "primary"),
          isAside && save && button("Back to your run", () => game.begin("resume", {})),
          isAside && button("Play again", () => this.newRun(back, "same")),
          ...actions.map(command),
          ...this.commonButtons(back),
          this.replayButton(),
          about.kind === "board" && saves > 1 && this.savesButton(back),
          about.kind === "board" && this.backUpButton(back),
          (about.kind === "endless" || about.kind === "dungeons") &&
            !view.playback &&
            button("Give up", () => {
              resume();
              game.send("giveUp", {});
            }),
          about.kind === "replay"
            ? button("Watch from the start", () => game.begin("watch", {}))
            : about.kind !== "board" && button("Title screen", () => this.title()),
        ),
        element("p", "small", this.credits()),
      ],
    });
  }

  help(): void {
    this.game.send("pause", {});
    this.game.openMenu(helpDialog(this.game, () => this.game.closeMenu()));
  }

  ending({ standing, unsolved, isRanked, summary, share, failure }: Ending): Dialog {
    const { game } = this;
    const { kind } = game.about;
    const scores = game.engine
      .ask("scores", {})
      .filter((score, rank) => rank < SCORES_AT_AN_ENDING || score.isOwn);
    return {
      title: ENDING_TITLES[standing],
      style: "story",
      body: [
        element("p", "strong", summary),
        failure && element("p", "bad", failure),
        share && shareBox(share),
        isRanked && scores.length > 1 && scoreTable(scores, game.about.hasSeeds),
        element(
          "div",
          "menu",
          unsolved !== null &&
            button(
              `Go on to stage ${unsolved + 1}`,
              () => game.begin("pick", { dungeon: 0, depth: String(unsolved + 1) }),
              "primary",
            ),
          kind === "replay"
            ? button("Watch the replay", () => game.begin("watch", {}), "primary")
            : button(
                "Play again",
                () => this.newRun(() => game.closeMenu(), "same"),
                unsolved === null ? "primary" : "",
              ),
          kind !== "replay" &&
            game.about.hasSeeds &&
            button("New seed", () => this.newRun(() => game.closeMenu(), "fresh")),
          kind === "stages" &&
            button("Stages", () => game.openMenu(stagesDialog(game, () => game.closeMenu()))),
          kind !== "replay" && button("Watch the replay", () => game.begin("review", {})),
          this.replayButton(),
          kind !== "board" && kind !== "replay" && button("Title screen", () => this.title()),
        ),
        element("p", "small", this.credits()),
      ],
    };
  }

  private credits(): string {
    const { name, author } = this.game.about;
    return author ? `${name}, by ${author}` : name;
  }

  private commonButtons(back: () => void): Child[] {
    const { game } = this;
    const { kind } = game.about;
    const label = (): string => (game.sound.isMuted ? "Sound: off" : "Sound: on");
    const sound = button(label(), () => {
      game.sound.toggle();
      sound.textContent = label();
    });
    const warnLabel = (): string => `Ask before death: ${game.warnsOfDeath ? "on" : "off"}`;
    const warn = button(warnLabel(), () => {
      game.warnsOfDeath = !game.warnsOfDeath;
      warn.textContent = warnLabel();
    });
    return [
      kind !== "board" &&
        kind !== "replay" &&
        button(kind === "stages" ? "Stages" : "Floors", () => game.openMenu(stagesDialog(game, back))),
      kind !== "replay" && button("Scores", () => game.openMenu(scoresDialog(game, back))),
      button("How to play", () => game.openMenu(helpDialog(game, back))),
      sound,
      kind !== "replay" && warn,
    ];
  }

  private savesButton(back: () => void): HTMLElement {
    return button("Saved runs", () => this.game.openMenu(savesDialog(this.game, back)));
  }

  private backUpButton(back: () => void): HTMLElement {
    return button("Export or import", () => this.game.openMenu(progressFileDialog(this.game, back)));
  }

  private seedField(seed: string): HTMLElement {
    const choose = (typed: string): string => this.game.engine.ask("seed", { seed: typed });
    const field = element("input", "");
    Object.assign(field, {
      value: choose(seed),
      maxLength: 60,
      autocapitalize: "off",
      spellcheck: false,
      placeholder: "any number or word",
    });
    field.addEventListener("input", () => choose(field.value));
    const roll = button("Random", () => {
      field.value = choose("");
    });
    const form = element("form", "row whole", element("label", "", "Seed", field), roll);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.newRun(() => this.title(), "usual");
    });
    return form;
  }

  private dailyButton({ status, share }: Title["daily"], back: () => void): HTMLElement {
    const { game } = this;
    const start = (): void => this.newRun(back, "daily");
    const showResult = (): void =>
      game.openMenu({
        title: "Today's daily is done",
        body: [
          shareBox(share),
          element("div", "row", button("Practise", start), button("Back", back, "primary")),
        ],
        back,
      });
    return button(["Daily", element("small", "", status)], share ? showResult : start);
  }

  private newRun(back: () => void, seed: SeedChoice, isFromBeginning = true): void {
    const { game } = this;
    const start = (heroClass: string): void => game.begin("start", { seed, heroClass, isFromBeginning });
    if (game.about.classes.length < 2) {
      start("");
      return;
    }
    const rows = game.about.classes.map(({ name, label, details }) =>
      button([element("b", "", label), ...details.map(paragraph)], () => start(name), "card"),
    );
    game.openMenu({
      title: "Who sets out?",
      body: [element("div", "column", ...rows, button("Back", back))],
      back,
    });
  }

  private replayButton(): HTMLElement {
    const { game } = this;
    return button("Download replay", () =>
      download(game.about.name, ".replay", game.engine.ask("replay", {})),
    );
  }
}
