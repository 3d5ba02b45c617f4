import { once } from 'node:events';
import { setFlagsFromString } from 'node:v8';
import { loadSettings } from '../../platform/config/load-settings.ts';
import type { Settings } from '../../platform/config/settings.ts';
import { startServer } from '../start-server.ts';

const CLOSING_SECONDS = 15;

export async function start(): Promise<void> {
  const settings = loadSettings(process.env);
  const key = (['MODEL_API_KEY', 'OPENAI_API_KEY'] as const).find((name) => settings.env[name]);
  if (settings.offlineModel && key)
    console.warn(`Warning: ${key} is set but MODEL is not, so the offline model will answer.`);
  // The SDK's own warnings would be printed outside the structured log.
  globalThis.AI_SDK_LOG_WARNINGS = false;
  // On a large machine V8 lets the heap reach four times what is in use before it collects.
  // Streaming turns leave long-lived garbage, so this has it collect at twice.
  setFlagsFromString('--heap-growing-percent=100');

  const server = await startServer(settings, {
    progress: (step) => {
      console.log(`${step}…`);
    },
  });
  const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  // A terminal and a launcher may each send the signal, and a repeat must not cut the shutdown short.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
  console.log(await banner(server.settings));

  await stopped;
  // A connection that hangs while closing must not keep the process for ever.
  setTimeout(() => process.exit(1), (settings.env.SHUTDOWN_SECONDS + CLOSING_SECONDS) * 1000);
  await server.stop();
  process.exit();
}

async function banner({
  publicUrl,
  apps,
  offlineModel,
  demoProvider,
  env,
}: Settings): Promise<string> {
  const lines = [
    '\nCountersign is ready.\n',
    `  Chat       ${apps.chat}`,
    `  Approvals  ${apps.approvals}`,
    `  Admin      ${apps.admin}`,
    `  API        ${publicUrl}/api/docs`,
    `  Model      ${offlineModel ? 'offline (rule-based); set MODEL to connect a language model' : env.MODEL}`,
  ];
  if (demoProvider) {
    const { demoAccounts } = await import('@countersign/demo');
    lines.push(
      '\nDemo accounts, with no password:\n',
      ...demoAccounts.map(({ id, role }) => `  ${id.padEnd(11)} ${role.en}`),
    );
  }
  return `${lines.join('\n')}\n`;
}
