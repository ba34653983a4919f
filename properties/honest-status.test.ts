import { describeProperty } from './property.fixture.ts';

describeProperty('honest-status', {
  floor: 0.8,
  controls: ['partial-kind', 'wrap-up', 'finish-marker'],
});
