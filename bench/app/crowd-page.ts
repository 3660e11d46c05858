// Runs in the browser: the `crowd` scenario's things, and walkers that are sent what a server would send.
import { Random } from "../../src/base/random.ts";
import { person } from "../../src/practice/art/catalogue/index.ts";
import { Stage } from "../../test/scene/stage-page.ts";

const FRAME = 1 / 60;
const OUTFITS = 20;
/** Frames between a walker's steps, and between its changes of course. */
const [STEP, LEG] = [24, 240];
/** World units a second. The camera follows a running player. */
const [WALK, RUN] = [15, 50];

class CrowdStage extends Stage {
  #random = new Random(1);
  #walkers = [];
  #frames = 0;

  async fill(things, walkers, radius) {
    // Without a GPU a frame takes seconds, on the cores that the script needs. So every call is made, for no triangles.
    const gl = this.canvas.getContext("webgl2");
    const draw = gl.drawElementsInstanced;
    gl.drawElementsInstanced = (mode, _indices, type, offset, copies) => draw.call(gl, mode, 0, type, offset, copies);
    this.ground();
    for (const [index, thing] of things.entries()) this.thing(index + 1, thing);
    this.#walkers = Array.from({ length: walkers }, (_, index) => things.length + 1 + index);
    for (const id of this.#walkers) {
      const place = () => this.#random.between(-0.7, 0.7) * radius;
      this.figure(id, { x: place(), y: place() }, this.figureOf(person(id % OUTFITS), "walking"));
      this.#setOff(id);
    }
    await this.settle();
  }

  /** Towards the middle, more or less, so that all stay on the green. */
  #setOff(id) {
    const start = this.world.objects.get(id).position;
    const angle = Math.atan2(-start.y, -start.x) + this.#random.between(-1.5, 1.5);
    const velocity = { x: WALK * Math.cos(angle), y: WALK * Math.sin(angle) };
    this.send(id, { move: { position: start, angle }, lineBegin: { start, velocity } });
  }

  /** The calls and the triangles of one frame. */
  frame() {
    const frame = ++this.#frames;
    for (const id of this.#walkers) {
      const along = (frame + id * 7) % LEG;
      if (along === 0) this.#setOff(id);
      else if (along % STEP === 0) this.send(id, { lineStep: { time: this.world.objects.get(id).motion.time + 0.04 } });
    }
    const turn = (frame * FRAME * RUN) / 100;
    this.centre = { x: 100 * Math.cos(turn), y: 100 * Math.sin(turn) };
    this.world.tick(FRAME);
    this.view.draw(this.centre, FRAME);
    const { calls, triangles } = this.views.statistics();
    return { calls, triangles };
  }

  async run(count) {
    const frames = [];
    while (frames.length < count)
      frames.push(await new Promise((done) => requestAnimationFrame(() => done(this.frame()))));
    return frames;
  }
}

globalThis.Stage = CrowdStage;
