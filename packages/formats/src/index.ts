export {
  caseKey,
  isSetting,
  lineFields,
  placeOf,
  sharedField,
  type CaseRecord,
  type NamedSchema,
  type ReadCase,
  type Schema,
} from './case';
export { fieldsInOrder, readFields, usageOf } from './grammar/fields';
export { mayBeGrouped } from './grammar/list';
export { readAnswer } from './grammar/number';
export { createDecoder, decodeText } from './read/decoder';
export { INPUT_FORMS, type InputForm } from './read/input-forms';
export { createReader, readText, type ReadOptions } from './read/reader';
export { isWorkbook, MAX_WORKBOOK_BYTES, readWorkbook, textOfFile } from './workbook';
export { isAccepted, Refusal, type Remedy } from './refusal';
export { formatProgramInput } from './write/contest';
export { fieldCells, formatCsvRow, type Cell } from './write/csv';
export { formatJson, resultRecord } from './write/json';
export { formatLine, formatMoves } from './write/line';
