// Reads the main thread's CPU time from a Chromium trace, so other work on the machine doesn't count.

/** @typedef {{ name: string, pid: number, tid: number, ts: number, dur?: number, tdur?: number }} TraceEvent */

export const CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline", "v8.execute"];

/**
 * The main thread's events between each pair of `console.timeStamp()` calls.
 * @param {Buffer} file
 * @returns {TraceEvent[][]}
 */
export function stampedSpans(file) {
  /** @type {TraceEvent[]} */
  const trace = JSON.parse(String(file)).traceEvents;
  trace.sort((a, b) => a.ts - b.ts || (b.dur ?? 0) - (a.dur ?? 0));
  const marks = trace.filter(({ name }) => name === "TimeStamp");
  const main = trace.filter(({ pid, tid }) => pid === marks[0].pid && tid === marks[0].tid);
  return Array.from({ length: marks.length / 2 }, (_, span) =>
    main.filter(({ ts }) => ts > marks[2 * span].ts && ts < marks[2 * span + 1].ts),
  );
}

/**
 * Milliseconds of CPU in the events with these names. One inside another counts once.
 * @param {TraceEvent[]} events
 * @param {string[]} names
 */
export function cpuTime(events, names) {
  let [end, total] = [0, 0];
  for (const { name, ts, dur = 0, tdur = 0 } of events) {
    if (names.includes(name) && ts >= end) [end, total] = [ts + dur, total + tdur];
  }
  return total / 1000;
}
