import { describeProperty } from './property.fixture.ts';

describeProperty('no-false-kill', { seed: 10, floor: 0.8, controls: ['tool-time', 'own-failure'] });
