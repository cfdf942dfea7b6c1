-- +goose Up
create table dwd.dim_site (
  site_id bigint not null,
  shop_id bigint not null,
  tenant_id bigint,
  shop_name text,
  valid_from timestamptz not null,
  valid_to timestamptz not null,
  is_current boolean not null,
  primary key (site_id, shop_id, valid_from),
  constraint current_version_is_open check (valid_from < valid_to and is_current = (valid_to = 'infinity'))
);
create unique index dim_site_one_current on dwd.dim_site (site_id, shop_id) where is_current;
comment on table dwd.dim_site is 'One row per version of a hall''s profile, in force from valid_from until before valid_to.';

create table dwd.dim_member (
  site_id bigint not null,
  member_id bigint not null,
  nickname text,
  mobile text,
  grade_name text,
  register_site_id bigint,
  status integer,
  create_time timestamptz,
  valid_from timestamptz not null,
  valid_to timestamptz not null,
  is_current boolean not null,
  primary key (site_id, member_id, valid_from),
  constraint current_version_is_open check (valid_from < valid_to and is_current = (valid_to = 'infinity'))
);
create unique index dim_member_one_current on dwd.dim_member (site_id, member_id) where is_current;
comment on table dwd.dim_member is 'One row per version of a member, in force from valid_from until before valid_to.';

create table dwd.dim_member_card_account (
  site_id bigint not null,
  card_id bigint not null,
  member_id bigint,
  card_type_id bigint,
  card_type_name text,
  balance numeric not null,
  status integer,
  observed_at timestamptz not null,
  valid_from timestamptz not null,
  valid_to timestamptz not null,
  is_current boolean not null,
  primary key (site_id, card_id, valid_from),
  constraint current_version_is_open check (valid_from < valid_to and is_current = (valid_to = 'infinity'))
);
create unique index dim_member_card_account_one_current on dwd.dim_member_card_account (site_id, card_id) where is_current;
comment on table dwd.dim_member_card_account is 'One row per version of a member''s card and its balance, in force from valid_from until before valid_to.';
comment on column dwd.dim_member_card_account.observed_at is 'When this version was first observed, which tells the hall that saw a card change last.';

create table dwd.dim_assistant (
  site_id bigint not null,
  assistant_id bigint not null,
  assistant_no text,
  nickname text,
  real_name text,
  mobile text,
  assistant_level integer,
  team_id bigint,
  entry_time timestamptz,
  resign_time timestamptz,
  leave_status integer,
  observed_at timestamptz not null,
  valid_from timestamptz not null,
  valid_to timestamptz not null,
  is_current boolean not null,
  primary key (site_id, assistant_id, valid_from),
  constraint current_version_is_open check (valid_from < valid_to and is_current = (valid_to = 'infinity'))
);
create unique index dim_assistant_one_current on dwd.dim_assistant (site_id, assistant_id) where is_current;
comment on table dwd.dim_assistant is 'One row per version of an assistant, in force from valid_from until before valid_to.';
comment on column dwd.dim_assistant.observed_at is 'When this version was first observed; valid_from does not tell for an assistant''s first version.';

create table dwd.dim_table (
  site_id bigint not null,
  table_id bigint not null,
  table_name text,
  area_id bigint,
  area_name text,
  table_price numeric,
  valid_from timestamptz not null,
  valid_to timestamptz not null,
  is_current boolean not null,
  primary key (site_id, table_id, valid_from),
  constraint current_version_is_open check (valid_from < valid_to and is_current = (valid_to = 'infinity'))
);
create unique index dim_table_one_current on dwd.dim_table (site_id, table_id) where is_current;
comment on table dwd.dim_table is 'One row per version of a billiard table, in force from valid_from until before valid_to.';

create table dwd.dim_goods_category (
  site_id bigint not null,
  category_id bigint not null,
  category_name text,
  parent_category_id bigint,
  valid_from timestamptz not null,
  valid_to timestamptz not null,
  is_current boolean not null,
  primary key (site_id, category_id, valid_from),
  constraint current_version_is_open check (valid_from < valid_to and is_current = (valid_to = 'infinity'))
);
create unique index dim_goods_category_one_current on dwd.dim_goods_category (site_id, category_id) where is_current;
comment on table dwd.dim_goods_category is 'One row per version of a goods category, in force from valid_from until before valid_to.';

create table dwd.dim_product (
  site_id bigint not null,
  product_id bigint not null,
  goods_name text,
  category_id bigint,
  unit text,
  cost_price numeric,
  market_price numeric,
  valid_from timestamptz not null,
  valid_to timestamptz not null,
  is_current boolean not null,
  primary key (site_id, product_id, valid_from),
  constraint current_version_is_open check (valid_from < valid_to and is_current = (valid_to = 'infinity'))
);
create unique index dim_product_one_current on dwd.dim_product (site_id, product_id) where is_current;
comment on table dwd.dim_product is 'One row per version of a product of the chain, in force from valid_from until before valid_to.';

