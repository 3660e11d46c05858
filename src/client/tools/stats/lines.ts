import type { ClientHost } from "../../../api/core/host.ts";
import { type Allocation, loaderCounters } from "../../../api/profiling/counters.ts";
import { counted, formatPercent } from "../../../base/format.ts";
import { byteSize, type Field, milliseconds } from "../common/format.ts";

/** What `:stats` shows. A figure that this platform cannot measure is left out. */
export function statisticsOf(client: ClientHost, allocation: Allocation): Field[] {
  const { profiler, screen, sessions, current } = client;
  const { fps, idle, lagMs } = profiler.rates;
  const memory = allocation.sample();
  const loader = loaderCounters(client);
  const scene = client.views?.statistics();
  const rasters = screen.layer.toolkit.rasters?.usage;
  const game = current?.game;
  const net = game?.link.counters;
  const lines: Record<string, (string | undefined)[] | undefined> = {
    Frames: [`${Math.round(fps)} FPS`, `${formatPercent(idle)} idle`, `lag ${milliseconds(lagMs)}`],
    Memory: memory && [
      `${byteSize(memory.heapUsed)} of ${byteSize(memory.heapTotal)}`,
      memory.allocPerFrame === undefined ? undefined : `${byteSize(memory.allocPerFrame)} a frame`,
    ],
    Resources: [`${loader.resLoaded} loaded`, `${loader.loading} loading`, `${loader.queued} queued`],
    Workers: loader.defer && [`${loader.defer.busy} of ${loader.defer.poolSize} busy`, `${loader.defer.queued} queued`],
    Sessions: game && [`${sessions.length} live`, `${counted(game.commands.size, "command")} waiting`],
    Network: net && [
      `${byteSize(net.bytesRx ?? 0)} in`,
      `${byteSize(net.bytesTx ?? 0)} out`,
      net.rtt === undefined ? undefined : `${milliseconds(net.rtt)} round trip`,
    ],
    World: game && [
      counted([...game.world.map.grids].length, "grid"),
      counted(game.world.objects.size, "object"),
      `${game.world.objects.moving.size} moving`,
    ],
    Renderer: scene && [counted(scene.calls, "call"), counted(scene.triangles, "triangle")],
    GPU: scene && [
      `${scene.geometries} meshes`,
      counted(scene.textures, "texture"),
      counted(scene.programs, "program"),
    ],
    Interface: rasters && [counted(rasters.rasters, "raster"), byteSize(rasters.pixels * 4)],
  };
  return Object.entries(lines).flatMap(([name, parts]) =>
    parts ? [[name, parts.filter(Boolean).join(", ")] as const] : [],
  );
}
