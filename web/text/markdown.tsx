import './markdown.css';
import { memo, type ReactNode, useDeferredValue } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import ReactMarkdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { LongText } from './long-text.tsx';

/** Parsing is worse than linear on hostile input, and runs again as text streams in. */
const longestParsed = 30_000;

function SafeLink({ href, children }: { href: unknown; children: ReactNode }): ReactNode {
  // A relative link names a file in the sandbox. Followed, it would call Berth with the reader's cookie.
  if (typeof href !== 'string' || !/^(https?:\/\/|mailto:)/i.test(href)) return <span>{children}</span>;
  return (
    <a href={href} title={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  );
}

const plugins = [remarkGfm];
const components: Components = {
  a: ({ href, children }): ReactNode => <SafeLink href={href}>{children}</SafeLink>,
  // Loading an image would send whatever the agent put in its address to another host.
  img: ({ src, alt }): ReactNode => <SafeLink href={src}>[image{alt ? `: ${alt}` : ''}]</SafeLink>,
};

const Parsed = memo(function Parsed({ text }: { text: string }): ReactNode {
  if (text.length > longestParsed) return <LongText text={text} />;
  return (
    <ErrorBoundary fallback={<LongText text={text} />}>
      <ReactMarkdown remarkPlugins={plugins} components={components}>
        {text}
      </ReactMarkdown>
    </ErrorBoundary>
  );
});

/** Untrusted Markdown. HTML in it shows as text. */
export function Markdown({ text }: { text: string }): ReactNode {
  return (
    <div className="markdown">
      <Parsed text={useDeferredValue(text)} />
    </div>
  );
}
