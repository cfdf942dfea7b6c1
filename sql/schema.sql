-- The tables of a freshly deployed database, River's and goose's apart, and then a list of its routines and views,
-- whose source is in procedures/. This file is for reading; "just schema" writes it.

CREATE SCHEMA ads;

CREATE SCHEMA dwd;

CREATE SCHEMA dws;

CREATE SCHEMA etl;

CREATE SCHEMA meta;

CREATE SCHEMA ods;

CREATE SCHEMA part;

COMMENT ON SCHEMA part IS 'The day partitions that etl.add_partitions makes. Read them through their parent tables.';

CREATE SCHEMA strata_capture;

COMMENT ON SCHEMA strata_capture IS 'The trigger function of each watched table. The engine writes and removes them.';

CREATE TYPE dwd.behavior_duplicate AS (
	ts bigint,
	funnel_step smallint,
	item_id bigint,
	category_id bigint,
	event_hour smallint,
	file_id integer
);

CREATE TYPE dws.text_range AS RANGE (
    subtype = text,
    multirange_type_name = dws.text_multirange,
    collation = pg_catalog."C"
);

CREATE TYPE meta.model_column AS (
	name text,
	type text,
	collation_name text,
	slice_type text
);

COMMENT ON TYPE meta.model_column IS 'A column of a query. slice_type is the type of its values as slices; NULL if it is unfit.';

CREATE TYPE meta.model_query AS (
	sql text,
	columns meta.model_column[],
	tables text[],
	hidden_tables text[],
	objects text[],
	reads_clock boolean,
	is_opaque boolean,
	outside_call text,
	reveals_hidden boolean,
	meaning text
);

COMMENT ON TYPE meta.model_query IS 'What meta.read_query finds out about a model''s query.';

CREATE TYPE meta.model_trace AS (
	slice_column text,
	source text,
	expressions text[],
	columns text[],
	is_null_safe boolean,
	path text[],
	path_columns text[],
	sql_before text,
	sql_after text,
	is_by_time boolean
);

COMMENT ON TYPE meta.model_trace IS 'A proven way from a changed row of a source to the slices of a model that it bears on.';

CREATE TYPE meta.planned_window AS (
	span tstzrange,
	keys text[],
	input jsonb,
	priority smallint,
	queue text,
	origin timestamp with time zone
);

CREATE TABLE dws.dws_ledger_change (
    site_id bigint NOT NULL,
    change_id bigint NOT NULL,
    changed_at timestamp with time zone DEFAULT now() NOT NULL,
    changed_by text NOT NULL,
    file_name text,
    days datemultirange NOT NULL,
    added_count integer NOT NULL,
    removed_count integer NOT NULL,
    undone_at timestamp with time zone,
    undone_by text
);

COMMENT ON TABLE dws.dws_ledger_change IS 'One row per import into the ledger, or per deleted line, which has no file_name. The counts leave out lines that stayed the same.';

CREATE TABLE dws.dws_index_percentile_history (
    site_id bigint NOT NULL,
    index_type text NOT NULL,
    stat_date date NOT NULL,
    compression_mode integer NOT NULL,
    score_count integer NOT NULL,
    percentile_low double precision NOT NULL,
    percentile_high double precision NOT NULL,
    smoothed_low double precision NOT NULL,
    smoothed_high double precision NOT NULL
);

COMMENT ON TABLE dws.dws_index_percentile_history IS 'One row per index and as-of day: the percentiles of its compressed raw scores, and the smoothed ones that display scores use.';

CREATE TABLE dws.dws_assistant_salary_calc (
    site_id bigint NOT NULL,
    salary_month date NOT NULL,
    assistant_id bigint NOT NULL,
    status text NOT NULL,
    tier_code text,
    base_income numeric,
    bonus_income numeric,
    guarantee_topup numeric,
    sprint_bonus numeric,
    rank_bonus numeric,
    gross_salary numeric,
    assistant_level integer,
    effective_seconds bigint NOT NULL,
    bonus_seconds bigint NOT NULL,
    hours_rank integer NOT NULL,
    base_deduction numeric,
    bonus_deduction_ratio numeric,
    guarantee_amount numeric,
    unfetched_days datemultirange NOT NULL
);

COMMENT ON TABLE dws.dws_assistant_salary_calc IS 'One row per assistant and month with a work day. It follows the data; what was paid is in dws.dws_payroll_paid.';

COMMENT ON COLUMN dws.dws_assistant_salary_calc.status IS 'ok, or why the amounts are NULL: incomplete, no_tier, no_price or unknown_course.';

COMMENT ON COLUMN dws.dws_assistant_salary_calc.assistant_level IS 'The level on the last work day, which bonus rules test.';

COMMENT ON COLUMN dws.dws_assistant_salary_calc.unfetched_days IS 'The days of the month, up to the as-of day, whose services were never fetched.';

CREATE TABLE dws.dws_member_newconv_index (
    site_id bigint NOT NULL,
    member_id bigint NOT NULL,
    stat_date date NOT NULL,
    lookback_days integer NOT NULL,
    days_since_visit integer,
    days_since_recharge integer,
    recent_amount numeric NOT NULL,
    cash_balance numeric NOT NULL,
    welcome_score numeric NOT NULL,
    need_score numeric NOT NULL,
    recharge_score numeric NOT NULL,
    value_score numeric NOT NULL,
    active_multiplier numeric NOT NULL,
    raw_score numeric NOT NULL,
    is_due boolean NOT NULL,
    display_score numeric
);

COMMENT ON TABLE dws.dws_member_newconv_index IS 'Snapshot: one row per new member (segment NEW) on the as-of day, with the conversion index, NCI.';

CREATE TABLE dws.cfg_assistant_level_price (
    site_id bigint NOT NULL,
    effective_from date NOT NULL,
    effective_to date,
    assistant_level integer NOT NULL,
    base_price numeric NOT NULL,
    bonus_price numeric NOT NULL,
    CONSTRAINT base_price_is_zero_or_more CHECK (((base_price >= (0)::numeric) AND (base_price < 'Infinity'::numeric))),
    CONSTRAINT bonus_price_is_zero_or_more CHECK (((bonus_price >= (0)::numeric) AND (bonus_price < 'Infinity'::numeric))),
    CONSTRAINT rule_ends_after_it_starts CHECK ((effective_to >= effective_from))
);

COMMENT ON TABLE dws.cfg_assistant_level_price IS 'One row per assistant level and period, with prices in yuan per hour; effective_to is inclusive, NULL is open.';

CREATE TABLE dws.cfg_bonus_rules (
    site_id bigint NOT NULL,
    rule_id bigint NOT NULL,
    effective_from date NOT NULL,
    effective_to date,
    rule_type text NOT NULL,
    amount numeric NOT NULL,
    assistant_level integer,
    min_hours numeric,
    min_bonus_hours numeric,
    hours_rank integer,
    CONSTRAINT amount_is_zero_or_more CHECK (((amount >= (0)::numeric) AND (amount < 'Infinity'::numeric))),
    CONSTRAINT hours_rank_is_one_or_more CHECK ((hours_rank >= 1)),
    CONSTRAINT min_bonus_hours_is_zero_or_more CHECK (((min_bonus_hours >= (0)::numeric) AND (min_bonus_hours < 'Infinity'::numeric))),
    CONSTRAINT min_hours_is_zero_or_more CHECK (((min_hours >= (0)::numeric) AND (min_hours < 'Infinity'::numeric))),
    CONSTRAINT rule_ends_after_it_starts CHECK ((effective_to >= effective_from)),
    CONSTRAINT rule_type_is_guarantee_sprint_or_top_rank CHECK ((rule_type = ANY (ARRAY['GUARANTEE'::text, 'SPRINT'::text, 'TOP_RANK'::text])))
);

COMMENT ON TABLE dws.cfg_bonus_rules IS 'One row per guarantee or bonus and period; a NULL condition does not apply; effective_to is inclusive, NULL is open.';

CREATE TABLE dws.cfg_performance_tier (
    site_id bigint NOT NULL,
    effective_from date NOT NULL,
    effective_to date,
    tier_code text NOT NULL,
    min_hours numeric NOT NULL,
    base_deduction numeric NOT NULL,
    bonus_deduction_ratio numeric NOT NULL,
    CONSTRAINT base_deduction_is_zero_or_more CHECK (((base_deduction >= (0)::numeric) AND (base_deduction < 'Infinity'::numeric))),
    CONSTRAINT bonus_deduction_ratio_is_from_0_to_1 CHECK (((bonus_deduction_ratio >= (0)::numeric) AND (bonus_deduction_ratio <= (1)::numeric))),
    CONSTRAINT min_hours_is_zero_or_more CHECK (((min_hours >= (0)::numeric) AND (min_hours < 'Infinity'::numeric))),
    CONSTRAINT rule_ends_after_it_starts CHECK ((effective_to >= effective_from)),
    CONSTRAINT tier_code_is_not_blank CHECK ((btrim(tier_code) <> ''::text))
);

COMMENT ON TABLE dws.cfg_performance_tier IS 'One row per pay tier and period; effective_to is inclusive, NULL is open. base_deduction is the yuan the hall keeps per hour.';

CREATE TABLE meta.etl_reject (
    task_code text NOT NULL,
    site_id bigint NOT NULL,
    entity text NOT NULL,
    record_key text COLLATE pg_catalog."C",
    observed_at timestamp with time zone,
    field text,
    value text,
    reason text NOT NULL,
    payload json,
    content_hash uuid,
    repaired boolean DEFAULT false NOT NULL,
    superseded boolean DEFAULT false NOT NULL,
    rejected_at timestamp with time zone DEFAULT now() NOT NULL,
    reject_id bigint NOT NULL
);

COMMENT ON TABLE meta.etl_reject IS 'Records that were set aside, or loaded after a repair, each with its reason.';

CREATE TABLE meta.etl_pipeline (
    name text NOT NULL,
    time_zone text NOT NULL,
    day_start time without time zone NOT NULL,
    has_sites boolean DEFAULT false NOT NULL,
    declared jsonb,
    is_distributed boolean DEFAULT false NOT NULL,
    "position" integer NOT NULL,
    CONSTRAINT pipeline_name_is_plain CHECK ((name ~ '^[a-z][a-z0-9_-]*$'::text))
);

COMMENT ON TABLE meta.etl_pipeline IS 'One row per pipeline, with its calendar.';

CREATE TABLE meta.etl_site (
    pipeline text NOT NULL,
    site_id bigint NOT NULL,
    time_zone text,
    day_start time without time zone,
    tenant_id bigint,
    CONSTRAINT site_id_is_not_negative CHECK ((site_id >= 0))
);

COMMENT ON TABLE meta.etl_site IS 'One row per site of a pipeline; a NULL zone or day start is the pipeline''s. Planning holds this row''s lock.';

CREATE TABLE dws.dws_member_assistant_relation_index (
    site_id bigint NOT NULL,
    member_id bigint NOT NULL,
    assistant_id bigint NOT NULL,
    stat_date date NOT NULL,
    meeting_count integer NOT NULL,
    days_since_meeting integer,
    rs_raw numeric NOT NULL,
    ms_raw numeric NOT NULL,
    ml_raw numeric NOT NULL,
    os_share numeric NOT NULL,
    os_label text NOT NULL,
    os_display numeric NOT NULL,
    rs_display numeric,
    ms_display numeric,
    ml_display numeric
);

COMMENT ON TABLE dws.dws_member_assistant_relation_index IS 'Snapshot: one row per member and assistant with a recent service or ledger share: strength (RS), momentum (MS), money link (ML) and ownership (OS).';

CREATE TABLE dws.dws_member_winback_index (
    site_id bigint NOT NULL,
    member_id bigint NOT NULL,
    stat_date date NOT NULL,
    lookback_days integer NOT NULL,
    days_since_visit integer,
    usual_gap_days numeric,
    recent_amount numeric NOT NULL,
    cash_balance numeric NOT NULL,
    overdue_score numeric NOT NULL,
    drop_score numeric NOT NULL,
    recharge_score numeric NOT NULL,
    value_score numeric NOT NULL,
    raw_score numeric NOT NULL,
    is_due boolean NOT NULL,
    display_score numeric
);

COMMENT ON TABLE dws.dws_member_winback_index IS 'Snapshot: one row per established member (segment OLD) on the as-of day, with the win-back index, WBI.';

CREATE TABLE meta.etl_request_site (
    request_id bigint NOT NULL,
    pipeline text NOT NULL,
    site_id bigint NOT NULL,
    span tstzrange NOT NULL,
    waiting text[] NOT NULL,
    is_new boolean DEFAULT true NOT NULL,
    is_admitted boolean DEFAULT false NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000');

COMMENT ON TABLE meta.etl_request_site IS 'One row per request and site with work left. waiting lists the tasks that it has not started.';

COMMENT ON COLUMN meta.etl_request_site.is_new IS 'waiting has tasks that planning has not looked at.';

COMMENT ON COLUMN meta.etl_request_site.is_admitted IS 'The changes that were logged before the request was made have become marks, so it may be planned.';

CREATE TABLE meta.etl_run (
    run_id bigint NOT NULL,
    request_id bigint,
    task_code text NOT NULL,
    site_id bigint NOT NULL,
    span tstzrange DEFAULT '(,)'::tstzrange NOT NULL,
    window_start timestamp with time zone GENERATED ALWAYS AS (lower(span)) STORED,
    window_end timestamp with time zone GENERATED ALWAYS AS (upper(span)) STORED,
    keys text[],
    input jsonb,
    origin timestamp with time zone,
    rebuilds tstzmultirange,
    is_trial boolean DEFAULT false NOT NULL,
    status text DEFAULT 'QUEUED'::text NOT NULL,
    is_problem boolean DEFAULT false NOT NULL,
    priority smallint DEFAULT 2 NOT NULL,
    queue text,
    job_id bigint,
    worker_id text,
    attempts integer DEFAULT 0 NOT NULL,
    failures integer DEFAULT 0 NOT NULL,
    changed tstzmultirange,
    fetched_count bigint,
    loaded_count bigint,
    updated_count bigint,
    skipped_count bigint,
    error_count bigint,
    deleted_count bigint,
    error text,
    procedure_version text,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    started_at timestamp with time zone,
    finished_at timestamp with time zone,
    changes jsonb,
    joins tstzmultirange,
    CONSTRAINT run_status_is_known CHECK ((status = ANY (ARRAY['QUEUED'::text, 'RUNNING'::text, 'SUCC'::text, 'PARTIAL'::text, 'FAIL'::text, 'SKIP'::text])))
)
WITH (autovacuum_vacuum_scale_factor='0.01', autovacuum_vacuum_threshold='2000');

ALTER TABLE ONLY meta.etl_run ALTER COLUMN keys SET STORAGE EXTERNAL;

COMMENT ON TABLE meta.etl_run IS 'One row per task and window. An unfinished run stands for the marks that it replaced, and gives them back unless it succeeds.';

COMMENT ON COLUMN meta.etl_run.origin IS 'Where the cursor starts, if this is the first window of its task to succeed.';

COMMENT ON COLUMN meta.etl_run.rebuilds IS 'Set on a rebuild: the spans to compute after emptying the targets.';

COMMENT ON COLUMN meta.etl_run.is_trial IS 'The run verifies a window that is not stale. It stands for no mark, and its rows are kept only if they differ.';

COMMENT ON COLUMN meta.etl_run.is_problem IS 'The run fails its request and holds back what reads its window.';

COMMENT ON COLUMN meta.etl_run.queue IS 'The queue of a fetch''s source.';

COMMENT ON COLUMN meta.etl_run.changed IS 'The spans that the run reported as changed; NULL if it made no report.';

COMMENT ON COLUMN meta.etl_run.changes IS 'For a snapshot: the span in which each dependency has changed. NULL if anything may have.';

COMMENT ON COLUMN meta.etl_run.joins IS 'The windows that this run replaces, because each failed on a key that another held. Empty: joining did not help.';

CREATE TABLE meta.etl_task_config (
    task_code text NOT NULL,
    pipeline text NOT NULL,
    layer text NOT NULL,
    grain text NOT NULL,
    worker text NOT NULL,
    procedure text,
    planner text,
    targets text[] NOT NULL,
    task_group text,
    aliases text[] NOT NULL,
    depends_on text[] NOT NULL,
    reach jsonb NOT NULL,
    window_days integer NOT NULL,
    sequential boolean NOT NULL,
    start_at text,
    optional boolean NOT NULL,
    time_limit interval NOT NULL,
    max_attempts integer NOT NULL,
    params jsonb NOT NULL,
    description text,
    enabled boolean DEFAULT true NOT NULL,
    registered_at timestamp with time zone DEFAULT now() NOT NULL,
    declared jsonb,
    linked_as text,
    is_windowed boolean GENERATED ALWAYS AS ((grain = ANY (ARRAY['hour'::text, 'day'::text, 'week'::text, 'month'::text]))) STORED,
    kind text DEFAULT 'transform'::text NOT NULL,
    lag interval,
    CONSTRAINT grain_is_known CHECK ((grain = ANY (ARRAY['hour'::text, 'day'::text, 'week'::text, 'month'::text, 'snapshot'::text, 'keys'::text, 'none'::text]))),
    CONSTRAINT kind_is_known CHECK ((kind = ANY (ARRAY['transform'::text, 'fetch'::text, 'import'::text, 'copy'::text, 'history'::text]))),
    CONSTRAINT lag_is_not_negative CHECK ((lag >= '00:00:00'::interval)),
    CONSTRAINT layer_is_known CHECK ((layer = ANY (ARRAY['STG'::text, 'ODS'::text, 'DIM'::text, 'DWD'::text, 'DWS'::text, 'DM'::text, 'INDEX'::text, 'ADS'::text]))),
    CONSTRAINT max_attempts_is_sane CHECK (((max_attempts >= 1) AND (max_attempts <= 25))),
    CONSTRAINT only_fetches_have_a_planner CHECK (((kind = 'fetch'::text) = (planner IS NOT NULL))),
    CONSTRAINT only_transforms_have_a_grain CHECK (((kind = 'transform'::text) = (grain <> 'none'::text))),
    CONSTRAINT sql_task_has_a_procedure CHECK (((worker <> 'sql'::text) OR (procedure IS NOT NULL))),
    CONSTRAINT task_code_is_upper_case CHECK ((task_code ~ '^[A-Z][A-Z0-9_]*$'::text)),
    CONSTRAINT time_limit_is_positive CHECK ((time_limit > '00:00:00'::interval)),
    CONSTRAINT window_days_is_positive CHECK ((window_days > 0))
);

COMMENT ON TABLE meta.etl_task_config IS 'One row per task, as etl.register_task declared it. Edits, such as to enabled or time_limit, survive a deploy.';

COMMENT ON COLUMN meta.etl_task_config.linked_as IS 'What of the declaration shapes the results, as last linked. A change makes them stale.';

COMMENT ON COLUMN meta.etl_task_config.kind IS 'A transform computes its tables from others. A fetch asks a service for its rows, and an import is given files. A copy and a history read a table as it is now.';

COMMENT ON COLUMN meta.etl_task_config.lag IS 'A worker redoes the task unasked when it is stale, at most this often. NULL: only a request does.';

CREATE TABLE meta.etl_copy (
    table_name text NOT NULL,
    table_oid regclass NOT NULL,
    kind text NOT NULL,
    task_code text NOT NULL,
    source text NOT NULL,
    key_columns text[] NOT NULL,
    updated_column text,
    overlap interval,
    piece_rows integer,
    lost_columns text[] DEFAULT '{}'::text[] NOT NULL,
    filled_to text[],
    filled_count bigint DEFAULT 0 NOT NULL,
    updated_to timestamp with time zone,
    read_at timestamp with time zone,
    compared_at timestamp with time zone,
    request_id bigint,
    CONSTRAINT copy_kind_is_known CHECK ((kind = ANY (ARRAY['copy'::text, 'history'::text])))
);

COMMENT ON TABLE meta.etl_copy IS 'One row per copy or history. It outlives its task, so that the table keeps its source''s restrictions, and can be declared again.';

COMMENT ON COLUMN meta.etl_copy.source IS 'By name, since a foreign table is dropped to be imported again.';

COMMENT ON COLUMN meta.etl_copy.lost_columns IS 'The table''s columns that the source lacked when it was last read.';

COMMENT ON COLUMN meta.etl_copy.filled_to IS 'During a first copy: the key with which its last piece ended.';

COMMENT ON COLUMN meta.etl_copy.filled_count IS 'During a first copy: the rows of its pieces so far.';

COMMENT ON COLUMN meta.etl_copy.updated_to IS 'The cursor: the latest value of updated_column that was read. A value without a zone is kept as if in UTC.';

COMMENT ON COLUMN meta.etl_copy.read_at IS 'The table shows the source as it was at this time, or later.';

COMMENT ON COLUMN meta.etl_copy.compared_at IS 'When all of the source was last read. NULL if that is due.';

COMMENT ON COLUMN meta.etl_copy.request_id IS 'The request that last brought the table up to date.';

CREATE TABLE meta.etl_mark (
    mark_id bigint NOT NULL,
    task_code text NOT NULL,
    site_id bigint NOT NULL,
    span tstzmultirange,
    keys text[],
    only_built boolean DEFAULT false NOT NULL,
    reach_function text,
    is_rebuild boolean DEFAULT false NOT NULL,
    due_at timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    marked_at timestamp with time zone DEFAULT now() NOT NULL,
    source text
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000');

ALTER TABLE ONLY meta.etl_mark ALTER COLUMN keys SET STORAGE EXTERNAL;

ALTER TABLE ONLY meta.etl_mark REPLICA IDENTITY FULL;

COMMENT ON TABLE meta.etl_mark IS 'One row per piece of stale work. No unique key, so that writers never wait and no mark is lost. Only planning deletes.';

COMMENT ON COLUMN meta.etl_mark.source IS 'The task or watched table that changed; NULL if there is another cause.';

CREATE TABLE meta.etl_model (
    table_name text NOT NULL,
    task_code text NOT NULL,
    pipeline text NOT NULL,
    procedure text NOT NULL,
    query text NOT NULL,
    unique_key text[],
    found_sources text[] DEFAULT '{}'::text[] NOT NULL,
    table_oid regclass,
    columns text[],
    slice_columns text[] DEFAULT '{}'::text[] NOT NULL,
    is_by_site boolean DEFAULT false NOT NULL,
    is_by_time boolean DEFAULT false NOT NULL,
    reads_clock boolean DEFAULT false NOT NULL,
    is_read_anew boolean DEFAULT false NOT NULL,
    reveals_hidden boolean DEFAULT false NOT NULL,
    objects text[] DEFAULT '{}'::text[] NOT NULL,
    stamp text,
    meaning text,
    error text,
    held_up_by text,
    fallback text,
    covered_runs bigint[],
    gathered_tables text[] DEFAULT '{}'::text[] NOT NULL,
    gather_traces meta.model_trace[] DEFAULT '{}'::meta.model_trace[] NOT NULL
);

COMMENT ON TABLE meta.etl_model IS 'One row per table that is kept equal to a query. See etl.register_model.';

COMMENT ON COLUMN meta.etl_model.found_sources IS 'Tables that only its runs have shown it to read, inside functions.';

COMMENT ON COLUMN meta.etl_model.slice_columns IS 'The columns by whose values it is recomputed in part.';

COMMENT ON COLUMN meta.etl_model.is_by_time IS 'Its rows belong to the days of its time column, and to no others.';

COMMENT ON COLUMN meta.etl_model.is_read_anew IS 'Something that it reads cannot be captured.';

COMMENT ON COLUMN meta.etl_model.reveals_hidden IS 'It may show what a column holds that is kept from readers.';

COMMENT ON COLUMN meta.etl_model.objects IS 'The tables, views and functions that its query reaches.';

COMMENT ON COLUMN meta.etl_model.stamp IS 'meta.model_stamp when it was derived. With another, it is derived again.';

COMMENT ON COLUMN meta.etl_model.meaning IS 'A checksum of all that its rows depend on besides data. With another, it is stale.';

COMMENT ON COLUMN meta.etl_model.error IS 'Why it could not be derived again.';

COMMENT ON COLUMN meta.etl_model.held_up_by IS 'Why it could not be derived again yet. Until it is, it does not run.';

COMMENT ON COLUMN meta.etl_model.fallback IS 'The error that last made a run give up its slices, and compute the whole.';

COMMENT ON COLUMN meta.etl_model.covered_runs IS 'Other sites'' runs that were waiting when it last began to be computed whole, if it is not by site.';

COMMENT ON COLUMN meta.etl_model.gathered_tables IS 'The distributed tables that its query names. A run reads them from temporary tables on the coordinator.';

COMMENT ON COLUMN meta.etl_model.gather_traces IS 'What proves which of their rows a site or a slice needs.';

CREATE TABLE meta.etl_fetch (
    fetch_id bigint NOT NULL,
    entity text NOT NULL,
    site_id bigint NOT NULL,
    observed_at timestamp with time zone NOT NULL,
    span tstzrange,
    covered tstzrange,
    source text NOT NULL,
    run_id bigint,
    total bigint,
    key_count bigint NOT NULL,
    complete boolean NOT NULL,
    earliest timestamp without time zone,
    delete_range tsrange,
    allow_mass_delete boolean DEFAULT false NOT NULL,
    keys_hash uuid NOT NULL,
    content_hash uuid NOT NULL,
    landed_at timestamp with time zone DEFAULT now() NOT NULL,
    confirms tstzmultirange
);

COMMENT ON TABLE meta.etl_fetch IS 'The fetches and files that landed: an observation that lands late is judged against the later ones.';

COMMENT ON COLUMN meta.etl_fetch.span IS 'The window without its padding; NULL for a whole list.';

COMMENT ON COLUMN meta.etl_fetch.covered IS 'The time for which this fetch confirmed the data.';

COMMENT ON COLUMN meta.etl_fetch.delete_range IS 'A missing key is deleted if its record time, on the site''s wall clock, lies here. Unbounded: any key. NULL: none.';

COMMENT ON COLUMN meta.etl_fetch.confirms IS 'The part of covered that no later fetch has covered; NULL if there is none.';

CREATE TABLE meta.etl_mapping (
    task_code text NOT NULL,
    entity text NOT NULL,
    target text NOT NULL,
    kind text NOT NULL,
    key_column text NOT NULL,
    dated_by text,
    link text,
    rows_from text,
    CONSTRAINT kind_is_fact_or_dimension CHECK ((kind = ANY (ARRAY['fact'::text, 'dimension'::text]))),
    CONSTRAINT only_facts_have_days_and_lines CHECK (((kind = 'fact'::text) OR ((dated_by IS NULL) AND (rows_from IS NULL))))
);

COMMENT ON TABLE meta.etl_mapping IS 'One row per table that is loaded from an ODS entity. See etl.register_mapping.';

CREATE TABLE meta.etl_check (
    check_name text NOT NULL,
    task_code text NOT NULL,
    kind text NOT NULL,
    blocking boolean NOT NULL,
    severity text NOT NULL,
    target text,
    time_column text,
    columns text[],
    min_rows bigint,
    max_rows bigint,
    max_rate numeric NOT NULL,
    query text,
    every interval,
    description text,
    enabled boolean DEFAULT true NOT NULL,
    accepted text[],
    parent text,
    parent_columns text[],
    CONSTRAINT blocking_check_has_the_severity_fail CHECK (((NOT blocking) OR (severity = 'fail'::text))),
    CONSTRAINT blocking_check_runs_every_time CHECK (((NOT blocking) OR (every IS NULL))),
    CONSTRAINT check_name_is_not_blank CHECK ((btrim(check_name) <> ''::text)),
    CONSTRAINT every_is_positive CHECK ((every > '00:00:00'::interval)),
    CONSTRAINT max_rate_is_a_fraction_below_1 CHECK (((max_rate >= (0)::numeric) AND (max_rate < (1)::numeric))),
    CONSTRAINT min_rows_is_at_most_max_rows CHECK ((min_rows <= max_rows)),
    CONSTRAINT severity_is_warn_or_fail CHECK ((severity = ANY (ARRAY['warn'::text, 'fail'::text])))
);

COMMENT ON TABLE meta.etl_check IS 'One row per check, as etl.register_check declared it. Set enabled to false to leave one out.';

COMMENT ON COLUMN meta.etl_check.accepted IS 'For accepted_values: the values that the column may have.';

COMMENT ON COLUMN meta.etl_check.parent IS 'For relationships: the table in which each row must have its parent.';

CREATE TABLE meta.etl_check_result (
    result_id bigint NOT NULL,
    check_name text NOT NULL,
    site_id bigint NOT NULL,
    span tstzrange NOT NULL,
    status text NOT NULL,
    is_open boolean NOT NULL,
    failed_rows bigint NOT NULL,
    message text,
    sample jsonb,
    run_id bigint,
    request_id bigint,
    checked_at timestamp with time zone NOT NULL,
    CONSTRAINT check_status_is_known CHECK ((status = ANY (ARRAY['PASS'::text, 'WARN'::text, 'FAIL'::text])))
);

COMMENT ON TABLE meta.etl_check_result IS 'One row per check and window that it looked at. is_open: a failure that no later look has replaced.';

CREATE TABLE meta.etl_request (
    request_id bigint NOT NULL,
    pipeline text NOT NULL,
    site_id bigint,
    tasks text[] NOT NULL,
    flow text,
    window_start timestamp with time zone,
    window_end timestamp with time zone,
    processing_mode text NOT NULL,
    params jsonb NOT NULL,
    priority smallint NOT NULL,
    queue text,
    has_inputs boolean DEFAULT false NOT NULL,
    outcome text,
    requested_by text DEFAULT SESSION_USER NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    finished_at timestamp with time zone,
    start_text text,
    end_text text,
    retried_at timestamp with time zone,
    CONSTRAINT outcome_is_known CHECK ((outcome = ANY (ARRAY['succeeded'::text, 'failed'::text, 'cancelled'::text])))
);

COMMENT ON TABLE meta.etl_request IS 'One row per strata run or etl.enqueue. queue names the command that holds its files or token.';

COMMENT ON COLUMN meta.etl_request.start_text IS 'The window''s start as it was given. Each site reads it by its calendar.';

COMMENT ON COLUMN meta.etl_request.end_text IS 'The window''s end as it was given.';

COMMENT ON COLUMN meta.etl_request.retried_at IS 'When etl.retry last reopened it.';

CREATE TABLE meta.etl_watch (
    table_name text NOT NULL,
    key_column text,
    parent text,
    link_columns text[],
    parent_columns text[],
    is_active boolean DEFAULT true NOT NULL,
    shape jsonb,
    has_triggers boolean DEFAULT false NOT NULL,
    tried_at timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    is_declared boolean DEFAULT true NOT NULL
);

COMMENT ON TABLE meta.etl_watch IS 'One row per table whose changes mark the tasks that read it.';

COMMENT ON COLUMN meta.etl_watch.key_column IS 'The column whose changed values the readers get as keys.';

COMMENT ON COLUMN meta.etl_watch.parent IS 'The watched table from which a row takes its time: from the row whose parent_columns equal its link_columns.';

COMMENT ON COLUMN meta.etl_watch.is_active IS 'False after etl.unwatch, for as long as tasks still name the table.';

COMMENT ON COLUMN meta.etl_watch.shape IS 'meta.table_shape, as of when its changes were last logged.';

COMMENT ON COLUMN meta.etl_watch.has_triggers IS 'With that shape, it lacked none of its triggers.';

COMMENT ON COLUMN meta.etl_watch.tried_at IS 'When an attempt to give it triggers last found the table busy.';

COMMENT ON COLUMN meta.etl_watch.is_declared IS 'False if only models need it. It is then for them alone, and ends with them.';

CREATE TABLE meta.etl_change (
    table_name text NOT NULL COLLATE pg_catalog."C",
    rows text,
    part oid,
    task_code text,
    site_id bigint,
    transaction_id xid8 DEFAULT pg_current_xact_id() NOT NULL,
    logged_at timestamp with time zone DEFAULT now() NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='10000');

ALTER TABLE ONLY meta.etl_change ALTER COLUMN rows SET STORAGE EXTERNAL;

ALTER TABLE ONLY meta.etl_change REPLICA IDENTITY FULL;

COMMENT ON TABLE meta.etl_change IS 'The log of changes to watched tables, until a worker has turned them into marks. No index: writers would pay for it.';

COMMENT ON COLUMN meta.etl_change.rows IS 'The needed columns of the old and new rows, as an array of objects. NULL: any row may have changed.';

COMMENT ON COLUMN meta.etl_change.part IS 'With no rows: only this partition or child is new.';

COMMENT ON COLUMN meta.etl_change.task_code IS 'With no rows: they are new only to this task, at site_id.';

CREATE TABLE meta.etl_person_place (
    kind text NOT NULL,
    table_name text NOT NULL,
    id_field text NOT NULL,
    blanked text[],
    eraser text,
    CONSTRAINT an_eraser_does_all_by_itself CHECK (((eraser IS NULL) OR (blanked IS NULL))),
    CONSTRAINT something_is_blanked CHECK ((cardinality(blanked) > 0))
);

COMMENT ON TABLE meta.etl_person_place IS 'One row per kind of person, and table and field in which their id stands: what etl.erase_person goes through.';

COMMENT ON COLUMN meta.etl_person_place.blanked IS 'The fields that are made NULL. NULL: the whole record is deleted.';

CREATE TABLE meta.etl_schedule (
    name text NOT NULL,
    cron text,
    every interval,
    signal text,
    pipeline text NOT NULL,
    site_id bigint,
    tasks text[],
    flow text,
    layers text[],
    processing_mode text,
    params jsonb,
    needs_token boolean NOT NULL,
    enabled boolean DEFAULT true NOT NULL,
    deployed jsonb,
    CONSTRAINT every_is_at_least_a_second CHECK ((every >= '00:00:01'::interval)),
    CONSTRAINT schedule_name_is_not_blank CHECK ((btrim(name) <> ''::text))
);

COMMENT ON TABLE meta.etl_schedule IS 'One row per schedule: when it is due, and the arguments of the request that it makes. Set enabled to false to pause one.';

COMMENT ON COLUMN meta.etl_schedule.deployed IS 'What a procedure file last declared. A deploy that declares the same again leaves the row as the DBA has it.';

CREATE TABLE meta.etl_classified (
    table_oid regclass NOT NULL,
    table_name text NOT NULL,
    restrictions text[] NOT NULL,
    hidden_columns jsonb NOT NULL,
    free_form_columns name[] DEFAULT '{}'::name[] NOT NULL
);

COMMENT ON TABLE meta.etl_classified IS 'One row per table or view as etl.apply_rights last saw it, so that a new name does not lift what was restricted.';

COMMENT ON COLUMN meta.etl_classified.hidden_columns IS 'The number of each personal column, by its name.';

COMMENT ON COLUMN meta.etl_classified.free_form_columns IS 'Its JSON and free text that are kept from readers.';

CREATE TABLE meta.etl_endpoint (
    entity text NOT NULL,
    task_code text NOT NULL,
    source text NOT NULL,
    kind text NOT NULL,
    path text,
    method text,
    paging text,
    params jsonb NOT NULL,
    list_path text NOT NULL,
    record_path text,
    children_key text,
    key_field text NOT NULL,
    time_field text,
    start_param text,
    end_param text,
    deletes text NOT NULL,
    delete_field text,
    site_field text,
    parent_entity text,
    key_param text,
    file_labels text[] NOT NULL,
    picked_fields text[] DEFAULT '{}'::text[] NOT NULL,
    declared jsonb NOT NULL,
    cursor_path text,
    more_path text,
    total_path text,
    empty_statuses integer[]
);

COMMENT ON TABLE meta.etl_endpoint IS 'One row per entity of an API, landed in ods.<entity>: how to ask for it and read it. An UPDATE here survives deploys.';

COMMENT ON COLUMN meta.etl_endpoint.picked_fields IS 'Lower-case names of the fields whose values a landing copies to ods.<entity>.fields. Append only.';

CREATE TABLE meta.etl_table (
    table_name text NOT NULL,
    producers text[] DEFAULT '{}'::text[] NOT NULL,
    key_columns text[],
    site_column text,
    time_column text,
    end_column text,
    declared_by text,
    file_node oid,
    column_types text[],
    parts oid[],
    trigger_version text,
    column_versions text,
    replaced_by text,
    defaults text[],
    defaults_version numeric
);

COMMENT ON TABLE meta.etl_table IS 'One row per table that a task fills or that is watched. meta.describe_table completes it from the catalog.';

COMMENT ON COLUMN meta.etl_table.producers IS 'The tasks that fill it. None: an application or a person does.';

COMMENT ON COLUMN meta.etl_table.time_column IS 'What puts a row in a window, if that was declared.';

COMMENT ON COLUMN meta.etl_table.end_column IS 'Where a row holds for a stretch of time: its last day or moment.';

COMMENT ON COLUMN meta.etl_table.declared_by IS 'The task that declared the time column, or etl.watch.';

COMMENT ON COLUMN meta.etl_table.file_node IS 'The file of a task''s table when a request last looked.';

COMMENT ON COLUMN meta.etl_table.column_types IS 'meta.column_types of a task''s table when a request last looked.';

COMMENT ON COLUMN meta.etl_table.parts IS 'A task''s table and its partitions, when they were last given their triggers.';

COMMENT ON COLUMN meta.etl_table.trigger_version IS 'What meta.edit_trigger_version gave at that time.';

COMMENT ON COLUMN meta.etl_table.column_versions IS 'What meta.column_versions gave when file_node was noted.';

COMMENT ON COLUMN meta.etl_table.replaced_by IS 'The date or time column by which its tasks delete a window''s rows.';

COMMENT ON COLUMN meta.etl_table.defaults IS 'meta.column_defaults of a task''s table when a request last looked.';

COMMENT ON COLUMN meta.etl_table.defaults_version IS 'What meta.defaults_version gave at that time.';

CREATE TABLE meta.etl_code (
    name text NOT NULL,
    schema_name name GENERATED ALWAYS AS ((parse_ident(name))[1]) STORED NOT NULL,
    bare_name name GENERATED ALWAYS AS ((parse_ident(name))[2]) STORED NOT NULL,
    stamp text,
    meaning text,
    version text,
    uses text[] DEFAULT '{}'::text[] NOT NULL,
    tables text[] DEFAULT '{}'::text[] NOT NULL,
    fitted_to text
);

COMMENT ON TABLE meta.etl_code IS 'One row per name of a routine or view that a task uses, as it was last read. Overloads share the row.';

COMMENT ON COLUMN meta.etl_code.stamp IS 'Where the catalog had it. With another, it must be read again.';

COMMENT ON COLUMN meta.etl_code.meaning IS 'A checksum that comments and white space leave alone. With another, its tasks are restated.';

COMMENT ON COLUMN meta.etl_code.version IS 'What etl.runs.procedure_version says of it.';

COMMENT ON COLUMN meta.etl_code.uses IS 'The routines and views that it names.';

COMMENT ON COLUMN meta.etl_code.tables IS 'The tables and views that it names.';

COMMENT ON COLUMN meta.etl_code.fitted_to IS 'meta.fit_stamp when it was last accepted; NULL if it has changed since.';

CREATE TABLE meta.etl_declaration (
    kind text NOT NULL,
    name text NOT NULL,
    source text NOT NULL,
    path text NOT NULL
);

COMMENT ON TABLE meta.etl_declaration IS 'One row per procedure file and thing that it declared when it last ran. What no file declares any more is dropped.';

CREATE TABLE meta.etl_cursor (
    task_code text NOT NULL,
    site_id bigint NOT NULL,
    last_start timestamp with time zone,
    last_end timestamp with time zone,
    covered tstzmultirange NOT NULL,
    last_run_id bigint,
    updated_at timestamp with time zone NOT NULL,
    kept tstzmultirange DEFAULT '{}'::tstzmultirange NOT NULL,
    sampled_run_id bigint,
    given_up tstzmultirange DEFAULT '{}'::tstzmultirange NOT NULL,
    overridden tstzmultirange DEFAULT '{}'::tstzmultirange NOT NULL,
    refused_before timestamp with time zone,
    refused_at timestamp with time zone
)
WITH (fillfactor='50');

COMMENT ON TABLE meta.etl_cursor IS 'One row per task and site that has succeeded: all that it has covered, and the gapless stretch from last_start to last_end.';

COMMENT ON COLUMN meta.etl_cursor.kept IS 'Windows that earlier code or one request''s params computed, and that were left so on purpose.';

COMMENT ON COLUMN meta.etl_cursor.sampled_run_id IS 'The last run when windows beside those redone were last compared.';

COMMENT ON COLUMN meta.etl_cursor.given_up IS 'The time whose failed fetches were dismissed. It is no gap, and only a request with a window asks for it again.';

COMMENT ON COLUMN meta.etl_cursor.overridden IS 'The part of kept that one request''s params computed.';

COMMENT ON COLUMN meta.etl_cursor.refused_before IS 'At refused_at, the source refused a second look at time that ended here. It is taken to refuse all that is earlier.';

CREATE TABLE meta.etl_access_rule (
    object_name text NOT NULL,
    right_name text,
    CONSTRAINT right_is_known CHECK ((right_name = ANY (ARRAY['enqueuer'::text, 'reader'::text, 'pay'::text, 'manage_pay'::text, 'recorder'::text])))
);

COMMENT ON TABLE meta.etl_access_rule IS 'One row per table, view or routine whose right is declared and not derived. A NULL right keeps it to the owner.';

CREATE TABLE meta.etl_role_right (
    role_id regrole NOT NULL,
    rights text[] NOT NULL,
    privileges text[] DEFAULT '{}'::text[] NOT NULL
);

COMMENT ON TABLE meta.etl_role_right IS 'One row per role that etl.set_rights gave rights, with the privileges that were granted for them.';

CREATE TABLE meta.etl_dependency (
    task_code text NOT NULL,
    source text NOT NULL,
    reach_days integer NOT NULL,
    reach_function text,
    table_name text,
    producer text,
    is_found boolean DEFAULT false NOT NULL,
    CONSTRAINT reach_is_forward CHECK ((reach_days >= 0))
);

ALTER TABLE ONLY meta.etl_dependency REPLICA IDENTITY FULL;

COMMENT ON TABLE meta.etl_dependency IS 'One row per task and table that it reads, with groups and views resolved.';

COMMENT ON COLUMN meta.etl_dependency.source IS 'Who reports the changes: the table if it is watched, else its producer.';

COMMENT ON COLUMN meta.etl_dependency.table_name IS 'NULL if the producer has no table.';

COMMENT ON COLUMN meta.etl_dependency.producer IS 'The task that fills the table, and so runs first.';

COMMENT ON COLUMN meta.etl_dependency.is_found IS 'It was not declared, so a change may bear on any day.';

CREATE TABLE meta.etl_other_time (
    task_code text NOT NULL,
    table_name text NOT NULL,
    time_column text NOT NULL
);

COMMENT ON TABLE meta.etl_other_time IS 'One row per task and column of a table by which it picks its rows, though changes are not reported by it.';

CREATE TABLE meta.etl_short_reach (
    task_code text NOT NULL,
    reaches_all boolean NOT NULL,
    is_sequential boolean NOT NULL
);

COMMENT ON TABLE meta.etl_short_reach IS 'One row per task on which a change was seen to bear further than it declares. It has been made sequential.';

COMMENT ON COLUMN meta.etl_short_reach.reaches_all IS 'That is not enough, so any change redoes all its windows.';

COMMENT ON COLUMN meta.etl_short_reach.is_sequential IS 'What its declaration says.';

COMMENT ON COLUMN meta.readers.reaches_all IS 'Nobody has said, or rightly, which of its rows a change bears on.';

CREATE TABLE meta.etl_request_scope (
    request_id bigint NOT NULL,
    pipeline text NOT NULL,
    sites int8multirange NOT NULL
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000');

COMMENT ON TABLE meta.etl_request_scope IS 'One row per request for several sites that is not admitted yet. Then those that have work get a row in meta.etl_request_site, and the others never do.';

CREATE TABLE meta.etl_routine (
    routine text NOT NULL,
    name text NOT NULL,
    source text NOT NULL,
    path text,
    overrides text,
    checksum text,
    hot_fix text,
    saved_grants text[],
    stamp text
);

COMMENT ON TABLE meta.etl_routine IS 'One row per function, procedure or view that a deploy created. Deploys replace and drop no others.';

COMMENT ON COLUMN meta.etl_routine.path IS 'The file that defines it; NULL if the file is gone but something of a user''s still depends on it.';

COMMENT ON COLUMN meta.etl_routine.overrides IS 'The source whose definition it replaces.';

COMMENT ON COLUMN meta.etl_routine.hot_fix IS 'The checksum of a change made by hand, as the last deploy found it.';

COMMENT ON COLUMN meta.etl_routine.saved_grants IS 'During a deploy that had to drop it: the statements that give its privileges back.';

COMMENT ON COLUMN meta.etl_routine.stamp IS 'Where the catalog had it after the last deploy. While that stays, its definition need not be read.';

CREATE TABLE meta.etl_incident (
    incident_id bigint NOT NULL,
    pipeline text NOT NULL,
    site_id bigint NOT NULL,
    kind text NOT NULL,
    subject text NOT NULL,
    task_code text,
    message text NOT NULL,
    opened_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    resolved_at timestamp with time zone,
    send_attempts integer DEFAULT 0 NOT NULL,
    send_after timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    sent_at timestamp with time zone
);

COMMENT ON TABLE meta.etl_incident IS 'One row per trouble, from when it began until it ended, however often it showed in between.';

CREATE TABLE ods.ods_behavior_file (
    file_id integer NOT NULL,
    file_name text NOT NULL,
    size_bytes bigint NOT NULL,
    sha256 text NOT NULL,
    content_sha256 text NOT NULL,
    rows_read bigint NOT NULL,
    rows_accepted bigint NOT NULL,
    rows_rejected bigint NOT NULL,
    request_id bigint,
    landed_at timestamp with time zone DEFAULT now() NOT NULL,
    withdrawn_at timestamp with time zone,
    CONSTRAINT every_row_is_accepted_or_rejected CHECK ((rows_read = (rows_accepted + rows_rejected)))
);

COMMENT ON TABLE ods.ods_behavior_file IS 'The manifest: one row per clickstream file that has landed, withdrawn ones included.';

COMMENT ON COLUMN ods.ods_behavior_file.content_sha256 IS 'The hash after decompression, by which a file is known again.';

CREATE TABLE ads.ads_anomaly_daily (
    dt date NOT NULL,
    metric text NOT NULL,
    value numeric NOT NULL,
    mean_7d numeric,
    stddev_7d numeric,
    z_score numeric,
    change_rate numeric,
    is_alert boolean NOT NULL
);

COMMENT ON TABLE ads.ads_anomaly_daily IS 'One row per day with events and metric, which is a column of ads_kpi_dashboard.';

COMMENT ON COLUMN ads.ads_anomaly_daily.mean_7d IS 'Over those of the 7 days before that have events; NULL with fewer than 3.';

COMMENT ON COLUMN ads.ads_anomaly_daily.stddev_7d IS 'The sample standard deviation of the same days. z_score is NULL if it is 0.';

COMMENT ON COLUMN ads.ads_anomaly_daily.change_rate IS 'The change on the day before: 0.1 is a tenth more.';

CREATE TABLE ads.ads_attribution_path (
    dt date NOT NULL,
    path text NOT NULL,
    session_count bigint NOT NULL,
    is_converted boolean NOT NULL,
    first_touch text NOT NULL,
    last_touch text NOT NULL
);

COMMENT ON TABLE ads.ads_attribution_path IS 'One row per day and path: the last 5 of a session''s steps up to its first buy, with repeats collapsed, such as pv>cart>buy.';

COMMENT ON COLUMN ads.ads_attribution_path.first_touch IS 'The first step of the path.';

COMMENT ON COLUMN ads.ads_attribution_path.last_touch IS 'The last step before the buy; the path''s last step if there is none such.';

CREATE TABLE ads.ads_item_top (
    dt date NOT NULL,
    item_rank integer NOT NULL,
    item_id bigint NOT NULL,
    buy_count integer NOT NULL,
    pv_count integer NOT NULL,
    buyer_count integer NOT NULL
);

COMMENT ON TABLE ads.ads_item_top IS 'One row per day and rank: the 100 most bought items, by buys, then page views, then lowest id.';

CREATE TABLE ads.ads_kpi_dashboard (
    dt date NOT NULL,
    dau bigint NOT NULL,
    pv_count bigint NOT NULL,
    cart_count bigint NOT NULL,
    fav_count bigint NOT NULL,
    buy_count bigint NOT NULL,
    buyer_count bigint NOT NULL,
    conversion_rate numeric NOT NULL,
    repurchase_rate numeric,
    top_category_id bigint
);

COMMENT ON TABLE ads.ads_kpi_dashboard IS 'One row per day with events.';

COMMENT ON COLUMN ads.ads_kpi_dashboard.conversion_rate IS 'Buyers over active users.';

COMMENT ON COLUMN ads.ads_kpi_dashboard.repurchase_rate IS 'The share of the day''s buyers who also bought in the 7 days before; NULL without buyers.';

COMMENT ON COLUMN ads.ads_kpi_dashboard.top_category_id IS 'The category with the most buys, then the lowest id.';

CREATE TABLE ads.ads_retention_cohort (
    cohort_dt date NOT NULL,
    day_n integer NOT NULL,
    dt date NOT NULL,
    cohort_size bigint NOT NULL,
    retained_count bigint NOT NULL,
    retention_rate numeric NOT NULL
);

COMMENT ON TABLE ads.ads_retention_cohort IS 'One row per cohort (the users first seen on a day) and day with events, from day_n 0 to 30.';

COMMENT ON COLUMN ads.ads_retention_cohort.retained_count IS 'Users of the cohort who were active on dt, which is cohort_dt + day_n.';

CREATE TABLE ads.ads_user_cohort (
    user_id bigint NOT NULL,
    cohort_dt date NOT NULL
);

COMMENT ON TABLE ads.ads_user_cohort IS 'One row per user, with the first day on which they were seen.';

CREATE TABLE ads.ads_user_feature_wide (
    user_id bigint NOT NULL,
    as_of_dt date NOT NULL,
    pv_count_3d integer NOT NULL,
    cart_count_3d integer NOT NULL,
    fav_count_3d integer NOT NULL,
    buy_count_3d integer NOT NULL,
    pv_count_7d integer NOT NULL,
    cart_count_7d integer NOT NULL,
    fav_count_7d integer NOT NULL,
    buy_count_7d integer NOT NULL,
    favorite_category_id bigint,
    most_active_hour smallint,
    last_active_dt date NOT NULL,
    days_since_last_buy integer,
    buy_days integer NOT NULL,
    buy_count integer NOT NULL,
    rfm_segment text NOT NULL
);

COMMENT ON TABLE ads.ads_user_feature_wide IS 'One row per user, as of the latest day with events. The last 3 and 7 days include that day.';

COMMENT ON COLUMN ads.ads_user_feature_wide.favorite_category_id IS 'The category with the most events in the last 7 days, then the lowest id.';

COMMENT ON COLUMN ads.ads_user_feature_wide.most_active_hour IS 'The hour with the most events in the last 7 days, then the earliest.';

COMMENT ON COLUMN ads.ads_user_feature_wide.rfm_segment IS 'champion, loyal, big_spender, new, at_risk, lapsed or no_purchase: by days since the last buy, buy days and buys, each against the buyers'' mean.';

CREATE TABLE ods.ods_behavior_file_day (
    dt date NOT NULL,
    file_id integer NOT NULL,
    row_count bigint NOT NULL,
    first_ts bigint NOT NULL,
    last_ts bigint NOT NULL
);

COMMENT ON TABLE ods.ods_behavior_file_day IS 'One row per day and landed file with events on it, as counted while the file was read.';

CREATE TABLE dwd.cfg_behavior_session (
    is_the_row boolean DEFAULT true NOT NULL,
    gap_minutes integer NOT NULL,
    CONSTRAINT gap_is_within_a_day CHECK (((gap_minutes >= 1) AND (gap_minutes <= 1440))),
    CONSTRAINT there_is_one_row CHECK (is_the_row)
);

COMMENT ON TABLE dwd.cfg_behavior_session IS 'One row: a session ends after a gap of more than gap_minutes. An update makes every day stale.';

CREATE TABLE dwd.dim_assistant (
    site_id bigint NOT NULL,
    assistant_id bigint NOT NULL,
    assistant_no text,
    nickname text,
    real_name text,
    mobile text,
    assistant_level integer,
    team_id bigint,
    entry_time timestamp with time zone,
    resign_time timestamp with time zone,
    leave_status integer,
    observed_at timestamp with time zone NOT NULL,
    valid_from timestamp with time zone NOT NULL,
    valid_to timestamp with time zone NOT NULL,
    is_current boolean NOT NULL,
    CONSTRAINT current_version_is_open CHECK (((valid_from < valid_to) AND (is_current = (valid_to = 'infinity'::timestamp with time zone))))
);

COMMENT ON TABLE dwd.dim_assistant IS 'One row per version of an assistant, in force from valid_from until before valid_to.';

COMMENT ON COLUMN dwd.dim_assistant.observed_at IS 'When this version was first observed; valid_from does not tell for an assistant''s first version.';

CREATE TABLE dwd.dim_goods_category (
    site_id bigint NOT NULL,
    category_id bigint NOT NULL,
    category_name text,
    parent_category_id bigint,
    valid_from timestamp with time zone NOT NULL,
    valid_to timestamp with time zone NOT NULL,
    is_current boolean NOT NULL,
    CONSTRAINT current_version_is_open CHECK (((valid_from < valid_to) AND (is_current = (valid_to = 'infinity'::timestamp with time zone))))
);

COMMENT ON TABLE dwd.dim_goods_category IS 'One row per version of a goods category, in force from valid_from until before valid_to.';

CREATE TABLE dwd.dim_member (
    site_id bigint NOT NULL,
    member_id bigint NOT NULL,
    nickname text,
    mobile text,
    grade_name text,
    register_site_id bigint,
    status integer,
    create_time timestamp with time zone,
    valid_from timestamp with time zone NOT NULL,
    valid_to timestamp with time zone NOT NULL,
    is_current boolean NOT NULL,
    CONSTRAINT current_version_is_open CHECK (((valid_from < valid_to) AND (is_current = (valid_to = 'infinity'::timestamp with time zone))))
);

COMMENT ON TABLE dwd.dim_member IS 'One row per version of a member, in force from valid_from until before valid_to.';

CREATE TABLE dwd.dim_member_card_account (
    site_id bigint NOT NULL,
    card_id bigint NOT NULL,
    member_id bigint,
    card_type_id bigint,
    card_type_name text,
    balance numeric NOT NULL,
    status integer,
    observed_at timestamp with time zone NOT NULL,
    valid_from timestamp with time zone NOT NULL,
    valid_to timestamp with time zone NOT NULL,
    is_current boolean NOT NULL,
    CONSTRAINT current_version_is_open CHECK (((valid_from < valid_to) AND (is_current = (valid_to = 'infinity'::timestamp with time zone))))
);

COMMENT ON TABLE dwd.dim_member_card_account IS 'One row per version of a member''s card and its balance, in force from valid_from until before valid_to.';

COMMENT ON COLUMN dwd.dim_member_card_account.observed_at IS 'When this version was first observed, which tells the hall that saw a card change last.';

CREATE TABLE dwd.dim_package (
    site_id bigint NOT NULL,
    package_id bigint NOT NULL,
    package_name text,
    selling_price numeric,
    coupon_amount numeric,
    duration_seconds integer,
    is_enabled boolean,
    valid_from timestamp with time zone NOT NULL,
    valid_to timestamp with time zone NOT NULL,
    is_current boolean NOT NULL,
    CONSTRAINT current_version_is_open CHECK (((valid_from < valid_to) AND (is_current = (valid_to = 'infinity'::timestamp with time zone))))
);

COMMENT ON TABLE dwd.dim_package IS 'One row per version of a group-buy package, in force from valid_from until before valid_to.';

CREATE TABLE dwd.dim_product (
    site_id bigint NOT NULL,
    product_id bigint NOT NULL,
    goods_name text,
    category_id bigint,
    unit text,
    cost_price numeric,
    market_price numeric,
    valid_from timestamp with time zone NOT NULL,
    valid_to timestamp with time zone NOT NULL,
    is_current boolean NOT NULL,
    CONSTRAINT current_version_is_open CHECK (((valid_from < valid_to) AND (is_current = (valid_to = 'infinity'::timestamp with time zone))))
);

COMMENT ON TABLE dwd.dim_product IS 'One row per version of a product of the chain, in force from valid_from until before valid_to.';

CREATE TABLE dwd.dim_site (
    site_id bigint NOT NULL,
    shop_id bigint NOT NULL,
    tenant_id bigint,
    shop_name text,
    valid_from timestamp with time zone NOT NULL,
    valid_to timestamp with time zone NOT NULL,
    is_current boolean NOT NULL,
    CONSTRAINT current_version_is_open CHECK (((valid_from < valid_to) AND (is_current = (valid_to = 'infinity'::timestamp with time zone))))
);

COMMENT ON TABLE dwd.dim_site IS 'One row per version of a hall''s profile, in force from valid_from until before valid_to.';

CREATE TABLE dwd.dim_store_goods (
    site_id bigint NOT NULL,
    store_goods_id bigint NOT NULL,
    product_id bigint,
    goods_name text,
    category_id bigint,
    unit text,
    cost_price numeric,
    sale_price numeric,
    valid_from timestamp with time zone NOT NULL,
    valid_to timestamp with time zone NOT NULL,
    is_current boolean NOT NULL,
    CONSTRAINT current_version_is_open CHECK (((valid_from < valid_to) AND (is_current = (valid_to = 'infinity'::timestamp with time zone))))
);

COMMENT ON TABLE dwd.dim_store_goods IS 'One row per version of a product as one hall sells it, in force from valid_from until before valid_to.';

CREATE TABLE dwd.dim_table (
    site_id bigint NOT NULL,
    table_id bigint NOT NULL,
    table_name text,
    area_id bigint,
    area_name text,
    table_price numeric,
    valid_from timestamp with time zone NOT NULL,
    valid_to timestamp with time zone NOT NULL,
    is_current boolean NOT NULL,
    CONSTRAINT current_version_is_open CHECK (((valid_from < valid_to) AND (is_current = (valid_to = 'infinity'::timestamp with time zone))))
);

COMMENT ON TABLE dwd.dim_table IS 'One row per version of a billiard table, in force from valid_from until before valid_to.';

CREATE TABLE dwd.dwd_assistant_service_log (
    site_id bigint NOT NULL,
    service_id bigint NOT NULL,
    start_use_time timestamp with time zone NOT NULL,
    biz_date date NOT NULL,
    last_use_time timestamp with time zone,
    create_time timestamp with time zone,
    order_settle_id bigint,
    assistant_id bigint NOT NULL,
    member_id bigint,
    table_id bigint,
    assistant_level integer,
    skill_id bigint,
    skill_name text,
    income_seconds integer NOT NULL,
    ledger_amount numeric NOT NULL,
    is_trash boolean NOT NULL
);

COMMENT ON TABLE dwd.dwd_assistant_service_log IS 'One row per service by an assistant, void ones (is_trash) included. Dated by start_use_time.';

CREATE TABLE dwd.dwd_assistant_trash_event (
    site_id bigint NOT NULL,
    trash_event_id bigint NOT NULL,
    create_time timestamp with time zone NOT NULL,
    biz_date date NOT NULL,
    assistant_no text,
    table_id bigint,
    charge_minutes integer,
    abolish_amount numeric,
    trash_reason text
);

COMMENT ON TABLE dwd.dwd_assistant_trash_event IS 'One row per cancellation of a service; the API does not say of which. Dated by create_time.';

CREATE TABLE dwd.dwd_behavior_trail (
    user_id bigint NOT NULL,
    dt date NOT NULL,
    event_count integer NOT NULL,
    session_starts bigint[] NOT NULL,
    times bigint[] NOT NULL,
    steps smallint[] NOT NULL,
    hours smallint[] NOT NULL,
    item_ids bigint[] NOT NULL,
    category_ids bigint[] NOT NULL,
    file_ids integer[] NOT NULL,
    bought_item_ids bigint[],
    bought_category_ids bigint[],
    duplicates dwd.behavior_duplicate[]
)
PARTITION BY RANGE (dt);

ALTER TABLE ONLY dwd.dwd_behavior_trail ALTER COLUMN times SET STORAGE EXTERNAL;

ALTER TABLE ONLY dwd.dwd_behavior_trail ALTER COLUMN steps SET STORAGE EXTERNAL;

ALTER TABLE ONLY dwd.dwd_behavior_trail ALTER COLUMN hours SET STORAGE EXTERNAL;

ALTER TABLE ONLY dwd.dwd_behavior_trail ALTER COLUMN item_ids SET STORAGE EXTERNAL;

ALTER TABLE ONLY dwd.dwd_behavior_trail ALTER COLUMN category_ids SET STORAGE EXTERNAL;

ALTER TABLE ONLY dwd.dwd_behavior_trail ALTER COLUMN file_ids SET STORAGE EXTERNAL;

ALTER TABLE ONLY dwd.dwd_behavior_trail REPLICA IDENTITY FULL;

COMMENT ON TABLE dwd.dwd_behavior_trail IS 'One row per day and user, with their events in order in parallel arrays: the storage behind dwd_user_behavior_di. It has no key: a day is replaced whole.';

COMMENT ON COLUMN dwd.dwd_behavior_trail.event_count IS 'The length of times, steps, hours, item_ids, category_ids and file_ids.';

COMMENT ON COLUMN dwd.dwd_behavior_trail.session_starts IS 'The ts of each session''s first event.';

COMMENT ON COLUMN dwd.dwd_behavior_trail.bought_item_ids IS 'The item of each buy; NULL without buys. bought_category_ids is alike.';

COMMENT ON COLUMN dwd.dwd_behavior_trail.duplicates IS 'Repeats of events that are in the other arrays once; NULL if there are none.';

CREATE TABLE dwd.dwd_goods_stock_movement (
    site_id bigint NOT NULL,
    stock_movement_id bigint NOT NULL,
    create_time timestamp with time zone NOT NULL,
    biz_date date NOT NULL,
    store_goods_id bigint,
    stock_type integer,
    start_quantity numeric,
    change_quantity numeric NOT NULL,
    end_quantity numeric
);

COMMENT ON TABLE dwd.dwd_goods_stock_movement IS 'One row per movement of stock; change_quantity is signed. Dated by create_time.';

CREATE TABLE dwd.dwd_goods_stock_summary (
    site_id bigint NOT NULL,
    record_key text NOT NULL COLLATE pg_catalog."C",
    store_goods_id bigint NOT NULL,
    biz_date date NOT NULL,
    start_quantity numeric NOT NULL,
    in_quantity numeric,
    out_quantity numeric,
    adjust_quantity numeric,
    end_quantity numeric NOT NULL,
    sale_quantity numeric,
    sale_amount numeric
);

COMMENT ON TABLE dwd.dwd_goods_stock_summary IS 'One row per product and business day of the stock report: start + in + adjust + out (negative) = end.';

CREATE TABLE dwd.dwd_groupbuy_redemption (
    site_id bigint NOT NULL,
    redemption_id bigint NOT NULL,
    create_time timestamp with time zone NOT NULL,
    biz_date date NOT NULL,
    order_settle_id bigint,
    coupon_code text,
    ledger_unit_price numeric NOT NULL,
    ledger_amount numeric
);

COMMENT ON TABLE dwd.dwd_groupbuy_redemption IS 'One row per group-buy coupon applied to a bill; ledger_unit_price is what the guest paid. Dated by create_time.';

CREATE TABLE dwd.dwd_member_balance_change (
    site_id bigint NOT NULL,
    balance_change_id bigint NOT NULL,
    create_time timestamp with time zone NOT NULL,
    biz_date date NOT NULL,
    member_id bigint,
    card_id bigint,
    balance_before numeric,
    change_amount numeric NOT NULL,
    balance_after numeric,
    from_type integer
);

COMMENT ON TABLE dwd.dwd_member_balance_change IS 'One row per change of a card''s balance; change_amount is signed. Dated by create_time.';

CREATE TABLE dwd.dwd_payment (
    site_id bigint NOT NULL,
    payment_id bigint NOT NULL,
    pay_time timestamp with time zone NOT NULL,
    biz_date date NOT NULL,
    relate_type integer,
    relate_id bigint,
    pay_amount numeric NOT NULL,
    payment_method integer
);

COMMENT ON TABLE dwd.dwd_payment IS 'One row per payment for a bill (relate_type 2) or a top-up (5). Dated by pay_time.';

CREATE TABLE dwd.dwd_platform_coupon_redemption (
    site_id bigint NOT NULL,
    coupon_redemption_id bigint NOT NULL,
    consume_time timestamp with time zone NOT NULL,
    biz_date date NOT NULL,
    coupon_code text,
    coupon_channel integer,
    sale_price numeric NOT NULL,
    coupon_amount numeric,
    use_status integer
);

COMMENT ON TABLE dwd.dwd_platform_coupon_redemption IS 'One row per coupon redeemed from a group-buy platform. Dated by consume_time.';

CREATE TABLE dwd.dwd_recharge_order (
    site_id bigint NOT NULL,
    recharge_order_id bigint NOT NULL,
    pay_time timestamp with time zone NOT NULL,
    biz_date date NOT NULL,
    settle_type integer NOT NULL,
    member_id bigint,
    card_id bigint,
    pay_amount numeric NOT NULL,
    point_amount numeric NOT NULL,
    is_first boolean NOT NULL
);

COMMENT ON TABLE dwd.dwd_recharge_order IS 'One row per top-up (settle_type 5) or reversal (7); point_amount is the gift. Dated by pay_time.';

CREATE TABLE dwd.dwd_refund (
    site_id bigint NOT NULL,
    refund_id bigint NOT NULL,
    pay_time timestamp with time zone NOT NULL,
    biz_date date NOT NULL,
    relate_type integer,
    relate_id bigint,
    pay_amount numeric NOT NULL,
    payment_method integer
);

COMMENT ON TABLE dwd.dwd_refund IS 'One row per refund of a bill (relate_type 2) or a top-up (5); pay_amount is negative. Dated by pay_time.';

CREATE TABLE dwd.dwd_settlement_head (
    site_id bigint NOT NULL,
    order_settle_id bigint NOT NULL,
    pay_time timestamp with time zone NOT NULL,
    biz_date date NOT NULL,
    settle_type integer NOT NULL,
    member_id bigint,
    table_id bigint,
    table_amount numeric NOT NULL,
    goods_amount numeric NOT NULL,
    assistant_pd_amount numeric NOT NULL,
    assistant_cx_amount numeric NOT NULL,
    electricity_amount numeric NOT NULL,
    pay_amount numeric NOT NULL,
    balance_amount numeric,
    recharge_card_amount numeric,
    gift_card_amount numeric NOT NULL,
    coupon_amount numeric NOT NULL,
    pl_coupon_sale_amount numeric NOT NULL,
    member_discount_amount numeric NOT NULL,
    adjust_amount numeric NOT NULL,
    rounding_amount numeric NOT NULL
);

COMMENT ON TABLE dwd.dwd_settlement_head IS 'One row per bill, of any settle_type (1 table bill and 3 shop order are sales). Dated by pay_time.';

CREATE TABLE dwd.dwd_store_goods_sale (
    site_id bigint NOT NULL,
    goods_sale_id bigint NOT NULL,
    create_time timestamp with time zone NOT NULL,
    biz_date date NOT NULL,
    order_settle_id bigint,
    store_goods_id bigint,
    product_id bigint,
    quantity numeric,
    ledger_amount numeric NOT NULL,
    real_amount numeric,
    cost_amount numeric
);

COMMENT ON TABLE dwd.dwd_store_goods_sale IS 'One row per line of goods sold. Dated by create_time.';

CREATE TABLE dwd.dwd_table_fee_adjust (
    site_id bigint NOT NULL,
    adjust_id bigint NOT NULL,
    create_time timestamp with time zone NOT NULL,
    biz_date date NOT NULL,
    order_settle_id bigint,
    table_id bigint,
    adjust_type integer,
    ledger_amount numeric NOT NULL
);

COMMENT ON TABLE dwd.dwd_table_fee_adjust IS 'One row per manual discount on a table fee. Dated by create_time.';

CREATE TABLE dwd.dwd_table_fee_log (
    site_id bigint NOT NULL,
    table_fee_id bigint NOT NULL,
    create_time timestamp with time zone NOT NULL,
    biz_date date NOT NULL,
    order_settle_id bigint,
    table_id bigint,
    member_id bigint,
    unit_price numeric,
    charged_seconds integer,
    ledger_amount numeric NOT NULL,
    start_use_time timestamp with time zone,
    end_use_time timestamp with time zone
);

COMMENT ON TABLE dwd.dwd_table_fee_log IS 'One row per charged use of a table. Dated by create_time.';

CREATE TABLE dwd.dwd_ticket_line (
    site_id bigint NOT NULL,
    record_key text NOT NULL COLLATE pg_catalog."C",
    line_no integer NOT NULL,
    order_settle_id bigint NOT NULL,
    pay_time timestamp with time zone NOT NULL,
    biz_date date NOT NULL,
    line_type text NOT NULL,
    ledger_id bigint,
    store_goods_id bigint,
    quantity numeric,
    amount numeric NOT NULL
);

COMMENT ON TABLE dwd.dwd_ticket_line IS 'One row per line of a bill''s receipt: a table fee (line_type table) or goods (goods). Dated by pay_time.';

COMMENT ON COLUMN dwd.dwd_user_behavior_di.session_id IS 'The user and the ts of the session''s first event, such as 42-1511568000.';

COMMENT ON COLUMN dwd.dwd_user_behavior_di.etl_time IS 'When the row''s file landed.';

CREATE TABLE dws.cfg_area_category (
    site_id bigint,
    area_name text NOT NULL,
    category text NOT NULL,
    CONSTRAINT category_is_not_blank CHECK ((btrim(category) <> ''::text))
);

ALTER TABLE ONLY dws.cfg_area_category REPLICA IDENTITY FULL;

COMMENT ON TABLE dws.cfg_area_category IS 'One row per area that is reported under another name. A NULL site_id means every site; a site''s own row wins.';

ALTER TABLE dws.cfg_bonus_rules ALTER COLUMN rule_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME dws.cfg_bonus_rules_rule_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE dws.cfg_card_type (
    site_id bigint,
    card_type_name text NOT NULL,
    is_cash boolean NOT NULL
);

ALTER TABLE ONLY dws.cfg_card_type REPLICA IDENTITY FULL;

COMMENT ON TABLE dws.cfg_card_type IS 'One row per card type that departs from the default, by which only 储值卡 is cash. A NULL site_id means every site; a site''s own row wins.';

CREATE TABLE dws.cfg_display_score (
    index_type text NOT NULL,
    task_code text NOT NULL,
    target text NOT NULL,
    raw_column text NOT NULL,
    display_column text NOT NULL
);

COMMENT ON TABLE dws.cfg_display_score IS 'One row per raw score that the smooth worker scales to 0..10 after the task''s procedure.';

CREATE TABLE dws.cfg_index_parameter_lock (
    is_the_row boolean DEFAULT true NOT NULL,
    CONSTRAINT there_is_one_row CHECK (is_the_row)
);

COMMENT ON TABLE dws.cfg_index_parameter_lock IS 'One row, on which editors of dws.cfg_index_parameters take turns.';

CREATE TABLE dws.cfg_index_parameters (
    site_id bigint,
    index_type text NOT NULL,
    param_name text NOT NULL,
    param_value numeric NOT NULL,
    effective_from date DEFAULT '-infinity'::date NOT NULL,
    effective_to date,
    CONSTRAINT rule_ends_after_it_starts CHECK ((effective_to >= effective_from))
);

ALTER TABLE ONLY dws.cfg_index_parameters REPLICA IDENTITY FULL;

COMMENT ON TABLE dws.cfg_index_parameters IS 'One row per index parameter that departs from its default (dws.v_index_defaults). A site''s own row wins over one with a NULL site_id, then the latest start.';

CREATE TABLE dws.cfg_materialized_view (
    view_name text NOT NULL,
    depends_on text[] NOT NULL,
    refreshed_at timestamp with time zone,
    by_site boolean DEFAULT false NOT NULL
);

COMMENT ON TABLE dws.cfg_materialized_view IS 'One row per materialised view that DWS_MAINTENANCE refreshes, with the tasks that write what it reads.';

COMMENT ON COLUMN dws.cfg_materialized_view.by_site IS 'A site''s data bears only on the rows that have its site_id.';

CREATE TABLE dws.cfg_retention (
    site_id bigint NOT NULL,
    table_name text NOT NULL,
    keep_days integer NOT NULL,
    CONSTRAINT finance_daily_keeps_184_days_for_last_quarter CHECK (((table_name <> 'dws_finance_daily_summary'::text) OR (keep_days >= 184))),
    CONSTRAINT keep_days_is_from_1_to_36500 CHECK (((keep_days >= 1) AND (keep_days <= 36500))),
    CONSTRAINT table_is_a_report_that_no_task_reads CHECK ((table_name = ANY (ARRAY['dws_finance_daily_summary'::text, 'dws_finance_recharge_summary'::text, 'dws_finance_income_structure'::text, 'dws_finance_discount_detail'::text, 'dws_assistant_finance_analysis'::text])))
);

COMMENT ON TABLE dws.cfg_retention IS 'One row per report of which DWS_MAINTENANCE keeps only the last keep_days days. Without a row nothing is deleted.';

CREATE TABLE dws.cfg_skill_type (
    site_id bigint,
    skill_id bigint NOT NULL,
    course text NOT NULL,
    CONSTRAINT course_is_base_bonus_or_room CHECK ((course = ANY (ARRAY['base'::text, 'bonus'::text, 'room'::text])))
);

ALTER TABLE ONLY dws.cfg_skill_type REPLICA IDENTITY FULL;

COMMENT ON TABLE dws.cfg_skill_type IS 'One row per skill whose course is not to be taken from its name. A NULL site_id means every site; a site''s own row wins.';

CREATE TABLE dws.dws_assistant_customer_carried (
    site_id bigint NOT NULL,
    assistant_id bigint NOT NULL,
    member_id bigint NOT NULL,
    before_date date NOT NULL,
    first_service_date date NOT NULL,
    last_service_date date NOT NULL,
    service_count integer NOT NULL,
    service_seconds bigint NOT NULL,
    service_amount numeric NOT NULL
);

COMMENT ON TABLE dws.dws_assistant_customer_carried IS 'One row per assistant and member: their totals before before_date, which spare the snapshot from reading old days.';

CREATE TABLE dws.dws_assistant_customer_stats (
    site_id bigint NOT NULL,
    assistant_id bigint NOT NULL,
    member_id bigint NOT NULL,
    stat_date date NOT NULL,
    first_service_date date NOT NULL,
    last_service_date date NOT NULL,
    service_count integer NOT NULL,
    service_seconds bigint NOT NULL,
    service_amount numeric NOT NULL,
    service_count_7d integer NOT NULL,
    service_count_10d integer NOT NULL,
    service_count_15d integer NOT NULL,
    service_count_30d integer NOT NULL,
    service_count_60d integer NOT NULL,
    service_count_90d integer NOT NULL,
    service_seconds_7d bigint NOT NULL,
    service_seconds_10d bigint NOT NULL,
    service_seconds_15d bigint NOT NULL,
    service_seconds_30d bigint NOT NULL,
    service_seconds_60d bigint NOT NULL,
    service_seconds_90d bigint NOT NULL,
    service_amount_7d numeric NOT NULL,
    service_amount_10d numeric NOT NULL,
    service_amount_15d numeric NOT NULL,
    service_amount_30d numeric NOT NULL,
    service_amount_60d numeric NOT NULL,
    service_amount_90d numeric NOT NULL
);

COMMENT ON TABLE dws.dws_assistant_customer_stats IS 'Snapshot: one row per assistant and member with a live service up to the as-of day, stat_date.';

CREATE TABLE dws.dws_assistant_daily_detail (
    site_id bigint NOT NULL,
    stat_date date NOT NULL,
    assistant_id bigint NOT NULL,
    assistant_level integer,
    service_count integer NOT NULL,
    voided_count integer NOT NULL,
    base_seconds bigint NOT NULL,
    bonus_seconds bigint NOT NULL,
    room_seconds bigint NOT NULL,
    effective_seconds bigint NOT NULL,
    total_seconds bigint NOT NULL,
    ledger_amount numeric NOT NULL,
    customer_count integer NOT NULL,
    table_count integer NOT NULL
);

COMMENT ON TABLE dws.dws_assistant_daily_detail IS 'One row per assistant and business day with any service. Void services count in voided_count only.';

CREATE TABLE dws.dws_assistant_finance_analysis (
    site_id bigint NOT NULL,
    stat_date date NOT NULL,
    assistant_id bigint NOT NULL,
    revenue numeric NOT NULL,
    cost numeric,
    margin numeric,
    margin_rate numeric
);

COMMENT ON TABLE dws.dws_assistant_finance_analysis IS 'One row per assistant and business day with any service; cost is the day''s part of the month''s salary, NULL while that is unknown.';

CREATE TABLE dws.dws_assistant_monthly_summary (
    site_id bigint NOT NULL,
    stat_month date NOT NULL,
    assistant_id bigint NOT NULL,
    work_days integer NOT NULL,
    service_count integer NOT NULL,
    voided_count integer NOT NULL,
    base_seconds bigint NOT NULL,
    bonus_seconds bigint NOT NULL,
    room_seconds bigint NOT NULL,
    effective_seconds bigint NOT NULL,
    total_seconds bigint NOT NULL,
    ledger_amount numeric NOT NULL,
    customer_count integer NOT NULL,
    table_count integer NOT NULL,
    hours_rank integer NOT NULL
);

COMMENT ON TABLE dws.dws_assistant_monthly_summary IS 'One row per assistant and month with any service; stat_month is its first day.';

CREATE MATERIALIZED VIEW dws.dws_assistant_periods AS
 SELECT v_assistant_periods.site_id,
    v_assistant_periods.period,
    v_assistant_periods.first_day,
    v_assistant_periods.last_day,
    v_assistant_periods.assistant_id,
    v_assistant_periods.work_days,
    v_assistant_periods.service_count,
    v_assistant_periods.effective_seconds,
    v_assistant_periods.ledger_amount
   FROM dws.v_assistant_periods
  WITH NO DATA;

COMMENT ON MATERIALIZED VIEW dws.dws_assistant_periods IS 'One row per site, report period and assistant, as of the last DWS_MAINTENANCE.';

CREATE TABLE dws.dws_finance_daily_summary (
    site_id bigint NOT NULL,
    stat_date date NOT NULL,
    order_count integer NOT NULL,
    member_order_count integer NOT NULL,
    gross_amount numeric NOT NULL,
    groupbuy_pay_amount numeric NOT NULL,
    discount_groupbuy numeric NOT NULL,
    discount_member numeric NOT NULL,
    discount_manual numeric NOT NULL,
    discount_gift_card numeric NOT NULL,
    discount_rounding numeric NOT NULL,
    discount_total numeric NOT NULL,
    refund_amount numeric NOT NULL,
    confirmed_income numeric NOT NULL,
    recharge_cash numeric NOT NULL,
    cash_inflow numeric NOT NULL,
    net_cash numeric NOT NULL
);

COMMENT ON TABLE dws.dws_finance_daily_summary IS 'One row per business day with a sale, a top-up, a reversal or a refund.';

COMMENT ON COLUMN dws.dws_finance_daily_summary.confirmed_income IS 'Gross less discounts and refunds. A top-up is not income; spending it is.';

COMMENT ON COLUMN dws.dws_finance_daily_summary.cash_inflow IS 'Paid at the till, plus group-buy payments and top-ups, less reversals.';

CREATE TABLE dws.dws_finance_discount_detail (
    site_id bigint NOT NULL,
    stat_date date NOT NULL,
    discount_type text NOT NULL,
    amount numeric NOT NULL,
    order_count integer NOT NULL,
    share numeric
);

COMMENT ON TABLE dws.dws_finance_discount_detail IS 'One row per business day and kind of discount given; share is of the day''s discounts.';

CREATE TABLE dws.dws_finance_income_structure (
    site_id bigint NOT NULL,
    stat_date date NOT NULL,
    structure_type text NOT NULL,
    category text NOT NULL,
    amount numeric NOT NULL,
    share numeric
);

COMMENT ON TABLE dws.dws_finance_income_structure IS 'One row per business day and category with income. Each structure_type (income_type, area) adds up to the day''s gross.';

CREATE MATERIALIZED VIEW dws.dws_finance_periods AS
 SELECT v_finance_periods.site_id,
    v_finance_periods.period,
    v_finance_periods.first_day,
    v_finance_periods.last_day,
    v_finance_periods.order_count,
    v_finance_periods.gross_amount,
    v_finance_periods.discount_total,
    v_finance_periods.refund_amount,
    v_finance_periods.confirmed_income,
    v_finance_periods.recharge_cash,
    v_finance_periods.cash_inflow,
    v_finance_periods.net_cash
   FROM dws.v_finance_periods
  WITH NO DATA;

COMMENT ON MATERIALIZED VIEW dws.dws_finance_periods IS 'One row per site and report period: its finance totals as of the last DWS_MAINTENANCE.';

CREATE TABLE dws.dws_finance_recharge_summary (
    site_id bigint NOT NULL,
    stat_date date NOT NULL,
    recharge_count integer NOT NULL,
    first_recharge_cash numeric NOT NULL,
    renewal_cash numeric NOT NULL,
    reversal_cash numeric NOT NULL,
    recharge_cash numeric NOT NULL,
    recharge_gift numeric NOT NULL
);

COMMENT ON TABLE dws.dws_finance_recharge_summary IS 'One row per business day with a top-up or a reversal.';

CREATE TABLE dws.dws_funnel_daily (
    dt date NOT NULL,
    funnel_step smallint NOT NULL,
    behavior_type text NOT NULL,
    user_count bigint NOT NULL,
    reached_count bigint NOT NULL,
    step_rate numeric,
    overall_rate numeric NOT NULL
);

COMMENT ON TABLE dws.dws_funnel_daily IS 'One row per day with events and step: pv 1, cart 2, fav 3, buy 4.';

COMMENT ON COLUMN dws.dws_funnel_daily.user_count IS 'Users who took this very step.';

COMMENT ON COLUMN dws.dws_funnel_daily.reached_count IS 'Users whose highest step of the day is this one or a later one.';

COMMENT ON COLUMN dws.dws_funnel_daily.step_rate IS 'reached_count over that of the step before: 1 for the first step, NULL if nobody reached the one before.';

COMMENT ON COLUMN dws.dws_funnel_daily.overall_rate IS 'reached_count over that of the first step.';

CREATE TABLE dws.dws_hourly_activity (
    dt date NOT NULL,
    event_hour smallint NOT NULL,
    user_count bigint NOT NULL,
    pv_count bigint NOT NULL,
    cart_count bigint NOT NULL,
    fav_count bigint NOT NULL,
    buy_count bigint NOT NULL
);

COMMENT ON TABLE dws.dws_hourly_activity IS 'One row per day and hour of the clock with events.';

CREATE TABLE dws.dws_item_tally (
    dt date NOT NULL,
    pv_count integer NOT NULL,
    cart_count integer NOT NULL,
    fav_count integer NOT NULL,
    buy_count integer NOT NULL,
    buyer_count integer NOT NULL,
    item_ids bigint[] NOT NULL
);

ALTER TABLE ONLY dws.dws_item_tally ALTER COLUMN item_ids SET STORAGE EXTERNAL;

COMMENT ON TABLE dws.dws_item_tally IS 'One row per day and set of counts, with the items that have just those: the storage behind dws_item_daily. Most items share theirs with thousands.';

COMMENT ON COLUMN dws.dws_item_daily.pv_to_buy_rate IS 'Buys per page view; NULL without views. The other rates are alike.';

ALTER TABLE dws.dws_ledger_change ALTER COLUMN change_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME dws.dws_ledger_change_change_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE dws.dws_ledger_draft (
    site_id bigint NOT NULL,
    draft_id bigint NOT NULL,
    drafted_by text NOT NULL,
    file_name text NOT NULL,
    first_day date NOT NULL,
    last_day date NOT NULL
);

COMMENT ON TABLE dws.dws_ledger_draft IS 'One row per ledger file that was uploaded in the console and waits to be confirmed, with the period it replaces.';

ALTER TABLE dws.dws_ledger_draft ALTER COLUMN draft_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME dws.dws_ledger_draft_draft_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE dws.dws_ledger_draft_line (
    site_id bigint NOT NULL,
    draft_id bigint NOT NULL,
    row_no integer NOT NULL,
    biz_date date NOT NULL,
    member_id bigint NOT NULL,
    amount numeric NOT NULL,
    assistant_ids bigint[] NOT NULL,
    remark text
);

COMMENT ON TABLE dws.dws_ledger_draft_line IS 'One row per line of a ledger file that waits to be confirmed.';

CREATE TABLE dws.dws_member_call (
    site_id bigint NOT NULL,
    call_id bigint NOT NULL,
    member_id bigint NOT NULL,
    called_at timestamp with time zone DEFAULT now() NOT NULL,
    called_by text DEFAULT SESSION_USER NOT NULL,
    assistant_id bigint,
    note text
);

COMMENT ON TABLE dws.dws_member_call IS 'One row per call to a member, recorded with dws.record_call.';

ALTER TABLE dws.dws_member_call ALTER COLUMN call_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME dws.dws_member_call_call_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE dws.dws_member_consumption_carried (
    site_id bigint NOT NULL,
    member_id bigint NOT NULL,
    before_date date NOT NULL,
    first_visit_date date,
    last_visit_date date,
    visit_days integer NOT NULL,
    consume_amount numeric NOT NULL
);

COMMENT ON TABLE dws.dws_member_consumption_carried IS 'One row per member: their totals before before_date, which spare the snapshot from reading old days.';

CREATE TABLE dws.dws_member_consumption_summary (
    site_id bigint NOT NULL,
    member_id bigint NOT NULL,
    stat_date date NOT NULL,
    nickname text,
    mobile_masked text,
    first_visit_date date,
    last_visit_date date,
    last_recharge_date date,
    visit_days_total integer NOT NULL,
    consume_amount_total numeric NOT NULL,
    visit_days_7d integer NOT NULL,
    visit_days_10d integer NOT NULL,
    visit_days_15d integer NOT NULL,
    visit_days_30d integer NOT NULL,
    visit_days_60d integer NOT NULL,
    visit_days_90d integer NOT NULL,
    consume_amount_7d numeric NOT NULL,
    consume_amount_10d numeric NOT NULL,
    consume_amount_15d numeric NOT NULL,
    consume_amount_30d numeric NOT NULL,
    consume_amount_60d numeric NOT NULL,
    consume_amount_90d numeric NOT NULL,
    cash_card_balance numeric NOT NULL,
    gift_card_balance numeric NOT NULL
);

COMMENT ON TABLE dws.dws_member_consumption_summary IS 'Snapshot: one row per member with a sale or a top-up up to the as-of day, stat_date.';

CREATE TABLE dws.dws_member_due (
    site_id bigint NOT NULL,
    member_id bigint NOT NULL,
    last_visit_date date NOT NULL,
    due_date date NOT NULL
);

COMMENT ON TABLE dws.dws_member_due IS 'One row per absence in which a member became due for a call, with the first day on which that was noted. last_visit_date is -infinity for one who had never come.';

CREATE TABLE dws.dws_member_due_day (
    site_id bigint NOT NULL,
    stat_date date NOT NULL
);

COMMENT ON TABLE dws.dws_member_due_day IS 'One row per day whose due members are in dws.dws_member_due.';

CREATE TABLE dws.dws_member_visit_detail (
    site_id bigint NOT NULL,
    visit_date date NOT NULL,
    order_settle_id bigint NOT NULL,
    member_id bigint NOT NULL,
    pay_time timestamp with time zone NOT NULL,
    is_visit boolean NOT NULL,
    gross_amount numeric NOT NULL,
    table_amount numeric NOT NULL,
    goods_amount numeric NOT NULL,
    assistant_amount numeric NOT NULL,
    discount_total numeric NOT NULL,
    pay_amount numeric NOT NULL,
    table_id bigint,
    area_name text,
    area_category text NOT NULL,
    assistant_ids bigint[] NOT NULL
);

COMMENT ON TABLE dws.dws_member_visit_detail IS 'One row per sale to a member. is_visit: a table bill, or a shop order with a bonus course.';

CREATE TABLE dws.dws_ml_manual_alloc (
    site_id bigint NOT NULL,
    biz_date date NOT NULL,
    source_id bigint NOT NULL,
    member_id bigint NOT NULL,
    assistant_id bigint NOT NULL,
    amount numeric NOT NULL
);

COMMENT ON TABLE dws.dws_ml_manual_alloc IS 'One row per assistant''s share of a ledger line that is in force.';

CREATE TABLE dws.dws_ml_manual_source (
    site_id bigint NOT NULL,
    source_id bigint NOT NULL,
    biz_date date NOT NULL,
    member_id bigint NOT NULL,
    amount numeric NOT NULL,
    assistant_ids bigint[] NOT NULL,
    remark text,
    file_name text NOT NULL,
    row_no integer,
    imported_at timestamp with time zone DEFAULT now() NOT NULL,
    replaced_at timestamp with time zone,
    added_in bigint,
    removed_in bigint,
    CONSTRAINT amount_is_positive_whole_cents CHECK (((amount > (0)::numeric) AND (amount < 'Infinity'::numeric) AND (amount = round(amount, 2)))),
    CONSTRAINT row_names_an_assistant CHECK ((cardinality(assistant_ids) > 0))
);

COMMENT ON TABLE dws.dws_ml_manual_source IS 'One row per imported line of the manual ledger. Lines that a later file replaced stay, with replaced_at set.';

COMMENT ON COLUMN dws.dws_ml_manual_source.added_in IS 'The change_id that brought the line.';

COMMENT ON COLUMN dws.dws_ml_manual_source.removed_in IS 'The change_id that replaced or deleted it.';

ALTER TABLE dws.dws_ml_manual_source ALTER COLUMN source_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME dws.dws_ml_manual_source_source_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE dws.dws_order_summary (
    site_id bigint NOT NULL,
    stat_date date NOT NULL,
    order_settle_id bigint NOT NULL,
    pay_time timestamp with time zone NOT NULL,
    settle_type integer NOT NULL,
    member_id bigint,
    table_id bigint,
    table_amount numeric NOT NULL,
    goods_amount numeric NOT NULL,
    assistant_base_amount numeric NOT NULL,
    assistant_bonus_amount numeric NOT NULL,
    electricity_amount numeric NOT NULL,
    gross_amount numeric NOT NULL,
    pay_amount numeric NOT NULL,
    groupbuy_pay_amount numeric NOT NULL,
    discount_groupbuy numeric NOT NULL,
    discount_member numeric NOT NULL,
    discount_manual numeric NOT NULL,
    discount_gift_card numeric NOT NULL,
    discount_rounding numeric NOT NULL,
    discount_total numeric NOT NULL
);

COMMENT ON TABLE dws.dws_order_summary IS 'One row per sale (a bill of type 1 or 3). Amounts are not rounded here, because other tables add them up.';

CREATE TABLE dws.dws_pay_rule_change (
    site_id bigint NOT NULL,
    change_id bigint NOT NULL,
    changed_at timestamp with time zone DEFAULT now() NOT NULL,
    changed_by text NOT NULL,
    days daterange NOT NULL,
    old_rule jsonb,
    new_rule jsonb
);

COMMENT ON TABLE dws.dws_pay_rule_change IS 'One row per change to a pay rule on some days. old_rule is NULL for a new rule, and new_rule for one that ended.';

ALTER TABLE dws.dws_pay_rule_change ALTER COLUMN change_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME dws.dws_pay_rule_change_change_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE dws.dws_payroll_close (
    site_id bigint NOT NULL,
    salary_month date NOT NULL,
    closed_at timestamp with time zone DEFAULT now() NOT NULL,
    closed_by text DEFAULT SESSION_USER NOT NULL
);

COMMENT ON TABLE dws.dws_payroll_close IS 'One row per month whose payroll was closed with dws.close_payroll. Rows never change.';

CREATE TABLE dws.dws_payroll_paid (
    site_id bigint NOT NULL,
    salary_month date NOT NULL,
    assistant_id bigint NOT NULL,
    tier_code text NOT NULL,
    effective_seconds bigint NOT NULL,
    base_income numeric NOT NULL,
    bonus_income numeric NOT NULL,
    guarantee_topup numeric NOT NULL,
    sprint_bonus numeric NOT NULL,
    rank_bonus numeric NOT NULL,
    gross_salary numeric NOT NULL
);

COMMENT ON TABLE dws.dws_payroll_paid IS 'One row per assistant and closed month: the salary as it stood at the close. Rows never change.';

CREATE TABLE dws.dws_payroll_working (
    site_id bigint NOT NULL,
    salary_month date NOT NULL,
    assistant_id bigint NOT NULL,
    line text NOT NULL,
    working text NOT NULL,
    working_zh text NOT NULL
);

COMMENT ON TABLE dws.dws_payroll_working IS 'One row per line of a salary that was paid: how it was worked out at the close. Rows never change.';

CREATE TABLE dws.dws_user_buys (
    dt date NOT NULL,
    user_id bigint NOT NULL,
    item_ids bigint[] NOT NULL,
    category_ids bigint[] NOT NULL
);

ALTER TABLE ONLY dws.dws_user_buys REPLICA IDENTITY FULL;

COMMENT ON TABLE dws.dws_user_buys IS 'One row per day and buyer, with the item and the category of each buy. It has no key, which would only cost time.';

CREATE TABLE dws.dws_user_daily (
    dt date NOT NULL,
    user_id bigint NOT NULL,
    pv_count integer NOT NULL,
    cart_count integer NOT NULL,
    fav_count integer NOT NULL,
    buy_count integer NOT NULL,
    session_count integer NOT NULL,
    active_hours integer NOT NULL,
    buy_item_count integer NOT NULL,
    buy_category_count integer NOT NULL
)
PARTITION BY RANGE (dt);

COMMENT ON TABLE dws.dws_user_daily IS 'One row per day and user with events.';

COMMENT ON COLUMN dws.dws_user_daily.active_hours IS 'Hours of the clock with at least one event.';

CREATE TABLE etl.cfg_code_map (
    code_set text NOT NULL,
    source_code text NOT NULL,
    code text NOT NULL
);

COMMENT ON TABLE etl.cfg_code_map IS 'One row per code of a source system and the warehouse''s code for it; read by etl.map_code.';

CREATE TABLE meta.etl_difference (
    difference_id bigint NOT NULL,
    request_id bigint NOT NULL,
    run_id bigint,
    task_code text NOT NULL,
    site_id bigint NOT NULL,
    table_name text NOT NULL,
    span tstzrange,
    kind text NOT NULL,
    row_key jsonb,
    stored jsonb,
    expected jsonb,
    was_stale boolean DEFAULT false NOT NULL,
    found_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT difference_is_missing_changed_or_extra CHECK ((kind = ANY (ARRAY['missing'::text, 'changed'::text, 'extra'::text])))
);

COMMENT ON TABLE meta.etl_difference IS 'One row per row that a verification found missing, changed or extra, and repaired.';

COMMENT ON COLUMN meta.etl_difference.was_stale IS 'The engine knew that this window was behind, so the difference is no sign of damage.';

CREATE TABLE meta.etl_lineage (
    task_code text NOT NULL,
    table_name text NOT NULL,
    access text NOT NULL,
    run_id bigint NOT NULL,
    seen_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    state text DEFAULT 'seen'::text NOT NULL,
    CONSTRAINT access_is_read_or_write CHECK ((access = ANY (ARRAY['read'::text, 'write'::text]))),
    CONSTRAINT lineage_state_is_known CHECK ((state = ANY (ARRAY['seen'::text, 'past'::text, 'found'::text, 'followed'::text, 'unfollowed'::text])))
);

ALTER TABLE ONLY meta.etl_lineage REPLICA IDENTITY FULL;

COMMENT ON TABLE meta.etl_lineage IS 'One row per task and table that a run was first seen to read or write. No unique key, so that runs never wait for each other.';

COMMENT ON COLUMN meta.etl_lineage.state IS 'past: only earlier code read it. A read that depends_on lacks is found, and then followed or unfollowed.';

CREATE TABLE meta.etl_model_source (
    model text NOT NULL,
    source text NOT NULL,
    is_captured boolean NOT NULL,
    is_within_site boolean NOT NULL,
    slice_column text,
    columns text[],
    explanation text NOT NULL,
    wanted_indexes text[] NOT NULL
);

COMMENT ON TABLE meta.etl_model_source IS 'One row per model and table that it reads, with how changes to that are traced.';

COMMENT ON COLUMN meta.etl_model_source.is_within_site IS 'A row of it bears only on the model''s rows of the same site_id.';

COMMENT ON COLUMN meta.etl_model_source.slice_column IS 'The model''s column by which they are traced. NULL: they are not.';

COMMENT ON COLUMN meta.etl_model_source.columns IS 'The source''s columns that this takes.';

COMMENT ON COLUMN meta.etl_model_source.wanted_indexes IS 'The source''s columns by which slices look up its rows.';

CREATE TABLE meta.etl_erasure (
    id_hash bytea NOT NULL,
    kind text NOT NULL,
    site_id bigint,
    erased_at timestamp with time zone DEFAULT now() NOT NULL,
    erased_by text DEFAULT SESSION_USER NOT NULL
);

COMMENT ON TABLE meta.etl_erasure IS 'One row per erased person, known only by a salted hash of kind, site and id. A NULL site is every site.';

CREATE TABLE meta.etl_worker (
    worker_id text NOT NULL,
    queues text[] NOT NULL,
    job_ids bigint[] NOT NULL,
    started_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    seen_at timestamp with time zone NOT NULL
)
WITH (fillfactor='20');

COMMENT ON TABLE meta.etl_worker IS 'One row per process that works the queue, renewed every second.';

CREATE TABLE meta.etl_absent_field (
    task_code text NOT NULL,
    site_id bigint NOT NULL,
    column_names text[] NOT NULL
);

COMMENT ON TABLE meta.etl_absent_field IS 'One row per mapping and site that has records: the mapped columns whose field none of them has ever had.';

CREATE TABLE meta.etl_field (
    task_code text NOT NULL,
    column_name text NOT NULL,
    api_field text NOT NULL,
    reader text NOT NULL,
    need text DEFAULT 'optional'::text NOT NULL,
    declared jsonb DEFAULT '{}'::jsonb NOT NULL,
    CONSTRAINT api_field_is_named CHECK ((btrim(api_field) <> ''::text)),
    CONSTRAINT need_is_value_presence_or_optional CHECK ((need = ANY (ARRAY['value'::text, 'presence'::text, 'optional'::text])))
);

COMMENT ON TABLE meta.etl_field IS 'One row per mapped column. An edit survives deploys and makes the task stale.';

COMMENT ON COLUMN meta.etl_field.api_field IS 'The record''s field, in any letter case. With several, separated by commas, the first that is present. @key is the record''s key.';

COMMENT ON COLUMN meta.etl_field.reader IS 'A function of (text) or (text, time zone text) that gives the column''s value, or raises.';

COMMENT ON COLUMN meta.etl_field.need IS 'value: a record is rejected unless this reads as a value; presence: unless the field is there, even blank; optional: never for its absence.';

COMMENT ON COLUMN meta.etl_field.declared IS 'What etl.register_mapping last declared; empty for a row added by hand.';

CREATE TABLE meta.etl_schedule_site (
    name text NOT NULL,
    site_id bigint NOT NULL,
    next_at timestamp with time zone,
    last_fired_at timestamp with time zone,
    last_request_id bigint,
    error text
)
WITH (fillfactor='40');

COMMENT ON TABLE meta.etl_schedule_site IS 'One row per schedule and site: when it is next due, and how it last fired.';

CREATE TABLE meta.etl_source (
    source text NOT NULL,
    pipeline text NOT NULL,
    base_url text NOT NULL,
    base_url_variable text,
    token_variable text,
    token_header text NOT NULL,
    token_prefix text NOT NULL,
    method text NOT NULL,
    headers jsonb NOT NULL,
    paging text NOT NULL,
    page_param text NOT NULL,
    size_param text,
    page_size integer NOT NULL,
    first_page integer NOT NULL,
    cursor_path text,
    total_path text,
    code_path text,
    success_codes text[] NOT NULL,
    message_path text,
    site_param text,
    time_format text NOT NULL,
    blank_key text,
    padding interval NOT NULL,
    first_days integer NOT NULL,
    declared jsonb NOT NULL,
    cursor_field text,
    more_path text,
    errors_path text,
    empty_statuses integer[],
    token_url text,
    client_id_variable text,
    client_secret_variable text,
    refresh_token_variable text,
    token_params jsonb
);

COMMENT ON TABLE meta.etl_source IS 'One row per JSON API: its address, token, paging and reply format. An UPDATE here survives deploys.';

CREATE TABLE meta.etl_task_code (
    task_code text NOT NULL,
    name text NOT NULL,
    error text
);

COMMENT ON TABLE meta.etl_task_code IS 'One row per task and routine or view that it uses, directly or not.';

COMMENT ON COLUMN meta.etl_task_code.error IS 'Why the task could not be linked after this view had changed.';

CREATE TABLE meta.etl_token (
    source text NOT NULL,
    site_id bigint NOT NULL,
    setting text NOT NULL,
    expires_at timestamp with time zone,
    rejected_at timestamp with time zone
);

COMMENT ON TABLE meta.etl_token IS 'What workers know of each site''s API token: the setting it comes from, its expiry, and since when it is rejected. Never the token.';

CREATE TABLE meta.etl_release (
    release_id bigint NOT NULL,
    checksum text NOT NULL,
    program text NOT NULL,
    previous_id bigint,
    restored_id bigint,
    changed_tasks text[] DEFAULT '{}'::text[] NOT NULL,
    author text NOT NULL,
    deployed_by text DEFAULT SESSION_USER NOT NULL,
    deployed_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);

COMMENT ON TABLE meta.etl_release IS 'One row per set of procedure files that a deploy or a rollback put in place. The last is current.';

COMMENT ON COLUMN meta.etl_release.program IS 'The version of the strata that deployed it, a plus sign, and the fingerprint of the SQL built into it.';

COMMENT ON COLUMN meta.etl_release.previous_id IS 'The release that a rollback of this one restores.';

COMMENT ON COLUMN meta.etl_release.changed_tasks IS 'The tasks whose code it changed, and the new ones of users'' folders.';

CREATE TABLE meta.etl_request_task (
    request_id bigint NOT NULL,
    site_id bigint NOT NULL,
    task_code text NOT NULL,
    last_run_id bigint
)
WITH (autovacuum_vacuum_scale_factor='0', autovacuum_vacuum_threshold='1000');

COMMENT ON TABLE meta.etl_request_task IS 'One row per task that a request has started at a site, and still waits for.';

COMMENT ON COLUMN meta.etl_request_task.last_run_id IS 'Besides its own runs, the request waits for those of other requests up to this one. NULL: for none of theirs.';

CREATE TABLE meta.etl_signal (
    name text NOT NULL,
    site_id bigint NOT NULL,
    signalled_at timestamp with time zone DEFAULT now() NOT NULL
);

ALTER TABLE ONLY meta.etl_signal REPLICA IDENTITY FULL;

COMMENT ON TABLE meta.etl_signal IS 'One row per call of etl.signal that a schedule has yet to act on. No unique key, so that no signal is lost.';

CREATE TABLE meta.etl_routine_version (
    version_id bigint NOT NULL,
    routine text NOT NULL,
    checksum text NOT NULL,
    definition text NOT NULL,
    path text,
    release_id bigint,
    recorded_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);

COMMENT ON TABLE meta.etl_routine_version IS 'One row per definition that a routine or view has had. A hot fix has no release.';

CREATE TABLE meta.console_login (
    name text NOT NULL,
    token_hash bytea NOT NULL,
    rights text[] NOT NULL,
    site_ids bigint[],
    issued_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone DEFAULT 'infinity'::timestamp with time zone NOT NULL,
    CONSTRAINT admin_is_the_console_token CHECK ((lower(name) <> 'admin'::text))
);

COMMENT ON TABLE meta.console_login IS 'One row per console login besides the administrator''s: its rights and sites (NULL: all). Only a hash of its token is kept.';

CREATE TABLE meta.console_reveal (
    reveal_id bigint NOT NULL,
    revealed_at timestamp with time zone DEFAULT now() NOT NULL,
    login_name text NOT NULL,
    site_id bigint NOT NULL,
    member_id bigint
);

COMMENT ON TABLE meta.console_reveal IS 'One row per phone number that the console showed whole. Rows outlive their login.';

COMMENT ON COLUMN meta.console_reveal.member_id IS 'NULL once that person has been erased.';

ALTER TABLE meta.console_reveal ALTER COLUMN reveal_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME meta.console_reveal_reveal_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE meta.console_session (
    session_hash bytea NOT NULL,
    login_name text,
    expires_at timestamp with time zone NOT NULL
);

COMMENT ON TABLE meta.console_session IS 'One row per browser that is logged in; a NULL login_name is the administrator.';

CREATE TABLE meta.etl_alert (
    alert_id bigint NOT NULL,
    receiver text NOT NULL,
    sent_at timestamp with time zone NOT NULL
);

COMMENT ON TABLE meta.etl_alert IS 'One row per recent message to a webhook, so that all workers keep to its limits.';

ALTER TABLE meta.etl_alert ALTER COLUMN alert_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME meta.etl_alert_alert_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

ALTER TABLE meta.etl_check_result ALTER COLUMN result_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME meta.etl_check_result_result_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

ALTER TABLE meta.etl_difference ALTER COLUMN difference_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME meta.etl_difference_difference_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE meta.etl_edit (
    edit_id bigint NOT NULL,
    table_name text NOT NULL,
    task_code text NOT NULL,
    site_id bigint NOT NULL,
    is_deletion boolean NOT NULL,
    edited_by text DEFAULT SESSION_USER NOT NULL,
    edited_at timestamp with time zone DEFAULT now() NOT NULL,
    request_id bigint
);

COMMENT ON TABLE meta.etl_edit IS 'One row per write to a task''s table outside a run, and task and site that has to be verified because of it.';

COMMENT ON COLUMN meta.etl_edit.edited_at IS 'When the transaction began.';

COMMENT ON COLUMN meta.etl_edit.request_id IS 'The last request that set out to verify it.';

ALTER TABLE meta.etl_edit ALTER COLUMN edit_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME meta.etl_edit_edit_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE meta.etl_environment (
    label text NOT NULL,
    CONSTRAINT environment_is_dev_test_or_prd CHECK ((label = ANY (ARRAY['DEV'::text, 'TEST'::text, 'PRD'::text])))
);

ALTER TABLE ONLY meta.etl_environment REPLICA IDENTITY FULL;

COMMENT ON TABLE meta.etl_environment IS 'At most one row: the label of this database.';

CREATE TABLE meta.etl_erased_record (
    key_hash bytea NOT NULL
);

COMMENT ON TABLE meta.etl_erased_record IS 'One row per ODS record that was erased or blanked, as a salted hash. Its details and rejects are known by that.';

CREATE TABLE meta.etl_erasure_salt (
    salt uuid NOT NULL
);

COMMENT ON TABLE meta.etl_erasure_salt IS 'One row, which makes this database''s hashes of erased people its own.';

CREATE TABLE meta.etl_failure (
    task_code text NOT NULL,
    site_id bigint NOT NULL,
    kind text NOT NULL,
    span tstzmultirange,
    subject text NOT NULL,
    run_id bigint NOT NULL,
    error text,
    rejected_count bigint,
    failed_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    CONSTRAINT kind_is_failure_or_rejected CHECK ((kind = ANY (ARRAY['failure'::text, 'rejected'::text])))
);

ALTER TABLE ONLY meta.etl_failure REPLICA IDENTITY FULL;

COMMENT ON TABLE meta.etl_failure IS 'One row per run that failed, or that rejected every record, until later runs have made up for all of it.';

COMMENT ON COLUMN meta.etl_failure.span IS 'What is left of its window. NULL: it had none, or only verified one.';

COMMENT ON COLUMN meta.etl_failure.subject IS 'That of the incident which it keeps open.';

COMMENT ON COLUMN meta.etl_failure.rejected_count IS 'How many records the run set aside, if that was all of them.';

ALTER TABLE meta.etl_fetch ALTER COLUMN fetch_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME meta.etl_fetch_fetch_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE meta.etl_fetch_pruning (
    is_the_row boolean DEFAULT true NOT NULL,
    last_fetch_id bigint NOT NULL,
    CONSTRAINT there_is_one_row CHECK (is_the_row)
);

COMMENT ON TABLE meta.etl_fetch_pruning IS 'One row: how far the log of fetches has been pruned.';

CREATE TABLE meta.etl_flow (
    name text NOT NULL,
    layers text[] NOT NULL
);

COMMENT ON TABLE meta.etl_flow IS 'One row per named set of layers that a request can ask for.';

CREATE TABLE meta.etl_gate (
);

ALTER TABLE ONLY meta.etl_gate REPLICA IDENTITY FULL;

COMMENT ON TABLE meta.etl_gate IS 'No rows. Every window locks it shared and a deploy locks it exclusively, so no window mixes two versions.';

CREATE TABLE meta.etl_hook (
    event text NOT NULL,
    routine text NOT NULL,
    CONSTRAINT hook_event_is_known CHECK ((event = 'tick'::text))
);

COMMENT ON TABLE meta.etl_hook IS 'One row per function that a resident worker calls each second, with the time.';

ALTER TABLE meta.etl_incident ALTER COLUMN incident_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME meta.etl_incident_incident_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE meta.etl_key_list (
    entity text NOT NULL,
    site_id bigint NOT NULL,
    keys_hash uuid NOT NULL,
    keys text[] NOT NULL COLLATE pg_catalog."C"
);

ALTER TABLE ONLY meta.etl_key_list ALTER COLUMN keys SET STORAGE EXTERNAL;

COMMENT ON TABLE meta.etl_key_list IS 'The keys that fetches returned. Equal lists are stored once.';

CREATE TABLE meta.etl_last_write (
    entity text NOT NULL,
    site_id bigint NOT NULL,
    fetch_id bigint,
    observed_at timestamp with time zone,
    transaction_id xid8 DEFAULT pg_current_xact_id() NOT NULL
);

ALTER TABLE ONLY meta.etl_last_write REPLICA IDENTITY FULL;

COMMENT ON TABLE meta.etl_last_write IS 'What wrote an entity''s rows last: the newest fetch, and, with the rows'' observed_at instead, each transaction that has written them by hand since. As with marks, there is no key, so no writer waits for another.';

CREATE TABLE meta.etl_left_rows (
    table_name text NOT NULL,
    site_id bigint NOT NULL,
    span tstzmultirange NOT NULL,
    cut_by jsonb
);

ALTER TABLE ONLY meta.etl_left_rows REPLICA IDENTITY FULL;

COMMENT ON TABLE meta.etl_left_rows IS 'One row per table and site that a dropped task had filled, until another task takes the table over.';

COMMENT ON COLUMN meta.etl_left_rows.cut_by IS 'The task''s meta.window_layout; NULL if it was waiting for a rebuild.';

ALTER TABLE meta.etl_mark ALTER COLUMN mark_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME meta.etl_mark_mark_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE meta.etl_migration (
    source text NOT NULL,
    version bigint NOT NULL,
    checksum text NOT NULL,
    is_fitted boolean DEFAULT true NOT NULL
);

COMMENT ON TABLE meta.etl_migration IS 'One row per applied migration, with the checksum of its file, so that a later edit is noticed.';

COMMENT ON COLUMN meta.etl_migration.is_fitted IS 'Whether a deploy has since found that the code fits the tables.';

CREATE TABLE meta.etl_old_restriction (
    table_oid regclass NOT NULL,
    site_id bigint,
    right_name text NOT NULL
);

ALTER TABLE ONLY meta.etl_old_restriction REPLICA IDENTITY FULL;

COMMENT ON TABLE meta.etl_old_restriction IS 'Rights that a table takes for rows that stem from a model''s earlier query. No unique key, so that runs never wait.';

CREATE TABLE meta.etl_orphans (
    table_name text NOT NULL,
    site_id bigint NOT NULL
);

COMMENT ON TABLE meta.etl_orphans IS 'One row per table of several tasks and site at which it has rows of a task that no longer fills it.';

CREATE TABLE meta.etl_parameter (
    name text NOT NULL,
    kind text NOT NULL,
    description text NOT NULL,
    same_as text
);

COMMENT ON TABLE meta.etl_parameter IS 'One row per param that any request may carry. kind is boolean, count, clock, text, or the allowed values between bars.';

COMMENT ON COLUMN meta.etl_parameter.same_as IS 'The param for which this is another name.';

CREATE TABLE meta.etl_personal_column (
    table_name text NOT NULL,
    column_name name NOT NULL,
    is_personal boolean NOT NULL
);

COMMENT ON TABLE meta.etl_personal_column IS 'One row per column of which the owner has said whether it is personal.';

ALTER TABLE meta.etl_pipeline ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME meta.etl_pipeline_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE meta.etl_planning (
    pipeline text NOT NULL,
    site_id bigint NOT NULL,
    planned_by xid8 NOT NULL
)
WITH (fillfactor='20');

COMMENT ON TABLE meta.etl_planning IS 'One row per site that has been planned, with the transaction that did so last.';

CREATE TABLE meta.etl_pruned (
    table_name text NOT NULL,
    site_id bigint NOT NULL,
    before_day date NOT NULL
);

COMMENT ON TABLE meta.etl_pruned IS 'One row per table and site whose old rows were deleted on purpose.';

ALTER TABLE meta.etl_reject ALTER COLUMN reject_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME meta.etl_reject_reject_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE meta.etl_release_file (
    release_id bigint NOT NULL,
    "position" integer NOT NULL,
    source text NOT NULL,
    folder text NOT NULL,
    path text NOT NULL,
    body text NOT NULL
);

COMMENT ON TABLE meta.etl_release_file IS 'One row per procedure file of a release, in the order of installation.';

COMMENT ON COLUMN meta.etl_release_file.source IS 'engine, a shipped pipeline, or the name of a user''s folder with a slash after it.';

ALTER TABLE meta.etl_request ALTER COLUMN request_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME meta.etl_request_request_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE meta.etl_revealing (
    table_name text NOT NULL
);

COMMENT ON TABLE meta.etl_revealing IS 'One row per view or procedure''s table that may show a personal column under another name.';

CREATE TABLE meta.etl_rights_stamp (
    stamp bigint NOT NULL
);

COMMENT ON TABLE meta.etl_rights_stamp IS 'One row: meta.rights_stamp when the tables were last classified.';

CREATE TABLE meta.etl_role_site (
    role_id regrole NOT NULL,
    sites int8multirange NOT NULL
);

COMMENT ON TABLE meta.etl_role_site IS 'One row per role that etl.set_sites let read some sites, or all.';

ALTER TABLE meta.etl_routine_version ALTER COLUMN version_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME meta.etl_routine_version_version_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

ALTER TABLE meta.etl_run ALTER COLUMN run_id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME meta.etl_run_run_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE meta.etl_setting (
    name text NOT NULL,
    value integer NOT NULL,
    description text NOT NULL,
    CONSTRAINT setting_is_positive CHECK ((value > 0))
);

COMMENT ON TABLE meta.etl_setting IS 'One row per limit that holds across all workers. Update a value to change it.';

CREATE TABLE meta.etl_shard_lock (
    site_id bigint NOT NULL,
    locked_at timestamp with time zone DEFAULT now() NOT NULL
);

COMMENT ON TABLE meta.etl_shard_lock IS 'One row per site of a distributed pipeline, on the worker that has the site''s rows. Its lock goes with the site''s.';

CREATE TABLE meta.etl_step (
    worker text NOT NULL,
    version integer NOT NULL
);

COMMENT ON TABLE meta.etl_step IS 'One row per step in Go, with the version that is in force. With no row, that is 1.';

CREATE TABLE meta.etl_task_windows (
    task_code text NOT NULL,
    cut_by jsonb NOT NULL
);

COMMENT ON TABLE meta.etl_task_windows IS 'One row per task: meta.window_layout as it was last linked. If that changes, its rows lie in other windows.';

CREATE TABLE meta.etl_trigger_link (
    table_name text NOT NULL,
    source text NOT NULL
);

COMMENT ON TABLE meta.etl_trigger_link IS 'One row per table that a trigger or rule writes, and table that it reads.';

CREATE SEQUENCE meta.ods_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1;

COMMENT ON SEQUENCE meta.ods_seq IS 'The order in which ODS rows were written. Landing relies on a cache of 1.';

CREATE TABLE ods._rows_assistant_accounts_master (
    site_id bigint NOT NULL,
    record_key text NOT NULL COLLATE pg_catalog."C",
    observed_at timestamp with time zone NOT NULL,
    seq bigint DEFAULT nextval('meta.ods_seq'::regclass) NOT NULL,
    is_delete boolean DEFAULT false NOT NULL,
    content_hash uuid,
    record_time timestamp without time zone,
    fetch_id bigint,
    source text,
    fields text[],
    whole_payload json,
    template_id uuid,
    template_values text
);

ALTER TABLE ONLY ods._rows_assistant_accounts_master ALTER COLUMN fields SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_assistant_accounts_master ALTER COLUMN whole_payload SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_assistant_accounts_master ALTER COLUMN whole_payload SET COMPRESSION lz4;

ALTER TABLE ONLY ods._rows_assistant_accounts_master ALTER COLUMN template_values SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_assistant_accounts_master ALTER COLUMN template_values SET COMPRESSION lz4;

COMMENT ON TABLE ods._rows_assistant_accounts_master IS 'The rows of ods.assistant_accounts_master. Each has its payload whole, or as a template and the values for it.';

CREATE TABLE ods._rows_assistant_cancellation_records (
    site_id bigint NOT NULL,
    record_key text NOT NULL COLLATE pg_catalog."C",
    observed_at timestamp with time zone NOT NULL,
    seq bigint DEFAULT nextval('meta.ods_seq'::regclass) NOT NULL,
    is_delete boolean DEFAULT false NOT NULL,
    content_hash uuid,
    record_time timestamp without time zone,
    fetch_id bigint,
    source text,
    fields text[],
    whole_payload json,
    template_id uuid,
    template_values text
);

ALTER TABLE ONLY ods._rows_assistant_cancellation_records ALTER COLUMN fields SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_assistant_cancellation_records ALTER COLUMN whole_payload SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_assistant_cancellation_records ALTER COLUMN whole_payload SET COMPRESSION lz4;

ALTER TABLE ONLY ods._rows_assistant_cancellation_records ALTER COLUMN template_values SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_assistant_cancellation_records ALTER COLUMN template_values SET COMPRESSION lz4;

COMMENT ON TABLE ods._rows_assistant_cancellation_records IS 'The rows of ods.assistant_cancellation_records. Each has its payload whole, or as a template and the values for it.';

CREATE TABLE ods._rows_assistant_service_records (
    site_id bigint NOT NULL,
    record_key text NOT NULL COLLATE pg_catalog."C",
    observed_at timestamp with time zone NOT NULL,
    seq bigint DEFAULT nextval('meta.ods_seq'::regclass) NOT NULL,
    is_delete boolean DEFAULT false NOT NULL,
    content_hash uuid,
    record_time timestamp without time zone,
    fetch_id bigint,
    source text,
    fields text[],
    whole_payload json,
    template_id uuid,
    template_values text
);

ALTER TABLE ONLY ods._rows_assistant_service_records ALTER COLUMN fields SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_assistant_service_records ALTER COLUMN whole_payload SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_assistant_service_records ALTER COLUMN whole_payload SET COMPRESSION lz4;

ALTER TABLE ONLY ods._rows_assistant_service_records ALTER COLUMN template_values SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_assistant_service_records ALTER COLUMN template_values SET COMPRESSION lz4;

COMMENT ON TABLE ods._rows_assistant_service_records IS 'The rows of ods.assistant_service_records. Each has its payload whole, or as a template and the values for it.';

CREATE TABLE ods._rows_goods_stock_movements (
    site_id bigint NOT NULL,
    record_key text NOT NULL COLLATE pg_catalog."C",
    observed_at timestamp with time zone NOT NULL,
    seq bigint DEFAULT nextval('meta.ods_seq'::regclass) NOT NULL,
    is_delete boolean DEFAULT false NOT NULL,
    content_hash uuid,
    record_time timestamp without time zone,
    fetch_id bigint,
    source text,
    fields text[],
    whole_payload json,
    template_id uuid,
    template_values text
);

ALTER TABLE ONLY ods._rows_goods_stock_movements ALTER COLUMN fields SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_goods_stock_movements ALTER COLUMN whole_payload SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_goods_stock_movements ALTER COLUMN whole_payload SET COMPRESSION lz4;

ALTER TABLE ONLY ods._rows_goods_stock_movements ALTER COLUMN template_values SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_goods_stock_movements ALTER COLUMN template_values SET COMPRESSION lz4;

COMMENT ON TABLE ods._rows_goods_stock_movements IS 'The rows of ods.goods_stock_movements. Each has its payload whole, or as a template and the values for it.';

CREATE TABLE ods._rows_goods_stock_summary (
    site_id bigint NOT NULL,
    record_key text NOT NULL COLLATE pg_catalog."C",
    observed_at timestamp with time zone NOT NULL,
    seq bigint DEFAULT nextval('meta.ods_seq'::regclass) NOT NULL,
    is_delete boolean DEFAULT false NOT NULL,
    content_hash uuid,
    record_time timestamp without time zone,
    fetch_id bigint,
    source text,
    fields text[],
    whole_payload json,
    template_id uuid,
    template_values text
);

ALTER TABLE ONLY ods._rows_goods_stock_summary ALTER COLUMN fields SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_goods_stock_summary ALTER COLUMN whole_payload SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_goods_stock_summary ALTER COLUMN whole_payload SET COMPRESSION lz4;

ALTER TABLE ONLY ods._rows_goods_stock_summary ALTER COLUMN template_values SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_goods_stock_summary ALTER COLUMN template_values SET COMPRESSION lz4;

COMMENT ON TABLE ods._rows_goods_stock_summary IS 'The rows of ods.goods_stock_summary. Each has its payload whole, or as a template and the values for it.';

CREATE TABLE ods._rows_group_buy_packages (
    site_id bigint NOT NULL,
    record_key text NOT NULL COLLATE pg_catalog."C",
    observed_at timestamp with time zone NOT NULL,
    seq bigint DEFAULT nextval('meta.ods_seq'::regclass) NOT NULL,
    is_delete boolean DEFAULT false NOT NULL,
    content_hash uuid,
    record_time timestamp without time zone,
    fetch_id bigint,
    source text,
    fields text[],
    whole_payload json,
    template_id uuid,
    template_values text
);

ALTER TABLE ONLY ods._rows_group_buy_packages ALTER COLUMN fields SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_group_buy_packages ALTER COLUMN whole_payload SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_group_buy_packages ALTER COLUMN whole_payload SET COMPRESSION lz4;

ALTER TABLE ONLY ods._rows_group_buy_packages ALTER COLUMN template_values SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_group_buy_packages ALTER COLUMN template_values SET COMPRESSION lz4;

COMMENT ON TABLE ods._rows_group_buy_packages IS 'The rows of ods.group_buy_packages. Each has its payload whole, or as a template and the values for it.';

CREATE TABLE ods._rows_group_buy_redemption_records (
    site_id bigint NOT NULL,
    record_key text NOT NULL COLLATE pg_catalog."C",
    observed_at timestamp with time zone NOT NULL,
    seq bigint DEFAULT nextval('meta.ods_seq'::regclass) NOT NULL,
    is_delete boolean DEFAULT false NOT NULL,
    content_hash uuid,
    record_time timestamp without time zone,
    fetch_id bigint,
    source text,
    fields text[],
    whole_payload json,
    template_id uuid,
    template_values text
);

ALTER TABLE ONLY ods._rows_group_buy_redemption_records ALTER COLUMN fields SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_group_buy_redemption_records ALTER COLUMN whole_payload SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_group_buy_redemption_records ALTER COLUMN whole_payload SET COMPRESSION lz4;

ALTER TABLE ONLY ods._rows_group_buy_redemption_records ALTER COLUMN template_values SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_group_buy_redemption_records ALTER COLUMN template_values SET COMPRESSION lz4;

COMMENT ON TABLE ods._rows_group_buy_redemption_records IS 'The rows of ods.group_buy_redemption_records. Each has its payload whole, or as a template and the values for it.';

CREATE TABLE ods._rows_member_balance_changes (
    site_id bigint NOT NULL,
    record_key text NOT NULL COLLATE pg_catalog."C",
    observed_at timestamp with time zone NOT NULL,
    seq bigint DEFAULT nextval('meta.ods_seq'::regclass) NOT NULL,
    is_delete boolean DEFAULT false NOT NULL,
    content_hash uuid,
    record_time timestamp without time zone,
    fetch_id bigint,
    source text,
    fields text[],
    whole_payload json,
    template_id uuid,
    template_values text
);

ALTER TABLE ONLY ods._rows_member_balance_changes ALTER COLUMN fields SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_member_balance_changes ALTER COLUMN whole_payload SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_member_balance_changes ALTER COLUMN whole_payload SET COMPRESSION lz4;

ALTER TABLE ONLY ods._rows_member_balance_changes ALTER COLUMN template_values SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_member_balance_changes ALTER COLUMN template_values SET COMPRESSION lz4;

COMMENT ON TABLE ods._rows_member_balance_changes IS 'The rows of ods.member_balance_changes. Each has its payload whole, or as a template and the values for it.';

CREATE TABLE ods._rows_member_profiles (
    site_id bigint NOT NULL,
    record_key text NOT NULL COLLATE pg_catalog."C",
    observed_at timestamp with time zone NOT NULL,
    seq bigint DEFAULT nextval('meta.ods_seq'::regclass) NOT NULL,
    is_delete boolean DEFAULT false NOT NULL,
    content_hash uuid,
    record_time timestamp without time zone,
    fetch_id bigint,
    source text,
    fields text[],
    whole_payload json,
    template_id uuid,
    template_values text
);

ALTER TABLE ONLY ods._rows_member_profiles ALTER COLUMN fields SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_member_profiles ALTER COLUMN whole_payload SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_member_profiles ALTER COLUMN whole_payload SET COMPRESSION lz4;

ALTER TABLE ONLY ods._rows_member_profiles ALTER COLUMN template_values SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_member_profiles ALTER COLUMN template_values SET COMPRESSION lz4;

COMMENT ON TABLE ods._rows_member_profiles IS 'The rows of ods.member_profiles. Each has its payload whole, or as a template and the values for it.';

CREATE TABLE ods._rows_member_stored_value_cards (
    site_id bigint NOT NULL,
    record_key text NOT NULL COLLATE pg_catalog."C",
    observed_at timestamp with time zone NOT NULL,
    seq bigint DEFAULT nextval('meta.ods_seq'::regclass) NOT NULL,
    is_delete boolean DEFAULT false NOT NULL,
    content_hash uuid,
    record_time timestamp without time zone,
    fetch_id bigint,
    source text,
    fields text[],
    whole_payload json,
    template_id uuid,
    template_values text
);

ALTER TABLE ONLY ods._rows_member_stored_value_cards ALTER COLUMN fields SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_member_stored_value_cards ALTER COLUMN whole_payload SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_member_stored_value_cards ALTER COLUMN whole_payload SET COMPRESSION lz4;

ALTER TABLE ONLY ods._rows_member_stored_value_cards ALTER COLUMN template_values SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_member_stored_value_cards ALTER COLUMN template_values SET COMPRESSION lz4;

COMMENT ON TABLE ods._rows_member_stored_value_cards IS 'The rows of ods.member_stored_value_cards. Each has its payload whole, or as a template and the values for it.';

CREATE TABLE ods._rows_payment_transactions (
    site_id bigint NOT NULL,
    record_key text NOT NULL COLLATE pg_catalog."C",
    observed_at timestamp with time zone NOT NULL,
    seq bigint DEFAULT nextval('meta.ods_seq'::regclass) NOT NULL,
    is_delete boolean DEFAULT false NOT NULL,
    content_hash uuid,
    record_time timestamp without time zone,
    fetch_id bigint,
    source text,
    fields text[],
    whole_payload json,
    template_id uuid,
    template_values text
);

ALTER TABLE ONLY ods._rows_payment_transactions ALTER COLUMN fields SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_payment_transactions ALTER COLUMN whole_payload SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_payment_transactions ALTER COLUMN whole_payload SET COMPRESSION lz4;

ALTER TABLE ONLY ods._rows_payment_transactions ALTER COLUMN template_values SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_payment_transactions ALTER COLUMN template_values SET COMPRESSION lz4;

COMMENT ON TABLE ods._rows_payment_transactions IS 'The rows of ods.payment_transactions. Each has its payload whole, or as a template and the values for it.';

CREATE TABLE ods._rows_platform_coupon_redemption_records (
    site_id bigint NOT NULL,
    record_key text NOT NULL COLLATE pg_catalog."C",
    observed_at timestamp with time zone NOT NULL,
    seq bigint DEFAULT nextval('meta.ods_seq'::regclass) NOT NULL,
    is_delete boolean DEFAULT false NOT NULL,
    content_hash uuid,
    record_time timestamp without time zone,
    fetch_id bigint,
    source text,
    fields text[],
    whole_payload json,
    template_id uuid,
    template_values text
);

ALTER TABLE ONLY ods._rows_platform_coupon_redemption_records ALTER COLUMN fields SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_platform_coupon_redemption_records ALTER COLUMN whole_payload SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_platform_coupon_redemption_records ALTER COLUMN whole_payload SET COMPRESSION lz4;

ALTER TABLE ONLY ods._rows_platform_coupon_redemption_records ALTER COLUMN template_values SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_platform_coupon_redemption_records ALTER COLUMN template_values SET COMPRESSION lz4;

COMMENT ON TABLE ods._rows_platform_coupon_redemption_records IS 'The rows of ods.platform_coupon_redemption_records. Each has its payload whole, or as a template and the values for it.';

CREATE TABLE ods._rows_recharge_settlements (
    site_id bigint NOT NULL,
    record_key text NOT NULL COLLATE pg_catalog."C",
    observed_at timestamp with time zone NOT NULL,
    seq bigint DEFAULT nextval('meta.ods_seq'::regclass) NOT NULL,
    is_delete boolean DEFAULT false NOT NULL,
    content_hash uuid,
    record_time timestamp without time zone,
    fetch_id bigint,
    source text,
    fields text[],
    whole_payload json,
    template_id uuid,
    template_values text
);

ALTER TABLE ONLY ods._rows_recharge_settlements ALTER COLUMN fields SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_recharge_settlements ALTER COLUMN whole_payload SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_recharge_settlements ALTER COLUMN whole_payload SET COMPRESSION lz4;

ALTER TABLE ONLY ods._rows_recharge_settlements ALTER COLUMN template_values SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_recharge_settlements ALTER COLUMN template_values SET COMPRESSION lz4;

COMMENT ON TABLE ods._rows_recharge_settlements IS 'The rows of ods.recharge_settlements. Each has its payload whole, or as a template and the values for it.';

CREATE TABLE ods._rows_refund_transactions (
    site_id bigint NOT NULL,
    record_key text NOT NULL COLLATE pg_catalog."C",
    observed_at timestamp with time zone NOT NULL,
    seq bigint DEFAULT nextval('meta.ods_seq'::regclass) NOT NULL,
    is_delete boolean DEFAULT false NOT NULL,
    content_hash uuid,
    record_time timestamp without time zone,
    fetch_id bigint,
    source text,
    fields text[],
    whole_payload json,
    template_id uuid,
    template_values text
);

ALTER TABLE ONLY ods._rows_refund_transactions ALTER COLUMN fields SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_refund_transactions ALTER COLUMN whole_payload SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_refund_transactions ALTER COLUMN whole_payload SET COMPRESSION lz4;

ALTER TABLE ONLY ods._rows_refund_transactions ALTER COLUMN template_values SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_refund_transactions ALTER COLUMN template_values SET COMPRESSION lz4;

COMMENT ON TABLE ods._rows_refund_transactions IS 'The rows of ods.refund_transactions. Each has its payload whole, or as a template and the values for it.';

CREATE TABLE ods._rows_settlement_records (
    site_id bigint NOT NULL,
    record_key text NOT NULL COLLATE pg_catalog."C",
    observed_at timestamp with time zone NOT NULL,
    seq bigint DEFAULT nextval('meta.ods_seq'::regclass) NOT NULL,
    is_delete boolean DEFAULT false NOT NULL,
    content_hash uuid,
    record_time timestamp without time zone,
    fetch_id bigint,
    source text,
    fields text[],
    whole_payload json,
    template_id uuid,
    template_values text
);

ALTER TABLE ONLY ods._rows_settlement_records ALTER COLUMN fields SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_settlement_records ALTER COLUMN whole_payload SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_settlement_records ALTER COLUMN whole_payload SET COMPRESSION lz4;

ALTER TABLE ONLY ods._rows_settlement_records ALTER COLUMN template_values SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_settlement_records ALTER COLUMN template_values SET COMPRESSION lz4;

COMMENT ON TABLE ods._rows_settlement_records IS 'The rows of ods.settlement_records. Each has its payload whole, or as a template and the values for it.';

CREATE TABLE ods._rows_settlement_ticket_details (
    site_id bigint NOT NULL,
    record_key text NOT NULL COLLATE pg_catalog."C",
    observed_at timestamp with time zone NOT NULL,
    seq bigint DEFAULT nextval('meta.ods_seq'::regclass) NOT NULL,
    is_delete boolean DEFAULT false NOT NULL,
    content_hash uuid,
    record_time timestamp without time zone,
    fetch_id bigint,
    source text,
    fields text[],
    whole_payload json,
    template_id uuid,
    template_values text
);

ALTER TABLE ONLY ods._rows_settlement_ticket_details ALTER COLUMN fields SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_settlement_ticket_details ALTER COLUMN whole_payload SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_settlement_ticket_details ALTER COLUMN whole_payload SET COMPRESSION lz4;

ALTER TABLE ONLY ods._rows_settlement_ticket_details ALTER COLUMN template_values SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_settlement_ticket_details ALTER COLUMN template_values SET COMPRESSION lz4;

COMMENT ON TABLE ods._rows_settlement_ticket_details IS 'The rows of ods.settlement_ticket_details. Each has its payload whole, or as a template and the values for it.';

CREATE TABLE ods._rows_site_profiles (
    site_id bigint NOT NULL,
    record_key text NOT NULL COLLATE pg_catalog."C",
    observed_at timestamp with time zone NOT NULL,
    seq bigint DEFAULT nextval('meta.ods_seq'::regclass) NOT NULL,
    is_delete boolean DEFAULT false NOT NULL,
    content_hash uuid,
    record_time timestamp without time zone,
    fetch_id bigint,
    source text,
    fields text[],
    whole_payload json,
    template_id uuid,
    template_values text
);

ALTER TABLE ONLY ods._rows_site_profiles ALTER COLUMN fields SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_site_profiles ALTER COLUMN whole_payload SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_site_profiles ALTER COLUMN whole_payload SET COMPRESSION lz4;

ALTER TABLE ONLY ods._rows_site_profiles ALTER COLUMN template_values SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_site_profiles ALTER COLUMN template_values SET COMPRESSION lz4;

COMMENT ON TABLE ods._rows_site_profiles IS 'The rows of ods.site_profiles. Each has its payload whole, or as a template and the values for it.';

CREATE TABLE ods._rows_site_tables_master (
    site_id bigint NOT NULL,
    record_key text NOT NULL COLLATE pg_catalog."C",
    observed_at timestamp with time zone NOT NULL,
    seq bigint DEFAULT nextval('meta.ods_seq'::regclass) NOT NULL,
    is_delete boolean DEFAULT false NOT NULL,
    content_hash uuid,
    record_time timestamp without time zone,
    fetch_id bigint,
    source text,
    fields text[],
    whole_payload json,
    template_id uuid,
    template_values text
);

ALTER TABLE ONLY ods._rows_site_tables_master ALTER COLUMN fields SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_site_tables_master ALTER COLUMN whole_payload SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_site_tables_master ALTER COLUMN whole_payload SET COMPRESSION lz4;

ALTER TABLE ONLY ods._rows_site_tables_master ALTER COLUMN template_values SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_site_tables_master ALTER COLUMN template_values SET COMPRESSION lz4;

COMMENT ON TABLE ods._rows_site_tables_master IS 'The rows of ods.site_tables_master. Each has its payload whole, or as a template and the values for it.';

CREATE TABLE ods._rows_stock_goods_category_tree (
    site_id bigint NOT NULL,
    record_key text NOT NULL COLLATE pg_catalog."C",
    observed_at timestamp with time zone NOT NULL,
    seq bigint DEFAULT nextval('meta.ods_seq'::regclass) NOT NULL,
    is_delete boolean DEFAULT false NOT NULL,
    content_hash uuid,
    record_time timestamp without time zone,
    fetch_id bigint,
    source text,
    fields text[],
    whole_payload json,
    template_id uuid,
    template_values text
);

ALTER TABLE ONLY ods._rows_stock_goods_category_tree ALTER COLUMN fields SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_stock_goods_category_tree ALTER COLUMN whole_payload SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_stock_goods_category_tree ALTER COLUMN whole_payload SET COMPRESSION lz4;

ALTER TABLE ONLY ods._rows_stock_goods_category_tree ALTER COLUMN template_values SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_stock_goods_category_tree ALTER COLUMN template_values SET COMPRESSION lz4;

COMMENT ON TABLE ods._rows_stock_goods_category_tree IS 'The rows of ods.stock_goods_category_tree. Each has its payload whole, or as a template and the values for it.';

CREATE TABLE ods._rows_store_goods_master (
    site_id bigint NOT NULL,
    record_key text NOT NULL COLLATE pg_catalog."C",
    observed_at timestamp with time zone NOT NULL,
    seq bigint DEFAULT nextval('meta.ods_seq'::regclass) NOT NULL,
    is_delete boolean DEFAULT false NOT NULL,
    content_hash uuid,
    record_time timestamp without time zone,
    fetch_id bigint,
    source text,
    fields text[],
    whole_payload json,
    template_id uuid,
    template_values text
);

ALTER TABLE ONLY ods._rows_store_goods_master ALTER COLUMN fields SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_store_goods_master ALTER COLUMN whole_payload SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_store_goods_master ALTER COLUMN whole_payload SET COMPRESSION lz4;

ALTER TABLE ONLY ods._rows_store_goods_master ALTER COLUMN template_values SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_store_goods_master ALTER COLUMN template_values SET COMPRESSION lz4;

COMMENT ON TABLE ods._rows_store_goods_master IS 'The rows of ods.store_goods_master. Each has its payload whole, or as a template and the values for it.';

CREATE TABLE ods._rows_store_goods_sales_records (
    site_id bigint NOT NULL,
    record_key text NOT NULL COLLATE pg_catalog."C",
    observed_at timestamp with time zone NOT NULL,
    seq bigint DEFAULT nextval('meta.ods_seq'::regclass) NOT NULL,
    is_delete boolean DEFAULT false NOT NULL,
    content_hash uuid,
    record_time timestamp without time zone,
    fetch_id bigint,
    source text,
    fields text[],
    whole_payload json,
    template_id uuid,
    template_values text
);

ALTER TABLE ONLY ods._rows_store_goods_sales_records ALTER COLUMN fields SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_store_goods_sales_records ALTER COLUMN whole_payload SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_store_goods_sales_records ALTER COLUMN whole_payload SET COMPRESSION lz4;

ALTER TABLE ONLY ods._rows_store_goods_sales_records ALTER COLUMN template_values SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_store_goods_sales_records ALTER COLUMN template_values SET COMPRESSION lz4;

COMMENT ON TABLE ods._rows_store_goods_sales_records IS 'The rows of ods.store_goods_sales_records. Each has its payload whole, or as a template and the values for it.';

CREATE TABLE ods._rows_table_fee_discount_records (
    site_id bigint NOT NULL,
    record_key text NOT NULL COLLATE pg_catalog."C",
    observed_at timestamp with time zone NOT NULL,
    seq bigint DEFAULT nextval('meta.ods_seq'::regclass) NOT NULL,
    is_delete boolean DEFAULT false NOT NULL,
    content_hash uuid,
    record_time timestamp without time zone,
    fetch_id bigint,
    source text,
    fields text[],
    whole_payload json,
    template_id uuid,
    template_values text
);

ALTER TABLE ONLY ods._rows_table_fee_discount_records ALTER COLUMN fields SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_table_fee_discount_records ALTER COLUMN whole_payload SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_table_fee_discount_records ALTER COLUMN whole_payload SET COMPRESSION lz4;

ALTER TABLE ONLY ods._rows_table_fee_discount_records ALTER COLUMN template_values SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_table_fee_discount_records ALTER COLUMN template_values SET COMPRESSION lz4;

COMMENT ON TABLE ods._rows_table_fee_discount_records IS 'The rows of ods.table_fee_discount_records. Each has its payload whole, or as a template and the values for it.';

CREATE TABLE ods._rows_table_fee_transactions (
    site_id bigint NOT NULL,
    record_key text NOT NULL COLLATE pg_catalog."C",
    observed_at timestamp with time zone NOT NULL,
    seq bigint DEFAULT nextval('meta.ods_seq'::regclass) NOT NULL,
    is_delete boolean DEFAULT false NOT NULL,
    content_hash uuid,
    record_time timestamp without time zone,
    fetch_id bigint,
    source text,
    fields text[],
    whole_payload json,
    template_id uuid,
    template_values text
);

ALTER TABLE ONLY ods._rows_table_fee_transactions ALTER COLUMN fields SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_table_fee_transactions ALTER COLUMN whole_payload SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_table_fee_transactions ALTER COLUMN whole_payload SET COMPRESSION lz4;

ALTER TABLE ONLY ods._rows_table_fee_transactions ALTER COLUMN template_values SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_table_fee_transactions ALTER COLUMN template_values SET COMPRESSION lz4;

COMMENT ON TABLE ods._rows_table_fee_transactions IS 'The rows of ods.table_fee_transactions. Each has its payload whole, or as a template and the values for it.';

CREATE TABLE ods._rows_tenant_goods_master (
    site_id bigint NOT NULL,
    record_key text NOT NULL COLLATE pg_catalog."C",
    observed_at timestamp with time zone NOT NULL,
    seq bigint DEFAULT nextval('meta.ods_seq'::regclass) NOT NULL,
    is_delete boolean DEFAULT false NOT NULL,
    content_hash uuid,
    record_time timestamp without time zone,
    fetch_id bigint,
    source text,
    fields text[],
    whole_payload json,
    template_id uuid,
    template_values text
);

ALTER TABLE ONLY ods._rows_tenant_goods_master ALTER COLUMN fields SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_tenant_goods_master ALTER COLUMN whole_payload SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_tenant_goods_master ALTER COLUMN whole_payload SET COMPRESSION lz4;

ALTER TABLE ONLY ods._rows_tenant_goods_master ALTER COLUMN template_values SET STORAGE MAIN;

ALTER TABLE ONLY ods._rows_tenant_goods_master ALTER COLUMN template_values SET COMPRESSION lz4;

COMMENT ON TABLE ods._rows_tenant_goods_master IS 'The rows of ods.tenant_goods_master. Each has its payload whole, or as a template and the values for it.';

CREATE TABLE ods._templates_assistant_accounts_master (
    site_id bigint NOT NULL,
    template_id uuid NOT NULL,
    template text NOT NULL
)
WITH (toast_tuple_target='8160');

COMMENT ON TABLE ods._templates_assistant_accounts_master IS 'One row per site and text that payloads of ods.assistant_accounts_master share, with %s where they differ.';

CREATE TABLE ods._templates_assistant_cancellation_records (
    site_id bigint NOT NULL,
    template_id uuid NOT NULL,
    template text NOT NULL
)
WITH (toast_tuple_target='8160');

COMMENT ON TABLE ods._templates_assistant_cancellation_records IS 'One row per site and text that payloads of ods.assistant_cancellation_records share, with %s where they differ.';

CREATE TABLE ods._templates_assistant_service_records (
    site_id bigint NOT NULL,
    template_id uuid NOT NULL,
    template text NOT NULL
)
WITH (toast_tuple_target='8160');

COMMENT ON TABLE ods._templates_assistant_service_records IS 'One row per site and text that payloads of ods.assistant_service_records share, with %s where they differ.';

CREATE TABLE ods._templates_goods_stock_movements (
    site_id bigint NOT NULL,
    template_id uuid NOT NULL,
    template text NOT NULL
)
WITH (toast_tuple_target='8160');

COMMENT ON TABLE ods._templates_goods_stock_movements IS 'One row per site and text that payloads of ods.goods_stock_movements share, with %s where they differ.';

CREATE TABLE ods._templates_goods_stock_summary (
    site_id bigint NOT NULL,
    template_id uuid NOT NULL,
    template text NOT NULL
)
WITH (toast_tuple_target='8160');

COMMENT ON TABLE ods._templates_goods_stock_summary IS 'One row per site and text that payloads of ods.goods_stock_summary share, with %s where they differ.';

CREATE TABLE ods._templates_group_buy_packages (
    site_id bigint NOT NULL,
    template_id uuid NOT NULL,
    template text NOT NULL
)
WITH (toast_tuple_target='8160');

COMMENT ON TABLE ods._templates_group_buy_packages IS 'One row per site and text that payloads of ods.group_buy_packages share, with %s where they differ.';

CREATE TABLE ods._templates_group_buy_redemption_records (
    site_id bigint NOT NULL,
    template_id uuid NOT NULL,
    template text NOT NULL
)
WITH (toast_tuple_target='8160');

COMMENT ON TABLE ods._templates_group_buy_redemption_records IS 'One row per site and text that payloads of ods.group_buy_redemption_records share, with %s where they differ.';

CREATE TABLE ods._templates_member_balance_changes (
    site_id bigint NOT NULL,
    template_id uuid NOT NULL,
    template text NOT NULL
)
WITH (toast_tuple_target='8160');

COMMENT ON TABLE ods._templates_member_balance_changes IS 'One row per site and text that payloads of ods.member_balance_changes share, with %s where they differ.';

CREATE TABLE ods._templates_member_profiles (
    site_id bigint NOT NULL,
    template_id uuid NOT NULL,
    template text NOT NULL
)
WITH (toast_tuple_target='8160');

COMMENT ON TABLE ods._templates_member_profiles IS 'One row per site and text that payloads of ods.member_profiles share, with %s where they differ.';

CREATE TABLE ods._templates_member_stored_value_cards (
    site_id bigint NOT NULL,
    template_id uuid NOT NULL,
    template text NOT NULL
)
WITH (toast_tuple_target='8160');

COMMENT ON TABLE ods._templates_member_stored_value_cards IS 'One row per site and text that payloads of ods.member_stored_value_cards share, with %s where they differ.';

CREATE TABLE ods._templates_payment_transactions (
    site_id bigint NOT NULL,
    template_id uuid NOT NULL,
    template text NOT NULL
)
WITH (toast_tuple_target='8160');

COMMENT ON TABLE ods._templates_payment_transactions IS 'One row per site and text that payloads of ods.payment_transactions share, with %s where they differ.';

CREATE TABLE ods._templates_platform_coupon_redemption_records (
    site_id bigint NOT NULL,
    template_id uuid NOT NULL,
    template text NOT NULL
)
WITH (toast_tuple_target='8160');

COMMENT ON TABLE ods._templates_platform_coupon_redemption_records IS 'One row per site and text that payloads of ods.platform_coupon_redemption_records share, with %s where they differ.';

CREATE TABLE ods._templates_recharge_settlements (
    site_id bigint NOT NULL,
    template_id uuid NOT NULL,
    template text NOT NULL
)
WITH (toast_tuple_target='8160');

COMMENT ON TABLE ods._templates_recharge_settlements IS 'One row per site and text that payloads of ods.recharge_settlements share, with %s where they differ.';

CREATE TABLE ods._templates_refund_transactions (
    site_id bigint NOT NULL,
    template_id uuid NOT NULL,
    template text NOT NULL
)
WITH (toast_tuple_target='8160');

COMMENT ON TABLE ods._templates_refund_transactions IS 'One row per site and text that payloads of ods.refund_transactions share, with %s where they differ.';

CREATE TABLE ods._templates_settlement_records (
    site_id bigint NOT NULL,
    template_id uuid NOT NULL,
    template text NOT NULL
)
WITH (toast_tuple_target='8160');

COMMENT ON TABLE ods._templates_settlement_records IS 'One row per site and text that payloads of ods.settlement_records share, with %s where they differ.';

CREATE TABLE ods._templates_settlement_ticket_details (
    site_id bigint NOT NULL,
    template_id uuid NOT NULL,
    template text NOT NULL
)
WITH (toast_tuple_target='8160');

COMMENT ON TABLE ods._templates_settlement_ticket_details IS 'One row per site and text that payloads of ods.settlement_ticket_details share, with %s where they differ.';

CREATE TABLE ods._templates_site_profiles (
    site_id bigint NOT NULL,
    template_id uuid NOT NULL,
    template text NOT NULL
)
WITH (toast_tuple_target='8160');

COMMENT ON TABLE ods._templates_site_profiles IS 'One row per site and text that payloads of ods.site_profiles share, with %s where they differ.';

CREATE TABLE ods._templates_site_tables_master (
    site_id bigint NOT NULL,
    template_id uuid NOT NULL,
    template text NOT NULL
)
WITH (toast_tuple_target='8160');

COMMENT ON TABLE ods._templates_site_tables_master IS 'One row per site and text that payloads of ods.site_tables_master share, with %s where they differ.';

CREATE TABLE ods._templates_stock_goods_category_tree (
    site_id bigint NOT NULL,
    template_id uuid NOT NULL,
    template text NOT NULL
)
WITH (toast_tuple_target='8160');

COMMENT ON TABLE ods._templates_stock_goods_category_tree IS 'One row per site and text that payloads of ods.stock_goods_category_tree share, with %s where they differ.';

CREATE TABLE ods._templates_store_goods_master (
    site_id bigint NOT NULL,
    template_id uuid NOT NULL,
    template text NOT NULL
)
WITH (toast_tuple_target='8160');

COMMENT ON TABLE ods._templates_store_goods_master IS 'One row per site and text that payloads of ods.store_goods_master share, with %s where they differ.';

CREATE TABLE ods._templates_store_goods_sales_records (
    site_id bigint NOT NULL,
    template_id uuid NOT NULL,
    template text NOT NULL
)
WITH (toast_tuple_target='8160');

COMMENT ON TABLE ods._templates_store_goods_sales_records IS 'One row per site and text that payloads of ods.store_goods_sales_records share, with %s where they differ.';

CREATE TABLE ods._templates_table_fee_discount_records (
    site_id bigint NOT NULL,
    template_id uuid NOT NULL,
    template text NOT NULL
)
WITH (toast_tuple_target='8160');

COMMENT ON TABLE ods._templates_table_fee_discount_records IS 'One row per site and text that payloads of ods.table_fee_discount_records share, with %s where they differ.';

CREATE TABLE ods._templates_table_fee_transactions (
    site_id bigint NOT NULL,
    template_id uuid NOT NULL,
    template text NOT NULL
)
WITH (toast_tuple_target='8160');

COMMENT ON TABLE ods._templates_table_fee_transactions IS 'One row per site and text that payloads of ods.table_fee_transactions share, with %s where they differ.';

CREATE TABLE ods._templates_tenant_goods_master (
    site_id bigint NOT NULL,
    template_id uuid NOT NULL,
    template text NOT NULL
)
WITH (toast_tuple_target='8160');

COMMENT ON TABLE ods._templates_tenant_goods_master IS 'One row per site and text that payloads of ods.tenant_goods_master share, with %s where they differ.';

CREATE VIEW ods.assistant_accounts_master AS
 SELECT o.site_id,
    o.record_key,
    o.observed_at,
    o.seq,
    o.is_delete,
    o.content_hash,
    o.record_time,
    o.fetch_id,
    o.source,
    o.fields,
        CASE
            WHEN (o.template_id IS NULL) THEN o.whole_payload
            ELSE (format(( SELECT t.template
               FROM ods._templates_assistant_accounts_master t
              WHERE ((t.site_id = o.site_id) AND (t.template_id = o.template_id))), VARIADIC string_to_array(o.template_values, chr(31))))::json
        END AS payload
   FROM ods._rows_assistant_accounts_master o;

COMMENT ON VIEW ods.assistant_accounts_master IS 'Assistants: one row per version of a record, append only.';

COMMENT ON COLUMN ods.assistant_accounts_master.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.assistant_accounts_master.record_key IS 'The record''s key in its source.';

COMMENT ON COLUMN ods.assistant_accounts_master.observed_at IS 'When the source showed this version.';

COMMENT ON COLUMN ods.assistant_accounts_master.seq IS 'Order of writing: at equal observed_at the highest holds.';

COMMENT ON COLUMN ods.assistant_accounts_master.is_delete IS 'The record went missing, or says that it is deleted.';

COMMENT ON COLUMN ods.assistant_accounts_master.content_hash IS 'Hash of the payload, whatever its key order and white space.';

COMMENT ON COLUMN ods.assistant_accounts_master.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.assistant_accounts_master.fetch_id IS 'The row of meta.etl_fetch that showed this version.';

COMMENT ON COLUMN ods.assistant_accounts_master.source IS 'api or file.';

COMMENT ON COLUMN ods.assistant_accounts_master.fields IS 'Values of meta.etl_endpoint.picked_fields, which spare readers the parsing.';

COMMENT ON COLUMN ods.assistant_accounts_master.payload IS 'The record, whole; NULL when it went missing.';

CREATE VIEW ods.assistant_accounts_master_current AS
 SELECT latest.site_id,
    latest.record_key,
    latest.observed_at,
    latest.record_time,
    latest.payload
   FROM ( SELECT DISTINCT ON (assistant_accounts_master.site_id, assistant_accounts_master.record_key) assistant_accounts_master.site_id,
            assistant_accounts_master.record_key,
            assistant_accounts_master.observed_at,
            assistant_accounts_master.record_time,
            assistant_accounts_master.payload,
            assistant_accounts_master.is_delete
           FROM ods.assistant_accounts_master
          ORDER BY assistant_accounts_master.site_id DESC, assistant_accounts_master.record_key DESC, assistant_accounts_master.observed_at DESC, assistant_accounts_master.seq DESC) latest
  WHERE (NOT latest.is_delete);

COMMENT ON VIEW ods.assistant_accounts_master_current IS 'One row per record of ods.assistant_accounts_master that is not deleted: its latest version.';

COMMENT ON COLUMN ods.assistant_accounts_master_current.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.assistant_accounts_master_current.record_key IS 'The record''s key in its source. A model that keeps it is incremental by it.';

COMMENT ON COLUMN ods.assistant_accounts_master_current.observed_at IS 'When the source first showed this version.';

COMMENT ON COLUMN ods.assistant_accounts_master_current.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.assistant_accounts_master_current.payload IS 'The record, whole.';

CREATE VIEW ods.assistant_cancellation_records AS
 SELECT o.site_id,
    o.record_key,
    o.observed_at,
    o.seq,
    o.is_delete,
    o.content_hash,
    o.record_time,
    o.fetch_id,
    o.source,
    o.fields,
        CASE
            WHEN (o.template_id IS NULL) THEN o.whole_payload
            ELSE (format(( SELECT t.template
               FROM ods._templates_assistant_cancellation_records t
              WHERE ((t.site_id = o.site_id) AND (t.template_id = o.template_id))), VARIADIC string_to_array(o.template_values, chr(31))))::json
        END AS payload
   FROM ods._rows_assistant_cancellation_records o;

COMMENT ON VIEW ods.assistant_cancellation_records IS 'Cancelled services: one row per version of a record, append only.';

COMMENT ON COLUMN ods.assistant_cancellation_records.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.assistant_cancellation_records.record_key IS 'The record''s key in its source.';

COMMENT ON COLUMN ods.assistant_cancellation_records.observed_at IS 'When the source showed this version.';

COMMENT ON COLUMN ods.assistant_cancellation_records.seq IS 'Order of writing: at equal observed_at the highest holds.';

COMMENT ON COLUMN ods.assistant_cancellation_records.is_delete IS 'The record went missing, or says that it is deleted.';

COMMENT ON COLUMN ods.assistant_cancellation_records.content_hash IS 'Hash of the payload, whatever its key order and white space.';

COMMENT ON COLUMN ods.assistant_cancellation_records.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.assistant_cancellation_records.fetch_id IS 'The row of meta.etl_fetch that showed this version.';

COMMENT ON COLUMN ods.assistant_cancellation_records.source IS 'api or file.';

COMMENT ON COLUMN ods.assistant_cancellation_records.fields IS 'Values of meta.etl_endpoint.picked_fields, which spare readers the parsing.';

COMMENT ON COLUMN ods.assistant_cancellation_records.payload IS 'The record, whole; NULL when it went missing.';

CREATE VIEW ods.assistant_cancellation_records_current AS
 SELECT latest.site_id,
    latest.record_key,
    latest.observed_at,
    latest.record_time,
    latest.payload
   FROM ( SELECT DISTINCT ON (assistant_cancellation_records.site_id, assistant_cancellation_records.record_key) assistant_cancellation_records.site_id,
            assistant_cancellation_records.record_key,
            assistant_cancellation_records.observed_at,
            assistant_cancellation_records.record_time,
            assistant_cancellation_records.payload,
            assistant_cancellation_records.is_delete
           FROM ods.assistant_cancellation_records
          ORDER BY assistant_cancellation_records.site_id DESC, assistant_cancellation_records.record_key DESC, assistant_cancellation_records.observed_at DESC, assistant_cancellation_records.seq DESC) latest
  WHERE (NOT latest.is_delete);

COMMENT ON VIEW ods.assistant_cancellation_records_current IS 'One row per record of ods.assistant_cancellation_records that is not deleted: its latest version.';

COMMENT ON COLUMN ods.assistant_cancellation_records_current.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.assistant_cancellation_records_current.record_key IS 'The record''s key in its source. A model that keeps it is incremental by it.';

COMMENT ON COLUMN ods.assistant_cancellation_records_current.observed_at IS 'When the source first showed this version.';

COMMENT ON COLUMN ods.assistant_cancellation_records_current.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.assistant_cancellation_records_current.payload IS 'The record, whole.';

CREATE VIEW ods.assistant_service_records AS
 SELECT o.site_id,
    o.record_key,
    o.observed_at,
    o.seq,
    o.is_delete,
    o.content_hash,
    o.record_time,
    o.fetch_id,
    o.source,
    o.fields,
        CASE
            WHEN (o.template_id IS NULL) THEN o.whole_payload
            ELSE (format(( SELECT t.template
               FROM ods._templates_assistant_service_records t
              WHERE ((t.site_id = o.site_id) AND (t.template_id = o.template_id))), VARIADIC string_to_array(o.template_values, chr(31))))::json
        END AS payload
   FROM ods._rows_assistant_service_records o;

COMMENT ON VIEW ods.assistant_service_records IS 'Assistants'' services: one row per version of a record, append only.';

COMMENT ON COLUMN ods.assistant_service_records.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.assistant_service_records.record_key IS 'The record''s key in its source.';

COMMENT ON COLUMN ods.assistant_service_records.observed_at IS 'When the source showed this version.';

COMMENT ON COLUMN ods.assistant_service_records.seq IS 'Order of writing: at equal observed_at the highest holds.';

COMMENT ON COLUMN ods.assistant_service_records.is_delete IS 'The record went missing, or says that it is deleted.';

COMMENT ON COLUMN ods.assistant_service_records.content_hash IS 'Hash of the payload, whatever its key order and white space.';

COMMENT ON COLUMN ods.assistant_service_records.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.assistant_service_records.fetch_id IS 'The row of meta.etl_fetch that showed this version.';

COMMENT ON COLUMN ods.assistant_service_records.source IS 'api or file.';

COMMENT ON COLUMN ods.assistant_service_records.fields IS 'Values of meta.etl_endpoint.picked_fields, which spare readers the parsing.';

COMMENT ON COLUMN ods.assistant_service_records.payload IS 'The record, whole; NULL when it went missing.';

CREATE VIEW ods.assistant_service_records_current AS
 SELECT latest.site_id,
    latest.record_key,
    latest.observed_at,
    latest.record_time,
    latest.payload
   FROM ( SELECT DISTINCT ON (assistant_service_records.site_id, assistant_service_records.record_key) assistant_service_records.site_id,
            assistant_service_records.record_key,
            assistant_service_records.observed_at,
            assistant_service_records.record_time,
            assistant_service_records.payload,
            assistant_service_records.is_delete
           FROM ods.assistant_service_records
          ORDER BY assistant_service_records.site_id DESC, assistant_service_records.record_key DESC, assistant_service_records.observed_at DESC, assistant_service_records.seq DESC) latest
  WHERE (NOT latest.is_delete);

COMMENT ON VIEW ods.assistant_service_records_current IS 'One row per record of ods.assistant_service_records that is not deleted: its latest version.';

COMMENT ON COLUMN ods.assistant_service_records_current.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.assistant_service_records_current.record_key IS 'The record''s key in its source. A model that keeps it is incremental by it.';

COMMENT ON COLUMN ods.assistant_service_records_current.observed_at IS 'When the source first showed this version.';

COMMENT ON COLUMN ods.assistant_service_records_current.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.assistant_service_records_current.payload IS 'The record, whole.';

CREATE VIEW ods.goods_stock_movements AS
 SELECT o.site_id,
    o.record_key,
    o.observed_at,
    o.seq,
    o.is_delete,
    o.content_hash,
    o.record_time,
    o.fetch_id,
    o.source,
    o.fields,
        CASE
            WHEN (o.template_id IS NULL) THEN o.whole_payload
            ELSE (format(( SELECT t.template
               FROM ods._templates_goods_stock_movements t
              WHERE ((t.site_id = o.site_id) AND (t.template_id = o.template_id))), VARIADIC string_to_array(o.template_values, chr(31))))::json
        END AS payload
   FROM ods._rows_goods_stock_movements o;

COMMENT ON VIEW ods.goods_stock_movements IS 'Stock movements: one row per version of a record, append only.';

COMMENT ON COLUMN ods.goods_stock_movements.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.goods_stock_movements.record_key IS 'The record''s key in its source.';

COMMENT ON COLUMN ods.goods_stock_movements.observed_at IS 'When the source showed this version.';

COMMENT ON COLUMN ods.goods_stock_movements.seq IS 'Order of writing: at equal observed_at the highest holds.';

COMMENT ON COLUMN ods.goods_stock_movements.is_delete IS 'The record went missing, or says that it is deleted.';

COMMENT ON COLUMN ods.goods_stock_movements.content_hash IS 'Hash of the payload, whatever its key order and white space.';

COMMENT ON COLUMN ods.goods_stock_movements.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.goods_stock_movements.fetch_id IS 'The row of meta.etl_fetch that showed this version.';

COMMENT ON COLUMN ods.goods_stock_movements.source IS 'api or file.';

COMMENT ON COLUMN ods.goods_stock_movements.fields IS 'Values of meta.etl_endpoint.picked_fields, which spare readers the parsing.';

COMMENT ON COLUMN ods.goods_stock_movements.payload IS 'The record, whole; NULL when it went missing.';

CREATE VIEW ods.goods_stock_movements_current AS
 SELECT latest.site_id,
    latest.record_key,
    latest.observed_at,
    latest.record_time,
    latest.payload
   FROM ( SELECT DISTINCT ON (goods_stock_movements.site_id, goods_stock_movements.record_key) goods_stock_movements.site_id,
            goods_stock_movements.record_key,
            goods_stock_movements.observed_at,
            goods_stock_movements.record_time,
            goods_stock_movements.payload,
            goods_stock_movements.is_delete
           FROM ods.goods_stock_movements
          ORDER BY goods_stock_movements.site_id DESC, goods_stock_movements.record_key DESC, goods_stock_movements.observed_at DESC, goods_stock_movements.seq DESC) latest
  WHERE (NOT latest.is_delete);

COMMENT ON VIEW ods.goods_stock_movements_current IS 'One row per record of ods.goods_stock_movements that is not deleted: its latest version.';

COMMENT ON COLUMN ods.goods_stock_movements_current.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.goods_stock_movements_current.record_key IS 'The record''s key in its source. A model that keeps it is incremental by it.';

COMMENT ON COLUMN ods.goods_stock_movements_current.observed_at IS 'When the source first showed this version.';

COMMENT ON COLUMN ods.goods_stock_movements_current.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.goods_stock_movements_current.payload IS 'The record, whole.';

CREATE VIEW ods.goods_stock_summary AS
 SELECT o.site_id,
    o.record_key,
    o.observed_at,
    o.seq,
    o.is_delete,
    o.content_hash,
    o.record_time,
    o.fetch_id,
    o.source,
    o.fields,
        CASE
            WHEN (o.template_id IS NULL) THEN o.whole_payload
            ELSE (format(( SELECT t.template
               FROM ods._templates_goods_stock_summary t
              WHERE ((t.site_id = o.site_id) AND (t.template_id = o.template_id))), VARIADIC string_to_array(o.template_values, chr(31))))::json
        END AS payload
   FROM ods._rows_goods_stock_summary o;

COMMENT ON VIEW ods.goods_stock_summary IS 'Daily stock report: one row per version of a record, append only.';

COMMENT ON COLUMN ods.goods_stock_summary.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.goods_stock_summary.record_key IS 'The record''s key in its source.';

COMMENT ON COLUMN ods.goods_stock_summary.observed_at IS 'When the source showed this version.';

COMMENT ON COLUMN ods.goods_stock_summary.seq IS 'Order of writing: at equal observed_at the highest holds.';

COMMENT ON COLUMN ods.goods_stock_summary.is_delete IS 'The record went missing, or says that it is deleted.';

COMMENT ON COLUMN ods.goods_stock_summary.content_hash IS 'Hash of the payload, whatever its key order and white space.';

COMMENT ON COLUMN ods.goods_stock_summary.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.goods_stock_summary.fetch_id IS 'The row of meta.etl_fetch that showed this version.';

COMMENT ON COLUMN ods.goods_stock_summary.source IS 'api or file.';

COMMENT ON COLUMN ods.goods_stock_summary.fields IS 'Values of meta.etl_endpoint.picked_fields, which spare readers the parsing.';

COMMENT ON COLUMN ods.goods_stock_summary.payload IS 'The record, whole; NULL when it went missing.';

CREATE VIEW ods.goods_stock_summary_current AS
 SELECT latest.site_id,
    latest.record_key,
    latest.observed_at,
    latest.record_time,
    latest.payload
   FROM ( SELECT DISTINCT ON (goods_stock_summary.site_id, goods_stock_summary.record_key) goods_stock_summary.site_id,
            goods_stock_summary.record_key,
            goods_stock_summary.observed_at,
            goods_stock_summary.record_time,
            goods_stock_summary.payload,
            goods_stock_summary.is_delete
           FROM ods.goods_stock_summary
          ORDER BY goods_stock_summary.site_id DESC, goods_stock_summary.record_key DESC, goods_stock_summary.observed_at DESC, goods_stock_summary.seq DESC) latest
  WHERE (NOT latest.is_delete);

COMMENT ON VIEW ods.goods_stock_summary_current IS 'One row per record of ods.goods_stock_summary that is not deleted: its latest version.';

COMMENT ON COLUMN ods.goods_stock_summary_current.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.goods_stock_summary_current.record_key IS 'The record''s key in its source. A model that keeps it is incremental by it.';

COMMENT ON COLUMN ods.goods_stock_summary_current.observed_at IS 'When the source first showed this version.';

COMMENT ON COLUMN ods.goods_stock_summary_current.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.goods_stock_summary_current.payload IS 'The record, whole.';

CREATE VIEW ods.group_buy_packages AS
 SELECT o.site_id,
    o.record_key,
    o.observed_at,
    o.seq,
    o.is_delete,
    o.content_hash,
    o.record_time,
    o.fetch_id,
    o.source,
    o.fields,
        CASE
            WHEN (o.template_id IS NULL) THEN o.whole_payload
            ELSE (format(( SELECT t.template
               FROM ods._templates_group_buy_packages t
              WHERE ((t.site_id = o.site_id) AND (t.template_id = o.template_id))), VARIADIC string_to_array(o.template_values, chr(31))))::json
        END AS payload
   FROM ods._rows_group_buy_packages o;

COMMENT ON VIEW ods.group_buy_packages IS 'Group-buy packages: one row per version of a record, append only.';

COMMENT ON COLUMN ods.group_buy_packages.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.group_buy_packages.record_key IS 'The record''s key in its source.';

COMMENT ON COLUMN ods.group_buy_packages.observed_at IS 'When the source showed this version.';

COMMENT ON COLUMN ods.group_buy_packages.seq IS 'Order of writing: at equal observed_at the highest holds.';

COMMENT ON COLUMN ods.group_buy_packages.is_delete IS 'The record went missing, or says that it is deleted.';

COMMENT ON COLUMN ods.group_buy_packages.content_hash IS 'Hash of the payload, whatever its key order and white space.';

COMMENT ON COLUMN ods.group_buy_packages.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.group_buy_packages.fetch_id IS 'The row of meta.etl_fetch that showed this version.';

COMMENT ON COLUMN ods.group_buy_packages.source IS 'api or file.';

COMMENT ON COLUMN ods.group_buy_packages.fields IS 'Values of meta.etl_endpoint.picked_fields, which spare readers the parsing.';

COMMENT ON COLUMN ods.group_buy_packages.payload IS 'The record, whole; NULL when it went missing.';

CREATE VIEW ods.group_buy_packages_current AS
 SELECT latest.site_id,
    latest.record_key,
    latest.observed_at,
    latest.record_time,
    latest.payload
   FROM ( SELECT DISTINCT ON (group_buy_packages.site_id, group_buy_packages.record_key) group_buy_packages.site_id,
            group_buy_packages.record_key,
            group_buy_packages.observed_at,
            group_buy_packages.record_time,
            group_buy_packages.payload,
            group_buy_packages.is_delete
           FROM ods.group_buy_packages
          ORDER BY group_buy_packages.site_id DESC, group_buy_packages.record_key DESC, group_buy_packages.observed_at DESC, group_buy_packages.seq DESC) latest
  WHERE (NOT latest.is_delete);

COMMENT ON VIEW ods.group_buy_packages_current IS 'One row per record of ods.group_buy_packages that is not deleted: its latest version.';

COMMENT ON COLUMN ods.group_buy_packages_current.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.group_buy_packages_current.record_key IS 'The record''s key in its source. A model that keeps it is incremental by it.';

COMMENT ON COLUMN ods.group_buy_packages_current.observed_at IS 'When the source first showed this version.';

COMMENT ON COLUMN ods.group_buy_packages_current.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.group_buy_packages_current.payload IS 'The record, whole.';

CREATE VIEW ods.group_buy_redemption_records AS
 SELECT o.site_id,
    o.record_key,
    o.observed_at,
    o.seq,
    o.is_delete,
    o.content_hash,
    o.record_time,
    o.fetch_id,
    o.source,
    o.fields,
        CASE
            WHEN (o.template_id IS NULL) THEN o.whole_payload
            ELSE (format(( SELECT t.template
               FROM ods._templates_group_buy_redemption_records t
              WHERE ((t.site_id = o.site_id) AND (t.template_id = o.template_id))), VARIADIC string_to_array(o.template_values, chr(31))))::json
        END AS payload
   FROM ods._rows_group_buy_redemption_records o;

COMMENT ON VIEW ods.group_buy_redemption_records IS 'Group-buy redemptions: one row per version of a record, append only.';

COMMENT ON COLUMN ods.group_buy_redemption_records.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.group_buy_redemption_records.record_key IS 'The record''s key in its source.';

COMMENT ON COLUMN ods.group_buy_redemption_records.observed_at IS 'When the source showed this version.';

COMMENT ON COLUMN ods.group_buy_redemption_records.seq IS 'Order of writing: at equal observed_at the highest holds.';

COMMENT ON COLUMN ods.group_buy_redemption_records.is_delete IS 'The record went missing, or says that it is deleted.';

COMMENT ON COLUMN ods.group_buy_redemption_records.content_hash IS 'Hash of the payload, whatever its key order and white space.';

COMMENT ON COLUMN ods.group_buy_redemption_records.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.group_buy_redemption_records.fetch_id IS 'The row of meta.etl_fetch that showed this version.';

COMMENT ON COLUMN ods.group_buy_redemption_records.source IS 'api or file.';

COMMENT ON COLUMN ods.group_buy_redemption_records.fields IS 'Values of meta.etl_endpoint.picked_fields, which spare readers the parsing.';

COMMENT ON COLUMN ods.group_buy_redemption_records.payload IS 'The record, whole; NULL when it went missing.';

CREATE VIEW ods.group_buy_redemption_records_current AS
 SELECT latest.site_id,
    latest.record_key,
    latest.observed_at,
    latest.record_time,
    latest.payload
   FROM ( SELECT DISTINCT ON (group_buy_redemption_records.site_id, group_buy_redemption_records.record_key) group_buy_redemption_records.site_id,
            group_buy_redemption_records.record_key,
            group_buy_redemption_records.observed_at,
            group_buy_redemption_records.record_time,
            group_buy_redemption_records.payload,
            group_buy_redemption_records.is_delete
           FROM ods.group_buy_redemption_records
          ORDER BY group_buy_redemption_records.site_id DESC, group_buy_redemption_records.record_key DESC, group_buy_redemption_records.observed_at DESC, group_buy_redemption_records.seq DESC) latest
  WHERE (NOT latest.is_delete);

COMMENT ON VIEW ods.group_buy_redemption_records_current IS 'One row per record of ods.group_buy_redemption_records that is not deleted: its latest version.';

COMMENT ON COLUMN ods.group_buy_redemption_records_current.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.group_buy_redemption_records_current.record_key IS 'The record''s key in its source. A model that keeps it is incremental by it.';

COMMENT ON COLUMN ods.group_buy_redemption_records_current.observed_at IS 'When the source first showed this version.';

COMMENT ON COLUMN ods.group_buy_redemption_records_current.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.group_buy_redemption_records_current.payload IS 'The record, whole.';

CREATE VIEW ods.member_balance_changes AS
 SELECT o.site_id,
    o.record_key,
    o.observed_at,
    o.seq,
    o.is_delete,
    o.content_hash,
    o.record_time,
    o.fetch_id,
    o.source,
    o.fields,
        CASE
            WHEN (o.template_id IS NULL) THEN o.whole_payload
            ELSE (format(( SELECT t.template
               FROM ods._templates_member_balance_changes t
              WHERE ((t.site_id = o.site_id) AND (t.template_id = o.template_id))), VARIADIC string_to_array(o.template_values, chr(31))))::json
        END AS payload
   FROM ods._rows_member_balance_changes o;

COMMENT ON VIEW ods.member_balance_changes IS 'Card balance changes: one row per version of a record, append only.';

COMMENT ON COLUMN ods.member_balance_changes.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.member_balance_changes.record_key IS 'The record''s key in its source.';

COMMENT ON COLUMN ods.member_balance_changes.observed_at IS 'When the source showed this version.';

COMMENT ON COLUMN ods.member_balance_changes.seq IS 'Order of writing: at equal observed_at the highest holds.';

COMMENT ON COLUMN ods.member_balance_changes.is_delete IS 'The record went missing, or says that it is deleted.';

COMMENT ON COLUMN ods.member_balance_changes.content_hash IS 'Hash of the payload, whatever its key order and white space.';

COMMENT ON COLUMN ods.member_balance_changes.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.member_balance_changes.fetch_id IS 'The row of meta.etl_fetch that showed this version.';

COMMENT ON COLUMN ods.member_balance_changes.source IS 'api or file.';

COMMENT ON COLUMN ods.member_balance_changes.fields IS 'Values of meta.etl_endpoint.picked_fields, which spare readers the parsing.';

COMMENT ON COLUMN ods.member_balance_changes.payload IS 'The record, whole; NULL when it went missing.';

CREATE VIEW ods.member_balance_changes_current AS
 SELECT latest.site_id,
    latest.record_key,
    latest.observed_at,
    latest.record_time,
    latest.payload
   FROM ( SELECT DISTINCT ON (member_balance_changes.site_id, member_balance_changes.record_key) member_balance_changes.site_id,
            member_balance_changes.record_key,
            member_balance_changes.observed_at,
            member_balance_changes.record_time,
            member_balance_changes.payload,
            member_balance_changes.is_delete
           FROM ods.member_balance_changes
          ORDER BY member_balance_changes.site_id DESC, member_balance_changes.record_key DESC, member_balance_changes.observed_at DESC, member_balance_changes.seq DESC) latest
  WHERE (NOT latest.is_delete);

COMMENT ON VIEW ods.member_balance_changes_current IS 'One row per record of ods.member_balance_changes that is not deleted: its latest version.';

COMMENT ON COLUMN ods.member_balance_changes_current.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.member_balance_changes_current.record_key IS 'The record''s key in its source. A model that keeps it is incremental by it.';

COMMENT ON COLUMN ods.member_balance_changes_current.observed_at IS 'When the source first showed this version.';

COMMENT ON COLUMN ods.member_balance_changes_current.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.member_balance_changes_current.payload IS 'The record, whole.';

CREATE VIEW ods.member_profiles AS
 SELECT o.site_id,
    o.record_key,
    o.observed_at,
    o.seq,
    o.is_delete,
    o.content_hash,
    o.record_time,
    o.fetch_id,
    o.source,
    o.fields,
        CASE
            WHEN (o.template_id IS NULL) THEN o.whole_payload
            ELSE (format(( SELECT t.template
               FROM ods._templates_member_profiles t
              WHERE ((t.site_id = o.site_id) AND (t.template_id = o.template_id))), VARIADIC string_to_array(o.template_values, chr(31))))::json
        END AS payload
   FROM ods._rows_member_profiles o;

COMMENT ON VIEW ods.member_profiles IS 'Members: one row per version of a record, append only.';

COMMENT ON COLUMN ods.member_profiles.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.member_profiles.record_key IS 'The record''s key in its source.';

COMMENT ON COLUMN ods.member_profiles.observed_at IS 'When the source showed this version.';

COMMENT ON COLUMN ods.member_profiles.seq IS 'Order of writing: at equal observed_at the highest holds.';

COMMENT ON COLUMN ods.member_profiles.is_delete IS 'The record went missing, or says that it is deleted.';

COMMENT ON COLUMN ods.member_profiles.content_hash IS 'Hash of the payload, whatever its key order and white space.';

COMMENT ON COLUMN ods.member_profiles.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.member_profiles.fetch_id IS 'The row of meta.etl_fetch that showed this version.';

COMMENT ON COLUMN ods.member_profiles.source IS 'api or file.';

COMMENT ON COLUMN ods.member_profiles.fields IS 'Values of meta.etl_endpoint.picked_fields, which spare readers the parsing.';

COMMENT ON COLUMN ods.member_profiles.payload IS 'The record, whole; NULL when it went missing.';

CREATE VIEW ods.member_profiles_current AS
 SELECT latest.site_id,
    latest.record_key,
    latest.observed_at,
    latest.record_time,
    latest.payload
   FROM ( SELECT DISTINCT ON (member_profiles.site_id, member_profiles.record_key) member_profiles.site_id,
            member_profiles.record_key,
            member_profiles.observed_at,
            member_profiles.record_time,
            member_profiles.payload,
            member_profiles.is_delete
           FROM ods.member_profiles
          ORDER BY member_profiles.site_id DESC, member_profiles.record_key DESC, member_profiles.observed_at DESC, member_profiles.seq DESC) latest
  WHERE (NOT latest.is_delete);

COMMENT ON VIEW ods.member_profiles_current IS 'One row per record of ods.member_profiles that is not deleted: its latest version.';

COMMENT ON COLUMN ods.member_profiles_current.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.member_profiles_current.record_key IS 'The record''s key in its source. A model that keeps it is incremental by it.';

COMMENT ON COLUMN ods.member_profiles_current.observed_at IS 'When the source first showed this version.';

COMMENT ON COLUMN ods.member_profiles_current.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.member_profiles_current.payload IS 'The record, whole.';

CREATE VIEW ods.member_stored_value_cards AS
 SELECT o.site_id,
    o.record_key,
    o.observed_at,
    o.seq,
    o.is_delete,
    o.content_hash,
    o.record_time,
    o.fetch_id,
    o.source,
    o.fields,
        CASE
            WHEN (o.template_id IS NULL) THEN o.whole_payload
            ELSE (format(( SELECT t.template
               FROM ods._templates_member_stored_value_cards t
              WHERE ((t.site_id = o.site_id) AND (t.template_id = o.template_id))), VARIADIC string_to_array(o.template_values, chr(31))))::json
        END AS payload
   FROM ods._rows_member_stored_value_cards o;

COMMENT ON VIEW ods.member_stored_value_cards IS 'Members'' cards: one row per version of a record, append only.';

COMMENT ON COLUMN ods.member_stored_value_cards.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.member_stored_value_cards.record_key IS 'The record''s key in its source.';

COMMENT ON COLUMN ods.member_stored_value_cards.observed_at IS 'When the source showed this version.';

COMMENT ON COLUMN ods.member_stored_value_cards.seq IS 'Order of writing: at equal observed_at the highest holds.';

COMMENT ON COLUMN ods.member_stored_value_cards.is_delete IS 'The record went missing, or says that it is deleted.';

COMMENT ON COLUMN ods.member_stored_value_cards.content_hash IS 'Hash of the payload, whatever its key order and white space.';

COMMENT ON COLUMN ods.member_stored_value_cards.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.member_stored_value_cards.fetch_id IS 'The row of meta.etl_fetch that showed this version.';

COMMENT ON COLUMN ods.member_stored_value_cards.source IS 'api or file.';

COMMENT ON COLUMN ods.member_stored_value_cards.fields IS 'Values of meta.etl_endpoint.picked_fields, which spare readers the parsing.';

COMMENT ON COLUMN ods.member_stored_value_cards.payload IS 'The record, whole; NULL when it went missing.';

CREATE VIEW ods.member_stored_value_cards_current AS
 SELECT latest.site_id,
    latest.record_key,
    latest.observed_at,
    latest.record_time,
    latest.payload
   FROM ( SELECT DISTINCT ON (member_stored_value_cards.site_id, member_stored_value_cards.record_key) member_stored_value_cards.site_id,
            member_stored_value_cards.record_key,
            member_stored_value_cards.observed_at,
            member_stored_value_cards.record_time,
            member_stored_value_cards.payload,
            member_stored_value_cards.is_delete
           FROM ods.member_stored_value_cards
          ORDER BY member_stored_value_cards.site_id DESC, member_stored_value_cards.record_key DESC, member_stored_value_cards.observed_at DESC, member_stored_value_cards.seq DESC) latest
  WHERE (NOT latest.is_delete);

COMMENT ON VIEW ods.member_stored_value_cards_current IS 'One row per record of ods.member_stored_value_cards that is not deleted: its latest version.';

COMMENT ON COLUMN ods.member_stored_value_cards_current.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.member_stored_value_cards_current.record_key IS 'The record''s key in its source. A model that keeps it is incremental by it.';

COMMENT ON COLUMN ods.member_stored_value_cards_current.observed_at IS 'When the source first showed this version.';

COMMENT ON COLUMN ods.member_stored_value_cards_current.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.member_stored_value_cards_current.payload IS 'The record, whole.';

ALTER TABLE ods.ods_behavior_file ALTER COLUMN file_id ADD GENERATED BY DEFAULT AS IDENTITY (
    SEQUENCE NAME ods.ods_behavior_file_file_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE ods.ods_user_behavior_di (
    user_id bigint NOT NULL,
    item_id bigint NOT NULL,
    category_id bigint NOT NULL,
    ts bigint NOT NULL,
    dt date NOT NULL,
    file_id integer NOT NULL,
    behavior_type character varying(4) NOT NULL
)
PARTITION BY RANGE (dt);

ALTER TABLE ONLY ods.ods_user_behavior_di REPLICA IDENTITY FULL;

COMMENT ON TABLE ods.ods_user_behavior_di IS 'One row per accepted line of a clickstream file. It has no key: identical lines are kept.';

COMMENT ON COLUMN ods.ods_user_behavior_di.ts IS 'Seconds since 1970.';

COMMENT ON COLUMN ods.ods_user_behavior_di.dt IS 'The day of ts, in the calendar that held when the file landed.';

CREATE VIEW ods.payment_transactions AS
 SELECT o.site_id,
    o.record_key,
    o.observed_at,
    o.seq,
    o.is_delete,
    o.content_hash,
    o.record_time,
    o.fetch_id,
    o.source,
    o.fields,
        CASE
            WHEN (o.template_id IS NULL) THEN o.whole_payload
            ELSE (format(( SELECT t.template
               FROM ods._templates_payment_transactions t
              WHERE ((t.site_id = o.site_id) AND (t.template_id = o.template_id))), VARIADIC string_to_array(o.template_values, chr(31))))::json
        END AS payload
   FROM ods._rows_payment_transactions o;

COMMENT ON VIEW ods.payment_transactions IS 'Payments: one row per version of a record, append only.';

COMMENT ON COLUMN ods.payment_transactions.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.payment_transactions.record_key IS 'The record''s key in its source.';

COMMENT ON COLUMN ods.payment_transactions.observed_at IS 'When the source showed this version.';

COMMENT ON COLUMN ods.payment_transactions.seq IS 'Order of writing: at equal observed_at the highest holds.';

COMMENT ON COLUMN ods.payment_transactions.is_delete IS 'The record went missing, or says that it is deleted.';

COMMENT ON COLUMN ods.payment_transactions.content_hash IS 'Hash of the payload, whatever its key order and white space.';

COMMENT ON COLUMN ods.payment_transactions.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.payment_transactions.fetch_id IS 'The row of meta.etl_fetch that showed this version.';

COMMENT ON COLUMN ods.payment_transactions.source IS 'api or file.';

COMMENT ON COLUMN ods.payment_transactions.fields IS 'Values of meta.etl_endpoint.picked_fields, which spare readers the parsing.';

COMMENT ON COLUMN ods.payment_transactions.payload IS 'The record, whole; NULL when it went missing.';

CREATE VIEW ods.payment_transactions_current AS
 SELECT latest.site_id,
    latest.record_key,
    latest.observed_at,
    latest.record_time,
    latest.payload
   FROM ( SELECT DISTINCT ON (payment_transactions.site_id, payment_transactions.record_key) payment_transactions.site_id,
            payment_transactions.record_key,
            payment_transactions.observed_at,
            payment_transactions.record_time,
            payment_transactions.payload,
            payment_transactions.is_delete
           FROM ods.payment_transactions
          ORDER BY payment_transactions.site_id DESC, payment_transactions.record_key DESC, payment_transactions.observed_at DESC, payment_transactions.seq DESC) latest
  WHERE (NOT latest.is_delete);

COMMENT ON VIEW ods.payment_transactions_current IS 'One row per record of ods.payment_transactions that is not deleted: its latest version.';

COMMENT ON COLUMN ods.payment_transactions_current.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.payment_transactions_current.record_key IS 'The record''s key in its source. A model that keeps it is incremental by it.';

COMMENT ON COLUMN ods.payment_transactions_current.observed_at IS 'When the source first showed this version.';

COMMENT ON COLUMN ods.payment_transactions_current.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.payment_transactions_current.payload IS 'The record, whole.';

CREATE VIEW ods.platform_coupon_redemption_records AS
 SELECT o.site_id,
    o.record_key,
    o.observed_at,
    o.seq,
    o.is_delete,
    o.content_hash,
    o.record_time,
    o.fetch_id,
    o.source,
    o.fields,
        CASE
            WHEN (o.template_id IS NULL) THEN o.whole_payload
            ELSE (format(( SELECT t.template
               FROM ods._templates_platform_coupon_redemption_records t
              WHERE ((t.site_id = o.site_id) AND (t.template_id = o.template_id))), VARIADIC string_to_array(o.template_values, chr(31))))::json
        END AS payload
   FROM ods._rows_platform_coupon_redemption_records o;

COMMENT ON VIEW ods.platform_coupon_redemption_records IS 'Platform coupon redemptions: one row per version of a record, append only.';

COMMENT ON COLUMN ods.platform_coupon_redemption_records.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.platform_coupon_redemption_records.record_key IS 'The record''s key in its source.';

COMMENT ON COLUMN ods.platform_coupon_redemption_records.observed_at IS 'When the source showed this version.';

COMMENT ON COLUMN ods.platform_coupon_redemption_records.seq IS 'Order of writing: at equal observed_at the highest holds.';

COMMENT ON COLUMN ods.platform_coupon_redemption_records.is_delete IS 'The record went missing, or says that it is deleted.';

COMMENT ON COLUMN ods.platform_coupon_redemption_records.content_hash IS 'Hash of the payload, whatever its key order and white space.';

COMMENT ON COLUMN ods.platform_coupon_redemption_records.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.platform_coupon_redemption_records.fetch_id IS 'The row of meta.etl_fetch that showed this version.';

COMMENT ON COLUMN ods.platform_coupon_redemption_records.source IS 'api or file.';

COMMENT ON COLUMN ods.platform_coupon_redemption_records.fields IS 'Values of meta.etl_endpoint.picked_fields, which spare readers the parsing.';

COMMENT ON COLUMN ods.platform_coupon_redemption_records.payload IS 'The record, whole; NULL when it went missing.';

CREATE VIEW ods.platform_coupon_redemption_records_current AS
 SELECT latest.site_id,
    latest.record_key,
    latest.observed_at,
    latest.record_time,
    latest.payload
   FROM ( SELECT DISTINCT ON (platform_coupon_redemption_records.site_id, platform_coupon_redemption_records.record_key) platform_coupon_redemption_records.site_id,
            platform_coupon_redemption_records.record_key,
            platform_coupon_redemption_records.observed_at,
            platform_coupon_redemption_records.record_time,
            platform_coupon_redemption_records.payload,
            platform_coupon_redemption_records.is_delete
           FROM ods.platform_coupon_redemption_records
          ORDER BY platform_coupon_redemption_records.site_id DESC, platform_coupon_redemption_records.record_key DESC, platform_coupon_redemption_records.observed_at DESC, platform_coupon_redemption_records.seq DESC) latest
  WHERE (NOT latest.is_delete);

COMMENT ON VIEW ods.platform_coupon_redemption_records_current IS 'One row per record of ods.platform_coupon_redemption_records that is not deleted: its latest version.';

COMMENT ON COLUMN ods.platform_coupon_redemption_records_current.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.platform_coupon_redemption_records_current.record_key IS 'The record''s key in its source. A model that keeps it is incremental by it.';

COMMENT ON COLUMN ods.platform_coupon_redemption_records_current.observed_at IS 'When the source first showed this version.';

COMMENT ON COLUMN ods.platform_coupon_redemption_records_current.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.platform_coupon_redemption_records_current.payload IS 'The record, whole.';

CREATE VIEW ods.recharge_settlements AS
 SELECT o.site_id,
    o.record_key,
    o.observed_at,
    o.seq,
    o.is_delete,
    o.content_hash,
    o.record_time,
    o.fetch_id,
    o.source,
    o.fields,
        CASE
            WHEN (o.template_id IS NULL) THEN o.whole_payload
            ELSE (format(( SELECT t.template
               FROM ods._templates_recharge_settlements t
              WHERE ((t.site_id = o.site_id) AND (t.template_id = o.template_id))), VARIADIC string_to_array(o.template_values, chr(31))))::json
        END AS payload
   FROM ods._rows_recharge_settlements o;

COMMENT ON VIEW ods.recharge_settlements IS 'Top-ups: one row per version of a record, append only.';

COMMENT ON COLUMN ods.recharge_settlements.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.recharge_settlements.record_key IS 'The record''s key in its source.';

COMMENT ON COLUMN ods.recharge_settlements.observed_at IS 'When the source showed this version.';

COMMENT ON COLUMN ods.recharge_settlements.seq IS 'Order of writing: at equal observed_at the highest holds.';

COMMENT ON COLUMN ods.recharge_settlements.is_delete IS 'The record went missing, or says that it is deleted.';

COMMENT ON COLUMN ods.recharge_settlements.content_hash IS 'Hash of the payload, whatever its key order and white space.';

COMMENT ON COLUMN ods.recharge_settlements.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.recharge_settlements.fetch_id IS 'The row of meta.etl_fetch that showed this version.';

COMMENT ON COLUMN ods.recharge_settlements.source IS 'api or file.';

COMMENT ON COLUMN ods.recharge_settlements.fields IS 'Values of meta.etl_endpoint.picked_fields, which spare readers the parsing.';

COMMENT ON COLUMN ods.recharge_settlements.payload IS 'The record, whole; NULL when it went missing.';

CREATE VIEW ods.recharge_settlements_current AS
 SELECT latest.site_id,
    latest.record_key,
    latest.observed_at,
    latest.record_time,
    latest.payload
   FROM ( SELECT DISTINCT ON (recharge_settlements.site_id, recharge_settlements.record_key) recharge_settlements.site_id,
            recharge_settlements.record_key,
            recharge_settlements.observed_at,
            recharge_settlements.record_time,
            recharge_settlements.payload,
            recharge_settlements.is_delete
           FROM ods.recharge_settlements
          ORDER BY recharge_settlements.site_id DESC, recharge_settlements.record_key DESC, recharge_settlements.observed_at DESC, recharge_settlements.seq DESC) latest
  WHERE (NOT latest.is_delete);

COMMENT ON VIEW ods.recharge_settlements_current IS 'One row per record of ods.recharge_settlements that is not deleted: its latest version.';

COMMENT ON COLUMN ods.recharge_settlements_current.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.recharge_settlements_current.record_key IS 'The record''s key in its source. A model that keeps it is incremental by it.';

COMMENT ON COLUMN ods.recharge_settlements_current.observed_at IS 'When the source first showed this version.';

COMMENT ON COLUMN ods.recharge_settlements_current.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.recharge_settlements_current.payload IS 'The record, whole.';

CREATE VIEW ods.refund_transactions AS
 SELECT o.site_id,
    o.record_key,
    o.observed_at,
    o.seq,
    o.is_delete,
    o.content_hash,
    o.record_time,
    o.fetch_id,
    o.source,
    o.fields,
        CASE
            WHEN (o.template_id IS NULL) THEN o.whole_payload
            ELSE (format(( SELECT t.template
               FROM ods._templates_refund_transactions t
              WHERE ((t.site_id = o.site_id) AND (t.template_id = o.template_id))), VARIADIC string_to_array(o.template_values, chr(31))))::json
        END AS payload
   FROM ods._rows_refund_transactions o;

COMMENT ON VIEW ods.refund_transactions IS 'Refunds: one row per version of a record, append only.';

COMMENT ON COLUMN ods.refund_transactions.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.refund_transactions.record_key IS 'The record''s key in its source.';

COMMENT ON COLUMN ods.refund_transactions.observed_at IS 'When the source showed this version.';

COMMENT ON COLUMN ods.refund_transactions.seq IS 'Order of writing: at equal observed_at the highest holds.';

COMMENT ON COLUMN ods.refund_transactions.is_delete IS 'The record went missing, or says that it is deleted.';

COMMENT ON COLUMN ods.refund_transactions.content_hash IS 'Hash of the payload, whatever its key order and white space.';

COMMENT ON COLUMN ods.refund_transactions.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.refund_transactions.fetch_id IS 'The row of meta.etl_fetch that showed this version.';

COMMENT ON COLUMN ods.refund_transactions.source IS 'api or file.';

COMMENT ON COLUMN ods.refund_transactions.fields IS 'Values of meta.etl_endpoint.picked_fields, which spare readers the parsing.';

COMMENT ON COLUMN ods.refund_transactions.payload IS 'The record, whole; NULL when it went missing.';

CREATE VIEW ods.refund_transactions_current AS
 SELECT latest.site_id,
    latest.record_key,
    latest.observed_at,
    latest.record_time,
    latest.payload
   FROM ( SELECT DISTINCT ON (refund_transactions.site_id, refund_transactions.record_key) refund_transactions.site_id,
            refund_transactions.record_key,
            refund_transactions.observed_at,
            refund_transactions.record_time,
            refund_transactions.payload,
            refund_transactions.is_delete
           FROM ods.refund_transactions
          ORDER BY refund_transactions.site_id DESC, refund_transactions.record_key DESC, refund_transactions.observed_at DESC, refund_transactions.seq DESC) latest
  WHERE (NOT latest.is_delete);

COMMENT ON VIEW ods.refund_transactions_current IS 'One row per record of ods.refund_transactions that is not deleted: its latest version.';

COMMENT ON COLUMN ods.refund_transactions_current.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.refund_transactions_current.record_key IS 'The record''s key in its source. A model that keeps it is incremental by it.';

COMMENT ON COLUMN ods.refund_transactions_current.observed_at IS 'When the source first showed this version.';

COMMENT ON COLUMN ods.refund_transactions_current.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.refund_transactions_current.payload IS 'The record, whole.';

CREATE VIEW ods.settlement_records AS
 SELECT o.site_id,
    o.record_key,
    o.observed_at,
    o.seq,
    o.is_delete,
    o.content_hash,
    o.record_time,
    o.fetch_id,
    o.source,
    o.fields,
        CASE
            WHEN (o.template_id IS NULL) THEN o.whole_payload
            ELSE (format(( SELECT t.template
               FROM ods._templates_settlement_records t
              WHERE ((t.site_id = o.site_id) AND (t.template_id = o.template_id))), VARIADIC string_to_array(o.template_values, chr(31))))::json
        END AS payload
   FROM ods._rows_settlement_records o;

COMMENT ON VIEW ods.settlement_records IS 'Bills: one row per version of a record, append only.';

COMMENT ON COLUMN ods.settlement_records.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.settlement_records.record_key IS 'The record''s key in its source.';

COMMENT ON COLUMN ods.settlement_records.observed_at IS 'When the source showed this version.';

COMMENT ON COLUMN ods.settlement_records.seq IS 'Order of writing: at equal observed_at the highest holds.';

COMMENT ON COLUMN ods.settlement_records.is_delete IS 'The record went missing, or says that it is deleted.';

COMMENT ON COLUMN ods.settlement_records.content_hash IS 'Hash of the payload, whatever its key order and white space.';

COMMENT ON COLUMN ods.settlement_records.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.settlement_records.fetch_id IS 'The row of meta.etl_fetch that showed this version.';

COMMENT ON COLUMN ods.settlement_records.source IS 'api or file.';

COMMENT ON COLUMN ods.settlement_records.fields IS 'Values of meta.etl_endpoint.picked_fields, which spare readers the parsing.';

COMMENT ON COLUMN ods.settlement_records.payload IS 'The record, whole; NULL when it went missing.';

CREATE VIEW ods.settlement_records_current AS
 SELECT latest.site_id,
    latest.record_key,
    latest.observed_at,
    latest.record_time,
    latest.payload
   FROM ( SELECT DISTINCT ON (settlement_records.site_id, settlement_records.record_key) settlement_records.site_id,
            settlement_records.record_key,
            settlement_records.observed_at,
            settlement_records.record_time,
            settlement_records.payload,
            settlement_records.is_delete
           FROM ods.settlement_records
          ORDER BY settlement_records.site_id DESC, settlement_records.record_key DESC, settlement_records.observed_at DESC, settlement_records.seq DESC) latest
  WHERE (NOT latest.is_delete);

COMMENT ON VIEW ods.settlement_records_current IS 'One row per record of ods.settlement_records that is not deleted: its latest version.';

COMMENT ON COLUMN ods.settlement_records_current.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.settlement_records_current.record_key IS 'The record''s key in its source. A model that keeps it is incremental by it.';

COMMENT ON COLUMN ods.settlement_records_current.observed_at IS 'When the source first showed this version.';

COMMENT ON COLUMN ods.settlement_records_current.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.settlement_records_current.payload IS 'The record, whole.';

CREATE VIEW ods.settlement_ticket_details AS
 SELECT o.site_id,
    o.record_key,
    o.observed_at,
    o.seq,
    o.is_delete,
    o.content_hash,
    o.record_time,
    o.fetch_id,
    o.source,
    o.fields,
        CASE
            WHEN (o.template_id IS NULL) THEN o.whole_payload
            ELSE (format(( SELECT t.template
               FROM ods._templates_settlement_ticket_details t
              WHERE ((t.site_id = o.site_id) AND (t.template_id = o.template_id))), VARIADIC string_to_array(o.template_values, chr(31))))::json
        END AS payload
   FROM ods._rows_settlement_ticket_details o;

COMMENT ON VIEW ods.settlement_ticket_details IS 'Receipts: one row per version of a record, append only.';

COMMENT ON COLUMN ods.settlement_ticket_details.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.settlement_ticket_details.record_key IS 'The record''s key in its source.';

COMMENT ON COLUMN ods.settlement_ticket_details.observed_at IS 'When the source showed this version.';

COMMENT ON COLUMN ods.settlement_ticket_details.seq IS 'Order of writing: at equal observed_at the highest holds.';

COMMENT ON COLUMN ods.settlement_ticket_details.is_delete IS 'The record went missing, or says that it is deleted.';

COMMENT ON COLUMN ods.settlement_ticket_details.content_hash IS 'Hash of the payload, whatever its key order and white space.';

COMMENT ON COLUMN ods.settlement_ticket_details.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.settlement_ticket_details.fetch_id IS 'The row of meta.etl_fetch that showed this version.';

COMMENT ON COLUMN ods.settlement_ticket_details.source IS 'api or file.';

COMMENT ON COLUMN ods.settlement_ticket_details.fields IS 'Values of meta.etl_endpoint.picked_fields, which spare readers the parsing.';

COMMENT ON COLUMN ods.settlement_ticket_details.payload IS 'The record, whole; NULL when it went missing.';

CREATE VIEW ods.settlement_ticket_details_current AS
 SELECT latest.site_id,
    latest.record_key,
    latest.observed_at,
    latest.record_time,
    latest.payload
   FROM ( SELECT DISTINCT ON (settlement_ticket_details.site_id, settlement_ticket_details.record_key) settlement_ticket_details.site_id,
            settlement_ticket_details.record_key,
            settlement_ticket_details.observed_at,
            settlement_ticket_details.record_time,
            settlement_ticket_details.payload,
            settlement_ticket_details.is_delete
           FROM ods.settlement_ticket_details
          ORDER BY settlement_ticket_details.site_id DESC, settlement_ticket_details.record_key DESC, settlement_ticket_details.observed_at DESC, settlement_ticket_details.seq DESC) latest
  WHERE (NOT latest.is_delete);

COMMENT ON VIEW ods.settlement_ticket_details_current IS 'One row per record of ods.settlement_ticket_details that is not deleted: its latest version.';

COMMENT ON COLUMN ods.settlement_ticket_details_current.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.settlement_ticket_details_current.record_key IS 'The record''s key in its source. A model that keeps it is incremental by it.';

COMMENT ON COLUMN ods.settlement_ticket_details_current.observed_at IS 'When the source first showed this version.';

COMMENT ON COLUMN ods.settlement_ticket_details_current.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.settlement_ticket_details_current.payload IS 'The record, whole.';

CREATE VIEW ods.site_profiles AS
 SELECT o.site_id,
    o.record_key,
    o.observed_at,
    o.seq,
    o.is_delete,
    o.content_hash,
    o.record_time,
    o.fetch_id,
    o.source,
    o.fields,
        CASE
            WHEN (o.template_id IS NULL) THEN o.whole_payload
            ELSE (format(( SELECT t.template
               FROM ods._templates_site_profiles t
              WHERE ((t.site_id = o.site_id) AND (t.template_id = o.template_id))), VARIADIC string_to_array(o.template_values, chr(31))))::json
        END AS payload
   FROM ods._rows_site_profiles o;

COMMENT ON VIEW ods.site_profiles IS 'The store''s profile, as embedded in bills: one row per version of a record, append only.';

COMMENT ON COLUMN ods.site_profiles.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.site_profiles.record_key IS 'The record''s key in its source.';

COMMENT ON COLUMN ods.site_profiles.observed_at IS 'When the source showed this version.';

COMMENT ON COLUMN ods.site_profiles.seq IS 'Order of writing: at equal observed_at the highest holds.';

COMMENT ON COLUMN ods.site_profiles.is_delete IS 'The record went missing, or says that it is deleted.';

COMMENT ON COLUMN ods.site_profiles.content_hash IS 'Hash of the payload, whatever its key order and white space.';

COMMENT ON COLUMN ods.site_profiles.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.site_profiles.fetch_id IS 'The row of meta.etl_fetch that showed this version.';

COMMENT ON COLUMN ods.site_profiles.source IS 'api or file.';

COMMENT ON COLUMN ods.site_profiles.fields IS 'Values of meta.etl_endpoint.picked_fields, which spare readers the parsing.';

COMMENT ON COLUMN ods.site_profiles.payload IS 'The record, whole; NULL when it went missing.';

CREATE VIEW ods.site_profiles_current AS
 SELECT latest.site_id,
    latest.record_key,
    latest.observed_at,
    latest.record_time,
    latest.payload
   FROM ( SELECT DISTINCT ON (site_profiles.site_id, site_profiles.record_key) site_profiles.site_id,
            site_profiles.record_key,
            site_profiles.observed_at,
            site_profiles.record_time,
            site_profiles.payload,
            site_profiles.is_delete
           FROM ods.site_profiles
          ORDER BY site_profiles.site_id DESC, site_profiles.record_key DESC, site_profiles.observed_at DESC, site_profiles.seq DESC) latest
  WHERE (NOT latest.is_delete);

COMMENT ON VIEW ods.site_profiles_current IS 'One row per record of ods.site_profiles that is not deleted: its latest version.';

COMMENT ON COLUMN ods.site_profiles_current.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.site_profiles_current.record_key IS 'The record''s key in its source. A model that keeps it is incremental by it.';

COMMENT ON COLUMN ods.site_profiles_current.observed_at IS 'When the source first showed this version.';

COMMENT ON COLUMN ods.site_profiles_current.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.site_profiles_current.payload IS 'The record, whole.';

CREATE VIEW ods.site_tables_master AS
 SELECT o.site_id,
    o.record_key,
    o.observed_at,
    o.seq,
    o.is_delete,
    o.content_hash,
    o.record_time,
    o.fetch_id,
    o.source,
    o.fields,
        CASE
            WHEN (o.template_id IS NULL) THEN o.whole_payload
            ELSE (format(( SELECT t.template
               FROM ods._templates_site_tables_master t
              WHERE ((t.site_id = o.site_id) AND (t.template_id = o.template_id))), VARIADIC string_to_array(o.template_values, chr(31))))::json
        END AS payload
   FROM ods._rows_site_tables_master o;

COMMENT ON VIEW ods.site_tables_master IS 'Tables: one row per version of a record, append only.';

COMMENT ON COLUMN ods.site_tables_master.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.site_tables_master.record_key IS 'The record''s key in its source.';

COMMENT ON COLUMN ods.site_tables_master.observed_at IS 'When the source showed this version.';

COMMENT ON COLUMN ods.site_tables_master.seq IS 'Order of writing: at equal observed_at the highest holds.';

COMMENT ON COLUMN ods.site_tables_master.is_delete IS 'The record went missing, or says that it is deleted.';

COMMENT ON COLUMN ods.site_tables_master.content_hash IS 'Hash of the payload, whatever its key order and white space.';

COMMENT ON COLUMN ods.site_tables_master.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.site_tables_master.fetch_id IS 'The row of meta.etl_fetch that showed this version.';

COMMENT ON COLUMN ods.site_tables_master.source IS 'api or file.';

COMMENT ON COLUMN ods.site_tables_master.fields IS 'Values of meta.etl_endpoint.picked_fields, which spare readers the parsing.';

COMMENT ON COLUMN ods.site_tables_master.payload IS 'The record, whole; NULL when it went missing.';

CREATE VIEW ods.site_tables_master_current AS
 SELECT latest.site_id,
    latest.record_key,
    latest.observed_at,
    latest.record_time,
    latest.payload
   FROM ( SELECT DISTINCT ON (site_tables_master.site_id, site_tables_master.record_key) site_tables_master.site_id,
            site_tables_master.record_key,
            site_tables_master.observed_at,
            site_tables_master.record_time,
            site_tables_master.payload,
            site_tables_master.is_delete
           FROM ods.site_tables_master
          ORDER BY site_tables_master.site_id DESC, site_tables_master.record_key DESC, site_tables_master.observed_at DESC, site_tables_master.seq DESC) latest
  WHERE (NOT latest.is_delete);

COMMENT ON VIEW ods.site_tables_master_current IS 'One row per record of ods.site_tables_master that is not deleted: its latest version.';

COMMENT ON COLUMN ods.site_tables_master_current.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.site_tables_master_current.record_key IS 'The record''s key in its source. A model that keeps it is incremental by it.';

COMMENT ON COLUMN ods.site_tables_master_current.observed_at IS 'When the source first showed this version.';

COMMENT ON COLUMN ods.site_tables_master_current.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.site_tables_master_current.payload IS 'The record, whole.';

CREATE VIEW ods.stock_goods_category_tree AS
 SELECT o.site_id,
    o.record_key,
    o.observed_at,
    o.seq,
    o.is_delete,
    o.content_hash,
    o.record_time,
    o.fetch_id,
    o.source,
    o.fields,
        CASE
            WHEN (o.template_id IS NULL) THEN o.whole_payload
            ELSE (format(( SELECT t.template
               FROM ods._templates_stock_goods_category_tree t
              WHERE ((t.site_id = o.site_id) AND (t.template_id = o.template_id))), VARIADIC string_to_array(o.template_values, chr(31))))::json
        END AS payload
   FROM ods._rows_stock_goods_category_tree o;

COMMENT ON VIEW ods.stock_goods_category_tree IS 'Goods categories: one row per version of a record, append only.';

COMMENT ON COLUMN ods.stock_goods_category_tree.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.stock_goods_category_tree.record_key IS 'The record''s key in its source.';

COMMENT ON COLUMN ods.stock_goods_category_tree.observed_at IS 'When the source showed this version.';

COMMENT ON COLUMN ods.stock_goods_category_tree.seq IS 'Order of writing: at equal observed_at the highest holds.';

COMMENT ON COLUMN ods.stock_goods_category_tree.is_delete IS 'The record went missing, or says that it is deleted.';

COMMENT ON COLUMN ods.stock_goods_category_tree.content_hash IS 'Hash of the payload, whatever its key order and white space.';

COMMENT ON COLUMN ods.stock_goods_category_tree.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.stock_goods_category_tree.fetch_id IS 'The row of meta.etl_fetch that showed this version.';

COMMENT ON COLUMN ods.stock_goods_category_tree.source IS 'api or file.';

COMMENT ON COLUMN ods.stock_goods_category_tree.fields IS 'Values of meta.etl_endpoint.picked_fields, which spare readers the parsing.';

COMMENT ON COLUMN ods.stock_goods_category_tree.payload IS 'The record, whole; NULL when it went missing.';

CREATE VIEW ods.stock_goods_category_tree_current AS
 SELECT latest.site_id,
    latest.record_key,
    latest.observed_at,
    latest.record_time,
    latest.payload
   FROM ( SELECT DISTINCT ON (stock_goods_category_tree.site_id, stock_goods_category_tree.record_key) stock_goods_category_tree.site_id,
            stock_goods_category_tree.record_key,
            stock_goods_category_tree.observed_at,
            stock_goods_category_tree.record_time,
            stock_goods_category_tree.payload,
            stock_goods_category_tree.is_delete
           FROM ods.stock_goods_category_tree
          ORDER BY stock_goods_category_tree.site_id DESC, stock_goods_category_tree.record_key DESC, stock_goods_category_tree.observed_at DESC, stock_goods_category_tree.seq DESC) latest
  WHERE (NOT latest.is_delete);

COMMENT ON VIEW ods.stock_goods_category_tree_current IS 'One row per record of ods.stock_goods_category_tree that is not deleted: its latest version.';

COMMENT ON COLUMN ods.stock_goods_category_tree_current.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.stock_goods_category_tree_current.record_key IS 'The record''s key in its source. A model that keeps it is incremental by it.';

COMMENT ON COLUMN ods.stock_goods_category_tree_current.observed_at IS 'When the source first showed this version.';

COMMENT ON COLUMN ods.stock_goods_category_tree_current.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.stock_goods_category_tree_current.payload IS 'The record, whole.';

CREATE VIEW ods.store_goods_master AS
 SELECT o.site_id,
    o.record_key,
    o.observed_at,
    o.seq,
    o.is_delete,
    o.content_hash,
    o.record_time,
    o.fetch_id,
    o.source,
    o.fields,
        CASE
            WHEN (o.template_id IS NULL) THEN o.whole_payload
            ELSE (format(( SELECT t.template
               FROM ods._templates_store_goods_master t
              WHERE ((t.site_id = o.site_id) AND (t.template_id = o.template_id))), VARIADIC string_to_array(o.template_values, chr(31))))::json
        END AS payload
   FROM ods._rows_store_goods_master o;

COMMENT ON VIEW ods.store_goods_master IS 'The store''s goods: one row per version of a record, append only.';

COMMENT ON COLUMN ods.store_goods_master.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.store_goods_master.record_key IS 'The record''s key in its source.';

COMMENT ON COLUMN ods.store_goods_master.observed_at IS 'When the source showed this version.';

COMMENT ON COLUMN ods.store_goods_master.seq IS 'Order of writing: at equal observed_at the highest holds.';

COMMENT ON COLUMN ods.store_goods_master.is_delete IS 'The record went missing, or says that it is deleted.';

COMMENT ON COLUMN ods.store_goods_master.content_hash IS 'Hash of the payload, whatever its key order and white space.';

COMMENT ON COLUMN ods.store_goods_master.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.store_goods_master.fetch_id IS 'The row of meta.etl_fetch that showed this version.';

COMMENT ON COLUMN ods.store_goods_master.source IS 'api or file.';

COMMENT ON COLUMN ods.store_goods_master.fields IS 'Values of meta.etl_endpoint.picked_fields, which spare readers the parsing.';

COMMENT ON COLUMN ods.store_goods_master.payload IS 'The record, whole; NULL when it went missing.';

CREATE VIEW ods.store_goods_master_current AS
 SELECT latest.site_id,
    latest.record_key,
    latest.observed_at,
    latest.record_time,
    latest.payload
   FROM ( SELECT DISTINCT ON (store_goods_master.site_id, store_goods_master.record_key) store_goods_master.site_id,
            store_goods_master.record_key,
            store_goods_master.observed_at,
            store_goods_master.record_time,
            store_goods_master.payload,
            store_goods_master.is_delete
           FROM ods.store_goods_master
          ORDER BY store_goods_master.site_id DESC, store_goods_master.record_key DESC, store_goods_master.observed_at DESC, store_goods_master.seq DESC) latest
  WHERE (NOT latest.is_delete);

COMMENT ON VIEW ods.store_goods_master_current IS 'One row per record of ods.store_goods_master that is not deleted: its latest version.';

COMMENT ON COLUMN ods.store_goods_master_current.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.store_goods_master_current.record_key IS 'The record''s key in its source. A model that keeps it is incremental by it.';

COMMENT ON COLUMN ods.store_goods_master_current.observed_at IS 'When the source first showed this version.';

COMMENT ON COLUMN ods.store_goods_master_current.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.store_goods_master_current.payload IS 'The record, whole.';

CREATE VIEW ods.store_goods_sales_records AS
 SELECT o.site_id,
    o.record_key,
    o.observed_at,
    o.seq,
    o.is_delete,
    o.content_hash,
    o.record_time,
    o.fetch_id,
    o.source,
    o.fields,
        CASE
            WHEN (o.template_id IS NULL) THEN o.whole_payload
            ELSE (format(( SELECT t.template
               FROM ods._templates_store_goods_sales_records t
              WHERE ((t.site_id = o.site_id) AND (t.template_id = o.template_id))), VARIADIC string_to_array(o.template_values, chr(31))))::json
        END AS payload
   FROM ods._rows_store_goods_sales_records o;

COMMENT ON VIEW ods.store_goods_sales_records IS 'Goods sales: one row per version of a record, append only.';

COMMENT ON COLUMN ods.store_goods_sales_records.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.store_goods_sales_records.record_key IS 'The record''s key in its source.';

COMMENT ON COLUMN ods.store_goods_sales_records.observed_at IS 'When the source showed this version.';

COMMENT ON COLUMN ods.store_goods_sales_records.seq IS 'Order of writing: at equal observed_at the highest holds.';

COMMENT ON COLUMN ods.store_goods_sales_records.is_delete IS 'The record went missing, or says that it is deleted.';

COMMENT ON COLUMN ods.store_goods_sales_records.content_hash IS 'Hash of the payload, whatever its key order and white space.';

COMMENT ON COLUMN ods.store_goods_sales_records.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.store_goods_sales_records.fetch_id IS 'The row of meta.etl_fetch that showed this version.';

COMMENT ON COLUMN ods.store_goods_sales_records.source IS 'api or file.';

COMMENT ON COLUMN ods.store_goods_sales_records.fields IS 'Values of meta.etl_endpoint.picked_fields, which spare readers the parsing.';

COMMENT ON COLUMN ods.store_goods_sales_records.payload IS 'The record, whole; NULL when it went missing.';

CREATE VIEW ods.store_goods_sales_records_current AS
 SELECT latest.site_id,
    latest.record_key,
    latest.observed_at,
    latest.record_time,
    latest.payload
   FROM ( SELECT DISTINCT ON (store_goods_sales_records.site_id, store_goods_sales_records.record_key) store_goods_sales_records.site_id,
            store_goods_sales_records.record_key,
            store_goods_sales_records.observed_at,
            store_goods_sales_records.record_time,
            store_goods_sales_records.payload,
            store_goods_sales_records.is_delete
           FROM ods.store_goods_sales_records
          ORDER BY store_goods_sales_records.site_id DESC, store_goods_sales_records.record_key DESC, store_goods_sales_records.observed_at DESC, store_goods_sales_records.seq DESC) latest
  WHERE (NOT latest.is_delete);

COMMENT ON VIEW ods.store_goods_sales_records_current IS 'One row per record of ods.store_goods_sales_records that is not deleted: its latest version.';

COMMENT ON COLUMN ods.store_goods_sales_records_current.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.store_goods_sales_records_current.record_key IS 'The record''s key in its source. A model that keeps it is incremental by it.';

COMMENT ON COLUMN ods.store_goods_sales_records_current.observed_at IS 'When the source first showed this version.';

COMMENT ON COLUMN ods.store_goods_sales_records_current.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.store_goods_sales_records_current.payload IS 'The record, whole.';

CREATE VIEW ods.table_fee_discount_records AS
 SELECT o.site_id,
    o.record_key,
    o.observed_at,
    o.seq,
    o.is_delete,
    o.content_hash,
    o.record_time,
    o.fetch_id,
    o.source,
    o.fields,
        CASE
            WHEN (o.template_id IS NULL) THEN o.whole_payload
            ELSE (format(( SELECT t.template
               FROM ods._templates_table_fee_discount_records t
              WHERE ((t.site_id = o.site_id) AND (t.template_id = o.template_id))), VARIADIC string_to_array(o.template_values, chr(31))))::json
        END AS payload
   FROM ods._rows_table_fee_discount_records o;

COMMENT ON VIEW ods.table_fee_discount_records IS 'Table fee adjustments: one row per version of a record, append only.';

COMMENT ON COLUMN ods.table_fee_discount_records.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.table_fee_discount_records.record_key IS 'The record''s key in its source.';

COMMENT ON COLUMN ods.table_fee_discount_records.observed_at IS 'When the source showed this version.';

COMMENT ON COLUMN ods.table_fee_discount_records.seq IS 'Order of writing: at equal observed_at the highest holds.';

COMMENT ON COLUMN ods.table_fee_discount_records.is_delete IS 'The record went missing, or says that it is deleted.';

COMMENT ON COLUMN ods.table_fee_discount_records.content_hash IS 'Hash of the payload, whatever its key order and white space.';

COMMENT ON COLUMN ods.table_fee_discount_records.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.table_fee_discount_records.fetch_id IS 'The row of meta.etl_fetch that showed this version.';

COMMENT ON COLUMN ods.table_fee_discount_records.source IS 'api or file.';

COMMENT ON COLUMN ods.table_fee_discount_records.fields IS 'Values of meta.etl_endpoint.picked_fields, which spare readers the parsing.';

COMMENT ON COLUMN ods.table_fee_discount_records.payload IS 'The record, whole; NULL when it went missing.';

CREATE VIEW ods.table_fee_discount_records_current AS
 SELECT latest.site_id,
    latest.record_key,
    latest.observed_at,
    latest.record_time,
    latest.payload
   FROM ( SELECT DISTINCT ON (table_fee_discount_records.site_id, table_fee_discount_records.record_key) table_fee_discount_records.site_id,
            table_fee_discount_records.record_key,
            table_fee_discount_records.observed_at,
            table_fee_discount_records.record_time,
            table_fee_discount_records.payload,
            table_fee_discount_records.is_delete
           FROM ods.table_fee_discount_records
          ORDER BY table_fee_discount_records.site_id DESC, table_fee_discount_records.record_key DESC, table_fee_discount_records.observed_at DESC, table_fee_discount_records.seq DESC) latest
  WHERE (NOT latest.is_delete);

COMMENT ON VIEW ods.table_fee_discount_records_current IS 'One row per record of ods.table_fee_discount_records that is not deleted: its latest version.';

COMMENT ON COLUMN ods.table_fee_discount_records_current.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.table_fee_discount_records_current.record_key IS 'The record''s key in its source. A model that keeps it is incremental by it.';

COMMENT ON COLUMN ods.table_fee_discount_records_current.observed_at IS 'When the source first showed this version.';

COMMENT ON COLUMN ods.table_fee_discount_records_current.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.table_fee_discount_records_current.payload IS 'The record, whole.';

CREATE VIEW ods.table_fee_transactions AS
 SELECT o.site_id,
    o.record_key,
    o.observed_at,
    o.seq,
    o.is_delete,
    o.content_hash,
    o.record_time,
    o.fetch_id,
    o.source,
    o.fields,
        CASE
            WHEN (o.template_id IS NULL) THEN o.whole_payload
            ELSE (format(( SELECT t.template
               FROM ods._templates_table_fee_transactions t
              WHERE ((t.site_id = o.site_id) AND (t.template_id = o.template_id))), VARIADIC string_to_array(o.template_values, chr(31))))::json
        END AS payload
   FROM ods._rows_table_fee_transactions o;

COMMENT ON VIEW ods.table_fee_transactions IS 'Table fees: one row per version of a record, append only.';

COMMENT ON COLUMN ods.table_fee_transactions.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.table_fee_transactions.record_key IS 'The record''s key in its source.';

COMMENT ON COLUMN ods.table_fee_transactions.observed_at IS 'When the source showed this version.';

COMMENT ON COLUMN ods.table_fee_transactions.seq IS 'Order of writing: at equal observed_at the highest holds.';

COMMENT ON COLUMN ods.table_fee_transactions.is_delete IS 'The record went missing, or says that it is deleted.';

COMMENT ON COLUMN ods.table_fee_transactions.content_hash IS 'Hash of the payload, whatever its key order and white space.';

COMMENT ON COLUMN ods.table_fee_transactions.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.table_fee_transactions.fetch_id IS 'The row of meta.etl_fetch that showed this version.';

COMMENT ON COLUMN ods.table_fee_transactions.source IS 'api or file.';

COMMENT ON COLUMN ods.table_fee_transactions.fields IS 'Values of meta.etl_endpoint.picked_fields, which spare readers the parsing.';

COMMENT ON COLUMN ods.table_fee_transactions.payload IS 'The record, whole; NULL when it went missing.';

CREATE VIEW ods.table_fee_transactions_current AS
 SELECT latest.site_id,
    latest.record_key,
    latest.observed_at,
    latest.record_time,
    latest.payload
   FROM ( SELECT DISTINCT ON (table_fee_transactions.site_id, table_fee_transactions.record_key) table_fee_transactions.site_id,
            table_fee_transactions.record_key,
            table_fee_transactions.observed_at,
            table_fee_transactions.record_time,
            table_fee_transactions.payload,
            table_fee_transactions.is_delete
           FROM ods.table_fee_transactions
          ORDER BY table_fee_transactions.site_id DESC, table_fee_transactions.record_key DESC, table_fee_transactions.observed_at DESC, table_fee_transactions.seq DESC) latest
  WHERE (NOT latest.is_delete);

COMMENT ON VIEW ods.table_fee_transactions_current IS 'One row per record of ods.table_fee_transactions that is not deleted: its latest version.';

COMMENT ON COLUMN ods.table_fee_transactions_current.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.table_fee_transactions_current.record_key IS 'The record''s key in its source. A model that keeps it is incremental by it.';

COMMENT ON COLUMN ods.table_fee_transactions_current.observed_at IS 'When the source first showed this version.';

COMMENT ON COLUMN ods.table_fee_transactions_current.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.table_fee_transactions_current.payload IS 'The record, whole.';

CREATE VIEW ods.tenant_goods_master AS
 SELECT o.site_id,
    o.record_key,
    o.observed_at,
    o.seq,
    o.is_delete,
    o.content_hash,
    o.record_time,
    o.fetch_id,
    o.source,
    o.fields,
        CASE
            WHEN (o.template_id IS NULL) THEN o.whole_payload
            ELSE (format(( SELECT t.template
               FROM ods._templates_tenant_goods_master t
              WHERE ((t.site_id = o.site_id) AND (t.template_id = o.template_id))), VARIADIC string_to_array(o.template_values, chr(31))))::json
        END AS payload
   FROM ods._rows_tenant_goods_master o;

COMMENT ON VIEW ods.tenant_goods_master IS 'The chain''s goods: one row per version of a record, append only.';

COMMENT ON COLUMN ods.tenant_goods_master.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.tenant_goods_master.record_key IS 'The record''s key in its source.';

COMMENT ON COLUMN ods.tenant_goods_master.observed_at IS 'When the source showed this version.';

COMMENT ON COLUMN ods.tenant_goods_master.seq IS 'Order of writing: at equal observed_at the highest holds.';

COMMENT ON COLUMN ods.tenant_goods_master.is_delete IS 'The record went missing, or says that it is deleted.';

COMMENT ON COLUMN ods.tenant_goods_master.content_hash IS 'Hash of the payload, whatever its key order and white space.';

COMMENT ON COLUMN ods.tenant_goods_master.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.tenant_goods_master.fetch_id IS 'The row of meta.etl_fetch that showed this version.';

COMMENT ON COLUMN ods.tenant_goods_master.source IS 'api or file.';

COMMENT ON COLUMN ods.tenant_goods_master.fields IS 'Values of meta.etl_endpoint.picked_fields, which spare readers the parsing.';

COMMENT ON COLUMN ods.tenant_goods_master.payload IS 'The record, whole; NULL when it went missing.';

CREATE VIEW ods.tenant_goods_master_current AS
 SELECT latest.site_id,
    latest.record_key,
    latest.observed_at,
    latest.record_time,
    latest.payload
   FROM ( SELECT DISTINCT ON (tenant_goods_master.site_id, tenant_goods_master.record_key) tenant_goods_master.site_id,
            tenant_goods_master.record_key,
            tenant_goods_master.observed_at,
            tenant_goods_master.record_time,
            tenant_goods_master.payload,
            tenant_goods_master.is_delete
           FROM ods.tenant_goods_master
          ORDER BY tenant_goods_master.site_id DESC, tenant_goods_master.record_key DESC, tenant_goods_master.observed_at DESC, tenant_goods_master.seq DESC) latest
  WHERE (NOT latest.is_delete);

COMMENT ON VIEW ods.tenant_goods_master_current IS 'One row per record of ods.tenant_goods_master that is not deleted: its latest version.';

COMMENT ON COLUMN ods.tenant_goods_master_current.site_id IS 'The site that was asked for.';

COMMENT ON COLUMN ods.tenant_goods_master_current.record_key IS 'The record''s key in its source. A model that keeps it is incremental by it.';

COMMENT ON COLUMN ods.tenant_goods_master_current.observed_at IS 'When the source first showed this version.';

COMMENT ON COLUMN ods.tenant_goods_master_current.record_time IS 'The record''s time field, on the site''s wall clock.';

COMMENT ON COLUMN ods.tenant_goods_master_current.payload IS 'The record, whole.';

ALTER TABLE ONLY ads.ads_anomaly_daily
    ADD CONSTRAINT ads_anomaly_daily_pkey PRIMARY KEY (dt, metric);

ALTER TABLE ONLY ads.ads_attribution_path
    ADD CONSTRAINT ads_attribution_path_pkey PRIMARY KEY (dt, path);

ALTER TABLE ONLY ads.ads_item_top
    ADD CONSTRAINT ads_item_top_pkey PRIMARY KEY (dt, item_rank);

ALTER TABLE ONLY ads.ads_kpi_dashboard
    ADD CONSTRAINT ads_kpi_dashboard_pkey PRIMARY KEY (dt);

ALTER TABLE ONLY ads.ads_retention_cohort
    ADD CONSTRAINT ads_retention_cohort_pkey PRIMARY KEY (dt, cohort_dt);

ALTER TABLE ONLY ads.ads_user_cohort
    ADD CONSTRAINT ads_user_cohort_pkey PRIMARY KEY (user_id);

ALTER TABLE ONLY ads.ads_user_feature_wide
    ADD CONSTRAINT ads_user_feature_wide_pkey PRIMARY KEY (user_id);

ALTER TABLE ONLY dwd.cfg_behavior_session
    ADD CONSTRAINT cfg_behavior_session_pkey PRIMARY KEY (is_the_row);

ALTER TABLE ONLY dwd.dim_assistant
    ADD CONSTRAINT dim_assistant_pkey PRIMARY KEY (site_id, assistant_id, valid_from);

ALTER TABLE ONLY dwd.dim_goods_category
    ADD CONSTRAINT dim_goods_category_pkey PRIMARY KEY (site_id, category_id, valid_from);

ALTER TABLE ONLY dwd.dim_member_card_account
    ADD CONSTRAINT dim_member_card_account_pkey PRIMARY KEY (site_id, card_id, valid_from);

ALTER TABLE ONLY dwd.dim_member
    ADD CONSTRAINT dim_member_pkey PRIMARY KEY (site_id, member_id, valid_from);

ALTER TABLE ONLY dwd.dim_package
    ADD CONSTRAINT dim_package_pkey PRIMARY KEY (site_id, package_id, valid_from);

ALTER TABLE ONLY dwd.dim_product
    ADD CONSTRAINT dim_product_pkey PRIMARY KEY (site_id, product_id, valid_from);

ALTER TABLE ONLY dwd.dim_site
    ADD CONSTRAINT dim_site_pkey PRIMARY KEY (site_id, shop_id, valid_from);

ALTER TABLE ONLY dwd.dim_store_goods
    ADD CONSTRAINT dim_store_goods_pkey PRIMARY KEY (site_id, store_goods_id, valid_from);

ALTER TABLE ONLY dwd.dim_table
    ADD CONSTRAINT dim_table_pkey PRIMARY KEY (site_id, table_id, valid_from);

ALTER TABLE ONLY dwd.dwd_assistant_service_log
    ADD CONSTRAINT dwd_assistant_service_log_pkey PRIMARY KEY (site_id, service_id);

ALTER TABLE ONLY dwd.dwd_assistant_trash_event
    ADD CONSTRAINT dwd_assistant_trash_event_pkey PRIMARY KEY (site_id, trash_event_id);

ALTER TABLE ONLY dwd.dwd_goods_stock_movement
    ADD CONSTRAINT dwd_goods_stock_movement_pkey PRIMARY KEY (site_id, stock_movement_id);

ALTER TABLE ONLY dwd.dwd_goods_stock_summary
    ADD CONSTRAINT dwd_goods_stock_summary_pkey PRIMARY KEY (site_id, record_key);

ALTER TABLE ONLY dwd.dwd_groupbuy_redemption
    ADD CONSTRAINT dwd_groupbuy_redemption_pkey PRIMARY KEY (site_id, redemption_id);

ALTER TABLE ONLY dwd.dwd_member_balance_change
    ADD CONSTRAINT dwd_member_balance_change_pkey PRIMARY KEY (site_id, balance_change_id);

ALTER TABLE ONLY dwd.dwd_payment
    ADD CONSTRAINT dwd_payment_pkey PRIMARY KEY (site_id, payment_id);

ALTER TABLE ONLY dwd.dwd_platform_coupon_redemption
    ADD CONSTRAINT dwd_platform_coupon_redemption_pkey PRIMARY KEY (site_id, coupon_redemption_id);

ALTER TABLE ONLY dwd.dwd_recharge_order
    ADD CONSTRAINT dwd_recharge_order_pkey PRIMARY KEY (site_id, recharge_order_id);

ALTER TABLE ONLY dwd.dwd_refund
    ADD CONSTRAINT dwd_refund_pkey PRIMARY KEY (site_id, refund_id);

ALTER TABLE ONLY dwd.dwd_settlement_head
    ADD CONSTRAINT dwd_settlement_head_pkey PRIMARY KEY (site_id, order_settle_id);

ALTER TABLE ONLY dwd.dwd_store_goods_sale
    ADD CONSTRAINT dwd_store_goods_sale_pkey PRIMARY KEY (site_id, goods_sale_id);

ALTER TABLE ONLY dwd.dwd_table_fee_adjust
    ADD CONSTRAINT dwd_table_fee_adjust_pkey PRIMARY KEY (site_id, adjust_id);

ALTER TABLE ONLY dwd.dwd_table_fee_log
    ADD CONSTRAINT dwd_table_fee_log_pkey PRIMARY KEY (site_id, table_fee_id);

ALTER TABLE ONLY dwd.dwd_ticket_line
    ADD CONSTRAINT dwd_ticket_line_pkey PRIMARY KEY (site_id, record_key, line_no);

ALTER TABLE ONLY dws.cfg_assistant_level_price
    ADD CONSTRAINT cfg_assistant_level_price_pkey PRIMARY KEY (site_id, assistant_level, effective_from);

ALTER TABLE ONLY dws.cfg_bonus_rules
    ADD CONSTRAINT cfg_bonus_rules_pkey PRIMARY KEY (site_id, rule_id);

ALTER TABLE ONLY dws.cfg_display_score
    ADD CONSTRAINT cfg_display_score_pkey PRIMARY KEY (index_type);

ALTER TABLE ONLY dws.cfg_index_parameter_lock
    ADD CONSTRAINT cfg_index_parameter_lock_pkey PRIMARY KEY (is_the_row);

ALTER TABLE ONLY dws.cfg_materialized_view
    ADD CONSTRAINT cfg_materialized_view_pkey PRIMARY KEY (view_name);

ALTER TABLE ONLY dws.cfg_performance_tier
    ADD CONSTRAINT cfg_performance_tier_pkey PRIMARY KEY (site_id, tier_code, effective_from);

ALTER TABLE ONLY dws.cfg_retention
    ADD CONSTRAINT cfg_retention_pkey PRIMARY KEY (site_id, table_name);

ALTER TABLE ONLY dws.dws_assistant_customer_carried
    ADD CONSTRAINT dws_assistant_customer_carried_pkey PRIMARY KEY (site_id, member_id, assistant_id);

ALTER TABLE ONLY dws.dws_assistant_customer_stats
    ADD CONSTRAINT dws_assistant_customer_stats_pkey PRIMARY KEY (site_id, member_id, assistant_id);

ALTER TABLE ONLY dws.dws_assistant_daily_detail
    ADD CONSTRAINT dws_assistant_daily_detail_pkey PRIMARY KEY (site_id, stat_date, assistant_id);

ALTER TABLE ONLY dws.dws_assistant_finance_analysis
    ADD CONSTRAINT dws_assistant_finance_analysis_pkey PRIMARY KEY (site_id, stat_date, assistant_id);

ALTER TABLE ONLY dws.dws_assistant_monthly_summary
    ADD CONSTRAINT dws_assistant_monthly_summary_pkey PRIMARY KEY (site_id, stat_month, assistant_id);

ALTER TABLE ONLY dws.dws_assistant_salary_calc
    ADD CONSTRAINT dws_assistant_salary_calc_pkey PRIMARY KEY (site_id, salary_month, assistant_id);

ALTER TABLE ONLY dws.dws_finance_daily_summary
    ADD CONSTRAINT dws_finance_daily_summary_pkey PRIMARY KEY (site_id, stat_date);

ALTER TABLE ONLY dws.dws_finance_discount_detail
    ADD CONSTRAINT dws_finance_discount_detail_pkey PRIMARY KEY (site_id, stat_date, discount_type);

ALTER TABLE ONLY dws.dws_finance_income_structure
    ADD CONSTRAINT dws_finance_income_structure_pkey PRIMARY KEY (site_id, stat_date, structure_type, category);

ALTER TABLE ONLY dws.dws_finance_recharge_summary
    ADD CONSTRAINT dws_finance_recharge_summary_pkey PRIMARY KEY (site_id, stat_date);

ALTER TABLE ONLY dws.dws_funnel_daily
    ADD CONSTRAINT dws_funnel_daily_pkey PRIMARY KEY (dt, funnel_step);

ALTER TABLE ONLY dws.dws_hourly_activity
    ADD CONSTRAINT dws_hourly_activity_pkey PRIMARY KEY (dt, event_hour);

ALTER TABLE ONLY dws.dws_index_percentile_history
    ADD CONSTRAINT dws_index_percentile_history_pkey PRIMARY KEY (site_id, index_type, stat_date);

ALTER TABLE ONLY dws.dws_item_tally
    ADD CONSTRAINT dws_item_tally_pkey PRIMARY KEY (dt, pv_count, cart_count, fav_count, buy_count, buyer_count);

ALTER TABLE ONLY dws.dws_ledger_change
    ADD CONSTRAINT dws_ledger_change_pkey PRIMARY KEY (site_id, change_id);

ALTER TABLE ONLY dws.dws_ledger_draft_line
    ADD CONSTRAINT dws_ledger_draft_line_pkey PRIMARY KEY (site_id, draft_id, row_no);

ALTER TABLE ONLY dws.dws_ledger_draft
    ADD CONSTRAINT dws_ledger_draft_pkey PRIMARY KEY (site_id, draft_id);

ALTER TABLE ONLY dws.dws_member_assistant_relation_index
    ADD CONSTRAINT dws_member_assistant_relation_index_pkey PRIMARY KEY (site_id, member_id, assistant_id);

ALTER TABLE ONLY dws.dws_member_call
    ADD CONSTRAINT dws_member_call_pkey PRIMARY KEY (site_id, call_id);

ALTER TABLE ONLY dws.dws_member_consumption_carried
    ADD CONSTRAINT dws_member_consumption_carried_pkey PRIMARY KEY (site_id, member_id);

ALTER TABLE ONLY dws.dws_member_consumption_summary
    ADD CONSTRAINT dws_member_consumption_summary_pkey PRIMARY KEY (site_id, member_id);

ALTER TABLE ONLY dws.dws_member_due_day
    ADD CONSTRAINT dws_member_due_day_pkey PRIMARY KEY (site_id, stat_date);

ALTER TABLE ONLY dws.dws_member_due
    ADD CONSTRAINT dws_member_due_pkey PRIMARY KEY (site_id, member_id, last_visit_date);

ALTER TABLE ONLY dws.dws_member_newconv_index
    ADD CONSTRAINT dws_member_newconv_index_pkey PRIMARY KEY (site_id, member_id);

ALTER TABLE ONLY dws.dws_member_visit_detail
    ADD CONSTRAINT dws_member_visit_detail_pkey PRIMARY KEY (site_id, visit_date, order_settle_id);

ALTER TABLE ONLY dws.dws_member_winback_index
    ADD CONSTRAINT dws_member_winback_index_pkey PRIMARY KEY (site_id, member_id);

ALTER TABLE ONLY dws.dws_ml_manual_alloc
    ADD CONSTRAINT dws_ml_manual_alloc_pkey PRIMARY KEY (site_id, biz_date, source_id, assistant_id);

ALTER TABLE ONLY dws.dws_ml_manual_source
    ADD CONSTRAINT dws_ml_manual_source_pkey PRIMARY KEY (site_id, source_id);

ALTER TABLE ONLY dws.dws_order_summary
    ADD CONSTRAINT dws_order_summary_pkey PRIMARY KEY (site_id, stat_date, order_settle_id);

ALTER TABLE ONLY dws.dws_pay_rule_change
    ADD CONSTRAINT dws_pay_rule_change_pkey PRIMARY KEY (site_id, change_id);

ALTER TABLE ONLY dws.dws_payroll_close
    ADD CONSTRAINT dws_payroll_close_pkey PRIMARY KEY (site_id, salary_month);

ALTER TABLE ONLY dws.dws_payroll_paid
    ADD CONSTRAINT dws_payroll_paid_pkey PRIMARY KEY (site_id, salary_month, assistant_id);

ALTER TABLE ONLY dws.dws_payroll_working
    ADD CONSTRAINT dws_payroll_working_pkey PRIMARY KEY (site_id, salary_month, assistant_id, line);

ALTER TABLE ONLY dws.dws_user_daily
    ADD CONSTRAINT dws_user_daily_pkey PRIMARY KEY (dt, user_id);

ALTER TABLE ONLY dws.cfg_area_category
    ADD CONSTRAINT one_category_per_area UNIQUE NULLS NOT DISTINCT (site_id, area_name);

ALTER TABLE ONLY dws.cfg_skill_type
    ADD CONSTRAINT one_course_per_skill UNIQUE NULLS NOT DISTINCT (site_id, skill_id);

ALTER TABLE ONLY dws.dws_ledger_draft
    ADD CONSTRAINT one_draft_per_person UNIQUE (site_id, drafted_by);

ALTER TABLE ONLY dws.cfg_card_type
    ADD CONSTRAINT one_row_per_card_type UNIQUE NULLS NOT DISTINCT (site_id, card_type_name);

ALTER TABLE ONLY dws.cfg_index_parameters
    ADD CONSTRAINT one_value_per_parameter_and_start UNIQUE NULLS NOT DISTINCT (site_id, index_type, param_name, effective_from);

ALTER TABLE ONLY dws.cfg_assistant_level_price
    ADD CONSTRAINT prices_of_one_level_do_not_overlap EXCLUDE USING gist (int8range(site_id, site_id, '[]'::text) WITH &&, int4range(assistant_level, assistant_level, '[]'::text) WITH &&, daterange(effective_from, effective_to, '[]'::text) WITH &&);

ALTER TABLE ONLY dws.cfg_bonus_rules
    ADD CONSTRAINT rules_with_equal_conditions_do_not_overlap EXCLUDE USING gist (int8range(site_id, site_id, '[]'::text) WITH &&, dws.text_range(rule_type, rule_type, '[]'::text) WITH &&, int4range(COALESCE(assistant_level, '-1'::integer), COALESCE(assistant_level, '-1'::integer), '[]'::text) WITH &&, numrange(COALESCE(min_hours, (0)::numeric), COALESCE(min_hours, (0)::numeric), '[]'::text) WITH &&, numrange(COALESCE(min_bonus_hours, (0)::numeric), COALESCE(min_bonus_hours, (0)::numeric), '[]'::text) WITH &&, int4range(COALESCE(hours_rank, 0), COALESCE(hours_rank, 0), '[]'::text) WITH &&, daterange(effective_from, effective_to, '[]'::text) WITH &&);

ALTER TABLE ONLY dws.cfg_performance_tier
    ADD CONSTRAINT tiers_of_equal_hours_do_not_overlap EXCLUDE USING gist (int8range(site_id, site_id, '[]'::text) WITH &&, numrange(min_hours, min_hours, '[]'::text) WITH &&, daterange(effective_from, effective_to, '[]'::text) WITH &&);

ALTER TABLE ONLY dws.cfg_performance_tier
    ADD CONSTRAINT tiers_of_one_code_do_not_overlap EXCLUDE USING gist (int8range(site_id, site_id, '[]'::text) WITH &&, dws.text_range(tier_code, tier_code, '[]'::text) WITH &&, daterange(effective_from, effective_to, '[]'::text) WITH &&);

ALTER TABLE ONLY etl.cfg_code_map
    ADD CONSTRAINT cfg_code_map_pkey PRIMARY KEY (code_set, source_code);

ALTER TABLE ONLY meta.console_login
    ADD CONSTRAINT console_login_pkey PRIMARY KEY (name);

ALTER TABLE ONLY meta.console_login
    ADD CONSTRAINT console_login_token_hash_key UNIQUE (token_hash);

ALTER TABLE ONLY meta.console_reveal
    ADD CONSTRAINT console_reveal_pkey PRIMARY KEY (reveal_id);

ALTER TABLE ONLY meta.console_session
    ADD CONSTRAINT console_session_pkey PRIMARY KEY (session_hash);

ALTER TABLE ONLY meta.etl_absent_field
    ADD CONSTRAINT etl_absent_field_pkey PRIMARY KEY (task_code, site_id);

ALTER TABLE ONLY meta.etl_access_rule
    ADD CONSTRAINT etl_access_rule_pkey PRIMARY KEY (object_name);

ALTER TABLE ONLY meta.etl_alert
    ADD CONSTRAINT etl_alert_pkey PRIMARY KEY (alert_id);

ALTER TABLE ONLY meta.etl_check
    ADD CONSTRAINT etl_check_pkey PRIMARY KEY (check_name);

ALTER TABLE ONLY meta.etl_check_result
    ADD CONSTRAINT etl_check_result_pkey PRIMARY KEY (result_id);

ALTER TABLE ONLY meta.etl_classified
    ADD CONSTRAINT etl_classified_pkey PRIMARY KEY (table_oid);

ALTER TABLE ONLY meta.etl_code
    ADD CONSTRAINT etl_code_pkey PRIMARY KEY (name);

ALTER TABLE ONLY meta.etl_copy
    ADD CONSTRAINT etl_copy_pkey PRIMARY KEY (table_name);

ALTER TABLE ONLY meta.etl_cursor
    ADD CONSTRAINT etl_cursor_pkey PRIMARY KEY (task_code, site_id);

ALTER TABLE ONLY meta.etl_declaration
    ADD CONSTRAINT etl_declaration_pkey PRIMARY KEY (kind, name, source, path);

ALTER TABLE ONLY meta.etl_difference
    ADD CONSTRAINT etl_difference_pkey PRIMARY KEY (difference_id);

ALTER TABLE ONLY meta.etl_edit
    ADD CONSTRAINT etl_edit_pkey PRIMARY KEY (edit_id);

ALTER TABLE ONLY meta.etl_endpoint
    ADD CONSTRAINT etl_endpoint_pkey PRIMARY KEY (entity);

ALTER TABLE ONLY meta.etl_erased_record
    ADD CONSTRAINT etl_erased_record_pkey PRIMARY KEY (key_hash);

ALTER TABLE ONLY meta.etl_erasure
    ADD CONSTRAINT etl_erasure_pkey PRIMARY KEY (id_hash);

ALTER TABLE ONLY meta.etl_erasure_salt
    ADD CONSTRAINT etl_erasure_salt_pkey PRIMARY KEY (salt);

ALTER TABLE ONLY meta.etl_fetch
    ADD CONSTRAINT etl_fetch_pkey PRIMARY KEY (fetch_id);

ALTER TABLE ONLY meta.etl_fetch_pruning
    ADD CONSTRAINT etl_fetch_pruning_pkey PRIMARY KEY (is_the_row);

ALTER TABLE ONLY meta.etl_field
    ADD CONSTRAINT etl_field_pkey PRIMARY KEY (task_code, column_name);

ALTER TABLE ONLY meta.etl_flow
    ADD CONSTRAINT etl_flow_pkey PRIMARY KEY (name);

ALTER TABLE ONLY meta.etl_hook
    ADD CONSTRAINT etl_hook_pkey PRIMARY KEY (event, routine);

ALTER TABLE ONLY meta.etl_incident
    ADD CONSTRAINT etl_incident_pkey PRIMARY KEY (incident_id);

ALTER TABLE ONLY meta.etl_key_list
    ADD CONSTRAINT etl_key_list_pkey PRIMARY KEY (entity, site_id, keys_hash);

ALTER TABLE ONLY meta.etl_mapping
    ADD CONSTRAINT etl_mapping_pkey PRIMARY KEY (task_code);

ALTER TABLE ONLY meta.etl_migration
    ADD CONSTRAINT etl_migration_pkey PRIMARY KEY (source, version);

ALTER TABLE ONLY meta.etl_model
    ADD CONSTRAINT etl_model_pkey PRIMARY KEY (table_name);

ALTER TABLE ONLY meta.etl_model_source
    ADD CONSTRAINT etl_model_source_pkey PRIMARY KEY (model, source);

ALTER TABLE ONLY meta.etl_model
    ADD CONSTRAINT etl_model_task_code_key UNIQUE (task_code);

ALTER TABLE ONLY meta.etl_orphans
    ADD CONSTRAINT etl_orphans_pkey PRIMARY KEY (table_name, site_id);

ALTER TABLE ONLY meta.etl_other_time
    ADD CONSTRAINT etl_other_time_pkey PRIMARY KEY (task_code, table_name, time_column);

ALTER TABLE ONLY meta.etl_parameter
    ADD CONSTRAINT etl_parameter_pkey PRIMARY KEY (name);

ALTER TABLE ONLY meta.etl_person_place
    ADD CONSTRAINT etl_person_place_pkey PRIMARY KEY (kind, table_name, id_field);

ALTER TABLE ONLY meta.etl_personal_column
    ADD CONSTRAINT etl_personal_column_pkey PRIMARY KEY (column_name, table_name);

ALTER TABLE ONLY meta.etl_pipeline
    ADD CONSTRAINT etl_pipeline_pkey PRIMARY KEY (name);

ALTER TABLE ONLY meta.etl_planning
    ADD CONSTRAINT etl_planning_pkey PRIMARY KEY (pipeline, site_id);

ALTER TABLE ONLY meta.etl_pruned
    ADD CONSTRAINT etl_pruned_pkey PRIMARY KEY (table_name, site_id);

ALTER TABLE ONLY meta.etl_reject
    ADD CONSTRAINT etl_reject_pkey PRIMARY KEY (reject_id);

ALTER TABLE ONLY meta.etl_release_file
    ADD CONSTRAINT etl_release_file_pkey PRIMARY KEY (release_id, "position");

ALTER TABLE ONLY meta.etl_release
    ADD CONSTRAINT etl_release_pkey PRIMARY KEY (release_id);

ALTER TABLE ONLY meta.etl_request
    ADD CONSTRAINT etl_request_pkey PRIMARY KEY (request_id);

ALTER TABLE ONLY meta.etl_request_scope
    ADD CONSTRAINT etl_request_scope_pkey PRIMARY KEY (request_id);

ALTER TABLE ONLY meta.etl_request_site
    ADD CONSTRAINT etl_request_site_pkey PRIMARY KEY (request_id, site_id);

ALTER TABLE ONLY meta.etl_request_task
    ADD CONSTRAINT etl_request_task_pkey PRIMARY KEY (request_id, site_id, task_code);

ALTER TABLE ONLY meta.etl_revealing
    ADD CONSTRAINT etl_revealing_pkey PRIMARY KEY (table_name);

ALTER TABLE ONLY meta.etl_rights_stamp
    ADD CONSTRAINT etl_rights_stamp_pkey PRIMARY KEY (stamp);

ALTER TABLE ONLY meta.etl_role_right
    ADD CONSTRAINT etl_role_right_pkey PRIMARY KEY (role_id);

ALTER TABLE ONLY meta.etl_role_site
    ADD CONSTRAINT etl_role_site_pkey PRIMARY KEY (role_id);

ALTER TABLE ONLY meta.etl_routine
    ADD CONSTRAINT etl_routine_pkey PRIMARY KEY (routine);

ALTER TABLE ONLY meta.etl_routine_version
    ADD CONSTRAINT etl_routine_version_pkey PRIMARY KEY (version_id);

ALTER TABLE ONLY meta.etl_run
    ADD CONSTRAINT etl_run_pkey PRIMARY KEY (run_id);

ALTER TABLE ONLY meta.etl_schedule
    ADD CONSTRAINT etl_schedule_pkey PRIMARY KEY (name);

ALTER TABLE ONLY meta.etl_schedule_site
    ADD CONSTRAINT etl_schedule_site_pkey PRIMARY KEY (name, site_id);

ALTER TABLE ONLY meta.etl_setting
    ADD CONSTRAINT etl_setting_pkey PRIMARY KEY (name);

ALTER TABLE ONLY meta.etl_shard_lock
    ADD CONSTRAINT etl_shard_lock_pkey PRIMARY KEY (site_id);

ALTER TABLE ONLY meta.etl_short_reach
    ADD CONSTRAINT etl_short_reach_pkey PRIMARY KEY (task_code);

ALTER TABLE ONLY meta.etl_site
    ADD CONSTRAINT etl_site_pkey PRIMARY KEY (pipeline, site_id);

ALTER TABLE ONLY meta.etl_source
    ADD CONSTRAINT etl_source_pkey PRIMARY KEY (source);

ALTER TABLE ONLY meta.etl_step
    ADD CONSTRAINT etl_step_pkey PRIMARY KEY (worker);

ALTER TABLE ONLY meta.etl_table
    ADD CONSTRAINT etl_table_pkey PRIMARY KEY (table_name);

ALTER TABLE ONLY meta.etl_task_code
    ADD CONSTRAINT etl_task_code_pkey PRIMARY KEY (task_code, name);

ALTER TABLE ONLY meta.etl_task_config
    ADD CONSTRAINT etl_task_config_pkey PRIMARY KEY (task_code);

ALTER TABLE ONLY meta.etl_task_windows
    ADD CONSTRAINT etl_task_windows_pkey PRIMARY KEY (task_code);

ALTER TABLE ONLY meta.etl_token
    ADD CONSTRAINT etl_token_pkey PRIMARY KEY (source, site_id);

ALTER TABLE ONLY meta.etl_trigger_link
    ADD CONSTRAINT etl_trigger_link_pkey PRIMARY KEY (table_name, source);

ALTER TABLE ONLY meta.etl_watch
    ADD CONSTRAINT etl_watch_pkey PRIMARY KEY (table_name);

ALTER TABLE ONLY meta.etl_worker
    ADD CONSTRAINT etl_worker_pkey PRIMARY KEY (worker_id);

ALTER TABLE ONLY ods._templates_assistant_accounts_master
    ADD CONSTRAINT _templates_assistant_accounts_master_pkey PRIMARY KEY (site_id, template_id);

ALTER TABLE ONLY ods._templates_assistant_cancellation_records
    ADD CONSTRAINT _templates_assistant_cancellation_records_pkey PRIMARY KEY (site_id, template_id);

ALTER TABLE ONLY ods._templates_assistant_service_records
    ADD CONSTRAINT _templates_assistant_service_records_pkey PRIMARY KEY (site_id, template_id);

ALTER TABLE ONLY ods._templates_goods_stock_movements
    ADD CONSTRAINT _templates_goods_stock_movements_pkey PRIMARY KEY (site_id, template_id);

ALTER TABLE ONLY ods._templates_goods_stock_summary
    ADD CONSTRAINT _templates_goods_stock_summary_pkey PRIMARY KEY (site_id, template_id);

ALTER TABLE ONLY ods._templates_group_buy_packages
    ADD CONSTRAINT _templates_group_buy_packages_pkey PRIMARY KEY (site_id, template_id);

ALTER TABLE ONLY ods._templates_group_buy_redemption_records
    ADD CONSTRAINT _templates_group_buy_redemption_records_pkey PRIMARY KEY (site_id, template_id);

ALTER TABLE ONLY ods._templates_member_balance_changes
    ADD CONSTRAINT _templates_member_balance_changes_pkey PRIMARY KEY (site_id, template_id);

ALTER TABLE ONLY ods._templates_member_profiles
    ADD CONSTRAINT _templates_member_profiles_pkey PRIMARY KEY (site_id, template_id);

ALTER TABLE ONLY ods._templates_member_stored_value_cards
    ADD CONSTRAINT _templates_member_stored_value_cards_pkey PRIMARY KEY (site_id, template_id);

ALTER TABLE ONLY ods._templates_payment_transactions
    ADD CONSTRAINT _templates_payment_transactions_pkey PRIMARY KEY (site_id, template_id);

ALTER TABLE ONLY ods._templates_platform_coupon_redemption_records
    ADD CONSTRAINT _templates_platform_coupon_redemption_records_pkey PRIMARY KEY (site_id, template_id);

ALTER TABLE ONLY ods._templates_recharge_settlements
    ADD CONSTRAINT _templates_recharge_settlements_pkey PRIMARY KEY (site_id, template_id);

ALTER TABLE ONLY ods._templates_refund_transactions
    ADD CONSTRAINT _templates_refund_transactions_pkey PRIMARY KEY (site_id, template_id);

ALTER TABLE ONLY ods._templates_settlement_records
    ADD CONSTRAINT _templates_settlement_records_pkey PRIMARY KEY (site_id, template_id);

ALTER TABLE ONLY ods._templates_settlement_ticket_details
    ADD CONSTRAINT _templates_settlement_ticket_details_pkey PRIMARY KEY (site_id, template_id);

ALTER TABLE ONLY ods._templates_site_profiles
    ADD CONSTRAINT _templates_site_profiles_pkey PRIMARY KEY (site_id, template_id);

ALTER TABLE ONLY ods._templates_site_tables_master
    ADD CONSTRAINT _templates_site_tables_master_pkey PRIMARY KEY (site_id, template_id);

ALTER TABLE ONLY ods._templates_stock_goods_category_tree
    ADD CONSTRAINT _templates_stock_goods_category_tree_pkey PRIMARY KEY (site_id, template_id);

ALTER TABLE ONLY ods._templates_store_goods_master
    ADD CONSTRAINT _templates_store_goods_master_pkey PRIMARY KEY (site_id, template_id);

ALTER TABLE ONLY ods._templates_store_goods_sales_records
    ADD CONSTRAINT _templates_store_goods_sales_records_pkey PRIMARY KEY (site_id, template_id);

ALTER TABLE ONLY ods._templates_table_fee_discount_records
    ADD CONSTRAINT _templates_table_fee_discount_records_pkey PRIMARY KEY (site_id, template_id);

ALTER TABLE ONLY ods._templates_table_fee_transactions
    ADD CONSTRAINT _templates_table_fee_transactions_pkey PRIMARY KEY (site_id, template_id);

ALTER TABLE ONLY ods._templates_tenant_goods_master
    ADD CONSTRAINT _templates_tenant_goods_master_pkey PRIMARY KEY (site_id, template_id);

ALTER TABLE ONLY ods.ods_behavior_file_day
    ADD CONSTRAINT ods_behavior_file_day_pkey PRIMARY KEY (dt, file_id);

ALTER TABLE ONLY ods.ods_behavior_file
    ADD CONSTRAINT ods_behavior_file_pkey PRIMARY KEY (file_id);

CREATE INDEX ads_user_cohort_cohort_dt_idx ON ads.ads_user_cohort USING btree (cohort_dt);

CREATE UNIQUE INDEX dim_assistant_one_current ON dwd.dim_assistant USING btree (site_id, assistant_id) WHERE is_current;

CREATE UNIQUE INDEX dim_goods_category_one_current ON dwd.dim_goods_category USING btree (site_id, category_id) WHERE is_current;

CREATE UNIQUE INDEX dim_member_card_account_one_current ON dwd.dim_member_card_account USING btree (site_id, card_id) WHERE is_current;

CREATE UNIQUE INDEX dim_member_one_current ON dwd.dim_member USING btree (site_id, member_id) WHERE is_current;

CREATE UNIQUE INDEX dim_package_one_current ON dwd.dim_package USING btree (site_id, package_id) WHERE is_current;

CREATE UNIQUE INDEX dim_product_one_current ON dwd.dim_product USING btree (site_id, product_id) WHERE is_current;

CREATE UNIQUE INDEX dim_site_one_current ON dwd.dim_site USING btree (site_id, shop_id) WHERE is_current;

CREATE UNIQUE INDEX dim_store_goods_one_current ON dwd.dim_store_goods USING btree (site_id, store_goods_id) WHERE is_current;

CREATE UNIQUE INDEX dim_table_one_current ON dwd.dim_table USING btree (site_id, table_id) WHERE is_current;

CREATE INDEX dwd_assistant_service_log_site_id_biz_date_idx ON dwd.dwd_assistant_service_log USING btree (site_id, biz_date);

CREATE INDEX dwd_assistant_service_log_site_id_order_settle_id_idx ON dwd.dwd_assistant_service_log USING btree (site_id, order_settle_id);

CREATE INDEX dwd_groupbuy_redemption_site_id_order_settle_id_idx ON dwd.dwd_groupbuy_redemption USING btree (site_id, order_settle_id);

CREATE INDEX dwd_member_balance_change_site_id_biz_date_idx ON dwd.dwd_member_balance_change USING btree (site_id, biz_date);

CREATE INDEX dwd_member_balance_change_site_id_card_id_create_time_balan_idx ON dwd.dwd_member_balance_change USING btree (site_id, card_id, create_time, balance_change_id);

CREATE INDEX dwd_recharge_order_site_id_biz_date_idx ON dwd.dwd_recharge_order USING btree (site_id, biz_date);

CREATE INDEX dwd_recharge_order_site_id_member_id_biz_date_idx ON dwd.dwd_recharge_order USING btree (site_id, member_id, biz_date) WHERE (settle_type = 5);

CREATE INDEX dwd_refund_site_id_biz_date_idx ON dwd.dwd_refund USING btree (site_id, biz_date);

CREATE INDEX dwd_settlement_head_site_id_biz_date_idx ON dwd.dwd_settlement_head USING btree (site_id, biz_date);

CREATE INDEX dwd_store_goods_sale_site_id_biz_date_idx ON dwd.dwd_store_goods_sale USING btree (site_id, biz_date);

CREATE INDEX dwd_table_fee_log_site_id_biz_date_idx ON dwd.dwd_table_fee_log USING btree (site_id, biz_date);

CREATE UNIQUE INDEX dws_assistant_periods_key ON dws.dws_assistant_periods USING btree (site_id, period, assistant_id);

CREATE UNIQUE INDEX dws_finance_periods_key ON dws.dws_finance_periods USING btree (site_id, period);

CREATE INDEX dws_member_call_site_id_member_id_called_at_idx ON dws.dws_member_call USING btree (site_id, member_id, called_at);

CREATE INDEX dws_member_due_site_id_due_date_idx ON dws.dws_member_due USING btree (site_id, due_date);

CREATE INDEX dws_member_visit_detail_site_id_member_id_visit_date_idx ON dws.dws_member_visit_detail USING btree (site_id, member_id, visit_date);

CREATE INDEX dws_ml_manual_source_site_id_biz_date_idx ON dws.dws_ml_manual_source USING btree (site_id, biz_date) WHERE (replaced_at IS NULL);

CREATE INDEX dws_user_buys_dt_idx ON dws.dws_user_buys USING btree (dt);

CREATE INDEX console_reveal_login_name_revealed_at_idx ON meta.console_reveal USING btree (login_name, revealed_at);

CREATE UNIQUE INDEX database_has_one_label ON meta.etl_environment USING btree ((true));

CREATE INDEX etl_check_result_check_name_site_id_checked_at_idx ON meta.etl_check_result USING btree (check_name, site_id, checked_at);

CREATE INDEX etl_check_result_open ON meta.etl_check_result USING btree (site_id, check_name) WHERE is_open;

CREATE INDEX etl_check_task_code_idx ON meta.etl_check USING btree (task_code);

CREATE INDEX etl_cursor_overridden ON meta.etl_cursor USING btree (task_code) WHERE (overridden <> '{}'::tstzmultirange);

CREATE INDEX etl_dependency_producer_idx ON meta.etl_dependency USING btree (producer);

CREATE INDEX etl_dependency_source_idx ON meta.etl_dependency USING btree (source);

CREATE INDEX etl_dependency_task_code_idx ON meta.etl_dependency USING btree (task_code);

CREATE INDEX etl_difference_request_id_site_id_idx ON meta.etl_difference USING btree (request_id, site_id);

CREATE INDEX etl_edit_task_code_site_id_edited_at_idx ON meta.etl_edit USING btree (task_code, site_id, edited_at);

CREATE UNIQUE INDEX etl_endpoint_task_code_idx ON meta.etl_endpoint USING btree (task_code) WHERE (kind <> 'embedded'::text);

CREATE INDEX etl_failure_site_id_task_code_idx ON meta.etl_failure USING btree (site_id, task_code);

CREATE INDEX etl_fetch_confirms ON meta.etl_fetch USING btree (entity, site_id, observed_at) WHERE (confirms IS NOT NULL);

CREATE INDEX etl_fetch_entity_site_id_observed_at_fetch_id_idx ON meta.etl_fetch USING btree (entity, site_id, observed_at, fetch_id);

CREATE INDEX etl_incident_unsent ON meta.etl_incident USING btree (opened_at) WHERE (sent_at IS NULL);

CREATE INDEX etl_last_write_entity_site_id_idx ON meta.etl_last_write USING btree (entity, site_id);

CREATE INDEX etl_lineage_task_code_idx ON meta.etl_lineage USING btree (task_code);

CREATE INDEX etl_lineage_undeclared ON meta.etl_lineage USING btree (task_code) WHERE (state = ANY (ARRAY['found'::text, 'unfollowed'::text]));

CREATE INDEX etl_mark_site_id_task_code_idx ON meta.etl_mark USING btree (site_id, task_code);

CREATE INDEX etl_model_source_source_idx ON meta.etl_model_source USING btree (source);

CREATE UNIQUE INDEX etl_reject_entity_site_id_content_hash_repaired_idx ON meta.etl_reject USING btree (entity, site_id, content_hash, repaired) WHERE (content_hash IS NOT NULL);

CREATE INDEX etl_reject_task_code_site_id_record_key_idx ON meta.etl_reject USING btree (task_code, site_id, record_key);

CREATE INDEX etl_request_finished_at_idx ON meta.etl_request USING btree (finished_at);

CREATE INDEX etl_request_site_site_id_pipeline_idx ON meta.etl_request_site USING btree (site_id, pipeline);

CREATE INDEX etl_request_site_unadmitted ON meta.etl_request_site USING btree (pipeline) WHERE (NOT is_admitted);

CREATE INDEX etl_routine_version_routine_version_id_idx ON meta.etl_routine_version USING btree (routine, version_id);

CREATE INDEX etl_run_finished ON meta.etl_run USING btree (site_id, task_code, run_id) WHERE (finished_at IS NOT NULL);

CREATE INDEX etl_run_held ON meta.etl_run USING btree (site_id, task_code) WHERE ((finished_at IS NULL) AND (job_id IS NULL));

CREATE INDEX etl_run_of_request ON meta.etl_run USING btree (request_id, site_id);

CREATE INDEX etl_run_problem ON meta.etl_run USING btree (request_id, site_id) WHERE is_problem;

CREATE INDEX etl_run_running ON meta.etl_run USING btree (queue) WHERE (status = 'RUNNING'::text);

CREATE INDEX etl_run_unfinished ON meta.etl_run USING btree (site_id, task_code, run_id) WHERE (finished_at IS NULL);

CREATE INDEX etl_signal_name_site_id_idx ON meta.etl_signal USING btree (name, site_id);

CREATE INDEX etl_task_code_name_idx ON meta.etl_task_code USING btree (name);

CREATE UNIQUE INDEX one_open_incident ON meta.etl_incident USING btree (site_id, pipeline, kind, subject) WHERE (resolved_at IS NULL);

CREATE UNIQUE INDEX _rows_assistant_accounts_mast_site_id_record_key_observed_a_idx ON ods._rows_assistant_accounts_master USING btree (site_id, record_key, observed_at, seq);

ALTER TABLE ONLY ods._rows_assistant_accounts_master REPLICA IDENTITY USING INDEX _rows_assistant_accounts_mast_site_id_record_key_observed_a_idx;

CREATE INDEX _rows_assistant_accounts_master_site_id_record_time_idx ON ods._rows_assistant_accounts_master USING btree (site_id, record_time) WHERE (record_time IS NOT NULL);

CREATE UNIQUE INDEX _rows_assistant_cancellation__site_id_record_key_observed_a_idx ON ods._rows_assistant_cancellation_records USING btree (site_id, record_key, observed_at, seq);

ALTER TABLE ONLY ods._rows_assistant_cancellation_records REPLICA IDENTITY USING INDEX _rows_assistant_cancellation__site_id_record_key_observed_a_idx;

CREATE INDEX _rows_assistant_cancellation_records_site_id_record_time_idx ON ods._rows_assistant_cancellation_records USING btree (site_id, record_time) WHERE (record_time IS NOT NULL);

CREATE UNIQUE INDEX _rows_assistant_service_recor_site_id_record_key_observed_a_idx ON ods._rows_assistant_service_records USING btree (site_id, record_key, observed_at, seq);

ALTER TABLE ONLY ods._rows_assistant_service_records REPLICA IDENTITY USING INDEX _rows_assistant_service_recor_site_id_record_key_observed_a_idx;

CREATE INDEX _rows_assistant_service_records_site_id_record_time_idx ON ods._rows_assistant_service_records USING btree (site_id, record_time) WHERE (record_time IS NOT NULL);

CREATE UNIQUE INDEX _rows_goods_stock_movements_site_id_record_key_observed_at__idx ON ods._rows_goods_stock_movements USING btree (site_id, record_key, observed_at, seq);

ALTER TABLE ONLY ods._rows_goods_stock_movements REPLICA IDENTITY USING INDEX _rows_goods_stock_movements_site_id_record_key_observed_at__idx;

CREATE INDEX _rows_goods_stock_movements_site_id_record_time_idx ON ods._rows_goods_stock_movements USING btree (site_id, record_time) WHERE (record_time IS NOT NULL);

CREATE UNIQUE INDEX _rows_goods_stock_summary_site_id_record_key_observed_at_se_idx ON ods._rows_goods_stock_summary USING btree (site_id, record_key, observed_at, seq);

ALTER TABLE ONLY ods._rows_goods_stock_summary REPLICA IDENTITY USING INDEX _rows_goods_stock_summary_site_id_record_key_observed_at_se_idx;

CREATE INDEX _rows_goods_stock_summary_site_id_record_time_idx ON ods._rows_goods_stock_summary USING btree (site_id, record_time) WHERE (record_time IS NOT NULL);

CREATE UNIQUE INDEX _rows_group_buy_packages_site_id_record_key_observed_at_seq_idx ON ods._rows_group_buy_packages USING btree (site_id, record_key, observed_at, seq);

ALTER TABLE ONLY ods._rows_group_buy_packages REPLICA IDENTITY USING INDEX _rows_group_buy_packages_site_id_record_key_observed_at_seq_idx;

CREATE INDEX _rows_group_buy_packages_site_id_record_time_idx ON ods._rows_group_buy_packages USING btree (site_id, record_time) WHERE (record_time IS NOT NULL);

CREATE UNIQUE INDEX _rows_group_buy_redemption_re_site_id_record_key_observed_a_idx ON ods._rows_group_buy_redemption_records USING btree (site_id, record_key, observed_at, seq);

ALTER TABLE ONLY ods._rows_group_buy_redemption_records REPLICA IDENTITY USING INDEX _rows_group_buy_redemption_re_site_id_record_key_observed_a_idx;

CREATE INDEX _rows_group_buy_redemption_records_site_id_record_time_idx ON ods._rows_group_buy_redemption_records USING btree (site_id, record_time) WHERE (record_time IS NOT NULL);

CREATE UNIQUE INDEX _rows_member_balance_changes_site_id_record_key_observed_at_idx ON ods._rows_member_balance_changes USING btree (site_id, record_key, observed_at, seq);

ALTER TABLE ONLY ods._rows_member_balance_changes REPLICA IDENTITY USING INDEX _rows_member_balance_changes_site_id_record_key_observed_at_idx;

CREATE INDEX _rows_member_balance_changes_site_id_record_time_idx ON ods._rows_member_balance_changes USING btree (site_id, record_time) WHERE (record_time IS NOT NULL);

CREATE UNIQUE INDEX _rows_member_profiles_site_id_record_key_observed_at_seq_idx ON ods._rows_member_profiles USING btree (site_id, record_key, observed_at, seq);

ALTER TABLE ONLY ods._rows_member_profiles REPLICA IDENTITY USING INDEX _rows_member_profiles_site_id_record_key_observed_at_seq_idx;

CREATE INDEX _rows_member_profiles_site_id_record_time_idx ON ods._rows_member_profiles USING btree (site_id, record_time) WHERE (record_time IS NOT NULL);

CREATE UNIQUE INDEX _rows_member_stored_value_car_site_id_record_key_observed_a_idx ON ods._rows_member_stored_value_cards USING btree (site_id, record_key, observed_at, seq);

ALTER TABLE ONLY ods._rows_member_stored_value_cards REPLICA IDENTITY USING INDEX _rows_member_stored_value_car_site_id_record_key_observed_a_idx;

CREATE INDEX _rows_member_stored_value_cards_site_id_record_time_idx ON ods._rows_member_stored_value_cards USING btree (site_id, record_time) WHERE (record_time IS NOT NULL);

CREATE UNIQUE INDEX _rows_payment_transactions_site_id_record_key_observed_at_s_idx ON ods._rows_payment_transactions USING btree (site_id, record_key, observed_at, seq);

ALTER TABLE ONLY ods._rows_payment_transactions REPLICA IDENTITY USING INDEX _rows_payment_transactions_site_id_record_key_observed_at_s_idx;

CREATE INDEX _rows_payment_transactions_site_id_record_time_idx ON ods._rows_payment_transactions USING btree (site_id, record_time) WHERE (record_time IS NOT NULL);

CREATE UNIQUE INDEX _rows_platform_coupon_redempt_site_id_record_key_observed_a_idx ON ods._rows_platform_coupon_redemption_records USING btree (site_id, record_key, observed_at, seq);

ALTER TABLE ONLY ods._rows_platform_coupon_redemption_records REPLICA IDENTITY USING INDEX _rows_platform_coupon_redempt_site_id_record_key_observed_a_idx;

CREATE INDEX _rows_platform_coupon_redemption_record_site_id_record_time_idx ON ods._rows_platform_coupon_redemption_records USING btree (site_id, record_time) WHERE (record_time IS NOT NULL);

CREATE UNIQUE INDEX _rows_recharge_settlements_site_id_record_key_observed_at_s_idx ON ods._rows_recharge_settlements USING btree (site_id, record_key, observed_at, seq);

ALTER TABLE ONLY ods._rows_recharge_settlements REPLICA IDENTITY USING INDEX _rows_recharge_settlements_site_id_record_key_observed_at_s_idx;

CREATE INDEX _rows_recharge_settlements_site_id_record_time_idx ON ods._rows_recharge_settlements USING btree (site_id, record_time) WHERE (record_time IS NOT NULL);

CREATE UNIQUE INDEX _rows_refund_transactions_site_id_record_key_observed_at_se_idx ON ods._rows_refund_transactions USING btree (site_id, record_key, observed_at, seq);

ALTER TABLE ONLY ods._rows_refund_transactions REPLICA IDENTITY USING INDEX _rows_refund_transactions_site_id_record_key_observed_at_se_idx;

CREATE INDEX _rows_refund_transactions_site_id_record_time_idx ON ods._rows_refund_transactions USING btree (site_id, record_time) WHERE (record_time IS NOT NULL);

CREATE UNIQUE INDEX _rows_settlement_records_site_id_record_key_observed_at_seq_idx ON ods._rows_settlement_records USING btree (site_id, record_key, observed_at, seq);

ALTER TABLE ONLY ods._rows_settlement_records REPLICA IDENTITY USING INDEX _rows_settlement_records_site_id_record_key_observed_at_seq_idx;

CREATE INDEX _rows_settlement_records_site_id_record_time_idx ON ods._rows_settlement_records USING btree (site_id, record_time) WHERE (record_time IS NOT NULL);

CREATE UNIQUE INDEX _rows_settlement_ticket_detai_site_id_record_key_observed_a_idx ON ods._rows_settlement_ticket_details USING btree (site_id, record_key, observed_at, seq);

ALTER TABLE ONLY ods._rows_settlement_ticket_details REPLICA IDENTITY USING INDEX _rows_settlement_ticket_detai_site_id_record_key_observed_a_idx;

CREATE INDEX _rows_settlement_ticket_details_site_id_record_time_idx ON ods._rows_settlement_ticket_details USING btree (site_id, record_time) WHERE (record_time IS NOT NULL);

CREATE UNIQUE INDEX _rows_site_profiles_site_id_record_key_observed_at_seq_idx ON ods._rows_site_profiles USING btree (site_id, record_key, observed_at, seq);

ALTER TABLE ONLY ods._rows_site_profiles REPLICA IDENTITY USING INDEX _rows_site_profiles_site_id_record_key_observed_at_seq_idx;

CREATE INDEX _rows_site_profiles_site_id_record_time_idx ON ods._rows_site_profiles USING btree (site_id, record_time) WHERE (record_time IS NOT NULL);

CREATE UNIQUE INDEX _rows_site_tables_master_site_id_record_key_observed_at_seq_idx ON ods._rows_site_tables_master USING btree (site_id, record_key, observed_at, seq);

ALTER TABLE ONLY ods._rows_site_tables_master REPLICA IDENTITY USING INDEX _rows_site_tables_master_site_id_record_key_observed_at_seq_idx;

CREATE INDEX _rows_site_tables_master_site_id_record_time_idx ON ods._rows_site_tables_master USING btree (site_id, record_time) WHERE (record_time IS NOT NULL);

CREATE UNIQUE INDEX _rows_stock_goods_category_tr_site_id_record_key_observed_a_idx ON ods._rows_stock_goods_category_tree USING btree (site_id, record_key, observed_at, seq);

ALTER TABLE ONLY ods._rows_stock_goods_category_tree REPLICA IDENTITY USING INDEX _rows_stock_goods_category_tr_site_id_record_key_observed_a_idx;

CREATE INDEX _rows_stock_goods_category_tree_site_id_record_time_idx ON ods._rows_stock_goods_category_tree USING btree (site_id, record_time) WHERE (record_time IS NOT NULL);

CREATE UNIQUE INDEX _rows_store_goods_master_site_id_record_key_observed_at_seq_idx ON ods._rows_store_goods_master USING btree (site_id, record_key, observed_at, seq);

ALTER TABLE ONLY ods._rows_store_goods_master REPLICA IDENTITY USING INDEX _rows_store_goods_master_site_id_record_key_observed_at_seq_idx;

CREATE INDEX _rows_store_goods_master_site_id_record_time_idx ON ods._rows_store_goods_master USING btree (site_id, record_time) WHERE (record_time IS NOT NULL);

CREATE UNIQUE INDEX _rows_store_goods_sales_recor_site_id_record_key_observed_a_idx ON ods._rows_store_goods_sales_records USING btree (site_id, record_key, observed_at, seq);

ALTER TABLE ONLY ods._rows_store_goods_sales_records REPLICA IDENTITY USING INDEX _rows_store_goods_sales_recor_site_id_record_key_observed_a_idx;

CREATE INDEX _rows_store_goods_sales_records_site_id_record_time_idx ON ods._rows_store_goods_sales_records USING btree (site_id, record_time) WHERE (record_time IS NOT NULL);

CREATE UNIQUE INDEX _rows_table_fee_discount_reco_site_id_record_key_observed_a_idx ON ods._rows_table_fee_discount_records USING btree (site_id, record_key, observed_at, seq);

ALTER TABLE ONLY ods._rows_table_fee_discount_records REPLICA IDENTITY USING INDEX _rows_table_fee_discount_reco_site_id_record_key_observed_a_idx;

CREATE INDEX _rows_table_fee_discount_records_site_id_record_time_idx ON ods._rows_table_fee_discount_records USING btree (site_id, record_time) WHERE (record_time IS NOT NULL);

CREATE UNIQUE INDEX _rows_table_fee_transactions_site_id_record_key_observed_at_idx ON ods._rows_table_fee_transactions USING btree (site_id, record_key, observed_at, seq);

ALTER TABLE ONLY ods._rows_table_fee_transactions REPLICA IDENTITY USING INDEX _rows_table_fee_transactions_site_id_record_key_observed_at_idx;

CREATE INDEX _rows_table_fee_transactions_site_id_record_time_idx ON ods._rows_table_fee_transactions USING btree (site_id, record_time) WHERE (record_time IS NOT NULL);

CREATE UNIQUE INDEX _rows_tenant_goods_master_site_id_record_key_observed_at_se_idx ON ods._rows_tenant_goods_master USING btree (site_id, record_key, observed_at, seq);

ALTER TABLE ONLY ods._rows_tenant_goods_master REPLICA IDENTITY USING INDEX _rows_tenant_goods_master_site_id_record_key_observed_at_se_idx;

CREATE INDEX _rows_tenant_goods_master_site_id_record_time_idx ON ods._rows_tenant_goods_master USING btree (site_id, record_time) WHERE (record_time IS NOT NULL);

CREATE UNIQUE INDEX content_lands_once ON ods.ods_behavior_file USING btree (content_sha256) WHERE (withdrawn_at IS NULL);

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON ads.ads_anomaly_daily FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE ads.ads_anomaly_daily ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON ads.ads_attribution_path FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE ads.ads_attribution_path ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON ads.ads_item_top FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE ads.ads_item_top ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON ads.ads_kpi_dashboard FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE ads.ads_kpi_dashboard ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON ads.ads_retention_cohort FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE ads.ads_retention_cohort ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON ads.ads_user_cohort FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE ads.ads_user_cohort ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON ads.ads_user_feature_wide FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE ads.ads_user_feature_wide ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dwd.dim_assistant FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dwd.dim_assistant ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dwd.dim_goods_category FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dwd.dim_goods_category ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dwd.dim_member FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dwd.dim_member ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dwd.dim_member_card_account FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dwd.dim_member_card_account ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dwd.dim_package FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dwd.dim_package ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dwd.dim_product FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dwd.dim_product ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dwd.dim_site FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dwd.dim_site ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dwd.dim_store_goods FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dwd.dim_store_goods ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dwd.dim_table FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dwd.dim_table ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dwd.dwd_assistant_service_log FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dwd.dwd_assistant_service_log ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dwd.dwd_assistant_trash_event FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dwd.dwd_assistant_trash_event ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dwd.dwd_behavior_trail FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dwd.dwd_behavior_trail ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dwd.dwd_goods_stock_movement FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dwd.dwd_goods_stock_movement ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dwd.dwd_goods_stock_summary FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dwd.dwd_goods_stock_summary ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dwd.dwd_groupbuy_redemption FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dwd.dwd_groupbuy_redemption ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dwd.dwd_member_balance_change FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dwd.dwd_member_balance_change ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dwd.dwd_payment FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dwd.dwd_payment ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dwd.dwd_platform_coupon_redemption FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dwd.dwd_platform_coupon_redemption ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dwd.dwd_recharge_order FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dwd.dwd_recharge_order ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dwd.dwd_refund FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dwd.dwd_refund ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dwd.dwd_settlement_head FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dwd.dwd_settlement_head ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dwd.dwd_store_goods_sale FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dwd.dwd_store_goods_sale ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dwd.dwd_table_fee_adjust FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dwd.dwd_table_fee_adjust ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dwd.dwd_table_fee_log FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dwd.dwd_table_fee_log ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dwd.dwd_ticket_line FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dwd.dwd_ticket_line ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_watch_delete_a60148 AFTER DELETE ON dwd.cfg_behavior_session REFERENCING OLD TABLE AS old_rows FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_a60148f0dd9a();

CREATE TRIGGER strata_watch_insert_a60148 AFTER INSERT ON dwd.cfg_behavior_session REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_a60148f0dd9a();

CREATE TRIGGER strata_watch_replica_a60148 AFTER INSERT OR DELETE OR UPDATE ON dwd.cfg_behavior_session FOR EACH ROW WHEN ((current_setting('session_replication_role'::text) = 'replica'::text)) EXECUTE FUNCTION strata_capture.log_a60148f0dd9a();

ALTER TABLE dwd.cfg_behavior_session ENABLE REPLICA TRIGGER strata_watch_replica_a60148;

CREATE TRIGGER strata_watch_truncate_a60148 AFTER TRUNCATE ON dwd.cfg_behavior_session FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_a60148f0dd9a();

ALTER TABLE dwd.cfg_behavior_session ENABLE ALWAYS TRIGGER strata_watch_truncate_a60148;

CREATE TRIGGER strata_watch_update_a60148 AFTER UPDATE ON dwd.cfg_behavior_session FOR EACH ROW EXECUTE FUNCTION strata_capture.log_a60148f0dd9a();

CREATE TRIGGER closed_for_good BEFORE DELETE OR UPDATE OR TRUNCATE ON dws.dws_payroll_close FOR EACH STATEMENT EXECUTE FUNCTION dws.keep_payroll();

CREATE TRIGGER closed_for_good BEFORE DELETE OR UPDATE OR TRUNCATE ON dws.dws_payroll_paid FOR EACH STATEMENT EXECUTE FUNCTION dws.keep_payroll();

CREATE TRIGGER closed_for_good BEFORE DELETE OR UPDATE OR TRUNCATE ON dws.dws_payroll_working FOR EACH STATEMENT EXECUTE FUNCTION dws.keep_payroll();

CREATE TRIGGER closed_to_more BEFORE INSERT ON dws.dws_payroll_paid FOR EACH ROW EXECUTE FUNCTION dws.keep_payroll();

CREATE TRIGGER closed_to_more BEFORE INSERT ON dws.dws_payroll_working FOR EACH ROW EXECUTE FUNCTION dws.keep_payroll();

CREATE TRIGGER edits_are_logged AFTER INSERT OR DELETE OR UPDATE ON dws.cfg_assistant_level_price FOR EACH ROW EXECUTE FUNCTION dws.log_rule_edit('price');

CREATE TRIGGER edits_are_logged AFTER INSERT OR DELETE OR UPDATE ON dws.cfg_bonus_rules FOR EACH ROW EXECUTE FUNCTION dws.log_rule_edit('bonus');

CREATE TRIGGER edits_are_logged AFTER INSERT OR DELETE OR UPDATE ON dws.cfg_performance_tier FOR EACH ROW EXECUTE FUNCTION dws.log_rule_edit('tier');

CREATE TRIGGER parameter_is_known_and_in_range BEFORE INSERT OR UPDATE ON dws.cfg_index_parameters FOR EACH ROW EXECUTE FUNCTION dws.check_index_parameter();

CREATE TRIGGER parameters_agree AFTER INSERT OR DELETE OR UPDATE ON dws.cfg_index_parameters FOR EACH STATEMENT EXECUTE FUNCTION dws.check_index_parameter_pairs();

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dws.dws_assistant_customer_carried FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dws.dws_assistant_customer_carried ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dws.dws_assistant_customer_stats FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dws.dws_assistant_customer_stats ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dws.dws_assistant_daily_detail FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dws.dws_assistant_daily_detail ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dws.dws_assistant_finance_analysis FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dws.dws_assistant_finance_analysis ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dws.dws_assistant_monthly_summary FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dws.dws_assistant_monthly_summary ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dws.dws_assistant_salary_calc FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dws.dws_assistant_salary_calc ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dws.dws_finance_daily_summary FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dws.dws_finance_daily_summary ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dws.dws_finance_discount_detail FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dws.dws_finance_discount_detail ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dws.dws_finance_income_structure FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dws.dws_finance_income_structure ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dws.dws_finance_recharge_summary FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dws.dws_finance_recharge_summary ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dws.dws_funnel_daily FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dws.dws_funnel_daily ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dws.dws_hourly_activity FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dws.dws_hourly_activity ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dws.dws_item_tally FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dws.dws_item_tally ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dws.dws_member_assistant_relation_index FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dws.dws_member_assistant_relation_index ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dws.dws_member_consumption_carried FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dws.dws_member_consumption_carried ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dws.dws_member_consumption_summary FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dws.dws_member_consumption_summary ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dws.dws_member_newconv_index FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dws.dws_member_newconv_index ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dws.dws_member_visit_detail FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dws.dws_member_visit_detail ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dws.dws_member_winback_index FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dws.dws_member_winback_index ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dws.dws_order_summary FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dws.dws_order_summary ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dws.dws_user_buys FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dws.dws_user_buys ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_edit AFTER INSERT OR DELETE OR UPDATE OR TRUNCATE ON dws.dws_user_daily FOR EACH STATEMENT WHEN ((COALESCE(current_setting('strata.run_id'::text, true), ''::text) = ''::text)) EXECUTE FUNCTION meta.note_edit();

ALTER TABLE dws.dws_user_daily ENABLE ALWAYS TRIGGER strata_edit;

CREATE TRIGGER strata_watch_delete_026b73 AFTER DELETE ON dws.cfg_skill_type REFERENCING OLD TABLE AS old_rows FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_026b739e07e7();

CREATE TRIGGER strata_watch_delete_5e91db AFTER DELETE ON dws.cfg_assistant_level_price REFERENCING OLD TABLE AS old_rows FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_5e91db4db1ca();

CREATE TRIGGER strata_watch_delete_5f3184 AFTER DELETE ON dws.cfg_bonus_rules REFERENCING OLD TABLE AS old_rows FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_5f318484296a();

CREATE TRIGGER strata_watch_delete_715a18 AFTER DELETE ON dws.cfg_index_parameters REFERENCING OLD TABLE AS old_rows FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_715a180c0dff();

CREATE TRIGGER strata_watch_delete_72b926 AFTER DELETE ON dws.cfg_area_category REFERENCING OLD TABLE AS old_rows FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_72b926759127();

CREATE TRIGGER strata_watch_delete_87744c AFTER DELETE ON dws.cfg_display_score REFERENCING OLD TABLE AS old_rows FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_87744c2d22a9();

CREATE TRIGGER strata_watch_delete_a5bf3a AFTER DELETE ON dws.cfg_performance_tier REFERENCING OLD TABLE AS old_rows FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_a5bf3abf6783();

CREATE TRIGGER strata_watch_delete_bf6c0b AFTER DELETE ON dws.cfg_card_type REFERENCING OLD TABLE AS old_rows FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_bf6c0b3efa75();

CREATE TRIGGER strata_watch_delete_c7c7f6 AFTER DELETE ON dws.cfg_retention REFERENCING OLD TABLE AS old_rows FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_c7c7f6c50939();

CREATE TRIGGER strata_watch_insert_026b73 AFTER INSERT ON dws.cfg_skill_type REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_026b739e07e7();

CREATE TRIGGER strata_watch_insert_5e91db AFTER INSERT ON dws.cfg_assistant_level_price REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_5e91db4db1ca();

CREATE TRIGGER strata_watch_insert_5f3184 AFTER INSERT ON dws.cfg_bonus_rules REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_5f318484296a();

CREATE TRIGGER strata_watch_insert_715a18 AFTER INSERT ON dws.cfg_index_parameters REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_715a180c0dff();

CREATE TRIGGER strata_watch_insert_72b926 AFTER INSERT ON dws.cfg_area_category REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_72b926759127();

CREATE TRIGGER strata_watch_insert_87744c AFTER INSERT ON dws.cfg_display_score REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_87744c2d22a9();

CREATE TRIGGER strata_watch_insert_a5bf3a AFTER INSERT ON dws.cfg_performance_tier REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_a5bf3abf6783();

CREATE TRIGGER strata_watch_insert_bf6c0b AFTER INSERT ON dws.cfg_card_type REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_bf6c0b3efa75();

CREATE TRIGGER strata_watch_insert_c7c7f6 AFTER INSERT ON dws.cfg_retention REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_c7c7f6c50939();

CREATE TRIGGER strata_watch_replica_026b73 AFTER INSERT OR DELETE OR UPDATE ON dws.cfg_skill_type FOR EACH ROW WHEN ((current_setting('session_replication_role'::text) = 'replica'::text)) EXECUTE FUNCTION strata_capture.log_026b739e07e7();

ALTER TABLE dws.cfg_skill_type ENABLE REPLICA TRIGGER strata_watch_replica_026b73;

CREATE TRIGGER strata_watch_replica_5e91db AFTER INSERT OR DELETE OR UPDATE ON dws.cfg_assistant_level_price FOR EACH ROW WHEN ((current_setting('session_replication_role'::text) = 'replica'::text)) EXECUTE FUNCTION strata_capture.log_5e91db4db1ca();

ALTER TABLE dws.cfg_assistant_level_price ENABLE REPLICA TRIGGER strata_watch_replica_5e91db;

CREATE TRIGGER strata_watch_replica_5f3184 AFTER INSERT OR DELETE OR UPDATE ON dws.cfg_bonus_rules FOR EACH ROW WHEN ((current_setting('session_replication_role'::text) = 'replica'::text)) EXECUTE FUNCTION strata_capture.log_5f318484296a();

ALTER TABLE dws.cfg_bonus_rules ENABLE REPLICA TRIGGER strata_watch_replica_5f3184;

CREATE TRIGGER strata_watch_replica_715a18 AFTER INSERT OR DELETE OR UPDATE ON dws.cfg_index_parameters FOR EACH ROW WHEN ((current_setting('session_replication_role'::text) = 'replica'::text)) EXECUTE FUNCTION strata_capture.log_715a180c0dff();

ALTER TABLE dws.cfg_index_parameters ENABLE REPLICA TRIGGER strata_watch_replica_715a18;

CREATE TRIGGER strata_watch_replica_72b926 AFTER INSERT OR DELETE OR UPDATE ON dws.cfg_area_category FOR EACH ROW WHEN ((current_setting('session_replication_role'::text) = 'replica'::text)) EXECUTE FUNCTION strata_capture.log_72b926759127();

ALTER TABLE dws.cfg_area_category ENABLE REPLICA TRIGGER strata_watch_replica_72b926;

CREATE TRIGGER strata_watch_replica_87744c AFTER INSERT OR DELETE OR UPDATE ON dws.cfg_display_score FOR EACH ROW WHEN ((current_setting('session_replication_role'::text) = 'replica'::text)) EXECUTE FUNCTION strata_capture.log_87744c2d22a9();

ALTER TABLE dws.cfg_display_score ENABLE REPLICA TRIGGER strata_watch_replica_87744c;

CREATE TRIGGER strata_watch_replica_a5bf3a AFTER INSERT OR DELETE OR UPDATE ON dws.cfg_performance_tier FOR EACH ROW WHEN ((current_setting('session_replication_role'::text) = 'replica'::text)) EXECUTE FUNCTION strata_capture.log_a5bf3abf6783();

ALTER TABLE dws.cfg_performance_tier ENABLE REPLICA TRIGGER strata_watch_replica_a5bf3a;

CREATE TRIGGER strata_watch_replica_bf6c0b AFTER INSERT OR DELETE OR UPDATE ON dws.cfg_card_type FOR EACH ROW WHEN ((current_setting('session_replication_role'::text) = 'replica'::text)) EXECUTE FUNCTION strata_capture.log_bf6c0b3efa75();

ALTER TABLE dws.cfg_card_type ENABLE REPLICA TRIGGER strata_watch_replica_bf6c0b;

CREATE TRIGGER strata_watch_replica_c7c7f6 AFTER INSERT OR DELETE OR UPDATE ON dws.cfg_retention FOR EACH ROW WHEN ((current_setting('session_replication_role'::text) = 'replica'::text)) EXECUTE FUNCTION strata_capture.log_c7c7f6c50939();

ALTER TABLE dws.cfg_retention ENABLE REPLICA TRIGGER strata_watch_replica_c7c7f6;

CREATE TRIGGER strata_watch_truncate_026b73 AFTER TRUNCATE ON dws.cfg_skill_type FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_026b739e07e7();

ALTER TABLE dws.cfg_skill_type ENABLE ALWAYS TRIGGER strata_watch_truncate_026b73;

CREATE TRIGGER strata_watch_truncate_5e91db AFTER TRUNCATE ON dws.cfg_assistant_level_price FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_5e91db4db1ca();

ALTER TABLE dws.cfg_assistant_level_price ENABLE ALWAYS TRIGGER strata_watch_truncate_5e91db;

CREATE TRIGGER strata_watch_truncate_5f3184 AFTER TRUNCATE ON dws.cfg_bonus_rules FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_5f318484296a();

ALTER TABLE dws.cfg_bonus_rules ENABLE ALWAYS TRIGGER strata_watch_truncate_5f3184;

CREATE TRIGGER strata_watch_truncate_715a18 AFTER TRUNCATE ON dws.cfg_index_parameters FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_715a180c0dff();

ALTER TABLE dws.cfg_index_parameters ENABLE ALWAYS TRIGGER strata_watch_truncate_715a18;

CREATE TRIGGER strata_watch_truncate_72b926 AFTER TRUNCATE ON dws.cfg_area_category FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_72b926759127();

ALTER TABLE dws.cfg_area_category ENABLE ALWAYS TRIGGER strata_watch_truncate_72b926;

CREATE TRIGGER strata_watch_truncate_87744c AFTER TRUNCATE ON dws.cfg_display_score FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_87744c2d22a9();

ALTER TABLE dws.cfg_display_score ENABLE ALWAYS TRIGGER strata_watch_truncate_87744c;

CREATE TRIGGER strata_watch_truncate_a5bf3a AFTER TRUNCATE ON dws.cfg_performance_tier FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_a5bf3abf6783();

ALTER TABLE dws.cfg_performance_tier ENABLE ALWAYS TRIGGER strata_watch_truncate_a5bf3a;

CREATE TRIGGER strata_watch_truncate_bf6c0b AFTER TRUNCATE ON dws.cfg_card_type FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_bf6c0b3efa75();

ALTER TABLE dws.cfg_card_type ENABLE ALWAYS TRIGGER strata_watch_truncate_bf6c0b;

CREATE TRIGGER strata_watch_truncate_c7c7f6 AFTER TRUNCATE ON dws.cfg_retention FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_c7c7f6c50939();

ALTER TABLE dws.cfg_retention ENABLE ALWAYS TRIGGER strata_watch_truncate_c7c7f6;

CREATE TRIGGER strata_watch_update_026b73 AFTER UPDATE ON dws.cfg_skill_type FOR EACH ROW EXECUTE FUNCTION strata_capture.log_026b739e07e7();

CREATE TRIGGER strata_watch_update_5e91db AFTER UPDATE ON dws.cfg_assistant_level_price FOR EACH ROW EXECUTE FUNCTION strata_capture.log_5e91db4db1ca();

CREATE TRIGGER strata_watch_update_5f3184 AFTER UPDATE ON dws.cfg_bonus_rules FOR EACH ROW EXECUTE FUNCTION strata_capture.log_5f318484296a();

CREATE TRIGGER strata_watch_update_715a18 AFTER UPDATE ON dws.cfg_index_parameters FOR EACH ROW EXECUTE FUNCTION strata_capture.log_715a180c0dff();

CREATE TRIGGER strata_watch_update_72b926 AFTER UPDATE ON dws.cfg_area_category FOR EACH ROW EXECUTE FUNCTION strata_capture.log_72b926759127();

CREATE TRIGGER strata_watch_update_87744c AFTER UPDATE ON dws.cfg_display_score FOR EACH ROW EXECUTE FUNCTION strata_capture.log_87744c2d22a9();

CREATE TRIGGER strata_watch_update_a5bf3a AFTER UPDATE ON dws.cfg_performance_tier FOR EACH ROW EXECUTE FUNCTION strata_capture.log_a5bf3abf6783();

CREATE TRIGGER strata_watch_update_bf6c0b AFTER UPDATE ON dws.cfg_card_type FOR EACH ROW EXECUTE FUNCTION strata_capture.log_bf6c0b3efa75();

CREATE TRIGGER strata_watch_update_c7c7f6 AFTER UPDATE ON dws.cfg_retention FOR EACH ROW EXECUTE FUNCTION strata_capture.log_c7c7f6c50939();

CREATE TRIGGER strata_watch_delete_9edf0b AFTER DELETE ON etl.cfg_code_map REFERENCING OLD TABLE AS old_rows FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_9edf0b382885();

CREATE TRIGGER strata_watch_insert_9edf0b AFTER INSERT ON etl.cfg_code_map REFERENCING NEW TABLE AS new_rows FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_9edf0b382885();

CREATE TRIGGER strata_watch_replica_9edf0b AFTER INSERT OR DELETE OR UPDATE ON etl.cfg_code_map FOR EACH ROW WHEN ((current_setting('session_replication_role'::text) = 'replica'::text)) EXECUTE FUNCTION strata_capture.log_9edf0b382885();

ALTER TABLE etl.cfg_code_map ENABLE REPLICA TRIGGER strata_watch_replica_9edf0b;

CREATE TRIGGER strata_watch_truncate_9edf0b AFTER TRUNCATE ON etl.cfg_code_map FOR EACH STATEMENT EXECUTE FUNCTION strata_capture.log_9edf0b382885();

ALTER TABLE etl.cfg_code_map ENABLE ALWAYS TRIGGER strata_watch_truncate_9edf0b;

CREATE TRIGGER strata_watch_update_9edf0b AFTER UPDATE ON etl.cfg_code_map FOR EACH ROW EXECUTE FUNCTION strata_capture.log_9edf0b382885();

CREATE TRIGGER check_endpoint BEFORE INSERT OR UPDATE ON meta.etl_endpoint FOR EACH ROW EXECUTE FUNCTION meta.check_endpoint();

CREATE TRIGGER check_source BEFORE INSERT OR UPDATE ON meta.etl_source FOR EACH ROW EXECUTE FUNCTION meta.check_source();

CREATE TRIGGER follow_field AFTER INSERT OR DELETE OR UPDATE ON meta.etl_field FOR EACH ROW EXECUTE FUNCTION meta.follow_field();

CREATE TRIGGER follow_sites AFTER UPDATE OF has_sites ON meta.etl_pipeline FOR EACH ROW WHEN ((old.has_sites <> new.has_sites)) EXECUTE FUNCTION meta.follow_sites();

CREATE TRIGGER follow_task_edit AFTER UPDATE OF procedure, grain, worker, targets, sequential, params, depends_on, reach, optional, enabled ON meta.etl_task_config FOR EACH ROW EXECUTE FUNCTION meta.follow_task_edit();

CREATE TRIGGER write_row INSTEAD OF INSERT OR DELETE OR UPDATE ON ods.assistant_accounts_master FOR EACH ROW EXECUTE FUNCTION meta.write_ods_row();

CREATE TRIGGER write_row INSTEAD OF INSERT OR DELETE OR UPDATE ON ods.assistant_cancellation_records FOR EACH ROW EXECUTE FUNCTION meta.write_ods_row();

CREATE TRIGGER write_row INSTEAD OF INSERT OR DELETE OR UPDATE ON ods.assistant_service_records FOR EACH ROW EXECUTE FUNCTION meta.write_ods_row();

CREATE TRIGGER write_row INSTEAD OF INSERT OR DELETE OR UPDATE ON ods.goods_stock_movements FOR EACH ROW EXECUTE FUNCTION meta.write_ods_row();

CREATE TRIGGER write_row INSTEAD OF INSERT OR DELETE OR UPDATE ON ods.goods_stock_summary FOR EACH ROW EXECUTE FUNCTION meta.write_ods_row();

CREATE TRIGGER write_row INSTEAD OF INSERT OR DELETE OR UPDATE ON ods.group_buy_packages FOR EACH ROW EXECUTE FUNCTION meta.write_ods_row();

CREATE TRIGGER write_row INSTEAD OF INSERT OR DELETE OR UPDATE ON ods.group_buy_redemption_records FOR EACH ROW EXECUTE FUNCTION meta.write_ods_row();

CREATE TRIGGER write_row INSTEAD OF INSERT OR DELETE OR UPDATE ON ods.member_balance_changes FOR EACH ROW EXECUTE FUNCTION meta.write_ods_row();

CREATE TRIGGER write_row INSTEAD OF INSERT OR DELETE OR UPDATE ON ods.member_profiles FOR EACH ROW EXECUTE FUNCTION meta.write_ods_row();

CREATE TRIGGER write_row INSTEAD OF INSERT OR DELETE OR UPDATE ON ods.member_stored_value_cards FOR EACH ROW EXECUTE FUNCTION meta.write_ods_row();

CREATE TRIGGER write_row INSTEAD OF INSERT OR DELETE OR UPDATE ON ods.payment_transactions FOR EACH ROW EXECUTE FUNCTION meta.write_ods_row();

CREATE TRIGGER write_row INSTEAD OF INSERT OR DELETE OR UPDATE ON ods.platform_coupon_redemption_records FOR EACH ROW EXECUTE FUNCTION meta.write_ods_row();

CREATE TRIGGER write_row INSTEAD OF INSERT OR DELETE OR UPDATE ON ods.recharge_settlements FOR EACH ROW EXECUTE FUNCTION meta.write_ods_row();

CREATE TRIGGER write_row INSTEAD OF INSERT OR DELETE OR UPDATE ON ods.refund_transactions FOR EACH ROW EXECUTE FUNCTION meta.write_ods_row();

CREATE TRIGGER write_row INSTEAD OF INSERT OR DELETE OR UPDATE ON ods.settlement_records FOR EACH ROW EXECUTE FUNCTION meta.write_ods_row();

CREATE TRIGGER write_row INSTEAD OF INSERT OR DELETE OR UPDATE ON ods.settlement_ticket_details FOR EACH ROW EXECUTE FUNCTION meta.write_ods_row();

CREATE TRIGGER write_row INSTEAD OF INSERT OR DELETE OR UPDATE ON ods.site_profiles FOR EACH ROW EXECUTE FUNCTION meta.write_ods_row();

CREATE TRIGGER write_row INSTEAD OF INSERT OR DELETE OR UPDATE ON ods.site_tables_master FOR EACH ROW EXECUTE FUNCTION meta.write_ods_row();

CREATE TRIGGER write_row INSTEAD OF INSERT OR DELETE OR UPDATE ON ods.stock_goods_category_tree FOR EACH ROW EXECUTE FUNCTION meta.write_ods_row();

CREATE TRIGGER write_row INSTEAD OF INSERT OR DELETE OR UPDATE ON ods.store_goods_master FOR EACH ROW EXECUTE FUNCTION meta.write_ods_row();

CREATE TRIGGER write_row INSTEAD OF INSERT OR DELETE OR UPDATE ON ods.store_goods_sales_records FOR EACH ROW EXECUTE FUNCTION meta.write_ods_row();

CREATE TRIGGER write_row INSTEAD OF INSERT OR DELETE OR UPDATE ON ods.table_fee_discount_records FOR EACH ROW EXECUTE FUNCTION meta.write_ods_row();

CREATE TRIGGER write_row INSTEAD OF INSERT OR DELETE OR UPDATE ON ods.table_fee_transactions FOR EACH ROW EXECUTE FUNCTION meta.write_ods_row();

CREATE TRIGGER write_row INSTEAD OF INSERT OR DELETE OR UPDATE ON ods.tenant_goods_master FOR EACH ROW EXECUTE FUNCTION meta.write_ods_row();

ALTER TABLE ONLY dws.dws_ledger_draft_line
    ADD CONSTRAINT dws_ledger_draft_line_site_id_draft_id_fkey FOREIGN KEY (site_id, draft_id) REFERENCES dws.dws_ledger_draft(site_id, draft_id) ON DELETE CASCADE;

ALTER TABLE ONLY dws.dws_payroll_paid
    ADD CONSTRAINT dws_payroll_paid_site_id_salary_month_fkey FOREIGN KEY (site_id, salary_month) REFERENCES dws.dws_payroll_close(site_id, salary_month);

ALTER TABLE ONLY meta.console_session
    ADD CONSTRAINT console_session_login_name_fkey FOREIGN KEY (login_name) REFERENCES meta.console_login(name) ON DELETE CASCADE;

ALTER TABLE ONLY meta.etl_absent_field
    ADD CONSTRAINT etl_absent_field_task_code_fkey FOREIGN KEY (task_code) REFERENCES meta.etl_mapping(task_code) ON DELETE CASCADE;

ALTER TABLE ONLY meta.etl_check_result
    ADD CONSTRAINT etl_check_result_check_name_fkey FOREIGN KEY (check_name) REFERENCES meta.etl_check(check_name) ON DELETE CASCADE;

ALTER TABLE ONLY meta.etl_check
    ADD CONSTRAINT etl_check_task_code_fkey FOREIGN KEY (task_code) REFERENCES meta.etl_task_config(task_code) ON DELETE CASCADE;

ALTER TABLE ONLY meta.etl_cursor
    ADD CONSTRAINT etl_cursor_task_code_fkey FOREIGN KEY (task_code) REFERENCES meta.etl_task_config(task_code) ON DELETE CASCADE;

ALTER TABLE ONLY meta.etl_dependency
    ADD CONSTRAINT etl_dependency_task_code_fkey FOREIGN KEY (task_code) REFERENCES meta.etl_task_config(task_code) ON DELETE CASCADE;

ALTER TABLE ONLY meta.etl_difference
    ADD CONSTRAINT etl_difference_request_id_fkey FOREIGN KEY (request_id) REFERENCES meta.etl_request(request_id) ON DELETE CASCADE;

ALTER TABLE ONLY meta.etl_endpoint
    ADD CONSTRAINT etl_endpoint_parent_entity_fkey FOREIGN KEY (parent_entity) REFERENCES meta.etl_endpoint(entity) ON DELETE CASCADE;

ALTER TABLE ONLY meta.etl_endpoint
    ADD CONSTRAINT etl_endpoint_source_fkey FOREIGN KEY (source) REFERENCES meta.etl_source(source);

ALTER TABLE ONLY meta.etl_failure
    ADD CONSTRAINT etl_failure_task_code_fkey FOREIGN KEY (task_code) REFERENCES meta.etl_task_config(task_code) ON DELETE CASCADE;

ALTER TABLE ONLY meta.etl_fetch
    ADD CONSTRAINT etl_fetch_entity_fkey FOREIGN KEY (entity) REFERENCES meta.etl_endpoint(entity) ON DELETE CASCADE;

ALTER TABLE ONLY meta.etl_field
    ADD CONSTRAINT etl_field_task_code_fkey FOREIGN KEY (task_code) REFERENCES meta.etl_mapping(task_code) ON DELETE CASCADE;

ALTER TABLE ONLY meta.etl_key_list
    ADD CONSTRAINT etl_key_list_entity_fkey FOREIGN KEY (entity) REFERENCES meta.etl_endpoint(entity) ON DELETE CASCADE;

ALTER TABLE ONLY meta.etl_last_write
    ADD CONSTRAINT etl_last_write_entity_fkey FOREIGN KEY (entity) REFERENCES meta.etl_endpoint(entity) ON DELETE CASCADE;

ALTER TABLE ONLY meta.etl_mapping
    ADD CONSTRAINT etl_mapping_task_code_fkey FOREIGN KEY (task_code) REFERENCES meta.etl_task_config(task_code) ON DELETE CASCADE;

ALTER TABLE ONLY meta.etl_model_source
    ADD CONSTRAINT etl_model_source_model_fkey FOREIGN KEY (model) REFERENCES meta.etl_model(table_name) ON DELETE CASCADE;

ALTER TABLE ONLY meta.etl_other_time
    ADD CONSTRAINT etl_other_time_task_code_fkey FOREIGN KEY (task_code) REFERENCES meta.etl_task_config(task_code) ON DELETE CASCADE;

ALTER TABLE ONLY meta.etl_release_file
    ADD CONSTRAINT etl_release_file_release_id_fkey FOREIGN KEY (release_id) REFERENCES meta.etl_release(release_id) ON DELETE CASCADE;

ALTER TABLE ONLY meta.etl_release
    ADD CONSTRAINT etl_release_previous_id_fkey FOREIGN KEY (previous_id) REFERENCES meta.etl_release(release_id);

ALTER TABLE ONLY meta.etl_release
    ADD CONSTRAINT etl_release_restored_id_fkey FOREIGN KEY (restored_id) REFERENCES meta.etl_release(release_id);

ALTER TABLE ONLY meta.etl_request_scope
    ADD CONSTRAINT etl_request_scope_request_id_fkey FOREIGN KEY (request_id) REFERENCES meta.etl_request(request_id) ON DELETE CASCADE;

ALTER TABLE ONLY meta.etl_request_site
    ADD CONSTRAINT etl_request_site_request_id_fkey FOREIGN KEY (request_id) REFERENCES meta.etl_request(request_id) ON DELETE CASCADE;

ALTER TABLE ONLY meta.etl_request_task
    ADD CONSTRAINT etl_request_task_request_id_site_id_fkey FOREIGN KEY (request_id, site_id) REFERENCES meta.etl_request_site(request_id, site_id) ON DELETE CASCADE;

ALTER TABLE ONLY meta.etl_routine_version
    ADD CONSTRAINT etl_routine_version_release_id_fkey FOREIGN KEY (release_id) REFERENCES meta.etl_release(release_id);

ALTER TABLE ONLY meta.etl_run
    ADD CONSTRAINT etl_run_request_id_fkey FOREIGN KEY (request_id) REFERENCES meta.etl_request(request_id) ON DELETE CASCADE;

ALTER TABLE ONLY meta.etl_schedule
    ADD CONSTRAINT etl_schedule_pipeline_fkey FOREIGN KEY (pipeline) REFERENCES meta.etl_pipeline(name) ON DELETE CASCADE;

ALTER TABLE ONLY meta.etl_schedule_site
    ADD CONSTRAINT etl_schedule_site_name_fkey FOREIGN KEY (name) REFERENCES meta.etl_schedule(name) ON DELETE CASCADE;

ALTER TABLE ONLY meta.etl_short_reach
    ADD CONSTRAINT etl_short_reach_task_code_fkey FOREIGN KEY (task_code) REFERENCES meta.etl_task_config(task_code) ON DELETE CASCADE;

ALTER TABLE ONLY meta.etl_signal
    ADD CONSTRAINT etl_signal_name_fkey FOREIGN KEY (name) REFERENCES meta.etl_schedule(name) ON DELETE CASCADE;

ALTER TABLE ONLY meta.etl_site
    ADD CONSTRAINT etl_site_pipeline_fkey FOREIGN KEY (pipeline) REFERENCES meta.etl_pipeline(name) ON DELETE CASCADE;

ALTER TABLE ONLY meta.etl_task_code
    ADD CONSTRAINT etl_task_code_task_code_fkey FOREIGN KEY (task_code) REFERENCES meta.etl_task_config(task_code) ON DELETE CASCADE;

ALTER TABLE ONLY meta.etl_task_config
    ADD CONSTRAINT etl_task_config_pipeline_fkey FOREIGN KEY (pipeline) REFERENCES meta.etl_pipeline(name);

ALTER TABLE ONLY meta.etl_task_windows
    ADD CONSTRAINT etl_task_windows_task_code_fkey FOREIGN KEY (task_code) REFERENCES meta.etl_task_config(task_code) ON DELETE CASCADE;

ALTER TABLE ONLY meta.etl_token
    ADD CONSTRAINT etl_token_source_fkey FOREIGN KEY (source) REFERENCES meta.etl_source(source) ON DELETE CASCADE;

ALTER TABLE ONLY ods.ods_behavior_file_day
    ADD CONSTRAINT ods_behavior_file_day_file_id_fkey FOREIGN KEY (file_id) REFERENCES ods.ods_behavior_file(file_id);

-- ads.build_anomaly_daily(bigint,date,date)
-- ads.build_attribution_path(bigint,date,date)
-- ads.build_item_top(bigint,date,date)
-- ads.build_kpi_dashboard(bigint,date,date)
-- ads.build_retention_cohort(bigint,date,date)
-- ads.build_user_feature_wide(bigint)
-- ads.key_figures(datemultirange)
-- ads.renew_rfm_segments()
-- ads.rfm_segment(boolean,boolean,boolean)
-- ads.top_items(date,date)
-- ads.v_console_anomaly
-- ads.v_console_as_of_day
-- ads.v_console_day
-- ads.v_console_days_with_events
-- ads.v_console_retention
-- ads.v_console_segment
-- dwd.add_behavior_trails(date,bigint[])
-- dwd.behavior_days(date,date)
-- dwd.behavior_type(integer)
-- dwd.build_behavior_trail(bigint,date,date)
-- dwd.changed_ids(text)
-- dwd.days_of_next_changes(bigint,date,date,text[])
-- dwd.days_of_silence(bigint,date,date,text[])
-- dwd.dwd_behavior_session
-- dwd.dwd_user_behavior_di
-- dwd.read_report_day(text)
-- dwd.reconcile_behavior(date,date)
-- dwd.replace_behavior_trails(date,date,bigint[])
-- dwd.ticket_lines(json)
-- dws.allocate_ledger(bigint,datemultirange)
-- dws.as_of_day(bigint)
-- dws.assistant_names(bigint[],jsonb)
-- dws.assistants_by_period(bigint)
-- dws.behavior_as_of_day()
-- dws.build_assistant_customer(bigint)
-- dws.build_assistant_daily(bigint,date,date)
-- dws.build_assistant_finance(bigint,date,date)
-- dws.build_assistant_monthly(bigint,date,date)
-- dws.build_assistant_salary(bigint,date,date)
-- dws.build_finance_daily(bigint,date,date)
-- dws.build_finance_discount_detail(bigint,date,date)
-- dws.build_finance_income_structure(bigint,date,date)
-- dws.build_finance_recharge(bigint,date,date)
-- dws.build_funnel_daily(bigint,date,date)
-- dws.build_hourly_activity(bigint,date,date)
-- dws.build_item_daily(bigint,date,date)
-- dws.build_member_consumption(bigint)
-- dws.build_member_visit(bigint,date,date)
-- dws.build_newconv_index(bigint)
-- dws.build_order_summary(bigint,date,date)
-- dws.build_relation_index(bigint)
-- dws.build_user_daily(bigint,date,date)
-- dws.build_winback_index(bigint)
-- dws.call_results(bigint,date,date)
-- dws.carry_assistant_customers(bigint,date)
-- dws.carry_boundary(date)
-- dws.carry_member_consumption(bigint,date)
-- dws.cents(numeric)
-- dws.cents_of_part(numeric,numeric)
-- dws.check_hall(bigint)
-- dws.check_index_parameter()
-- dws.check_index_parameter_pairs()
-- dws.check_ledger_lines(jsonb,datemultirange)
-- dws.check_pay_rules(jsonb,date,date)
-- dws.check_view_sources(text,text[])
-- dws.clamp(double precision)
-- dws.close_payroll(bigint,date,text)
-- dws.confirm_draft(bigint,bigint,text)
-- dws.console_assistant(bigint,bigint)
-- dws.console_call(bigint,bigint,text,bigint,text)
-- dws.console_coverage(bigint,text[],text,boolean)
-- dws.console_draft_lines(bigint,bigint)
-- dws.console_payslip(bigint,date,bigint,boolean)
-- dws.console_redo(bigint,text,text[])
-- dws.console_unchanged(text,text)
-- dws.console_work(bigint)
-- dws.count_items(date)
-- dws.course_of(text)
-- dws.days_of_assistants(bigint,date,date,text[])
-- dws.days_of_bills(bigint,date,date,text[])
-- dws.days_of_lines(jsonb,boolean)
-- dws.days_of_tables(bigint,date,date,text[])
-- dws.decay(double precision,double precision)
-- dws.delete_ledger_line(bigint,bigint,text)
-- dws.discard_draft(bigint,bigint,text)
-- dws.display_settings(text,bigint,date)
-- dws.draft_ledger(bigint,jsonb,text,text)
-- dws.draft_lines(bigint,bigint,daterange)
-- dws.due_members(bigint,date)
-- dws.dws_item_daily
-- dws.ends_in(text,text)
-- dws.exact_hours(numeric,text[])
-- dws.example_pay_rules()
-- dws.finance_by_period(bigint)
-- dws.find_members(bigint,text,boolean)
-- dws.funnel(date,date)
-- dws.index_parameters(text,bigint,date)
-- dws.is_far_ahead(date,date)
-- dws.item_views(bigint[],date,date)
-- dws.keep_payroll()
-- dws.keep_percentiles(dws.dws_index_percentile_history)
-- dws.ledger_credits(bigint,date,integer)
-- dws.ledger_difference(bigint,jsonb,datemultirange)
-- dws.ledger_lines(jsonb)
-- dws.ledger_period(date,date)
-- dws.ledger_questions(bigint,jsonb)
-- dws.lock_ledger(bigint,text)
-- dws.log_rule_edit()
-- dws.lookback_override()
-- dws.maintain(bigint)
-- dws.mask_mobile(text)
-- dws.meetings(bigint,date,integer,interval)
-- dws.member_activity(bigint,date,jsonb)
-- dws.month_after(date)
-- dws.month_of(date)
-- dws.month_salaries(bigint,date)
-- dws.months_with_other_gaps(bigint,date,date,text[])
-- dws.must_renew_carried(bigint,text,text,date)
-- dws.newconv_index(bigint,date,integer)
-- dws.note_due_members(bigint)
-- dws.pay_lines(bigint,date,bigint)
-- dws.pay_rule_changes(bigint,jsonb,date,date)
-- dws.pay_rules(bigint,date)
-- dws.pay_tasks()
-- dws.payroll_blockers(bigint,date,text)
-- dws.planned_pay_rules(bigint,jsonb,date,date)
-- dws.preview_ledger(bigint,jsonb,date,date)
-- dws.preview_pay_rules(bigint,jsonb,date,date,text)
-- dws.ratio(numeric,numeric)
-- dws.record_call(bigint,bigint,text,bigint,text,text)
-- dws.recount_items(date,bigint[])
-- dws.refresh_materialized_views(bigint)
-- dws.register_display_score(text,text,regclass,text,text)
-- dws.register_materialized_view(regclass,text[],boolean)
-- dws.rejected_service_days(etl.rejects,etl.sites)
-- dws.relation_index(bigint,date)
-- dws.replace_ledger(bigint,jsonb,text,boolean,date,date,text)
-- dws.report_periods(date)
-- dws.reveal_phone(bigint,bigint,text)
-- dws.rule_fields(text)
-- dws.rule_in_words(jsonb,boolean)
-- dws.rule_of(jsonb,text)
-- dws.rule_problem(jsonb)
-- dws.rule_subject(jsonb)
-- dws.salaries(bigint,date,date,dws.v_pay_rules[])
-- dws.score(double precision)
-- dws.set_course(bigint,bigint,text,text)
-- dws.set_draft_period(bigint,bigint,date,date,text)
-- dws.set_pay_rules(bigint,jsonb,date,date,text)
-- dws.store_pay_rules(bigint,dws.v_pay_rules[])
-- dws.undo_call(bigint,bigint,text)
-- dws.undo_ledger_change(bigint,bigint,text)
-- dws.unfetched_days(bigint)
-- dws.v_assistant_periods
-- dws.v_assistant_service
-- dws.v_call_list
-- dws.v_chain_cards
-- dws.v_chain_members
-- dws.v_chain_summary
-- dws.v_console_assistant
-- dws.v_console_assistant_month
-- dws.v_console_call
-- dws.v_console_coverage
-- dws.v_console_draft
-- dws.v_console_hall_day
-- dws.v_console_ledger
-- dws.v_console_ledger_change
-- dws.v_console_member
-- dws.v_console_member_name
-- dws.v_console_pay
-- dws.v_console_pay_desk
-- dws.v_console_pay_line
-- dws.v_console_pay_rule
-- dws.v_console_pay_term
-- dws.v_console_relation
-- dws.v_console_service
-- dws.v_console_site
-- dws.v_console_skill
-- dws.v_console_visit
-- dws.v_finance_periods
-- dws.v_index_defaults
-- dws.v_ledger_changes
-- dws.v_ledger_unknown_ids
-- dws.v_member_card
-- dws.v_member_day
-- dws.v_member_profile
-- dws.v_pay_rules
-- dws.v_recharge_movement
-- dws.v_salary_adjustments
-- dws.v_salary_lines
-- dws.v_site_chain
-- dws.v_table_area
-- dws.view_is_current(regclass,bigint)
-- dws.winback_index(bigint,date,integer)
-- etl.add_partitions(regclass,date[])
-- etl.add_site(bigint,text,text,time without time zone)
-- etl.apply_rights()
-- etl.apply_scd2(regclass,regclass,text,text,bigint,text[],text,text,boolean)
-- etl.backfill(date,date,text,bigint,text[],text)
-- etl.business_day(timestamp with time zone,text,time without time zone)
-- etl.cancel(bigint)
-- etl.catalog
-- etl.changed_days(text)
-- etl.changed_keys()
-- etl.check_results
-- etl.check_right(text,bigint,text)
-- etl.clean_date(text,date)
-- etl.clean_text(text,text)
-- etl.clean_time(text,timestamp without time zone)
-- etl.console_backfills
-- etl.console_calendar
-- etl.console_differences
-- etl.console_failures
-- etl.console_lineage
-- etl.console_queue
-- etl.console_runs
-- etl.console_task_days
-- etl.copies
-- etl.covered(text,bigint)
-- etl.day_start(date,text,time without time zone)
-- etl.differences
-- etl.dismiss_failures(text,bigint)
-- etl.dismiss_rejects(text,bigint,text)
-- etl.distribute(text)
-- etl.downstream(text)
-- etl.drop_check(text)
-- etl.drop_copy(text)
-- etl.drop_history(text)
-- etl.drop_model(text)
-- etl.drop_site(bigint,text)
-- etl.drop_task(text)
-- etl.enqueue(text,bigint,text[],text,anycompatible,anycompatible,text,jsonb,text[])
-- etl.erase_person(text,text,bigint)
-- etl.erasures
-- etl.findings
-- etl.first_moment(timestamp without time zone,text)
-- etl.forget_rejects(text,bigint,text,text)
-- etl.freshness
-- etl.incidents
-- etl.is_erased(text,text,bigint)
-- etl.is_overridden()
-- etl.is_settled(text,bigint,date)
-- etl.issue_login(text,text[],bigint[],interval)
-- etl.lineage
-- etl.load_mapping(text,bigint,text[])
-- etl.map_code(text,text,text)
-- etl.mark_changed(text,bigint,anycompatible,anycompatible,text[])
-- etl.mark_pruned(regclass,bigint,date)
-- etl.mark_stale(text,bigint,anycompatible,anycompatible,timestamp with time zone)
-- etl.mark_unchanged()
-- etl.mask_phones(text)
-- etl.models
-- etl.next_cron(text,timestamp with time zone,text)
-- etl.no_transform(bigint,date,date)
-- etl.param(text)
-- etl.progress
-- etl.prune_history()
-- etl.read_bigint(text)
-- etl.read_count(text)
-- etl.read_decimal(text)
-- etl.read_flag(text)
-- etl.read_id(text)
-- etl.read_money(text)
-- etl.read_text(text)
-- etl.read_time(text,text)
-- etl.readable_sites()
-- etl.rebuild(text,bigint,text[])
-- etl.recheck(bigint,boolean)
-- etl.record_rejects(text,json)
-- etl.record_reveal(text,bigint,bigint)
-- etl.refetch_reject(text,bigint,text)
-- etl.register_check(text,text,text,boolean,text,text[],bigint,bigint,numeric,text,text,interval,text,text,text[],text,text[])
-- etl.register_copy(text,text,text[],text,text,interval,text,integer,text,text)
-- etl.register_endpoint(text,text,text,text,text,text,text,text,text,text,jsonb,text,text,text,text,text,text,text,text,text,text[],text[],boolean,text,text,text,text,integer[])
-- etl.register_history(text,text,text[],text,text,text)
-- etl.register_mapping(text,text,text,text,text[],text,text,text,text,text,boolean)
-- etl.register_model(text,text,text,interval,text[],text,text,text)
-- etl.register_param(text,text,text)
-- etl.register_person(text,text,text,text[],text)
-- etl.register_pipeline(text,text,time without time zone,boolean)
-- etl.register_source(text,text,text,text,text,text,text,text,jsonb,text,text,text,integer,integer,text,text,text,text[],text,text,text,text,interval,integer,text,text,text,integer[],text,text,text,text,jsonb)
-- etl.register_task(text,text,text,text,text,text[],text,jsonb,text,text,text[],integer,boolean,anycompatible,boolean,interval,jsonb,text[],text,text,integer,text,text,interval)
-- etl.rejects
-- etl.releases
-- etl.report(bigint,bigint,bigint,bigint,bigint,bigint)
-- etl.requests
-- etl.require_right(text,text[])
-- etl.retry(bigint)
-- etl.revoke_login(text)
-- etl.run_checks(text,bigint,text[],anycompatible,anycompatible)
-- etl.run_keys(bigint)
-- etl.run_schedule(text,bigint)
-- etl.run_stale(text,bigint)
-- etl.run_task(text,bigint,anycompatible,anycompatible)
-- etl.runs
-- etl.same_keys(bigint,date,date,text[])
-- etl.schedule(text,text,text,bigint,text[],text,text[],text,jsonb,interval,text,boolean)
-- etl.schedules
-- etl.set_environment(text)
-- etl.set_personal(text,text[],boolean)
-- etl.set_rights(regrole,text[])
-- etl.set_sites(regrole,bigint[],boolean)
-- etl.signal(text,bigint)
-- etl.sites
-- etl.stale
-- etl.status
-- etl.status_report
-- etl.table_lineage
-- etl.tasks
-- etl.today(text,bigint)
-- etl.trust_reach(text)
-- etl.unregister_person(text,text)
-- etl.unschedule(text)
-- etl.unwatch(text)
-- etl.versions
-- etl.wait(bigint,interval)
-- etl.watch(regclass,text,text,text,regclass,text)
-- etl.workers
-- meta.abandon_request(meta.etl_request_site,text)
-- meta.abandon_requests(text,bigint,text)
-- meta.abandon_run(bigint,bigint,text)
-- meta.absent_fields
-- meta.accept_code()
-- meta.accepted_count(meta.etl_run,meta.etl_task_config)
-- meta.add_copy_keys(meta.etl_copy)
-- meta.add_current_views()
-- meta.add_edit(regclass,boolean)
-- meta.add_edit_trigger(regclass)
-- meta.add_job(text,jsonb,text,integer)
-- meta.add_lineage(meta.etl_run)
-- meta.add_marks(meta.etl_mark[],timestamp with time zone,boolean)
-- meta.add_model(text,text)
-- meta.add_model_indexes(meta.etl_model)
-- meta.add_named_sites(text,bigint,jsonb)
-- meta.add_optional_triggers(text)
-- meta.admit_again(text)
-- meta.admit_here(bigint,boolean)
-- meta.admit_requests(text)
-- meta.advance(meta.etl_request_site)
-- meta.advance_cursor(meta.etl_run,meta.etl_task_config,meta.etl_site,tstzrange,boolean)
-- meta.advance_site(text,bigint)
-- meta.advisory_locks
-- meta.append_ods_versions(meta.etl_fetch,text[],bigint[],timestamp without time zone[])
-- meta.apply_declarations(text)
-- meta.are_traced(meta.etl_model,text[])
-- meta.argument_types(text)
-- meta.as_row_expression(text,text,text)
-- meta.as_site_ranges(bigint[])
-- meta.asked_span(bigint,meta.etl_task_config,bigint)
-- meta.asker()
-- meta.at_addresses_sql(regclass,text)
-- meta.attempt_limit()
-- meta.await_shards(text,text,bigint)
-- meta.await_triggers(text)
-- meta.backfill_span(text,meta.etl_site,timestamp with time zone)
-- meta.bad_cells(meta.etl_mapping,text,bigint,text[])
-- meta.bad_value(text,text)
-- meta.bad_values(text,text,text[])
-- meta.bare_column(meta.model_trace)
-- meta.begin_comparison()
-- meta.begin_copy(meta.etl_run)
-- meta.begin_first_copy(meta.etl_copy)
-- meta.begin_landing(meta.etl_fetch,text[],uuid[])
-- meta.begin_model(text,bigint)
-- meta.begin_rewrite(regclass)
-- meta.begin_run(bigint,integer)
-- meta.best_traces(meta.model_trace[],meta.model_column[])
-- meta.blank_fields(jsonb,text,text[])
-- meta.blank_path(jsonb,text[])
-- meta.block_on_failure(meta.etl_check[],meta.etl_check_result[])
-- meta.book_next_run(meta.etl_model,bigint)
-- meta.built_span(text,bigint)
-- meta.cache_fields(meta.etl_mapping)
-- meta.call_hooks(text,anyelement)
-- meta.call_planner(meta.etl_request,meta.etl_task_config,bigint)
-- meta.call_procedure()
-- meta.call_sql(meta.etl_task_config)
-- meta.caller()
-- meta.cancel_jobs(bigint[])
-- meta.canonical_params(jsonb)
-- meta.capture_faults(meta.etl_watch,regclass)
-- meta.capture_function(text)
-- meta.capture_obstacle(text)
-- meta.captured_columns(text)
-- meta.captured_types_sql(text,text[])
-- meta.captured_values(text,text)
-- meta.cells_sql(meta.etl_mapping,boolean,text[])
-- meta.change_sql(text[],text[],text,text[])
-- meta.changed_periods(text,meta.etl_site[],meta.etl_change[])
-- meta.changed_rows(text[],text)
-- meta.changed_rows_sql(text,regclass)
-- meta.changed_span_sql(text[])
-- meta.changed_spans(text,meta.etl_site[],meta.etl_change[],regclass)
-- meta.changed_targets()
-- meta.changes_in(meta.etl_mark[])
-- meta.changes_rows()
-- meta.check_children(meta.etl_task_config,meta.etl_site)
-- meta.check_column(regclass,text)
-- meta.check_copy_source(meta.etl_copy)
-- meta.check_copy_table(meta.etl_copy)
-- meta.check_endpoint()
-- meta.check_foreign_types(meta.etl_copy,timestamp with time zone)
-- meta.check_is_log(regclass,regclass,text[],text,text,text,bigint,text[])
-- meta.check_joins_are_heard(meta.etl_task_config)
-- meta.check_keeps_versions(meta.etl_copy,meta.model_column)
-- meta.check_mapping(meta.etl_mapping,text[],text)
-- meta.check_may_create(text)
-- meta.check_mysql_options(regclass)
-- meta.check_mysql_values(regclass,regclass,text)
-- meta.check_name(text,text,text[])
-- meta.check_needs_no_files(meta.etl_request)
-- meta.check_no_cycle(text[])
-- meta.check_not_distributed(regclass)
-- meta.check_params(text,jsonb)
-- meta.check_person_place(meta.etl_person_place)
-- meta.check_rows_came(meta.etl_copy,text,bigint,bigint)
-- meta.check_sample(text,text,json[])
-- meta.check_schedule_request(meta.etl_schedule)
-- meta.check_schedule_timing(meta.etl_schedule)
-- meta.check_site(text,bigint)
-- meta.check_source()
-- meta.check_sql(meta.etl_check,meta.etl_site,tstzrange)
-- meta.check_stored_data(meta.etl_check[],meta.etl_site,text,text)
-- meta.check_takes_blanks(meta.etl_person_place)
-- meta.check_target(regclass,text[],boolean)
-- meta.check_task(meta.etl_task_config)
-- meta.check_time_column(regclass,text)
-- meta.check_time_zone(text)
-- meta.check_watchable(regclass)
-- meta.check_window(meta.etl_run)
-- meta.checks_of(text[])
-- meta.checksum(text)
-- meta.choose_for_mode(text,text[],text,jsonb,boolean)
-- meta.choose_pipeline(text,text[],bigint)
-- meta.choose_sites(text,bigint,jsonb)
-- meta.choose_tasks(text,text[],text,text[],jsonb)
-- meta.claim_routine(jsonb,text,text,boolean)
-- meta.claim_run(bigint,bigint,text,boolean)
-- meta.classes_now()
-- meta.classified_columns()
-- meta.classify_tables()
-- meta.classify_targets(text)
-- meta.clear_orphans(meta.etl_run,meta.etl_task_config)
-- meta.clock_marks()
-- meta.clock_span(meta.etl_task_config,meta.etl_site)
-- meta.close_request(bigint,bigint)
-- meta.code_behind(oid[])
-- meta.code_marks()
-- meta.code_of(text)
-- meta.code_reveals(text,regclass[],regclass,meta.withheld_columns[])
-- meta.code_roots(meta.etl_task_config)
-- meta.code_text(text)
-- meta.code_that_counts(text,meta.withheld_columns,regclass,meta.withheld_columns[])
-- meta.code_to_check(boolean)
-- meta.column_check_sql(regclass,text,text,text)
-- meta.column_defaults(oid)
-- meta.column_definition(meta.model_column)
-- meta.column_forms(regclass,text[],boolean)
-- meta.column_list(text[],text)
-- meta.column_names(regclass)
-- meta.column_type(regclass,text)
-- meta.column_types(oid)
-- meta.column_versions(oid)
-- meta.comparable_list(regclass,text[],text)
-- meta.comparable_span(meta.etl_task_config,meta.etl_site)
-- meta.comparable_sql(regclass,text,text)
-- meta.compare_copy(meta.etl_copy)
-- meta.compare_with_copy(regclass,text,regclass,text,text)
-- meta.compared_columns(regclass,text,regclass,text,text)
-- meta.compared_tables(meta.etl_task_config)
-- meta.complete_job(bigint)
-- meta.compute_here(bigint)
-- meta.condense_log(text,xid8)
-- meta.conditions_of(text)
-- meta.confidential_tasks()
-- meta.confirmed_days(meta.etl_endpoint,bigint,text,time without time zone)
-- meta.console_access(text[],text)
-- meta.console_checks
-- meta.console_rejects
-- meta.console_revealing()
-- meta.console_routines
-- meta.console_task_settings
-- meta.console_task_versions
-- meta.console_tasks
-- meta.copy_changes(meta.etl_copy)
-- meta.copy_findings()
-- meta.copy_piece(meta.etl_copy)
-- meta.copy_report_sql(meta.etl_copy)
-- meta.copy_rows_sql(regclass,regclass)
-- meta.copy_span(text,meta.etl_site)
-- meta.count_due_rows(meta.etl_copy,text)
-- meta.create_copy_table(meta.etl_copy)
-- meta.create_file_table(text,jsonb,text[])
-- meta.create_ods_tables(text,text)
-- meta.create_query_view(text)
-- meta.create_stand_ins(text,text[])
-- meta.cron_field(text,text,integer,integer,text[])
-- meta.current_run()
-- meta.current_run_id()
-- meta.data_span(text,meta.etl_site)
-- meta.day_span(text,bigint,date)
-- meta.dayless_tasks()
-- meta.days_sql(regclass,text,text,meta.etl_site)
-- meta.days_touched(tstzmultirange,text,time without time zone)
-- meta.declare_copy(meta.etl_copy,text,text,text,text)
-- meta.declare_model(text,text,text,interval,text[],text,text,text)
-- meta.declare_row(regclass,jsonb,jsonb)
-- meta.declare_time_column(regclass,text,text,text)
-- meta.declared_dependencies
-- meta.declared_rights
-- meta.default_pipeline()
-- meta.default_priority(tstzrange)
-- meta.default_varies(pg_node_tree)
-- meta.defaults_version(oid)
-- meta.define_capture_function(text,text)
-- meta.define_current_view(text)
-- meta.define_ods_view(text)
-- meta.definition(text)
-- meta.definitions_of(text)
-- meta.deletable_keys(meta.etl_fetch,text[])
-- meta.delete_sql(regclass,text[],text[],text)
-- meta.deleting_columns(meta.etl_task_config,regclass)
-- meta.derive_model(text,text)
-- meta.describe_failure(meta.etl_check,meta.etl_check_result)
-- meta.describe_routine(regprocedure,text)
-- meta.describe_run(meta.etl_run)
-- meta.describe_span(text,bigint,tstzmultirange)
-- meta.describe_table(regclass)
-- meta.describe_trace(meta.model_trace)
-- meta.describe_window(text,bigint,tstzrange)
-- meta.detail_keys(meta.etl_request,meta.etl_endpoint,meta.etl_site)
-- meta.difference_sql(regclass,text,text,text[],text[],boolean,boolean)
-- meta.direct_traces(text,meta.model_column[],text[])
-- meta.displace_autovacuum(regclass)
-- meta.distribute_shipped(text[])
-- meta.distribute_tables()
-- meta.dollar_quote(text,text)
-- meta.done_span(meta.etl_run,meta.etl_task_config,tstzrange)
-- meta.drop_as_guest(text,text,regclass)
-- meta.drop_cancelled(text,bigint)
-- meta.drop_edit_triggers(regclass)
-- meta.drop_model_indexes(meta.etl_model)
-- meta.drop_routine(text)
-- meta.drop_staged_rows()
-- meta.drop_surplus(text)
-- meta.drop_unused_templates(text,bigint)
-- meta.due_incidents
-- meta.due_span(meta.etl_request,meta.etl_endpoint,meta.etl_site,timestamp with time zone)
-- meta.edit_findings()
-- meta.edit_trigger_version(oid)
-- meta.elapsed_span(meta.etl_task_config,meta.etl_site)
-- meta.emptied_targets(meta.etl_task_config)
-- meta.empty_table(regclass,text,bigint)
-- meta.empty_targets(meta.etl_task_config,bigint)
-- meta.enclosed_by(text,text)
-- meta.end_comparison()
-- meta.end_copy(meta.etl_copy)
-- meta.end_in_failure(meta.etl_run,meta.etl_task_config,text,text,jsonb)
-- meta.end_request(bigint)
-- meta.end_rewrite(regclass,regclass,boolean)
-- meta.end_runs_anyhow(bigint[],text,text)
-- meta.end_silent_windows()
-- meta.endpoint_of(meta.etl_person_place)
-- meta.enqueue(text,bigint,text[],text,text[],text,text,text,jsonb,text,jsonb,boolean)
-- meta.enqueue_followers()
-- meta.enqueue_mending(meta.etl_task_config)
-- meta.enqueue_scheduled(meta.etl_schedule,bigint)
-- meta.entries_at(tid[])
-- meta.equip_partition(regclass,regclass)
-- meta.equip_target(regclass,text[])
-- meta.erase_at_place(meta.etl_person_place,text,bigint)
-- meta.erase_from_history(meta.etl_copy,text,bigint,text[])
-- meta.erase_landed(bigint,bigint,text[])
-- meta.erase_records(meta.etl_person_place,bigint,text,text[],bigint)
-- meta.erase_rejects(text,bigint,text)
-- meta.erase_rows(meta.etl_person_place,text,bigint)
-- meta.erase_traces(text[],text[],bigint)
-- meta.erasure_hash(text[])
-- meta.error_place(text)
-- meta.essence_of(text)
-- meta.evaluate_check(meta.etl_check,meta.etl_task_config,meta.etl_site,tstzrange)
-- meta.examine_model(meta.etl_model)
-- meta.fail_run(bigint,integer,text,text,jsonb)
-- meta.failed_span(meta.etl_run,meta.etl_task_config)
-- meta.failure_findings()
-- meta.fetch_findings()
-- meta.fetch_keys(bigint)
-- meta.fetch_windows(tstzmultirange,jsonb,meta.etl_task_config,meta.etl_site)
-- meta.field_at(jsonb,text)
-- meta.field_names(text)
-- meta.field_text(jsonb,text,text)
-- meta.field_texts_sql(meta.etl_mapping,text[])
-- meta.fields_of(json,text[],boolean,text)
-- meta.fill_sql(regclass,text,text[],text)
-- meta.find_revealing(meta.trigger_writes[])
-- meta.find_routine(text)
-- meta.find_table(text)
-- meta.finish_landing(bigint,bigint,text[],boolean)
-- meta.finish_run(tstzrange,text[],text[],text,boolean,boolean)
-- meta.fire_schedule(meta.etl_schedule,bigint[],timestamp with time zone,timestamp with time zone)
-- meta.fire_schedules(timestamp with time zone)
-- meta.fit_model_table(meta.etl_model,meta.model_column[])
-- meta.fit_stamp(meta.etl_code)
-- meta.follow_calendar(meta.etl_site)
-- meta.follow_changes()
-- meta.follow_columns(meta.etl_copy)
-- meta.follow_field()
-- meta.follow_first_success(meta.etl_run,text)
-- meta.follow_new_names()
-- meta.follow_read(text,text)
-- meta.follow_renames(meta.etl_watch,jsonb)
-- meta.follow_sites()
-- meta.follow_table_name(meta.etl_classified)
-- meta.follow_task_edit()
-- meta.follows_clock(meta.etl_task_config)
-- meta.follows_windows(meta.etl_check,meta.etl_task_config)
-- meta.foreign_inputs
-- meta.foreign_tables(regclass)
-- meta.forget_copy(text,text)
-- meta.forget_declarations(meta.etl_declaration[],text[])
-- meta.forget_job_errors(text[])
-- meta.forget_old_code(text[],boolean)
-- meta.forget_queue(text)
-- meta.forget_rejects(text,bigint,text[])
-- meta.forget_unneeded_watches()
-- meta.forget_unused_code()
-- meta.forget_watch(text)
-- meta.found_dependencies
-- meta.free_form_columns()
-- meta.function_code(oid)
-- meta.functions_under(regclass)
-- meta.further_days(text[])
-- meta.gapless_end(meta.etl_cursor)
-- meta.gather_condition_sql(meta.etl_model,text,bigint,text)
-- meta.gather_sources(meta.etl_model,bigint,text,anyarray)
-- meta.gathered_name(meta.etl_model,text)
-- meta.gathered_query(meta.etl_model,meta.model_query)
-- meta.gathered_tables(meta.etl_model,meta.model_query)
-- meta.generated_columns
-- meta.give_replica_identities()
-- meta.give_replica_identity(regclass)
-- meta.give_up(bigint[],text,text)
-- meta.give_way(bigint[])
-- meta.grant_privileges(meta.etl_role_right,meta.privileges[])
-- meta.grants_on(text)
-- meta.grants_on_parts(regclass)
-- meta.graph_key()
-- meta.guessed_columns(regclass)
-- meta.guest_steps(text,regclass[],text)
-- meta.has_current_view(text)
-- meta.has_distributed()
-- meta.has_index_on(text,text)
-- meta.has_kept_windows(text,bigint)
-- meta.has_later_fetch(meta.etl_fetch)
-- meta.has_other_default(oid,text[])
-- meta.has_own_params(meta.etl_run,meta.etl_task_config)
-- meta.has_own_rows(regclass)
-- meta.has_readers()
-- meta.has_trace(jsonb,text[])
-- meta.has_unreviewed_code()
-- meta.has_unseen_rows(oid,oid[])
-- meta.heartbeat(text,text[],bigint[])
-- meta.held_privileges(meta.etl_role_right,meta.privileges[])
-- meta.history_sql(regclass,regclass,text[],text,text,text,text)
-- meta.history_time_sql(regclass,regclass,text,text,text,bigint)
-- meta.hold_off_deploys()
-- meta.holds_data(regnamespace)
-- meta.holds_up_writers()
-- meta.idle_sites(meta.etl_schedule,bigint[])
-- meta.import_twin(regclass)
-- meta.inline_ctes(text)
-- meta.insert_sql(regclass,text[],text,text)
-- meta.install_code(jsonb)
-- meta.install_file(jsonb)
-- meta.install_files(jsonb[])
-- meta.install_release(jsonb)
-- meta.install_routines(jsonb,boolean)
-- meta.install_triggers(text)
-- meta.is_altered(oid,text[])
-- meta.is_among(uuid,uuid[])
-- meta.is_among_sites(bigint,int8multirange)
-- meta.is_as_generated(meta.etl_model)
-- meta.is_at_limit(bigint)
-- meta.is_at_rest(text,bigint)
-- meta.is_broken(meta.etl_run,meta.etl_task_config,text)
-- meta.is_catching_up(text[],meta.etl_task_config,bigint)
-- meta.is_cheaper_one_by_one(meta.etl_model,text,text,text,anyarray)
-- meta.is_check_due(meta.etl_check,meta.etl_run)
-- meta.is_dated(tstzrange)
-- meta.is_deploying()
-- meta.is_distributed(regclass)
-- meta.is_empty(regclass)
-- meta.is_engines_write(text)
-- meta.is_erased_record(text,text,bigint,text)
-- meta.is_forced(text[],text,jsonb)
-- meta.is_free_form_type(text,oid)
-- meta.is_mass_deletion(bigint,bigint)
-- meta.is_null_safe(text,text,text)
-- meta.is_opaque(text)
-- meta.is_overridden(meta.etl_task_config,bigint)
-- meta.is_personal_field(text)
-- meta.is_plain_mapping(meta.etl_task_config)
-- meta.is_plain_view(regclass)
-- meta.is_readable(text)
-- meta.is_redefined(text)
-- meta.is_replaced(meta.etl_model,text)
-- meta.is_set_to_default(pg_attribute,text,text)
-- meta.is_set_to_present(name,regtype,text,regclass,text)
-- meta.is_still_failing(bigint,text,text)
-- meta.is_undeclared(text,text)
-- meta.is_valid_query(text)
-- meta.is_verified(meta.etl_request,text)
-- meta.is_verifying(text)
-- meta.is_wrong(text,bigint,tstzrange)
-- meta.iso_day(integer,text)
-- meta.iso_time(text,text)
-- meta.jobs
-- meta.join_copies_sql(text,text,text,text)
-- meta.join_run(meta.etl_run,meta.etl_task_config)
-- meta.join_sides_sql(text,text,text,text)
-- meta.json_values(jsonb)
-- meta.judge_fetch(meta.etl_fetch,text[],bigint)
-- meta.judge_missing_rows(meta.etl_copy)
-- meta.judge_model(meta.etl_model)
-- meta.keep_built(text[])
-- meta.keep_columns_withheld()
-- meta.keep_restrictions(meta.etl_copy)
-- meta.keep_results(meta.etl_check_result[],tstzmultirange,meta.etl_site,meta.etl_run)
-- meta.keep_trigger_links(meta.trigger_writes[])
-- meta.keep_versions(text)
-- meta.kept_input(jsonb,text)
-- meta.key_bound_sql(meta.etl_copy,text,text[])
-- meta.key_sql(text,text)
-- meta.keyed_marks(meta.etl_request,meta.etl_task_config,meta.etl_site,meta.etl_mark[])
-- meta.keys_in(meta.etl_mark[],tstzrange)
-- meta.lacked_columns(meta.etl_mapping,bigint,text[],text[])
-- meta.lacks_key_sql(meta.etl_copy)
-- meta.lacks_replica_identity(regclass)
-- meta.lacks_site(regclass,bigint)
-- meta.landed_changes(meta.etl_fetch,bigint,text[])
-- meta.latest_update(meta.etl_copy,regclass)
-- meta.layers
-- meta.leave_rows(text)
-- meta.left_out_of_preview(text[],jsonb)
-- meta.length_check_sql(text,oid,integer)
-- meta.lies_on_nodes(text)
-- meta.lift_old_restrictions(meta.etl_model,bigint)
-- meta.lift_stale_rows(meta.etl_run,meta.etl_task_config)
-- meta.limit_by_site(regclass)
-- meta.limited_scans(text)
-- meta.link_code(text[])
-- meta.link_dependencies(text[])
-- meta.link_found_reads(text[],meta.etl_dependency[])
-- meta.link_model_watches(text)
-- meta.link_other_producers(text[])
-- meta.link_other_times(text[])
-- meta.link_producers(text[])
-- meta.link_replaced_by(text[])
-- meta.link_tasks(text[],text)
-- meta.link_windows(text[])
-- meta.list_items(text)
-- meta.live_code
-- meta.live_routines()
-- meta.load_rows(meta.etl_mapping,meta.etl_site,text[],bigint[])
-- meta.load_sql(meta.etl_mapping,meta.etl_site,boolean,bigint[])
-- meta.local_text(timestamp without time zone,text)
-- meta.lock_for_check(text,bigint)
-- meta.lock_graph()
-- meta.lock_model(text,boolean)
-- meta.lock_model_table(regclass)
-- meta.lock_shard(text,bigint)
-- meta.lock_site(text,bigint)
-- meta.lock_watch(text,boolean)
-- meta.log_fetch(meta.etl_fetch,text[])
-- meta.log_new_part(text,oid)
-- meta.log_shard_change(text,bigint)
-- meta.log_shard_rows(regclass,bigint,jsonb)
-- meta.log_shard_run(meta.etl_run)
-- meta.logged_rows_sql(text)
-- meta.logged_tables(text[],xid8)
-- meta.made_from
-- meta.make_room(text,text)
-- meta.make_way_for_columns(regclass)
-- meta.mapped_columns(meta.etl_mapping,text)
-- meta.mapped_names(text)
-- meta.mark_all_data(meta.readers,meta.etl_site)
-- meta.mark_copy_readers(meta.etl_copy,tstzmultirange,text[])
-- meta.mark_coverage(meta.etl_run,meta.etl_site,tstzrange)
-- meta.mark_days_of_data(meta.etl_run,meta.etl_task_config)
-- meta.mark_for_rebuild(text,bigint)
-- meta.mark_forced(meta.etl_request)
-- meta.mark_landed(text,bigint,text[])
-- meta.mark_ods_write(meta.etl_endpoint,bigint,text,timestamp without time zone[])
-- meta.mark_readers(text,bigint,datemultirange,tstzmultirange,text[],boolean)
-- meta.mark_run_again(meta.etl_run)
-- meta.mark_unbuilt_snapshots(text,bigint)
-- meta.mark_undone(meta.etl_run,meta.etl_task_config,meta.etl_site,text[],boolean)
-- meta.marks_for(text,meta.etl_site,tstzmultirange,text[],boolean)
-- meta.marks_of_changes(text,meta.etl_change[])
-- meta.marks_of_rows(text,meta.etl_site[],meta.etl_change[])
-- meta.marks_of_span(text,meta.etl_site,tstzmultirange,text[],boolean)
-- meta.marks_of_table(text,meta.etl_site[],regclass)
-- meta.mass_deletion_warning(meta.etl_fetch,integer)
-- meta.may_follow(meta.etl_task_config,bigint)
-- meta.may_log_by_statement(regclass)
-- meta.meaning_of(text[])
-- meta.merge_queued_runs(meta.etl_run)
-- meta.missing_span(jsonb,meta.etl_cursor,tstzmultirange)
-- meta.missing_triggers(text)
-- meta.model(text)
-- meta.model_dependencies(text)
-- meta.model_findings()
-- meta.model_indexes(meta.etl_model)
-- meta.model_marks(text,meta.etl_change[])
-- meta.model_meaning(meta.etl_model,meta.model_query,meta.model_trace[])
-- meta.model_name(text,text)
-- meta.model_reveals(meta.etl_model,meta.model_query)
-- meta.model_span(meta.etl_model,meta.etl_site)
-- meta.model_span_sql(meta.etl_model,text,text)
-- meta.model_stamp(meta.etl_model)
-- meta.moment_sql(regclass,text,meta.etl_site)
-- meta.moment_text(anyelement)
-- meta.moved_rows(text,meta.etl_change[])
-- meta.moves_rows(jsonb,jsonb)
-- meta.name_of(text)
-- meta.named_objects(regclass,oid)
-- meta.named_tables()
-- meta.names_days(meta.etl_dependency)
-- meta.names_erased(text,bigint,text,json)
-- meta.names_in(text)
-- meta.needed_tasks
-- meta.needed_watches
-- meta.new_values_sql(text[])
-- meta.next_due(meta.etl_schedule,bigint,timestamp with time zone,timestamp with time zone)
-- meta.next_entries(text,xid8)
-- meta.next_fetch(meta.etl_fetch,text[])
-- meta.next_run(bigint)
-- meta.next_versions_sql(meta.etl_copy)
-- meta.note_absent_fields(meta.etl_mapping,bigint,text[])
-- meta.note_admitted(bigint[])
-- meta.note_changed(text,tstzmultirange)
-- meta.note_declaration(text,text)
-- meta.note_edit()
-- meta.note_failure(meta.etl_run,text)
-- meta.note_fallback(meta.etl_model,text,text)
-- meta.note_found_sources(meta.etl_model,text[])
-- meta.note_hot_fixes()
-- meta.note_orphans(text,text[])
-- meta.note_outcome(meta.etl_run,meta.etl_task_config,tstzrange,text,boolean)
-- meta.note_planning(text,bigint)
-- meta.note_refusal(bigint)
-- meta.note_rejects(meta.etl_run,meta.etl_task_config,tstzrange)
-- meta.note_restricted_reads(meta.etl_run)
-- meta.note_ruling(regclass[])
-- meta.note_run_code(meta.etl_run,meta.etl_task_config)
-- meta.note_scanned(bigint,text,jsonb)
-- meta.note_step_versions(jsonb)
-- meta.note_token(text,bigint,text,timestamp with time zone,text)
-- meta.null_column(regclass,jsonb)
-- meta.object_sql(text,text[],text[])
-- meta.objects_reached(regclass,oid[])
-- meta.ods_history_sql(text,text,boolean)
-- meta.ods_keys_among(text,bigint,text[],bigint)
-- meta.ods_lacks_site(text,bigint)
-- meta.ods_rows(text)
-- meta.ods_storage
-- meta.ods_templates(text)
-- meta.oldest_confirmations
-- meta.oldest_slice(meta.etl_endpoint,meta.etl_site,tstzmultirange,tstzmultirange,timestamp with time zone)
-- meta.only_checks(text[])
-- meta.open_failures(text,meta.etl_site,text,text)
-- meta.open_incident(text,bigint,text,text,text,text)
-- meta.open_requests
-- meta.open_scope(meta.etl_request_scope)
-- meta.open_sites(meta.etl_request,bigint[],text[],boolean)
-- meta.optional_triggers(text)
-- meta.order_columns(regclass,meta.model_column[])
-- meta.orphans_sql(meta.etl_check,meta.etl_site,text,text)
-- meta.other_filter_warning(meta.etl_fetch,text[])
-- meta.other_time_columns(meta.etl_task_config,meta.etl_dependency)
-- meta.other_time_reads
-- meta.other_time_span(meta.etl_task_config,meta.etl_site)
-- meta.outdated_models(text)
-- meta.own_sites(text,bigint[])
-- meta.owner_role()
-- meta.parent_link(regclass,regclass,text)
-- meta.parse_bigint(text)
-- meta.parse_moment(text,meta.etl_site)
-- meta.parse_time(text,text)
-- meta.parse_window(text,text,meta.etl_site)
-- meta.part_rows_sql(text,regclass)
-- meta.parts_of(oid)
-- meta.pass_finished_tasks(meta.etl_request_site)
-- meta.pass_on_restrictions(text)
-- meta.pause_for_table(timestamp with time zone,text)
-- meta.payload_path(jsonb,text,text)
-- meta.payload_sql(text,text)
-- meta.pending_marks(text)
-- meta.person_places
-- meta.personal_columns
-- meta.pick_fields(json,text[],boolean)
-- meta.placing_columns(text)
-- meta.plan(text,bigint)
-- meta.plan_copy(meta.etl_request,text,bigint)
-- meta.plan_fetch(meta.etl_request,meta.etl_task_config,bigint)
-- meta.plan_keys(meta.etl_request,meta.etl_task_config,bigint)
-- meta.plan_rebuild(meta.etl_request,meta.etl_task_config,meta.etl_site,tstzmultirange,boolean)
-- meta.plan_scans(text)
-- meta.plan_soon(text,bigint)
-- meta.plan_task(meta.etl_request_site,meta.etl_task_config)
-- meta.plan_transform(meta.etl_request,meta.etl_task_config,meta.etl_site)
-- meta.plan_verification(meta.etl_request,meta.etl_task_config,meta.etl_site)
-- meta.plan_windows(meta.etl_request,meta.etl_task_config,meta.etl_site,tstzmultirange,tstzmultirange,meta.etl_mark[])
-- meta.postpone_jobs(bigint[],interval)
-- meta.prepare_shard(meta.etl_site)
-- meta.preview(text[],bigint,text,text)
-- meta.preview_run(text,bigint,tstzrange,boolean)
-- meta.preview_windows(text[],bigint,text,text)
-- meta.print_query(regclass)
-- meta.privileges
-- meta.probed_expression(text[])
-- meta.probed_sources(text,text[])
-- meta.procedure_body(meta.etl_model,meta.model_query,meta.model_trace[],meta.model_trace[])
-- meta.procedure_marks(text,meta.etl_change[])
-- meta.procedure_version(text)
-- meta.prune_fetch_log(text,bigint,timestamp with time zone)
-- meta.prune_fetches(timestamp with time zone)
-- meta.prune_jobs(integer)
-- meta.prune_some()
-- meta.pruned_span(meta.etl_task_config,meta.etl_site)
-- meta.publish_rows(text,regclass,text,text[],text[],text,bigint,text[])
-- meta.publish_versions(text,regclass,text,text[],text,bigint,text[])
-- meta.put_back_rows(meta.etl_run,meta.etl_task_config)
-- meta.qualified(text)
-- meta.query_check(meta.etl_check,meta.etl_task_config,meta.etl_site,tstzrange,boolean)
-- meta.query_columns(regclass)
-- meta.query_reveals(regclass)
-- meta.queue_inputs(meta.etl_request,bigint[],jsonb)
-- meta.queue_of(meta.etl_run)
-- meta.raw_name(smallint)
-- meta.reach_advice(text[],boolean)
-- meta.reached_objects(regclass)
-- meta.reached_span(text,meta.etl_site,tstzmultirange,text[])
-- meta.read_code(text)
-- meta.read_faults(text,regclass)
-- meta.read_log(text,text)
-- meta.read_log_or_copy(text)
-- meta.read_obstacle(text,text)
-- meta.read_own_changes(meta.etl_run)
-- meta.read_query(text)
-- meta.reader_sql(text,text,text)
-- meta.readers
-- meta.readers_key(text)
-- meta.reading_span(meta.etl_dependency,meta.etl_site,tstzrange)
-- meta.reads_other_shards(text,text)
-- meta.reads_own_rows(meta.etl_task_config)
-- meta.reads_whole_list(bigint)
-- meta.reap(text,bigint)
-- meta.rebuild_span(meta.etl_task_config,meta.etl_site)
-- meta.recall_code()
-- meta.recheck_span(jsonb,meta.etl_endpoint,meta.etl_site,meta.etl_cursor,timestamp with time zone)
-- meta.recheck_threshold(jsonb,meta.etl_site,timestamp with time zone)
-- meta.record_days(text,meta.etl_site,text[])
-- meta.record_differences(meta.etl_run,meta.etl_site,regclass,text)
-- meta.record_of(json,text)
-- meta.record_release(jsonb,jsonb,text[])
-- meta.record_success(meta.etl_run,meta.etl_task_config,text,text[],text,boolean,boolean)
-- meta.record_versions(meta.etl_copy)
-- meta.record_versions_sql(text,text,boolean)
-- meta.rederive_model(text)
-- meta.redo_after_erasure(text[],bigint,regclass[])
-- meta.refresh_after_erasure(regclass)
-- meta.refresh_statistics(meta.etl_run,meta.etl_task_config)
-- meta.refuse_broken_models(text[])
-- meta.refuse_dependency(text,text,text)
-- meta.refuse_local_joins()
-- meta.refuse_lost_field(meta.etl_mapping,bigint,text[],text,text,text)
-- meta.refuse_waiting_models(jsonb[],text[])
-- meta.refused_span(meta.etl_cursor,text,timestamp with time zone)
-- meta.regexp_for(text)
-- meta.regexp_for_word(text)
-- meta.reject_day(text,meta.etl_site,text)
-- meta.relations_reached(regclass,oid)
-- meta.release_runs(meta.etl_task_config,bigint)
-- meta.remote_column(regclass,text)
-- meta.remove_model(text)
-- meta.renewed_tables
-- meta.repeats_last_fetch(meta.etl_fetch)
-- meta.replace_routine(jsonb,jsonb,text)
-- meta.replace_sql(regclass,text[],text[],text,text)
-- meta.replace_table(text,text,text)
-- meta.replan_for_others(text,bigint,bigint)
-- meta.report_failure(meta.etl_run)
-- meta.report_model_change(meta.etl_model,bigint,tstzmultirange)
-- meta.report_needed_failures()
-- meta.report_ods_differences(bigint,bigint,text[])
-- meta.report_repairs(meta.etl_request,bigint)
-- meta.report_window(meta.etl_run,meta.etl_task_config)
-- meta.reported_column(meta.etl_dependency)
-- meta.reported_time_column(meta.etl_model)
-- meta.request(bigint)
-- meta.request_sites(meta.etl_request)
-- meta.requeue_failed_fetches(bigint)
-- meta.reread_code(text[])
-- meta.resolve_dependency(meta.etl_task_config,text)
-- meta.resolve_incidents(meta.etl_request,bigint)
-- meta.respell_view(meta.etl_routine)
-- meta.restate(text[],text)
-- meta.restate_altered(text[],text)
-- meta.restate_code(text[],text)
-- meta.restrict_foreign_writes(text)
-- meta.restrict_model(meta.etl_model,meta.model_query,text[])
-- meta.restrict_old_rows(regclass,text[])
-- meta.restricted_tables()
-- meta.restrictions(regclass)
-- meta.retire_worker(text,text)
-- meta.retype_column(regclass,meta.model_column)
-- meta.revealing_functions(meta.withheld_columns[])
-- meta.revealing_targets(meta.withheld_columns[])
-- meta.revealing_views(meta.withheld_columns[])
-- meta.review_checks(text,bigint)
-- meta.review_code(boolean)
-- meta.review_model(text)
-- meta.review_models(text)
-- meta.review_readers(text)
-- meta.review_reads()
-- meta.review_rejects(meta.etl_fetch,text[],uuid[])
-- meta.review_request(bigint,bigint)
-- meta.review_rights()
-- meta.review_short_reach(meta.etl_task_config,boolean)
-- meta.review_standing(timestamp with time zone)
-- meta.review_tables(text,boolean)
-- meta.review_watch(text)
-- meta.review_written(text[])
-- meta.revoke_privilege(text,regrole)
-- meta.rewrite_ods_version(meta.etl_endpoint,bigint,text,timestamp with time zone,bigint,jsonb,bigint)
-- meta.rights_stamp()
-- meta.rough_rows(text,xid8)
-- meta.rounding_columns(regclass)
-- meta.routine_changes(meta.etl_routine[],jsonb)
-- meta.routine_of_task(text)
-- meta.routine_statements
-- meta.routines_named(text)
-- meta.row_address(oid,tid)
-- meta.row_checks(meta.etl_mapping,meta.etl_site)
-- meta.row_facts_sql(text)
-- meta.row_json_sql(text,text[])
-- meta.rows_by_key_sql(meta.etl_copy,text)
-- meta.rows_by_site(text,meta.etl_site[],regclass)
-- meta.rows_query(regclass,bigint[])
-- meta.rows_sql(regclass,text,meta.etl_site,tstzrange)
-- meta.rows_written(text[])
-- meta.run_as_guest(text[],integer[])
-- meta.run_copy(bigint)
-- meta.run_params(meta.etl_run,meta.etl_task_config)
-- meta.run_statement(jsonb,jsonb)
-- meta.run_window(meta.etl_run)
-- meta.running_jobs
-- meta.same_key_sql(regclass,text[],text[])
-- meta.sample_windows()
-- meta.scan_counts()
-- meta.scd2_sql(regclass,text,text[],boolean)
-- meta.schedules_lock_key()
-- meta.scope_sql(regclass,text,boolean,boolean)
-- meta.search_patterns(text)
-- meta.set_aside(meta.etl_mapping,text,bigint,text[])
-- meta.set_bad_keys_aside(meta.etl_copy,bigint)
-- meta.set_sequential(text,boolean)
-- meta.settle_edits(bigint,bigint)
-- meta.settle_failures(meta.etl_run,meta.etl_task_config,tstzrange)
-- meta.settle_hot_fixes(jsonb,boolean)
-- meta.settle_model_watches(text)
-- meta.settle_triggers(text[],boolean,integer)
-- meta.shape_changes(meta.etl_watch,jsonb)
-- meta.shape_of(meta.etl_task_config)
-- meta.shard_log_columns(regclass)
-- meta.shard_log_sql(text[],text)
-- meta.shard_rows_written(text[])
-- meta.shard_writers(text)
-- meta.shared_fault(text,text,integer[])
-- meta.shield_work()
-- meta.shorten_failures(meta.etl_run,text,tstzmultirange)
-- meta.shown_as(regclass)
-- meta.shown_error(text,text,text[])
-- meta.shown_message(text,text[])
-- meta.site(text,bigint)
-- meta.site_condition_sql(meta.etl_model,bigint,text)
-- meta.site_feeds
-- meta.site_holders()
-- meta.site_progress
-- meta.site_rows_sql(regclass,text,text)
-- meta.site_sources
-- meta.site_states()
-- meta.sites_to_reap()
-- meta.sites_with_work(text,text[],text,jsonb)
-- meta.skip_blocked(bigint,meta.etl_task_config,meta.etl_site)
-- meta.skip_doomed(meta.etl_run,meta.etl_task_config,boolean,boolean)
-- meta.slice_query_sql(meta.model_query,meta.model_trace[],text)
-- meta.slice_sql(regclass,text)
-- meta.slice_step_sql(meta.etl_model,meta.model_query,meta.model_trace[],meta.model_trace[],text)
-- meta.slice_value(anyelement)
-- meta.slices_cost(text,anyarray)
-- meta.sounds_free_form(text,oid)
-- meta.sounds_personal(text,oid)
-- meta.source_rows_sql(meta.etl_copy,text)
-- meta.span_for_reader(tstzmultirange,meta.etl_site,meta.etl_site)
-- meta.span_length(tstzmultirange)
-- meta.span_of_days(datemultirange,text,time without time zone)
-- meta.span_of_rows(regclass,text,text,meta.etl_site,tstzrange)
-- meta.span_of_slots(timestamp without time zone[],regtype,meta.etl_site)
-- meta.span_to_check(meta.etl_check,meta.etl_task_config,meta.etl_site,text,text)
-- meta.split_run(meta.etl_run,meta.etl_task_config)
-- meta.split_windows(tstzmultirange,text,meta.etl_site,integer)
-- meta.sql_tokens(text)
-- meta.stage_changed_keys(meta.etl_copy,boolean)
-- meta.stage_rows(meta.etl_copy,text)
-- meta.stale_dependencies(bigint)
-- meta.stale_findings(text[])
-- meta.stale_of(text,bigint,meta.etl_mark[])
-- meta.stale_span(meta.etl_task_config,meta.etl_site,meta.etl_mark[])
-- meta.stale_tasks(boolean)
-- meta.stale_windows()
-- meta.stalls_subscribers(regclass)
-- meta.standing_troubles
-- meta.start_attempt(bigint,text)
-- meta.start_of_last(interval,tstzmultirange)
-- meta.start_schedules(timestamp with time zone)
-- meta.start_task(meta.etl_request_site,meta.etl_task_config)
-- meta.starter_select(text,text,json[])
-- meta.statement_step_sql(text,text)
-- meta.steady_view(text)
-- meta.stop_capture(text)
-- meta.stop_windows()
-- meta.store_copy(meta.etl_copy)
-- meta.store_model_sources(meta.etl_model,meta.model_query,meta.model_trace[],meta.model_trace[])
-- meta.store_schedule(meta.etl_schedule)
-- meta.stored_versions(bigint,text[])
-- meta.stored_views_with_person(text)
-- meta.stranded_runs
-- meta.stray_span(meta.etl_task_config,meta.etl_site,tstzmultirange)
-- meta.surplus_statements()
-- meta.surplus_triggers
-- meta.table_behind(regclass)
-- meta.table_difference(regclass,text,regclass,text,text)
-- meta.table_extras(regclass)
-- meta.table_layout(regclass)
-- meta.table_parts(regclass)
-- meta.table_rights
-- meta.table_shape(text)
-- meta.table_ties(text,text[])
-- meta.tables_keyed_across_sites(meta.etl_task_config)
-- meta.tables_read_by(text)
-- meta.tables_read_since(text[])
-- meta.tables_to_distribute()
-- meta.tables_under(text)
-- meta.tables_watched_by(text)
-- meta.take_confirmation(meta.etl_fetch)
-- meta.take_copy_step(meta.etl_copy,meta.etl_request)
-- meta.take_edits(meta.etl_request,text,bigint)
-- meta.take_entries(tid[])
-- meta.take_incidents(text,integer,interval,integer)
-- meta.take_keys(text,bigint)
-- meta.take_marks(text,bigint)
-- meta.take_over_rows(text[])
-- meta.take_turn(text,bigint[],bigint)
-- meta.take_up_again(bigint,bigint,text[])
-- meta.takes_site_from_parent(text)
-- meta.takes_whole_rows(text,regclass)
-- meta.target_change(meta.renewed_tables)
-- meta.task(text)
-- meta.task_exists(text)
-- meta.task_names
-- meta.task_routines()
-- meta.task_targets
-- meta.task_to_check(text,text)
-- meta.task_windows(meta.etl_task_config,meta.etl_site,tstzmultirange,integer)
-- meta.tasks_behind_cycles(text[])
-- meta.tasks_from(text[])
-- meta.tasks_linked_with(meta.etl_task_config)
-- meta.tasks_using(text[])
-- meta.tasks_with_person(text)
-- meta.tasks_with_secrets()
-- meta.tasks_with_work(meta.etl_request_site,text[])
-- meta.tasks_worth_waiting(meta.etl_request_site,text[])
-- meta.tend_watches(boolean)
-- meta.time_columns(regclass)
-- meta.time_rounding(meta.model_trace)
-- meta.time_slot_sql(text,regtype)
-- meta.times_around(timestamp with time zone,interval,interval)
-- meta.touched_code()
-- meta.trace_query(meta.model_query,text[])
-- meta.transforms
-- meta.trigger_name(text,text)
-- meta.trigger_statements(text,regclass,name,text,"char")
-- meta.trigger_targets(text,regclass,boolean,text)
-- meta.trigger_writes
-- meta.try_lock_graph()
-- meta.try_lock_site(text,bigint)
-- meta.try_review_rights()
-- meta.turn_key(text,bigint)
-- meta.twins_sql(meta.etl_check,meta.etl_site,tstzrange,text,text)
-- meta.type_layout(oid)
-- meta.typed_versions_sql(meta.etl_mapping,text,boolean,bigint[])
-- meta.undeclared_reads
-- meta.undeclared_scans(text)
-- meta.unfetched
-- meta.unfinished_runs
-- meta.unfit_columns(regclass,regclass)
-- meta.unique_key(regclass,text[],boolean)
-- meta.unix_time(numeric)
-- meta.unlist_keys(text,bigint,text[],uuid)
-- meta.unmapped_columns(meta.etl_mapping,meta.etl_site)
-- meta.update_sql(regclass,text[],text[],text,text)
-- meta.update_time_sql(meta.etl_copy,timestamp with time zone)
-- meta.use_read_committed()
-- meta.values_lost(jsonb,jsonb)
-- meta.values_sql(text[],text)
-- meta.verified_tasks(text,jsonb)
-- meta.version_columns()
-- meta.version_sql(meta.etl_fetch,text,text,boolean)
-- meta.versions_sql(meta.etl_mapping,boolean)
-- meta.versions_to_erase(meta.etl_person_place,bigint,text,text[],bigint)
-- meta.view_reads(regclass)
-- meta.view_reveals(regclass,meta.withheld_columns[])
-- meta.views_past_rights()
-- meta.views_under(text)
-- meta.wait_findings()
-- meta.wanted_triggers(text)
-- meta.wanted_versions(meta.etl_fetch,text[],text[],text[],bigint)
-- meta.watch_chain(text)
-- meta.watch_faults()
-- meta.watch_findings()
-- meta.watch_readers
-- meta.watch_text(text)
-- meta.watch_unasked(text[])
-- meta.watched_sites(text)
-- meta.watches_to_review(text[],interval)
-- meta.widen(tstzmultirange,text,meta.etl_site,integer)
-- meta.widen_reach(meta.etl_task_config,meta.etl_site,tstzrange,boolean)
-- meta.window_edge(timestamp with time zone,text,meta.etl_site,integer)
-- meta.window_layout(meta.etl_task_config)
-- meta.window_pattern(meta.etl_task_config,text,text)
-- meta.windows_beside(meta.etl_task_config,meta.etl_site,tstzrange)
-- meta.with_readers(text)
-- meta.withheld_columns
-- meta.without_erased_sql(regclass,text,text[])
-- meta.without_other_tables(text,meta.etl_dependency)
-- meta.without_safe_copies(text,text,meta.withheld_columns[])
-- meta.without_star(text)
-- meta.without_traces(text,text[])
-- meta.without_withheld_items(regclass,meta.withheld_columns[])
-- meta.work_at_other_sites(meta.etl_request)
-- meta.work_for_reads(meta.etl_request)
-- meta.work_sites()
-- meta.write_capture_function(text)
-- meta.write_copy(meta.etl_copy,text,text)
-- meta.write_model_rows(meta.etl_model,bigint,text,text,anyarray)
-- meta.write_ods_row()
-- meta.write_procedure(meta.etl_model,text)
-- meta.write_rows(regclass,text,text[],text[],text,text,boolean,boolean,text[],text,bigint,anyelement,anycompatible)
-- meta.write_slices(meta.etl_model,bigint,text,text,anyarray,boolean,text,text)
-- meta.write_whole(meta.etl_model,bigint,text)
-- meta.written_tables
-- ods.behavior_partitions(date,date)
-- ods.delete_user_events(bigint[],integer)
-- ods.drop_erased_users(integer)
-- ods.erase_user(text,bigint)
-- ods.mark_behavior_file(integer,jsonb)
-- ods.prepare_behavior_days(date[])
-- ods.withdraw_behavior_file(text)
