import { beyondRunners } from '../scenario/runners.ts';
import { deployedAgents } from './host/agents.ts';
import { Disk } from './host/disk.ts';
import { createHookLog } from './host/hook-log.ts';
import { createLauncher } from './host/launcher.ts';
import { createListener, createStopper } from './host/listener.ts';
import { keepOpening } from './host/opening.ts';
import { createPerson } from './host/person.ts';
import type { Process } from './host/process.ts';
import { createStore } from './host/store.ts';
import { createSummariser } from './host/summariser.ts';
import { createTools } from './host/tools.ts';
import { asText, markersIn } from './markers.ts';
import { findCall, identify } from './provider/calls.ts';
import { createProvider } from './provider/provider.ts';
import { settle } from './results/results.ts';
import { GUARDED_TOOL, type World } from './target.ts';

/** The world as one process of the target sees it. Once that has died, nothing it says is recorded. */
export function createWorld(
  process: Process,
  disk = new Disk(),
  user?: Record<'wake' | 'stop', () => void>,
): World {
  const { stage } = process;
  const { scenario, host } = stage;
  const beyond = beyondRunners(scenario);
  if (beyond) stage.cannotExpress(beyond);
  const provider = createProvider(process);
  const tools = new Set<string>();
  let mayLinger = false;
  for (const { script } of scenario.agents) {
    for (const { calls = [] } of script) {
      for (const { tool, fault, approval, start } of calls) {
        if (tool !== undefined && fault !== 'missing') tools.add(approval ? GUARDED_TOOL : tool);
        mayLinger ||= start?.fault === 'linger';
      }
    }
  }
  return {
    limits: stage.limits,
    host,
    agents: deployedAgents(process),
    tools: [...tools],
    model: {
      streaming: host.streaming,
      files: true,
      call: (request) => provider(request, host.streaming, false),
    },
    provider: (request, streaming) => provider(request, streaming, true),
    fetch: () => Promise.reject(new Error('A direct target has no fetch.')),
    runTool: createTools(process),
    askPerson: createPerson(process),
    reasonFor: ({ id, input }) => findCall(stage, id, input)?.asks?.at(-1)?.reason,
    shorten: createSummariser(process),
    assigned: (assignment) => createHookLog(process, assignment),
    store: createStore(process, disk),
    keepOpening: (open) => keepOpening(process, open),
    launcher: createLauncher(process),
    overheard: createListener(process),
    heard: createStopper(process, user?.stop),
    mistook(what) {
      const mistake = { what, at: stage.meanwhile() };
      process.log.mistakes.push(mistake);
      return mistake;
    },
    saw(when, messages) {
      process.log[when] ??= [...messages];
      if (when === 'opened') process.log.openedMs = stage.sim.now;
    },
    listed(conversationIds) {
      process.log.unfinished = [...conversationIds];
    },
    settled(toolCallId, output, details) {
      const call = process.alive && findCall(stage, toolCallId, details?.input);
      if (!call) return;
      if ((call.batch ?? 1) === 1) return settle(stage, call, output, details);
      for (const share of stage.batches.sharesOf(call.id, asText(output), details?.isError ?? false) ?? [])
        settle(stage, share.call, share.text, { isError: share.isError });
    },
    identified({ id, input }, ids) {
      const call = process.alive && findCall(stage, id, input);
      if (call) identify(stage, call, ids);
    },
    closed(callId, status, claimed) {
      if (process.alive)
        stage.callsByTargetId.get(callId)?.closings.push({ at: stage.now(), status, ...claimed });
    },
    announced(callId, event) {
      if (process.alive) stage.callsByTargetId.get(callId)?.events.push({ ...event, at: stage.meanwhile() });
    },
    cannotExpress(what) {
      if (process.alive) stage.cannotExpress(what);
    },
    unstored() {
      const round = stage.history.rounds.at(-1);
      if (process.alive && round) round.unstored = true;
    },
    reported(report) {
      const round = stage.history.rounds.at(-1);
      if (process.alive && round) round.report = report;
    },
    unread() {
      if (!process.alive) return;
      stage.history.unreadSignals ??= [];
      stage.history.unreadSignals.push(stage.meanwhile());
      user?.wake();
    },
    lingers: mayLinger
      ? (task) => markersIn(task).some(({ kind, id }) => kind === 'task' && stage.history.calls[id]?.lingers)
      : undefined,
    refused(reason) {
      if (!process.alive) return;
      stage.history.invalidRequests.push({ at: stage.now(), reason });
      stage.ceiling.countRepeat();
    },
    cannotJudge(cause) {
      if (process.alive) stage.cannotJudge(cause);
    },
  };
}
