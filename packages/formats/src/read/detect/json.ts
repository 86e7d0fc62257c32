/** The rules for JSON, and for the literals of Python and JavaScript. */
import { quote } from '@puzzles/engine/solver';
import type { Line } from '../form';
import { jsonReader } from '../json/reader';
import { isCode } from '../lines/looks';
import { isWrittenLikeWords, MOST_TITLES } from '../lines/preamble';
import { hasLabels } from './paste';
import { hasValid, isMostly, tryOn, type Open, type Verdict } from './rule';
import type { Sample } from './sample';

const COMMENTS = /^(?:\s*(?:\/\/|#|```).*\n){0,100}\s*/;
/** `cases = [`, with cases in it: `holes = [3]` is a value of one. */
const DECLARATION =
  /^(?:[\w.]+ ){0,3}[\w.]+(?:: ?[\w<>[\], ]{1,80}?)? ?= *(?=\[\s*[[({#/])|^export default /;
/** `{"board"` or `{board:`, but not the `{"G", "GG"}` of a table in source code. */
const OBJECT = /^\{\s*(?:["'](?![^"'\n]*["']\s*[,}])|\w+\s*:|[}#/])/;
const ARRAY = /^\[\s*(?:[[{("'\]#/]|-?\d[\d.eE+_n]*\s*,)/;
/** A line inside JSON, or a whole case of it. */
const JSON_LINE = /^(?:\{\s*$|\[\s*(?:[{"']|-?\d+\s*,.*\[)|"[^"]*"\s*:|\}\s*,?$)/;

function beginsAsJson(text: string): boolean {
  const start = text
    .slice(0, 2 ** 16)
    .replace(COMMENTS, '')
    .replace(DECLARATION, '');
  return OBJECT.test(start) || ARRAY.test(start);
}

/** Reads JSON below a title, of which the reader makes nothing but faults. */
function openBelow(titles: readonly Line[]): Open {
  const lastTitle = titles.at(-1)?.line ?? 0;
  return (reading) => {
    for (const { text, line } of titles)
      reading.warn(line, `${quote(text.trim())} is read as a title`);
    return jsonReader({
      ...reading,
      emit(record) {
        if (record.line > lastTitle) reading.emit(record);
      },
    });
  };
}

function isProgramOrPage(sample: Sample): boolean {
  const code = sample.texts.filter((text) => isCode(text) && !/^[[\]{}"']/.test(text));
  return hasLabels(sample) || code.length > 1;
}

export function startsAsJson(sample: Sample, isForced: boolean): Verdict | undefined {
  if (!isForced && !beginsAsJson(sample.text)) return undefined;
  const isSure = isForced || hasValid(sample, tryOn(sample, jsonReader));
  if (!isSure && isProgramOrPage(sample)) return undefined;
  return { open: jsonReader, from: isSure ? 'growing' : 'paused' };
}

/** JSON below a title, or below a first line that is broken. */
export function holdsJson(sample: Sample): Verdict | undefined {
  const { written } = sample;
  const texts = written.map(({ text }) => text.slice(0, 4000).trim());
  const end = texts.findIndex((text) => /^[[{]|=\s*\[/.test(text) || !isWrittenLikeWords(text));
  const isTitled = end > 0 && end <= MOST_TITLES && beginsAsJson(texts.slice(end).join('\n'));
  const open = openBelow(isTitled ? written.slice(0, end) : []);
  const isJson =
    isMostly(texts, (text) => OBJECT.test(text) || JSON_LINE.test(text)) ||
    (isTitled && hasValid(sample, tryOn(sample, open).slice(0, 1)));
  return isJson && !isProgramOrPage(sample) ? { open, from: 'paused' } : undefined;
}
