import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import pLimit from 'p-limit';
import { STORE_FORMAT, type Store, type Stored, type StoredRecord } from './store.ts';
import { describeError } from './text.ts';

export interface DiskStore extends Store {
  /** Removes a closed conversation for good. */
  delete(conversationId: string): Promise<void>;
}

const RECORD_FILE = /^([0-9a-f]{64})\.(\d+)\.json$/;

// Well under the usual limit of 256 open files.
const OPEN_FILES = 64;

const sha256 = (text: string): string => createHash('sha256').update(text).digest('hex');

class NewerFormat extends Error {}

function decode(text: string): StoredRecord {
  const { checksum, record } = JSON.parse(text);
  if (checksum !== sha256(JSON.stringify(record))) throw new Error('its checksum does not match');
  if (record.format !== STORE_FORMAT) throw new NewerFormat(`store format ${record.format}`);
  return record;
}

/** A file for each record, under `directory`. Ids are hashed, so none ever becomes a path. */
export function diskStore(directory: string): DiskStore {
  const root = resolve(directory);
  const folderOf = (conversationId: string): string => join(root, sha256(conversationId));
  const withOpenFile = pLimit(OPEN_FILES);
  return {
    async write(conversationId, record) {
      const text = JSON.stringify({ checksum: sha256(JSON.stringify(record)), record });
      const folder = folderOf(conversationId);
      const file = join(folder, `${sha256(record.thread)}.${record.sequence}.json`);
      const { default: writeFileAtomic } = await import('write-file-atomic');
      await mkdir(folder, { recursive: true, mode: 0o700 });
      await withOpenFile(() => writeFileAtomic(file, text, { mode: 0o600 }));
    },

    async read(conversationId) {
      const folder = folderOf(conversationId);
      await mkdir(folder, { recursive: true, mode: 0o700 });
      const stored: Stored = { records: [], damaged: [] };
      const unreadable: { owner: string; sequence: number; message: string }[] = [];
      const threadsByHash = new Map<string, string>();
      await withOpenFile.map(await readdir(folder), async (name) => {
        const [, owner, sequence] = RECORD_FILE.exec(name) ?? [];
        if (owner === undefined) return;
        const file = join(folder, name);
        try {
          const record = decode(await readFile(file, 'utf8'));
          threadsByHash.set(owner, record.thread);
          stored.records.push(record);
        } catch (error) {
          if (error instanceof NewerFormat)
            throw new Error(`${file} has ${error.message}: upgrade handback.`);
          const message = `${file} is damaged: ${describeError(error)}`;
          unreadable.push({ owner, sequence: Number(sequence), message });
        }
      });
      for (const { owner, sequence, message } of unreadable) {
        stored.damaged.push({ thread: threadsByHash.get(owner) ?? null, sequence, message });
      }
      return stored;
    },

    delete: (conversationId) => rm(folderOf(conversationId), { recursive: true, force: true }),
  };
}
