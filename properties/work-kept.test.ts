import { describeProperty } from './property.fixture.ts';

describeProperty('work-kept', { floor: 0.5, controls: ['inbox', 'inbox-commit', 'recovery'] });
