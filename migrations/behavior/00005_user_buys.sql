-- +goose Up
create table dws.dws_user_buys (
  dt date not null,
  user_id bigint not null,
  item_ids bigint[] not null
);
create index on dws.dws_user_buys (dt);
comment on table dws.dws_user_buys is
  'One row per day and buyer, with the item of each buy. It has no key: a day is replaced whole.';

insert into dws.dws_user_buys
select dt, user_id, bought_item_ids from dwd.dwd_behavior_trail where bought_item_ids is not null order by dt;
