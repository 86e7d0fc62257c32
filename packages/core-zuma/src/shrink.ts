import { colorsOf, UNLIMITED, readPosition, type ZumaPosition } from './input/position';
import { settle } from './rules';

/** `balls` with one stretch cut out, the longest stretches first. */
function* shortened(balls: string): Generator<string> {
  for (let length = balls.length - 1; length >= 1; length = length > 8 ? length >> 1 : length - 1) {
    const stride = length > 8 ? length >> 1 : 1;
    for (let index = 0; index + length <= balls.length; index += stride) {
      yield balls.slice(0, index) + balls.slice(index + length);
    }
  }
}

function* simpler({ board, hand }: ZumaPosition): Generator<{ board: string; hand: string }> {
  const hands = hand === UNLIMITED ? [] : [...new Set(shortened(hand))];
  for (const less of shortened(board)) yield { board: less, hand };
  for (const less of hands) yield { board, hand: less };
  const colors = colorsOf(board + hand.replace(UNLIMITED, ''));
  for (const from of colors) {
    for (const to of colors.replace(from, '')) {
      yield { board: board.replaceAll(from, to), hand: hand.replaceAll(from, to) };
    }
  }
  // A stretch that cannot go alone often can with the ball that would have cleared it.
  for (const color of hands.length > 0 ? colorsOf(hand) : '') {
    for (const less of shortened(board)) yield { board: less, hand: hand.replace(color, '') };
  }
}

/** Cases with fewer balls or fewer colours. None has an empty board or hand, or a run to vanish. */
export function* shrink(position: ZumaPosition): Generator<ZumaPosition> {
  const { runLength } = position;
  const seen = new Set<string>();
  for (const candidate of simpler(position)) {
    const { board } = settle(candidate.board, runLength);
    const key = `${board} ${candidate.hand}`;
    if (board === '' || seen.has(key)) continue;
    seen.add(key);
    yield readPosition({ board, hand: candidate.hand, runLength });
  }
}
