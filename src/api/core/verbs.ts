import type { Check } from "./checks.ts";
import { ApiError, Handle } from "./handle.ts";
import type { Permission } from "./permissions.ts";
import type { Scope } from "./scope.ts";

// A verb is written once, as a documented method of a handle's class. `declareVerbs` states its permission and its
// arguments beside it, and the compiler holds that statement to the method's signature. The checks are put round the
// method itself, so they are the same from TypeScript and from any language that is bound through `verbsOf`.

/** An argument's name, and what it accepts. */
export type Parameter<T = unknown> = readonly [name: string, check: Check<T>];

/** The named parameters of a signature, without a `...rest` at the end. */
type Parameters<Arguments extends readonly unknown[]> = number extends Arguments["length"]
  ? Arguments extends readonly [infer First, ...infer Others]
    ? readonly [Parameter<First>, ...Parameters<Others>]
    : readonly Parameter[]
  : { readonly [Index in keyof Arguments]-?: Parameter<Arguments[Index]> };

interface Declaration<Arguments extends readonly unknown[]> {
  /** Of a property, it guards only the write. */
  readonly permission?: Permission;
  readonly args: Parameters<Arguments>;
  /** Any number of further arguments. */
  readonly rest?: Parameter;
  /** It is of no use in a language that cannot await, or it is not part of the addon contract. */
  readonly typescriptOnly?: boolean;
  /** For a verb whose name in the addon contract cannot be a method's. */
  readonly luaName?: string;
}

type DeclarationOf<Method> = Method extends (...args: infer Arguments) => unknown ? Declaration<Arguments> : never;

type Declarations<H> = { readonly [Name in Exclude<keyof H, "toString">]?: DeclarationOf<H[Name]> };

type Method = (this: Handle, ...args: unknown[]) => unknown;

export class Verb {
  readonly permission: Permission | undefined;
  readonly parameters: readonly Parameter[];
  readonly rest: Parameter | undefined;
  readonly typescriptOnly: boolean;
  readonly luaName: string | undefined;

  /** `title` is `Kind.verb`. `body` checks nothing. It is the method, or the getter that gives a property's. */
  constructor(
    readonly title: string,
    readonly body: Method,
    readonly isProperty: boolean,
    declaration: Declaration<unknown[]> | undefined,
  ) {
    this.permission = declaration?.permission;
    this.parameters = declaration?.args ?? [];
    this.rest = declaration?.rest;
    this.typescriptOnly = declaration?.typescriptOnly ?? false;
    this.luaName = declaration?.luaName;
  }

  /** Checks the permission, then the arguments, and runs the verb. */
  call(receiver: Handle, args: unknown[]): unknown {
    if (args.length > 0 || !this.isProperty) {
      const scope = Handle.scopeOf(receiver);
      if (this.permission) requirePermission(scope, this.title, this.permission);
      const { parameters, rest } = this;
      if (args.length > parameters.length && !rest) throw this.surplus(parameters.length, args.length);
      for (let index = 0; index < parameters.length || index < args.length; index++) {
        const parameter = parameters[index] ?? rest!;
        if (!parameter[1].accepts(args[index], scope.language)) throw this.refusal(parameter, args[index]);
      }
    }
    return (this.isProperty ? (this.body.call(receiver) as Method) : this.body).apply(receiver, args);
  }

  surplus(most: number, given: number): ApiError {
    const takes = most === 0 ? "no arguments" : `at most ${most} argument${most === 1 ? "" : "s"}`;
    return new ApiError(`${this.title} takes ${takes}, but was given ${given}.`);
  }

  refusal([name, check]: Parameter, value: unknown): ApiError {
    const given = value === undefined ? "it is missing" : `got ${describe(value)}`;
    return new ApiError(`${this.title}: "${name}" should be ${check.expected}; ${given}.`);
  }
}

/** Enough of a refused string to know it by. */
const MAX_QUOTED_LENGTH = 40;

function describe(value: unknown): string {
  if (value === null) return "nil";
  if (typeof value === "string") return `the string ${JSON.stringify(value.slice(0, MAX_QUOTED_LENGTH))}`;
  if (typeof value === "function") return "a function";
  return typeof value === "object" && !(value instanceof Handle) ? "a table" : String(value);
}

/** For a verb that needs its permission only in some cases. Others state it in `declareVerbs`. */
export function requirePermission({ caller }: Scope, verb: string, permission: Permission): void {
  if (caller.may(permission)) return;
  throw new ApiError(`${verb} needs the permission "${permission}", which ${caller.name} does not have.`);
}

const VERBS = Symbol("verbs");
const NO_VERBS: ReadonlyMap<string, Verb> = new Map();

interface Declared {
  readonly [VERBS]?: ReadonlyMap<string, Verb>;
}

/** Every verb that a handle answers to, inherited ones included. */
export function verbsOf(handle: Handle): ReadonlyMap<string, Verb> {
  return (handle as Declared)[VERBS] ?? NO_VERBS;
}

/**
 * Makes every method that the class defines a verb. One that is not listed is free and takes no arguments. A getter
 * that is listed is a property. `kind` is the class's name in errors and in the reference.
 */
export function declareVerbs<H extends Handle>(
  { prototype }: { readonly prototype: H },
  kind: string,
  declarations: Declarations<NoInfer<H>>,
): void {
  const verbs = new Map(verbsOf(prototype));
  for (const [name, { value, get }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    const declaration = Object.hasOwn(declarations, name)
      ? (declarations[name as keyof typeof declarations] as Declaration<unknown[]>)
      : undefined;
    const method = get && declaration ? get : value;
    if (name === "constructor" || typeof method !== "function") continue;
    const verb = new Verb(`${kind}.${declaration?.luaName ?? name}`, method as Method, get !== undefined, declaration);
    verbs.set(name, verb);
    Object.defineProperty(prototype, name, {
      value(this: Handle, ...args: unknown[]) {
        return verb.call(this, args);
      },
    });
  }
  Object.defineProperties(prototype, { [VERBS]: { value: verbs }, [Symbol.toStringTag]: { value: kind } });
}
