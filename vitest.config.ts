import { defineConfig } from 'vitest/config';

/** These leave nothing behind in their process, so they share one and load the harness once. */
const SHARING = ['src/{oracle,history,timeline,scenario}/**/*.test.ts'];

export default defineConfig({
  test: {
    testTimeout: 120_000,
    maxWorkers: '100%',
    projects: [
      { extends: true, test: { name: 'sharing', include: SHARING, isolate: false } },
      {
        extends: true,
        test: {
          name: 'isolated',
          include: ['src/**/*.test.ts', 'properties/**/*.test.ts', 'docs/*.test.ts'],
          exclude: SHARING,
        },
      },
    ],
  },
});
