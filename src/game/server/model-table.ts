import { Emitter } from "../../base/emitter.ts";
import type { Disposable } from "../../base/owner.ts";
import type { Pending } from "../../base/pending.ts";
import { encodeMessage, ROOT_WIDGET } from "../../protocol/session/index.ts";
import { Args, type Value } from "../../protocol/values/index.ts";
import { type Creation, type ModelClass, type ModelContext, ServerModel } from "./model.ts";
import type { Presenter } from "./presenter.ts";
import { WidgetKinds } from "./widget-kinds.ts";

/** The root has no type on the wire. */
export const ROOT_TYPE = "root";

/** A busy real session holds a few thousand widgets. */
const MAX_WIDGETS = 200_000;
/** Real trees are under ten deep, and walks over them recurse. */
const MAX_DEPTH = 100;

/** A widget's message on its way in or out. A listener may replace its arguments, or stop it. */
export interface PassingMessage {
  readonly model: ServerModel;
  readonly name: string;
  args: readonly Value[];
  prevented: boolean;
}

/** The server's widgets by id. A step that fails is reported and costs only itself. */
export class ModelTable implements Disposable {
  readonly root: ServerModel;
  readonly kinds: WidgetKinds;
  readonly #context: ModelContext;
  readonly #shared = new Map<unknown, unknown>();
  readonly #byId = new Map<number, ServerModel>();
  readonly #byClass = new Map<unknown, Set<ServerModel>>();
  readonly #inbound = this.#emitter<PassingMessage>();
  readonly #outbound = this.#emitter<PassingMessage>();
  readonly #created = this.#emitter<ServerModel>();
  readonly #attached = this.#emitter<ServerModel>();
  readonly #destroyed = this.#emitter<ServerModel>();
  /** Before the widget hears. */
  readonly onInbound = this.#inbound.event;
  /** Before the server hears. */
  readonly onOutbound = this.#outbound.event;
  readonly onCreate = this.#created.event;
  /** After its view has been placed. */
  readonly onAttach = this.#attached.event;
  readonly onDestroy = this.#destroyed.event;
  #presenter: Presenter | undefined;

