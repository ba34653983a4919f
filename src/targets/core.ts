import { getEventListeners } from 'node:events';
import { coreOn } from '../core/core.ts';
import type { AgentDefinition } from '../core/options.ts';
import type { Approver } from '../core/ports/approval.ts';
import type { CoreEvent, Listener } from '../core/ports/events.ts';
import type { Tool, ToolCall } from '../core/ports/model.ts';
import type { Runner } from '../core/ports/runner.ts';
import { agentLoop } from '../core/ports/runner.ts';
import { OwnershipError } from '../core/ports/store.ts';
import { render } from '../core/render.ts';
import type { Spending } from '../core/results.ts';
import { createRuntime } from '../core/runtime.ts';
import { NotStoredError } from '../core/storage/not-stored.ts';
import { delegationTools } from '../core/tools/specs.ts';
import { RoundError } from '../core/work/round.ts';
import type { Claim, LegEvent } from '../history/history.ts';
import type { Feature } from '../scenario/features.ts';
import { markersIn } from '../world/markers.ts';
import { GUARDED_TOOL, type Intent, type Target, type World } from '../world/target.ts';
import { FrontEnd } from './front-end.ts';
import { Neighbours } from './neighbours.ts';
import { OpenWork } from './open-work.ts';
import { plant } from './planting.ts';
import { hookedRunner } from './runners/hooks.ts';
import { lingering } from './runners/lingering.ts';
import { nestedRunner } from './runners/nested.ts';
import { remoteRunner } from './runners/remote.ts';
import { retryingRunner } from './runners/retries.ts';
import { faultsFor } from './unguarded.ts';

export function phraseForCore(intent: Intent): ReturnType<Target['phrase']> {
  switch (intent.kind) {
    case 'tool':
      return { name: intent.tool, input: { note: intent.note } };
    case 'delegate':
    case 'resume': {
      // Models fill an optional argument with an empty string.
      const resume = intent.kind === 'resume' ? intent.childId : '';
      const input = { agent: intent.agent, task: intent.task, max_llm_calls: intent.maxModelCalls, resume };
      return { name: delegationTools.delegate, input };
    }
    case 'read': {
      const { toolCallId, shown, offset, note } = intent;
      const [, name = 'read_result', advised] = /(read_result\w*), id ("(?:[^"\\]|\\.)*")/.exec(shown) ?? [];
      return { name, input: { id: advised ? JSON.parse(advised) : toolCallId, offset, note } };
    }
    case 'list':
      return { name: delegationTools.list, input: { note: intent.note } };
    default: {
      const { kind, childId, ...rest } = intent;
      return { name: delegationTools[kind], input: { sub_thread_id: childId, ...rest } };
    }
  }
}

/** The claim is read from the text that the model is shown, whose first line is JSON, as are a list's rows. */
function claimOfCore(output: unknown): Claim | undefined {
  if (typeof output !== 'string' || !output.startsWith('{"status":')) return undefined;
  const claim: Claim = JSON.parse(output.slice(0, output.indexOf('\n')));
  if (claim.status !== 'completed' || claim.childId !== undefined) return claim;
  const rows = output.split('\n').filter((line) => line.startsWith('{"childId":'));
  return { ...claim, children: rows.map((row) => JSON.parse(row)) };
}

const shortType = ({ type }: CoreEvent): LegEvent['type'] =>
  type.slice('delegate:'.length) as LegEvent['type'];

/** Broken arguments still hold their marker. */
const inputOf = (call: ToolCall): unknown => call.arguments ?? call.input;

const spendingOf = ({ usage, treeUsage }: Spending): Spending => ({ usage, treeUsage });

/** Passes the core's events on to the world. */
export function reportTo(world: World): (event: CoreEvent) => void {
  return (event) => {
    switch (event.type) {
      case 'delegate:accepted':
        return world.identified(event.toolCall, event);
      case 'call:settled':
        return world.settled(event.toolCall.id, event.text, { input: inputOf(event.toolCall) });
      case 'tool:ended':
        if (event.status === 'suspended') return;
        return world.settled(event.toolCall.id, event.text, {
          input: inputOf(event.toolCall),
          claim: { status: event.status },
        });
      case 'delegate:agent_completed':
      case 'delegate:agent_cancelled':
        world.closed(event.callId, event.outcome.status, spendingOf(event));
        return world.announced(event.callId, { type: shortType(event) });
      case 'delegate:error': {
        const { callId, outcome, errorType, budgetInForce } = event;
        world.closed(callId, outcome.status, spendingOf(event));
        return world.announced(callId, { type: 'error', errorType, budgetInForce });
      }
      case 'delegate:agent_spawned':
      case 'delegate:agent_resumed':
      case 'delegate:handed_over':
      case 'delegate:budget_warning':
      case 'delegate:resumable':
        return world.announced(event.callId, { type: shortType(event) });
      case 'delegate:warning':
        return world.announced(event.callId, { type: event.warning });
      case 'round:ended': {
        const { lastTurn, usage, unread, running } = event;
        return world.reported({ lastTurn, usage, unread, running });
      }
      case 'conversation:unread':
        return world.unread();
    }
  };
}

export interface CoreTargetOptions {
  name?: string;
  lacks?: readonly Feature[];
  /** Its agents may rewrite their transcript, so what that holds is not judged. */
  hasHooks?: boolean;
  /** Runs each agent in a framework, in place of the built-in loop. The runner brings its own tools. */
  runners?(world: World): (agentId: string) => Runner;
}

/** A listener that fails must change nothing. */
const carelessListener = new Error('A listener failed.');

