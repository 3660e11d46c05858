import { messageOf } from "../../../base/errors.ts";
import type { Cancel } from "../../../base/owner.ts";
import type { Pending } from "../../../base/pending.ts";
import type { Edit } from "../../../resources/edits.ts";
import type { ResourcePool } from "../../../resources/pool.ts";
import type { Entry, Resource as Loaded } from "../../../resources/resource.ts";
import { check, either, handleOf, isRecord, text } from "../../core/checks.ts";
import { Collection } from "../../core/collection.ts";
import { ApiError, Handle } from "../../core/handle.ts";
import type { Scope } from "../../core/scope.ts";
import { snapshot } from "../../core/shapes.ts";
import { WeakValues } from "../../core/singles.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { refusing } from "../refusing.ts";
import { fieldsOf, idOf, isAt, keyOf } from "./layer-info.ts";
import { editOf, type LayerSpec } from "./layer-specs.ts";
import { currentPool } from "./resource-loads.ts";

/** For one resource by one caller. Each is replayed whenever any changes, and `release` starts afresh. */
const MAX_WRITES = 256;

class Written {
  readonly subjects = new Set<Subject>();
}

/** What the handles of one resource share. */
class Subject {
  readonly writes: Cancel[] = [];
  #pool: ResourcePool | undefined;
  #load: Pending<Loaded> | undefined;

  constructor(
    readonly scope: Scope,
    readonly name: string,
    /** Handles are interned weakly. While a write stands, this keeps the one alive that can release it. */
    readonly handle: Resource,
  ) {}

  /** Starts the fetch. One that has failed is not tried again, so that polling does not hammer the server. */
  get load(): Pending<Loaded> | undefined {
    const pool = currentPool(this.scope.client);
    if (pool !== this.#pool || this.#load?.state === "ready") this.#load = pool?.load(this.name);
    this.#pool = pool;
    return this.#load;
  }

  get entries(): readonly Entry[] {
    return this.load?.value?.entries ?? [];
  }

  /** As `entries`, but it fetches nothing. */
  get heldEntries(): readonly Entry[] | undefined {
    return currentPool(this.scope.client)?.holds(this.name) ? this.entries : undefined;
  }

  write(verb: string, edit: Edit): void {
    if (this.writes.length >= MAX_WRITES)
      throw new ApiError(`${verb}: ${this.name} has ${MAX_WRITES} writes. Call release().`);
    const undo = this.scope.client.resourceEdits.add(this.name, edit);
    this.writes.push(this.scope.own(undo));
    this.scope.single(Written).subjects.add(this);
  }

  layerOf(entry: Entry | undefined): Layer | undefined {
    return entry && this.scope.intern(Layer, entry, () => new Layer(this, entry));
  }
}

/** One layer of a resource. */
export class Layer extends Handle {
  readonly #subject: Subject;
  readonly #entry: Entry;

  constructor(subject: Subject, entry: Entry) {
    super(subject.scope);
    this.#subject = subject;
    this.#entry = entry;
  }

