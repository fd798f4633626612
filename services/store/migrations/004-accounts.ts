export const accounts: string = `
create table users (
  id uuid primary key default gen_random_uuid(),
  name text not null,
  email text,
  commit_email text,
  role text not null check (role in ('admin', 'member')),
  -- The identity provider, and its id for the user.
  subject text unique,
  monthly_tokens bigint,
  disabled boolean not null default false,
  -- When a task of theirs last got a slot.
  served_at timestamptz not null default '-infinity',
  created_at timestamptz not null default now()
);
create unique index users_by_email on users (lower(email));
-- All that was made before there were accounts is the built-in admin's.
insert into users (id, name, role) values ('00000000-0000-0000-0000-000000000000', 'Admin', 'admin');

-- A browser's session has an expiry and no name, and ends with the personal token that it came from.
create table tokens (
  id uuid primary key default gen_random_uuid(),
  user_id uuid not null references users,
  hash text not null unique,
  name text,
  parent_id uuid references tokens on delete cascade,
  expires_at timestamptz,
  used_at timestamptz,
  created_at timestamptz not null default now()
);
create index tokens_by_user on tokens (user_id);

create table invitations (
  id uuid primary key default gen_random_uuid(),
  hash text not null unique,
  role text not null,
  email text,
  user_id uuid references users,
  made_by uuid not null references users,
  expires_at timestamptz not null
);

create table audit_log (
  id bigint generated always as identity primary key,
  at timestamptz not null default now(),
  user_id uuid references users,
  action text not null,
  target text,
  address text not null,
  detail text not null
);

-- It outlives its task, so that deleting one gives no tokens back.
create table monthly_usage (
  user_id uuid not null,
  month date not null,
  task_id uuid not null,
  tokens bigint not null,
  primary key (user_id, month, task_id)
);

create table chatgpt_accounts (
  user_id uuid primary key references users,
  sealed text not null,
  email text,
  plan text,
  expired boolean not null default false,
  limits text not null default '[]',
  -- Whoever sets this has the one use of the refresh token.
  refreshing_until timestamptz not null default '-infinity'
);

create table codex_imports (
  user_id uuid primary key references users,
  summary text not null,
  sealed text not null
);

-- Counts the times that anyone has lost access to anything.
insert into settings (name, value) values ('revocations', '0');

alter table tasks
  add owner_id uuid not null default '00000000-0000-0000-0000-000000000000' references users,
  add sharing text not null default 'private' check (sharing in ('private', 'read', 'drive'));
drop index tasks_listed;
create index tasks_listed on tasks (owner_id, (archived_at is not null), position);
create index tasks_shared on tasks (position) where sharing <> 'private';

alter table git_credentials
  add user_id uuid not null default '00000000-0000-0000-0000-000000000000' references users,
  drop constraint git_credentials_origin_key,
  add unique (user_id, origin);
alter table base_packs add user_id uuid not null default '00000000-0000-0000-0000-000000000000' references users;
alter table push_subscriptions add user_id uuid not null default '00000000-0000-0000-0000-000000000000' references users;
`;
