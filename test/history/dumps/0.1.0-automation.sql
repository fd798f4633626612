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
    bytes bytea NOT NULL,
    touched_at timestamp with time zone DEFAULT now() NOT NULL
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
    address text
);


--
-- Data for Name: attachments; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: audit_log; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (1, '2026-12-26 19:17:32.966137+00', '00000000-0000-0000-0000-000000000000', 'task.create', '65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35', '127.0.0.1', '{"fields":["prompt","repo"]}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (2, '2026-12-26 19:17:33.946109+00', '00000000-0000-0000-0000-000000000000', 'task.message', '65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35', '127.0.0.1', '{"fields":["text"]}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (3, '2026-12-26 19:17:34.285357+00', '00000000-0000-0000-0000-000000000000', 'task.fork', '65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35', '127.0.0.1', '{}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (4, '2026-12-26 19:17:34.308168+00', '00000000-0000-0000-0000-000000000000', 'task.change', '7a1af148-611a-4c10-8cd3-4a725b3a6d86', '127.0.0.1', '{"fields":["title"]}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (5, '2026-12-26 19:17:34.334068+00', '00000000-0000-0000-0000-000000000000', 'task.create', 'ae923f73-f6fb-4530-a7b4-cc61b542c1ac', '127.0.0.1', '{"fields":["prompt","approvalPolicy"]}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (6, '2026-12-26 19:17:36.355123+00', '00000000-0000-0000-0000-000000000000', 'webhook.create', 'fa56ef2b-5ef8-4a79-a4da-8eb8c8ffc1aa', '127.0.0.1', '{"fields":["url","paused"]}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (7, '2026-12-26 19:17:36.372498+00', '00000000-0000-0000-0000-000000000000', 'schedule.create', '6bf2a072-923e-4acf-9818-b41ae65ad13a', '127.0.0.1', '{"fields":["name","cron","task","paused"]}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (8, '2026-12-26 19:17:36.381285+00', '00000000-0000-0000-0000-000000000000', 'trigger.create', '78854a4f-d092-4e37-98ee-9e9184894804', '127.0.0.1', '{"fields":["name","task","when"]}');


--
-- Data for Name: base_chunks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.base_chunks VALUES (1, 1, 'gV9dSxSTSGAxCsoGv2WnqFEuUvzYiZREmTSOtULUfMo');


--
-- Data for Name: base_packs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.base_packs OVERRIDING SYSTEM VALUE VALUES (1, 'http://127.0.0.1:38631/repo-8bWGKL.git', '{71896ff570328d751b64af6a56e14aa26af68f71}', '', '00000000-0000-0000-0000-000000000000');


--
-- Data for Name: chatgpt_accounts; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: checkpoint_chunks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoint_chunks VALUES ('b0d87d4a-6257-43fd-8c81-f36585be6969', 'rollout 0 sessions/2026/12/26/rollout-2026-12-26T19-17-33-01a2b3c9-720c-78c0-8311-fdd2bed1eabf.jsonl', 1, '8bOFW-XMqy2lMYQMcQf7_QBeecEKP5-flDb4G2ArSTo');
INSERT INTO public.checkpoint_chunks VALUES ('b0d87d4a-6257-43fd-8c81-f36585be6969', 'pack', 2, 'xQ-B2C0osEf465zVl382jK1xFlFzQdElhn2FR9ec32E');
INSERT INTO public.checkpoint_chunks VALUES ('b0d87d4a-6257-43fd-8c81-f36585be6969', 'diff', 3, 'GuT6L22A_XSuQlbF5hpbW05jQLQtbAOf2c9D9G2t_Sc');
INSERT INTO public.checkpoint_chunks VALUES ('b0d87d4a-6257-43fd-8c81-f36585be6969', 'turn diff', 4, 'GuT6L22A_XSuQlbF5hpbW05jQLQtbAOf2c9D9G2t_Sc');
INSERT INTO public.checkpoint_chunks VALUES ('2003e79c-6892-46e9-8910-d757393ba94c', 'rollout 85535 sessions/2026/12/26/rollout-2026-12-26T19-17-33-01a2b3c9-720c-78c0-8311-fdd2bed1eabf.jsonl', 1, 'GDnhOcb0f4cQeBmWwa2ghJnYMmW5EMu1ilZv3OulKl8');
INSERT INTO public.checkpoint_chunks VALUES ('2003e79c-6892-46e9-8910-d757393ba94c', 'pack', 2, 'RnlxgHlYv_EzTQb31PbVz5OIV5TMngjTTzhxQadh5V8');
INSERT INTO public.checkpoint_chunks VALUES ('2003e79c-6892-46e9-8910-d757393ba94c', 'diff', 3, 'GuT6L22A_XSuQlbF5hpbW05jQLQtbAOf2c9D9G2t_Sc');
INSERT INTO public.checkpoint_chunks VALUES ('2003e79c-6892-46e9-8910-d757393ba94c', 'diff', 4, 'TJ0nemLG46g6NMN169W_XVWlKNAvwQwTZjaOGPkucRk');
INSERT INTO public.checkpoint_chunks VALUES ('2003e79c-6892-46e9-8910-d757393ba94c', 'turn diff', 5, 'TJ0nemLG46g6NMN169W_XVWlKNAvwQwTZjaOGPkucRk');
INSERT INTO public.checkpoint_chunks VALUES ('56d4274e-5cd8-490c-b1c9-bca4cce75e20', 'rollout 0 sessions/2026/12/26/rollout-2026-12-26T19-17-34-01a2b3c9-76fb-7b32-91ea-eb5bae459327.jsonl', 1, 'BzLHaHScycCPB0eBJ7PZ83BpXunHTnUojYvUXRylKeQ');
INSERT INTO public.checkpoint_chunks VALUES ('56d4274e-5cd8-490c-b1c9-bca4cce75e20', 'pack', 2, 'gL8gD8MbzRc2yBv60A2suj98AcqdIGGZR8G5djLd6ms');


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES ('b0d87d4a-6257-43fd-8c81-f36585be6969', '65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35', NULL, 239, '01a2b3c9-7232-7502-8bf1-bcac977376ca', false, '{"checkpoint":"b0d87d4a-6257-43fd-8c81-f36585be6969","files":1,"additions":1,"deletions":0}', '{"base":{"commit":"71896ff570328d751b64af6a56e14aa26af68f71","branch":"main","onDefaultBranch":true,"remoteBranches":{"main":"71896ff570328d751b64af6a56e14aa26af68f71"}},"snapshot":{"work":"7ec6d090a3bcafc3dcc87bdc830454bb0afac485","staged":"10022bf85009cf0638df1b6b697a4cf8ba61921b","gitFiles":"07fd9b565045983bb21228575f58fa0c9daac017","tips":["5d2ab63088006010ed530451005a568a0cc83bc5","71896ff570328d751b64af6a56e14aa26af68f71","950cae6e8c6c4df1c88b74893bb45b7ca455a978"]},"rollouts":{"sessions/2026/12/26/rollout-2026-12-26T19-17-33-01a2b3c9-720c-78c0-8311-fdd2bed1eabf.jsonl":85535},"threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","models":["gpt-6.3-astra"],"changes":{"checkpoint":"b0d87d4a-6257-43fd-8c81-f36585be6969","files":1,"additions":1,"deletions":0},"turnStart":"7ec6d090a3bcafc3dcc87bdc830454bb0afac485"}', '2026-12-26 19:17:33.850249+00');
INSERT INTO public.checkpoints VALUES ('2003e79c-6892-46e9-8910-d757393ba94c', '65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35', 'b0d87d4a-6257-43fd-8c81-f36585be6969', 262, '01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8', false, '{"checkpoint":"2003e79c-6892-46e9-8910-d757393ba94c","files":3,"additions":3,"deletions":0}', '{"base":{"commit":"71896ff570328d751b64af6a56e14aa26af68f71","branch":"main","onDefaultBranch":true,"remoteBranches":{"main":"71896ff570328d751b64af6a56e14aa26af68f71"}},"snapshot":{"work":"9827f06644f1d4fa19ccd54f6e8d97567d6b2b71","staged":"5d880d3e4b3813c8303ab0663509b7e303f14982","gitFiles":"07fd9b565045983bb21228575f58fa0c9daac017","tips":["5d2ab63088006010ed530451005a568a0cc83bc5","71896ff570328d751b64af6a56e14aa26af68f71","950cae6e8c6c4df1c88b74893bb45b7ca455a978"]},"rollouts":{"sessions/2026/12/26/rollout-2026-12-26T19-17-33-01a2b3c9-720c-78c0-8311-fdd2bed1eabf.jsonl":95344},"threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","models":["gpt-6.3-astra"],"changes":{"checkpoint":"2003e79c-6892-46e9-8910-d757393ba94c","files":3,"additions":3,"deletions":0},"turnStart":"9827f06644f1d4fa19ccd54f6e8d97567d6b2b71"}', '2026-12-26 19:17:34.231024+00');
INSERT INTO public.checkpoints VALUES ('56d4274e-5cd8-490c-b1c9-bca4cce75e20', 'ae923f73-f6fb-4530-a7b4-cc61b542c1ac', NULL, 24, '01a2b3c9-7717-7f23-adc3-37a40dca47e6', true, '{"checkpoint":"56d4274e-5cd8-490c-b1c9-bca4cce75e20","files":0,"additions":0,"deletions":0}', '{"base":{"commit":null,"branch":"main","remoteBranches":{}},"snapshot":{"work":"b8ddc9efba5b5a68cd9ca3686845e89b1d7022a6","staged":"b8ddc9efba5b5a68cd9ca3686845e89b1d7022a6","gitFiles":"67917151b880986aa73dd374595f0944e2027555","tips":[]},"rollouts":{"sessions/2026/12/26/rollout-2026-12-26T19-17-34-01a2b3c9-76fb-7b32-91ea-eb5bae459327.jsonl":73115},"threadId":"01a2b3c9-76fb-7b32-91ea-eb5bae459327","models":["gpt-6.3-astra"],"changes":{"checkpoint":"56d4274e-5cd8-490c-b1c9-bca4cce75e20","files":0,"additions":0,"deletions":0},"turnStart":null}', '2026-12-26 19:17:34.876608+00');
INSERT INTO public.checkpoints VALUES ('221aa240-5cff-4437-866a-a4f87d529c8f', 'ae923f73-f6fb-4530-a7b4-cc61b542c1ac', '56d4274e-5cd8-490c-b1c9-bca4cce75e20', 27, '01a2b3c9-7717-7f23-adc3-37a40dca47e6', false, '{"checkpoint":"56d4274e-5cd8-490c-b1c9-bca4cce75e20","files":0,"additions":0,"deletions":0}', '{"base":{"commit":null,"branch":"main","remoteBranches":{}},"snapshot":{"work":"b8ddc9efba5b5a68cd9ca3686845e89b1d7022a6","staged":"b8ddc9efba5b5a68cd9ca3686845e89b1d7022a6","gitFiles":"67917151b880986aa73dd374595f0944e2027555","tips":[]},"rollouts":{"sessions/2026/12/26/rollout-2026-12-26T19-17-34-01a2b3c9-76fb-7b32-91ea-eb5bae459327.jsonl":73115},"threadId":"01a2b3c9-76fb-7b32-91ea-eb5bae459327","models":["gpt-6.3-astra"],"changes":{"checkpoint":"56d4274e-5cd8-490c-b1c9-bca4cce75e20","files":0,"additions":0,"deletions":0},"turnStart":"b8ddc9efba5b5a68cd9ca3686845e89b1d7022a6"}', '2026-12-26 19:17:36.290376+00');


--
-- Data for Name: chunks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chunks VALUES ('gV9dSxSTSGAxCsoGv2WnqFEuUvzYiZREmTSOtULUfMo', '\x1f8b080000000000000301da0025ff5041434b00000002000000039c0a789c9d8b5b0ac2301000ff738afd1764d36c9a2e888857f0049b744303d642ba7a7e1f47707e0606c6ba2a4c48816a5462cd0191190b65ae3e7a211ed3ac94586a11274f5bb60e57edb680e96e3b9c7ebae46f3ab6c74bee6d3e834f3c053f8c7180037e70655bd766a67fcdee66d2cdbd01017234f2a502789c3334303033315108727574f175d5cb4d6138afaf295231c1ce6bf3d1675cd75838bc16b1fa3e0600c7690c3339789c5356084ecc2dc849e502000cc802b0c993cab485660ec49db0fa247ba7de9f020ab83746012853da000000', '2026-12-26 19:17:33.738878+00');
INSERT INTO public.chunks VALUES ('8bOFW-XMqy2lMYQMcQf7_QBeecEKP5-flDb4G2ArSTo', '\x1f8b0800000000000003ecbddb921b47922dfa7ebe220c1adb22e700a82ad41d52b38792d81aeed1854652adee23e80081cc4021bb129998bc54b15aa2993e625eda6cef9fd3971c5bcb3d2223812a492df6651fb319b369b1006466645cfcb27cb9fb778326dbb8bab19bed603a981c4ece464793d1e4ecf5d1e5f4e87c7a7c3c3e3e3ffb7f06c34159a55961f3c1f4703868eeb66e301dd4aeaeb3b2986f5c6307c3c1d6dee5a54d07d3ef063649cab668e675526e5d3a983655eb86e1f7593a980e0e8fec64799c5c8ece2787c9e8fc22391c5d1c1f1d8d56693a59baf4c8d9e56a301cfc35bffdd937393ec19b24b778fec16d595dd75b9bb8c17050b5052e9e87cfe6555936f560fa4dfcbb6f310bd95556d8a6ac06d3c1d255cd1a37ccb3f98dab301778b1f1d1f9f9f878301cd4655b2598a89b3a29533c6753a62e9f6fabf2264b5d7c8ba5addd3c2beaa66a93262b8b1ab3d8b837cd603af863d91a5b39f37199ba3743630b63af5cd1185c939ab2309fbe783d3a1b1bfeae484db376a6ad5d65ea352eb326bc152e4ecd5dd956e64fe5d264b5694a9394796e9765651b676eb3668deb37061392e39f5965b2a27145ea527355da1c5725e5669bbbc6e577666d8b3477e97856cc8af7cc0b57d56561f3acb9c3074f6b3fe83b7d076b92b6cacab61e9a665db657eb66d5e6d110ca8a43b426c99dadf0a04d5b6409265c5ef0dab9adbc41795b983fb5e9d50673818b2a9794458d8935b76b57701e1c26ba489cb9b555658ba636592337ca5d23f7c1db55ae967b6cbb17306ee3aa2b670adbb495cdf3bb21a7a76c1bb3ca6dd3b8eace9495599555e252e38a66ddd699ad373215ef99afabacc98a2b533777b9e36cdc94596ada1a1f2665d154b66eb21b675695ddf0876db236b636b3c11f86a6281bf3c7d960686683d76b573bee80fee7cfdfcf739396e60fa6b2cdda55a659dbc25f94355828bbc470f532f98337c5abce067ff8f187ffd2e78ccd27259f89a5c5a39a121bad2dea32cf92ac71a9b179e3aac272c8cdda36dd3e4bb394d7a659e59226bf33b6be96478f8dbc7456dcb80237c1edcbb6484d6e972eaf4d9e5d3b331bb8373669466b675393ac5d725dcf063a4697664d5965361f55e5adc9ed5dd936355ee1c65eb5cefc676bf36c95b9aa96974a6c51b8d434952dea8c07696c3eb6955bb5797e6756659e97b71878ed4c7cda64c3dcea8a658549cba4c5c6aa87a6ceb3d4d558ea92b36cab265bd9a4a9b156b72ecfb9e03a7df2a2e64fb6ba2a8ba129dcad695cb5a987b81e7272bb2eab7a6cbeaa9d81d45de659bd76a929ec469e614dbd2eabc6b837dbdc62b6cb82237556ced8f3c26cabb27643ac3c26bdad9da9dd264bca9c6fab03c1c7f21196322b9aaa4cdbc4c5f7e5f3dc1b8bb35c0f4d5624799b6223da55e32a936775a3cbe497b172dbdc26b27f79ebb0e2141c16c7272bd3b1792e231e9aca6dd795adb163f0ff3cf1fe803cc7c1dbb83483e4c1497745632b111cdb6d7ec76b6683bda33430576d96ba3c2b1c7738f6638959b9aa5c5d9b769bda062fb4ad9cdd2c73579ba55b95dcd3656e129be7ba59565068c616f5adabb89a4172de66796e2a6c47d92b1b57d7f6cad51cfad31a82835275c8e9c7658bee05162659631be61896c8e0a42c920c8bb671b6c88a2b083d1d6734ef95cbdd8d8534abeb76b3e5f61d9a55566055eaa1495d9241c9c86ec243ae5c6db05b79f0b2b2c0cceb90a101462b59ad30251b7bed4cd618676b9c06880cd5154d69da227555dde018dde27c7b999d96b887977da2bc78d7a2700926a6ba33a96b6ca627a1adf06d595cc9759c269b6d381b8ec27d59656e152db90ed054d81ff99d713710ae6787a686484febb179850b3958aeaeb18db15e321ba86eddb4f849dd888aa0c8c4e3653863f31a873cb115047711749d696c7d2d676b15e6e3fdda54ee3f5ba805fc37ab5ccd9d835b611b412e34b66ae42ed66f102cc643bb616c5e546e05b5ecb8a0d814755637ae688666c5a71594bfaaf170f29b3292b232afd4594d5b1563f3b5d772d4f6b6be968dd994e6d6660d254e59407c9a66cda9f58a1bb72e2b93ad4cd6bc5f9bc2396877ec076bf2b2b87295599755f6678cc0d6d743de36b185a973a85ffeb0e62ff1df4ce62aab5c6a1eb91b57e0c67a1baaa4b3c3fab159bae6d661fe29df4507a765f1e30f7f693880b03dfcb9b85d67b983885be3b5d7b6d61d2f72f093d27cf1e56bd950f156e79ae18c6029a8daf7254cff38bff79ef95d240854c8729a6301619636b98e170487b9a07cb6c59d09677795db5b3e9c77c0f6a3582f7046f4f8723a3736157b0b4a19d21e6a9692cdc25e5955e526acfdd0d4d808b1cec56adcb82a5bddc983ec765b951606048e6f595d8fcd27599de465dd56d075f169b37959382c1bf4872bb033643d3effead56b886c87e355dc89459286dbf0b5b0bde379e16abcae70c9fe9cf9e3c00b3ab91889daf76bb3ca2a689ab2bcc6b10ed3260a9da2b033386070deb8e27d1c4b0b93cfd625046a3878b6b0f95d9dd5e1613cf6fd95dcb4b0f6f25b7b07d560c436a85dbe1ac12cb359e1d22937550d65dce6a9292091c236e5a39dadf2cc89892a8a2b48749c0fdcc9bd6986a6ceb09ccddadd511ed1dadec2700f366a6f97657ce66defe88f0de618f6a4e89ade059ca43c57e364dd6e6ce1c5fec6360ea693b1b043bcb80fd63c5ec35591e5b7a5418b3d03cb7e6b2babca9b6bd2cd35f6735a6e1b933575309a68e6763713298b59f31298760ddc8561308f70a3e5b27237190d9d5a767dff69c39eda86d48abc240a8d76497fa896fdd236e546eeb66b88630268c2d59cced8e2a3442b8c6dd38cde82587a145e41433e72e3ab317ee53636cb87e6550e81a09601cc31b1186977d4d811180435f58b97267575526554e98f8706ba52952ff749d178c1122d4e926d33bc1636304cf9ed36cf5c2ddb26adec8ace050e36e48228edc8860d969917fdd45a223ab31ad7b659bdeea4b26c5711326b976fd5c6e19ec3cdb362555632b1f2a3a583880f22a1a7b7c6e633676f9c8168cbaa201a2141af2a98ffb036e94de40686dcd255b26472e6fbcf5203e5560e62c9930f277399dfa967dad959eabf62ba7429d5317dd9c20ec4325fb9863347c99c96055db3bef5aeda4cedff8a979695d9d215723013f1fe799950b4a72eb72a84c5d611c32c3625f0f92a2f6f0f449b9695296c057f86e60a301253ae3aa30b5372139dcc86d2d5626325b6e5125021afe90760478a11cf4fc5c771291f630d462fc70abf5399856140736f6c91c2b5be336d91c376f69bfd7dac6b074608e8800d98d865ee6426eef40957ae68b3c299c6256bb8ea58d22df08222c102f93fe01706530acfe1c8c4704f9c4b77b6f9b2041251ee29cd6b67c430f0628588073c9c6eb89c879c3b908a2f754353b5c5b22cafc574de1512cf579829b1610827e006c1674a694965b59cc0143b286cfb5b7b37344959c1fe8661ad2a5a901ff148cba2c98a56f6836d1b1a5610ffd4d1cf5722eeb8969c63d1e209961cee4d61ca65ddd8247726b1821da88d5737e596dbd2c207e96dbdbe458043a18a980b2f1bae37b67ff8f25b58ba454a179d47f4d91b57c1458a774c8077a056a0f3f564f1f5b6a538f89882babdba22826336659aad8017a9f5dc196175b6814fb9c411529fad339badf176a342263de3cdbd8148af5d6dea6bb76db22423ca33bacf00bf5d531618602275b97162bdd260be160194e4b60a631c8a43eecdc54ec75297e96e085a352be03fa4595ddb26ab0142e8046cab725bc2e3579ff0275e16484e78db7bde2259db3c77f42c2353ccddd8bc85e345fbc3b994d630b089a6361b5765d0537e33776f513770a4d7659ed27d5dc15a070027bffcf187bf540e18535b3968841b98ee5778caaaada081fd0fcdad832b5795c5d5d0d8e4ba286f7397aa8cadb72ec17ce28836f06f6567fb233936aff1e1b62a97b9db885a6b8b84a6095e10761f64610de8a2ad895e01a988f74865b39aceff48476e3636a3a52873e4f7e2503c5b78b0baaab7ebbbf012f1eedd645082ddaf6c63366593dd588064026f0ad20c692a6ec3b05310c0460173c1a0b971154c67087c3102809be078e956506b4accd49407a35b750ca0a45b19a17bf5d0c4cbbd31f6ca42bc460eab4960185499e5c9a40fb774490937bc3036bd2913ae620924364bd6b49eb3d4d96ed593b6aa5c01a5d08d41d0d42bd774b06d569895bdc17baea0fe6eb044e15ce892bc74d8021d1ef9e30f7fa9f1e395ab60ccd5c1cba21ea5070f84dbd6dd633863fd690fd0f22d603e6cbdb187702bb7cadd1be0a0f6aa72d418584b6021fc705be6e55506080a2bb2cc6d71ed1a4e194507de2520d8540310804004e189d0a1c0750209e25f57b86bbd76796e566d21f181cea2bc01448d9ff2252cf156781902150940e1de88cd676c9e59083239237c100e6e615e94b7ae7a85670cc38f789a607438c1d07966c208d4b2fa5862013aad749bdeaf091be0ad1010008e28e184bbb27dff86589f0f1facda7c95e539dc7f45a2deaf1966f09023b4dc565017e33120a01fc0182022e8c7d2740f9ab580211b402038ca7c91a6c4fce269f1b3c42213ab9398a5fe98b05fb8934c23946850a063f339ee4af7da6f1f3aa746835f8aa80896b50556540abea4c012de393c5c4d3e9a21759bab21ae9e2985bd189e620cfb39e2bed941ed82bf82e84e75a75387316db6009b558cd02125eee27d2e5394b75e86d0dcf4cbc4d9696b60e87e74628cd36507823f365fd20fa1e2507d576e5d3192b0115eb31e7a1456d1af80630d192e08a238408ff20ca0dc584f596e8d6b892a071a0d7becc71ffe17a342c41bc73ffef0bf21a4b924728b0e7385c7b00180e960b4c926a441a8484a7f757425b837c206a0f144f03d6b30631a79b2300f6a3f4a6c54bd3aab291930330d635e02c4e1a6ba1b77ac6e0db5956d03792a8033cf74ea727725f28bbe4b8c0d669428bafdf424880da441111db09fe54e570b9650b97a5b16b5db592382f63c6c3502136265215ae14fd8105e496e0bfcd7e3a5f1b80452accab68187d069b25d1f3e2cad5cc0538603ffc625ad2e519d6db2dc560c3896ab551f899303ce338b832fa60b357b531a82de213cd094b7b64ae147c7709aadafe5bc622b030d8271adb3ea01fc4a229e74fca06ee5b087b7da01e870b6187ba95c5de6d871e235754e90daf1620fde7578344e3877257ea05e49906fc1b2f56e93045e9fb64d59949bbb10c424b09cd0b9fd288345a3af2d3623b0680d97c0172aca8d983efe573b8226720f15c582059203d254af0bce7e455f9f81f025a0a08f24eaa2e7ddca4e8201ac387a6763776791e87090a78a9fee8ac107970e7e1c604b6e810a380d1f88cffa029822568c5359270a00f51b865d9c500e2b210f88001c3b8d25adb222ab61db2b38c713a9283b9e27bba4aacd231fd6755555224c896805829843b3b219341f62c99b6d533f46b84c4536003b6ffeab0593f5941ce5108f31949fdc813784a19dd9abc21bb0f88cf67553dd49846e933538c40897433789cc97f7e9795fe2a13ed3c00b572f851f2b31097d4153e2b8642b5394b10ea6fa85eab5e90df16c8a121c6b893b84030fd5a0512b18ad16880663ff3c84dee30836be7faa98b8f0e4682eef59072188c53593ad20e81771bf200dea46c2811177409ce72e02c7e91123d50383448e11214fd69963385c34132d4fb55ec2eaaa13470c252b1009cc5bda89a2211445d964359dfb6de66069ad7a20d8c66232b05b05d5a85b600245036c571533dfd3ded82c074233362fdaaa6e29f636196f1c1bf87ca5be5844406c6d1b5aea3a5d3be08dbc2cf11f3d0395c3a6500bc3cf411c0d17e00afa4f8299220e03cc4214252f01197d6eabeb14b03746565fe355571970370b284f205dc80dd82cb4b301af2206c9c817a6f80636a38a1c15a93e6c19c55152878810949117ee396070092bec0859c54c82edac74278fb52a44ac4096c2b31247c1c657b11f941f6c16ba0a22c1937599c137098a4ab01dff0c0d1f447c1dcf74c15163bc4e048f229760b344001f080fb5cd71d8fc8911f8ba29cd4de66e0f40ab0033c82db7f60a206282598536b38d35025f3da66a4b9d5997b76a5e80eb63728415bcba0f48988e3cac41d532580a081862806a87a61e3ea59ad75513f7324245bd2b219016f83b0df423b152efeb538c917d263822d0f4803faac8133522e706be23630484480187aafea4048f02bf1268148846bd12356c08ecd301cdefcc15c844b484183af5ef226fe16e3bcf12c11ccc6b27776f2d43efb042863e9c4d99e3cd23d1e18a8a8a7a97486f494b1973d7bd7eb407bc0116cd0da7b68b34f1b4e005adeefac86b0a8b84431963c5aab5f534846546544d7d91c89a8377e17832b0df31832190e9a5bf8f757a019f0e0d0372f77a9b50a511db43997370d6444a28874563091419b10022d287c047882e7b26073e906090d193a1ca5bc23a60c620ccf3d89b3e2142eba74ca939dd5cfab185387fb4d7a325e1f29588f96494673f6142e9a9116f5d652ef6afb228f45568e12827c9b837321564cf504502375d026543ac4382b5de8f22904df77455b5750306a04691f81498c01282954d9794c52af331a0de26647c9afa44dc6158ee12d0ee43613c7d12ec5f9314d3ddef119ea0710c7813affee3f9679f8d37e9d03cfdf4d917af5ff19f1bb72961b0f4a447db94231c4c772bb2eeb117d0c00630031b0980041c0e8006711a1a54e1e2cafd494834f2d215b90786fa8e2c4971173b4306c7c4d416882ca300d12b37806a3a6a0d7119afc43ab9a78396e7ea9c7839d9937a41784237b69b8d450441e4212c241f065740e66b65bc782e274f29d61d9a896aaeb92d3d454920e9bab1040a182d2960c1cbeeeedd620af813f7104a53475f7a98f1e2afb8cb5c9eee1128c4b0f28454da974bc4e1851d6335cced77b99a9d8b3e9580effcbbb2ba9f03d21157024dab83aff0a0b9de7dde94734cd3dcd67745b2c0065b74bf54c12abfc88a6ddbf8df41b600d846bc4b58460278d261ee8c318a6f51f00fddab1b2a8edba6cd9b0c11bd1e9dc5824c70c5fda84436685b032c19d88cc24b2a9493f2aac848d604295b750af947fee623b141ba678413c2231ac6b0aa1c3cb94df7c3a159b63405b0073725a061829bb03840cacb0ae82a3fdabdeb752a36dee603d35036a2b335381538cc54cc58d907873b8c448e43d0aca49589b9afdb24c98a44e2e224bbd1f2b4e9d87cece371b1e14c5999964e2831b29ee2f6414c801fe8a38e96a45e19993ccfe6bb211de2b59d87d305ac9d29b7dbb26ada226b744800b246f2ee12c41d9ae3c07b534a16a3394e266277d1f8864ab612218ddfbe1195c1454aa34df4e30fffe5154967ff780e9b0a93cef509eea5cc402c7523ced75038d978df1044f3e701a3509eaa3e4f1e1682c2e2530b3a0c8bb4aab21b578fcd3325c990daa74c25c8ebbd91f4351a1d25e118c20af3b24322c69e122816a1c68fc7e623e8e095a52b260e0b06520345700c8d701324c27bc6e18cd9d61d239661ad2229abad50e9350225ac865ecc0f7f9708572386540fe36345efa7b14d1be8877a9830869851a9db915493eac68f32c48cca2575d98d20043d673b8afe6145551ee175f9d8545886fabe4ade9459f7b1ad1e990c98a6a3b72334adfe54edc49583671f731561678ccdd325703dc23532a7fb3723d2105853b4653d52900063c841eeefbd937adc9bad6d0049714f745313d000e26c6d415fa5042f55a95b6aa474fa90bc92d819255b9ecadb8b3caae73b0848611190492c3bae768e4cad6d95a9c20ab33f36c2a00bf214364a41723768e3241f7b8232dcaf9a010ed99e9ed7156d51491fe80f1556bf9f5a721ca23df24c79216133e01c2d695ec0db6f3b2f8a892b1e73d089fa40184f950abdfd4d28eee556f8ff8ccbeaa9901860ff3478434b1812024e012e032fd963df0ad23eb451fec67b04112e0db50715114251e00e773a25e48a746e4f30d8e46483030e43399098b0ae81edadec035bdc096fc0a342c18992bb296627d28a12b4deda82488cee48a22db6863a3608464235276be2a12bd0abc92b53ec00c92f084ff1217552d9265903114b3babd72f869c4e3cf51edaa3772a3596e59382de7bcffc3eab91a7f1672179f968e74defd370b2efc83ff32cba3e0e0608ce9f79980612eeef254ba809d1e3b307978cac333d28f27825d469241e3308b4a3636e30774a8c7b09940b7d8476c56ae5924622495638ef9eb30f9b7a5dc286e1edb8989ebf6c6c5295756deac415b6ca4a12fc34b215f6976744474e8577efade94d5c081e239944396e1bcb98299d631e86ace15c49e696adb21adbe38001bc765babd925674d02e76aa28965e66f21bc400992813a6a6a005d59035a05bd08b7ad0595827504ded528853e2fcce413defb18ffc9949e096fe36bb7fcf4b3a1f92847a0b09201f8404f5dae9a5b0be47a9d5dad25d3a7b93357aef06c41bccd12585ee52c469a2566bbbeabb30491f72469a9879144536ef4c430fd48784336e70a304a8ff81a45696e1b8cf5d6568c3993415f6d85c2b332cf37f6ca7dea8a918e01621f1f29d3d47c25101e7109c6ed14c994e899a372e945be029c11220766e11ddf85a27063f314210d013b824f017b56486ae24aab24f5f021b5ced2318787ca89bf622ecd2b19de00b915349799f6c1efde334fbdcfe2df6220e42c58d7ae400441b28400cc927500e727305b65fd00e8f2c6504ca00775af243b3dfc40b50cecba655de62d28234070eeeac66dccd6366b2001920f25c485543f6594b0288b51f4fb40f810e48398d252b6aaee660c06c93420a78034581220f5d9989a4fb1ffb89a6000420d3476ba4518e9aa24b6b1790988bd269d113a1213a4c750e997cabcf0e1a04575b8d0584a864c83f0decc3c1d9b676fb6984d3e10977abb5d905a6ff171043d1b7887ba793facf600a46665d9693406c08b36486fdb02b8c9b32424bff0a23dca28cd9cacf150c53e56a8b242e8f9480110631fb04a0f8508ec0a85a3e15b323f4c870bea18fdd38efaa0a7a2a3e66b46964ff3d12b459887ac997d7495e1ca08a61a0adb92089484623a32877a321248c35ec1f9109486f10ccab63e7ae3d1ec6876fd59956bf8ea64c7f0b87718317d0d1c44894cf6b30563960946ba13e3bf256d06d2832f1368f28a3153bdc9987792a23c25495fe8115db97fa140f902ef8ac3442e23a8e48f87c6a69ed603f395f004007979337d212fb93c9d176c82e0b4e054c0fb533368686a67ab64ad266fb897cb6b272f05d7c4671b427e1890b768c5867bcae3d5a55c3117d59fb3eeab90d70606729783a5c426e47e95e2f112b5e2f53dc80fb43f9d3ca1f7aa7ca6ff28ac94a52bdc2a53ab2bec64d8da3e31a78350b3e2060c3fc0637e8f4be661644506be5a381e8177afefd523746b121b0c0425a72b814c46a734193ece5351e2d4527f802407bd2e733023cac25cbbbbdbb202dbb36eb7ae5a650962943a92440e4e244333aaf412f4eb18138fa8e69d807bef3df3efb0a54a49790d5af6cb2d88d364dc48bea63f6f49c29a05a48e41f47bbd338da5ad8a70cdf3f1fa22d8db9d5c1e1a57dc645559c0791a95b7e05fee5d2cc2d9a5e626b38a7157c2ade140a23ba86353256b502840c2dfbf1b32af10a29795f7b489853c750cddbe103865f1dd6ca07189e66e36987e371b5c67453a1b4c6783327ac46cf0f6ed02a72887ee576863037b9fa1679b5c4b301066a0152543058ee8f91c014d8405a9b5fc2030e78b2e3d7884bf3b23482cc76d592b232478dc36b67378ca23baa645ce1f9886f89c1e873cb84bb6ad216d3464b97190eda0556a5699aab09742bbc1de939c75c8833a7059b14f244706e90f9af7e57167af8b476039bbb467c110f8db5f3668064da060327bf742a482493e80a2fa803803b42eef229cad46f93bb2107bf3fc81c7d2c4f19335981e1c2ca21bd3ebdbb1a2bc7dfa226faf32f885456a9e6eb7b451c367151c7de08535cea3ec31c9bd929c092464d07ec34e248382508044d7fc76b7db6d6d1e252532839bb2aa1fe3cacf3f7e0176356014bfc7d2aed28420f8198a0b98c5d3cf3e9bbffef2cbcf5e2db0e3a9409961134c4cb238331e76cd9596bc26356bfdb07860b6fe752bb25857d91b84b7785ee4ab391e305df4542e4a12d492a2aeeeb14d254d8141351c42b3c04fe69b641bce442d2183bdcfe7e0e510b059f89877484bfb4479dde62328214d7c47ce2669b6cab9dc794fbc9fb8af111476676048d369d6e4e65690a43ed15430eb8032eb22517a6373221b08199fb4ac3ceee069083c85374ee826d52884e17916ae6ca1ae7df785722eb997789a6f91dbb1b29b2ccf2c62f5d5069519ca42c9ae602bf97168a453c3a7c1a8a33bd1cb4273f2e61e77d043dcb17cc04dc43af7a2311e53076caa293a9071b28f61e8d7ed0a6a0bc05407a8076929945d759269cfc872f5ad72bd398ec5b22a6f61412b36df629fd384ecea2d504a6accc3e459718d000603059dce973709568cbe18f002047825aca74bce44ecc46eed12ea953cf41a4b5b060497a4501f0709926809587165f31c526f9f14a1380bd3943b76bda47554e2c9003b8f6a553c15fc923430b8468d45584f872ee1b0c537ff267f8f7016bf7d247f4c0f0ebefb4ecf6896be7dfb98c74b72d0d4975b7cf32f76bbd5abec76cb4b82e099cb55bb29f28d154c24e09c613412db080b8b1d11244c3c959de9c9147c543d029db800fecc923d521989757e7cbd9fc17470b56d4667e3e39185ae1fbc7d3b1cacb31a9a678e5f0ea683ad65592197a29c90e0cff3dbac48cb5bdc55fe35dfad857474383a77abe3d1f2d01d8d4e6c7a7638b9984c56e7e9e0ed70709535b814385dd6ccd7b65e0fa683f3a38bcbb3d5eaf4fcf07872919e9f1e2dcf4eeceacc9e9eb9a3136b2767767576b13a3f1a0c07cbca1609ae81f247892447e404636eab7c301dac9b06b37e34391f1f8e0fc747d3e38bb3e3a303fc6e74b1fcfad3fff86c8c31bc7dfbf6fffaeeaf2e3275148a4c11ac9c6feaab7e85299d681cc739e14b4e1d16656e9ba6ca96cc93e492e0b3dda93b9e8cce4f0f27a38be5ea68b44c6c72797e7e7c7e96a08e152f68aaecea0a259a8a36cf51db0a48f53cdc4b3ecd106125116dce14e4396c0c7f09fcf8ee82b8ded5c30f7fab4fff6b86fb6b9e331ce89ccd6d33981e9d5f5e1c1f4dce4e8f7d85aadd2d3839bd38393cc4d6f4b5a258f7ab4cdd1c86e6603ad010dae017adf6c9e169afa4d824acb627a2cf812adebbe29d3a9e5366fb1a61b6994725c54ed3d1797a7a38ba4c2727a3e4283d9b1c9e5f5c9e9e2eb193cb1c472e75372e2fb7aec292f34ed36fc20166468d1607c3bf07d341e0030c8683c822194c07f7dd2069eba6c41be8d5a0b2ef5df8b22dccffb437f61573c38998929714cc4b772088655cbb06a48a679a8e27686c801177ef452c6555b97a6d7e7f61b2ba8429424a6561c87440be649b03021899a72443132fec946107386a34fc2a2f9736370bfe64a1412430a68369611696e547c430c37bcf35d3e8d1783c86507e0de44dd39b40107f833704cfc814c831cf991f1bbd4b67368334fdd093608fcd917955cfe757ae419535d8c1fa50bce117dddba116d3ba04411f210497496527533782e353d948804cdd0a9641db82cc585d31cf9f7316dd110a836880bf59b8815475e29d875dd1363a209d61cbdbbd6c8bda54f6367ef9d108d4ea2f98c45cc0f8cd9d1184947f17ae11ea2f0d107e84e072e9179581b7bd9baa3f22152a102bfc9fafbefc0291e812cb2f63d59a559ea4c1cdb962421dc70a2610ac2f4f82103a5f259627b155992f2d9043846f849a4d665bd9ab8d95d25f8b8303f36fd82353f3dd6c409ed09c95f836f56c30354787878787a881b6b16fe665db807ad394d7ae08dfbe5d70348bdea50bc9b65de0c67457858024ac72659f8b4b41b208a3b355cb00dad87c22640052068ff17cb391375eec0d6201545fce204765966d8af445ec51712efd1884eb8d985b7477be9d5c294f08057dfee72b110659add5497c42a642d07a94df87b7b272c44d5d918a67d7163c7fc0ca49fe06140db336430a120887599dd80a0462383923f3a99c68f80faeaac9f25ab83759f3e8f1626a9e6fb47c0e887c78422fda205308b28dab6bc9d278c46555fe28925d78263a1268b9353904ef639952ecc04710666eea0fdff7a668374b5799efcdb22c73670bf33d83142b146631f83acf31b6a75bd04c00b4b3740534c6d87c5116233dc5bcadbe3c77b4507ac503c4861fcb0fb3d59d08891db882036480e711fff7ab2affb27adeb84d34d4ef24020493287cfad67c2fa122508d5cd1f4c65ac8053a5ab93dae5ef852334ba0af80d5ce4e46aec02e48cd02acece9c27cf5f233484f4f1fc634c3b996d3863b290a41de439add64690b591d0f66a1852bb8220bd996632d42b2d891aef2eefddf7c73f8ed633d7228b1513ee2ffde3f35fc6a6f6a9ee2d3fba78617f8a90957bff3d4c86d490ebd7f82e221fd35132433f0e00485302117407f3735f7ec990f00b242b8adb3a2f96db793eedb3a3efa48eebb248be2d8c365098434b99bc1ddc6e6df5fbf7ef1e8d563ec1e390d10f8c1c194730867c43dba7677fed928b0c853698b3b8c823f9038264a0a657f263196bfd10862d09ed74e6acb499e800a6196dd0b480b801dcf24e7f3c1518c1f8f478aec1091c3c7a7fa3c4912d4537eed8410bc0822622185cda2c081bc6351228fe0d74a9b2c92845901cb8066947bd354d62cc4dca3453ac7abaab212d4279699d1748ccdefef9750a219291ac562922572cd6b491d7b8427c0499f9a478fcd6f9e18c4afe188e7f6eef3fab75315a05cb664ed60e161e5fc55e442b685ae8f20e732d3d627a7992c1d9b174a6af5096b1e7d24dd4fdfc3a2528dc62536b5cb6f5cfd8111fbaf8f175013f9a41bcf6ee0ef589689d4f4915990dce15f531ffc3cedbd92e77a7583956229c4fca259d269eb20c5290b7032c1c5af8a431921a671c4766f6d16dfed47b7cddb0563e0991a406a72b0926b99535bd2cc900d0bfec1a6c511207d09a75119ccc4064cbc9d849ec86d2e1a15335c078b046afa156a2b1069c131e80d57a3e8a5a6f5a9aacda20a015afb505237c5daf96576bdc4f30387208267c7b3027a08486c593814a9bc0fc05dc0c85ff02e8bc8d6c5cae0fa328c43e240008ab44846a81608b1c19fbf02eb3ca5be7b7db7753054168b4553cf0a4001e665993bf31b331b90ed3e30df9bd900210ce6c9cd061fe8cf3e778dfd52ecfadf98970e11a20fbd69de16282c523cf1bf7d5a14a5646bd5e637e6bb59614255a9df4ef9c06fbefd009f6aa4fb2e6c537e9adbbaf99ce5681c36b03ce58359f1d6dfff795216fec67595443f3166936d1c5e33bed0983afbb3c3f9967be9d351cc02bf9b0df2ec6adde8bba7b6bae66b87c7bd766f1a044500f6aafa0defd556d92f783c0b7dff766aba49e48b4250ddf77e1fe5e5f2eff2c0655e2eef7b20de50dfcccf2bf606a60663e474ec0dd718dbadf36fa7265a75fefcde97eed630b2f3769f49f3491f4a03aedb03dd02f73e7c9791c436ccee4868a7fcc346e2d7fcb3acb8f623c9e094fe766ab0e775df32f8124f499335f9ce86dfdd979110e99f8cfbcfcb4fcf274e53ffc83eb4c17513f938de1c187dff703ddb2c5d9abad4bffbee0af84b7511fc9f5373efa9fcdedc7776b81ddf658be8d9f88895eb7e83bb7dcfe7ebe7f241ec2cc827f1ce924fe215964f76dfdfcbb88f6d9e43d0bfa4a1fae1eb572c70df4292ffc67c67be892cce6fa74625b079fbc4cfdf032ba20ecb94cc5b57347c25dd5759fd0c99f6bf9d7af791f326750af060bde4b753138d86bfb97f342a43178b057331df7bcf2c483f02d89bac17924fd7fbc8e7e7144cbc03b4858c3864dc4a82a21474242bf0772f9f3dfbdd972f3fe7254ca3d37489dbca0ac3844f81e14c8f154300aa218f481d120ba8a23a75281f32bd0e9c2aa070f039a2313f2232e3cfdee3298a41c03cfb306840030117bf710ce32d6605812a568861a922e28c2f5eff91050c34255c8d1e31d5a5518479fe895a7b521a3ab071b506dcaf7bb11ec268ab2bbc2d56f3e0c0b09e5118655750648cef934dda133f0707a8ca1e6a6687f4e490d402a371a1e9eb73572796d6dde20303d3ab8b72f2e67f6aeb261494e88baa8303f3524b4b83995d8ca4b213c1b3763b365fe26eac68b8465d35de8e3fdcd9d10707e64b6f5876d8d3c308d30726b7154a3befb2fc13bbdd8af52c154af8c43dacab2f29f9126d4d2730cc9404d9b9c48b64932e86521c420097da16e9b27c33ef52616b28e6bdf99c0d161ff440de6f668865492b846d9be7b3c1b71ca13c6d8ef46fa8edaab2776acac182e3fabf70d5c8ef517d3ec3b55596a2546d04c52ddadacd3586b1f8800ca37b969ae36a0bbd15ba3eb0408d945433e69e57a45d16dd5badb37bdeda8f59f6ec322b5051b8294d6edb2259f747eb63e2efc3c8275a29e5c16414f8d7de967b5db5cc3e6165369cdd17afffd839a7728e3f40f4b726e5c27b13a4470aa96f9b6de9f918d3343075159cf3e3f669a71da926b8be72f7fd57203498dc028834a4a1a519c476b094b9865fc347f4c9cff0af08d073e3dfb7d737f5074acc67890d5662cd6a33393d1c4560ae1157cd43cdf1de7e1bc9432f473e5eb7c575ccde51167454c439545042fcb302164397d69804d7ceb39e0b209b1319fe35b89bc85206da1bf256fc9ef55c529f9545ae27dc78de1917ce71e1ded17c8ad20a6f40b4f7c034dbf1f869f4fe68d51642d5e6ed7cde8e00ec735eb177e78f55e2fb5b3080a004af3bd3c81d092d1b5da4ddf57ca5ba20e242a1082cc95325ab49bb79dda471d902a60ea2bad62e56cfedae4d8838c3821cfb2de993086f41da21485e6f41eb00ece033a7f445504f407b0d703302c2611c423f8d6efdf6c9077beaf1a7883fb3e2336651041658e004f5d84a114b6a6c5ed8ca6e50aa84a1b07baec449be0dacaad06782e086148a67ba076a78f33e121a08dc74cfeba17c29ae5a20d2c42548dc943634b455862c0802389a50d2c66a015da9058cbdd3717e22724e48b8b967e85214dc2d3d99b7cf11fcf506ce4facc1a3be59f0e5d6fe67cba4891aec681647eeaa4bfec47d78f654df7be926d475545191e3ce9bee49b16e75092c755a9e5d56ee99258e4a6a0792807e459b59687422e6f9cf1eb0f08b2cb97bb86bbb3b14d533c9eea351d0db98def247d98b9fd981ffbccd566be1f97fc01eabdf6d6b8934ff3bee282da9fff7d848a0faf64890f00b40c1b65d999eb0b17d05f2e81c204b5ef234642b0bdd53e0688d4f7ff5f2f93b783c7b03dc59ab9d33096aa476af8a8edcd87c8e442292a439d8f765b4ef9b1563cae2f0c849d93f5ad149ddd5830129f8eae5f3ae3a011fb644aeb7264c38f3d5cbe79e5bf0938fe96325b119f3b05b27453ce648ba58cc8aafa47392c4b391a9c0648c59f142b9bee044f8920771c609eba548bf2894e9cd7d52e0d0b02c8332005812ae4b7047355d143dc6458536ed0100bc441607c81bd2cd899548a189b9117eadf31bbde7de81d564c0f88544b667b47c0bad74a22657e8cab56f6123b54de780a9907452725b78e72478a5980849b797fdc17fc251d0b209ea2444d3a09f84dc6885910e0ecc6b16a4c51d0171eafddc368647e10efdb2ed000eea9cb0e56256fc1e1575d00f08b9c312b426f9e49edc08b15c252d150c509463d64a1cbe5619ca1b734a49e365d66457852a641d96e865a5dd987e1d1ad0bdc2ce427fc6f7d861c6b3a6960fc9e33bf12c6db38e27f01e8fe013185a5fbdfc2cb8500860fa7c50de648f178055b8c7748c2cde85367961a630d29461b7c9084311bab61016036727ae48e763785a39403da45f7f64a271edcce4477714126aacb3b216ecf5be37867a94e898c86a38db12c15fdfec48dbeca97764ab2ea2e10df77f2aaef15c0ace2149c3176c166a90b96fee55c24b23d42cdd75417ed27b055785f3246e4fe7cc37251c56b3d13add760b31e8ddd70f8c5ca3930af7f8f4f050dd5b5eb40c154d38baff7675bd63fadfae2ed20bdfc1d54573a8e45a62b722ca7dc21714bbf7ab4115f51a9b7839af9acf910549af9a9622d19f981ae1d37fbf7afdf13b587dbbcff2c2eb5e5c47d332bf7afdb1e003d2e388dd4e6bf3c73ffef18fa3cf3f1f7df289f9f77f9f7efef9f4d52b2363a39b2784f0ac17c48a04fc603890bb456901579545f90eb406be2b1afb66301de4b6ba262f18588f50d607b38260f054999273b586bf17204eff9c15c2a3d43fa7e6c5cba79f7efe74fed9f32f9e992f9e7dcdffbefaf2ab971f3f9b15f185d3f0e9ac88ae999a836fcc6cd67cfbafb3d9c16ce66999dffcbfb359359b15dffeebc1acd0db4ecdc16c56fd76362b0e66853c0257cf66f56cf6eadbfffb605620c52170a93d71ba234363a3ec91a1212a019b192b120bbc372170a27cba3a06c253611d1fc1be43c9abd0d80296c6024f5808fc2cdd4cf5565e4b2e9472adac4fb151f99ce79f98f178ace4117c32cfd228c14eeb5fa846880728a5be5b5aaafb8454a589d4ac07c2ce89be4d234ed186b585e58d76b14ed6f0bc1feaec68a942225d983cdb6016f1900d709c68a6a48435d40593d874267e8691ba9072b9b671530851b760ea737f123049f740c77894c888608b8cfcc2f865e002410644e30c0df3c8a090bd10f28625955ded606d7ee3871811e2c48047991a41c5d9b785b2064bbc8b230efdb040a511aab0164ed576d886499a0bbf1bf66e189754edf2ff7513c634b6aeb851c4dc63c33d65d662b8100f4d9525cd604a3c9ed9270ae345c244e8e99281b4751512bd98f0235b36faa1e0e97be7ed613b87b625670e89448804c9f68aee2940ebde3def31dcd4428ef7de4fec393c306cb9e8791a6cd87b20c31afb5b32bcc12fd9977866cf46faf9f7bcd7ac8b0ef103c795995fbe572a9acbfbc5fa7638e8f25a5e44ebc90df0d3c2f4a18a927b73f5144d157ca521020c2a78ba22935afd2dae3427bdaa293ca4620a8facd4f146c2a04f158dd05f9f46c764819d62773bddafa29a82521c86cff047a64792f3ad5225953e145f40058308cf971a67771f685356960991a28292f1b2aeca22b479922a817191b5b1f90fb01bbb19099d9bfbfd412549de5796ec3a2723475db2c8c972870721ad91254abaadd8ec3a6e91c1e211ac2286d7ffeab96f4c4a7c15813a94cf1c91e12ed50ff73247bbbe1c5a7f8a3cbfae1cf153a9a5859c7f901143914ca1012f9537d8ab16f78e32284c5f74922c02b4fb0223da86fd198ed6804d02d953d334e515cb4b631200156cd17bb1acd0c71489602845f5f32252a7e96707f72a343cd11ee1f73cd5bc08c9d6da620bc6a3144c6468e0036e55891274731faf48e4ae7595c0d86d996b2658a0ac1a729f50c2ec9e6d11358993c230b6305f32ada9bb36de4cacb188ce6cae92217ef5bc8b0f757b4e939ee2aa871abcf09b4dd8d8e18a110584df01f7ad8aea23a896ac403e453d981e41ee83fff5f37a0bc72454630ee48cbda6b9bd86f6859478c021d28aed8455b84a5933de93cb32949f91cafdf1ef48f6ee08bc8b6c7fb846f1de49628774564e621bc55036195690f6a2e92ab6c3c791ded5f74afcff2304715fed50e320b28e77f4c586430f12ee40a4bc5033a0fa97bd8bfbb042c0822cc19c2cdf96b7db02567440d84c52123baac28afe20a8198e80bf6f3eda99912047285ebdab2d098c76ede1f716226838f670e19208fb24aaaf48375b5b2875b8386957bdf6e6dcdf3200d2e8bd37cbbc431fd55d96c2a008fb13353e7c494a7ec8728054f14898d012097256de512de89efca5475c3672bc2802e313716401ceae32d3fe11f60f7b97e3c7808e64764b747cefd421b4efc100981a5dfdbcadbd2de4da10598fd8ab5220494b3c74fd32dd6a05f2088b2a3009519ba0a30220950109572cf98b02b999ab6aa4bc85a4d4fadd56e8edcf98a1df465efd3d19d2845ef64df45f8415dd9743bd0f1cd4b973dbbd27bc6049cec0c5f2153ea4ba9a4b21e384e642f5ca7b4832a32484f28cc210f409be622eeed6d545bd0723b095386bce3772b7793ee2bb0becf56efe9b1fecbc67c93ce06fa120960713e4bdb2c26c32347f54368b842f97e8d9d3dc3a5798235aae27c713249f1eee9f9bf8f93f77767e6e3fc4d5027e625fd4382bb49ad996a8402d8c2b98a62369ec8e19ddcbd0dfdf1cd2f9baddce21ed1fd28ff2a351bb0d4de6e2e80a4a4aa29e826940956c8c9c5f9ae8520f02c148ed3e291966591ad596d3abc0ecd5062b8a2f31390b3dbda3d86a556eb6c8c785b6d20acf4ba904246dde99e88d92f094df30b208649113ec33b37c1f806010bda30018fc6211fdb90e59bac6f705723c79583b5724d51dca3f0fa6c09060ea717a7f5e113ce5fc67ec749bd8a294fee28c4d4b75457d3032ba76d7f591d433eee4f0e37bec3c19c730bcf7cfedf89f4235a98eab76ab2a631f70f1dfb3fc02deecfdbaab0cd856c510f971b6d05ab59a3a0d102d74bed5a831e598ec4ddfababd33cc4136575247ed49f9a77dd217fc3a50b1366fe8ab57a9715eaf4f9039a9cd98c2274764beb8a58584b91c1ca81c2a55c88fccea7bfa13ea3adaf472c3d29fce477d406b8d35ceef4f3a7055c80f8d97e583ef06a0d7a0eb02d579ddb7abdc342032a1c4d809c965f0d4bc5aecb43c238eaed124b612e8028ebd0c1410b1a87dae22c6e00f909bf57fb7674321adadc17687a072cf5574bc3ff6c5d0b128f8afb4e97bc9b387ce96b193e2c0efd84fd1527ea6f23fd2241bbb7dc8898c9ffbd823896fa33145f0882a07c894e951696d39ec15d97da5efdd4ac368b031cc7031cb623c92f65c7aac8e696aa66a80e4545311bf0dfc7b38164e7f2e1ac92cdd269f7e996f8197cd2fc185121d43d01bec6b617be3b94d44ca73f02e52f56436d167a19f3d3a321fbdb89072729af7689bdfcefe52d5b3086098a2e9b84cba4462b8116948be85a546d5a68c8c6f9f28a6130a844074dd2bd28a7e58177a4998cc90496b5335524ec89ee65c53ca99e1c4a55b3e61cbd47de40ca12dc16b0e6d4989b15dc04fed610b44c749102c77ea5254b3a86c6b41c23eaa8630c0bfe62a134bcdd462351dd7c968211902acd566c0aaf2e9994e8d57d104d249d4bff56528bd4c709553778fdaa9dc311e76260caf70a5269d5d577976aedbe90bec68840ffc254b3d9abb707eeb1727c35f7f87648b0a7e51fcaf7e998f8525f94ec5466414c963aae8b55595db31c59fd9bd9a0280b371ba07a2c8a3e95f233e99ddb5615ac50e925219099fad97e47f8a5f4ec1e622d74c1baa34562393bf932114d0bb478202a6aa7c6da8baca9c80ace3834bd915a24fce84043cd516c41dd4fca2e4402d5fec8df51f97603f979ddfb8205e28c96f58bf3b7fa794636cf7d7e111681d589a46e92d7d2526acedf495b9d2c709d24d2cb6552a952110489d389cdf7f3437dceaa75b9b00924b2408bda3bbc613bdeafaca4b66157ebf081f0e2e73cc03edbea9e9b4ba29b1edcb85844b80685b0a5d529de2fa0247341497e7e082f9dad4b3a9672c5cf8fa64bbbd3dc4b2e855ccd41048df2f34f27339352767f6209d2e5e5adab58ae3c770db87ee8dc7c9579d047824a09caaedce7b8a866fb1bf92e08a1095a752f2f43e5273a622ecb37be6ba992ba417cf666738cbad3084a777c1188c99182ab2cc8a26924da05452a87a058e87d008db622004b82317cc7dad86cbd243537a44917919a6015aa1f152451d17c10028c5de137e9ab83789d501655d0d33af0ad0e1f897b86caf628b0a4de1e50746dcbc369ea86b56d7d7767ad64127ea7fdb2315e167dd608a5523fa4349c4d512ded1d45983ef81781495a76651f42daab883644cf415f9c6d63df98e3b3084dfa4997e1dbb7df52564921169c225f09b546409965548f8603021f2e9d6b639479f725aa50e6a8ce3b97a2d94015344afe0bea8c9e1c9ef52a4f1eff159527bd801d0e589e73535ffd44c5497776b974137776727e7fc549cd608f6b4e4a6749c863e05df8cf74e0adcd8fcbd4bde1be137b4ceaee9785f9f4c5ebd199749df636184f8934e9b4b4ae59c8524c15da587f2a97383fec6aeaeb790693d16db41d5fb3762c7ad8a0374fcab6e6b8ca87de72f4cc667f41ed3bfac25535aa6467cd1d9bdfd44607edfbee591877e89f8c362a657bb56ed0b5b21b02ab2e3286c5e805222062ce9695bc200b0ff10d605186860792328274f70c9d6c4216a5430a137acfdf22f64c97be911ba15b36efc3430c1603b3e3ba17306ee3aa2b67423faf6150cfe811d4202d0ba9636595808b5d34ebb6ce6cbd09bd3410a1829bdddce58eb381124dca0d2015ccd69455abca6e04ec94a4bbd9e00f5290f18f92f0fc7aedd08ea372a6fff9f3f7f31ca502fed0eb46a81709326997e867a797c91ffc1eaf3a1bfce1c71ffe4b9f1322c7d21c8aa81ad21e504512d59e61a9a3ba4f2175f425bd3074acca52e999c9d01ae0ccfa5a1eedbb0264052af8b2f7db66cb7e1bb95da2591fcb5ccd064cbb19ad81ab246b975ca337918c1125134a541b1b55c0b9ed1dfac0e1156eec558bc890cdc9d3d62849620b78154d650b69f1840ae316add051985050300c1c75a8a25e18b26194944e5a4199b0c2276234395bf980c3261542b5cf32fd9e5be1968542f1f2a2e64fb6ba42ab736210a8734ef016126fbb2e11af81ee47cbb565ce46315a09550a25b0d751bf9b4bdda06f295d15c619513b5c8b44b01186db644999f36dd54592f8213e123bb4a9cab44d586835473b2c5634eacaa8d6bd50394166e6b1c83275cd1dc01810b780b70e2baef93d5b5765658ac6341c316a416cd795efc6a227de1f90e7fdd0e506f3ad25f09fb2023d3618fb557ddd3b4a83b81bb85d96d88fecb924d942aaa94940b21bf643f33ad543e5ba59627f8dab1976347d22df4ba48ba44b15aaa7e2ee4a6bc2d054b80bd62e7c6365daf594c18141a435f121f4bae6c9e06a605243b5f1a81b20ca6ad113634030c9906320bb492003629421a68d99d7edcd22fd2b59ad30256c96973512ddf526297545af579eb9c5f9f6323b65a18ee09a30114c52218ad02347084e7212a47b68cc1f1b1a9b6d22a09e5d44f7db0722c27db5469551e6bc9e851eb8634366039747c2bf4c0953c92cb4ed2e32c24c283f78df5348237fe80d544170478dadc9bcda6973f47e68be4a925b86ba87bef98af6c3e83cb628b8af5dd616f7ec86900fedbb5b535bd588f80f419d81e5233d1545e3c1a68c4962cad2a0ce12f336948ae50ac6fd54694293da57407c02b3c6d4ee90665922f17def60a97daf7d84d18ae4cf1801fd72cc26d9488c2f1248412f1d84eb9892eff98ce6114ab52384a1b769d6b6306787f5e3107b14f92e3a382d8b1f7ff88b7053c2f6f0e742a25fe80383ed047aadec7891839f94e68b2f5f0b0720deeabd66d93be4082f61823be225d1ef22e046852ca7b907e8a0d862bc2068452ffc196026e1ecae727bcb43c93b08b009a306f9387a7c399d1b8b6a0f9ed0a87d9e28d9d047a0cbb0c3cbb128505fe762356e5c95adeee441a41622d392491865753d36e823929775ab3db1ba4668008d424765576067c87a7cfed5abd7beb9a70041c99ab582e536211e12cf8bd4f163339afd39f3c7a1dfb03d16b5ef0336032f0e7d2871acc3b429ed018d513b830306e78d43bb0b4ae78e35e19f640b9bdfd5591d84b0c4107a2bc9b68036bfb577500d5a5db9cf3c9c7253d5be206f4140d66f533e1abc01e487ddd304555a866803e1406597d28b3475b730dc838dda1b1b7cda354cdb98d8c27e9a508202aff52ea0b99ce76a9cacdb8d2dbcd847ed0f984ec6c20ef1e23e58f3d2c033b2fcb634684945cfef5837429537d7a49b6bece7b444e16c34068d7573773391b22cf35056d7346f61d7c05d1806f308375a2e2b7783060ab0278826f49f26fd87287c45eff5ec3668588f2a8be7a02c45d84252ab2b580f4c438009c7a647149e7ef094684528eda89349e1156c82476e7c35661e262090a1794570531d4298636231d2ee004f95afc411bf781957797f3c34d095be26ac142ff3cb1d2d4e926de1e2fa5261ec874652802b4c5ad9159d0b34bb83aee6a98fdf2858665ef44b297e8a4eb4492daedaac5e7752d9c3bcb899f478a58dc33d27e5bd2493895a093f5a3a88f82e441aebadb1f98c8d11e16f6455108d90a0574496616dd29b40fdb23c5bfa6eae8aa5f73bfc08314fe21d703342c33b74228567dad9590a84b347779ac1f153c7f425ebdf6299af5cc399a3644e8181ef59efaacdd4fe4771299acaac8c852590f727d9879da9c03f8ec496962f8d0a34f9f67a0cde704b14b6823f23f55ecb2d13fd83d1a501ce7098a4d517cb932496a5a64421afe90710362554c24fc5c741ef497a1318bd96372982cc22d46bd1eda948e15adf7908361a737ccc0474907a2f0834498d307dc2952b5a94f46f5cb2166e46ea404e71458205f27fc02f0ca6149ec39189e19e38976a453cbfcdd16a0cdfee2acd6b9448f2f44bcf17a28723d5fd2846300fd29a937dead136a16a8b6559a28d33a66547483c47f3c168d5b5adaefa4c649e6cb25a86966207856d7f6bef90dcc086e630acd52dd66c3d1c9cd06389e8a4f47843411fd1d1cf571af2c25a728e458b4b39630649cb65ddd824478052f20af0768c18945b6e4b865dc41bd1add7b7087028543d72e165c3f5c6b6133adbebe3fa375f7e760f2fa4a91a8fe8b337ae22d733da3101dec14980ce8f5fcff770c61468f603ec7016dbedace7ce08abb30d7cca258e9086a93ab3d976145341497ac69b7b03918efcacfada6d9b2cc988f244bd1aba3bddae290b4c9aa1a91a3a8cf866223e04b993fda25dc777b49ee832dd0d11ad1f21e634ab6bdb64f54a1bd24bff627688f13ee14fbc2c909c8e9abfff16c9dae6b9a36719c934df7b42ec0fe7525ac3a5c4763708ddd6dd66ee2c0529348d0c03e1b342580380936dffe30f7f4153e502b62534c28dab9bec0aeeddaaada0a8fd0fcd2d1abbde56255870364189e6dca5e88ec82035399e098e283bb9c8cef647726c5ee3c36d552e733429c7e2b48534d8c30bc2ee832c444dfb9014d4e03876aabfb268a1e153fec47acf8a0615f138477e2f0e437735bfaa6802ab6fdbdbbd9b0c4ab0fb1508806593ddb056b8c09b558676602cf049af1fd151f5ca818d02e6824173e32a98ce10f862040037c1f1527840ad294d4cf1a5de74ef762ded23740fadeeb5b710a66013fa65760e2be9f7b02d7932e9c32d5d82fae49014e90d2b0c52dd329242eb394b9ded565d63fc70f6df6cf3d2b7dc5995e4c904d8362bcccadee03d571d03ce9f0b5d92978ec546c272fdf8c35f489763981f4d0dbd97453daa89636c151a1ee3db4b47d31ea065b40fe6d643b51a42b8955be5ee8dc4bb2ae7c4ea736fd8931b1f6ed181883df7b022cbdc16d7aed18c0534292d55e8c3cca71a80000422089432942ad5e648456a5025494a3a9ad080aab3286f00516fbc59c23ef6f432042a92d878281d222dd4b5a684d4f1c3c12dcc0b0422597772a87dd6b52f128c0e27183acf4c18815a561f97303d426f446df10d45c3d6a2ae02c6a1e184bbb27d1f4c1bb9044ec6aacd5759ceeed65d660ac20c1e728496db72cd180eec72fea4850f7c5ba112759ab540343b804070942916d035549e163f4b2c32b1708959ea8f0911873bc934428906053a369fe3ae74af437772860a6dc2ba890eaccb4ab1ac2da2fbbe9488644d2ac1491eeea9c13043b41da66dbc674a612f86276b0957efd70cc5c8be6188b891b31fa3f288ee54773a75181368c4f55ac5488326ae7468bdcf658af2d6cb109a9b21c10af76e6b60e87e74628cd36507820f8202040e1587eabb72eb8a91848d3069f5d0a3b0ca5b0e38d690e182208a8390936700e566671fc9dd96b896a8722479c21efbf187ffc5a8100b0a8f7ffce17f4ba2b76dd467e83057747edab059238c36d98434081549a1591a56276eac1236008d2782ef598319d39a0416e641ed47898daa57b3313b527c292460fd118823275776636f5983ffe71b6e7781a3d4e5ee4ae4177d97181bcc285184c7e64f82f86a548616010d0cd8cf72a7ab77fac22b52eeb9e5bebb39eb547739a6e15c0cd9cbd316f8af4f068ec725942b9fb8d469b25d1f3e2cad5cc053d6956ae612d5d926cb6dc58063b95af5913839e03cb32cbbd56d279fd814c2034d796bab147e747c586c8d1ecf2b4419bf04a58ec6b5ceaa07f02b11599270960e75b6837ede01e834cd8b0521d0841a2552e135754e90daf1620f6a89643f117c65fc40bd929d558ddc26821ce669db9445b9d1ded1227421b3f1ed4719421bfada6233028bf6c5d5e44a317dfcaf76044de41e2a8a050b047dc4d0b81c5e179cfd8abe3e5a3c674b24447ce4562869a17b499326c85acdc93fee6cecee2c121d0ef254f15309de89cd2b10c8034b073f0eb025b780b0e23df8da17c014b1629cca3a5100a8df800e581a2794c34ac803c50b70ecf484087d8fcde28826f1442aca8e31685a626d1ef9b0ae43457ac4bda5810fda18da0c9a0fb1e4cdb6a91fb374ba886cf2afd4fc570b0605d63b254739c4630ce52777e00dc920b257853760f119edeba6bac369452d0f56b741b81c711691f9f23e3def4b3cd467b1d24ddb90b81ef22e715c94cb120d0f311836fd4d6f88676347f158639b44b21caa41a356305a2d100dc6fea597a0229ec1c6f74f1513179e9cb03477ad83a00eb9669a20d175850ed2a06e04578cb803e23c037626b75f6c2531529d0283448e11214fd699d3aecbd04cb43cd57a09abababa884214402f39676a2680845517c09856de66069ad7a801bbb7273b70aaa51b7c0040a32f854314b03489f7a38362fdaaa6ee9f66c32a946d085efe595180b0c138180d8da36b4d47d3e491fbc919725fea367a02bf41f83d5119e26c015f49f4ea5d68cc82a1acd4451a4b6e0e7bec52446c6c6f352a68f8d4ae3c4732331c70cf02a62908c7c618a6f6033aac85191eac396c172800f2a9545421b2a9fa4758fea54cc24d8ce71a5bddb354b10f0ce04b214b792380a36be8afda0fc60b3f0ad452f27eb32836f12ec1ec176fc333c5fb6e3ebb4e915aee651134224058f86fbc166d1868b084a80f050db1c87cd9f1881af9b924dc60fd889c2a20433aa16c3a966756dcb52cfda85fd31555bea584948cc0b707db46758e820a0d3e45bb9f935a85a0a79802910039a72ad0ddda9e675d5c4bd8c5051f5d014d2d21ae1c2060872a0eb2020d30f343de08f2af2448dc8b941f614771c215244191476a404d7c240dc4c0c345225c3b68c2c4202fb378a115c814cc42e5c588af02ef216eeb6f32c11ccc1bc7672f7d632f40e2b64e8c3d99439de3c122292a2a2a2de25d25bd252c6dc75af1fed016f804573a3258c78b5b79ee342459142098bc44e1e11568c5447865d6405a4d4ba44d5d41789ac3952b87932b0df31835ddb4f95fe112d9f023e1d1a06e468c3ed7a9b50a588893af020a39ad428600729a11c168d25486b95684a88f43147c1670986ac38f4586630c8e8c950e52d611d386e08f33cf6a68f1ff58e2116a57976c5565e482a48b4d7a325e1f295ccf3b7306b7ec284d25323e2da9704438e8b9479f0693e384bca49422b428655c89ea18a046e8a163405621d12acf53b814036a916abaa45577aec684691984903139830a46e3ad620f731a0de26647c9afa44dce192fa12bc31c5776088796454a2a89213d0ddef117d658963c09b78f51fcf3ffb6cbc4987e6e9a7cfbe78fd8affdcb84d0983a5273ddaa61ce160ba5b91758f7d300cd8006600ecebaadc041c4eeb38286a102eae1c6a69799fc9f7c88c126be82e76860c1bded4162bcd2840f4ca0da09a70e0b810418975724f072dcfd539f172b227f582f0846e244939fbb3629f3c401a115340c637e1084921ec865748d612d55c735b7a8a92c4c4eac6d2ea64b4a480052f4aaa770b7605c63d84d2d4d197f8a6f7325efc15524f6d974021869527a432a57a891a079278c2621e36ef8a9808bf7bd1a712f09d7f878e2c11dd29aa6be1892b81a6d5c1570fd755593057abfbe543d5b590b8818e4d12e212d29352c721173a638ce25b14fc43f7ea3836386e9b366f3244f47a74166b700b46cd34220e8b073cec14d88cc24b2a9493f20a391e37c831404176ea14ca257ff391d820dd33c209e1110d6340591f047fe37a21cb96a6005684e5bb43399612629a6cfc30dabdeb752a36dee603d35036a2b335cc171c662a66acec83c31d46228745c6bbd24a68479d1568dc1e55e802df61cc6e6159818eb58268099682239afa1c52594f9f8fe8f3b924ea2865c66464a110fa4e4887786d38fe40469083424952325ba72d343f8e75cacc28ee753434c781f7e6ab58d0769489d85d34bea192ad847782dfbe1195c1454aa34df4e30fffe5154967ff74c5d9294c3ad727b89752242996ba11e76b289c6cbc6fa8d3e2cf03a14d1691f1068d3c2c048565fadba2c972864f2509626c7cdb16a9075bf30eb050f646d2d7687494443bc20a0b99c35c3b4f09148b50692963f351a8940c1f190e0b06a2a925de16f56925389c9555d39f56be67c432ac552465b52da1487d044ae89abd0db25b0e2f1257f47e7a5587f43061766346a506c14935a96efc2843cc48ea4266378210745b1131c828d6c9dabd5af0471fab2c437d5f892aebac93b509671f5ac273e980693a69424d9a56978183a9da4dc9f49e7dcc55849d31364f97c0f56869ca9ceedf4c1a89f56c597f3fdf0f58588fe19d98a243467b03484a2a8c86a9092c20e26c6d415fa5042f55a95b6aa474fa90bc92a6040d0620160a8a6db6a8d1ae0948c048994334344b09224b76a5ecb8dab1fb96b48a15cfd58f746c844117e4a956708fcb127ad61c3aced50c703846cd766bd430a0c1f3d21b2a1c693fb57424a33df24cb96cbb5de1808e38be8af7a2d812c68b4e9da80f84f154a9d0dbdf84e25ea2f8c7cea9d0d2cbec525821a2caa321b8bc3024049c025c860887c7be15a47d68a3fc8df708225c1a6a0f2a2284a258b531e894902bd2b93dc1609393ed546b453aa18735917d608b3be10d7854283851617f615a445a5182d65b2bf5e975470a70c50e646c1c088c2559130f5d2124455e996207487e41784a6aa52415da9c00114bbb145dbf18723af1d47b688f1e4a09f5199480f79ef93dbb42647f16969f8f764aaf08ff6938d977e49f856a8f31f18cd555fd99876920e1fe5eb2849a103d3e7ba05e876e93374e5b5528a14e23f1641aa3a956606e30774a8c7b09520b7d8476c56ae5924676ac9500b6c05c12af5897b061783b2ea6e72f1b9b54655d9b3a7185adb252b31e79d4c3fef254d3c8a9f0eebdd591ebc485e031eb828919b5b18c99d239f6f9e6982bc9dcb25556637b1c3080d76e59ec2d03cb383212c55a15cbccdf4278810289803a6a6a005d2cb8c93706ec2ea814ac23f0ae4629f47961269ff0dec7f80f5ad2717b6685f9da2d3ffd6c683eca1128d401f8404f5dae9a5b0be47a9d5dad25d3a7b93357aef06c41bccd12585ee52c469a2566bbbeabb30491f72441c52fac946dca8da2dc4c3f92c4209b730518a547cc9ca234b70dc67a6b2bc69ca538ee56283c2b698bfba92b463a06dfeb4399a6e62b81f0884b306ea748a644cf1c954b2ff2d525f3fbc8815978c777a128dcd83c454843c08eaec24f23d5041495f115133c7ce8ab05747ddbb16acca57925c31ba0d71d9d3ce618f3bbf7ccd3ae769dfe4cc859b0aed1f71eca9f9545f146601dc0f99186f564a88831aaf42bec44d083ba5712d428fc40bbd6c3ae5bd665de82320204e7ae6edc861d588004483e94101752fd94514214ea8a7e1f081f5afd516b9e91ac2dbb198341320ddb136a256372a7a0d42acda7d87f5c4de236420d3476ba4518e9aa24b6b1790988bd269d11b7c304e93154faa5322f7c3868511d32f15f522ce3f7284b08e7676fb694f178202ef576bb20b5dee2e3087a36f00e77ef7e58ed0148cdca3ea3d118002f4db88ee895006ef22c91720558215cb4c719a49993351eaad8c70a5556083d1f2900bef9032b987656576057281c0ddf92f961fa6450c7e89f063bd79f8a2ee5016ca8c2c94c91ed2931060a730185ef4557c9878f60aaa1b02d29e02514d3d105d493e96abf4b753260a67c166dfb3e7ae3996b915008382bafe1ab931dc3e3de61c4f43558e29791c97eb6608c5a63a43b317e16d9e03bf365024d5e3166aa3719f34e5294f28cfce43de2f2ff0b05ca17785760826c138bc46564c8a79ed683c651842700c8cb9be90b79c9e5b304d86ecc3b2dec3595d5de0c1afa7691a1b4bfdccbe5b59397826be2b30d59800be42d5ab1e19e7289ba942be6a2fa73d67d15f2dac040ee2a8cbeefeb94101b654813a815afef417ea0fde9e4f52ada30022ac496a52bdc0aedc0a5f5249f2d6e838e2d52fd597103861fe0b18e2080758aacc8c0570bc723f0eef5bd2286b4245588a1e2c9e9ca6b97d1294d868ff3549438b5d4ef01c941afcb1ccc88b230d7eeeeb6acc0f6acdbadab56598218a58e0409e89af6a08a4c0a0595389031261e51cd3b01f7de7ba88cc44445d03c8296fd720be2341937606f75e72d49ca4aaa0183fb827c35514cd358daaa08afd7ba2872977bfa9b0d8d2b6eb2aa2ce03c8d4a162fdabb5884b34b0d6a2d89fb584957600e24ba833a3655b206850224fcfdbb21f30a217a59794f9b58c853c7d0ed288a83c6dadfcd061aca69ee6683e977b3c17556a4b3c1743628a347cc066fdf2e708a5046d6ab10b635c41f5b9b5c4b301058a1d60ca202079162ee3b32526bf94160b6165d7af0c8b702d299e9f77515a68454438eec1c9ef288ae6991f3c7d2e912d8f30fee926d597b4a43961b07d90e5aa526f0aa0a436fc59c023a979c75c803d4e5b290b65c9cae4d353c599b49fdd168778c0059a3074d30ca14f8db5f366806b42f464d5824b3772f14f5b28cfa1d07685dde4598132803c2b9e742eccdf3071e4b13c74fd6607a7010b5a641935f6ddbdb5951de3e7d91b75799121a9e6ed19c705684cf2a38fac00b6b9c4759bf584c202183f61b762293d009054874cd6f77bbddd6e651522233b829abfa31d62f6a1eeb5f2d0da1052997f0bb0cec04b378fad967f3d75f7ef9d9ab05763c1528336c8289491667c6c39ebb1bcbc429e435a959db6b5abbf5afcb4e08289f085081e745be6259b8e9a2a7725192a0460fc5105aef4a9900f00180b3b8a77f2e43063fd5025ab0dced36a4a57da2bc6ef391547c65c50ce46c9266ab9ccb9df7c4fb093417416177ac744ea759939b433b8298682a5b3784d8749128bddb0a540482a72d2d2b8f3b781a024fe18d13ba49d5b57b06085e5dd9427dd1ee0be55c722ff134df22b7636537599e59c4eaab0d2a339485925dc156f2e3d048a7864f83514777a29f19266fee71073dc41dcb07dc44ac3329c2c1b3118aa1af9f8d7966fd31a964c78a5a2ba82d40641da01ea4a5f0853592427b4696ab6f956b716e1c8b6555dec2b5576cbec53ea709299e14212de99cc99887c9b3e2ba8e0a83abce973709568cbe18f002047825aca7ecd50c0a23b15bcb3a7ce4a1d758da3264279014eae32041122d012bae6c9e43eaed9322e2f25c1dbb5ed23ab4ee21b07361514ba10401394903836bd45888571dbab8648b6ffe4dfe1ee12c7efb48fe981e1c7cf79d9ed12c7dfbf63123729284a4bedce29b7fb1dbad5e65b75b5e1204cf5caeda4d916fac60221d40ec472367332c2c76449030f1542ada0aa81629f883b7df0e073e95718e4cccb9c61ce6bebcd11c7a4199812c18d656681239980e0e8fec64799c5c8ece27c793d1f9e9e16474b15c1d8d96894d2ecfcf8fcfcf123b180e24158c5de606d3a3f3cb8be3a3c9d9e9f1f8e4f0f4fcf2e46438d0324273003173e8fd1a6d8558a26d0cfb6c1e630e6868d1bba02bc3f4cd77682375e30a10f6a2da666b249bd4a896bb2ecbeb5069e95b9486fde9224e937f5c11a793bf5711a7d5ead84ed2e4e8f0f29d8a387d281ab5b7164f989eac80ccbd689136de8d731ba1003d3d15e70dfe0d2a6091b6b36b56213e8c8a37c805885b130b9ae41922e487d460943d0cf4081344c118ba56f1d58e6045088344800e7f2a67bd33cd51b815ae1468c298039d04c3cfd9390fe0c86fcce260e9aa667d40e0fc0080e29b0399c783b1a0440bb97c0fb72a46d27cf7ca1553f30896e4d4548707feb3036fd03dc6d390aa60b3515a2675fce3e8e3feef398411cf6559c557f4beb8ef1a9c446449dc7355f82abeee437dddfeb619442d18ee2b18f661473702e0d521374f68697980adb645ba2cdf6069d87a522ace276b655e6a236efa4370132bd0868bb159e8756c87b1c0d65aa4a8cb518dc0d31e89265c4cd1922242b5a2878d1805430001d947d2a8cab392c7e60bd708975518890c344bf96656fe78cf3cab130b93be2ccc4b0d5e42d97c1cdf4fa379280626db4e5e5599c7c26117fee1ae574df41c7ddee362d492aa4c1a8f74e4ca98b08fa7b445343cc29bfa62466a62f2806e7394e3022922ce6e0d3f746476b2cfb9647969a3486c4cba86bdea4c800810de639b47424353bcffc8bcc8b6ae9e9aeff1efcf34e613ee3035ffe37f0ccdf7fc52a7cad40e351e70ffa9f9005fbc6a973280ae09c1d43c1a8fc78f87e65ff8df80060b799978b70c1f2fead306218ce2bc6f728c7409fc74056a75e081c669f79a134c3a185fef2a6bcc16e971df9bc6f93e99e3e64d238c36746140be1354251bb792e3245bc28fb0e68dbe990daeb2462aabe186b3c1b7fa71e39c7cacbd2a7173f932ec2dee01c00f8c4429b73df5b979ce36ac92c2a266950b5599cca32743f3e4c9d07cf818b8c8b26eb28669fcb57924d33a44bfd1c73d88c1dcd82a9390cea3df7df9e56f96b67a2c784d96a789ad088583ec579b47ff3a34bf7ddc15f25dba6825bcc3cb32066cf4c38d23c7a2577a40ec2b3913c269e666f7f8a0822f3e0ce5c23124d0f5f98b2f5fbe7efac5eba979ddf5050c4bdbe5f2485e19974552b4a4d2164b2c19bd2760fe2abbc97277e564d146c857117f131c302f812239b760bd920de8dd1d6d0d59acce2c66bedfe23c3c603658b023a882a85eb10502cbaef321290b77e6565c4e999a4077401e7461167f6aebae986934a0b121f77a36f8444b40eb4dd2f2b608e42c95ff5df10464ba08d09991f80a46c76f67030c3bea3ad0a5be2fc4c79d63e91666a4292b5a857aafa68c62f785274d21a3487335e94728a79dbc7a0e63d562737bfeafec0a49e3a61cdc59569cc70da84efaaac062bc0da09180ff6c997c42c453535742763e10884e3b71d333d28093c554208af311b11db2b0456730c5c6c45452f3c917af0ed660a8918fcf5387d8f6555637d5dd01c4d41b55353c5c51e98ab03a4a27677a0e5e55703dd9c31cd7bdfb6b6c9e7ef6f5d33fbe0ac427052eb9811fda2966e4219eae779b263d869c0bd9a340aa3c81de33407450bb80fefd27f66b72a27a5ad81738cf584533569c4343789dee31b2bc43ecfae143cc56856db37b273dcee09186724afbdb87756724c52642e92830420d91ac51e6b61f3668311ec4965a49a539b8b1156dbcfd077e8a3e9bdbaddc644823f0e04d7a35e23fcada0ae6f41877c147de91a703e989e6ec29fcdf47606d16ba2c9d84052afcf001b85782e3403d7834eaf1dfe668c856a00148ae0d42b0a4913cc8ca57ee8f0fdcdac22caa8d7084619580fbd42c1e2889daef41c00453ecc68f1c6a9b6409b24934435fd5292a5c5024b23ee23d99f5fe3447e740b8c31ac2484b203d9023008698f407b427ab9276c3daa45e6cd48058c53313bcbdab10f5de7b0a98529984a27401be4fd665a92d6e7b5a0712523a028377d4e977d1961a65f549f89ee711c0981074d188330590aa1d5fc2a17223fd3de329c106199be7309e7d100711feabb222ed494343c2c0bd139b474a466946718cef48fe96dea8b2951442f3c07ed1c04af1b29f067deffd03e1e92329431b69e4da74d523820467f18e3b4816eb7feceb3804d8d3470b0d7c4e9bde64082f498c0fa6da0eaaab645bbf0cdfcc06dbbb665d16c7b3c1b74313fe143b77c40f43615b3f1f8a95f7e281b282b65a664d851ae90ac8b328c617cf7effec650808b04c95b7434253429a1071aa4b503c622c230cf053f791546ca9b6a7d0381816d04a6999e01df04f71b984820458e099e493d4b3e2d3b24412a7fca9c5441010807939c2bc14db8d4c4ad516f28fd4ddd0fce7d7576bf5182af92ff394bbaf13d4fb956fa085f8c587070fbae13febc0f3283e99159f005b05b843c67f68b728a346a2690d7b1bc8b5521ef859f7430a1b8f48e2584d4daf0378a01e8f315e79ea3f1dd33c3b7d08d3842137d7f0670fd41c0ea2b91eef7c25728d3075e552067d580dbdfe1558a83c1c5db1fe3ab0f4a19f636c83e1a06ba4396597c379ed6c95ac076fdffe0294f5f81f87b29efe9d50d6c9e1a95d9ed9d5617afc6e282b7324b45d6b55e6ee8957f6d2e568210cae6d95b1d383d4d12770da38cbc23cdaf3a1ab48af04827b4ac7f0ac49a043dd69d2687d751f00fda299b55594ef4da1adcdfeb85761d6b3f6249003d600d31703e763563c058fa8d79a8ee3f665670098f9463d889d2ae7b053ecd1f592c525e0d846eac7698f800eb5132a00658fe72e3bab5d3a7d6f65d82f408c9c097d8c599b65a5bde67d8d2c81b2791b89d031107b5f9f9f478ccd4bf35b14cb84bbb5ce72a96302123d97901d729870df238ba1a9a7cc186e3d36f298d0ed68085f9374e7a82c14132523c619eb11685b10a948d08d41930701014a532bec3299265f461a5b4e610d368ceeba9f3cc84bf3e21b34b6e9ac582c16b3c277d77c7db77553f3f9b357af9e7efacc7c6f7ef7fc8ba79fcd9f7ef1eaeb672f6745e83033351f564e6b863e991528980d71ffa1500b9ecc8a17f60e60c374567cb8957f92a7f5441fc7c87ed7658a459fc83b819625db57f3cb48b55b801ec21a04d30f9170e3aa27a6297f23872cee3d151d24d6b386ae4291fe9259a908a7fb1c61f53aa3bc3b74f35da07e3f62ee5163b7c5d02ce2ec3dfcdd6bfc8a0fba6e36f86ba72fe74276b604ece5402da4979af545eda3b2b351fc224cb156e99515cdc47816185dda0e74ddb6174df99b2e97b0371fe3fe4bed940a662d20a12a63604b1495ed9849bbf3641672ccff7511a9ff283022530f98aa1b0c2798e229f253846db1f45c09ab378e6eeb776bea6e5c0e84d9ef7011869d8cda9131816fc3032625e369c944973c24ca34b8afcc8828b020cde768e844b7f1f99e946dbb1cc36e1cbc4a1263a41607ea228009913a6c7d7831dac80fe4c2cdc6a5996511a09b8c456e140af49d21a45371e72669a19bfe5e54ee80e6ec619bd6e6d1262bdac6d5441ba484dbb2adef50320855143cc15721989388cd807a224ca349ee4c9d97c8a051ee85f85f220f4f825eb305db054ac91eb0170ab0f23a2e82cce5acf81d6239be931944696d1e45d27a614a2d230337783690166d8f431fbf4e444be7f3c80ba3e326bdb8a2f440c9100addb96a5f87c935a1cb1f9eb4db006c21e489fd3489ddb84e44295c848c72507fbae898a46d083d34faf8032db9cc2e087509fa5c132b2ee1c3050d33fef060cf08f9a79bd417930769029dc134862a7b57b2c03d066d4fe4fd3293f6e41f67d29efdbd4cdaa3d5e1e1ca1da549f2b7336971969e201fc4579f8f99e30e0007899c9e24a629c322c27cfdb8b23045e9538643d91adf59930d3bbbb6eb7b199c4294f185a0c3499238753fbb651ffb8a6ecc6ee8ac67a745d211bec973480a69360aebad7f94f8f2fff4a374f98b8e12c6fa7fc6513afdc71da5f3bfd7519a4c26cbd3d3f464997647096806d851523fffe77aa87d1851afe7ca6a7c8296c41f26b7e99383e0fd7c7880bff90523e14f96b65e7f7820ff96df4bd2ea1c6d689e4c0e2767a3a3c96872f6e141ef0bfe1494ad3f97857bf2ac490ebe7afdf18707e1137edf59314f3e0c23989304f3e443fca737307ef0613754ffc30ef9986fab92a4e9e66eeb7e83ae5a520c663678c267cd35b36aef6b73f02446abfc7d9e7c78100d1108d17db3f84f3e91170f69b668acf5f89e81ff0af4e7d733e1cefe9ea7f0a2d7cef0229cc2dbb2cad3395deec170a04e1f887d20ea0ca64dd5bae140be9e7e37103768be4907d3efd0f47dbbedb3d594f887e9f60d03b3b2200b0897cb7f07eab7a325a9f4881d5c6d9bd1d9f8786491e730005db233b970c12a3d3d3e3a3a599daece5697abd3557a7e7174767c7e981e2e57938b93f38bc3b3c9c9598aceab7a70e7b7599196b773df2c67301d0c868378bd31a0ddbf0940e08be416eccbee200d6412da7a301d049a303ec4a11f4c07100140fc06f1091f4c07dde147af463deb83e9404ffb6038e84ecf603af8ffd971c77cc753d8d766d26e73082acddc364d952d195a0f7b24426a31e5cb32bd1b4c07ffcd77fc6fbee3a1988aa37bf98e140fcc6b440741dfcf434415d8c6b6b0572e9d07e0616753426e85d6d4bf50fe9c2c8f12777e79726a2f96874972797162cf2fd3cba53b4ad3c41edaa3cbc3657a7879c8f6da1069734df71d4c07ce1ed9d3d3d44d2ecf8fede9a19bb893c393c964929c9e5c5e26939374757a7a79e460b5f42e0553bc409beec1d1e4e4d2aeecf1d1727996d8e3d5f1e4f032bd48ddd24d96e9f9e9eaf0d84d26c7f6107788a0ed1da1eb2d6de543a282f1603868d10a7cbece8a66be86089b0ece52bc106e7c716add6972717ab972a7cb137bec8e6c9a9c4fcecf4e2e2e4e4ff9aed1e3ba3bfd3537e9056520057624ff657279e91277726e9787e7eef8e862729a2ccf26c727f6e46c35393d74cbd5c5c9f210bacbf3d2e61aff9bfb18e560fa0d7a092b750976994e0d3e94fc9ffb05174a0608a5febb81a0219ed83e1c689087237e78331250c3e58c030ca6839f0cc4753dbae7b45ca783070271ec305e6ee739c0b579784882d276481a383d4b4e8f2e4fceede96a757c7679965e5e1e1e278787a767696a4f2eedf9f2c49e1f62c3f092315bf641cf5e9e1e5e9c5f1c9f1ea6c797c7876e95aece2ecf0e57ab899d4c0e2fed6a654f2fcf8e56b4a923058f4d6a4fcf972e994c96178727e9e5f23c494f2e972717369d9cd874959ed8a39573f668f7d2710f941d4c07177635b958a587cb8bc3637b788ae7bac45d1ead92cbd5d9797a3439393ebab89c5cecdd6807be85f29d9c9d9f9c9d1c1d9f1c4f26a76727cb93f3f36472787e644f8ecf4f2f61549cb9954538a90fb946902f67e5e23c9dd8237731b1c97269ddf9c9c9717a327117ab497a797a74797c767a91acf64714e3cfb0112e8e2ed393a3d3637792bae38ba3437738393cbbb48797f670929e5f4ed2f3c9e5f90997259edd18018640393eb93c766747c7c717276747938ba3344d4f4f9dbd4c8f4f97eefcc42d4fce4fce92bd451a47bddba78334393f3b3fb367cbf4225da5c9d1f9e9f274929e5d2ecf8f9223c8bb3337393f5b412c052c98b2e8e27075622fce2e8e5617cbe4e4f0f8d45d5e2eed6572e18e9776e2ce4ecf93338b87f721645cbb7217eef8e8f2e2dc5e9c5ca42b3b59a6a7eef4c8ba537736712749622fedd1045048776db7143cb53c44674787a776727c7a727a7ee14ed3f3c3e3d5f1e9d1a575763539599e9e1f1f9d9d4d927374d4fef9027d83e9e078b24a9293e57279624fad3bb3f6e8ecd4baa3c42e137b71969e9edb93a38b4b0bc3f4979406c4521f5f5c1c1d9da717c9e1eaf4e2f8f0c2227099b8557a74be3a49961797f6e4243d3eebdd11eb33980e4e92d3d5a15d2dcf9cb5c787c9e5c9c5d29d4c8e9797e793d3e3d3e5e932b9b8b097a776f0f6eddbb7bfa895f965cff6bf0cb63fd38cd45eee1bff7f7502121ccff95f7d559ad5602fa7f390c785b424641fed9bdf9e92349712f983e9a02c3ccf2748ffffafbd6beb6d1bc7c2effb2b043da558332129eae6a0c50e76fbb00f8359b43398876a415022951ab5a58e654f5b04f967fbb67f6c710ea96b1347f1344d306ba0406a5d699ae4f9ce77be73a8d68db4253371f974feffd7deef2073a9758021c26e25a2fed2eff5fa9d49bfc54b01f1556b36038aebe9d02262957bc0bbfeef1c3809674de4c8942c7c57aec95ffa555d8121eb746fee8b5efbe08cc3cc77be3a7157f44d96361362d2f2a38607a3ddf8c01a5072d35c4d06876dcdee3da47dc8c6ee95d748b7f519f839f6cc34818d16244e0a4a928031526acd73a39951392c169387b5cee26dbea145496d4516fb164c011a8c8223064957a403be084a9a1f6328dd32b0b750d97063e484dd81fcbc81ff892979b37ceaf60739d487d31089bfacf6ebf502f44c365a3701447016bcdb3b27ecd55e6df54a410500179044d0d4068025d4cedf6a997fd999c65f0611a5803dcdf696137397352646cb1a63df8c598c42126bc6884a4c4058ce8da2ac54450acb35c43ffa956526b3f816f0d5aabacaaab77f7ff3cf7ffdecbdbb7622b225669a78cda715e41391df0a24b52f3d53bcaf31b4f8aaaecca507d740a594ee0360dcd5ce23bf6dbc9fe002bc5ea190fad5ab37af7ff8c78fafcf37daded8ec5403cfce4052063a74a8348a751f1ad4819efe9d7ae0dbf640e62f32bf51506624f37f84407996ed292d0bfc4369e6dffcfb49296116a422bd5342080bd339e85e8ea07f1172cc92e4c5f7d0bd5bd03e54464b5bf3009d63e05dfd56ab89966fd35cc94192f8a1a5ebc1f06cb8d6dd0080014503029aae6dc3574724ce734e9232d084c75c71639829027021da829d1d4b53aca17882b4c223a33b4e106d82cd57adb71a401c9d87625838b6067c268ac184f8ae9ee891e0e5a1e9faf0d20104fda5315ba7e402726b92f73ff94959c929b8240cdc1bd78d784b92e4bc1005273a8c722212a1888ab8215ab13c2e791c1895df1e0cc3a1bef0f1cfd23f19ab9349fc7fea8159c6cace0e69ecf63ce8a5de00a9883251a32514f56886a53704c3aa1bae4ef1ade7e72d6c291b2f6cc103606eb16f76f50609420932ca76752976c5d068e49cc44253a204e724d5058d58c9596100efc26dd6c7c2ff319e98405046f230e74408131165ca84443a6689e6a94e8c705a7574580db03943e57a4f26018dff710f2bcec585f737b874e95d673eee0381954ce4a6c9fca5079e35bdc92ad8bec86d98f8d2534096b86c24b8b5257dcfae33bfd8d8aa66df11582fbe6eb76df68bcb0cca117967307cce6cf3cf6deef88b4b8cc1d7a5fb56e7ae30ab5c69efe5cb975ee657fb4d6eb6997f8922dcc9dd2fbc6b1008dcda23981a299b9d5e5567d76d3aae5ce9e5d7af5a78a30e77dded61c36f322c727e96f9af3fc32e29350039dffb6bfb14f379b59370f4c5250665ac92e0514adcdc5f47263904a7e2ce544e10c7cc39188ce7605f4866577f3095b4b10febe34eb89223a89087a2897edc8c0b061de25b8ee3ebda8403bb20c02709a1b0c8689586792cc224cc4b160422c863ce542e5220beee0ab261afd9980fe03dec4a584329ac3ac57ba31d106c4fb4c7a51ddee3bbe8c29564e89e1322e5d6d4908b20ed94ebce01c755ef14c44edc4b4308a940cf0f7ed167d5363b909e65eb664da230a1e349d4e7091de6199f034277c53d5e7f3685d53038980ea687d05c51ad82849479191061ca902449ca49a2f29c16bc2ce314284edc4ca569ecdce189886cc008731591eccb57d505ea48163e5983ddfc6e060cfd5ca4dcb10ad2c5c548f8f2516d1ba36501aa9f771d19bdaf3e54f527e8093cf11d1b0bf5d45a9fd8df57b8099f441080686cff7128d619ba76eaea6a0b7252a3dd7ae04441ad19f39774e16b28098f5eeeb5df98a2c18395aa6ae02d216606a6e84ed817c6a835bb13f685c93c7f364c2726e72112e429ec6bbfad1bb4c5aea807f02f60298969c148520841541e2aa14d9816293aee47c13fbbdadea7b77c8bc513facd3cb2ea57c8e2c10adff49c41f1f9bad24d56fd848f5b66d57d39b1f79def610c7d4afa294c8384091c48876be3a547619a85df166874e6028bf9484824dfae4080c73840d339b1c3309dd02abd7cf79ee010e222dce31ea1615923dfd1db5c8b999e93855dabc6018467da368b32dbcd1564076e5a95a6930fd99d899cfed15ff2301194027d0715227128a022c50e0aebd941d13c7fe10e81b7d6c6835c126cfbd1ce48b5fdd21e28a082153ccf868f60e384df577aafd6f645dd7db0d717469ab7f51a1a0ee8ae7bc75a55d24638ed53fa86b6970e4ecf8b7947d12438d40b5e9f3fd878d3a2d616656c1b697499042c0a231ec442a9380d59a2529326098b588e9eba8b234b4be3bd3b05774e81ad47e901008b5bf5c90a4730abe220111689e820228a2231cb1445d158c2ce7a1d4bef9602af3e52b13be544bf563a0cf4a029350432a359d671e6df367c767adaa9076c0f204aed269a358fa62ab65f60a3bc7e06b6d6f7490938e06d1a2c9ea3a5ab652d1b28f58495a2d33fc4c045f19805e773454acf813cf801926626f13d08db8ab488d35ce78a0a2a54c1132582bca485027163a46ddcf4abccb59f47c13a0caefff73f36ac8ea3e5e37bd580420537f491765b4e10b1dde9b246313bbc40c76cde021d8f3117ff83829c19dde302d49dcce8f61e6bb9bf633aee9169edbbf2d25a726546651fd03d1d9c76f37504337afc580d41ff13dd2b24082245e224e724372a263a2894112648026aa3d7965a39424830771447239a92f7428213d72f1295c7291571120a6674cad3488b38ccb9090a96009ff927e2fac1c67c8b3804d8c5f98188005c75a7863d48f63f59f3661a83783c8dfab0f52311474fd61f0bffc41c5932e94fc11c251314d3c77aef19b8aaf9d009c950287c4c46c483ed2b8e3d4ccb6e7795f1975672d9a1c221f61b4a54c6a86f7ca68d82a0aa25405f1b1419bb5ae2369c8e5846c90b8f6e6efef23f2d022c981f4e0100', '2026-12-26 19:17:33.753824+00');
INSERT INTO public.chunks VALUES ('xQ-B2C0osEf465zVl382jK1xFlFzQdElhn2FR9ec32E', '\x1f8b08000000000000038d95f93bd48b02c6bf666cb3c430b2454cd9a5668c49c8922d63e830e33052b225c69a252372b31e5bca3ec614b22b9465c8922575309a21a2721265e964cf32219cdbbdcf3df73ce7b93fdcbfe07ddef7f9bcef6b73c684000000080000997c3895919d7246a85b1e012cb7c5b44a889373945e48764cc2982110253f4cc86ec706847d59f39721941bb2f0b6e9a4fe2b3b9b0ce4ed81e8dfc4a43c5451237cddbe13a73d1c0877caedd433600627e2d0e5bd388c5274efc2b0d41351c93daff967061e5ef5635be53bef60b5d572d7eb8d48429348fe88abca65eb7e1195fd7229e14bdf0dce3bacf199dcd50bc8875019d92c8c502c1a6e34a45fbe32f1bc8b17595965533b88ec41a96417d6c444ec778b7c6315dc6b24de3c2aba91283a1bef3d193f6725aa196682c8922c39f4963bfd8a5375929ae3797029c8ff3caebcf18bbff08accd9af02479aa7d2592d7e01f541d1cd63ca37b855b37b6bbf6a7cfb8fe43379b8d1d05d127519043967545555e1d00b814bdaaa56aa7f9c30fc5d643bd7507f716052a00e976dd1c7964a114ea3a916d70ec7b9c3e38a7a925f0f3ae4875083c6f8b9ebe375f8b2eabe22e1c06078f1a1e360ed88cb750b3b84ec7d79cf1bc3735ef76779cbc127880ba0e8302a43ef2535f5aab1daede0284b4a7c8cb566229d5c91f622f7f2cc570e610604b87e17fa4c475019d93fb59e0363100bcbeacc72c70fd717db05510a6a6aaf6c6bc77cf8d21943aebc0505c5bd021ef474f3b5c1d497b2d2ec570a76dde66de435a220069b508a1b536ba57d22969f781f29db193a9a21688640f2aff7c7a5838fa82bdb6a21d55e681bbe9b70f2612b7abfd03117a6e7db8bbf120da694d216dd33f752491f264b1df663cfee94cf056beb176c73a93177248ad0ca4ad44ed9cc0dd68c3bbce3a8667bc7e1a2da95f126ceb345485b75149f03cafae334df4d5d2a63dead8555e144cca257b9787a513cdcfcfdbd3c3c28fe79be748ae71d8a079de6e5ebefe29de145a367f8fa3272dcbc185ab663816e9792433c9d2d29f1c651f78cc3a36c99d931dec9b66e19798f63fee1ac2601f0fb4a4e96f05219582d341a8bb1150c0a0d590d7dcdb2763d555bab4ac474b17dd686ae5c18239f6a137fbc6d70324ea59f43b82c4872da9d6a75eed988eff27c4ff06992513758798400d6de48f3695119ac7f450e9ee0b17ec84365603100880f9cd023cf352e5dd1b90ab97d5f5cc2caf1dbe6a35d331f20a20a062a13fe533d7093bbb1014f0a0b5d85af1eb87605fde97b4fd358c3c3a06297f88b63b59cf0b3c411c343c676d79b755bd05e3e96abfb1da83e56ef6ac0832b53e3e245b80e8ec9cc6eece9f79fba92975a9af5271da3b8ee43bc530319aab202359189baf09fb31805b93979ec4e91b21dcf7309c5312eb4a50790cc6b1d98f321f5dd3d80a058d0d7e11429ab547fa8af4dc4882e7e79a92c54346c9b1b3cd10cc715ca6374f470664d2ab86a5a919d1529b97a00756663c8b032e05cd2fc6d59dfc6041a28e738eca510f6c96ce411ea0bd4d4c8a93116d61eabce03b060173f6851196bff8ec69947a39187ca50b7b4ae27aa585aab8f722cacad54474f704ef4cf820092ae00f50988cae0ebc28b00f270de2e430a7f77999bb2c09ec660b58ea3bfe9cdfaf0a39f28b1c4c3f83072e3a8c0f071a854933095814bc3a4741b21cce7176a0573926b74ce28ca0b8a8b3b0788d44866e2eb1ef5c5e52551f727de66ba3f10089888fad93ad5f0b83bc32246749fd903fe8c7404ddda52fdd0f2f080880065d022dc3c57ff26b201f15c852880d164ae8ddcbcffdde7f5b1ded1c3ae169bcfa12772a70094f42884934e49d44f6a495e147e1e7946a6057d7c21705661b38af4fb8dd5d037be8b0767969a3f1c34d0709693e3ce2f460cf33566578406ecf5e7242e8b48afb2be0a1b78af16345c6ad136796a7ba416fc27072b81a121aecd3fbf95ebd5aadffa26bcc3c7c66907b0deb4d96e79ba01bc50b34aefe770cec9f12558b3fbd3f64d2fce2d879f903e2d755c7b1070604846e4f1512aa3face4b68371a11c7d954dd5cba3c1c92a962f69d2fc0c084aec4f46ab199e77c1abfd786e7e56a1e8363e56269d70ae31d2b1016c503d6d578bbaa47671c89ce62a3b39448ab4110f3a99cb4ca03fca8c3b5cd772b7ee4e841d851b31a8bee48cb810c64e62dbd9a5d98a5765fd3973c9fb6d6951b64e3e9b3e37751eb32a877ccd8e8a9be5dc5bb695f7eb3b7bc8f4984f26dd315c41510de5a8752d8528e3adbd169eebe6799a4b9fae9f57df7f5bd5943d8ad5619e1fc1b9bfc82837940d18f4efeb33af1a9233d596e09258dbf36903b8ed1541588be33d357972e4d1c98b2370183b14864fcc78c9e8f70fed63ab4107fd2a6504e07bfae5e55cfc442d69d6001602659bca7f0bff5eeb51e18703f852edd8db25b22a5297634be3c82cb3acdc6055d40c7f5e6ce495cc69ed67b92a1dca6b53a3035df981d256a961f16eaad0602602152b7da44a88c5b690468ac11c2746c55ac9d5336fe38c21c82eae2ad63495d8f92b411484d9131bc0ef621899dae82aed23a337c14af30bd28121a99b9e6f52a84fbe68d391acdbe906dd161e1e3ae4de3e4983493ad1a07f9715d93c647d16b13d4af296cd7cf8597326a548d9dfb796be7766d65273e921f48c4b25150d1b25efe434aa6132ee59231588395555291d5f095c549fdf22fc2de4e849e399e9b325446fe333b7d54e2afaa8d150a265d4a1053ebd44cd76910e0f24e20ae01426560d1f2422a64bab4827219bdf4bc42be627e498994921359212f9f4c965656cca329e5292bd36974a5f37427955373e525f62a6f1462557e617c9fee61a47eff28aac767124c80b99b1cc592dcf9fcee2431a6eef140b7c2a1335b666feda165aae64978cf17d0bdf0ca0bc015332562dd8fe4b51b1e691108589c36fa649d05461b67a589c55b61095a38024e0b6fa5a5090e3af66ae0c0c164e270f2460a31788d404cd9584bd11cc6aead0723b16bcd00e5ad18ee6f38c8f95cd0f52955b827a38db56204fb3e658bcf9bdafe15870426a2967b16be10a0efa4d3de763b7d9750b41c3f0f8843a42ffe1d87408df0b0c2b6fee225bf79b1e0f842123e86c96a87a3befef0040fbbf8dbe195631d3b8fbd62023dfbb2d2c00e06a6b2fcc05e8334f3c744fd9fe69e00ef17a10fffb269e04e438acbe7f47e6fd0b7dc4eff2dbb0fcd36bd6c27102de15d890ec96fe962d22a0fd70866f63f8fe98dcbca0eeb7d227dc4c9fb758172654885ccf52fb39e82b65905b9fd8832e6f6b3b0f6c47958eccb96dc517f1dfbc8495714101627c335a43248f682e706347af13396c7d856f81910a028c2dba9aad4ef5ae072b04d1a1b281fe1ff366c597d60f20f1bc96f47d7090000', '2026-12-26 19:17:33.831512+00');
INSERT INTO public.chunks VALUES ('GDnhOcb0f4cQeBmWwa2ghJnYMmW5EMu1ilZv3OulKl8', '\x1f8b0800000000000003ed5a5b6fdcb8157edf5f21f029412547f7911464d162bb0f7d28b6e8a628d08c4150e49919221a522529db8131ffbd38d4682e8eed689c2c76bbed933da4c4cbe139dff79d43dd1327b7601ddbf6a421699c9651924669f93ea99b64d164d9555d66ff2221d14648c53ad2a44548dca71e4843e00694a35bbb2621e9d9a74e33419afba9d76d0c30412d3827d5da52d6f79d044142b2ef918234244e58da66bc8e1669cca345c5e3a8ca92245a0991b6201260edeaf8ca34184eb3d5023ad29075efa2f22a8b98758691706ca7bdd1375280a17e96168cdb9090b01edb59477bdd49fe893444abc8c0bf07b0eea4db520337126ec190860c160c09c9fe2910b8113fc8634ff560b6d25aa915ae60253b38b108dc393068c4902870b7da7c240d31609d91dc8120bb90f05b5cee1becb33de380130f0acf881edaa8d1da59d27c387dee3a245c771d6bb5610ea747334c66220d11b06243879b9c634303cc6a25d59ac26aa58d238d1aba2e24026ea0d33d9a555967068e53d9b177b70b899096b51d08da77c35a2a2a05aef33a24eb81192199a2061c287c0bd7c6ac95d631e5a801ae8da0ed270796345919c7a137fc231dbbdd6ef7ddfd0cbfadcffdb69cebb7cc7ea4d63183471212371845997346b6c3b46edff6c07df3aa8e16d026112b5211d53c65b0a80b88a19a067146aed7e852a32d7b66307c0e638dad52492719460c656becef99db4cafe0c11f5f38899d6726dfedb770c9725f324f48f636a3cc912659d45596a465914d01c9b57270e7e8ad5442df228e54399ef2e75e4b3f4a855130b9ecbce35e2cce8f7b71386e6fe1fdf40f90ead2737c99619e8c8a47a2fd2b10ea6bb1e72940e57adbd30db31bd2902c8e63c4d8a17372efa0376010ef48436e528f93acf378c5b89337409a15eb2c84c40edb2d3308b94a2bc435cb9468f5dd018a0fc431c164b47fe2089794710ed63e40cd79fe51a5e7fe511dfcc380edb5b240a583eda354b6056bd91a17eda3686bd7f4c85b790dd1a260595455591d95659a65a22d41d4195a4323034c1ce29d5039d27c386c56aa7e701423036102ff34e467e05a89a5faf987bfffe56fef830ff74b248125699604f84607ee5607dfbb5bfd36584b173021b0e56d30f66d0c40f0bdffb324bb6bb2bb4650198987f20d7374bf1bba05c704738cf6cc5ab7317a586f3c5b5d1a15dc007340f1d44f23ffaaaed224cb528c71bf6f6f601fdd9ebd10dfaffc963d799d3c32adcc1b0ac9161453fc944a3d29ef76d7483ac7a7efc9465aa7cd276a91d3fd2b498aaeb6ed9195f69b3ce9add1611d930a04b57a30e32478caf764b2d3a5677eb1fd4e9d64870bba91fb883aaced6977cb20a9cb0caa2c216845dca803d2383300ea894ea2e1d9e036da803844a3e7d6d1f7b411484ae9cc30cacfc3a89ec9aafee8a7e5bd54045eea983ea08f8af41f16cc5fcf43f969bb2659c973c87881a0b637a3f704ce93382d573c5aac5812e5711d47751533fc59176505392b0a7f149fc5fa2f18e5237650e8600bca8bc3ebddf5ee9493e9d69e06675d654777111461e161ff0c87c8afe2a43a73882cbe0057f9609dde52a7754739eb50188f2676fc146079122d56551ab1844194d400455b64314fbc9959d78d52ccff57d69cf17a25225e0888f2555947357088aab62cdb364d592d38f20943a8227007d3af516d376435a8bda845d8ec07c4e3376f823fe2a34d70bf249f2474c2631dddda256902a4c478b7541db8c0801d3a17bc0bd82d932ec08dd92b7c155d7fcb947875bf247c2b5e82e5e1e7738f53bf7ebb542b6d8257e802afc6255ce9c1f5837bfd36c05c4daff62bbbb23026275204efdebd0b96440ddb16cc92bc0d1e79fb7570bf54c1e3bbba35d201b54e48f5ea3e388edb7c3e55189c196d6fb2c02f7cb7f4b2f0d592fc78275dc0b5806049823f4ca3c09d74145b5fbf45eff825896c069764cf710932cde3783b2f92d2e43c9292a382d51f41d10135c83e217a2053c654fba284fa522c3d9ef0fcacfd6572f9a8c730acf117ad452d32ce0a96e6450ed9a262094be22411ed225fc5693ba5fd8f9403bcd53ca98f4a0b4d894887a907e31b107b1a9c3aa6763a3af8f95b7148c6c03a8c5378c5bb4f961ff421146ac7bae3a4c5948df9d9c613fd4dad6d74a467578708ff2d2c975c64babc9893f6e757715e9c4751fa5f24507e1849e2c73be063ad61cf87c820515ae44c247516958b228df2622122b6128b28cb73108c2fe27a55232c188d39d20806d5a21ef5cb38b0af19b552bd69319b0b49d421fd5d945378adee8b5458dc6adebc39ab55f5cc5810946f71aa438e33a88f4adfe26e7cc7851362023349733228b99220a8e7545f70187acc251d7303e685a70a93add706d6cc81a063609286e0762746214d1c12318cf5328c420bdcfa46c594b6a449b32a2d90158e958d739594c779f19c8ac2fe79d85f9c1759b3ec2b54d4b4dba398d2a76a0a8a68c1ab38aa5912477995b13ae1559c2f10445fa6a626eb7e21abe546f6c8f0638a2296ea9faceb025452417c1507d667bd76a97ef287d52c15d985cfe6c95fea3f2a8af8d74b83f3abb8c8e2329da12ef297a98b90ac58d7b58c7fdc037727b7d2517d03c6482c022729cac42f174d71a9e7e95d96cf44cf9131b81e14d631a45a699f771dd9ef29aefbd5d824241db37b1effed11b15fdb28f8a4e2dd20006f1bf63a63ccee9f2fac621d018b32de172c1ec6e81563aaa405dc9170df342643fba2b49163956efc39c6e449033720fc7853b55ac81b2906d68d131ddeeb41095f7335bac385a3d03accd13145c72ba47194e342a7474fba67d27e755efecde6de52fd16ea127fc242ff83c204d6188b1ceb8871daaef23c2f8ba25de465ca595d43ce455e978f5719de9fd512ffac155c79f4eb37ccfa0c17eff1285316afb79e25b76af13cb9558b79a0529ddfc464c79b9817955e6798655f513bdc2f3d6ea949ae5f62b05f38077db256ba9750730a9ec5b334925f52f19c61ea97563b8f67f3c5926711e3f5308ba34aa06e813aabaaba84bcc29be1af287966f3dcb77e90979fdc2cfdafe7e599a8eb38a9e396a5459e6569d5568b2ccf6a68459a57c5ef2c2f4fbf55e61b5f5234c8622c1acc48ccf36fb43cdce6fc9a4619cf64e8fafc022e3b5ec07de13b92974acb5fcd1eff9796bf2b69593fc889e65e7939fc90e4404f78177cf9d71b2ff878c3a70ee3b723d3bd75434619f8f4371a87acfcfceb8dfc5820192b1ffeeb2fbcfb709aaea4392450d89957bbdd77ff01b683c79251260000', '2026-12-26 19:17:34.126357+00');
INSERT INTO public.chunks VALUES ('RnlxgHlYv_EzTQb31PbVz5OIV5TMngjTTzhxQadh5V8', '\x1f8b08000000000000030b7074f666606060626060609fcd533167eae9bdbc870c041c1ede0bdeb17ce78ffb424e1da2331ebccb39ede1296379fcdf018e3dcf56cf3b13652a3abb87d7b288d1e0e29198206796fc95890b5b9dbbcc1684b39fdbd5dd37d5b99127a373e346dd339a410f530e56bab3dc9810fb89ebfea5e357faad96bed6febb637d73e1dbc75366c725f995191eb4ae6dccef3abe6dafcb2bf9eeaa7715736a3b7e3154d5d9e642dce3c8774841c0e1a2edf284f7690b0c5a8f483c16b539c823dbe4192d65752fdeb6a9fe73587c7b07ef0bc39606918d6a1d8c691f53356716c579cc6099f49ce9a28c494af86b863dcf672939e88916787997f6f4542e0bc84a729abe37d9393fb7f6463b4feeb753f6efb2f5b76cab7b757697e5f293953d07e31eccd6acbd1db7ead3f1a479d6b2e9afb3ec763bd8282ee1a898636c6260606c18c851545af2b1f4ea69df448bf5eb35830c0f9ecbfe7c313de67a84c51eb18dbfeccc5a344e9df74ee5088efefb7077dc91afad07d3ee7a676f97d1b6fbb041402b7652e09459a716d4dad77e3df644f5bf79ecff3f0b9bd3ff056f9bf7dcd780f5e94f9efbaaf7e30d77acaafde71231edf3b2eb2b1365a75b73317eab32df60563147fba48697ef5326068e894cca261573b435cf3f67626051644c5dc35831c7d890818995b96df6e7ece22b6fef95be35e4bcf05b51f0d22395b91f6518da3ab95a17b351c90f41f3ce7f88fdf457b479f5ade7fe2da996f95573a5ae15ee5c2cc0706395fa7797c29fb37eb169cf71baed38c5eb4e02837b59f05b00291aaa4a6b020000', '2026-12-26 19:17:34.208318+00');
INSERT INTO public.chunks VALUES ('GuT6L22A_XSuQlbF5hpbW05jQLQtbAOf2c9D9G2t_Sc', '\x1f8b08000000000000038dce3d0ec3200c40e19d5378a70e26fc65e42a109b0a8992a54d7bfc2a520fd037bcf9e3de1a20defb138a39a640bdaea6bca1f521f03858c01245ef559f2c1fa03f5b9610d7586aa39656091ba762837371ab2524ae7e8fc9ed243659858860584e335f6328adf54f913320dd08b4859c95be605f98c73301b0000000', '2026-12-26 19:17:34.215821+00');
INSERT INTO public.chunks VALUES ('TJ0nemLG46g6NMN169W_XVWlKNAvwQwTZjaOGPkucRk', '\x1f8b0800000000000003adcebb6ec3300c85e15d4fc15d554cdd99cdaf6299646ac0b58022adfaf84511a0408b0c1972967f39c3c79b2a3877d9aeb04cd7d7771168b79a4306e8b60bbc7516f0882525b31d2c5f800fee740a8db5d4a5355fe292545be0aa519108d7b34ac642ab540ac6390713cbe7747cecbbb1d6fe3ae6191cbe20580ff36cec0dc77fdca3ffbc477f8e59ab3f8b728ac839b45557caa52c29b620ade45c883812557fdf3cbaf92f1edd7c03752104ef68010000', '2026-12-26 19:17:34.226702+00');
INSERT INTO public.chunks VALUES ('BzLHaHScycCPB0eBJ7PZ83BpXunHTnUojYvUXRylKeQ', '\x1f8b0800000000000003edbdeb92db46962dfcff3c45063d1196e6902c16eb4ed9ee916db547737c5148f274f731fd914920594417087000b04ad56a45f821e64f479cf3727e92136bed9d89045925c9565fe68b988998b68a2480445ef665edb5f77edd6bb2b5ab1bbbdef426bdf1687c3a381c0fc6a72f0f2f26876793a3e3e1e9d1d1ffeef57b65956685cd7b9351bfd7dc6e5c6fd2ab5d5d6765315bbbc6f6fabd8dbdcd4b9bf626af7b3649ca6dd1cceaa4dcb8b43769aaadeb87df67696fd21b1ddaf1e228b9189c9d2e1783b3c5d1787071e8ecc02d4e16d61d9f5c1c8dcf7afdde2ff9edbbdee4e4e2186f92dce0f907376575556f6ce27afd5eb52d70f12c7c36abcab2a97b931fe2dffd8859c82eb3c23665d59bf416ae6a56b8619ecdae5d85b9c08b0d0fcfce8647bd7eaf2eb7558289baae9332c573d665eaf2d9a62aafb3d4c5b758d8dacdb2a26eaa6dd264655163161bf7aae94d7a7f28b7c656ce7c51a6ee55dfd8c2d84b573406d7a4a62ccc57cf5e0e4e8786bf2b52d3ac9cd9d6ae32f50a975913de0a17a7e6b6dc56e68fe5c264b5694a9394796e1765651b676eb26685ebd7061392e39f5965b2a27145ea527359da1c5725e57a93bbc6e5b766658b3477e9705a4c8b8fcc3357d56561f3acb9c5078f6b3fe85b7d076b926d9595dbba6f9a55b9bd5c35cb6d1e0da1ac38446b92dcd90a0f5a6f8b2cc184cb0b5e39b79137286f0af3c76d7ab9c65ce0a2ca2565516362cdcdca159c0787892e12676e6c55d9a2a94dd6c88d72d7c87df07695abe51e9bf6058c5bbbead299c236dbcae6f96d9fd3536e1bb3cc6dd3b8ead69495599655e252e38a66b5ad335baf652a3e32bfabb2262b2e4ddddce68eb3715d66a9d9d6f830298ba6b275935d3bb3acec9a3fdc262b636b33edfdbe6f8ab2317f98f6fa66da7bb972b5e30ee87efef4e33c3769697e6f2adbac5c659a952dfc45598385b20b0c572f933f7853bceab4f7fb9f7ffa4f7dced07c59f299585a3caa29b1d1b6455de65992352e35366f5c55580eb959d9a6dd676996f2da34ab5cd2e4b7c6d657f2e8a19197ce8a6b57e026b87db92d5293db85cb6b936757ce4c7bee954d9ac1cad9d4242b975cd5d39e8ed1a559535699cd07557963727b5b6e9b1aaf706d2fb7cefcc7d6e6d93273552d2f95d8a270a9692a5bd4190fd2d07c612bb7dce6f9ad5996795ede60e0b533f169930d73a32b9615262d932d3656dd37759ea5aec652979c655b35d9d2264d8db5ba7179ce05d7e99317357fb4d56559f44de16e4ce3aa75ddc7f590939b5559d543f37ded0ca4ee22cfea954b4d61d7f20c6bea555935c6bddae416b35d161ca9b372c69e16665395b5eb63e531e9dbda99daadb3a4ccf9b63a107c2c1f6129b3a2a9ca749bb8f8be7c9e7b657196ebbec98a24dfa6d88876d9b8cae459dde832f965acdc26b789ec5fde3aac380587c5f1c9ca74689eca88fba6729b55656bec18fc3f4fbc3f204f71f0d62ecd207970d25dd1d84a04c76693dff29a696fef28f5cce5364b5d9e158e3b1cfbb1c4ac5c56aeaecd7693da062fb4a99c5d2f72579b855b96dcd3656e129be7ba59965068c616f58dabb89a4172de64796e2a6c47d92b6b57d7f6d2d51cfae31a828352b5cfe9c765f3f605e62659611be61896c8e0a42c920c8bb676b6c88a4b083d1d6734ef95cbddb58534abebed7ac3eddb37cbacc0aad47d93ba24839291dd84875cbada60b7f2e065658199d72143030c96b25a614ad6f6ca99ac31ced6380d1019aa2b9ad26c8bd4557583637483f3ed65765ae21e5ef689f2e25d8bc2259898ead6a4aeb1999e846d856fcbe252aee334d96ccdd97014ee8b2a73cb68c97580a6c2fec86f8dbb86703d1d991a223dad87e6052ee460b9bac636c67ac96ca0ba75d3e22775232a8222138f97e10ccd4b1cf2c45610dc45d075a6b1f5959cad65988f8f6b53b9ffd8422de0bf59e56aee1cdc0adb0872a1b1552377b17e836031eedb0d43f3ac724ba865c705c5a6a8b3ba7145d3374b3eada0fc558d8793df9491949579a5ce6ab6553134bff35a8edaded657b2319bd2dcd8aca1c4290b884fd3ac38b55e71e3d66565b2a5c99a8f6b533807ed8efd604d5e1697ae32abb2cafe8411d8faaacfdb26b630750ef5cb1fd6fc25fe9bc95c65954bcd0377ed0adc586f4395743aaa1f9a856b6e1ce69ff25d74705a163ffff497860308dbc39f8b9b55963b88b8155e7b656bddf12207bf2ccdb7dfbd940d156f75ae19ce089682aa7d5fc2748ff3471f99df468240852ca7391610666193ab784170980bca675bdc9a707697b9bde1c379076c3f8af50267448f2fa7736d53b1b7a09421eda16629d92cec956555aec3daf74d8d8d10eb5cacc6b5abb2e5ad3cc86e3655696140e0f896d5d5d07c99d5495ed6db0aba2e3e6d362f0b876583fe70057686acc737dfbf780991ed70bc8a5bb148d2701bbe16b6773c2f5c8d97152ed99f337f1c78412b172351fb716d9659054d53965738d661da44a15314b606070cce6b577c8c636961f2d9ba84400d07cf1636bfadb33a3c8cc7bebb92eb2dacbdfcc6de423518b10d6a972f0730cb6c56b874c24d5543196ff3d4149048619bf2d1ce5679e6c44415c515243ace07eee45e357d536758ce66e56e298f686d6f60b8071bb5b3cb323ef3a673f48706730c7b52744de7024e529eab71b2daae6de1c5feda360ea693b1b043bcb80fd63c5ec35591e5b7a1418b3d03cb7e632babca9b6bd2ce35f6735a6e1a933575309a68e6b63713298b59f31298760ddc857e308f70a3c5a272d7190d9d5a767df769fd8eda86d48abc240a8ded82fe502dfb65db946bb9dbae218e09a00957733a638b8f12ad30769b66f416c4d2a3f00a1af2811b5e0ef12bb7b659de372f720804b50c608e89c548bba3c68ec020a8a99f3d37a9ab932aa34a7fd837d095aa7cb94f8ac60b966871926c93e1b5b08161ca6f3679e66ad936696597742e70b02117446947366cb0ccbce8a7d612d199d5b8769bd5ab562acb761521b372f9466d1cee39dc3c2b966525132b3f5a3888f820123a7a6b68be76f6da1988b6ac0aa21112f4b282f90f6b93de446e60c82d5c254b2667befb2c35506ee420963cf9703217f9ad7aa6ad9da5fe2ba64b97521dd3e75bd88158e64bd770e62899d3b2a06bd6b5de559ba9fd5ff1d2b2321bba420e6622de3f2f138af6d4e55685b0d83a6298c5a6043e5fe6e5cd8168d3b23285ade0cfd05c014662ca656b74614aaea393d950ba5a6cacc46eb90454c82bfa01d89162c4f353f1715ccac75883d1cbb1c2ef54666118d0dc6b5ba470ad6fcdb6c8613bfbcdfe31d6b505230474c0064cec22773213b7fa844b576cb3c299c6252bb8ea58d20df08222c102f93fe01706530acfe1c8c4704f9c4b77b6f9a2041251ee29cd2b67c430f0628588073c9c76b89c879c3b908a2f757d536d8b45595e89e9bc2b249e2e315362c3104ec00d82cf94d292ca6a3981297650d8f637f6b66f92b282fd0dc35a55b4203fe291964593155bd90f76dbd0b082f8a78e7eba1471c7b5e41c8b164fb0e4706f0a532eeac626b9338915ec406dbcba2937dc96163e4867eb752d021c0a55c45c78d9709db1fddd97dfc2d22d52bae83ca24f5eb90a2e52bc6302bc03b5029daf278bafb729c5c1c714d4dbcb4b2238665da6d91278915acfad1156676bf8940b1c21f5d95ab3d91a6f372a64d231dedc2b88f4dad5a6be729b264b32a23c83bb0cf09b156581012652976b27d62b0de62b1140496eab30c6be38e4de5c6c752c7599ee86a055b302fe439ad5b56db21a20844ec0a62a37253c7ef509dff2b24072c2dbdef116c9cae6b9a367199962eedae65b385eb43f9c4b690d039b686ab37655063de53773fb167503477a55e629ddd725ac750070f2cb9f7ffa4be580316d2b078d700dd3fd124f596e2b6860ff4373e3e0ca556571d93736b92aca9bdca52a63eb8d4b309f38a20dfc5bd9d9fe480ecd4b7cb8a9ca45eed6a2d6b64542d3042f08bb0fb2b00674b1ad895e01a988f74865b39aceff40476ed636a3a52873e4f7625f3c5b78b0baaa37abdbf012f1ee5d675082edaf6c63d665935d5b8064026f0ad20c692a6e43bf5510c0460173c1a0b976154c67087c3102809be078e956506b4accd49407a35d750ca0a45b19a17b75dfc4cbbd36f6d242bc460eab4960185499e5c9a40fb770490937bc3036bd2e13ae620924364b56b49eb3d4d976d5936d55b9024aa11d83a0a997ae6961dbac304b7b8df75c42fd5d6389c2b9d02579eeb0055a3cf2e79ffe52e3c74b57c198ab8397453d4a0f1e08b7addbc770c6bad31ea0e51bc07cd87a430fe1566e99bb57c041ed65e5a831b096c042f8e1a6cccbcb0c1014566491dbe2ca359c328a0ebc4b40b0a90620008108c213a14381eb0412c4bf2e71d77ae5f2dc2cb785c4075a8bf21a10357eca97b0c45be16508542400857b25369fb1796621c8e48cf04138b8857956deb8ea059ed10f3fe26982d1e10443e799092350cbea0b8905e8b4d26dfab8266c80b742400038a284136ecbedc7d7c4fa7cf860b9cd97599ec3fd5724eae39a61060f3942cb6d0475311e0302fa018c0122827e2c4df7a0590b18b2010482a3cc17694acc2f9e163f4b2c32b13a8959ea8f09fb853bc934428906053a34dfe0ae74affdf6a1736a34f8a5888a60591b6045a5e04b0a2ce19dc3c3d5e4a319526f7335c4d533a5b017c3538c613f47dc373ba85df05710dda96e75ea30a6f50660b38a113aa4c45dbccf658af2c6cb109a9b7e99383bdb1a18ba1f9d18e374d981e00fcd77f443a83854df951b570c246c84d7acfb1e8555f42be0587d860b82280ed0a33c032837d653965be35aa2ca8146c31efbf9a7ffc3a810f1c6e1cf3ffd5f08692e89dca2c55ce131ac01603a186db20969102a92d25d1d5d09ee8db001683c117ccf1acc98469e2ccc83da8f121b55afce6a4a06cc4cc398970071b8a9eec61dab5b436de5b6813c15c099673a75b9bb14f945df25c606334a14dd7e7a12c406d2a0880ed8cf72abab054ba85cbd298bdaedac11417b1eb61a8109b1b210adf027ac0faf24b705feebf1d2785c022956e5b68187d06ab25d1f3e2cad5cc0538603ffca255b5da23a5b67b9ad18702c97cb2e1227079c6716075f4c176af6a63404bd4378a0296f6c95c28f8ee1345b5fc979c556061a04e35a67d503f895443ce9f841ddca610f6fb503d0e16c31f652b9baccb1e3c46b6a9d20b5e3c51ebc6df1689c70ee4afc40bd9220df8265ebdd2609bc3ede366551ae6f431093c07242e7f6f30c168dbeb6d88cc0a2355c025fa828d762faf85fed089ac83d54140b16480e4853bd2e38fb157d7d06c21780823e97a88b9e772b3b0906b0e2e8ad8ddd9e45a2c3419e2a7eba2b06ef5d3af871802db9052ae0347c203eeb0a608a58314e659d2800d46fe8b7714239ac843c200270ec3496b4cc8aac866dafe01c4fa4a2ec789eec92aa360f7c58d75555893025a2150862f6cdd266d07c8825af374dfd10e13215d900ecbcf9af164cd6517294433cc6507e7207de108676662f0b6fc0e233dad74d752b11ba75d6e010235c0edd24325fdea7e37d8987fa44032f5cbd147eacc424f4054d89e3922d4d51c63a98ea17aad7a6d7c4b3294a70ac25ee100e3c548346ad60b45a201a8cfdf3107a8f23d8f8fea962e2c293a3b9bc671d842016d74cb682a05fc4fd8234a81b090746dc01719edb081ca7478c540f0c123946843c59658ee170d14cb43cd57a09abab4e1c3194ac402430dfd24e140da128ca3aabe9dc6f32074b6bd901c1d6169381dd2aa846bd05265034c0765531f33dedb5cd72203443f36c5bd55b8abd75c61bc7063e5fa92b1611105bd98696ba4ed70e78232f4bfc47cf40e5b029d4c2f0731047c305b882fe9360a688c300b31045c94b4046dfd8ea2a05ec8d91d55778d56506dccd02ca1348177203360bed6cc0ab884132f28529be86cda8224745aa0f5b467194d421220465e4857b0e185cc20a3b42563193603b2bddc963ad0a112b90a5f0acc451b0f155ec07e5079b85ae8248f0645566f04d82a2126cc73f43c307115fc7335d70d418af13c1a3c825d82c11c007c2436d731c367f6204be6e4a739db99b03d02ac00c728b8dbd0488986056a1cd6c638dc0570fa9da526756e58d9a17e0fa981c6105afee0312a6230f6b506d192c05040c3140b543530f9f52cdebaa897b19a1a2de9510480bfc9d06fa9158a9f7f529c6c83e131c11687ac01f55e4891a917303df91310242a48043557f528247815f09340a44a35e891a3604f6e980e6b7e61264225a420c9dfa7791b77037ad6789600ee6b595bb3796a17758217d1fcea6ccf1e691e870454545bd4ba4b7a4a58cb96b5f3fda03de008be68653db469a785af08256777de4358545c2a18cb162d5da7a1ac23223aaa6be4864cdc1bb703c19d8ef98c110c8f4d2dfc73abd804ffb8601b93bbd4da8d288eda1cc39386b222594c3a2b1048a8c580011e943e02344973d93031f4830c8e8c950e52d611d306310e679e84d9f10a1f553a6d49c762efdd8429c3fdaebd19270f94ac47c32cab3b798507a6ac45b57998bfdab2c0a7d155a38ca4932ee954c05d9335491c04d1740d910eb9060adf7a30864d33d5d56dbba010350a3487c0a4c6009c1caa64bca6299f918506713323e4d7d22ee302c77096877a1309e3e09f6af488a69eff7004fd03806bc8917ffebe9d75f0fd769df3cfeeac9b72f5ff09f6bb72e61b074a4c7b629073898ee4664dd432fa0810d6006d6120009381c000de23434a8c2c595fba39068e4a52b720f0cf51d5992e22eb6860c8e89a92d10594601a2576e00d5b4d41ae2325e89b5724f072dcfd539f172b223f582f0846edcaed71611049187b0907c185c0199df29e3c57339794ab1eed04c5473cd4de9294a0249d78d2550c06849010b5e7677e71613c09fb887509a5afad2fd8c177fc56de6f2748f4021869527a4d2be5c200e2fec18ab616ebfcbd5ec9c77a9047ce7df96d5dd1c9096b812685a2d7c8507cdf4eeb3a69c619a66b6be2d923936d8bcfda50a56f945566cb68dff1d640b806dc4bb84652480271de6d618a3f816057fdfbddaa1e2b8adb7799321a2d7a1b35890092eb91f95c8066d6b8025039b5178498572525e1619c99a2065ab4e21ffc8df7c203648fb8c70427844c31896958327b76e7fd8378b2d4d01ecc175096898e0262c0e90f2b202baca8f76ef7a9d8ab5b7f9c034948de86c0d4e050e33153356f6dee1f62391e310342b696562eeeb6d92644522717192dd6879da7468bef0f1b8d870a6ac4c4b279418594f71fb2026c00ff451474b52af8c4c9e67f3dd900ef1dad6c36903d6ce949b4d5935db226b744800b206f2ee12c4ed9ba3c07b534a16a3394e266277d1f8864ab612218ddfbe1295c1454aa34df4f34fffe915496bff780e9b0a93d6f509eea5cc402c7523ce575f38d978df1044f3e701a3509eaa3e4f1e1682c2e2530b3a0c8bb4aab26b570fcd1325c990daa74c25c8ebbd9174351a1d25e118c20af3b24322c69e122816a1c68f87e673e8e0a5a52b260e0b06520345700c8d701324c27bc6e18cd9d62d239661ad2229ab8d50e9350225ac864ecc0f7f970857238654f7e36345efa7b1cd36d00ff530610c31a352b723a926d5b51f658819950beab26b41083ace7614fdc38aaa3cc2ebf2b1a9b00cf57d95bc29b3ee635b1d3219304d476f47685adda9da892b07cf3ee62ac2ce189ac70be07a846b644ef76f46a421b0a668cb7aa42001c69083dcdf7927f5b8d71bdb0092e29e68a726a001c4d9b6057d9512bc54a56ea991d2ea43f24a6267946c792a6f2ff2a89e6f212085454026b1ecb8da3932b53655a60a2bccfed008832ec853d82805c9dda08d937cec09ca70bf6a0638647b7a5e57b445257da03b5458fd7e6ac97188f6c813e58584cd8073b4a079016f7fdb7a514c5cf198834ed423613c552af4f637a1b8971be1ff332eaba7426280ddd3e00d2d6148083805b80cbc648f7d2b487bdf46f92bef1144b834d41e54440845813bdcea94902bd2ba3dc16093930d0e380ce54062c2ba06b6b7b20f6c712bbc018f0a05274aeea6989d482b4ad07a630b2231ba2389b6d81aead8201809d59cac88872e41af26af4cb10324bf203cc587d449659b6405442c6dad5ebf18723af1d43b688fdea9d458964f0afae823f3ef598d3c8d3f09c9cb473baf3b9f86937d4bfe9967d17571304070feccc33490707f2759424d880e9f3db864649de94191c72ba14e23f19841a01d2d7383b95362dc4ba05ce823b42b964b97341249b2c279f79c7dd8d4ab12360c6fc7c5f4fc656393aaac6b5327aeb0555692e0a791adb0bf3c233a722abc7b6f4d67e242f018c924ca715b5bc64ce91cf330640de74a32b76c95d5d81e070ce06d37b59a5d72d62470ae269a5866fe16c20b942019a8a3a606d09535a055d08b709b5a50295847e05d0d52e8f3c28cbfe4bd8ff09f4ce999f0367ee7165f7ddd379fe708145632001fe8a9cb657363815cafb2cb9564fa34b7e6d2159e2d88b75900cbab9cc548b3c46c56b7759620f29e245bea6124d1946b3d314c3f12de90cdb9028cd223be46519adb0663bdb11563ce64d0571ba1f02ccdd3b5bd745fb962a06380d8c747ca3435df0b84475c82713b4532257ae6a85c3a91af006784c881997bc777ae28dcd03c464843c08ee053c09e15929ab8d22a493d7c48adb370cce1a172e2af984bf34286d7436e05cd65a67df0bb8fcc63efb3f8b7e809390bd6b52b1041902c2100b3641dc0f909cc56593f00babc311413e841ed2bc94e0f3f502d03bb6e5197f91694112038b775e3d666639b159000c98712e242aa9f324a5894c520fa7d207c08f2414c69215b5577330683641a9053401a2c0990fa6c4ccda7d87f5c4d3000a1061a3bed220c745512dbd8bc04c45e93ce081d8909d263a8f44b655ef870d0bc1acd35969221d320bc37334f87e6c9ab0d66930fc4a5de6e17a4d65b7c1c41c706dea16ede0dabdd03a95959761a8d01f0a20dd2d9b6006ef22c09c92fbc688f324a33276b3c54b18f15aaac107a3e5200c4d807acd2412102bb42e168f896cc0fd3e1823a46ffb4a53ee8a968a9f99a91e5d37cf44a11e6216b661f5d65b83282a9fac2b6240225a19896cca19e8c04d2b057703e04a5613c83b2ad8bde78343b9a5d7f56e51abe3ad9313cee2d464c5f0307512293dd6cc198658291eec4f86f489b81f4e0cb049abc62cc546f32e69da4284f49d2177a4057ee9f2850bec5bbe23091cb082af9c3beb1a9a7f5c07c253c01405ede4c5fc84b2e4fe7059b20382d3815f0fed40cea9bdad92a59a9c91beee5f2dac94bc135f1d986901f06e42d5ab1e19ef278752997cc45f5e7acfd2ae4b58181dce66029b109b95fa578bc44ad787d07f203ed4f274fe8bd2a9fe93f0a2b65e10ab7ccd4ea0a3b19b6b64fcc6921d4acb806c30ff098dfe3927918599181af168e47e0ddeb7b7508dd9ac4060341c9e94a2093d1294d868ff3549438b5d41f20c941afcb1ccc88b23057eef6a6acc0f6acb71b572db304314a1d4922072792a119557a09fa758c894754f356c07df491f957d852a5a4bc062dfbdd06c469326e245fd39fb72461cd0252c720fabdde99c4d25645b8e6f9787d11eced562ef78d2baeb3aa2ce03c0dca1bf02ff72e16e1ec52739d59c5b82be1d67020d11dd4b1a99215281420e1efdf0d995708d1cbca7bdac45c9e3a846e9f0b9c327f3ded695ca2b99df626afa7bdabac48a7bdc9b457468f98f6debc99e314e5d0fd0a6dac61ef33f46c932b0906c20cb4a264a8c0113d9f21a089b020b5961f04e67cdea6070ff0776b0489e5b8296b6584048fdbc6760e4f7944d7b4c8f903d3109fd3e39007b7c9b635a48d862cd70eb21db44acd2a5315f65c6837d87b92b30e7950072e2bf689e4c820fd41f3be3ceeec75f1002c6797762c18027ffbcb06cda009144c666f5f885430c90750541f106780d6e55d84b3d5287f4716626f9e1f792c4d1c3f5983c9c1c13cba31bdbe1d2bcadba7cff2ed6506bfb048cde3cd86366af8ac82a30fbcb0c679943d26b957923381840cda6fd8896450100a90e89adfee76b3a9cd83a44466705356f5435cf9cd17cfc0ae068ce2f758da569a10043f437101337ffcf5d7b397df7df7f58b39763c1528336c8289491667c6c3aeb9d292d7a466ad1f160fccc6bf6e4516eb327b85f016cf8b7c35c30326f38eca4549825a52d4d53db6a9a42930a8864368e6f8c96c9d6cc299a82564b0f7f90cbc1c0236731ff30e69695f2aafdb7c0e25a489efc8d924cd5639973bef89f713f73582c26e0d0c693acd9adcbc1524a94b3415cc3aa0ccba4894ded89cc80642c6272d2b8f3b781a024fe1b513ba49350861789e854b5ba86bdf7ea19c4bee259ee61be4762ced3acb338b587db5466586b250b22bd84a7e1c1ae9d4f06930eae84e74b2d09cbcb9c71df410b72c1f7013b1ce9d688cc7d4019b6a8a0e649cec6318faf57609b50560aa05d483b414caae3ac9b46764b9ba56b9de1cc762519537b0a0159bdf629fd3846ceb2d504a6accc3e459718500060305adce973709568cbe18f002047825aca74bce44ecc46eec02ea953cf41a4b5b060497a4501f0709926801587169f31c526f9f14a1380bd3945b76bda47554e2c9003b8f6a553c16fc923430b8468d45584f872ee1b0f90fff227f0f70167f7c207f4c0e0e5ebfd6339aa56fde3ce4f1921c34f5e5e63ffc93dd6cf42abbd9f09220786672d56e8a7c630513093867188dc436c2c262470409134f656b7a32051f558f40272e803fb3648f5446629d1f5fefa737e95d6e9ac1e9f06860a1eb7b6fdef47babac86e699e197bd496f635956c8a5282724f8f3ec262bd2f20677957fcdf66a21a583b3e5f9d1e07c796107cbf3c5d18573a78717a351ef4dbf779935bdc9eb376fdefc8fd7bfb8c4d36128f144a870b6ae2fbbf59df435711866040f39704cc9cc364d952d98a5c809c1673b033f3b3c1b9c2dc747039b264783a3337b3c4a137b7ce64efd4d9a2abbbc4481a4629be7a82c059c7816ee259f66886f9206366302f00c1ade5f022fbabd20aa36f59687bfd157f825c3fd35cfe9f774ce66b6e94d0ecf2ece8f0ec7a727c7be3ed4ee06189f9c1f8f46d818be5213ab6e95a99bc1cceb4d7a1ac0eabddf6a9f760b7a8dc36a7b1af80c98de9d2bde2ac31925a6afd0659b595bd0ebecf86c7076918c06d68d4f0617e767c9e9f9d9f1d9687982525b658e0d9fba6b97971b5761c979a7c90fe1f8309f454b73e1dfbd492f44e37bfd5e640ff426bdbb6e906ceba6c41be8d52092ef5df87c5b987fb3d7f60533b389579215148c3b772078615c39069486279a0c27586800f176ef45246359b97a65fefddc647509438084c6c29067806cc56d0e077c601e938a4cb4ae55452ddca7b1e8cbbc5cd8dcccf993b98670c0570e8addcc2d8b7f885984f79e699ecf83e1700891f812b8972617819efd0a6f08968f2990e19d333b357a97d6680565f9be27c11a9a21efa99ecd2e5d831a67b042f5a178c36fdbb74325a455097a3c007c97495d25533782a253d44b784a8d7a1621db804a585d32cb9e7316dd11e29abeb8bf59b881d454e29dfb6dc9349affad59c9db3ddf16b5a9ec4dfcf2830188cddf3285b880e9993b23f824ff2e5c23c45baa7f7e84d06ee9179561afbd9baa3720f52110a9fbb717df7d8b387089e597b16ac5284f91e0e65c329d8d63050f07b68fa7200899ae12bb8fc8a6cc9796a721be3640c524b3a9ece5da4ae1adf9c181f917ec9189793ded91a533631dbc753ded4dcce168341aa102d9dabe9a95db06c497a6bc7245f8f6cd9ca399772e9d4baeeb1c37a6b328f41fe1742bf75b0c7a5235181badb60c5f0dcd97128a2761ef08cf376b79e3f9de20e6c0d4e50c725466b14d913c883d2aae9d1f8330ad11f18aeeceb7932be509a19ccebfbd106190d55a1bc4a7432a00ac47f963f80a4b47d4d215a9f855db82e70f4835a9d70082615466480002dd2fab135b81be0b176360be92130debdd5535395673f72a6b1e3c9c4fccd3b516af018d0e4fe860fd3285a0bab8ba961c89075c56656f22d58467a2a560961b9343f03e9429c50e7c0061e626fef0fdd914dbf5c255e6cf665196b9b385f93343044b944531f83acf31b6c71b903c0073b3700434c6d07c5b16033dc5bcadbe3c77b4106ac5ffc2861fca0fb3e5ad08891db080036478e501fff7fb2affae7adab87534d4d7127f996dab3c7cfac6fc59023520fab8a2e98cb5900b74b4727b5c3df7855e16c03e016a9d1e0f5c815d909a3938d193b9f9fef9d7909e9ebc8b69866b2ba70d77520c80ac8334bbced22d64753c98b9968de08acc655b0eb504c87c47bacabb777ff3c3e8c7877ae450e0a27cc0ffbd7b6af8d5ded43cc6a7774f0d2ff05313aefee0a991db929a79f704c543fa2513243370ef0485201d17407f373177ec9947803821dc5659d1fca6dd49776d1d1ffb23f35c523571ece130043a98dccde06e43f3af2f5f3e7bf0e221768f9c0608fce0dec939842be01e5cb95bff6c9437e4a9b4c52d46c11f481411057db23f9196cadf68fc2e68cf2b2795dd84a5af429845ef02ce0158c5f3b8f97c3004e3c7e391223b44e4f0f1a93e4f52f4f4945f39a1e3ce8388984b59b108b697772c4ab0f87fadb4c922499815b00c6846b9574d65cd5ccc3d5aa433bcaa2a2bc15c6299194dc7d0fcfbdd124a342345a3584cb244ae7929895b0ff004b8c813f3e0a1f9f43383e831dce0dcde7e53ff66a20294cb96ac1c2c3cac9cbf8a4cc46da1eb23b8b5ccb4f5a961264b87e699524a7dba98c7fe48b6d3f7b0a813a3518175edf26b573f3262ff75bd756a229ff2e2b905fc1d8b2291183e3073522bfc6bea839fa69d57f24cab76b052aa84885b344b3a6d2da03761f94ba697f8557128e2c3248ad8eeadcdfcf57e6cd9bc9933029da901a42607eba89639b525cd0cd9b088feafb73802240fe1342a7f989eb989b7939003b9cd45a36286eb6091404dbf406503e21c38069de16a0cbbd4a43a55b559949faf9507257152ac9df7b3eb259a1e22f811383a9c16d043c041cbc2a144e45df0e91c46fe9c779947b62e5606d797611c1285014ca3252a42ad3e880dfefc0538df29f5ddcbdb8d83a1329fcf9b7a5a000a30cfcbdc994fcdb447ae79cffcd94c7b0820304b6dda7ba43ffbc635f63bb1eb3f35cf1de2339f78d37c5ba0ac47f199ffede3a2282557aa369f9ad7d3c2849a4ebf99f0813ffcf8089f6a9cf9366c537e9adbbaf986c5601c36b03ce5d1b478e3efff34290b7fe3ba4aa29f18b3ced60eaf195f684c9dfdc9e17ccbbdf4e9282581df4d7b7976b96af4dd535b5df1b5c3e35eba570d4212805a55fd86f7da56d97b3c9e65b67f3331ed24f24521a8ee7abfcff372f13779e0222f17773d106fa86fe6e7157b03538331723af6866b8c6dd7f9371313ad3a7f7ee74bb76b18d979bbcfa4f9a40fa501d7ee8176813b1f7ec848621b667724b453fe6e23f16bfe75565cf99164704a7f3331d8f3ba6f19fa88a7a4c99a7c67c3efeecb4888744fc6dde7e5edf389d3d43db2f76d70dd443e8a360342de3d5c4fd60b97a62ef5efbebb02fe525d04ffe7c4dc792aff6cee3a3bdc8e1fb245f46c7cceba719fe26e7fe6f3f573f9207616e4937867c927f10acb27bbefef65dc1736cf21e89fd350fde4e50b9697df42927f6a5e9b1f228bf3c78951096cde7ce6e7ef9e1551876542deab2b1abe92eeabac7e823cf7df4cbcfbc879932a0178b05ef29b898946c3dfdc3d1a95a1f3f99c99901f7d64e624ff00ec4d5673c966eb7ce4b3630aa6bd01da423e1af25d253d50ca299293f7dbe74f9efcf6bbe7dff01226b169b2c24d6585dfc1a7c070a6c78a2100d59047a40eb47eaaa8561dca874c6e03a309281c7c8e68cc0f88ccf8b3f77082520c30cf3e091ad040c0c56f1cc378f36941a08af55958288838e3b3977f60f9004dc856a3474c7569d3609e7ea9d69e14660e5c58adc0f6eb5eac8330daea126f8bd53c3830ac261446d996f318e2fb649d76c4cfc1016aa2878ad5213938a494c0689c6bf2f8ccd589a575377f64607ab53146defc8fdbba09e51cbaa2eae0c03cd7c2cee0451703a9ab44f06cbb199aef7037d6135ca1aa196fc71feeece88303f39d372c5bece97e84e991c96d85c2cabb1cfbc46e36623d4b7d103e710febea4a4abec4b6a61318664a42dc5ce279b24ee77d29cd20804b6d8b7451be9ab589a83514f3de7c4e7bf3471d90f787292249d28860b3cdf369ef478e509e3643f235d47655d95b35e560c171fd9fb96ae0f7a83e9fc1d22a4b51283682e2e6dbdacd3486317f447ecf1d4bcd716d0bbd157a2eb03c8c143433e68e57a45d16dd5badb33bdeda8f59f6ec222b50cfb7294d6eb745b2ea8ed647a43f86914fb4528a73c928f0afbd2df7b2da32f78375d170769fbdfc43eb9cca397e84d86b4dc283f726484e144add26dbd0f331a66960ea2a38e7c7ed933e5b4a4b707de5eefbaf406830b901106948024b3388ed6029730d7f071fd1a71ec3bf2240cf8d7fd75e5fd78f9416cf0217ac839ad5667c321a4460ae1157cd43cdf1de7e13c9432f47be586d8bab983ba31ce4a88472a85f543984cd99f7206206d7ceb28e0b209b13f9f5359893c81106da1bb246fc9ef54c4e9f1345a625dc78de1917ce70e1ded17c8cc206af4073f7c0349be1f869f4fe68b52d8428cddbf9ac1901d867bc62efce5fa8c4f7b7600041e955b7a6913b125a36ba48bbebf9427541c44442095652974ad67276b3ba49e3a2014cdc436dab5dac9edb5d5b0071860539f65bd2a7f0dd80324390bcde805401d8c1e72de98b209b5f2bfd733302c2611c423f8d6efde6b3477beaf16db49b69f135731802072b30723a5ca188a33434cf6c65d72814c250d81d57e224df044e53e8f2407043cab433d90215b4791f090d0466b867d550be14975b20d2c425489b942630b455fa2cc701389a50d2da6af95aa9c48bbdd3326e226a4c4877b963e85292db2d3c95b6cbd0fbf506ce5bd6e041d72cf86e63ff63cb94851adc6496266e6b3bbee53e3c7baaefbd7413e2386a98c871e74df7a458bbba04965a2dcf1e2777cc12472595fb48ffbea4cd2c243611f3fc670758782f4bee0ee6d8ee0e45ed4a72eb68147436a6b7fc5174e21d3bf01fb7d96a2dfbfe77d863f5876d2d91e67fc31da505edff161b0944db0e05117e0108d0b62d921336b6afff1d9d03e4a84b96846c65215b0a1cadf1e9ef9f3ffd008f676f803b6bb57326414cd4de51d1911b9a6f90c6438a3207fbb18cf663b3644c591c1e3929fb472b3aa9bb7a302005df3f7fdad606e0c316c8b4d6740567be7ffed4730bdefa982e56129b31f7bb75524263869487f9b4f85efa16493c1b79024c859816cf94690b4e842f3810e77bb05a89746b4291dcdca7e4f50d8b2228038005d9daf472d4b245c9615c5468cb1c00c00be45080bc21bd945807149a981be1d73abfd17bee1d584dc58b5f48647b46cbb7d03a236a72859e58fb163612cb740e9888482725b785774e82578a89906477d91ffc271c052d5aa04e42340dfa49c84c5618e9e0c0bc643958dc1110a7decf6d627814eed0fb6d07304067842de7d3e2df51cf06dd7890b92b416b924feec84c10cb559242c1bf443164ad83e12b85a1b830a794245ae62cb635a042ce5f894e52da0be9d7a101ed2bec2cf4d77c8f1d5e3a2b5af9903cbe13cfd236ab7802eff008be84a1f5fdf3af830b8500a6cfc6e44df6780158853b4cc7c8e29d6b8b15e6e9224918769b8c309480db16c262e0ecc4f5e07c0c4ff3f6d543faf547261ad7ce4c7e7e4b21a1c63aeb5ac15eef7a63a806897e85ac45b32911fcf5ad86b4c99d7a47b66a231ade70ff87e21a4fa5dc1b52247cb964a10699bbe65e25bcb421cdd25d17e4adde2bb82a9c27717b5a67be29e1b09ab556c9b61b8841efbe3e32728d4e2adce393d148dd5b5eb408f54438baff7675bd63fadfae2e92fb3ec0d5456ba6e44a62b722ca7dba1514bbf7ab4115f51a9b7839af9acd908348af9a9622d19f981ae1936fbf7ff9c507587dbbcff2c2eb4e5c479322bf7ff985e003d26188bd466bf3873ffce10f836fbe197cf9a5f9d77f9d7cf3cde4c50b2363a39b2784f0ac13c48a047cafdf93bb45a4fccbcaa278061af3de168d7dd59bf4725b5d91170cac4728ebbd69413078a24cc9995ac37f16204eff9c16c2a3d43f27e6d9f3c75f7df378f6f5d36f9f986f9ffc8eff7df1ddf7cfbf78322de20b27e1d369115d3331073f98e9b4f9f19fa7d383e9d4d3327ff8ffa6d36a3a2d7efce78369a1b79d9883e9b4facd745a1c4c0b7904ae9e4eebe9f4c58ffff3605a20c12070a93d71ba254363a3ec91a1212a019b192b120bbc372170a278b93a06c25361151dc1be43c1a9d0560296c61c4f980bfc2cbd44f5565e4bce9572adac4fb151f99ca75f9ae170a8e4117c32cbd228bd4dab4fa84688072885b6b7b454f709a94a13a9598d837d0b7d93449ca2352bfbca1bed629daca07937d4d9d25285443a3779b6c62ce2216be038d14c490169a80ba690e94cbc83913a9762b5b6711308513767e271771230497740c77894c888608b0cfcc2f865e002410644e30cedeac8a090bd10b27625915ced606d3de3871811e2c48047911841c5d93585b2064bbc8b23f6fdb040a511aab0962dd566d486299273bf1bf66e1817346db3ef7513c634b6b6b450c4dc63bb3b65d662b8100f4d95254d6f423c9ed9270ae345c244e8e992ffb37115d2acf0ad0e32faa1e0e97be7ed7e3b87b625670e693c8804c9f68aee2940ebde3def30dcd4428ef7de5bf61c1e18b65cf43c0d36ec3d90618dfd2d19dee07df6259ed9b191defd9e779a75d121bee7b832efca772a456b77bf583ff67b6d5ecbb3683db901de2e4cefabe7b837578fd1d2c0d7f921c0a082a72df1a8b5d7e23a6fd2299ac243ea95f0c84a156da4ebf944cd08fdf5496c4c16d82935b7d37b2aaae827a559f80c7f643a2439dfa85412d943e903d40f88f07ca93076fb485ba2b2488794f4938c97555516a1c992d4e88b4b9c0dcdff02bbb19d91d037b9db9d5352d47d5dc7b66f3132c425879b2c777810d29858a2a49b8aada6e306152cddc01a5e78fdef9ffab6a0c45711a843f1ca0119ee527b702f6fb3ed8aa1d59fc8f36b8b013f964a56c8b807193194a8141af04279839d5a6d1f2883c2f44527c92240bb2f30a26dd89de1680dd8a28f1d2d4d535eb2b833260150c1069d0fcb0a5d449108864250ef16913a4def1cdc8bd06e443b74dff154f32ca43a6b832b188f52ae90a18147dcaa122568e73e5e91c85d6beb70b1d731d74cb0405935e43ea180d81ddb226ad12665596c61be635a537b6dbc9958e1107dd15c2543fcfe691b1f6af79c263dc535073578e1379bb0b1c315030a08bf03ee5a15d547502d59817c8aba373984dc07ffebdd7a0bc724d4420ee48cbd96b59d76f2851458c021d27ae98455b84a5933dc93cb32947748e5eef877247b7b043e44b6df5f2178ef24b13f39eb16b18961285a0c2b483bc1b4f5d2e1e348e7e83b25fe7f0941dc553bd43888ace31d7da9dfd001843b50bad46bed2d7b1b774185800559c277a9177b326c012b3a206c2629481dd54045770e54ec46c0dfb7fe6ccd48902314afded5960446dbe6ec7b0b11341c3ba87049847d125537a49bad0d8c5a5c9cb4ab4e7371ee6f190069f4de9b65dea18fea2e4a615084fd890a1bbe20243f64313eaa78244c688102392b1fa816744fbeef11978d1c2f8ac0f8441c59feb2ad8bb47f84fdc33ee4f831a02399dd121ddf3b7508ed7b3000a6465bbd6e636f0ab93644d623f6aa9427d2020b6db74ab75c823cc292064c42d416e4a8bf476540c2150beea23c6de6aa1a296f2129b5feb0157af30e33f4c7c8abbf23439ad0cbbe89fe5e58d15d39d4fbc0419d3bb7d97bc23316c40c5c2c5f5f436a9bb914324e682e54afbc8724334a4228cf280c419fe02be6e26e555b545b30025b89b3e67c1b759be703bebbc05e1fe6bff9c1ce3a96cc3dfe16ca51793041de2b2bcc3a43eb4565b348f872818e39cd8d738539a4e57a7c3446f2e968ffdcc4cf7fd7d979d77e88ab05bc655fd4382bb49ad914a840258a4b98a60369ab8e19ddcbd0dfdf1cd2777abb9941dadfa71fe54783ed26b4788ba32b28e8887a0aa60155b231727e69a24b3d080423b5f7a36498656954d94daf02b357db9b28bec4e42c74d48e62ab55b9de201f179522b5bef242eaf0489375267aa3203be5378c2c0259e404fbcc2c5f853f18441f28007aef2da2bfd1214bcff6ae408e270f6be78aa4ba45f1e5de0418124c3d4eefbb15c163ce7fc63eb3892d4ae9eecdd8b4d436d40723a36b775d1f4835e1560e3fbcc3ce9371f4c37bbf6bc7bf0dd5a43aaeb61b5519fb808bff9ee517f0661fd76d5dbe6d55f4911f670bad14aba9d300d142df598d1a538ec9def49db25acd433c515647e247dda9f9d01df2575cba3061e617acd587ac50abcfefd1e4cc6614a1b35bd856c4c24a4afc550e142ee542e4b73efd0dd5116d7d3560e147e1277fa036c09d6672a7779f167001e267fb61f9c0ab35a8f8cfa658756eebd50e0b0da8703401725a7e352c15bb2ef709e3a8b34a2c85b900a2ac43ff042d271c2a7bb3b801e427fc5eed9ad1ca6868735f1ee903b0d45f2d0dff63ebb620f1a8b86f75c98789c3e7be92e0fde2d04fd82f38517f1de91709dabde546c44cfeef05c4b1d49fa1f8421004e54b74aab4ac9b76ec6d7bc476aa9766b5991fe0381ee0b01d4a7e29fb454536b7d4144375282a8a698fff3e9af6243b970f678d6a162ebb4bb7c4cfe0936647880aa1ee09f035369df0bd99a46239fd11287fb11a6a33d7cb989f1e0dd9df4e3c384979b50bece57f2d6fd800314c5074d9385c26155209b4a05c44db206abd85866c9c2f6e1806833a70d024ed8b725aee79479ac9984c60593b5345c29ee85ed6ab93dac5a150342bbed17be40da42cc14d016b4e8db969c14de06f0d41cb4417292fec575ab2a463684c8b21a28a39c630e72fe64ac3db6df31155ad67291801a9d26cc996ecea9249815cdd07d144d2b9f46f2595407d9c507583d7afdab71b712e06a67ca71e95566d7575a995eecbd86b8c08f42f4c355bad7a7be00e2bc7d7528f6f87047b5afea1789e8e892ff56dc93e6116c464a9a23a5f96d515cb91d59f4e7b4559b8690fb55b51f4a9949f49e7da6d55c10a954e0e0299a99fed77845f4acfee41d44c7a12b4478bc472f6d165229a1668f14054d4cc8c950f59d190f59371683a23b548f8d181868a9fd882ba9f945d8804aafd917fa0f26d07f26eddfb8c05e28c16d58bf3b7ba794636cf7d7e111681d589a46e92d7d2526acedf491b8dcc719d24d2cb65522752110489d389cdf7eea13e65d5ba5cd8041259a045ed1ddeb01def56565259b0ad34784f78f11b1e609f6d75c7cd25d14d0f6e5c2c225c8332d4d26814ef17509299a024ef1ec27367eb928ea55cf1eed1b469779a7bc9a590ab3988a051defd7432332965f72796205d5edeb88ac5c273d780eb87bec99799077d24a894a0ecca5d8e8b6ab6bf92ef82109aa05577f232547ea21fe5a27ce57b862aa91bc4676f36c7a83b8da074c71781981c28b8ca822c9a46a23d48a472084a75de05d0682300b02418c377ac4ccdc6475273435a6411a90956a1fa51411215cda310606c0bbf49571bc4eb84b2a8829ed6816f34f840dc33d495478125f5f680a26b531c4e533baccdd6f756d64a26e177daad1ae365c9658d502af5434ac3d914d5d23e5084e983df0b4cd2b22bfb10d25e45b43e3afef9e26c6bfbca1c9d4668d25b5d861fdffc4859258558708a7c1dd21a016516313decf7087cb874a66d4966ed97a84299a336ee4c4a560355d028f9fbd419dda93c79f40b2a4f7a01dbefb13ce7babe7c4bc5c9f3d3b3c3a57527c76777579cd40cf6b8e6a4f475843c06de85ff4c7adedafca24cdd2bee3bb1c7a4ea7d5998af9ebd1c9c4acf676f83f194488b4c4beb9a852cc554a18df5c77281f3c39ea2be9e673019dd5a9be1352bc7a2870d3ae3a46c2a8eab7ce82d47c76a76f7d3ae9fcf5c55a34675d6dcb2f54c6d74d0beeb9d857187eec5686282b6f60d7a46b64360d545c6b018bd400444ccd9b2921764e121be012ccad06e40524690ee9ea18f4cc8a274486142e7f71bc49ee9d2377223f4aae67d7888c16260765cfb02c6ad5d75e94ce8a6d50fea191d7a1aa4652175acac1270b18b66b5ad335baf43270b44a8e06637b7b9e36ca0449372034805b33565d5b2b26b013b25e96edafbbd1464fc83243cbf5c3934c3a89ce97efef4e33c47a980df777a01ea45824cda05bac9e965f207bfc7ab4e7bbffff9a7ffd4e784c8b1b46622aa86b407549144ad6558eaa8ee5348157b492f0cfda2b2543a5632b40638b3be9247fb9afc59810abeecbcb6deb0db456e176895c73257d31ed36e062be02ac9ca2557e80c246344c98412d5c60615706e7b8b2e6c78856b7bb94564c8e6e4696b9424b105bc8aa6b2853458427d6f8b46e4284c282818068e3a5451270ad9304a4a27ada04c58e113319a9c8d74c061930aa1dae5987ecf8d70cb4299767951f3475b5da2d1383108541927780b89b7599588d740f7a3e1d922679b16ad842a8512d869a8db4ba56ed03594ae0ae38ca8dcad4522d886c2adb3a4ccf9b6ea2249fc101f891dda5465ba4d58683547332a56346acba8d69d50394166e6b1c832b5ad15c01810b780b70e2baef93d1b5765658ab6301c316a416c5695ef85a227de1f90a7ddd0e59a6de92b111cacff8e0dc66e51bfeb1ca55edc8bdb2e4aec47763c926c21d5d42420d935bb91799deaa172dd2cb1bfc6d50c3b9a3e91efe4d146d2a50ad5637177a5316068e9db066be7bead31ed7acae0c020d28af4107a6deb62703530a9a1d677d48b0f65b5e88931209864c83190dd24900131ca10d3c6ccebf66689fca5ac569812b6aacb1a89ee7a9394baa2d3a9cedce07c7b999db25047704d980826a91045e8502304273909d2bb33e68ff58dcdd61150cf1e9efbcdfb10e1be5ca1ca28735e4f4307daa121b381cb23e15fa684a96416da761b196126941fbcefe8a3913f74e6a920b8a3b6d2645eed3419fa38b43e25c92d43dd43dffa44bb51b41e5b14dcd71e67f33b7643c887f6bda5a9ad6a44fcfba0cec0f2918e86a2f16053c624316569506789791b4ac57205e36ea634a149ed2b203e8159636a7748b32c91f8b177b0d4bed72ebe6804f2278c807e3966936c24c61709a4a0930dc2754cc9f77c46f300a5da11c2d0db342b5b98d351fd30c41e45be8b0e4ecbe2e79ffe22dc94b03dfcb990e817bab0603b815e2b3b5ee4e097a5f9f6bb97c20188b77aa755f50e39c24b98e08e7849f4db08b85121cb69ee003a28b6182f081ac10b7f06984938bbcbdcdef050f20e026cc2a8413e8e1e5f4ee7daa2da8327346a97254a3654f16f33ecf0722c0ad4d5b9588d6b5765cb5b7910a985c8b4641246595d0d0dba78e465bdd58e546d1b328046a19fb12bb033643dbef9fec54bdf5a5380a064c55ac1729b100f89e745eaf8b115ccfe9cf9e3d06d971e8bda8f019b8117872e9038d661da94f680b6a4adc10183f3daa1d904a573cb9af04fb285cd6febac0e425862089d9564533e9bdfd85ba806adaedc651e4eb8a96a5f90b72020ebb7291f0dde00f2c3ee68412a0d3bb47d6fa0b24be9459aba1b18eec146ed8c0d3eed0aa66d4c6c61374b284181d73a17d05cce73354e56dbb52dbcd847ed0f984ec6c20ef1e23e58f3d23e33b2fc3634684945cf6f5937429537d7a49d6bece7b444e16cb4e58c75737b3391b22cf3505657346f61d7c05de807f308375a2c2a778d060ab0278826749f26dd7f287c45ef75ec3668588f2a8be7a02c45d84252ab2b580f4c438009c79643149e7ef094684528eda89349e1156c82076e7839641e262090be794170531d4298636231d2ee004f95afc4113f7b1e57797fd837d095be26ac142ff3cb1d2d4e926de0e2fa5261ec464652802b4c5ad9259d0bb49a83aee6a98fdf2858665ef44b297e8a4e34292d2eb759bd6aa5b287797133e9b04a1b877b4eca7b492613b5127eb47010f16d8834d65b43f335db12c2dfc8aa201a21412f892cc3daa43781fa6579b6f0bd54154beff6d711629ec43be066847673e8030acfb4b5b314086787ec3483e3a78ee973d6bfc5325fba863347c99c0203dfb3de559ba9fd8fe252349559190b4b20ef4fb20ffb42817f1c892d2d5f1a1568f2cded18bce196286c057f46eabd961b26fa07a34b039ce13049a32d9627492c4b4d89425ed10f206c4aa8849f8a8f83ce8ff426307a2d6f52049945a8d7a2d75291c2b5bef5106c34e6f89809e820f55e1068921a61fa844b576c51d2bf71c94ab819a90339c5150916c8ff01bf309852780e4726867be25caa15f1fc3647a32f7cbbab34af5022c9d32f3d5f881e8e54f7a318c13c48634c768947db846a5b2cca124d94312d3b42e2295aff45abae4d6dd56722f3649dd532b4143b286cfb1b7b8be406b6138761ad6eb166ebe1e0840e474427a5c31a0afa888e7ebad49017d692732c5a5cca1933485a2eeac626390294925780b763c4a0dc705b32ec22de886ebdae458043a1ea910b2f1bae33b69dd0d95e17d5bffaf2b37777212dcd78449fbc7215b99ed18e09f00e4e02747efc7abe8332a640b31f6087b3d86e6b3db746589dade1532e7084344cd59acdb6a5980a4ad231dedc2b8874e467d5576ed36449469427ead5d0dee966455960d20c2dcdd061c43713f121c89dec17edf9bda3f54497e96e8868fd0831a7595ddb26ab97da0e5eba07b3438cf709dff2b240725a6afefe5b242b9be78e9e6524d37cef09b13f9c4b690d9712db5d23745bb79bb9b514a4d034320c84cf0a610d004eb6fdcf3ffd052d8d0bd896d008d7ae6eb24bb877cb6d0545ed7f686ed056f5a62ac182b3094a34e72e456f4206a9c9f14c7044d9c94576b63f9243f3121f6eaa7291a3453816675b487b3bbc20ec3ec842d4b40f49410d8e63abfa2b8b161a3ee54facf7ac6850118f73e4f7623ff436f3ab8a16acfab69dddbbcea004db5f81005836d9356b850bbc596568c6c5029ff4fa111d55af1cd828602e1834d7ae82e90c812f460070131c2f8507d49ad2c4145fea4df76edb503e42f7d0685e7b0b610ad6a15b65ebb0927e0fdb9227933edcc225a84f0e49915eb3c220d52d2329b49eb3d4d976d535c60f673f34b51734159ccb00db668559da6bbce7b265c0f973a14bf2dcb1d84858ae9f7ffa0be9720cf3a3a5a0f7b2a84735718c8d3ac3637c73e768da03b48ce6bddc7aa8564308b772cbdcbd927857e59c587dee153b62e3c30d3a10b1e31d566491dbe2ca359ab18016a1a50a7d98f954031080400481528652a5da1ca9480daa24494947131a50b516e53520eab5374bd8459e5e864045121b0fa543a481b9d694903a7e38b88579864024eb4ef6b5cbb9f64582d1e10443e799092350cbea8b12a647e84ca80db6a168f05608080047dc164d9663f53f06d3462e8193b1dce6cb2c676fe936330561060f3942cb6db8660c07b6397fd2c207bead50895acd5a209a1d402038ca140be8d9294f8b9f25169958b8c42cf5c78488c39d641aa14483021d9a6f7057bad7a1373843853661dd4407d665a558d606d17d5f4a44b22695e0240ff7d4609821da8cd236de33a5b017c393b584ab8f6b866264df3044dcc8d98f51794477aa5b9d3a8c0934e27aa562a4410b553ab4dee7324579e36508cdcd9060857b6f6b60e87e74628cd36507820f8202040e1587eabb72e38a81848d306975dfa3b0ca5b0e38569fe182208a8390936700e566671fc9dd96b896a8722479c21efbf9a7ffc3a8100b0a0f7ffee9ff4aa2b76dd467683157747e5ab355228c36d98434081549a1591a56276eac1236008d2782ef598319d39a0416e641ed47898daa57b32d3a527c292460fd11882327577663675983ffe7db5db781a3d4e5ee52e4177d97181bcc285184c7e64f82f86a548616010d0cd8cf72abab77bab22b52eeb9e5beb738eb54b739a6e15cf4d949d316f8af4f068ec725942b9fb8d46ab25d1f3e2cad5cc053d6966ae612d5d93acb6dc58063b95c76913839e03cb32cbbd56e279fd814c2034d7963ab147e747c586c8d0ecb4b4419bf03a58ec6b5ceaa07f02b1159927096f675b6837ede01e834cd8b0521d0021a2552e135b54e90daf1620f6a89643f117c65fc40bd929d558ddc26821ce6f1b6298b72ad9d9b45e84266e3dbcf338436f4b5c5660416ed8babc99562faf85fed089ac83d54140b1608fa88a16d38bc2e38fb157d7d3458ce164888f8dc2d51d242f792264d90b59a937fdcdad8ed59243a1ce4a9e2a712bc139b5720907b960e7e1c604b6e0161c57bf0b52b802962c5389575a20050bf011db0344e28879590078a17e0d8e90911fa1e9bc5114de28954941d63d0b4c4da3cf0615d878af4887b4b031fb431b419341f62c9eb4d533f64e97411d9e45fa9f9af160c0aacb74a8e7288c718ca4feec01b9241642f0b6fc0e233dad74d758bd38a5a1eac6e837039e22c22f3e57d3ade9778a84f62a59b6e43e27ac8bbc471512e4b343cc460d87237bd269e8d1dc5638d6d12c972a8068d5ac168b5403418fb975e828a78061bdf3f554c5c7872c2d2dcb50e823ae49a698244db93394883ba115c31e20e88f30cd899dc7eb195c448750a0c123946843c59654e7b1e4333d1f254eb25acaeaea212861009ccb7b4134543288ae24b286c32074b6bd901dcd8139bbb55508d7a0b4ca020834f15b33480f4a98743f36c5bd55bba3deb4caa11b4e17b7925c602c3442020b6b20d2d759f4fd2056fe46589ffe819680bfdc7607584a7097005fda753a93523b28a46335114a92df88d6f318991b1edbb94e963a3d238f1dc48cc3103bc8a1824235f98e26bd88c2a7254a4fab065b01ce0834a6591d086ca2769dda13a153309b6735c69ef66c51204bc33812cc5ad248e828daf623f283fd82c7c6bd1cbc9aacce09b04bb47b01dff0ccf976df93adbf41257f3a80921928247c3fd60b368c34504254078a86d8ec3e64f8cc0d74dc916df07ec4461518219558be154b3bab665a967ed81fe90aa2d75ac2424e605b83eda332c7410d069f2addcfc1a545b0a7980291003543b34f5f029d5bcae9ab897112aaa1e9a425a5a235cd800410eb41d0464fa81a607fc51459ea8113937c89ee28e23448a2883c28e94e05a18889b898146aa64d89691454860ff5a31824b9089d8850b4b11de45dec2ddb49e25823998d756eede5886de6185f47d389b32c79b474244525454d4bb447a4b5aca98bbf6f5a33de00db0686eb48411aff6d6735ca82852286191d8c923c28a91eac8b08bac80945a97a89afa229135470a374f06f63b66b06dfba9d23fa2e553c0a77dc3801c6db85d6f13aa143151071e6454931a05ec202594c3a2b10469ad124d09913ee628f82cc19015871ecb0c06193d19aabc25ac03c70d619e87def4f1a3de31c4a234cfb6d8ca33490589f67ab4245cbe9279fe1666cd5b4c283d3522ae7d4930e4b84899079fe683b3a49c24b422645885ec19aa48e0a668415320d621c15abf130864936ab1acb6e8098f1dcd2812336960021386d44dc71ae43e06d4d9848c4f539f883b5c525f8237a6f80e0c318f8c4a14557202dafb3da0af2c710c78132ffed7d3afbf1eaed3be79fcd5936f5fbee03fd76e5dc260e9488f6d530e7030dd8dc8ba873e18066c003300f67555ae030ea7751c14350817570eb5b4bccfe47b6446893574175b43860d6f6a8b956614207ae506504d38705c88a0c45ab9a78396e7ea9c7839d9917a4178423792a49cfd49b14f1e208d882920e39b7084a41076c32b246b896aaeb9293d4549626275636975325a52c0821725d5b905bb02e31e42696ae94b7cd33b192ffe0aa9a7b64ba010c3ca13529952bd408d03493c61310f9bb7454c84df3def5209f8cebf45479688ee14d5b5f0c49540d36ae1abfbebaacc99abd5fef2beea5a48dc40c726097109e949a9e3900bad3146f12d0afebe7bb51c1b1cb7f5366f3244f43a74166b700b46cd34220e8b073cec14d88cc24b2a9493f212391ed7c831404176ea14ca257ff381d820ed33c209e1110d6340591f047fe37a218b2d4d01ac08cb7787722c25c434d9f861b47bd7eb54acbdcd07a6a16c44676b982f38cc54cc58d97b87db8f440e8b8cb7a595d08e3a2bd0b83daad005bec390ddc2b2021d6b05d1122c054734f539a4b29e3e1fd1e77349d451ca8cc9c84221f49d900ef1da70fc818c20078592a464b6ceb6d0fc38d629330379772ffc8e02efcd57b1a0ed2813b1bb687c43255b09ef04bf7d252a838b94469be8e79ffed32b92d6fe698bb35398b4ae4f702fa548522c7523ce575f38d978df50a7c59f07429b2c22e30d1a7958080acbf40b3a0c8b54922086c6b76d917ab035ef000b656f245d8d464749b423acb09039ccb5f39440b108959632349f874ac9f091e1b060209a5ae26d519f5682c3595935fd69e57b462cc35a4552569b128ad447a084aed9d920bbe5f0227145efa75375480f13663766546a109c5493eada8f32c48ca42e64762d0841bb1511838c629dacddab057ff4b1ca32d4f795a8b2ce3a599b70f6a1253c970e98a69326d4a469b5193898aadd944cefd9c75c45d81943f378015c8f96a6cce9fecda49158c796f5f7f3fd8085f518de89293a64b43780a4a4c268989ac00222ceb62de8ab94e0a52a754b8d94561f9257d294a0c100c44241b1f50635da35010918297388fa66214164c9ae941d573b76df9256b1e2b9fa910e8d30e8823cd50aee715942cf9a43c7b99a010e47a2ed6e8d1a0634785e3a438523eda7968e64b4479e28976db72b1cd011c757f15e145bc278d1a913f548184f950abdfd4d28ee258a7fec9c0a2dbdcc2e851522aa3c1a82cb0b4342c029c065887078ec5b41dafb36ca5f798f20c2a5a1f6a02242288a551b834e09b922addb130c3639d94eb556a4133a5813d907b6b815de804785821315f617a645a4152568bdb1529f5e77a40057ec40c6c681c0589215f1d0254252e495297680e41784a7a4564a52a1cd0910b1b44dd1f58b21a7134fbd83f6e8a194509f4109781f997f675788ec4fc2f2f3d14ee915e13f0d27fb96fcb350ed31269eb1baaa3ff3300d24dcdf49965013a2c3670fd4ebd06df2da69ab0a25d469249e4c6334d50acc0de64e89715ff2b8097d8476c572e9924676ac15cebbc05c12af5895b061783b2ea6e72f1b9b54655d9b3a7185adb252b31e79d4c3fef254d3c8a9f0eebdd591ebc485e031eb828919b5b68c99d239f6f9e6982bc9dcb25556637b1c3080b7ddb0d85b06967164248ab52a9699bf85f00205120175d4d400ba5870936f0cd85d50295847e05d0d52e8f3c28cbfe4bd8ff01fb4a4e3f6cc0af33bb7f8eaebbef93c47a05007e0033d75b96c6e2c90eb5576b9924c9fe6d65cbac2b305f1360b607995b318699698cdeab6ce1244de930415bfb052b629d78a7233fd4812836cce1560941e31738ad2dc3618eb8dad187396e2b81ba1f02ca52dee57ae18e8187caf0f659a9aef05c2232ec1b89d2299123d73542e9dc8579bccef230766ee1ddfb9a27043f318210d013bda0a3f8d54135054c6574cf0f0a1af16d0f66dc7aa3197e6850caf875e7774f29863ccef3e328fdbda75fa332167c1ba46df7b287f5616c51b817500e7471ad60bbc476354e957d889a007b5af24a851f88176ad875db7a8cb7c0bca08109cdbba716b7660011220f950425c48f553460951a82bfa7d207c68f547ad7946b2b6ec660c06c9346c4fa8958cc99d8252ab349f62ff713589db0835d0d8691761a0ab92d8c6e62520f69a7446dc0e13a4c750e997cabcf0e1a0793562e2bfa458c6ef519610ce4f5e6d28e3f1405ceaed76416abdc5c711746ce01deededdb0da3d909a957d46a331005e9a701dd12b01dce45922e50ab042b8688f334833276b3c54b18f15aaac107a3e52007cf30756306dadaec0ae50381abe25f3c3f4c9a08ed13f0d76ae3f156dca03d85085939922db53620c14e6020adf89ae920f1fc1547d615b52c04b28a6a50ba827d3d67e97ea64c04cf92cdaf65df4c633d722a11070565ec357273b86c7bdc588e96bb0c42f2393dd6cc118b5c6487762fc2cb2c177e6cb049abc62cc546f32e69da428e519f9c97bc0e5ff270a946ff1aec004d9261689cbc8904f3dad078da3084f00909737d317f292cb6709b0dd98775ad86b2aabbd19d4f7ed2243697fb997cb6b272f05d7c4671bb20017c85bb462c33de512752997cc45f5e7acfd2ae4b58181dc5618fdd8d7292136ca9026502b5edf81fc40fbd3c9eb54b4610454882d0b57b825da814beb493e5bdc061d5ba4fab3e21a0c3fc0632d4100eb14599181af168e47e0ddeb7b450c6949aa1043c593d395d72ea3539a0c1fe7a928716aa9df0392835e973998116561aedced4d5981ed596f37ae5a660962943a1224a06bda832a32291454e240c6987844356f05dc471fa13212131541f3085af6bb0d88d364dc80bdd59eb724292ba9060cee0bf2d544314d6269ab22bc5ee9a2c85deee86fd637aeb8ceaab280f3342859bc68ef6211ce2e35a8b524ee63255d813990e80eead854c90a140a90f0f7ef86cc2b84e865e53d6d622e4f1d42b7a3280e1a6bbf9ef63494d3dc4e7b93d7d3de5556a4d3de64da2ba3474c7b6fdecc718a5046d6ab10b635c41f1b9b5c49301058a1d60ca202079162e63b32526bf94160b6e66d7af0c0b702d299e9f67515a68454438eec1c9ef288ae6991f3c7d2e912d8f30f6e936d597b4a43966b07d90e5aa526f0aa0a436fc59c023a979c75c803d4e5b290b65c9cb64d353c599b49fdd168770c0059a3074d30ca14f8db5f366806b42f464d5824b3b72f14f5b28cfa1d07685dde4598132803c2b9e742eccdf3238fa589e3276b303938885ad3a0c9afb6ed6dad286f9f3ecbb79799121a1e6fd09c705a84cf2a38fac00b6b9c4759bf584c202183f61b762293d009054874cd6f77bbd9d4e641522233b829abfa21d62f6a1eeb5f2d0da1052997f0db0cec04337ffcf5d7b397df7df7f58b39763c1528336c8289491667c6c39ebb6bcbc429e435a959db695abbf1afcb4e08289f085081e745be6259b8c9bca3725192a0460fc5105a6f4b9900f0018033bfa37f2e43066f6b01ed63de212ded4be5759bcfa5e22b13df91b3499aad722e77de13ef27d05c0485dd1a18d2749a35b939b4238889a6b27503caac8b44e9bdad40452078baa565e571074f43e029bc764237a9da76cf00c1ab4b5ba82fda7ea19c4bee259ee61be4762ced3acb338b587db5466586b250b22bd84a7e1c1ae9d4f06930eae84e7433c3e4cd3deea087b865f9809b887526453878364231f4f5b331cfac3f2695ec58516b09b50588ac05d483b414beb0465268cfc87275ad722dce8d63b1a8ca1bb8f68acd6fb1cf69428a2745484b3a6732e661f2acb8aaa3c2e0aaf3e54d8215a32f06bc00015e09eb297b3583c248ecc6b20e1f79e83596b60cd9092485fa384890440bc08a4b9be7907afba488b83c57cbae97b40ead7b08ec5c58d4522841404ed2c0e01a3516e255872e2ed9fc877f91bf07388b3f3e903f260707af5feb19cdd2376f1e3222274948eacbcd7ff827bbd9e85576b3e12541f0cce4aadd14f9c60a26d202c47e3412db080b8b1d11244c3c958ab602aa450a7eefcd8ffd9e4f659c211373a63187992f6f34835e5066200b866d2b3489ec4d7aa3433b5e1c251783b3b3c3b3c1d9727c34b0697234383ab3c7a334b1c767eeb4d7ef492a18bbccf526876717e74787e3d393e3e1e9e9d1e1c9c561bfa7658466006266d0fb35da0ab144db10f6d92cc61cd0d0a273415b86e987d7682375ed0a10f6a2da662b249bd4a896bb2acbab5069e94794867d7b11a7f1dfaf88d3f1dfaa88d3c5d9b13b4edd729c7e5011a74f44a376d6e233a6272b2073275aa48d77e3dc4628404f4fc579837f830a58a4edec9a55880fa3e20d7201e2d6c48226798608f921351865f7033dc204513086ae557cb5235811c22011a0c39fca596f4d73146e852b059a30e64027c1f07376ce0338f2a9991f2c5cd5ac0e089c1f00507c7520f378301494682e97efe156c5409aef5eba62621ec0929c986a74e03f3bf006dd433c0da90a361ba46552c73f8e3eeefe9e4318f05c96557c45e78bbbaec1494496c41d5785afe2eb3ed1d7ed6e9b5ed482e1ae82619fb47423005e2d72f3192d2d0fb0d5b64817e52b2c0d5b4f4ac5f964a5cc4b6dc44d7f086e6205da70313473bd8eed30e6d85af3147539aa0178da03d184f3095a5244a856f4b001a360082020fb481a557956f2d07ceb1ae1b20a2391816629dfccca1f66ee798333e1d3cb0824d03868c06372e97c42a0510597c4e03c91bec3180d4c56ede518067547494af693f31c7e523ea53b1752e486d3e293837b67fd9deb45e3e3b369f1255429ce32091ea1bb464dea0d78c5f5c448db5545b8f859fb4366287a0584179d984ec3b71069e678e5a9ff6815763a3abf4f85adcaba99a9b7dbd161fd5e34d7c39dafc421a05552b994363e8bdfd5bf42f5c9c3a593e92fd18df7fd1c63d316a81c536fc2a616b3dad92a59f5debc790fa57af4f753aa277f2ba56ad3137b726ccfddf18729555262b43b4f55e6ee335f2b518a5acf05b0df54190b7b4ad944eac9c659e6616a89cfb600a1e24577640af2ac895d2bf081444d7d3227ec3a21716965705f8a542bd9ff61afa0900fd288dd0e90886cd500f14d8bc7808d3b9d08386e9f6508f9e8eb32c355d610535be923ba5e487b1c367e1a95846c85b4203f943d3e54edac3665f1adb4900897e7b018e2c68ccc88551e8400d562b9f036e290d1efbeabacf3034231d2eb08b551809aadb25cd2d6c099e012b22032f32b3ab101f4709119c3ad87461e138a5bf7c1e5e13a4559c0e4c5460106a69f681558494069c7a05c51948d941ae6d865324dbe6a18b69c6a18f6076b8bddde1b86f0e21b518bc9b498cfe7d3c237537979bb7113f3cd93172f1e7ff5c4fcd9fcf6e9b78fbf9e3dfef6c5ef9e3c9f16a1a0f0c47c52392d11f3d9b4407d3488fb4f0449fa6c5a3cb3b720fe4da6c5271bf92761f9cff4710472daa2e2ccf125cc680dca30b68def195999030d64cac9e413f0ab5cf59969ca4fe590c5a5c6a383c4f265d055a8c95892840cf4c453c23396ea8c69966cf48c728d8058a23afef3be99c7644dfcdde9f3830fdae2c5f86ba70dcb5c76b6e03372a07c63685fc330aa321499ab618ab52893ac680677b74466be6fd84dbc5baa77ce9bf2d3963ada998f61f7a5762a4331f55322d3886d2dd8eb3200d1111d551a62cfe598fff33c52ff911d2c539f157b134cf114c516045c5b7868ccea8da3dbfadd9aa29b29da0cfb1d2ec2b095513b3226c0ab3c60522190964c74c97da24cb11c05c2223b527a0dd0d0896ee3e9bd946dbb21a5761cbc4a7850927a853418005fa9c3d6075946fb362096b45ebb14ad5af35b302e4820436c25d4da0abd0c14d40e007d672f2a54a4144d6988fd609d15dbc6d50f794366ec2fb6f52dac4b24cdf8782e8af756ce1c47e015d2c7c89a4a6e4d9d97204c29d426fe98c8c3e3a0d76cc1ee1092a109b0aa4010a6859e642ea7c56f61bafbc2f510a5b5791049ebb929356b1030e7b42715f91f86b60dad88964677212bba537a3d62830a212c1463af7ddaad6b4253073c69b7defb5cb0b27d56cc6e702c8a20cd43020190ded61912968e4403a38f1f69852d16bdac4b444b9a587149f8236898e127077b46c83fdca43e3cb917156a0da62154d98762437718b41d91f77e26edf1dfcfa43dfd5b99b48bf4647476b21ca5c95fcfa4c559fa0cf41f5f6c30260a3830ca19b7f3310165888b08f3e502cac214a56788872c45df4885fd59da2e7b7b845dc1457dddaf70920496e89299baed5624af24b4ef63f33b962fd09a78a82e98e79014d25b06d65bf728f1e5ffe147693c7e9fa384b1fed7384a277fbfa374f6b73a4ac972e14ece8ed2c3457b948066000c977289ef2a99ff4914699f6910eb3374a0fa24b9493f3b08decf2707f89b5fb0bece670b5baf3e39907fcbef85a33c43d5e1cfc6a3f1e9e0703c189f7e72d0f9823f0542ffa7b2709f3d699283ef5f7ef1c941f884dfb756cc679f8411cc88797ef609fed319183ff8a41daaff618b7ccc3655c9187973bb719fa288bae4fe4d7b9ff1593325d2ed7d6d0e3e8bd12a7f9fcf3e3988860884e8ae59fc879fc8a3e3fb4e6434dc7a78c7d87f0500f4eb631fa77fcb8378fabf7bfd1ed92d36ef4dcec341bc29ab3c9dd1ebeef57beaf721940368563a6ff67bf2f5e4754f0cd8d93aed4d5ea3cddf66d38d4f68a807d3ed5b44646541dc1797cb7f7beabaa3098d7405ea5d6e9ac1e9f06860c16ce92140d65a5db860999e1c1d1e1e2f4f96a7cb8be5c9323d3b3f3c3d3a1ba5a3c5727c7e7c763e3a1d1f9fa6e8b5a36777769315697933f3e5917b931e7b8a06424e8d01edfe4d0c025f243788b7b56789dd79d1dbbb37e985c0303ec4b9ef4d7a9002ec7c181ff2dea4d79e7f74e7d0e3de9bf4f4c0f7fabdf600f526bdff9f9d78cc773c855d85260d56fabd4b34096a9a2a5bb01269d82311588b295f94e96d6fd2fbef08d77f47b846622d0eee8c70513c90c98a9e11be826b6812cc4ed02e9d05ec616753426e856664ef297f8e1787893bbb383eb1e78b51925c9c1fdbb38bf462e10ed334b1237b78315aa4a38b111baa41a4cd94e0dd9bf49c3db42727a91b5f9c1dd993911bbbe3d1f1783c4e4e8e2f2e92f171ba3c39b938748815772e0537a04063b6dee1f8f8c22eedd1e162719ad8a3e5d17874919ea76ee1c68b140ec4911b8f8fec087788d0ed1da1eb8dede792be879a55bd7e6f8be66fb3555634b31544d8a4779ae28570e3f313eb4e92f3938ba53b591cdb237768d3e46c7c767a7c7e7e72c2778d1ed7dee997dca413978114d891fc1717872377ba482e92f1686997894dd2659a266e79323a3e3fbd589e9c1c1f5e383bee5119818b90ce3424a70d701db80de81e85463dd23cc1eb237c288cafbb051792448444f1ba278088a732f47b1ae7e188efdf8cda7ffc758fa180dea4f7d6585cdb956d46e375d2bb2716c79e72e56696035f9b8587b09b3c682227a7c9c9e1c5f1993d592e8f4e2f4ed38b8bd151321a9d9ca6a93dbeb0678b637b36c286e125433669809ebd38199d9f9d1f9d8cd2a38ba3915ba6cbd38bd3d17239b6e3f1e8c22e97f6e4e2f47049b33a52f0d8a4f6e46ce192f178713e3a4e2f1667497a7cb1383eb7e9f8d8a6cbf4d81e2e9db387bb970ebbfdd727bd73bb1c9f2fd3d1e27c7464472778ae4bdcc5e132b9589e9ea587e3e3a3c3f38bf1f9de8d761b694f7ae3f1e9d9f1e9f1e1d1f1d1787c727abc383e3b4bc6a3b3437b7c74767201a3e2d42dedd1deade28ecf9895f3b3746c0fddf9d8268b857567c7c747e9f1d89d2fc7e9c5c9e1c5d1e9c979b2dc1f51a799f1a4b7383fbc488f0f4f8ec00e393a3f1cb9d178747a61471776344ecf2ec6e9d9f8e2ec98cb12cf6e0c0243a01c1d5f1cb9d3c3a3a3f3e3d3c3f1f9619aa62727ce5ea447270b7776ec16c767c7a7c9de220da36e7d935e9a9c9d9e9ddad3457a9e2ed3e4f0ec6471324e4f2f166787c921e4dda91b9f9d2e219602364d59743e5a1edbf3d3f3c3e5f922391e1d9db88b8b85bd48ceddd1c28edde9c959726af1f016d206fc8c6b97eedc1d1d5e9c9fd9f3e3f37469c78bf4c49d1c5a77e24ec7ee3849ec853d1c030d69af6d9782a79687e8f4707462c74727c72767e7ee243d1b1d2d8f4e0e2facb3cbf1f1e2e4ece8f0f4749c9ca187dabb4b32f426bda3f132498e178bc5b13db1eed4dac3d313eb0e13bb48ecf9697a72668f0fcf2f2c0cd3f729060173f0e8fcfcf0f02c3d4f46cb93f3a3d1b93db5cb51e296e9e1d9f238599c5fd8e3e3f40864adf68e589fdea4779c9c2c4776b93875d61e8d928be3f3853b1e1f2d2ecec62747278b9345727e6e2f4e6cefcd9b376fdea779ddd9a863fb5f04db9fc432b597bbc6ff2fa69cc1f7649fd85f44544bb31a8c9e7416987b14d6fdbbccef1d12476fd2db164ade08c2dfe6f54c6aa4507a2a02b0efff465435ef0223c62e3c92dea4d7f2478246bfc349416aa0d79a47238ad35821b2ac21ccddde35d4935726b38e26e9f7343fb737617b5db81442b251b2ca1d431de82fda21cf84fab233f25fb53b0e47617b30e977b6ae2f77f6c6ed862c0436b59fd5d21ca19e69ad7bb839f2cd0e63f174b9189c2d8ec6838b4367076e71b2b0eef8e4e2688c63ba7333ef2bdee51a8a91e453f0e429e47c45bb20ccdd7bef91909485f76069b8bfc54ebac3abac50c962ed663bf00ef89891f7490ae67b79d47e3dde3685fb3d718b6d9ef77bf799ccf816beedbdc7f5726bab34b3c8f8d088244d261f019ea1566295ce16b70dac31b4fd84e5e9aa3bbe786fa136ee08b5c3c3bf1ab478321a9cb9a3d1c01ea6e9e064991e8f4e2e96c7e331cc0404405ac1f29ed0e2efa402ccb478f1c5f3a7cf5e9a1f5e4f7bd5b660ae4d5332082c0d38a6a07dddffdd8fff5020ed6c7c7a7e746f9408ab3964f7d15fce16a6987e2f22d3d93b10b20a11e3c2a533490ca03f01a8ca77b91669b1d382f56debfd8b355abc41d87d1a71602a8130b688c4bdf3687778b13cb60b770a91e8ab5a04c7f6eefeb57a9084d459562914dfe83d25ff51f7088ddf53f293351e8a6efc4a81ff4b4d053c34d285dfd7ae52fe0bf0801d72fccebc26cbd3d1d1513a1e9dd0e3611b605e929eb9f3b3a36532b818258783e3b3f1d960b138bf1824a787a7278bf3c5a11b4175df71cebbfd76ff7a275c5af8ce9c14fe14d715ce2b19492e9d215da08e49fda76747ed5eb9fbfbf7da0d67e38bee6ef8253d8e936ddd946b3aa233701afc92244d12373b3ebf189c8dc6a3c1e270713c381adbc5e1f17879ea4674556c9ecba2f05fe978941e8ead1b9c1fa7cbc1f1e96239b8385f8e076787ee627198daf3c305fc045035e112c1c190bf3c49b2755a00176db6b0ac0f0eccbfe0a713f37ada638539e648ccd6f5b4373130e1466fa6050aa36a29f64f8d655f4421cee0520f2e3c783ded256bc997dc91e1fdfd7bcbad1f3e9a2219c93cc0123f90470ccb6db3d9360f1f3124532ef5c9432dcb30cb52f3e9a79f9a69afd8ae17ae9af61e9193b573f543f31af1a23b47cd865cb3ba49b3e2c16b5f8c7396a593fd47f54d6752744a0c07fe66ca12470fa6bd27af5023b14c511dc2fc4f7f17f72a6b66f8f4e12302741258fa9b24b8bc3b8be4fc6d7ae2ec835a819f1ded48cd368da429af5c31131c4c2c9e1dc3f957d8c5bf544cb6fba6932ef456e3fbd7f96e9e7f2a87167fcdc627e334496cba585c9c1c8fadb317893d3f39751767a3c5d23ac466ef035c396b82ffb19d39a612720e7ddb6db272e9acfb85ff7c26db7bef4b3956e13e27f4bf6a728b663bdfc1e1291b0b1c4d1f7a02780d331fade87fa9b1c946fa2f39ba376ffec7ff03ba6bfb2a9b1d0100', '2026-12-26 19:17:34.802659+00');
INSERT INTO public.chunks VALUES ('gL8gD8MbzRc2yBv60A2suj98AcqdIGGZR8G5djLd6ms', '\x1f8b0800000000000003011902e6fd5041434b00000002000000079b09789c95cb310ec2300c40d13da7f0ce9206c7381242882b7082387515a416a3d4dc1f38027f79d3f7a10a289cf2dc08531352293552d48cb2f04c25312fa28a2562a86fef36e0a6c33b9ce5c775b556d76ebb5f603a153e4e8932c2217e0bcdb6ede1ae7f2ce1feacafbd9b870f75fa2ef69b09789c95cb4d0e02210c40e13da760ef86c2949fc418e3153c019d9660322386a9f7578fe0db7caba753c4a61c581cc790c963638cc5a130b4e6890a30fa8508526553dfdac7b43799daed997e5cb7b1d6ad8f432f1652c9017cc4c59edc37b38e7d7fa8ca1f8bb93febebe843cd0780d12f1820789c030000000001a906789c33343030333151f070757461d85170434de9e0ca53d9a7bede4f9ed6e0e425c9b2c110229f9c9f979699ce6093abfcd92f69eec3162ddd9bbfaf890bfbf3def386aa28484cce4e4dd12d4a4d2b667836f7d1ec4d17af397b776bae2b8fba71e8494ff044003bab2b3bb501789c2b4a4db352284a4d2bd6cf484d4c29d6cf4dcccce3020052bb075aba08789c35cc410a02310c46e175738a39821710048f31b8889dbf63219d0c492a7a7bdb85cb0f1e6fcd6a7850329cea35d4be45ad71bc615ef558aecb8552a982a61b86c23a283dd9260a8b0f89ee2c6228fddc38e0ff6ced0e1bef83dbacefe3f0a184c65506f3e44d34b3bcd4837e03bf2f3c30789c03000000000111b803e1f3f03d526edbcf92056b6f81cd2ea704f20183d819020000', '2026-12-26 19:17:34.864894+00');


--
-- Data for Name: codex_imports; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: commands; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: deliveries; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: environments; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: event_pages; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.event_pages VALUES ('65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35', 262, '\x1f8b0800000000000003ed9ddf6ee3b6b6c6eff753083a17bdb11289faef020506d3294e804e1b4cb27781d30c06144939da914997a2920c0679b373775eec80b22c8b2bb66a4fa7e9ec9a803189255b243f2e923f2e69f25574ee04ffa058e1b9f3c96dd86fee3c98b958b97317f928f102e4a1e43ac8e7413a0fd1591e45ffe3cedc2553b782ba7357e1e6ee7cc99a062f983b735758e265e3ce3fb9953e9b65052211411e8d93c28bb2087b3841cca33828d212a521c3853b73157bd4e55dd58cad2abeb8e157afdf5d5c5e3bbf7eba7165cb6fdcf98dbba894d33c548adc3ade6fc47910f2ee5b87915be108ce9cef0467df3afa339852677843c4725929c7fb6de9fcac8f759fc74d4599f3dd77efdebcfafeed9bb3255d7fb651b8d1d7be719f66ba5c861bb12eba118e7dd9d7177fddb8b31bb7c11fbb207b8b29736e6e5adf2f49f7c3f76fdca7f77aac09cadcb9fb5bcb5a3dc4ba9fd49d97b86ed8d3d33ffe51d1b983cc118c8e1dc18dc2aa6d8c01dc1f9a6f0a9cb94c4a21dd396feb7a536e68961b4e959ba2e3ca5d49b6c2b2e28bdd454766d1d1dea2c333dfdf51742d16cf27acc08fa99fa7b917c734f7a2cc2fbc2263a997f9719007312b8b3871676ecdee59edcedd8a97c29db98d622b77ee3698d3423c7625ad27c4b97ba5b0548eba65cef6ac6ea13e275bce75f3362d8acd16c55fa445be9ffa594e132f6061e94528f4bdbcccb19744455604beef533fdddba29229726bb4e7077da46b8f642bd1544ac88f134d4acc2625134d0aa2f86bec242ab81e75b495585582bf6ddc7910459bf6a566fbd289f6a130fc2abb6c470311ca370dcccc0666c736b0c08dc905fac0eb6e5976e76e1a6479529671ea8728a3691c144984cb04c7090b228c5182cb242bd3c09db985c49cdcba7377892b3ec4576e562f9faa5e141caa7fc0c2b464b9475948bc284b99579499eff929c5242b5019a0fdfa935b46ee44ab8c2e78ad0f3aa25d075959d5ac991834810f78cc9f685678f84cf0c2cdda1158091ada0899733f74866761901a6d248297d5e2172cf97a75182d1eed7289e5475d3741d9a343445b53870be59415a74ed11645cd1e245e39823b97afaefffbccb9e08dc2753d3ef750a95be7a368a5f3f395b3c2e40e2f98b3c41c2f983c73ae181bcf15ce4a32c97e6baba652ac993bb74aad9af9f939d53a8a1593cd9958318eab332296e74457eb9c084ed84a35e7fd352abef82fe33267cebafe0f555d3b6db32eb06839ad99d18a8a7767960c73552dd999d69b295cd58db95806001082fd84f05c6ec99642b1d7822b29ea7ec93e27b7982f3a2cd8b174d3aac145dd9d6d98bc67f227bcd4215130a9f4e454ad35efe2e2a2eb519225218d722f4ed3c08b224abd0cfbd8cbfca24cb3a0488222d418c0ef2b29f89271a5bf66b410a048b09f45c2b330ca8e6391cd10dd4922014091608a45c218147d2b19a6ba70a9809ceb53a3f18b511192dc4b914fbc3423be978541e09594a282d180e1a234356adcf9af9fa0686e2d08aedd994b1ef4bb73bd936a5698e8b12adb2e8c7ed91c7a27447791f1a7de3fbd9fb9ec5149bc56417771d36c3af2c04a9642de31fa8314cb4d3f6ac91426b78c5e8bebaee1db332b2c1957cf8e4a765fb10777eeea56af6ed992495cf760ac6b4574786d2bd9bd7dc315938cbe52dbab887f33a2b697bdad1abd42be5d53f70a2f2a8ed73da341bcbe94e2bea24c8ea2b93beeceddc54a79c959e8e1468b33ebb790155fbc294b2187128964fa82ba0a419a67618092389cb9ed8aee3a2c19619c7c84873791f9c9551f57baa215ad99fba4b5527a953cef2ad7c534eb279dbe9b9a731d96e7013a47c9b914752d5ae51991ea05a91786de215d79f6ef46f03dc144eaea5f4c365d1fb8fe5990a6677a0c0b5975928ab1848d6825d1cdb86f7465f5b7317f45f424f97d2575fff055abdcb9922d9bf503e3aaff4e1f3d0bc6d54f15b9e3dd54333af84ed4c38145a52ef4bad6bf1d7f96e28f8564f8ee0d5f4f5de0f0a5140b89979752acf002af4349ab376cc566ae6a25d7a3e5fdd3303300a40fa6983e4c76cf0c4ca98a2f9af33e40764c11c78cbc5ebbfea2fa1a9bc9fab26e1715bfa05d1376f6e88b4c2d78b592e21ed797a2ae885ec905f7f4c2c81a0d1f9bb3cdbb6ef077e3b06d98d431b45e4b37df1b46067b544c725c5f0d6ccf99d285eaf86abad99d354a56448bfb34733151d53dbb6472597503e6520a8d369b80d837daf7cd0e7a01ac08bbae98dc5c8219f3c1c02cfdf420ea1a17a287a66e16fab4c9015056e2b656dd55b71df8bbf3cf07b3c0814c3ee87558b6ddc43800c3cc5db6b5aa5ee9a1d34f82ec715557a452efd6ddf033aff50642a38de0b8aed4c7cd7737610fb67dc1d4be2ff2933d0be23ecc383ee89fcd96eb3e76379dfd438d1760e4829d5d30b5b58bfcdc6c422bf9c48a7ed4706d25df450021f2d2d8475e56948157104cf2340dd384e0f5c4ab97cb56f2edaa2685188e1c7a9d4ab1653f1974bffe6bbdda72a17e1498aee96e034815ef26483d9e0c46ea3e2277ac6b442c573553e3a578bc5330e309ec4283a96d681498d3a8aefaceced0274621a16791b743221bea9dc45e4a83c0c3190bbda0084ae4d338c5413ae87d7144c29b08ae1857dd1cda17dfe5c06d2adcbe4ef275602a5c8f8e0fac661b02e980619860badcdc30c5447a1b369a65865965f699d3f03153e7fe3a0d731a485d0553b9ab08c5cfe7b4a16d7656b3b39a7d7d85af179ad5ccf9e525a6b77ea45f8b3bc65f8b966f731b5335dbdcab04e96d3495de8eb2fc79a6ae7df6b4c1fa889efe749ea0ab57b34e9c932ea774313eeccf5cd1aad18178e62aa1703d7c2f1ed013813c359aca53c7d98e3b20aa5ac22c757f68fea9bfa93b47f9acbf713347493a6c6575c2bcdbeab5abee9eee2de6b4b9c5774c57110d5bd1006533b7d149b2e1aef0a6f6f0bef054da17d6fe5070d67330e6f4cd23236d9771ebd719f6c888e717d8a738ccbcb228432f6265ec65598ebc0c17854f5059a6b90ec0559f7b18360d44562b75d9e5b286c8d2a574a9ad8aebfb4ab78e5713e79b175b37bed99dd85849a1d308ddf041599464e37456cbabb2629d36dd4dc676b577d3d437f0d56637be5d445b7ec7c50377c722bc58abdd2e27b35848b6d0d9a79fbb813324321e2bf5bacb11ecdec1ed9dc6e234fbeae02c4eb361dc809b0968ea66429cefd8701e046776e47ceec819cbfb9f3d707c73d4f8470d99d1d9ccff4a577e5db3cdb00237cad0d48db264775e50e992ffa997fb2f95103f52816d05baf234370cbf6c016276288974477f919562bfcb28433ef767e38ceef81a37eaafaf45c723fa3e317b54bf549c8a07778ee22cf2fd2d91803b2268ea8e080c014c880eb9738915fbb15a566af74d91ed69fdaed6bfad6f32ebdb60fa09077de4a7d1ad1f2ee412d73ad95d5fd5ed627b6bb01a27e61b4604a7e34cbd64b42b64fdb6e2b4baaf688bebaef0e16b2bc6697ff3fc1debd41f0aa831bfeea6aa3e49bba978ffb9edb9ad7e20b58ea652eb49bce3919743e1191d08cf3aa88cb00b47bd0db2e8682a8b9e24f967f1e710909be553361f182db33048e204856984719ac7418673966759900405d38f870db75dba9b5d43ea62ffd62b8992af8e59922819b40649723495244f76b1fe20e479afcd2596ea15a52f3ec5eada5c1cdd93175c0feff976b50119363495613b4c906bf6a8be67b5c25fb720b4abe25ce7b5f6cb13826d7838b50d3f4179c0c63f9cdaf89fa03c20b3104e65164e501ef860fcd406f204e5011b81707223707af200480e2721f9f4e4010c1c4e32f0e9c903a03b9c84eed393077072f8c739f96f250fa0e6d052f3589e08507364a9d99007507364a9d99007507364a9d99007507364a9d99007fe97574bcd863c809a234bcd863c809a234bcd863c809a234bcd863c809a234bcd863c809a234bcd63796240cdb1a566431e40cdb1a566431e40cdb1a566431e40cdb1a566431e40cdb1a566431ef857672c351bf2006a8e2d351bf2006a8e2d351bf2006a8e2d351bf2006a8e2d358fe549003527969a0d79003527969a0d79003527969a0d79003527969a0d79003527969a0d79003527969a0d79e0df7db4d46cc803a839b1d46cc803a839b1d46cc803a839b1d43c962705d49c5a6a36e401d49c5a6a36e401d49c5a6a36e401d49c5a6a36e401d49c5a6a36e401d49c5a6a36e401d49c5a6a36e4817f6cdd52b3210fa0e6d452b3210fa0e6d452f3589e0c507366a9d99007507366a9d99007507366a9d99007507366a9d99007507366a9d99007507366a9d99007507366a9d99007507366a9d990071a1c596a36e401d49c596a1ecb93036ace2d351bf2006ace2d351bf2006ace2d351bf2006ace2d351bf2006ace2d351bf2006ace2d351bf2006ace2d351bf2006ace2d351bf2006ace2d351bf2405b524bcd637902ff99c1a9e5665320e88eea5b723605827ea6be656753206887ea5b7a360582a6adbee5675320e85de95b823605822e87be65685320e8a1e85b8a360582be86bee56853206892e65b9236040a20490796a44d8120490796a44d8120490796a44d8120490796a44d8120490796a44d8120494fdac09fa24090a4270dc34f512048d29376e4a7281024e9498bf053140892f4a4dff0090a045d4983495bd253140892f4a415ea290a04497ad26df5140582243d69ab798a0241929e36483c418120494fdb079ea04090a4a7fd014f502048d2d3968427281024e92fe023f8f7120892b4f515340582c68281751604024192b6de82402048d2d65d10080449dafa0b028120495b874120102469eb31080482246d5d06814090a4adcf20100892b4751a04024192b65e83a640d06c30b06e83402048d2d66f10080449da3a0e028120495bcf4120102469eb3a080482246d7d07814090a4adf320100892b4f51e04024192b6ee83402048d2d67fd014081a1006d68110080449da7a10028120495b174220102469eb43080482246d9d08814090a4ad1721100892b4752304024192b67e84402048d2d69110080449da7a129a024153c2c0ba12028120495b5f4220102469eb4c080482246dbd09814090a4ad3b21100892b4f52704024192b60e85402048d2d6a310080449daba14028120495b9f42532068541858a74220102469eb55080482246ddd0a814090a4ad5f21100892b4752c04024192b69e85402048d2d6b510080449dafa16028120495be74220102469eb5d680a04cd0b03eb5e080482246dfd0b814090a4ad8321100892b4f53004024192b62e86402048d2d6c710080449da3a19028120495b2f4320102469eb66080482246dfd0c4d81a0a161601d0d814090a4ada721100892b4753504024192b6be86402048d2d6d910080449da7a1b028120495b774320102469eb6f080482246d1d0e814090a4adc7a12110821e87c87a1c0281022890256953200405b2246d0a1442812c499b024550204bd2a6403114c892b429500205b2246d0a9442812c499b026550204bd2a6403914c892b42110f43844d6e310080449da7a1c028120495b8f4320102469eb71080482246d3d0e814090a4adc721100892b4f53804024192b61e87402048d2d6e310080449da7a1c9a02418f43643d0e814090a4adc721100892b4f53804024192b61e87402048d2d6e310080449da7a1c028120495b8f4320102469eb71080482246d3d0e814090a48ff7382462b9aa9962d4d0439fea74f9b862bace1b1575430e6f445f6d77feab6e877dd9d7177fb9ef672e115c31aedcf9afef676ea3b0548cbe526f9bee7fe066618092384cb499c110ebcfce26d1d3ec052681bea6d7e28ef1d7a2d575e66d5dff4ecd36a31d1a76a2e30d3b7b75a6c63a5e30aedeb2a6c10ba6bf2f28935855826feada4d00cb66f121ca499a17b4c07ee44798a00c476151fa04c7188509d5a528f6a8eba7cbbbc58dbe7c59715c7fc0bc7960b2abde52c88faf2b651441595ddd333d73acdfffd6b2469f6f3607f6f5b2fecb33404bfd8517e9dcfd75daf620dcb71eef283aee9e73fa572e640786c066257b8b2973feef7f6f5adff77d772b09dca91eef217ad012f66784b5d9a4bf30c6cd68fb4a67b2f13880bbef495fd4d40f8c4e5fb7ee5ce9b2ffd98d83764531ecff3f5f836d05baf284c2f5f04b274ce3cef5145df155ab3607742a8f6072cbe8c5f8f0e6e82fb2520c9e11ad1a1dd0b7d50720fbd938e53fcddc1a37ea5935f45d1ea31ac11fae463c590b3dbeead73a481ed52f15a7e2c19da3388b7cff691b0530c53069fe0aa30013a2e3ee5c62c57eac96956a7686c1f6b47e57ebdfba3e2642b3f46c7de427bc649b00e6422e71fd56d7ffaa6e179bc32b59ad59b61f9c8c084e47078864b42ba49f4d38adee2bdae2ba2b7cf8da8a71aa6591a27ec73afd87026accafbbb96afd7ea878ffb9edb99182300731e90ebb671ce97fae1456ec9cdc62bef8c3c368b89efe7a59c946fd93eb63a3c9588fb4a307dc93bef47dd57473a89b16498e504c3d9c31ea45519178380aa9478a22a3312a48890b77a4144c464cdac4ee51aa5158b5cd1792697db1912815add9b8c6303b30e9dbfaacc6ade47b16c6cf9b18bb25f59805a2aef4fad0f7701fd2420c478ec18dc69dff7a8a0bf9fbbef9ffaad883ce05f4dbe96decb8e31e66520af9acccf1358de2cc13b45d8ba82b1106f9280c610e66d21d378b22330c7173774e6e19b95b898a2b13d0f4070a9f66298db097a038f5a2b0a45e46b2c02bc324cee2822579927fc6d2bcace87517b425ae1b3673d743b62b76549b838b2fab5a7f59c33aa555dfb941d7f5ac7fa7173d5dcbd7db920efad6566898cb9974d9dd29741f1663917f2f5286e2a1872d9af4b0cdf21dc52f8741093a9990c0474949bcb4c48117f9b9efe5998ff5db3c4e3216e138de0ec6ab6e69bde157afdf5d5c5e3bbf7eba7165cb6fdcf98dcbc8ad70d48370be530fe25b6751290753ea746fd6e76e2563ce77dd8f1bf7e97d3f41b8733d2a5b5db5ee27ed0363db7ab8319b34a8ddd9fa29f1fb42f7280f774093deaf79941c57b66c799fb9db593824f1495fd53c432fbf2e62a2aa7bdd75eb5f7ea8f1422f08efb743077a9fa249efd3678dd04be5aec4c8175b28a32cf75256041e8e11f57282304bf398f92c3b6ea19cbcce66a1048b0617ea478169d7b421262a7e29c542b2a6f99c75a35ff6462b8649a5d069154d3aade6b9ff5979aab661728b0150f19c79698c432fcbc2dc4b92204c48c44212a341f18b2366a66d86718bb07ab2fab3e62c7dd50fac664bc6d53ad6f76736f32cfc53735e9341b7bf4edb6880e43d692bbb331a0e4af0d878d81f0f66cfbc44601c9f1f326206ee7d269c76a3333fd8b124b6cf50a4dd646a8c4448b8371102b22ef1cc4ca944f168c683903c617c1b9df9f1e765e689582e31a76f1e1969bb0d481fe6ec91110fc511a6411e7a491a232f8a53eae192a65e18458c6292fa79a9497655b78b6ab4d23444562b7589d5eda8837429eedc3d2f2a7e5ee0e6d6f16ae27c7354e07ea363e0a1bbca839077cd0a93ae37a420ac69ba48cad2bc1b7e8d6825e94630afca8a75edbbd26ab4abbd6b565fc957a4e7e8ed386cf91d170fdc1d37e4a89abb7a6ce1c542b2854e26ad535b1b71d863a55e7740b97b11dc372a235faf815fd72cadebb48d60b8fb9870268ecefc047de62c7dda313c96e8af0f61df8c5fffa8e035c3e8ab5c528c0087ced268c259fa7980bfe02d87490d0eb9e510c15cfffe25eee05b0ed3c9feff9c5b0ed03e1b4dd8673f8f027bcbc141d05f1b4df86b47677e967e3e9a4507a299bea566845e32ee7198e098b0bb8ecefc3cfe931f9a88a32261d4474519455112c7451a2588e03c6711a1519ebcf8431391afff3cebd7862659baed4198dd99f0e3ded3832ff1d0c4ef26672e8e0881cd4313df0bceceb60f4b40e76d34e1bcada5c8fef487250e0fe77553fec29836a3eb2b259671dcc3c4c9848bf8f3cefe4f2296043e24b17fe63f1415d0dfe5210968958e26acd29f4781251607412f7534e1a51e9d057ef4f77948224b49e4c738f1929c622f2aa2c8cb300abd38615149a388667e3a7ae4009aaaa30953f5bd4abde84312d0e51c4db89cefa8f10b3c24f1a2f77e4e69017fa9872322334b12a051de177ac8a3090ff9e80ca1ecb8872390ef872ccd89976439f2a284e55e9607be47d3380df3b0c079443e63493ef4e188038bef1f73088dc71cc2031f8e40c6b7d0be8723a0173d9af0a2df23f4673e1cf1ff5523ebf678430100');


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.events VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', 1, '2026-12-26 19:17:34.316+00', '{"method":"task/message","params":{"id":"d7e873fc-90c1-4727-bb89-c6165b8b1e02","text":"Waiting\nSCRIPT [{\"run\":\"touch allowed\"},{\"run\":\"touch allowed\"}]","mode":"queue","queued":false}}');
INSERT INTO public.events VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', 2, '2026-12-26 19:17:34.316+00', '{"method":"task/status","params":{"status":"queued","error":null}}');
INSERT INTO public.events VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', 8, '2026-12-26 19:17:34.479+00', '{"method":"task/log","params":{"id":"f7231fa3-b054-42b1-a9ca-f1e0b461a3d4","level":"info","step":"checkout","message":"Check out the files","state":"done","durationMs":30}}');
INSERT INTO public.events VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', 12, '2026-12-26 19:17:34.609+00', '{"method":"task/status","params":{"status":"running","error":null}}');
INSERT INTO public.events VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', 1, '2026-12-26 19:17:34.27+00', '{"method":"task/inherited","params":{"item":{"key":"message:88b2c4c2-d56b-484a-a62e-da1b7f273eab","id":"88b2c4c2-d56b-484a-a62e-da1b7f273eab","seq":1,"updatedSeq":18,"at":"2026-12-26T19:17:32.944Z","threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","turnId":"01a2b3c9-7232-7502-8bf1-bcac977376ca","status":"completed","type":"userMessage","text":"Sleeping\nSCRIPT [{\"run\":\"git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q\"},{\"reason\":\"so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so \",\"say\":\"Made \\u00fc\\u0000\"}]","mode":"queue"}}}');
INSERT INTO public.events VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', 2, '2026-12-26 19:17:34.27+00', '{"method":"task/inherited","params":{"item":{"key":"log:105d0979-55d9-480b-b8e7-8051915efb56","id":"105d0979-55d9-480b-b8e7-8051915efb56","seq":4,"updatedSeq":6,"at":"2026-12-26T19:17:33.002Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"sandbox","message":"Start the sandbox","state":"done","durationMs":144}}}');
INSERT INTO public.events VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', 3, '2026-12-26 19:17:34.27+00', '{"method":"task/inherited","params":{"item":{"key":"log:007089d6-1e3f-4230-9f9a-64b8b1000d07","id":"007089d6-1e3f-4230-9f9a-64b8b1000d07","seq":5,"updatedSeq":7,"at":"2026-12-26T19:17:33.002Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"fetch","message":"Fetch the repository","state":"done","durationMs":229}}}');
INSERT INTO public.events VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', 4, '2026-12-26 19:17:34.27+00', '{"method":"task/inherited","params":{"item":{"key":"log:01e37fe9-de3c-487e-bf80-07dac8b2f127","id":"01e37fe9-de3c-487e-bf80-07dac8b2f127","seq":9,"updatedSeq":10,"at":"2026-12-26T19:17:33.241Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"checkout","message":"Check out the files","state":"done","durationMs":62}}}');
INSERT INTO public.events VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', 5, '2026-12-26 19:17:34.27+00', '{"method":"task/inherited","params":{"item":{"key":"item:01a2b3c9-7232-7502-8bf1-bcac977376ca:exec-0ba0da38-fbf3-4ef5-8892-8abb0c2ff79f","id":"exec-0ba0da38-fbf3-4ef5-8892-8abb0c2ff79f","seq":22,"updatedSeq":23,"at":"2026-12-26T19:17:33.583Z","threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","turnId":"01a2b3c9-7232-7502-8bf1-bcac977376ca","status":"completed","type":"commandExecution","command":"/bin/bash -lc ''git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q''","cwd":"/workspace","aggregatedOutput":"","outputTruncated":false,"exitCode":0,"durationMs":0}}}');
INSERT INTO public.events VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', 6, '2026-12-26 19:17:34.27+00', '{"method":"task/inherited","params":{"item":{"key":"item:01a2b3c9-7232-7502-8bf1-bcac977376ca:rs_edf8316562374aa79518a9e988161be6","id":"rs_edf8316562374aa79518a9e988161be6","seq":27,"updatedSeq":229,"at":"2026-12-26T19:17:33.669Z","threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","turnId":"01a2b3c9-7232-7502-8bf1-bcac977376ca","status":"completed","type":"reasoning","summary":["so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so "],"content":[]}}}');
INSERT INTO public.events VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', 7, '2026-12-26 19:17:34.27+00', '{"method":"task/inherited","params":{"item":{"key":"item:01a2b3c9-7232-7502-8bf1-bcac977376ca:msg_49c79bdba0404ac28a43bf0ca5a236dd","id":"msg_49c79bdba0404ac28a43bf0ca5a236dd","seq":230,"updatedSeq":232,"at":"2026-12-26T19:17:33.683Z","threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","turnId":"01a2b3c9-7232-7502-8bf1-bcac977376ca","status":"completed","type":"agentMessage","text":"Made ü\u0000","phase":"final_answer"}}}');
INSERT INTO public.events VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', 8, '2026-12-26 19:17:34.27+00', '{"method":"task/inherited","params":{"item":{"key":"turn:01a2b3c9-7232-7502-8bf1-bcac977376ca","id":"turn:01a2b3c9-7232-7502-8bf1-bcac977376ca","seq":237,"updatedSeq":238,"at":"2026-12-26T19:17:33.701Z","threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","turnId":"01a2b3c9-7232-7502-8bf1-bcac977376ca","status":"completed","type":"turnEnd","error":null,"durationMs":319,"changes":{"files":1,"additions":1,"deletions":0}}}}');
INSERT INTO public.events VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', 9, '2026-12-26 19:17:34.27+00', '{"method":"task/inherited","params":{"item":{"key":"message:cc1026fc-7fa1-4090-980a-7fa9568e4a55","id":"cc1026fc-7fa1-4090-980a-7fa9568e4a55","seq":240,"updatedSeq":245,"at":"2026-12-26T19:17:33.894Z","threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","turnId":"01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8","status":"completed","type":"userMessage","text":"Second\nSCRIPT [{\"run\":\"echo two >two; git add two; echo three >three\"}]","mode":"queue"}}}');
INSERT INTO public.events VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', 10, '2026-12-26 19:17:34.27+00', '{"method":"task/inherited","params":{"item":{"key":"item:01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8:exec-254ad193-6752-457d-afd7-344edac709f9","id":"exec-254ad193-6752-457d-afd7-344edac709f9","seq":248,"updatedSeq":249,"at":"2026-12-26T19:17:34.053Z","threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","turnId":"01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8","status":"completed","type":"commandExecution","command":"/bin/bash -lc ''echo two >two; git add two; echo three >three''","cwd":"/workspace","aggregatedOutput":"","outputTruncated":false,"exitCode":0,"durationMs":0}}}');
INSERT INTO public.events VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', 11, '2026-12-26 19:17:34.27+00', '{"method":"task/inherited","params":{"item":{"key":"item:01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8:msg_54b6ed02bf444655b7462ca99e4cd496","id":"msg_54b6ed02bf444655b7462ca99e4cd496","seq":253,"updatedSeq":255,"at":"2026-12-26T19:17:34.095Z","threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","turnId":"01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8","status":"completed","type":"agentMessage","text":"Done.","phase":"final_answer"}}}');
INSERT INTO public.events VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', 12, '2026-12-26 19:17:34.27+00', '{"method":"task/inherited","params":{"item":{"key":"turn:01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8","id":"turn:01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8","seq":260,"updatedSeq":261,"at":"2026-12-26T19:17:34.104Z","threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","turnId":"01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8","status":"completed","type":"turnEnd","error":null,"durationMs":125,"changes":{"files":2,"additions":2,"deletions":0}}}}');
INSERT INTO public.events VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', 13, '2026-12-26 19:17:34.27+00', '{"method":"task/base","params":{"baseCommit":"71896ff570328d751b64af6a56e14aa26af68f71","branch":"main"}}');
INSERT INTO public.events VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', 14, '2026-12-26 19:17:34.27+00', '{"method":"task/forked","params":{"taskId":"65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35","turnId":"01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8","changes":{"checkpoint":"2003e79c-6892-46e9-8910-d757393ba94c","files":3,"additions":3,"deletions":0}}}');
INSERT INTO public.events VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', 15, '2026-12-26 19:17:34.27+00', '{"method":"task/status","params":{"status":"completed","error":null}}');
INSERT INTO public.events VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', 3, '2026-12-26 19:17:34.339+00', '{"method":"task/status","params":{"status":"preparing","error":null}}');
INSERT INTO public.events VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', 4, '2026-12-26 19:17:34.35+00', '{"method":"task/log","params":{"id":"34751efe-4132-4b28-808b-e6e70d001b39","level":"info","step":"sandbox","message":"Start the sandbox","state":"running"}}');
INSERT INTO public.events VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', 5, '2026-12-26 19:17:34.35+00', '{"method":"task/base","params":{"baseCommit":null,"branch":"main"}}');
INSERT INTO public.events VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', 6, '2026-12-26 19:17:34.451+00', '{"method":"task/log","params":{"id":"34751efe-4132-4b28-808b-e6e70d001b39","level":"info","step":"sandbox","message":"Start the sandbox","state":"done","durationMs":100}}');
INSERT INTO public.events VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', 7, '2026-12-26 19:17:34.451+00', '{"method":"task/log","params":{"id":"f7231fa3-b054-42b1-a9ca-f1e0b461a3d4","level":"info","step":"checkout","message":"Check out the files","state":"running"}}');
INSERT INTO public.events VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', 9, '2026-12-26 19:17:34.58+00', '{"method":"configWarning","params":{"summary":"Codex could not find bubblewrap on PATH. Install bubblewrap with your OS package manager. See the sandbox prerequisites: https://developers.openai.com/codex/concepts/sandboxing#prerequisites. Codex will use the bundled bubblewrap in the meantime.","details":null}}');
INSERT INTO public.events VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', 10, '2026-12-26 19:17:34.58+00', '{"method":"remoteControl/status/changed","params":{"status":"disabled","serverName":"berth","installationId":"0796e183-ae02-41b8-ac62-66d0c23dedbf","environmentId":null}}');
INSERT INTO public.events VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', 11, '2026-12-26 19:17:34.609+00', '{"method":"thread/started","params":{"thread":{"id":"01a2b3c9-76fb-7b32-91ea-eb5bae459327","environments":[{"environmentId":"local","cwd":"/workspace","runtimeWorkspaceRoots":["/workspace"]}],"extra":null,"sessionId":"01a2b3c9-76fb-7b32-91ea-eb5bae459327","forkedFromId":null,"attachedToThreadId":null,"parentThreadId":null,"preview":"","ephemeral":false,"section":null,"sectionEnteredAt":null,"projectId":null,"historyMode":"paginated","modelProvider":"berth","model":"gpt-6.3-astra","reasoningEffort":null,"createdAt":1798312654,"updatedAt":1798312654,"recencyAt":1798312654,"status":{"type":"idle"},"path":"/berth/state/codex/sessions/2026/12/26/rollout-2026-12-26T19-17-34-01a2b3c9-76fb-7b32-91ea-eb5bae459327.jsonl","cwd":"/workspace","cliVersion":"0.177.3","originator":"berth","source":"vscode","canAcceptDirectInput":true,"threadSource":null,"agentNickname":null,"agentRole":null,"gitInfo":null,"name":null,"daybreakEnabled":null,"daybreakProgramPropagationEnrolled":false,"turns":[]}}}');
INSERT INTO public.events VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', 13, '2026-12-26 19:17:34.619+00', '{"method":"thread/settings/updated","params":{"threadId":"01a2b3c9-76fb-7b32-91ea-eb5bae459327","threadSettings":{"disabledPluginIds":[],"cwd":"/workspace","environments":[{"environmentId":"local","cwd":"/workspace","runtimeWorkspaceRoots":["/workspace"]}],"approvalPolicy":"untrusted","approvalsReviewer":"user","sandboxPolicy":{"type":"externalSandbox","networkAccess":"restricted"},"activePermissionProfile":null,"model":"gpt-6.3-astra","modelProvider":"berth","serviceTier":null,"effort":null,"summary":null,"collaborationMode":{"mode":"default","settings":{"model":"gpt-6.3-astra","reasoning_effort":null,"developer_instructions":null}},"multiAgentMode":"explicitRequestOnly","personality":null}}}');
INSERT INTO public.events VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', 14, '2026-12-26 19:17:34.662+00', '{"method":"thread/status/changed","params":{"threadId":"01a2b3c9-76fb-7b32-91ea-eb5bae459327","status":{"type":"active","activeFlags":[]}}}');
INSERT INTO public.events VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', 15, '2026-12-26 19:17:34.662+00', '{"method":"turn/started","params":{"threadId":"01a2b3c9-76fb-7b32-91ea-eb5bae459327","turn":{"id":"01a2b3c9-7717-7f23-adc3-37a40dca47e6","clientTurnId":null,"rootTurnId":"01a2b3c9-7717-7f23-adc3-37a40dca47e6","items":[],"itemsView":"notLoaded","status":"inProgress","error":null,"startedAt":1798312654,"completedAt":null,"durationMs":null}}}');
INSERT INTO public.events VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', 16, '2026-12-26 19:17:34.676+00', '{"method":"item/started","params":{"item":{"type":"userMessage","id":"01a2b3c9-7750-7e30-a1dd-5fcf6033d205","clientId":"d7e873fc-90c1-4727-bb89-c6165b8b1e02","content":[{"type":"text","text":"Waiting\nSCRIPT [{\"run\":\"touch allowed\"},{\"run\":\"touch allowed\"}]","text_elements":[]}],"startedAtMs":1798312654673,"completedAtMs":null},"threadId":"01a2b3c9-76fb-7b32-91ea-eb5bae459327","turnId":"01a2b3c9-7717-7f23-adc3-37a40dca47e6","startedAtMs":1798312654673}}');
INSERT INTO public.events VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', 17, '2026-12-26 19:17:34.688+00', '{"method":"item/completed","params":{"item":{"type":"userMessage","id":"01a2b3c9-7750-7e30-a1dd-5fcf6033d205","clientId":"d7e873fc-90c1-4727-bb89-c6165b8b1e02","content":[{"type":"text","text":"Waiting\nSCRIPT [{\"run\":\"touch allowed\"},{\"run\":\"touch allowed\"}]","text_elements":[]}],"startedAtMs":1798312654673,"completedAtMs":1798312654673},"threadId":"01a2b3c9-76fb-7b32-91ea-eb5bae459327","turnId":"01a2b3c9-7717-7f23-adc3-37a40dca47e6","contentTokenCount":null,"completedAtMs":1798312654673}}');
INSERT INTO public.events VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', 18, '2026-12-26 19:17:34.727+00', '{"method":"task/usage","params":{"usage":{"inputTokens":10,"cachedInputTokens":0,"outputTokens":5,"totalTokens":15}}}');
INSERT INTO public.events VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', 21, '2026-12-26 19:17:34.776+00', '{"method":"thread/status/changed","params":{"threadId":"01a2b3c9-76fb-7b32-91ea-eb5bae459327","status":{"type":"active","activeFlags":["waitingOnApproval"]}}}');
INSERT INTO public.events VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', 22, '2026-12-26 19:17:34.776+00', '{"method":"request/opened","params":{"id":"0fba62f7-46b3-42c6-b6e5-3e5fd33cc6b5","method":"item/commandExecution/requestApproval","params":{"kind":"command","threadId":"01a2b3c9-76fb-7b32-91ea-eb5bae459327","turnId":"01a2b3c9-7717-7f23-adc3-37a40dca47e6","itemId":"exec-869e9de5-5aea-4189-a189-254f45d97df4","startedAtMs":1798312654766,"environmentId":"local","command":"/bin/bash -lc ''touch allowed''","cwd":"/workspace","commandActions":[{"type":"unknown","command":"touch allowed"}],"proposedExecpolicyAmendment":["touch","allowed"],"availableDecisions":["accept",{"acceptWithExecpolicyAmendment":{"execpolicy_amendment":["touch","allowed"]}},"cancel"]}}}');
INSERT INTO public.events VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', 23, '2026-12-26 19:17:34.776+00', '{"method":"task/status","params":{"status":"waiting","error":null}}');
INSERT INTO public.events VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', 24, '2026-12-26 19:17:34.873+00', '{"method":"task/checkpoint","params":{"id":"56d4274e-5cd8-490c-b1c9-bca4cce75e20","turnId":"01a2b3c9-7717-7f23-adc3-37a40dca47e6","midTurn":true,"changes":{"checkpoint":"56d4274e-5cd8-490c-b1c9-bca4cce75e20","files":0,"additions":0,"deletions":0}}}');
INSERT INTO public.events VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', 25, '2026-12-26 19:17:36.288+00', '{"method":"task/checkpoint","params":{"id":"221aa240-5cff-4437-866a-a4f87d529c8f","turnId":"01a2b3c9-7717-7f23-adc3-37a40dca47e6","midTurn":false,"changes":{"checkpoint":"56d4274e-5cd8-490c-b1c9-bca4cce75e20","files":0,"additions":0,"deletions":0},"turnChanges":{"checkpoint":"56d4274e-5cd8-490c-b1c9-bca4cce75e20","files":0,"additions":0,"deletions":0}}}');
INSERT INTO public.events VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', 26, '2026-12-26 19:17:36.288+00', '{"method":"turn/completed","params":{"threadId":"01a2b3c9-76fb-7b32-91ea-eb5bae459327","turn":{"id":"01a2b3c9-7717-7f23-adc3-37a40dca47e6","items":[],"status":"interrupted","error":null},"endedByBerth":true}}');
INSERT INTO public.events VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', 27, '2026-12-26 19:17:36.288+00', '{"method":"task/log","params":{"level":"info","message":"The task has gone to sleep while it waits for your answer. Answering wakes it."}}');
INSERT INTO public.events VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', 19, '2026-12-26 19:17:34.77+00', '{"method":"task/timing","params":{"timing":{"queue":20,"fetch":25,"sandbox":117,"setup":1,"handshake":243,"model":48,"spare":false}}}');
INSERT INTO public.events VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', 20, '2026-12-26 19:17:34.77+00', '{"method":"item/started","params":{"item":{"type":"commandExecution","id":"exec-869e9de5-5aea-4189-a189-254f45d97df4","pluginId":null,"scriptPath":null,"command":"/bin/bash -lc ''touch allowed''","cwd":"/workspace","processId":null,"source":"agent","status":"inProgress","commandActions":[{"type":"unknown","command":"touch allowed"}],"aggregatedOutput":null,"exitCode":null,"durationMs":null,"startedAtMs":1798312654766,"completedAtMs":null},"threadId":"01a2b3c9-76fb-7b32-91ea-eb5bae459327","turnId":"01a2b3c9-7717-7f23-adc3-37a40dca47e6","startedAtMs":1798312654766}}');


--
-- Data for Name: git_credentials; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.idempotency_keys VALUES ('33t0ws-1dotfy-1rtesgj-18wjk8k', '715afafce9edc5235a6d5d83757c1a30e43c25010ee5f9770373bcf57af90eea', '65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35', '{"task":{"id":"65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35","title":"Sleeping","ownerId":"00000000-0000-0000-0000-000000000000","sharing":"private","status":"queued","seq":2,"error":null,"pendingRequests":[],"usage":{"inputTokens":0,"cachedInputTokens":0,"outputTokens":0,"totalTokens":0},"changes":null,"baseCommit":null,"branch":null,"undone":[],"workedMs":0,"runningSince":null,"activity":null,"startedAt":"2026-12-26T19:17:32.944Z","repo":"http://127.0.0.1:38631/repo-8bWGKL.git","ref":null,"environment":null,"model":null,"effort":null,"approvalPolicy":"never","demo":false,"forkedFrom":null,"attempt":null,"unread":false,"queuePosition":1,"createdAt":"2026-12-26T19:17:32.935Z","updatedAt":"2026-12-26T19:17:32.944Z","archivedAt":null}}', '2026-12-26 19:17:32.935748+00');
INSERT INTO public.idempotency_keys VALUES ('17cp358-tmgvel-1ta083y-tg3u0u', 'dd2cc3e438ff4d818356c617f456231ab1fbbf7a322bdd56df80a800739e61b4', '65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35', '{"task":{"id":"65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35","title":"Sleeping","ownerId":"00000000-0000-0000-0000-000000000000","sharing":"private","status":"queued","seq":241,"error":null,"pendingRequests":[],"usage":{"inputTokens":20,"cachedInputTokens":0,"outputTokens":10,"totalTokens":30},"changes":{"checkpoint":"b0d87d4a-6257-43fd-8c81-f36585be6969","files":1,"additions":1,"deletions":0},"baseCommit":"71896ff570328d751b64af6a56e14aa26af68f71","branch":"main","undone":[],"workedMs":496,"runningSince":null,"activity":null,"startedAt":"2026-12-26T19:17:33.894Z","threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","timing":{"queue":29,"fetch":267,"sandbox":62,"setup":2,"handshake":152,"model":128,"spare":false},"repo":"http://127.0.0.1:38631/repo-8bWGKL.git","ref":null,"environment":null,"model":null,"effort":null,"approvalPolicy":"never","demo":false,"forkedFrom":null,"attempt":null,"unread":false,"queuePosition":null,"createdAt":"2026-12-26T19:17:32.935Z","updatedAt":"2026-12-26T19:17:33.894Z","archivedAt":null},"messageId":"cc1026fc-7fa1-4090-980a-7fa9568e4a55"}', '2026-12-26 19:17:33.880331+00');
INSERT INTO public.idempotency_keys VALUES ('16tkbyq-1vjp91v-1vba7fw-19al74n', '109a240d591a9406e48ab71538c9e1f701fc9506d7fc98c46ab2d16012563d2e', '7a1af148-611a-4c10-8cd3-4a725b3a6d86', '{"task":{"id":"7a1af148-611a-4c10-8cd3-4a725b3a6d86","title":"Sleeping","ownerId":"00000000-0000-0000-0000-000000000000","sharing":"private","status":"completed","seq":15,"error":null,"pendingRequests":[],"usage":{"inputTokens":0,"cachedInputTokens":0,"outputTokens":0,"totalTokens":0},"changes":{"checkpoint":"2003e79c-6892-46e9-8910-d757393ba94c","files":3,"additions":3,"deletions":0},"baseCommit":"71896ff570328d751b64af6a56e14aa26af68f71","branch":"main","undone":[],"workedMs":0,"runningSince":null,"activity":null,"repo":"http://127.0.0.1:38631/repo-8bWGKL.git","ref":null,"environment":null,"model":null,"effort":null,"approvalPolicy":"never","demo":false,"forkedFrom":"65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35","attempt":null,"unread":false,"queuePosition":null,"createdAt":"2026-12-26T19:17:34.263Z","updatedAt":"2026-12-26T19:17:34.270Z","archivedAt":null}}', '2026-12-26 19:17:34.263234+00');
INSERT INTO public.idempotency_keys VALUES ('qvikha-1dqytit-14mlwih-19ddhtl', 'f0328e1c163ee888e7e99f913348e268e1b2a6a486b03c92d2eabfe770b107ff', '7a1af148-611a-4c10-8cd3-4a725b3a6d86', '{"task":{"id":"7a1af148-611a-4c10-8cd3-4a725b3a6d86","title":"Fork","ownerId":"00000000-0000-0000-0000-000000000000","sharing":"private","status":"completed","seq":15,"error":null,"pendingRequests":[],"usage":{"inputTokens":0,"cachedInputTokens":0,"outputTokens":0,"totalTokens":0},"changes":{"checkpoint":"2003e79c-6892-46e9-8910-d757393ba94c","files":3,"additions":3,"deletions":0},"baseCommit":"71896ff570328d751b64af6a56e14aa26af68f71","branch":"main","undone":[],"workedMs":0,"runningSince":null,"activity":null,"repo":"http://127.0.0.1:38631/repo-8bWGKL.git","ref":null,"environment":null,"model":null,"effort":null,"approvalPolicy":"never","demo":false,"forkedFrom":"65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35","attempt":null,"unread":false,"queuePosition":null,"createdAt":"2026-12-26T19:17:34.263Z","updatedAt":"2026-12-26T19:17:34.292Z","archivedAt":null}}', '2026-12-26 19:17:34.292167+00');
INSERT INTO public.idempotency_keys VALUES ('1qomp00-10hqvv1-v9ttkd-1yovalg', 'cbe7e9b3f23057ac72b844d2253a435ec55d92f4fb076d6196bbe6734a135d60', 'ae923f73-f6fb-4530-a7b4-cc61b542c1ac', '{"task":{"id":"ae923f73-f6fb-4530-a7b4-cc61b542c1ac","title":"Waiting","ownerId":"00000000-0000-0000-0000-000000000000","sharing":"private","status":"queued","seq":2,"error":null,"pendingRequests":[],"usage":{"inputTokens":0,"cachedInputTokens":0,"outputTokens":0,"totalTokens":0},"changes":null,"baseCommit":null,"branch":null,"undone":[],"workedMs":0,"runningSince":null,"activity":null,"startedAt":"2026-12-26T19:17:34.316Z","repo":null,"ref":null,"environment":null,"model":null,"effort":null,"approvalPolicy":"untrusted","demo":false,"forkedFrom":null,"attempt":null,"unread":false,"queuePosition":1,"createdAt":"2026-12-26T19:17:34.313Z","updatedAt":"2026-12-26T19:17:34.316Z","archivedAt":null}}', '2026-12-26 19:17:34.313048+00');
INSERT INTO public.idempotency_keys VALUES ('1122c38-mgybto-iizmo4-txp8zv', 'c04661d178e5df485dae349b93e6022f0fc892ad5555e69ea37ed3d5f09e9d6e', NULL, '"OGptj/Qe3hmT5dWIBwakjQwzY4AAFDOlyKo+IY/ZJJwbZuB7V+n9075sR8rCMKkaVCfOmyQGcbtAJAGBipFqkQq2SwQl6YD0aSJCJ9P7TO41aAZYHpP2hVRQYSQZntPQuVhWm8mavSsenQG8F1oBel6G2Dyu2ukdHWgZr9SOqAWAhwIx/1Vxke5EJR8OhdXrQ9P1gJFHCSvheCWSFvxc5wwAbQo7v0GeCMpB84XlxMNWRo9v/BSx9+HE5RMLbHVu917qp9NChRTr67JvPiBBoU+0nkeyKLYDDf94Q7CvJQ0RIOrZus3PhAfLFwJ7u+HASP9VLBMhrT9zkHVF79jwSo+m5Ekb526uiYPdKwHo0MLENejUIunceOVPtTVzVGijd/mkOzvQXxOhluvO+tRmqp/PATk1D4l94tAJlBuQsj1CjQXW1dA291JSDXwv5PfynRaeLS68p/LYPPP0YcDr1jrLtHAo4lhnZnjt+I/QkJt4oYPRoJUe+5JmTA=="', '2026-12-26 19:17:36.346376+00');
INSERT INTO public.idempotency_keys VALUES ('nps4xx-1wy71yn-lh2o6t-eld34', '391e6577072ae6e6b88adf1cf9dc1fa2dd20e7420475bd3aaa32de0049388565', NULL, '{"id":"6bf2a072-923e-4acf-9818-b41ae65ad13a","timeZone":"UTC","paused":true,"name":"Kept","cron":"@daily","task":{"prompt":"Tidy"},"nextAt":null,"lastRun":null,"createdAt":"2026-12-26T19:17:36.370Z"}', '2026-12-26 19:17:36.368036+00');
INSERT INTO public.idempotency_keys VALUES ('1crcq0b-d8wxnj-fouy6b-1lvempp', '4b4bb089bfc9be53cffa0c704901b526fabd16ae4890369399cdcb85b02cce92', NULL, '"d562m8TzT9WYV05KN7rA7baKVt4bng94pPIbp2OOBPTtoOfX97AetVHOPiaRK/SLidSMvMrbvthm0POs0w1VkA9vY5O9DYqMjZfLZEGqCJDvg03msh6N61Xm3v0h6DwjqPK7LaAMtov/1Hzo70laFyXg52nvUcXVgv4cYvkDibv5F89HuBks+erm+I+gBspG6vVcwExYBHTiLWnFN9ce+ZqymRkgrE51YcJWvO15jPDsJT+fzkuhm2iZbTU0caMyu3/gqyNSgKnLNYekw+rsPsA/b2rOqWBQYQPLSwX9kPNXQF6LbdeM4288sbtc9LvOHLAImtPnBFV3Ztqn5Horx8+tVi2zTpFI7ai0DrWzQtrsui0zGIAYQQdp9YPABl6Srj7fJgvoxcvJZzQs22pf9uaaB46gYaPpTORhPD9Zc7LXq8TeZPJQpzxvP/44v73172+ynyKh3NQNnakiEbXuCpFeNE59tVgXzgrp"', '2026-12-26 19:17:36.377797+00');


--
-- Data for Name: invitations; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: items; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.items VALUES ('65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35', '"log:105d0979-55d9-480b-b8e7-8051915efb56"', 4, false, '{"key":"log:105d0979-55d9-480b-b8e7-8051915efb56","id":"105d0979-55d9-480b-b8e7-8051915efb56","seq":4,"updatedSeq":6,"at":"2026-12-26T19:17:33.002Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"sandbox","message":"Start the sandbox","state":"done","durationMs":144}');
INSERT INTO public.items VALUES ('65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35', '"log:007089d6-1e3f-4230-9f9a-64b8b1000d07"', 5, false, '{"key":"log:007089d6-1e3f-4230-9f9a-64b8b1000d07","id":"007089d6-1e3f-4230-9f9a-64b8b1000d07","seq":5,"updatedSeq":7,"at":"2026-12-26T19:17:33.002Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"fetch","message":"Fetch the repository","state":"done","durationMs":229}');
INSERT INTO public.items VALUES ('65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35', '"log:01e37fe9-de3c-487e-bf80-07dac8b2f127"', 9, false, '{"key":"log:01e37fe9-de3c-487e-bf80-07dac8b2f127","id":"01e37fe9-de3c-487e-bf80-07dac8b2f127","seq":9,"updatedSeq":10,"at":"2026-12-26T19:17:33.241Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"checkout","message":"Check out the files","state":"done","durationMs":62}');
INSERT INTO public.items VALUES ('65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35', '"message:88b2c4c2-d56b-484a-a62e-da1b7f273eab"', 1, false, '{"key":"message:88b2c4c2-d56b-484a-a62e-da1b7f273eab","id":"88b2c4c2-d56b-484a-a62e-da1b7f273eab","seq":1,"updatedSeq":18,"at":"2026-12-26T19:17:32.944Z","threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","turnId":"01a2b3c9-7232-7502-8bf1-bcac977376ca","status":"completed","type":"userMessage","text":"Sleeping\nSCRIPT [{\"run\":\"git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q\"},{\"reason\":\"so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so \",\"say\":\"Made \\u00fc\\u0000\"}]","mode":"queue"}');
INSERT INTO public.items VALUES ('65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35', '"item:01a2b3c9-7232-7502-8bf1-bcac977376ca:exec-0ba0da38-fbf3-4ef5-8892-8abb0c2ff79f"', 22, false, '{"key":"item:01a2b3c9-7232-7502-8bf1-bcac977376ca:exec-0ba0da38-fbf3-4ef5-8892-8abb0c2ff79f","id":"exec-0ba0da38-fbf3-4ef5-8892-8abb0c2ff79f","seq":22,"updatedSeq":23,"at":"2026-12-26T19:17:33.583Z","threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","turnId":"01a2b3c9-7232-7502-8bf1-bcac977376ca","status":"completed","type":"commandExecution","command":"/bin/bash -lc ''git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q''","cwd":"/workspace","aggregatedOutput":"","outputTruncated":false,"exitCode":0,"durationMs":0}');
INSERT INTO public.items VALUES ('65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35', '"item:01a2b3c9-7232-7502-8bf1-bcac977376ca:rs_edf8316562374aa79518a9e988161be6"', 27, false, '{"key":"item:01a2b3c9-7232-7502-8bf1-bcac977376ca:rs_edf8316562374aa79518a9e988161be6","id":"rs_edf8316562374aa79518a9e988161be6","seq":27,"updatedSeq":229,"at":"2026-12-26T19:17:33.669Z","threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","turnId":"01a2b3c9-7232-7502-8bf1-bcac977376ca","status":"completed","type":"reasoning","summary":["so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so "],"content":[]}');
INSERT INTO public.items VALUES ('65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35', '"item:01a2b3c9-7232-7502-8bf1-bcac977376ca:msg_49c79bdba0404ac28a43bf0ca5a236dd"', 230, false, '{"key":"item:01a2b3c9-7232-7502-8bf1-bcac977376ca:msg_49c79bdba0404ac28a43bf0ca5a236dd","id":"msg_49c79bdba0404ac28a43bf0ca5a236dd","seq":230,"updatedSeq":232,"at":"2026-12-26T19:17:33.683Z","threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","turnId":"01a2b3c9-7232-7502-8bf1-bcac977376ca","status":"completed","type":"agentMessage","text":"Made ü\u0000","phase":"final_answer"}');
INSERT INTO public.items VALUES ('65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35', '"turn:01a2b3c9-7232-7502-8bf1-bcac977376ca"', 237, false, '{"key":"turn:01a2b3c9-7232-7502-8bf1-bcac977376ca","id":"turn:01a2b3c9-7232-7502-8bf1-bcac977376ca","seq":237,"updatedSeq":238,"at":"2026-12-26T19:17:33.701Z","threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","turnId":"01a2b3c9-7232-7502-8bf1-bcac977376ca","status":"completed","type":"turnEnd","error":null,"durationMs":319,"changes":{"files":1,"additions":1,"deletions":0}}');
INSERT INTO public.items VALUES ('65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35', '"message:cc1026fc-7fa1-4090-980a-7fa9568e4a55"', 240, false, '{"key":"message:cc1026fc-7fa1-4090-980a-7fa9568e4a55","id":"cc1026fc-7fa1-4090-980a-7fa9568e4a55","seq":240,"updatedSeq":245,"at":"2026-12-26T19:17:33.894Z","threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","turnId":"01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8","status":"completed","type":"userMessage","text":"Second\nSCRIPT [{\"run\":\"echo two >two; git add two; echo three >three\"}]","mode":"queue"}');
INSERT INTO public.items VALUES ('65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35', '"item:01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8:exec-254ad193-6752-457d-afd7-344edac709f9"', 248, false, '{"key":"item:01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8:exec-254ad193-6752-457d-afd7-344edac709f9","id":"exec-254ad193-6752-457d-afd7-344edac709f9","seq":248,"updatedSeq":249,"at":"2026-12-26T19:17:34.053Z","threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","turnId":"01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8","status":"completed","type":"commandExecution","command":"/bin/bash -lc ''echo two >two; git add two; echo three >three''","cwd":"/workspace","aggregatedOutput":"","outputTruncated":false,"exitCode":0,"durationMs":0}');
INSERT INTO public.items VALUES ('65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35', '"item:01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8:msg_54b6ed02bf444655b7462ca99e4cd496"', 253, false, '{"key":"item:01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8:msg_54b6ed02bf444655b7462ca99e4cd496","id":"msg_54b6ed02bf444655b7462ca99e4cd496","seq":253,"updatedSeq":255,"at":"2026-12-26T19:17:34.095Z","threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","turnId":"01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8","status":"completed","type":"agentMessage","text":"Done.","phase":"final_answer"}');
INSERT INTO public.items VALUES ('65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35', '"turn:01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8"', 260, false, '{"key":"turn:01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8","id":"turn:01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8","seq":260,"updatedSeq":261,"at":"2026-12-26T19:17:34.104Z","threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","turnId":"01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8","status":"completed","type":"turnEnd","error":null,"durationMs":125,"changes":{"files":2,"additions":2,"deletions":0}}');
INSERT INTO public.items VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', '"message:88b2c4c2-d56b-484a-a62e-da1b7f273eab"', 1, false, '{"key":"message:88b2c4c2-d56b-484a-a62e-da1b7f273eab","id":"88b2c4c2-d56b-484a-a62e-da1b7f273eab","seq":1,"updatedSeq":1,"at":"2026-12-26T19:17:32.944Z","threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","turnId":"01a2b3c9-7232-7502-8bf1-bcac977376ca","status":"completed","type":"userMessage","text":"Sleeping\nSCRIPT [{\"run\":\"git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q\"},{\"reason\":\"so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so \",\"say\":\"Made \\u00fc\\u0000\"}]","mode":"queue"}');
INSERT INTO public.items VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', '"log:105d0979-55d9-480b-b8e7-8051915efb56"', 2, false, '{"key":"log:105d0979-55d9-480b-b8e7-8051915efb56","id":"105d0979-55d9-480b-b8e7-8051915efb56","seq":2,"updatedSeq":2,"at":"2026-12-26T19:17:33.002Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"sandbox","message":"Start the sandbox","state":"done","durationMs":144}');
INSERT INTO public.items VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', '"log:007089d6-1e3f-4230-9f9a-64b8b1000d07"', 3, false, '{"key":"log:007089d6-1e3f-4230-9f9a-64b8b1000d07","id":"007089d6-1e3f-4230-9f9a-64b8b1000d07","seq":3,"updatedSeq":3,"at":"2026-12-26T19:17:33.002Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"fetch","message":"Fetch the repository","state":"done","durationMs":229}');
INSERT INTO public.items VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', '"log:01e37fe9-de3c-487e-bf80-07dac8b2f127"', 4, false, '{"key":"log:01e37fe9-de3c-487e-bf80-07dac8b2f127","id":"01e37fe9-de3c-487e-bf80-07dac8b2f127","seq":4,"updatedSeq":4,"at":"2026-12-26T19:17:33.241Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"checkout","message":"Check out the files","state":"done","durationMs":62}');
INSERT INTO public.items VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', '"item:01a2b3c9-7232-7502-8bf1-bcac977376ca:exec-0ba0da38-fbf3-4ef5-8892-8abb0c2ff79f"', 5, false, '{"key":"item:01a2b3c9-7232-7502-8bf1-bcac977376ca:exec-0ba0da38-fbf3-4ef5-8892-8abb0c2ff79f","id":"exec-0ba0da38-fbf3-4ef5-8892-8abb0c2ff79f","seq":5,"updatedSeq":5,"at":"2026-12-26T19:17:33.583Z","threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","turnId":"01a2b3c9-7232-7502-8bf1-bcac977376ca","status":"completed","type":"commandExecution","command":"/bin/bash -lc ''git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q''","cwd":"/workspace","aggregatedOutput":"","outputTruncated":false,"exitCode":0,"durationMs":0}');
INSERT INTO public.items VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', '"item:01a2b3c9-7232-7502-8bf1-bcac977376ca:rs_edf8316562374aa79518a9e988161be6"', 6, false, '{"key":"item:01a2b3c9-7232-7502-8bf1-bcac977376ca:rs_edf8316562374aa79518a9e988161be6","id":"rs_edf8316562374aa79518a9e988161be6","seq":6,"updatedSeq":6,"at":"2026-12-26T19:17:33.669Z","threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","turnId":"01a2b3c9-7232-7502-8bf1-bcac977376ca","status":"completed","type":"reasoning","summary":["so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so "],"content":[]}');
INSERT INTO public.items VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', '"item:01a2b3c9-7232-7502-8bf1-bcac977376ca:msg_49c79bdba0404ac28a43bf0ca5a236dd"', 7, false, '{"key":"item:01a2b3c9-7232-7502-8bf1-bcac977376ca:msg_49c79bdba0404ac28a43bf0ca5a236dd","id":"msg_49c79bdba0404ac28a43bf0ca5a236dd","seq":7,"updatedSeq":7,"at":"2026-12-26T19:17:33.683Z","threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","turnId":"01a2b3c9-7232-7502-8bf1-bcac977376ca","status":"completed","type":"agentMessage","text":"Made ü\u0000","phase":"final_answer"}');
INSERT INTO public.items VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', '"turn:01a2b3c9-7232-7502-8bf1-bcac977376ca"', 8, false, '{"key":"turn:01a2b3c9-7232-7502-8bf1-bcac977376ca","id":"turn:01a2b3c9-7232-7502-8bf1-bcac977376ca","seq":8,"updatedSeq":8,"at":"2026-12-26T19:17:33.701Z","threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","turnId":"01a2b3c9-7232-7502-8bf1-bcac977376ca","status":"completed","type":"turnEnd","error":null,"durationMs":319,"changes":{"files":1,"additions":1,"deletions":0}}');
INSERT INTO public.items VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', '"message:cc1026fc-7fa1-4090-980a-7fa9568e4a55"', 9, false, '{"key":"message:cc1026fc-7fa1-4090-980a-7fa9568e4a55","id":"cc1026fc-7fa1-4090-980a-7fa9568e4a55","seq":9,"updatedSeq":9,"at":"2026-12-26T19:17:33.894Z","threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","turnId":"01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8","status":"completed","type":"userMessage","text":"Second\nSCRIPT [{\"run\":\"echo two >two; git add two; echo three >three\"}]","mode":"queue"}');
INSERT INTO public.items VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', '"item:01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8:exec-254ad193-6752-457d-afd7-344edac709f9"', 10, false, '{"key":"item:01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8:exec-254ad193-6752-457d-afd7-344edac709f9","id":"exec-254ad193-6752-457d-afd7-344edac709f9","seq":10,"updatedSeq":10,"at":"2026-12-26T19:17:34.053Z","threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","turnId":"01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8","status":"completed","type":"commandExecution","command":"/bin/bash -lc ''echo two >two; git add two; echo three >three''","cwd":"/workspace","aggregatedOutput":"","outputTruncated":false,"exitCode":0,"durationMs":0}');
INSERT INTO public.items VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', '"item:01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8:msg_54b6ed02bf444655b7462ca99e4cd496"', 11, false, '{"key":"item:01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8:msg_54b6ed02bf444655b7462ca99e4cd496","id":"msg_54b6ed02bf444655b7462ca99e4cd496","seq":11,"updatedSeq":11,"at":"2026-12-26T19:17:34.095Z","threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","turnId":"01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8","status":"completed","type":"agentMessage","text":"Done.","phase":"final_answer"}');
INSERT INTO public.items VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', '"turn:01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8"', 12, false, '{"key":"turn:01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8","id":"turn:01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8","seq":12,"updatedSeq":12,"at":"2026-12-26T19:17:34.104Z","threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","turnId":"01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8","status":"completed","type":"turnEnd","error":null,"durationMs":125,"changes":{"files":2,"additions":2,"deletions":0}}');
INSERT INTO public.items VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', '"log:14"', 14, false, '{"key":"log:14","id":"log:14","seq":14,"updatedSeq":14,"at":"2026-12-26T19:17:34.270Z","threadId":null,"turnId":"01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8","status":"completed","type":"log","level":"info","message":"Forked here, with the files as they were."}');
INSERT INTO public.items VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', '"log:34751efe-4132-4b28-808b-e6e70d001b39"', 4, false, '{"key":"log:34751efe-4132-4b28-808b-e6e70d001b39","id":"34751efe-4132-4b28-808b-e6e70d001b39","seq":4,"updatedSeq":6,"at":"2026-12-26T19:17:34.350Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"sandbox","message":"Start the sandbox","state":"done","durationMs":100}');
INSERT INTO public.items VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', '"log:f7231fa3-b054-42b1-a9ca-f1e0b461a3d4"', 7, false, '{"key":"log:f7231fa3-b054-42b1-a9ca-f1e0b461a3d4","id":"f7231fa3-b054-42b1-a9ca-f1e0b461a3d4","seq":7,"updatedSeq":8,"at":"2026-12-26T19:17:34.451Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"checkout","message":"Check out the files","state":"done","durationMs":30}');
INSERT INTO public.items VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', '"message:d7e873fc-90c1-4727-bb89-c6165b8b1e02"', 1, false, '{"key":"message:d7e873fc-90c1-4727-bb89-c6165b8b1e02","id":"d7e873fc-90c1-4727-bb89-c6165b8b1e02","seq":1,"updatedSeq":16,"at":"2026-12-26T19:17:34.316Z","threadId":"01a2b3c9-76fb-7b32-91ea-eb5bae459327","turnId":"01a2b3c9-7717-7f23-adc3-37a40dca47e6","status":"completed","type":"userMessage","text":"Waiting\nSCRIPT [{\"run\":\"touch allowed\"},{\"run\":\"touch allowed\"}]","mode":"queue"}');
INSERT INTO public.items VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', '"request:0fba62f7-46b3-42c6-b6e5-3e5fd33cc6b5"', 22, true, '{"key":"request:0fba62f7-46b3-42c6-b6e5-3e5fd33cc6b5","id":"0fba62f7-46b3-42c6-b6e5-3e5fd33cc6b5","seq":22,"updatedSeq":22,"at":"2026-12-26T19:17:34.776Z","threadId":null,"turnId":null,"status":"inProgress","type":"request","method":"item/commandExecution/requestApproval","params":{"kind":"command","threadId":"01a2b3c9-76fb-7b32-91ea-eb5bae459327","turnId":"01a2b3c9-7717-7f23-adc3-37a40dca47e6","itemId":"exec-869e9de5-5aea-4189-a189-254f45d97df4","startedAtMs":1798312654766,"environmentId":"local","command":"/bin/bash -lc ''touch allowed''","cwd":"/workspace","commandActions":[{"type":"unknown","command":"touch allowed"}],"proposedExecpolicyAmendment":["touch","allowed"],"availableDecisions":["accept",{"acceptWithExecpolicyAmendment":{"execpolicy_amendment":["touch","allowed"]}},"cancel"]},"decision":null}');
INSERT INTO public.items VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', '"item:01a2b3c9-7717-7f23-adc3-37a40dca47e6:exec-869e9de5-5aea-4189-a189-254f45d97df4"', 20, false, '{"key":"item:01a2b3c9-7717-7f23-adc3-37a40dca47e6:exec-869e9de5-5aea-4189-a189-254f45d97df4","id":"exec-869e9de5-5aea-4189-a189-254f45d97df4","seq":20,"updatedSeq":26,"at":"2026-12-26T19:17:34.770Z","threadId":"01a2b3c9-76fb-7b32-91ea-eb5bae459327","turnId":"01a2b3c9-7717-7f23-adc3-37a40dca47e6","status":"unfinished","type":"commandExecution","command":"/bin/bash -lc ''touch allowed''","cwd":"/workspace","aggregatedOutput":"","outputTruncated":false,"exitCode":null,"durationMs":null}');
INSERT INTO public.items VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', '"turn:01a2b3c9-7717-7f23-adc3-37a40dca47e6"', 26, false, '{"key":"turn:01a2b3c9-7717-7f23-adc3-37a40dca47e6","id":"turn:01a2b3c9-7717-7f23-adc3-37a40dca47e6","seq":26,"updatedSeq":26,"at":"2026-12-26T19:17:36.288Z","threadId":"01a2b3c9-76fb-7b32-91ea-eb5bae459327","turnId":"01a2b3c9-7717-7f23-adc3-37a40dca47e6","status":"interrupted","type":"turnEnd","error":null,"durationMs":null}');
INSERT INTO public.items VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', '"log:27"', 27, false, '{"key":"log:27","id":"log:27","seq":27,"updatedSeq":27,"at":"2026-12-26T19:17:36.288Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","message":"The task has gone to sleep while it waits for your answer. Answering wakes it."}');


--
-- Data for Name: migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.migrations VALUES (1, '2026-12-26 19:17:32.372051+00');
INSERT INTO public.migrations VALUES (2, '2026-12-26 19:17:32.372051+00');
INSERT INTO public.migrations VALUES (3, '2026-12-26 19:17:32.372051+00');
INSERT INTO public.migrations VALUES (4, '2026-12-26 19:17:32.372051+00');
INSERT INTO public.migrations VALUES (5, '2026-12-26 19:17:32.372051+00');
INSERT INTO public.migrations VALUES (6, '2026-12-26 19:17:32.372051+00');


--
-- Data for Name: monthly_usage; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.monthly_usage VALUES ('00000000-0000-0000-0000-000000000000', '2026-12-01', '65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35', 60);
INSERT INTO public.monthly_usage VALUES ('00000000-0000-0000-0000-000000000000', '2026-12-01', 'ae923f73-f6fb-4530-a7b4-cc61b542c1ac', 15);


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

INSERT INTO public.schedules VALUES ('6bf2a072-923e-4acf-9818-b41ae65ad13a', '00000000-0000-0000-0000-000000000000', '{"timeZone":"UTC","paused":true,"name":"Kept","cron":"@daily","task":{"prompt":"Tidy"}}', NULL, NULL, '2026-12-26 19:17:36.370249+00');


--
-- Data for Name: search_entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.search_entries VALUES ('65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35', 'title', '''sleeping''');
INSERT INTO public.search_entries VALUES ('65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35', '"message:88b2c4c2-d56b-484a-a62e-da1b7f273eab"', '''add'' ''aside'' ''commit'' ''echo'' ''git'' ''made'' ''md'' ''one'' ''q'' ''qc'' ''qm'' ''readme'' ''reason'' ''run'' ''say'' ''script'' ''sleeping'' ''so'' ''stash'' ''switch'' ''u0000'' ''u00fc'' ''work''');
INSERT INTO public.search_entries VALUES ('65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35', '"item:01a2b3c9-7232-7502-8bf1-bcac977376ca:msg_49c79bdba0404ac28a43bf0ca5a236dd"', '''made'' ''u''');
INSERT INTO public.search_entries VALUES ('65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35', '"message:cc1026fc-7fa1-4090-980a-7fa9568e4a55"', '''add'' ''echo'' ''git'' ''run'' ''script'' ''second'' ''three'' ''two''');
INSERT INTO public.search_entries VALUES ('65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35', '"item:01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8:msg_54b6ed02bf444655b7462ca99e4cd496"', '''done''');
INSERT INTO public.search_entries VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', '"message:88b2c4c2-d56b-484a-a62e-da1b7f273eab"', '''add'' ''aside'' ''commit'' ''echo'' ''git'' ''made'' ''md'' ''one'' ''q'' ''qc'' ''qm'' ''readme'' ''reason'' ''run'' ''say'' ''script'' ''sleeping'' ''so'' ''stash'' ''switch'' ''u0000'' ''u00fc'' ''work''');
INSERT INTO public.search_entries VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', '"item:01a2b3c9-7232-7502-8bf1-bcac977376ca:msg_49c79bdba0404ac28a43bf0ca5a236dd"', '''made'' ''u''');
INSERT INTO public.search_entries VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', '"message:cc1026fc-7fa1-4090-980a-7fa9568e4a55"', '''add'' ''echo'' ''git'' ''run'' ''script'' ''second'' ''three'' ''two''');
INSERT INTO public.search_entries VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', '"item:01a2b3c9-7489-7eb1-a52d-9c2ae795e0e8:msg_54b6ed02bf444655b7462ca99e4cd496"', '''done''');
INSERT INTO public.search_entries VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', 'title', '''fork''');
INSERT INTO public.search_entries VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', 'title', '''waiting''');
INSERT INTO public.search_entries VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', '"message:d7e873fc-90c1-4727-bb89-c6165b8b1e02"', '''allowed'' ''run'' ''script'' ''touch'' ''waiting''');


--
-- Data for Name: secrets; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: settings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.settings VALUES ('installation', '4567ba22-741a-4bd5-9978-d981fa0532e2');
INSERT INTO public.settings VALUES ('deletions', '0');
INSERT INTO public.settings VALUES ('revocations', '0');


--
-- Data for Name: spares; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: tasks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tasks OVERRIDING SYSTEM VALUE VALUES ('65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35', 1, 'Sleeping', 'http://127.0.0.1:38631/repo-8bWGKL.git', NULL, NULL, NULL, 'never', false, NULL, 'completed', 262, '{"error":null,"pendingRequests":[],"usage":{"inputTokens":40,"cachedInputTokens":0,"outputTokens":20,"totalTokens":60},"changes":{"checkpoint":"2003e79c-6892-46e9-8910-d757393ba94c","files":3,"additions":3,"deletions":0},"baseCommit":"71896ff570328d751b64af6a56e14aa26af68f71","branch":"main","undone":[],"workedMs":778,"runningSince":null,"activity":null,"startedAt":"2026-12-26T19:17:33.894Z","threadId":"01a2b3c9-720c-78c0-8311-fdd2bed1eabf","timing":{"queue":29,"fetch":267,"sandbox":62,"setup":2,"handshake":152,"model":128,"spare":false}}', 262, 262144, 2, NULL, 2, NULL, 0, 41, '{"base":{"commit":"71896ff570328d751b64af6a56e14aa26af68f71","branch":"main","onDefaultBranch":true,"remoteBranches":{"main":"71896ff570328d751b64af6a56e14aa26af68f71"}},"session":null,"models":["gpt-6.3-astra"],"approvalPolicy":"never","outcome":{"status":"completed","error":null},"falseStarts":0,"note":null}', NULL, NULL, '2003e79c-6892-46e9-8910-d757393ba94c', '2026-12-26 19:17:33.914513+00', '2026-12-26 19:17:32.935748+00', '2026-12-26 19:17:34.228+00', NULL, true, NULL, NULL, false, '782', NULL, '00000000-0000-0000-0000-000000000000', 'private', NULL, NULL);
INSERT INTO public.tasks OVERRIDING SYSTEM VALUE VALUES ('7a1af148-611a-4c10-8cd3-4a725b3a6d86', 2, 'Fork', 'http://127.0.0.1:38631/repo-8bWGKL.git', NULL, NULL, NULL, 'never', false, '65dfa2fb-5b8c-45b2-adab-cd7b7eafbe35', 'completed', 15, '{"error":null,"pendingRequests":[],"usage":{"inputTokens":0,"cachedInputTokens":0,"outputTokens":0,"totalTokens":0},"changes":{"checkpoint":"2003e79c-6892-46e9-8910-d757393ba94c","files":3,"additions":3,"deletions":0},"baseCommit":"71896ff570328d751b64af6a56e14aa26af68f71","branch":"main","undone":[],"workedMs":0,"runningSince":null,"activity":null}', 15, 262144, 0, NULL, 0, NULL, 0, 0, NULL, NULL, NULL, '2003e79c-6892-46e9-8910-d757393ba94c', '2026-12-26 19:17:34.26966+00', '2026-12-26 19:17:34.263234+00', '2026-12-26 19:17:34.292167+00', NULL, false, NULL, NULL, false, '786', NULL, '00000000-0000-0000-0000-000000000000', 'private', NULL, NULL);
INSERT INTO public.tasks OVERRIDING SYSTEM VALUE VALUES ('ae923f73-f6fb-4530-a7b4-cc61b542c1ac', 3, 'Waiting', NULL, NULL, NULL, NULL, 'untrusted', false, NULL, 'waiting', 27, '{"error":null,"pendingRequests":[{"id":"0fba62f7-46b3-42c6-b6e5-3e5fd33cc6b5","method":"item/commandExecution/requestApproval","params":{"kind":"command","threadId":"01a2b3c9-76fb-7b32-91ea-eb5bae459327","turnId":"01a2b3c9-7717-7f23-adc3-37a40dca47e6","itemId":"exec-869e9de5-5aea-4189-a189-254f45d97df4","startedAtMs":1798312654766,"environmentId":"local","command":"/bin/bash -lc ''touch allowed''","cwd":"/workspace","commandActions":[{"type":"unknown","command":"touch allowed"}],"proposedExecpolicyAmendment":["touch","allowed"],"availableDecisions":["accept",{"acceptWithExecpolicyAmendment":{"execpolicy_amendment":["touch","allowed"]}},"cancel"]}}],"usage":{"inputTokens":10,"cachedInputTokens":0,"outputTokens":5,"totalTokens":15},"changes":{"checkpoint":"56d4274e-5cd8-490c-b1c9-bca4cce75e20","files":0,"additions":0,"deletions":0},"baseCommit":null,"branch":"main","undone":[],"workedMs":167,"runningSince":null,"activity":null,"startedAt":"2026-12-26T19:17:34.316Z","threadId":"01a2b3c9-76fb-7b32-91ea-eb5bae459327","timing":{"queue":20,"fetch":25,"sandbox":117,"setup":1,"handshake":243,"model":48,"spare":false}}', 27, 262144, 1, NULL, 2, NULL, 0, 19, '{"base":{"commit":null,"branch":"main","remoteBranches":{}},"session":null,"models":["gpt-6.3-astra"],"approvalPolicy":"untrusted","outcome":{"status":"interrupted","error":null},"falseStarts":0,"note":null}', NULL, NULL, '221aa240-5cff-4437-866a-a4f87d529c8f', '2026-12-26 19:17:34.314933+00', '2026-12-26 19:17:34.313048+00', '2026-12-26 19:17:36.288+00', NULL, false, NULL, NULL, false, '812', NULL, '00000000-0000-0000-0000-000000000000', 'private', NULL, NULL);


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: trigger_tasks; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: triggers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.triggers VALUES ('78854a4f-d092-4e37-98ee-9e9184894804', '00000000-0000-0000-0000-000000000000', '{"key":null,"when":{"action":"opened"},"auth":"signature","paused":false,"name":"Kept","task":{"prompt":"{{text}}"}}', 'D5hQp1hheWZ7ixeSadUmYtLiQM3cXWpnfPN+oSIKILHWEQIdEHBW1eJLuvVbvDT/f4mRZsY2fSmilSAcA/jBE53CQaLOHOlmr+LIfuZq', '2026-12-26 19:17:36.379703+00');


--
-- Data for Name: upload_chunks; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: uploads; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.users VALUES ('00000000-0000-0000-0000-000000000000', 'Admin', NULL, NULL, 'admin', NULL, NULL, false, '2026-12-26 19:17:34.335343+00', '2026-12-26 19:17:32.372051+00');


--
-- Data for Name: webhooks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.webhooks VALUES ('fa56ef2b-5ef8-4a79-a4da-8eb8c8ffc1aa', '00000000-0000-0000-0000-000000000000', 'https://example.com/hook', '{task.queued,task.preparing,task.running,task.waiting,task.completed,task.interrupted,task.failed,request.opened,request.resolved}', 'T29oKTI1ZJZmB2DR0dgbSkTc/v8T4Z5eDUXPT8vmT+8l0DZbt4SaD9nX7pmZ6PyhKh+PPferMBP0gxUsmeSnTti1IK89KNS1uyx9/aMA', true, '2026-12-26 19:17:36.352408+00');


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.workers VALUES ('ecebd7d2-0595-4979-87f3-678889820910', 'bubblewrap', 'bubblewrap:1827f805-2b3c-416b-a39e-12e1ab5d3cf5', 4, '{"baseUrl":"http://127.0.0.1:40189/v1","name":null}', '2026-12-26 19:17:32.525973+00', '2026-12-26 19:17:32.540208+00', '2026-12-26 19:17:47.540208+00', 'http://127.0.0.1:45719');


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

