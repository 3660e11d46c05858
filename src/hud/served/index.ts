import type { Subject } from "../screen/subject.ts";

export const SERVED: Subject = { types: {} };
