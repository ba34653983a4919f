/** Prints a Markdown table that also lines up in a terminal. The keys of the first row are the headings. */
export function printTable(rows: Record<string, string | number>[]): void {
  const headings = Object.keys(rows[0] ?? {});
  const cells = [headings, ...rows.map((row) => headings.map((heading) => String(row[heading] ?? '')))];
  const widths = headings.map((_, column) => Math.max(3, ...cells.map((row) => row[column]?.length ?? 0)));
  const rule = widths.map((width, column) => '-'.repeat(width - 1) + (column === 0 ? '-' : ':'));
  for (const row of cells.toSpliced(1, 0, rule)) {
    const padded = row.map((cell, column) => cell[column === 0 ? 'padEnd' : 'padStart'](widths[column] ?? 0));
    console.log(`| ${padded.join(' | ')} |`);
  }
  console.log();
}

export const times = (ratio: number): string => `${ratio.toFixed(1)}x`;

export const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** A ratio beside its goal, such as `5.2x (goal 5x: met)`. */
export function against(ratio: number, goal: { atLeast: number } | { atMost: number }): string {
  const [bound, met] =
    'atLeast' in goal ? [goal.atLeast, ratio >= goal.atLeast] : [goal.atMost, ratio <= goal.atMost];
  return `${times(ratio)} (goal ${bound}x: ${met ? 'met' : 'MISSED'})`;
}
