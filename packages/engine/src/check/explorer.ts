/**
 * Plays a problem's moves and watches each call, building a graph of what it meets. The faults of a
 * single call are found here; those of a key or a heuristic are found in the graph afterwards.
 */
import { InputError } from '../errors';
import { badValue, checkedList } from '../forms/bad-values';
import { usersMove, type Rules, type Space } from '../forms/space';
import { SuccessorRules } from '../forms/successors';
import { applyMove, costOf, heuristicOf, keyOf, undoMove } from '../run/callbacks';
import type { Run, Walk } from '../run/run';
import type { Identity } from '../store/ids';
import { KeyTable } from '../store/key-table';
import { isInRange, outOfRange } from '../store/range-table';
import { Agenda } from './agenda';
import { expectRestored, expectUnchanged, sharedList, sharedPart } from './changes';
import { faultOf, type Fault, type FaultKind } from './fault';
import type { CheckedNode } from './node';
import { expectListed, expectNoExtra, resume, type Backwards, type Steps } from './predecessors';
import { fingerprintOf, shown, snapshotOf } from './snapshot';
import { travel } from './travel';

/** The way back from the goals may be endless where the way forward is not, so it is only sampled. */
const STEPS_FROM_GOALS = 10_000;

export interface ExplorerSetup<S> {
  isGoal(state: S): boolean;
  /** If the problem can be walked backwards: its `goals`, and its `predecessors`. */
  goals: readonly S[];
  backwards: Backwards<S> | undefined;
}

export class Explorer<S, M> {
  readonly nodes: CheckedNode<S, M>[] = [];
  /** The first fault of each kind. */
  readonly faults = new Map<FaultKind, Fault>();
  /** Whether a fault ended the walk. */
  isBroken = false;
  private readonly rules: Rules<S, M>;
  private readonly keys = new KeyTable();
  /** By key id and fingerprint. */
  private readonly known = new Map<string, CheckedNode<S, M>>();
  private readonly agenda: Agenda<S, M>;
  /** The node that is being expanded, and the state that a function was last called with. */
  private current: CheckedNode<S, M> | undefined;
  private where = '';

  constructor(
    private readonly space: Space<S, M>,
    private readonly run: Run<S, M>,
    private readonly setup: ExplorerSetup<S>,
  ) {
    this.rules = space.rules;
    this.agenda = new Agenda(this.nodes, space.rules.heuristic !== undefined);
  }

  *walk(): Walk {
    try {
      const { backwards, goals } = this.setup;
      if (backwards)
        yield* this.noting(expectNoExtra(this.rules, backwards, goals), STEPS_FROM_GOALS);
      return yield* this.expandAll();
    } catch (error) {
      this.note(faultOf(error, shown(this.where)));
      this.isBroken = true;
      return undefined;
    }
  }

  private *expandAll(): Walk {
    const { run, agenda, nodes } = this;
    const { meter } = run;
    for (const [index, start] of this.space.starts.entries()) {
      if (index > 0 && meter.tick()) yield 'poll';
      this.arrive(start, undefined);
      if (!meter.hold(nodes.length)) return 'maxStates';
    }
    try {
      for (let node; (node = agenda.next());) {
        if (meter.tick()) yield 'poll';
        if (meter.expanded >= run.expandUntil) yield 'expand';
        meter.expanded++;
        if (yield* this.expand(node)) return 'maxStates';
      }
      return undefined;
    } finally {
      if (this.current) this.goTo(nodes[0]);
    }
  }

  private *expand(node: CheckedNode<S, M>): Walk {
    const { rules, run } = this;
    const { state } = node;
    this.goTo(node);
    const before = (this.where = snapshotOf(state));
    if (fingerprintOf(before) !== node.fingerprint) throw sharedPart(node.label, before);
    const lister = rules instanceof SuccessorRules ? 'successors()' : 'moves()';
    const edges = [];
    const moves = checkedList('moves', rules.moves(state));
    const listed = rules.undo && Array.isArray(moves) ? snapshotOf(moves) : undefined;
    for (const move of moves) {
      if (run.meter.tick()) yield 'poll';
      const cost = costOf(rules, state, move);
      expectUnchanged(
        state,
        before,
        lister === 'moves()' && rules.cost ? 'moves() or cost()' : lister,
      );
      if (cost === Infinity) continue;
      run.meter.generated++;
      edges.push({ to: this.play(node, move, before), cost });
      this.where = before;
      if (listed !== undefined && snapshotOf(moves) !== listed) throw sharedList(node.label);
      if (!run.meter.hold(this.nodes.length)) return 'maxStates';
    }
    expectUnchanged(state, before, lister);
    node.edges = edges;
    return yield* this.checkPredecessors(node);
  }

