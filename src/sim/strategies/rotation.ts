import { deriveSeed, Random } from '../random.ts';
import type { RunOptions } from '../types.ts';
import { latency } from './latency.ts';
import { pct } from './pct.ts';
import { pos } from './pos.ts';
import { replay } from './replay.ts';
import type { Agenda, Search, Strategy } from './strategy.ts';
import { ties } from './ties.ts';

const ROTATION: ((search: Search) => Strategy)[] = [
  ties,
  latency,
  (search) => pct(search, 2),
  pos,
  latency,
  (search) => pct(search, 1),
  (search) => pct(search, 3),
];
const GOLDEN_RATIO = (Math.sqrt(5) - 1) / 2;

export function chooseStrategy(agenda: Agenda, options: RunOptions): Strategy {
  const { seed, search, plan, typicalOperations } = options;
  if (search === undefined) return replay(agenda, plan);
  const random = new Random(deriveSeed(seed, search + 1));
  const horizon = Math.max(1, typicalOperations ?? Math.round(random.logUniform(4, 64)));
  const sweep = (Math.floor(search / ROTATION.length) * GOLDEN_RATIO) % 1;
  const strategy = ROTATION[search % ROTATION.length] as (search: Search) => Strategy;
  return strategy({ agenda, random, horizon, sweep });
}
