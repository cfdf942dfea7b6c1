-- Has a copy or a history keep its source's restrictions for good, since its rows outlive the source. A view that shows
-- a hidden column under another name makes it the owner's alone, as it does a model.
create or replace function meta.keep_restrictions(p_copy meta.etl_copy)
returns void language plpgsql set search_path = pg_catalog, pg_temp as $$
declare
  v_source regclass := meta.find_table(p_copy.source);
  v_is_view boolean := (select relkind in ('v', 'm') from pg_class where oid = v_source);
  v_withheld meta.withheld_columns[] := case when v_is_view then array(select w from meta.withheld_columns as w) end;
  v_rights text[];
begin
  v_rights := array(
    with recursive under (relation) as (
      select v_source
      union
      select meta.view_reads(relation) from under
    )
    select 'owner' from under join pg_class as c on c.oid = relation
    where case when c.relkind in ('v', 'm') then meta.view_reveals(relation, v_withheld) end
    union
    select 'owner' from meta.functions_under(v_source) as functions
    where v_is_view and case when functions <> '{}' then meta.code_reveals(meta.code_behind(functions),
      array(select meta.relations_reached('pg_class', v_source)), v_source, v_withheld) end
    union
    select unnest(meta.restrictions(v_source))
    except
    select right_name from meta.etl_old_restriction where table_oid = p_copy.table_oid);
  if v_rights <> '{}' then
    perform meta.restrict_old_rows(p_copy.table_oid, v_rights);
    perform etl.apply_rights() where not meta.is_deploying();
  end if;
end $$;
