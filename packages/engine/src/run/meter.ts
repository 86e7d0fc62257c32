import { DEFAULT_MAX_STATES, type Limits } from '../options';
import type { Stats, StopReason } from '../result';

/** The most work between two looks at the clock. */
const MAX_STRIDE = 1024;
/** The stride shrinks when the work between two looks takes longer than this. */
const POLL_MS = 2;
const PROGRESS_MS = 50;

/** Counts work and watches the limits. Reading the clock is dear, so it does that in strides. */
export class Meter {
  expanded = 0;
  generated = 0;
  stored = 0;
  lowerBound = 0;
  upperBound: number | undefined = undefined;
  readonly maxNodes: number;
  readonly maxDepth: number;
  readonly maxStates: number;
  /** The work left before the next `poll`. */
  fuel = 1;
  private stride = 1;
  private reason: StopReason | undefined = undefined;
  private origin = performance.now();
  private pausedAt: number | undefined = undefined;
  private polledMs = 0;
  private reportedMs: number | undefined = undefined;

  constructor(private readonly limits: Limits) {
    this.maxNodes = limits.maxNodes ?? Infinity;
    this.maxDepth = limits.maxDepth ?? Infinity;
    this.maxStates = limits.maxStates ?? DEFAULT_MAX_STATES;
  }

  spend(work = 1): StopReason | undefined {
    this.fuel -= work;
    return this.fuel > 0 ? undefined : this.poll();
  }

  /** Reports progress, and reads the clock and the signal. Once stopped, it stays so. */
  poll(): StopReason | undefined {
    if (this.reason) return this.reason;
    const { signal, onProgress, timeLimitMs = Infinity } = this.limits;
    const now = this.elapsedMs();
    if (onProgress && this.isReportDue(now)) {
      this.reportedMs = now;
      const { lowerBound, upperBound } = this;
      onProgress({ ...this.stats(), lowerBound, ...(upperBound !== undefined && { upperBound }) });
    }
    if (signal?.aborted) this.reason = 'aborted';
    else if (now >= timeLimitMs) this.reason = 'timeLimit';

    const growth = Math.min(2, POLL_MS / (now - this.polledMs));
    this.stride = Math.max(1, Math.min(MAX_STRIDE, Math.floor(this.stride * growth)));
    this.polledMs = now;
    this.fuel = this.reason ? 0 : this.stride;
    return this.reason;
  }

  /** Notes that `count` states are held, or returns false if that is too many. */
  hold(count: number): boolean {
    if (count > this.maxStates) return false;
    if (count > this.stored) this.stored = count;
    return true;
  }

  pause(): void {
    this.pausedAt = performance.now();
  }

  resume(): void {
    if (this.pausedAt !== undefined) this.origin += performance.now() - this.pausedAt;
    this.pausedAt = undefined;
  }

  elapsedMs(): number {
    return (this.pausedAt ?? performance.now()) - this.origin;
  }

  stats(): Stats {
    const { expanded, generated, stored } = this;
    return { expanded, generated, stored, elapsedMs: this.elapsedMs() };
  }

  private isReportDue(now: number): boolean {
    if (this.reportedMs === undefined && this.stride === MAX_STRIDE) return true;
    return now - (this.reportedMs ?? 0) >= PROGRESS_MS;
  }
}
