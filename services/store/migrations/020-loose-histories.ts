export const looseHistories: string = `
-- A long history is too much for one transaction. So a fork's is written before its task exists, and a deleted task's is
-- erased afterwards. Nothing reads these rows except through a task.
alter table items drop constraint items_task_id_fkey;
alter table search_entries drop constraint search_entries_task_id_fkey;
alter table attachments drop constraint attachments_task_id_fkey;
alter table checkpoints drop constraint checkpoints_task_id_fkey;
alter table disk_layers drop constraint disk_layers_task_id_fkey;

-- Each row names a history that has no task. One that is still being written has kept_until, and the rest are to be erased.
create table loose_histories (
  id bigint generated always as identity primary key,
  task_id uuid not null,
  kept_until timestamptz
);
create index loose_histories_by_task on loose_histories (task_id);

create index messages_by_change on items (task_id, updated_seq, first_seq) where key like '"message:%';
create index checkpoints_unowned on checkpoints (id) where task_id is null and part_of is null;
create index disk_layers_unowned on disk_layers (id) where task_id is null;
`;
