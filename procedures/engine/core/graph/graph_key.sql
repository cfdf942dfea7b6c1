-- The advisory lock of meta.lock_graph.
create or replace function meta.graph_key()
returns bigint language sql immutable parallel safe
return hashtextextended('strata graph', 0);
