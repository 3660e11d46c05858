import type { Point } from "../../base/geometry.ts";
import { MapViewModel } from "../../game/models/map-view.ts";
import type { PassingMessage } from "../../game/server/model-table.ts";
import { fromWirePosition } from "../../protocol/units.ts";
import { Coord, type Value } from "../../protocol/values/index.ts";
import { integer, table } from "../core/checks.ts";
import { ApiError, Handle } from "../core/handle.ts";
import { declareVerbs } from "../core/verbs.ts";
import type { SessionScope } from "../game/session-scope.ts";
import type { Gob } from "../game/world/gob.ts";
import { Gobs } from "../game/world/gobs.ts";
import { Position } from "../game/world/position.ts";
import { Widget } from "../ui/index.ts";
import { fromWire, toWire } from "./wire.ts";

/** One message, as all the handlers of a stream share it. */
export interface Passage {
  readonly name: string;
  /** The arguments before any rewrite. */
  readonly original: readonly Value[];
  /** Present while the handlers run. */
  message: PassingMessage | undefined;
}

/** Where a map click names the object that it hit. */
const CLICKED_OBJECT = 5;

/** A message between a widget and the server. */
abstract class StreamEvent extends Handle {
  readonly #widget: Widget | undefined;

  constructor(
    protected readonly within: SessionScope,
    protected readonly passage: Passage,
  ) {
    super(within.scope);
    const widget = passage.message && within.session?.tree.byServerId(passage.message.model.id);
    this.#widget = widget && Widget.of(within.scope, widget);
  }

  protected override get identity(): string {
    return this.passage.name;
  }

  /** The message's name. */
  msg(): string {
    return this.passage.name;
  }

  /** The widget that sends or gets it. */
  widget(): Widget | undefined {
    return this.#widget;
  }

  /** A copy of its arguments, in the protocol's units. A coordinate is a table with `x` and `y`. */
  args(): unknown[] {
    return this.passage.original.map(fromWire);
  }

  /** The coordinate at that place among the arguments, read as a place in the world. */
  position(index: number): Position {
    return new Position(this.within, fromWirePosition(this.#coordinate("position", index)));
  }

  /** The coordinate at that place among the arguments, read as pixels in the widget. */
  pixel(index: number): Point {
    return { ...this.#coordinate("pixel", index) };
  }

  /** Stops the message. */
  preventDefault(): void {
    underWay(this, this.passage, "preventDefault").prevented = true;
  }

  #coordinate(verb: string, index: number): Point {
    const value = this.passage.original[index - 1];
    if (value instanceof Coord) return value;
    throw new ApiError(`${Handle.kindOf(this)}.${verb}: argument ${index} of "${this.msg()}" is not a coordinate.`);
  }
}

declareVerbs(StreamEvent, "StreamEvent", {
  position: { args: [["index", integer]] },
  pixel: { args: [["index", integer]] },
});

function underWay(event: Handle, { message }: Passage, verb: string): PassingMessage {
  if (message && !message.model.disposed) return message;
  throw new ApiError(`${Handle.kindOf(event)}.${verb} works only during the handler, and while the widget exists.`);
}

/** A message on its way to the server. */
export class ActionEvent extends StreamEvent {
  readonly #isMapClick = this.passage.name === "click" && this.passage.message?.model instanceof MapViewModel;

  /** The object that a click on the map hit. */
  gob(): Gob | undefined {
    const id = this.passage.original[CLICKED_OBJECT];
    return this.#isMapClick && typeof id === "number" ? this.within.single(Gobs).get(id >>> 0) : undefined;
  }

  /** Sends the message now, past every handler, instead of after them. */
  resend(): void {
    this.#transmit("resend", this.passage.original);
  }

  /** Sends these arguments instead, past every handler. A Position may stand for a coordinate. */
  send(args: object): void {
    this.#transmit("send", toWire(this.within, this.scope.language.items(args), this.passage.original));
  }

  #transmit(verb: string, args: readonly Value[]): void {
    const message = underWay(this, this.passage, verb);
    message.model.context.models.transmit(message.model.id, message.name, args);
    message.prevented = true;
  }
}

declareVerbs(ActionEvent, "ActionEvent", {
  resend: { permission: "widget.send", args: [] },
  send: { permission: "widget.send", args: [["args", table]] },
});

/** A message from the server, before its widget has applied it. */
export class MessageEvent extends StreamEvent {
  /** Has the widget apply these arguments instead. The last rewrite wins, and `preventDefault` beats them all. */
  rewrite(args: object): void {
    const values = toWire(this.within, this.scope.language.items(args), this.passage.original);
    underWay(this, this.passage, "rewrite").args = values;
  }
}

declareVerbs(MessageEvent, "MessageEvent", { rewrite: { args: [["args", table]] } });
