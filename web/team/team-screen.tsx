import '../setup/setup.css';
import './team.css';
import { ArrowLeft, Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { PageTitle } from '../app/attention.tsx';
import { useUser } from '../server/use-user.ts';
import { Placeholder } from '../ui/placeholder.tsx';
import { AuditLog } from './audit-log.tsx';
import { Invitations } from './invitations.tsx';
import { Members } from './members.tsx';

export function TeamScreen(): ReactNode {
  const { role } = useUser();
  return (
    <>
      <PageTitle title="Team" />
      <header className="bar">
        <Link href="/settings" className="icon-button" aria-label="Back to settings">
          <ArrowLeft />
        </Link>
        <h1>Team</h1>
      </header>
      {role === 'admin' ? (
        <div className="settings">
          <section>
            <h2>People</h2>
            <Members />
          </section>
          <section>
            <h2>Invitations</h2>
            <Invitations />
          </section>
          <section>
            <h2>Audit log</h2>
            <AuditLog />
          </section>
        </div>
      ) : (
        <Placeholder icon={Lock} title="This page is for admins">
          Ask one to invite someone, or to raise your limit.
        </Placeholder>
      )}
    </>
  );
}
