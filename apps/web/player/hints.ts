import type { Engine } from "../common/engine";
import type { Advice, Send, View } from "../common/protocol";

export interface HintRequest {
  code: ArrayBuffer;
  snapshot: string;
  run: number;
}
export type HintReply = { advice: Advice } | { error: string };

/** Keeps a worker searching for as long as the view says that it is thinking. */
export class Hints {
  private worker: Worker | null = null;
  private isSearching = false;
  private readonly address: string;

  constructor(
    private readonly engine: Engine,
    private readonly code: ArrayBuffer,
    script: string,
    private readonly send: Send,
  ) {
    this.address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  }

  show(view: View): void {
    if ((view.mode === "thinking") === this.isSearching) return;
    if (this.isSearching) {
      this.stop();
      return;
    }
    this.isSearching = true;
    try {
      this.worker ??= new Worker(this.address);
      this.worker.onmessage = ({ data }: MessageEvent<HintReply>) => this.finish(data);
      this.worker.onerror = () => this.finish({ error: "this page may not start a worker" });
      const request: HintRequest = {
        code: this.code,
        snapshot: this.engine.ask("snapshot", {}),
        run: view.run,
      };
      this.worker.postMessage(request);
    } catch (error) {
      queueMicrotask(() => this.finish({ error: String(error) }));
    }
  }

  private finish(reply: HintReply): void {
    this.isSearching = false;
    if ("advice" in reply) {
      this.send("advice", reply);
      return;
    }
    this.stop();
    this.send("interrupt", {});
    this.send("say", { text: `No hint can be given: ${reply.error}` });
  }

  /** A search cannot be asked to stop, so its worker goes with it. */
  private stop(): void {
    this.worker?.terminate();
    this.worker = null;
    this.isSearching = false;
  }
}
