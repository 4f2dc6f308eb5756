import type { Cue, CueKind } from "./protocol";
import type { BrowserStorage } from "./storage";

/** Notes in hertz, one after another. With `slide`, each bends to that many times its pitch. */
interface Tune {
  wave: OscillatorType | "noise";
  notes: number[];
  seconds: number;
  volume: number;
  slide?: number;
}

const TUNES: Record<CueKind, Tune> = {
  walk: { wave: "triangle", notes: [130], seconds: 0.03, volume: 0.1, slide: 0.7 },
  dig: { wave: "noise", notes: [1100], seconds: 0.06, volume: 0.16 },
  land: { wave: "noise", notes: [260], seconds: 0.12, volume: 0.55, slide: 0.4 },
  shoot: { wave: "sawtooth", notes: [900], seconds: 0.1, volume: 0.08, slide: 0.3 },
  teleport: { wave: "sine", notes: [300], seconds: 0.22, volume: 0.2, slide: 5 },
  collect: { wave: "square", notes: [988, 1319], seconds: 0.07, volume: 0.07 },
  gain: { wave: "triangle", notes: [587, 880], seconds: 0.06, volume: 0.18 },
  open: { wave: "triangle", notes: [392, 523, 659, 784], seconds: 0.07, volume: 0.2 },
  refuse: { wave: "square", notes: [150, 120], seconds: 0.06, volume: 0.06 },
  strike: { wave: "noise", notes: [2400], seconds: 0.07, volume: 0.22, slide: 0.3 },
  kill: { wave: "square", notes: [420], seconds: 0.16, volume: 0.08, slide: 0.25 },
  hurt: { wave: "sawtooth", notes: [200], seconds: 0.12, volume: 0.12, slide: 0.5 },
  heal: { wave: "sine", notes: [660, 830], seconds: 0.07, volume: 0.1 },
  blast: { wave: "noise", notes: [900], seconds: 0.45, volume: 0.7, slide: 0.08 },
  appear: { wave: "triangle", notes: [220], seconds: 0.14, volume: 0.14, slide: 2 },
  triumph: { wave: "square", notes: [523, 659, 784, 1047], seconds: 0.08, volume: 0.07 },
  arrive: { wave: "triangle", notes: [330, 494, 659], seconds: 0.08, volume: 0.2 },
  win: { wave: "square", notes: [523, 659, 784, 1047, 784, 1047, 1319], seconds: 0.11, volume: 0.07 },
  die: { wave: "sawtooth", notes: [330, 262, 196, 131], seconds: 0.12, volume: 0.12, slide: 0.9 },
};

const MUTED_KEY = "grotto/muted";

export class Sound {
  private muted: boolean;
  private audio: { context: AudioContext; noise: AudioBuffer } | undefined;

  constructor(private readonly storage: BrowserStorage) {
    this.muted = storage.get(MUTED_KEY) === "1";
    for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, () => this.wake(), true);
  }

  get isMuted(): boolean {
    return this.muted;
  }

  toggle(): void {
    this.muted = !this.muted;
    this.storage.set(MUTED_KEY, this.muted ? "1" : "0");
    this.wake();
  }

  play(cues: Cue[]): void {
    if (this.muted || document.hidden) return;
    for (const kind of new Set(cues.map((cue) => cue.kind))) this.playTune(TUNES[kind]);
  }

  /** Browsers allow sound only just after the player has done something. */
  wake(): void {
    if (this.muted) return;
    if (!this.audio) {
      const context = new AudioContext();
      const noise = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
      noise.copyToChannel(
        Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
        0,
      );
      this.audio = { context, noise };
    }
    if (this.audio.context.state !== "running") void this.audio.context.resume();
  }

  private playTune({ wave, notes, seconds, volume, slide = 1 }: Tune): void {
    if (this.audio?.context.state !== "running") return;
    const { context, noise } = this.audio;
    notes.forEach((pitch, index) => {
      const start = context.currentTime + index * seconds;
      const source =
        wave === "noise"
          ? new AudioBufferSourceNode(context, { buffer: noise })
          : new OscillatorNode(context, { type: wave });
      // Noise has no pitch but that of its filter.
      const pitched =
        source instanceof OscillatorNode
          ? source
          : (source.connect(new BiquadFilterNode(context)) as BiquadFilterNode);
      pitched.frequency
        .setValueAtTime(pitch, start)
        .exponentialRampToValueAtTime(pitch * slide, start + seconds);
      const fade = new GainNode(context);
      fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(volume / 8, start + seconds);
      pitched.connect(fade).connect(context.destination);
      source.start(start);
      source.stop(start + seconds);
    });
  }
}
