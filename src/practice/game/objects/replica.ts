import { type Delta, DeltaFlag, writeDelta } from "../../../protocol/objects/index.ts";
import { Writer } from "../../../protocol/values/index.ts";
import type { Entity, Slot } from "./entity.ts";
import { type Realm, TICK_MILLISECONDS } from "./realm.ts";

/** With its headers a datagram then fits any path's MTU. */
const DATAGRAM_BYTES = 1200;
/** For one client in one frame. A longer burst would overflow its socket's buffer. */
const DATAGRAMS_PER_FRAME = 24;
/** A client may hold an acknowledgement back for 500 ms. */
const RESEND_FRAMES = 600 / TICK_MILLISECONDS;
/** A removal is remembered for this long, in case an acknowledgement shows that a very late delta undid it. */
const REMOVAL_MEMORY_FRAMES = 10_000 / TICK_MILLISECONDS;

export interface ObjectOutlet {
  sendObjects(body: Uint8Array): void;
  /** Makes sure that the client is told the name of this resource. */
  bind(name: string): number;
  /** An attribute that names one of these resources is left out. */
  readonly withheld?: ReadonlySet<string> | undefined;
}

/** What a client has been sent of one entity since it came into view or left it. All numbers but the id are frames. */
interface Copy {
  readonly id: number;
  /** `undefined` for a removal. */
  readonly entity: Entity | undefined;
  readonly since: number;
  /** An acknowledgement of this frame or a later one shows that the client is up to date. */
  needed: number;
  /** It goes out in the next frame, without waiting for a resend. */
  stale: boolean;
  sent: number;
  acknowledged: number;
}

/**
 * Keeps one client's objects equal to the server's over datagrams that may be lost, repeated or late. Each delta holds
 * all that changed since the last acknowledged frame, and is repeated until it is acknowledged.
 */
export class Replica {
  readonly #copies = new Map<number, Copy>();
  readonly #unacknowledged = new Set<Copy>();
  /** Acknowledged removals, oldest first, each with the frame at which to forget it. */
  readonly #removals = new Map<Copy, number>();

  constructor(
    protected readonly realm: Realm,
    private readonly outlet: ObjectOutlet,
  ) {}

  sees(entity: Entity): boolean {
    return this.#copies.get(entity.id)?.entity === entity;
  }

  show(entity: Entity): void {
    this.#begin(entity.id, entity);
  }

  hide(entity: Entity): void {
    this.#begin(entity.id, undefined);
  }

  /** The entity has changed in this frame. */
  touch(entity: Entity): void {
    const copy = this.#copies.get(entity.id);
    if (copy) this.#sendAgain(copy);
  }

  acknowledge(id: number, frame: number): void {
    const copy = this.#copies.get(id);
    if (!copy || frame > copy.sent) return;
    if (frame >= copy.since) {
      copy.acknowledged = Math.max(copy.acknowledged, frame);
      if (frame < copy.needed || !this.#unacknowledged.delete(copy) || copy.entity) return;
      this.#removals.set(copy, this.realm.frame + REMOVAL_MEMORY_FRAMES);
    } else if (this.#removals.delete(copy) || frame === copy.sent) this.#sendAgain(copy);
  }

  flush(): void {
    const { frame } = this.realm;
    for (const [copy, until] of this.#removals) {
      if (until > frame) break;
      this.#removals.delete(copy);
      this.#copies.delete(copy.id);
    }

    let writer: Writer | undefined;
    let datagrams = 0;
    for (const copy of this.#unacknowledged) {
      if (!copy.stale && frame - copy.sent < RESEND_FRAMES) continue;
      writer ??= new Writer(2 * DATAGRAM_BYTES);
      const before = writer.length;
      writeDelta(writer, this.#deltaOf(copy));
      if (writer.length > DATAGRAM_BYTES && before > 0) {
        const written = writer.finish();
        this.outlet.sendObjects(written.subarray(0, before));
        if (++datagrams === DATAGRAMS_PER_FRAME) {
          this.#moveSentToBack();
          return;
        }
        writer = new Writer(2 * DATAGRAM_BYTES).bytes(written.subarray(before));
      }
      copy.sent = frame;
      copy.stale = false;
    }
    if (writer) this.outlet.sendObjects(writer.finish());
  }

  /** Lets those that did not fit in this frame go first in the next. */
  #moveSentToBack(): void {
    for (const copy of [...this.#unacknowledged]) {
      if (copy.sent === this.realm.frame && this.#unacknowledged.delete(copy)) this.#unacknowledged.add(copy);
    }
  }

  #sendAgain(copy: Copy): void {
    copy.needed = this.realm.frame;
    copy.stale = true;
    this.#unacknowledged.add(copy);
  }

  #begin(id: number, entity: Entity | undefined): void {
    const earlier = this.#copies.get(id);
    if (earlier) {
      this.#unacknowledged.delete(earlier);
      this.#removals.delete(earlier);
    }
    const { frame } = this.realm;
    const { sent = 0, acknowledged = 0 } = earlier ?? {};
    // A delta that a removal overtakes brings the object back, so a removal waits until the last delta has been
    // acknowledged or given up for lost.
    const stale = entity !== undefined || acknowledged === sent;
    const copy = { id, entity, since: frame, needed: frame, stale, sent, acknowledged: 0 };
    this.#copies.set(id, copy);
    this.#unacknowledged.add(copy);
  }

  #deltaOf({ id, entity, since, acknowledged }: Copy): Delta {
    const { withheld } = this.outlet;
    const isDue = ({ frame, resources }: Slot): boolean =>
      frame > acknowledged && !(withheld && resources.some((name) => withheld.has(name)));
    const attributes = entity?.slots.filter(isDue) ?? [];
    for (const { resources } of attributes) for (const name of resources) this.outlet.bind(name);
    // The whole state goes with a fixed init frame, so that a repeat of it does not make the object anew.
    // What has only come into sight is old, and a client skips to the end of its animations.
    const flags = entity && acknowledged === 0 ? DeltaFlag.initFrame | (entity.born < since ? DeltaFlag.old : 0) : 0;
    return { flags, id, frame: this.realm.frame, initFrame: since, removed: !entity, attributes };
  }
}
