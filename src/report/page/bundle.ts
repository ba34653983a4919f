import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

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
const folders = Object.entries(metafile.outputs[script]?.inputs ?? {})
  .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
  .flatMap(([path]) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
for (const folder of new Set(folders.sort())) {
  const name = folder.split('node_modules/').at(-1);
  for (const file of readdirSync(join(root, folder)).filter((each) => /^licen[cs]e/i.test(each))) {
    // A browser drops carriage returns before it hashes a script for the page's policy.
    const licence = readFileSync(join(root, folder, file), 'utf8').replaceAll('\r', '');
    appendFileSync(join(root, script), `/*! ${name}\n${licence}*/\n`);
  }
}
