-- An API like Stripe's: a list is asked for by its time of creation, in Unix seconds. The id of a page's last record
-- is the cursor, and has_more says whether the list goes on.
--
--   STRIPE_KEY=sk_... strata run --pipeline billing
select etl.register_pipeline('billing');

select etl.register_source(
  name => 'stripe', pipeline => 'billing',
  base_url => 'https://api.stripe.com/v1', base_url_variable => 'STRIPE_URL', token_variable => 'STRIPE_KEY',
  paging => 'cursor', page_param => 'starting_after', cursor_field => 'id', more_path => 'has_more',
  time_format => 'epoch');

select etl.register_endpoint(
  source => 'stripe', entity => 'charges', path => '/charges', list_path => 'data',
  start_param => 'created[gte]', end_param => 'created[lt]', time_field => 'created');

select etl.register_model('billing.charges', $$
  select record_key as charge_id,
    to_timestamp((payload ->> 'created')::bigint) as created_at,
    (payload ->> 'amount')::bigint as amount_in_cents,
    payload ->> 'currency' as currency,
    payload ->> 'status' as status,
    payload -> 'billing_details' -> 'address' ->> 'country' as country
  from ods.charges_current $$, pipeline => 'billing');
