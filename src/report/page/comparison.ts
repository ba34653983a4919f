import { html, type TemplateResult } from 'lit-html';
import { formatTime } from '../../history/clock.ts';
import type { Timeline } from '../../history/timeline.ts';
import { chiefViolations, findingsOf } from '../findings.ts';
import { standings } from '../standing.ts';
import { storyOf } from '../story.ts';
import type { Take } from '../takes.ts';
import { counted, printable } from '../text.ts';
import { commandBox } from './parts.ts';
import { createViewer } from './viewer.ts';

/** Runs whose lengths differ by more than this start on scales of their own, or the shorter would be a sliver. */
const COMPARABLE = 5;

/** The runs of one scenario, side by side. */
export function comparison(takes: Take[]): TemplateResult {
  const horizons = takes.map(({ replay }) => horizonOf(replay.timeline));
  const longest = Math.max(...horizons);
  const startShared = longest <= Math.min(...horizons) * COMPARABLE;
  const focus = takes
    .flatMap(({ replay }) => chiefViolations(replay))
    .find(({ call }) => call !== undefined)?.call;
  const viewers = takes.map((take) => createViewer(take, focus));
  const rescale = (shared: boolean) => {
    for (const [place, viewer] of viewers.entries())
      viewer.showUpTo(shared ? longest : (horizons[place] ?? 0));
  };
  rescale(startShared);
  const toggle = ({ target }: Event) => rescale((target as HTMLInputElement).checked);

  const choice = html`<label><input type="checkbox" ?checked=${startShared} @change=${toggle}>
    One time scale for both</label>`;
  return html`${horizons.some((horizon) => horizon < longest) ? choice : ''}
    <div class="takes">${takes.map((take, place) => takeView(take, viewers[place]?.element))}</div>`;
}

/** How far a picture must reach: to the last thing that happened, and to the limits that were near. */
function horizonOf({ lanes }: Timeline): number {
  return lanes
    .flatMap(({ spans }) =>
      spans.flatMap(({ toMs, bounds = [] }) => [toMs, ...bounds.map(({ atMs }) => atMs)]),
    )
    .reduce((latest, ms) => Math.max(latest, ms), 1);
}

function takeView({ title, replay }: Take, viewer: HTMLElement | undefined): TemplateResult {
  const { timeline, totals, violations } = replay;
  const findings = findingsOf(replay).map(
    ({ standing, text }) =>
      html`<li class=${standings[standing].tone}>${standings[standing].mark} ${printable(text)}</li>`,
  );
  const story = storyOf(timeline, chiefViolations(replay)).map(
    ({ time, text, tone }) =>
      html`<tr><td class="number">${time}</td><td class=${tone}>${printable(text)}</td></tr>`,
  );
  const broken = violations.map(
    ({ invariant, message }) =>
      html`<tr class="bad"><td class="number">✗</td><td>${invariant}: ${printable(message)}</td></tr>`,
  );
  return html`<section class="take">
    <header>
      <h4>${printable(title)}</h4>
      <span class="muted">${formatTime(timeline.endMs)}, ${counted(totals.children, 'child', 'children')}</span>
    </header>
    <ul class="findings">${findings.length > 0 ? findings : html`<li class="good">✓ No invariant fails.</li>`}</ul>
    ${viewer}
    <footer>
      <details><summary>The timeline as text</summary><table class="story"><tbody>${story}${broken}</tbody></table></details>
      ${commandBox(replay.command)}
    </footer>
  </section>`;
}
