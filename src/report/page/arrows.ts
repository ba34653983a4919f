import type { Bar } from './layout.ts';

export interface Arrow {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
  look: 'task' | 'result' | 'crossed';
}

/** A crossed result is drawn aslant, or the line of its violation would hide it. */
const SLANT = 40;

/** From each call down to the leg that it started, and from whoever wrote its result back to it. */
export function arrowsOf(barsOfLane: Bar[][], x: (ms: number) => number): Arrow[] {
  const legsOf = (lane: number | undefined) =>
    barsOfLane[lane ?? -1]?.filter(({ span }) => span.kind === 'leg');
  const arrows: Arrow[] = [];
  for (const bars of barsOfLane) {
    for (const { span, x1, x2, y } of bars) {
      const { source } = span;
      const legs = span.kind === 'delegate' || span.kind === 'resume' ? legsOf(span.child) : undefined;
      const leg = legs?.find((bar) =>
        span.count ? bar.span.toMs >= span.fromMs : bar.span.name === span.name,
      );
      if (leg) arrows.push({ x1, y1: y, x2: leg.x1, y2: leg.y, look: 'task' });
      if (!source) continue;
      const look = source.crossed === undefined ? 'result' : 'crossed';
      const origin =
        legsOf(source.lane)?.findLast((bar) => bar.span.fromMs <= source.atMs) ??
        bars.find((bar) => look === 'crossed' && bar.span.name === source.crossed);
      if (!origin) continue;
      const written = span.count ? origin.x2 : x(source.atMs);
      const start = look === 'crossed' ? Math.max(origin.x1, written - SLANT) : written;
      arrows.push({ x1: start, y1: origin.y, x2, y2: y, look });
    }
  }
  return arrows;
}
