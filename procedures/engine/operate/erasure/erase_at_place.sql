-- Erases one person from one place. The traces are the values that went, by which copies of them can be found.
create or replace function meta.erase_at_place(
  p_place meta.etl_person_place, p_id text, p_site_id bigint, out records bigint, out traces text[])
language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_entity text := (meta.endpoint_of(p_place)).entity;
  v_site_id bigint;
  v_erased record;
begin
  perform meta.check_person_place(p_place);
  if p_place.eraser is not null then
    execute format('select coalesce(%s($1, $2), 0)', p_place.eraser::regproc) into records using p_id, p_site_id;
  elsif v_entity is null then
    select * into records, traces from meta.erase_rows(p_place, p_id, p_site_id);
  else
    perform meta.check_takes_blanks(p_place);
    records := 0;
    for v_site_id in execute format(
      'select site_id from %s where site_id = coalesce($1, site_id) union '
      'select site_id from meta.etl_reject where entity = $2 and site_id = coalesce($1, site_id)', p_place.table_name)
      using p_site_id, v_entity
    loop
      v_erased := meta.erase_records(p_place, v_site_id, p_id => p_id);
      records := records + cardinality(v_erased.keys);
      traces := traces || v_erased.traces;
      perform meta.erase_rejects(v_entity, v_site_id);
    end loop;
  end if;
end $$;
