import { agents, delegation, reword, testClause } from './spoil.fixture.ts';
import { miswordedResult } from './wording.ts';

const calls = [
  { wait: 'a', offset: 2000 },
  { tool: 'read', size: 1000, count: 8 },
];
const shared = {
  agents: agents([delegation, { calls }], [{ size: 5000 }]),
  limits: { maxResultChars: 1000 },
};

testClause(miswordedResult, 'a page that is cut again', shared, {
  'another span': ({ calls }) => reword(calls[1].shown, /2000-2555(.*)2555/, '0-555$1555'),
  'two spans': ({ calls }) => reword(calls[1].shown, /This is truncated.*\n/, '$&$&'),
  'another length': ({ calls }) => reword(calls[1].shown, 'of 5000', 'of 3000'),
});
