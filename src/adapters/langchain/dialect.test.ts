import { AIMessage } from '@langchain/core/messages';
import { expect, test } from 'vitest';
import { toReply } from './dialect.ts';

test.each([
  [{ finish_reason: 'stop' }, true],
  [{ finish_reason: 'length' }, false],
  [{ finish_reason: 'error' }, false],
  [{ stop_reason: 'end_turn' }, true],
  [{ stop_reason: 'tool_use' }, true],
  [{ stop_reason: 'model_context_window_exceeded' }, false],
  [{ stop_reason: 'refusal' }, false],
  [{ finishReason: 'STOP' }, true],
  [{ finishReason: 'SAFETY' }, false],
  [{ finishReason: 'MALFORMED_FUNCTION_CALL' }, false],
  [{ model_provider: 'anthropic' }, false],
  [{}, true],
])('a reply marked %j is whole: %s', (response_metadata, finished) => {
  expect(toReply(new AIMessage({ content: 'Half of', response_metadata })).finished).toBe(finished);
});
