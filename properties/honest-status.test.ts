import { describeProperty } from './property.fixture.ts';

describeProperty('honest-status', {
  seed: 4,
  floor: 0.8,
  controls: ['partial-kind', 'wrap-up', 'finish-marker'],
});
