import type { Clock } from "../base/clock.ts";
import { Emitter } from "../base/emitter.ts";
import type { Report } from "../base/errors.ts";
import { Owner } from "../base/owner.ts";
import type { Ending, Link, Message } from "../protocol/link.ts";
import { decodeServerMessage } from "../protocol/session/index.ts";
import type { ResourcePool } from "../resources/pool.ts";
import { MODEL_CLASSES } from "./models/classes.ts";
import { GameScreenModel } from "./models/game-screen.ts";
import { MapViewModel } from "./models/map-view.ts";
import { ResourceTable } from "./resource-table.ts";
import { CommandPlanner } from "./server/command-planner.ts";
import { CommandQueue } from "./server/command-queue.ts";
import { ModelTable } from "./server/model-table.ts";
import { World } from "./world/world.ts";

export interface GameOptions {
  readonly link: Link;
  readonly pool: ResourcePool;
  readonly clock: Clock;
  readonly report: Report;
  /** Asks for `tick` to be called soon. */
  wake(): void;
}

/** How a game ends: the session is over, or goes on over another link. */
export type GameEnd = { readonly ending: Ending } | { readonly next: Link };

/** A tick applies the server's widget commands for this long, and leaves the rest of a flood for the next. */
const COMMAND_BUDGET_MILLISECONDS = 6;

/** Everything that one server has told one session, and the way to answer. Nothing here is drawn. */
export class Game extends Owner {
  readonly resources: ResourceTable;
  readonly world: World;
  readonly models: ModelTable;
  readonly commands: CommandQueue;
  readonly #planner: CommandPlanner;
  readonly #ended = this.own(new Emitter<GameEnd>());
  /** Fires once, at the end of a tick. */
  readonly onEnd = this.#ended.event;
  #end: GameEnd | undefined;

  constructor(private readonly options: GameOptions) {
    super();
    const { link, pool, clock, report, wake } = options;
    this.resources = new ResourceTable(pool);
    const { resources } = this;
    this.world = this.own(new World({ resources, report, requestGrid: (grid) => link.requestGrid(grid) }));
    const moveTo = (next: Link): void => {
      this.#end = { next };
    };
    this.models = this.own(new ModelTable({ link, resources, report, world: this.world, moveTo }, MODEL_CLASSES));
    this.commands = this.own(new CommandQueue(clock, wake));
    this.#planner = new CommandPlanner(this.models, (step) => this.commands.submit(step));
  }

  /** Starts to take what the server sends. */
  listen(): void {
    const { link, wake } = this.options;
    link.listen({
      message: (message) => this.#receive(message),
      objects: (body) => this.world.objects.receive(body),
      mapPiece: (body) => this.world.map.receive(body),
      ended: (ending) => {
        this.#end ??= { ending };
        wake();
      },
    });
  }

  /** There is one while a character is being played. */
  get screen(): GameScreenModel | undefined {
    return this.models.newest(GameScreenModel);
  }

  /** A character is being played, and it and its ground have arrived. */
  get inWorld(): boolean {
    return this.screen?.mapView?.loaded ?? false;
  }

  tick(seconds: number): void {
    // A server's last words may be an error for the player, or the order to move to another server.
    if (this.#end) this.commands.drain();
    else this.commands.run(COMMAND_BUDGET_MILLISECONDS);
    this.world.tick(seconds);
    for (const view of this.models.all(MapViewModel)) view.tick(seconds);
    if (!this.#end) return;
    this.#ended.emit(this.#end);
    this.#ended.dispose();
  }

  #receive(raw: Message): void {
    if (this.disposed) return;
    try {
      const message = decodeServerMessage(raw);
      // Only widget commands queue: the binding that one of them waits for may come after it.
      if (message.kind === "resourceBinding") this.resources.bind(message.id, message.resource);
      else if (message.kind === "globals") this.world.globals.receive(message);
      else if (message.kind === "mapInvalidation") this.world.map.invalidate(message.change);
      else if (message.kind !== "sessionKey") this.#planner.plan(message);
    } catch (error) {
      this.options.report(`message type ${raw.type}`, error);
    }
  }
}
