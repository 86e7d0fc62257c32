import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from './Button';

interface Props {
  id?: string;
  message: string;
  onRetry?: () => void;
}

/** A message that must not be missed: it is read out, and brings itself into view. */
export function AlertBox({ id, message, onRetry }: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.scrollIntoView({ block: 'nearest' });
  }, [message]);
  return (
    <div ref={box} className="alert">
      <p id={id} role="alert">
        {message}
      </p>
      {onRetry && <Button label="Retry" onPress={onRetry} />}
    </div>
  );
}
