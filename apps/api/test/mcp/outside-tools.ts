// Runs the MCP Inspector and the conformance suite against a demo of its own. See docs/mcp.md.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer, request as forward } from 'node:http';
import { networkInterfaces, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

const SCENARIOS = [
  'server-initialize',
  'ping',
  'tools-list',
  'tools-call-simple-text',
  'tools-call-error',
  'dns-rebinding-protection',
];
const PRODUCT = 'http://127.0.0.1:3000';
const PROXY_PORT = 3001;

const [toolsFolder, cli = 'dist/server/cli.js'] = process.argv.slice(2);
if (toolsFolder === undefined) throw new Error('Name the folder where the tools are installed.');
if (Object.keys(networkInterfaces()).join() !== 'lo')
  throw new Error('Run this in a network namespace that has only loopback.');
const binaries = resolve(toolsFolder, 'node_modules/.bin');

const home = mkdtempSync(join(tmpdir(), 'countersign-mcp-'));
const options = { cwd: home, env: { PATH: process.env.PATH, HOME: home, DO_NOT_TRACK: '1' } };
const product = spawn(process.execPath, [resolve(cli), 'start'], {
  ...options,
  env: { ...options.env, EMBEDDING_MODEL: 'none' },
  stdio: ['ignore', 'ignore', 'inherit'],
});
const exited = once(product, 'exit');

async function demoToken(): Promise<string> {
  while (product.exitCode === null) {
    const response = await fetch(`${PRODUCT}/demo/token`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ account: 'support-a', audience: 'mcp' }),
    }).catch(() => undefined);
    if (response?.ok) return ((await response.json()) as { accessToken: string }).accessToken;
    await sleep(500);
  }
  throw new Error('The product did not start.');
}

async function check(label: string, expected: RegExp, program: string, args: string[]) {
  const { stdout, passed } = await promisify(execFile)(join(binaries, program), args, options).then(
    (result) => ({ stdout: result.stdout, passed: expected.test(result.stdout) }),
    (error: unknown) => ({
      stdout: String(error) + (error as { stdout: string }).stdout,
      passed: false,
    }),
  );
  console.log(
    passed ? `pass  ${label}: ${String(expected.exec(stdout)?.[0])}` : `FAIL  ${label}\n${stdout}`,
  );
  if (!passed) process.exitCode = 1;
}

try {
  const authorization = `Bearer ${await demoToken()}`;
  for (const era of ['legacy', 'modern']) {
    const inspect = (label: string, expected: RegExp, args: string) =>
      check(`Inspector, ${era}, ${label}`, expected, 'mcp-inspector', [
        ...`--cli ${PRODUCT}/mcp --protocol-era ${era} --method ${args}`.split(' '),
        ...['--header', `Authorization: ${authorization}`],
      ]);
    await inspect('list', /requestRefund/, 'tools/list --strict');
    await inspect(
      'call',
      /Cliente sintético A/,
      'tools/call --tool-name getCase --tool-arg caseId=C-A-1',
    );
  }

  // The conformance suite has no option for a token. Host and Origin pass through as they are.
  const proxy = createServer((request, response) => {
    const headers = { ...request.headers, authorization };
    const onward = forward(`${PRODUCT}/mcp`, { method: request.method, headers }, (answer) => {
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    request.pipe(onward.on('error', () => response.destroy()));
  }).unref();
  await once(proxy.listen(PROXY_PORT, '127.0.0.1'), 'listening');
  for (const scenario of SCENARIOS) {
    const args = `server --url http://127.0.0.1:${PROXY_PORT}/mcp --scenario ${scenario}`;
    await check(scenario, /Passed: [1-9]\d*\/\d+, 0 failed/, 'conformance', args.split(' '));
  }
} finally {
  product.kill();
  await exited;
  rmSync(home, { recursive: true });
}
