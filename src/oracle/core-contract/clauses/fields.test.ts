import { needlessField } from './fields.ts';
import { agents, delegation, heard, testClause } from './spoil.fixture.ts';

const inOutcome = (fields) => (history) =>
  Object.assign(heard(history, 'delegate:agent_completed').event.outcome, fields);

testClause(
  needlessField,
  'a child that answers',
  { agents: agents([delegation]) },
  {
    'an empty `cancelledChildren`': inOutcome({ cancelledChildren: 0 }),
    'called a budget enforced': inOutcome({ budgetEnforced: true }),
    'a leg that never started': inOutcome({ status: 'start_failed' }),
    'beside the earlier ones': (history) =>
      Object.assign(heard(history, 'call:settled').event.result, { earlier: 'Before.' }),
  },
);
