create or replace function meta.finish_landing(
  p_fetch_id bigint, p_first_seq bigint, p_keys text[], p_allow_mass_delete boolean
)
returns text
language plpgsql
set search_path = pg_catalog, pg_temp
as $$
declare
  v_fetch meta.etl_fetch := (select f from meta.etl_fetch f where f.fetch_id = p_fetch_id);
  v_later meta.etl_fetch := v_fetch;
  v_pending text[] := p_keys;
  v_changed text[] := p_keys;
  v_judged record;
  v_held_back text;
begin
  while cardinality(v_pending) > 0 loop
    v_later := meta.next_fetch(v_later, v_pending);
    exit when v_later.fetch_id is null;

    v_later.allow_mass_delete := v_later.allow_mass_delete or p_allow_mass_delete;
    select * into v_judged from meta.judge_fetch(v_later, v_pending, p_first_seq);
    v_held_back := coalesce(v_held_back, v_judged.held_back);
    v_changed := array(select unnest(v_changed) union select unnest(v_judged.written));

    -- A row written now outranks the older rows of its moment, so within one moment no key has settled.
    if exists (
      select from meta.etl_fetch f
      where f.entity = v_later.entity and f.site_id = v_later.site_id
        and f.observed_at = v_later.observed_at and f.fetch_id > v_later.fetch_id)
    then
      v_pending := v_changed;
    else
      v_pending := v_judged.diverging;
    end if;
  end loop;

  if cardinality(v_changed) > 0 then
    perform meta.mark_landed(v_fetch.entity, v_fetch.site_id, v_changed);
  end if;
  return v_held_back;
end $$;

comment on function meta.finish_landing is
  'Judges the keys that a landing changed against every later fetch, and marks the readers. Returns why deletions '
  'were held back, if any were.';
