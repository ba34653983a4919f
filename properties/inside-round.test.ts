import { describeProperty } from './property.fixture.ts';

describeProperty('inside-round', { floor: 0.08, controls: ['round-budget'] });
