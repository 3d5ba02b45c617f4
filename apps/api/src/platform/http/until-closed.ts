import type { Response } from 'express';

/** Without this the model would go on writing, and costing, after the person has left. */
export function untilClosed(response: Response): AbortSignal {
  const controller = new AbortController();
  if (response.destroyed) controller.abort();
  response.on('close', () => {
    controller.abort();
  });
  return controller.signal;
}
