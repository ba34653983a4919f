import { describeProperty } from './property.fixture.ts';

describeProperty('correlation', { seed: 1, floor: 0.4, controls: ['call-id', 'own-result', 'shown-once'] });
