import { describeProperty } from './property.fixture.ts';

describeProperty('work-kept', { seed: 9, floor: 0.5, controls: ['inbox', 'inbox-commit', 'recovery'] });
