-- Snapshots carry totals of old days instead of reading them. Like the engine's marks, these notes are appended by the writer
-- and taken before the reader reads, so no order of commits can leave a carried total out of date.
create or replace procedure dws.note_rewrite(p_site_id bigint, p_task_code text, p_from date)
language plpgsql set search_path = '' as $$
begin
  insert into meta.feiqiu_rewrite (site_id, task_code, from_date) values (p_site_id, p_task_code, p_from);
end $$;
comment on procedure dws.note_rewrite is 'Tells the snapshot that carries a daily task''s totals from which day on they may have changed.';
