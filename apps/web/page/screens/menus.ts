import { button, type Child, element, paragraph } from "../dom";
import type { Game } from "../game";
import { BINDINGS, lacksButton } from "../input/bindings";
import type { Action, Ending } from "../protocol";
import type { Dialog } from "./dialogs";
import { helpDialog } from "./help";
import { savesDialog, scoresDialog, scoreTable, shareBox, stagesDialog } from "./records";

const SCORES_AT_AN_ENDING = 5;

function randomSeed(): string {
  return String(Math.floor(100_000 + Math.random() * 900_000));
}

/** The page's own screens: its title, its pause menu and its ending. */
export class Menus {
  /** That of the latest run begun here, or else of the next. Empty for the level's own. */
  private seed: string;
  private wasDaily = false;

  constructor(private readonly game: Game) {
    // Every endless game has the seed 0 until its author names another.
    this.seed = game.about.seed === "0" ? randomSeed() : game.about.seed;
  }

  /** A lone board needs no title, and goes on from its save if it has one. */
  begin(): void {
    const { game } = this;
    const [latest] = game.engine.ask("saves", {});
    if (game.about.kind === "board" && latest) game.begin("resume", { id: latest.id });
    else if (game.about.kind !== "replay") this.beginAfresh();
  }

  beginAfresh(): void {
    if (this.game.about.kind === "board") this.newRun(() => this.pause());
    else this.title();
  }

  title(): void {
    const { game } = this;
    const { name, author, description, license, kind } = game.about;
    const back = (): void => this.title();
    const saves = game.engine.ask("saves", {});
    const [latest] = saves;
    const first = latest
      ? button(
          ["Continue", element("small", "", latest.place)],
          () => game.begin("resume", { id: latest.id }),
          "primary",
        )
      : button("Play", () => this.newRun(back), "primary");
    game.openMenu({
      title: name,
      style: "title",
      focus: first,
      body: [
        author && element("p", "author", `by ${author}`),
        description && element("p", "", description),
        element(
          "div",
          "menu",
          first,
          latest && button("New game", () => this.newRun(back)),
          (kind === "endless" || kind === "dungeons") && this.dailyButton(back),
          kind === "endless" && this.seedField(),
          saves.length > 1 && button("Saved runs", () => game.openMenu(savesDialog(game, saves, back))),
          ...this.commonButtons(back),
        ),
        element(
          "p",
          "small",
          [license && `Licence: ${license}`, "Made with Grotto"].filter(Boolean).join(" · "),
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
    const [left] = view.playback ? game.engine.ask("saves", {}) : [];
    game.send("pause", {});
    game.openMenu({
      title: "Paused",
      back: resume,
      body: [
        element(
          "div",
          "menu",
          button("Resume", resume, "primary"),
          left && button("Back to your run", () => game.begin("resume", { id: left.id })),
          view.playback && about.kind !== "replay" && button("Play again", () => this.newRun(back, "same")),
          ...actions.map(command),
          ...this.commonButtons(back),
          this.replayButton(),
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

  ending({ hasWon, isRanked, summary, share, failure }: Ending): Dialog {
    const { game } = this;
    const { kind } = game.about;
    const scores = game.engine
      .ask("scores", {})
      .filter((score, rank) => rank < SCORES_AT_AN_ENDING || score.isOwn);
    return {
      title: hasWon ? "You won!" : "The run is over",
      style: "story",
      body: [
        element("p", "strong", summary),
        failure && element("p", "bad", failure),
        share && shareBox(share),
        isRanked && scores.length > 1 && scoreTable(scores, kind === "endless"),
        element(
          "div",
          "menu",
          kind === "replay"
            ? button("Watch the replay", () => game.begin("watch", {}), "primary")
            : button("Play again", () => this.newRun(() => game.closeMenu(), "same"), "primary"),
          kind !== "replay" &&
            game.about.hasSeeds &&
            button("New seed", () => this.newRun(() => game.closeMenu(), "random")),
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

  private seedField(): HTMLElement {
    const field = element("input", "");
    Object.assign(field, {
      value: this.seed,
      maxLength: 60,
      autocapitalize: "off",
      spellcheck: false,
      placeholder: "any number or word",
    });
    field.addEventListener("input", () => {
      this.seed = field.value;
    });
    const roll = button("Random", () => {
      this.seed = field.value = randomSeed();
    });
    const form = element("form", "row whole", element("label", "", "Seed", field), roll);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.newRun(() => this.title());
    });
    return form;
  }

  private dailyButton(back: () => void): HTMLElement {
    const { game } = this;
    const { status, share } = game.engine.ask("daily", {});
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

  private newRun(back: () => void, seed: "usual" | "same" | "random" | "daily" = "usual"): void {
    const { game } = this;
    if (seed === "random" || (seed === "usual" && game.about.wantsFreshSeed)) this.seed = randomSeed();
    this.wasDaily = seed === "daily" || (seed === "same" && this.wasDaily);
    const start = (heroClass: string): void =>
      game.begin("start", { heroClass, seed: this.seed, isDaily: this.wasDaily });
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
    return button("Download replay", () => {
      const link = element("a", "");
      link.href = URL.createObjectURL(
        new Blob([this.game.engine.ask("replay", {})], { type: "application/octet-stream" }),
      );
      link.download = `${
        this.game.about.name
          .replace(/[^\p{L}\p{N}]+/gu, "-")
          .replace(/^-|-$/g, "")
          .toLowerCase() || "run"
      }.replay`;
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    });
  }
}
