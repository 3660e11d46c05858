import type { Pending } from "../../base/pending.ts";
import type { Args } from "../../protocol/values/index.ts";
import type { ServerModel } from "./model.ts";

/** Whatever shows a session's widgets. Any of these may throw, which costs only that step. */
export interface Presenter {
  /** Whether it has a view for that kind of widget. */
  knows(kind: string): boolean;
  /** What should load before a widget of this kind is made, because its size depends on it. */
  neededToCreate(kind: string, args: Args): Pending<unknown> | undefined;
  neededToReceive(model: ServerModel, name: string, args: Args): Pending<unknown> | undefined;
  created(model: ServerModel): void;
  attached(model: ServerModel): void;
  /** Gets the messages that the model did not decode. False for one that the view does not know either. */
  receive(model: ServerModel, name: string, args: Args): boolean;
  destroyed(model: ServerModel): void;
}
