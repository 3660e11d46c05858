// The syntax tree. Names are already resolved: a global is an index into `_ENV`, and a goto knows its label.
// A `line` is the one that Lua reports when that operation fails.

export interface Variable {
  readonly name: string;
  /** Unique within the chunk. */
  readonly id: number;
  /** Whether an inner function uses it. Like `reassigned`, it is final only once the chunk is parsed. */
  captured: boolean;
  reassigned: boolean;
}

export type Constant = undefined | boolean | number | string;
export type ArithmeticOperator = "+" | "-" | "*" | "/" | "%" | "^";
export type ComparisonOperator = "==" | "~=" | "<" | "<=" | ">" | ">=";

interface Pair<Kind, Operator> {
  readonly kind: Kind;
  readonly operator: Operator;
  readonly left: Expression;
  readonly right: Expression;
  readonly line: number;
}

export type Arithmetic = Pair<"arithmetic", ArithmeticOperator>;
export type Comparison = Pair<"comparison", ComparisonOperator>;
export type Logical = Pair<"logical", "and" | "or">;
export type Concatenation = Pair<"concatenation", "..">;

export interface Unary {
  readonly kind: "unary";
  readonly operator: "-" | "not" | "#";
  readonly operand: Expression;
  readonly line: number;
}

export interface Reference {
  readonly kind: "variable";
  readonly variable: Variable;
  readonly upvalue: boolean;
}

export interface Index {
  readonly kind: "index";
  readonly object: Expression;
  readonly key: Expression;
  readonly line: number;
}

export interface Call {
  readonly kind: "call";
  /** The receiver, if there is a `method`. */
  readonly callee: Expression;
  readonly method: string | undefined;
  readonly args: readonly Expression[];
  readonly line: number;
}

export interface FunctionBody {
  readonly kind: "function";
  /** As declared, such as `Shape:area`. */
  readonly name: string | undefined;
  readonly parameters: readonly Variable[];
  readonly vararg: boolean;
  readonly body: Block;
  readonly line: number;
}

export interface Field {
  /** `undefined` for a positional one. */
  readonly key: Expression | undefined;
  readonly value: Expression;
  readonly line: number;
}

export interface Constructor {
  readonly kind: "table";
  readonly fields: readonly Field[];
  readonly line: number;
}

export type Expression =
  | { readonly kind: "constant"; readonly value: Constant }
  | { readonly kind: "vararg" }
  /** Only round what could otherwise give several values or be assigned to. */
  | { readonly kind: "parentheses"; readonly inner: Expression }
  | Arithmetic
  | Call
  | Comparison
  | Concatenation
  | Constructor
  | FunctionBody
  | Index
  | Logical
  | Reference
  | Unary;

export interface Label {
  readonly kind: "label";
  readonly line: number;
  /** Whether a goto after it jumps back to it. */
  loops: boolean;
}

export interface Goto {
  readonly kind: "goto";
  label: Label | undefined;
}

export interface Local {
  readonly kind: "local";
  readonly variables: readonly Variable[];
  readonly values: readonly Expression[];
  /** For `local function`, whose name is in scope within its value. */
  readonly recursive: boolean;
}

export interface Assignment {
  readonly kind: "assignment";
  readonly targets: readonly (Reference | Index)[];
  readonly values: readonly Expression[];
  readonly line: number;
}

export interface Conditional {
  readonly kind: "if";
  readonly clauses: readonly { readonly condition: Expression; readonly body: Block }[];
  readonly otherwise: Block | undefined;
}

export interface NumericFor {
  readonly kind: "numeric for";
  readonly variable: Variable;
  readonly start: Expression;
  readonly limit: Expression;
  readonly step: Expression;
  readonly body: Block;
  readonly line: number;
}

export interface GenericFor {
  readonly kind: "generic for";
  readonly variables: readonly Variable[];
  readonly values: readonly Expression[];
  readonly body: Block;
  readonly line: number;
}

/** `while` and `repeat`. The condition is an `exit` statement, first or last in the body. */
export interface Loop {
  readonly kind: "loop";
  readonly body: Block;
  readonly line: number;
}

export type Statement =
  | { readonly kind: "do"; readonly body: Block }
  | { readonly kind: "break" }
  | { readonly kind: "exit"; readonly condition: Expression; readonly when: boolean }
  | { readonly kind: "return"; readonly values: readonly Expression[] }
  | Assignment
  | Call
  | Conditional
  | GenericFor
  | Goto
  | Label
  | Local
  | Loop
  | NumericFor;

export type Block = readonly Statement[];

export interface Program {
  /** `_ENV`. */
  readonly environment: Variable;
  readonly main: FunctionBody;
}