  /** Checks that `node` is a predecessor of each state that its moves lead to. */
  private *checkPredecessors({ state, edges = [] }: CheckedNode<S, M>): Walk {
    const { rules } = this;
    const { backwards } = this.setup;
    if (!backwards) return undefined;
    for (const { to } of edges) yield* this.noting(expectListed(rules, backwards, state, to.state));
    return undefined;
  }

  /** Runs a check whose fault does not end the walk. Its kind is `error`, and one of those is enough. */
  private *noting(check: Steps, steps = Infinity): Walk {
    if (this.faults.has('error')) return undefined;
    try {
      yield* resume(check, steps, this.run.meter);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.note({ kind: 'error', message: error.message });
    } finally {
      check.return();
    }
    return undefined;
  }

  /** Returns the node that `move` leads to. `before` is the snapshot of `parent`. */
  private play(parent: CheckedNode<S, M>, move: M, before: string): CheckedNode<S, M> {
    const { rules } = this;
    const { state } = parent;
    const next = applyMove(rules, state, move);
    if (!rules.undo) expectUnchanged(state, before, 'apply()');
    let child;
    try {
      child = this.arrive(next, { parent, move });
      if ((rules.undo ?? rules.undoes) && !child.isGoal) this.lookAhead(parent, move, next);
    } finally {
      undoMove(rules, state, move);
    }
    if (rules.undo) expectRestored(state, before, () => this.labelOf(move));
    return child;
  }

  /** Finds or makes the node of `state`. */
  private arrive(state: S, via: CheckedNode<S, M>['via']): CheckedNode<S, M> {
    const { rules, nodes, keys } = this;
    const snapshot = (this.where = snapshotOf(state));
    const fingerprint = fingerprintOf(snapshot);
    const keyCount = keys.size;
    const keyId = keys.intern(this.checkedKey(state));
    const name = `${keyId} ${fingerprint}`;
    const known = this.known.get(name);
    if (known) return known;

    const node = {
      id: nodes.length,
      state,
      via,
      depth: via ? via.parent.depth + 1 : 0,
      keyId,
      fingerprint,
      label: shown(snapshot),
      heuristic: heuristicOf(rules, state),
      isGoal: this.setup.isGoal(state),
      edges: undefined,
    };
    expectUnchanged(state, snapshot, 'key(), heuristic() or isGoal()');
    nodes.push(node);
    this.known.set(name, node);
    if (node.isGoal) return node;
    if (node.depth < this.run.meter.maxDepth) this.agenda.add(node, keyId < keyCount);
    else this.run.cut(0);
    return node;
  }

  private checkedKey(state: S): Identity {
    const { rules, space } = this;
    const key = keyOf(rules, state);
    if (space.keyRange !== undefined && !isInRange(key, space.keyRange))
      this.note(faultOf(outOfRange(key, space.keyRange), shown(this.where)));
    if (typeof key === 'number' && key !== state && Math.abs(key) > Number.MAX_SAFE_INTEGER) {
      this.note({
        kind: 'key',
        message:
          `the key of ${shown(this.where)} is ${key}, past 2^53, where numbers lose their last ` +
          'digits and different states get one key; return a bigint or a string, or drop key()',
      });
    }
    return key;
  }

  /**
   * Lists the moves of `state`, as a depth-first search would while it is still reading those of
   * `previous`. Then plays each that is said to undo `last`, the move between the two.
   */
  private lookAhead(previous: CheckedNode<S, M>, last: M, state: S): void {
    const { rules } = this;
    for (const move of checkedList('moves', rules.moves(state))) {
      if (!rules.undoes || this.run.meter.spend()) return;
      if (costOf(rules, state, move) === Infinity) continue;
      const answer = rules.undoes(move, last, previous.state);
      if (answer && answer !== true)
        this.note(faultOf(badValue('undoes', answer, 'only true skips a move'), previous.label));
      if (answer !== true) continue;
      const next = applyMove(rules, state, move);
      if (this.keys.find(keyOf(rules, next)) !== previous.keyId) {
        this.note({
          kind: 'undoes',
          message:
            `undoes() says that ${this.labelOf(move)} takes back ${this.labelOf(last)}, but the ` +
            `two lead from ${previous.label} to ${shown(snapshotOf(next))}`,
        });
      }
      undoMove(rules, state, move);
    }
  }

  private goTo(node: CheckedNode<S, M>): void {
    if (this.rules.undo && this.current) travel(this.rules, this.current, node);
    this.current = node;
  }

  private labelOf(move: M): string {
    return shown(snapshotOf(usersMove(this.space, move)));
  }

  private note(fault: Fault): void {
    if (!this.faults.has(fault.kind)) this.faults.set(fault.kind, fault);
  }
}
