// What the page and the engine say to each other. engine/session.cpp and engine/view_json.cpp are the other side.

export type Direction =
  "up" | "right" | "down" | "left" | "up-right" | "down-right" | "down-left" | "up-left";
export type Action =
  | "wait"
  | "fire"
  | "teleport"
  | "grab"
  | "undo"
  | "redo"
  | "hint"
  | "solve"
  | "restart"
  | "inventory"
  | "look"
  | "help"
  | "menu"
  | "achievements"
  | "borders"
  | "portal"
  | "pet"
  | "fish"
  | "quests"
  | "run"
  | "travel"
  | "explore"
  | "danger"
  | "clue"
  | "log";
export type Command = Direction | Action;

export type Tone = "plain" | "strong" | "news" | "aside" | "good" | "bad";
export type Reply = "yes" | "no" | "retry" | "undo" | "give-up" | "leave";
export type Request = "menu" | "help" | "forget-held" | "death" | "ending" | "leave";
export type CueKind =
  | "walk"
  | "dig"
  | "land"
  | "shoot"
  | "teleport"
  | "collect"
  | "gain"
  | "open"
  | "refuse"
  | "strike"
  | "kill"
  | "hurt"
  | "heal"
  | "blast"
  | "appear"
  | "triumph"
  | "arrive"
  | "win"
  | "die";

/** 0 is none. */
export type FigureId = number;

export interface Point {
  x: number;
  y: number;
}
export interface Area extends Point {
  width: number;
  height: number;
}
export interface Paragraph {
  text: string;
  tone: Tone;
}
export interface Cue {
  kind: CueKind;
  at: Point;
  amount: number;
}

export interface Question {
  kind:
    | "story"
    | "carried"
    | "rewind"
    | "restart"
    | "pet"
    | "give-up"
    | "death"
    | "assist"
    | "peril"
    | "spend";
  title: string;
  text: string;
  choices: { reply: Reply; label: string }[];
  preferred: number;
}

export interface ListEntry {
  label: string;
  note: string;
  details: Paragraph[];
  /** Empty if choosing it does nothing. */
  verb: string;
}

export interface List {
  title: string;
  tabs: { name: string; entries: ListEntry[]; ifEmpty: string }[];
}
export interface Ending {
  /** Part of a game is won from a later start. */
  standing: "lost" | "part-won" | "finished";
  /** The stage to go on with, where some are left. */
  unsolved: number | null;
  isRanked: boolean;
  summary: string;
  /** For a daily attempt: the lines to paste to friends. */
  share: string;
  failure: string;
}
export interface Playback {
  position: number;
  length: number;
  isRunning: boolean;
}

export interface View {
  /** These three count the runs, the floors begun in this one, and the changes to its board. */
  run: number;
  arrivals: number;
  changes: number;
  steps: number;
  mode: "playing" | "aiming" | "looking" | "thinking" | "solving" | "over" | "travelling";
  /** How soon the engine wants a tick. */
  waitMs: number | null;
  requests: Request[];

  width: number;
  height: number;
  focus: Point;
  diagonals: boolean;
  grabs: boolean;
  /** Rounds of the last step that are still to be shown. */
  roundsLeft: number;
  /** Only in real time. */
  stepMs: number | null;
  cues: Cue[];

  heading: { title: string; name: string; description: string };
  assisted: boolean;
  figures: { icon: FigureId; name: string; value: string; tone: Tone }[];
  /** What is at work on the hero for a while. */
  effects: Paragraph[];
  foes: { icon: FigureId; title: string; figures: string; share: number }[];
  messages: Paragraph[];
  caption: string;
  prompt: string;
  suggested: Action[];
  useful: Action[];
  /** A hinted action that no command stands for waits to be accepted. */
  hasHint: boolean;
  /** The run is part of the player's progress, as a replay or a part of one is not. */
  isKept: boolean;

  question: Question | null;
  list: List | null;
  /** Of a choice from the list. */
  outcome: Paragraph;
  ending: Ending | null;
  playback: Playback | null;
}

