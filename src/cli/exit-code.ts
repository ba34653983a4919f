export const ExitCode = { held: 0, failed: 1, badInput: 2, unjudged: 3 } as const;
