import { NO_VALUES } from "../values/table.ts";
import { isMultiple, NO_RESULTS } from "../values/value.ts";
import { Access, item, replaceItem } from "./access.ts";
import { Calls } from "./calls.ts";
import { method } from "./field-site.ts";
import { Iteration } from "./iteration.ts";
import { Meter } from "./meter.ts";
import { Operators, power } from "./operators.ts";

/** Everything that compiled code and the library run on. An engine has one. */
export class Runtime {
  readonly meter = new Meter();
  readonly calls = new Calls(this.meter);
  readonly access = new Access(this.meter, this.calls);
  readonly operators = new Operators(this.meter, this.calls);
  readonly iteration = new Iteration(this.meter);

  /** Under the names that generated code uses. */
  readonly linkage = {
    M: this.meter,
    A: this.access,
    C: this.calls,
    I: this.iteration,
    O: this.operators,
    NONE: NO_RESULTS,
    EMPTY: NO_VALUES,
    isMultiple,
    item,
    method,
    replaceItem,
    power,
    unwind: this.calls.unwind.bind(this.calls),
  };
}
