create or replace view meta.layers as
select *
from (values
  ('STG', 1, 1), ('ODS', 2, 2), ('DIM', 3, 3), ('DWD', 4, 3),
  ('DWS', 5, 4), ('DM', 6, 5), ('INDEX', 7, 5), ('ADS', 8, 6)
) as l (layer, position, rank);
comment on view meta.layers is
  'One row per layer, in the order shown to users. A task reads no layer of a higher rank.';
