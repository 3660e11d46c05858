import { Emitter, type Listener } from "../../base/emitter.ts";
import { type Cancel, Owner } from "../../base/owner.ts";
import { ROOT_WIDGET, type ServerMessage } from "../../protocol/session/index.ts";
import { Args, type Value } from "../../protocol/values/index.ts";

/** One client's widgets. */
export interface WidgetTable {
  readonly byId: Map<number, RemoteWidget>;
  nextId(): number;
  send(message: ServerMessage): void;
  report(where: string, error: unknown): void;
}

/** The server's handle on a widget in a client. Disposing it destroys the widget and its children. */
export class RemoteWidget extends Owner {
  readonly #children = new Set<RemoteWidget>();
  #messages: Emitter<{ readonly name: string; readonly args: Args }> | undefined;

  constructor(
    private readonly table: WidgetTable,
    readonly type = "root",
    readonly id = ROOT_WIDGET,
    readonly parent?: RemoteWidget,
  ) {
    super();
    table.byId.set(id, this);
  }

  /** Creates a child. `placement` is read by this widget, and `args` by the child. */
  add(type: string, placement: readonly Value[], ...args: Value[]): RemoteWidget {
    const id = this.table.nextId();
    this.#send({ kind: "newWidget", id, type, parent: this.id, placement, args });
    const child = new RemoteWidget(this.table, type, id, this);
    this.#children.add(child);
    if (this.disposed) child.dispose();
    return child;
  }

  tell(name: string, ...args: Value[]): void {
    this.#send({ kind: "widgetMessage", id: this.id, name, args });
  }

  /** For a message that relies on another widget, whose earlier commands a client might otherwise overtake. */
  tellAfter(other: RemoteWidget, name: string, ...args: Value[]): void {
    this.#send({ kind: "barrier", waitsFor: [this.id, other.id], holdsBack: [this.id] });
    this.tell(name, ...args);
  }

  /** Listens for a message from the client. A listener that throws is reported. */
  on(name: string, listener: Listener<Args>): Cancel {
    this.#messages ??= this.own(new Emitter());
    return this.#messages.event((message) => message.name === name && listener(message.args));
  }

  receive(name: string, args: readonly Value[]): void {
    try {
      this.#messages?.emit({ name, args: new Args(args) });
    } catch (error) {
      this.table.report(`practice ${this.type}.${name}`, error);
    }
  }

  override dispose(): void {
    if (this.disposed) return;
    if (this.parent) {
      this.parent.#children.delete(this);
      // A client destroys the children of a widget by itself.
      this.parent.#send({ kind: "destroyWidget", id: this.id });
    }
    this.table.byId.delete(this.id);
    this.own(() => {
      for (const child of this.#children) child.dispose();
    });
    super.dispose();
  }

  /** A message for a widget that is gone is fatal to the official client. */
  #send(message: ServerMessage): void {
    if (!this.disposed) this.table.send(message);
  }
}
