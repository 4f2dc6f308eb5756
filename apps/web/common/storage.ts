import type { StorageRequest } from "./protocol";

const PROBE = "grotto/probe";
const RETRY_MS = 2000;

/** Texts by key. Null removes the key. */
type Changes = Record<string, string | null>;

/**
 * localStorage, which may be full, or in some frames throw at any touch. What it refuses waits in the tab, where
 * reads find it, and is offered again until it is taken.
 */
export class BrowserStorage {
  private readonly waiting = new Map<string, string | null>();
  private isWritable = attempt(
    () => store(new Map([[PROBE, "1"]])) && store(new Map([[PROBE, null]])),
    false,
  );
  private hasAskedToLast = false;
  private lastStamp = 0;
  /** Called when `works` changes by itself. */
  onRecovery = (): void => {};

  constructor() {
    setInterval(() => this.retry(), RETRY_MS);
    addEventListener("pagehide", () => this.retry());
    addEventListener("storage", () => this.retry());
  }

  /** Whether all that was written will outlast the tab. */
  get works(): boolean {
    return this.isWritable;
  }

  get(key: string): string | null {
    const waiting = this.waiting.get(key);
    return waiting === undefined ? attempt(() => localStorage.getItem(key), null) : waiting;
  }

  set(key: string, value: string): void {
    this.write({ [key]: value });
  }

  answer(request: StorageRequest): unknown {
    switch (request.op) {
      case "read":
        return Object.fromEntries(this.keys(request.key).map((key) => [key, this.get(key) ?? ""]));
      case "keys":
        return this.keys(request.key);
      case "write":
        this.askToLast();
        return this.write(request.changes);
      case "stamp":
        // The random part keeps two tabs apart.
        this.lastStamp = Math.max(this.lastStamp + 1, Date.now() * 1000 + Math.floor(Math.random() * 1000));
        return this.lastStamp;
    }
  }

  private keys(prefix: string): string[] {
    const all = new Set([...attempt(() => Object.keys(localStorage), []), ...this.waiting.keys()]);
    return [...all].filter((key) => key.startsWith(prefix) && this.waiting.get(key) !== null);
  }

  private write(changes: Changes): void {
    for (const [key, value] of Object.entries(changes)) this.waiting.set(key, value);
    this.isWritable = attempt(() => store(this.waiting), false);
    if (this.isWritable) this.waiting.clear();
  }

  private retry(): void {
    if (this.isWritable) return;
    this.write({ [PROBE]: "1" });
    if (!this.isWritable) return;
    this.write({ [PROBE]: null });
    this.onRecovery();
  }

  /** Browsers clear a site that is seldom used, unless it asks. Firefox asks the player, so this waits for progress. */
  private askToLast(): void {
    if (this.hasAskedToLast) return;
    this.hasAskedToLast = true;
    attempt(() => void navigator.storage?.persist?.().catch(() => false), undefined);
  }
}

/** All of them, or none: an old save must not go unless the new one is taken. */
function store(changes: Map<string, string | null>): boolean {
  const before = [...changes.keys()].map((key) => [key, localStorage.getItem(key)] as const);
  try {
    put([...changes]);
    return true;
  } catch {
    put(before);
    return false;
  }
}

/** Whatever shrinks the storage comes first, to make room for the rest. */
function put(entries: (readonly [string, string | null])[]): void {
  const growth = ([key, value]: readonly [string, string | null]): number =>
    (value?.length ?? -1) - (localStorage.getItem(key)?.length ?? -1);
  const changed = entries.filter(([key, value]) => value !== localStorage.getItem(key));
  for (const [key, value] of changed.sort((a, b) => growth(a) - growth(b))) {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, value);
  }
}

function attempt<Result>(work: () => Result, otherwise: Result): Result {
  try {
    return work();
  } catch {
    return otherwise;
  }
}
