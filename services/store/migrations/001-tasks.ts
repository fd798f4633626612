export const tasksAndEvents: string = `
-- Columns that hold JSON are text: jsonb reorders keys and rejects \\u0000.

create table settings (
  name text primary key,
  value text not null
);
insert into settings (name, value) values ('installation', gen_random_uuid()::text);

create table workers (
  id uuid primary key,
  sandbox text not null,
  -- The engine or folder through which this worker reaches sandboxes.
  sandbox_host text not null,
  slots integer not null,
  model text,
  steady_since timestamptz not null default now(),
  seen_at timestamptz not null default now(),
  live_until timestamptz not null
);

create table tasks (
  id uuid primary key default gen_random_uuid(),
  position bigint generated always as identity unique,
  title text not null,
  repo text,
  ref text,
  model text,
  effort text,
  approval_policy text not null,
  demo boolean not null,
  forked_from uuid,
  status text not null default 'queued',
  seq integer not null default 0,
  state text not null,
  -- Items are exact as of items_seq. The events after it are all deltas, and tail_room more bytes may join them.
  items_seq integer not null default 0,
  tail_room integer not null default 0,
  command_count integer not null default 0,
  lease_owner uuid,
  lease_epoch integer not null default 0,
  lease_expires_at timestamptz,
  fruitless_claims integer not null default 0,
  -- Counts the lease holders' writes. Each write names the step that it follows.
  step integer not null default 0,
  run_state text,
  sandbox_id uuid,
  sandbox_host text,
  checkpoint_id uuid,
  queued_at timestamptz not null default clock_timestamp(),
  created_at timestamptz not null default now(),
  updated_at timestamptz not null default now(),
  archived_at timestamptz
);
create index tasks_wanted on tasks (queued_at)
  where status in ('queued', 'preparing', 'running') or sandbox_id is not null;
create index tasks_listed on tasks ((archived_at is not null), position);
create index tasks_by_repo on tasks using hash (repo);
create index tasks_leased on tasks (lease_owner) where lease_owner is not null;

create table events (
  task_id uuid not null references tasks on delete cascade,
  seq integer not null,
  at timestamptz(3) not null,
  payload text not null,
  primary key (task_id, seq)
);

create table items (
  task_id uuid not null references tasks on delete cascade,
  key text not null,
  seq integer not null,
  open boolean not null,
  body text not null,
  primary key (task_id, key)
);
create index items_in_order on items (task_id, seq);
create index items_open on items (task_id, seq) where open;

create table commands (
  id uuid primary key,
  task_id uuid not null references tasks on delete cascade,
  position bigint generated always as identity,
  kind text not null check (kind in ('message', 'steer', 'interrupt', 'answer')),
  -- A command is deleted once it has had its effect. Until then it is either waiting or on its way in.
  sent boolean not null default false,
  body text not null
);
create index commands_in_order on commands (task_id, position);

create table idempotency_keys (
  key text primary key,
  fingerprint text not null,
  task_id uuid references tasks on delete cascade,
  response text,
  created_at timestamptz not null default now()
);
create index idempotency_keys_by_age on idempotency_keys (created_at);
create index idempotency_keys_by_task on idempotency_keys (task_id);

-- A checkpoint holds what changed since its parent.
create table checkpoints (
  id uuid primary key,
  task_id uuid references tasks on delete set null,
  parent_id uuid references checkpoints,
  seq integer not null,
  turn_id text,
  mid_turn boolean not null,
  changes text not null,
  manifest text not null,
  created_at timestamptz not null default clock_timestamp()
);
create index checkpoints_by_task on checkpoints (task_id, seq);
create index checkpoints_by_parent on checkpoints (parent_id);
alter table tasks add foreign key (checkpoint_id) references checkpoints;
create index tasks_by_checkpoint on tasks (checkpoint_id);

-- Chunks are named by the hash of their content, and compressed, so blobs share what they have in common.
create table chunks (
  hash text primary key,
  bytes bytea not null,
  touched_at timestamptz not null default now()
);
alter table chunks alter bytes set storage external;

create table checkpoint_chunks (
  checkpoint_id uuid not null references checkpoints on delete cascade,
  blob text not null,
  position integer not null,
  hash text not null references chunks,
  primary key (checkpoint_id, blob, position)
);
create index checkpoint_chunks_by_hash on checkpoint_chunks (hash);

-- The history that tasks start from. Each pack holds what the repository's earlier packs do not.
create table base_packs (
  id bigint generated always as identity primary key,
  repo text not null,
  tips text[] not null,
  shallow text not null
);
create index base_packs_by_repo on base_packs using hash (repo);

create table base_chunks (
  pack_id bigint not null references base_packs on delete cascade,
  position integer not null,
  hash text not null references chunks,
  primary key (pack_id, position)
);
create index base_chunks_by_hash on base_chunks (hash);
`;
