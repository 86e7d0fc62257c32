import { createReadStream, fstatSync, openSync, type Stats } from 'node:fs';
import { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import { isatty, ReadStream } from 'node:tty';
import type { Puzzle } from '@puzzles/engine';
import {
  createDecoder,
  createReader,
  isWorkbook,
  MAX_WORKBOOK_BYTES,
  readWorkbook,
  type CaseRecord,
  type ReadOptions,
} from '@puzzles/formats';
import { within } from '../waiting';
import { failure, trying } from './failure';

/** A file, a folder or stdin, as cases. */
export interface Input {
  stats: Stats;
  /** Whether a person is typing it. */
  typed: boolean;
  /** The cases, in groups as they arrive. No group is empty. */
  groups: AsyncGenerator<CaseRecord[], void>;
  /** How many cases there are, as far as those read so far tell. Unknown for a pipe. */
  estimate(): number | undefined;
  /** Whether it began with a byte order mark. Known once a group has come. */
  hadMark(): boolean;
}

/** A pipe that is silent for this long has paused, and what is clear of it is answered. */
const PAUSE_MS = 100;

// A file stream would wait for a pipe or a terminal in a thread that `process.exit` then waits for.
function streamOf(fd: number, stats: Stats): Readable {
  if (fd === 0) return process.stdin;
  if (isatty(fd)) return new ReadStream(fd);
  return stats.isFIFO() ? new Socket({ fd, writable: false }) : createReadStream('', { fd });
}

/** Opens a file of text or a workbook, or stdin for `-`. */
export function openInput(puzzle: Puzzle, path: string, options: ReadOptions): Input {
  const doing = `read ${path === '-' ? 'stdin' : path}`;
  const fd = path === '-' ? 0 : trying(doing, () => openSync(path, 'r'));
  const stats = trying(doing, () => fstatSync(fd));
  const typed = isatty(fd);
  let hadMark = false;
  let bytes = 0;
  let cases = 0;
  let ended = false;

  /** The bytes as they come, and undefined for each pause. */
  async function* pieces(): AsyncGenerator<Buffer | undefined, void> {
    const chunks: AsyncIterator<Buffer, void> = streamOf(fd, stats)[Symbol.asyncIterator]();
    while (true) {
      const coming = chunks.next().catch((error: unknown) => {
        throw failure(doing, error);
      });
      if (!stats.isFile() && !(await within(PAUSE_MS, coming))) yield undefined;
      const chunk = await coming;
      if (chunk.done) return;
      bytes += chunk.value.length;
      yield chunk.value;
    }
  }

  async function* read(): AsyncGenerator<CaseRecord[], void> {
    const reader = createReader(puzzle, options);
    const decoder = createDecoder();
    const workbook: Buffer[] = [];
    for await (const piece of pieces()) {
      const isFirst = piece?.length === bytes;
      if (!piece) {
        yield reader.pause({ decide: typed });
      } else if (isFirst ? isWorkbook(piece) : workbook.length > 0) {
        workbook.push(piece);
        if (bytes > MAX_WORKBOOK_BYTES) break;
      } else {
        const text = decoder.push(piece);
        hadMark ||= isFirst && text.startsWith('\ufeff');
        yield reader.push(text);
      }
    }
    // The user of a workbook will open the output in a spreadsheet, which needs the mark.
    hadMark ||= workbook.length > 0;
    yield workbook.length > 0
      ? await readWorkbook(puzzle, Buffer.concat(workbook), options)
      : [...reader.push(decoder.end()), ...reader.end()];
    ended = true;
  }

  async function* groups(): AsyncGenerator<CaseRecord[], void> {
    for await (const group of read()) {
      cases += group.length;
      if (group.length > 0) yield group;
    }
  }

  return {
    stats,
    typed,
    groups: groups(),
    hadMark: () => hadMark,
    estimate() {
      if (ended) return cases;
      return stats.isFile() && cases > 0 ? (cases * stats.size) / bytes : undefined;
    },
  };
}
