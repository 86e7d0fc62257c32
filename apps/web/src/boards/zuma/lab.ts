import type { ZumaPosition } from '@puzzles/core-zuma';
import type { LabView } from '../../lab/lab-view';
import { Miniature } from './Miniature';

export const labView: LabView<ZumaPosition> = { Miniature };
