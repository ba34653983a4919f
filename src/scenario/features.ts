import { troublesPlugins } from './plugins.ts';
import type { Scenario } from './schema.ts';

/** These put the core's own rules, tools and controls to the test, so no other target has them. */
export const coreFeatures = [
  'outage',
  'freeze',
  'open',
  'drain',
  'neighbour',
  'read',
  'earlier',
  'wake',
  'interrupt',
  'delegates',
  'top-budget',
  'plugins',
] as const;

/**
 * It takes real machinery to survive these. Any target plays a scenario that has one, but it is given none unasked
 * until it says that it `handles` that kind.
 */
export const hardships = [
  'context-window',
  'looping-lead',
  'long-report',
  'many-tools',
  'forgery',
  'tool-value',
  'endless-stream',
] as const;

export type Hardship = (typeof hardships)[number];

/** A text beside a turn's calls is a report from this length on. */
const REPORT_CHARS = 1_000;
const MANY_TOOLS = 100;

/** The parts of a scenario that not every target can express. */
export const features = [
  'resume',
  'wait',
  'send',
  'cancel',
  'list',
  'call-budget',
  'launch',
  'host',
  'store',
  'crash',
  'tool-call-id',
  'nesting',
  'approval',
  'broken-arguments',
  ...hardships,
  ...coreFeatures,
] as const;

export type Feature = (typeof features)[number];

interface Declared {
  lacks?: readonly Feature[];
  handles?: readonly Hardship[];
  contract?: 'core';
  approvals?: boolean;
}

/** What a target cannot play at all. */
export const unplayableBy = ({ lacks = [], contract, approvals }: Declared): Feature[] => [
  ...new Set([...lacks, ...(contract ? [] : coreFeatures), ...(approvals ? [] : ['approval' as const])]),
];

export const unhandledBy = ({ contract, handles = [] }: Declared): Hardship[] =>
  contract ? [] : hardships.filter((kind) => !handles.includes(kind));

/** What a generated scenario must leave out. */
export const lacksOf = (target: Declared): Feature[] => [
  ...new Set([...unplayableBy(target), ...unhandledBy(target)]),
];

export function featuresOf(scenario: Scenario): Set<Feature> {
  const { agents, model, host, store, events } = scenario;
  const used = new Set<Feature>();
  if (troublesPlugins(scenario)) used.add('plugins');
  if (host?.ids === false || host?.context === false || host?.budgets === false) used.add('host');
  if (host?.wake) used.add('wake');
  if (model?.contextWindow) used.add('context-window');
  if (agents[0]?.maxModelCalls) used.add('top-budget');
  if (store) used.add('store');
  if (store?.outages || store?.lands || store?.damage || store?.claims === false) used.add('outage');
  for (const event of events ?? [])
    if (event.do !== 'prompt' && event.do !== 'stop' && event.do !== 'resume') used.add(event.do);
  for (const agent of agents) {
    if (agent.delegates) used.add('delegates');
    const isTop = agent === agents[0];
    for (const { fault, forges, repeat, says = '', size = says.length, calls = [] } of agent.script) {
      const tools = calls.reduce((sum, { tool, count = 1 }) => sum + (tool === undefined ? 0 : count), 0);
      // A bound on a child's time is enough for its blanks.
      if (fault === 'keep-alive' || (fault === 'blanks' && isTop)) used.add('endless-stream');
      if (isTop && repeat === 'forever' && calls.length > 0) used.add('looping-lead');
      if (!isTop && size >= REPORT_CHARS && calls.length > 0) used.add('long-report');
      if (tools > MANY_TOOLS) used.add('many-tools');
      if (forges !== undefined) used.add('forgery');
    }
    for (const call of agent.script.flatMap((turn) => turn.calls ?? [])) {
      for (const verb of ['resume', 'wait', 'send', 'cancel', 'list', 'read', 'earlier'] as const)
        if (call[verb]) used.add(verb);
      if (call.maxModelCalls !== undefined) used.add('call-budget');
      if (call.arguments) used.add('broken-arguments');
      if (call.returns) used.add('tool-value');
      if (call.approval) used.add('approval');
      if (call.start?.fault) used.add('launch');
      if (call.toolCallId !== undefined) used.add('tool-call-id');
      if (call.delegate !== undefined && agent !== agents[0]) used.add('nesting');
    }
  }
  return used;
}
