import { type Reader, ResourceRef, readList, type Value } from "../../protocol/values/index.ts";
import { malformed, readKeys, readRef, readVersion, unknown, untilEnd } from "./fields.ts";
import { readSettings, resourceAt } from "./named-arguments.ts";

/** A Java class. It is never run. */
interface CodeLayer {
  readonly type: "code";
  readonly className: string;
  readonly classFile: Uint8Array;
}

interface CodeEntry {
  readonly className: string;
  readonly args: readonly Value[] | undefined;
}

interface CodeEntryLayer {
  readonly type: "codeentry";
  /** By role, such as `spr` or `mat`. */
  readonly entries: ReadonlyMap<string, CodeEntry>;
  readonly libraries: readonly ResourceRef[];
}

interface SourceLayer {
  readonly type: "src";
  readonly fileName: string;
  readonly text: string;
}

interface DependenciesLayer {
  readonly type: "deps";
  readonly resources: readonly ResourceRef[];
}

export function readCode(reader: Reader): CodeLayer {
  return { type: "code", className: reader.string(), classFile: reader.rest() };
}

const Section = { entries: 1, libraries: 2, entriesWithArguments: 3, list: 4 } as const;

export function readCodeEntry(reader: Reader): CodeEntryLayer {
  const entries = new Map<string, CodeEntry>();
  const libraries: ResourceRef[] = [];
  while (!reader.atEnd) {
    const section = reader.uint8();
    if (section === Section.entries || section === Section.entriesWithArguments) {
      for (const role of readKeys(reader)) {
        const className = reader.string();
        entries.set(role, { className, args: section === Section.entries ? undefined : readList(reader) });
      }
      reader.string(); // the closing pair has a class name too
    } else if (section === Section.libraries) {
      for (const name of readKeys(reader)) libraries.push(new ResourceRef(name, reader.uint16()));
    } else if (section === Section.list) readListSection(readList(reader), entries, libraries);
    else throw unknown("section", section);
  }
  return { type: "codeentry", entries, libraries };
}

function readListSection(list: Value[], entries: Map<string, CodeEntry>, libraries: ResourceRef[]): void {
  for (const [name, rest] of readSettings(list)) {
    if (name === "ent") {
      entries.set(rest.string(0), { className: rest.string(1), args: rest.has(2) ? rest.list(2).values : undefined });
    }
    for (let index = 0; name === "use" && index < rest.length; ) {
      const found = resourceAt(rest.values, index);
      if (!found) throw malformed("a library is not a resource");
      libraries.push(found[0]);
      index = found[1];
    }
  }
}

export function readSource(reader: Reader): SourceLayer {
  readVersion(reader, 1);
  return { type: "src", fileName: reader.string(), text: reader.restAsText() };
}

export function readDependencies(reader: Reader): DependenciesLayer {
  reader.skip(1); // a version, which changes nothing
  return { type: "deps", resources: untilEnd(reader, () => readRef(reader)) };
}
