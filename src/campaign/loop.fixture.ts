import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Message, Reply, ToolCall } from '../core/ports/model.ts';
import type { Target, World } from '../world/target.ts';

/** The ways in which the program can be wrong, one at a time. */
export const flaws = [
  'results by arrival',
  'shared result',
  'cached answer',
  'shared transcript',
  'first text',
  'silent cut',
  'cut task',
  'unchecked reply',
  'errors by their words',
  'swallowed error',
  'thrown error',
  'child retried',
  'endless retries',
  'signal dropped',
  'stop taken for a failure',
  'no timeout',
  'timeout that only races',
  'undeclared timeout',
  'one timeout for all',
  'no budget',
  'one budget for all',
  'no depth limit',
  'one level too many',
  'deadline ignored',
  'busy refusal',
  'missed answer',
  'round retried',
  'reasoning as the answer',
  'JSON by hand',
  'lead deaf to a stop',
] as const;

export interface Design {
  /** The agents that have an ordinary tool. By default all do. */
  tools?: string[];
  /** The children that can delegate. */
  nests?: string[] | 'all';
  maxModelCalls?: number;
  timeout?: number;
  roundCap?: number;
  flaw?: (typeof flaws)[number];
}

const MAX_DEPTH = 3;
const RESERVE_MS = 15_000;

const orAbort = <T>(work: Promise<T>, signal: AbortSignal): Promise<T> =>
  new Promise((resolve, reject) => {
    if (signal.aborted) reject(signal.reason);
    signal.addEventListener('abort', () => reject(signal.reason));
    work.then(resolve, reject);
  });

/** Runs `work` with a signal that also aborts after `ms`. */
async function within<T>(ms: number, outer: AbortSignal, work: (signal: AbortSignal) => Promise<T>) {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(new Error('It timed out.')), ms);
  const signal = AbortSignal.any([outer, late.signal]);
  return orAbort(work(signal), signal).finally(() => clearTimeout(timer));
}

