import type {
  AgentInputItem,
  AgentOutputItem,
  Model,
  ModelRequest,
  ModelResponse,
  StreamEvent,
} from '@openai/agents';
import type { Reply } from '../../core/model.ts';
import { describeError } from '../../core/text.ts';
import type { Bridge, BridgedRequest } from '../bridge/bridge.ts';
import { overlay } from '../bridge/overlay.ts';
import { relay } from '../bridge/relay.ts';
import { assistantText, toReply } from './dialect.ts';

export type ItemBridge = Bridge<AgentInputItem>;

type Call = (request: ModelRequest, update: BridgedRequest<AgentInputItem>['update']) => Promise<Reply>;

/** What the framework passes on unread from Chat Completions and Responses. */
interface Wire {
  type?: string;
  delta?: string;
  choices?: { finish_reason?: string | null; delta?: { reasoning?: string } }[];
}

/** The framework takes a Chat Completions reply for whole however it ended. Undefined: it is not one. */
function chatFinished({ choices }: Wire = {}): boolean | undefined {
  return choices?.[0] && ['stop', 'tool_calls', 'function_call'].includes(choices[0].finish_reason ?? '');
}

const reasoningDelta = ({ type, delta, choices }: Wire): string | undefined =>
  type?.startsWith('response.reasoning') ? delta : choices?.[0]?.delta?.reasoning;

const steer = (request: ModelRequest, { items, toolsOff }: BridgedRequest<AgentInputItem>): ModelRequest => ({
  ...request,
  input: items,
  modelSettings: toolsOff ? { ...request.modelSettings, toolChoice: 'none' } : request.modelSettings,
});

/** Left without a message or a call, the framework would ask again for ever. An empty message ends its loop. */
function tidy<Response extends { output: AgentOutputItem[] }>(bridge: ItemBridge, given: Response): Response {
  const output = given.output.map((item) =>
    item.type === 'function_call' ? { ...item, callId: bridge.uniqueId(item.callId) } : item,
  );
  if (output.every((item) => item.type === 'reasoning')) output.push(assistantText(''));
  return { ...given, output };
}

/** The framework throws at a reply that ran out of tokens, and says so only in the error's message. */
function asCutReply(error: unknown): Reply {
  if (/"response\.incomplete"|finish_reason='length'/.test(describeError(error))) return { finished: false };
  throw error;
}

export function bridgeModel(bridge: ItemBridge, model: Model): Model {
  const callModel = (request: ModelRequest, streaming: boolean, call: Call): Promise<void> =>
    bridge.callModel(request.input as AgentInputItem[], streaming, (bridged) =>
      call(steer(request, bridged), bridged.update).catch(asCutReply),
    );

  return overlay(model, {
    async getResponse(request) {
      let response!: ModelResponse;
      await callModel(request, false, async (sent) => {
        response = tidy(bridge, await model.getResponse(sent));
        return toReply(response.output, chatFinished(response.providerData) ?? true);
      });
      return response;
    },

    getStreamedResponse: (request) =>
      relay<StreamEvent>(async (emit) => {
        let done: Extract<StreamEvent, { type: 'response_done' }> | undefined;
        await callModel(request, true, async (sent, update) => {
          let finished: boolean | undefined;
          for await (const event of model.getStreamedResponse(sent)) {
            const wire: Wire = event.type === 'model' ? event.event : {};
            finished ||= chatFinished(wire) ?? finished;
            const text = event.type === 'output_text_delta' ? event.delta : undefined;
            update({ text, reasoning: reasoningDelta(wire) });
            if (event.type === 'response_done') done = { ...event, response: tidy(bridge, event.response) };
            else emit(event);
          }
          return done ? toReply(done.response.output, finished ?? true) : { finished: false };
        });
        // The framework runs tools on this event, so it waits until the core has recorded the turn.
        if (done) emit(done);
      }),
  });
}
