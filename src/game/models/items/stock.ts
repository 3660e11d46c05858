import { type Args, ResourceRef } from "../../../protocol/values/index.ts";
import { ServerModel } from "../../server/model.ts";
import { Info, Thing } from "../../tooltips/index.ts";

/** `isbox`: a count of one material, in a stockpile or on a building site. */
export class StockModel extends ServerModel {
  #counts = countsOf(this.args.from(1));
  /** Its `onChange` also fires for the counts. */
  readonly info = this.own(new Info(this.context, this.#material()));

  /** Two or three. */
  get counts(): readonly number[] {
    return this.#counts;
  }

  /** Takes one in hand. */
  take(): void {
    this.send("click");
  }

  /** Moves one to the character's inventory. */
  transfer(): void {
    this.send("xfer");
  }

  /** As the wheel does: -1 is up, and 1 is down. */
  turn(direction: number, mods: number): void {
    this.send("xfer2", direction, mods);
  }

  /** Adds the item in hand. */
  drop(): void {
    this.send("drop");
  }

  /** Uses the item in hand on it. */
  receiveUse(): void {
    this.send("iact");
  }

  override receive(name: string, args: Args): boolean {
    if (name !== "chnum") return false;
    this.#counts = countsOf(args);
    this.info.announce();
    return true;
  }

  #material(): Thing {
    const [name] = this.args.values;
    return new Thing(this.context, typeof name === "string" ? new ResourceRef(name) : this.args.resource(0));
  }
}

function countsOf(args: Args): number[] {
  const third = args.integer(2, -1);
  return [args.integer(0, 0), args.integer(1, 0), ...(third < 0 ? [] : [third])];
}
