import { falseListedClaim } from './listed-claims.ts';
import { agents, delegation, testClause } from './spoil.fixture.ts';

const stubborn = { calls: [{ tool: 'build', takes: '2m', ignoresCancel: true }] };
const scenario = {
  agents: agents([delegation, { calls: [{ list: true }] }], [stubborn]),
  limits: { timeout: '30s' },
};
const relist = (change) => (history) =>
  Object.assign(history.calls.at(-1).results[0].claim.children[0], change);

testClause(falseListedClaim, 'a list with a child that is cleaning up', scenario, {
  'had not ended': relist({ resumable: true, resumeStatus: undefined }),
  'with no such ground': relist({ resumeStatus: 'tree_limit' }),
});
