import { callback, either, nilable, optional, text } from "./checks.ts";
import { ApiError, Handle } from "./handle.ts";
import type { Scope } from "./scope.ts";
import { declareVerbs, type Parameter } from "./verbs.ts";

/** A part of the member's name, or a test. `nil` passes everything. */
export type Filter<Member> = string | ((member: Member) => unknown) | null;

export function filterParameter<Member>(): Parameter<Filter<Member> | undefined> {
  return ["filter", optional(nilable(either(text, callback<(member: Member) => unknown>())))];
}

/** A live view of things that come and go. */
export class Collection<Member> extends Handle {
  readonly #members: () => readonly Member[];
  readonly #nameOf: ((member: Member) => string | undefined) | undefined;

  /** Without `nameOf`, a string is refused as a filter. */
  constructor(scope: Scope, members: () => readonly Member[], nameOf?: (member: Member) => string | undefined) {
    super(scope);
    this.#members = members;
    this.#nameOf = nameOf;
  }

  /** The members that pass the filter, as a new array. */
  list(filter?: Filter<Member>): Member[] {
    return this.#members().filter(this.#testOf(filter));
  }

  /** How many members pass the filter. */
  count(filter?: Filter<Member>): number {
    return this.list(filter).length;
  }

  /** The first member that passes the filter. */
  find(filter?: Filter<Member>): Member | undefined {
    return this.#members().find(this.#testOf(filter));
  }

  #testOf(filter: Filter<Member> | undefined): (member: Member) => unknown {
    if (typeof filter === "function") return (member) => this.scope.language.isTrue(filter(member));
    if (typeof filter !== "string") return () => true;
    const nameOf = this.#nameOf;
    if (!nameOf) throw new ApiError(`${this}: its members have no names, so a filter has to be a function.`);
    return (member) => nameOf(member)?.includes(filter);
  }
}

declareVerbs(Collection, "Collection", {
  list: { args: [filterParameter()] },
  count: { args: [filterParameter()] },
  find: { args: [filterParameter()] },
});
