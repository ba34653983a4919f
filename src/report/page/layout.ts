import { scaleUtc } from 'd3-scale';
import type { Replay } from '../../campaign/result.ts';
import { formatTime } from '../../history/clock.ts';
import type { Lane, Span } from '../../history/timeline.ts';
import { laneName, toneOf } from '../wording.ts';
import { labelOf, trackOf, tracks } from './labels.ts';
import { cutToWidth, label, type Placed, ROW, stack } from './rows.ts';

export type Period = [fromMs: number, toMs: number];

export interface Bar extends Placed {
  span: Span;
  lane: Lane;
  /** Its classes in the style sheet. */
  look: string;
}

/** A labelled upright line: a limit, or a violation. */
export interface Flag extends Placed {
  look: 'limit' | 'violation';
}

export interface Arrow {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
  look: 'task' | 'result' | 'crossed';
}

/** A timeline in pixels. */
export interface Layout {
  width: number;
  height: number;
  ticks: { x: number; text: string }[];
  flags: Flag[];
  bands: { y1: number; y2: number; name: string; textX: number }[];
  /** In reading order. */
  bars: Bar[];
  arrows: Arrow[];
}

const MARGIN = { left: 128, right: 14 };
const LANE_PAD = 6;
const TICK_GAP = 80;
const MOST_FLAGS = 12;

export function layOut(replay: Replay, [fromMs, toMs]: Period, width: number): Layout {
  const edges: [number, number] = [MARGIN.left, width - MARGIN.right];
  const x = scaleUtc([fromMs, toMs], edges).clamp(true);
  const blamed = new Set(replay.violations.map(({ call }) => call));

  const flags = flagsOf(replay)
    .filter(({ atMs }) => fromMs <= atMs && atMs <= toMs)
    .slice(0, MOST_FLAGS)
    .map(({ atMs, text, look }) => ({
      ...label([x(atMs), x(atMs)], { text, optional: false }, edges),
      look,
    }));
  let y = stack(flags, 0) + LANE_PAD / 2;

  const bands: Layout['bands'] = [];
  const barsOfLane = replay.timeline.lanes.map((lane) => {
    const bars = lane.spans
      .filter((span) => span.toMs >= fromMs && span.fromMs <= toMs)
      .map((span): Bar => {
        const isBlamed = span.subject !== undefined && blamed.has(span.name);
        const look = `${trackOf(span)} ${isBlamed ? 'bad' : toneOf(span)}${span.count ? ' folded' : ''}`;
        return { ...label([x(span.fromMs), x(span.toMs)], labelOf(span), edges), span, lane, look };
      });
    if (bars.length === 0) return bars;
    const y1 = y;
    y += LANE_PAD;
    for (const track of tracks)
      y = stack(
        bars.filter(({ span }) => trackOf(span) === track),
        y,
      );
    y += LANE_PAD;
    const textX = 6 + 6 * Math.min(lane.depth, 5);
    const names = lane.count || lane.call === undefined ? [laneName(lane)] : [lane.agent, `(${lane.call})`];
    const name = names.map((line) => cutToWidth(line, MARGIN.left - textX - 8).text).join('\n');
    bands.push({ y1, y2: y, name, textX });
    return bars;
  });

  const bars = barsOfLane.flat().sort((a, b) => a.y - b.y || a.x1 - b.x1);
  const ticks = x.ticks((edges[1] - edges[0]) / TICK_GAP).map((at) => ({ x: x(at), text: formatTime(+at) }));
  return { width, height: y + ROW, ticks, flags, bands, bars, arrows: arrowsOf(barsOfLane, x) };
}

function flagsOf({ timeline, violations }: Replay): { atMs: number; text: string; look: Flag['look'] }[] {
  const names: Record<string, string> = { reserve: 'reserve begins', roundCap: 'round cap' };
  const limits = timeline.lanes
    .flatMap(({ spans }) => spans.flatMap(({ bounds = [] }) => bounds))
    .map(({ name, atMs }) => ({
      atMs,
      text: `${names[name] ?? name} ${formatTime(atMs)}`,
      look: 'limit' as const,
    }));
  return [
    ...violations.map(({ invariant, atMs }) => ({
      atMs,
      text: `✗ ${invariant}`,
      look: 'violation' as const,
    })),
    ...new Map(limits.map((limit) => [limit.text, limit])).values(),
  ];
}

/** From each call down to the leg that it started, and from whoever wrote its result back to it. */
function arrowsOf(barsOfLane: Bar[][], x: (ms: number) => number): Arrow[] {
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
      if (origin) arrows.push({ x1: span.count ? origin.x2 : x(source.atMs), y1: origin.y, x2, y2: y, look });
    }
  }
  return arrows;
}
