-- +goose Up
alter table meta.etl_cursor add refused_before timestamptz, add refused_at timestamptz;
comment on column meta.etl_cursor.refused_before is
  'At refused_at, the source refused a second look at time that ended here. It is taken to refuse all that is earlier.';

-- A picked field is spelt as its mapping spells it, so that id and ID can be told apart. Each keeps its position.
with spelling as (
  select distinct m.entity, name
  from meta.etl_mapping as m
  join meta.etl_field as f using (task_code)
  cross join regexp_split_to_table(btrim(f.api_field), '\s*,\s*') as name
  where m.rows_from is null and lower(name) <> '@key'
), respelt as (
  select e.entity, array_agg(coalesce(
    (select min(s.name collate "C") from spelling as s where s.entity = e.entity and lower(s.name) = p.name), p.name)
    order by p.place) as names
  from meta.etl_endpoint as e, unnest(e.picked_fields) with ordinality as p (name, place)
  group by e.entity
)
update meta.etl_endpoint as e
set picked_fields = r.names
  || array(select s.name from spelling as s where s.entity = e.entity and s.name <> all (r.names) order by s.name)
from respelt as r where r.entity = e.entity;
