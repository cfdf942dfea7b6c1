-- Stops a deploy after which a model no longer fits what it reads, unless it did not before either.
create or replace function meta.refuse_broken_models(p_broken_before text[])
returns void language plpgsql stable set search_path = pg_catalog, pg_temp as $$
declare
  v_error text := (select min(error) from meta.etl_model where table_name <> all (p_broken_before));
begin
  if v_error is not null then
    raise exception '%', v_error using errcode = 'invalid_object_definition';
  end if;
end $$;
