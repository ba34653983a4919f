import { lostRevision } from './hooks.ts';
import { testClause } from './spoil.fixture.ts';

const scenario = {
  agents: { lead: { runner: 'hooks', script: [{ calls: [{ tool: 'lookup' }] }] } },
  events: [
    { at: '1m', do: 'crash' },
    { at: '2m', do: 'prompt' },
  ],
};

const last = ({ verbatim }, did) => verbatim.hooks.findLast((step) => step.did === did);

testClause(lostRevision, 'a redaction, and a restart', scenario, {
  'the wrong agents above': (history) => Object.assign(last(history, 'begin'), { above: 1 }),
  'as it had revised it': (history) => last(history, 'begin').messages.pop(),
  'the values that had been kept': (history) => Object.assign(last(history, 'begin'), { values: {} }),
  'after it had been stopped': (history) => Object.assign(last(history, 'revise'), { isLate: true }),
  'native part': (history) => Object.assign(last(history, 'hide'), { secret: 'another' }),
  'what a hook had taken out': (history) =>
    history.verbatim.exchanges.at(-1).messages.push({ role: 'tool', native: last(history, 'hide').secret }),
  'written again': ({ verbatim }) =>
    verbatim.hosts[0].written.push({ record: { entry: { type: 'revision', drop: 0, messages: [] } } }),
});
