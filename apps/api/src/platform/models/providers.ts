import { createAnthropic } from '@ai-sdk/anthropic';
import { createAzure } from '@ai-sdk/azure';
import { createGoogle } from '@ai-sdk/google';
import { createOpenAI } from '@ai-sdk/openai';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { LanguageModelV4, SharedV4ProviderOptions } from '@ai-sdk/provider';
import type { ModelProvider } from '../config/environment.ts';
import type { Adaptation } from './adaptations.ts';

/**
 * Nothing is kept at the provider, so reasoning has to travel with the request. The SDK asks for it
 * only when it recognises the model's name, which an Azure deployment's owner chooses.
 */
const STATELESS = { store: false, include: ['reasoning.encrypted_content'] };

/** What each provider is sent besides the prompt. Plain data, so that the behaviour lock can hold it. */
export const PROVIDER_REQUESTS: Record<
  ModelProvider,
  { api: string; options: SharedV4ProviderOptions; adaptations: Adaptation[] }
> = {
  openai: {
    api: 'Responses',
    options: { openai: STATELESS },
    adaptations: ['noEncryptedReasoning'],
  },
  azure: { api: 'Responses', options: { azure: STATELESS }, adaptations: ['noEncryptedReasoning'] },
  anthropic: {
    api: 'Messages',
    // The others cache a repeated prefix without being asked.
    options: { anthropic: { cacheControl: { type: 'ephemeral' } } },
    adaptations: ['dropStaleThinking'],
  },
  google: { api: 'streamGenerateContent', options: {}, adaptations: [] },
  compatible: {
    api: 'Chat Completions',
    options: {},
    adaptations: [
      'maxCompletionTokens',
      'noReasoningEffort',
      'noReasoningContent',
      'emptyReasoningContent',
    ],
  },
};

interface Connection {
  baseURL: string;
  /** Never undefined: an SDK would then look in `process.env` for a key of its own choosing. */
  apiKey: string;
  fetch: typeof fetch;
}

export const MODEL_FACTORIES: Record<
  ModelProvider,
  (connection: Connection, id: string) => LanguageModelV4
> = {
  openai: (connection, id) => createOpenAI(connection).responses(id),
  azure: (connection, id) => createAzure(connection).responses(id),
  anthropic: (connection, id) => createAnthropic(connection).languageModel(id),
  google: (connection, id) => createGoogle(connection).languageModel(id),
  compatible: (connection, id) =>
    createOpenAICompatible({ ...connection, name: 'compatible', includeUsage: true }).chatModel(id),
};
