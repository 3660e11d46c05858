import { Emitter } from "../../base/emitter.ts";
import { messageOf, type Report } from "../../base/errors.ts";
import type { Disposable } from "../../base/owner.ts";
import { LoginError } from "../../protocol/link.ts";
import { Args, decodeList, encodeList, type Value } from "../../protocol/values/index.ts";

/** What the answering side of a call is given beside its arguments. */
export interface CallContext {
  /** Fires if the caller cancels, or the channel closes. */
  readonly signal: AbortSignal;
  onProgress(sentence: string): void;
}

type Handler = (args: Args) => void;
type Method = (args: Args, context: CallContext) => Promise<readonly Value[]>;

interface OpenCall {
  readonly context: Partial<CallContext>;
  resolve(results: Args): void;
  reject(error: Error): void;
}

const CLOSED = "The window has lost touch with Stenness.";

/**
 * Notices and calls between the page and its host. A frame is a typed list: a name, then its arguments.
 * The names `call`, `cancel`, `progress`, `result` and `failure` carry the calls.
 */
export class Channel implements Disposable {
  readonly #handlers = new Map<string, Handler>();
  readonly #methods = new Map<string, Method>();
  readonly #asked = new Map<number, OpenCall>();
  readonly #answering = new Map<number, AbortController>();
  readonly #closed = new Emitter();
  readonly onClose = this.#closed.event;
  #open = true;
  #lastCall = 0;

  constructor(
    private readonly sendFrame: (frame: Uint8Array<ArrayBuffer>) => void,
    private readonly report: Report,
  ) {
    this.on("call", (args) => void this.#answer(args.integer(0), args.string(1), args.from(2)));
    this.on("cancel", (args) => this.#answering.get(args.integer(0))?.abort());
    this.on("progress", (args) => this.#asked.get(args.integer(0))?.context.onProgress?.(args.string(1)));
    this.on("result", (args) => this.#asked.get(args.integer(0))?.resolve(args.from(1)));
    this.on("failure", (args) => this.#asked.get(args.integer(0))?.reject(readError(args.from(1))));
  }

  on(name: string, handler: Handler): void {
    this.#handlers.set(name, handler);
  }

  serve(name: string, method: Method): void {
    this.#methods.set(name, method);
  }

  tell(name: string, ...args: Value[]): void {
    if (this.#open) this.sendFrame(encodeList([name, ...args]));
  }

  async call(name: string, args: readonly Value[] = [], context: Partial<CallContext> = {}): Promise<Args> {
    if (!this.#open) throw new Error(CLOSED);
    context.signal?.throwIfAborted();
    const id = ++this.#lastCall;
    const cancel = (): void => this.tell("cancel", id);
    context.signal?.addEventListener("abort", cancel);
    try {
      return await new Promise<Args>((resolve, reject) => {
        this.#asked.set(id, { context, resolve, reject });
        this.tell("call", id, name, ...args);
      });
    } finally {
      this.#asked.delete(id);
      context.signal?.removeEventListener("abort", cancel);
    }
  }

  /** Takes a frame from the other side. A bad one costs only itself. */
  receive(frame: Uint8Array): void {
    if (!this.#open) return;
    try {
      const args = new Args(decodeList(frame));
      const handler = this.#handlers.get(args.string(0));
      if (!handler) throw new Error("unknown notice");
      handler(args.from(1));
    } catch (error) {
      this.report("link between page and host", error);
    }
  }

  dispose(): void {
    if (!this.#open) return;
    this.#open = false;
    for (const call of this.#asked.values()) call.reject(new Error(CLOSED));
    for (const work of this.#answering.values()) work.abort();
    this.#closed.emit();
  }

  async #answer(id: number, name: string, args: Args): Promise<void> {
    const work = new AbortController();
    this.#answering.set(id, work);
    try {
      const method = this.#methods.get(name);
      if (!method) throw new Error("unknown call");
      const onProgress = (sentence: string): void => this.tell("progress", id, sentence);
      this.tell("result", id, ...(await method(args, { signal: work.signal, onProgress })));
    } catch (error) {
      this.tell("failure", id, ...writeError(error));
    } finally {
      this.#answering.delete(id);
    }
  }
}

function writeError(error: unknown): Value[] {
  const message = messageOf(error).replaceAll("\0", "");
  return error instanceof LoginError ? [message, 1, error.code ?? null] : [message, 0];
}

function readError(args: Args): Error {
  if (!args.flag(1)) return new Error(args.string(0));
  return new LoginError(args.string(0), args.has(2) ? args.integer(2) : undefined);
}
