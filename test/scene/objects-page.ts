// Runs in the browser: the stage, with what the tests of objects need.
import { NATURAL_LOOK } from "../../src/game/world/looks.ts";
import { Prop } from "../../src/game/world/props.ts";
import { Stage } from "./stage-page.ts";

const COLORS = { red: [255, 0, 0], blue: [0, 0, 255], green: [0, 255, 0], white: [255, 255, 255] };

class ObjectStage extends Stage {
  Prop = Prop;

  #level = false;

  /** Keeps the view, whose shader programs take long to compile without a GPU. */
  clear() {
    for (const { id } of [...this.world.objects]) {
      this.send(id);
      this.world.looks.set(id, NATURAL_LOOK);
    }
    for (const prop of [...this.world.props]) this.world.props.hide(prop);
    this.centre = { x: 0, y: 0 };
    this.reports.length = 0;
    this.light({});
    this.views.configure({ shadows: false });
    if (!this.#level) this.plain();
  }

  /** Ground of one flat colour, which is soon built. */
  plain(heightAt) {
    this.#level = !heightAt;
    this.ground({ tileAt: () => "test/plain", heightAt });
  }

  /** The name of the pure colour at a place, or "other". */
  sees(x, y, height = 1) {
    const color = Object.values(this.colorOf({ x, y }, height));
    return (
      Object.keys(COLORS).find((name) => COLORS[name].every((part, at) => Math.abs(part - color[at]) < 6)) ?? "other"
    );
  }

  /** How many pixels of a fresh frame pass the test. */
  count(test, seconds = 0) {
    this.draw(seconds);
    const { width, height } = this.canvas;
    const gl = this.canvas.getContext("webgl2");
    const pixels = new Uint8Array(width * height * 4);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return pixels.filter((r, at) => at % 4 === 0 && test(r, pixels[at + 1], pixels[at + 2])).length;
  }

  reds(seconds) {
    return this.count((r, g, b) => r > 240 && g < 16 && b < 16, seconds);
  }

  /** A resource id as the two bytes that it takes in a sprite's data. */
  idBytes(name) {
    return [this.id(name) & 255, this.id(name) >> 8];
  }

  overlay(id, overlayId, name, data, persistent = true) {
    this.send(id, { overlay: { id: overlayId, persistent, sprite: this.use(name, data) } });
  }

  attribute(id, name, data) {
    this.send(id, { resourceAttribute: this.use(name, data) });
  }

  get problems() {
    return this.reports.filter((report) => !report.includes("test/plain"));
  }
}

globalThis.Stage = ObjectStage;