/** A host that is dead or deposed cannot store its last records. */
function unlessOfTheStore(error: unknown): void {
  if (!(error instanceof NotStoredError || error instanceof OwnershipError)) throw error;
}

/** A tool that needs approval says so by a flag in some scenarios and by a rule in others, and words its own results. */
function toolOf({ runTool, agents }: World, name: string): Tool {
  if (name !== GUARDED_TOOL) return { run: runTool };
  return {
    needsApproval: agents.length % 2 === 1 || ((input) => input !== undefined),
    run: (input, call) =>
      runTool(input, call).then(
        (text) => (typeof text === 'string' ? { text, isError: false } : text),
        (error) => ({ text: `The tool failed: ${error.message}`, isError: true }),
      ),
  };
}

const scriptedRunners = {
  hooks: hookedRunner,
  retries: retryingRunner,
  nested: nestedRunner,
  remote: remoteRunner,
};

const HOST_GONE = new Error('The host is gone.');

/** The core as users ship it, less the named guards. */
export function coreTarget(without: readonly string[] = [], options: CoreTargetOptions = {}): Target {
  const faultsOf = faultsFor(without);
  return {
    name: options.name ?? 'core',
    contract: 'core',
    verbatim: true,
    lacks: options.runners ? [...(options.lacks ?? []), 'plugins'] : options.lacks,
    approvals: true,
    direct: !options.runners,
    promises: (limits) => limits,
    phrase: phraseForCore,
    claim: (output, isError) => claimOfCore(output) ?? { status: isError ? 'error' : 'completed' },
    notice: claimOfCore,
    successOf: ({ callId = '', ...ids }, answer) =>
      render({ kind: 'delegation', status: 'completed', callId, ...ids, resumable: true, answer }),
    roundClaim: (error) => (error instanceof RoundError ? error.outcome : 'an error of no known kind'),
    async start(world) {
      const tools = options.runners
        ? undefined
        : Object.fromEntries(world.tools.map((name) => [name, toolOf(world, name)]));
      const loop = agentLoop(world.model);
      const host = new AbortController();
      const runnerOf = options.runners?.(world) ?? (() => loop);
      const agents = world.agents.map(
        ({ id, name, maxModelCalls, delegates, runner: kind }): [string, AgentDefinition] => {
          const plain = kind ? scriptedRunners[kind](world) : runnerOf(id);
          const own = world.lingers ? lingering(plain, world.lingers, host.signal) : plain;
          const runner = world.host.budgets ? own : { ...own, budgets: false };
          return [
            id,
            { name, maxModelCalls, delegates, tools, runner: runner === loop ? undefined : runner },
          ];
        },
      );
      const { store, launcher } = world;
      const faults = faultsOf(world.limits);
      const limits = Object.assign({}, world.limits, ...faults.map((fault) => fault.limits));
      const top = world.agents[0]?.id ?? '';
      const report = reportTo(world);
      const openWork = new OpenWork();
      const frontEnd = new FrontEnd(world);
      const onEvent: Listener = (event) => {
        report(event);
        openWork.hear(event);
        frontEnd.hear(event);
        world.heard(event);
        return event.type === 'round:ended' ? Promise.reject(carelessListener) : undefined;
      };
      const approve: Approver = (request) => frontEnd.approve(request);
      const given = { top, agents: Object.fromEntries(agents), limits, store, launcher, onEvent, approve };
      const neighbours = world.host.neighbours && world.host.ids ? new Neighbours() : undefined;
      const runtime = createRuntime({
        ...(neighbours?.admit(given) ?? given),
        model: world.model,
        shorten: world.shorten,
        approve: world.host.approver === false ? undefined : approve,
      });
      plant(runtime, faults);
      const core = coreOn(runtime);
      if (!neighbours) core.unfinished().then(world.listed);
      const conversation = await world.keepOpening(() => core.open('conversation'));
      frontEnd.attach(core, conversation);
      world.saw('opened', conversation.messages);
      const signals: AbortSignal[] = [];
      return {
        async prompt(text, signal, files) {
          signals.push(signal);
          // A framework gives a context a meaning of its own.
          const context = options.runners ? undefined : markersIn(text)[0]?.id;
          const unfollow = frontEnd.follow();
          try {
            frontEnd.answer = conversation.prompt(text, { signal, context, files });
            return await frontEnd.answer;
          } catch (error) {
            frontEnd.failed(error);
            if (!(error instanceof NotStoredError)) throw error;
            world.unstored();
            return error.answer ?? '';
          } finally {
            frontEnd.answer = undefined;
            unfollow();
          }
        },
        stop: conversation.stop,
        interrupt: conversation.interrupt,
        resume: conversation.resume,
        drain() {
          const draining = core.drain();
          if (neighbours) draining.catch(() => {}).then(() => frontEnd.comeLate('drained'));
          return draining;
        },
        async neighbour(over) {
          frontEnd.intrude();
          await neighbours?.visit(core, over);
        },
        dispose() {
          if (!options.hasHooks) world.saw('left', conversation.messages);
          neighbours?.closeAll();
          const closing = conversation.close();
          host.abort(HOST_GONE);
          if (neighbours) frontEnd.comeLate('closed');
          return closing.catch(unlessOfTheStore);
        },
        subscriptions: () =>
          runtime.launches.listenerCount +
          signals.flatMap((signal) => getEventListeners(signal, 'abort')).length,
        strays: () =>
          conversation.children().length > 0
            ? ['Its children were still held after it was closed.']
            : openWork.strays.concat(neighbours?.complaints ?? []),
      };
    },
  };
}
