import type { Disposable } from "../../base/owner.ts";
import type { Profiler } from "../../base/profiler.ts";

interface TimerExtension {
  readonly TIME_ELAPSED_EXT: number;
  readonly GPU_DISJOINT_EXT: number;
}

/** Answers come a few frames late. A GPU that is further behind than this is not asked more. */
const MAX_OPEN_QUERIES = 64;

/** Times passes for the profiler: on the CPU, and on the GPU too where the browser has timer queries. */
export class PassTimer implements Disposable {
  /** Oldest first. */
  readonly #open: { readonly query: WebGLQuery; readonly frame: number; readonly name: string }[] = [];

  constructor(
    private readonly gl: WebGL2RenderingContext,
    private readonly profiler: Profiler,
  ) {}

  /** Passes do not nest. */
  measure(name: string, pass: () => void): void {
    const { gl, profiler } = this;
    const timers: TimerExtension | null = profiler.recording
      ? gl.getExtension("EXT_disjoint_timer_query_webgl2")
      : null;
    if (timers) this.#collect(timers);
    else this.dispose();
    if (!timers || this.#open.length >= MAX_OPEN_QUERIES) {
      profiler.measure(name, pass);
      return;
    }
    const query = gl.createQuery();
    this.#open.push({ query, frame: profiler.frameNumber, name });
    gl.beginQuery(timers.TIME_ELAPSED_EXT, query);
    try {
      profiler.measure(name, pass);
    } finally {
      gl.endQuery(timers.TIME_ELAPSED_EXT);
    }
  }

  /** Forgets the open queries. */
  dispose(): void {
    for (const { query } of this.#open.splice(0)) this.gl.deleteQuery(query);
  }

  #collect(timers: TimerExtension): void {
    const { gl } = this;
    // The GPU's clock was disturbed, so what is open is worthless.
    if (gl.getParameter(timers.GPU_DISJOINT_EXT)) this.dispose();
    while (this.#open[0] && gl.getQueryParameter(this.#open[0].query, gl.QUERY_RESULT_AVAILABLE)) {
      const { query, frame, name } = this.#open.shift()!;
      this.profiler.gpuTime(frame, name, gl.getQueryParameter(query, gl.QUERY_RESULT) / 1e6);
      gl.deleteQuery(query);
    }
  }
}
