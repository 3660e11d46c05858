/** In the order of the work. `wait` is the time since the last frame in which there was nothing to do. */
export const PHASES = ["dwait", "dsp", "ltick", "stick", "utick", "sessions", "draw", "aux", "wait"] as const;
export type Phase = (typeof PHASES)[number];

export const ADDON_CATEGORIES = ["events", "timers", "draw", "hooks", "widgets", "exports"] as const;
export type AddonCategory = (typeof ADDON_CATEGORIES)[number];

export interface WidgetLabel {
  readonly kind: "tick" | "draw";
  /** The widget's type. */
  readonly name: string;
  /** Tells one widget from another of its type. */
  readonly serial: number;
  readonly serverId: number | undefined;
  /** The addon that made it. */
  readonly addon: string | undefined;
}

/** What a stretch of time was spent on. It is plain data, and so keeps nothing alive. */
export type Label =
  | { readonly kind: "phase"; readonly name: Phase }
  | { readonly kind: "section"; readonly name: string }
  | { readonly kind: "addon"; readonly name: AddonCategory; readonly addon: string }
  | { readonly kind: "scope"; readonly name: string; readonly addon: string }
  | WidgetLabel;

/** One stretch of time, in milliseconds of the profiler's clock. */
export interface Span {
  readonly label: Label;
  readonly start: number;
  readonly ms: number;
  readonly parent: Span | undefined;
}

/** All the spans of one name under one parent. */
export interface Part {
  readonly name: string;
  ms: number;
  calls: number;
  readonly parts: Map<string, Part>;
}

/** The numbers kept for each span: its start within the frame, its length, and its parent's index or -1. */
export const SPAN_FIELDS = 3;

export function nameOf(label: Label): string {
  if (label.kind === "addon" || label.kind === "scope") return `${label.addon}: ${label.name}`;
  return "serverId" in label && label.serverId !== undefined ? `${label.name} #${label.serverId}` : label.name;
}

/** A recorded frame. It reaches from the end of the frame before it to its own end. */
export class ProfileFrame {
  readonly phases: Readonly<Record<Phase, number>>;
  /** Milliseconds on the GPU by pass. They arrive some frames late, or never. */
  gpu: Map<string, number> | undefined;

  constructor(
    readonly number: number,
    readonly start: number,
    readonly ms: number,
    /** False if it only kept the game going, in a window that was hidden or could not keep up. */
    readonly shown: boolean,
    private readonly labels: readonly Label[],
    private readonly fields: Float32Array,
  ) {
    const phases = { dwait: 0, dsp: 0, ltick: 0, stick: 0, utick: 0, sessions: 0, draw: 0, aux: 0, wait: 0 };
    labels.forEach((label, index) => {
      if (label.kind === "phase") phases[label.name] += fields[index * SPAN_FIELDS + 1] ?? 0;
    });
    this.phases = phases;
  }

  /** The time that was not spent waiting. */
  get busyMs(): number {
    return Math.max(0, this.ms - this.phases.wait - this.phases.dwait);
  }

  get gpuMs(): number | undefined {
    return this.gpu && [...this.gpu.values()].reduce((sum, ms) => sum + ms, 0);
  }

  /** In the order in which they began, so parents come first. */
  spans(): Span[] {
    const spans: Span[] = [];
    for (const label of this.labels) {
      const at = spans.length * SPAN_FIELDS;
      const parent = spans[this.fields[at + 2] ?? -1];
      spans.push({ label, start: this.start + (this.fields[at] ?? 0), ms: this.fields[at + 1] ?? 0, parent });
    }
    return spans;
  }
}

/** One tree for all of `frames`, with the phases under its root. */
export function sumParts(frames: readonly ProfileFrame[]): Part {
  const root: Part = { name: "frame", ms: 0, calls: frames.length, parts: new Map() };
  for (const frame of frames) {
    root.ms += frame.ms;
    const partOf = new Map<Span | undefined, Part>();
    for (const span of frame.spans()) {
      partOf.set(span, addToPart(partOf.get(span.parent) ?? root, nameOf(span.label), span.ms));
    }
  }
  return root;
}

/** Counts one call into the part of that name under `parent`, and gives that part. */
export function addToPart({ parts }: Part, name: string, ms: number): Part {
  const part = parts.get(name) ?? { name, ms: 0, calls: 0, parts: new Map() };
  part.ms += ms;
  part.calls++;
  parts.set(name, part);
  return part;
}
