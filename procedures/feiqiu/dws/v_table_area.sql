-- (table ...) keeps Citus from choosing the columns that it copies between nodes, which it can get wrong.
create or replace view dws.v_table_area as
select t.site_id, t.table_id, t.valid_from, t.valid_to, t.area_name, coalesce(own.category, shared.category, t.area_name) as category
from dwd.dim_table as t
left join (table dws.cfg_area_category) as own on own.site_id = t.site_id and own.area_name = t.area_name
left join (table dws.cfg_area_category) as shared on shared.site_id is null and shared.area_name = t.area_name;
comment on view dws.v_table_area is 'One row per version of a table, with the category under which its area is reported.';
