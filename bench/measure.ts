/** The median wall time of `run` in milliseconds, after warming up. `prepare` is not timed; `run` gets its result. */
export async function median(run, { repeats = 21, warmUp = 5, prepare = () => undefined } = {}) {
  const times = [];
  for (let round = 0; round < warmUp + repeats; round++) {
    const input = await prepare();
    const start = performance.now();
    const result = run(input);
    if (result instanceof Promise) await result;
    if (round >= warmUp) times.push(performance.now() - start);
  }
  return middle(times);
}

export function middle(times) {
  return times.toSorted((a, b) => a - b)[times.length >> 1];
}
