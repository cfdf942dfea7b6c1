select task_code, table_name,
  format('a task of the %s layer reads %s, of the higher layer %s', task_layer, table_name, layer)
from reading join layer as l using (layer)
where l.rank > task_rank
