import { z } from 'zod';
import { baseUrl, origin, secureUrl } from './url-setting.ts';

const PORT_HINT = 'use a whole number from 0 to 65535';

export const MODEL_PROVIDERS = ['openai', 'azure', 'anthropic', 'google', 'compatible'] as const;
export type ModelProvider = (typeof MODEL_PROVIDERS)[number];

export const VENDOR_URLS = {
  openai: 'https://api.openai.com/v1',
  anthropic: 'https://api.anthropic.com/v1',
  google: 'https://generativelanguage.googleapis.com/v1beta',
};

export const environmentSchema = z.object({
  NODE_ENV: z.string().optional(),
  HOST: z.string().default('127.0.0.1'),
  PORT: z.coerce
    .number(PORT_HINT)
    .int(PORT_HINT)
    .min(0, PORT_HINT)
    .max(65535, PORT_HINT)
    .default(3000),
  PUBLIC_URL: origin.optional(),
  CHAT_URL: origin.optional(),
  APPROVALS_URL: origin.optional(),
  ADMIN_URL: origin.optional(),
  SHUTDOWN_SECONDS: z.coerce.number().min(0).max(3600).default(20),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'use a URL such as postgresql://user:password@host/database')
    .optional(),
  DATABASE_POOL_SIZE: z.coerce.number().int().min(2).max(500).default(10),
  DATA_DIR: z.string().default('.countersign'),
  APP_SECRET: z
    .string()
    .min(32, 'use 32 characters or more, as from `openssl rand -hex 32`')
    .regex(/^[^,]*$/, 'use no comma, which separates the secrets in APP_SECRET_PREVIOUS')
    .optional(),
  APP_SECRET_PREVIOUS: z
    .string()
    .transform((list) => list.split(',').map((secret) => secret.trim()))
    .refine(
      (secrets) => secrets.every((secret) => secret.length >= 32),
      'list earlier values of APP_SECRET, separated by commas',
    )
    .optional(),
  OIDC_ISSUER: secureUrl.optional(),
  OIDC_AUDIENCE: z.string().default('support-agent-api'),
  MCP_AUDIENCE: z.string().optional(),
  MODEL: z.string().default('offline'),
  MODEL_PROVIDER: z.enum(MODEL_PROVIDERS, `use one of ${MODEL_PROVIDERS.join(', ')}`).optional(),
  MODEL_BASE_URL: baseUrl.optional(),
  MODEL_API_KEY: z.string().optional(),
  OPENAI_API_KEY: z.string().optional(),
  OPENAI_BASE_URL: baseUrl.default(VENDOR_URLS.openai),
  EMBEDDING_MODEL: z.string().optional(),
  EMBEDDING_BASE_URL: baseUrl.optional(),
  EMBEDDING_API_KEY: z.string().optional(),
  HF_ENDPOINT: baseUrl.default('https://huggingface.co'),
  DEMO_DATA: z.stringbool('use true or false').optional(),
  CONFIG_FILE: z.string().optional(),
  OTEL_EXPORTER_OTLP_ENDPOINT: baseUrl.optional(),
  OTEL_EXPORTER_OTLP_PROTOCOL: z.enum(['http/json', 'http/protobuf']).default('http/json'),
  OTEL_EXPORTER_OTLP_HEADERS: z
    .string()
    .regex(/^[\w-]+=[^,]*(, *[\w-]+=[^,]*)*$/, 'use name=value pairs, separated by commas')
    .transform((pairs) =>
      Object.fromEntries(new URLSearchParams(pairs.replaceAll('+', '%2B').replace(/, */g, '&'))),
    )
    .optional(),
  OTEL_SERVICE_NAME: z.string().default('countersign'),
  OTEL_METRIC_EXPORT_INTERVAL: z.coerce.number().int().min(100).default(60_000),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
});

export type Environment = z.infer<typeof environmentSchema>;
