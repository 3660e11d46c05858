import { LRUCache } from "lru-cache";
import type { Report } from "../base/errors.ts";
import { Owner } from "../base/owner.ts";
import { chain, Deferred, failed, type Pending, Priority, ready } from "../base/pending.ts";
import { PriorityQueue } from "../base/priority-queue.ts";
import { ResourceEdits } from "./edits.ts";
import { parseResource, type Resource, ResourceError } from "./resource.ts";

export interface ResourceSource {
  /** The bytes of a `.res` file. A copy of another version than the one wanted should be passed over. */
  fetch(name: string, version: number | undefined): Promise<Uint8Array>;
}

/** As many as a browser opens to one host: enough to hide latency, few enough that priorities matter. */
const MAX_IN_FLIGHT = 6;

/** A session names a few thousand resources in all. More than this at once is a runaway. */
const MAX_WAITING = 65_536;

/** The files' size, of resources kept for reuse. A long session's come to about half of it. */
const MAX_KEPT_BYTES = 256 * 1024 * 1024;

interface Request {
  readonly name: string;
  /** The highest that anyone asked for before it was sent. */
  version: number | undefined;
  priority: number;
  /** Gives whatever version the source had. */
  readonly result: Deferred<Resource>;
}

/** Loads resources by priority, with one request per name, and keeps them. A failed load is tried again when asked. */
export class ResourcePool extends Owner {
  readonly #kept = new LRUCache<string, Resource>({ maxSize: MAX_KEPT_BYTES });
  readonly #requests = new Map<string, Request>();
  /** The requests that are not yet in flight. */
  readonly #waiting = new PriorityQueue<Request>();
  #inFlight = 0;
  #finished = 0;

  constructor(
    private readonly source: ResourceSource,
    private readonly report: Report,
    private readonly edits = new ResourceEdits(),
  ) {
    super();
    this.own(() => {
      this.#kept.clear();
      this.#waiting.clear();
      this.#requests.clear();
    });
  }

  /** `bytes` is the size of the files of those that are `loaded`. */
  get counters(): Readonly<Record<"queued" | "loading" | "loaded" | "bytes", number>> {
    return {
      queued: this.#waiting.size,
      loading: this.#inFlight,
      loaded: this.#kept.size,
      bytes: this.#kept.calculatedSize,
    };
  }

  /** The loads that have ended so far, well or badly. */
  get finished(): number {
    return this.#finished;
  }

  /** Of those that are kept, sorted. */
  get heldNames(): string[] {
    return [...this.#kept.keys()].sort();
  }

  holds(name: string): boolean {
    return this.#kept.has(name);
  }

  /** Without a version, or with a negative one, any will do. Otherwise it must be that version exactly. */
  load(name: string, version?: number, priority: number = Priority.normal): Pending<Resource> {
    const wanted = version === undefined || version < 0 ? undefined : version;
    const kept = this.#kept.get(name);
    if (kept && (wanted ?? 0) <= kept.version) return ofVersion(this.edits.apply(kept), wanted);
    if (this.disposed) return failed(new ResourceError(`${name} was asked of a pool that is closed`));
    let request = this.#requests.get(name);
    if (!request) {
      if (this.#requests.size >= MAX_WAITING) return failed(new ResourceError(`${name}: too many loads are waiting`));
      request = this.#open(name, wanted, priority);
    }
    request.result.boost(priority);
    if (wanted === undefined) return request.result;
    if (this.#waiting.has(request)) request.version = Math.max(wanted, request.version ?? 0);
    if (wanted <= (request.version ?? -1)) return chain(request.result, (resource) => ofVersion(resource, wanted));
    // What is under way may be a stale copy, so this load takes its turn afterwards.
    return chain(request.result, () => this.load(name, wanted, request.priority));
  }

  #open(name: string, version: number | undefined, priority: number): Request {
    const result = new Deferred<Resource>((higher) => {
      if (higher <= request.priority) return;
      request.priority = higher;
      if (this.#waiting.has(request)) this.#waiting.put(request, higher);
    });
    const request: Request = { name, version, priority, result };
    this.#requests.set(name, request);
    this.#waiting.put(request, priority);
    this.#startRequests();
    return request;
  }

  #startRequests(): void {
    while (this.#inFlight < MAX_IN_FLIGHT && this.#waiting.size > 0) {
      this.#inFlight++;
      void this.#run(this.#waiting.take()!);
    }
  }

  async #run({ name, version, result }: Request): Promise<void> {
    const [outcome] = await Promise.allSettled([this.#fetch(name, version)]);
    this.#inFlight--;
    this.#finished++;
    if (this.disposed) return;
    this.#requests.delete(name);
    try {
      result.settleAs(outcome);
    } catch (error) {
      this.report(`resource ${name}`, error);
    }
    this.#startRequests();
  }

  async #fetch(name: string, version: number | undefined): Promise<Resource> {
    const bytes = await this.source.fetch(name, version);
    const resource = parseResource(name, bytes);
    if (this.disposed) return resource;
    for (const { index, type, error } of resource.failures) {
      this.report(`resource ${name}, layer ${index} (${type})`, error);
    }
    this.#kept.set(name, resource, { size: bytes.length });
    return this.edits.apply(resource);
  }
}

function ofVersion(resource: Resource, wanted: number | undefined): Pending<Resource> {
  if (wanted === undefined || wanted === resource.version) return ready(resource);
  return failed(new ResourceError(`${resource.name} is at version ${resource.version}, but ${wanted} is wanted`));
}
