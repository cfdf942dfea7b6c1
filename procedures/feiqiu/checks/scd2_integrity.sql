-- This reads every version, so it runs once a day. A gap is no fault: a key that was deleted and came back has one.
select etl.register_check(
  name => 'scd2_integrity', task => 'DWD_QUALITY_CHECK', kind => 'custom_sql', blocking => false, severity => 'fail', every => '1 day',
  description => 'a dimension''s versions overlap, or a key''s first version is missing',
  query => string_agg(format($$
    select %1$L as dimension, key, valid_from, previous_valid_to
    from (
      select %2$I as key, valid_from, lag(valid_to) over (partition by %2$I order by valid_from) as previous_valid_to
      from %1$s where site_id = p_site_id) as versions
    where coalesce(previous_valid_to > valid_from, valid_from <> '-infinity') $$, dimension, key_column), 'union all'))
from (values
  ('dwd.dim_site', 'shop_id'), ('dwd.dim_member', 'member_id'), ('dwd.dim_member_card_account', 'card_id'),
  ('dwd.dim_assistant', 'assistant_id'), ('dwd.dim_table', 'table_id'), ('dwd.dim_goods_category', 'category_id'),
  ('dwd.dim_product', 'product_id'), ('dwd.dim_store_goods', 'store_goods_id'), ('dwd.dim_package', 'package_id')
) as dimensions (dimension, key_column);
