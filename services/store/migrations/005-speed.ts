export const speed: string = `
-- A sandbox that no task has yet. Its row is there before it is, and goes in the commit that gives it to a task.
create table spares (
  id uuid primary key,
  worker_id uuid not null,
  ready boolean not null default false
);
create index tasks_by_sandbox on tasks (sandbox_id) where sandbox_id is not null;

-- The start of a long log, moved out of events: the frames of its stream, in gzip.
create table event_pages (
  task_id uuid not null references tasks on delete cascade,
  through integer not null,
  frames bytea not null,
  primary key (task_id, through)
);
alter table event_pages alter frames set storage external;

-- Whoever appends has the task's row locked, so the key's check of each event was only a cost.
alter table events drop constraint events_task_id_fkey;
create function delete_events() returns trigger language plpgsql set search_path from current
  as 'begin delete from events where task_id = old.id; return null; end';
create trigger delete_events after delete on tasks for each row execute function delete_events();
`;
