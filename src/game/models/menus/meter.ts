import { type Rgba, rgba } from "../../../base/color.ts";
import { clampShare } from "../../../base/geometry.ts";
import { type Args, isList } from "../../../protocol/values/index.ts";
import { ServerModel } from "../../server/model.ts";
import { Info } from "../../tooltips/index.ts";

export interface Segment {
  /** 0..1. */
  readonly value: number;
  readonly color: Rgba;
}

/** Real meters have one or two. */
const MAX_SEGMENTS = 32;
const BLANK: Segment = { value: 0, color: rgba(255, 255, 255) };

function shareAt(args: Args, index: number): number {
  return clampShare(args.amount(index));
}

function readSegments(args: Args): Segment[] {
  const count = Math.min(Math.ceil(args.length / 2), MAX_SEGMENTS);
  return Array.from({ length: count }, (_, at) => ({
    value: shareAt(args, 2 * at),
    color: args.color(2 * at + 1, BLANK.color),
  }));
}

/** `vm`: bars that lie over one another, the first at the back. */
export class MeterModel extends ServerModel {
  readonly #changed = this.emitter();
  /** The segments have been set. */
  readonly onChange = this.#changed.event;
  #segments = readSegments(this.segmentArgs);
  #info: Info | undefined;

  get segments(): readonly Segment[] {
    return this.#segments;
  }

  /** Its tooltip, if the server has sent that as a list. */
  get info(): Info | undefined {
    return this.#info?.described ? this.#info : undefined;
  }

  protected get segmentArgs(): Args {
    return this.args;
  }

  override receive(name: string, args: Args): boolean {
    if (name === "tip") return this.#takeTip(args);
    const [first = BLANK] = this.#segments;
    if (name === "col") this.#segments = [{ ...first, color: args.color(0) }];
    else if (name !== "set") return false;
    else this.#segments = args.length === 1 ? [{ ...first, value: shareAt(args, 0) }] : readSegments(args);
    this.#changed.emit();
    return true;
  }

  /** Any other form of tip is the one that all widgets take. */
  #takeTip({ values: [entries] }: Args): boolean {
    if (!isList(entries)) return false;
    this.#info ??= this.own(new Info(this.context));
    this.#info.set(entries);
    return true;
  }
}

/** `im`: health, stamina, energy and the like. */
export class StatusMeterModel extends MeterModel {
  /** Its picture, which is also all that says what it measures. */
  readonly frame = this.args.resource(0);

  get resourceName(): string | undefined {
    return this.context.resources.nameOf(this.frame);
  }

  protected override get segmentArgs(): Args {
    return this.args.from(1);
  }
}
