import { describeProperty } from './property.fixture.ts';

describeProperty('clean-exit', { seed: 11, floor: 0.6, controls: ['timer-release'] });
