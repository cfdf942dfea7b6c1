package deploy

// identifyPublished lets a migration change the rows of keyless tables that earlier ones made, which PostgreSQL
// refuses if a publication has taken them in. meta.give_replica_identities does the rest, but is not installed yet.
const identifyPublished = `
	do $$
	declare
		v_table regclass;
	begin
		for v_table in
			select c.oid from pg_class as c join pg_namespace as n on n.oid = c.relnamespace
			where exists (select from pg_publication where puballtables) and n.nspname in ('meta', 'dwd', 'dws', 'ads')
				and c.relkind = 'r' and c.relreplident = 'd' and pg_has_role(c.relowner, 'usage')
				and not exists (select from pg_index where indrelid = c.oid and indisprimary)
		loop
			execute format('alter table %s replica identity full', v_table);
		end loop;
	end $$`
