-- The checksum that each deployed routine and view has now, or NULL if it is gone. Only those whose stamp has moved
-- are printed: a catalog row's xmin and ctid move whenever it is replaced. A view also follows a renamed table.
create or replace function meta.live_routines()
returns table (routine text, checksum text, stamp text) language plpgsql stable
set search_path = pg_catalog, pg_temp set jit = off as $$
begin
  return query
  with place as (
    select proname as name, concat(xmin, ctid, pronamespace::regnamespace) as place from pg_proc
    where oid >= 16384 -- Those below are PostgreSQL's own.
    union all
    select c.relname, concat(w.xmin, w.ctid, c.relnamespace::regnamespace, c.reloptions,
      array(select attname from pg_attribute where attrelid = c.oid order by attnum),
      array(select distinct refobjid from pg_depend where classid = w.tableoid and objid = w.oid
        and refclassid = c.tableoid order by 1)::regclass[])
    from pg_rewrite as w join pg_class as c on c.oid = w.ev_class
    where w.oid >= 16384
  ), live as (
    select name, string_agg(place, ' ' order by place collate "C") as stamp from place group by name
  )
  select r.routine,
    case when l.stamp = r.stamp then coalesce(r.hot_fix, r.checksum) else meta.checksum(meta.definition(r.routine)) end,
    l.stamp
  from meta.etl_routine as r left join live as l on l.name = r.name::name;
end $$;
