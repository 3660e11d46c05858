const MAX_LINES = 200;

/** The lines typed into an entry since the client started. They are not saved: a line may hold a secret. */
export class History {
  #lines: string[] = [];
  /** How many lines back the entry shows. */
  #back = 0;
  #draft = "";

  remember(line: string): void {
    if (line.trim() !== "") this.#lines = [...this.#lines.filter((other) => other !== line), line].slice(-MAX_LINES);
    this.rewind();
  }

  rewind(): void {
    this.#back = 0;
  }

  /** The line to show after a step back (1) or forward (-1). Past the newest, what was being typed returns. */
  step(direction: 1 | -1, typed: string): string {
    if (this.#back === 0) this.#draft = typed;
    this.#back = Math.max(0, Math.min(this.#lines.length, this.#back + direction));
    return this.#back === 0 ? this.#draft : this.#lines.at(-this.#back)!;
  }
}
