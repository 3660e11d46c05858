/** An IEEE-style format narrower than float32: sign, exponent, fraction. */
class SmallFloat {
  readonly #bias: number;
  readonly #topExponent: number;
  readonly #fractions: number;
  readonly #sign: number;

  constructor(exponentBits: number, fractionBits: number) {
    this.#bias = 2 ** (exponentBits - 1) - 1;
    this.#topExponent = 2 ** exponentBits - 1;
    this.#fractions = 2 ** fractionBits;
    this.#sign = 2 ** (exponentBits + fractionBits);
  }

  decode(bits: number): number {
    const fraction = (bits & (this.#fractions - 1)) / this.#fractions;
    const exponent = (bits / this.#fractions) & this.#topExponent;
    const sign = bits & this.#sign ? -1 : 1;
    if (exponent === this.#topExponent) return fraction === 0 ? sign * Number.POSITIVE_INFINITY : Number.NaN;
    const scale = sign / (1 << this.#bias);
    return exponent === 0 ? scale * 2 * fraction : scale * (1 << exponent) * (1 + fraction);
  }

  /** Truncates toward zero, as the official client does. */
  encode(value: number): number {
    const infinity = this.#topExponent * this.#fractions;
    if (Number.isNaN(value)) return infinity + this.#fractions / 2;
    const sign = value < 0 || Object.is(value, -0) ? this.#sign : 0;
    const scaled = Math.abs(Math.fround(value)) * 2 ** this.#bias;
    if (scaled >= 2 ** this.#topExponent) return sign + infinity;
    // Subnormals share the smallest exponent; the hidden bit of a normal number carries into the exponent field.
    const exponent = Math.max(1, 31 - Math.clz32(scaled));
    return sign + (exponent - 1) * this.#fractions + Math.floor((scaled / 2 ** exponent) * this.#fractions);
  }
}

export const FLOAT8 = new SmallFloat(4, 3);
export const FLOAT16 = new SmallFloat(5, 10);
