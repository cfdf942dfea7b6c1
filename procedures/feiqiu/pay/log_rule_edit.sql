-- It has the owner's rights, so that a role which was granted a table of rules needs no grant on the log.
create or replace function dws.log_rule_edit()
returns trigger language plpgsql security definer set search_path = pg_catalog, pg_temp as $$
declare
  v_kind text := tg_argv[0];
  v_old jsonb := dws.rule_of(to_jsonb(old), v_kind);
  v_new jsonb := dws.rule_of(to_jsonb(new), v_kind);
  v_before datemultirange := '{}';
  v_after datemultirange := '{}';
begin
  if current_setting('feiqiu.is_rule_logged', true) = 'on' then
    return null;
  end if;
  if tg_op <> 'INSERT' then
    v_before := datemultirange(daterange(old.effective_from, old.effective_to, '[]'));
  end if;
  if tg_op <> 'DELETE' then
    v_after := datemultirange(daterange(new.effective_from, new.effective_to, '[]'));
  end if;
  insert into dws.dws_pay_rule_change (site_id, changed_by, days, old_rule, new_rule)
  select site_id, session_user, unnest(days), old_rule, new_rule
  from (select case when old.site_id = new.site_id then v_before * v_after else '{}' end) as both_have (kept_days)
  cross join lateral (values
    (old.site_id, v_before - kept_days, v_old, null),
    (new.site_id, kept_days, v_old, v_new),
    (new.site_id, v_after - kept_days, null, v_new)) as change (site_id, days, old_rule, new_rule)
  where old_rule is distinct from new_rule;
  return null;
end $$;
comment on function dws.log_rule_edit is 'Logs a change that was written straight into a table of pay rules.';

create or replace trigger edits_are_logged after insert or update or delete on dws.cfg_performance_tier
for each row execute function dws.log_rule_edit('tier');
create or replace trigger edits_are_logged after insert or update or delete on dws.cfg_assistant_level_price
for each row execute function dws.log_rule_edit('price');
create or replace trigger edits_are_logged after insert or update or delete on dws.cfg_bonus_rules
for each row execute function dws.log_rule_edit('bonus');
