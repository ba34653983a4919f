import fc from 'fast-check';
import { coreFeatures, type Feature, features, hardships } from '../features.ts';
import type { Repertoire } from './repertoire.ts';

/** The kinds of trouble that a scenario may hold, beside the features that a target may lack. */
const troubles = [
  'model-fault',
  'silence',
  'tool-fault',
  'stubborn',
  'bad-name',
  'long-text',
  'stop',
  'deadline',
  'timeout',
  'budget',
  'tree',
  'slots',
  'lost-child',
  'runaway',
  'hand-over',
  'provider-fault',
  'blanks',
  'big-result',
  'tokens',
  'tool-slots',
  'futile',
] as const;

export type Switch = Feature | (typeof troubles)[number];

/** Kinds that only show their faults together. A scenario starts from one or two, and adds a few others. */
const themes: Switch[][] = [
  [],
  ['launch', 'bad-name', 'tool-call-id'],
  ['launch', 'host', 'deadline', 'wait'],
  ['deadline', 'wait', 'list', 'send', 'cancel', 'resume'],
  ['launch', 'lost-child', 'resume', 'send'],
  ['hand-over', 'stop', 'nesting', 'resume'],
  ['hand-over', 'stop', 'slots', 'cancel', 'nesting'],
  ['deadline', 'model-fault', 'long-text', 'wait'],
  ['hand-over', 'resume', 'wait', 'send', 'list', 'long-text'],
  ['timeout', 'stubborn', 'resume', 'nesting', 'slots'],
  ['timeout', 'silence', 'tool-fault', 'resume', 'long-text'],
  ['budget', 'call-budget', 'resume', 'nesting'],
  ['runaway', 'nesting', 'slots', 'list'],
  ['tree', 'nesting', 'slots', 'resume'],
  ['model-fault', 'resume', 'tool-call-id', 'long-text'],
  ['model-fault', 'budget', 'long-text', 'wait'],
  ['crash', 'resume', 'deadline', 'nesting'],
  ['crash', 'store', 'resume', 'send'],
  ['store', 'deadline', 'send', 'resume'],
  ['outage', 'deadline', 'wait', 'resume', 'send'],
  ['outage', 'crash', 'resume', 'nesting', 'tree'],
  ['freeze', 'open', 'store', 'resume'],
  ['drain', 'nesting', 'neighbour', 'budget', 'wait'],
  ['approval', 'nesting', 'stop', 'deadline', 'resume'],
  ['provider-fault', 'broken-arguments', 'blanks', 'resume', 'futile'],
  ['big-result', 'read', 'tool-slots', 'long-text', 'tool-fault'],
  ['context-window', 'big-result', 'hand-over', 'resume'],
  ['tokens', 'nesting', 'delegates', 'resume', 'slots'],
  ['wake', 'interrupt', 'hand-over', 'stop', 'wait'],
  ['looping-lead', 'top-budget', 'deadline', 'wait'],
  ['forgery', 'hand-over', 'tool-value', 'nesting'],
  ['long-report', 'long-text', 'earlier', 'wait', 'budget'],
  ['endless-stream', 'blanks', 'launch', 'many-tools'],
];

/** Swarm testing (Groce et al., 2012): each scenario leaves most kinds of trouble out, so that the rest run deep. */
export function swarm({ lacks = [], program }: Repertoire): fc.Arbitrary<ReadonlySet<Switch>> {
  // What few targets have is left out from the start, so that it thins out no other target's runs.
  const absent: Switch[] = [...coreFeatures, ...hardships, 'approval' as const].filter((feature) =>
    lacks.includes(feature),
  );
  // A theme is about its first kind.
  const own = themes.filter(([kind]) => !kind || !absent.includes(kind));
  // A freeze or a drain sets most of the core's contract aside, so they come only with their themes.
  // Only stories trouble the plug-ins.
  const all = [...features, ...troubles].filter(
    (kind) => !absent.includes(kind) && kind !== 'freeze' && kind !== 'drain' && kind !== 'plugins',
  );
  const extras = fc.array(fc.constantFrom(...all), { maxLength: 4 });
  return fc
    .tuple(fc.constantFrom(...own), fc.option(fc.constantFrom(...own), { freq: 4 }), extras)
    .map(([theme, second, more]) => {
      const chosen = new Set([...theme, ...(second ?? []), ...(theme.length > 0 ? more : [])]);
      for (const feature of lacks) chosen.delete(feature);
      // A framework pairs results with calls by these ids, in code that its user cannot change.
      if (program) chosen.delete('tool-call-id');
      // It also waits for an operation that ignores its signal, however long that takes.
      if (program) chosen.delete('stubborn');
      if (program?.endsLoops === false) chosen.delete('runaway');
      if (program?.madeUpNames === false) chosen.delete('bad-name');
      return chosen;
    });
}
