import { describeProperty } from './property.fixture.ts';

describeProperty('inside-round', { seed: 5, floor: 0.08, controls: ['round-budget'] });
