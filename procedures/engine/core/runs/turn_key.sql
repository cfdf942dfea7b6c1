-- The advisory lock that a site's windows share, and that meta.take_turn takes alone.
create or replace function meta.turn_key(p_pipeline text, p_site_id bigint)
returns bigint language sql immutable parallel safe
return hashtextextended('strata site ' || p_pipeline, p_site_id);
