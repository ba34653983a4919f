import { describeProperty } from './property.fixture.ts';

describeProperty('single-executor', { seed: 8, floor: 0.2, controls: ['one-leg'] });
