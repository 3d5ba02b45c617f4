import { setTimeout as delay } from 'node:timers/promises';
import { APICallError, type LanguageModelMiddleware } from 'ai';

const PAUSES_MS = [500, 1000];
const LONGEST_PAUSE_MS = 5000;

/** How long the server asked to be left alone, if it said. */
export function retryAfterMs({ responseHeaders = {} }: APICallError): number | undefined {
  const { 'retry-after-ms': milliseconds, 'retry-after': after = '' } = responseHeaders;
  const readings = [
    Number(milliseconds),
    /^[\d.]+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now(),
  ];
  return readings.find((reading) => Number.isFinite(reading) && reading >= 0);
}

/**
 * Rides out a blip, and no more. The SDK's own retries would wait up to a minute on a server's
 * word, in front of a person who sees nothing. The pauses also stay inside the silence limit,
 * which would otherwise report the wrong cause.
 */
export const shortRetries = (silenceSeconds: number): LanguageModelMiddleware => ({
  async wrapStream({ doStream, params }) {
    const longest = Math.min(LONGEST_PAUSE_MS, (silenceSeconds * 1000) / 3);
    for (const pause of PAUSES_MS) {
      try {
        return await doStream();
      } catch (error) {
        if (!APICallError.isInstance(error) || !error.isRetryable) throw error;
        const wait = retryAfterMs(error) ?? Math.min(pause, longest);
        if (wait > longest) throw error;
        await delay(wait, undefined, { signal: params.abortSignal });
      }
    }
    return doStream();
  },
});
