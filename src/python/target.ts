import type { ByStart } from '../targets/own-agents.ts';
import { presetTarget } from '../targets/preset.ts';
import type { Target } from '../world/target.ts';
import { Child, type Launch } from './child.ts';
import { Claims } from './claims.ts';
import { dialect } from './dialect.ts';
import { LockStep } from './lock-step.ts';
import { tracebackPrinter } from './traceback.ts';

/** Starts Python and loads a target in it. One process serves many runs, until it dies or cannot be tidied. */
export async function pythonTarget(launch: Launch, more: Partial<ByStart<string>> = {}): Promise<Target> {
  let child = new Child(launch);
  const { name, subAgents, tools, promises, background, lacks, rawAnswers, ...hello } = await child.hello;
  const claims = hello.claims ? new Claims() : undefined;
  const onError = tracebackPrinter();

  const target = presetTarget(dialect, {
    name: name ?? undefined,
    subAgents,
    tools,
    promises: promises ?? undefined,
    background: background ?? undefined,
    handles: hello.handles ?? undefined,
    strict: hello.strict ?? undefined,
    claim: claims?.claim,
    start: (world) => new LockStep(child, claims?.around(world, child) ?? world, onError),
    ...more,
    // A stand-in returns text, so it cannot return a value that JSON would lose.
    lacks: [...(more.lacks ?? lacks ?? []), 'tool-value'],
  });

  async function prepare(): Promise<void> {
    const { clean } = await child.ask('reset', {}).catch(() => ({ clean: false }));
    if (clean) return;
    child.end('It was replaced.');
    child = new Child(launch);
    await child.hello;
    await child.ask('reset', {});
  }

  return { ...target, rawAnswers, prepare };
}
