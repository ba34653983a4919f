import { describeProperty } from './property.fixture.ts';

describeProperty('no-orphans', { floor: 0.2, controls: ['subtree-stop', 'revoke', 'no-wake'] });
