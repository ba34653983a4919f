import { createRequire } from 'node:module';

// An `import` of this CommonJS package would parse it twice, which shows in a command's start-up time.
export const FakeTimers: typeof import('@sinonjs/fake-timers') = createRequire(import.meta.url)(
  '@sinonjs/fake-timers',
);
