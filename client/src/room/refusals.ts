/** Says, in the screen's language, why something did not happen. */
import { Disconnected, Refused, type ErrorCode } from 'tablee-client';
import { texts } from '../i18n/language.svelte';

const byCode: Record<ErrorCode, string> = texts('errorCodes');
const byReason: Partial<Record<string, (limit?: number) => string>> = texts('errorReasons');
const t = texts('errors');

export function explained(cause: unknown): string {
  if (!(cause instanceof Refused)) {
    return cause instanceof Disconnected && cause.why === 'kicked' ? t.kicked : t.unreachable;
  }
  if (cause.code === 'rate_limited' && cause.retryMs) return t.retry(Math.ceil(cause.retryMs / 1000));
  if (cause.code === 'room_full' && !cause.reason) return t.noSeat;
  const known = byReason[cause.reason ?? '']?.(cause.limit);
  // A cause that this app has never heard of is better said in English than not at all.
  const vague = cause.code === 'illegal' && cause.reason;
  return known ?? (vague ? cause.message : (byCode[cause.code as ErrorCode] ?? cause.message));
}
