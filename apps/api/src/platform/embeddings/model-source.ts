import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Settings } from '../config/settings.ts';

/** Where a model's folder keeps each part. The first path that exists is used. */
export const MODEL_FILES = {
  tokenizer: { required: true, paths: ['tokenizer.json'] },
  tokenizerConfig: { required: false, paths: ['tokenizer_config.json'] },
  pooling: { required: false, paths: ['1_Pooling/config.json'] },
  weights: {
    required: true,
    paths: ['onnx/model_quantized.onnx', 'onnx/model.onnx', 'model.onnx'],
  },
};

export interface HubModel {
  name: string;
  revision: string;
  /** When given, these files and no others, by path. */
  sha256?: Record<string, string>;
}

export interface ModelSource {
  id: string;
  folder: string;
  /** Absent for a folder of the operator's own. */
  hub?: HubModel;
}

const DEFAULT_MODEL: HubModel = {
  name: 'Xenova/all-MiniLM-L6-v2',
  revision: '751bff37182d3f1213fa05d7196b954e230abad9',
  sha256: {
    'tokenizer.json': 'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0',
    'tokenizer_config.json': '9261e7d79b44c8195c1cada2b453e55b00aeb81e907a6664974b4d7776172ab3',
    'onnx/model_quantized.onnx': 'afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1',
  },
};

const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/;

/** Nothing unless the model is one that runs in this process. */
export function modelSource({ embeddingModel = '', env }: Settings): ModelSource | undefined {
  const name =
    embeddingModel === 'local' ? DEFAULT_MODEL.name : /^local:(.*)/.exec(embeddingModel)?.[1];
  if (name === undefined) return undefined;
  if (embeddingModel !== 'local' && (!HUB_NAME.test(name) || existsSync(name))) {
    return { id: embeddingModel, folder: resolve(name) };
  }
  const hub = name === DEFAULT_MODEL.name ? DEFAULT_MODEL : { name, revision: 'main' };
  const version = `${name}@${hub.revision.slice(0, 7)}`;
  return { id: `local:${version}`, folder: resolve(env.DATA_DIR, 'models', version), hub };
}
