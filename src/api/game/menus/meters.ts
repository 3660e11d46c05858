import type { Rgba } from "../../../base/color.ts";
import { StatusMeterModel } from "../../../game/models/menus/meter.ts";
import { Collection } from "../../core/collection.ts";
import { Handle } from "../../core/handle.ts";
import { snapshot } from "../../core/shapes.ts";
import { declareVerbs } from "../../core/verbs.ts";
import type { SessionScope } from "../session-scope.ts";
import { Shown } from "./shown.ts";

interface SegmentInfo {
  index: number;
  value: number;
  color: Rgba;
}

/** One band of a meter. It goes by its place, and reads what is there now. */
export class MeterSegment extends Handle {
  readonly #model: StatusMeterModel;
  readonly #place: number;

  constructor(within: SessionScope, model: StatusMeterModel, place: number) {
    super(within.scope);
    this.#model = model;
    this.#place = place;
  }

  /** From 1. */
  index(): number {
    return this.#place + 1;
  }

  /** How full it is, from 0 to 1. */
  value(): number | undefined {
    return this.#model.segments[this.#place]?.value;
  }

  /** The colour that the server gave it. */
  color(): Rgba | undefined {
    return this.info()?.color;
  }

  /** A snapshot, or `nil` once the band is gone. */
  info(): SegmentInfo | undefined {
    const segment = this.#model.segments[this.#place];
    return segment && { index: this.index(), value: segment.value, color: { ...segment.color } };
  }
}

declareVerbs(MeterSegment, "MeterSegment", {});

/** A bar beside the portrait. Once it is gone, it still reads as it last did. */
export class Meter extends Shown<StatusMeterModel> {
  static of(within: SessionScope, model: StatusMeterModel): Meter {
    return within.scope.intern(Meter, model, () => new Meter(within, model));
  }

  /** Its place among the meters, from 1. */
  index(): number | undefined {
    return metersOf(this.within).indexOf(this.model) + 1 || undefined;
  }

  /** Its bands, back to front. Most meters have one. */
  segment(): Collection<MeterSegment> {
    const { within, model } = this;
    return new Collection(this.scope, () => model.segments.map((_, place) => new MeterSegment(within, model, place)));
  }

  /** A snapshot. `value` and `color` are the first band's. */
  info(): { res?: string; index?: number; value?: number; color?: Rgba; segments: SegmentInfo[] } {
    const segments = this.segment()
      .list()
      .flatMap((segment) => segment.info() ?? []);
    const [first] = segments;
    return snapshot({ res: this.res(), index: this.index(), value: first?.value, color: first?.color, segments });
  }
}

declareVerbs(Meter, "Meter", {});

function metersOf({ game }: SessionScope): StatusMeterModel[] {
  return game?.screen?.inSlot("meter", StatusMeterModel) ?? [];
}

/** A character's meters. A string filter matches a part of the resource, such as `hp`, `stam` or `nrj`. */
export class Meters extends Collection<Meter> {
  constructor(within: SessionScope) {
    super(
      within.scope,
      () => metersOf(within).map((model) => Meter.of(within, model)),
      (meter) => meter.res(),
    );
  }
}

declareVerbs(Meters, "Meters", {});
