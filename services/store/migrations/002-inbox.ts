export const inbox: string = `
-- Where API processes reach the worker, as a URL.
alter table workers add address text;

alter table tasks
  add unread boolean not null default false,
  -- Attempts at one prompt share the id of the first.
  add attempt_group uuid,
  add attempt_number integer,
  -- Someone wants to look inside the task, which has no sandbox.
  add wake_asked boolean not null default false,
  -- The transaction that last changed what a list shows of the task.
  add listed_by xid8 not null default pg_current_xact_id();
create index tasks_by_change on tasks (listed_by);
create index tasks_by_attempt on tasks (attempt_group) where attempt_group is not null;
create index tasks_open on tasks (position) where unread or status in ('queued', 'preparing', 'running', 'waiting');
drop index tasks_wanted;
create index tasks_wanted on tasks (queued_at)
  where status in ('queued', 'preparing', 'running') or sandbox_id is not null or wake_asked;

-- A deleted task leaves no row, so lists learn of it from this count.
insert into settings (name, value) values ('deletions', '0');

-- One row for a task's title, and one for each of its messages.
create table search_entries (
  task_id uuid not null references tasks on delete cascade,
  key text not null,
  words tsvector not null,
  primary key (task_id, key)
);
create index search_entries_by_word on search_entries using gin (words);

create table attachments (
  task_id uuid not null references tasks on delete cascade,
  id uuid not null,
  type text not null,
  bytes bytea not null,
  primary key (task_id, id)
);
alter table attachments alter bytes set storage external;

-- Each commit that Berth made for a push, recorded before it was sent.
create table pushed_commits (
  task_id uuid not null references tasks on delete cascade,
  commit text not null,
  primary key (task_id, commit)
);

create table push_subscriptions (
  id text primary key,
  endpoint text not null,
  p256dh text not null,
  auth text not null
);

-- An outbox. A task has at most one entry for each browser, and what it says is read when it is sent.
create table notifications (
  subscription_id text not null references push_subscriptions on delete cascade,
  task_id uuid not null references tasks on delete cascade,
  seq integer not null,
  tries integer not null default 0,
  due_at timestamptz not null,
  primary key (subscription_id, task_id)
);
`;
