const FRAMES = 30;

export interface Stack {
  stack?: string;
}

/** The calls that led to `callee`. They are not formatted until they are read. */
export function captureStack(callee: (...args: never[]) => unknown): Stack {
  const holder = {};
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = FRAMES;
  Error.captureStackTrace(holder, callee);
  Error.stackTraceLimit = stackTraceLimit;
  return holder;
}

export function frames({ stack }: Stack): string[] {
  return Array.from(String(stack).matchAll(/^\s+at (.+)$/gm), (match) => match[1] as string);
}

/** The innermost call in the user's own code, or failing that in a library's. */
export function callSite(stack: Stack): string | undefined {
  const located = frames(stack).filter((frame) => /:\d+\)?$/.test(frame) && !/(^|[( ])node:/.test(frame));
  return located.find((frame) => !frame.includes('node_modules')) ?? located[0];
}
