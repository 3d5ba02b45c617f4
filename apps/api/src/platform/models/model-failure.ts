import { APICallError, InvalidResponseDataError } from 'ai';
import { Problem } from '../problem.ts';
import { retryAfterMs } from './retries.ts';

const ADDRESS = 'MODEL_BASE_URL (or OPENAI_BASE_URL)';

const CAUSES = {
  silent: 'The model stopped responding. Try again.',
  unreadable: 'The model sent an answer that could not be read. Check MODEL_PROVIDER.',
  broken_off: 'The model server broke off its answer. Try again.',
  unreachable: `The model server could not be reached. Check ${ADDRESS}.`,
  key_refused: 'The model server refused the key. Check MODEL_API_KEY (or OPENAI_API_KEY).',
  out_of_credit: 'The account at the model provider has used up its quota or credit.',
  rate_limited: 'The model server is over its rate limit or quota.',
  overloaded: 'The model server is overloaded.',
  filtered: "The model provider's content filter refused this conversation.",
  no_tools: 'This model or server does not support tool calling. Choose a MODEL that does.',
  too_long: "The conversation does not fit in the model's context. Start a new one.",
  unknown_model: `The model server does not know this model, or has retired it. Check MODEL and ${ADDRESS}.`,
  request_refused: 'The model server refused the request. Run `countersign doctor`.',
  server_error: 'The model server failed.',
};
type Cause = keyof typeof CAUSES;

/** Vendors disagree on statuses: Google answers a bad key with 400, and Anthropic an empty account. */
const WORDINGS: [Cause, RegExp][] = [
  ['key_refused', /API_KEY_INVALID|API key not valid|invalid_api_key/i],
  ['out_of_credit', /insufficient_quota|credit balance|insufficient balance/i],
  [
    'unknown_model',
    /model_not_found|DeploymentNotFound|invalid model|model.{0,80}(not exist|not found)/i,
  ],
  ['filtered', /content_filter|ResponsibleAIPolicyViolation/],
  ['too_long', /context.{0,20}(length|size|window)|prompt is too long|input token count/i],
  [
    'no_tools',
    /(support|enable|requires).{0,40}(tool|function)|(tool|function).{0,40}(support|enable|requires)/i,
  ],
  ['rate_limited', /rate.?limit/i],
  ['overloaded', /overloaded/i],
];

/** Names the cause in our own words: a provider's message can quote the key or the prompt. */
export function modelFailure(error: unknown): Problem {
  const cause = causeOf(error);
  const call = APICallError.isInstance(error) ? error : undefined;
  const waitMs = call && retryAfterMs(call);
  const seconds = waitMs === undefined ? undefined : Math.max(1, Math.ceil(waitMs / 1000));
  const sentences = [
    CAUSES[cause],
    (call?.statusCode ?? 0) >= 400 && `It answered with status ${String(call?.statusCode)}.`,
    seconds && `It asks for a wait of ${seconds} ${seconds === 1 ? 'second' : 'seconds'}.`,
  ];
  return new Problem('MODEL_FAILED', sentences.filter(Boolean).join(' '), {
    reason: `model_${cause}`,
    retryAfterSeconds: seconds,
  });
}

/** The connection dropped, or the stream ended without saying that the answer had. */
export function brokeOff(error: unknown): boolean {
  if (InvalidResponseDataError.isInstance(error)) return /stream ended/i.test(error.message);
  return error instanceof Error && (error.message === 'terminated' || brokeOff(error.cause));
}

function causeOf(error: unknown): Cause {
  if (error instanceof Error && error.name === 'TimeoutError') return 'silent';
  if (brokeOff(error)) return 'broken_off';
  if (!APICallError.isInstance(error)) return worded(reportIn(error)) ?? 'unreadable';

  const { statusCode: status, responseBody = '' } = error;
  if (status === undefined) return 'unreachable';
  if (status === 401) return 'key_refused';
  const said = worded(responseBody);
  if (status === 402) return 'out_of_credit';
  if (status === 429) return said === 'out_of_credit' ? said : 'rate_limited';
  if (said) return said;
  if (status === 403) return 'key_refused';
  if (status === 404) return 'unknown_model';
  if (status < 400) return 'unreadable';
  return status < 500 ? 'request_refused' : 'server_error';
}

const worded = (text: string) => WORDINGS.find(([, pattern]) => pattern.test(text))?.[0];

/** An error that a server reports inside a stream, after its status has gone out. */
function reportIn(error: unknown): string {
  const { type, code, message } = Object(error) as Record<string, unknown>;
  return JSON.stringify([type, code, message]);
}
