// Runs in the browser: a world without a server, fed through the same messages that a server would send.
import { ResourceTable } from "../../src/game/resource-table.ts";
import { World } from "../../src/game/world/world.ts";
import { DAYLIGHT, looksOf, person, THINGS, TILES } from "../../src/practice/art/catalogue/index.ts";
import { encodeGrid, heightLayer, overlayLayers, splitGrid, tileLayer } from "../../src/protocol/map/index.ts";
import { AttributeType, encodeAttribute, encodeDeltas, NO_DATA } from "../../src/protocol/objects/index.ts";
import { writeGlobal } from "../../src/protocol/session/index.ts";
import { GRID_CELLS, GRID_TILES } from "../../src/protocol/units.ts";
import { Color, ResourceRef } from "../../src/protocol/values/index.ts";
import { ResourcePool } from "../../src/resources/pool.ts";
import { createViews } from "../../src/scene/index.ts";

const ANY_VERSION = -1;

export class Stage {
  reports = [];
  centre = { x: 0, y: 0 };
  #ids = new Map();
  #frame = 0;
  #fetching = 0;

  constructor(quality, canvas = document.querySelector("canvas")) {
    this.canvas = canvas;
    this.views = createViews(this.canvas, { quality });
    this.begin();
  }

  /** An empty world in a new view. */
  begin() {
    this.view?.resetCamera();
    this.view?.dispose();
    this.views.configure({});
    this.reports = [];
    this.centre = { x: 0, y: 0 };
    this.#ids.clear();
    const report = (where, error) => this.reports.push(`${where}: ${error.message}`);
    const resources = new ResourceTable(new ResourcePool({ fetch: (name) => this.#fetch(name) }, report));
    this.context = { resources, report };
    this.world = new World({ resources, report, requestGrid() {}, acceptEveryGrid: true });
    this.light({});
    this.view = this.views.world(this.context, this.world);
    this.view.resize({ w: innerWidth, h: innerHeight });
  }

  async #fetch(name) {
    this.#fetching++;
    try {
      const response = await fetch(`/res/${name}`);
      if (!response.ok) throw new Error("not found");
      return new Uint8Array(await response.arrayBuffer());
    } finally {
      this.#fetching--;
    }
  }

  id(name) {
    if (!this.#ids.has(name)) {
      this.#ids.set(name, this.#ids.size + 1);
      this.world.resources.bind(this.#ids.size, new ResourceRef(name, ANY_VERSION));
    }
    return this.#ids.get(name);
  }

  bind(id, name) {
    this.world.resources.bind(id, new ResourceRef(name, ANY_VERSION));
  }

  /** RGBA. */
  async portraitOf(figure, camera = "whole") {
    const bitmap = await this.views.portrait(this.context, figure, { w: 64, h: 64 }, camera);
    const context = new OffscreenCanvas(64, 64).getContext("2d");
    context.drawImage(bitmap, 0, 0);
    return context.getImageData(0, 0, 64, 64).data;
  }

  light(changes) {
    const entries = [writeGlobal({ name: "light", light: { ...DAYLIGHT, ...changes } })];
    this.world.globals.receive({ incremental: false, entries });
  }

  color(r, g, b) {
    return new Color(r, g, b, 255);
  }

  /** Loses the WebGL context, draws without one, and gets it back. */
  async loseContext() {
    const event = (name) =>
      new Promise((resolve) => this.canvas.addEventListener(name, () => setTimeout(resolve), { once: true }));
    const control = this.canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
    control.loseContext();
    await event("webglcontextlost");
    this.draw();
    control.restoreContext();
    await event("webglcontextrestored");
  }

  /** Each effect is a name and its arguments. */
  weather(effects, incremental = false) {
    const weather = effects.map(([name, ...args]) => ({ resource: this.id(name), args }));
    this.world.globals.receive({ incremental, entries: [writeGlobal({ name: "wth", weather })] });
  }

  ground(land) {
    for (const piece of this.encodeGround(land).flat()) this.world.map.receive(piece);
  }

  /** The pieces of each grid. `tileAt` gives a tileset's name; one that is not the practice world's gets the last tile id. */
  encodeGround({
    tileAt = () => "gfx/tiles/grass",
    heightAt = () => 0,
    grids = { x: -1, y: -1, w: 2, h: 2 },
    overlays = {},
  } = {}) {
    return Array.from({ length: grids.w * grids.h }, (_, index) => {
      const coord = { x: grids.x + (index % grids.w), y: grids.y + Math.floor(index / grids.w) };
      const cells = (read) =>
        Array.from({ length: GRID_CELLS }, (_, cell) =>
          read(coord.x * GRID_TILES + (cell % GRID_TILES), coord.y * GRID_TILES + Math.floor(cell / GRID_TILES)),
        );
      const names = cells(tileAt);
      const idOf = (name) => (TILES.includes(name) ? TILES.indexOf(name) : TILES.length);
      const tilesets = new Map([...new Set(names)].map((name) => [idOf(name), this.id(name)]));
      const layers = [
        tileLayer(Uint16Array.from(names, idOf), tilesets),
        heightLayer(Float32Array.from(cells(heightAt))),
        ...overlayLayers(
          Object.entries(overlays).map(([name, covers]) => ({
            resource: this.id(name),
            mask: Uint8Array.from(cells(covers)),
          })),
        ),
      ];
      return splitGrid(++this.#frame, encodeGrid(coord, layers));
    });
  }

  /** Each key of `attributes` names an attribute type. Without any, the object is removed. */
  send(id, attributes) {
    const encoded = Object.entries(attributes ?? {}).map(([name, fields]) =>
      encodeAttribute({ type: AttributeType[name], ...fields }),
    );
    const delta = { flags: 0, id, frame: ++this.#frame, initFrame: 0, removed: !attributes, attributes: encoded };
    this.world.objects.receive(encodeDeltas([delta]));
  }

  use(name, data = NO_DATA) {
    return { resource: this.id(name), data: Uint8Array.from(data) };
  }

  sprite(id, name, position, data = NO_DATA, angle = 0) {
    this.send(id, { move: { position, angle }, sprite: { sprite: this.use(name, data) } });
  }

  thing(id, { kind, position, shape = 0, angle = 0 }) {
    this.sprite(id, THINGS[kind].name, position, looksOf(kind, shape), angle);
  }

  /** From the practice world's catalogue. */
  figureOf({ base, models, poses } = person(0), pose = "idle") {
    const dressed = models.map((name) => ({ resource: this.id(name), materials: [this.use(name)] }));
    return { base: this.id(base), models: dressed, equipment: [], poses: [this.use(poses[pose])] };
  }

  figure(id, position, { base, models, equipment, poses } = this.figureOf(), angle = 0) {
    this.send(id, {
      move: { position, angle },
      composite: { base },
      models: { models },
      equipment: { equipment },
      poses: { sequence: 0, blend: false, standing: poses },
    });
  }

  draw(seconds = 0) {
    this.view.draw(this.centre, seconds);
    return this.views.statistics();
  }

  /** Draws until the camera is at rest, and nothing more loads or is built. */
  async settle() {
    for (let calm = 0, last = -1; calm < 3; ) {
      const { triangles, workers } = this.draw(1);
      this.colorAt({ x: 0, y: 0 }); // waits for the frame
      await createImageBitmap(new ImageData(1, 1)); // gives decoding its turn
      await new Promise((resolve) => setTimeout(resolve));
      calm =
        this.view.drawn && this.#fetching + workers.queued + workers.busy === 0 && triangles === last ? calm + 1 : 0;
      last = triangles;
    }
    return this.draw();
  }

  /** Of the frame that was drawn in this task. */
  colorAt({ x, y }) {
    const gl = this.canvas.getContext("webgl2");
    const scale = this.canvas.width / innerWidth;
    const pixel = new Uint8Array(4);
    gl.readPixels(x * scale, this.canvas.height - 1 - y * scale, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    return { r: pixel[0], g: pixel[1], b: pixel[2] };
  }

  /** Draws, and gives every pixel's RGBA. */
  pixels(seconds = 0) {
    this.draw(seconds);
    const gl = this.canvas.getContext("webgl2");
    const pixels = new Uint8Array(this.canvas.width * this.canvas.height * 4);
    gl.readPixels(0, 0, this.canvas.width, this.canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return pixels;
  }

  /** How many pixels `change` makes brighter, darker, and more or less red. */
  async effectOf(change, seconds = 0) {
    const before = this.pixels();
    await change();
    const after = this.pixels(seconds);
    const counts = { brighter: 0, darker: 0, changed: 0 };
    for (let at = 0; at < after.length; at += 4) {
      const gain = [0, 1, 2].reduce((sum, part) => sum + after[at + part] - before[at + part], 0);
      if (Math.abs(after[at] - before[at]) > 4) counts.changed++;
      if (Math.abs(gain) > 12) counts[gain > 0 ? "brighter" : "darker"]++;
    }
    return counts;
  }

  colorOf(position, height = 0) {
    this.draw();
    return this.colorAt(this.view.project(position, height));
  }

  pickAt(position, height = 0, right = 0) {
    const { x, y } = this.view.project(position, height);
    return this.view.pick({ x: x + right, y });
  }
}

globalThis.Stage = Stage;
