-- A number that changes whenever a view, a routine, a rule or a trigger of the warehouse does. A routine counts by its
-- text, since a grant moves its row in the catalog.
create or replace function meta.rights_stamp()
returns bigint language plpgsql stable set search_path = pg_catalog, pg_temp
set plan_cache_mode = force_generic_plan set jit = off as $$
declare
  v_schemas oid[] := array(select oid from pg_namespace where meta.holds_data(oid) and nspname <> 'strata_capture');
begin
  return (
    select coalesce(sum(hashtext(part)), 1) from (
      select concat(p.oid, p.prosecdef, p.prosrc, p.prosqlbody,
        (select sum(xmin::text::bigint) from pg_trigger where tgfoid = p.oid and p.prorettype = 'trigger'::regtype))
      from pg_proc as p where p.pronamespace = any (v_schemas)
      union all
      select concat(c.oid, c.reloptions, (select sum(xmin::text::bigint) from pg_rewrite where ev_class = c.oid))
      from pg_class as c where c.relnamespace = any (v_schemas) and c.relhasrules
    ) as parts (part));
end $$;
