import type { LoadHook } from 'node:module';
import { init, parse } from 'es-module-lexer';

const HELPER = `
function importOnce$(specifier, options) {
  const known = (importOnce$.known ??= new Map());
  if (!known.has(specifier)) known.set(specifier, import(specifier, options));
  return known.get(specifier);
}`;

/**
 * A loader hook. Once any hook is registered, as tsx's is, every `import()` is a message to another thread,
 * even for a module that is loaded. Mastra makes one in each model call, and no simulation waits for real I/O.
 * So each module remembers what it has imported.
 */
export const load: LoadHook = async (url, context, next) => {
  const loaded = await next(url, context);
  if (loaded.format !== 'module' || !loaded.source) return loaded;
  let source = typeof loaded.source === 'string' ? loaded.source : new TextDecoder().decode(loaded.source);
  if (!source.includes('import(')) return loaded;
  await init;
  const starts = parse(source)[0].flatMap(({ ss }) => (source.startsWith('import(', ss) ? ss : []));
  for (const start of starts.sort((a, b) => b - a)) {
    source = `${source.slice(0, start)}importOnce$${source.slice(start + 'import'.length)}`;
  }
  return { ...loaded, source: source + HELPER };
};
