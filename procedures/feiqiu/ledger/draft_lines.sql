create or replace function dws.draft_lines(p_site_id bigint, p_draft_id bigint, p_days daterange default '(,)')
returns jsonb language sql stable as $$
  select coalesce(jsonb_agg(l order by l.row_no), '[]') from dws.dws_ledger_draft_line as l
  where l.site_id = p_site_id and l.draft_id = p_draft_id and p_days @> l.biz_date
$$;
comment on function dws.draft_lines is 'A draft''s lines, or those of some days, as dws.replace_ledger takes them.';
