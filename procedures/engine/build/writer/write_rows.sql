-- The one writer: makes a slice of a table equal to a query, and writes only the rows that differ.
--
--   p_wanted    The query for the rows that the slice should have. It has p_columns, by name.
--   p_columns   The columns that are compared and written.
--   p_key       Those of them that make a new row the successor of an old one; see meta.difference_sql.
--   p_slice     Which stored rows are replaced: a condition on the alias t.
--   p_stored    Or the query for them, which selects t.tableoid, t.ctid and p_columns, and gives no row twice.
--   p_in_place  Whether a changed row is updated, so that its other columns stay and foreign keys to it hold.
--               Otherwise it is deleted and inserted, which lets rows swap the values of a unique index.
--   p_in_order  Whether rows are inserted in the query's order, for a serial column or for an index's sake.
--   p_report    A query for one jsonb value, which is returned. It reads old_rows and new_rows: the columns p_reported
--               of the rows that went and came. A changed row is in both.
--
-- All this SQL may use $1, $2 and $3 for p_site_id, p_2 and p_3. The last two are of any type.
-- The search path stays the caller's, since the queries and the table's triggers may count on it.
create or replace function meta.write_rows(
  p_target regclass, p_wanted text, p_columns text[], p_key text[] default null,
  p_slice text default 'true', p_stored text default null,
  p_in_place boolean default false, p_in_order boolean default false,
  p_reported text[] default null, p_report text default null,
  p_site_id bigint default null, p_2 anyelement default null::text[], p_3 anycompatible default null::text,
  out inserted bigint, out updated bigint, out deleted bigint, out report jsonb
)
-- Rows with no key may be matched by their text, in which a float needs all its digits.
-- Compiling a statement this long takes more time than it saves.
language plpgsql set extra_float_digits = 1 set jit = off as $$
declare
  v_stored text := coalesce(p_stored, meta.slice_sql(p_target, p_slice));
  v_returned text := coalesce(meta.column_list(p_reported, 't.'), 'true');
  v_nestloop text := current_setting('enable_nestloop');
  v_has_rows boolean;
  v_order text := case when p_in_order then 'order by d.new_position' end;
  v_steps text;
begin
  if exists (select from meta.etl_erasure) then
    p_wanted := meta.without_erased_sql(p_target, p_wanted, p_columns);
  end if;

  -- Without "materialized", the planner would scan the whole table in the hope of an early match.
  execute format(e'with stored as materialized (%s\n) select exists (select from stored)', v_stored)
  into v_has_rows using p_site_id, p_2, p_3;

  if not v_has_rows then
    v_steps := meta.fill_sql(p_target, p_wanted, p_columns, v_returned);
  else
    v_steps := format('difference as materialized (select %s from (%s) as d), %s',
      -- Only Citus needs the stored values to find a row again.
      case when meta.is_distributed(p_target) then 'd.*'
        else concat_ws(', ', 'd.old_table, d.old_row, d.new_position', meta.new_values_sql(p_columns)) end,
      meta.difference_sql(p_target, p_wanted, v_stored, p_columns, p_key, p_in_order => p_in_order),
      case when p_in_place then meta.update_sql(p_target, p_columns, p_key, v_order, v_returned)
        else meta.replace_sql(p_target, p_columns, p_key, v_order, v_returned) end);
  end if;

  -- An update has to join the table to the difference, which a nested loop would do in quadratic time.
  if v_has_rows and p_in_place then
    perform set_config('enable_nestloop', 'off', true);
  end if;
  execute format(e'with %s select inserted, updated, deleted, (%s\n)::jsonb from counts',
    v_steps, coalesce(p_report, 'null'))
  into inserted, updated, deleted, report using p_site_id, p_2, p_3;
  perform set_config('enable_nestloop', v_nestloop, true);
end $$;

comment on function meta.write_rows is
  'Makes a slice of a table equal to a query, writing only the rows that differ. Returns the counts and a report.';
