select task_code, table_name,
  format('a task of the %s layer reads %s, of the higher layer %s', task_layer, table_name, layer)
from reading as r join layer as l using (layer)
where l.rank > task_rank
  and not exists (select from model as m where m.has_no_layer and (m.task_code = r.task_code or m.table_oid = r.oid))
