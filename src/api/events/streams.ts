import type { Event } from "../../base/emitter.ts";
import type { Cancel } from "../../base/owner.ts";
import type { ModelTable, PassingMessage } from "../../game/server/model-table.ts";
import { callback, text } from "../core/checks.ts";
import { Sub } from "../core/events.ts";
import { Handle } from "../core/handle.ts";
import type { ClientHost } from "../core/host.ts";
import type { Scope } from "../core/scope.ts";
import { declareVerbs } from "../core/verbs.ts";
import { SessionScope } from "../game/session-scope.ts";
import { eachGame } from "./feed.ts";
import { ActionEvent, MessageEvent, type Passage } from "./message-event.ts";

const WILDCARD = "*";

interface Tap<E> {
  readonly scope: Scope;
  readonly handler: (event: E) => void;
}

/** One direction of every session's widget messages. It is listened to only while it has handlers. */
class Traffic<E> {
  readonly #taps = new Map<string, Set<Tap<E>>>();
  #stopListening: Cancel | undefined;

  constructor(
    private readonly client: ClientHost,
    private readonly eventOf: (models: ModelTable) => Event<PassingMessage>,
    private readonly kind: new (within: SessionScope, passage: Passage) => E,
  ) {}

  tap(scope: Scope, name: string, handler: (event: E) => void): Sub {
    const tap = { scope, handler };
    const taps = this.#taps.get(name) ?? new Set();
    this.#taps.set(name, taps.add(tap));
    this.#stopListening ??= this.#listen();
    return new Sub(scope, name, () => {
      taps.delete(tap);
      if (taps.size === 0) this.#taps.delete(name);
      if (this.#taps.size > 0) return;
      this.#stopListening?.();
      this.#stopListening = undefined;
    });
  }

  #listen(): Cancel {
    return eachGame(this.client, ({ user, game }, owner) => {
      let dispatching = false;
      const hear = (message: PassingMessage): void => {
        // What a handler sends is not reported, or a handler could call itself without end.
        if (dispatching) return;
        dispatching = true;
        try {
          this.#dispatch(user, message);
        } finally {
          dispatching = false;
        }
      };
      owner.own(this.eventOf(game.models)(hear));
    });
  }

  #dispatch(user: string, message: PassingMessage): void {
    const passage: Passage = { name: message.name, original: message.args, message };
    const events = new Map<Scope, E>();
    for (const key of new Set([message.name, WILDCARD])) {
      const taps = this.#taps.get(key);
      for (const tap of [...(taps ?? [])]) {
        if (!taps?.has(tap)) continue;
        const { scope, handler } = tap;
        if (!events.has(scope)) events.set(scope, new this.kind(SessionScope.of(scope, user), passage));
        scope.run("events", handler, events.get(scope)!);
      }
    }
    passage.message = undefined;
  }
}

class Outbound extends Traffic<ActionEvent> {
  constructor(client: ClientHost) {
    super(client, (models) => models.onOutbound, ActionEvent);
  }
}

class Inbound extends Traffic<MessageEvent> {
  constructor(client: ClientHost) {
    super(client, (models) => models.onInbound, MessageEvent);
  }
}

const TAP = {
  args: [
    ["msg", text],
    ["handler", callback<never>()],
  ],
} as const;

/** What widgets send to the server. */
export class ActionStream extends Handle {
  /** Runs before the server hears. `*` stands for every name, and its handlers run after the named ones. */
  on(msg: string, handler: (event: ActionEvent) => void): Sub {
    return this.scope.shared(Outbound).tap(this.scope, msg, handler);
  }
}

declareVerbs(ActionStream, "ActionStream", { on: TAP });

/** What the server tells widgets. */
export class MessageStream extends Handle {
  /** Runs before the widget hears. `*` stands for every name, and its handlers run after the named ones. */
  on(msg: string, handler: (event: MessageEvent) => void): Sub {
    return this.scope.shared(Inbound).tap(this.scope, msg, handler);
  }
}

declareVerbs(MessageStream, "MessageStream", { on: TAP });
