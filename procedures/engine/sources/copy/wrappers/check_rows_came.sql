-- mysql_fdw ends a scan early, with no error, at a value that is too long for its buffer or if the connection is lost.
-- The rows after that would be taken as deleted. So this fails if fewer came than were due before the scan, unless the
-- source has lost them meanwhile.
create or replace function meta.check_rows_came(p_copy meta.etl_copy, p_condition text, p_due bigint, p_came bigint)
returns void language plpgsql as $$
declare
  v_site_id bigint;
  v_key text;
  v_rows text;
  v_lost_key text;
begin
  if p_due is null or p_came >= p_due then
    return;
  elsif p_came >= meta.count_due_rows(p_copy, p_condition) then
    return;
  end if;

  -- Deletions and then insertions give such counts too. A row is lost only if its key is there before and after a
  -- scan that lacks it. "materialized" has all its columns sent.
  v_site_id := (meta.current_run()).site_id;
  v_key := meta.column_list(p_copy.key_columns);
  v_rows := meta.source_rows_sql(p_copy, p_condition);
  execute format('create temporary table strata_lost as select %s from (%s) as r', v_key, v_rows) using v_site_id;
  execute format($sql$
    with whole as materialized (%2$s) delete from pg_temp.strata_lost where (%1$s) in (select %1$s from whole)$sql$,
    v_key, v_rows) using v_site_id;
  execute format($sql$
    select row(%1$s)::text from (table pg_temp.strata_lost intersect select %1$s from (%2$s) as r) as lost
    order by %1$s limit 1$sql$,
    v_key, v_rows) into v_lost_key using v_site_id;
  execute 'drop table pg_temp.strata_lost';

  if v_lost_key is not null then
    raise exception 'mysql_fdw stopped after % of the % rows of %, and left out the key (%)=%',
      p_came, p_due, p_copy.source, v_key, v_lost_key
      using errcode = 'data_exception',
        hint = 'It stops at a value that is too long for it. For a blob, import a MySQL view that has it as hex(), '
          'or leave the column out of the foreign table. Give any other column the type text.';
  end if;
end $$;
