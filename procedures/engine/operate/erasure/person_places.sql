-- A history keeps what its source has lost, and a copy may. So they count as places too, unless they were declared.
create or replace view meta.person_places as
with recursive place (kind, table_name, id_field, blanked, eraser) as (
  select kind, table_name, id_field, blanked, eraser from meta.etl_person_place
  union
  select p.kind, c.table_name, p.id_field, kept.blanked, null
  from place as p
  join meta.etl_copy as c
    on p.table_name = c.source or p.table_name in (select meta.tables_under(c.source))
  cross join lateral (
    select array_agg(name) as blanked from unnest(p.blanked) as name
    where meta.column_type(c.table_oid, name) is not null) as kept
  where meta.column_type(c.table_oid, p.id_field) is not null and (p.blanked is null or kept.blanked is not null)
    and (p.kind, c.table_name) not in (select kind, table_name from meta.etl_person_place)
)
select row(kind, table_name, id_field, blanked, eraser)::meta.etl_person_place as place, kind, table_name, id_field
from place;
comment on view meta.person_places is
  'One row per place where a kind of person appears: those declared, and the copies and histories of their tables.';
