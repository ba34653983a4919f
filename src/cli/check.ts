import { type CheckOptions, check } from '../campaign/check.ts';
import { optionsOf, type TargetFlags } from './flags.ts';
import { interruptible } from './interrupt.ts';
import { progressOn } from './progress.ts';
import { publish } from './publish.ts';

type CheckFlags = TargetFlags & Pick<CheckOptions, 'runs' | 'only' | 'workers' | 'shard'> & { for?: number };

export async function checkCommand(paths: string[], flags: CheckFlags): Promise<void> {
  const { runs, only, workers, shard, out } = flags;
  const options = {
    ...optionsOf(paths, flags),
    runs,
    only,
    workers,
    shard,
    out,
    forMs: flags.for,
    onWarning: console.error,
  };
  const progress = progressOn(process.stderr);
  await publish(flags, () =>
    interruptible((signal) => check({ ...options, signal, onProgress: progress.show })).finally(
      progress.clear,
    ),
  );
}
