import { type Args, isList } from "../../../protocol/values/index.ts";
import { ServerModel } from "../../server/model.ts";
import { Info, Thing } from "../../tooltips/index.ts";

interface Price {
  readonly info: Info | undefined;
  readonly count: number;
  /** The least that is accepted. 0 for any. */
  readonly quality: number;
}

/** `ui/barterbox`: one offer of a barter stand. */
export class BarterModel extends ServerModel {
  readonly isOwner = this.args.flag(0, false);
  /** It has no thing while nothing is on offer. */
  readonly goods = this.own(new Info(this.context));
  readonly #changed = this.emitter<"goods" | "price">();
  readonly onChange = this.#changed.event;
  #left: number | undefined;
  #price: Price = { info: undefined, count: 0, quality: 0 };

  get left(): number | undefined {
    return this.#left;
  }

  get price(): Price {
    return this.#price;
  }

  get canBuy(): boolean {
    return this.goods.thing !== undefined && this.#price.info !== undefined && this.#price.count > 0;
  }

  /** `spipe` and `bpipe` connect a container for the goods and for the payment. `change` picks the kind of payment. */
  ask(request: "buy" | "spipe" | "bpipe" | "change" | "pclear"): void {
    this.send(request);
  }

  setPrice(count: number, quality: number): void {
    this.send("price", count, quality);
  }

  override receive(name: string, args: Args): boolean {
    if (name === "res") this.goods.thing = this.#thingOf(args)[0];
    else if (name === "tt") this.goods.set(args.values);
    else if (name === "n") this.#left = args.integer(0);
    else if (name === "price") this.#readPrice(args);
    else return false;
    this.#changed.emit(name === "price" ? "price" : "goods");
    return true;
  }

  override dispose(): void {
    this.#price.info?.dispose();
    super.dispose();
  }

  #thingOf(args: Args): [thing: Thing | undefined, next: number] {
    return args.optionalResource(0) === undefined ? [undefined, 1] : Thing.read(this.context, args);
  }

  /** `res/nil sdt? [entry]* count quality` */
  #readPrice(args: Args): void {
    const [thing, start] = this.#thingOf(args);
    let end = start;
    while (isList(args.values[end])) end++;
    const [count, quality] = [args.integer(end, 0), args.integer(end + 1, 0)];
    this.#price.info?.dispose();
    this.#price = { info: thing && new Info(this.context, thing, args.values.slice(start, end)), count, quality };
  }
}
