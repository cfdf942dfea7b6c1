create or replace function ads.rfm_segment(is_recent boolean, is_frequent boolean, is_big boolean)
returns text language sql immutable parallel safe as $$
  select case
    when is_recent is null then 'no_purchase'
    when is_recent and is_frequent and is_big then 'champion'
    when is_recent and is_frequent then 'loyal'
    when is_recent and is_big then 'big_spender'
    when is_recent then 'new'
    when is_frequent or is_big then 'at_risk'
    else 'lapsed'
  end
$$;
comment on function ads.rfm_segment is
  'A user''s segment, by how they compare with the mean buyer. is_recent is NULL for one who has never bought.';
