import type { Report } from "../base/errors.ts";
import { Owner } from "../base/owner.ts";
import { chain, Deferred, failed, type Pending, Priority, ready } from "../base/pending.ts";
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
  /** Least recently asked for first. */
  readonly #kept = new Map<string, { readonly resource: Resource; readonly bytes: number }>();
  readonly #requests = new Map<string, Request>();
  /** The requests that are not yet in flight, by priority and then in order. */
  readonly #waiting = new Map<number, Set<Request>>();
  #keptBytes = 0;
  #inFlight = 0;

  constructor(
    private readonly source: ResourceSource,
    private readonly report: Report,
  ) {
    super();
    this.own(() => {
      this.#kept.clear();
      this.#waiting.clear();
      this.#requests.clear();
    });
  }

  /** Without a version, or with a negative one, any will do. Otherwise it must be that version exactly. */
  load(name: string, version?: number, priority: number = Priority.normal): Pending<Resource> {
    const wanted = version === undefined || version < 0 ? undefined : version;
    const kept = this.#kept.get(name);
    if (kept && (wanted ?? 0) <= kept.resource.version) {
      this.#kept.delete(name);
      this.#kept.set(name, kept);
      return ofVersion(kept.resource, wanted);
    }
    if (this.disposed) return failed(new ResourceError(`${name} was asked of a pool that is closed`));
    let request = this.#requests.get(name);
    if (!request) {
      if (this.#requests.size >= MAX_WAITING) return failed(new ResourceError(`${name}: too many loads are waiting`));
      request = this.#open(name, wanted, priority);
    }
    request.result.boost(priority);
    if (wanted === undefined) return request.result;
    if (this.#waiting.get(request.priority)?.has(request)) request.version = Math.max(wanted, request.version ?? 0);
    if (wanted <= (request.version ?? -1)) return chain(request.result, (resource) => ofVersion(resource, wanted));
    // What is under way may be a stale copy, so this load takes its turn afterwards.
    return chain(request.result, () => this.load(name, wanted, request.priority));
  }

  #open(name: string, version: number | undefined, priority: number): Request {
    const result = new Deferred<Resource>((higher) => {
      if (higher <= request.priority) return;
      const wasWaiting = this.#dequeue(request);
      request.priority = higher;
      if (wasWaiting) this.#enqueue(request);
    });
    const request: Request = { name, version, priority, result };
    this.#requests.set(name, request);
    this.#enqueue(request);
    this.#startRequests();
    return request;
  }

  #enqueue(request: Request): void {
    this.#waiting.set(request.priority, (this.#waiting.get(request.priority) ?? new Set<Request>()).add(request));
  }

  #dequeue(request: Request): boolean {
    const queue = this.#waiting.get(request.priority);
    if (!queue?.delete(request)) return false;
    if (queue.size === 0) this.#waiting.delete(request.priority);
    return true;
  }

  #startRequests(): void {
    while (this.#inFlight < MAX_IN_FLIGHT && this.#waiting.size > 0) {
      const [request] = this.#waiting.get(Math.max(...this.#waiting.keys()))!;
      this.#dequeue(request!);
      this.#inFlight++;
      void this.#run(request!);
    }
  }

  async #run({ name, version, result }: Request): Promise<void> {
    const [outcome] = await Promise.allSettled([this.#fetch(name, version)]);
    this.#inFlight--;
    if (this.disposed) return;
    this.#requests.delete(name);
    try {
      if (outcome.status === "fulfilled") result.resolve(outcome.value);
      else result.reject(outcome.reason);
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
    this.#keep(resource, bytes.length);
    return resource;
  }

  #keep(resource: Resource, bytes: number): void {
    this.#forget(resource.name);
    this.#kept.set(resource.name, { resource, bytes });
    this.#keptBytes += bytes;
    for (const name of this.#kept.keys()) {
      if (this.#keptBytes <= MAX_KEPT_BYTES) break;
      this.#forget(name);
    }
  }

  #forget(name: string): void {
    this.#keptBytes -= this.#kept.get(name)?.bytes ?? 0;
    this.#kept.delete(name);
  }
}

function ofVersion(resource: Resource, wanted: number | undefined): Pending<Resource> {
  if (wanted === undefined || wanted === resource.version) return ready(resource);
  return failed(new ResourceError(`${resource.name} is at version ${resource.version}, but ${wanted} is wanted`));
}
