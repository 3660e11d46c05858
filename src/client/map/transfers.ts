import { Emitter } from "../../base/emitter.ts";
import { messageOf } from "../../base/errors.ts";
import { counted, formatNumber } from "../../base/format.ts";
import type { ExploredMap } from "../../game/explored/explored-map.ts";
import { importMap } from "../../game/explored/import.ts";
import type { PickedFile, Watched } from "../../game/explored/store.ts";
import { FloatCoord } from "../../protocol/values/index.ts";
import { Button, Column, Progress, placeChild, Window } from "../../ui/index.ts";
import type { Application } from "../application.ts";

/** Imports and exports `.hmap` files, one at a time, in a window that shows the progress and can cancel. */
export class MapTransfers {
  readonly #progressed = new Emitter<string>();
  /** The same progress, in words. */
  readonly onProgress = this.#progressed.event;
  #running: AbortController | undefined;

  constructor(private readonly application: Pick<Application, "platform" | "screen" | "current" | "notify">) {}

  /** Gives the sentence to tell the player, or throws one. Without a file, it asks for one. */
  async import(map: ExploredMap, given?: PickedFile | string): Promise<string | undefined> {
    const { pickFile } = this.application.platform;
    if (given === undefined && !pickFile) throw new Error("Usage: :importmap FILE");
    const file = given ?? (await pickFile?.(".hmap"));
    if (file === undefined) return undefined;
    const name = typeof file === "string" ? file : file.name;
    const done = await this.#watch("Importing a map", `${name} was not imported`, map, (watched) =>
      importMap(map, file, watched),
    );
    if (!done) return "The import was cancelled, and the map is as it was.";
    const news = `${formatNumber(done.newGrids)} of them new, and ${counted(done.newMarkers, "new marker")}`;
    const leftOut =
      done.markersLeftOut > 0 ? ` Left out: ${counted(done.markersLeftOut, "marker")} with no place.` : "";
    return `Imported ${counted(done.grids, "grid")}, ${news}.${leftOut}`;
  }

  /** As `import`. Without a path, the file goes to the data folder. */
  async export(map: ExploredMap, path?: string): Promise<string> {
    const done = await this.#watch("Exporting the map", "The map was not exported", map, async (watched) => {
      const store = map.requireStore("read");
      await map.journal.flush();
      return store.export(path, watched);
    });
    if (!done) return "The export was cancelled.";
    return `Exported ${counted(done.grids, "grid")} and ${counted(done.markers, "marker")} to ${done.path}`;
  }

  /** For the map of the character on screen. */
  offerImport(file?: PickedFile): Promise<void> {
    return this.#tell((map) => this.import(map, file));
  }

  offerExport(): Promise<void> {
    return this.#tell((map) => this.export(map));
  }

  cancel(): void {
    this.#running?.abort();
  }

  async #tell(work: (map: ExploredMap) => Promise<string | undefined>): Promise<void> {
    const { application } = this;
    try {
      const map = application.current?.explorer?.map;
      if (!map) throw new Error("Enter the world first: each world has a map of its own.");
      const outcome = await work(map);
      if (outcome) application.notify(outcome);
    } catch (error) {
      application.notify(messageOf(error), true);
    }
  }

  /** `undefined` if it was cancelled. */
  async #watch<T>(title: string, failure: string, map: ExploredMap, work: (watched: Watched) => Promise<T>) {
    if (this.#running) throw new Error("Another import or export is under way.");
    const running = new AbortController();
    this.#running = running;
    const { layer } = this.application.screen;
    const caption = (share: number): string => (share < 1 ? `${Math.floor(100 * share)}%` : "finishing");
    const bar = new Progress(layer, { width: 260, caption });
    const cancel = new Button(layer, "Cancel");
    const window = new Window(layer, { title });
    window.add(new Column(layer, { gap: 8, align: "center" }).with(bar, cancel));
    window.pack();
    placeChild(layer.root, window, [new FloatCoord(0.5, 0.3)]);
    cancel.onPress(() => running.abort());
    window.onClose(() => running.abort());
    const onProgress = (share: number): void => {
      bar.value = share;
      cancel.enabled = share < 1;
      this.#progressed.emit(`${title}: ${caption(share)}`);
    };
    try {
      await map.opened.promise;
      return await work({ signal: running.signal, onProgress });
    } catch (cause) {
      if (running.signal.aborted) return undefined;
      throw new Error(`${failure}: ${messageOf(cause)}.`, { cause });
    } finally {
      this.#running = undefined;
      window.dispose();
    }
  }
}
