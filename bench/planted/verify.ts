import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { cli as soundCli } from '../support/command.ts';
import { bugsIn, folderOf, PROGRAMS } from './agents.ts';
import { type Bug, bugsOf, replaced, SETS } from './bugs.ts';
import { withBug } from './plant.ts';

interface Played {
  ok: boolean;
  fingerprint: string;
  invariants: Record<string, string>;
  violations: unknown[];
  unmet: unknown[];
}

function play(cli: string, file: string, out: string): Played {
  const { stdout, stderr } = spawnSync(process.execPath, [cli, 'run', file, '--json', '--out', out], {
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout).scenarios[0];
}

/** Plays the witness without the bug and with it. Returns the invariants that the bug breaks. */
function prove(bug: Bug): Promise<string[]> {
  return withBug(bug, (cli, folder) => {
    const [file, out] = [join(folder, `${bug.name}.json`), join(folder, 'out')];
    writeFileSync(file, JSON.stringify(bug.witness));
    const sound = play(soundCli, file, out);
    if (!sound.ok)
      throw new Error(
        `${bug.name}: the core fails its witness. ${JSON.stringify([sound.violations, sound.unmet])}`,
      );
    const broken = play(cli, file, out);
    if (broken.fingerprint === sound.fingerprint)
      throw new Error(`${bug.name} makes no difference to its witness.`);
    const failed = Object.keys(broken.invariants).filter((name) => broken.invariants[name] === 'fail');
    const seen = [...failed, ...(broken.unmet.length > 0 ? ['an expectation'] : [])];
    console.log(`${bug.name}: ${seen.join(', ') || 'only its history differs'}`);
    return failed;
  });
}

const { values, positionals: asked } = parseArgs({
  options: { witnesses: { type: 'boolean' } },
  allowPositionals: true,
});
const chosen = SETS.flatMap((set) =>
  bugsOf(set).filter(({ name }) => asked.length === 0 || asked.includes(set) || asked.includes(name)),
);
if (chosen.length === 0) throw new Error(`No set or bug is called ${asked.join(' or ')}.`);

for (const program of PROGRAMS) for (const bug of bugsIn(program)) replaced(bug, folderOf(program));

let [good, noticed] = [0, 0];
for (const bug of chosen) {
  try {
    replaced(bug);
    if (values.witnesses && (await prove(bug)).length > 0) noticed += 1;
    good += 1;
  } catch (error) {
    console.error((error as Error).message);
    process.exitCode = 1;
  }
}
console.log(
  values.witnesses
    ? `${good} of ${chosen.length} bugs are proved, and an invariant fails on the witnesses of ${noticed}.`
    : `${good} of ${chosen.length} replacements apply.`,
);
