import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { decodeHTML } from 'entities';
import { afterAll, expect, test } from 'vitest';
import * as given from './result.fixture.ts';
import { writeReports } from './write.ts';

const root = mkdtempSync(join(tmpdir(), 'handback-reports-'));
afterAll(() => rmSync(root, { recursive: true }));

const files = ['junit.xml', 'report.html', 'report.md', 'result.json'];
const read = (folder, file) => readFileSync(join(folder, file), 'utf8');

test('four reports go into a new folder, and each is replaced by a new file, never written over', async () => {
  const folder = join(root, 'new', 'déjà vu');
  await writeReports(given.checkOf(), folder);
  const before = files.map((file) => statSync(join(folder, file)).ino);
  const result = given.checkOf(given.crossed());
  await writeReports(result, folder);
  expect(readdirSync(folder)).toEqual(files);
  expect(JSON.parse(read(folder, 'result.json'))).toEqual(result);
  expect(files.filter((file, place) => statSync(join(folder, file)).ino === before[place])).toEqual([]);
});

test('a result that cannot be rendered leaves the earlier reports as they were', async () => {
  const folder = join(root, 'kept');
  await writeReports(given.checkOf(), folder);
  const before = files.map((file) => read(folder, file));
  await expect(writeReports(given.checkOf({ ...given.crossed(), timeline: null }), folder)).rejects.toThrow();
  expect(files.map((file) => read(folder, file))).toEqual(before);
});

test('a write that fails is reported, and leaves no temporary file', async () => {
  const folder = join(root, 'blocked');
  mkdirSync(join(folder, 'report.md'), { recursive: true });
  await expect(writeReports(given.checkOf(), folder)).rejects.toThrow(/report\.md/);
  expect(readdirSync(folder)).toEqual(files);
});

test.each(given.awkwardTexts)(
  'the page holds the whole result, and no tag of a scenario (%#)',
  async (text) => {
    const folder = join(root, 'page');
    const [result] = given.resultsFilledWith(text);
    await writeReports(result, folder);
    const page = read(folder, 'report.html');
    expect(JSON.parse(decodeHTML(page.match(/<template id="result">([^<]*)<\/template>/)[1]))).toEqual(
      result,
    );
    expect(page.match(/<\/script/gi)).toHaveLength(1);
  },
);
