import process from 'node:process';

/** Milliseconds on the machine's monotonic clock, which two drivers can compare. */
export const now = () => Number(process.hrtime.bigint()) / 1e6;

export function spread(times) {
  const sorted = Float64Array.from(times).sort();
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1] ?? null;
  return { count: sorted.length, p50: at(0.5), p99: at(0.99), max: at(1) };
}
