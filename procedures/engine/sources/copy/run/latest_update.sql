-- The cursor that some of a source's rows give: their latest time of update. So it goes by the source's clock, however
-- far that is from ours. A time in the future does not count, or one wrong row would hide all later changes.
create or replace function meta.latest_update(p_copy meta.etl_copy, p_rows regclass)
returns timestamptz language plpgsql set timezone = 'UTC' as $$
declare
  v_present timestamptz := clock_timestamp();
  v_latest timestamptz;
begin
  if p_copy.updated_column is null then
    return null;
  end if;
  -- A time without a zone may be UTC or local. Too early a cursor only has more rows read.
  if meta.column_type(p_rows, p_copy.updated_column) not like '% with time zone' then
    v_present := least(v_present,
      v_present at time zone (meta.site((meta.task(p_copy.task_code)).pipeline, null)).time_zone);
  end if;
  -- For max(), mysql_fdw would have all the values sorted and sent.
  execute format('select %1$I from %2$s where %1$I <= %3$s order by %1$I desc limit 1',
    p_copy.updated_column, p_rows, meta.update_time_sql(p_copy, v_present))
  into v_latest;
  return nullif(v_latest, '-infinity');
end $$;
