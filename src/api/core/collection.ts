import { callback, either, optional, text } from "./checks.ts";
import { Handle, type Scope } from "./handle.ts";
import { declareVerbs, type Parameter } from "./verbs.ts";

/** A part of the member's name, or a test. */
export type Filter<Member> = string | ((member: Member) => unknown);

export function filterParameter<Member>(): Parameter<Filter<Member> | undefined> {
  return ["filter", optional(either(text, callback<(member: Member) => unknown>()))];
}

/** A live view of things that come and go. */
export class Collection<Member> extends Handle {
  readonly #members: () => readonly Member[];
  readonly #nameOf: (member: Member) => string | undefined;

  constructor(scope: Scope, members: () => readonly Member[], nameOf: (member: Member) => string | undefined) {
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

  #testOf(filter: Filter<Member> = () => true): (member: Member) => unknown {
    return (member) => (typeof filter === "string" ? this.#nameOf(member)?.includes(filter) : filter(member));
  }
}

declareVerbs(Collection, "Collection", {
  list: { args: [filterParameter()] },
  count: { args: [filterParameter()] },
  find: { args: [filterParameter()] },
});
