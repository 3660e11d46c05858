import type { Point } from "../../base/geometry.ts";
import { Owner } from "../../base/owner.ts";
import type { Message } from "../../protocol/link.ts";
import { decodeClientMessage, encodeMessage, ROOT_WIDGET, type ServerMessage } from "../../protocol/session/index.ts";
import { ONLY_CODE, plainFormOf, type ServedCode } from "../art/catalogue/index.ts";
import type { Game } from "../game/game.ts";
import { Viewer } from "../game/objects/viewer.ts";
import type { Peer, PeerListener } from "../net/peer.ts";
import { RemoteWidget } from "./widget.ts";

const OWN_CLIENT = /\/stenness$/;

/** One session: its widgets, the resources that it has been told of and the objects that it sees. */
export class Connection extends Owner implements PeerListener {
  readonly root: RemoteWidget;
  readonly viewer: Viewer;
  /** The client would run served Java, and there is none, so it is sent nothing that needs any. */
  readonly plain: boolean;
  readonly #widgets = new Map<number, RemoteWidget>();
  readonly #bound = new Map<string, number>();

  constructor(
    private readonly game: Game,
    readonly peer: Peer,
  ) {
    super();
    this.plain = peer.clientName !== undefined && !OWN_CLIENT.test(peer.clientName);
    let lastId = ROOT_WIDGET;
    const send = (message: ServerMessage): void => this.send(message);
    this.root = this.own(new RemoteWidget({ byId: this.#widgets, nextId: () => ++lastId, send, report: game.report }));
    this.viewer = this.own(
      new Viewer(game.realm, {
        sendObjects: (body) => peer.sendObjects(body),
        bind: this.bind,
        withheld: this.plain ? ONLY_CODE : undefined,
      }),
    );
  }

  send(message: ServerMessage): void {
    if (!this.disposed) this.peer.send(encodeMessage(message));
  }

  /** The id of a resource, which the client is told the first time. */
  readonly bind = (name: string): number => {
    let id = this.#bound.get(name);
    if (id === undefined) {
      const { resources } = this.game.realm;
      id = resources.id(name);
      this.#bound.set(name, id);
      this.send({ kind: "resourceBinding", id, resource: resources.ref(this.formOf(name)) });
    }
    return id;
  };

  /** The name by which the client knows a resource. */
  formOf(name: string): string {
    return this.plain ? plainFormOf(name) : name;
  }

  /** The widget type that a served resource makes. */
  typeOf({ name }: ServedCode): string {
    return `${name}:${this.game.realm.resources.ref(name).version}`;
  }

  close(): void {
    this.dispose();
    this.peer.close();
  }

  /** A message for an unknown widget is no fault: it may have crossed that widget's destruction. */
  message(message: Message): void {
    try {
      const decoded = decodeClientMessage(message);
      if (decoded.kind === "widgetMessage") this.#widgets.get(decoded.id)?.receive(decoded.name, decoded.args);
    } catch (error) {
      this.game.report("practice message", error);
    }
  }

  gridRequested(grid: Point): void {
    for (const piece of this.game.grids.pieces(grid, this.bind)) this.peer.sendMapPiece(piece);
  }

  objectAcknowledged(id: number, frame: number): void {
    this.viewer.acknowledge(id, frame);
  }

  ended(): void {
    this.dispose();
  }
}
