import type { ZumaPosition } from '../../input/position';
import { unitPrices, type Prices } from '../hand/prices';
import { allowanceOf } from '../hand/usage';
import { instanceOf, type Instance, type Meter } from '../instance';
import type { PlanKind } from '../plans/plan';
import type { SplitTable } from '../splits/table';
import { Chart } from './chart';
import { Stretches } from './stretches';
import { Tasks } from './tasks';

/** Past this many tasks, what earlier boards have left behind is dropped. */
const KEPT_TASKS = 500_000;
/** Equal stretches of fewer balls than this share their tasks. */
const SHORT_STRETCH = 40;

/** A chart for each kind of plan, under one list of prices. It serves a game from `start` on. */
export class Charts {
  private stretches: Stretches | undefined;
  private byKind: Partial<Record<PlanKind, Chart>> = {};

  constructor(
    readonly start: Instance,
    readonly prices: Prices,
    readonly meter: Meter,
  ) {}

  /** The chart of this kind, turned to the board of `table`, which must have the same prices. */
  chartFor(kind: PlanKind, table: SplitTable): Chart {
    const known = this.byKind[kind]?.tasks;
    if (known && known.table !== table && known.size > KEPT_TASKS) {
      this.byKind = {};
      this.stretches = undefined;
    }
    // Links belong to places, so under them equal stretches are no longer alike.
    const stretches = (this.stretches ??= new Stretches(table.links ? 0 : SHORT_STRETCH));
    stretches.moveTo(table.instance.board);
    const chart = (this.byKind[kind] ??= new Chart(
      new Tasks(table, stretches, this.start.supply),
      kind,
      this.meter,
    ));
    chart.tasks.table = table;
    return chart;
  }
}

/** Charts at unit prices, which the planners for all the positions of one game can share. */
export function chartsFor(start: ZumaPosition, meter: Meter): Charts {
  const instance = instanceOf(start);
  return new Charts(instance, unitPrices(allowanceOf(instance)), meter);
}
