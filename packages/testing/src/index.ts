export { startConnectorServer, type ConnectorServer } from './connector-server.ts';
export type { ChatMessage, ChatRequest, ModelReply, ScriptedReply } from './chat-completions.ts';
export { chunksOf } from './chat-completions.ts';
export { serveOnLoopback } from './loopback.ts';
export { startModelServer, type ModelServer } from './model-server.ts';
export { startRecorder, type RecordedRequest, type Recorder } from './recorder.ts';
export { startTokenIssuer, type SignOptions, type TokenIssuer } from './token-issuer.ts';
export { SIGNATURE, THOUGHT, USAGE } from './vendors/dialect.ts';
export { startVendorServer, type Vendor } from './vendors/vendor-server.ts';
