import type { Check } from "./checks.ts";
import { ApiError, Handle } from "./handle.ts";
import type { Permission } from "./permissions.ts";

// A verb is written once, as a documented method of a handle's class. `declareVerbs` states its permission and its
// arguments beside it, and the compiler holds that statement to the method's signature. The checks are put round the
// method itself, so they are the same from TypeScript and from any language that is bound through `verbsOf`.

/** An argument's name, and what it accepts. */
export type Parameter<T = unknown> = readonly [name: string, check: Check<T>];

interface Declaration<Arguments extends readonly unknown[]> {
  readonly permission?: Permission;
  readonly args: { readonly [Index in keyof Arguments]-?: Parameter<Arguments[Index]> };
}

type DeclarationOf<Method> = Method extends (...args: infer Arguments) => unknown ? Declaration<Arguments> : never;

type Declarations<H> = { readonly [Name in keyof H]?: DeclarationOf<H[Name]> };

export interface Verb {
  /** As `Kind.verb`. */
  readonly title: string;
  readonly permission: Permission | undefined;
  readonly parameters: readonly Parameter[];
  /** Checks the permission, then the arguments, and runs the verb. */
  call(receiver: Handle, args: readonly unknown[]): unknown;
}

const VERBS = Symbol("verbs");

interface Declared {
  readonly [VERBS]?: ReadonlyMap<string, Verb>;
}

/** Every verb that a handle answers to, inherited ones included. */
export function verbsOf(handle: Handle): ReadonlyMap<string, Verb> {
  return (handle as Declared)[VERBS] ?? new Map();
}

/**
 * Makes every method that the class defines a verb. One that is not listed is free and takes no arguments.
 * `kind` is the class's name in errors and in the reference.
 */
export function declareVerbs<H extends Handle>(
  { prototype }: { readonly prototype: H },
  kind: string,
  declarations: Declarations<NoInfer<H>>,
): void {
  const verbs = new Map(verbsOf(prototype));
  for (const [name, { value: method }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
    if (name === "constructor" || typeof method !== "function") continue;
    const declaration = declarations[name as keyof H] as Declaration<unknown[]> | undefined;
    const verb = guard(`${kind}.${name}`, method, declaration?.permission, declaration?.args ?? []);
    verbs.set(name, verb);
    Object.defineProperty(prototype, name, {
      value(this: Handle, ...args: unknown[]) {
        return verb.call(this, args);
      },
    });
  }
  Object.defineProperty(prototype, VERBS, { value: verbs });
}

function guard(
  title: string,
  method: unknown,
  permission: Permission | undefined,
  parameters: readonly Parameter[],
): Verb {
  return {
    title,
    permission,
    parameters,
    call(receiver, args) {
      const { caller } = Handle.scopeOf(receiver);
      if (permission && !caller.may(permission)) {
        throw new ApiError(`${title} needs the permission "${permission}", which ${caller.name} does not have.`);
      }
      if (args.length > parameters.length) {
        throw new ApiError(`${title} takes at most ${parameters.length} arguments, but was given ${args.length}.`);
      }
      parameters.forEach(([name, check], index) => {
        if (!check.accepts(args[index])) throw new ApiError(`${title}: "${name}" should be ${check.expected}.`);
      });
      return Reflect.apply(method as () => unknown, receiver, args);
    },
  };
}
