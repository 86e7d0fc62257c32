import type { MouseEvent, ReactNode } from 'react';
import { Icon, type IconName } from './Icon';

interface Props {
  label: string;
  icon?: IconName;
  /** `icon` shows no words. */
  look?: 'primary' | 'icon';
  /** Unlike `disabled`, this keeps the focus where a keyboard user left it. */
  unavailable?: boolean;
  onPress: (event: MouseEvent) => void;
}

export function Button({ label, icon, look, unavailable, onPress }: Props): ReactNode {
  const wordless = look === 'icon';
  return (
    <button
      type="button"
      className={look && `${look}-button`}
      aria-label={wordless ? label : undefined}
      title={wordless ? label : undefined}
      aria-disabled={unavailable}
      onClick={unavailable ? undefined : onPress}
    >
      {icon && <Icon name={icon} />}
      {!wordless && label}
    </button>
  );
}
