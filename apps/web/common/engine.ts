import type { Area, Changes, Queries, StorageRequest, View } from "./protocol";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  grotto_input(size: number): number;
  grotto_call(): number;
  grotto_cells(x: number, y: number, width: number, height: number): number;
}

/** The whole numbers of one cell, in the order of BoardCells::Cell. */
export enum CellField {
  Floor,
  Paving,
  Mark,
  Ground,
  Top,
  Badge,
  FromX,
  FromY,
  Health,
  IsDark,
  Highlight,
}
export const CELL_FIELDS = 11;

export type StorageHandler = (request: StorageRequest) => unknown;

/** libgame and its play layer, as WebAssembly. */
export class Engine {
  private constructor(private readonly exports: Exports) {}

  static async start(code: BufferSource, storage: StorageHandler): Promise<Engine> {
    // The C library asks for files and a clock that the engine never uses.
    const unused = new Proxy({}, { get: () => () => 0 });
    const page = { storage: (request: number) => engine.write(storage(JSON.parse(engine.read(request)))) };
    const { instance } = await WebAssembly.instantiate(code, {
      page,
      env: unused,
      wasi_snapshot_preview1: unused,
    });
    const engine: Engine = new Engine(instance.exports as unknown as Exports);
    engine.exports._initialize();
    return engine;
  }

  /** Throws an Error with the engine's own message. */
  ask<Name extends keyof Queries>(name: Name, given: Queries[Name][0]): Queries[Name][1] {
    return this.call(name, given) as Queries[Name][1];
  }

  change<Name extends keyof Changes>(name: Name, given: Changes[Name], elapsed: number): View {
    return this.call(name, { ...given, elapsed }) as View;
  }

  cells(area: Area): Int32Array {
    const at = this.exports.grotto_cells(area.x, area.y, area.width, area.height) >>> 0;
    return new Int32Array(this.exports.memory.buffer, at, area.width * area.height * CELL_FIELDS).slice();
  }

  private call(name: string, given: unknown): unknown {
    this.write({ name, given });
    const reply: { value?: unknown; error?: string } = JSON.parse(this.read(this.exports.grotto_call()));
    if (reply.error !== undefined) throw new Error(reply.error);
    return reply.value;
  }

  private write(value: unknown): void {
    const bytes = new TextEncoder().encode(JSON.stringify(value ?? null));
    const at = this.exports.grotto_input(bytes.length) >>> 0;
    new Uint8Array(this.exports.memory.buffer).set(bytes, at);
  }

  private read(at: number): string {
    const memory = new Uint8Array(this.exports.memory.buffer, at >>> 0);
    return new TextDecoder().decode(memory.subarray(0, memory.indexOf(0)));
  }
}
