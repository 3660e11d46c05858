import { ORIGIN, type Point } from "../../../base/geometry.ts";
import type { Cancel } from "../../../base/owner.ts";
import type { Pending } from "../../../base/pending.ts";
import { type Args, Coord, type ResourceKey } from "../../../protocol/values/index.ts";
import type { Resource } from "../../../resources/resource.ts";
import { type Creation, ServerModel } from "../../server/model.ts";

/** The count that the server reads as "all of this kind". */
export const ALL = -1;

/** `item`. The server makes a new one each time an item moves. A `grip` is the pixel of the icon that was pressed. */
export class ItemModel extends ServerModel {
  readonly #changed = this.emitter();
  readonly onChange = this.#changed.event;
  #key: ResourceKey = this.args.resource(0);
  #resource = this.context.resources.load(this.#key);
  #stopWaiting: Cancel = () => {};
  #notes: readonly string[] = [];
  #quantity: number | undefined;
  #progress: number | undefined;

  constructor(creation: Creation) {
    super(creation);
    this.#awaitResource();
    this.own(() => this.#stopWaiting());
  }

  get resource(): Pending<Resource> {
    return this.#resource;
  }

  get resourceName(): string | undefined {
    return this.context.resources.nameOf(this.#key);
  }

  /** `undefined` until the resource has loaded. */
  get name(): string | undefined {
    return this.#resource.value?.first("tooltip")?.text;
  }

  /** The plain lines of the tooltip. */
  get notes(): readonly string[] {
    return this.#notes;
  }

  get quantity(): number | undefined {
    return this.#quantity;
  }

  /** Of drying, study and the like, 0..1. */
  get progress(): number | undefined {
    return this.#progress;
  }

  /** Its top left cell, from 0, if it lies in an inventory. */
  get cell(): Point | undefined {
    const [place] = this.placement.values;
    return place instanceof Coord ? place : undefined;
  }

  take(grip = ORIGIN): void {
    this.send("take", Coord.of(grip));
  }

  transfer(count: number, grip = ORIGIN): void {
    this.send("transfer", Coord.of(grip), count);
  }

  drop(count: number, grip = ORIGIN): void {
    this.send("drop", Coord.of(grip), count);
  }

  use(mods: number, grip = ORIGIN): void {
    this.send("iact", Coord.of(grip), mods);
  }

  /** Uses the item in hand on this one. */
  receiveUse(mods: number): void {
    this.send("itemact", mods);
  }

  override receive(name: string, args: Args): boolean {
    switch (name) {
      case "tt":
        this.#notes = args.values.filter((entry) => typeof entry === "string");
        break;
      case "num":
        this.#quantity = args.integer(0) < 0 ? undefined : args.integer(0);
        break;
      case "meter":
        this.#progress = args.real(0) > 0 ? args.real(0) / 100 : undefined;
        break;
      case "chres":
        this.#key = args.resource(0);
        this.#resource = this.context.resources.load(this.#key);
        this.#awaitResource();
        break;
      default:
        return false;
    }
    this.#changed.emit();
    return true;
  }

  #awaitResource(): void {
    this.#stopWaiting();
    this.#stopWaiting = this.#resource.whenSettled(() => {
      if (this.#resource.state === "failed") this.context.report(`item ${this.resourceName}`, this.#resource.error);
      this.#changed.emit();
    });
  }
}
