import { hexToBytes } from "@noble/hashes/utils.js";
import type { Address } from "../auth/client.ts";
import type { Message } from "../link.ts";
import { decodeServerMessage, MessageType } from "../session/index.ts";
import { Args, type Value } from "../values/index.ts";

/** A server offers one move at a time. Past this many, the oldest offer is forgotten. */
const MAX_OFFERS = 16;
/** The widget's type as it stands in the message, after the widget's id. */
const WIDGET_TYPE = new TextEncoder().encode("sess\0");
const TYPE_OFFSET = 4;

export interface HandoverOffer extends Address {
  readonly cookie: Uint8Array;
  readonly args: readonly Value[];
}

/** The moves to another server that a session's own server has offered, by the id of their `sess` widget. */
export class HandoverOffers {
  readonly #offers = new Map<number, readonly Value[]>();

  /** Is shown every message from the server, and decodes only those that may concern it. */
  watch(message: Message): void {
    const { type, payload } = message;
    const isOffer =
      type === MessageType.newWidget && WIDGET_TYPE.every((byte, at) => payload[TYPE_OFFSET + at] === byte);
    if (!isOffer && !(type === MessageType.destroyWidget && this.#offers.size > 0)) return;
    const command = decodeServerMessage(message);
    if (command.kind === "destroyWidget") this.#offers.delete(command.id);
    if (command.kind === "newWidget") this.#offers.set(command.id, command.args);
    const [oldest] = this.#offers.keys();
    if (this.#offers.size > MAX_OFFERS) this.#offers.delete(oldest!);
  }

  /** An offer can be taken once. Throws if there is none, or its arguments are wrong. */
  take(widgetId: number): HandoverOffer {
    const values = this.#offers.get(widgetId);
    if (!values) throw new Error(`widget ${widgetId} offers no other server`);
    this.#offers.delete(widgetId);
    const args = new Args(values);
    const cookie = typeof values[2] === "string" ? hexToBytes(values[2]) : args.bytes(2);
    return { host: args.string(0), port: args.integer(1), cookie, args: values.slice(3) };
  }
}
