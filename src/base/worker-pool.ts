import type { Clock } from "./clock.ts";
import type { Report } from "./errors.ts";
import type { Cancel, Disposable } from "./owner.ts";
import { Deferred, failed, type Pending, Priority } from "./pending.ts";
import { PriorityQueue } from "./priority-queue.ts";

/** A thread that does one task at a time. It gets only the input, so it cannot wait on another task. */
export interface PoolWorker<Input, Output> extends Disposable {
  run(input: Input): Promise<Output>;
}

interface WorkerPoolOptions<Input, Output> {
  start(): PoolWorker<Input, Output>;
  /** The most workers at once: see `poolSize`. */
  readonly size: number;
  readonly clock: Clock;
  /** Is told of listeners that throw. A failed task is for whoever asked for it to report. */
  readonly report: Report;
}

export interface WorkerCounters {
  readonly queued: number;
  readonly busy: number;
  /** The workers that exist now. */
  readonly poolSize: number;
}

/** Starting a worker takes tens of milliseconds, so one is kept over the gaps in a burst of work. */
const IDLE_MILLISECONDS = 5000;
/** Urgent work has the cores to itself for this long. One that is slower must not starve the rest. */
const URGENT_HOLD_MILLISECONDS = 1000;
/** Pools of at least this size keep a worker free for urgent work. In smaller ones that would cost too much. */
const RESERVING_SIZE = 4;
/** A view of the world asks for about fifty at once. */
const MAX_QUEUED = 10_000;

/** One core is left to the main thread. */
export function poolSize(cores: number): number {
  return Math.max(2, cores - 1);
}

interface Task<Input, Output> {
  readonly input: Input;
  readonly result: Deferred<Output>;
  /** The worker that runs it is kept. */
  readonly warms: boolean;
  priority: number;
}

interface Slot<Input, Output> {
  readonly worker: PoolWorker<Input, Output>;
  task?: Task<Input, Output> | undefined;
  warmed: boolean;
  cancelExit?: Cancel;
}

/** Runs tasks by priority, on workers that are started as needed. One task follows another through `chain`. */
export class WorkerPool<Input, Output> implements Disposable {
  readonly #queue = new PriorityQueue<Task<Input, Output>>();
  readonly #slots = new Set<Slot<Input, Output>>();
  /** The unfinished urgent tasks that still hold the others back, each with the timer that ends its hold. */
  readonly #holds = new Map<Task<Input, Output>, Cancel>();
  #disposed = false;

  constructor(private readonly options: WorkerPoolOptions<Input, Output>) {}

  get counters(): WorkerCounters {
    return { queued: this.#queue.size, busy: this.#running().length, poolSize: this.#slots.size };
  }

  /** From `Priority.urgent` up, at once or by a boost, a task is in the urgent lane. */
  run(input: Input, priority: number = Priority.normal): Pending<Output> {
    return this.#submit(input, priority, false);
  }

  /** Runs a task behind all others, and keeps its worker however long it idles, so that its code stays compiled. */
  warm(input: Input): Pending<Output> {
    return this.#submit(input, Priority.background, true);
  }

  /** Ends the workers. Unfinished tasks fail. */
  dispose(): void {
    this.#disposed = true;
    const tasks = this.#running();
    for (const slot of this.#slots) this.#retire(slot);
    while (this.#queue.size > 0) tasks.push(this.#queue.take()!);
    for (const task of tasks) this.#finish(task, { status: "rejected", reason: new Error("the workers were stopped") });
  }

  #submit(input: Input, priority: number, warms: boolean): Pending<Output> {
    if (this.#disposed) return failed(new Error("the workers were stopped"));
    if (this.#queue.size >= MAX_QUEUED) return failed(new Error(`more than ${MAX_QUEUED} tasks are waiting`));
    const result = new Deferred<Output>((higher) => this.#raise(task, higher));
    const task = { input, result, warms, priority: Number.NEGATIVE_INFINITY };
    this.#queue.put(task, priority);
    result.boost(priority);
    return result;
  }

  #raise(task: Task<Input, Output>, priority: number): void {
    if (priority >= Priority.urgent && task.priority < Priority.urgent) {
      const release = (): void => {
        this.#holds.delete(task);
        this.#dispatch();
      };
      this.#holds.set(task, this.options.clock.after(URGENT_HOLD_MILLISECONDS, release));
    }
    task.priority = priority;
    if (this.#queue.has(task)) this.#queue.put(task, priority);
    this.#dispatch();
  }

  #running(): Task<Input, Output>[] {
    return [...this.#slots].flatMap(({ task }) => task ?? []);
  }

  #dispatch(): void {
    const { size } = this.options;
    while (this.#queue.size > 0) {
      const urgent = this.#queue.highest >= Priority.urgent;
      if (!urgent && this.#holds.size > 0) return;
      if (this.#running().length >= (urgent || size < RESERVING_SIZE ? size : size - 1)) return;
      void this.#execute(this.#queue.take()!);
    }
  }

  async #execute(task: Task<Input, Output>): Promise<void> {
    const [outcome] = await Promise.allSettled([this.#runOnWorker(task)]);
    this.#finish(task, outcome);
    this.#dispatch();
  }

  /** A worker whose task fails may have crashed, so it is not used again. */
  async #runOnWorker(task: Task<Input, Output>): Promise<Output> {
    const idle = [...this.#slots].filter((slot) => !slot.task);
    const slot = idle.find(({ warmed }) => warmed) ?? idle[0] ?? { worker: this.options.start(), warmed: false };
    this.#slots.add(slot);
    slot.cancelExit?.();
    slot.task = task;
    slot.warmed ||= task.warms;
    try {
      const output = await slot.worker.run(task.input);
      slot.task = undefined;
      if (!slot.warmed && !this.#disposed)
        slot.cancelExit = this.options.clock.after(IDLE_MILLISECONDS, () => this.#retire(slot));
      return output;
    } catch (error) {
      this.#retire(slot);
      throw error;
    }
  }

  #finish(task: Task<Input, Output>, outcome: PromiseSettledResult<Output>): void {
    this.#holds.get(task)?.();
    this.#holds.delete(task);
    try {
      task.result.settleAs(outcome);
    } catch (error) {
      this.options.report("worker task", error);
    }
  }

  #retire(slot: Slot<Input, Output>): void {
    slot.cancelExit?.();
    if (this.#slots.delete(slot)) slot.worker.dispose();
  }
}
