import { Emitter, type Event } from "../../base/emitter.ts";
import { clampShare } from "../../base/geometry.ts";
import type { Cancel, Disposable } from "../../base/owner.ts";
import { chain, type Pending, ready } from "../../base/pending.ts";
import { Args, idOrName, isList, type ResourceKey, type Value } from "../../protocol/values/index.ts";
import type { Facts } from "./facts.ts";
import { recognise, TOOLTIPS } from "./lines/index.ts";
import type { LineReader, Reading } from "./lines/line.ts";
import { Thing, type ThingContext } from "./thing.ts";

/** Entries and things in one tooltip, at any depth. A gilded robe has about forty. */
const MAX_PARTS = 500;

const NO_ENTRIES: readonly Value[] = [];

/**
 * The tooltip of something: the server's `info` list, and the thing that it describes, if there is one. The list is
 * decoded when it is first asked about, and fills in as resources get named and loaded.
 */
export class Info implements Disposable {
  /** Lines of markup that others have added, by their author. */
  notes: Map<object, string> | undefined;
  #changed: Emitter | undefined;
  #thing: Thing | undefined;
  #stopWaitingForThing: Cancel | undefined;
  #entries = NO_ENTRIES;
  #facts: Facts | undefined;
  /** For the entries whose resource was not known by name, by its id or name. */
  #lookups: Map<number | string, Pending<LineReader | undefined>> | undefined;
  #waits: Map<Pending<unknown>, Cancel> | undefined;

  /** `otherwise` reads the entries that would be left out as unknown. */
  constructor(
    private readonly context: ThingContext,
    thing?: Thing,
    entries?: readonly Value[],
    private readonly otherwise?: LineReader,
  ) {
    this.thing = thing;
    if (entries) this.set(entries);
  }

  /** The list or the thing was replaced, or more of either has arrived. */
  get onChange(): Event<void> {
    this.#changed ??= new Emitter((error) => this.context.report("a listener of a tooltip", error));
    return this.#changed.event;
  }

  get thing(): Thing | undefined {
    return this.#thing;
  }

  set thing(thing: Thing | undefined) {
    this.#stopWaitingForThing?.();
    this.#thing = thing;
    const isWaiting = thing?.icon.state === "waiting";
    this.#stopWaitingForThing = isWaiting ? thing.icon.whenSettled(() => this.#changed?.emit()) : undefined;
    this.#changed?.emit();
  }

