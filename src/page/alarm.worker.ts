// Answers each message after that many milliseconds. A worker's timers are not slowed when its page is hidden.
addEventListener("message", ({ data }: MessageEvent<number>) => setTimeout(() => postMessage(0), data));