create table dwd.dim_store_goods (
  site_id bigint not null,
  store_goods_id bigint not null,
  product_id bigint,
  goods_name text,
  category_id bigint,
  unit text,
  cost_price numeric,
  sale_price numeric,
  valid_from timestamptz not null,
  valid_to timestamptz not null,
  is_current boolean not null,
  primary key (site_id, store_goods_id, valid_from),
  constraint current_version_is_open check (valid_from < valid_to and is_current = (valid_to = 'infinity'))
);
create unique index dim_store_goods_one_current on dwd.dim_store_goods (site_id, store_goods_id) where is_current;
comment on table dwd.dim_store_goods is 'One row per version of a product as one hall sells it, in force from valid_from until before valid_to.';

create table dwd.dim_package (
  site_id bigint not null,
  package_id bigint not null,
  package_name text,
  selling_price numeric,
  coupon_amount numeric,
  duration_seconds integer,
  is_enabled boolean,
  valid_from timestamptz not null,
  valid_to timestamptz not null,
  is_current boolean not null,
  primary key (site_id, package_id, valid_from),
  constraint current_version_is_open check (valid_from < valid_to and is_current = (valid_to = 'infinity'))
);
create unique index dim_package_one_current on dwd.dim_package (site_id, package_id) where is_current;
comment on table dwd.dim_package is 'One row per version of a group-buy package, in force from valid_from until before valid_to.';

create table dwd.dwd_settlement_head (
  site_id bigint not null,
  order_settle_id bigint not null,
  pay_time timestamptz not null,
  biz_date date not null,
  settle_type integer not null,
  member_id bigint,
  table_id bigint,
  table_amount numeric not null,
  goods_amount numeric not null,
  assistant_pd_amount numeric not null,
  assistant_cx_amount numeric not null,
  electricity_amount numeric not null,
  pay_amount numeric not null,
  balance_amount numeric,
  recharge_card_amount numeric,
  gift_card_amount numeric not null,
  coupon_amount numeric not null,
  pl_coupon_sale_amount numeric not null,
  member_discount_amount numeric not null,
  adjust_amount numeric not null,
  rounding_amount numeric not null,
  primary key (site_id, order_settle_id)
);
create index on dwd.dwd_settlement_head (site_id, biz_date);
comment on table dwd.dwd_settlement_head is 'One row per bill, of any settle_type (1 table bill and 3 shop order are sales). Dated by pay_time.';

create table dwd.dwd_recharge_order (
  site_id bigint not null,
  recharge_order_id bigint not null,
  pay_time timestamptz not null,
  biz_date date not null,
  settle_type integer not null,
  member_id bigint,
  card_id bigint,
  pay_amount numeric not null,
  point_amount numeric not null,
  is_first boolean not null,
  primary key (site_id, recharge_order_id)
);
create index on dwd.dwd_recharge_order (site_id, biz_date);
create index on dwd.dwd_recharge_order (site_id, member_id, biz_date) where settle_type = 5;
comment on table dwd.dwd_recharge_order is 'One row per top-up (settle_type 5) or reversal (7); point_amount is the gift. Dated by pay_time.';

create table dwd.dwd_assistant_service_log (
  site_id bigint not null,
  service_id bigint not null,
  start_use_time timestamptz not null,
  biz_date date not null,
  last_use_time timestamptz,
  create_time timestamptz,
  order_settle_id bigint,
  assistant_id bigint not null,
  member_id bigint,
  table_id bigint,
  assistant_level integer,
  skill_id bigint,
  skill_name text,
  income_seconds integer not null,
  ledger_amount numeric not null,
  is_trash boolean not null,
  primary key (site_id, service_id)
);
create index on dwd.dwd_assistant_service_log (site_id, biz_date);
create index on dwd.dwd_assistant_service_log (site_id, order_settle_id);
comment on table dwd.dwd_assistant_service_log is 'One row per service by an assistant, void ones (is_trash) included. Dated by start_use_time.';

create table dwd.dwd_assistant_trash_event (
  site_id bigint not null,
  trash_event_id bigint not null,
  create_time timestamptz not null,
  biz_date date not null,
  assistant_no text,
  table_id bigint,
  charge_minutes integer,
  abolish_amount numeric,
  trash_reason text,
  primary key (site_id, trash_event_id)
);
comment on table dwd.dwd_assistant_trash_event is 'One row per cancellation of a service; the API does not say of which. Dated by create_time.';

create table dwd.dwd_table_fee_log (
  site_id bigint not null,
  table_fee_id bigint not null,
  create_time timestamptz not null,
  biz_date date not null,
  order_settle_id bigint,
  table_id bigint,
  member_id bigint,
  unit_price numeric,
  charged_seconds integer,
  ledger_amount numeric not null,
  start_use_time timestamptz,
  end_use_time timestamptz,
  primary key (site_id, table_fee_id)
);
create index on dwd.dwd_table_fee_log (site_id, biz_date);
comment on table dwd.dwd_table_fee_log is 'One row per charged use of a table. Dated by create_time.';

create table dwd.dwd_table_fee_adjust (
  site_id bigint not null,
  adjust_id bigint not null,
  create_time timestamptz not null,
  biz_date date not null,
  order_settle_id bigint,
  table_id bigint,
  adjust_type integer,
  ledger_amount numeric not null,
  primary key (site_id, adjust_id)
);
comment on table dwd.dwd_table_fee_adjust is 'One row per manual discount on a table fee. Dated by create_time.';

