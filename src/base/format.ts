/** With thousands grouped, and at most that many decimals. */
export function formatNumber(value: number, decimals = 0): string {
  if (!Number.isFinite(value)) return "?";
  const [whole, fraction] = String(Number(value.toFixed(decimals))).split(".");
  return whole!.replace(/\B(?=(\d{3})+$)/g, ",") + (fraction ? `.${fraction}` : "");
}

export function formatPercent(share: number, decimals = 0): string {
  return `${formatNumber(share * 100, decimals)}%`;
}

/** Such as `1d 4h 30m`. */
export function formatDuration(seconds: number): string {
  const whole = Math.max(0, Math.round(seconds));
  const parts = { d: whole / 86_400, h: (whole / 3600) % 24, m: (whole / 60) % 60, s: whole % 60 };
  const shown = Object.entries(parts).filter(([, count]) => count >= 1);
  return shown.map(([unit, count]) => `${Math.floor(count)}${unit}`).join(" ") || "0s";
}

/** Such as `1 grid` or `1,200 grids`. */
export function counted(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}