  /** Takes a new list of nils, strings and `[res args*]`. */
  set(entries: readonly Value[]): void {
    this.#stopWaiting();
    this.#entries = entries;
    this.#facts = undefined;
    this.#lookups = undefined;
    // An entry that is not known is reported even if nobody looks at the tooltip.
    if (entries.some((entry) => isList(entry) && !this.#isFamiliar(entry[0]))) this.#facts = this.#decode();
    this.#changed?.emit();
  }

  /** Whether the server has sent a list. */
  get described(): boolean {
    return this.#entries !== NO_ENTRIES;
  }

  /** Fires `onChange`, for something that its owner shows beside the tooltip. */
  announce(): void {
    this.#changed?.emit();
  }

  /** As much as is known so far. */
  get facts(): Facts {
    this.#facts ??= this.#decode();
    return this.#facts;
  }

  /** Nothing more is on its way. */
  get settled(): boolean {
    this.#facts ??= this.#decode();
    return !this.#waits?.size && this.#thing?.icon.state !== "waiting";
  }

  get name(): string | undefined {
    const { name, isStack } = this.facts;
    const own = this.#thing?.name;
    return name ?? (isStack && own !== undefined ? `${own}, stack of` : own);
  }

  /** What the corner of the icon shows: an amount, the number of gildings, or the meals left in tableware. */
  get number(): number | undefined {
    const { amount, gilding, feast, wear } = this.facts;
    return amount ?? gilding?.gildings.length ?? (feast && wear && wear.max - wear.cur);
  }

  /** How far round the wedge over the icon goes, 0..1, at a game time. */
  progressAt(gameTime: number): number | undefined {
    const { progress, expiry } = this.facts;
    const share = progress ?? (expiry && (gameTime - expiry.start) / (expiry.end - expiry.start));
    return share === undefined ? undefined : clampShare(share);
  }

  /** What was known stays readable. */
  dispose(): void {
    this.#stopWaiting();
    this.#stopWaitingForThing?.();
    this.#changed?.dispose();
  }

  #isFamiliar(key: Value | undefined): boolean {
    return typeof key === "number" && TOOLTIPS.named(this.context.resources.nameOf(key) ?? "") !== undefined;
  }

  #decode(): Facts {
    let parts = 0;
    const count = (): void => {
      if (++parts > MAX_PARTS) throw new Error(`it has more than ${MAX_PARTS} parts`);
    };
    const reading: Reading = {
      thing: (args, index, state) => {
        count();
        const read = state
          ? ([new Thing(this.context, args.resource(index), state), index + 1] satisfies [Thing, number])
          : Thing.read(this.context, args, index);
        this.#await(read[0].icon, false);
        return read;
      },
      facts: (entries) => {
        const facts: Record<string, unknown> = {};
        for (const entry of entries) {
          if (parts > MAX_PARTS) break;
          for (const [name, value] of Object.entries(this.#read(entry, reading, count))) {
            const earlier = facts[name];
            facts[name] = Array.isArray(earlier) ? earlier.concat(value) : value;
          }
        }
        return facts;
      },
    };
    this.#stopWaiting();
    return reading.facts(this.#entries);
  }

  /** An entry that cannot be read is reported, and costs only itself. */
  #read(entry: Value, reading: Reading, count: () => void): Facts {
    let key: ResourceKey | undefined;
    try {
      count();
      if (entry === null) return {};
      if (typeof entry === "string") return { lines: [entry] };
      if (!isList(entry)) throw new Error("an entry is neither text nor a list");
      const args = new Args(entry);
      key = args.resource(0);
      return this.#readerOf(key)?.(args.from(1), reading) ?? {};
    } catch (error) {
      this.#report(key, error);
      return {};
    }
  }

  /** A resource that is known by name is never loaded. */
  #readerOf(key: ResourceKey): LineReader | undefined {
    const { resources } = this.context;
    const named = TOOLTIPS.named(resources.nameOf(key) ?? "");
    if (named) return named;
    const id = idOrName(key);
    this.#lookups ??= new Map();
    const lookup =
      this.#lookups.get(id) ??
      chain(resources.ref(key), ({ name }) => {
        const reader = TOOLTIPS.named(name) ?? this.otherwise;
        return reader ? ready(reader) : chain(resources.load(key), (resource) => ready(recognise(resource)));
      });
    this.#lookups.set(id, lookup);
    this.#await(lookup, true);
    if (lookup.state !== "waiting" && !lookup.value) throw new Error("this kind of line is not known, and is left out");
    return lookup.value;
  }

  #await(pending: Pending<unknown>, decodeAgain: boolean): void {
    if (pending.state !== "waiting" || this.#waits?.has(pending)) return;
    const stop = pending.whenSettled(() => {
      this.#waits?.delete(pending);
      if (decodeAgain) this.#facts = this.#decode();
      this.#changed?.emit();
    });
    this.#waits ??= new Map();
    this.#waits.set(pending, stop);
  }

  #stopWaiting(): void {
    for (const stop of this.#waits?.values() ?? []) stop();
    this.#waits = undefined;
  }

  #report(key: ResourceKey | undefined, error: unknown): void {
    const name = key === undefined ? undefined : this.context.resources.nameOf(key);
    this.context.report(name === undefined ? "tooltip" : `tooltip ${name}`, error);
  }
}
