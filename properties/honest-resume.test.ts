import { describeProperty } from './property.fixture.ts';

describeProperty('honest-resume', { seed: 3, floor: 0.5, controls: ['pending-cleanup'] });