export interface About {
  kind: "board" | "stages" | "dungeons" | "endless" | "replay";
  name: string;
  author: string;
  description: string;
  license: string;
  /** Another seed makes another game of it. */
  hasSeeds: boolean;
  classes: (ListEntry & { name: string })[];
}

export interface Save {
  key: string;
  when: number;
  title: string;
  place: string;
}
export interface Score {
  title: string;
  total: number;
  steps: number;
  place: string;
  outcome: string;
  when: number;
  assisted: boolean;
  isOwn: boolean;
}

export interface Title {
  /** The one that Continue takes up, and how many there are in all. */
  save: Save | null;
  saves: number;
  /** Each is empty if there is nothing to say. */
  progress: string;
  version: string;
  seed: string;
  daily: { status: string; share: string };
}

export type SeedChoice = "usual" | "same" | "fresh" | "daily";

export interface Stages {
  /** `mark` is empty until a stage is solved in some version, and `chapter` unless it opens one. */
  stages: {
    name: string;
    chapter: string;
    mark: string;
    isSolved: boolean;
    isInPar: boolean;
    hasReplay: boolean;
  }[];
  progress: string;
  dungeons: { index: number; name: string; floors: number }[];
  present: number;
}

export interface SpriteData {
  side: number;
  /** 0xRRGGBB for each pixel, or -1 where it is clear. */
  frames: number[][];
  /** If there is one, the frame is only a stand-in for it. */
  emoji: string;
}

/** Made by the worker's engine and read by the page's. */
export type Advice = Record<string, unknown>;
type Nothing = Record<string, never>;

/** Calls that leave the run as it is: what each is given, and what it gives. */
export interface Queries {
  load: [unknown, About];
  title: [Nothing, Title];
  /** An empty seed asks for a random one. */
  seed: [{ seed: string }, string];
  saves: [Nothing, Save[]];
  forget: [{ key: string }, null];
  stages: [Nothing, Stages];
  /** Those that the run which has ended is ranked among. */
  scores: [Nothing, Score[]];
  records: [Nothing, { boards: { title: string; scores: Score[] }[]; runs: Score[] }];
  export: [Nothing, string];
  /** Gives how many entries it changed. */
  import: [{ name: string; text: string }, number];
  legend: [Nothing, { icon: FigureId; badge: FigureId; words: string }[]];
  sprite: [{ id: FigureId }, SpriteData];
  state: [Nothing, string];
  replay: [Nothing, string];
  snapshot: [Nothing, string];
  advise: [{ snapshot: string; run: number }, Advice];
  walk: [{ steps: number }, number];
}

export type PlaybackAction = "toggle" | "step" | "seek" | "speed" | "takeOver";

/** Calls that give the next View. */
export interface Changes {
  tick: Nothing;
  names: { names: Record<Command | "accept", string> };
  start: { seed: SeedChoice; heroClass: string; isFromBeginning: boolean };
  /** That save, or else the one that Continue means. */
  resume: { key?: string };
  pick: { dungeon: number; depth: string };
  moves: { text: string };
  watch: Nothing;
  /** Watches the player's best on that stage, or else the present run. */
  review: { stage?: number };
  warn: { isOn: boolean };
  point: Point;
  command: { command: Command; control: number; isRepeat: boolean; grabs: boolean };
  release: { control: number };
  grab: { isOn: boolean };
  interrupt: Nothing;
  answer: { reply?: Reply };
  choose: { tab: number; entry: number };
  close: Nothing;
  accept: Nothing;
  giveUp: Nothing;
  advice: { advice: Advice };
  say: { text: string };
  pause: Nothing;
  playback: { action: PlaybackAction; amount?: number };
}

export type Send = <Name extends keyof Changes>(name: Name, given: Changes[Name]) => void;

export type StorageRequest =
  | { op: "read" | "keys"; key: string }
  | { op: "write"; changes: Record<string, string | null> }
  | { op: "stamp" };
