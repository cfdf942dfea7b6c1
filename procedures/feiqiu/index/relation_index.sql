create or replace function dws.relation_index(p_site_id bigint, p_as_of date)
returns setof dws.dws_member_assistant_relation_index language plpgsql stable set search_path = '' as $$
declare
  p record;
begin
  select * into p from jsonb_to_record(
    dws.index_parameters('RS', p_site_id, p_as_of) || dws.index_parameters('MS', p_site_id, p_as_of) ||
    dws.index_parameters('ML', p_site_id, p_as_of) || dws.index_parameters('OS', p_site_id, p_as_of)) as (
    lookback_days integer, session_merge_hours float8, incentive_weight float8, halflife_session float8, halflife_last float8,
    weight_f float8, weight_d float8, gate_alpha float8, halflife_short float8, halflife_long float8, amount_base float8, halflife_recharge float8,
    min_rs_raw_for_ownership numeric, min_total_rs_raw numeric,
    ownership_main_threshold numeric, ownership_comanage_threshold numeric, ownership_gap_threshold numeric);

  return query
  with served as (
    select member_id, assistant_id, count(*)::integer as meeting_count, min(age) as latest,
      sum(w * (p.weight_f + p.weight_d * sqrt(hours)) * dws.decay(age, p.halflife_session))
        * dws.decay(min(age) * p.gate_alpha, p.halflife_last) as rs,
      ln((sum(w * dws.decay(age, p.halflife_short)) / p.halflife_short + 1e-6)
        / (sum(w * dws.decay(age, p.halflife_long)) / p.halflife_long + 1e-6)) as ms
    from dws.meetings(p_site_id, p_as_of, p.lookback_days, p.session_merge_hours * interval '1 hour'),
      lateral (select case when has_bonus then p.incentive_weight else 1 end) as weight (w)
    group by member_id, assistant_id
  ), credited as (
    select member_id, assistant_id, sum(ln(1 + amount / p.amount_base) * dws.decay(age, p.halflife_recharge)) as ml
    from dws.ledger_credits(p_site_id, p_as_of, p.lookback_days)
    group by member_id, assistant_id
  ), pairs as (
    select member_id, assistant_id, meeting_count, latest, rs, ms, ml,
      case when dws.score(rs) >= p.min_rs_raw_for_ownership then rs end as claim
    from served full join credited using (member_id, assistant_id)
  ), shares as (
    select *, case when dws.score(sum(claim) over member) >= p.min_total_rs_raw then dws.score(claim / nullif(sum(claim) over member, 0)) end as share
    from pairs
    window member as (partition by member_id)
  ), leaders as (
    select *, first_value(share) over member as top,
      first_value(share) over member >= p.ownership_main_threshold
        and coalesce(first_value(share) over member - nth_value(share, 2) over member >= p.ownership_gap_threshold, true) as has_main
    from shares
    window member as (partition by member_id order by share desc nulls last rows between unbounded preceding and unbounded following)
  )
  select p_site_id, member_id, assistant_id, p_as_of, coalesce(meeting_count, 0), latest,
    dws.score(coalesce(rs, 0)), dws.score(greatest(ms, 0)), dws.score(coalesce(ml, 0)), coalesce(share, 0),
    case when share is null then 'UNASSIGNED'
      when has_main and share = top then 'MAIN'
      when not has_main and share >= p.ownership_comanage_threshold then 'COMANAGE'
      else 'POOL' end,
    round(10 * coalesce(share, 0), 2), null::numeric, null::numeric, null::numeric
  from leaders;
end $$;
comment on function dws.relation_index is 'The raw RS, MS and ML and the ownership of a site''s pairs on any day; the display scores of the three are NULL.';
