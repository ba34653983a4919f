import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename, join } from 'node:path';

const folder = join(import.meta.dirname, 'sections');
const sections = readdirSync(folder).map((file) => basename(file, '.ts'));
const asked = process.argv.slice(2);

const unknown = asked.filter((name) => !sections.includes(name));
if (unknown.length > 0) {
  console.error(`No section is called ${unknown.join(' or ')}. There are: ${sections.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node} on ${cpus().length} x ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : sections) {
  console.log(`\n## ${name}\n`);
  // A process each, so that no section inherits another's heap or compiled code.
  const flags = [...process.execArgv, '--expose-gc'];
  execFileSync(process.execPath, [...flags, join(folder, `${name}.ts`)], { stdio: 'inherit' });
}
