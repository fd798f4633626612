import './inbox.css';
import { Archive, ArrowLeft, Plus, Settings } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'wouter';
import type { Setup } from '../../services/contract/index.ts';
import { SettingsDialog } from '../setup/settings-dialog.tsx';
import { Brand } from '../ui/brand.tsx';
import { TaskList } from './task-list.tsx';

export function Sidebar({ setup, openId }: { setup: Setup; openId: string | null }): ReactNode {
  const [settingsOpen, setSettingsOpen] = useState(false);
  const [archived, setArchived] = useState(false);
  return (
    <div className="sidebar">
      <header className="bar sidebar-bar">
        <Brand />
        <button
          type="button"
          className="icon-button"
          aria-label="Settings"
          title="Settings"
          onClick={() => setSettingsOpen(true)}
        >
          <Settings />
        </button>
        <Link href="/" className="button new-task-link">
          <Plus /> New task
        </Link>
      </header>
      <div className="sidebar-tasks">
        <TaskList openId={openId} archived={archived} />
      </div>
      <button type="button" className="button quiet archive-switch" onClick={() => setArchived(!archived)}>
        {archived ? <ArrowLeft /> : <Archive />} {archived ? 'Back to current tasks' : 'Archived tasks'}
      </button>
      {settingsOpen && <SettingsDialog setup={setup} onClose={() => setSettingsOpen(false)} />}
    </div>
  );
}
