import { DEFAULT_MAX_STATES, type Limits } from '../options';
import type { Stats, StopReason } from '../result';

/** The most work between two polls. */
const MAX_STRIDE = 1024;
/** The time that should pass between two polls, at most. */
const POLL_MS = 2;
/** The most steps between two glances at the clock, and so the most that can overrun a time limit. */
const GLANCE_STEPS = 8;
const PROGRESS_MS = 50;

/**
 * Counts work and watches the limits. A *poll* checks them all and reports progress; that is dear,
 * so it comes once in a *stride* of work. Steps can turn slow at any moment, so where time matters
 * the meter also *glances* at the clock every few steps, and polls early if the stride runs late.
 */
export class Meter {
  expanded = 0;
  generated = 0;
  stored = 0;
  lowerBound = 0;
  upperBound: number | undefined = undefined;
  readonly maxNodes: number = Infinity;
  readonly maxDepth: number = Infinity;
  readonly maxStates: number = DEFAULT_MAX_STATES;
  /** The steps left before the next glance, and the work left in the stride after those. */
  private stepsLeft = 1;
  private workLeft = 0;
  private stride = 1;
  private stepsPerGlance = MAX_STRIDE;
  private reason: StopReason | undefined = undefined;
  private origin = performance.now();
  private pausedAt: number | undefined = undefined;
  private polledMs = 0;
  private reportedMs: number | undefined = undefined;

  constructor(private readonly limits: Limits) {
    this.maxNodes = limits.maxNodes ?? Infinity;
    this.maxDepth = limits.maxDepth ?? Infinity;
    this.maxStates = limits.maxStates ?? DEFAULT_MAX_STATES;
    const { timeLimitMs = Infinity, signal, onProgress } = limits;
    if (timeLimitMs < Infinity || signal || onProgress) this.watchClock();
  }

  /** Makes the meter glance at the clock between polls. */
  watchClock(): void {
    this.stepsPerGlance = GLANCE_STEPS;
  }

  /** Counts one step, such as trying a move, and tells whether it is time to poll. */
  tick(): boolean {
    return --this.stepsLeft <= 0 && this.glance();
  }

  /** `tick`, for a few steps at once. */
  tickBy(steps: number): boolean {
    return (this.stepsLeft -= steps) <= 0 && this.glance();
  }

  /** How many steps may be taken before one whose `tick` could ask for a poll. */
  stepsBeforeGlance(): number {
    return this.stepsLeft - 1;
  }

  spend(work = 1): StopReason | undefined {
    this.workLeft -= work - 1;
    return this.tick() || this.stepsLeft + this.workLeft <= 0 ? this.poll() : undefined;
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
    this.workLeft = this.reason ? 0 : this.stride;
    this.allowSteps();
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

  private glance(): boolean {
    if (this.workLeft <= 0 || this.reason || this.elapsedMs() - this.polledMs > POLL_MS)
      return true;
    this.allowSteps();
    return false;
  }

  private allowSteps(): void {
    // `| 0` keeps the hot counter a small integer, even after a fraction of work was spent.
    this.stepsLeft = Math.min(this.workLeft, this.stepsPerGlance) | 0;
    this.workLeft -= this.stepsLeft;
  }

  private isReportDue(now: number): boolean {
    if (this.reportedMs === undefined && this.stride === MAX_STRIDE) return true;
    return now - (this.reportedMs ?? 0) >= PROGRESS_MS;
  }
}
