import { byId, capitalised, element, fill, paragraph, whenChanged } from "../../common/dom";
import type { Sprites } from "../../common/draw/sprites";
import type { Paragraph, View } from "../../common/protocol";
import { Words } from "./words";

/** Those above the board. */
const ROWS = ["effects", "foes"] as const;
const MOST_FOES = 3;
/** A message goes after this many steps, or in real time this long. */
const MESSAGE_STEPS = 12;
const MESSAGE_MS = 6000;

/** The status, the foes and the messages: all the words round the canvas. */
export class Hud {
  private readonly words = new Words();
  private run = 0;
  private latest = { text: "", step: 0 };
  /** What a screen reader has been told. */
  private told: string[] = [];

  private readonly showHeading = whenChanged(([heading, notes]: [View["heading"], string[]]) => {
    fill(
      byId("heading"),
      element("b", "", heading.title),
      heading.name && ` ${heading.name}`,
      ...notes.map((note) => element("small", "", note)),
    );
    byId("board").setAttribute("aria-label", `The board of ${heading.title} ${heading.name}`);
  });

  private readonly showFigures = whenChanged(([figures]: [View["figures"], number]) =>
    fill(
      byId("figures"),
      ...figures.map(({ icon, name, value, tone }) => {
        const field = element(
          "li",
          tone,
          icon !== 0 && this.sprites.icon(icon),
          element("span", icon === 0 ? "name" : "unseen", `${name} `),
          value,
        );
        field.title = name;
        return field;
      }),
    ),
  );

  private readonly showFoes = whenChanged(([foes]: [View["foes"], number]) =>
    fill(
      byId("foes"),
      ...foes.map(({ icon, title, figures, share }) => {
        const foe = element(
          "li",
          "",
          this.sprites.icon(icon),
          element("span", "", title),
          element("span", "name", figures),
        );
        foe.style.setProperty("--share", `${share * 100}%`);
        return foe;
      }),
    ),
  );

  private readonly showEffects = whenChanged((effects: Paragraph[]) =>
    fill(byId("effects"), ...effects.map(paragraph)),
  );

  constructor(private readonly sprites: Sprites) {
    // The stage would take a tap here for one on a cell that is out of sight.
    for (const row of ROWS) byId(row).addEventListener("pointerdown", (event) => event.stopPropagation());
  }

  show(view: View, canSave: boolean): void {
    const notes = [view.assisted && "assisted", !canSave && !view.playback && "cannot save here"];
    this.showHeading([view.heading, notes.filter((note) => note !== false)]);
    this.showFigures([view.figures, view.run]);
    this.makeRoom(view);
    this.showEffects(view.effects);
    this.showFoes([view.foes.slice(0, MOST_FOES), view.run]);

    const prompt = view.mode === "thinking" ? "Thinking…" : view.prompt;
    const lines: Paragraph[] = [
      ...(view.mode === "looking" ? [] : this.freshMessages(view)),
      { text: capitalised(view.caption), tone: "aside" },
      { text: prompt, tone: "news" },
    ];
    const words = lines.filter(({ text }) => text !== "");
    this.words.show(words);
    // A replay's prompt changes on every step.
    this.tell(words.map(({ text }) => text).filter((text) => !view.playback || text !== prompt));
  }

  /** A row that has been needed stays for the run, so that foes who come and go do not resize the board. */
  private makeRoom(view: View): void {
    for (const row of ROWS) {
      if (view[row].length > 0) byId(row).hidden = false;
      else if (view.run !== this.run) byId(row).hidden = true;
    }
    this.run = view.run;
  }

  /** The latest, and the one before it if that is short or the stage has only begun. */
  private freshMessages({ messages, steps, stepMs, caption }: View): Paragraph[] {
    const text = JSON.stringify(messages);
    if (text !== this.latest.text) this.latest = { text, step: steps };
    const age = Math.abs(steps - this.latest.step);
    if (stepMs === null ? age > MESSAGE_STEPS : age * stepMs > MESSAGE_MS) return [];
    // Old news gives way to a sign or a notice, so that together they fit their strip.
    if (age > 0 && caption !== "") return [];
    const last = messages.slice(-2);
    return last.reduce((length, message) => length + message.text.length, 0) < 120 ? last : last.slice(-1);
  }

  private tell(lines: string[]): void {
    const news = lines.filter((line) => !this.told.includes(line));
    this.told = lines;
    if (news.length > 0) fill(byId("spoken"), element("p", "", news.join(" ")));
  }
}
