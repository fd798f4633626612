export const environments: string = `
-- A deleted environment keeps its row, so that its tasks keep their network rules.
create table environments (
  id uuid primary key default gen_random_uuid(),
  name text not null,
  settings text not null,
  -- Part of each cache's key.
  cache_epoch integer not null default 0,
  updated_at timestamptz not null default now(),
  deleted_at timestamptz
);
create unique index environments_by_name on environments (lower(name)) where deleted_at is null;

create table secrets (
  environment_id uuid not null references environments,
  name text not null,
  for_agent boolean not null,
  sealed text not null,
  primary key (environment_id, name)
);

create table git_credentials (
  id uuid primary key default gen_random_uuid(),
  origin text not null unique,
  sealed text not null,
  known_hosts text not null default '',
  created_at timestamptz not null default now()
);

alter table tasks add environment_id uuid references environments;
`;
