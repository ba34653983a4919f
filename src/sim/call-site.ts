export function callSite(error: Error): string | undefined {
  return error.stack
    ?.split('\n')
    .slice(2)
    .find((line) => !line.includes('node:'))
    ?.replace(/^\s*at /, '');
}
