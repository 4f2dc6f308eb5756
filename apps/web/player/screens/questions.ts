// The dialogs that the play layer asks for.

import type { Dialog } from "../../common/dialogs";
import { button, capitalised, element, fill, paragraph } from "../../common/dom";
import type { List, ListEntry, Paragraph, Question, Send } from "../../common/protocol";

export function questionDialog(question: Question, send: Send): Dialog {
  const back = (): void => send("answer", {});
  const choices = question.choices.map(({ reply, label }, index) =>
    button(label, () => send("answer", { reply }), index === question.preferred ? "primary" : ""),
  );
  const isAboutBoard = ["death", "rewind", "peril"].includes(question.kind);
  const text = question.kind === "story" ? question.text.trim() : question.text;
  return {
    title: question.title,
    body: [
      element("p", "", text),
      element("div", "row", ...(choices.length > 0 ? choices : [button("Continue", back, "primary")])),
    ],
    style: isAboutBoard ? "sheet" : "story",
    back,
    focus: choices[question.preferred],
  };
}

/** Where the player is in a list. It outlasts the list being drawn again after a choice. */
export interface ListPlace {
  tab: number;
  entry: number;
  /** That of the entry, once it has been selected. */
  label?: string | undefined;
}

/** By touch nothing is selected but what the player has tapped, so that no one tap spends anything. */
export function listDialog(
  list: List,
  place: ListPlace,
  outcome: Paragraph,
  send: Send,
  isByTouch: boolean,
): Dialog {
  const back = (): void => send("close", {});
  const tabs = element("div", "row tabs");
  const entries = element("div", "entries");
  const details = element("div", "details");
  const result = element("p", outcome.tone, outcome.text);
  result.setAttribute("role", "status");
  const act = button("", () => send("choose", { tab: place.tab, entry: place.entry }), "primary");

  const select = (entry: ListEntry | undefined, index: number): void => {
    place.entry = index;
    place.label = entry?.label;
    [...entries.children].forEach((row, other) => {
      row.setAttribute("aria-current", String(other === index));
    });
    fill(details, ...(entry?.details.map(paragraph) ?? []));
    act.hidden = !entry?.verb;
    // The play layer's "wears" is for after the name of a key.
    act.textContent = capitalised(entry?.verb.replace(/s\b/, "") ?? "");
  };

  const row = (entry: ListEntry, index: number): HTMLElement => {
    const made = element(
      "button",
      "entry",
      element("span", "", entry.label),
      element("span", "name", entry.note),
    );
    made.addEventListener("focus", () => select(entry, index));
    // A tap only selects, so that nothing is spent before it is read about. A key or a gamepad has read it by now.
    made.addEventListener("click", (event) =>
      event.detail === 0 && entry.verb ? act.click() : select(entry, index),
    );
    return made;
  };

  const showTab = (index: number): void => {
    const tab = list.tabs[index];
    if (!tab) return;
    const nearest = index === place.tab ? Math.max(0, Math.min(place.entry, tab.entries.length - 1)) : 0;
    const isAsTapped = index === place.tab && tab.entries[nearest]?.label === place.label;
    const entry = isByTouch && !isAsTapped ? -1 : nearest;
    place.tab = index;
    [...tabs.children].forEach((made, other) => {
      made.setAttribute("aria-pressed", String(other === index));
    });
    fill(entries, ...tab.entries.map(row), tab.entries.length === 0 && element("p", "name", tab.ifEmpty));
    entries.scrollTop = 0;
    select(tab.entries[entry], entry);
  };

  fill(tabs, ...list.tabs.map(({ name }, index) => button(name, () => showTab(index))));
  showTab(Math.min(place.tab, list.tabs.length - 1));
  return {
    title: list.title,
    body: [
      tabs,
      element("div", "list", entries, details),
      result,
      element("div", "row", act, button("Close", back)),
    ],
    style: "wide",
    back,
    focus: entries.querySelectorAll("button")[place.entry],
  };
}