  /** `classes` has the model for each widget type that has one. */
  constructor(
    context: Omit<ModelContext, "models">,
    private readonly classes: ReadonlyMap<string, ModelClass>,
  ) {
    this.#context = { ...context, models: this };
    this.kinds = new WidgetKinds(context.resources.pool, (kind) => classes.has(kind) || !!this.#presenter?.knows(kind));
    this.root = this.#register(ROOT_WIDGET, ROOT_TYPE, new Args([]));
  }

  /** Call it before the first command runs. */
  presentWith(presenter: Presenter): void {
    this.#presenter = presenter;
    presenter.created(this.root);
  }

  get(id: number): ServerModel | undefined {
    return this.#byId.get(id);
  }

  /** The models of exactly this subclass, oldest first. */
  all<Model extends ServerModel>(kind: ModelClass<Model>): Model[] {
    return [...(this.#byClass.get(kind) ?? [])] as Model[];
  }

  newest<Model extends ServerModel>(kind: ModelClass<Model>): Model | undefined {
    return this.all(kind).at(-1);
  }

  /** The session's one instance of a class, for state that belongs to no single widget. It is made when first asked for. */
  shared<State>(kind: new (context: ModelContext) => State): State {
    if (!this.#shared.has(kind)) this.#shared.set(kind, new kind(this.#context));
    return this.#shared.get(kind) as State;
  }

  send(model: ServerModel, name: string, args: readonly Value[]): void {
    const passed = pass(this.#outbound, model, name, args);
    if (passed) this.transmit(model.id, name, passed);
  }

  /** Sends without asking `onOutbound`. */
  transmit(id: number, name: string, args: readonly Value[]): void {
    this.#context.link.send(encodeMessage({ kind: "widgetMessage", id, name, args }));
  }

  /** Bad arguments need nothing here: they are reported when the step itself fails. */
  neededToCreate(type: string, args: Args): Pending<unknown> | undefined {
    return quietly(() => this.kinds.needed(type) ?? this.#presenter?.neededToCreate(this.kinds.of(type), args));
  }

  neededToDeliver(id: number, name: string, args: Args): Pending<unknown> | undefined {
    const model = this.#byId.get(id);
    return model && quietly(() => this.#presenter?.neededToReceive(model, name, args));
  }

  create(id: number, type: string, args: Args): void {
    this.#contain(type, undefined, () => {
      if (id === ROOT_WIDGET) throw new Error("the root cannot be replaced");
      if (this.#byId.size >= MAX_WIDGETS) throw new Error(`the server has made more than ${MAX_WIDGETS} widgets`);
      this.destroy(id);
      const model = this.#register(id, type, args);
      this.#presenter?.created(model);
      this.#created.emit(model);
    });
  }

  attach(id: number, parentId: number, placement: Args): void {
    const model = this.#byId.get(id);
    this.#contain(model?.type ?? "missing widget", "placement", () => {
      const parent = this.#byId.get(parentId);
      if (!model || !parent) throw new Error(`there is no widget ${model ? parentId : id}`);
      if (model.parent || model === this.root) throw new Error(`widget ${id} is already placed`);
      let depth = 0;
      for (let above: ServerModel | undefined = parent; above; above = above.parent) {
        if (above === model) throw new Error(`widget ${id} cannot be placed inside itself`);
        if (++depth > MAX_DEPTH) throw new Error(`widgets nest more than ${MAX_DEPTH} deep`);
      }
      model.attachTo(parent, placement);
      try {
        this.#presenter?.attached(model);
      } finally {
        this.#attached.emit(model);
      }
    });
  }

  deliver(id: number, name: string, given: Args): void {
    const model = this.#byId.get(id);
    this.#contain(model?.type ?? "missing widget", name, () => {
      if (!model) throw new Error(`there is no widget ${id}`);
      const passed = pass(this.#inbound, model, name, given.values);
      if (!passed) return;
      const args = passed === given.values ? given : new Args(passed);
      if (!model.receive(name, args) && !this.#presenter?.receive(model, name, args))
        throw new Error("unknown message");
    });
  }

  /** An unknown id is ignored. Destroying the root empties it. */
  destroy(id: number): void {
    const model = this.#byId.get(id);
    if (!model) return;
    const doomed = [model];
    for (const next of doomed) for (const child of next.children) doomed.push(child);
    for (const next of doomed.reverse()) if (next !== this.root) this.#remove(next);
  }

  dispose(): void {
    for (const id of [...this.#byId.keys()]) this.destroy(id);
    this.#remove(this.root);
  }

  #register(id: number, type: string, args: Args): ServerModel {
    const model = this.#construct({ context: this.#context, id, type, kind: this.kinds.of(type), args });
    const kind = model.constructor;
    if (kind !== ServerModel && !this.#byClass.get(kind)?.add(model)) this.#byClass.set(kind, new Set([model]));
    this.#byId.set(id, model);
    return model;
  }

  /** A model that refuses its arguments gives way to a plain one, which still holds the id and the children. */
  #construct(creation: Creation): ServerModel {
    try {
      return new (this.classes.get(creation.kind) ?? ServerModel)(creation);
    } catch (error) {
      this.#context.report(creation.type, error);
      return new ServerModel(creation);
    }
  }

  #remove(model: ServerModel): void {
    this.#byId.delete(model.id);
    this.#byClass.get(model.constructor)?.delete(model);
    this.#contain(model.type, "destroy", () => model.dispose());
    this.#contain(model.type, "destroy", () => this.#presenter?.destroyed(model));
    this.#destroyed.emit(model);
  }

  #emitter<T>(): Emitter<T> {
    return new Emitter<T>((error) => this.#context.report("a listener of the widgets", error));
  }

  #contain(type: string, step: string | undefined, action: () => void): void {
    try {
      action();
    } catch (error) {
      this.#context.report(step === undefined ? type : `${type}.${step}`, error);
    }
  }
}

/** The arguments that the listeners leave, or `undefined` if one stopped the message. */
function pass(listeners: Emitter<PassingMessage>, model: ServerModel, name: string, args: readonly Value[]) {
  if (!listeners.hasListeners) return args;
  const message: PassingMessage = { model, name, args, prevented: false };
  listeners.emit(message);
  return message.prevented ? undefined : message.args;
}

function quietly<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
