import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const require = createRequire(import.meta.url);

/** A file of this package, the same from the source and from the build. */
export function packageFile(...parts: string[]): string {
  return join(dirname(require.resolve("stenness/package.json")), ...parts);
}

/** A file of an installed dependency, such as a font. */
export function dependencyFile(specifier: string): string {
  return require.resolve(specifier);
}
