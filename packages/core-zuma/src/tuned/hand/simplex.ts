const EPSILON = 1e-9;

/** `coefficients · x ≤ bound`, where `bound` is not negative. */
export interface Constraint {
  coefficients: readonly number[];
  bound: number;
}

/**
 * The `x ≥ 0` that maximises `objective · x` under the constraints, by the simplex method on a
 * condensed tableau, starting from `x = 0`. It only guides prices, so rounding does no harm, and a
 * run that takes too many pivots simply ends where it is.
 */
export function maximise(
  objective: readonly number[],
  constraints: readonly Constraint[],
): number[] {
  const size = objective.length;
  const rows = constraints.map(({ coefficients, bound }) => [...coefficients, bound]);
  const gains = [...objective, 0];
  // Variables below `size` are those of `x`, and the others are the constraints' slacks.
  const columnVariable = objective.map((_, column) => column);
  const rowVariable = rows.map((_, row) => size + row);

  for (let pivots = 0; pivots < 10 * size; pivots++) {
    let column = 0;
    for (let other = 1; other < size; other++) if (gains[other] > gains[column]) column = other;
    if (gains[column] < EPSILON) break;
    const row = tightestRow(rows, column);
    if (row < 0) break;
    pivot([...rows, gains], row, column);
    [columnVariable[column], rowVariable[row]] = [rowVariable[row], columnVariable[column]];
  }
  return objective.map((_, variable) => rows[rowVariable.indexOf(variable)]?.[size] ?? 0);
}

/** The constraint that first stops the variable of `column` from growing, or -1. */
function tightestRow(rows: readonly number[][], column: number): number {
  let tightest = -1;
  let least = Infinity;
  rows.forEach((row, index) => {
    const ratio = row[row.length - 1] / row[column];
    if (row[column] > EPSILON && ratio < least) [tightest, least] = [index, ratio];
  });
  return tightest;
}

function pivot(tableau: readonly number[][], row: number, column: number): void {
  const pivotRow = tableau[row];
  const divisor = pivotRow[column];
  pivotRow[column] = 1;
  for (let index = 0; index < pivotRow.length; index++) pivotRow[index] /= divisor;
  for (const other of tableau) {
    const factor = other[column];
    if (other === pivotRow || factor === 0) continue;
    other[column] = 0;
    for (let index = 0; index < other.length; index++) other[index] -= factor * pivotRow[index];
  }
}
