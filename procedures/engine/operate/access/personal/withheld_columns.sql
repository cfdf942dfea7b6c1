create or replace view meta.withheld_columns as
select relation, column_name, column_number, bool_and(is_free_form) as is_free_form
from (
  select relation, column_name, column_number, false as is_free_form from meta.personal_columns
  union all
  select relation, column_name, column_number, true from meta.free_form_columns()
) as c
group by relation, column_name, column_number;
comment on view meta.withheld_columns is
  'One row per column that is kept from readers: it is personal, or else free-form and so may hold a personal value.';
