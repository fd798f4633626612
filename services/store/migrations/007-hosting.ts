export const hosting: string = `
alter table workers add version text;

-- A row for each task, so that one user's tasks never wait for each other.
create table daily_usage (
  day date not null,
  task_id uuid not null,
  tokens bigint not null,
  primary key (day, task_id)
);

-- A chunk has its bytes, or the key of an object that has them. No key is used twice.
alter table chunks alter bytes drop not null, add object text;
create index chunks_in_objects on chunks (object) where object is not null;

-- Objects that no chunk names: not yet, or not any more.
create table loose_objects (
  key text primary key,
  delete_at timestamptz not null
);
create function loosen_object() returns trigger language plpgsql set search_path from current as
  'begin insert into loose_objects values (old.object, now()); return null; end';
create trigger loosen_object after delete on chunks for each row when (old.object is not null) execute function loosen_object();
`;
