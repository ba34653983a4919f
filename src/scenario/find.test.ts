import { symlinkSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from './examples.fixture.ts';
import { findScenarioFiles } from './find.ts';
import { loadScenario } from './load.ts';

const { folder, save } = scratchFolder();
for (const name of [
  'b.yml',
  'a [1].yaml',
  'deep/c.JSON',
  'notes.md',
  '.hidden/d.yaml',
  'node_modules/e.json',
]) {
  save(`cases/${name}`, '');
}
save('docs/readme.md', '');

const found = (...paths) =>
  findScenarioFiles(paths.map((path) => join(folder, path))).map((file) => relative(folder, resolve(file)));

test('searches folders, and gives each file once and in order', () => {
  expect(found('cases/b.yml', 'cases')).toEqual(['cases/a [1].yaml', 'cases/b.yml', 'cases/deep/c.JSON']);
});

test('takes a file by its name even if that looks like a pattern', () => {
  expect(found('cases/a [1].yaml', 'cases/notes.md')).toEqual(['cases/a [1].yaml', 'cases/notes.md']);
});

test('expands patterns that the shell left alone', () => {
  expect(found('**/*.y*ml')).toEqual(['cases/a [1].yaml', 'cases/b.yml']);
  expect(found('cases/d*')).toEqual(['cases/deep/c.JSON']);
});

test.each([
  ['cases/b.yaml', 'matches no scenario file. Did you mean "b.yml"?'],
  ['nowhere/*.yaml', 'matches no scenario file.'],
  ['docs', 'holds no .yaml, .yml or .json file.'],
])('refuses %s although another path matches', (path, cause) => {
  expect(() => found('cases', path)).toThrow(`${join(folder, path)}: ${cause}`);
});

test('refuses an empty path, which is what an unset variable gives', () => {
  expect(() => findScenarioFiles([''])).toThrow('a path cannot be empty.');
});

test('does not pass over a broken link', () => {
  symlinkSync('gone.yaml', join(save('links/a.md', ''), '../link.yaml'));
  const [link] = findScenarioFiles([join(folder, 'links')]);
  expect(() => loadScenario(link)).toThrow('cannot be read: no such file or directory.');
});
