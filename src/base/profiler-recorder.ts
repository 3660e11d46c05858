import { type Label, type Phase, ProfileFrame, SPAN_FIELDS } from "./profiler-frame.ts";

/** Twice the tick and draw of 2,000 widgets. The time of further parts shows in their parents. */
const MAX_SPANS = 8192;

/** Gathers the spans of the frame that is under way. A span is known by a token, which is never 0 and never reused. */
export class SpanRecorder {
  #start = 0;
  #labels: Label[] = [];
  readonly #fields = new Float32Array(MAX_SPANS * SPAN_FIELDS);
  /** Indices, outermost first. */
  readonly #open: number[] = [];
  #firstToken = 1;

  /** Drops what has been gathered. */
  restart(now: number): void {
    this.#firstToken += this.#labels.length;
    this.#labels = [];
    this.#open.length = 0;
    this.#start = now;
  }

  /** Ends every part that is open, and the phase too unless it goes on. */
  phase(name: Phase, time: number): void {
    if (this.#labels.length >= MAX_SPANS || this.#labels[this.#open[0] ?? -1]?.name === name) {
      this.#closeFrom(1, time);
      return;
    }
    this.#closeFrom(0, time);
    this.begin({ kind: "phase", name }, time, MAX_SPANS);
  }

  /** Some room is held back, so that the phases after a crowded one are still told apart. */
  begin(label: Label, now: number, room = MAX_SPANS - 64): number {
    const index = this.#labels.length;
    if (index >= room) return 0;
    this.#labels.push(label);
    this.#fields[index * SPAN_FIELDS] = now - this.#start;
    this.#fields[index * SPAN_FIELDS + 2] = this.#open.at(-1) ?? -1;
    this.#open.push(index);
    return this.#firstToken + index;
  }

  /** Ends the span and whatever was left open in it. One that has ended already is ignored. */
  end(token: number, now: number): void {
    const depth = this.#open.lastIndexOf(token - this.#firstToken);
    if (depth >= 0) this.#closeFrom(depth, now);
  }

  finish(number: number, now: number, shown: boolean): ProfileFrame {
    this.#closeFrom(0, now);
    const fields = this.#fields.slice(0, this.#labels.length * SPAN_FIELDS);
    const frame = new ProfileFrame(number, this.#start, now - this.#start, shown, this.#labels, fields);
    this.restart(now);
    return frame;
  }

  #closeFrom(depth: number, now: number): void {
    while (this.#open.length > depth) {
      const at = (this.#open.pop() ?? 0) * SPAN_FIELDS;
      this.#fields[at + 1] = Math.max(0, now - this.#start - (this.#fields[at] ?? 0));
    }
  }
}