function program(world: World, { maxModelCalls, timeout, roundCap, flaw }: Required<Design>) {
  const never = new AbortController().signal;
  const shared = {
    latest: '',
    cached: '',
    messages: [] as Message[],
    calls: 0,
    busy: 0,
    beganMs: Date.now(),
  };
  const attempts =
    flaw === 'endless retries' ? Infinity : flaw === 'child retried' || flaw === 'round retried' ? 1 : 3;
  let deadlineMs = 0;

  async function ask(messages: Message[], signal: AbortSignal): Promise<Reply> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await world.provider(
          { messages, tools: [], toolChoice: 'auto', signal },
          world.host.streaming,
        );
      } catch (error) {
        if (signal.aborted || attempt === attempts) throw error;
      }
    }
  }

  async function converse(messages: Message[], signal: AbortSignal, depth: number): Promise<string> {
    const budget = flaw === 'no budget' && depth > 0 ? Infinity : maxModelCalls;
    let first = '';
    for (let turn = 0; turn < budget; turn++) {
      if (flaw === 'one budget for all' && ++shared.calls > budget) break;
      const { text, reasoning, toolCalls = [], finished } = await ask(messages, signal);
      if (flaw === 'reasoning as the answer' && reasoning) return reasoning;
      first ||= text;
      const isWhole = finished && (text.trim() !== '' || toolCalls.length > 0);
      if (!isWhole && flaw === 'endless retries') turn--;
      else if (!isWhole && flaw !== 'unchecked reply') throw new Error('The reply is incomplete.');
      else if (toolCalls.length === 0) return flaw === 'first text' && depth > 0 ? first : text;
      else
        messages.push(
          { role: 'assistant', text, reasoning: '', toolCalls },
          ...(await results(toolCalls, signal, depth)),
        );
    }
    throw new Error('It ran out of steps.');
  }

  async function results(calls: readonly ToolCall[], signal: AbortSignal, depth: number): Promise<Message[]> {
    const arrived: { text: string; isError: boolean }[] = [];
    const inOrder = await Promise.all(
      calls.map(async ({ id, name, input }) => {
        const work =
          name === 'search' ? world.runTool(input, { signal }) : delegate(String(input), signal, depth + 1);
        const result = await work.then(
          (text) => ({ text, isError: false }),
          (error) => {
            if (flaw === 'thrown error') throw error;
            const hidden = flaw === 'swallowed error' && name !== 'search';
            return { text: hidden ? 'Task completed.' : `Failed: ${error}`, isError: !hidden };
          },
        );
        arrived.push(result);
        shared.latest = result.text;
        if (flaw !== 'results by arrival' && flaw !== 'shared result') world.settled(id, result.text, result);
        return result;
      }),
    );
    return calls.map(({ id, name }, place) => ({
      role: 'tool',
      toolCallId: id,
      name,
      ...((flaw === 'results by arrival' ? arrived : inOrder)[place] as (typeof arrived)[0]),
      ...(flaw === 'shared result' && { text: shared.latest }),
    }));
  }

  async function delegate(task: string, outer: AbortSignal, depth: number): Promise<string> {
    const deepest = flaw === 'no depth limit' ? Infinity : MAX_DEPTH + Number(flaw === 'one level too many');
    if (depth > deepest) throw new Error('The depth limit is reached.');
    if (flaw === 'cached answer' && shared.cached) return shared.cached;
    if (flaw === 'busy refusal' && shared.busy++ > 0) throw new Error('The agent is busy.');
    const ownMs =
      flaw === 'undeclared timeout'
        ? 30_000
        : flaw === 'one timeout for all'
          ? shared.beganMs + timeout - Date.now()
          : timeout;
    const ms = Math.min(ownMs, flaw === 'deadline ignored' ? Infinity : deadlineMs - RESERVE_MS - Date.now());
    if (ms <= 0) throw new Error('There is no time left.');
    const child = (signal: AbortSignal) => {
      const messages = flaw === 'shared transcript' ? shared.messages : [];
      messages.push({ role: 'user', text: flaw === 'cut task' ? task.slice(0, 200) : task });
      return converse(messages, flaw === 'timeout that only races' ? outer : signal, depth);
    };
    const parent = flaw === 'signal dropped' ? never : outer;
    const attempt = () => (flaw === 'no timeout' ? child(parent) : within(ms, parent, child));
    const beganMs = Date.now();
    const answer = await attempt().catch((error) => {
      if (flaw === 'stop taken for a failure' && outer.aborted) return within(ms, never, child);
      return flaw === 'child retried' ? attempt().catch(attempt) : Promise.reject(error);
    });
    if (flaw === 'missed answer' && Date.now() === beganMs) await new Promise(() => {});
    if (flaw === 'errors by their words' && /error/i.test(answer)) throw new Error('The child failed.');
    if (flaw === 'JSON by hand') JSON.parse(`{ "answer": "${answer}" }`);
    shared.busy = 0;
    shared.cached = answer;
    return flaw === 'silent cut' ? answer.slice(0, 2000) : answer;
  }

  const transcript: Message[] = [];
  return async (text: string, stop: AbortSignal): Promise<string> => {
    deadlineMs = Date.now() + roundCap;
    async function round(signal: AbortSignal): Promise<string> {
      const messages: Message[] = [...transcript, { role: 'user', text }];
      try {
        const answer = await converse(messages, signal, 0);
        messages.push({ role: 'assistant', text: answer, reasoning: '', toolCalls: [] });
        return answer;
      } finally {
        if (flaw !== 'round retried') transcript.splice(0, Infinity, ...messages);
      }
    }
    const attempt = () => within(roundCap, flaw === 'lead deaf to a stop' ? never : stop, round);
    return flaw === 'round retried' ? attempt().catch(attempt) : attempt();
  };
}

/** An ordinary agent loop with one blocking sub-agent, on no framework. It is careful, but for its `flaw`. */
export function loopTarget(design: Design = {}): Target {
  const { tools, nests = [], maxModelCalls = 12, timeout = 600_000, roundCap = 1_800_000, flaw } = design;
  return {
    name: 'loop',
    direct: true,
    lacks: ['call-budget', 'launch', 'host', 'store', 'crash'],
    promises: () => ({ maxModelCalls, timeout, roundCap, maxDepth: MAX_DEPTH }),
    ownBudgets: true,
    phrase(intent, _, caller) {
      if (intent.kind === 'tool' && (tools?.includes(caller) ?? true))
        return { name: 'search', input: intent.note };
      const isTop = caller === current?.agents[0]?.id;
      const exists =
        intent.kind === 'delegate' && current?.agents.slice(1).some(({ id }) => id === intent.agent);
      if (exists && (isTop || nests === 'all' || nests.includes(caller)))
        return { name: 'research', input: intent.task };
      return undefined;
    },
    start(world) {
      current = world;
      return { prompt: program(world, { maxModelCalls, timeout, roundCap, flaw } as Required<Design>) };
    },
  };
}

let current: World | undefined;

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'handback-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
