/** Is told of a failure that was contained. `where` names its source, such as `speedget.cur`. */
export type Report = (where: string, error: unknown) => void;

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Calls `action` for every item even if some calls throw, then throws the first error. */
export function forEachDespiteErrors<T>(items: Iterable<T>, action: (item: T) => void): void {
  let errors: unknown[] | undefined;
  for (const item of items) {
    try {
      action(item);
    } catch (error) {
      errors ??= [];
      errors.push(error);
    }
  }
  if (errors) throw errors[0];
}
