export {
  caseKey,
  isSetting,
  lineFields,
  type CaseRecord,
  type ReadCase,
  type Schema,
} from './case';
export { createDecoder } from './read/decoder';
export { INPUT_FORMS, type InputForm } from './read/input-forms';
export { createReader, readText, type ReadOptions } from './read/reader';
export { fieldsInOrder, usageOf } from './read/values';
export { isAccepted } from './refusal';
export { escapeControls, excerpt } from './text';
export { fieldCells, formatCsvRow, type Cell } from './write/csv';
export { formatJson, resultRecord } from './write/json';
export { formatLine, formatMoves } from './write/line';
