import type { CrowdResult, CrowdShare } from 'tablee-client';

export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export const isRight = (result: CrowdResult, { value }: CrowdShare): boolean =>
  result.right.some((right) => same(right, value));

/** At most `most` answers, in their own order: the right ones, and then those that were given most. */
export function notable(result: CrowdResult, most: number): CrowdShare[] {
  if (result.shares.length <= most) return [...result.shares];
  const kept = result.shares
    .filter((share) => share.count || isRight(result, share))
    .sort((a, b) => Number(isRight(result, b)) - Number(isRight(result, a)) || b.count - a.count)
    .slice(0, most);
  return result.shares.filter((share) => kept.includes(share));
}
