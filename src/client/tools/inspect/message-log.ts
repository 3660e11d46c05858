import type { ClientHost, SessionHost } from "../../../api/core/host.ts";
import { Emitter } from "../../../base/emitter.ts";
import { printable } from "../../../base/faults.ts";
import { Owner } from "../../../base/owner.ts";
import { HandoverModel } from "../../../game/models/handover.ts";
import type { ServerModel } from "../../../game/server/model.ts";
import type { PassingMessage } from "../../../game/server/model-table.ts";
import type { Value } from "../../../protocol/values/index.ts";
import { writeValues } from "./value-text.ts";

/** A login's flood of widgets fits. Older lines make way. */
export const MAX_MESSAGES = 5000;

/** A server says that a field holds a password within a few messages of making it. */
const MAX_FIELD_LINES = 32;

const HIDDEN = "(hidden)";
/** The kin window sends a hearth secret under these names. */
const SECRET_MESSAGES = new Set(["pwd", "bypwd"]);

export interface LoggedMessage {
  /** Since the log was opened. */
  readonly seconds: number;
  readonly user: string;
  readonly direction: "in" | "out";
  /** Its type on the wire and its id, as in `inv #3`. */
  readonly widget: string;
  /** `(new)` and `(destroy)` stand for a widget's coming and going. */
  readonly name: string;
  args: string;
}

export function describeMessage({ seconds, user, direction, widget, name, args }: LoggedMessage): string {
  return printable(`${seconds.toFixed(2)} ${user} ${direction} ${widget} ${name} ${args}`.trimEnd());
}

/**
 * Every word must be found in the line, unless it starts with `-`, and then it must not. `in` and `out` mean the
 * direction, and `#3` that id alone.
 */
export function messageFilter(query: string): (message: LoggedMessage) => boolean {
  const tests = (query.toLowerCase().match(/\S+/g) ?? []).map((written) => {
    const word = written.replace(/^-(?=.)/, "");
    return ({ direction, user, widget, name, args }: LoggedMessage): boolean => {
      const wanted = word === written;
      if (word === "in" || word === "out") return (direction === word) === wanted;
      if (/^#\d+$/.test(word)) return widget.endsWith(word) === wanted;
      return `${user} ${widget} ${name} ${args}`.toLowerCase().includes(word) === wanted;
    };
  });
  return (message) => tests.every((test) => test(message));
}

/** Every session's widget messages in both directions, as text, for as long as it exists. */
export class MessageLog extends Owner {
  /** Messages that pass meanwhile are not kept. */
  paused = false;
  readonly #changed = this.own(new Emitter());
  readonly onChange = this.#changed.event;
  readonly #watching = new Map<SessionHost, Owner>();
  /** The lines of text fields that may yet turn out to hold a password. */
  readonly #fieldLines = new WeakMap<ServerModel, LoggedMessage[]>();
  readonly #opened: number;
  /** Trimmed only when it is twice too long, so that a flood does not move it for each message. */
  #messages: LoggedMessage[] = [];

  constructor(private readonly client: Pick<ClientHost, "clock" | "sessions" | "onSession">) {
    super();
    this.#opened = client.clock.now();
    for (const session of client.sessions) this.#watch(session);
    this.own(
      client.onSession(({ kind, session }) => {
        if (kind === "moved" || kind === "removed") this.#unwatch(session);
        if (kind === "moved" || kind === "added") this.#watch(session);
      }),
    );
    this.own(() => {
      for (const session of this.#watching.keys()) this.#unwatch(session);
    });
  }

  /** Oldest first. */
  get messages(): LoggedMessage[] {
    return this.#messages.slice(-MAX_MESSAGES);
  }

  clear(): void {
    this.#messages = [];
    this.#changed.emit();
  }

  #watch(session: SessionHost): void {
    const { models } = session.game;
    const owner = new Owner();
    const passing =
      (direction: LoggedMessage["direction"]) =>
      ({ model, name, args }: PassingMessage) => {
        if (name === "pw") this.#hideEarlier(model);
        this.#add(session, direction, model, name, args);
      };
    owner.own(models.onInbound(passing("in")));
    owner.own(models.onOutbound(passing("out")));
    owner.own(models.onCreate((model) => this.#add(session, "in", model, "(new)", model.args.values)));
    owner.own(models.onDestroy((model) => this.#add(session, "in", model, "(destroy)", [])));
    this.#watching.set(session, owner);
  }

  #unwatch(session: SessionHost): void {
    this.#watching.get(session)?.dispose();
    this.#watching.delete(session);
  }

  #add(
    { user, tree }: SessionHost,
    direction: LoggedMessage["direction"],
    model: ServerModel,
    name: string,
    values: readonly Value[],
  ): void {
    if (this.paused) return;
    const field = tree.byServerId(model.id)?.textTarget;
    const hides = SECRET_MESSAGES.has(name) || field?.secret || (model instanceof HandoverModel && direction === "in");
    const args = hides && values.length > 0 ? HIDDEN : writeValues(values);
    const seconds = (this.client.clock.now() - this.#opened) / 1000;
    const message = { seconds, user, direction, widget: `${model.type} #${model.id}`, name, args };
    if (field)
      this.#fieldLines.set(model, [...(this.#fieldLines.get(model) ?? []).slice(1 - MAX_FIELD_LINES), message]);
    if (this.#messages.push(message) >= 2 * MAX_MESSAGES) this.#messages = this.messages;
    this.#changed.emit();
  }

  /** A field is made with its text, and only then told that it holds a password. */
  #hideEarlier(model: ServerModel): void {
    for (const message of this.#fieldLines.get(model) ?? []) message.args &&= HIDDEN;
    this.#changed.emit();
  }
}
