-- Unless its right is declared, one in dws, dm or ads is for readers, but takes on the restrictions of what it is made
-- from.
create or replace view meta.table_rights as
select c.oid::regclass as relation,
  case
    when d.table_name is not null then d.right_name
    when n.nspname = 'etl' and c.relname like 'console\_%' then 'enqueuer'
    when n.nspname not in ('dws', 'dm', 'ads') then null
    when r.rights is null then 'reader'
    when cardinality(r.rights) = 1 then nullif(r.rights[1], 'owner')
    else null -- No right covers two others.
  end as right_name
from pg_catalog.pg_class as c
join pg_catalog.pg_namespace as n on n.oid = c.relnamespace
left join meta.declared_rights as d on d.table_name = c.oid::regclass::text
left join meta.restricted_tables() as r on r.table_name = c.oid::regclass::text
where c.relkind in ('r', 'p', 'v', 'm', 'f') and not c.relispartition and c.oid >= 16384;
comment on view meta.table_rights is
  'One row per table or view, with the right that reading it takes. NULL: it is the owner''s alone.';
