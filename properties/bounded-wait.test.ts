import { describeProperty } from './property.fixture.ts';

describeProperty('bounded-wait', {
  floor: 0.8,
  controls: ['not-started', 'backstop', 'hard-release', 'silence-bound', 'child-gone', 'slot-release'],
});
