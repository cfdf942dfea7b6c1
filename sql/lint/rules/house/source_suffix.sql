select table_name, null, format(
  'name it %s_SOURCE_TABLE_ and then h, d, w or m for how often, and f (full) or i (increment), as in %1$s_pos_item_df',
  lower(layer))
from own_table
where layer in ('STG', 'ODS') and name !~ '^(stg|ods)_[a-z0-9]+_\w+_[hdwm][fi]$'
