import { join } from 'node:path';
import * as z from 'zod';
import { invariantNames } from '../../oracle/verdict.ts';
import { InputError } from '../../scenario/input-error.ts';
import { MEBIBYTE, readText } from '../../scenario/read-text.ts';
import { type CheckResult, RESULT_FORMAT } from '../result.ts';

const LARGEST_RESULT_BYTES = 64 * MEBIBYTE;

const count = z.int().nonnegative();
const ms = z.number();
const invariant = z.enum(invariantNames);
const span = z.looseObject({ kind: z.string(), fromMs: ms, toMs: ms, steps: z.tuple([count, count]) });
const lane = z.looseObject({ agent: z.string(), depth: count, spans: z.array(span) });
const replay = z.looseObject({
  name: z.string(),
  invariants: z.record(invariant, z.string()),
  violations: z.array(z.looseObject({ invariant, message: z.string(), atMs: ms })),
  unmet: z.array(z.string()),
  rounds: z.array(z.looseObject({ outcome: z.string() })),
  calls: z.looseObject({}),
  totals: z.object({ children: count, modelCalls: count }),
  timeline: z.object({ endMs: ms, lanes: z.array(lane).min(1) }),
});

/** What `merge` relies on. The rest passes through. */
const shardResult = z.looseObject({
  format: z.literal(RESULT_FORMAT),
  command: z.literal('check'),
  target: z.string(),
  without: z.array(z.string()),
  allowed: z.array(invariant),
  seed: count,
  runs: count,
  fingerprint: z.string().regex(/^[\da-f]{16}$/),
  invariants: z.record(invariant, z.object({ exercised: count, failed: count })),
  failures: z.array(
    z.looseObject({
      invariant,
      firstRun: count,
      seed: count,
      message: z.string(),
      scenario: z.string(),
      allowed: z.boolean(),
      replay,
      fixed: replay.optional(),
    }),
  ),
  reached: z.array(z.object({ what: z.string(), runs: count })),
  growth: z.array(z.object({ runs: count, behaviours: count })).optional(),
  unhandled: z.array(z.string()).optional(),
  unchecked: z.array(invariant).optional(),
  exemptions: z.record(z.string(), count).optional(),
  missed: z.array(z.string()).optional(),
  unsupported: count,
  firstUnsupported: z.object({ run: count, cause: z.string() }).optional(),
  inconclusiveRuns: count,
  inconclusive: z.array(z.object({ run: count, cause: z.string(), command: z.string() })),
  interrupted: z.boolean(),
  shard: z.object({ index: count.min(1), count }).refine((shard) => shard.index <= shard.count),
  campaign: z.string().optional(),
  plan: z.object({ version: z.string(), runs: count.nullable(), scenarios: z.string().nullable() }),
});

export interface ShardResult extends CheckResult {
  /** The id of the campaign, if the command that wrote the result knew one. */
  campaign?: string;
}

export interface Shard {
  file: string;
  result: ShardResult;
}

/** Reads what `check --out FOLDER` wrote. The path of its result.json will do as well. */
export function readShard(folder: string): Shard {
  const file = /\.json$/i.test(folder) ? folder : join(folder, 'result.json');
  const text = readText(file, LARGEST_RESULT_BYTES);
  const refuse = (cause: string) =>
    new InputError(
      file,
      undefined,
      `is not a result of \`handback check\` in format ${RESULT_FORMAT}: ${cause}.`,
    );
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    throw refuse((error as Error).message);
  }
  const [issue] = shardResult.safeParse(data).error?.issues ?? [];
  if (issue) throw refuse(`${issue.path.join('.')}: ${issue.message}`);
  const result = data as ShardResult;
  // A failure that did not repeat is counted as a run that could not be judged.
  const unexplained = invariantNames.find(
    (name) =>
      result.invariants[name].failed > 0 && !result.failures.some(({ invariant }) => invariant === name),
  );
  if (unexplained && result.inconclusiveRuns === 0)
    throw refuse(`${unexplained} failed, and its counterexample is missing`);
  return { file, result };
}
