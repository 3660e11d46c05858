import type { Clock } from "../base/clock.ts";
import type { Report } from "../base/errors.ts";
import { clamp } from "../base/geometry.ts";
import { Owner } from "../base/owner.ts";
import type { Ending, Link, Message } from "../protocol/link.ts";
import { decodeServerMessage, type ServerMessage } from "../protocol/session/index.ts";
import type { ResourcePool } from "../resources/pool.ts";
import { MODEL_CLASSES } from "./models/classes.ts";
import { GameScreenModel } from "./models/game-screen.ts";
import { MapViewModel } from "./models/map-view.ts";
import { ResourceTable } from "./resource-table.ts";
import { CommandPlanner } from "./server/command-planner.ts";
import { CommandQueue } from "./server/command-queue.ts";
import { ModelTable } from "./server/model-table.ts";
import { World } from "./world/world.ts";

interface GameOptions {
  readonly link: Link;
  readonly pool: ResourcePool;
  readonly clock: Clock;
  readonly report: Report;
  /** For a replay, whose grids come whether or not they were asked for. */
  readonly acceptEveryGrid?: boolean;
  /** Asks for `tick` to be called soon. */
  wake(): void;
}

/** How a game ends: the session is over, or goes on over another link. */
export type GameEnd = { readonly ending: Ending } | { readonly next: Link };

/** A tick applies the server's widget commands for this long, and leaves the rest of a flood for the next. */
const COMMAND_BUDGET_MILLISECONDS = 4;

/** This many commands within about a second are a flood. */
const FLOOD_COMMANDS = 400;

/** Twenty times a real login's flood. Past it, as when frames are rare in a hidden window, all are applied at once. */
const MAX_WAITING_COMMANDS = 50_000;

/** Everything that one server has told one session, and the way to answer. Nothing here is drawn. */
export class Game extends Owner {
  readonly resources: ResourceTable;
  readonly world: World;
  readonly models: ModelTable;
  readonly commands: CommandQueue;
  readonly #planner: CommandPlanner;
  #end: GameEnd | undefined;
  #recentCommands = 0;

  constructor(private readonly options: GameOptions) {
    super();
    const { link, pool, clock, report, wake, acceptEveryGrid } = options;
    this.resources = new ResourceTable(pool);
    const { resources } = this;
    this.world = this.own(
      new World({ resources, report, acceptEveryGrid, requestGrid: (grid) => link.requestGrid(grid) }),
    );
    const moveTo = (next: Link): void => {
      this.#end = { next };
    };
    this.models = this.own(
      new ModelTable({ link, resources, report, clock, world: this.world, moveTo }, MODEL_CLASSES),
    );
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

  get link(): Link {
    return this.options.link;
  }

  /** There is one while a character is being played. */
  get screen(): GameScreenModel | undefined {
    return this.models.newest(GameScreenModel);
  }

  /** A character is being played, and it and its ground have arrived. */
  get inWorld(): boolean {
    return this.screen?.mapView?.loaded ?? false;
  }

  /** The server is sending widgets by the hundred, as it does when a character enters the world. */
  get flooded(): boolean {
    return this.#recentCommands > FLOOD_COMMANDS;
  }

  /** Gives how the game ends, once it does. */
  tick(seconds: number): GameEnd | undefined {
    this.#recentCommands = clamp(this.#recentCommands - FLOOD_COMMANDS * seconds, 0, 2 * FLOOD_COMMANDS);
    // A server's last words may be an error for the player, or the order to move to another server.
    if (this.#end) this.commands.drain();
    else this.#recentCommands += this.commands.run(COMMAND_BUDGET_MILLISECONDS);
    this.world.tick(seconds);
    for (const view of this.models.all(MapViewModel)) view.tick(seconds);
    return this.#end;
  }

  /** Only widget commands queue: the binding that one of them waits for may come after it. */
  accept(message: ServerMessage): void {
    if (message.kind === "resourceBinding") this.resources.bind(message.id, message.resource);
    else if (message.kind === "globals") this.world.globals.receive(message);
    else if (message.kind === "mapInvalidation") this.world.map.invalidate(message.change);
    else if (message.kind !== "sessionKey") this.#planner.plan(message);
    if (this.commands.size > MAX_WAITING_COMMANDS) this.commands.drain();
  }

  #receive(raw: Message): void {
    if (this.disposed) return;
    try {
      this.accept(decodeServerMessage(raw));
    } catch (error) {
      this.options.report(`message type ${raw.type}`, error);
    }
  }
}
