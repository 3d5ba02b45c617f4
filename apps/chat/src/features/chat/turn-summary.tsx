import type { TurnRecord } from '@countersign/contracts';
import { QueryView } from '@countersign/ui';
import { useState } from 'react';
import { Citations } from '../../shared/assistant/citations.tsx';
import { useRequest } from '../../shared/requests/queries.ts';
import { RequestCard } from '../../shared/requests/request-card.tsx';

function FiledRequest({ id }: { id: string }) {
  const [revisionId, setRevisionId] = useState<string>();
  return (
    <>
      <QueryView query={useRequest(id)}>
        {(request) => (
          <RequestCard
            request={request}
            onRevised={(revision) => {
              setRevisionId(revision.id);
            }}
          />
        )}
      </QueryView>
      {revisionId && <FiledRequest key={revisionId} id={revisionId} />}
    </>
  );
}

/** Drawn only from the server's record of the turn. Nothing that the model says can add to it. */
export function TurnSummary({ turn }: { turn: TurnRecord }) {
  return (
    <>
      {turn.requestIds.map((id) => (
        <FiledRequest key={id} id={id} />
      ))}
      <Citations read={turn.citations} used={turn.usedSources} />
    </>
  );
}
