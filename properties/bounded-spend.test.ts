import { describeProperty } from './property.fixture.ts';

describeProperty('bounded-spend', {
  seed: 6,
  floor: 0.2,
  controls: ['call-budget', 'tree-limits', 'result-size'],
});
