import { useId, type ReactNode } from 'react';

export interface Option<T> {
  value: T;
  label: string;
  /** What to show in place of the label. */
  face?: ReactNode;
}

interface Props<T> {
  legend: string;
  options: readonly Option<T>[];
  value: T | undefined;
  className?: string;
  onChange: (value: T) => void;
}

/** One of a few. These are native radio buttons, which bring their keyboard behaviour. */
export function Choice<T>(props: Props<T>): ReactNode {
  const { legend, options, value, className = 'segments', onChange } = props;
  const group = useId();
  return (
    <div role="radiogroup" aria-label={legend} className={`choice ${className}`}>
      {options.map((option) => (
        <label key={String(option.value)}>
          <input
            type="radio"
            name={group}
            aria-label={option.label}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          <span aria-hidden="true">{option.face ?? option.label}</span>
        </label>
      ))}
    </div>
  );
}
