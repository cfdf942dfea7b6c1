-- +goose Up
create schema if not exists part;
comment on schema part is 'The day partitions that etl.add_partitions makes. Read them through their parent tables.';
