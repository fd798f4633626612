export const automation: string = `
-- A git pack that a task can start from.
create table uploads (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references users,
  bytes bigint not null,
  created_at timestamptz not null default now()
);
create table upload_chunks (
  upload_id uuid not null references uploads on delete cascade,
  position integer not null,
  hash text not null references chunks,
  primary key (upload_id, position)
);
create index upload_chunks_by_hash on upload_chunks (hash);
alter table tasks add upload_id uuid references uploads, add local_changes text;
create index tasks_by_upload on tasks (upload_id) where upload_id is not null;

create table webhooks (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references users,
  url text not null,
  events text[] not null,
  sealed text not null,
  paused boolean not null default false,
  created_at timestamptz not null default clock_timestamp()
);
create index webhooks_by_user on webhooks (user_id);

-- An outbox. An entry with no due_at has been delivered, or given up.
create table deliveries (
  id uuid primary key default gen_random_uuid(),
  position bigint generated always as identity,
  webhook_id uuid not null references webhooks on delete cascade,
  task_id uuid not null references tasks on delete cascade,
  type text not null,
  body text not null,
  tries integer not null default 0,
  delivered boolean not null default false,
  result text,
  due_at timestamptz default now(),
  created_at timestamptz not null default now()
);
create index deliveries_due on deliveries (due_at) where due_at is not null;
create index deliveries_by_webhook on deliveries (webhook_id, position);
create index deliveries_by_task on deliveries (task_id);

create table schedules (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references users,
  settings text not null,
  -- Null while it is paused. Whoever moves this on is the one that fires it.
  next_at timestamptz(3),
  last_run text,
  created_at timestamptz not null default clock_timestamp()
);
create index schedules_due on schedules (next_at);

create table triggers (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references users,
  settings text not null,
  sealed text not null,
  created_at timestamptz not null default clock_timestamp()
);

-- The task that each of a trigger's keys goes on with.
create table trigger_tasks (
  trigger_id uuid not null references triggers on delete cascade,
  key_hash text not null,
  task_id uuid not null references tasks on delete cascade,
  primary key (trigger_id, key_hash)
);
create index trigger_tasks_by_task on trigger_tasks (task_id);
`;
