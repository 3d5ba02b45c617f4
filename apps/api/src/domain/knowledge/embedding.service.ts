import { Injectable } from '@nestjs/common';
import { escapeLiteral } from 'pg';
import type { CallerContext } from '../../platform/caller/caller-context.ts';
import { Database } from '../../platform/database/database.ts';
import { lockName } from '../../platform/database/locks.ts';
import { replaceSpans } from '../../platform/masking/detect.ts';
import { Masking } from '../../platform/masking/masking.ts';
import { Embedder } from '../../platform/models/embedder.ts';

const TEXTS_PER_CALL = 16;
const TURN_MS = 5000;
const CLAIM_SECONDS = 120;
const RETRY_SECONDS = 10;

/** Brings vectors up to date after an article or the model changes. Until then, words find the article. */
@Injectable()
export class EmbeddingService {
  constructor(
    private readonly database: Database,
    private readonly embedder: Embedder,
    private readonly masking: Masking,
  ) {}

  get hasWork(): string {
    const model = escapeLiteral(this.embedder.modelId ?? '');
    return `EXISTS (SELECT FROM articles WHERE embedded_with < ${model} OR embedded_with > ${model})`;
  }

  /** Stops after a few seconds, so that one tenant's backlog does not hold up the others. */
  async sweep(system: CallerContext): Promise<void> {
    for (const until = Date.now() + TURN_MS; this.embedder.ready && Date.now() < until;) {
      const id = await this.#claim(system.tenantId);
      if (id === undefined) return;
      await this.#embed(system, id).catch(async (error: unknown) => {
        await this.#putOff(system.tenantId, id, RETRY_SECONDS);
        // A shutdown is no failure, and a model that has stopped says so itself.
        if (this.embedder.ready) throw error;
      });
    }
  }

  /** The claim runs out by itself, so replicas share the work and a crash loses none. */
  async #claim(tenantId: string): Promise<string | undefined> {
    const model = this.embedder.modelId;
    const [row] = await this.database.inTenant(
      tenantId,
      (tx) => tx.$queryRaw<{ id: string }[]>`
        UPDATE articles SET embed_after = now() + make_interval(secs => ${CLAIM_SECONDS})
        WHERE tenant_id = ${tenantId} AND id = (
          SELECT id FROM articles
          WHERE tenant_id = ${tenantId} AND (embedded_with < ${model} OR embedded_with > ${model}) AND embed_after <= now()
          LIMIT 1 FOR NO KEY UPDATE SKIP LOCKED)
        RETURNING id`,
    );
    return row?.id;
  }

  #putOff(tenantId: string, id: string, seconds: number) {
    const embedAfter = new Date(Date.now() + seconds * 1000);
    return this.database.inTenant(tenantId, (tx) =>
      tx.article.updateMany({ where: { tenantId, id }, data: { embedAfter } }),
    );
  }

  async #embed(system: CallerContext, id: string): Promise<void> {
    const { tenantId } = system;
    const model = this.embedder.modelId ?? '';
    const article = await this.database.inTenant(tenantId, (tx) =>
      tx.article.findFirst({
        where: { tenantId, id },
        include: { passages: { orderBy: { position: 'asc' } } },
      }),
    );
    if (!article || !this.embedder.ready) return;

    const { title, body, language, updatedAt } = article;
    const passages = this.embedder.knows(language) ? article.passages : [];
    const masker = this.masking.strict(system);
    const spans = masker.spans(body);
    const texts = passages.map(({ heading, start, end }) =>
      [
        title,
        heading === title ? '' : heading,
        replaceSpans(body, spans, ({ kind }) => kind, [start, end]),
      ]
        .filter(Boolean)
        .join('\n'),
    );
    const vectors: number[][] = [];
    for (let from = 0; from < texts.length; from += TEXTS_PER_CALL) {
      if (from > 0) await this.#putOff(tenantId, id, CLAIM_SECONDS);
      vectors.push(
        ...(await this.embedder.embed(masker, texts.slice(from, from + TEXTS_PER_CALL), 60_000)),
      );
    }

    await this.database.inTenant(tenantId, async (tx) => {
      await lockName(tx, 'article', id);
      await tx.article.updateMany({ where: { tenantId, id }, data: { embedAfter: new Date() } });
      // If it was edited meanwhile, these vectors describe the old text.
      const { count } = await tx.article.updateMany({
        where: { tenantId, id, updatedAt },
        data: { embeddedWith: model },
      });
      if (count === 0) return;
      await tx.passageVector.deleteMany({ where: { tenantId, articleId: id } });
      await tx.passageVector.createMany({
        data: vectors.map((values, position) => ({
          tenantId,
          articleId: id,
          position,
          model,
          values,
        })),
      });
    });
  }
}
