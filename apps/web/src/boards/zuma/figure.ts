// The worker runs this for the explanation, and `SplitFigure` draws what it gives.
export { explainZuma as figureOf } from '@puzzles/core-zuma';
