select t.task_code, null, format('name the task WF_%s and then _I (increment), _F (full) or _D (delete)', upper(r.name))
from task as t join relation as r on r.oid = to_regclass(t.targets[1])
where t.is_own and substring(t.task_code from '^WF_(.*)_[IFD]$') is distinct from upper(r.name)
