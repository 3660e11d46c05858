import type { MaterialChoice } from "../../../game/world/looks.ts";
import { servedAttributesOf } from "../../../game/world/served-attributes.ts";
import { ResourceRef } from "../../../protocol/values/index.ts";
import { integer, optional, whole } from "../../core/checks.ts";
import { Collection } from "../../core/collection.ts";
import { Handle } from "../../core/handle.ts";
import { snapshot } from "../../core/shapes.ts";
import { declareVerbs } from "../../core/verbs.ts";
import { type Resource, Resources, resourceName } from "../../data/resources/resources.ts";
import type { SessionScope } from "../session-scope.ts";
import { LookBook } from "./looks.ts";

export interface MaterialSlotInfo {
  readonly index: number;
  readonly wire: number;
  readonly native?: string;
  readonly material?: string;
  readonly drawn?: string;
  /** Of the `mat2` layer in force. Absent for a resource's first. */
  readonly id?: number;
}

interface Named {
  readonly name: string | undefined;
  readonly id: number | undefined;
}

/** The materials that the server has dressed an object in. */
function sentTo({ game }: SessionScope, id: number): Named[] {
  const object = game?.world.objects.get(id);
  if (!game || !object) return [];
  const { materials = [] } = servedAttributesOf(object, game.resources);
  return materials.map((sent) => ({ name: game.resources.nameOf(sent.resource), id: sent.id }));
}

/** One part of a model whose material the server chooses, such as a cupboard's wood. */
export class MaterialSlot extends Handle {
  readonly #within: SessionScope;
  readonly #id: number;
  readonly #slot: number;

  constructor(within: SessionScope, id: number, slot: number) {
    super(within.scope);
    this.#within = within;
    this.#id = id;
    this.#slot = slot;
  }

  /** Its place among the object's slots, from 1. */
  index(): number {
    return this.#slot + 1;
  }

  /** The server's number for it, from 0. */
  wire(): number {
    return this.#slot;
  }

  /** The material that the server chose. */
  native(): Resource | undefined {
    return this.#handleOf(this.#sent);
  }

  /** The material in force. Writing dresses the slot in the `mat2` layer with that id, or else in the resource's first. */
  get material() {
    return this.property(
      () => this.#handleOf(this.#inForce),
      (name: string, id?: number) => {
        const choice = { resource: new ResourceRef(name), id };
        if (this.#sent) this.scope.shared(LookBook).write(this.scope, this.#id, this.#slot, choice);
      },
    );
  }

  /** The material that shows: the server's, until a written one has loaded. */
  drawn(): Resource | undefined {
    const choice = this.#choice;
    const loaded = choice && this.#within.game?.resources.load(choice.resource).value;
    const layer = choice?.id === undefined ? loaded?.first("mat2") : loaded?.find("mat2", choice.id);
    return this.#handleOf(layer ? this.#inForce : this.#sent);
  }

  /** Takes your material off. */
  release(): this {
    this.scope.shared(LookBook).release(this.scope, this.#id, (trait) => trait === this.#slot);
    return this;
  }

  /** A snapshot, with the resources by name. */
  info(): MaterialSlotInfo | undefined {
    const [sent, inForce] = [this.#sent, this.#inForce];
    if (!sent) return undefined;
    const names = { native: sent.name, material: inForce?.name, drawn: this.drawn()?.name() };
    return snapshot({ index: this.index(), wire: this.#slot, ...names, id: inForce?.id });
  }

  get #sent(): Named | undefined {
    return sentTo(this.#within, this.#id)[this.#slot];
  }

  get #choice(): MaterialChoice | undefined {
    return this.#within.game?.world.looks.of(this.#id).materials?.get(this.#slot);
  }

  get #inForce(): Named | undefined {
    const [sent, choice] = [this.#sent, this.#choice];
    return sent && choice ? { name: choice.resource.name, id: choice.id } : sent;
  }

  #handleOf(named: Named | undefined): Resource | undefined {
    return named?.name === undefined ? undefined : this.scope.single(Resources).get(named.name);
  }
}

declareVerbs(MaterialSlot, "MaterialSlot", {
  material: {
    args: [
      ["name", resourceName],
      ["id", optional(integer)],
    ],
  },
});

/** An object's variable materials. A string filter matches a part of the name of the material in force. */
export class Materials extends Collection<MaterialSlot> {
  readonly #id: number;

  constructor(within: SessionScope, id: number) {
    const slots: MaterialSlot[] = [];
    const members = (): MaterialSlot[] => {
      const { length } = sentTo(within, id);
      while (slots.length < length) slots.push(new MaterialSlot(within, id, slots.length));
      return slots.slice(0, length);
    };
    super(within.scope, members, (slot) => slot.material()?.name());
    this.#id = id;
  }

  /** The slot at a place, from 1. */
  get(index: number): MaterialSlot | undefined {
    return this.list()[index - 1];
  }

  /** Takes all of your materials off the object. */
  release(): this {
    this.scope.shared(LookBook).release(this.scope, this.#id, (trait) => typeof trait === "number");
    return this;
  }
}

declareVerbs(Materials, "Materials", { get: { args: [["index", whole(1, Number.MAX_SAFE_INTEGER)]] } });
