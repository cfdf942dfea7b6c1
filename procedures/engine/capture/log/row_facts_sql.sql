-- The SQL for a changed row r of a watched table: the joins that lead to its parents, its site, and its time with the
-- type. The time is a timestamp at the start of its slot, in UTC if the column has a zone, and NULL if it is infinite.
create or replace function meta.row_facts_sql(
  p_table_name text, out joins text, out site text, out slot text, out time_type regtype)
language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_watch meta.etl_watch;
  v_alias text := 'r';
  v_time text;
begin
  for v_watch in select * from meta.watch_chain(p_table_name) loop
    select coalesce(site, min(format('%s.%I', v_alias, name)) filter (where use = 'site')),
      min(format('%s.%I', v_alias, name)) filter (where use = 'time'), min(type) filter (where use = 'time')
    into site, v_time, time_type from meta.captured_columns(v_watch.table_name);
    exit when v_watch.parent is null;

    joins := concat(joins, format(' left join %s as %s on (%s) = (%s)', v_watch.parent::regclass, v_alias || 'p',
      meta.column_list(v_watch.parent_columns, v_alias || 'p.'),
      meta.column_list(v_watch.link_columns, v_alias || '.')));
    v_alias := v_alias || 'p';
  end loop;

  if v_time is not null then
    -- Near the ends of the calendar, a day's end could not be worked out.
    slot := format($sql$case when %s between '4000-01-01 BC' and '200000-01-01' then %s%s end$sql$,
      v_time, meta.time_slot_sql(v_time, time_type),
      case time_type when 'timestamptz'::regtype then ' at time zone ''UTC''' else '::timestamp' end);
  end if;
end $$;
