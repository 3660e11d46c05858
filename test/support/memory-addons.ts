import { join } from "node:path";
import { Emitter } from "../../src/base/emitter.ts";

const encode = (content) => (typeof content === "string" ? new TextEncoder().encode(content) : content);

/** An addons folder in memory. An addon is its `main.lua`, or `{ main, assets: {path: content}, ...manifest fields }`. */
export class MemoryAddons {
  folders = new Map();
  #saved = new Emitter();
  onSave = this.#saved.event;

  constructor(addons = {}) {
    for (const [id, addon] of Object.entries(addons)) this.put(id, addon);
  }

  put(id, addon) {
    const { main = "", assets, ...fields } = typeof addon === "string" ? { main: addon } : addon;
    const manifest = JSON.stringify({ id, api_version: "1.9", files: ["main.lua"], ...fields });
    const files = Object.entries({ "manifest.json": manifest, "main.lua": main, ...assets });
    this.folders.set(id, new Map(files.map(([path, content]) => [path, encode(content)])));
  }

  /** As an editor would. */
  save(id, addon) {
    this.put(id, addon);
    this.#saved.emit(id);
  }

  async list() {
    return [...this.folders].map(([id, files]) => ({
      id,
      dir: join("addons", id),
      manifest: files.get("manifest.json"),
    }));
  }

  async read(id) {
    return this.folders.get(id);
  }
}
