import { basename, join } from 'node:path';
import { builtCommand, root, webApps } from './folders.mjs';
import { unlessFresh } from './freshness.mjs';
import { install } from './install.mjs';
import { runNode } from './node-runtime.mjs';
import { copyOnnxRuntime } from './onnx-runtime.mjs';
import { tool } from './tool.mjs';

const SHARED = ['pnpm-lock.yaml', 'package.json', 'tsconfig.base.json', 'packages/contracts'];

const buildServer = () =>
  unlessFresh(
    {
      label: 'Building the server',
      inputs: [
        ...SHARED,
        'rolldown.config.ts',
        'apps/api/tsconfig.json',
        'apps/api/src',
        'packages/demo',
      ],
      output: 'dist/server',
    },
    () => tool('rolldown', ['--config'], { stdout: 'capture' }).then(copyOnnxRuntime),
  );

/** @param {string} app */
const buildWebApp = (app) =>
  unlessFresh(
    {
      label: `Building the ${basename(app)} app`,
      inputs: [...SHARED, 'packages/ui', app],
      output: `dist/web/${basename(app)}`,
    },
    () => vite(app, []),
  );

/**
 * @param {string} app
 * @param {string[]} args
 */
const vite = (app, args) =>
  tool('vite', ['build', '--logLevel', 'warn', ...args], {
    cwd: join(root, app),
    stdout: 'stderr',
    env: { NODE_ENV: 'production' },
  });

export async function build() {
  await install();
  await Promise.all([buildServer(), ...webApps().map(buildWebApp)]);
}

/**
 * Serves the real build from one origin, so sign-in and the content security policy behave as they
 * do in production.
 * @param {string[]} args
 */
export async function buildAndWatch(args) {
  await build();
  const restarting = ['--watch', '--watch-preserve-output', '--enable-source-maps'];
  await Promise.race([
    tool('rolldown', ['--config', '--watch']),
    ...webApps().map((app) => vite(app, ['--watch'])),
    runNode([...restarting, builtCommand, 'start', ...args]),
  ]);
}
