--
-- PostgreSQL database dump
--


-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: delete_events(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.delete_events() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO '$user', 'public'
    AS $$begin delete from events where task_id = old.id; return null; end$$;


--
-- Name: loosen_object(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.loosen_object() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO '$user', 'public'
    AS $$begin insert into loose_objects values (old.object, now()); return null; end$$;


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: attachments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.attachments (
    task_id uuid NOT NULL,
    id uuid NOT NULL,
    type text NOT NULL,
    bytes bytea NOT NULL
);
ALTER TABLE ONLY public.attachments ALTER COLUMN bytes SET STORAGE EXTERNAL;


--
-- Name: audit_log; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.audit_log (
    id bigint NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL,
    user_id uuid,
    action text NOT NULL,
    target text,
    address text NOT NULL,
    detail text NOT NULL
);


--
-- Name: audit_log_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.audit_log ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.audit_log_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: base_chunks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.base_chunks (
    pack_id bigint NOT NULL,
    "position" integer NOT NULL,
    hash text NOT NULL
);


--
-- Name: base_packs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.base_packs (
    id bigint NOT NULL,
    repo text NOT NULL,
    tips text[] NOT NULL,
    shallow text NOT NULL,
    user_id uuid DEFAULT '00000000-0000-0000-0000-000000000000'::uuid NOT NULL
);


--
-- Name: base_packs_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.base_packs ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.base_packs_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: chatgpt_accounts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.chatgpt_accounts (
    user_id uuid NOT NULL,
    sealed text NOT NULL,
    email text,
    plan text,
    expired boolean DEFAULT false NOT NULL,
    limits text DEFAULT '[]'::text NOT NULL,
    refreshing_until timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL
);


--
-- Name: checkpoint_chunks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.checkpoint_chunks (
    checkpoint_id uuid NOT NULL,
    blob text NOT NULL,
    "position" integer NOT NULL,
    hash text NOT NULL
);


--
-- Name: checkpoints; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.checkpoints (
    id uuid NOT NULL,
    task_id uuid,
    parent_id uuid,
    seq integer NOT NULL,
    turn_id text,
    mid_turn boolean NOT NULL,
    changes text NOT NULL,
    manifest text NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);


--
-- Name: chunks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.chunks (
    hash text NOT NULL,
    bytes bytea,
    touched_at timestamp with time zone DEFAULT now() NOT NULL,
    object text
);
ALTER TABLE ONLY public.chunks ALTER COLUMN bytes SET STORAGE EXTERNAL;


--
-- Name: codex_imports; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.codex_imports (
    user_id uuid NOT NULL,
    summary text NOT NULL,
    sealed text NOT NULL
);


--
-- Name: commands; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.commands (
    id uuid NOT NULL,
    task_id uuid NOT NULL,
    "position" bigint NOT NULL,
    kind text NOT NULL,
    sent boolean DEFAULT false NOT NULL,
    body text NOT NULL,
    CONSTRAINT commands_kind_check CHECK ((kind = ANY (ARRAY['message'::text, 'steer'::text, 'interrupt'::text, 'answer'::text])))
);


--
-- Name: commands_position_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.commands ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.commands_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: daily_usage; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.daily_usage (
    day date NOT NULL,
    task_id uuid NOT NULL,
    tokens bigint NOT NULL
);


--
-- Name: deliveries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.deliveries (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    "position" bigint NOT NULL,
    webhook_id uuid NOT NULL,
    task_id uuid NOT NULL,
    type text NOT NULL,
    body text NOT NULL,
    tries integer DEFAULT 0 NOT NULL,
    delivered boolean DEFAULT false NOT NULL,
    result text,
    due_at timestamp with time zone DEFAULT now(),
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: deliveries_position_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.deliveries ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.deliveries_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: environments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.environments (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    settings text NOT NULL,
    cache_epoch integer DEFAULT 0 NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    deleted_at timestamp with time zone
);


--
-- Name: event_pages; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.event_pages (
    task_id uuid NOT NULL,
    through integer NOT NULL,
    frames bytea NOT NULL
);
ALTER TABLE ONLY public.event_pages ALTER COLUMN frames SET STORAGE EXTERNAL;


--
-- Name: events; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.events (
    task_id uuid NOT NULL,
    seq integer NOT NULL,
    at timestamp(3) with time zone NOT NULL,
    payload text NOT NULL
);


--
-- Name: git_credentials; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.git_credentials (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    origin text NOT NULL,
    sealed text NOT NULL,
    known_hosts text DEFAULT ''::text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    user_id uuid DEFAULT '00000000-0000-0000-0000-000000000000'::uuid NOT NULL
);


--
-- Name: idempotency_keys; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.idempotency_keys (
    key text NOT NULL,
    fingerprint text NOT NULL,
    task_id uuid,
    response text,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: invitations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.invitations (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    hash text NOT NULL,
    role text NOT NULL,
    email text,
    user_id uuid,
    made_by uuid NOT NULL,
    expires_at timestamp with time zone NOT NULL
);


--
-- Name: items; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.items (
    task_id uuid NOT NULL,
    key text NOT NULL,
    seq integer NOT NULL,
    open boolean NOT NULL,
    body text NOT NULL
);


--
-- Name: loose_objects; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.loose_objects (
    key text NOT NULL,
    delete_at timestamp with time zone NOT NULL
);


--
-- Name: migrations; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.migrations (
    version integer NOT NULL,
    at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: monthly_usage; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.monthly_usage (
    user_id uuid NOT NULL,
    month date NOT NULL,
    task_id uuid NOT NULL,
    tokens bigint NOT NULL
);


--
-- Name: notifications; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.notifications (
    subscription_id text NOT NULL,
    task_id uuid NOT NULL,
    seq integer NOT NULL,
    tries integer DEFAULT 0 NOT NULL,
    due_at timestamp with time zone NOT NULL
);


--
-- Name: push_subscriptions; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.push_subscriptions (
    id text NOT NULL,
    endpoint text NOT NULL,
    p256dh text NOT NULL,
    auth text NOT NULL,
    user_id uuid DEFAULT '00000000-0000-0000-0000-000000000000'::uuid NOT NULL
);


--
-- Name: pushed_commits; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.pushed_commits (
    task_id uuid NOT NULL,
    commit text NOT NULL
);


--
-- Name: schedules; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.schedules (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    user_id uuid NOT NULL,
    settings text NOT NULL,
    next_at timestamp(3) with time zone,
    last_run text,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);


--
-- Name: search_entries; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.search_entries (
    task_id uuid NOT NULL,
    key text NOT NULL,
    words tsvector NOT NULL
);


--
-- Name: secrets; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.secrets (
    environment_id uuid NOT NULL,
    name text NOT NULL,
    for_agent boolean NOT NULL,
    sealed text NOT NULL
);


--
-- Name: settings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.settings (
    name text NOT NULL,
    value text NOT NULL
);


--
-- Name: spares; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.spares (
    id uuid NOT NULL,
    worker_id uuid NOT NULL,
    ready boolean DEFAULT false NOT NULL
);


--
-- Name: tasks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tasks (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    "position" bigint NOT NULL,
    title text NOT NULL,
    repo text,
    ref text,
    model text,
    effort text,
    approval_policy text NOT NULL,
    demo boolean NOT NULL,
    forked_from uuid,
    status text DEFAULT 'queued'::text NOT NULL,
    seq integer DEFAULT 0 NOT NULL,
    state text NOT NULL,
    items_seq integer DEFAULT 0 NOT NULL,
    tail_room integer DEFAULT 0 NOT NULL,
    command_count integer DEFAULT 0 NOT NULL,
    lease_owner uuid,
    lease_epoch integer DEFAULT 0 NOT NULL,
    lease_expires_at timestamp with time zone,
    fruitless_claims integer DEFAULT 0 NOT NULL,
    step integer DEFAULT 0 NOT NULL,
    run_state text,
    sandbox_id uuid,
    sandbox_host text,
    checkpoint_id uuid,
    queued_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    updated_at timestamp with time zone DEFAULT now() NOT NULL,
    archived_at timestamp with time zone,
    unread boolean DEFAULT false NOT NULL,
    attempt_group uuid,
    attempt_number integer,
    wake_asked boolean DEFAULT false NOT NULL,
    listed_by xid8 DEFAULT pg_current_xact_id() NOT NULL,
    environment_id uuid,
    owner_id uuid DEFAULT '00000000-0000-0000-0000-000000000000'::uuid NOT NULL,
    sharing text DEFAULT 'private'::text NOT NULL,
    upload_id uuid,
    local_changes text,
    CONSTRAINT tasks_sharing_check CHECK ((sharing = ANY (ARRAY['private'::text, 'read'::text, 'drive'::text])))
);


--
-- Name: tasks_position_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.tasks ALTER COLUMN "position" ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.tasks_position_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tokens (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    user_id uuid NOT NULL,
    hash text NOT NULL,
    name text,
    parent_id uuid,
    expires_at timestamp with time zone,
    used_at timestamp with time zone,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: trigger_tasks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.trigger_tasks (
    trigger_id uuid NOT NULL,
    key_hash text NOT NULL,
    task_id uuid NOT NULL
);


--
-- Name: triggers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.triggers (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    user_id uuid NOT NULL,
    settings text NOT NULL,
    sealed text NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);


--
-- Name: upload_chunks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.upload_chunks (
    upload_id uuid NOT NULL,
    "position" integer NOT NULL,
    hash text NOT NULL
);


--
-- Name: uploads; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.uploads (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    user_id uuid NOT NULL,
    bytes bigint NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: users; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.users (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    email text,
    commit_email text,
    role text NOT NULL,
    subject text,
    monthly_tokens bigint,
    disabled boolean DEFAULT false NOT NULL,
    served_at timestamp with time zone DEFAULT '-infinity'::timestamp with time zone NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT users_role_check CHECK ((role = ANY (ARRAY['admin'::text, 'member'::text])))
);


--
-- Name: webhooks; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.webhooks (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    user_id uuid NOT NULL,
    url text NOT NULL,
    events text[] NOT NULL,
    sealed text NOT NULL,
    paused boolean DEFAULT false NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL
);


--
-- Name: workers; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.workers (
    id uuid NOT NULL,
    sandbox text NOT NULL,
    sandbox_host text NOT NULL,
    slots integer NOT NULL,
    model text,
    steady_since timestamp with time zone DEFAULT now() NOT NULL,
    seen_at timestamp with time zone DEFAULT now() NOT NULL,
    live_until timestamp with time zone NOT NULL,
    address text,
    version text
);


--
-- Data for Name: attachments; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: audit_log; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (1, '2026-12-26 20:59:50.414603+00', '00000000-0000-0000-0000-000000000000', 'task.create', '0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682', '127.0.0.1', '{"fields":["prompt","repo"]}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (2, '2026-12-26 20:59:52.373363+00', '00000000-0000-0000-0000-000000000000', 'task.message', '0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682', '127.0.0.1', '{"fields":["text"]}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (3, '2026-12-26 20:59:52.753691+00', '00000000-0000-0000-0000-000000000000', 'task.fork', '0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682', '127.0.0.1', '{}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (4, '2026-12-26 20:59:52.767234+00', '00000000-0000-0000-0000-000000000000', 'task.change', '01c2c0aa-39c9-47c1-8715-b4246d868eaf', '127.0.0.1', '{"fields":["title"]}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (5, '2026-12-26 20:59:52.782865+00', '00000000-0000-0000-0000-000000000000', 'task.create', '81c96af5-c923-4c32-964c-46c9efbd229b', '127.0.0.1', '{"fields":["prompt","approvalPolicy"]}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (6, '2026-12-26 20:59:54.898807+00', '00000000-0000-0000-0000-000000000000', 'webhook.create', '750aa34c-dc5c-40e2-98a0-f0e3081843f1', '127.0.0.1', '{"fields":["url","paused"]}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (7, '2026-12-26 20:59:54.933895+00', '00000000-0000-0000-0000-000000000000', 'schedule.create', '7c7c2708-9a79-40a5-b564-0112b5ef6019', '127.0.0.1', '{"fields":["name","cron","task","paused"]}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (8, '2026-12-26 20:59:54.943979+00', '00000000-0000-0000-0000-000000000000', 'trigger.create', '6bd73273-ae46-4c71-817a-388c57d88361', '127.0.0.1', '{"fields":["name","task","when"]}');


--
-- Data for Name: base_chunks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.base_chunks VALUES (1, 1, 'MEYJyLZV-OpOrqVQIu4MrcsLpUCH7BwQ2myExBrmXCk');


--
-- Data for Name: base_packs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.base_packs OVERRIDING SYSTEM VALUE VALUES (1, 'http://127.0.0.1:41639/repo-WLBLry.git', '{fb6cb93c152b68be9b0e8d4d0dbc704a0016528b}', '', '00000000-0000-0000-0000-000000000000');


--
-- Data for Name: chatgpt_accounts; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: checkpoint_chunks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoint_chunks VALUES ('53ae660e-50dd-4343-8c8e-d9ed6f90d59d', 'rollout 0 sessions/2026/12/26/rollout-2026-12-26T20-59-51-01a2b427-1acd-7de1-aee0-ce92cfa1e274.jsonl', 1, 'QzDflBWopmJAXX8jhhbrIhu01RUHZ7_Ev-slb19YbBg');
INSERT INTO public.checkpoint_chunks VALUES ('53ae660e-50dd-4343-8c8e-d9ed6f90d59d', 'pack', 2, 'KpCH6QKu8HjoaEJSDXOcykQMg2KTGPq9gh5KZWZCzH0');
INSERT INTO public.checkpoint_chunks VALUES ('53ae660e-50dd-4343-8c8e-d9ed6f90d59d', 'diff', 3, 'GuT6L22A_XSuQlbF5hpbW05jQLQtbAOf2c9D9G2t_Sc');
INSERT INTO public.checkpoint_chunks VALUES ('53ae660e-50dd-4343-8c8e-d9ed6f90d59d', 'turn diff', 4, 'GuT6L22A_XSuQlbF5hpbW05jQLQtbAOf2c9D9G2t_Sc');
INSERT INTO public.checkpoint_chunks VALUES ('ea8010bf-b078-4b29-9936-bbb9dd2d5499', 'rollout 85535 sessions/2026/12/26/rollout-2026-12-26T20-59-51-01a2b427-1acd-7de1-aee0-ce92cfa1e274.jsonl', 1, 'R0LFEIYv2SMtrUqVQ8hvCKl-qxozEJxuBZtmW6IcrMc');
INSERT INTO public.checkpoint_chunks VALUES ('ea8010bf-b078-4b29-9936-bbb9dd2d5499', 'pack', 2, 'PJsxLIM8brSbuMjVAgpLzlcK_a1_OqZjl3kxfS5hZc4');
INSERT INTO public.checkpoint_chunks VALUES ('ea8010bf-b078-4b29-9936-bbb9dd2d5499', 'diff', 3, 'GuT6L22A_XSuQlbF5hpbW05jQLQtbAOf2c9D9G2t_Sc');
INSERT INTO public.checkpoint_chunks VALUES ('ea8010bf-b078-4b29-9936-bbb9dd2d5499', 'diff', 4, 'TJ0nemLG46g6NMN169W_XVWlKNAvwQwTZjaOGPkucRk');
INSERT INTO public.checkpoint_chunks VALUES ('ea8010bf-b078-4b29-9936-bbb9dd2d5499', 'turn diff', 5, 'TJ0nemLG46g6NMN169W_XVWlKNAvwQwTZjaOGPkucRk');
INSERT INTO public.checkpoint_chunks VALUES ('d55f95de-2952-460b-9335-f0879c88ff6c', 'rollout 0 sessions/2026/12/26/rollout-2026-12-26T20-59-53-01a2b427-219f-75e2-92ca-bdd0b41afbec.jsonl', 1, '8kq8z3sBDVJDE9vG07__oyCeWU9H62cEW6FyeAIdgPY');
INSERT INTO public.checkpoint_chunks VALUES ('d55f95de-2952-460b-9335-f0879c88ff6c', 'pack', 2, 'gjzg1faGODbpXDh-QifG1-7TwaUm6EhmW-xt9dMbZ2g');


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES ('53ae660e-50dd-4343-8c8e-d9ed6f90d59d', '0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682', NULL, 239, '01a2b427-1b66-7cd1-a9b6-7b17a09a588c', false, '{"checkpoint":"53ae660e-50dd-4343-8c8e-d9ed6f90d59d","files":1,"additions":1,"deletions":0}', '{"base":{"commit":"fb6cb93c152b68be9b0e8d4d0dbc704a0016528b","branch":"main","onDefaultBranch":true,"remoteBranches":{"main":"fb6cb93c152b68be9b0e8d4d0dbc704a0016528b"}},"snapshot":{"work":"775792ffe3fdd23be62d4b0f86eb4fe07da83ff6","staged":"b3039361f6995d83d81a0e795b483a3f30270647","gitFiles":"06f049131c689ceeaec709716773c85e33b78ca9","tips":["503497d33515f4e4a662290868ef173e75dbc240","5c3d6f054479611f51954d28f6c402b9b68478d3","fb6cb93c152b68be9b0e8d4d0dbc704a0016528b"]},"rollouts":{"sessions/2026/12/26/rollout-2026-12-26T20-59-51-01a2b427-1acd-7de1-aee0-ce92cfa1e274.jsonl":85535},"threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","models":["gpt-6.3-astra"],"changes":{"checkpoint":"53ae660e-50dd-4343-8c8e-d9ed6f90d59d","files":1,"additions":1,"deletions":0},"turnStart":"775792ffe3fdd23be62d4b0f86eb4fe07da83ff6"}', '2026-12-26 20:59:52.321479+00');
INSERT INTO public.checkpoints VALUES ('ea8010bf-b078-4b29-9936-bbb9dd2d5499', '0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682', '53ae660e-50dd-4343-8c8e-d9ed6f90d59d', 262, '01a2b427-1ebd-7b72-936d-3d12b314958b', false, '{"checkpoint":"ea8010bf-b078-4b29-9936-bbb9dd2d5499","files":3,"additions":3,"deletions":0}', '{"base":{"commit":"fb6cb93c152b68be9b0e8d4d0dbc704a0016528b","branch":"main","onDefaultBranch":true,"remoteBranches":{"main":"fb6cb93c152b68be9b0e8d4d0dbc704a0016528b"}},"snapshot":{"work":"68ffb49ddd69d63919ae0e23b2f53e7377c5d2e4","staged":"989aabb1e4114126a4341c76307c43763260ed8f","gitFiles":"06f049131c689ceeaec709716773c85e33b78ca9","tips":["503497d33515f4e4a662290868ef173e75dbc240","5c3d6f054479611f51954d28f6c402b9b68478d3","fb6cb93c152b68be9b0e8d4d0dbc704a0016528b"]},"rollouts":{"sessions/2026/12/26/rollout-2026-12-26T20-59-51-01a2b427-1acd-7de1-aee0-ce92cfa1e274.jsonl":95344},"threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","models":["gpt-6.3-astra"],"changes":{"checkpoint":"ea8010bf-b078-4b29-9936-bbb9dd2d5499","files":3,"additions":3,"deletions":0},"turnStart":"68ffb49ddd69d63919ae0e23b2f53e7377c5d2e4"}', '2026-12-26 20:59:52.714899+00');
INSERT INTO public.checkpoints VALUES ('d55f95de-2952-460b-9335-f0879c88ff6c', '81c96af5-c923-4c32-964c-46c9efbd229b', NULL, 24, '01a2b427-21c0-7381-9c6f-f71d7044361c', true, '{"checkpoint":"d55f95de-2952-460b-9335-f0879c88ff6c","files":0,"additions":0,"deletions":0}', '{"base":{"commit":null,"branch":"main","remoteBranches":{}},"snapshot":{"work":"1cc74062d2180eaaaf2b339c88c973584862d352","staged":"1cc74062d2180eaaaf2b339c88c973584862d352","gitFiles":"c73635d6b744611a1edfa61b9875bf7925a1a301","tips":[]},"rollouts":{"sessions/2026/12/26/rollout-2026-12-26T20-59-53-01a2b427-219f-75e2-92ca-bdd0b41afbec.jsonl":73110},"threadId":"01a2b427-219f-75e2-92ca-bdd0b41afbec","models":["gpt-6.3-astra"],"changes":{"checkpoint":"d55f95de-2952-460b-9335-f0879c88ff6c","files":0,"additions":0,"deletions":0},"turnStart":null}', '2026-12-26 20:59:53.426582+00');
INSERT INTO public.checkpoints VALUES ('504317c8-089d-480f-8e1d-b26e0832a125', '81c96af5-c923-4c32-964c-46c9efbd229b', 'd55f95de-2952-460b-9335-f0879c88ff6c', 27, '01a2b427-21c0-7381-9c6f-f71d7044361c', false, '{"checkpoint":"d55f95de-2952-460b-9335-f0879c88ff6c","files":0,"additions":0,"deletions":0}', '{"base":{"commit":null,"branch":"main","remoteBranches":{}},"snapshot":{"work":"1cc74062d2180eaaaf2b339c88c973584862d352","staged":"1cc74062d2180eaaaf2b339c88c973584862d352","gitFiles":"c73635d6b744611a1edfa61b9875bf7925a1a301","tips":[]},"rollouts":{"sessions/2026/12/26/rollout-2026-12-26T20-59-53-01a2b427-219f-75e2-92ca-bdd0b41afbec.jsonl":73110},"threadId":"01a2b427-219f-75e2-92ca-bdd0b41afbec","models":["gpt-6.3-astra"],"changes":{"checkpoint":"d55f95de-2952-460b-9335-f0879c88ff6c","files":0,"additions":0,"deletions":0},"turnStart":"1cc74062d2180eaaaf2b339c88c973584862d352"}', '2026-12-26 20:59:54.825913+00');


--
-- Data for Name: chunks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chunks VALUES ('MEYJyLZV-OpOrqVQIu4MrcsLpUCH7BwQ2myExBrmXCk', '\x1f8b080000000000000301d80027ff5041434b00000002000000039c0a789c9d8b410ac2301000ef79c5de05d990adc98248e9177cc126ddd080b590aebebfea139ccbc0c05857858414a80e4aac39203263a1ccd50f5e882f71568a2cb58893972d5b8749bb2d60badb0ed79fc6fc4de7f67ccba3cd37f09153f02932c2093fb8b2ad6b33d3bf667737e9e60e04d53504a502789c3334303033315108727574f175d5cb4d6138afaf295231c1ce6bf3d1675cd75838bc16b1fa3e0600c7690c3339789c5356084ecc2dc849e502000cc802b0b786452f7f72623fb2c4b350a8e6a04d17fde0ec958a3138d8000000', '2026-12-26 20:59:52.192552+00', NULL);
INSERT INTO public.chunks VALUES ('QzDflBWopmJAXX8jhhbrIhu01RUHZ7_Ev-slb19YbBg', '\x1f8b0800000000000003ecbddb921b47922dfa7ebe220c1adb22e700a8fb0da2d843496c0d6753128da45aad23e80081cc4021bb129998bc54b15aa2993e625eda6cef9fd3971c5bcb3d2223812a512df6651fb319b369b1006466645cfcb27cb9fb0f83265bbbbab1ebcd603238dc3f3c1d1d1c8e0e4f5f1fee4f4e2e262707e393938bff67301c94559a15361f4cf68783e676e3069341edea3a2b8bd9da3576301c6cec6d5eda7430f9616093a46c8b665627e5c6a5834953b56e187e9fa583c960ffc01e2e8e0fcf460736494767a93b1859e7f64789bb384c96f6c01d9e1d0f8683bfe6b7ef7a93e3c363bc497283e7efdd94d555bdb1891b0c07555be0e259f86c569565530f26dfc5bffb1eb3905d66856dca6a30192c5cd5ac70c33c9b5dbb0a7381171b1f9c9d8d8f06c3415db6558289baae9332c573d665eaf2d9a62aafb3d4c5b758d8dacdb2a26eaa3669b2b2a8318b8d7bd30c26836fcbd6d8ca994fcbd4bd191a5b187be98ac6e09ad49485f9fcc5ebd1e9d8f077456a9a95336ded2a53af709935e1ad70716a6ecbb6327f2a1726ab4d539aa4cc73bb282bdb387393352b5cbf3698901cffcc2a93158d2b52979acbd2e6b82a29d79bdc352ebf352b5ba4b94bc7d3625a7c605eb8aa2e0b9b67cd2d3e7852fb41dfea3b5893b45556b6f5d034abb2bd5c35cb368f8650561ca23549ee6c8507addb224b30e1f28257ce6de40dca9bc2fca94d2fd7980b5c54b9a42c6a4cacb959b982f3e030d145e2cc8dad2a5b34b5c91ab951ee1ab90fdeae72b5dc63d3bd80716b575d3a53d8a6ad6c9edf0e393d65db98656e9bc655b7a6acccb2ac12971a5734abb6ce6cbd96a9f8c07c53654d565c9abab9cd1d67e3bacc52d3d6f830298ba6b275935d3bb3acec9a3f6c9395b1b5990efe383445d9986fa783a1990e5eaf5cedb803fa9f3ffb30cf4d5a9a3f9aca362b579966650b7f51d660a1ec02c3d5cbe40fde14af3a1dfcf1e79ffe4b9f33369f957c2696168f6a4a6cb4b6a8cb3c4bb2c6a5c6e68dab0acb21372bdb74fb2ccd525e9b66954b9afcd6d8fa4a1e3d36f2d25971ed0adc04b72fdb2235b95db8bc367976e5cc74e0ded8a419ad9c4d4db272c9553d1de8185d9a356595d97c54953726b7b765dbd478856b7bd93af39fadcdb365e6aa5a5e2ab145e152d354b6a8331ea4b1f9d4566ed9e6f9ad5996795ede60e0b533f169930d73a32b9615262d93161bab1e9a3acf525763a94bceb2ad9a6c6993a6c65addb83ce782ebf4c98b9a3fd9eab22c86a67037a671d5ba1ee27ac8c9cdaaaceab1f9ba760652779167f5caa5a6b06b798635f5aaac1ae3de6c728bd92e0b8ed4593963cf0ab3a9cada0db1f298f4b676a676eb2c2973bead0e041fcb4758caac68aa326d1317df97cf736f2cce723d345991e46d8a8d68978dab4c9ed58d2e935fc6ca6d729bc8fee5adc38a5370581c9fac4cc7e6998c78682ab75955b6c68ec1fff3c4fb03f20c076fedd20c920727dd158dad44706c36f92daf990e768ed2c05cb659eaf2ac70dce1d88f2566e5b272756dda4d6a1bbcd0a67276bdc85d6d166e59724f97b9496c9eeb665942a1195bd437aee26a06c97993e5b9a9b01d65afac5d5ddb4b5773e84f6a080e4ad521a71f97cdbb17989b64856d986358228393b248322cdadad9222b2e21f4749cd1bc572e77d716d2acaedbf586db776896598155a987267549062523bb090fb974b5c16ee5c1cbca0233af438606182d65b5c294aced953359639cad711a2032545734a5698bd4557583637483f3ed65765ae21e5ef689f2e25d8bc2259898ead6a4aeb1999e84b6c2b7657129d7719a6cb6e66c380af74595b965b4e43a4053617fe4b7c65d43b89eee9b1a223dadc7e6152ee460b9bac636c67ac96ca0ba75d3e22775232a8222138f97e18ccd6b1cf2c45610dc45d075a6b1f5959cad65988f0f6b53b9ff6ca116f0dfac7235770e6e856d04b9d0d8aa91bb58bf41b018f7ed86b17951b925d4b2e3826253d459ddb8a2199a259f5650feaac6c3c96fca48cacabc5267356d558ccd375ecb51dbdbfa4a3666539a1b9b3594386501f1699a15a7d62b6edcbaac4cb63459f3616d0ae7a0ddb11facc9cbe2d255665556d99f31025b5f0d79dbc416a6cea17ef9c39abfc47f3399abac72a979e0ae5d811beb6da8924ef7eb8766e19a1b87f9a77c171d9c96c5cf3ffda5e100c2f6f0e7e26695e50e226e85d75ed95a77bcc8c1cf4af3e557af6543c55b9d6b863382a5a06adf9530fde3fcc107e6f791205021cb698e058459d8e42a5e101ce682f2d916b7269cdd656e6ff870de01db8f62bdc019d1e3cbe95cdb54ec2d2865487ba8594a360b7b655995ebb0f643536323c43a17ab71edaa6c792b0fb29b4d555a181038be657535369f65759297755b41d7c5a7cde665e1b06cd01faec0ce90f5f8e2eb57af21b21d8e57712b16491a6ec3d7c2f68ee785abf1bac225bb73e68f032fe8e462246a3faccd32aba069caf20ac73a4c9b28748ac2cee080c179ed8a0f712c2d4c3e5b9710a8e1e0d9c2e6b775568787f1d8f75772ddc2dacb6fec2d548311dba076f97204b3cc66854b27dc543594719ba7a680440adb948f76b6ca332726aa28ae20d1713e7027f7a6199a3ac372362b774b79446b7b03c33dd8a8bd5d96f19937bda33f369863d893a26b7a177092f25c8d9355bbb68517fb6bdb38984ec6c20ef1e23e58f3780d574596df86062df60c2cfb8dadac2a6fae4937d7d8cf69b9694cd6d4c168a299dbdd4ca42c66cd4b60da35701786c13cc28d168bca5d6734746ad9f5fda70d7b6a1b522bf2922834da05fda15af64bdb946bb9dbb6218e09a00957733a638b8f12ad30b64d337a0b62e95178050df9c08d2fc7f8955bdb2c1f9a573904825a0630c7c462a4dd5163476010d4d42f5e9ad4d5499551a53f1c1ae84a55bedc2745e3054bb43849b6c9f05ad8c030e5379b3c73b56c9bb4b24b3a1738d8900ba2b4231b3658665ef4536b89e8cc6a5cdb66f5aa93cab25d45c8ac5cbe511b877b0e37cf8a6559c9c4ca8f160e223e88849ede1a9be7ce5e3b03d19655413442825e5630ff616dd29bc80d0cb985ab64c9e4ccf79fa506ca8d1cc492271f4ee622bf55cfb4b3b3d47fc574e952aa63fab2851d8865be740d678e92392d0bba667deb5db599daff152f2d2bb3a12be46026e2fdf332a1684f5d6e55088bad2386596c4ae0f3655edeec89362d2b53d80afe0ccd156024a65c764617a6e43a3a990da5abc5c64a6ccb25a0425ed10fc08e14239e9f8a8fe3523ec61a8c5e8e157ea7320bc380e65edb22856b7d6bda2287edec37fb8758d70e8c10d0011b30b18bdcc94cdcea132e5dd16685338d4b5670d5b1a41be005458205f27fc02f0ca6149ec39189e19e38976e6df3450924a2dc519a57ce8861e0c50a110f7838dd70390f397720155fea86a66a8b45595e89e9bc2d249e2d315362c3104ec00d82cf94d292ca6a3981297650d8f637f6766892b282fd0dc35a55b4203fe29196459315adec07db3634ac20fea9a39f2d45dc712d39c7a2c5132c39dc9bc2948bbab149ee4c62053b501baf6eca0db7a5850fd2db7a7d8b0087421531175e365c6f6cfff0e5b7b0748b942e3a8fe8d337ae828b14ef9800ef40ad40e7ebc9e2eb6d4a71f03105757b794904c7accb345b022f52ebb933c2ea6c0d9f728123a43e5b67365be3ed46854c7ac69b7b03915ebbdad4576ed364494694677497017eb3a22c30c044ea72edc47aa5c17c250228c96d15c6381487dc9b8b9d8ea52ed3dd10b46a56c07f48b3bab64d560384d009d854e5a684c7af3ee12fbc2c909cf0b677bc45b2b279eee85946a698bbb6790bc78bf6877329ad6160134d6dd6aecaa0a7fc66eedea26ee048afca3ca5fbba84b50e004e7ef9f34f7fa91c30a6b672d008d730dd2ff194655b4103fb1f9a1b0757ae2a8bcba1b1c95551dee42e55195b6f5c82f9c4116de0dfcacef647726c5ee3c34d552e72b716b5d616094d13bc20ec3ec8c21ad0455b13bd025211ef91ca66359dff918edcac6d464b51e6c8efc5a178b6f06075556f56b7e125e2ddbbcea004bb5fd9c6accb26bbb600c904de14a419d254dc8661a720808d02e6824173ed2a98ce10f862040037c1f1d2ada0d69498a9290f46b7ea184049b73242f7eaa189977b6deca585788d1c5693c030a832cb93491f6ee192126e78616c7a5d265cc512486c96ac683d67a9b3ddaa276d55b9024aa11b83a0a997aee960dbac304b7b8df75c42fd5d6389c2b9d02579e9b0053a3cf2e79ffe52e3c74b57c198ab8397453d4a0f1e08b7adbbc770c6fad31ea0e51bc07cd87a630fe1566e99bb37c041ed65e5a831b096c042f8e1a6cccbcb0c1014566491dbe2ca359c328a0ebc4b40b0a90620008108c213a14381eb0412c4bf2e71d77ae5f2dc2cdb42e2039d45790d881a3fe54b58e2adf032042a1280c2bd119bcfd83cb310647246f8201cdcc2bc286f5cf50acf18861ff134c1e87082a1f3cc8411a865f5a9c402745ae9367d581336c05b2120001c51c209b765fbe135b13e1f3e58b6f932cb73b8ff8a447d5833cce0214768b98da02ec66340403f80314044d08fa5e91e346b01433680407094f9224d89f9c5d3e2678945265627314bfd3161bf7027994628d1a040c7e60bdc95eeb5df3e744e8d06bf1451112c6b03aca8147c498125bc7378b89a7c3443ea3657435c3d530a7b313cc518f673c47db385da057f05d19dea56a70e635a6f0036ab18a1434adcc5fb5ca6286fbc0ca1b9e99789b3d3d6c0d0fde8c418a7cb0e047f6cbea21f42c5a1faaedcb862246123bc663df428aca25f01c71a325c104471801ee51940b9b19eb2dc1ad712550e341af6d8cf3ffd2f468588378e7ffee97f43487349e4161de60a8f610d00d3c168934d4883509194feeae84a706f840d40e389e07bd660c634f264611ed47e94d8a87a7556533260661ac6bc0488c34d75376e59dd1a6a2bdb06f25400679ee9d4e5ee52e4177d97181bcc285174fbe949101b4883223a603fcb9dae162ca172f5a62c6ab7b54604ed79d86a0426c4ca42b4c29fb021bc92dc16f8afc74be37109a458956d030fa1d364db3e7c585ab980a70c07fe8d4b5a5da23a5b67b9ad18702c97cb3e1227079c6716075f4c176af6a63404bd4378a0296f6c95c28f8ee1345b5fc979c556061a04e35a67d503f895443ce9f841ddca610f6fb505d0e16c31f652b9baccb1e3c46bea9c20b5e3c51ebcedf0689c70ee4afc40bd9220df8265ebdd2609bc3e699bb228d7b72188496039a173fb49068b465f5b6c4660d11a2e812f54946b317dfcafb6044de41e2a8a050b2407a4a95e179cfd8abe3e03e10b40419f48d445cfbb959d04035871f4cec6eece22d1e1204f153fdd1683f72e1dfc38c096dc0215701a3e109ff5053045ac18a7b24e1400ea370cbb38a11c56421e100138761a4b5a664556c3b657708e275251763c4f7649559b073eacebaaaa449812d10a043187666933683ec492d79ba67e8870998a6c0076defc570b26eb2939ca211e63283fb9036f08433bb397853760f119edeba6ba9508dd3a6b7088112e876e12992fefd3f3bec4437daa8117ae5e0a3f566212fa82a6c471c996a628631d4cf50bd56bd36be2d9142538d6127708071eaa41a356305a2d100dc6fe7908bdc7116c7cff543171e1c9d15cdeb10e42108b6b265b41d02fe27e411ad48d840323ee8038cf5d048ed32346aa0706891c23429eac32c770b868265a9e6abd84d555278e184a56201298b7b4134543288ab2ce6a3af79bccc1d25af640b0b5c56460b70aaa51b7c0048a06d8ae2a66bea7bdb6590e84666c5eb455dd52ecad33de3836f0f94a7db18880d8ca36b4d475bab6c01b7959e23f7a062a874da116869f83381a2ec015f49f0433451c069885284a5e0232fac2565729606f8cacbec2ab2e33e06e16509e40ba901bb0596867035e450c92912f4cf1356c4615392a527dd8328aa3a40e112128232fdc73c0e01256d812b28a9904db59e94e1e6b558858812c8567258e828daf623f283fd82c7415448227ab32836f121495603bfe191a3e88f83a9ee982a3c6789d081e452ec16689003e101e6a9be3b0f91323f075539aebccddec81560166905b6cec2540c404b30a6d661b6b04be7a48d5963ab32a6fd4bc00d7c7e4082b78751f90301d795883aa65b0141030c400d50e4d3d7c4a35afab26ee65848a7a5742202df0771ae84762a5ded7a71823fb4c7044a0e9017f5491276a44ce0d7c47c6080891020e55fd49091e057e25d028108d7a256ad810d8a7039adf9a4b908968093174eadf45dec2dd749e25823998d74eeede5886de61850c7d389b32c79b47a2c3151515f52e91de929632e6ae7bfd680f78032c9a1b4e6d1769e269c10b5addf591d71416098732c68a556beb6908cb8ca89afa22913507efc2f16460bf63064320d34b7f1febf4023e1d1a06e4eef436a14a23b68732e7e0ac8994500e8bc6122832620144a40f818f105df64c0e7c20c120a3274395b78475c08c4198e7a1377d4284d64f995273bab9f4630b71fe68af474bc2e52b11f3c928cf7ec184d25323debaca5cec5f6551e8abd0c2514e92716f642ac89ea18a046eba00ca865887046bbd1f45209beee9b26aeb060c408d22f129308125042b9b2e298b65e66340bd4dc8f834f589b8c3b0dc25a0dd87c278fa24d8bf2229a6bbdf033c41e318f0265efdcf67cf9f8fd7e9d03cf9fce997af5ff19f6bb72e61b0f4a447db94231c4c7723b2eea117d0c00630036b0980041c0e8006711a1a54e1e2cafd494834f2d215b90786fa8e2c4971173b4306c7c4d416882ca300d12b37806a3a6a0d7119afc43ab9a78396e7ea9c7839d9937a41784237b6ebb5450441e4212c241f065740e61b65bc782e274f29d61d9a896aaeb9293d454920e9bab1040a182d2960c1cbeeeedd6202f813f7104a53475fba9ff1e2afb8cd5c9eee1028c4b0f28454da970bc4e1851d6335cced77b99a9df33e9580effcfbb2ba9b03d21157024dab83aff0a099de7dd694334cd3ccd6b74532c7069b77bf54c12abfc88a4ddbf8df41b600d846bc4b58460278d261ee8c318a6f51f0f7ddab1b2a8edbbacd9b0c11bd1e9dc5824c70c9fda84436685b032c19d88cc24b2a9493f2b2c848d604295b750af947fee623b141ba678413c2231ac6b0ac1c3cb975f7c3a159b43405b007d725a061829bb03840cacb0ae82a3fda9deb752ad6dee603d35036a2b335381538cc54cc58d97b873b8c448e43d0aca49589b9afdb24c98a44e2e224bbd1f2b4e9d87ceae371b1e14c5999964e2831b29ee2f6414c801fe8a38e96a45e19993ccfe6db211de2b59d87d305ac9d29379bb26ada226b744800b246f2ee12c41d9aa3c07b534a16a3394e26627bd1f8864ab612218ddfbe1195c1454aa34df4f34fffe5154967ff780e9b0a93cef509eea5cc402c7523ced75038d978df1044f3e701a3509eaa3e4f1e1682c2e2530b3a0c8bb4aab26b578fcd5325c990daa74c25c8eb9d91f4351a1d25e118c20af3b24322c69e122816a1c68fc7e613e8e0a5a52b260e0b06520345700c8d701324c27bc6e18cd9d61d239661ad2229ab8d50e9350225ac865ecc0f7f9708572386540fe36345efa7b14d1be8877a9830869851a9db915493eada8f32c48cca0575d9b520043d673b8afe6145551ee175f9d8545886fabe4ade9459f7b1ad1e990c98a6a3b72334adfe546dc59583671f731561678ccd9305703dc23532a7bb3723d2105853b4653d52900063c841eeefbd937adceb8d6d0049714f745313d000e26c6d415fa5042f55a95b6aa474fa90bc92d819255b9ecadb8b3caae75b0848611190492c3bae768e4cad4d95a9c20ab33f36c2a00bf214364a41723768e3241f7b8232dcaf9a010ed99e9ed7156d51491fe80f1556bf9f5a721ca23df25479216133e01c2d685ec0db6f3b2f8a892b1e73d089fa48184f950abddd4d28eee546f8ff8ccbeaa9901860ff3478434b1812024e012e032fd963df0ad2deb751fec67b04112e0db50715114251e00e773a25e48a746e4f30d8e46483030e43399098b0ae81edadec035bdc0a6fc0a342c18992bb296627d28a12b4ded882488cee48a22db6863a3608464235272be2a14bd0abc92b53ec00c92f084ff1217552d9265901114b3babd72f869c4e3cf50edaa3772a3596e593823ef8c0fc21ab91a7f1672179f968e775efd370b26fc93ff32cba3e0e0608ce9f79980612eeef254ba809d1e3b307978cac333d28f27825d469241e3308b4a3636e30774a8c7b09940b7d8476c572e9924622495638ef9eb30f9b7a55c286e1edb8989ebf6c6c5295756deac415b6ca4a12fc34b215f6976744474e8577efade94d5c081e239944396e6bcb98299d631e86ace15c49e696adb21adb638f01bc7653abd925674d02e76aa28965e66f21bc400992813a6a6a005d59035a05bd08b7a90595827504ded528853e2fcce167bcf711fe93293d13dec6376ef1f9f3a1f92447a0b09201f8404f5d2e9b1b0be47a955dae24d3a7b93597aef06c41bccd02585ee52c469a2566b3baadb30491f72469a987914453aef5c430fd48784336e70a304a8ff81a45696e1b8cf5c6568c3993415f6d84c2b334cfd6f6d27dee8a918e01621f1f29d3d47c2d101e7109c6ed14c994e899a372e945be029c11220766ee1ddfb9a27063f304210d013b824f017b56486ae24aab24f5f021b5cec2318787ca89bf622ecd2b19de00b915349799f6c1ef3e304fbccfe2df6220e42c58d7ae400441b28400cc927500e727305b65fd00e8f2c6504ca00775af243b3dfc40b50cecba455de62d282340706eebc6adcdc6362b2001920f25c485543f6594b0288b51f4fb40f810e48398d242b6aaee660c06c93420a78034581220f5d9989a4fb1fbb89a6000420d3476ba4518e9aa24b6b1790988bd269d113a1213a4c750e997cabcf0e1a079b53fd7584a864c83f0decc3c1d9ba76f36984d3e10977abb5d905a6ff171043d1b788bba7937ac760fa46665d9693406c08b36486fdb02b8c9b32424bff0a21dca28cd9cacf150c52e56a8b242e8f9480110631fb04a0f8508ec0a85a3e15b323f4c870bea18fdd38efaa0a7a2a3e66b46964ff3d12b459887ac995d7495e1ca08a61a0adb92089484623a32877a321248c35ec1f9109486f10ccab63e7ae3d1ec6876fd59956bf8ea64c7f0b87718317d0d1c44894cf6b30563960946ba15e3bf216d06d2832f1368f28a3153bdc998b792a23c25495fe8015db97fa140f912ef8ac3442e23a8e40f87c6a69ed603f395f004007979337d212fb93c9d176c82e0b4e054c0fb533368686a67ab64a5266fb897cb6b272f05d7c4671b427e1890b768c5867bcae3d5a55c3217d59fb3eeab90d70606729783a5c426e47e95e2f112b5e2f53dc80fb43f9d3ca1f7aa7ca6ff28ac94852bdc3253ab2bec64d8da3e31a78350b3e21a0c3fc0637e8f4be661644506be5a381e8177afefd523746b121b0c0425a72b814c46a734193ece5351e2d4527f802407bd2e733023cac25cb9db9bb202dbb36e37ae5a660962943a92440e4e244333aaf412f4eb18138fa8e69d80fbe003f3efb0a54a49790d5af6ab0d88d364dc48bea63f6f49c29a05a48e41f47bbd3389a5ad8a70cdf3f1fa22d8db9d5c1e1a575c675559c0791a9537e05fee5c2cc2d9a5e63ab38a7157c2ade140a23ba86353252b502840c2dfbd1b32af10a29795f7b489b93c750cdd3e173865fec374a07189e6763a98fc301d5c65453a1d4ca683327ac474f0f6ed1ca72887ee5768630d7b9fa1679b5c49301066a0152543058ee8f90c014d8405a9b5fc2030e7f32e3d7884bf3b23482cc74d592b232478dc36b67378ca23baa645ce1f9886f89c1e873cb84bb6ad216d3464b97690eda0556a5699aab09742bbc1de939c75c8833a7059b14f244706e90f9af7e57167af8b476039bbb467c110f8db5d3668064da060327bf742a482493e80a2fa803803b42eef229cad46f93bb2103bf3fc91c7d2c4f1933598ecedcda31bd3ebdbb2a2bc7dfa226f2f33f885456a9e6c36b451c367151c7de08535cea3ec31c9bd929c092464d07ec34e248382508044d7fc76b79b4d6d1e242532839bb2aa1fe2ca2f3e7d0176356014bfc7d2aed28420f8198a0b98f993e7cf67afbffaeaf9ab39763c1528336c8289491667c6c3aeb9d292d7a466ad1f160fccc6bf6e4516eb327b83f016cf8b7c35c30326f39eca4549825a52d4d53db6a9a42930a8864368e6f8c96c9d6cc299a82564b0f3f90cbc1c0236731ff30e69699f29afdb7c0225a489efc8d924cd5639975bef89f713f73582c26e0d0c693acd9adcdc0a92d4279a0a661d50665d244a6f6c4e640321e3939695c71d3c0d81a7f0da09dda41a85303ccfc2a52dd4b5efbe50ce25f7124ff30d723b96769de59945acbe5aa332435928d9156c253f0e8d746af834187574277a59684ededce30e7a883b960fb88958e75e34c663ea804d354507324ef6310cfdba5d426d0198ea00f5202d85b2ab4e32ed1959aebe55ae37c7b15854e50d2c68c5e65bec739a905dbd054a498d79983c2bae10c060a0a0d3f9f226c18ad117035e8000af84f574c999889dd88d5d40bd92875e6369cb80e09214eae32041122d002b2e6d9e43eaed92221467619a72c7ae97b48e4a3c1960e751ad8a27825f920606d7a8b108ebe9d0251c36ffeedfe4ef11cee2f70fe48fc9dede0f3fe819cdd2b76f1ff278490e9afa72f3effec56e367a95dd6c7849103c33b96a3b45beb18289049c338c46621b6161b123828489a7b2333d99828faa47a01317c09f59b2472a23b1ce8faff733980c2e37cde8747c34b2d0f583b76f8783555643f3ccf0cbc164b0b12c2be452941312fc79769315697983bbcabf66dbb590dcc9e8cc2d8e5037e978b4b0e95172919e9c9c9cdac1dbe1e0326b702970baac99ad6cbd1a4c06cbc569b2b8384a0e4e0e17a7e70b77b1d877e7e971ba9f2e92b3fd63bbbf7f707a7278be180c078bca1609ae81f247892447e404636eab7c3019ac9a06b37e707836de1fef8f0f26c707a747177bf8dde89be79f3caf6ec718c3dbb76fffaf1fde5d64ea74bf5764ea2014992258395bd797fd0a533ad1388e33c2979c3a2ccacc364d952d9827c925c1675b53b7383d1d9d25e9c1c85e2c4e47678b8333bb7f614fcecf137f93a6ca2e2f51a2a968f31cb5ad8054cfc2bde4d30c115612d1664c419ec1c6f097c08fef2e88ea5dfdc2c3dfea2bfc35c3fd2dcf190e74ce66b6194c0ece2ece8f0ececf2e0e7c85aaed2d7878727ebcbf8fade96b45b1ee5799ba190ccdc164a021b4c1af5aedd3e383de6a1f86d5f644f41950c53b57bc53c733ca6c5f23cc36b3aea4d8223d1f9ded2f0e468b83e5c528dd3f3e5a1e9defa7c7ee1c3bb9cc71e45277edf272e32a2c39ef34f92e1c6066d4687130fc1b67c7a7de0c8683c822194c0677dd2069eba6c41be8d5a0b2ef5cf8b22dcc7fd86bfb8ab9e1444cc94b0ae6a5db13c432ae5d0352c5534dc7133436c088dbf72296b2ac5cbd327f3837595dc21421a5b230643a205fb2cd01018ccc1392a1891776cab0031c351a7e99970b9b9b397f32d7201218d3c1b43073cbf2236298e1bd679a69f4603c1e4328bf06f2a6e94d2088bfc11b8267640ae498e7cc8f8ddea5339b419abeef49b0c766c8bcaa67b34bd7a0ca1aec607d28def0cbeeed508b695582a08f1082cba4b293a91bc1f1a96c2440a66e05cba06d4066ac2e99e7cf398bee08854134c0df2cdc40aa3af1cec3ae681b1d90ceb0e5ed5eb6456d2a7b13bffc68046af5974c622e60fce6ce0842cabf0bd708f59706083f4270b9f48bcac0dbce4dd51f910a158815fec7abafbe4424bac4f2cb58b56695276970732e9950c7b1820904ebcb932084ce5789e5496c55e64b0be410e11ba16693d954f6726da5f4d77c6fcffc1bf6c8c4fc301d9027346325be753d1d4cccc1fefefe3e6aa0aded9b59d936a0de34e5952bc2b76fe71ccdbc77e95cb26de7b831dd55212009ab5cd9e7e252902cc2e86cd5328036369f09198094c1233cdface58de73b839803d59733c85199459b227d117b549c4b3f06e17a23e616dd9d6f2757ca1342419fff7825c220abb53a894fc854085a8ff287f056968eb8a92b52f1ecda82e70f5839c9df80a261d666484102e130ab135b81400c2767643e97130dffc15535595e73f7266b1e3c9c4fccb3b596cf01910f4fe8451b640a41b671752d591a0fb8acca1f45b20bcf4447022d372687e07d28538a1df800c2cc4dfce1fbd114ed7ae12af3a3599465ee6c617e64906289c22c065fe739c6f664039a09807696ae80c6189b2fcb62a4a798b7d597e78e164aaf7880d8f063f961b6bc1521b1055770800cf03ce0ff7e5de55f55cf1ab78e86fa8344806012854fdf9a1f255404aa912b9ade580bb940472bb7c7d5735f6a6601f415b0dae9f1c815d805a99983953d999baf5f3e87f4f4f4614c339c6b396db893a210e43da4d97596b690d5f160e65ab8822b32976d39d62224f32de92aefdeffcd77fbdf3fd42387121be503feefdd53c3af76a6e6093ebd7b6a78819f9a70f57b4f8ddc96e4d0bb27281ed25f33413203f74e5008137201f4771373c79ef908202b84db2a2b9adf753be9aeade3a38fe4be4bb2288e3d5c96404893bb19dc6d6cfefdf5eb170f5e3dc4ee91d300811f1c4c39877046dc832b77eb9f8d028b3c95b6b8c528f8038963a2a450f6671263f91b8d2006ed79e5a4b69ce409a81066d9bd80b400d8f14c723e1f1cc5f8f178a4c80e11397c7caacf9324413de5574e08c1f32022e652d82c0a1cc83b1625f2087eabb4c922499815b00c6846b9374d65cd5ccc3d5aa433bcaa2a2b417d6299194dc7d8fce16e09259a91a2512c265922d7bc96d4b10778029cf48979f0d07cfcd8207e0d473cb7b75fd4bf9ba800e5b2252b070b0f2be7af2217b22d747d04399799b63e39cd64e9d8bc5052ab4f58f3e823e97efa1e16956a342eb1ae5d7eedea8f8cd87f7dbc809ac827dd7876037fc7b24ca4a68fcc9ce40eff9afae06769ef953cd7ab1bac144b21e617cd924e5b07294e588093092e7e551cca08318d23b67b6b33ff6137ba6ddece1903cfd400529383955ccb9cda9266866c58f00fd62d8e00e94b388dca60263660e2ed24f4446e73d1a898e13a582450d3af505b81480b8e416fb81a452f35ad4f556d165508d0da8792ba29d6ceafb3eb259e1f3804113c3b9e16d0434062cbc2a148e55d00ee1c46fe9c779947b62e5606d797611c12070250a4453242b540880dfefc1558e729f5ddebdb8d83a1329fcf9b7a5a000a302fcbdc998fcd7440b6fbc0fc68a60384309827371d7ca43ffbc235f62bb1eb3f362f1d22448fbc69de16282c523cf6bf7d5214a5646bd5e663f3c3b430a1aad4ef267ce077df7f844f35d27d1bb6293fcd6ddd7cc172340e1b589ef2d1b478ebefff2c290b7fe3ba4aa29f18b3ced60eaf195f684c9dfdd9e17ccbbdf4e9286681df4d077976b96af4dd535b5df1b5c3e35ebb370d8222007b55fd86f76aabec573c9e85be7f3731dd24f24521a8ee7abf4ff272f17779e0222f17773d106fa86fe6e7157b03538331723a76866b8cedd6f9771313ad3a7f7ee74b776b18d979dbcfa4f9a40fa501d7ed816e817b1fbecf48621b667b24b453fe6123f16bfe3c2baefc483238a5bf9b18ec79ddb70cbec453d2644dbeb5e1b7f7652444fa27e3eef3f2cbf389d3d43fb2f76d70dd443e8e370346df3f5c4fd70b97a62ef5efbebd02fe525d04ffe7c4dc792a7f34779d1d6ec7f7d9227a363e61e5ba8f71b71ff97cfd5c3e889d05f924de59f249bcc2f2c9f6fb7b19f7a9cd7308fa9734541fbd7ec502f72d24f9c7e607f35d64717e3f312a81cddbc77efeee591175582664debaa2e12be9becaeaa7c8b4ffddc4bb8f9c37a9538007eb25bf9b986834fccddda351193a9fcf998bf9c107664efa11c0de6435977cbade473e3fa760e21da02d64c421e3561214a5a0235981bf7ff9f4e9efbf7af9052f611a9da64bdc545618267c0a0c677aac1802500d7944ea90584015d5a943f990e975e054018583cf118df90191197ff61e4e500c02e6d9a3a0010d045cfcc6318c379f1604aa582186a58a8833be78fd2d0b18684ab81a3d62aa4ba308f3ec33b5f6a4347460e36a0db8dff6623d84d15697785bace6de9e613da330caaea0c818df27ebb4277ef6f650953dd4cc0ee9c921a90546e35cd3d767ae4e2cadbbf94706a65717e5e4cdffd4d64d2828d117557b7be6a596960633bb184965278267ed666cbec2dd58d17085ba6abc1d7fb8b5a3f7f6cc57deb0ecb0a7fb11a68f4c6e2b9476de66f92776b311eb592a94f0893b58575f52f225da9a4e60982909b27389e7c93a9d0fa53884002eb52dd245f966d6a5c2d650cc3bf3391dcc3fea81bcdf4d11cb9256089b36cfa783ef394279da0ce9df50db55656fd5948305c7f57fe1aa91dfa3fa7c866bab2c45a9da088a9bb7b59b690c63fe111946772c35c7d5167a2b747d60811a29a966cc1daf48bb2cbab75a6777bcb51fb3ecd94556a0a270539adcb645b2ea8fd6c7c43f84914fb452ca83c928f0af9d2df7ba6a997dc2ca6c38bb2f5e7fdb39a7728e3f42f4b726e5c27b13a4470aa96f936de8f918d3343075159cf3e3f669a71da926b8be72f7dd57203498dc008834a4a1a519c476b094b986dfc047f4c9cff0af08d073e3dfb5d7d7f5474acc67890d5662cd6a7378b23f8ac05c23ae9a879ae3bdfd3692875e8e7cba6a8bab98bda32ce8a88873a8a084f867052c862ead3109ae9d653d1740362732fc6b703791a50cb437e4adf83debb9a43e2b8b5c4fb8f1bc332e9ce1c29da3f904a515de8068ef8169b6e3f1d3e8fdd1aa2d84aacddbf9bc1d01d867bc62e7ce9faac4f7b7600041095eb7a6913b125a36ba48dbebf94a7541c48542115892a74a569376b3ba49e3b2054c1d4475ad6dac9edb5d9b1071860539f65bd22711de80b44390bcde80d601d8c1674ee98ba09e80f61ae0660484c338847e1addfaede38f76d4e32f117fa6c5736651041658e004f5d84a114b6a6c5ed8caae51aa84a1b03baec449be09acaad06782e086148a67ba076a78f33e121a08dc74cfeba17c292e5b20d2c42548dc943634b455862c0802389a50d2da6a015da9058cbdd3717e22724e48b8b963e85214dc2d3c99b7cf11fced06ce2facc183be59f0d5c6fe67cba4891aec681647eeaa4bfec27d78f654df7be926d475545191e3ce9bee48b16e75092c755a9e5d56ee98258e4a6a0792807e499b59687422e6f9cf1eb0f0ab2cb93bb86bdb3b14d533c9eea351d0db98def247d98b77ecc07fde66abb5f0fc3f608fd5efb7b5449aff1d779496d4ff7b6c24507d7b2448f805a060dbae4c4fd8d8be0279740e90252f791ab29585ee2970b4c6a7bf7ef9ec3d3c9e9d016eadd5d699043552bb5745476e6cbe40221149d21cec8732da0fcd9231657178e4a4ec1eade8a46eebc180147cfdf259579d800f5b20d75b13269cf9fae533cf2df8c5c7f4b192d88cb9dfad93221e33245dcca7c5d7d23949e2d9c8546032c6b478a15c5f70227cc98338e384f552a45f14caf4e63e29706858964119002c09d725b8a39a2e8a1ee3a2429bf600005e208b03e40de9e6c44aa4d0c4dc08bfd5f98dde73e7c06a3260fc4222db335abe85563a51932b74e5dab5b091daa673c054483a29b92dbc7312bc524c84a4dbcbfee03fe12868d9047512a269d04f426eb4c2487b7be6350bd2e28e8038f57e6e13c3a370877edd7600077546d8723e2dfe808a3ae80784dc61095a937c72476e8458ae92960a0628ca316b250e5fab0ce58d39a5a4f1326bb2ab4215b20e4bf4b2d26e4cbf0d0de85e616ba19ff33db698f1aca9e543f2f84e3c4bdbace209bcc323f80c86d6d72f9f07170a014c9f0fca9becf002b00a77988e91c53bd7262fcc14469a32ec3619612842d716c262e0ecc415e97c0c4f2b07a887f4db8f4c34aead99fce49642428d7556d682bddef7c6508f121d13590d675322f8eb9b1d699b3df58e6cd54534bce1fe4fc5359e49c1392469f882cd420d3277cdbd4a7869849aa5db2ec82f7aafe0aa709ec4ede99cf9a684c36ad65aa7db6e2006bdfbfa91916b7452e11e9fecefab7bcb8b16a1a20947f7dfaeae774cffdbd5457ae17bb8ba680e955c49ec5644b94ff88262f77e35a8a25e63132fe755b319b220e955d35224fa1353237cfaefd7af3f7d0fab6ffb595e78dd89eb685ae6d7af3f157c407a1cb1db696dbefdf6db6f475f7c31faec33f3efff3ef9e28bc9ab5746c646374f08e1592f881509f8c17020778bd2022e2b8bf21d680d7c5b34f6cd6032c86d75455e30b01ea1ac0fa605c1e0893225676a0dff28409cfe392d8447a97f4ecc8b974f3effe2c9ecf9b32f9f9a2f9f7ec3ffbefaeaeb979f3e9d16f18593f0e9b488ae9998bdefcc74da7cffafd3e9de74ea6999dffdbfd369359d16dfffebdeb4d0db4eccde745afd6e3a2df6a6853c02574fa7f574faeafbff7b6f5a20c52170a93d71ba234363a3ec90a1212a019b192b120bbc372170a27cba3a06c253611d1fc1be43c9abd0d80296c61c4f980bfc2cdd4cf5565e4bce9572adac4fb151f99c679f99f178ace4117c32cbd228c14eeb5fa846880728a5be5b5aaabb8454a589d4ac07c2ce89be4d234ed19ab585e58db6b14ed6f0bc1beaec68a942229d9b3c5b6316f19035709c68a6a48435d40593d87426dec1489d4bb95cdbb80984a89b33f5b93f0998a43ba0633c4a6444b045467e61fc3270812003a2718686796450c85e0879c392caae76b036bff1438c087162c0a34c8da0e2ecdb42598325dec611877e58a0d20855580ba76a3b6cc324cdb9df0d3b378c4baa76f9ffba09631a5b57dc2862eeb1e19e326b315c8887a6ca926630211ecfec1385f1226122f474c940dab80a895e4cf8912d1bfd50f0f49df376bf9d43db92338744224482647b45f714a075e79e77186e6a21c77bef17f61c1e18b65cf43c0d36ec3c90618ddd2d19dee0d7ec4b3cb36723bdfb3def34eba2437ccf7165e697ef958ae6f27eb1be1f0ebabc9617d17a7203fcb230bdafa2e4ce5c3d4153055f698800830a9eaec8a4567f8b2bcd49af6a0a0fa998c2232b75bc9130e8534523f4d7a7d1315960abd8dd56f7aba8a6a01487e133fc91e991e47cab5449a50fc51750c120c2f3a5c6d9ed47da94956542a4a8a064bcacaab2086d9ea44a605c646d6cfe27d88ddd8c84cecdfdfea09224ef2b4b769d9391a32e59e464b9c38390d6c81225dd546c761db7c860f1085611c3eb7ffdcc372625be8a401dca678ec87097ea873b99a35d5f0ead3f459e5f578ef889d4d242ce3fc888a148a6d08017ca1bec558b7b4f1914a62f3a491601da5d81116dc3fe0c476bc02681eca9699af292e5a53109800a36e8bd5856e8638a443094a27ab788d4697ae7e05e858627da23fc8ea79a1721d95a5b6cc1789482890c0d7cc4ad2a51826eeee31589dcb5ae1218bb2d73cd040b945543ee134a98ddb12da226715218c616e62ba63575d7c69b893516d199cd5532c4af9f75f1a16ecf69d2535cf55083177eb3091b3b5c31a280f03be0ae55517d04d59215c8a7a8079303c87df0bfdeadb7704c4235e640ced8699adb6b685f4889071c22add84e5885ab9435e31db92c43798754ee8f7f4bb27747e07d64fbfd358a774e123ba4b37212db2886b2c9b082b4174d57b11d3e8ef4aebe53e2ff1f2188fb6a871a079175bca32f361c7a90700722e5859a01d5bfec6ddc871502166409e664f9b6bcdd16b0a203c2669292d8511556f40741cd7004fc7df3d1ce8c043942f1ea6d6d4960b46b0fbfb31041c3b1870b9744d827517d45bad9da42a9c3c549bbeab537e7fe96019046efbd59e61dfaa8eea2140645d89fa8f1e14b52f2439603a48a47c284964890b3f29e6a41f7e4af3de2b291e34511189f88230b70769599768fb07fd8fb1c3f067424b35ba2e33ba70ea17d0f06c0d4e8eae76dec4d21d786c87ac45e9502495ae2a1eb97e9964b90475854814988da041d1500a90c48b862c95f14c8cd5c5523e52d24a5d6efb7426fdf61867e1f79f5776448137ad935d17f155674570ef52e7050e7ce6d769ef08225390317cb57f890ea6a2e858c139a0bd52bef21c98c9210ca330a43d027f88ab9b85d5717f51e8cc056e2ac39dfc8dde6f988ef2eb0d7fbf96f7eb0b39e25738fbf8582581e4c90f7ca0ab3ced0fc51d92c12be5ca0674f73e35c610e68b91e1f1d22f9747ff7dcc4cf7fd7d979d77e88ab05fcc2bea871566835b32d51815a1897304d47d2d81d33ba93a1bfbb39a4f375bb9941dadfa71fe547a376139accc5d1159494443d05d3802ad91839bf34d1a51e048291da7d5232ccb234aa2da75781d9ab0d56145f6272167a7a47b1d5aa5c6f908f0b6da5159e17520948dabc33d11b25e129bf616411c82227d86766f93e00c1207a4f0130f8d522fa0b1db2748def0be478f2b076ae48aa5b947f1e4c8021c1d4e3f4be5b113ce1fc67ec749bd8a294fee28c4d4b75457d3032bab6d7f581d433eee4f0c33bec3c19c730bcf7bb76fc2fa19a54c755bb5195b10bb8f8ef597e016ff661dd55066cab6288fc385b68ad5a4d9d0688163adf6ad498724cf6a6efd5d5691ee289b23a123fea4fcdfbee90bfe1d28509337fc55abdcf0a75fafc1e4dce6c46113adba575452caca4c860e540e1522e447eebd3df509fd1d65723969e147ef27b6a03dc6926777af7690117207eb61f960fbc5a839e036ccb55e7b65e6db1d0800a471320a7e537c352b1eb729f308e7abbc452980b20ca3a7470d082c6a1b6388b1b407ec2efd5be1d9d8c8636f7059ade034bfdcdd2f03f5bd782c4a3e2bed325ef270e5ffa5a86f78b433f617fc589fadb48bf48d0ee2c372266f27faf208ea5fe0cc5178220285fa253a585e5b46770d7a5b6573f35abcd7c0fc7710f87ed40f24bd9b12ab2b9a5aa19aa4351514c07fcf7d17420d9b97c38ab64b374da5dba257e069f343b425408754f80afb1ed85ef0e2535d3e98f40f98bd5509bb95ec6fcf468c8fe76e2c149caab5d602fff7b79c3168c6182a2cb0ec36552a395400bca45742daad62d3464e37c79c5301854a28326e95e94d372cf3bd24cc66402cbda9a2a12f644f7b2629e544f0ea5aa59738ede236f2065096e0a58736acc4d0b6e027f6b085a26ba488163bfd292251d43635a8e1175d43186397f31571ade76a391a86e3e4bc1084895664b368557974c4af4ea3e882692cea57f2ba945eae384aa1bbc7ed5cee188733130e57b05a9b4eaeabb4bb5765f485f6344a07f61aad9ecd5db03775839be9a7b7c3b24d8d3f20fe5fb744c7ca92f4b762ab320264b1dd7f9b2acae588eacfe783a28cac24d07a81e8ba24fa5fc4c7ae7b655052b547a490864a67eb6df117e293dbb87580b5db0ee689158ce4ebe4c44d3022d1e888adaa9b1f6226b2ab282330e4d6fa416093f3ad05073145b50f793b20b9140b53bf2f754bedd40dead7b5fb0409cd1b27e71fe563fcfc8e6b9cf2fc222b03a91d44df25a5a4acdf93b69ab9339ae93447ab94c2a552a8220713ab1f9de3dd467ac5a970b9b40220bb4a8bdc31bb6e3ddca4a6a1b76b50eef092f7ec103ecb3adeeb8b924bae9c18d8b45846b50085b5a9de2fd024a321394e4dd4378e96c5dd2b1942bde3d9a2eed4e732fb9147235071134cabb9f4e6626a5eceec412a4cbcb1b57b15c79ee1a70fdd0b9f932f3a08f049512945db9cb7151cdf637f25d104213b4ea4e5e86ca4f74c45c946f7cd752257583f8eccde61875a711946ef9221093230557599045d348b40b8a540e41b1d0bb001a6d4500960463f88eb5b1d97a496a6e48932e2235c12a543f2a48a2a2f9280418bbc26fd25707f13aa12caaa0a775e05b1d3e10f70c95ed516049bd3da0e8da9687d3d40d6bd3faeece5ac924fc4efb6563bc2cfaac114aa57e4869389ba25ada7b8a307df0af0293b4ecca2e84b453116d889e83be38dbdabe3147a7119af48b2ec3f76fbfa7ac92422c3845be126a8d8032cba81e0c07043e5c3ad3c628b3ee4b54a1cc519d772645b3812a6894fc57d4193d3d3eec559e3cfa2b2a4f7a013b1cb03ce7babefc858a9327a7d69e9d26e727a8fa7847c549cd608f6b4e4a6749c863e05df8cf64e0adcd4fcbd4bde1be137b4ceaee9785f9fcc5ebd1a9749df636184f8934e9b4b4ae59c8524c15da587f2a17383fec6aeaeb790693d1adb51d5fb3722c7ad8a0374fcab6e6b8ca87de72f4cc667f41ed3bfac25535aa6467cd2d9bdfd44607edfbee591877e89f8c362a657bb96ad0b5b21b02ab2e3286c5e805222062ce9695bc200b0ff10d605186860792328274f70c9d6c4216a5430a137acfdf20f64c97be911ba15b36efc3430c1603b3e3ba17306eedaa4b67423faf6150cfe811d4202d0ba9636595808b5d34abb6ce6cbd0ebd3410a1829bdddce68eb381124dca0d2015ccd69455cbcaae05ec94a4bbe9e08f5290f15b49787ebd7268c75139d3fffcd987798e52017fec7523d48b0499b40bf4b3d3cbe40f7e8f579d0efef8f34fffa5cf099163690e45540d690fa822896acfb0d451dda7903afa925e183a5665a9f4cc64680d70667d258ff65d01b202157cd9fb6dbd61bf8ddc2ed0ac8f65aea603a6dd8c56c05592954baed09b48c688920925aa8d8d2ae0dcf6167de0f00ad7f6b24564c8e6e4696b9424b105bc8aa6b285b4784285718b56e8284c282818068e3a54512f0cd9304a4a27ada04c58e113319a9cad7cc061930aa1da67997ecf8d70cb42a1787951f3275b5da2d5393108d43927780b89b7599588d740f7a3e5da2267a318ad842a8512d8eba8dfcda56ed0b794ae0ae38ca81dae4522d808c3adb3a4ccf9b6ea2249fc101f891dda5465da262cb49aa31d162b1a756554eb5ea89c2033f3586499bae60e600c885bc05b8715d7fc9e8dabb23245631a8e18b52036abca7763d113ef0fc8b37ee8728df9d612f84f58811e1b8cfdaabee91da541dc0ddc2e4aec47f65c926c21d5d42420d935fba1799deaa172dd2cb1bfc6d50c3b9a3e91ef25d245d2a50ad5137177a53561682adc056be7beb132ed7acae0c020d29af8107a5df364703530a9a1da78d40d1065b5e88931209864c83190dd24900131ca10d3c6ccebf66691fea5ac56981236cbcb1a89ee7a9394baa2d72bcfdce07c7b999db25047704d980826a91045e8912304273909d23d34e68f0d8dcdd61150cf2ea2bbed0311e1be5ca1ca28735e4f430fdcb121b381cb23e15fa684a96416da7617196126941fbcef29a4913ff406aa20b8a3c6d6645e6db539fa30345f25c92d43dd43df7c45fb61741e5b14dcd72e6bf33b7643c887f6ddada9ad6a44fc87a0cec0f2919e8aa2f16053c624316569506789791b4ac57205e37eaa34a149ed2b203e8159636ab748b32c91f8a177b0d4bed73ec26845f2678c807e3966936c24c61709a4a0970ec2754cc9f77c46f300a5da11c2d0db342b5b98d3fdfa61883d8a7c171d9c96c5cf3ffd45b829617bf87321d12ff481c17602bd5676bcc8c1cf4af3e557af8503106ff55eb3ec2d72849730c11df192e8f71170a34296d3dc0374506c315e10b4a217fe0c3093707697b9bde1a1e41d04d88451837c1c3dbe9cceb545b5074f68d43e4f946ce823d065d8e1e55814a8af73b11ad7aeca96b7f220520b9169c9248cb2ba1a1bf411c9cbbad59e585d23348046a1a3b22bb033643dbef8fad56bdfdc5380a064c55ac1729b100f89e745eaf8b119cdee9cf9e3d06fd81e8bda0f019b8117873e9438d661da94f680c6a89dc10183f3daa1dd05a573c79af04fb285cd6febac0e42586208bd95645b409bdfd85ba806adaedc671e4eb8a96a5f90b72020ebb7291f0dde00f2c3ee68822a2d43b48170a0b24be9459aba1b18eec146ed8d0d3eed0aa66d4c6c613f4d284181d77a17d05cce73354e56edda165eeca3f6074c2763618778711fac7969e019597e1b1ab4a4a2e7b7ac1ba1ca9b6bd2cd35f6735aa270361a83c6bab9bb994859967928ab2b9ab7b06be02e0c8379841b2d1695bb460305d8134413fa4f93fe4314bea2f77a761b34ac4795c5735096226c21a9d515ac07a621c08463d3230a4f3f784ab4229476d4c9a4f00a36c10337be1c330f1310c8d0bc22b8a90e21cc31b118697780a7ca57e2885fbc8cabbc3f1c1ae84a5f13568a97f9e58e1627c93670717da930f6432329c01526adec92ce059add4157f3d4c76f142c332ffaa5143f4527daa416976d56af3aa9ec615edc4c7abcd2c6e19e93f25e92c944ad841f2d1c447c17228df5d6d83c676344f81b5915442324e8259165589bf42650bf2ccf16be9bab62e9fd0e3f42cc937807dc8cd0f00e9d48e19976769602e1ecd19d6670fcd4317dc9fab758e64bd770e628995360e03bd6bb6a33b5ff515c8aa6322b636109e4fd49f661672af08f23b1a5e54ba3024dbebd1e8337dc1285ade0cf48bdd772c344ff60746980331c2669f5c5f2248965a92951c82bfa01844d0995f053f171d07b92de0446afe54d8a20b308f55a747b2a52b8d6b71e828dc61c1f33011da4de0b024d52234c9f70e98a1625fd1b97ac849b913a90535c916081fc1ff00b832985e7706462b827cea55a11cf6f73b41ac3b7db4af30a25923cfdd2f385e8e148753f8a11cc83b4e6649f7ab44da8da62519668e38c69d91212cfd07c305a756dabab3e139927ebac96a1a5d84161dbdfd85b2437b0a1390c6b758b355b0f0727f458223a293dde50d04774f4b3a586bcb0969c63d1e252ce9841d272513736c911a094bc02bc1d2306e586db926117f14674ebf52d021c0a558f5c78d970bdb16d85ce76fab8fecd979fddc30b69aac623faf48dabc8f58c764c80777012a0f3e3d7f33d9c31059afd003b9cc5763bebb933c2ea6c0d9f728123a461aace6cb61dc55450929ef1e6de40a4233fabbe729b264b32a23c51af86ee4e372bca02936668aa860e23be99880f416e65bf68d7f12dad27ba4c774344eb478839cdeada3659bdd486f4d2bf981d62bc4ff80b2f0b24a7a3e6efbe45b2b279eee8594632cdf79e10fbc3b994d67029b1dd3542b775b7993b4b410a4d23c340f8ac10d600e064dbfffcd35fd054b9806d098d70edea26bb847bb76c2b286aff437383c6ae375509169c4d50a2397729ba2332484d8e678223ca4e2eb2b3fd911c9bd7f87053958b1c4dcab1386d210df6f082b0fb200b51d33e240535388e9deaaf2c5a68f8943fb1deb3a241453cce91df8bc3d05dcdaf2a9ac0eadbf676ef3a8312ec7e050260d964d7ac152ef06695a11d180b7cd2eb477454bd7260a380b960d05cbb0aa63304be1801c04d70bc141e506b4a13537ca937ddbb5d4bfb08dd43ab7bed2d842958877e999dc34afa3d6c4b9e4cfa700b97a03e3924457acd0a8354b78ca4d07ace5267bb55d7183f9cfd379bbcf42d779625793201b6cd0ab3b4d778cf65c780f3e74297e4a563b191b05c3ffff417d2e518e6475343ef65518f6ae2185b8586c7f8f6d2d1b4076819ed83b9f550ad86106ee596b97b23f1aeca39b1fadc1bf6e4c6871b742062cf3dacc822b7c5956b3463014d4a4b15fa30f3a9062000810802a50ca54ab53952911a544992928e2634a0ea2cca6b40d46b6f96b08f3dbd0c818a24361e4a87480b75ad292175fc70700bf3028148d69d1c6a9f75ed8b04a3c30986ce331346a096d5a7254c8fd01b515b7c43d1b0b5a8ab80716838e1b66c3f04d3462e8193b16cf36596b3bb759799823083871ca1e5365c338603bb9c3f69e103df56a8449d662d10cd0e20101c658a05740d95a7c5cf128b4c2c5c6296fa6342c4e14e328d50a241818ecd17b82bddebd09d9ca1429bb06ea203ebb2522c6b83e8be2f252259934a7092877b6a30cc106d87691bef9952d88be1c95ac2d587354331b26f18226ee4ecc7a83ca23bd5ad4e1dc6041a71bd5231d2a0892b1d5aef7399a2bcf13284e66648b0c2bddb1a18ba1f9d18e374d981e083a0008143c5a1faaedcb8622461234c5a3df428acf296038e3564b82088e220e4e41940b9d9d94772b725ae25aa1c499eb0c77efee97f312ac482c2e39f7ffadf92e86d1bf5193acc159d9fd66cd608a34d36210d424552689686d5891bab840d40e389e07bd660c6b42681857950fb5162a3ead56ccc8e145f0a09587f04e2c8c995ddd85bd6e0fff986db5de02875b9bb14f945df25c606334a14e1b1f99320be1a95a145400303f6b3dce9eaadbef08a947b6eb9ef6ece3ad55d8e69381743f6f2b405feeb9381e37109e5ca272e759a6cdb870f4b2b17f09475a59ab94475b6ce725b31e0582e977d244e0e38cf2ccb6e75dbc9273685f04053ded82a851f1d1f165ba3c7f31251c6af40a9a371adb3ea01fc4a4496249ca5439deda09fb7003a4df362410834a1468954784d9d13a476bcd8835a22d94f045f193f50af646b5523b789208779d2366551aeb577b4085dc86c7cfb4986d086beb6d88cc0a27d7135b9524c1fffab2d4113b9878a62c102411f31342e87d70567bfa2af8f16cfd90209119fb8254a5ae85ed2a409b25673f28f3b1bbb3b8b4487833c55fc54827762f30a0472cfd2c18f036cc92d20ac780fbef6053045ac18a7b24e1400ea37a00396c609e5b012f240f1021c3b3d2142df63b338a2493c918ab2630c9a96589b073eaceb50911e716f69e08336863683e6432c79bd69ea872c9d2e229bfc2b35ffd5824181f54ec9510ef11843f9c91d78433288ec65e10d587c46fbbaa96e715a51cb83d56d102e479c4564bebc4fcffb120ff569ac74d33624ae87bc4b1c17e5b244c3430c864d7fd36be2d9d8513cd6d826912c876ad0a8158c560b4483b17fe925a88867b0f1fd53c5c48527272ccd6deb20a843ae992648745da18334a81bc11523ee8038cf809dc9ed175b498c54a7c020916344c89355e6b4eb3234132d4fb55ec2eaea2a2a610891c0bca59d281a4251145f42619339585acb1ee0c6aedcdcad826ad42d3081820c3e55ccd200d2a71e8ecd8bb6aa5bba3deb4caa1174e17b7925c602c3442020b6b20d2d759f4fd2076fe46589ffe819e80afdc7607584a7097005fda753a93523b28a46335114a92df8856f318991b1f1bc94e963a3d238f1dc48cc3103bc8a1824235f98e26bd88c2a7254a4fab065b01ce0834a6591d086ca2769dda13a153309b6735c69ef66c51204bc33812cc5ad248e828daf623f283fd82c7c6bd1cbc9aacce09b04bb47b01dff0ccf97edf83a6d7a89ab79d4841049c1a3e17eb059b4e1228212203cd436c761f32746e0eba66493f13d76a2b028c18caac570aa595ddbb2d4b376617f48d5963a561212f3025c1fed19163a08e834f9566e7e0daa96421e600ac480a65c6b4377aa795d35712f2354543d3485b4b446b8b001821ce83a08c8f4034d0ff8a38a3c5123726e903dc51d4788145106851d29c1b530103713038d54c9b02d238b90c0feb56204972013b10b179622bc8bbc85bbe93c4b047330af9ddcbdb10cbdc30a19fa7036658e378f8488a4a8a8a87789f496b4943177ddeb477bc01b60d1dc6809235eedade7b85051a450c222b19347841523d5916117590129b52e5135f545226b8e146e9e0cec77cc60d7f653a57f44cba7804f87860139da70dbde26542962a20e3cc8a826350ad8414a2887456309d25a259a12227dcc51f05982212b0e3d96190c327a3254794b58078e1bc23c0fbde9e347bd658845699e5db19517920a12edf56849b87c25f3fc2dcc9a5f30a1f4d488b8f625c190e322651e7c9a0fce927292d08a906115b267a822819ba2054d815887046bfd4e20904daac5b26ad1951e3b9a512466d2c004260ca99b8e35c87d0ca8b709199fa63e1177b8a4be046f4cf11d18621e199528aae40474f77b405f59e218f0265efdcf67cf9f8fd7e9d03cf9fce997af5ff19f6bb72e61b0f4a447db94231c4c7723b2eea10f86011bc00c807d5d95eb80c3691d07450dc2c595432d2def33f91e9951620dddc5ce9061c39bda62a51905885eb90154130e1c172228b14eeee9a0e5b93a275e4ef6a45e109ed08d2429677f56ec93074823620ac8f8261c212984ddf00ac95aa29a6b6e4a4f51929858dd585a9d8c9614b0e04549f56ec1aec0b887509a3afa12dff44ec68bbf42eaa96d1328c4b0f28454a6542f50e340124f58ccc3e65d1113e177cffb5402bef3efd19125a23b45752d3c7125d0b43af8eafeba2a73e66a75bfbcafba161237d0b149425c427a52ea38e442678c517c8b82bfef5e1dc706c76ddde64d86885e8fce620d6ec1a89946c461f180879d029b5178498572525e22c7e31a390628c84e9d42b9e46f3e121ba47b4638213ca2610c28eb83e06f5c2f64d1d214c08ab07c7728c752424c938d1f46bb73bd4ec5dadb7c601aca4674b686f982c34cc58c95bd77b8c348e4b0c878575a09eda8b3028ddba30a5de03b8cd92d2c2bd0b156102dc1527044539f432aebe9f3117d3e97441da5cc988c2c1442df0ae910af0dc71fc808725028494a66ebb485e6c7b14e9919c5bd8e86e628f0de7c150bda8e3211db8bc63754b295f04ef0db37a232b84869b4897efee9bfbc22e9ec9fae383b8549e7fa04f7528a24c55237e27c0d85938df70d755afc7920b4c92232dea0918785a0b04c7f5b3459cef0a924418c8d6fdb22f5606bde0116cace48fa1a8d8e92684758612173986be7298162112a2d656c3e099592e123c361c14034b5c4dba23ead0487b3b26afad3caf78c5886b58aa4ac362514a98f40095db3b741b6cbe145e28ade4fafea901e26cc6ecca8d42038a926d5b51f658819495dc8ec5a10826e2b220619c53a59bb570bfee8639565a8ef2b51659d75b236e1ec434b782e1d304d274da849d3ea32703055db2999deb38fb98ab033c6e6c902b81e2d4d99d3dd9b4923b19e2debefe7fb010beb31bc135374c8686f00494985d130358105449cad2de8ab94e0a52a754b8d944e1f9257d294a0c100c44241b1f50635da350109182973888666214164c9ae941d573b76df9256b1e2b9fa918e8d30e8823cd50aee715942cf9a43c7b99a010ec7a8d9768d1a0634785e7a438523eda7968e64b4479e2a976dbb2b1cd011c757f15e145bc278d1a913f591309e2a157abb9b50dc4b14ffd83a155a7a995d0a2b445479340497178684805380cb10e1f0d8b782b4f76d94bff11e41844b43ed4145845014ab36069d1272453ab727186c72b29d6aad4827f4b026b20f6c712bbc018f0a05272aec2f4c8b482b4ad07a63a53ebdee4801aed8818c8d0381b1242be2a14b84a4c82b53ec00c92f084f49ad94a4429b1320626997a2eb17434e279e7a07edd14329a13e8312f03e307f605788eccfc2f2f3d14ee915e13f0d27fb96fcb350ed31269eb1baaa3ff3300d24dcdf4b965013a2c7670fd4ebd06df2da69ab0a25d469249e4c6334d50acc0de64e89712f416aa18fd0ae582e5dd2c88eb512c016984be215ab12360c6fc7c5f4fc656393aaac6b5327aeb055566ad6238f7ad85f9e6a1a3915debdb73a729db8103c665d3031a3d69631533ac73edf1c7325995bb6ca6a6c8f3d06f0da0d8bbd6560194746a258ab6299f95b082f50201150474d0da08b0537f9c680dd0595827504ded528853e2fcce167bcf711fe839674dc9e5961be718bcf9f0fcd273902853a001fe8a9cb657363815cafb2cb9564fa34b7e6d2159e2d88b75900cbab9cc548b3c46c56b7759620f29e24a8f88595b24db956949be94792186473ae00a3f488995394e6b6c1586f6cc598b314c7dd088567296d713f77c548c7e07b7d28d3d47c2d101e7109c6ed14c994e899a372e945beba647e1f393073eff8ce15851b9b27086908d8d155f869a49a80a232be6282870f7db580ae6f3b568db934af647803f4baa393c71c637ef78179d2d5aed39f09390bd635fade43f9b3b228de08ac03383fd2b09e0c153146957e859d087a50f74a821a851f68d77ad8758bbacc5b504680e0dcd68d5bb3030b9000c98712e242aa9f324a88425dd1ef03e143ab3f6acd3392b56537633048a6617b42ad644cee14945aa5f914bb8fab49dc46a881c64eb708235d95c436362f01b1d7a433e27698203d864abf54e6850f07cdab7d26fe4b8a65fc1e6509e1fcf4cd86321e0fc4a5de6e17a4d65b7c1c41cf06dee2eedd0dabdd03a959d967341a03e0a509d711bd12c04d9e2552ae002b848b7638833473b2c64315bb58a1ca0aa1e72305c0377f6005d3ceea0aec0a85a3e15b323f4c9f0cea18fdd360e7fa53d1a53c800d55389929b23d25c640612ea0f09de82af9f0114c3514b62505bc84623aba807a325ded77a94e06cc94cfa26ddf476f3c732d120a0167e5357c75b26378dc3b8c98be064bfc3232d9cf168c516b8c742bc6cf221b7c67be4ca0c92bc64cf52663de4a8a529e919fbc075cfe7fa140f912ef0a4c906d6291b88c0cf9d4d37ad0388af004007979337d212fb97c9600db8d79a785bda6b2da9b4143df2e3294f6977bb9bc76f252704d7cb6210b7081bc452b36dc532e519772c95c547fcebaaf425e1b18c85d85d10f7d9d1262a30c6902b5e2f53dc80fb43f9dbc5e451b464085d8b270855ba21db8b49ee4b3c56dd0b145aa3f2baec1f0033cd61104b04e911519f86ae17804debdbe57c49096a40a31543c395d79ed323aa5c9f0719e8a12a796fa3d2039e8759983195116e6caddde9415d89e75bb71d5324b10a3d49120015dd31e549149a1a0120732c6c423aa7927e03ef800959198a8089a47d0b25f6d409c26e306ecadeebc254959493560705f90af268a69124b5b15e1f54a1745ee72477fb3a171c5755695059ca751c9e2453b178b7076a941ad25711f2be90acc81447750c7a64a56a0508084bf7b37645e21442f2bef69137379ea18ba1d4571d058fb87e9404339cded7430f9613ab8ca8a743a984c0765f488e9e0eddb394e11cac87a15c2b686f86363932b0906022bd49a4154e02052cc7c47466a2d3f08ccd6bc4b0f1ef956403a33fdbeaec294906ac8919dc3531ed1352d72fe583a5d027bfec15db22d6b4f69c872ed20db41abd4045e5561e8ad985340e792b30e7980ba5c16d2968bd3b5a986276b33a93f1aed8e11206bf4a0094699027fbbcb06cd80f6c5a8098b64f6ee85a25e9651bfe300adcbbb087302654038f75c889d79fec86369e2f8c91a4cf6f6a2d63468f2ab6d7b3b2bcadba72ff2f6325342c3930d9a134e8bf05905471f78618df328eb178b092464d07ec34e64123aa10089aef9ed6e379bda3c484a64063765553fc4fa45cd63fdaba521b420e5127e9f819d60e64f9e3f9fbdfeeaabe7afe6d8f154a0ccb0092626599c190f7beeae2d13a790d7a4666daf69edc6bf2e3b21a07c2240059e17f98a65e126f39eca4549821a3d144368bd2b6502c00700cefc8efeb90c19fc520b68c172379b9096f699f2bacd2752f195153390b3499aad722eb7de13ef27d05c0485ddb2d2399d664d6e0eed0862a2a96cdd1062d345a2f46e2b5011089eb6b4ac3ceee069083c85d74ee82655d7ee19207875690bf545bb2f9473c9bdc4d37c83dc8ea55d67796611abafd6a8cc50164a76055bc98f43239d1a3e0d461ddd897e6698bcb9c71df410772c1f7013b1cea40807cf462886be7e36e699f5c7a4921d2b6a2da1b6009175807a9096c217d6480aed1959aebe55aec5b9712c16557903d75eb1f916fb9c26a4785284b4a47326631e26cf8aab3a2a0cae3a5fde245831fa62c00b10e095b09eb25733288cc46e2cebf091875e6369cb909d4052a88f830449b400acb8b4790ea9b74b8a88cb7375ec7a49ebd0ba87c0ce85452d851204e4240d0cae5163215e75e8e292cdbffb37f97b84b3f8fd03f963b2b7f7c30f7a46b3f4eddb878cc8491292fa72f3effec56e367a95dd6c7849103c33b96a3b45beb182897400b11f8d9ccdb0b0d81141c2c453a9682ba05aa4e00fde7e3f1cf854c6193231671a7398f9f24633e8056506b260585ba149e46032d83fb0878be3c3b3d1c1e2f4747496a407237bb1381d9d2d0eceecfe853d393f47e12049056397b9c1e4e0ece2fce8e0fcece2607c7abc7f7174783a1c6819a119809819f47e8db6422cd136867d368b310734b4e85dd09561faee07b491ba7605087b516db315924d6a54cb5d95e555a8b4f43d4ac3fe7211a7c37f5c11a7e3bf5711a7d3fd93f3fdc5f1e9e9f97b15717a241ab5b7168f999eac80cc9d689136de8d731ba1003d3d15e70dfe0d2a6091b6b36d56213e8c8a37c805885b130b9ae41922e487d46094dd0ff4081344c118ba56f1d58e6045088344800e7f2a67bd33cd51b815ae1468c298039d04c3cfd9390fe0c8c766beb77055b3da2370be0740f1cd9ecce3de5850a2b95cbe835b152369be7be98a8979004b7262aafd3dffd99e37e81ee2694855b0d9282d933afe71f471fff71cc288e7b2ace22b7a5fdc750d4e22b224eeb82a7c155ff7485fb7bf6d06510b86bb0a863deae84600bc3ae4e6312d2d0fb0d5b64817e51b2c0d5b4f4ac5f964a5cc4b6dc44d7f086e6205da70313673bd8eed30e6d85af3147539aa1178da23d184f3095a5244a856f4b011a360082020fb481a557956f2d87ce91ae1b20a2391816629dfccca1f1f98a7756261d2978579a9c14b289b4fe3fb69340fc5c064dbc9ab2af35838ecc23fdcf6aa899ea3cf7b5c8c5a529549e3918e5c1913f6f194b688864778535fcc484d4c1ed04d8e725c2045c4d9ade1878ecc4ef639972c2f6d14898d49d7b0579d091001c27b6cf348686882f71f9917d9c6d513f323fefd5c633ee10e13f33ffec7d0fcc82f75aa4ced50e301f79f988ff0c5ab762103e89a104ccc83f178fc7068fe85ff0d68b090978977cbf0f1a23e6d10c228cefb26c74897c04f57a056071e689c76af39c1a483f1f52eb3c66c901ef7a3699cef93396ede34c268431706e43b4155b2712b394eb225fc086bdee8bbe9e0326ba4b21a6e381d7caf1f37cec9c7daab1237972fc3dee21e00fcc0489472db539f9be76cc32a292c6a56b95095c93c783c348f1f0fcda387c045167593354ce3afcd0399d621fa8d3eec410ce6da569984741efcfeabaf3e5ed8eaa1e035599e26b622140eb25f6d1efcebd0fcee6157c877e1a295f00e2fcb18b0d10f378e1c8b5ee901b1afe44c08a7999bdde3830abef830940bc79040d7172fbe7af9fac997af27e675d717302c6d97cb2379655c1649d1924a5b2cb164f49e80f9abec3acbdda593451b215f45fc4d70c0bc048ae4dc9cf54ad6a07777b43564b13a339ffa7e8bb3f080e960ce8ea00aa27ac516082cdbce87a42cdc9a1b7139656a02dd0179d08599ffa9adbb62a6d180c686dcebe9e0332d01ad3749cb9b2290b354fe77c51390e922406746e22b181dbf9b0e30eca8eb4097fa3e171f7786a59b9b91a6ac6815ea9d9a328add179e34858c22cdd5a41fa19c76f2ea398c658bcdedf9bfb22b248d9b72706b59711ed7a03ae9ab028bf136804602feb365f209114f4d5d09d9f940203aedc44dcf48034e16538128ce47c476c8c2169dc1141b135349cd675fbeda5b81a1463e3e4f1d62db9759dd54b77b10536f54d5f07045a52bc2ea289d9ce9397855c1f5640f735c77eeafb179f2fc9b27dfbe0ac427052eb981efdb2966e4219eae779b263d869c0bd9a340aa3c81de33407450db80fedd27f61b72a27a5ad81738cf584533569c4343789dee31b2bc43ecfafe43cc56856db37d273dcee09186724abbdb87756724c52642e92830420d91ac51e6b61f3668311ec4965a49a5d9bbb6156dbcdd077e8e3e9b9b8ddc64482370ef4d7a39e23fcada0ae6f41077c147de91a703e989e6ec29fcdf476065e6ba2c9d84052a7cff01b85382e340dd7b34eaf1dfe668c856a00148ae0d42b0a491dccbca57ee8f0fdcdac2ccabb57084619580fbd4ccef2989daef41c00453ecc64f1c6a9b6409b24934435fd5292a5c5024b23ee21d99f5fe3447e740b8c31ac2484b203d9023008698f407b427ab9276cddaa45e6cd48058c53313bcbdab10f5c1070a98529984a27401be4f5665a92d6e7b5a0712523a028377d4e977d1961a65f549f89ee711c0981074d188330590aa1d5fc2a17223fd3de329c106199b67309e7d100711fecbb222ed494343c2c0bd159b474a466946718cef48fe96dea8b2951442f3c07ed1c04af1b29f067deffd03e1e91329431b69e4da74d523820467f18e5b4816eb7feceb3804d8d3470b0d7c4e9b5e67082f498c0fa6da16aaab645bbf0cdf4d079bdb66551647d3c1f74313fe143b77c40f43615b3f1f8a95f7e281b282b65a644d851ae90ac8b328c6974ffff0f4650808b04c95b7434253429a1071aa4b503c622c230cf04bf791546ca9b6a7d0381816d04a6999e01df04f71b984820458e0a9e493d4d3e2f3b24412a7fca9c5441010807939c2bc149bb54c4ad516f28fd45dd3fce7d7972bf5182af92ff394bbaf13d4fb956fa085f8c5a3bd7bddf0773af03c8a8fa7c567c05601ee90f11fda2dcaa891685ac3de0672ad94077ed6fd90c2c62392385613d3eb001ea8c7638c579efacfc6348f8fee833461c7cd34fad9c334878368aac75b5f8958234a5db994311f1643af7f03142a0f4753acbf0e2bbdefe718db6038e8fa684ed8e470563b5b25abc1dbb7bf02643dfac781ac277f2f90f5cc1ed9f3d3e46269df0f64658a84766b45c1fdc75ed74b93a3b910b83655c6460f52469fb869e32cebf268cb87ae20bdf207eea81cc3a326710ef5a6c9a2f5c57d80f38b62d64e51be35857636fb76a7c0ac27ed491c07a401662f06cac7b478021a51af331dc7edabce002ff37d7a103a55ca61a7d7a3eb25894bb0b1b5948fd316011d68274c008a1e4f5d76569b74fad6ca305f00183913da18b334cb525bcdfb12598264f33612a0631cf6ae363f0f189a97deb7a895096f6b95e552c6041c7a2e211be430dfbec715434f4f9931dc7a6ce431a1d9d110ae26d9ce515528e6494684339623d0ae205290a01b83e60e0201949e56d865324dbe8a34b69ca21aec17dd353fb99796e6a537586c9369319fcfa7856faef9fa76e326e68ba7af5e3df9fca9f9d1fcfed9974f9ecf9e7cf9ea9ba72fa745683033318f2aa725431f4f0bd4cb86b47f24cc82c7d3e285bd05d63099168f36f24fd2b41eebe318d8ef9a4cb1e613692750b224fb6a7a19997673b043588260f208f936ae7a6c9af263396471eba9e820b19c3554156af4974c4a4534dda708abd319a5dda199ef1ce5fb11728ffabacd87661e27efe1ef5edf577cd035b3c15f5b6d39e7b2b3255e2f076a2eadd4acaf691f559d8dc217618ab548afac6826b6b3a0e8d275a06bb63d6fca8fbb54c2de7c8cfb2fb5552998a58084a98c812d5053b623266dcf9399cb31ffd779a4fda3b8884c3d50aa6e309c608aa7c84d11b2c5c25325acde38baaddfada9bb76390066bfc3451876326a4bc604ba0d0f98548ca721135d729f28d3d8be1223a2b882f49ea39d13ddc6a77b52b66d530cbb71f02ac98b91521c288b002244eab0f5e1c4681f3f700bd76b9766963580ae33d6b85124d037869046c59d97a4756efa7b51a9039ab2876d5a9b07ebac681b57136c900a6e8bb6be45c5201451f0fc5e45608e233203ca89308b26b935755e228146a917e27e893c3c0e7acd16ec1628157b405e2840caeba8083297d3e2f708e5f8466610a5b5791049ebb929b58a0cbce0e9403ab43d0c6dfc3a112d8dcf23278c7e9bb4e28ab20325412834e7aa7d1926d784267f78d276ffafb9702776b324b6c33a11a3701e12cac1fce9826392b521ecd0e8e38fb4e2329b20d425d8734dacb8840e1734ccf8d1de8e11f24fb7a8ef270974f6d2189aec7da90277d8b33d89f7eb2cdae3bfa7457bdcebfd74faf7b268cf8f974717e7e767877f438b1647e931b2417cedf99837ee006f90c6e929629a302c12cc578f2b0b53943e613814adf17d35d9aeb36bbabe93bf2934195f063a1c248952f7735b7691afe8c6ec85ce6a765a221dc19b3c87a09056a330defa27892fffcf3f4917f7f26da2a384b1fe9f71944efe7147e9ecef75942e96a7a7fb47a7e7e945e71c02cb00374aaae7bfab83daa388783d534ee36334247e94dca48ff782f3f3680f7ff30bc6c11f2f6cbd7ab427ff96df4bcaea0c4d681e1fee1f9e8e0e0e4787a78ff67a5ff0a7206cfdb92cdce3a74db2f7f5eb4f1fed854ff87d67c43c7e1446302305e6f123fca737307ef0a81baaff61077ccc365549ca7473bb711fa3a7969482990e1ef35933cdabdaf9daec3d8eb12a7f9fc78ff6a221021fba6b16ffe927f2ecfcbe13190db71edf31f6df80fffc762adce9dff1209eecf774da793888376595a7333add83e140dd3e30fbc0d4194c9aaa75c3817c3df961208ed06c9d0e263fa0ebfb66d3a7ab29f30fd3ed3b066665411a102e97ff0ed473474f5269123bb8dc34a3d3f1d1c822d16100be646774e182657a72747070bc3c599e2e2f9627cbf4ecfce0f4e86c3fdd5f2c0fcf8fcfcef74f0f8f4f53b45ed5b33bbbc98ab4bc99f96e3983c960301cc4eb8d016dff4d08025f2437a05f7667692093d0d683c920f084f121cefd6032801400e637880ff96032e8ce3f9a35ea711f4c067ae007c34177800693c1ffcf4e3ce63b9ec2be42937e9b43706966b669aa6cc1d87ad82311568b295f94e9ed6032f86fc2e37f131ef7c55a1cdd4978a4786062235a08fa861e22aa4037b685bd74e92c400f5b9b12722bf4a6fe95f2e7787190b8b38be3137bbed84f928bf3637b76915e2cdc419a2676df1e5cec2fd2fd8b7df6d786489b69beef603270f6c09e9ca4eef0e2ecc89eecbb4377bc7f7c7878989c1c5f5c2487c7e9f2e4e4e2c0a55e1afa4b41152fd0a77b7070787c6197f6e860b1384decd1f2e870ff223d4fddc21d2ed2b393e5fe913b3c3cb2fbb843046e6f095d6f6c2b2112258c07c3418b5ee0b3555634b31544d864709ae28570e3f313eb4e92f3938ba53b591cdb237760d3e4ecf0ecf4f8fcfce484ef1a3daebbd35f73935e580652604bf25f2417172e71c76776b17fe68e0ece0f4f92c5e9e1d1b13d3e5d1e9eecbbc5f2fc78b10fdde58969330d00ce7c907230f90ecd8495bb04d34ca7061f4a02d0dd820b35038453ffc340f010cf6c1f0e34ccc311dfbf1909a9e17246020693c12f46e2ba26dd331aaf93c13d9138b6182f37b31cf0da2c3c24416d3b640d9c9c26270717c767f664b93c3abd384d2f2ef68f92fdfd93d334b5c717f66c716ccff6b16178c9983dfba0672f4ef6cfcfce8f4ef6d3a38ba37db74c97a717a7fbcbe5a13d3cdcbfb0cba53db9383d58d2ac8e143c36a93d395bb8e4f07071be7f9c5e2cce92f4f862717c6ed3c3639b2ed3637bb074ce1e6c5f3aeec1b283c9e0dc2e0fcf97e9fee27cffc8ee9fe0b92e711707cbe462797a961e1c1e1f1d9c5f1c826adf474ab7005c28dfc3d3b3e3d3e383a3e3a3c3c393d3e3c5f1d95972b87f76608f8fce4e2e60549cbaa53ddab95504fa7256cecfd2437be0ce0f6db2585877767c7c941e1fbaf3e5617a71727071747a729e2c77471423d0b011ce0f2ed2e3839323779cbaa3f3837db77fb87f7a813c8efdc3f4ece2303d3bbc383be6b2c4b31b63c0102847c71747eef4e0e8e8fcf8f4e0f0fc204dd39313672fd2a393853b3b768be3b3e3d3646791c651f3f6c9204dce4ecf4eede9223d4f9769727076b238394c4f2f166707c901e4dda93b3c3b5d422c053498b2e87c7f796ccf4fcf0f96e78be478ffe8c45d5c2cec4572ee8e16f6d09d9e9c25a7160fef83c8b876e9ceddd1c1c5f9993d3f3e4f97f670919eb89303eb4edce9a13b4e127b610f0e91d0d25ddb2d054f2d0fd1e9c1fe893d3c3a393e393b7727e9d9fed1f2e8e4e0c23abb3c3c5e9c9c1d1d9c9e1e266767bd1bdd57556f30191c1d2e93e478b1581cdb13eb4ead3d383db1ee20b18bc49e9fa62767f6f8e0fcc2c230fd35b501b1d447e7e7070767e979b2bf3c393fda3fb7a776b99fb8657a70b63c4e16e717f6f8383d3aeddd11eb33980c8e9393e5be5d2e4e9db547fbc9c5f1f9c21d1f1e2d2ece0e4f8e4e16278be4fcdc5e9cd8c1dbb76fdffe9a5ee627fd5ee617c1f6679e91dacb7de3ffafce4082ef39fbabaf4ab31af4e5741612b9909784f4a35df3db73926652237f3019948527fa04e96ff3ffafbd6beb6ddb86c27f45e0538a598e485d283968b161ebc31e860d6d873d54034189546ad4963acb5e5b04f9677bdb1f1bce21754d1c2b5ed3049b8102a975a56992e73bdff9ce612d4ccd4c5c3e2d0570d301eea52e353e30c4d88d46942c4827d86f4dfa2d5e0aa8af1ab3e97bb89ef62d2296b907bc4bfe64404b586b2206a664466cbd26b220655582216b856ff68b5e11f0c761e65b77ddb557744d16261562d4f289c3c31fb886d46bc707168112ebfa7234384c6bb6ef20ef43d466b3bc5ad8bdcfc0cf316746196c32572e579aba526bcfcd75c2f24252cd78d0ddd23cac71166ff30d0dc06a4ab298b7600e506f141c3148da2a1df04550d3fc1043e99681bd81d2866b2d46040f24e8f5fc4fccc99be4534fe9c37190842ccadd6a3503419389d78d00119c05ef76ef84bddcc98d5a4a2801604392089a9a10b080e2f91b25b2cf5b5d93851f791e604fbdb9e5c4d4652d0a87e3967e3172b1a02ecf14736511f86ec8133fc842cab218c00b8440ba956522b9f81af0d5b2bc4ccbd7dfbffaf19737cedb2bab225b60aa89537f5c424291fb478ebcf685a3f3771506175f54a5be70e01a2895d27e008cbbdc3aee1f6be767b800af97a8a47ef1e2d5cbef7ef8e9e57cadcc8df556d6f0ec14346520448752a358f8a14621e8e9dfa907be6c0fa46496925a429d9194fc04a1f234dd795e91e31fcf4bc9f5ef8fca0a4721636c1f290cebd21c842f47b0bf88382669f2f801b67703e287522b616a1ea06f0cb42b69b49a68f8d6f5a5e82589dfb572dd1b9df597ba6bc02f2069403cd3b66dffaba54f752c591e19efca14ec6c499a7c05c51384511e69d5528268124cbe6ab55180e1bc6920268a87c6804d04319810dfd6133d12bbdc375d1f5eda43a0bfd67a63a55cc06d8df2fe473f691c661ecf549100a4b4dd686ef17941b33074e3a2a06e10e6851b171177352f8a4805409b60a9809be1301cea33827f16e464ab4e16f1ffd403936c95991d429bed79d049bd064e1175a25a0928ea51f74b6f4411ef96bd5bcfc79316361ed3e1c2e6df03e5e6bb7a5bad911f14a0a36c56977c9bf78c461ef92e0f3dea2691ca5cc57421b3dce3d22c1772b5322e16feaf4864140721737d3ff0dd80c5891b273177a5cc9288299551058c1188d5d15fd5f08cbe74bde39280c5ffb08315e7fcdcf9162e5d385729c17d20b0928958d7295938e0587bd76909db17d90d139f3b12b8129b8d04b7369cefd9554af2b5a96af61571f5ec66bb4db39f5da4508ec83983e173669a3f37b9e3cf2e300a5f15f65bcd6d6156b154cef3e7cf9d9494bb75a63729b94015eee8ee67ce1548046eed114c8d14f5562dcbb3ab261d572cd5e2e6ab66cea0c36d773bd8f0eb148b9c9fa5e4e527d825a5021c479c6f9aa7e84fcbad80a3cf2e302663b4040f52e2e6701d99f82e380573f156c431710e8ec0455748665bbdd7a530a10fe3e28ea892239890fba2896edc0c0a06dd49b71c47d73519076641804f4229a973ead1202c6490f13c96210ba3421554b1b8289012db13e3c75e33211fc07bd895b0867ab0eae4efb4b240b039d11c1766780feff266b62443fb9c1019b7ba82640461a65c7b0e28ae6a2b2174625f1a4244057abef78b3ea9b69981f4245b376112b1b9e78fe89a2e51e86e9af12920745bdce3e5279d1b098385e9607a5ccd39e34c6b97f99abb41e6456e96859e1b249c2a4f0699ce705580dddaeadacc9d20611184276ca812b9be6c599ea38c6446dc15d8cdaf66c0d0cf45c61dab209d9f0f742f1fe4a6d64ae420fa79db72d1bbf27d597d849ec0135fb1b1504fadf189c9aec44df80482004463bb0f7dad4edfb59397971b10946a65d703ab096acc18597833a2a0243c7ab957a4d6798d074b59563559f02408623045fb601ff37ccc4cb4db53dc8085ccf38369b3251c6a90e97d44c863d8d77c5b3b68f36d5ef5e09fe291cb59e1bb1280208308a054118b3484bb8e837f66b53da4b87c8dc513bacd3cd2f23748e3c10adfde9c41f1f9aa54755afe8c8f5ba4e5a19cd843e73b18e33d1efbc4e65e18c49cfa87314d7214a69991a640a3351758cc474022f96609fa3bca009a1e0e1d424bf9d0fbe804bc076243888b708f7b848645857c4767730d667a4a1676256b0b109e68db0cca6c3657102db869449a5678647626b2f247b260611c781ed07750211287020a52cca0309e1d14cd23337bc8f86e261c64b3609b8f6646cacde7e6400e15ace079e672d838e1cfa5dac99579517b1fecf58581e64db5828603ba6bdfb192a530014ef394aea1cda5bdd35342de6c4ee908b1777ad7a70f365e35a8b541199b5ab0c2f7b58c39cd7510701a677e11f95c068992b9563ea0051b461686c67b7b8aed9ce25a0fd203001637f2a3d18d605ec55d4418f3124c87d98b88289d4284b139652399422763e9dc52e0d50722762b9ce8d64a8b81ee35a5fa406630cb5acefccb46cf4e4f3bf580e90144a9ed4433e65197f9e6336c94d7cdc0c6fa3e2a0107bc4d8dc57394b0b5ac450da59eb052342c02c732706c4efd210bcea66a949e0279f01de4cc8ce27b18b6cde380fa7e106916049cb138c91216657e46739ee8604fb0eecd205887b1f5bfff3251751c2d1fdec91ab877dcd047986d3941c3b6d765a53ebd7b81f6e9245f81fac3059afd5b3dcee1eeb101ea5665747b78b3e1fe8ee9b807a6b5f72a102cb932a1b40fa507a6dd3d7404877bfc580d41f7131d1412a83c74799e30a8124ddd8cc9845255f02401b1ecbf10124c1dc5439a1254221644fcefb9fe985146b9649ea4519050996449ceb32c897d90d363e0ef3fc4f5838df9127108b08bd303113eb8ea563f7b27d9ff68cd9b680c46d3a80b5b3f1071f468fd312327e6c89049ff09e6c84f068c27eb62bd0706aeacdfb74232d4091f9310716ffb8a630fb3b29b5d65c8c2282e5b54d8c77e7d89ca10f5f5ceb02e0a82aa96c80328078a8c6d25701b4e4b2cc349168061fd0792a82dfd1f4e0100', '2026-12-26 20:59:52.20618+00', NULL);
INSERT INTO public.chunks VALUES ('KpCH6QKu8HjoaEJSDXOcykQMg2KTGPq9gh5KZWZCzH0', '\x1f8b08000000000000036d95893bd48b1ac7c720832963c92e9c0ca392652c233218d50c2686ecb233f67d192a4264844184f1b3851c4b960859b28d7298438521228448ca527639a77bee73ee7dcebd7fc1f77ddef7f3fdbcc63a1803100804068140a2b950129039d07ebc5b01a63d3b6dda5ca67e34c9a39b70327b66f0791f16970438477543da16cd0a0cddc4f0b55a70671f6ce9b1944e55891696dee259f33c1b6a40c9342a5ca0ddb8ea9aed45a15e435b084aed7d21013fc3dd497340ca1e60c54dd124fd318bbdd5e729895ee277df35e0e01af74debf6c0c48a149f1be43571bd8b6137c56f25ec81cb3734a572d97fcea378a25b01aafdfa62d9dae01c0d9f8785485677b2cf299ba55a27990445cd400e16f0ef2f7b750a91a5f5c803fdca9bfd067072668f282bfc0a3bf950afbaedf1ca6d1b11c6ec3974752ee349c8c5cfe0fca05f0a506ca859358b90f7e26eab94dea982859060956da6edebe7a1ff9399ae5c8497ba73a6ba93ddfb25e1bf33e321a9d847fd9be79678e1f3ba755701cc7c3ad6faa285c7785b4f538898ff7d47b1f3df9ca732025622c64f769b0442c365798103b5972d5fb990bbce01db32cf53aa17b5149f2a047f06478791008ddf494901ba67284191fa9e713178a504aae5af292fb25c1736860c16c020c783134b541809c8a4b45ec528c2f4f6f74f7ef160d8a1191049a98a6b25c58ddb4512e95ec11f10372375d3b81ca869298b7c48353322acaf8f33c6b1c27b42039cc1f29ceac1dbd2c353790eed331cd2c222e8c54d9bbf7f2959ee23ec8cb1b48abdb141faa064b733575f7ee18ec39b5bf1d37cf76b95026406b59d688094fcaa129773d057ccb7b1f635fb7631b6a60f8ec0c7cacd529e88332acd32cdc4d9800bb77e2f3f327e3034359d3c7afde5d6e101694ecbbc9dc9d51f3f30cf7afb020958716a19f8d5c624835ae1e0e6eee9e2e4ebebeee2e2e99be34df5744bf574a166bb7bfb3a78a4bb6753d3bdbd81074eee803261ccdfc93e31d8cd4edf334e37325f373c92d09819531e5d472e0d4f8c89b23b230002270a924b58480052594101a94880048604af878c0ee01d513535b2268a5d835e9baf89b66396a836feba3d2dd53b88fe21035788a9cde16cab1ded7b5c97db94815793e859adb55a1868735c985599040cfc6be5ccd34cf82a2612805404815999e36912dbbaa56bea01ec9487fc0286563b5bb58797bc40372a38c18fb8fe4ef7dfdafefe1d4a0e0b5987ae1f0f252a7c38a0358d355405163bc45d1fab190abf62328216d1bd16d17ca145c1dd4b7ffda843f2b781be75bf4ae2ec247f914ac71066e1305673ea4357623063226a3755b6b25f75d30b1f3ef2323fe804babf28317d73f38dd2b05086865f75cef985615f95ed2d5abd171fe97c88df330727100b87faee722ff46456d8f444d82aedd39b263aee2d5ab38cf154b43c4ed838351bc8a33eb4c9a09ad36b379e7dfb5159393d18d94621eace1d94aff89eaaa8be9d0d7ea015313c3140fd98b5db336d8f13cf72810f48ab19b182e4ea5c839449c0e65fbbb163927bca4402ceeae3eb4d10faf8b38c212cde5096213f24dfbf0806995e60233d039300d62e1c134802c2d2d9e191ba90540c3e3c8d2a66c1c96b37a5348822174b6a97dea6843edeb774bff52a84e3641317095049d1b9d7ad0dbd3c94674fd06c59b2bc1efa364622e2fb9722525fa38786828f7e7ae28f1bc844fa72d7406e4d0579fd93d20bb21462bd187e4adbaf8fc79dbebdfbc2d52701651c7bb91fd9f2591ca5c34948fa250476da59c3e838a2ff4aa59b4ee31604f3c4c8bcb915ca06795d7b9594700df3193762e61d8558e49c7b1517e0781729536791a7fff5deead708e71a44c7bd82a902a37b16599beb744a88c088f94346fbae7da3de4dcaab04fb07f2a4b2de8ee1c8e57cd32642400df3df1cacf987043b36872fa13e3e6ee244c9b11aed1a2e27b7966d6d98d593996008bed2472791d88356df1ce5fa4cb391f6b77d75786269ff16ba12f41d25c45b779a043c4ed5f0ed5180e9ad2cf14d9659fdf84d1bb2819c394f84fd96091f1f013f49dfd97930d38de738d6a73afc99ae09759ad211f749d4813bba3468992460b55692d4a5efb660f81858f1d9e445d7dbaabe1b81732379c7b4e487246cd7f44902b0534db44717eaf6d6f390d70bf1b907d6727ea35c1e85c1f3350bec1c519461a6bd1cce0c5fc0c1716776d7d28868bc3cf3c4e472b6ddfd2f55994a854df911b37ceaf5174a5ea05f05c87ee8df522798e6fd381244e62d3f7fd53210b9bdf7da960959989b5ff4b3987ff6272e698496e1143f96424513b3c4086e3beb44bfa247ef1255ebf55d31cccc485edeb8b974da1c349eb28bb6de9b8eccfd6451b3963476f54bfe11f4ac0c08cd2e4c2dfc4fc7fbf074ba33e2959de551cf84e3c72df8f2a79b958b07b061cb5e5748da4f04ddc6ebbd5ac20e85d3f6b98877ebd9f1adbb77b6cb7192a08d38218756361280549038812881e7c065ac846544a8c2f01c2ba9526b69a112eb92ec12c1122978ae48b694b0a0203547d84a4a1655ca9fe98218978a46dc050ee66940d2c11c8f062b26c880d319c31964c0ccea934ab605b1d49eda6be32601c9291a27baff3c9c5760e2aa07234a449285031b0c74b5da9dc5e2cec5f1898a07c61a224773d512f6c1999aa64a5580b4388ea788e6c4c93f775bf5f499afc1524b3669f24078e5ca388a82d9af123096bc54ec84154e999c8b7ea0b9e91f1399d6a61fddd2c09e4f996c9f5c0d74f7e6e8152cb37dea54bf6d2d93a4a56fd685f58fd2b579179538a9dc3ec6dbe6b61ce9bc8fe76f602701c974450eb00e54fbb5b551dab4740ece8d879bbbaaaaa13e544603725ec45887227f83396ab385b2632f21776319411fe5200828391a4d18381bc61ebff4ac82888aa7d88f3f8debe15b559dfaf07d9ad96cd8d05aaecb4dbdbaba8c93062d2069354a64bfade8093f3586de1b959a7dc2f25301049e4e1894b5f328ffa11a2cf1458066f74ea7e1b71fc353f196a9f94eb118172c98ddc2befc61db3c322db94bd1373334a9ff5d81687dc8b73a3addf93a3a9bc6c7f807462bbe3cc0a902fb085bbc67e5009f157fe64daa5f7d5174740e99ac1b80730a38161b97391e3459a9b18f6eb752f778fda6b59ea734df170412c28824ff93237f6b856dd5c9535745cafac897f989511d6d3fd48805927acf353b10b93ac4c787595c394f2abc911d8c8c2bb73eab7f5c2b160509d245e4fff29bce4fbf317776781c033b89b24da063c2288477f5b4ccb4b6dce6b70c77468c9876b78abad6813827fedf42e4062940586aa346fdcf658939acc9179193abc585600b74a26d7ca6a6786af053995f2cdeb38d977148fedfaf36eeb0b63f3095401db1f1182d90290ffe5534e2d3a21b84905190d50f7bd4b8d713d69eb0c219fb7b4b16c357ddfce68ca32428ec8ee8369a04989a43aed2e5fa700bfae7060d710b60109c9ba5f3ce59e349242494cee6d9b9952171440e15f05ffa03112d315d140a0000', '2026-12-26 20:59:52.300298+00', NULL);
INSERT INTO public.chunks VALUES ('R0LFEIYv2SMtrUqVQ8hvCKl-qxozEJxuBZtmW6IcrMc', '\x1f8b0800000000000003ed5adb8edcb8117dcf57087cb21169acbb5a32bc48b0d9873c0409b20e02c43d20d864a99bb09a54486a2e18f4bf0745497d19cf8cbbc7bbd8cd264f334d4abc14abea9c3ad40371720bd6b16d4f1a92c66919256994961fd3b829eaa648afb245f12f12126d8454ac234d5a84c4ddf7401a0237a01cddda350949cfee3bcd04691ee65eb731c004b5e09c546b4b59df77120409c9d4230569489cb07495a75594302ea24a4012318038e250a7bc6509a4557e78651e0ca7d96a011d69c8ba7751799545cc3ac34838b6d3dee81b29c0503fcb0a8cdb9090b01edb59477bdd497e4f1aa25564e0df035877d46da9811b09b7604843060b8684647a0a046ec40ff2d4533d98adb4566a852b6865074716813b07068d181205ee569bcfa42106ac33923b106417127e8bcb7d877db6671c70e241e119d17d1b355a3b4b9a4fc7cf5d8784ebae632b6d98c3e9d10cb399484304b46ce87093e7d8d000b35a49b5a6d0b6da38d2a8a1eb4222e0063adda359957566e038951d7b77bb900869d9aa0341fb6e584b45a5c0755e87643d30232453d48003856fe1da98b5d23aa61c35c0b5117475efc092262be338f4867fa263b7dbed7ef7f075bfadf353bf2dcff55b663f53eb98c12309891b8ca2cc392357c3bc6edff6c87d6125a26a55a5519d9522ca4492aeb224af8bc56a1ec419b95ea34b8db6ec99c1f0d98f35b64a259d64183194adb1bf676e33bf82077f78e128765e987c376de192e5be669e904c36a3cc9126a9ea45962caa3a9d03926be5e0ced15ba984bec53cb2c8f194bff45afa592a8c82d965cf3aee3c2e4f8fbbda1fb7b7f034fda34c75e939bece30cf46c513d1fe0d19ea5b73cf730995eb6d4f37cc6e4843b2388e31c70e9d939383de80c17c471a7293fa3cc93a9faf1877f20648d3b2ce4248ecb0dd32832957698579cd322556fa6e9f8af7c031a7c9687ae2902e29e31cac7d9435cff38f343df58fc5de3f0cd85e2b0b543ad83e09655bb096ad71d13e8ab6764d0fb8055044559ac4511df324ca18e755cc8a7431266f8d083063887742e548f369bf59a9fac1518c0c4c13f8a7213f02d74a2cd58fdffffdcf7ffb187c7a5822082c49b324c0373a70b73af8ceddeaf7c15aba8009812def83b16f630082effc9f25d95d93dd352695117828df3047a7ddd02d38269863b467d6ba8dd1c37ae3d1ead2a8e00698038aa77e1cf957799a548baac018f7fbf606f6d1edd10bf3fb95dfb207afa347e695794321d882628a1f43a907e5ddee1a41e7f0f403d948ebb4b9a71631ddbf92a4e86adb1e5169dae4516f8d0eeb985420a8d5831927c1537e20b39d2e3df38bed77ec243b5cd08d9c226abfb6e7dd4d544995c46d912704ad881b75401a6706403ed149343c1bdc461b10fb68f4d83afa9e360241293d338cb2d330aacf44557ff4f3f25e4b022f754c1fd00746fa0f0be62fa7a1fcbc5d5782d579c6ca0ce9e76446ef09198bf338e33c5af16215e58cb7d102165904505735ab450b75e68fe28b58ff19a37ccc1d143ad882f2e4f07a77bd3bc664bab5c7c199a7d9c15d04c5b4f0b8ff3c87284fcb832cbe20aff2c13abda54eeb8e72d62131f626e68e1f25d83689a30a166954b3a28cea05149548521039c20dbe365231ff5f51c450640b886ac8e3286fb322aa8b844590425a65b1c873cfc714c35445e00ef8f46b64db0d690735915a4c9bfd80f9f8ddbbe00ff868133c2cc9bd844ef85c47b776499a002131de2d55072e306087ce051f0276cba40b7063f60a5f45d7df3225de3c2c09df8ad7e4f2f0cbb9c7a9dfbe5faa569be00dbac09b7109577a70fde0debe0fb056d3edb4b22b0b63712245f0e1c3876049d4b05d815992f7c1136fbf0d1e962a787a57b7463aa0d609a9de3c0487719b2fa70a8313a34d260bfcc2774b4f0bdf2cc90f77d2055c0b089624f8fd3c0adc4947b1f5ed7bf48e9f13c8cec092ec252c41a4793adf9e19498b93d49a250706ab3f83a2037290a9207a4453c652fba282fad25c7a38e1f3abf6d7d1e5031fc3b0c65f3401ce40e4711173c82bc856bc85acacb3b4e06d0150cd65ff137280b79a07f59169a12931d361e9c1f806c4048373c7dc4e47073f7d2b0ec91858fb710acf78a762f9511fa642ed587798b498ab313fdb78a2bfaab58d8ef4e2ea30c3ff14964b2e325d5e9c57f6e7757d1a45e97f1141f97e04891fee808f5ac38487882091c8f3b8ad8b3a4a168c4739cb21aadbb28ddab6e0f50a1655562020f646638d34268334cd168b9117e2c05e335a49f56e85d55c48a20ee1efa29ac273752f52a1b8d5bc7b77a255f5cc5810946f71aa7d8d33a8cf4adfe26e7cc7851362013353733228d94a10d463aa171c861e6b49c7dc8075e131c364ebb581357320e81898a421b8dd1951481387440ca35e865168815bdfa898d29634699a2c32448583b2f19825d5f5cb2caaaecfcafd45129f7a6df60d2c6adeed814ce96336954154b1228e5851265151656d956555259827adaf6253b375bf52d572237b44f8b144114bf54fd6750132a920be8a03ebab5ebb547ff587d52c15d9852fd6c95feb3f308af8972c838b24ce4bef475fa954f3d7b18b90b4aceb568c7f9e127727b7d2517d03c6481481931469e239a269919c8aa6597e66f61c1183eb41a18e2155ab7ddd7540bfe7b0ee1743939074cc4e38feeb0362bfb691f049c5bb4100de364c3c63acee5f165651474051c6fb82c5c318bd622c95b4803b124e4d63313489d2468e2addf8738cc9a3066e40f8f166b55ac81b2906d68d13eddfeb4109afb91adde1c29168ede7e898a2e315d238ca61a1f3a347dde7c17e519ccabfd9b9b754bf065de28f28f43f122650634c59d6262b10699d891c785a27551ed7abb82dcaaaaa1214629f50193e9e68897fd20aae7cf6eb37ccfa0a17eff1285316afb75e02b7a2285f04b7a228cf4b2ae523703bdcc4bc4a7a3dc32c93a2b6bf5f7ada52335dbfc4603f730dfaac563a51a87304cfe24518c92f513ccf30f56bd5cec3d97c55f26cab38aa7811470bde425496ab44f0b8ae588175df37489ed999ee7b2a796647374bffeb7539cf99c821cf168bb4cdcb3cabc582e53c8b59ba5a942c2e7f5b7579fa5355bef125a24116a3687046619eff44cbc36d9eaf6994f19908fd58283e5cc07de53b92d752cb5fcc1effa796bf296a593e5294cebdf272f821c91e9ef02ef8f2af375ef1f1862f1dc66f47e67beb868c34f0f96f34f655f9175f6fcc02c9a47c20afc6bb0fa7692bcdbe80c2cba30a6bccff0052519cec51260000', '2026-12-26 20:59:52.59794+00', NULL);
INSERT INTO public.chunks VALUES ('PJsxLIM8brSbuMjVAgpLzlcK_a1_OqZjl3kxfS5hZc4', '\x1f8b08000000000000030b7074f666606060626060609fcd5331676a8f23df21050186f77b9a768b9fdaa6a3724c62ff036eb11bbc6ab986257ff77fe53c97ea676c3523779d806d4bcb52abe71793570576dc618a5cf16c654b87408661bed49ed5ae310695826c2baf3a3f7bf07acedc23072ac5ca22349b3c0cbe5cbcd65efbe142dafa9fcb7fdfe25ebb56be6ab3f0328e609bf86f8ffc7c5edefe16f4d45ee8f39d97b55bd63de30e57b17505bbe7f45ede4306020e0fef05ef586ef9ffb74a8b80b6c1c19bfb4e7878ca581eff778063cfb3d5f37cd2de2eeebdf7db43514fb2a9fdc8b66d5d2d373ab80d53a2b5584a2f3c892d297c70c175b3cb910b9bb26f0a141c0aa8297b22c66ee6f8c5f362f4af19bf0e06efda374dfe7b6948d46f8ba7cb7c0fbdf1f1cbf8caba6fa5d5b6b7aa87ea755eedbc5cf84df11573e455eba8251c15738c4d0c0c8c0d03398a4a4b3e965e3ded9b68b17ebd6690e1c173d99f2fa6c75c8fb0d823b6f1979d598bc6a9f3dea91cc1d17f1fee8e3bf2b5f560da5defeced32da761f360868c54e0a9c32ebd4825afbdaafc79ea8fe378ffdff676173fabfe06df39efb1ab03efdc9735ff57ebce18e55b5ff5c22a67d5e767d65a2ec746b2ec66f55e61bcc2ae6689fd4f0f27dcac4c0319149d9a4628eb6e6f9e74c0c2c8a8ca96b182be6181b3230b132b7cdfe9c5d7ce5edbdd2b7869c177e2b0a5e7aa432f7a30c435b2757eb62362af92168def90fb19ffe8a36afbef5dcbf25d532bf6aaed4b5c29d8b05186eac52ffbe75f5ce3b1c3bbcde5daa970c30b5dc3f457381731e00445567866b020000', '2026-12-26 20:59:52.68627+00', NULL);
INSERT INTO public.chunks VALUES ('GuT6L22A_XSuQlbF5hpbW05jQLQtbAOf2c9D9G2t_Sc', '\x1f8b08000000000000038dce3d0ec3200c40e19d5378a70e26fc65e42a109b0a8992a54d7bfc2a520fd037bcf9e3de1a20defb138a39a640bdaea6bca1f521f03858c01245ef559f2c1fa03f5b9610d7586aa39656091ba762837371ab2524ae7e8fc9ed243659858860584e335f6328adf54f913320dd08b4859c95be605f98c73301b0000000', '2026-12-26 20:59:52.698619+00', NULL);
INSERT INTO public.chunks VALUES ('TJ0nemLG46g6NMN169W_XVWlKNAvwQwTZjaOGPkucRk', '\x1f8b0800000000000003adcebb6ec3300c85e15d4fc15d554cdd99cdaf6299646ac0b58022adfaf84511a0408b0c1972967f39c3c79b2a3877d9aeb04cd7d7771168b79a4306e8b60bbc7516f0882525b31d2c5f800fee740a8db5d4a5355fe292545be0aa519108d7b34ac642ab540ac6390713cbe7747cecbbb1d6fe3ae6191cbe20580ff36cec0dc77fdca3ffbc477f8e59ab3f8b728ac839b45557caa52c29b620ade45c883812557fdf3cbaf92f1edd7c03752104ef68010000', '2026-12-26 20:59:52.709288+00', NULL);
INSERT INTO public.chunks VALUES ('8kq8z3sBDVJDE9vG07__oyCeWU9H62cEW6FyeAIdgPY', '\x1f8b0800000000000003edbdeb92db46962dfcff3c45063d1196e690552c16eb46d9ea916db547737c5148f274f731fd914920594417087000b04ad56a45f821e64f479cf3727e92136bed9d89045965c9565fe68b988998b68a2480445ef665edb5f77ed36bb2b5ab1bbbdef426bdd170743a381a0d46a7af46c3c9c9c5e4e4f8e0e8ecec7ff7fabdb24ab3c2e6bdc9b0df6b6e37ae37e9d5aeaeb3b298ad5d637bfddec6dee6a54d7b93373d9b24e5b6686675526e5cda9b34d5d6f5c3efb3b437e90d8fec68311e9d0d464717cbc1d9891b0d2e46891d2cd274b8181fd9e5c225bd7eef97fcf69d6f323ac59b243778fee14d595dd51b9bb85ebf576d0b5c3c0b9fcdaab26ceadee4fbf8773f6016b2cbacb04d59f526bd85ab9a156e9867b36b57612ef06298b183e35ebf5797db2ac1445dd74999e239eb3275f96c5395d759eae25b2c6ced66595137d53669b2b2a8318b8d7bddf426bd3f945b632b673e2f53f7ba6f6c61eca52b1a836b525316e6cbe7af06a70786bf2b52d3ac9cd9d6ae32f50a975913de0a17a7e6b6dc56e68fe5c264b5694a9394796e1765651b676eb26685ebd7061392e39f5965b2a27145ea527359da1c5725e57a93bbc6e5b766658b3477e9c1b498161f99e7aeaacbc2e659738b0f9ed47ed0b7fa0ed624db2a2bb775df34ab727bb96a96db3c1a42597188d624b9b3151eb4de165982099717bc726e236f50de14e68fdbf4728db9c045954bcaa2c6c49a9b952b380f0e135d24cedcd8aab245539bac911be5ae91fbe0ed2a57cb3d36ed0b18b776d5a533856db695cdf3db3ea7a7dc366699dba671d5ad292bb32cabc4a5c615cd6a5b67b65ecb547c647e57654d565c9abab9cd1d67e3bacc52b3adf16152164d65eb26bb766659d9357fb84d56c6d666dafb7ddf146563fe30edf5cdb4f76ae56ac71dd0fdfcd9c7796ed2d2fcde54b659b9ca342b5bf88bb2060b651718ae5e267ff0a678d569eff73ffdf89ffa9c03f345c9676269f1a8a6c446db1675996749d6b8d4d8bc71556139e466659b769fa559ca6bd3ac724993df1a5b5fc9a30f8cbc74565cbb0237c1edcb6d919adc2e5c5e9b3cbb7266da73af6dd20c56cea62659b9e4aa9ef6748c2ecd9ab2ca6c3ea8ca1b93dbdb72dbd478856b7bb975e63fb636cf9699ab6a79a9c416854b4d53d9a2ce78900ecce7b672cb6d9edf9a6599e7e50d065e3b139f36d93037ba625961d232d96263d57d53e759ea6a2c75c959b655932d6dd2d458ab1b97e75c709d3e7951f3475b5d9645df14eec634ae5ad77d5c0f39b95995557d60beab9d81d45de459bd72a929ec5a9e614dbd2aabc6b8d79bdc62b6cb82237556ced8b3c26caab2767dac3c267d5b3b53bb75969439df5607828fe5232c65563455996e1317df97cf73af2dce72dd375991e4db141bd12e1b57993cab1b5d26bf8c95dbe43691fdcb5b8715a7e0b0383e59991e986732e2bea9dc6655d91a3b06ffcf13ef0fc8331cbcb54b33481e9c745734b612c1b1d9e4b7bc66dadb3b4a3d73b9cd52976785e30ec77e2c312b9795ab6bb3dda4b6c10b6d2a67d78bdcd566e19625f774999bc4e6b96e9625149ab1457de32aae66909c37599e9b0adb51f6cadad5b5bd743587fea486e0a054ed73fa71d9bc7d81b94956d8863986253238298b24c3a2ad9d2db2e212424fc719cd7be572776d21cdea7abbde70fbf6cd322bb02a75dfa42ec9a0646437e12197ae36d8ad3c78595960e675c8d00083a5ac569892b5bd72266b8cb3354e034486ea8aa634db227555dde018dde07c7b999d96b887977da2bc78d7a2700926a6ba35a96b6ca627615be1dbb2b894eb384d365b73361c85fba2cadc325a721da0a9b03ff25be3ae215c4f87a686484feb03f3121772b05c5d631b63bd643650ddba69f193ba1115419189c7cb700ecc2b1cf2c45610dc45d075a6b1f5959cad65988f8f6b53b9ffd8422de0bf59e56aee1cdc0adb0872a1b1552377b17e836031eedb0d07e679e59650cb8e0b8a4d516775e38aa66f967c5a41f9ab1a0f27bf2923292bf34a9dd56cabe2c0fcce6b396a7b5b5fc9c66c4a7363b38612a72c203e4db3e2d47ac58d5b9795c996266b3eae4de11cb43bf6833579595cbacaacca2afb134660ebab3e6f9bd8c2d439d42f7f58f397f86f267395552e350fdcb52b7063bd0d55d2e9b07e6816aeb971987fca77d1c16959fcf4e35f1a0e206c0f7f2e6e5659ee20e25678ed95ad75c78b1cfca234df7cfb4a3654bcd5b9663823580aaaf67d09d33dce1f7d647e1b090215b29ce6584098854daee205c1612e289f6d716bc2d95de6f6860fe71db0fd28d60b9c113dbe9cceb54dc5de825286b4879aa564b3b0579655b90e6bdf37353642ac73b11ad7aeca96b7f220bbd954a5850181e35b565707e68bac4ef2b2de56d075f169b37959382c1bf4872bb033643dbefeeee52b886c87e355dc8a459286dbf0b5b0bde379e16abcaa70c9fe9cf9e3c00b5ab91889da8f6bb3cc2a689ab2bcc2b10ed3260a9da2b0353860705ebbe2631c4b0b93cfd625046a3878b6b0f96d9dd5e1613cf6dd955c6f61ede537f616aac1886d50bb7c39805966b3c2a5136eaa1aca789ba7a680440adb948f76b6ca332726aa28ae20d1713e7027f7bae99b3ac372362b774b79446b7b03c33dd8a89d5d96f199379da37f6030c7b02745d7742ee024e5b91a27abedda165eecaf6de3603a190b3bc48bfb60cde3355c15597e1b1ab4d833b0ec37b6b2aabcb926ed5c633fa7e5a631595307a389666e7b3391b298352f8169d7c05de807f308375a2c2a779dd1d0a965d7779fd6efa86d48adc84ba2d0d82ee80fd5b25fb64db996bbed1ae298009a7035a733b6f828d10a63b769466f412c3d0aafa0211fb883cb03fccaad6d96f7cdcb1c02412d0398636231d2eea8b12330086aeae72f4ceaeaa4caa8d21ff60d74a52a5fee93a2f182255a9c24db64782d6c6098f29b4d9eb95ab64d5ad9259d0b1c6cc80551da910d1b2c332ffaa9b544746635aedd66f5aa95cab25d45c8ac5cbe511b877b0e37cf8a6559c9c4ca8f160e223e88848ede3a305f397bed0c445b5605d108097a59c1fc87b5496f223730e416ae92259333df7d961a283772104b9e7c38998bfc563dd3d6ce52ff15d3a54ba98ee98b2dec402cf3a56b387394cc6959d035eb5aefaacdd4feaf786959990d5d21073311ef9f9709457bea72ab42586c1d31cc6253029f2ff3f2e650b4695999c256f06768ae002331e5b235ba3025d7d1c96c285d2d365662b75c022ae415fd00ec4831e2f9a9f8382ee563acc1e8e558e1772ab3300c68eeb52d52b8d6b7665be4b09dfd66ff18ebda8211023a60032676913b99895b7dc2a52bb659e14ce392155c752ce9067841916081fc1ff00b832985e7706462b827cea53bdb7c51028928f794e69533621878b142c4031e4e3b5cce43ce1d48c597babea9b6c5a22cafc474de1512cf969829b1610827e006c1674a694965b59cc0143b286cfb1b7bdb374959c1fe8661ad2a5a901ff148cba2c98aadec07bb6d685841fc53473f5b8ab8e35a728e458b275872b837852917756393dc99c40a76a0365edd941b6e4b0b1fa4b3f5ba16010e852a622ebc6cb8ced8feeecb6f61e916295d741ed1a7af5d051729de3101de815a81ced793c5d7db94e2e0630aeaede525111cb32ed36c09bc48ade7d608abb3357cca058e90fa6cadd96c8db71b1532e9186fee35447aed6a535fb94d932519519ec15d06f8cd8ab2c00013a9cbb513eb9506f39508a024b75518635f1c726f2eb63a96ba4c7743d0aa5901ff21cdeada36590d1042276053959b121ebffa843ff3b24072c2dbdef116c9cae6b9a367199962eedae65b385eb43f9c4b690d039b686ab37655063de53773fb167503477a55e629ddd725ac750070f2cb9f7efc4be580316d2b078d700dd3fd124f596e2b6860ff4373e3e0ca556571d93736b92aca9bdca52a63eb8d4b309f38a20dfc5bd9d9fe481e9857f87053958bdcad45ad6d8b84a6095e10761f64610de8625b13bd025211ef91ca66359dff818edcac6d464b51e6c8efc5be78b6f06075556f56b7e125e2ddbbcea004db5fd9c6accb26bbb600c904de14a419d254dc867eab20808d02e6824173ed2a98ce10f862040037c1f1d2ada0d69498a9290f46bbea184049b73242f7eabe89977b6deca585788d1c5693c030a832cb93491f6ee192126e78616c7a5d265cc512486c96ac683d67a9b3edaa27dbaa720594423b0641532f5dd3c2b6596196f61aefb984fabbc6128573a14bf2c2610bb478e44f3ffea5c68f97ae823157072f8b7a941e3c106e5bb78fe18c75a73d40cb3780f9b0f50e3c845bb965ee5e0307b59795a3c6c05a020be1879b322f2f3340505891456e8b2bd770ca283af02e01c1a61a80000422084f840e05ae134810ffbac45deb95cb73b3dc16121f682dca6b40d4f8295fc2126f85972150910014eeb5d87cc6e69985209333c207e1e016e67979e3aa9778463ffc88a7094687130c9d67268c402dabcf2516a0d34ab7e9e39ab001de0a0101e088124eb82db71f5f13ebf3e183e5365f66790ef75f91a88f6b86193ce4082db711d4c5780c08e80730068808fab134dd83662d60c80610088e325fa42931bf785afc2cb1c8c4ea2466a93f26ec17ee24d308251a14e881f91a77a57bedb70f9d53a3c12f455404cbda002b2a055f526009ef1c1eae261fcd907a9bab21ae9e2985bd189e620cfb39e2bed941ed82bf82e84e75ab538731ad37009b558cd02125eee27d2e5394375e86d0dcf4cbc4d9d9d6c0d0fde8c418a7cb0e04ffc07c4b3f848a43f55db971c540c24678cdbaef515845bf028ed567b82088e2003dca338072633d65b935ae25aa1c6834ecb19f7efc3f8c0a116f3cf8e9c7ff0b21cd25915bb4982b3c8635004c07a34d36210d424552baaba32bc1bd1136008d2782ef598319d3c893857950fb5162a3ead5594dc980996918f312200e37d5ddb863756ba8addc3690a70238f34ca72e779722bfe8bbc4d8604689a2db4f4f82d8401a14d101fb596e75b5600995ab376551bb9d352268cfc3562330215616a215fe84f5e195e4b6c07f3d5e1a8f4b20c5aadc36f0105a4db6ebc387a5950b78ca70e05fbb64ab4b5467eb2cb715038ee572d945e2e480f3cce2e08be942cdde9486a077080f34e58dad52f8d1319c66eb2b39afd8ca4083605cebac7a00bf9288271d3fa85b39ece1ad76003a9c2dc65e2a579739769c784dad13a476bcd883b72d1e8d13ce5d891fa85712e45bb06cbddb2481d727dba62ccaf56d086212584ee8dc7e96c1a2d1d7169b1158b4864be00b15e55a4c1fffab1d4113b9878a62c102c90169aad70567bfa2afcf40f80250d0671275d1f36e6527c100561cbdb5b1dbb3487438c853c54f77c5e0bd4b073f0eb025b740059c860fc4675d014c112bc6a9ac130580fa0dfd364e288795900744008e9dc692965991d5b0ed159ce38954941dcf935d52d5e6810febbaaa2a11a644b40241ccbe59da0c9a0fb1e4f5a6a91f225ca6221b809d37ffd582c93a4a8e7288c718ca4feec01bc2d0ceec65e10d587c46fbbaa96e2542b7ce1a1c6284cba19b44e6cbfb74bc2ff1509f6ae085ab97c28f959884bea029715cb2a529ca580753fd42f5daf49a783645098eb5c41dc281876ad0a8158c560b4483b17f1e42ef71041bdf3f554c5c78723497f7ac8310c4e29ac95610f48bb85f90067523e1c0883b20ce731b81e3f48891ea814122c7889027abcc311c2e9a8996a75a2f6175d589238692158804e65bda89a22114455967359dfb4de660692d3b20d8da6232b05b05d5a8b7c0048a06d8ae2a66bea7bdb6590e84e6c03cdf56f596626f9df1c6b181cf57ea8a4504c456b6a1a5aed3b503dec8cb12ffd13350396c0ab530fc1cc4d17001aea0ff249829e230c02c4451f21290d1d7b6ba4a017b6364f5155e75990177b380f204d285dc80cd423b1bf02a62908c7c618aaf6133aac85191eac396511c25758808411979e19e030697b0c28e9055cc24d8ce4a77f258ab42c40a64293c2b71146c7c15fb41f9c166a1ab20123c5995197c93a0a804dbf1cfd0f041c4d7f14c171c35c6eb44f0287209364b04f081f050db1c87cd9f1881af9bd25c67eee610b40a3083dc62632f01222698556833db5823f0d543aab6d4995579a3e605b83e264758c1abfb8084e9c8c31a545b064b0101430c50edd0d4c3a754f3ba6ae25e46a8a8772504d2027fa7817e2456ea7d7d8a31b2cf0447049a1ef0471579a246e4dcc077648c801029e050d59f94e051e057028d02d1a857a2860d817d3aa0f9adb9049988961043a7fe5de42ddc4deb59229883796de5ee8d65e81d5648df87b32973bc79243a5c515151ef12e92d692963eedad78ff68037c0a2b9e1d4b691269e16bca0d55d1f794d6191702863ac58b5b69e86b0cc88aaa92f125973f02e1c4f06f63b66300432bdf4f7b14e2fe0d3be6140ee4e6f13aa34627b28730ece9a4809e5b0682c812223164044fa10f808d165cfe4c007120c327a3254794b5807cc1884791e7ad3274468fd942935a79d4b3fb610e78ff67ab4245cbe12319f8cf2ec674c283d35e2adabccc5fe551685be0a2d1ce52419f75aa682ec19aa48e0a60ba06c887548b0d6fb5104b2e99e2eab6ddd8001a851243e0526b0846065d32565b1cc7c0ca8b309199fa63e11771896bb04b4bb50184f9f04fb5724c5b4f77b8027681c03dec4cbfff5ecabaf0ed669df3cf9f2e937af5ef29f6bb72e61b074a4c7b629073898ee4664dd432fa0810d6006d6120009381c000de23434a8c2c595fba39068e4a52b720f0cf51d5992e22eb6860c8e89a92d10594601a2576e00d5b4d41ae2325e89b5724f072dcfd539f172b223f582f0846edcaed71611049187b0907c185c0199df29e3c57339794ab1eed04c5473cd4de9294a0249d78d2550c06849010b5e7677e71613c09fb887509a5afad2fd8c177fc56de6f2748f4021869527a4d2be5c200e2fec18ab616ebfcbd5ec9c77a9047ce7df96d5dd1c9096b812685a2d7c8507cdf4eeb3a69c619a66b6be2d923936d8bcfda50a56f945566cb68dff1d640b806dc4bb84652480271de6d618a3f816057fdfbddaa1e2b8adb7799321a2d7a1b35890092eb91f95c8066d6b8025039b5178498572525e1619c99a2065ab4e21ffc8df7c203648fb8c70427844c31896958327b76e7fd8378b2d4d01ecc175096898e0262c0e90f2b202baca8f76ef7a9d8ab5b7f9c034948de86c0d4e050e33153356f6dee1f62391e310342b696562eeeb6d92644522717192dd6879daf4c07ceee371b1e14c5999964e2831b29ee2f6414c801fe8a38e96a45e19993ccfe6bb211de2b5ad87d306ac9d29379bb26ab645d6e89000640de4dd2588db37c781f7a6942c46739c4cc4eea2f10d956c25421abf7d2d2a838b94469be8a71fffd32b92d6fef11c361526adeb13dc4b998158ea469cafbe70b2f1be2188e6cf0346a13c557d9e3c2c0485c5a716741816695565d7ae3e304f9524436a9f329520aff746d2d56874948463082bcccb0e89187b4aa058841a3f3e309f41072f2d5d31715830901a28826368849b2011de330e67ccb66e19b10c6b1549596d844aaf1128613574627ef8bb44b81a31a4ba1f1f2b7a3f8d6db6817ea8870963881995ba1d4935a9aefd2843cca85c50975d0b42d071b6a3e81f5654e5115e978f4d8565a8efabe44d99751fdbea90c980693a7a3b42d3ea4ed54e5c3978f631571176c68179b200ae47b846e674ff66441a026b8ab6ac470a12600c39c8fd9d77528f7bbdb10d2029ee89766a021a409c6d5bd05729c14b55ea961a29ad3e24af247646c996a7f2f6228feaf916025258046412cb8eab9d23536b5365aab0c2ec1f1861d005790a1ba520b91bb471928f3d4119ee57cd00876c4fcfeb8ab6a8a40f74870aabdf4f2d390ed11e79aabc90b019708e16342fe0ed6f5b2f8a892b1e73d0897a248ca74a85defe2614f77223fc7fc665f554480cb07b1abca1250c0901a700978197ecb16f0569efdb287fe53d82089786da838a08a12870875b9d1272455ab727186c72b2c10187a11c484c58d7c0f656f6812d6e8537e051a1e044c9dd14b3136945095a6f6c4124467724d1165b431d1b0423a19a9315f1d025e8d5e495297680e41784a7f8903aa96c93ac8088a5add5eb17434e279e7a07edd13b951acbf249411f7d64fe3dab91a7f1272179f968e775e7d370b26fc93ff32cba2e0e0608ce9f79980612eeef244ba809d1e1b307978cac333d28f27825d469241e3308b4a3656e30774a8c7b09940b7d8476c572e9924622495638ef9eb30f9b7a55c286e1edb8989ebf6c6c5295756deac415b6ca4a12fc34b215f6976744474e8577efade94c5c081e239944396e6bcb98299d631e86ace15c49e696adb21adbe39001bceda656b34bce9a04ced54413cbccdf42788112240375d4d400bab206b40a7a116e530b2a05eb08bcab410a7d5e98d117bcf731fe93293d13dec6efdce2cbaffae6b31c81c24a06e0033d75b96c6e2c90eb5576b9924c9fe6d65cbac2b305f1360b607995b318699698cdeab6ce1244de93644b3d8c249a72ad2786e947c21bb2395780517ac4d7284a73db60ac37b662cc990cfa6a23149ea579b6b697ee4b570c740c10fbf84899a6e63b81f0884b306ea748a644cf1c954b27f215e08c10393073eff8ce15853b304f10d210b023f814b06785a426aeb44a520f1f52eb2c1c7378a89cf82be6d2bc94e1f5905b417399691ffcee23f3c4fb2cfe2d7a42ce8275ed0a4410244b08c02c5907707e02b355d60f802e6f0cc5047a50fb4ab2d3c30f54cbc0ae5bd465be05650408ce6dddb8b5d9d866052440f2a184b890eaa78c12166531887e1f081f827c10535ac856d5dd8cc1209906e41490064b02a43e1b53f329f61f57130c40a881c64ebb08035d95c436362f01b1d7a43342476282f4182afd5299173e1c34af86738da564c83408efcdccd303f3f4f506b3c907e2526fb70b52eb2d3e8ea06303ef5037ef86d5ee81d4ac2c3b8dc60078d106e96c5b0037799684e4175eb44719a59993351eaad8c70a5556083d1f290062ec0356e9a010815da170347c4be687e970411da37fda521ff454b4d47ccdc8f2693e7aa508f39035b38fae325c19c1547d615b128192504c4be6504f460269d82b381f82d2309e41d9d6456f3c9a1dcdae3fab720d5f9dec181ef71623a6af81832891c96eb660cc32c1487762fc37a4cd407af065024d5e3166aa3719f34e5294a724e90b3da02bf74f1428dfe05d7198c8650495fc61dfd8d4d37a60be129e00202f6fa62fe42597a7f3824d109c169c0a787f6a06f54ded6c95acd4e40df77279ede4a5e09af86c43c80f03f216add8704f79bcba944be6a2fa73d67e15f2dac0406e73b094d884dcaf523c5ea256bcbe03f981f6a79327f45e95cff41f8595b270855b666a75859d0c5bdb27e6b4106a565c83e10778ccef71c93c8cacc8c0570bc723f0eef5bd3a846e4d628381a0e4742590c9e89426c3c7792a4a9c5aea0f90e4a0d7650e664459982b777b5356607bd6db8dab96598218a58e24918313c9d08c2abd04fd3ac6c423aa792be03efac8fc2b6ca952525e8396fd7603e234193792afe9cf5b92b06601a96310fd5eef4c6269ab225cf37cbcbe08f6762b97fbc615d7595516709e06e50df8977b178b7076a9b9ceac62dc95706b3890e80eead854c90a140a90f0f7ef86cc2b84e865e53d6d622e4f3d806e9f0b9c327f33ed695ca2b99df6266fa6bdabac48a7bdc9b457468f98f6debe9de314e5d0fd0a6dac61ef33f46c932b0906c20cb4a264a8c0113d9f21a089b020b5961f04e67cdea6070ff0776b0489e5b8296b6584048fdbc6760e4f7944d7b4c8f903d3109fd3e39007b7c9b635a48d862cd70eb21db44acd2a5315f6426837d87b92b30e7950072e2bf689e4c820fd41f3be3ceeec75f1002c6797762c18027ffbcb06cda009144c666f5f885430c90750541f106780d6e55d84b3d5287f4716626f9e1f792c4d1c3f5983c9e1e13cba31bdbe1d2bcadba7cff3ed6506bfb048cd93cd86366af8ac82a30fbcb0c679943d26b957923381840cda6fd8896450100a90e89adfee76b3a9cd83a44466705356f5435cf9f5e7cfc1ae068ce2f758da569a10043f437101337ff2d557b357df7efbd5cb39763c1528336c8289491667c6c3aeb9d292d7a466ad1f160fccc6bf6e4516eb327b8df016cf8b7c35c30326f38eca4549825a52d4d53db6a9a42930a8864368e6f8c96c9d6cc299a82564b0f7f90cbc1c0236731ff30e69695f28afdb7c0625a489efc8d924cd5639973bef89f713f73582c26e0d0c693acd9adcbc1524a94b3415cc3aa0ccba4894ded89cc80642c6272d2b8f3b781a024fe1b513ba49350861789e854b5ba86bdf7ea19c4bee259ee61be4762ced3acb338b587db5466586b250b22bd84a7e1c1ae9d4f06930eae84e74b2d09cbcb9c71df410b72c1f7013b1ce9d688cc7d4019b6a8a0e649cec6318faf57609b50560aa05d483b414caae3ac9b46764b9ba56b9de1cc762519537b0a0159bdf629fd3846ceb2d504a6accc3e459718500060305adce973709568cbe18f002047825aca74bce44ecc46eec02ea953cf41a4b5b060497a4501f0709926801587169f31c526f9f14a1380bd3945b76bda47554e2c9003b8f6a553c11fc923430b8468d45584f872ee1b0f9f7ff227f0f70167f78207f4c0e0fdfbcd1339aa56fdf3ee4f1921c34f5e5e6dfff93dd6cf42abbd9f09220786672d56e8a7c630513093867188dc436c2c262470409134f656b7a32051f558f40272e803fb3648f5446629d1f5fefa737e95d6e9ac1e9c1f1c042d7f7debeedf756590dcd33c32f7b93dec6b2ac904b514e48f0e7d94d56a4e50dee2aff9aedd642b2c3c1d9f1e2687071749a0e2ecec78b93d3b3e1c29e2d7b6ffbbdcbace94ddebc7dfbf67fbcf9c5259e8e4289274285b3757dd9adefa4af89c3302378c881634a66b669aa6cc12c454e083edb1d7882819f1f0d2e92d3e5607976949e0dc7e3e3d323147ce2054d955d5ea24052b1cd735496024e3c0bf7924f33c43749039b310178060def2f8117dd5e10579bbaffe16ff5e9bf64b8bfe639fd9eced9cc36bdc9d1d9c5f9f1d1f9d9c5b1af0fb5bb014627e7e3e1101bc3576a62d5ad3275339879bd494f0358bdf75aedd1f0a453d06b1456dbd3c067c0f4ee5cf15619ce28317d852edbcca2825ecb93c1d9f9d1f1e0221dbbc170b41c1d2dd3f168747e86525b658e0d9fba6b97971b5761c979a7c9f7e1f8309f454b73e1dfbd492f44e37bfd5e640ff426bdbb6e906ceba6c41be8d52092ef5df8625b987fb3d7f62533b389579215148c3b772878615c39069486a79a0c27586800f176ef45246359b97a65fefddc647509438084c6c29067806cc56d0e077c609e908a4cb4ae55452ddca7b1e8cbbc5cd8dcccf993b98670c0570e8addcc2d8b7f885984f79e699ecf8383830388c457c0bd34b908f4ecd77843b07c4c810cef9cd9a9d1bbb4462b28cbf73d09d6d00c794ff56c76e91ad4388315aa0fc51b7ed3be1d2a21ad4ad0e301e0bb4cea2a99ba11149da25ec2536ad4b308d90654c2ea9259f69cb3e88e10d7f4c5fdcdc20da4a612efdc6f4ba6d1fc6fcd4adeeec5b6a84d656fe2971f0c406cfe8629c4054ccfdc19c127f977e11a21de52fdf32384764bbfa80c7beddd54bd01a90f8148ddbfbdfcf61bc4814b2cbf8c552b46798a0437e792e96c1c2b7838b07d3c0541c87495d87d443665beb43c0df1b5012a26994d652fd7560a6fcd0f0fcdbf608f4ccc9b698f2c9d19ebe0adeb696f628e86c3e11015c8d6f6f5acdc3620be34e5952bc2b76fe71ccdbc73e95c725de7b8319d45a1ff08a75bb9df62d093aac1d868b565f8eac07c21a17812f68ef17cb396379eef0d620e4c5dce20476516db14c983d8a3e2daf93108d31a11afe8ee7c3bb9529e10cae9fcdb4b110659adb5417c3aa402c07a943f86afb074442d5d918a5fb52d78fe8054937a0d20184665860420d0fdb23ab115e8bb703106e64b39d1b0de5d5593633577afb3e6c1c3f9c43c5b6bf11ad0e8f0840ed62f5308aa8bab6bc99178c06555f626524d78265a0a66b9313904ef439952ecc00710666ee20fdf9f4db15d2f5c65fe6c1665993b5b983f3344b044591483aff31c637bb201c90330370b4740631c986fca62a0a798b7d597e78e1642adf85fd8f007f2c36c792b4262072ce000195e79c0fffdaecabfad9e356e1d0df58dc45f66db2a0f9fbe357f96400d883eae683a632de4021daddc1e57cf7da19705b04f805aa7e3812bb00b523307277a3237dfbdf80ad2d3937731cd706de5b4e14e8a0190759066d759ba85ac8e0733d7b2115c91b96ccb032d0132df91aef2eedddf7c3ffce1a11e3914b8281ff07fef9e1a7eb537354ff0e9dd53c30bfcd484ab3f786ae4b6a466de3d41f1907ec904c90cdc3b412148c705d0df4dcc1d7be611204e08b7555634bf6977d25d5bc7c7fec83c97544d1c7b380c810e267733b8db81f9d757af9e3f78f910bb474e03047e70efe41cc215700faedcad7f36ca1bf254dae216a3e00f248a88823ed99f484be56f347e17b4e79593ca6ec2d25721cca27701e700ace279dc7c3e1882f1e3f148911d2272f8f8549f27297a7acaaf9cd071e74144cca5ac5804dbcb3b162558fcbf56da649124cc0a580634a3dceba6b2662ee61e2dd2195e559595602eb1cc8ca6e3c0fcfbdd124a342345a3584cb244ae7925895b0ff004b8c813f3e0a1f9f4b141f4186e706e6fbfae7f335101ca654b560e161e56ce5f4526e2b6d0f511dc5a66dafad43093a507e6b9524a7dba98c7fe48b6d3f7b0a813a3518175edf26b573f3262ff75bd756a229ff2e2b905fc1d8b2291183e3073522bfc6bea839fa59d57f24cab76b052aa84885b344b3a6d2da03761f94ba697f8557128e2c3248ad8eeadcdfccd7e6cd9bc9d33029da901a42607eba89639b525cd0cd9b088feafb73802240fe1342a7f989eb989b7939003b9cd45a36286eb6091404dbf446503e21c38069de16a0cbbd4a43a55b559949faf9507257152ac9df7b3eb259a1e22f811387a302da087808396854389c8bbe0d3398cfc39ef328f6c5dac0cae2fc338240a0398464b54845a7d101bfcf94b70be53eabb57b71b0743653e9f37f5b40014605e94b9339f9a698f5cf39ef9b399f610406096dab4f7487ff6b56becb762d77f6a5e38c4673ef1a6f9b640598fe2b1ffed93a2282557aa369f9a37d3c2849a4ebf99f081dffff0089f6a9cf9366c537e9adbbaf99ac5601c36b03ce5d1b478ebefff2c290b7fe3ba4aa29f18b3ced60eaf195f684c9dfdc9e17ccbbdf4e9282581df4d7b7976b96af4dd535b5df1b5c3e35eb9d70d4212805a55fd86f7da56d97b3c9e65b67f3331ed24f24521a8ee7abfcff272f13779e0222f17773d106fa86fe6e7157b03538331723af6866b8c6dd7f9371313ad3a7f7ee74bb76b18d979bbcfa4f9a40fa501d7ee8176813b1f7ec848621b667724b453fe6e23f16bfe55565cf99164704a7f3331d8f3ba6f19fa88a7a4c99a7c67c3efeecb4888744fc6dde7e5e7e713a7a97b64efdbe0ba897c146d0684bc7bb89eae172e4d5deadf7d7705fca5ba08fecf89b9f354fed9dc7576b81d3f648be8d9f88c75e33ec5ddfecce7ebe7f241ec2cc827f1ce924fe215964f76dfdfcbb8cf6d9e43d0bfa0a1fac9ab972c2fbf8524ffd4bc31df4716e70f13a312d8bc7dece7ef9e1551876542deab2b1abe92eeabac7e8a3cf7df4cbcfbc879932a0178b05ef29b898946c3dfdc3d1a95a1f3f99c99901f7d64e624ff00ec4d5673c966eb7ce4b3630aa6bd01da423e1af25d253d50ca299293f7db174f9ffef6db175ff31226b169b2c24d6585dfc1a7c070a6c78a2100d59047a40eb47eaaa8561dca874c6e03a309281c7c8e68cc0f88ccf8b3f77082520c30cf3e091ad040c0c56f1cc378f36941a08af55958288838e3f3577f60f9004dc856a3474c7569d3609e7da1d69e14660e5c58adc0f6eb5eac8330daea126f8bd53c3c34ac261446d996f338c0f7c93aed889fc343d4440f15ab437270482981d138d7e4f199ab134beb6efec8c0f46a638cbcf91fb77513ca397445d5e1a179a1859dc18b2e06525789e0d9767360bec5dd584f7085aa66bc1d7fb8b3a30f0fcdb7deb06cb1a7fb11a64726b7150a2bef72ec13bbd988f52cf541f8c43dacab2b29f912db9a4e60982909717389e7c93a9df7a53483002eb52dd245f97ad626a2d650cc7bf339edcd1f7540deefa78824492382cd36cfa7bd1f384279da0cc9d750db55656fd5948305c7f57feeaa81dfa3fa7c064bab2c45a1d8088a9b6f6b37d318c6fc11f93d772c35c7b52df456e8b9c0f23052d0cc983b5e917659746fb5ceee786b3f66d9b38bac403ddfa634b9dd16c9aa3b5a1f91fe18463ed14a29ce25a3c0bff6b6dcab6acbdc0fd645c3d97dfeea0fad732ae7f81162af35090fde9b20395128759b6c43cfc798a681a9abe09c1fb74ffa6c292dc1f595bbefbf02a1c1e40640a421092ccd20b683a5cc35fc1d7c449f7a0cff8a003d37fe5d7b7d5d3f525a3c0b5cb00e6a569bd1c9701081b9465c350f35c77bfb6d240fbd1cf97cb52dae62ee8c7290a312caa17e51e5103667de8388195c3bcb3a2e806c4ee4d7d7604e224718686fc81af17bd633397d4e14999670e379675c38c3857b47f3090a1bbc06cddd03d36c86e3a7d1fba3d5b610a2346fe7b36604609ff18abd3b7fae12dfdf820104a557dd9a46ee4868d9e822edaee74bd5051113092558495d2a59cbd9cdea268d8b0630710fb5ad76b17a6e776d01c41916e4d86f499fc27703ca0c41f27a03520560079fb7a42f826c7eadf4cfcd0808877108fd34baf5dbc78ff6d4e3cfd16ea6c557cc61081cacc0c8e97085228ed281796e2bbb46a11086c2eeb81227f926709a429707821b52a69dc916a8a0cdfb48682030c33dab86f2a5b8dc0291262e41daa43481a1add267390ec0d18492d656cbd74a255eec9d967113516342bacb1d439792dc6ee1a9b45d86deaf37707e660d1e74cd826f37f63fb64c59a8c14d6669e2b6b6e3cfdc87674ff5bd976e421c470d1339eebce99e146b5797c052abe5d9e3e48e59e2a8a4721fe9df97b49985c426629effec000bef65c9ddc11cdbdda1a85d496e1d8d82cec6f4963f8a4ebc6307fee3365bad65dfff0e7bacfeb0ad25d2fc6fb8a3b4a0fddf62238168dba120c22f0001dab64572c2c6f6f5bfa373801c75c99290ad2c644b81a3353efddd8b671fe0f1ec0d7067ad76ce248889da3b2a3a7207e66ba4f190a2ccc17e2ca3fdd82c19531687474ecafed18a4eeaae1e0c48c1772f9eb5b501f8b00532ad355dc199ef5e3cf3dc829f7d4c172b89cd98fbdd3a29a13143cac37c5a7c277d8b249e8d3c01a6424c8be7cab40527c2171c88f33d58ad44ba35a1486eee53f2fa8645119401c0826c6d7a396ad9a2e4302e2ab4650e00e005722840de905e4aac030a4dcc8df06b9ddfe83df70eaca6e2c52f24b23da3e55b689d1135b9424fac7d0b1b89653a074c44a49392dbc23b27c12bc54448b2bbec0ffe138e82162d5027219a06fd2464262b8c7478685eb11c2cee088853efe736313c0a77e8fdb60318a033c296f369f1efa867836e3cc8dc95a035c92777642688e52a49a1e05fa218b2d6c1f095c2505c98534a122d7316db1a5021e7af442729ed85f4ebd080f6157616fa2bbec70e2f9d15ad7c481edf8967699b553c817778045fc0d0faeec557c1854200d36763f2267bbc00acc21da66364f1ceb5c50af37491240cbb4d46184ac06d0b61317076e27a703e86a779fbea21fdfa23138d6b67263fbba59050639d75ad60af77bd31548344bf42d6a2d99408fefa5643dae44ebd235bb5110d6fb8ff43718d6752ee0d2912be5cb25083cc5d73af125eda9066e9ae0bf2b3de2bb82a9c27717b5a67be29e1b09ab556c9b61b8841efbe3e32728d4e2adce393e150dd5b5eb408f54438baff7675bd63fadfae2e92fb3ec0d5456ba6e44a62b722ca7dba1514bbf7ab4115f51a9b7839af9acd908348af9a9622d19f981ae1936fbf7bf5f907587dbbcff2c2eb4e5c479322bf7bf5b9e003d26188bd466bf3873ffce10f83afbf1e7cf185f9d77f9d7cfdf5e4e54b2363a39b2784f0ac13c48a047cafdf93bb45a4fccbcaa278061af3de168d7ddd9bf4725b5d91170cac4728ebbd69413078a24cc9995ac37f16204eff9c16c2a3d43f27e6f98b275f7efd64f6d5b36f9e9a6f9efe8eff7df9ed772f3e7f3a2de20b27e1d369115d333187df9be9b4f9e19fa7d3c3e9d4d332bfffffa6d36a3a2d7ef8e7c369a1b79d98c3e9b4facd745a1c4e0b7904ae9e4eebe9f4e50ffff3705a20c12070a93d71ba254363a3ec91a1212a019b192b120bbc372170a278b93a06c25361151dc1be43c1a9d0560296c61c4f980bfc2cbd44f5565e4bce9572adac4fb151f99c675f98838303258fe093599646e96d5a7d4235423c4029b4bda5a5ba4f48559a48cd6a1cec5be89b24e214ad59d957de6817eb6405cdbba1ce96962a24d2b9c9b33566110f5903c789664a0a48435d30854c67e21d8cd4b914abb58d9b4088ba39138fbb938049ba033ac6a34446045b64e017c62f03170832201a676857470685ec8590b52b89e46a076beb193fc4881027063c8ac4082aceae29943558e25d1cb1ef87052a8d5085b56ca936a3364c919cfbddb077c3b8a0699b7daf9b30a6b1b5a58522e61edbdd29b316c3857868aa2c697a13e2f1cc3e51182f1226424f97fc9f8dab9066856f7590d10f054fdf3b6ff7db39b42d397348e3412448b657744f015af7ee7987e1a61672bcf77e66cfe18161cb45cfd360c3de0319d6d8df92e10dde675fe2991d1be9ddef79a759171de27b8e2bf3ae7ca752b476f78bf543bfd7e6b53c8fd6931be0e785e97df51cf7e6ea095a1af83a3f041854f0b4251eb5f65a5ce74d3a45537848bd121e59a9a28d743d9fa819a1bf3e898dc9023ba5e6767a4f4515fda4340b9fe18f4c8724e71b954a227b287d80fa01119e2f15c66e1f694b5416e990927e92f1b2aaca223459921a7d7189b303f3bfc06e6c6724f44dee76e79414755fd7b1ed5b8c0c71c9e126cb1d1e8434269628e9a662abe9b841054b37b086175effbb67be2d28f15504ea50bc724086bbd41edccbdb6cbb6268f527f2fcda62c04fa4921532ee41460c252a8506bc50de60a756db07caa0307dd149b208d0ee0b8c681b7667385a03b6e863474bd394972cee8c490054b041e7c3b24217512482a110d4bb45a44ed33b07f732b41bd10edd773cd53c0fa9cedae00ac6a3942b6468e011b7aa4409dab98f572472d7da3a5cec75cc35132c50560db94f282076c7b6885ab44959165b986f99d6d45e1b6f265638445f3457c910bf7bd6c687da3da7494f71cd410d5ef8cd266cec70c58002c2ef80bb5645f511544b56209fa2ee4d8e20f7c1ff7ab7dec23109b590033963af656da79d7c2105167088b45e3a6115ae52d61cecc96519ca3ba47277fc3b92bd3d021f22dbefaf10bc7792d89f9c758bd8c430142d8615a49d60da7ae9f071a473f49d12ffbf8420eeaa1d6a1c44d6f18ebed46fe800c21d285deab5f696bd8dbba042c0822ce1bbd48b3d19b680151d10369314a48e6aa0a23b072a7623e0ef5b7fb66624c8118a57ef6a4b02a36d73f6bd85081a8e1d54b824c23e89aa1bd2cdd606462d2e4eda55a7b938f7b70c80347aefcd32efd0477517a53028c2fe44850d5f10921fb2181f553c1226b440819c950f540bba27dff788cb468e1745607c228e2c7fd9d645da3fc2fe611f72fc18d091cc6e898eef9d3a84f63d180053a3ad5eb7b137855c1b22eb117b55ca13698185b65ba55b2e411e61490326216a0b72d4dfa33220e18a0577519e3673558d94b790945a7fd80abd7d8719fa43e4d5df91214de865df447f2face8ae1cea7de0a0ce9ddbec3de1390b62062e96afaf21b5cd5c0a19273417aa57de439219252194671486a04ff0157371b7aa2daa2d1881adc45973be8dbacdf301df5d60af0ff3dffc60671d4be61e7f0be5a83c9820ef9515669da1f5a2b259247cb940c79ce6c6b9c21cd1721d1f8f907c3adc3f37f1f3df7576deb51fe26a013fb32f6a9c155acd6c0a54a012c5254cd381b455c78cee65e8ef6f0ee93bbdddcc20edefd38ff2a3c176135abcc5d1151474443d05d3802ad91839bf34d1a51e048291dafb5132ccb234aaeca65781d9abed4d145f6272163a6a47b1d5aa5c6f908f8b4a915a5f79217578a4c93a13bd51909df21b4616812c72827d6696afc21f0ca20f1400bdf716d15feb90a5677b5720c79387b5734552dda2f8726f020c09a61ea7f7dd8ae009e73f639fd9c416a574f7666c5a6a1bea8391d1b5bbae0fa49a702b871fde61e7c938fae1bddfb5e37f0ed5a43aaeb61b5519fb808bff9ee517f0661fd76d5dbe6d55f4911f670bad14aba9d300d142df598d1a538ec9def49db25acd433c515647e247dda9f9d01df2575cba3061e617acd587ac50abcfefd1e4cc6614a1b35bd856c4c24a4afc550e142ee542e4b73efd0dd5116d7d3560e147e1277fa036c09d6672a7779f167001e267fb61f9c0ab35a8f8cfa658756eebd50e0b0da8703401725a7e352c15bb2ef709e3a8b34a2c85b900a2ac43ff042d271c2a7bb3b801e427fc5eed9ad1ca6868735f1ee903b0d45f2d0dff63ebb620f1a8b86f75c98789c317be92e0fde2d04fd82f38517f1de91709dabde546c44cfeef25c4b1d49fa1f8421004e54b74aab4ac9b76ec6d7bc476aa9766b5991fe2381ee2b01d497e29fb454536b7d4144375282a8a698fff3e9ef6243b970f678d6a162ebb4bb7c4cfe09366c7880aa1ee09f035369df0bd99a46239fd11287fb11a6a33d7cb989f1e0dd9df4e3c384979b50bece57f2d6fd800314c5074d9285c26155209b4a05c44db206abd85866c9c2f6e1806833a70d024ed8b725aee79479ac9984c60593b5345c29ee85ed6ab93dac5a150342bbed17be40da42cc14d016b4e8db969c14de06f0d41cb4417292fec575ab2a463684c8b21a28a39c630e72fe64ac3db6df31155ad67291801a9d26cc996ecea9249815cdd07d144d2b9f46f2595407d9c507583d7afdab71b712e06a67ca71e95566d7575a995eecbd86b8c08f42f4c355bad7a7be00e2bc7d7528f6f87047b5afea1789e8e892ff54dc93e6116c464a9a23a5f96d515cb91d59f4e7b4559b8690fb55b51f4a9949f49e7da6d55c10a954e0e0299a99fed77845f4acfee41d44c7a12b4478bc472f6d165229a1668f14054d4cc8c950f59d190f59371683a23b548f8d181868a9fd882ba9f945d8804aafd917fa0f26d07f26eddfb9c05e28c16d58bf3b7ba794636cf7d7e111681d589a46e92d7d2526acedf491b8dcc719d24d2cb65522752110489d389cdf7eea13e63d5ba5cd8041259a045ed1ddeb01def56565259b0ad34784f78f16b1e609f6d75c7cd25d14d0f6e5c2c225c8332d4d26814ef17509299a024ef1ec20b67eb928ea55cf1eed1b469779a7bc9a590ab3988a051defd7432332965f72796205d5edeb88ac5c273d780eb87bec99799077d24a894a0ecca5d8e8b6ab6bf92ef82109aa05577f232547ea21fe5a27ced7b862aa91bc4676f36c7a83b8da074c71781981c28b8ca822c9a46a23d48a472084a75de05d0682300b02418c377ac4ccdc6475273435a6411a90956a1fa51411215cda310606c0bbf49571bc4eb84b2a8829ed6816f34f840dc33d495478125f5f680a26b531c4e533baccdd6f756d64a26e177daad1ae365c9658d502af5434ac3d914d5d23e5084e983df0b4cd2b22bfb10d25e45b43e3afef9e26c6bfbda1c9f4668d2cfba0c3fbcfd81b24a0ab1e014f93aa43502ca2c627ad4ef11f870e94cdb92ccda2f518532476ddc9994ac06aaa051f2f7a833ba5b79f2f817549ef402b6df6379ce757d797fc5c9e3e1d93871e9f26438bebbe2a466b0c73527a5af23e431f02efc67d2f3d6e6e765ea5e73df893d2655efcbc27cf9fcd5e0547a3e7b1b8ca7445a645a5ad72c6429a60a6dac3f960b9c1ff614f5f53c83c9e8d6da0caf5939163d6cd019276553715ce5436f393a56b3bb9f76fd7ceeaa1a35aab3e696ad676aa383f65def2c8c3b742f461313b4b56fd033b21d02ab2e3286c5e805222062ce9695bc200b0ff10d605186760392328274f70c7d644216a5430a133abfdf20f64c97be911ba15735efc3430c1603b3e3da17306eedaa4b674237ad7e50cfe8d0d3202d0ba9636595808b5d34ab6d9dd97a1d3a5920420537bbb9cd1d6703259a941b402a98ad29ab96955d0bd8294977d3deefa520e31f24e1f9d5caa11946e54cf7f3671fe7394a05fcbed30b502f1264d22ed04d4e2f933ff83d5e75dafbfd4f3ffea73e27448ea535135135a43da08a246a2dc35247759f42aad84b7a61e81795a5d2b192a135c099f5953cdad7e4cf0a54f065e7b5f586dd2e72bb40ab3c96b99af698763358015749562eb942672019234a2694a83636a88073db5b7461c32b5cdbcb2d224336274f5ba324892de05534952da4c112ea7b5b342247614241c13070d4a18a3a51c88651523a690565c20a9f88d1e46ca4030e9b5408d52ec7f47b6e845b16cab4cb8b9a3fdaea128dc68941a0ca38c15b48bccdaa44bc06ba1f0dcf1639dbb46825542994c04e43dd5e2a7583aea17455186744e56e2d12c136146e9d2565ceb7551749e287f848ecd0a62ad36dc242ab399a51b1a2515b46b5ee84ca0932338f4596a96dad00c680b805bc755871cdefd9b82a2b53b485e188510b62b3aa7c2f143df1fe803ceb862ed76c4b5f89e060fd776c30768bfa5de728f5e25edc7651623fb2e391640ba9a62601c9aed98dcceb540f95eb6689fd35ae66d8d1f4897c278f36922e55a89e88bb2b8d01434bdf36583bf76d8d69d7530607069156a487d06b5b1783ab81490db5bea35e7c28ab454f8c01c124438e81ec26810c8851869836665eb7374be42f65b5c294b0555dd64874d79ba4d4159d4e75e606e7dbcbec94853a826bc2443049852842871a2138c94990de9d317fac6f6cb68e807af6f0dc6fde8708f7e50a554699f37a1a3ad01e18321bb83c12fe654a984a66a16db791116642f9c1fb8e3e1af943679e0a823b6a2b4de6d54e93a18f43eb5392dc32d43df4ad4fb41b45ebb145c17ded7136bf6337847c68df5b9adaaa46c4bf0fea0c2c1fe968281a0f36654c12539606759698b7a1542c5730ee664a139ad4be02e2139835a6768734cb12891f7b074bed7bede28b46207fc208e8976336c946627c91400a3ad9205cc7947ccf67340f50aa1d210cbd4db3b285391dd60f43ec51e4bbe8e0b42c7efaf12fc24d09dbc39f0b897ea10b0bb613e8b5b2e3450e7e519a6fbe7d251c8078ab775a55ef9023bc8409ee889744bf8d801b15b29ce60ea083628bf182a011bcf067809984b3bbcced0d0f25ef20c0268c1ae4e3e8f1e574ae2daa3d7842a37659a2644315ff36c30e2fc7a2405d9d8bd5b87655b6bc9507915a884c4b266194d5d58141178fbcacb7da91aa6d4306d028f43376057686acc7d7dfbd7ce55b6b0a1094ac582b586e13e221f1bc481d3fb682d99f337f1cbaedd26351fb316033f0e2d00512c73a4c9bd21ed096b4353860705e3b349ba0746e5913fe49b6b0f96d9dd541084b0ca1b3926cca67f31b7b0bd5a0d595bbccc3093755ed0bf2160464fd36e5a3c11b407ed81d2d48a56187b6ef0d547629bd48537703c33dd8a89db1c1a75dc1b48d892dec66092528f05ae7029acb79aec6c96abbb68517fba8fd01d3c958d8215edc076b5eda674696df86062da9e8f92deb46a8f2e69ab4738dfd9c96289c8db69cb16e6e6f265296651ecaea8ae62dec1ab80bfd601ee1468b45e5aed14001f604d184eed3a4fb0f85afe8bd8edd060deb5165f11c94a5085b486a7505eb81690830e1d87288c2d30f9e12ad08a51d753229bc824df0c01d5c1e300f131048dfbc24b8a90e21cc31b118697780a7ca57e2889fbf88abbc3fec1be84a5f13568a97f9e58e1627c93670717da93076232329c01526adec92ce055acd4157f3d4c76f142c332ffaa5143f45279a941697dbac5eb552d9c3bcb8997458a58dc33d27e5bd2493895a093f5a3888f836441aebad03f315db12c2dfc8aa201a21412f892cc3daa43781fa6579b6f0bd54154beff6d711629ec43be066847673e8030acfb4b5b314086787ec3483e3a78ee90bd6bfc5325fba863347c99c0203dfb3de559ba9fd8fe252349559190b4b20ef4fb20ffb42817f1c892d2d5f1a1568f2cded18bce196286c057f46eabd961b26fa07a34b039ce13049a32d9627492c4b4d89425ed10f206c4aa8849f8a8f83ce8ff426307a2d6f52049945a8d7a2d75291c2b5bef5106c34e6f89809e820f55e1068921a61fa844b576c51d2bf71c94ab819a90339c5150916c8ff01bf309852780e4726867be25caa15f1fc3647a32f7cbbab34af5022c9d32f3d5f881e8e54f7a318c13c48634c768947db846a5b2cca124d94312d3b42e2195aff45abae4d6dd56722f3649dd532b4143b286cfb1b7b8be406b6138761ad6eb166ebe1e0840e474427a5c31a0afa888e7eb6d49017d692732c5a5cca1933485a2eeac626390294925780b763c4a0dc705b32ec22de886ebdae458043a1ea910b2f1bae33b69dd0d95e17d5bffaf2b37777212dcd78449fbe7615b99ed18e09f00e4e02747efc7abe8332a640b31f6087b3d86e6b3db746589dade1532e7084344cd59acdb6a5980a4ad231dedc6b8874e467d5576ed36449469427ead5d0dee966455960d20c2dcdd061c43713f121c89dec17edf9bda3f54497e96e8868fd0831a7595ddb26ab97da0e5eba07b3438cf7097fe66581e4b4d4fcfdb7485636cf1d3dcb48a6f9de13627f3897d21a2e25b6bb46e8b66e37736b2948a1696418089f15c21a009c6cfb9f7efc0b5a1a17b02da111ae5ddd649770ef96db0a8adaffd0dca0adea4d55820567139468ce5d8ade840c5293e399e088b2938bec6c7f240fcc2b7cb8a9ca458e16e1589c6d21ededf082b0fb200b51d33e240535388eadeaaf2c5a68f8943fb1deb3a241453cce91df8bfdd0dbccaf2a5ab0eadb7676ef3a83126c7f050260d964d7ac152ef06695a119170b7cd2eb477454bd7260a380b960d05cbb0aa63304be1801c04d70bc141e506b4a13537ca937ddbb6d43f908dd43a379ed2d842958876e95adc34afa3d6c4b9e4cfa700b97a03e3924457acd0a8354b78ca4d07ace5267db55d7183f9cfdd0d45ed054702e036c9b156669aff19ecb9601e7cf852ec90bc7622361b97efaf12fa4cb31cc8f9682decba21ed5c43136ea0c8ff1cd9da3690fd0329af772eba15a0d21dcca2d73f75ae25d957362f5b9d7ec888d0f37e840c48e775891456e8b2bd768c6025a84962af461e6530d40000211044a194a956a73a42235a89224251d4d6840d55a94d780a8d7de2c6117797a190215496c3c940e9106e65a5342eaf8e1e016e6390291ac3bd9d72ee7da17094687130c9d67268c402dabcf4b981ea133a136d886a2c15b2120001c715b34598ed5ff184c1bb9044ec6729b2fb39cbda5dbcc1484193ce4082db7e19a311cd8e6fc490b1ff8b642256a356b8168760081e028532ca067a73c2d7e96586462e112b3d41f13220e77926984120d0af4c07c8dbbd2bd0ebdc1192ab409eb263ab02e2bc5b23688eefb52229235a9042779b8a706c30cd16694b6f19e2985bd189eac255c7d5c331423fb8621e246ce7e8cca23ba53ddead4614ca011d72b15230d5aa8d2a1f53e9729ca1b2f43686e86042bdc7b5b0343f7a313639c2e3b107c10142070a83854df951b570c246c8449abfb1e8555de72c0b1fa0c1704511c849c3c0328373bfb48eeb6c4b5449523c913f6d84f3ffe1f46855850f8e0a71fffaf247adb467d86167345e7a7355b25c268934d48835091149aa56175e2c62a6103d07822f89e359831ad4960611ed47e94d8a87a35dba223c5974202d61f813872726537769635f87fbedd751b384a5dee2e457ed17789b1c18c1245786cfe2488af46656811d0c080fd2cb7ba7aa72bbb22e59e5bee7b8bb34e759b631ace459f9d346d81fffa64e0785c42b9f2894bad26dbf5e1c3d2ca053c656da9662e519dadb3dc560c3896cb6517899303ce33cbb25bed76f2894d213cd09437b64ae147c787c5d6e8b0bc4494f15b50ea685cebac7a00bf1291250967695f673be8e71d804ed3bc5810022da05122155e53eb04a91d2ff6a09648f613c157c60fd42bd959d5c86d22c8619e6c9bb228d7dab959842e6436befd2c4368435f5b6c4660d1beb89a5c29a68fffd58ea089dc4345b16081a08f18da86c3eb82b35fd1d74783e56c818488cfdc12252d742f69d20459ab39f9c7ad8ddd9e45a2c3419e2a7e2ac13bb1790502b967e9e0c701b6e4161056bc075fbb029822568c5359270a00f51bd0014be38472580979a078018e9d9e10a1efb1591cd1249e4845d931064d4baccd031fd675a8488fb8b734f0411b439b41f32196bcde34f543964e17914dfe959aff6ac1a0c07aabe42887788ca1fce40ebc211944f6b2f0062c3ea37ddd54b738ada8e5c1ea36089723ce22325fdea7e37d8987fa3456bae93624ae87bc4b1c17e5b244c3430c862d77d36be2d9d8513cd6d826912c876ad0a8158c560b4483b17fe925a88867b0f1fd53c5c48527272ccd5deb20a843ae992648b43d998334a81bc11523ee8038cf809dc9ed175b498c54a7c020916344c89355e6b4e73134132d4fb55ec2eaea2a2a610891c07c4b3b513484a228be84c22673b0b4961dc08d3db1b95b05d5a8b7c0040a32f854314b03489f7a78609e6fab7a4bb7679d493582367c2fafc45860980804c456b6a1a5eef349bae08dbc2cf11f3d036da1ff18ac8ef03401aea0ff742ab5664456d168268a22b505bff62d263132b67d97327d6c541a279e1b8939668057118364e40b537c0d9b51458e8a541fb60c96037c50a92c12da50f924ad3b54a76226c1768e2bedddac588280772690a5b895c451b0f155ec07e5079b856f2d7a395995197c9360f708b6e39fe1f9b22d5f679b5ee26a1e35214452f068b81f6c166db888a004080fb5cd71d8fc8911f8ba29d9e2fb909d282c4a30a36a319c6a56d7b62cf5ac3dd01f52b5a58e9584c4bc00d7477b86850e023a4dbe959b5f836a4b210f300562806a87a61e3ea59ad75513f7324245d54353484b6b840b1b20c881b683804c3fd0f4803faac8133522e706d953dc718448116550d891125c0b03713331d048950cdb32b20809ec5f2b4670093211bb706129c2bbc85bb89bd6b3443007f3dacadd1bcbd03bac90be0f6753e678f34888488a8a8a7a97486f494b1973d7be7eb407bc0116cd8d9630e2d5de7a8e0b15450a252c123b79445831521d197691159052eb1255535f24b2e648e1e6c9c07ec70cb66d3f55fa47b47c0af8b46f1890a30db7eb6d42952226eac0838c6a52a3801da4847258349620ad55a22921d2c71c059f2518b2e2d06399c120a3274395b78475e0b821ccf3d09b3e7ed43b865894e6d9165b792ea920d15e8f9684cb5732cfdfc2acf919134a4f8d886b5f120c392e52e6c1a7f9e02c292709ad081956217b862a12b8295ad014887548b0d6ef0402d9a45a2cab2d7ac26347338ac44c1a98c0842175d3b106b98f01753621e3d3d427e20e97d497e08d29be0343cc23a31245959c80f67e0fe82b4b1c03dec4cbfff5ecabaf0ed669df3cf9f2e937af5ef29f6bb72e61b074a4c7b629073898ee4664dd431f0c0336801900fbba2ad70187d33a0e8a1a848b2b875a5ade67f23d32a3c41aba8bad21c38637b5c54a330a10bd7203a8261c382e445062addcd341cb73754ebc9cec48bd203ca11b4952cefea4d8270f9046c41490f14d38425208bbe11592b54435d7dc949ea22431b1bab1b43a192d2960c18b92eadc825d81710fa134b5f425bee99d8c177f85d453db25508861e509a94ca95ea0c681249eb09887cddb2226c2ef9e77a9047ce7dfa2234b44778aea5a78e24aa069b5f0d5fd7555e6ccd56a7f795f752d246ea0639384b884f4a4d471c885d618a3f816057fdfbd5a8e0d8edb7a9b3719227a1d3a8b35b805a3661a1187c5031e760a6c46e12515ca4979891c8f6be418a0203b750ae592bff9406c90f619e184f0888631a0ac0f82bf71bd90c596a6005684e5bb43399612629a6cfc30dabdeb752ad6dee603d35036a2b335cc171c662a66acecbdc3ed47228745c6dbd24a68479d1568dc1e55e802dfe180ddc2b2021d6b05d1122c054734f539a4b29e3e1fd1e77349d451ca8cc9c84221f49d900ef1da70fc818c20078592a464b6ceb6d0fc38d629330379772ffc8e03efcd57b1a0ed2813b1bb687c43255b09ef04bf7d2d2a838b94469be8a71fffd32b92d6fe698bb35398b4ae4f702fa548522c7523ce575f38d978df50a7c59f07429b2c22e30d1a7958080acbf40b3a0c8b5492200e8c6fdb22f5606bde0116cade48ba1a8d8e92684758612173986be7298162112a2de5c07c162a25c34786c38281686a89b7457d5a090e6765d5f4a795ef19b10c6b1549596d4a28521f8112ba666783ec96c38bc415bd9f4ed5213d4c98dd9851a94170524daa6b3fca103392ba90d9b52004ed56440c328a75b276af16fcd1c72acb50df57a2ca3aeb646dc2d98796f05c3a609a4e9a5093a6d566e060aa765332bd671f731561671c98270be07ab434654ef76f268dc43ab6acbf9fef072cacc7f04e4cd121a3bd0124251546c3d404161071b66d415fa5042f55a95b6aa4b4fa90bc92a6040d0620160a8aad37a8d1ae0948c0489943d4370b09224b76a5ecb8dab1fb96b48a15cfd58ff4c008832ec853ade01e9725f4ac39749cab19e07024daeed6a8614083e7a5335438d27e6ae948467be4a972d976bbc2011d717c15ef45b1258c179d3a518f84f154a9d0dbdf84e25ea2f8c7cea9d0d2cbec525821a2caa321b8bc3024049c025c860887c7be15a4bd6fa3fc95f708225c1a6a0f2a2284a258b531e894902bd2ba3dc1609393ed546b453aa18335917d608b5be10d7854283851617f615a445a5182d61b2bf5e975470a70c50e646c1c088c2559110f5d2224455e996207487e41784a6aa52415da9c00114bdb145dbf18723af1d43b688f1e4a09f5199480f791f9777685c8fe242c3f1fed945e11fed370b26fc93f0bd51e63e219ababfa330fd340c2fd9d640935213a7cf640bd0edd26af9db6aa50429d46e2c9344653adc0dc60ee9418f7258f9bd04768572c972e6964c75ae1bc0bcc25f18a55091b86b7e3627afeb2b14955d6b5a91357d82a2b35eb91473dec2f4f358d9c0aefde5b1db94e5c081eb32e9898516bcb98299d639f6f8eb992cc2d5b6535b6c7210378db0d8bbd6560194746a258ab6299f95b082f50201150474d0da08b0537f9c680dd0595827504ded520853e2fcce80bdefb18ff414b3a6ecfac30bf738b2fbfea9bcf72040a75003ed05397cbe6c602b95e65972bc9f4696ecda52b3c5b106fb3009657398b916689d9ac6eeb2c41e43d4950f10b2b659b72ad2837d38f2431c8e65c0146e91133a728cd6d83b1ded88a3167298ebb110acf52dae27ee98a818ec1f7fa50a6a9f94e203ce2128cdb299229d13347e5d2897cb5c9fc3e7260e6def19d2b0a77609e20a42160475be1a7916a028acaf88a091e3ef4d502dabeed5835e6d2bc94e1f5d0eb8e4e1e738cf9dd47e6495bbb4e7f26e42c58d7e87b0fe5cfcaa27823b00ee0fc48c37a81f7688c2afd0a3b11f4a0f69504350a3fd0aef5b0eb1675996f41190182735b376ecd0e2c4002241f4a880ba97eca28210a7545bf0f840fadfea835cf48d696dd8cc1209986ed09b59231b953506a95e653ec3fae26711ba1061a3bed220c745512dbd8bc04c45e93ce88db6182f4182afd5299173e1c34af864cfc9714cbf83dca12c2f9e9eb0d653c1e884bbddd2e48adb7f838828e0dbcc3ddbb1b56bb0752b3b2cf683406c04b13ae237a25809b3c4ba45c01560817ed710669e6648d872af6b142951542cf470a806ffec00aa6add515d8150a47c3b7647e983e19d431faa7c1cef5a7a24d79001baa703253647b4a8c81c25c40e13bd155f2e12398aa2f6c4b0a7809c5b47401f564dadaef529d0c98299f45dbbe8bde78e65a241402ceca6bf8ea64c7f0b8b718317d0d96f86564b29b2d18a3d618e94e8c9f4536f8ce7c994093578c99ea4dc6bc9314a53c233f790fb8fcff4481f20dde159820dbc422711919f2a9a7f5a07114e10900f2f266fa425e72f92c01b61bf34e0b7b4d65b53783fabe5d6428ed2ff77279ede4a5e09af86c4316e002798b566cb8a75ca22ee592b9a8fe9cb55f85bc363090db0aa31ffb3a25c44619d2046ac5eb3b901f687f3a799d8a368c800ab165e10ab7443b70693dc9678bdba0638b547f565c83e10778ac2508609d222b32f0d5c2f108bc7b7daf88212d491562a87872baf2da65744a93e1e33c15254e2df57b4072d0eb320733a22ccc95bbbd292bb03debedc655cb2c418c52478204744d7b50452685824a1cc818138fa8e6ad80fbe823544662a222681e41cb7ebb01719a8c1bb0b7daf396246525d580c17d41be9a28a6492c6d5584d72b5d14b9cb1dfdcdfac615d7595516709e06258b17ed5d2cc2d9a506b596c47daca42b300712dd411d9b2a5981420112fefedd90798510bdacbca74dcce5a907d0ed288a83c6da6fa63d0de534b7d3dee4cdb4779515e9b43799f6cae811d3dedbb7739c229491f52a846d0df1c7c62657120c0456a83583a8c041a498f98e8cd45a7e1098ad799b1e3cf0ad807466ba7d5d852921d590233b87a73ca26b5ae4fcb174ba04f6fc83db645bd69ed290e5da41b68356a909bcaac2d05b31a780ce25671df20075b92ca42d17a76d530d4fd666527f34da1d0340d6e841138c3205fef6970d9a01ed8b511316c9eced0b45bd2ca37ec7015a977711e604ca8070eeb9107bf3fcc86369e2f8c91a4c0e0fa3d63468f2ab6d7b5b2bcadba7cff3ed65a68486271b34279c16e1b30a8e3ef0c21ae751d62f161348c8a0fd869dc824744201125df3dbdd6e36b5799094c80c6ecaaa7e88f58b9ac7fa574b436841ca25fc36033bc1cc9f7cf5d5ecd5b7df7ef5728e1d4f05ca0c9b606292c599f1b0e7eeda32710a794d6ad6769ad66efcebb21302ca270254e07991af58166e32efa85c9424a8d1433184d6db5226007c00e0ccefe89fcb90c1cfb580f631ef9096f685f2bacd6752f19589efc8d924cd5639973bef89f713682e82c26e0d0c693acd9adc1cda11c44453d9ba0165d645a2f4de56a022103cddd2b2f2b883a721f0145e3ba19b546dbb6780e0d5a52dd4176dbf50ce25f7124ff30d723b96769de59945acbe5aa332435928d9156c253f0e8d746af83418757427ba9961f2e61e77d043dcb27cc04dc43a93221c3c1ba118fafad99867d61f934a76aca8b584da0244d602ea415a0a5f582329b46764b9ba56b916e7c6b15854e50d5c7bc5e6b7d8e73421c59322a4259d3319f33079565cd5516170d5f9f226c18ad117035e8000af84f594bd9a416124766359878f3cf41a4b5b86ec0492427d1c2448a20560c5a5cd7348bd7d52445c9eab65d74b5a87d63d04762e2c6a29942020276960708d1a0bf1aa4317976cfefdbfc8df039cc51f1ec81f93c3c3376ff48c66e9dbb70f1991932424f5e5e6dfff93dd6cf42abbd9f09220786672d56e8a7c6305136901623f1a896d8485c58e0812269e4a455b01d52205bff7f6877ecfa732ce908939d398c3cc97379a412f28339005c3b6159a44f626bde1911d2dc6a3b3c1e828190ece8ecf8f0617c9e972b03c3b4acf86e3f1f1e951d2ebf724158c5de67a93a3b38bf3e3a3f3b38be383d1f06434bae8f7b48ad00c38cc0c6abf46572156683b8079368b2107f4b3e85cd05661fafe0dba485dbb027cbda8b4d90ab926358ae5aecaf22a145afa0195617fbe86d3e8ef57c369fcb7aae174b44887c3a393b3532c4555a239492f455b1ff4dbc2ea48feeebb6a387d220ab5b3168f999dac78cc9d6091f6dd8d531ba1ff3c3b15c70dee0d0a6091b5b36b55213c8c82374805883b130b98e40922a487d42094dd8ff3081144b1187a56f1d58e5845888244780e7f2a47bdb5cc51b7159e1458c298039d04c3cfd9380fd8c8a7667eb87055b33a246e7e083cf1f5a1cce3e181804473b97c0fb62a06d27bf7d21513f30086e4c454c343ffd9a1b7e71ee269c854b0d9202d933afe71f471f7f71cc280c7b2ace22b3a5fdc750d4e229224eeb82a7c155ff789be6e77dbf4a20e0c77d50bfba4651b01ef6a819bc734b43cbe56db225d94afb134ec3c2905e79395122fb50f37dd2178891558c3c58199eb75ec8631c7d69aa728cb510d40d31e88229c4fd0912202b5a2870d180443fc00c947d2a7ca93920fcc37ae112aab1012196796eacd2cfc61e69e3638133abd8c40e28c8306342697ce27c41955704908cef3e83b84d14064d5568e61507754a4643b394fe127e3539a732143ee605a7c7278efacbf73bd687b3c9e165f4093e22c93df119a6bd464de80565c4f8c745d55808b9fb53f6482a2d73f78d189e9f47b0b81668e579efa8fd660c747f769b055593733f5753b2aacdf8ba6fa60e72b71076893542ea585cfd277f5afd07cf270e963fa4b54e37d3fc7d8b4012ac7d49bb0a5c5ac76b64a56bdb76fdf43a71efffd74eac9df4aa78e8e1736599c9e8c2e3e4ca79210a3bd79a09a1ffb4a8952d27a2e70fda6ca58d6538a26524d36ce320b530b7cb6e507152dba234f90474dac5a010f2466ea533961d509854beb82fb42a45ac7fe0f7be5847c8846ac764044e4aa06806f5a3c0168dce943c071fb1c4388475f95198eb20698da3a1fd1f542d9e3b0f1d3a820642ba305f7a1e8f1816a67b5258b6fa48534b83c87c110b765643eacb22004a616c385b711778c5ef75d459d1f1088914e47a88c02cc6c95e592b406c6049790e590995dd1890ca0838bcc186e7d60e431a1b4751f4c1eae5394034c566c145e60f289d68095f493760cca1445d148a9608e5d26d3e46b8661cba9826177b0b6d4edbd41082fbd11b3984c8bf97c3e2d7c2b9557b71b37315f3f7df9f2c9974fcd9fcd6f9f7df3e4abd9936f5efeeee98b6911ca094fcc2795d302318fa705aaa341da7f2238d2e369f1dcde82f63799169f6ce49f04e51febe308e3b425c599e14b90d11a14616cdbde33ae320716c88493c9276057b9eab169ca4fe590c585c6a383c4e2655055a8c85892820cecc413c23316ea8c49966cf38c628d0058a22afef3be99c7544dfcdde9f2830fdad2c5f86ba709cb5c76b6a03372a07c5b685fc130aa311459ab618ab52493ac680667b7445ebe6fd74db45b6a77ce9bf2d39638da998f83ee4bedd48562e2a7c4a511d95ab0d36580a12332aab4c39ecb31ffe779a4fd233358a63e2bf62698e2298a2c08b4b6f0c098d51b47b7f5bb35383d7e878b306c65d48e8c09e02a0f98d407a421135d729f2853244761b0c88c944e03b473a2db78722f65db6e40a91d07af121694245e210906b057eab0f54195d1ae0d8824add72e45a3d6fc167c0bd2c710590995b642270385b4033cdfd98b0a14294153da613f5867c5b671f543de90f9fa8b6d7d0be31229333e9a8bd2bd9533e308ba42f2183953c9ada9f312742905dac41d1379380e7acd16ec0d21f99980aa0a84605ae049e6725afc1696bb2f5b0f515a9b0791b49e9b52730601724e7b528fff6168dad08a6869731772a23b85d7232ea8d0c14229f6da27ddba26b474c09376abbdcf0529dbe7c4ec86c6a2f8d13ca40f00e76d7d21e1e8482c30faf891d6d762c9cbba44aca4891597043f828639f8e470cf08f9875bd4a37b31a1d65e3a8026fb5064e80e7bb623f1decfa21dff2d2ddad3ffddebf71806b4796f72fab7b2688fc7c9c5d026a3c58755fafe24de4c384a8fc1fdf19506639680039d9c413b1f10507ab848305f2ba02c4c517a7a784851f45d54d89ca56db1b7c7d61550d417fd0a074940892e93a9db6b45924a42ef3e76be63ed022d8887d282790e41218d6560bc754f125ffe1f7e928edfe72461a8ff354ed2c9dfef249dfdad4ed2f8647c7232b4497ad4fa8680327e01d41a45d9671ac07a8cee539f2437e9e3c3e0fb7c7288bff9056beb3c5ed87af5c9a1fc5b7e2ffce4192a0e3f1e0d47a783a3d16074fac961e70bfe14e8fc9fcac23d7eda2487dfbdfafc93c3f009bf6f6d98c79f8411cc08783efe04ffe90c8c1f7cd20ed5ffb0c53d669baa647cbcb9ddb84f51405df2fea6bdc77cd64c49747b5f9bc3c73154e5eff3f893c368888087ee9ac57ff8811cdf7720a3d1d607770cfd57a03fbf3eee71fa373c8747a38e463b0fe7f0a6acf2744697bbd7efa9d387300e605969bad9efc9d793373db15e67ebb43779830e7f9b4d3736a1611e4cb7ef0e919505315f5c2effeda9df8efe33d210a877b96906a707c7030b524b0fb1b1d6e4c205cbf4e4f8e868bc3c599e2e2f9627cbf4ecfce8f4f86c980e17cbd1f9f8ec7c783a1a9fa668b3a34777769315697933f395917b931edb89062e4e8d01edfe4d00025f243708b5b547898d79d1d6bb37e98598303ec4b1ef4d7a10026c7a189ff1dea4d71e7f34e6d0d3de9bf4f4bcf7fabdf6fcf426bdff9f1d78cc773c855d7d26bd55fabd4bf4076a9a2a5bb00869d82311528b295f94e96d6fd2fbefe8d67f47b786622b0eee8c6e513c90c48a7611be786be80fcc26d02e9d05e0616753426e853e64ef297fc68ba3c49d5d8c4fecf962982417e7637b76915e2cdc519a2676688f2e868b747831642f3588b49972bb7b939eb347f6e42475a38bb3637b327423371e8e47a3517232beb84846e37479727271e4522f0dfda5a00514e8c9d63b1a8d2fecd21e1f2d16a7893d5e1e8f8617e979ea166eb448cf4e96c363371a1ddb21ee1041db3b42d79bda2f24730fe5aa7afdde167ddf66abac68662b88b049ef34c50be1c6e727d69d24e727174b77b218db637764d3e46c74763a3e3f3f39e1bb468f6beff44b6ed209ca400aec48fe8b8ba3a13b5d2417c968b8b4cbc426e9324d1387ee48e7a717cb9393f1d185b3a31e95117808e94cc371dafbd681d780c651e8d1237d13bc3ec28742f6ba5b70213f44f8136f7a8286781a43bfa7411e8ef8fecda8adc7dff41807e84d7a3f1b876b1bb2cd68bb4e7af7c4e1d84eaedccc72300a66e1216c240f86c8c969727274313eb327cbe5f1e9c5697a71313c4e86c393d334b5e30b7bb618dbb321360c2f39607f06e8d98b93e1f9d9f9f1c9303dbe381eba65ba3cbd381d2e97233b1a0d2fec72694f2e4e8f96b4aa23058f4d6a4fce162e198d16e7c3717ab1384bd2f1c5627c6ed3d1d8a6cb746c8f96ce5998e75d78b3db7a7dd23bb7cbd1f9321d2ece87c7165c95e1854bdcc5d132b9589e9ea547a3f1f1d1f9c5e87cef46bb3db427bdd1e8f46c7c3a3e3a1e1f8f4627a7e3c5f8ec2c190dcf8eecf8f8ece40246c5a95bdae3bd5bc5cd9e312be767e9c81eb9f3914d160bebcec6e3e3743c72e7cb517a717274717c7a729e2cf747d4e9633ce92dce8f2ed2f1d1c9b11ba7eef8fc68e886a3e1e9851d5ed8e1283dbb18a567a38bb33197259edd18018640391e5f1cbbd3a3e3e3f3f1e9d1e8fc284dd39313672fd2e393853b1bbbc5f86c7c9aec2dd241d4a86fd24b93b3d3b3537bba48cfd3659a1c9d9d2c4e46e9e9c5e2ec283982bc3b75a3b3d325c45200a6298bce87cbb13d3f3d3f5a9e2f92f1f0f8c45d5c2cec4572ee8e1776e44e4fce92538b87b77836b0675cbb74e7eef8e8e2fccc9e8fcfd3a51d2dd213777264dd893b1db97192d80b7b340263a6bdb65d0a9e5a1ea2d3a3e1891d1d9f8c4fcecedd497a363c5e1e9f1c5d586797a3f1e2e4ecf8e8f474949c9d756e745f0585dea4773c5a26c978b1588ced8975a7d61e9d9e587794d84562cf4fd393333b3e3abfb0304cdfa70e04ccc1e3f3f3a3a3b3f43c192e4fce8f87e7f6d42e87895ba64767cb71b238bfb0e3717a7cdab923d6a737e98d9393e5d02e17a7cedae36172313e5fb8f1e8787171363a393e599c2c92f3737b71627b6fdfbe7dfb3e7deb8ec61ddbff22d8fee494a9bddc35fe7f31db0cae275bc4fe228e5a9ad560f3a4b340daa3b0eedf657eef10387a93deb650e24610fe36af67521e85d25301807df737a2a9790f180176e190f426bd963b1234fa1d4e0ab202bdd63c1e529cc60a91150d61eef6aea19ebc3299753449bfa7a9b9bd093bebc2a510828d1255ee18ea407fd10e7926b4979d91ffaadd71340cdb83f9beb3757db9b3376e37a420b09ffdac96be08f54ccbdcc3cd916f76c98a17cbc1d9891b0d2e46891d2cd274b8181fd9e5c2e1bcefdcccfb8a77b986625ff9ec3b790af95ed12e0873f7de7b24e463e13d5815ee6fb193eef02a2b14b158bbd90eba032e66e47d927ef95e1eb55f8f9f9bc2fd76b8c536cffb2d4171c71cc2b7f06def3dae975b5ba59945b28786236932f9f0ef0c6512ab74b6b86d608da1e3272c4f57ddf1c5fb0ab55157a81d1dfdb590c5d1f07c70e692a3c1b93b4b07a93d5f0e47e978747e1231397f19b2f83b29fe322d5e7efee2d9f357e6fb37d35eb52d9866d3948c004bef8d29285ff77ff7c33f14471b8d8f4798e5bb79c3989103361efde54c61cee67bb198cede8190550817172e9d494e00fd094055bec1b5488b6ef7d59f5def5facd194ea2baf04a18f20309540185bcbdfde7df485bd589e9c3a77047de10b5a04c7f6eed6b57a9084d059562914dff0fd24ffe8ac63171c8dde53f293311eea6dfc4a81ff4b4d053c34d285dfd5ae52f20bf0802e2f7e775ecf96ce8e8f17c321ac599d465e72727e3e5aa4c7a7037b344e06e39393f1e0e2e2341d0c172717f6ec64315e1e4123df41d6eeb6dafdeb9d70e9de3b7352f3535c5738afa423b974864c813ae6f38f4667ed5eb9fbfbf7db0d6717ddddf04bda1b27dbba29d77444672034f825499a24ea733c3a7683b3453a1ad8d42683f3a30bbb185d2cce2e5218d6b84c8e27ffb53cbb188e4ece4f07ee7c713a180f2fce07e7a743c8e3e3f3f1493a5a9c38b892e069c2258283217f798664ebb4002eda6c61591f1e9a7fc14f27e6cdb4c7e2724c8f98adeb696f6260c20ddf4e0bd444d52aec9f1acb9688c29ac1a51e5c78f066da4bd6922ab923c3fbfbf7965b3f7c34451e927980257e208f3828b7cd66db3c7cc4884cb9d4271f68458659969a4f3ffdd44c7bc576bd70d5b4f78884ac9dab1f9a370817dd396af6e29ad54d9a150fdef83a9cb32c9dec3faa6f3a93a2536238f0b75356377a30ed3d7d8df288658ac210e67ffabbb8d75933c3a70f1f11a093b8d2df24b7e5dd1924e73fa727705e3ea00bf8f98ee1d1a69034e5952b66828389c5b36338ff0abbf8978ac976df7433857ecef8fe75be9b279fcaa1c55fb393f478719a9c5c8ccec6c3b11ba6e76727a78b0b375e9ea5a7c76717f0c7ef035c396b82ffb19339a612720e2ddb6db272e9acfb85ff7c26db7bef4b3956e13e27f4bf6a128b663bdfc1e1291b0b1c4d1f7a02780d331fade87fa9b1c946fa2f39bab76fffc7ff03a3df85e5961d0100', '2026-12-26 20:59:53.352612+00', NULL);
INSERT INTO public.chunks VALUES ('gjzg1faGODbpXDh-QifG1-7TwaUm6EhmW-xt9dMbZ2g', '\x1f8b0800000000000003011a02e5fd5041434b00000002000000079b09789c95cb310ec2300c40d13da7f0ce92a66e6a4b0821aec009e2d455905a8c52737fe008fce54ddfbb2aa0509a969a3155c92a5c628e3aa1acb4644e44aba822470ce5edcd3adcb47b83b3fcb86e56cbd6ecf00b0c33d338d0cc239ce2b7506ddf1feefac712eecff23a9a79f80079902f0a9b09789c95cb410ec2201040d13da760ef8601299018d378054fc0748660d23a868ef76f3d827ff3565f07b34d39103b9a42461f1bc5a9b8c804ad79c40214fd1511522553bfda65d8070fedf6863fe65596ba76d9f56e21951c20a712ecc59d9945b6eda5ca7f2ce6f9ae9fbd8b9a0384672f2c20789c030000000001a906789c33343030333151f070757461d85170434de9e0ca53d9a7bede4f9ed6e0e425c9b2c110229f9c9f979699ce6093abfcd92f69eec3162ddd9bbfaf890bfbf3def386aa28484cce4e4dd12d4a4d2b667836f7d1ec4d17af397b776bae2b8fba71e8494ff044003bab2b3bb501789c2b4a4db352284a4d2bd6cf484d4c29d6cf4dcccce3020052bb075aba08789c35cc410a02310c46e175738a39821710048f31b8889dbf63219d0c492a7a7bdb85cb0f1e6fcd6a7850329cea35d4be45ad71bc615ef558aecb8552a982a61b86c23a283dd9260a8b0f89ee2c6228fddc38e0ff6ced0e1bef83dbacefe3f0a184c65506f3e44d34b3bcd4837e03bf2f3c30789c030000000001d594fecae85b9e579e9edbe5a5e9e39b4d13fb439b35113c1a020000', '2026-12-26 20:59:53.417276+00', NULL);


--
-- Data for Name: codex_imports; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: commands; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: daily_usage; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.daily_usage VALUES ('2026-12-26', '0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682', 60);
INSERT INTO public.daily_usage VALUES ('2026-12-26', '81c96af5-c923-4c32-964c-46c9efbd229b', 15);


--
-- Data for Name: deliveries; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: environments; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: event_pages; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.event_pages VALUES ('0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682', 262, '\x1f8b0800000000000003ed9d5f6fdb38bac6eff753183a1773633922f5df0b0c50743a3801a6334193d901cea428289176b491490f4525298a7cb37377bed80165d916dfd89cb8db49bb2b0246134bb6483e7c49fef84acd53d1f904fd8d1245e6934f5ec3fef0e668ea11e5cd3d1ce0c447d8c7c9150ee6713e8f835998e3fff1a6de8aa91b41bdb9a748737bb6624d4396cc9b7a6b22c9aaf1e69fbc4a9f0dc274818a38f6b3c502f9515c2efc6c91a43e4b178b8446715924a537f5147bd0e55dd68cad2bbebce697afdf9d5f5c4d7eff74edc9965f7bf36b6f59a949735fa9f266e2ff514eee85bcfdfb8495376222389b7c2f38fbfb447f86503ad9bd29c56a55a989ffc76af28b3ed67d9e34156593efbf7ff7e6d50f6fdfcc5674f3d94691465ffbda7b9cea721969c4a6e8464cdccbbdbef8ebda9b5e7b0df9d805d95b42d9e4faba0d8245d9fd08826beff1bd1e6b82326feefdd1b2560fb1ee27f5e60b5237ecf1f16f7fabe87c82cd118c4f1dc18d22aa6d8c01dc1f9a6f0b9c7a4c4a21bd396feb7a5b6e68961b5aca8d707a5ab96bc9d644567c79b8e8c82c3ab2159de44f8baec5f2e9844563c6100e0abf2445e6470b14f94559647e90a6114e8208c7a556a26677acf6e65ec517c29b7a8d626b6fee3584d3423c74256d26c4b977a988541375c326fbb3ba85fa9c6c39d7cddbb628365b147f9116255190442488fc05c5a51fc58bc8cf5116fa25a20c05655846383cdaa20553e58dd19e1ff591ae3d92ad455329213f5a9a94984d4a2c4dcaa20371f90d34890aae871d6d255195e06f1b6f1ee6c1b681a9d9c0f4d40616a431d74d7de075b76ce9ca164959e46189625c2459c1f22260198d68408b320d221204288971567853af90849737dedc5b918aeff4cfccea65b6ea65dfe42039207f14a16dfb72b37df917691f4b0941711af9719ce57e8483d8cfd290fa5191e0459e26092e8fc75779c3ca5bd12aa381aff5c18968378d5c54356b2c83060580c7024bb3f2e4b9c3e6a59b75a0e7d278d746c89cc7a113cd426c765d29f8a25afe4624dfac0e83c5a35dad88fca8eb26287b9894a2ade9840b3559549c4e8ab6286a762fc97a22f8e4e2d5d57fcf26e7bc51a4ae87e7ee2b7533f9285a39f9e572b226e52d59b2c98a70b2647236b9646c18ab93b56492fdd1564da558339fdc28b56ee6676754eb28d64c3633b1669c54b352acce4a5dadb352f092ad5573d65fa3e2cbff322e339b6cea7f5fd5f5a46d3605162da735335a51f1eecc8a11aeaa159b69bd992255dd988b250280808e13c253b9255b09c55e0baea4a8fb25fbacbc217cd961c181a59b560d29eaee6cc3e41d933f93950e898249a527df6aa3791717e7ba88188551cc08f3f390e82985503fcbd9c2cf8b982256a2248d752c317e5749c1578c2bfd35a3850045d0711641b31845a7b1c876881e24110450041d6711348b3118af379211aa0b970ac8b939b5df4c21828b08a73e2225f553ca904f180bfc92e5b85c10c4701a991a35defcf74f5034af1625a9bda957deeb77677a27d5ac49a9f5956d1746bf6d0fbd13a2bbc8f053ef1fdf4f3df6a024d9a8a0bbb869b61df9cc4a2e84bc65f4472956db7ed4922952de307a25aeba86efcfac89645c3d392ad95dc5eebdb9a75bbdbe612b2649dd83b1ae55a9c36b5fc9eeed1bae9864f495da5f45fc93956a7fd99baad104f07643dd6bb2ac38d9f48c06f1fa428abb8a323988e6eeb837f7966be527b3d0278d1667da6f212bbe7cb35808b92bb1944c5f505701a57916a22ccdd1d46bd7f4d061c94ac6cb8ff0f036323f79eae35a57b4a235f31eb5564a53c05957b92ea6593fe9f4ddd49ce9b03c43f80c276752d4b568956f44aa1fe77e8cfce774e5ec9f8de04782a9acab7f30d9747de0053394a633bdbe085975928aa1848d6865a99b71d7e8caea6f13feaad493e40f95d4fdc3d7adf2e64ab66cda0f8ccbfe3b7df42c19573f57e52defa69ac1c177a2de1d5856ea5caf6bfddbe16729f95848466edff0cdd4050e5f48b194647521c59a2cc92694b47abbadd8d453ade47ab4bc7fdccd0c00e9d171a647b318f2613f3330a52abe6ccefa003930459c32f27aedfa8bea6b6c27eb8bba5d56fc9c764d38d8a32f32b590f55a8a3b525f88ba2af54a2eb8af1746d668f8d89e6dde7583bf1b876dc3a48ea1cd5abafdde6e64b007c52427f5e58e2d3953ba501d5f4d37bbb346c9aad4e23e4e3d52aaea8e5d30b9aaba01732185469b6d401c1bedc76607bd005625bbaa98dc5e8219f3c18e59fae941d43529440f4ddd2cf4699b03a06c41da5a7557dd77e09fce3f1fcc027764f241afc3b2ed26c61d304cbd555babea951e3afd24c81ed6755556eadda61b7ee1b5de2069b4119cd495fab8fdee36ecc1b60f1ddff7a15982a3230be231cc383de89fcc969b3ef6b69dfd634d9660e4828d1d3abeb343b3240ccc26b4925b56f493866b2bf901022892c44f4b8a7c9217899f162825414ee22c2b3713af5e2e5bc9f7ab9a146277e4b9d7a9145bf59341f7eb3f36ab2d17ea2741e886eeb68054f16e82d4e3c960a4ee23f2c0ba568ad5ba666ab8140f770a663c816d2c3abe8f45b324454667e8aa1fec0c7d6210127a1679bb4b6443bd17c84f0b8a7db288423f4eb3b808d2822e72bcd3fbfc84847729b8625c7573685f7c970377a970f71ae5eb99a9703d3a3eb09a6d09a40386dd04a3e78dfd149324a931cbec6695e9674ec3a74c9dc7ebb49bd340ea0a1dcf5da15992454fe7b45ddbdcace66635f7fa065f2f34ab0dcf662f32bdf523fd4adc32fe5ab47c9fdbb0d56c7baf12a4b7f1f1f4369aa569fc3453d73e79da6073444f7f3a4fd0d5abd924cecb2ea7743e3c1c4c3dd1aac18178ea29a148bdfb5ebc434f0cf2d4f8789e1acf82083dadacaa56304bdd1f9a7fea6feacec368dadf989a4721de6d65750bc26eafd7aebb9bab3784d3e686dc326f9e6678b717c57936f51a9d25dbdd16de561fde183e9ef77d5afde792b39e8409a76f1e58d97629b77ea1610facf4599ae21433e6e390a57e5404895f1471e047798a6840a28215ddc5fbe4c36ed750ca6aad2eba64d62eb474295d6eabe2fac6d9cdc4afcbc9772fb6707c7738b3b19642e711baf113e5384987f9ac96578b8a75da7477b9daf5d15d53dfc057dbedf87e156df92d17f7dc1b8af062adf6baa4cc7229d952a79f7ee946ce2e93f150a9d75d92e0f016eed83c868330fcd6e84cd769376ec0dd047cfc6e029e0531fe4c3a7323e77347ce50de7fef811398a3263869c80ccf46dfe6d2dfd56c3bacc09d327cfc4e199e05c9c1c4a0d225ffaad7fb2f95113f51817d05baf23438ec7ed913c4f4b928d21dfd4d568afd29a4ec12babf186782c7a95793467dfd5a743ca26f14b307f55bc5a9b8f7e638cea220d81309b825828fdf12c1b3203513aba42c75c89d49a2d84fd5aa5287ef8aec4feb77b5feed7cf3dc00653affdf1df97970ef870bb922b5ce76d79775bbdcdf1bac8699f9869582d361aa5e32da15b2795b715add55b4257557f8ee6b6bc6697ff7fc1debd4df1550137ed54d557d96765bf1fe73fb737bfd406e1d1fcfade3190ac2cf22ba5d176f1724d97cc08b3064244b51c9a2284559112e923025514e49c968d8adabdb3b19ddfda35d36e0e86e060779feed51409eefb4063701f0f19b00788650f054eb9d9067bd361744aa5794bef8a4a56b737e724f9e733d60e6bba7dd3048c4e3e389f8e70a72c51ed40fac56e4db168476559ceb5491451e90d3c3c7737a7886f081e7d19ebbb3c5cfdcd9ea09df5812c2fd4c1c827d78787c1f8e6728cc47d69921d8f987b69dff08e5019985d0965918a13cf0c978db067284f2808d4068db088c501e00c9a10d9247280f60e0d0cac0e39307606b68c5d6f1c9032036b442ecf8e401101b5a217674f244809a2347cd863c809a2347cd863c809a2347cd863c809a2347cd863cf0ffbc3a6a36e401d41c396a36e401d41c396a36e401d41c396a36e401d41c396a36e401d41c396a1eca13036a8e1d351bf2006a8e1d351bf2006a8e1d351bf2006a8e1d351bf2006a8e1d351bf2c03f3be3a8d990075073eca8d990075073eca8d990075073eca8d990075073eca879284f02a83971d46cc803a83971d46cc803a83971d46cc803a83971d46cc803a83971d46cc803a83971d46cc803fff0a3a366431e40cd89a366431e40cd89a366431e40cd89a3e6a13c29a0e6d451b3210fa0e6d451b3210fa0e6d451b3210fa0e6d451b3210fa0e6d451b3210fa0e6d451b3210fa0e6d451b3210ffc63eb8e9a0d790035a78e9a0d790035a78e9a87f264809a3347cd863c809a3347cd863c809a3347cd863c809a3347cd863c809a3347cd863c809a3347cd863c809a3347cd863c809a3347cd863cd022c951b3210fa0e6cc51f3509e1c5073eea8d990075073eea8d990075073eea8d990075073eea8d9900750736ea5e6437fdbf53f5b1e40cdb9959ac7270fa0e6dc4acde3930750736ea5e6f1c903a839b752f3f8e481bea4566a1e9d3c2878e2706ae5e6110a04ed51032b398f502068681a58d9798402413fd4c04acf231408bab6068e9f4d81a07965e008da1408da1c068ea14d81a08962e028da14081a1b068ea34d81a04b5ae048da10084192468ea44d8120492347d2a64090a4912369532048d2c891b429102469e448da140892b4c5077e9c024192b638868f532048d2163ff2710a0449dae2113e4e8120495b0c87472910b42545165fd2710a0449daea853a468120495bdd56c728102469abade6180582246d35481ca34090a4adf68163140892b4dd1f7084024192b69bfa8d502048d27693bf110a0449da6ef3373e81a0b120b23b0b8e502048d2766fc1110a0449daee2e3842812049dbfd054728102469bbc3e0080582246df7181ca14090a4ed2e8323140892b4dd677084024192b63b0d8e502048d276afc1f10904cd0691dd6d7084024192b6fb0d8e502048d276c7c1110a0449daee393842812049db5d074728102469bbefe0080582246d771e1ca14090a4edde8323140892b4dd7d7084024192b6fb0f8e4f20684088ec0e8423140892b4dd837084024192b6bb108e502048d2761fc2110a0449daee443842812049dbbd084728102469bb1be1080582246df7231ca14090a4ed8e8423140892b4dd93707c024153426477251ca14090a4edbe8423140892b4dd997084024192b67b138e502048d27677c2110a0449daee4f3842812049db1d0a4728102469bb47e1080582246d77291ca14090a4ed3e85e313081a1522bb53e1080582246df72a1ca14090a4ed6e8523140892b4ddaf7084024192b63b168e502048d276cfc2110a0449daee5a3842812049db7d0b4728102469bb73e1080582246df72e1c9f40d0bc10d9dd0b4728102469bb7fe1080582246d77301ca14090a4ed1e8623140892b4ddc57084024192b6fb188e502048d27627c3110a0449daee653842812049dbdd0c4728102469bb9fe1f804828686c8ee683842812049db3d0d4728102469bbabe1080582246df7351ca14090a49db321100892b4f3360402419276ee86402048d2cedf10080449da391c028120493b8f4343200c3d0eb1f3380402212890236953200c0572246d0a1442811c499b0245502047d2a6403114c891b42950020572246d0a9442811c499b0265502047d2a6403914c891b42110f438c4cee310080449da791c028120493b8f4320102469e77108048224ed3c0e814090a49dc721100892b4f33804024192761e87402048d2cee310080449da791c9a02418f43ec3c0e814090a49dc721100892b4f33804024192761e87402048d2cee310080449da791c028120493b8f4320102469e77108048224ed3c0e814090a44ff7382cc56a5d33c5a8a1873ed5e9f271cd749db72aea863cbf117db5bdf9efba1deee55e5ffce5bd9f7aa5e08a71e5cd7f7f3ff51a45a462f4957adb74ff03370b5196e638d0cf3ded621d9e45287b9cbec024d0d7f44adc32fe5ab4bacebcadeb3fa9d976b443c34e7cba6167af8e6dac9325e3ea2d6b1ab264fafb8232495425f8b6aedd04b06a961f82328b50184609c35194629ce5458e93222c5099e62cd20d56ec41d74f9777431a7df945c549fd81f0e69ec9ae7a2b213fbeae945104657575c7f4ccb179ff47cb1a7dbed91e38d2cb9d4327d0527fe1453af7789df63d08f7ada73b8a0ebbe78c7ecd85ec9921b05dc9de12ca26fff7bfd76d100481b79704ee544ff7107dd612f65784b5d9a4af18e366b47da333d9701cc0ddf749bea89bd69d295df6afdd3868d794c0feffeb35d857a02b4f2852ef7ee98469bcb99ea22bbe6ed5f6804ee595a4bc61f47c78787bf437592906cf88560d0ee8dbea3b20fbc538153c4ebd9a34ea4935f45d1ea31ae85fae466cad851e5ff56b1d240feab78a5371efcd719c4541f0b88f02986238c9fc9594a58ebb334914fba95a55aa391806fbd3fa5dad7febfab8149aa5a79b233f9315db0630177245eab7bafe9775bbdc1e5ecb6ac3b2fde064a5e07470a0948c7685f4b309a7d55d455b527785efbeb6669c6a59a4a8dfb14eff5d0135e157dd5cb579bfab78ffb9fdb9818230076177878db343e348ff73a9886267e50de1cb7f7918edaea7bfbea864a37ee5fad86032d623ede401f7a82f7d5735dd1cea85392541420a3f2465e84794619fd000f95190e63426880528f5064ac16484dd26f6b0528d22aa6dbe904c9b8b0d44a968cd863586d901bb6f2bac712bf99185f1f326c66e493d6581a82bbd3ef43ddc87b410bb23a7e046e3cd7f1fe342febe6ffe3f2a76af7301fd767a1f3bdeb0879994423e2973704db3b86161538fb61b11752592000dc210e660aceeb8214acc3024cded5979c3cadbb5a8b832014d7f200e094b9280f97140a91f8551e86765c67c9a339a2cf280c639fd8ca57955d1ab2e6817a46ed8d4db0cd9aed8416d9e5dfca2aaf59735ac535af59d8bbaae67fd3bbde8e95abede97f4ac6fed8586b91cabcbee41a1fbb0188afc6791b22b1e7ad862ab876d98a44f8b5fed0625e8e49004511096a55f9471e147a45cf819cb429fb13ccd494e172c0ff783f1b25b5aaff9e5eb77e7175793df3f5d7bb2e5d7defcda63e58d98a87b31f95edd8bbf4f96959a104a27dd9bcdb91bc9d8e4fbeec7b5f7f8be9f20bcb91e95adae5af793f681b16f3ddc98590d6a0fb6de267e5fe811e5e10ec8eafd1aa6e16965cb96f799bb83854312b7faaa4641f4f2eb22295575a7bb6ef3cb8f3559ea05e1fd7ee840ef536cf53e8dd081a5f25062e48b2d94aca07e5aa4d8cfc384fa2145b8085194c75971da4269bdce76a1048b0617ea274168d7b45d4c54fc428aa5644df39c75038375a35ff6062b8649a5d069155b9d56239c7c569eaa6d98dc6300549cc57e8a51e0e74189fc901494e451489230da297e7ec2ccb4cf30ee11564f567fd59ca5affa81d56cc5b8dac4faf1cc66a4ef5cff85392f6bd01dafd33e1a20795b6d65a3f073133c2e1e8ec783d9332f1118a7e7878c98817b1fabd36e94e0a74b62fb0445da6da6c648848447132120eb124fcd944a140f663c08c956e3db38f8bccc7c29562bc2e99b0756b6dd06a40f73f6c04a9f4651b0c8e3dc471929fd8844cccf17c9c25f2ce2322f58968631d617afdb653558699a52566b7541d4cda0837429dedc3b2b2a7e5690e666e2d7e5e4bb9302f73b1d03f7dd55ee85bc6dd6a4ec7a438a92354d1749188759a6e710d1cab21bc1bc5a54ac6bdfa556a35d1f5db3fa4abe2a7b8ede8fc396df7271cfbd61434eaab9a7c716592e255bea64d226b5b515873d54ea7507948717c1e3a3f2c0fda7af3e4be7f93e82e1eec3ea4c1c07d967ced2e38ee1a1445f3f8403337e839382d70ca36f74491904387496c65667e918a55feb96835583e7dc728860aefff812f7ec5b0ef664ffbfcf2d07689f8dadf6d9310edc2d07b0b983fedad8eaaf1dc7d1e7a359f44c34d3b7d48cd04b863d0e131c56bbeb384effe28726300917a86014e7218d5889739446415e048b3849d314052fffd044acdd89bf313489e364df8330bb63f5e33ed8832ff1d0c49f2667ce4f0881ed43133f08ce66fb8725a0f336b63a6fc7c95fffb0c4f3c379d394af18d366747d9bc462c43d4c9c585dc4e324ffb72596043e24717ce67f2e2ae0ff948724a0553ab65aa5c769ea8805120b4cce58bdd4e32cf8cf794822c341c222ca7c1664851f21b6f0b3204bfc284e68942c829886d9e0910368aa8eada6ea47947ad18724a0cb39b6ba9c3fa9f10b3c24f1a2f77ec6b4807fe18723e04dae630f47a07490f7851ef2d8ea219fa2e0b4872318c90214140bbf08d2cc8f0a9cfb791e267e511439a598c6519e7fc692fcdc87239e597cff9843683ce6103ef3e1086c7c0b1f7b38027ad163ab17fd41a13ff3e188ff072b39d7af79430100');


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.events VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', 8, '2026-12-26 20:59:52.974+00', '{"method":"task/log","params":{"id":"5d26c101-b6d5-4954-bf2f-ae29f8bfc762","level":"info","step":"checkout","message":"Check out the files","state":"done","durationMs":33}}');
INSERT INTO public.events VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', 1, '2026-12-26 20:59:52.741+00', '{"method":"task/inherited","params":{"item":{"key":"message:037f1b55-8ff1-45cf-8f67-e7ff6d45cb6c","id":"037f1b55-8ff1-45cf-8f67-e7ff6d45cb6c","seq":1,"updatedSeq":18,"at":"2026-12-26T20:59:50.392Z","threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","turnId":"01a2b427-1b66-7cd1-a9b6-7b17a09a588c","status":"completed","type":"userMessage","text":"Sleeping\nSCRIPT [{\"run\":\"git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q\"},{\"reason\":\"so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so \",\"say\":\"Made \\u00fc\\u0000\"}]","mode":"queue"}}}');
INSERT INTO public.events VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', 2, '2026-12-26 20:59:52.741+00', '{"method":"task/inherited","params":{"item":{"key":"log:d5ee120b-cab8-4f14-bcb8-0774260425cd","id":"d5ee120b-cab8-4f14-bcb8-0774260425cd","seq":4,"updatedSeq":8,"at":"2026-12-26T20:59:50.469Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"sandbox","message":"Start the sandbox","state":"done","durationMs":441}}}');
INSERT INTO public.events VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', 3, '2026-12-26 20:59:52.741+00', '{"method":"task/inherited","params":{"item":{"key":"log:64064a04-fd2c-45f4-9183-c1de10c3c423","id":"64064a04-fd2c-45f4-9183-c1de10c3c423","seq":5,"updatedSeq":6,"at":"2026-12-26T20:59:50.469Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"fetch","message":"Fetch the repository","state":"done","durationMs":390}}}');
INSERT INTO public.events VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', 4, '2026-12-26 20:59:52.741+00', '{"method":"task/inherited","params":{"item":{"key":"log:e7aa1574-5589-4205-873d-4b62f97662c3","id":"e7aa1574-5589-4205-873d-4b62f97662c3","seq":9,"updatedSeq":10,"at":"2026-12-26T20:59:50.889Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"checkout","message":"Check out the files","state":"done","durationMs":75}}}');
INSERT INTO public.events VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', 5, '2026-12-26 20:59:52.741+00', '{"method":"task/inherited","params":{"item":{"key":"item:01a2b427-1b66-7cd1-a9b6-7b17a09a588c:exec-e77272ee-23e7-4b06-bb50-4971d0a4bebd","id":"exec-e77272ee-23e7-4b06-bb50-4971d0a4bebd","seq":22,"updatedSeq":23,"at":"2026-12-26T20:59:52.041Z","threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","turnId":"01a2b427-1b66-7cd1-a9b6-7b17a09a588c","status":"completed","type":"commandExecution","command":"/bin/bash -lc ''git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q''","cwd":"/workspace","aggregatedOutput":"","outputTruncated":false,"exitCode":0,"durationMs":0}}}');
INSERT INTO public.events VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', 6, '2026-12-26 20:59:52.741+00', '{"method":"task/inherited","params":{"item":{"key":"item:01a2b427-1b66-7cd1-a9b6-7b17a09a588c:rs_2f33ea871ce44718b3f637a49daced3c","id":"rs_2f33ea871ce44718b3f637a49daced3c","seq":26,"updatedSeq":229,"at":"2026-12-26T20:59:52.103Z","threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","turnId":"01a2b427-1b66-7cd1-a9b6-7b17a09a588c","status":"completed","type":"reasoning","summary":["so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so "],"content":[]}}}');
INSERT INTO public.events VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', 7, '2026-12-26 20:59:52.741+00', '{"method":"task/inherited","params":{"item":{"key":"item:01a2b427-1b66-7cd1-a9b6-7b17a09a588c:msg_0c8413346e24472289b926b3b1c79e4c","id":"msg_0c8413346e24472289b926b3b1c79e4c","seq":230,"updatedSeq":232,"at":"2026-12-26T20:59:52.141Z","threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","turnId":"01a2b427-1b66-7cd1-a9b6-7b17a09a588c","status":"completed","type":"agentMessage","text":"Made ü\u0000","phase":"final_answer"}}}');
INSERT INTO public.events VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', 8, '2026-12-26 20:59:52.741+00', '{"method":"task/inherited","params":{"item":{"key":"turn:01a2b427-1b66-7cd1-a9b6-7b17a09a588c","id":"turn:01a2b427-1b66-7cd1-a9b6-7b17a09a588c","seq":237,"updatedSeq":238,"at":"2026-12-26T20:59:52.158Z","threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","turnId":"01a2b427-1b66-7cd1-a9b6-7b17a09a588c","status":"completed","type":"turnEnd","error":null,"durationMs":601,"changes":{"files":1,"additions":1,"deletions":0}}}}');
INSERT INTO public.events VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', 9, '2026-12-26 20:59:52.741+00', '{"method":"task/inherited","params":{"item":{"key":"message:3a0403cc-bc5b-4acf-8e83-ee979a9dfe93","id":"3a0403cc-bc5b-4acf-8e83-ee979a9dfe93","seq":240,"updatedSeq":245,"at":"2026-12-26T20:59:52.367Z","threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","turnId":"01a2b427-1ebd-7b72-936d-3d12b314958b","status":"completed","type":"userMessage","text":"Second\nSCRIPT [{\"run\":\"echo two >two; git add two; echo three >three\"}]","mode":"queue"}}}');
INSERT INTO public.events VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', 10, '2026-12-26 20:59:52.741+00', '{"method":"task/inherited","params":{"item":{"key":"item:01a2b427-1ebd-7b72-936d-3d12b314958b:exec-d440f959-18ac-4a4e-9f6f-ff5c9be87352","id":"exec-d440f959-18ac-4a4e-9f6f-ff5c9be87352","seq":248,"updatedSeq":249,"at":"2026-12-26T20:59:52.501Z","threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","turnId":"01a2b427-1ebd-7b72-936d-3d12b314958b","status":"completed","type":"commandExecution","command":"/bin/bash -lc ''echo two >two; git add two; echo three >three''","cwd":"/workspace","aggregatedOutput":"","outputTruncated":false,"exitCode":0,"durationMs":0}}}');
INSERT INTO public.events VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', 11, '2026-12-26 20:59:52.741+00', '{"method":"task/inherited","params":{"item":{"key":"item:01a2b427-1ebd-7b72-936d-3d12b314958b:msg_2a3f1bed293d4ec2917409b0f5677710","id":"msg_2a3f1bed293d4ec2917409b0f5677710","seq":253,"updatedSeq":255,"at":"2026-12-26T20:59:52.557Z","threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","turnId":"01a2b427-1ebd-7b72-936d-3d12b314958b","status":"completed","type":"agentMessage","text":"Done.","phase":"final_answer"}}}');
INSERT INTO public.events VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', 12, '2026-12-26 20:59:52.741+00', '{"method":"task/inherited","params":{"item":{"key":"turn:01a2b427-1ebd-7b72-936d-3d12b314958b","id":"turn:01a2b427-1ebd-7b72-936d-3d12b314958b","seq":260,"updatedSeq":261,"at":"2026-12-26T20:59:52.580Z","threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","turnId":"01a2b427-1ebd-7b72-936d-3d12b314958b","status":"completed","type":"turnEnd","error":null,"durationMs":175,"changes":{"files":2,"additions":2,"deletions":0}}}}');
INSERT INTO public.events VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', 13, '2026-12-26 20:59:52.741+00', '{"method":"task/base","params":{"baseCommit":"fb6cb93c152b68be9b0e8d4d0dbc704a0016528b","branch":"main"}}');
INSERT INTO public.events VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', 14, '2026-12-26 20:59:52.741+00', '{"method":"task/forked","params":{"taskId":"0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682","turnId":"01a2b427-1ebd-7b72-936d-3d12b314958b","changes":{"checkpoint":"ea8010bf-b078-4b29-9936-bbb9dd2d5499","files":3,"additions":3,"deletions":0}}}');
INSERT INTO public.events VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', 15, '2026-12-26 20:59:52.741+00', '{"method":"task/status","params":{"status":"completed","error":null}}');
INSERT INTO public.events VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', 1, '2026-12-26 20:59:52.774+00', '{"method":"task/message","params":{"id":"5882bd36-a14c-4554-996d-0b59a75b4f1e","text":"Waiting\nSCRIPT [{\"run\":\"touch allowed\"},{\"run\":\"touch allowed\"}]","mode":"queue","queued":false}}');
INSERT INTO public.events VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', 2, '2026-12-26 20:59:52.774+00', '{"method":"task/status","params":{"status":"queued","error":null}}');
INSERT INTO public.events VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', 3, '2026-12-26 20:59:52.788+00', '{"method":"task/status","params":{"status":"preparing","error":null}}');
INSERT INTO public.events VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', 4, '2026-12-26 20:59:52.798+00', '{"method":"task/log","params":{"id":"813c97d1-69c0-4bed-866b-202f612b2f17","level":"info","step":"sandbox","message":"Start the sandbox","state":"running"}}');
INSERT INTO public.events VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', 5, '2026-12-26 20:59:52.798+00', '{"method":"task/base","params":{"baseCommit":null,"branch":"main"}}');
INSERT INTO public.events VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', 6, '2026-12-26 20:59:52.945+00', '{"method":"task/log","params":{"id":"813c97d1-69c0-4bed-866b-202f612b2f17","level":"info","step":"sandbox","message":"Start the sandbox","state":"done","durationMs":143}}');
INSERT INTO public.events VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', 7, '2026-12-26 20:59:52.945+00', '{"method":"task/log","params":{"id":"5d26c101-b6d5-4954-bf2f-ae29f8bfc762","level":"info","step":"checkout","message":"Check out the files","state":"running"}}');
INSERT INTO public.events VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', 9, '2026-12-26 20:59:53.109+00', '{"method":"configWarning","params":{"summary":"Codex could not find bubblewrap on PATH. Install bubblewrap with your OS package manager. See the sandbox prerequisites: https://developers.openai.com/codex/concepts/sandboxing#prerequisites. Codex will use the bundled bubblewrap in the meantime.","details":null}}');
INSERT INTO public.events VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', 10, '2026-12-26 20:59:53.112+00', '{"method":"remoteControl/status/changed","params":{"status":"disabled","serverName":"berth","installationId":"08ce3486-21d3-4909-8af0-9b5e1f0f5b06","environmentId":null}}');
INSERT INTO public.events VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', 11, '2026-12-26 20:59:53.143+00', '{"method":"task/status","params":{"status":"running","error":null}}');
INSERT INTO public.events VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', 12, '2026-12-26 20:59:53.149+00', '{"method":"thread/started","params":{"thread":{"id":"01a2b427-219f-75e2-92ca-bdd0b41afbec","environments":[{"environmentId":"local","cwd":"/workspace","runtimeWorkspaceRoots":["/workspace"]}],"extra":null,"sessionId":"01a2b427-219f-75e2-92ca-bdd0b41afbec","forkedFromId":null,"attachedToThreadId":null,"parentThreadId":null,"preview":"","ephemeral":false,"section":null,"sectionEnteredAt":null,"projectId":null,"historyMode":"paginated","modelProvider":"berth","model":"gpt-6.3-astra","reasoningEffort":null,"createdAt":1798318793,"updatedAt":1798318793,"recencyAt":1798318793,"status":{"type":"idle"},"path":"/berth/state/codex/sessions/2026/12/26/rollout-2026-12-26T20-59-53-01a2b427-219f-75e2-92ca-bdd0b41afbec.jsonl","cwd":"/workspace","cliVersion":"0.177.3","originator":"berth","source":"vscode","canAcceptDirectInput":true,"threadSource":null,"agentNickname":null,"agentRole":null,"gitInfo":null,"name":null,"daybreakEnabled":null,"daybreakProgramPropagationEnrolled":false,"turns":[]}}}');
INSERT INTO public.events VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', 13, '2026-12-26 20:59:53.158+00', '{"method":"thread/settings/updated","params":{"threadId":"01a2b427-219f-75e2-92ca-bdd0b41afbec","threadSettings":{"disabledPluginIds":[],"cwd":"/workspace","environments":[{"environmentId":"local","cwd":"/workspace","runtimeWorkspaceRoots":["/workspace"]}],"approvalPolicy":"untrusted","approvalsReviewer":"user","sandboxPolicy":{"type":"externalSandbox","networkAccess":"restricted"},"activePermissionProfile":null,"model":"gpt-6.3-astra","modelProvider":"berth","serviceTier":null,"effort":null,"summary":null,"collaborationMode":{"mode":"default","settings":{"model":"gpt-6.3-astra","reasoning_effort":null,"developer_instructions":null}},"multiAgentMode":"explicitRequestOnly","personality":null}}}');
INSERT INTO public.events VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', 14, '2026-12-26 20:59:53.203+00', '{"method":"thread/status/changed","params":{"threadId":"01a2b427-219f-75e2-92ca-bdd0b41afbec","status":{"type":"active","activeFlags":[]}}}');
INSERT INTO public.events VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', 15, '2026-12-26 20:59:53.206+00', '{"method":"turn/started","params":{"threadId":"01a2b427-219f-75e2-92ca-bdd0b41afbec","turn":{"id":"01a2b427-21c0-7381-9c6f-f71d7044361c","clientTurnId":null,"rootTurnId":"01a2b427-21c0-7381-9c6f-f71d7044361c","items":[],"itemsView":"notLoaded","status":"inProgress","error":null,"startedAt":1798318793,"completedAt":null,"durationMs":null}}}');
INSERT INTO public.events VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', 16, '2026-12-26 20:59:53.232+00', '{"method":"item/started","params":{"item":{"type":"userMessage","id":"01a2b427-2208-7ec1-8e7d-da7fea43b00d","clientId":"5882bd36-a14c-4554-996d-0b59a75b4f1e","content":[{"type":"text","text":"Waiting\nSCRIPT [{\"run\":\"touch allowed\"},{\"run\":\"touch allowed\"}]","text_elements":[]}],"startedAtMs":1798318793227,"completedAtMs":null},"threadId":"01a2b427-219f-75e2-92ca-bdd0b41afbec","turnId":"01a2b427-21c0-7381-9c6f-f71d7044361c","startedAtMs":1798318793227}}');
INSERT INTO public.events VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', 17, '2026-12-26 20:59:53.244+00', '{"method":"item/completed","params":{"item":{"type":"userMessage","id":"01a2b427-2208-7ec1-8e7d-da7fea43b00d","clientId":"5882bd36-a14c-4554-996d-0b59a75b4f1e","content":[{"type":"text","text":"Waiting\nSCRIPT [{\"run\":\"touch allowed\"},{\"run\":\"touch allowed\"}]","text_elements":[]}],"startedAtMs":1798318793227,"completedAtMs":1798318793227},"threadId":"01a2b427-219f-75e2-92ca-bdd0b41afbec","turnId":"01a2b427-21c0-7381-9c6f-f71d7044361c","contentTokenCount":null,"completedAtMs":1798318793227}}');
INSERT INTO public.events VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', 18, '2026-12-26 20:59:53.277+00', '{"method":"task/usage","params":{"usage":{"inputTokens":10,"cachedInputTokens":0,"outputTokens":5,"totalTokens":15}}}');
INSERT INTO public.events VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', 19, '2026-12-26 20:59:53.322+00', '{"method":"task/timing","params":{"timing":{"queue":11,"fetch":17,"sandbox":170,"setup":1,"handshake":298,"model":49,"spare":false}}}');
INSERT INTO public.events VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', 20, '2026-12-26 20:59:53.322+00', '{"method":"item/started","params":{"item":{"type":"commandExecution","id":"exec-6f0f305b-fa91-4442-a84a-acf3667eb5ea","pluginId":null,"scriptPath":null,"command":"/bin/bash -lc ''touch allowed''","cwd":"/workspace","processId":null,"source":"agent","status":"inProgress","commandActions":[{"type":"unknown","command":"touch allowed"}],"aggregatedOutput":null,"exitCode":null,"durationMs":null,"startedAtMs":1798318793317,"completedAtMs":null},"threadId":"01a2b427-219f-75e2-92ca-bdd0b41afbec","turnId":"01a2b427-21c0-7381-9c6f-f71d7044361c","startedAtMs":1798318793317}}');
INSERT INTO public.events VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', 21, '2026-12-26 20:59:53.325+00', '{"method":"thread/status/changed","params":{"threadId":"01a2b427-219f-75e2-92ca-bdd0b41afbec","status":{"type":"active","activeFlags":["waitingOnApproval"]}}}');
INSERT INTO public.events VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', 22, '2026-12-26 20:59:53.325+00', '{"method":"request/opened","params":{"id":"62516968-48af-4236-a9f8-f8b55285e7f5","method":"item/commandExecution/requestApproval","params":{"kind":"command","threadId":"01a2b427-219f-75e2-92ca-bdd0b41afbec","turnId":"01a2b427-21c0-7381-9c6f-f71d7044361c","itemId":"exec-6f0f305b-fa91-4442-a84a-acf3667eb5ea","startedAtMs":1798318793317,"environmentId":"local","command":"/bin/bash -lc ''touch allowed''","cwd":"/workspace","commandActions":[{"type":"unknown","command":"touch allowed"}],"proposedExecpolicyAmendment":["touch","allowed"],"availableDecisions":["accept",{"acceptWithExecpolicyAmendment":{"execpolicy_amendment":["touch","allowed"]}},"cancel"]}}}');
INSERT INTO public.events VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', 23, '2026-12-26 20:59:53.325+00', '{"method":"task/status","params":{"status":"waiting","error":null}}');
INSERT INTO public.events VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', 24, '2026-12-26 20:59:53.424+00', '{"method":"task/checkpoint","params":{"id":"d55f95de-2952-460b-9335-f0879c88ff6c","turnId":"01a2b427-21c0-7381-9c6f-f71d7044361c","midTurn":true,"changes":{"checkpoint":"d55f95de-2952-460b-9335-f0879c88ff6c","files":0,"additions":0,"deletions":0}}}');
INSERT INTO public.events VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', 25, '2026-12-26 20:59:54.823+00', '{"method":"task/checkpoint","params":{"id":"504317c8-089d-480f-8e1d-b26e0832a125","turnId":"01a2b427-21c0-7381-9c6f-f71d7044361c","midTurn":false,"changes":{"checkpoint":"d55f95de-2952-460b-9335-f0879c88ff6c","files":0,"additions":0,"deletions":0},"turnChanges":{"checkpoint":"d55f95de-2952-460b-9335-f0879c88ff6c","files":0,"additions":0,"deletions":0}}}');
INSERT INTO public.events VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', 26, '2026-12-26 20:59:54.823+00', '{"method":"turn/completed","params":{"threadId":"01a2b427-219f-75e2-92ca-bdd0b41afbec","turn":{"id":"01a2b427-21c0-7381-9c6f-f71d7044361c","items":[],"status":"interrupted","error":null},"endedByBerth":true}}');
INSERT INTO public.events VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', 27, '2026-12-26 20:59:54.823+00', '{"method":"task/log","params":{"level":"info","message":"The task has gone to sleep while it waits for your answer. Answering wakes it."}}');


--
-- Data for Name: git_credentials; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.idempotency_keys VALUES ('ul7tqa-1ld0usc-1gqri7y-13826g3', '81d125de00d469ca3b9fb80349ce1d280cd5026ef97c73c4c85f04036d2143f4', '0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682', '{"task":{"id":"0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682","title":"Sleeping","ownerId":"00000000-0000-0000-0000-000000000000","sharing":"private","status":"queued","seq":2,"error":null,"pendingRequests":[],"usage":{"inputTokens":0,"cachedInputTokens":0,"outputTokens":0,"totalTokens":0},"changes":null,"baseCommit":null,"branch":null,"undone":[],"workedMs":0,"runningSince":null,"activity":null,"startedAt":"2026-12-26T20:59:50.392Z","repo":"http://127.0.0.1:41639/repo-WLBLry.git","ref":null,"environment":null,"model":null,"effort":null,"approvalPolicy":"never","demo":false,"forkedFrom":null,"attempt":null,"unread":false,"queuePosition":1,"createdAt":"2026-12-26T20:59:50.379Z","updatedAt":"2026-12-26T20:59:50.392Z","archivedAt":null}}', '2026-12-26 20:59:50.379832+00');
INSERT INTO public.idempotency_keys VALUES ('379kpt-obuiz5-61b6qn-19gtxs4', 'eefaeb31195b83f0363dffed6e8c9bfb9beb9cc2b728e5e584de82614ce4f2f0', '0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682', '{"task":{"id":"0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682","title":"Sleeping","ownerId":"00000000-0000-0000-0000-000000000000","sharing":"private","status":"queued","seq":241,"error":null,"pendingRequests":[],"usage":{"inputTokens":20,"cachedInputTokens":0,"outputTokens":10,"totalTokens":30},"changes":{"checkpoint":"53ae660e-50dd-4343-8c8e-d9ed6f90d59d","files":1,"additions":1,"deletions":0},"baseCommit":"fb6cb93c152b68be9b0e8d4d0dbc704a0016528b","branch":"main","undone":[],"workedMs":802,"runningSince":null,"activity":null,"startedAt":"2026-12-26T20:59:52.367Z","threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","timing":{"queue":34,"fetch":432,"sandbox":103,"setup":3,"handshake":782,"model":298,"spare":false},"repo":"http://127.0.0.1:41639/repo-WLBLry.git","ref":null,"environment":null,"model":null,"effort":null,"approvalPolicy":"never","demo":false,"forkedFrom":null,"attempt":null,"unread":false,"queuePosition":null,"createdAt":"2026-12-26T20:59:50.379Z","updatedAt":"2026-12-26T20:59:52.367Z","archivedAt":null},"messageId":"3a0403cc-bc5b-4acf-8e83-ee979a9dfe93"}', '2026-12-26 20:59:52.366128+00');
INSERT INTO public.idempotency_keys VALUES ('1apr7rm-166anj9-4tmoi3-1kzn9vw', '327706c95265a6c2d87706fb0a5b8872ee71b84c28eec02c16231157e942e652', '01c2c0aa-39c9-47c1-8715-b4246d868eaf', '{"task":{"id":"01c2c0aa-39c9-47c1-8715-b4246d868eaf","title":"Sleeping","ownerId":"00000000-0000-0000-0000-000000000000","sharing":"private","status":"completed","seq":15,"error":null,"pendingRequests":[],"usage":{"inputTokens":0,"cachedInputTokens":0,"outputTokens":0,"totalTokens":0},"changes":{"checkpoint":"ea8010bf-b078-4b29-9936-bbb9dd2d5499","files":3,"additions":3,"deletions":0},"baseCommit":"fb6cb93c152b68be9b0e8d4d0dbc704a0016528b","branch":"main","undone":[],"workedMs":0,"runningSince":null,"activity":null,"repo":"http://127.0.0.1:41639/repo-WLBLry.git","ref":null,"environment":null,"model":null,"effort":null,"approvalPolicy":"never","demo":false,"forkedFrom":"0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682","attempt":null,"unread":false,"queuePosition":null,"createdAt":"2026-12-26T20:59:52.736Z","updatedAt":"2026-12-26T20:59:52.741Z","archivedAt":null}}', '2026-12-26 20:59:52.736648+00');
INSERT INTO public.idempotency_keys VALUES ('ko8cr9-hkrj7t-smkagk-lskfb8', '38bd266f4ba0137d700e26d7c7b105517b444fc0be44a281cb135ce1fd57c6a1', '01c2c0aa-39c9-47c1-8715-b4246d868eaf', '{"task":{"id":"01c2c0aa-39c9-47c1-8715-b4246d868eaf","title":"Fork","ownerId":"00000000-0000-0000-0000-000000000000","sharing":"private","status":"completed","seq":15,"error":null,"pendingRequests":[],"usage":{"inputTokens":0,"cachedInputTokens":0,"outputTokens":0,"totalTokens":0},"changes":{"checkpoint":"ea8010bf-b078-4b29-9936-bbb9dd2d5499","files":3,"additions":3,"deletions":0},"baseCommit":"fb6cb93c152b68be9b0e8d4d0dbc704a0016528b","branch":"main","undone":[],"workedMs":0,"runningSince":null,"activity":null,"repo":"http://127.0.0.1:41639/repo-WLBLry.git","ref":null,"environment":null,"model":null,"effort":null,"approvalPolicy":"never","demo":false,"forkedFrom":"0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682","attempt":null,"unread":false,"queuePosition":null,"createdAt":"2026-12-26T20:59:52.736Z","updatedAt":"2026-12-26T20:59:52.762Z","archivedAt":null}}', '2026-12-26 20:59:52.762745+00');
INSERT INTO public.idempotency_keys VALUES ('m9ano1-126l70v-1uyk89x-1i8252g', 'cbe7e9b3f23057ac72b844d2253a435ec55d92f4fb076d6196bbe6734a135d60', '81c96af5-c923-4c32-964c-46c9efbd229b', '{"task":{"id":"81c96af5-c923-4c32-964c-46c9efbd229b","title":"Waiting","ownerId":"00000000-0000-0000-0000-000000000000","sharing":"private","status":"queued","seq":2,"error":null,"pendingRequests":[],"usage":{"inputTokens":0,"cachedInputTokens":0,"outputTokens":0,"totalTokens":0},"changes":null,"baseCommit":null,"branch":null,"undone":[],"workedMs":0,"runningSince":null,"activity":null,"startedAt":"2026-12-26T20:59:52.774Z","repo":null,"ref":null,"environment":null,"model":null,"effort":null,"approvalPolicy":"untrusted","demo":false,"forkedFrom":null,"attempt":null,"unread":false,"queuePosition":1,"createdAt":"2026-12-26T20:59:52.771Z","updatedAt":"2026-12-26T20:59:52.774Z","archivedAt":null}}', '2026-12-26 20:59:52.771212+00');
INSERT INTO public.idempotency_keys VALUES ('13w301n-id885m-jy3vc0-6l5g36', 'c04661d178e5df485dae349b93e6022f0fc892ad5555e69ea37ed3d5f09e9d6e', NULL, '"AfHzVKcYihH7jWV0iPmHaGPuicNMvtvCyTEx7335fU0srjxHi3PyuPktPtGRHSByla5fBQ750Wmb/EZMKG5QvTMmUMA7awii93mw4u+gVR7m59hC4bn83E1xxiZn3f31i/sN4AYS57Ysm2BjvsW3wKbw/4dPIyfhmaSxd/9ElK46eiJ9GQHutmnVSOIGRFEj7WerkRDuG8xxOUPP1irHC80MRGjh0qUCVZbic07R5OtC+AskvQdBZlkdpKhSx6im6/pGX4sEfs46M1pjSzTKrlkQmw8+teQh1iyW24lHiMg47xn3taz0m3YW9j0fGEXKEF2mX5cwabgBMTTjSHEGUFHcafva85m8+yqv8b26l3EYvzdXiUseVC1xdVfX1XGL4fNEROT2nCAPrQEDTSyqVDNneUg8vxbNqGOdlnqozIZRmVlktGiPOGqYLIVcQblwJSyXbv5YnFw2rZeRZEstLQBA4rIGRGf2wpU1TbpOLLag9Ypj+ecTB9/nWQ=="', '2026-12-26 20:59:54.893972+00');
INSERT INTO public.idempotency_keys VALUES ('18xmdzf-v0f76g-17mv7jg-14o8dws', '391e6577072ae6e6b88adf1cf9dc1fa2dd20e7420475bd3aaa32de0049388565', NULL, '{"id":"7c7c2708-9a79-40a5-b564-0112b5ef6019","timeZone":"UTC","paused":true,"name":"Kept","cron":"@daily","task":{"prompt":"Tidy"},"nextAt":null,"lastRun":null,"createdAt":"2026-12-26T20:59:54.932Z"}', '2026-12-26 20:59:54.929584+00');
INSERT INTO public.idempotency_keys VALUES ('110er2a-kiwggx-1qj770a-mr90ab', '4b4bb089bfc9be53cffa0c704901b526fabd16ae4890369399cdcb85b02cce92', NULL, '"9EjvjENbxFCmNOnqkSxBlN8cCwAfrJboV6WM90/MdqD+2cbxZJZ0W1yncrak0Q02kyinRFxVy1/BSE4OyrK0BJnOuEmAkJqoonqIdkID5kCYdyDnaRW+DZFWs2frWDT+HRJbVLf4qnIQqi6B3HLOpY68pqSifwIZe07z6ukB7R0SOgn1ma5MdU4OOdQifa5nHgrIevbsYcmMOiRpHSLXGxBWNZvAd4KkbDLdiENBoZe6HWw5RUJj6P+HnoC6eS6iXlr9ch/p/L0zieN7fO7tTqnIAxjkquS4Xjpf268ItBfPpdElEBpizllAXF03lFv97+DewiCoGZEAAWRPxGHN5mVCngM29JCYyglbB/qGwAmF/snlzjOnaNTnanpKqewtNus7V/dkKvV743ul8Uns7mHllX+H+i5iLAaoqDLYymJfula9ibQO8YZ4xyfyrA1fsd3GcSc6Mj1JcFm6bFj1g/w2F0PORbj6Br4L"', '2026-12-26 20:59:54.939111+00');


--
-- Data for Name: invitations; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: items; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.items VALUES ('0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682', '"log:64064a04-fd2c-45f4-9183-c1de10c3c423"', 5, false, '{"key":"log:64064a04-fd2c-45f4-9183-c1de10c3c423","id":"64064a04-fd2c-45f4-9183-c1de10c3c423","seq":5,"updatedSeq":6,"at":"2026-12-26T20:59:50.469Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"fetch","message":"Fetch the repository","state":"done","durationMs":390}');
INSERT INTO public.items VALUES ('0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682', '"log:d5ee120b-cab8-4f14-bcb8-0774260425cd"', 4, false, '{"key":"log:d5ee120b-cab8-4f14-bcb8-0774260425cd","id":"d5ee120b-cab8-4f14-bcb8-0774260425cd","seq":4,"updatedSeq":8,"at":"2026-12-26T20:59:50.469Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"sandbox","message":"Start the sandbox","state":"done","durationMs":441}');
INSERT INTO public.items VALUES ('0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682', '"log:e7aa1574-5589-4205-873d-4b62f97662c3"', 9, false, '{"key":"log:e7aa1574-5589-4205-873d-4b62f97662c3","id":"e7aa1574-5589-4205-873d-4b62f97662c3","seq":9,"updatedSeq":10,"at":"2026-12-26T20:59:50.889Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"checkout","message":"Check out the files","state":"done","durationMs":75}');
INSERT INTO public.items VALUES ('0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682', '"message:037f1b55-8ff1-45cf-8f67-e7ff6d45cb6c"', 1, false, '{"key":"message:037f1b55-8ff1-45cf-8f67-e7ff6d45cb6c","id":"037f1b55-8ff1-45cf-8f67-e7ff6d45cb6c","seq":1,"updatedSeq":18,"at":"2026-12-26T20:59:50.392Z","threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","turnId":"01a2b427-1b66-7cd1-a9b6-7b17a09a588c","status":"completed","type":"userMessage","text":"Sleeping\nSCRIPT [{\"run\":\"git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q\"},{\"reason\":\"so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so \",\"say\":\"Made \\u00fc\\u0000\"}]","mode":"queue"}');
INSERT INTO public.items VALUES ('0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682', '"item:01a2b427-1b66-7cd1-a9b6-7b17a09a588c:exec-e77272ee-23e7-4b06-bb50-4971d0a4bebd"', 22, false, '{"key":"item:01a2b427-1b66-7cd1-a9b6-7b17a09a588c:exec-e77272ee-23e7-4b06-bb50-4971d0a4bebd","id":"exec-e77272ee-23e7-4b06-bb50-4971d0a4bebd","seq":22,"updatedSeq":23,"at":"2026-12-26T20:59:52.041Z","threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","turnId":"01a2b427-1b66-7cd1-a9b6-7b17a09a588c","status":"completed","type":"commandExecution","command":"/bin/bash -lc ''git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q''","cwd":"/workspace","aggregatedOutput":"","outputTruncated":false,"exitCode":0,"durationMs":0}');
INSERT INTO public.items VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', '"log:d5ee120b-cab8-4f14-bcb8-0774260425cd"', 2, false, '{"key":"log:d5ee120b-cab8-4f14-bcb8-0774260425cd","id":"d5ee120b-cab8-4f14-bcb8-0774260425cd","seq":2,"updatedSeq":2,"at":"2026-12-26T20:59:50.469Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"sandbox","message":"Start the sandbox","state":"done","durationMs":441}');
INSERT INTO public.items VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', '"log:64064a04-fd2c-45f4-9183-c1de10c3c423"', 3, false, '{"key":"log:64064a04-fd2c-45f4-9183-c1de10c3c423","id":"64064a04-fd2c-45f4-9183-c1de10c3c423","seq":3,"updatedSeq":3,"at":"2026-12-26T20:59:50.469Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"fetch","message":"Fetch the repository","state":"done","durationMs":390}');
INSERT INTO public.items VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', '"log:e7aa1574-5589-4205-873d-4b62f97662c3"', 4, false, '{"key":"log:e7aa1574-5589-4205-873d-4b62f97662c3","id":"e7aa1574-5589-4205-873d-4b62f97662c3","seq":4,"updatedSeq":4,"at":"2026-12-26T20:59:50.889Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"checkout","message":"Check out the files","state":"done","durationMs":75}');
INSERT INTO public.items VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', '"item:01a2b427-1b66-7cd1-a9b6-7b17a09a588c:exec-e77272ee-23e7-4b06-bb50-4971d0a4bebd"', 5, false, '{"key":"item:01a2b427-1b66-7cd1-a9b6-7b17a09a588c:exec-e77272ee-23e7-4b06-bb50-4971d0a4bebd","id":"exec-e77272ee-23e7-4b06-bb50-4971d0a4bebd","seq":5,"updatedSeq":5,"at":"2026-12-26T20:59:52.041Z","threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","turnId":"01a2b427-1b66-7cd1-a9b6-7b17a09a588c","status":"completed","type":"commandExecution","command":"/bin/bash -lc ''git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q''","cwd":"/workspace","aggregatedOutput":"","outputTruncated":false,"exitCode":0,"durationMs":0}');
INSERT INTO public.items VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', '"item:01a2b427-1b66-7cd1-a9b6-7b17a09a588c:rs_2f33ea871ce44718b3f637a49daced3c"', 6, false, '{"key":"item:01a2b427-1b66-7cd1-a9b6-7b17a09a588c:rs_2f33ea871ce44718b3f637a49daced3c","id":"rs_2f33ea871ce44718b3f637a49daced3c","seq":6,"updatedSeq":6,"at":"2026-12-26T20:59:52.103Z","threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","turnId":"01a2b427-1b66-7cd1-a9b6-7b17a09a588c","status":"completed","type":"reasoning","summary":["so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so "],"content":[]}');
INSERT INTO public.items VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', '"item:01a2b427-1b66-7cd1-a9b6-7b17a09a588c:msg_0c8413346e24472289b926b3b1c79e4c"', 7, false, '{"key":"item:01a2b427-1b66-7cd1-a9b6-7b17a09a588c:msg_0c8413346e24472289b926b3b1c79e4c","id":"msg_0c8413346e24472289b926b3b1c79e4c","seq":7,"updatedSeq":7,"at":"2026-12-26T20:59:52.141Z","threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","turnId":"01a2b427-1b66-7cd1-a9b6-7b17a09a588c","status":"completed","type":"agentMessage","text":"Made ü\u0000","phase":"final_answer"}');
INSERT INTO public.items VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', '"turn:01a2b427-1b66-7cd1-a9b6-7b17a09a588c"', 8, false, '{"key":"turn:01a2b427-1b66-7cd1-a9b6-7b17a09a588c","id":"turn:01a2b427-1b66-7cd1-a9b6-7b17a09a588c","seq":8,"updatedSeq":8,"at":"2026-12-26T20:59:52.158Z","threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","turnId":"01a2b427-1b66-7cd1-a9b6-7b17a09a588c","status":"completed","type":"turnEnd","error":null,"durationMs":601,"changes":{"files":1,"additions":1,"deletions":0}}');
INSERT INTO public.items VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', '"message:3a0403cc-bc5b-4acf-8e83-ee979a9dfe93"', 9, false, '{"key":"message:3a0403cc-bc5b-4acf-8e83-ee979a9dfe93","id":"3a0403cc-bc5b-4acf-8e83-ee979a9dfe93","seq":9,"updatedSeq":9,"at":"2026-12-26T20:59:52.367Z","threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","turnId":"01a2b427-1ebd-7b72-936d-3d12b314958b","status":"completed","type":"userMessage","text":"Second\nSCRIPT [{\"run\":\"echo two >two; git add two; echo three >three\"}]","mode":"queue"}');
INSERT INTO public.items VALUES ('0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682', '"item:01a2b427-1b66-7cd1-a9b6-7b17a09a588c:rs_2f33ea871ce44718b3f637a49daced3c"', 26, false, '{"key":"item:01a2b427-1b66-7cd1-a9b6-7b17a09a588c:rs_2f33ea871ce44718b3f637a49daced3c","id":"rs_2f33ea871ce44718b3f637a49daced3c","seq":26,"updatedSeq":229,"at":"2026-12-26T20:59:52.103Z","threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","turnId":"01a2b427-1b66-7cd1-a9b6-7b17a09a588c","status":"completed","type":"reasoning","summary":["so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so "],"content":[]}');
INSERT INTO public.items VALUES ('0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682', '"item:01a2b427-1b66-7cd1-a9b6-7b17a09a588c:msg_0c8413346e24472289b926b3b1c79e4c"', 230, false, '{"key":"item:01a2b427-1b66-7cd1-a9b6-7b17a09a588c:msg_0c8413346e24472289b926b3b1c79e4c","id":"msg_0c8413346e24472289b926b3b1c79e4c","seq":230,"updatedSeq":232,"at":"2026-12-26T20:59:52.141Z","threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","turnId":"01a2b427-1b66-7cd1-a9b6-7b17a09a588c","status":"completed","type":"agentMessage","text":"Made ü\u0000","phase":"final_answer"}');
INSERT INTO public.items VALUES ('0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682', '"turn:01a2b427-1b66-7cd1-a9b6-7b17a09a588c"', 237, false, '{"key":"turn:01a2b427-1b66-7cd1-a9b6-7b17a09a588c","id":"turn:01a2b427-1b66-7cd1-a9b6-7b17a09a588c","seq":237,"updatedSeq":238,"at":"2026-12-26T20:59:52.158Z","threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","turnId":"01a2b427-1b66-7cd1-a9b6-7b17a09a588c","status":"completed","type":"turnEnd","error":null,"durationMs":601,"changes":{"files":1,"additions":1,"deletions":0}}');
INSERT INTO public.items VALUES ('0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682', '"message:3a0403cc-bc5b-4acf-8e83-ee979a9dfe93"', 240, false, '{"key":"message:3a0403cc-bc5b-4acf-8e83-ee979a9dfe93","id":"3a0403cc-bc5b-4acf-8e83-ee979a9dfe93","seq":240,"updatedSeq":245,"at":"2026-12-26T20:59:52.367Z","threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","turnId":"01a2b427-1ebd-7b72-936d-3d12b314958b","status":"completed","type":"userMessage","text":"Second\nSCRIPT [{\"run\":\"echo two >two; git add two; echo three >three\"}]","mode":"queue"}');
INSERT INTO public.items VALUES ('0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682', '"item:01a2b427-1ebd-7b72-936d-3d12b314958b:exec-d440f959-18ac-4a4e-9f6f-ff5c9be87352"', 248, false, '{"key":"item:01a2b427-1ebd-7b72-936d-3d12b314958b:exec-d440f959-18ac-4a4e-9f6f-ff5c9be87352","id":"exec-d440f959-18ac-4a4e-9f6f-ff5c9be87352","seq":248,"updatedSeq":249,"at":"2026-12-26T20:59:52.501Z","threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","turnId":"01a2b427-1ebd-7b72-936d-3d12b314958b","status":"completed","type":"commandExecution","command":"/bin/bash -lc ''echo two >two; git add two; echo three >three''","cwd":"/workspace","aggregatedOutput":"","outputTruncated":false,"exitCode":0,"durationMs":0}');
INSERT INTO public.items VALUES ('0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682', '"item:01a2b427-1ebd-7b72-936d-3d12b314958b:msg_2a3f1bed293d4ec2917409b0f5677710"', 253, false, '{"key":"item:01a2b427-1ebd-7b72-936d-3d12b314958b:msg_2a3f1bed293d4ec2917409b0f5677710","id":"msg_2a3f1bed293d4ec2917409b0f5677710","seq":253,"updatedSeq":255,"at":"2026-12-26T20:59:52.557Z","threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","turnId":"01a2b427-1ebd-7b72-936d-3d12b314958b","status":"completed","type":"agentMessage","text":"Done.","phase":"final_answer"}');
INSERT INTO public.items VALUES ('0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682', '"turn:01a2b427-1ebd-7b72-936d-3d12b314958b"', 260, false, '{"key":"turn:01a2b427-1ebd-7b72-936d-3d12b314958b","id":"turn:01a2b427-1ebd-7b72-936d-3d12b314958b","seq":260,"updatedSeq":261,"at":"2026-12-26T20:59:52.580Z","threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","turnId":"01a2b427-1ebd-7b72-936d-3d12b314958b","status":"completed","type":"turnEnd","error":null,"durationMs":175,"changes":{"files":2,"additions":2,"deletions":0}}');
INSERT INTO public.items VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', '"message:037f1b55-8ff1-45cf-8f67-e7ff6d45cb6c"', 1, false, '{"key":"message:037f1b55-8ff1-45cf-8f67-e7ff6d45cb6c","id":"037f1b55-8ff1-45cf-8f67-e7ff6d45cb6c","seq":1,"updatedSeq":1,"at":"2026-12-26T20:59:50.392Z","threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","turnId":"01a2b427-1b66-7cd1-a9b6-7b17a09a588c","status":"completed","type":"userMessage","text":"Sleeping\nSCRIPT [{\"run\":\"git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q\"},{\"reason\":\"so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so \",\"say\":\"Made \\u00fc\\u0000\"}]","mode":"queue"}');
INSERT INTO public.items VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', '"item:01a2b427-1ebd-7b72-936d-3d12b314958b:exec-d440f959-18ac-4a4e-9f6f-ff5c9be87352"', 10, false, '{"key":"item:01a2b427-1ebd-7b72-936d-3d12b314958b:exec-d440f959-18ac-4a4e-9f6f-ff5c9be87352","id":"exec-d440f959-18ac-4a4e-9f6f-ff5c9be87352","seq":10,"updatedSeq":10,"at":"2026-12-26T20:59:52.501Z","threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","turnId":"01a2b427-1ebd-7b72-936d-3d12b314958b","status":"completed","type":"commandExecution","command":"/bin/bash -lc ''echo two >two; git add two; echo three >three''","cwd":"/workspace","aggregatedOutput":"","outputTruncated":false,"exitCode":0,"durationMs":0}');
INSERT INTO public.items VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', '"item:01a2b427-1ebd-7b72-936d-3d12b314958b:msg_2a3f1bed293d4ec2917409b0f5677710"', 11, false, '{"key":"item:01a2b427-1ebd-7b72-936d-3d12b314958b:msg_2a3f1bed293d4ec2917409b0f5677710","id":"msg_2a3f1bed293d4ec2917409b0f5677710","seq":11,"updatedSeq":11,"at":"2026-12-26T20:59:52.557Z","threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","turnId":"01a2b427-1ebd-7b72-936d-3d12b314958b","status":"completed","type":"agentMessage","text":"Done.","phase":"final_answer"}');
INSERT INTO public.items VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', '"turn:01a2b427-1ebd-7b72-936d-3d12b314958b"', 12, false, '{"key":"turn:01a2b427-1ebd-7b72-936d-3d12b314958b","id":"turn:01a2b427-1ebd-7b72-936d-3d12b314958b","seq":12,"updatedSeq":12,"at":"2026-12-26T20:59:52.580Z","threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","turnId":"01a2b427-1ebd-7b72-936d-3d12b314958b","status":"completed","type":"turnEnd","error":null,"durationMs":175,"changes":{"files":2,"additions":2,"deletions":0}}');
INSERT INTO public.items VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', '"log:14"', 14, false, '{"key":"log:14","id":"log:14","seq":14,"updatedSeq":14,"at":"2026-12-26T20:59:52.741Z","threadId":null,"turnId":"01a2b427-1ebd-7b72-936d-3d12b314958b","status":"completed","type":"log","level":"info","message":"Forked here, with the files as they were."}');
INSERT INTO public.items VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', '"log:813c97d1-69c0-4bed-866b-202f612b2f17"', 4, false, '{"key":"log:813c97d1-69c0-4bed-866b-202f612b2f17","id":"813c97d1-69c0-4bed-866b-202f612b2f17","seq":4,"updatedSeq":6,"at":"2026-12-26T20:59:52.798Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"sandbox","message":"Start the sandbox","state":"done","durationMs":143}');
INSERT INTO public.items VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', '"log:5d26c101-b6d5-4954-bf2f-ae29f8bfc762"', 7, false, '{"key":"log:5d26c101-b6d5-4954-bf2f-ae29f8bfc762","id":"5d26c101-b6d5-4954-bf2f-ae29f8bfc762","seq":7,"updatedSeq":8,"at":"2026-12-26T20:59:52.945Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"checkout","message":"Check out the files","state":"done","durationMs":33}');
INSERT INTO public.items VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', '"message:5882bd36-a14c-4554-996d-0b59a75b4f1e"', 1, false, '{"key":"message:5882bd36-a14c-4554-996d-0b59a75b4f1e","id":"5882bd36-a14c-4554-996d-0b59a75b4f1e","seq":1,"updatedSeq":16,"at":"2026-12-26T20:59:52.774Z","threadId":"01a2b427-219f-75e2-92ca-bdd0b41afbec","turnId":"01a2b427-21c0-7381-9c6f-f71d7044361c","status":"completed","type":"userMessage","text":"Waiting\nSCRIPT [{\"run\":\"touch allowed\"},{\"run\":\"touch allowed\"}]","mode":"queue"}');
INSERT INTO public.items VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', '"request:62516968-48af-4236-a9f8-f8b55285e7f5"', 22, true, '{"key":"request:62516968-48af-4236-a9f8-f8b55285e7f5","id":"62516968-48af-4236-a9f8-f8b55285e7f5","seq":22,"updatedSeq":22,"at":"2026-12-26T20:59:53.325Z","threadId":null,"turnId":null,"status":"inProgress","type":"request","method":"item/commandExecution/requestApproval","params":{"kind":"command","threadId":"01a2b427-219f-75e2-92ca-bdd0b41afbec","turnId":"01a2b427-21c0-7381-9c6f-f71d7044361c","itemId":"exec-6f0f305b-fa91-4442-a84a-acf3667eb5ea","startedAtMs":1798318793317,"environmentId":"local","command":"/bin/bash -lc ''touch allowed''","cwd":"/workspace","commandActions":[{"type":"unknown","command":"touch allowed"}],"proposedExecpolicyAmendment":["touch","allowed"],"availableDecisions":["accept",{"acceptWithExecpolicyAmendment":{"execpolicy_amendment":["touch","allowed"]}},"cancel"]},"decision":null}');
INSERT INTO public.items VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', '"item:01a2b427-21c0-7381-9c6f-f71d7044361c:exec-6f0f305b-fa91-4442-a84a-acf3667eb5ea"', 20, false, '{"key":"item:01a2b427-21c0-7381-9c6f-f71d7044361c:exec-6f0f305b-fa91-4442-a84a-acf3667eb5ea","id":"exec-6f0f305b-fa91-4442-a84a-acf3667eb5ea","seq":20,"updatedSeq":26,"at":"2026-12-26T20:59:53.322Z","threadId":"01a2b427-219f-75e2-92ca-bdd0b41afbec","turnId":"01a2b427-21c0-7381-9c6f-f71d7044361c","status":"unfinished","type":"commandExecution","command":"/bin/bash -lc ''touch allowed''","cwd":"/workspace","aggregatedOutput":"","outputTruncated":false,"exitCode":null,"durationMs":null}');
INSERT INTO public.items VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', '"turn:01a2b427-21c0-7381-9c6f-f71d7044361c"', 26, false, '{"key":"turn:01a2b427-21c0-7381-9c6f-f71d7044361c","id":"turn:01a2b427-21c0-7381-9c6f-f71d7044361c","seq":26,"updatedSeq":26,"at":"2026-12-26T20:59:54.823Z","threadId":"01a2b427-219f-75e2-92ca-bdd0b41afbec","turnId":"01a2b427-21c0-7381-9c6f-f71d7044361c","status":"interrupted","type":"turnEnd","error":null,"durationMs":null}');
INSERT INTO public.items VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', '"log:27"', 27, false, '{"key":"log:27","id":"log:27","seq":27,"updatedSeq":27,"at":"2026-12-26T20:59:54.823Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","message":"The task has gone to sleep while it waits for your answer. Answering wakes it."}');


--
-- Data for Name: loose_objects; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.migrations VALUES (1, '2026-12-26 20:59:49.497123+00');
INSERT INTO public.migrations VALUES (2, '2026-12-26 20:59:49.497123+00');
INSERT INTO public.migrations VALUES (3, '2026-12-26 20:59:49.497123+00');
INSERT INTO public.migrations VALUES (4, '2026-12-26 20:59:49.497123+00');
INSERT INTO public.migrations VALUES (5, '2026-12-26 20:59:49.497123+00');
INSERT INTO public.migrations VALUES (6, '2026-12-26 20:59:49.497123+00');
INSERT INTO public.migrations VALUES (7, '2026-12-26 20:59:49.497123+00');


--
-- Data for Name: monthly_usage; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.monthly_usage VALUES ('00000000-0000-0000-0000-000000000000', '2026-12-01', '0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682', 60);
INSERT INTO public.monthly_usage VALUES ('00000000-0000-0000-0000-000000000000', '2026-12-01', '81c96af5-c923-4c32-964c-46c9efbd229b', 15);


--
-- Data for Name: notifications; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: push_subscriptions; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: pushed_commits; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: schedules; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.schedules VALUES ('7c7c2708-9a79-40a5-b564-0112b5ef6019', '00000000-0000-0000-0000-000000000000', '{"timeZone":"UTC","paused":true,"name":"Kept","cron":"@daily","task":{"prompt":"Tidy"}}', NULL, NULL, '2026-12-26 20:59:54.932201+00');


--
-- Data for Name: search_entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.search_entries VALUES ('0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682', 'title', '''sleeping''');
INSERT INTO public.search_entries VALUES ('0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682', '"message:037f1b55-8ff1-45cf-8f67-e7ff6d45cb6c"', '''add'' ''aside'' ''commit'' ''echo'' ''git'' ''made'' ''md'' ''one'' ''q'' ''qc'' ''qm'' ''readme'' ''reason'' ''run'' ''say'' ''script'' ''sleeping'' ''so'' ''stash'' ''switch'' ''u0000'' ''u00fc'' ''work''');
INSERT INTO public.search_entries VALUES ('0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682', '"item:01a2b427-1b66-7cd1-a9b6-7b17a09a588c:msg_0c8413346e24472289b926b3b1c79e4c"', '''made'' ''u''');
INSERT INTO public.search_entries VALUES ('0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682', '"message:3a0403cc-bc5b-4acf-8e83-ee979a9dfe93"', '''add'' ''echo'' ''git'' ''run'' ''script'' ''second'' ''three'' ''two''');
INSERT INTO public.search_entries VALUES ('0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682', '"item:01a2b427-1ebd-7b72-936d-3d12b314958b:msg_2a3f1bed293d4ec2917409b0f5677710"', '''done''');
INSERT INTO public.search_entries VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', '"message:037f1b55-8ff1-45cf-8f67-e7ff6d45cb6c"', '''add'' ''aside'' ''commit'' ''echo'' ''git'' ''made'' ''md'' ''one'' ''q'' ''qc'' ''qm'' ''readme'' ''reason'' ''run'' ''say'' ''script'' ''sleeping'' ''so'' ''stash'' ''switch'' ''u0000'' ''u00fc'' ''work''');
INSERT INTO public.search_entries VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', '"item:01a2b427-1b66-7cd1-a9b6-7b17a09a588c:msg_0c8413346e24472289b926b3b1c79e4c"', '''made'' ''u''');
INSERT INTO public.search_entries VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', '"message:3a0403cc-bc5b-4acf-8e83-ee979a9dfe93"', '''add'' ''echo'' ''git'' ''run'' ''script'' ''second'' ''three'' ''two''');
INSERT INTO public.search_entries VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', '"item:01a2b427-1ebd-7b72-936d-3d12b314958b:msg_2a3f1bed293d4ec2917409b0f5677710"', '''done''');
INSERT INTO public.search_entries VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', 'title', '''fork''');
INSERT INTO public.search_entries VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', 'title', '''waiting''');
INSERT INTO public.search_entries VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', '"message:5882bd36-a14c-4554-996d-0b59a75b4f1e"', '''allowed'' ''run'' ''script'' ''touch'' ''waiting''');


--
-- Data for Name: secrets; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: settings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.settings VALUES ('installation', '9d3dc0f5-d3b9-4777-9d0f-4b118c3c265a');
INSERT INTO public.settings VALUES ('deletions', '0');
INSERT INTO public.settings VALUES ('revocations', '0');


--
-- Data for Name: spares; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: tasks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tasks OVERRIDING SYSTEM VALUE VALUES ('81c96af5-c923-4c32-964c-46c9efbd229b', 3, 'Waiting', NULL, NULL, NULL, NULL, 'untrusted', false, NULL, 'waiting', 27, '{"error":null,"pendingRequests":[{"id":"62516968-48af-4236-a9f8-f8b55285e7f5","method":"item/commandExecution/requestApproval","params":{"kind":"command","threadId":"01a2b427-219f-75e2-92ca-bdd0b41afbec","turnId":"01a2b427-21c0-7381-9c6f-f71d7044361c","itemId":"exec-6f0f305b-fa91-4442-a84a-acf3667eb5ea","startedAtMs":1798318793317,"environmentId":"local","command":"/bin/bash -lc ''touch allowed''","cwd":"/workspace","commandActions":[{"type":"unknown","command":"touch allowed"}],"proposedExecpolicyAmendment":["touch","allowed"],"availableDecisions":["accept",{"acceptWithExecpolicyAmendment":{"execpolicy_amendment":["touch","allowed"]}},"cancel"]}}],"usage":{"inputTokens":10,"cachedInputTokens":0,"outputTokens":5,"totalTokens":15},"changes":{"checkpoint":"d55f95de-2952-460b-9335-f0879c88ff6c","files":0,"additions":0,"deletions":0},"baseCommit":null,"branch":"main","undone":[],"workedMs":182,"runningSince":null,"activity":null,"startedAt":"2026-12-26T20:59:52.774Z","threadId":"01a2b427-219f-75e2-92ca-bdd0b41afbec","timing":{"queue":11,"fetch":17,"sandbox":170,"setup":1,"handshake":298,"model":49,"spare":false}}', 27, 262144, 1, NULL, 2, NULL, 0, 21, '{"base":{"commit":null,"branch":"main","remoteBranches":{}},"session":null,"models":["gpt-6.3-astra"],"approvalPolicy":"untrusted","outcome":{"status":"interrupted","error":null},"falseStarts":0,"note":null}', NULL, NULL, '504317c8-089d-480f-8e1d-b26e0832a125', '2026-12-26 20:59:52.773279+00', '2026-12-26 20:59:52.771212+00', '2026-12-26 20:59:54.823+00', NULL, false, NULL, NULL, false, '821', NULL, '00000000-0000-0000-0000-000000000000', 'private', NULL, NULL);
INSERT INTO public.tasks OVERRIDING SYSTEM VALUE VALUES ('01c2c0aa-39c9-47c1-8715-b4246d868eaf', 2, 'Fork', 'http://127.0.0.1:41639/repo-WLBLry.git', NULL, NULL, NULL, 'never', false, '0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682', 'completed', 15, '{"error":null,"pendingRequests":[],"usage":{"inputTokens":0,"cachedInputTokens":0,"outputTokens":0,"totalTokens":0},"changes":{"checkpoint":"ea8010bf-b078-4b29-9936-bbb9dd2d5499","files":3,"additions":3,"deletions":0},"baseCommit":"fb6cb93c152b68be9b0e8d4d0dbc704a0016528b","branch":"main","undone":[],"workedMs":0,"runningSince":null,"activity":null}', 15, 262144, 0, NULL, 0, NULL, 0, 0, NULL, NULL, NULL, 'ea8010bf-b078-4b29-9936-bbb9dd2d5499', '2026-12-26 20:59:52.740339+00', '2026-12-26 20:59:52.736648+00', '2026-12-26 20:59:52.762745+00', NULL, false, NULL, NULL, false, '792', NULL, '00000000-0000-0000-0000-000000000000', 'private', NULL, NULL);
INSERT INTO public.tasks OVERRIDING SYSTEM VALUE VALUES ('0c7dcefd-9a7f-44ea-b5ea-cd5f0d8fb682', 1, 'Sleeping', 'http://127.0.0.1:41639/repo-WLBLry.git', NULL, NULL, NULL, 'never', false, NULL, 'completed', 262, '{"error":null,"pendingRequests":[],"usage":{"inputTokens":40,"cachedInputTokens":0,"outputTokens":20,"totalTokens":60},"changes":{"checkpoint":"ea8010bf-b078-4b29-9936-bbb9dd2d5499","files":3,"additions":3,"deletions":0},"baseCommit":"fb6cb93c152b68be9b0e8d4d0dbc704a0016528b","branch":"main","undone":[],"workedMs":1139,"runningSince":null,"activity":null,"startedAt":"2026-12-26T20:59:52.367Z","threadId":"01a2b427-1acd-7de1-aee0-ce92cfa1e274","timing":{"queue":34,"fetch":432,"sandbox":103,"setup":3,"handshake":782,"model":298,"spare":false}}', 262, 262144, 2, NULL, 2, NULL, 0, 47, '{"base":{"commit":"fb6cb93c152b68be9b0e8d4d0dbc704a0016528b","branch":"main","onDefaultBranch":true,"remoteBranches":{"main":"fb6cb93c152b68be9b0e8d4d0dbc704a0016528b"}},"session":null,"models":["gpt-6.3-astra"],"approvalPolicy":"never","outcome":{"status":"completed","error":null},"falseStarts":0,"note":null}', NULL, NULL, 'ea8010bf-b078-4b29-9936-bbb9dd2d5499', '2026-12-26 20:59:52.369705+00', '2026-12-26 20:59:50.379832+00', '2026-12-26 20:59:52.71+00', NULL, true, NULL, NULL, false, '789', NULL, '00000000-0000-0000-0000-000000000000', 'private', NULL, NULL);


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: trigger_tasks; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: triggers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.triggers VALUES ('6bd73273-ae46-4c71-817a-388c57d88361', '00000000-0000-0000-0000-000000000000', '{"key":null,"when":{"action":"opened"},"auth":"signature","paused":false,"name":"Kept","task":{"prompt":"{{text}}"}}', 'SOpkh6YBMIiORMWvQz49AigDr2mBc/3qtUuv5/YQ17N+EMw/ht9Ksv28r1Q06DqBvdGm7dw7H6IQGwNk5CTqGi2Xhr2YENPx8MpZggIU', '2026-12-26 20:59:54.941345+00');


--
-- Data for Name: upload_chunks; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: uploads; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.users VALUES ('00000000-0000-0000-0000-000000000000', 'Admin', NULL, NULL, 'admin', NULL, NULL, false, '2026-12-26 20:59:52.784734+00', '2026-12-26 20:59:49.497123+00');


--
-- Data for Name: webhooks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.webhooks VALUES ('750aa34c-dc5c-40e2-98a0-f0e3081843f1', '00000000-0000-0000-0000-000000000000', 'https://example.com/hook', '{task.queued,task.preparing,task.running,task.waiting,task.completed,task.interrupted,task.failed,request.opened,request.resolved}', 'WYKTxoKBWs5TjePWUrBwmH5ml+ocASo0mYIkRL/+pAbHBax0po/sgnmmAnj5V12jDyrQnbm2wJlcQ+7x8Nq8sJUlEugyByflkrvn/EUh', true, '2026-12-26 20:59:54.896705+00');


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.workers VALUES ('e75cc1fc-dcae-47e2-9f10-9d95c6fcbbbe', 'bubblewrap', 'bubblewrap:97e56067-3c5c-488a-b65e-a7c2758d6d75', 4, '{"baseUrl":"http://127.0.0.1:36045/v1","name":null}', '2026-12-26 20:59:49.770161+00', '2026-12-26 20:59:54.85195+00', '2026-12-26 21:00:09.85195+00', 'http://127.0.0.1:40995', '0.1.0');


--
-- Name: audit_log_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.audit_log_id_seq', 8, true);


--
-- Name: base_packs_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.base_packs_id_seq', 1, true);


--
-- Name: commands_position_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.commands_position_seq', 3, true);


--
-- Name: deliveries_position_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.deliveries_position_seq', 1, false);


--
-- Name: tasks_position_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.tasks_position_seq', 3, true);


--
-- Name: attachments attachments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.attachments
    ADD CONSTRAINT attachments_pkey PRIMARY KEY (task_id, id);


--
-- Name: audit_log audit_log_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT audit_log_pkey PRIMARY KEY (id);


--
-- Name: base_chunks base_chunks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.base_chunks
    ADD CONSTRAINT base_chunks_pkey PRIMARY KEY (pack_id, "position");


--
-- Name: base_packs base_packs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.base_packs
    ADD CONSTRAINT base_packs_pkey PRIMARY KEY (id);


--
-- Name: chatgpt_accounts chatgpt_accounts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chatgpt_accounts
    ADD CONSTRAINT chatgpt_accounts_pkey PRIMARY KEY (user_id);


--
-- Name: checkpoint_chunks checkpoint_chunks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkpoint_chunks
    ADD CONSTRAINT checkpoint_chunks_pkey PRIMARY KEY (checkpoint_id, blob, "position");


--
-- Name: checkpoints checkpoints_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_pkey PRIMARY KEY (id);


--
-- Name: chunks chunks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chunks
    ADD CONSTRAINT chunks_pkey PRIMARY KEY (hash);


--
-- Name: codex_imports codex_imports_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.codex_imports
    ADD CONSTRAINT codex_imports_pkey PRIMARY KEY (user_id);


--
-- Name: commands commands_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.commands
    ADD CONSTRAINT commands_pkey PRIMARY KEY (id);


--
-- Name: daily_usage daily_usage_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.daily_usage
    ADD CONSTRAINT daily_usage_pkey PRIMARY KEY (day, task_id);


--
-- Name: deliveries deliveries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_pkey PRIMARY KEY (id);


--
-- Name: environments environments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.environments
    ADD CONSTRAINT environments_pkey PRIMARY KEY (id);


--
-- Name: event_pages event_pages_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.event_pages
    ADD CONSTRAINT event_pages_pkey PRIMARY KEY (task_id, through);


--
-- Name: events events_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_pkey PRIMARY KEY (task_id, seq);


--
-- Name: git_credentials git_credentials_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.git_credentials
    ADD CONSTRAINT git_credentials_pkey PRIMARY KEY (id);


--
-- Name: git_credentials git_credentials_user_id_origin_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.git_credentials
    ADD CONSTRAINT git_credentials_user_id_origin_key UNIQUE (user_id, origin);


--
-- Name: idempotency_keys idempotency_keys_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (key);


--
-- Name: invitations invitations_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_hash_key UNIQUE (hash);


--
-- Name: invitations invitations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_pkey PRIMARY KEY (id);


--
-- Name: items items_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.items
    ADD CONSTRAINT items_pkey PRIMARY KEY (task_id, key);


--
-- Name: loose_objects loose_objects_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.loose_objects
    ADD CONSTRAINT loose_objects_pkey PRIMARY KEY (key);


--
-- Name: migrations migrations_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (version);


--
-- Name: monthly_usage monthly_usage_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.monthly_usage
    ADD CONSTRAINT monthly_usage_pkey PRIMARY KEY (user_id, month, task_id);


--
-- Name: notifications notifications_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notifications
    ADD CONSTRAINT notifications_pkey PRIMARY KEY (subscription_id, task_id);


--
-- Name: push_subscriptions push_subscriptions_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_pkey PRIMARY KEY (id);


--
-- Name: pushed_commits pushed_commits_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pushed_commits
    ADD CONSTRAINT pushed_commits_pkey PRIMARY KEY (task_id, commit);


--
-- Name: schedules schedules_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.schedules
    ADD CONSTRAINT schedules_pkey PRIMARY KEY (id);


--
-- Name: search_entries search_entries_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.search_entries
    ADD CONSTRAINT search_entries_pkey PRIMARY KEY (task_id, key);


--
-- Name: secrets secrets_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (environment_id, name);


--
-- Name: settings settings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (name);


--
-- Name: spares spares_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.spares
    ADD CONSTRAINT spares_pkey PRIMARY KEY (id);


--
-- Name: tasks tasks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_pkey PRIMARY KEY (id);


--
-- Name: tasks tasks_position_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_position_key UNIQUE ("position");


--
-- Name: tokens tokens_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_hash_key UNIQUE (hash);


--
-- Name: tokens tokens_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (id);


--
-- Name: trigger_tasks trigger_tasks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.trigger_tasks
    ADD CONSTRAINT trigger_tasks_pkey PRIMARY KEY (trigger_id, key_hash);


--
-- Name: triggers triggers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.triggers
    ADD CONSTRAINT triggers_pkey PRIMARY KEY (id);


--
-- Name: upload_chunks upload_chunks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.upload_chunks
    ADD CONSTRAINT upload_chunks_pkey PRIMARY KEY (upload_id, "position");


--
-- Name: uploads uploads_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.uploads
    ADD CONSTRAINT uploads_pkey PRIMARY KEY (id);


--
-- Name: users users_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_pkey PRIMARY KEY (id);


--
-- Name: users users_subject_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.users
    ADD CONSTRAINT users_subject_key UNIQUE (subject);


--
-- Name: webhooks webhooks_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_pkey PRIMARY KEY (id);


--
-- Name: workers workers_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.workers
    ADD CONSTRAINT workers_pkey PRIMARY KEY (id);


--
-- Name: base_chunks_by_hash; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX base_chunks_by_hash ON public.base_chunks USING btree (hash);


--
-- Name: base_packs_by_repo; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX base_packs_by_repo ON public.base_packs USING hash (repo);


--
-- Name: checkpoint_chunks_by_hash; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX checkpoint_chunks_by_hash ON public.checkpoint_chunks USING btree (hash);


--
-- Name: checkpoints_by_parent; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX checkpoints_by_parent ON public.checkpoints USING btree (parent_id);


--
-- Name: checkpoints_by_task; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX checkpoints_by_task ON public.checkpoints USING btree (task_id, seq);


--
-- Name: chunks_in_objects; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX chunks_in_objects ON public.chunks USING btree (object) WHERE (object IS NOT NULL);


--
-- Name: commands_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX commands_in_order ON public.commands USING btree (task_id, "position");


--
-- Name: deliveries_by_task; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deliveries_by_task ON public.deliveries USING btree (task_id);


--
-- Name: deliveries_by_webhook; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deliveries_by_webhook ON public.deliveries USING btree (webhook_id, "position");


--
-- Name: deliveries_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX deliveries_due ON public.deliveries USING btree (due_at) WHERE (due_at IS NOT NULL);


--
-- Name: environments_by_name; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX environments_by_name ON public.environments USING btree (lower(name)) WHERE (deleted_at IS NULL);


--
-- Name: idempotency_keys_by_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idempotency_keys_by_age ON public.idempotency_keys USING btree (created_at);


--
-- Name: idempotency_keys_by_task; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX idempotency_keys_by_task ON public.idempotency_keys USING btree (task_id);


--
-- Name: items_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX items_in_order ON public.items USING btree (task_id, seq);


--
-- Name: items_open; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX items_open ON public.items USING btree (task_id, seq) WHERE open;


--
-- Name: schedules_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX schedules_due ON public.schedules USING btree (next_at);


--
-- Name: search_entries_by_word; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX search_entries_by_word ON public.search_entries USING gin (words);


--
-- Name: tasks_by_attempt; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tasks_by_attempt ON public.tasks USING btree (attempt_group) WHERE (attempt_group IS NOT NULL);


--
-- Name: tasks_by_change; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tasks_by_change ON public.tasks USING btree (listed_by);


--
-- Name: tasks_by_checkpoint; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tasks_by_checkpoint ON public.tasks USING btree (checkpoint_id);


--
-- Name: tasks_by_repo; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tasks_by_repo ON public.tasks USING hash (repo);


--
-- Name: tasks_by_sandbox; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tasks_by_sandbox ON public.tasks USING btree (sandbox_id) WHERE (sandbox_id IS NOT NULL);


--
-- Name: tasks_by_upload; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tasks_by_upload ON public.tasks USING btree (upload_id) WHERE (upload_id IS NOT NULL);


--
-- Name: tasks_leased; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tasks_leased ON public.tasks USING btree (lease_owner) WHERE (lease_owner IS NOT NULL);


--
-- Name: tasks_listed; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tasks_listed ON public.tasks USING btree (owner_id, ((archived_at IS NOT NULL)), "position");


--
-- Name: tasks_open; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tasks_open ON public.tasks USING btree ("position") WHERE (unread OR (status = ANY (ARRAY['queued'::text, 'preparing'::text, 'running'::text, 'waiting'::text])));


--
-- Name: tasks_shared; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tasks_shared ON public.tasks USING btree ("position") WHERE (sharing <> 'private'::text);


--
-- Name: tasks_wanted; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tasks_wanted ON public.tasks USING btree (queued_at) WHERE ((status = ANY (ARRAY['queued'::text, 'preparing'::text, 'running'::text])) OR (sandbox_id IS NOT NULL) OR wake_asked);


--
-- Name: tokens_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tokens_by_user ON public.tokens USING btree (user_id);


--
-- Name: trigger_tasks_by_task; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX trigger_tasks_by_task ON public.trigger_tasks USING btree (task_id);


--
-- Name: upload_chunks_by_hash; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX upload_chunks_by_hash ON public.upload_chunks USING btree (hash);


--
-- Name: users_by_email; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX users_by_email ON public.users USING btree (lower(email));


--
-- Name: webhooks_by_user; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX webhooks_by_user ON public.webhooks USING btree (user_id);


--
-- Name: tasks delete_events; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER delete_events AFTER DELETE ON public.tasks FOR EACH ROW EXECUTE FUNCTION public.delete_events();


--
-- Name: chunks loosen_object; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER loosen_object AFTER DELETE ON public.chunks FOR EACH ROW WHEN ((old.object IS NOT NULL)) EXECUTE FUNCTION public.loosen_object();


--
-- Name: attachments attachments_task_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.attachments
    ADD CONSTRAINT attachments_task_id_fkey FOREIGN KEY (task_id) REFERENCES public.tasks(id) ON DELETE CASCADE;


--
-- Name: audit_log audit_log_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT audit_log_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: base_chunks base_chunks_hash_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.base_chunks
    ADD CONSTRAINT base_chunks_hash_fkey FOREIGN KEY (hash) REFERENCES public.chunks(hash);


--
-- Name: base_chunks base_chunks_pack_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.base_chunks
    ADD CONSTRAINT base_chunks_pack_id_fkey FOREIGN KEY (pack_id) REFERENCES public.base_packs(id) ON DELETE CASCADE;


--
-- Name: base_packs base_packs_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.base_packs
    ADD CONSTRAINT base_packs_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: chatgpt_accounts chatgpt_accounts_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chatgpt_accounts
    ADD CONSTRAINT chatgpt_accounts_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: checkpoint_chunks checkpoint_chunks_checkpoint_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkpoint_chunks
    ADD CONSTRAINT checkpoint_chunks_checkpoint_id_fkey FOREIGN KEY (checkpoint_id) REFERENCES public.checkpoints(id) ON DELETE CASCADE;


--
-- Name: checkpoint_chunks checkpoint_chunks_hash_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkpoint_chunks
    ADD CONSTRAINT checkpoint_chunks_hash_fkey FOREIGN KEY (hash) REFERENCES public.chunks(hash);


--
-- Name: checkpoints checkpoints_parent_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_parent_id_fkey FOREIGN KEY (parent_id) REFERENCES public.checkpoints(id);


--
-- Name: checkpoints checkpoints_task_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.checkpoints
    ADD CONSTRAINT checkpoints_task_id_fkey FOREIGN KEY (task_id) REFERENCES public.tasks(id) ON DELETE SET NULL;


--
-- Name: codex_imports codex_imports_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.codex_imports
    ADD CONSTRAINT codex_imports_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: commands commands_task_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.commands
    ADD CONSTRAINT commands_task_id_fkey FOREIGN KEY (task_id) REFERENCES public.tasks(id) ON DELETE CASCADE;


--
-- Name: deliveries deliveries_task_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_task_id_fkey FOREIGN KEY (task_id) REFERENCES public.tasks(id) ON DELETE CASCADE;


--
-- Name: deliveries deliveries_webhook_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.deliveries
    ADD CONSTRAINT deliveries_webhook_id_fkey FOREIGN KEY (webhook_id) REFERENCES public.webhooks(id) ON DELETE CASCADE;


--
-- Name: event_pages event_pages_task_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.event_pages
    ADD CONSTRAINT event_pages_task_id_fkey FOREIGN KEY (task_id) REFERENCES public.tasks(id) ON DELETE CASCADE;


--
-- Name: git_credentials git_credentials_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.git_credentials
    ADD CONSTRAINT git_credentials_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: idempotency_keys idempotency_keys_task_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.idempotency_keys
    ADD CONSTRAINT idempotency_keys_task_id_fkey FOREIGN KEY (task_id) REFERENCES public.tasks(id) ON DELETE CASCADE;


--
-- Name: invitations invitations_made_by_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_made_by_fkey FOREIGN KEY (made_by) REFERENCES public.users(id);


--
-- Name: invitations invitations_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invitations
    ADD CONSTRAINT invitations_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: items items_task_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.items
    ADD CONSTRAINT items_task_id_fkey FOREIGN KEY (task_id) REFERENCES public.tasks(id) ON DELETE CASCADE;


--
-- Name: notifications notifications_subscription_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notifications
    ADD CONSTRAINT notifications_subscription_id_fkey FOREIGN KEY (subscription_id) REFERENCES public.push_subscriptions(id) ON DELETE CASCADE;


--
-- Name: notifications notifications_task_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.notifications
    ADD CONSTRAINT notifications_task_id_fkey FOREIGN KEY (task_id) REFERENCES public.tasks(id) ON DELETE CASCADE;


--
-- Name: push_subscriptions push_subscriptions_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.push_subscriptions
    ADD CONSTRAINT push_subscriptions_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: pushed_commits pushed_commits_task_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.pushed_commits
    ADD CONSTRAINT pushed_commits_task_id_fkey FOREIGN KEY (task_id) REFERENCES public.tasks(id) ON DELETE CASCADE;


--
-- Name: schedules schedules_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.schedules
    ADD CONSTRAINT schedules_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: search_entries search_entries_task_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.search_entries
    ADD CONSTRAINT search_entries_task_id_fkey FOREIGN KEY (task_id) REFERENCES public.tasks(id) ON DELETE CASCADE;


--
-- Name: secrets secrets_environment_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_environment_id_fkey FOREIGN KEY (environment_id) REFERENCES public.environments(id);


--
-- Name: tasks tasks_checkpoint_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_checkpoint_id_fkey FOREIGN KEY (checkpoint_id) REFERENCES public.checkpoints(id);


--
-- Name: tasks tasks_environment_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_environment_id_fkey FOREIGN KEY (environment_id) REFERENCES public.environments(id);


--
-- Name: tasks tasks_owner_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES public.users(id);


--
-- Name: tasks tasks_upload_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tasks
    ADD CONSTRAINT tasks_upload_id_fkey FOREIGN KEY (upload_id) REFERENCES public.uploads(id);


--
-- Name: tokens tokens_parent_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_parent_id_fkey FOREIGN KEY (parent_id) REFERENCES public.tokens(id) ON DELETE CASCADE;


--
-- Name: tokens tokens_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: trigger_tasks trigger_tasks_task_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.trigger_tasks
    ADD CONSTRAINT trigger_tasks_task_id_fkey FOREIGN KEY (task_id) REFERENCES public.tasks(id) ON DELETE CASCADE;


--
-- Name: trigger_tasks trigger_tasks_trigger_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.trigger_tasks
    ADD CONSTRAINT trigger_tasks_trigger_id_fkey FOREIGN KEY (trigger_id) REFERENCES public.triggers(id) ON DELETE CASCADE;


--
-- Name: triggers triggers_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.triggers
    ADD CONSTRAINT triggers_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: upload_chunks upload_chunks_hash_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.upload_chunks
    ADD CONSTRAINT upload_chunks_hash_fkey FOREIGN KEY (hash) REFERENCES public.chunks(hash);


--
-- Name: upload_chunks upload_chunks_upload_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.upload_chunks
    ADD CONSTRAINT upload_chunks_upload_id_fkey FOREIGN KEY (upload_id) REFERENCES public.uploads(id) ON DELETE CASCADE;


--
-- Name: uploads uploads_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.uploads
    ADD CONSTRAINT uploads_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- Name: webhooks webhooks_user_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.webhooks
    ADD CONSTRAINT webhooks_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.users(id);


--
-- PostgreSQL database dump complete
--

