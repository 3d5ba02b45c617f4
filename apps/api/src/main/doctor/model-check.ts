import { proposeStep } from '../../assistant/model-step.ts';
import { argumentsOf } from '../../gateway/admission.ts';
import { getCase } from '../../gateway/tools/get-case.ts';
import { Egress } from '../../platform/egress/egress.ts';
import { ChatModel } from '../../platform/models/chat-model.ts';
import type { Check } from './check.ts';

const CASE_ID = 'T-4821';

/** Many servers accept tools and then ignore them, so only a real call proves anything. */
export const modelCheck: Check = async (settings) => {
  if (settings.offlineModel) return 'the offline model; set MODEL to connect a language model';
  const { MODEL } = settings.env;
  const { calls } = await proposeStep({
    model: ChatModel.connect(settings, Egress.from(settings)).model,
    instructions: 'You help support staff. Use the tools to look things up.',
    messages: [{ role: 'user', content: `What is the status of case ${CASE_ID}?` }],
    tools: [getCase],
    silenceSeconds: settings.file.assistant.silenceSeconds,
    signal: AbortSignal.timeout(180_000),
    onText: () => undefined,
    onUsage: () => undefined,
  });
  if (calls.length === 0)
    throw new Error(
      `${MODEL} answered without calling a tool. Choose a MODEL with tool calling, and turn it on in the server.`,
    );
  if (
    !calls.some(({ name, input }) => name === getCase.name && argumentsOf(input).caseId === CASE_ID)
  ) {
    throw new Error(
      `${MODEL} called a tool, but with the wrong name or arguments. Choose a more capable MODEL.`,
    );
  }
  return `${MODEL} called a tool correctly`;
};
