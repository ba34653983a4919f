import { isStepCount, simulateReadableStream, ToolLoopAgent, tool } from 'ai';
import { MockLanguageModelV4 } from 'ai/test';
import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { converse } from '../conversation.fixture.ts';
import { aiSdkRunner } from './index.ts';

const usage = { inputTokens: {}, outputTokens: {} };
const text = (said) => ({ type: 'text', text: said });
const call = (toolName, input = {}) => ({
  type: 'tool-call',
  toolCallId: 'id',
  toolName,
  input: JSON.stringify(input),
});
const delegation = call('delegate_to_agent', { agent: 'worker', task: 'Work.' });
const finishReason = { unified: 'stop' };
const replying = (...turns) =>
  new MockLanguageModelV4({
    doGenerate: turns.map((content) => ({ content, finishReason, usage, warnings: [] })),
  });
const streaming = (...turns) =>
  new MockLanguageModelV4({
    doStream: turns.map((parts) => ({
      stream: simulateReadableStream({ chunks: [...parts, { type: 'finish', finishReason, usage }] }),
    })),
  });
const streamedText = (delta) =>
  ['start', 'delta', 'end'].map((phase) => ({ type: `text-${phase}`, id: 't', delta }));
const runner = (settings, options) => aiSdkRunner(new ToolLoopAgent(settings), options);
const searching = (more) => ({
  search: tool({ inputSchema: z.object({}), execute: () => 'Found.', ...more }),
});

test('settings, call options and hooks work, and a model that a hook picks is bridged', async () => {
  const [first, second] = [replying([call('search')]), replying([text('Done.')])];
  const onStepEnd = vi.fn();
  const settings = {
    model: first,
    temperature: 0.3,
    tools: searching(),
    activeTools: ['search'],
    prepareCall: ({ options, ...rest }) => ({ ...rest, instructions: `Serve ${options.user}.` }),
    prepareStep: ({ stepNumber }) => (stepNumber === 1 ? { model: second } : {}),
    onStepEnd,
  };
  const conversation = await converse({
    boss: runner(settings, { call: { options: { user: 'Ada' } } }),
    worker: runner({ model: first }),
  });
  await conversation.prompt('Go.');
  const [{ temperature, prompt, tools }] = first.doGenerateCalls;
  expect([temperature, prompt[0].content]).toEqual([0.3, 'Serve Ada.']);
  expect(tools.map(({ name }) => name)).toEqual(expect.arrayContaining(['search', 'delegate_to_agent']));
  expect(onStepEnd).toHaveBeenCalledTimes(2);
  expect(conversation.messages.at(-1)).toMatchObject({ role: 'assistant', text: 'Done.' });
});

test("signed reasoning and a tool's model output come back in the next round", async () => {
  const providerMetadata = { anthropic: { signature: 'signed' } };
  const thinking = [
    { type: 'reasoning-start', id: 'r' },
    { type: 'reasoning-delta', id: 'r', delta: 'Hmm.' },
    { type: 'reasoning-delta', id: 'r', delta: '', providerMetadata },
    { type: 'reasoning-end', id: 'r' },
  ];
  const model = streaming([...thinking, call('search')], streamedText('Done.'), streamedText('Again.'));
  const tools = searching({ toModelOutput: () => ({ type: 'text', value: 'Redacted.' }) });
  const conversation = await converse({ boss: runner({ model, tools }, { stream: true }) });
  await conversation.prompt('Go.');
  await conversation.prompt('More.');
  const [, turn, result] = model.doStreamCalls[2].prompt;
  expect(turn.content[0]).toEqual({ type: 'reasoning', text: 'Hmm.', providerOptions: providerMetadata });
  expect(result.content[0].output).toEqual({ type: 'text', value: 'Redacted.' });
});

test("a generator's preliminary results reach the stream", async () => {
  const tools = searching({
    async *execute() {
      yield* ['Searching.', 'Found.'];
    },
  });
  const outputs = [];
  async function stream({ fullStream }) {
    for await (const part of fullStream) if (part.preliminary) outputs.push(part.output);
  }
  const model = streaming([call('search')], streamedText('Done.'));
  const conversation = await converse({ boss: runner({ model, tools }, { stream }) });
  await conversation.prompt('Go.');
  expect(outputs).toEqual(['Searching.', 'Found.']);
  expect(conversation.messages[2].text).toBe('Found.');
});

test('a delegation that the user denies starts no child', async () => {
  const worker = replying([text('Found.')]);
  const toolApproval = { delegate_to_agent: 'denied' };
  const conversation = await converse({
    boss: runner({ model: replying([delegation], [text('Denied.')]), toolApproval }),
    worker: runner({ model: worker }),
  });
  await conversation.prompt('Go.');
  expect(conversation.children()).toEqual([]);
  expect(conversation.messages[2]).toMatchObject({ isError: true, text: expect.stringContaining('denied') });
});

test.each([
  ['its own step limit', { stopWhen: isStepCount(1) }, '"status":"budget_exhausted"'],
  ['a tool that needs approval', { toolApproval: { search: 'user-approval' } }, 'needs approval'],
])('a child that stops at %s has not completed', async (_, settings, told) => {
  const conversation = await converse({
    boss: runner({ model: replying([delegation], [text('Done.')]) }),
    worker: runner({ model: replying([text('First,'), call('search')]), tools: searching(), ...settings }),
  });
  await conversation.prompt('Go.');
  expect(conversation.messages[2].text).toContain(told);
});

test('an error in mid-stream fails the round with its cause, after earlier steps too', async () => {
  const model = streaming(
    [call('search')],
    [...streamedText('The'), { type: 'error', error: new Error('Overloaded.') }],
  );
  const conversation = await converse({ boss: runner({ model, tools: searching() }, { stream: true }) });
  await expect(conversation.prompt('Go.')).rejects.toThrow('Overloaded.');
});
