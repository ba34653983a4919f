import { honestStatus } from '../honest-status.ts';
import { agents, failing, reword, testClause } from './spoil.fixture.ts';

const page = {
  agents: agents([{ calls: [{ delegate: 'worker', count: 7 }] }, { calls: [{ list: true, offset: 2 }] }]),
  limits: { maxResultChars: 300 },
};

testClause(failing(honestStatus), 'a page from the middle of a list', page, {
  'where its list goes on': ({ calls }) => reword(calls[7].results[0], 'offset 4', 'offset 2'),
  'length of its list': ({ calls }) => reword(calls[7].results[0], 'list of 7', 'list of 6'),
});
