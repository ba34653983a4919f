import { describeProperty } from './property.fixture.ts';

describeProperty('correlation', { floor: 0.4, controls: ['call-id', 'own-result', 'shown-once'] });
