import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { licencesOf } from '../licences.ts';

// The page is bundled by the build, so that writing a report loads none of its libraries.

const root = join(import.meta.dirname, '../../..');
const script = 'dist/report/page.js';

const { metafile } = await build({
  absWorkingDir: root,
  entryPoints: [
    { in: 'src/report/page/main.ts', out: 'page' },
    { in: 'src/report/page/style.css', out: 'page' },
  ],
  outdir: 'dist/report',
  bundle: true,
  minify: true,
  target: 'es2022',
  metafile: true,
});

// Every report holds a copy of the libraries, and their licences ask to go with each copy.
const inputs = Object.entries(metafile.outputs[script]?.inputs ?? {})
  .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
  .map(([path]) => path);
// A browser drops carriage returns before it hashes a script for the page's policy.
for (const licence of licencesOf(root, inputs))
  appendFileSync(join(root, script), `/*! ${licence.replaceAll('\r', '')}*/\n`);
