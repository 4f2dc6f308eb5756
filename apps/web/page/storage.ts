import type { StorageRequest } from "./protocol";

/** localStorage, which may be full, or in some frames throw at any touch. */
export class BrowserStorage {
  /** Whether the latest write worked. */
  works = true;
  private lastStamp = 0;

  constructor() {
    this.set("grotto/probe", "1");
    this.remove("grotto/probe");
  }

  get(key: string): string | null {
    return attempt(() => localStorage.getItem(key), null);
  }

  set(key: string, value: string): boolean {
    this.works = attempt(() => {
      localStorage.setItem(key, value);
      return true;
    }, false);
    return this.works;
  }

  remove(key: string): void {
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
        return attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith(request.key));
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
