/** The labels of a judge's page, in English and in Chinese. */

export interface Label {
  /**
   * A `heading` or an `input` begins a case. `expected` outranks `output`, which on a result panel
   * is what the user's own code gave. An `aside` begins prose, and a `printout` what that code printed.
   */
  kind: 'heading' | 'input' | 'output' | 'expected' | 'aside' | 'printout';
  /** What follows it on its line. */
  rest: string;
  /** `Output 2`, with no colon: the number may be the label's own, or what it labels. */
  number?: string;
}

const WORDS: Readonly<Record<Label['kind'], string>> = {
  aside:
    'explanation|constraints|notes?|hints?|use testcase|testcase example|解释|解釋|提示|说明|注意',
  heading: 'examples?|samples?|case|test ?cases?|test|示例|样例|范例|例子?|测试用例',
  input:
    '(?:(?:sample|example|your|test|last executed) )?inputs?|(?:样例|示例|最后执行的)?(?:输入|輸入|入力)(?:样例|示例)?',
  expected: 'expected(?: output| answer| result)?|[预期][期望](?:结果|输出)',
  output:
    '(?:(?:sample|example|your) )?(?:outputs?|answer|result)|returns?|(?:样例|示例)?(?:输出|輸出|出力)(?:样例|示例)?|返回',
  printout: 'stdout|标准输出',
};

const LABELS = (Object.keys(WORDS) as Label['kind'][]).map((kind) => ({
  kind,
  // The word, perhaps a number, and then a colon, the end of the line, or a value.
  pattern: new RegExp(
    `^(?:${WORDS[kind]})(?:\\s*#?(\\d{1,6}))?\\s*(?:(:|=>?|->|[-–](?=\\s))|\\.?$|(?<=\\s)(?=["'\\[{]|[-−–]1$|\\w+\\s*=))`,
    'i',
  ),
}));

/** TopCoder's `0)`, unless it numbers a sentence. */
const NUMBER = /^\d{1,6}\)(?!\S)(?!\s*\p{L}+ \p{Ll})/u;
/** How an editor's plug-in marks a case in a comment. */
const PLUG_IN = /^@lcpr case=(start|end)/;
/** A label that is not the first thing on its line. */
const INNER = /(?<=[\s,;])(?=(?:Input|Output|Expected|Returns|Explanation|输入|输出|解释) ?:)/;

/** The label with which a trimmed line begins, if it has one. */
export function labelOf(text: string): Label | undefined {
  const number = NUMBER.exec(text);
  if (number) return { kind: 'input', rest: text.slice(number[0].length).trim() };
  const mark = PLUG_IN.exec(text);
  if (mark) return { kind: mark[1] === 'start' ? 'heading' : 'aside', rest: '' };
  for (const { kind, pattern } of LABELS) {
    const match = pattern.exec(text);
    if (!match) continue;
    const hasColon = match.at(2) !== undefined;
    // `return 0` is code, and `output = []` too.
    if (/^return\b/.test(text) || (/^[a-z]/.test(text) && match.at(2) === '=')) return undefined;
    return {
      kind,
      rest: text.slice(match[0].length).trim(),
      number: hasColon ? undefined : match[1],
    };
  }
  return undefined;
}

/** Whether a line is only a label that may begin a case or its answer. */
export function isHeading(text: string): boolean {
  const label = labelOf(text.trim());
  return label?.rest === '' && !/^(?:@|notes?$)/i.test(text);
}

/** Cuts `Input: "G", "GG" Output: 2` before each label. */
export function splitAtLabels(text: string): string[] {
  return text.split(INNER).map((part) => part.trim());
}
