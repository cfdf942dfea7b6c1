-- What the catalog says of a watched table, to notice the changes that fire no trigger. Empty if there is none.
--   meaning  What its values depend on: its columns and their enums' labels. Additions do no harm.
--   names    The name of each column, by its number; "versions" has its row's version in the catalog.
--   parts    For it and each partition or child: "capture", which moves when a trigger is disabled, even for a while,
--            or the part is attached anew; its "file"; and whether it "logs_truncate".
create or replace function meta.table_shape(p_table_name text)
returns jsonb language plpgsql stable set search_path = pg_catalog, pg_temp
-- It runs for every request. Planning it takes longer than running it, and the estimates would have it compiled.
-- A plan that is cached while there are few triggers would scan them all for each part.
set plan_cache_mode = force_generic_plan set jit = off set enable_seqscan = off as $$
declare
  c_truncate_bit constant integer := 32;
  v_table regclass := meta.table_behind(meta.find_table(p_table_name));
  v_suffix text := left(meta.checksum(p_table_name), 6);
begin
  if v_table is null then
    return '{}';
  end if;
  return (
    select jsonb_build_object(
      'table', v_table::oid,
      'meaning',
        coalesce(jsonb_object_agg(a.attnum, concat_ws(' ', a.attname, a.atttypid, a.atttypmod, a.attcollation)), '{}')
        || coalesce((select jsonb_object_agg('label ' || e.oid, e.enumlabel) from pg_enum as e
                     where e.enumtypid = any (array_agg(a.atttypid))), '{}'),
      'names', coalesce(jsonb_object_agg(a.attnum, a.attname), '{}'),
      'versions', coalesce(jsonb_object_agg(a.attnum, concat(a.xmin, ':', a.cmin)), '{}'))
    from pg_attribute as a where a.attrelid = v_table and a.attnum > 0 and not a.attisdropped
  ) || (
    select jsonb_build_object('parts', jsonb_object_agg(c.oid, jsonb_build_object(
      'capture', concat_ws(' ', t.versions,
        (select string_agg(concat(i.inhparent, ':', i.xmin), ' ' order by i.inhseqno) from pg_inherits as i
          where i.inhrelid = c.oid),
        -- A crash empties an unlogged table.
        case c.relpersistence when 'u' then extract(epoch from pg_postmaster_start_time()) end),
      'file', c.relfilenode,
      'logs_truncate', coalesce(t.logs_truncate, false))))
    from meta.table_parts(v_table) as p
    cross join lateral (select * from pg_class where oid = p.part offset 0) as c
    cross join lateral (
      select string_agg(concat(xmin, ':', cmin, tgenabled), ' ' order by oid) as versions,
        bool_or(tgtype & c_truncate_bit <> 0 and tgenabled = 'A') as logs_truncate
      from pg_trigger where tgrelid = c.oid and tgname like 'strata\_watch\_%\_' || v_suffix) as t);
end $$;
