create or replace function meta.refresh_after_erasure(p_view regclass)
returns void language plpgsql set search_path = pg_catalog, public, pg_temp as $$
begin
  execute format('refresh materialized view %s', p_view);
exception when others then -- A broken view, or another role's, must not undo the erasure.
  raise warning '% holds the person until it is refreshed: %', p_view, sqlerrm;
end $$;
