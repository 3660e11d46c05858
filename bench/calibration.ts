/** What this loop took, in CPU milliseconds, on the machine where the Java client was measured. */
const ON_BASELINE_MACHINE = 196;
const EXPECTED_SUM = 269331668;

function loop() {
  const start = process.cpuUsage();
  const ring = new Array(4096).fill(null);
  let x = 1;
  let sum = 0;
  for (let i = 0; i < 20_000_000; i++) {
    x ^= x << 13;
    x ^= x >>> 17;
    x ^= x << 5;
    const old = ring[x & 4095];
    if (old !== null) sum = (sum + old.a - old.b) | 0;
    ring[i & 4095] = { a: x & 0xffff, b: i & 0xff };
  }
  const used = process.cpuUsage(start);
  if (sum !== EXPECTED_SUM) throw new Error(`the calibration loop gave ${sum}, not ${EXPECTED_SUM}`);
  return (used.user + used.system) / 1000;
}

/** The factor that carries a time from the baseline machine to this one. */
export function calibrate() {
  return Array.from({ length: 5 }, loop).sort((a, b) => a - b)[2] / ON_BASELINE_MACHINE;
}
