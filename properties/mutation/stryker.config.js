export default {
  mutate: ['src/core/**/*.ts', '!**/*.{test,fixture}.ts'],
  plugins: ['./properties/mutation/runner.ts'],
  testRunner: 'simulation',
  ignorePatterns: ['/*', '!/src', '!/scenarios', '!/properties', '!/package.json'],
  disableTypeChecks: false,
  concurrency: 1,
  // The search for killers is part of the dry run.
  dryRunTimeoutMinutes: 120,
  // Well above any test's time, so that a busy machine does not pass for a kill.
  timeoutMS: 120_000,
  thresholds: { high: 90, low: 88, break: 88 },
  reporters: ['clear-text', 'html', 'json'],
  clearTextReporter: { reportTests: false, reportMutants: false },
  htmlReporter: { fileName: 'reports/latest/mutation.html' },
  jsonReporter: { fileName: 'reports/latest/mutation.json' },
  tempDirName: 'reports/latest/stryker',
  warnings: { slow: false },
};
