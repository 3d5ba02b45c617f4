import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './folders.mjs';

/**
 * onnxruntime-node's install script downloads GPU libraries, and a package cannot forbid the scripts
 * of its dependencies when npm installs it. So the runtime is no dependency of the installed product.
 * It is aliased into our scope, which the server's build bundles, and this puts its library for this
 * platform where the bundled code looks for it.
 */
export function copyOnnxRuntime() {
  const library = join('bin/napi-v6', process.platform, process.arch);
  const source = join(root, 'apps/api/node_modules/@countersign/onnxruntime', library);
  rmSync(join(root, 'dist/bin'), { recursive: true, force: true });
  // On a platform with no library, search goes by words and says why.
  if (existsSync(source)) cpSync(source, join(root, 'dist', library), { recursive: true });
}
