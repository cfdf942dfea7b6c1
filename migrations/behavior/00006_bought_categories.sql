-- +goose Up
truncate dws.dws_user_buys;
alter table dws.dws_user_buys add category_ids bigint[] not null;
comment on table dws.dws_user_buys is
  'One row per day and buyer, with the item and the category of each buy. It has no key, which would only cost time.';

insert into dws.dws_user_buys (dt, user_id, item_ids, category_ids)
select dt, user_id, bought_item_ids, bought_category_ids
from dwd.dwd_behavior_trail where bought_item_ids is not null order by dt;
