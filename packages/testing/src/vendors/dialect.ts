import type { IncomingHttpHeaders } from 'node:http';

/** What the model reasons, and the opaque state that its vendor wants back. */
export const THOUGHT = 'A private line of thought';
export const SIGNATURE = 'c2lnbmVkLXRob3VnaHQ';
export const USAGE = { input: 321, output: 45 };

export interface VendorReply {
  text?: string;
  call?: { name: string; input: object };
  /** With `none`, the stream ends without saying why. */
  finish?: 'length' | 'filtered' | 'none';
}

export type Refusal = readonly [broken: boolean, message: string];

/** One vendor's API, as far as its documents describe it. */
export interface Dialect<Body = never> {
  base: string;
  path: string;
  keyIn: (headers: IncomingHttpHeaders) => unknown;
  badKey: [status: number, error: object];
  refusals: (body: Body, headers: IncomingHttpHeaders) => Refusal[];
  events: (reply: VendorReply, body: Body) => object[];
}

export const bearer = ({ authorization }: IncomingHttpHeaders) =>
  authorization?.split('Bearer ')[1];

export const plainObjects = (schemas: Record<string, unknown>[]): Refusal => [
  schemas.some(
    (schema) =>
      schema.type !== 'object' || ['anyOf', 'oneOf', 'allOf'].some((key) => key in schema),
  ),
  "A schema must have type 'object' and no oneOf, anyOf or allOf at the top level",
];
