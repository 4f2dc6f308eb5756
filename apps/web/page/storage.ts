import type { StorageRequest } from "./protocol";

const PROBE = "grotto/probe";

/** localStorage, which may be full, or in some frames throw at any touch. What it refuses lasts as long as the tab. */
export class BrowserStorage {
  private readonly refused = new Map<string, string>();
  private lastStamp = 0;

  constructor() {
    this.set(PROBE, "1");
    if (this.works) this.remove(PROBE);
  }

  /** Whether all that was written will outlast the tab. */
  get works(): boolean {
    return this.refused.size === 0;
  }

  get(key: string): string | null {
    return this.refused.get(key) ?? attempt(() => localStorage.getItem(key), null);
  }

  set(key: string, value: string): void {
    try {
      localStorage.setItem(key, value);
      this.refused.delete(key);
      this.refused.delete(PROBE);
    } catch {
      this.refused.set(key, value);
    }
  }

  remove(key: string): void {
    this.refused.delete(key);
    attempt(() => localStorage.removeItem(key), undefined);
  }

  answer(request: StorageRequest): unknown {
    switch (request.op) {
      case "get":
        return this.get(request.key);
      case "set":
        return this.set(request.key, request.value);
      case "remove":
        return this.remove(request.key);
      case "keys":
        return [...new Set([...attempt(() => Object.keys(localStorage), []), ...this.refused.keys()])].filter(
          (key) => key.startsWith(request.key),
        );
      case "stamp":
        // The random part keeps two tabs apart.
        this.lastStamp = Math.max(this.lastStamp + 1, Date.now() * 1000 + Math.floor(Math.random() * 1000));
        return this.lastStamp;
    }
  }
}

function attempt<Result>(work: () => Result, otherwise: Result): Result {
  try {
    return work();
  } catch {
    return otherwise;
  }
}
