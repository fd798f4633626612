import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { asArray, asRecord, asText } from '../../services/contract/index.ts';
import { SafeLink } from '../text/safe-link.tsx';
import { CodexLine, type OtherProps } from './codex-line.tsx';

const mostResults = 30;

export function WebSearch({ item }: OtherProps): ReactNode {
  const { type, url, pattern, queries } = asRecord(item.data.action);
  if (type === 'openPage' || type === 'findInPage') {
    const subject = (
      <>
        <SafeLink href={url}>{asText(url)}</SafeLink> {asText(pattern) && `for “${asText(pattern)}”`}
      </>
    );
    return <CodexLine item={item} icon={Globe} labels={['Reading', 'Read']} subject={subject} />;
  }
  const results = new Map(
    asArray(item.data.results)
      .slice(0, mostResults)
      .map(asRecord)
      .map((result) => [asText(result.url), asText(result.title)]),
  );
  results.delete('');
  return (
    <CodexLine
      item={item}
      icon={Globe}
      labels={['Searching the web', 'Searched the web']}
      subject={asArray(queries).map(asText).join(' · ') || asText(item.data.query)}
    >
      {results.size > 0 &&
        [...results].map(([address, title]) => (
          <p key={address} className="truncate">
            <SafeLink href={address}>{title || address}</SafeLink>
          </p>
        ))}
    </CodexLine>
  );
}
