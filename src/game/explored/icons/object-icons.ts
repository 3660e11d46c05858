import { Emitter } from "../../../base/emitter.ts";
import type { Report } from "../../../base/errors.ts";
import { Owner } from "../../../base/owner.ts";
import type { Pending } from "../../../base/pending.ts";
import type { Resource } from "../../../resources/resource.ts";
import type { Game } from "../../game.ts";
import { Change, type GameObject } from "../../world/game-object.ts";
import type { MapResources } from "../map-resources.ts";
import { type IconVariant, iconKindOf } from "./kinds.ts";
import type { IconSettings } from "./settings.ts";

/** An object's icon, loaded. */
export interface ObjectIcon {
  readonly object: GameObject;
  readonly resource: Resource;
  readonly variant: IconVariant;
  readonly title: string;
}

export function titleOfIcon(resource: Resource, variant: IconVariant): string {
  return (resource.first("tooltip")?.text ?? resource.name) + (variant.suffix ?? "");
}

/** The objects in sight that have an icon. */
export class ObjectIcons extends Owner {
  readonly #appeared = this.own(new Emitter<ObjectIcon>((error) => this.report("map icons", error)));
  /** Once for each icon that is shown, when it has loaded. */
  readonly onAppear = this.#appeared.event;
  readonly #objects = new Set<GameObject>();
  /** Those of which `onAppear` has not told. */
  readonly #newcomers = new Set<GameObject>();
  readonly #awaited = new WeakSet<Pending<unknown>>();
  #isDue = false;

  constructor(
    private readonly game: Game,
    private readonly settings: IconSettings,
    private readonly resources: () => MapResources,
    private readonly report: Report,
  ) {
    super();
    const { objects } = game.world;
    const update = (object: GameObject): void => {
      this.#forget(object);
      if (!object.icon) return;
      this.#objects.add(object);
      this.#newcomers.add(object);
      this.review();
    };
    for (const object of objects) update(object);
    this.own(objects.onAdd(update));
    this.own(
      objects.onChange(({ object, changes }) => {
        if (changes & Change.icon) update(object);
        else if (changes & Change.resourceAttributes) this.review();
      }),
    );
    this.own(objects.onRemove((object) => this.#forget(object)));
    this.own(game.resources.onBind(this.review));
    this.own(settings.onChange(this.review));
  }

  /** Starts to load it. */
  of(object: GameObject): ObjectIcon | undefined {
    const name = this.#nameOf(object);
    const resource = name === undefined ? undefined : this.resources().load(name).value;
    const variant = resource && iconKindOf(resource.name, resource).variantOf(object.icon!.data, object, this.game);
    return resource && variant && { object, resource, variant, title: titleOfIcon(resource, variant) };
  }

  /** Those that the settings show. */
  *shown(): Generator<ObjectIcon> {
    for (const object of this.#objects) {
      const icon = this.#ifShown(object);
      if (icon) yield icon;
    }
  }

  /** Looks again, soon, at the icons that have not appeared. */
  readonly review = (): void => {
    if (this.#isDue || this.#newcomers.size === 0) return;
    this.#isDue = true;
    queueMicrotask(() => {
      this.#isDue = false;
      for (const object of this.disposed ? [] : this.#newcomers) {
        const icon = this.#ifShown(object);
        if (icon && this.#newcomers.delete(object)) this.#appeared.emit(icon);
      }
    });
  };

  #nameOf({ icon }: GameObject): string | undefined {
    return icon && this.game.resources.nameOf(icon.resource);
  }

  /** One that no variant would show is not even loaded. */
  #ifShown(object: GameObject): ObjectIcon | undefined {
    const name = this.#nameOf(object);
    if (name === undefined || !this.settings.showsAny(name)) return undefined;
    const load = this.resources().load(name);
    if (load.state === "waiting" && !this.#awaited.has(load)) {
      this.#awaited.add(load);
      load.whenSettled(this.review);
    }
    const icon = this.of(object);
    return icon && this.settings.shows(name, icon.variant.key) ? icon : undefined;
  }

  #forget(object: GameObject): void {
    this.#objects.delete(object);
    this.#newcomers.delete(object);
  }
}
