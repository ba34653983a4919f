import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { setInterval } from 'node:timers';
import { workerData } from 'piscina';
import { InputError } from '../../scenario/input-error.ts';
import { onEveryStep } from '../../sim/engine.ts';
import { type JobInput, type JobName, jobsOn } from './jobs.ts';
import { PULSE_MS, Pulse } from './pulse.ts';

export interface Task {
  name: JobName;
  input: JobInput<JobName>;
  pulse: SharedArrayBuffer;
}

/** An error loses its class between threads, so a user's mistake travels as data. */
export type Answer =
  { output: unknown } | { crash: unknown } | { refusal: Pick<InputError, 'message' | 'file' | 'line'> };

/**
 * Standard output is the result's alone, so whatever a target prints goes to standard error. It is written at
 * once, since a worker's own streams would count as real I/O in a run, and lose their end when it is stopped.
 */
function divertOutput(): void {
  const { write, writeSync } = fs;
  const diverted = <Write>(original: Write) =>
    ((fd: number, ...rest: unknown[]) =>
      (original as (...all: unknown[]) => unknown)(fd === 1 ? 2 : fd, ...rest)) as Write;
  Object.assign(fs, { write: Object.assign(diverted(write), write), writeSync: diverted(writeSync) });
  syncBuiltinESMExports();
  for (const stream of [process.stdout, process.stderr]) {
    stream.write = (chunk: string | Uint8Array, ...rest: unknown[]) => {
      try {
        writeSync(2, chunk as string);
      } catch {
        // A full or closed pipe loses a log line, which must not change the run.
      }
      const done = rest.at(-1);
      if (typeof done === 'function') queueMicrotask(() => done());
      return true;
    };
  }
}

divertOutput();
const doJob = jobsOn(workerData);
let pulse: Pulse | undefined;
const beat = (): void => pulse?.beat();
setInterval(beat, PULSE_MS / 2).unref();
onEveryStep(beat);

export default async function work({ name, input, pulse: buffer }: Task): Promise<Answer> {
  pulse = new Pulse(buffer);
  try {
    return { output: await doJob(name, input, pulse) };
  } catch (error) {
    if (!(error instanceof InputError)) return { crash: error };
    return { refusal: { message: error.message, file: error.file, line: error.line } };
  }
}
