// Looks for hints with an engine of its own, so that the page never waits.
import { Engine } from "../common/engine";
import type { HintReply, HintRequest } from "./hints";

let engine: Promise<Engine> | undefined;

self.onmessage = async ({ data }: MessageEvent<HintRequest>) => {
  let reply: HintReply;
  try {
    engine ??= Engine.start(data.code, () => null);
    reply = { advice: (await engine).ask("advise", { snapshot: data.snapshot, run: data.run }) };
  } catch (error) {
    reply = { error: String(error) };
  }
  self.postMessage(reply);
};
