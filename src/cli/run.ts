import { run } from '../campaign/run.ts';
import { optionsOf, type TargetFlags } from './flags.ts';
import { interruptible } from './interrupt.ts';
import { publish } from './publish.ts';

export async function runCommand(paths: string[], flags: TargetFlags): Promise<void> {
  const options = optionsOf(paths, flags);
  // The core alone runs no code of the user's, so it is spared the time that a watched thread takes to start.
  if (flags.target === 'core') options.watchdog = undefined;
  await publish(flags, () => interruptible((signal) => run({ ...options, signal })));
}
