-- +goose Up
create table dws.dws_item_tally (
  dt date not null,
  pv_count integer not null,
  cart_count integer not null,
  fav_count integer not null,
  buy_count integer not null,
  buyer_count integer not null,
  item_ids bigint[] not null,
  primary key (dt, pv_count, cart_count, fav_count, buy_count, buyer_count)
);
-- Ids compress poorly, and trying costs more than writing them.
alter table dws.dws_item_tally alter item_ids set storage external;
comment on table dws.dws_item_tally is
  'One row per day and set of counts, with the items that have just those: the storage behind dws_item_daily. Most items share theirs with thousands.';

insert into dws.dws_item_tally
select dt, pv_count, cart_count, fav_count, buy_count, buyer_count, array_agg(item_id order by item_id)
from dws.dws_item_daily
group by dt, pv_count, cart_count, fav_count, buy_count, buyer_count;

-- The table gives way to a view, which takes over its grants and the views that read it, and is the procedures' from then on.
-- +goose StatementBegin
do $$
declare
  v_table regclass := 'dws.dws_item_daily';
  v_statements text[];
  v_statement text;
  v_bound text;
begin
  set local search_path = pg_catalog, pg_temp;
  if to_regproc('etl.readable_sites') is null then -- The database is new.
    drop table dws.dws_item_daily;
    return;
  end if;

  v_statements := array(
    select format('create or replace view %s %s as %s', v.oid::regclass, 'with (' || array_to_string(v.reloptions, ', ') || ')', pg_get_viewdef(v.oid))
    from pg_class as v
    where v.relkind = 'v' and v.oid in (
      select w.ev_class from pg_depend as d join pg_rewrite as w on d.classid = 'pg_rewrite'::regclass and w.oid = d.objid
      where d.refclassid = 'pg_class'::regclass and d.refobjid = v_table)
    union all
    select format('grant select %s on %s to %s %s', '(' || quote_ident(g.column_name) || ')', v_table,
      case a.grantee when 0 then 'public' else a.grantee::regrole::text end, case when a.is_grantable then 'with grant option' end)
    from (select null::name, relacl from pg_class where oid = v_table
          union all
          select attname, attacl from pg_attribute where attrelid = v_table and attnum > 0 and not attisdropped) as g (column_name, acl),
      aclexplode(g.acl) as a
    where a.privilege_type = 'SELECT');

  -- These would go with the table, or keep it from going.
  select string_agg(distinct replace(pg_describe_object(d.classid, d.objid, 0), 'rule _RETURN on ', ''), ', ') into v_bound
  from pg_depend as d
  where d.refclassid = 'pg_class'::regclass and d.refobjid = v_table and (
    d.classid in ('pg_trigger'::regclass, 'pg_publication_rel'::regclass, 'pg_proc'::regclass)
    or d.classid = 'pg_rewrite'::regclass and d.objid not in (select w.oid from pg_rewrite as w join pg_class as v on v.oid = w.ev_class where v.relkind = 'v')
    or d.classid = 'pg_policy'::regclass and d.objid not in (select oid from pg_policy where polname like 'strata\_%'));
  select concat_ws(', ', v_bound, string_agg('column ' || quote_ident(attname), ', ')) into v_bound
  from pg_attribute where attrelid = v_table and attnum > 10 and not attisdropped;
  if v_bound <> '' then
    raise exception '% becomes a view, and these cannot follow it: %', v_table, v_bound using errcode = 'dependent_objects_still_exist',
      hint = 'Drop them and deploy again. The changelog says how to restore them.';
  end if;

  alter table dws.dws_item_daily rename to dws_item_daily_replaced;
  create view dws.dws_item_daily with (security_barrier) as
  select dt, unnest(item_ids) as item_id, pv_count, cart_count, fav_count, buy_count, buyer_count,
    buy_count::float8 / nullif(pv_count, 0) as pv_to_buy_rate,
    buy_count::float8 / nullif(cart_count, 0) as cart_to_buy_rate,
    buy_count::float8 / nullif(fav_count, 0) as fav_to_buy_rate
  from dws.dws_item_tally
  where 0::bigint <@ (select etl.readable_sites());
  insert into meta.etl_routine (routine, name, source, checksum)
  values ('dws.dws_item_daily', 'dws_item_daily', 'behavior', meta.checksum(meta.definition('dws.dws_item_daily')));
  foreach v_statement in array v_statements loop
    execute v_statement;
  end loop;
  drop table dws.dws_item_daily_replaced;
end $$;
-- +goose StatementEnd
