import { describeProperty } from './property.fixture.ts';

describeProperty('bounded-spend', {
  floor: 0.2,
  controls: ['call-budget', 'tree-limits', 'result-size'],
});
