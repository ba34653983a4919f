export { formatDuration as formatTime } from '../core/duration.ts';
