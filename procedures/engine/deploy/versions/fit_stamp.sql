-- A checksum of some code and of the columns that its tables have now. While it stays, code that fitted still does.
create or replace function meta.fit_stamp(p_code meta.etl_code)
returns text language plpgsql stable set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan -- Planning takes longer than running.
as $$
begin
  return meta.checksum(p_code.meaning || array(
    select concat(name,
      array(
        select concat(attname, ' ', atttypid::regtype) from pg_attribute
        where attrelid = relation and attnum > 0 and not attisdropped order by attnum),
      array(select indkey::text from pg_index where indrelid = relation and indisunique order by 1))
    from unnest(p_code.tables) as name, meta.find_table(name) as relation order by name)::text);
end $$;
