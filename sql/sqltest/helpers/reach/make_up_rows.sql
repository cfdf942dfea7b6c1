-- Fills the empty tables that a task depends on with rows for a run of days, or of weeks or months if that is its
-- grain. The run outlasts its declared reach. Constraints that the rows might break are dropped.
create function test.make_up_rows(p_task meta.etl_task_config, p_site meta.etl_site)
returns void language plpgsql as $$
declare
  c_first_day constant date := '2025-01-06';
  v_step interval := case p_task.grain when 'month' then '1 month' when 'week' then '7 days' else '1 day' end;
  v_units integer := 40 + (select max(reach_days) from meta.etl_dependency where task_code = p_task.task_code);
  v_code text := (select string_agg(prosrc, ' ') from pg_proc where proname = (parse_ident(p_task.procedure))[2])
    || (select coalesce(string_agg(pg_get_viewdef(oid), ' '), '') from pg_class
      where relkind = 'v' and meta.holds_data(relnamespace) and relnamespace <> 'ods'::regnamespace);
  v_table regclass;
  v_constraint name;
  v_columns text;
  v_values text;
begin
  for v_table in
    select distinct c.oid from meta.etl_dependency as d join pg_class as c on c.oid = to_regclass(d.table_name)
    where d.task_code = p_task.task_code and c.relkind in ('r', 'p') and meta.holds_data(c.relnamespace)
      and meta.lacks_site(c.oid, p_site.site_id)
  loop
    for v_constraint in select conname from pg_constraint where conrelid = v_table and contype in ('c', 'f') loop
      execute format('alter table %s drop constraint %I', v_table, v_constraint);
    end loop;
    select string_agg(quote_ident(attname), ', '), string_agg(value, ', ') into v_columns, v_values
    from pg_attribute as a, test.made_up_value(a, p_site.site_id, v_code) as value
    where attrelid = v_table and attnum > 0 and not attisdropped and value is not null;
    execute format($sql$
      insert into %s (%s) overriding system value
      select %s from generate_series(1, 2 * $1) as n, cast($2 + (n - 1) / 2 * $3 as date) as day,
        lateral (select etl.day_start(day, $4, $5) + interval '6 hours') as a (at)
      on conflict do nothing$sql$, v_table, v_columns, v_values)
    using v_units, c_first_day, v_step, p_site.time_zone, p_site.day_start;
  end loop;
end $$;
