import { createContext, use, type ReactNode } from 'react';
import { capitalize } from '../wording';
import { AlertBox } from './AlertBox';

/** A part of the page that a message or a job belongs to. */
export type Place =
  'play' | 'link' | 'paste' | 'generate' | 'test' | 'race' | 'tree' | `field-${string}`;

export interface Complaint {
  place: Place;
  message: string;
  /** Tries the failed job again. */
  retry?: () => void;
}

interface Complaints {
  /** The page shows one at a time, so that it has one alert. */
  current: Complaint | undefined;
  /** Shows an error or a message at a place; with neither, takes the last one away. */
  complain: (place: Place, cause?: unknown, retry?: () => void) => void;
}

export const ComplaintContext = createContext<Complaints | undefined>(undefined);

export function useComplaints(): Complaints {
  const complaints = use(ComplaintContext);
  if (!complaints) throw new Error('useComplaints needs a ComplaintContext above it');
  return complaints;
}

export function messageOf(cause: unknown): string {
  return capitalize(cause instanceof Error ? cause.message : String(cause));
}

/** The attributes that tie an input to the alert of its place. */
export function faultAttributes(
  current: Complaint | undefined,
  place: Place,
): { 'aria-invalid'?: true; 'aria-describedby'?: string } {
  return current?.place === place ? { 'aria-invalid': true, 'aria-describedby': 'alert' } : {};
}

/** The current complaint, if it belongs to `place`. */
export function Alert({ place }: { place: Place }): ReactNode {
  const { current, complain } = useComplaints();
  if (current?.place !== place) return null;
  const { message, retry } = current;
  const onRetry = (): void => {
    complain(place);
    retry?.();
  };
  return <AlertBox id="alert" message={message} onRetry={retry && onRetry} />;
}
