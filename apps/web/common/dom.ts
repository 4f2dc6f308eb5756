import type { Paragraph } from "./protocol";

export type Child = Node | string | false | null | undefined;

/** Control codes other than a line end or a tab, and the marks that would reverse the words after them. */
const CONTROLS = /[^\P{Cc}\n\t]|\p{Bidi_Control}/gu;

/** Strings become text nodes, which is how a level's words stay words. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  fill(made, ...children);
  return made;
}

export function fill(parent: Element, ...children: Child[]): void {
  const given = children.filter((child): child is Node | string => Boolean(child));
  parent.replaceChildren(
    ...given.map((child) => (typeof child === "string" ? child.replace(CONTROLS, "?") : child)),
  );
}

export function button(label: Child | Child[], onClick: () => void, className = ""): HTMLButtonElement {
  const made = element("button", className, ...[label].flat());
  made.type = "button";
  made.addEventListener("click", onClick);
  return made;
}

export function paragraph({ text, tone }: Paragraph): HTMLElement {
  return element("p", tone, text);
}

export function byId(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

export function context2d(canvas: HTMLCanvasElement, alpha = true): CanvasRenderingContext2D {
  const context = canvas.getContext("2d", { alpha });
  if (!context) throw new Error("this browser gives no canvas");
  return context;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Calls `draw` only when what it is given has changed, since most views are much like the one before. */
export function whenChanged<Value>(draw: (value: Value) => void): (value: Value) => void {
  let last: string | undefined;
  return (value) => {
    const text = JSON.stringify(value);
    if (text === last) return;
    last = text;
    draw(value);
  };
}

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
