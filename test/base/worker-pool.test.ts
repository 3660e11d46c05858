import { expect, test } from "vitest";
import { FakeClock } from "../../src/base/fake-clock.ts";
import { chain, mapPending, Priority } from "../../src/base/pending.ts";
import { poolSize, WorkerPool } from "../../src/base/worker-pool.ts";

function setUp(size) {
  const clock = new FakeClock();
  const running = new Map();
  const workers = new Set();
  const reports = [];
  const start = () => {
    const worker = {
      run: (name) => new Promise((resolve, reject) => running.set(name, { resolve, reject, worker })),
      dispose: () => workers.delete(worker),
    };
    workers.add(worker);
    return worker;
  };
  const pool = new WorkerPool({ start, size, clock, report: (where) => reports.push(where) });
  /** Ends a task, and lets the pool take that in. */
  const end = (name, error) => {
    if (error) running.get(name).reject(error);
    else running.get(name).resolve(`${name} done`);
    running.delete(name);
    return new Promise(setImmediate);
  };
  return {
    pool,
    clock,
    workers,
    reports,
    end,
    running: () => [...running.keys()].join(" "),
    workerOf: (name) => running.get(name).worker,
  };
}

test("a pool leaves one core free, but has at least two workers", () => {
  expect([1, 2, 4, 16].map(poolSize)).toEqual([2, 2, 3, 15]);
});

test("workers start as they are needed, and take tasks by priority and then in order", async () => {
  const { pool, running, end } = setUp(2);
  expect(pool.counters.poolSize).toBe(0);
  const first = pool.run("a");
  for (const name of "bcd") pool.run(name);
  pool.run("e", 1);
  expect([running(), pool.counters]).toEqual(["a b", { queued: 3, busy: 2, poolSize: 2 }]);
  await end("a");
  await end("b");
  expect([first.value, running()]).toEqual(["a done", "e c"]);
});

test("idle workers exit, except a warmed one, which is also the first to be used", async () => {
  const { pool, clock, workers, end, workerOf } = setUp(3);
  pool.run("a");
  pool.warm("warm");
  const warmed = workerOf("warm");
  await Promise.all([end("a"), end("warm")]);
  pool.run("b");
  expect(workerOf("b")).toBe(warmed);
  await end("b");
  clock.advance(60_000);
  expect([...workers]).toEqual([warmed]);
});

test("real work overtakes warming", async () => {
  const { pool, running, end } = setUp(2);
  for (const name of "ab") pool.run(name);
  pool.warm("warm");
  pool.run("c");
  await end("a");
  expect(running()).toBe("b c");
});

test("a pool of four keeps a worker for urgent work, which a task can join by a boost through any wrapper", () => {
  const { pool, running } = setUp(4);
  const tasks = [..."abcde"].map((name) => pool.run(name));
  expect(running()).toBe("a b c");
  mapPending(tasks[4], String).boost(Priority.urgent);
  expect(running()).toBe("a b c e");
});

test("urgent work holds ordinary work back until it is done, but for at most a second", async () => {
  const { pool, clock, running, end } = setUp(3);
  pool.run("quick", Priority.urgent);
  pool.run("a");
  expect(running()).toBe("quick");
  await end("quick");
  pool.run("slow", Priority.urgent);
  pool.run("b");
  clock.advance(999);
  expect(running()).toBe("a slow");
  clock.advance(1);
  expect(running()).toBe("a slow b");
});

test("tasks chain, and no worker is held while one waits for another", async () => {
  const { pool, running, end } = setUp(2);
  const second = chain(pool.run("a"), (result) => pool.run(`after ${result}`));
  expect(pool.counters.busy).toBe(1);
  await end("a");
  expect([running(), pool.counters.poolSize]).toEqual(["after a done", 1]);
  await end("after a done");
  expect(second.state).toBe("ready");
});

test("a failed task costs itself and its worker, and a throwing listener costs a report", async () => {
  const { pool, workers, reports, running, end } = setUp(2);
  const [doomed] = [..."abc"].map((name) => pool.run(name));
  doomed.whenSettled(() => {
    throw new Error("careless");
  });
  await end("a", new Error("crashed"));
  expect([doomed.error.message, running(), workers.size, reports]).toEqual(["crashed", "b c", 2, ["worker task"]]);
});

test("a worker that cannot be started fails its task", async () => {
  const start = () => {
    throw new Error("no threads");
  };
  const pool = new WorkerPool({ start, size: 2, clock: new FakeClock(), report() {} });
  await expect(pool.run("a").promise).rejects.toThrow("no threads");
});

test("disposing ends the workers and fails what is unfinished", () => {
  const { pool, workers } = setUp(2);
  const tasks = [..."abc"].map((name) => pool.run(name));
  pool.dispose();
  expect([...tasks, pool.run("d")].map(({ state }) => state)).toEqual(Array(4).fill("failed"));
  expect(workers.size).toBe(0);
});
