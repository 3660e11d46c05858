import { chain, Deferred, type Pending, ready } from "../../../base/pending.ts";
import type { ResourcePool } from "../../../resources/pool.ts";
import type { Resource } from "../../../resources/resource.ts";
import type { Picture } from "../../../ui/index.ts";
import type { ClientHost } from "../../core/host.ts";
import type { Scope } from "../../core/scope.ts";

/** That of the session on screen, or else of the server last logged in to. Before any login there is none. */
export function currentPool({ current, pools }: ClientHost): ResourcePool | undefined {
  return current?.game.resources.pool ?? pools.at(-1);
}

/** Names that an addon has asked for before any login. A theme has a few dozen. */
const MAX_AWAITING_LOGIN = 4096;

class AwaitingLogin {
  readonly loads = new Map<string, Deferred<Resource>>();

  constructor(scope: Scope) {
    const stop = scope.own(
      scope.client.onSession(() => {
        const pool = currentPool(scope.client);
        if (!pool) return;
        stop();
        for (const [name, load] of this.loads) load.follow(pool.load(name));
        this.loads.clear();
      }),
    );
  }
}

/** A resource's first image, as it is now. Before any login it waits for one, since resources come from the server. */
export function resourcePicture(scope: Scope, name: string): Pending<Picture> {
  const pool = currentPool(scope.client);
  if (pool) return scope.client.pictures.of(pool.load(name));
  const { loads } = scope.single(AwaitingLogin);
  const load = loads.get(name) ?? new Deferred<Resource>();
  if (loads.size < MAX_AWAITING_LOGIN) loads.set(name, load);
  // Not before it has come, or the client would count it as a picture that it is busy with.
  return chain(load, (resource) => scope.client.pictures.of(ready(resource)));
}