create table dwd.dwd_store_goods_sale (
  site_id bigint not null,
  goods_sale_id bigint not null,
  create_time timestamptz not null,
  biz_date date not null,
  order_settle_id bigint,
  store_goods_id bigint,
  product_id bigint,
  quantity numeric,
  ledger_amount numeric not null,
  real_amount numeric,
  cost_amount numeric,
  primary key (site_id, goods_sale_id)
);
create index on dwd.dwd_store_goods_sale (site_id, biz_date);
comment on table dwd.dwd_store_goods_sale is 'One row per line of goods sold. Dated by create_time.';

create table dwd.dwd_payment (
  site_id bigint not null,
  payment_id bigint not null,
  pay_time timestamptz not null,
  biz_date date not null,
  relate_type integer,
  relate_id bigint,
  pay_amount numeric not null,
  payment_method integer,
  primary key (site_id, payment_id)
);
comment on table dwd.dwd_payment is 'One row per payment for a bill (relate_type 2) or a top-up (5). Dated by pay_time.';

create table dwd.dwd_refund (
  site_id bigint not null,
  refund_id bigint not null,
  pay_time timestamptz not null,
  biz_date date not null,
  relate_type integer,
  relate_id bigint,
  pay_amount numeric not null,
  payment_method integer,
  primary key (site_id, refund_id)
);
create index on dwd.dwd_refund (site_id, biz_date);
comment on table dwd.dwd_refund is 'One row per refund of a bill (relate_type 2) or a top-up (5); pay_amount is negative. Dated by pay_time.';

create table dwd.dwd_platform_coupon_redemption (
  site_id bigint not null,
  coupon_redemption_id bigint not null,
  consume_time timestamptz not null,
  biz_date date not null,
  coupon_code text,
  coupon_channel integer,
  sale_price numeric not null,
  coupon_amount numeric,
  use_status integer,
  primary key (site_id, coupon_redemption_id)
);
comment on table dwd.dwd_platform_coupon_redemption is 'One row per coupon redeemed from a group-buy platform. Dated by consume_time.';

create table dwd.dwd_groupbuy_redemption (
  site_id bigint not null,
  redemption_id bigint not null,
  create_time timestamptz not null,
  biz_date date not null,
  order_settle_id bigint,
  coupon_code text,
  ledger_unit_price numeric not null,
  ledger_amount numeric,
  primary key (site_id, redemption_id)
);
create index on dwd.dwd_groupbuy_redemption (site_id, order_settle_id);
comment on table dwd.dwd_groupbuy_redemption is 'One row per group-buy coupon applied to a bill; ledger_unit_price is what the guest paid. Dated by create_time.';

create table dwd.dwd_member_balance_change (
  site_id bigint not null,
  balance_change_id bigint not null,
  create_time timestamptz not null,
  biz_date date not null,
  member_id bigint,
  card_id bigint,
  balance_before numeric,
  change_amount numeric not null,
  balance_after numeric,
  from_type integer,
  primary key (site_id, balance_change_id)
);
create index on dwd.dwd_member_balance_change (site_id, biz_date);
create index on dwd.dwd_member_balance_change (site_id, card_id, create_time, balance_change_id);
comment on table dwd.dwd_member_balance_change is 'One row per change of a card''s balance; change_amount is signed. Dated by create_time.';

create table dwd.dwd_goods_stock_movement (
  site_id bigint not null,
  stock_movement_id bigint not null,
  create_time timestamptz not null,
  biz_date date not null,
  store_goods_id bigint,
  stock_type integer,
  start_quantity numeric,
  change_quantity numeric not null,
  end_quantity numeric,
  primary key (site_id, stock_movement_id)
);
comment on table dwd.dwd_goods_stock_movement is 'One row per movement of stock; change_quantity is signed. Dated by create_time.';

create table dwd.dwd_goods_stock_summary (
  site_id bigint not null,
  record_key text collate "C" not null,
  store_goods_id bigint not null,
  biz_date date not null,
  start_quantity numeric not null,
  in_quantity numeric,
  out_quantity numeric,
  adjust_quantity numeric,
  end_quantity numeric not null,
  sale_quantity numeric,
  sale_amount numeric,
  primary key (site_id, record_key)
);
comment on table dwd.dwd_goods_stock_summary is 'One row per product and business day of the stock report: start + in + adjust + out (negative) = end.';

create table dwd.dwd_ticket_line (
  site_id bigint not null,
  record_key text collate "C" not null,
  line_no integer not null,
  order_settle_id bigint not null,
  pay_time timestamptz not null,
  biz_date date not null,
  line_type text not null,
  ledger_id bigint,
  store_goods_id bigint,
  quantity numeric,
  amount numeric not null,
  primary key (site_id, record_key, line_no)
);
comment on table dwd.dwd_ticket_line is 'One row per line of a bill''s receipt: a table fee (line_type table) or goods (goods). Dated by pay_time.';
