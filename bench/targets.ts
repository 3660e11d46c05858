/** How many times as fast as Java a workload is meant to be. */
export const TIMES_JAVA = {
  ...{ S1: 2, S2: 1, "S2-browser-open": 2, S3: 2 },
  ...{ T1: 10, T2: 1, T3: 10, T4: 10, D2: 1, D3: 1, "D3-leaf": 10, W1: 2, W2: 4 },
  ...{ L1: 1, O1: 3, M1: 1, M2: 2, "M2-cold": 2 },
  ...{ fib: 3, nbody: 3, sort: 3, host: 3, callbacks: 3, strings: 1 },
};

/** The figure that a workload is meant to stay under, in its own unit. */
export const LIMITS = {
  ...{ S4: 1, "enter-longest-task": 50, "flood-longest-task": 16, "addons-idle": 0.1 },
  ...{ "background-memory": 10, "background-frame": 0.05, "sessions-200": 1024 },
  ...{ "hud-meter": 1, "hud-redraw": 4, crowd: 4, "crowd-calls": 300, "walk-task": 16 },
};