  static keyOf(layer: Layer): string {
    return keyOf(layer.#entry);
  }

  protected override get identity(): string {
    return `${this.#subject.name}, ${keyOf(this.#entry)}`;
  }

  /** As the file has it: `image`, `tooltip`, `audio2`, `mesh` and so on. */
  type(): string {
    return this.#entry.type;
  }

  /** Nil for a type that has none. */
  id(): number | string | undefined {
    return idOf(this.#entry);
  }

  /** Whether it is still one of its resource's layers. */
  exists(): boolean {
    return this.#subject.entries.includes(this.#entry);
  }

  /** `type` and `id`, and the decoded fields of an image, tex, audio2, tooltip, pagina, props, neg, obst or anim. */
  info(): Record<string, unknown> {
    return snapshot({ type: this.type(), id: this.id(), ...fieldsOf(this.#entry) });
  }
}

declareVerbs(Layer, "Layer", {});

/** A resource's layers in file order, and none until it is loaded. A key is `type` or `type:id`; a string filter matches a part of it. */
export class Layers extends Collection<Layer> {
  readonly #subject: Subject;

  constructor(subject: Subject) {
    super(subject.scope, () => subject.entries.map((entry) => subject.layerOf(entry)!), Layer.keyOf);
    this.#subject = subject;
  }

  /** The first layer at the key. */
  get(key: string): Layer | undefined {
    return this.#subject.layerOf(this.#subject.entries.find((entry) => isAt(entry, key)));
  }

  /**
   * Replaces the layers at the spec's `type` and `id` with one, in this client's memory only. A field that is left out
   * keeps its old value. It fetches nothing, and gives the new layer if the resource is loaded.
   */
  add(spec: LayerSpec): Layer | undefined {
    const present = this.#subject.heldEntries;
    const { key, edit } = refusing("Layers.add", () => editOf(spec, this.scope.language, present));
    this.#subject.write("Layers.add", edit);
    return present && this.get(key);
  }

  /** Drops every layer at the key, in this client's memory only. */
  remove(key: string | Layer): this {
    const address = typeof key === "string" ? key : Layer.keyOf(key);
    if (/^code(entry)?(:|$)/.test(address)) throw new ApiError("Layers.remove: a resource's code cannot be removed.");
    this.#subject.write("Layers.remove", (entries) => entries.filter((entry) => !isAt(entry, address)));
    return this;
  }
}

declareVerbs(Layers, "Layers", {
  get: { args: [["key", text]] },
  add: {
    args: [
      ["spec", check<LayerSpec>("a table with a type", (value) => isRecord(value) && typeof value.type === "string")],
    ],
  },
  remove: { args: [["key", either(text, handleOf(Layer, "a Layer"))]] },
});

/** One of the game's resources. Any read but `name` starts to fetch it, once someone is logged in, and none waits. */
export class Resource extends Handle {
  readonly #subject: Subject;
  readonly #layers: Layers;

  constructor(scope: Scope, name: string) {
    super(scope);
    this.#subject = new Subject(scope, name, this);
    this.#layers = new Layers(this.#subject);
  }

  protected override get identity(): string {
    return this.#subject.name;
  }

  /** Such as `gfx/hud/chr/agi`. */
  name(): string {
    return this.#subject.name;
  }

  /** Whether the client holds it. */
  loaded(): boolean {
    return this.#subject.load?.state === "ready";
  }

  /** Nil until it is loaded. */
  version(): number | undefined {
    return this.#subject.load?.value?.version;
  }

  /** Why the fetch failed, if it has. */
  error(): string | undefined {
    const { load } = this.#subject;
    return load?.state === "failed" ? messageOf(load.error) : undefined;
  }

  /** Its name, its version and its layers' keys. Nil until it is loaded. */
  info(): { name: string; version: number; layers: string[] } | undefined {
    const loaded = this.#subject.load?.value;
    return loaded && { name: loaded.name, version: loaded.version, layers: loaded.entries.map(keyOf) };
  }

  /** Its layers, to read and to overwrite. */
  layers(): Layers {
    return this.#layers;
  }

  /** Takes back every write that you made to its layers. */
  release(): this {
    for (const undo of this.#subject.writes.splice(0)) undo();
    this.scope.single(Written).subjects.delete(this.#subject);
    return this;
  }
}

declareVerbs(Resource, "Resource", {});

/** The resources that the client holds. A string filter matches a part of the name. */
export class Resources extends Collection<Resource> {
  readonly #byName: WeakValues<string, Resource>;

  constructor(scope: Scope) {
    const byName = new WeakValues((name: string) => new Resource(scope, name));
    super(
      scope,
      () => (currentPool(scope.client)?.heldNames ?? []).map((name) => byName.get(name)),
      (resource) => resource.name(),
    );
    this.#byName = byName;
  }

  /** The handle for any name, held or not. It fetches nothing. */
  get(name: string): Resource {
    return this.#byName.get(name);
  }
}

export const resourceName = check<string>(
  'a resource\'s name, with no empty or ".." part and no slash in front',
  (value) => typeof value === "string" && value.split("/").every((part) => part !== "" && part !== ".."),
);

declareVerbs(Resources, "Resources", { get: { args: [["name", resourceName]] } });
