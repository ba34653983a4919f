import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The folder that holds this package's package.json. */
export const packageRoot = join(import.meta.dirname, '..', '..');

export const packageVersion = (): string =>
  JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8')).version;
