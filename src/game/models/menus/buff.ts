import { clampShare, type Point } from "../../../base/geometry.ts";
import { ANY_VERSION, type Args, Coord, type ResourceKey, ResourceRef } from "../../../protocol/values/index.ts";
import { ServerModel, withoutVersion } from "../../server/model.ts";
import { Info, Thing } from "../../tooltips/index.ts";

/** `buff`, and the served `ui/rbuff` and combat openings: an effect on a character. It still reads once it is gone. */
export class BuffModel extends ServerModel {
  readonly info = this.own(new Info(this.context, new Thing(this.context, this.#firstResource())));
  readonly onChange = this.info.onChange;

  get resourceName(): string | undefined {
    return this.info.thing?.resourceName;
  }

  get name(): string | undefined {
    return this.info.name;
  }

  /** The bar under its icon, 0..1. */
  get amount(): number | undefined {
    const { meter } = this.info.facts;
    return meter === undefined ? undefined : clampShare(meter);
  }

  /** The wedge over its icon, 0..1. */
  get remaining(): number | undefined {
    return this.info.progressAt(this.context.world.globals.time);
  }

  get number(): number | undefined {
    return this.info.number;
  }

  /** `at` is within the icon. */
  click(at: Point, button: number, mods: number): void {
    this.send("cl", Coord.of(at), button, mods);
  }

  override receive(name: string, args: Args): boolean {
    if (name === "ch") this.info.thing = new Thing(this.context, args.resource(0));
    else if (name === "tt") this.info.set(args.values);
    else return false;
    return true;
  }

  /** An opening has no arguments: its type is its resource. */
  #firstResource(): ResourceKey {
    const { type, args } = this;
    if (args.has(0) || !type.includes("/")) return args.resource(0);
    const name = withoutVersion(type);
    return new ResourceRef(name, Number(type.slice(name.length + 1)) || ANY_VERSION);
  }
}
