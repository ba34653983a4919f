import { describeProperty } from './property.fixture.ts';

describeProperty('clean-exit', { floor: 0.6, controls: ['timer-release'] });
