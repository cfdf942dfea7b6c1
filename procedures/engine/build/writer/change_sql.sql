-- The report that meta.publish_rows asks of the writer, and the columns that it reads: the business days, the stretches
-- of a dimension's time, and the values of the column p_link that changed. Each is NULL where the table has none.
-- With p_logged, also those columns of the changed rows, for meta.log_shard_rows.
create or replace function meta.change_sql(
  p_columns text[], p_key text[], p_link text, p_logged text[], out query text, out columns text[]
) language plpgsql stable set search_path = '' as $$
declare
  v_rows text := '(table old_rows union all table new_rows) as r';
  v_days text := 'null';
  v_span text := 'null';
  v_keys text := 'null';
  v_logged text := 'null';
begin
  if 'biz_date' = any (p_columns) then
    columns := array['biz_date'];
    v_days := format(
      'select range_agg(daterange(day, day + 1)) from (select distinct r.biz_date::date as day from %s) as d', v_rows);
  end if;
  if 'valid_from' = any (p_key) then
    columns := p_columns;
    v_span := meta.changed_span_sql(p_columns);
  end if;
  if p_link is not null then
    columns := array_remove(columns, p_link) || p_link;
    v_keys := format('array(select distinct r.%1$I::text from %2$s where r.%1$I is not null)', p_link, v_rows);
  end if;
  if p_logged is not null then
    columns := array(select distinct unnest(columns || p_logged));
    v_logged := meta.shard_log_sql(p_logged, v_rows);
  end if;
  query := format($sql$
    select jsonb_build_object('days', (%s)::text, 'span', (%s)::text, 'keys', (%s)::text, 'rows', (%s)::jsonb)$sql$,
    v_days, v_span, v_keys, v_logged);
end $$;
