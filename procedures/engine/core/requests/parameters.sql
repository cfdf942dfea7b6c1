insert into meta.etl_parameter (name, kind, description) values
  ('priority', '1|2|3|4', '1 goes first. Default: 2, and 3 for a window that starts over a week ago'),
  ('data_source', 'hybrid|online|offline', 'Fetch and load, only record, or only replay'),
  ('lookback_hours', 'count', 'How far back a fetch starts'),
  ('overlap_seconds', 'count', 'How far before the cursor a fetch starts'),
  ('idle_start', 'clock', 'Start of the hours for the daily second look at this month and last'),
  ('idle_end', 'clock', 'End of those hours'),
  ('allow_empty_advance', 'boolean', 'Whether a complete fetch with no records moves the cursor'),
  ('run.window_split.unit', 'none|day|week|month', 'The unit in which a fetch is split'),
  ('run.window_split.days', 'count', 'The most days in one window'),
  ('run.window_split.compensation_hours', 'count', 'Padding on each side of a fetch'),
  ('run.force_full_update', 'boolean', 'Reload and recompute whether changed or not'),
  ('run.snapshot_missing_delete', 'boolean', 'Whether a record that is missing from a fetch is deleted'),
  ('run.snapshot_allow_empty_delete', 'boolean', 'Whether an empty fetch deletes'),
  ('run.snapshot_protect_early_cutoff', 'boolean', 'Whether records before the earliest one returned are spared'),
  ('run.snapshot_allow_mass_delete', 'boolean', 'Confirms that over half of the records are gone'),
  ('run.ods_tasks', 'text', 'The only ODS tasks to run, separated by commas'),
  ('run.dws_tasks', 'text', 'The only DWS tasks to run'),
  ('run.index_tasks', 'text', 'The only INDEX tasks to run')
on conflict (name) do update set kind = excluded.kind, description = excluded.description;

insert into meta.etl_parameter (name, kind, description, same_as)
select s.name, p.kind, 'Same as ' || p.name, p.name
from (values
  ('window_split', 'run.window_split.unit'), ('window_split_unit', 'run.window_split.unit'),
  ('window_split_days', 'run.window_split.days'), ('window_compensation_hours', 'run.window_split.compensation_hours')
) as s (name, same_as)
join meta.etl_parameter as p on p.name = s.same_as
on conflict (name) do update set kind = excluded.kind, description = excluded.description, same_as = excluded.same_as;
