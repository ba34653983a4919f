import { describeProperty } from './property.fixture.ts';

describeProperty('honest-resume', { floor: 0.5, controls: ['pending-cleanup'] });
