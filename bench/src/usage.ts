import { writeFileSync } from 'node:fs';
import { node, scratchFile } from './program';

/** What a whole process used, with all its threads. */
export interface Usage {
  wallMs: number;
  cpuMs: number;
  peakMb: number;
}

/**
 * Loaded into the process, and into each of its threads. The main thread ends last, so its line is
 * the last of stderr. `maxRSS` is second best: on Linux it starts from the parent's.
 */
const PROBE = `
const { existsSync, readFileSync, writeSync } = require('node:fs');
process.on('exit', () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const status = existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : '';
  const peakKb = /VmHWM:\\s*(\\d+)/.exec(status)?.[1] ?? maxRSS;
  writeSync(2, '\\n' + (userCPUTime + systemCPUTime) / 1000 + ' ' + peakKb / 1000);
});`;

const probe = scratchFile('probe.cjs');
writeFileSync(probe, PROBE);

/** Runs Node as {@link node} does, and measures it. */
export function usageOf(words: readonly string[], output?: string): Usage {
  const start = performance.now();
  const stderr = node(['--require', probe, ...words], output);
  const wallMs = performance.now() - start;
  const [cpuMs, peakMb] = stderr
    .slice(stderr.lastIndexOf('\n') + 1)
    .split(' ')
    .map(Number);
  return { wallMs, cpuMs, peakMb };
}
