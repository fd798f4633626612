import { Fragment, type ReactNode } from 'react';
import { modifierKey } from '../text/modifier-key.ts';
import type { Action } from './palette.tsx';

const others = [
  { name: 'Send, or queue during a turn', key: 'Enter' },
  { name: 'Steer the running turn', key: `${modifierKey} Enter` },
  { name: 'Leave a text field', key: 'Esc' },
  { name: 'Move between the lines of a diff', key: '↑ ↓' },
  { name: 'Leave the terminal', key: 'Shift Tab' },
];

export function KeyList({ actions }: { actions: Action[] }): ReactNode {
  return (
    <dl className="key-list">
      {[{ name: 'Command palette', key: `${modifierKey} K` }, ...actions, ...others].map(({ name, key }) => (
        <Fragment key={name}>
          <dt>{name}</dt>
          <dd>
            {key.split(' ').map((part) => (
              <kbd key={part}>{part}</kbd>
            ))}
          </dd>
        </Fragment>
      ))}
    </dl>
  );
}
