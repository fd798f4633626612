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

INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (1, '2026-12-26 07:15:11.595862+00', '00000000-0000-0000-0000-000000000000', 'task.create', '6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', '127.0.0.1', '{"fields":["prompt","repo"]}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (2, '2026-12-26 07:15:12.94979+00', '00000000-0000-0000-0000-000000000000', 'task.message', '6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', '127.0.0.1', '{"fields":["text"]}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (3, '2026-12-26 07:15:13.523783+00', '00000000-0000-0000-0000-000000000000', 'task.fork', '6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', '127.0.0.1', '{}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (4, '2026-12-26 07:15:13.53998+00', '00000000-0000-0000-0000-000000000000', 'task.change', '0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', '127.0.0.1', '{"fields":["title"]}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (5, '2026-12-26 07:15:13.569376+00', '00000000-0000-0000-0000-000000000000', 'task.create', 'c9bbedb4-9942-4e54-9805-fbbedc9db376', '127.0.0.1', '{"fields":["prompt","approvalPolicy"]}');


--
-- Data for Name: base_chunks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.base_chunks VALUES (1, 1, 'C0rgzxuu2G8RJ7FfwBAy2o0bY8DB5CUJlSlGJnLCArk');


--
-- Data for Name: base_packs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.base_packs OVERRIDING SYSTEM VALUE VALUES (1, 'http://127.0.0.1:39317/repo-YRb1ki.git', '{b59267977eb9018cc06556b7adaea34d7479b23f}', '', '00000000-0000-0000-0000-000000000000');


--
-- Data for Name: chatgpt_accounts; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: checkpoint_chunks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoint_chunks VALUES ('b6d2e59e-b76e-4223-abd0-4de0e4d363f1', 'rollout 0 sessions/2026/12/26/rollout-2026-12-26T07-15-12-01a2b134-1d0d-7ac1-b3a4-68441226f184.jsonl', 1, 'wj9QPxwIfNuqlWl9ZUTsY4Sxj8b-o1rf__XVsPDVBwc');
INSERT INTO public.checkpoint_chunks VALUES ('b6d2e59e-b76e-4223-abd0-4de0e4d363f1', 'pack', 2, 'iMJsv-gNDyrUaQSZ7hI8oWJnFUy0w6-IEBfi7AHfd8I');
INSERT INTO public.checkpoint_chunks VALUES ('b6d2e59e-b76e-4223-abd0-4de0e4d363f1', 'diff', 3, 'GuT6L22A_XSuQlbF5hpbW05jQLQtbAOf2c9D9G2t_Sc');
INSERT INTO public.checkpoint_chunks VALUES ('b6d2e59e-b76e-4223-abd0-4de0e4d363f1', 'turn diff', 4, 'GuT6L22A_XSuQlbF5hpbW05jQLQtbAOf2c9D9G2t_Sc');
INSERT INTO public.checkpoint_chunks VALUES ('06092ddc-99eb-41e0-88a3-c1262e7f1439', 'rollout 82304 sessions/2026/12/26/rollout-2026-12-26T07-15-12-01a2b134-1d0d-7ac1-b3a4-68441226f184.jsonl', 1, 'cf2VqDQuQwBtPHuFAMYLX3_m00quUFTpoJ3g9yDHH5s');
INSERT INTO public.checkpoint_chunks VALUES ('06092ddc-99eb-41e0-88a3-c1262e7f1439', 'pack', 2, 'lnFmJX45KIs5SXTnW2X8z3M0mSBfnrhOhghKULQQBuc');
INSERT INTO public.checkpoint_chunks VALUES ('06092ddc-99eb-41e0-88a3-c1262e7f1439', 'diff', 3, 'GuT6L22A_XSuQlbF5hpbW05jQLQtbAOf2c9D9G2t_Sc');
INSERT INTO public.checkpoint_chunks VALUES ('06092ddc-99eb-41e0-88a3-c1262e7f1439', 'diff', 4, 'TJ0nemLG46g6NMN169W_XVWlKNAvwQwTZjaOGPkucRk');
INSERT INTO public.checkpoint_chunks VALUES ('06092ddc-99eb-41e0-88a3-c1262e7f1439', 'turn diff', 5, 'TJ0nemLG46g6NMN169W_XVWlKNAvwQwTZjaOGPkucRk');
INSERT INTO public.checkpoint_chunks VALUES ('67026a10-f6cc-4fb4-a6c8-f5f3f5812386', 'rollout 0 sessions/2026/12/26/rollout-2026-12-26T07-15-14-01a2b134-23d2-7a03-bb3c-e428e9ac2ca1.jsonl', 1, 'fy6OI52VxCkvB8W-9aQVquko35-S4hNI3pcRP4lTesE');
INSERT INTO public.checkpoint_chunks VALUES ('67026a10-f6cc-4fb4-a6c8-f5f3f5812386', 'pack', 2, 'CIxjsgB88ZgkFYWUG3nMC_ZQsCTneuerOazNZGa5n3o');


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES ('b6d2e59e-b76e-4223-abd0-4de0e4d363f1', '6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', NULL, 35, '01a2b134-1d41-78b2-b1b9-b28ee1094400', false, '{"checkpoint":"b6d2e59e-b76e-4223-abd0-4de0e4d363f1","files":1,"additions":1,"deletions":0}', '{"base":{"commit":"b59267977eb9018cc06556b7adaea34d7479b23f","branch":"main","onDefaultBranch":true,"remoteBranches":{"main":"b59267977eb9018cc06556b7adaea34d7479b23f"}},"snapshot":{"work":"4422c50d81b423a2e150d8c3d8718cf41a05a62f","staged":"1570bd91782b4b66962316c6b215432bcfbcc2a2","gitFiles":"7cdcfabec514075a64cdd41a67a7917332571b38","tips":["31516d238ed59f5644ee2572670c3653034a3c15","b59267977eb9018cc06556b7adaea34d7479b23f","ef4b9d267000b2a278872ed7838b686f851e6caa"]},"rollouts":{"sessions/2026/12/26/rollout-2026-12-26T07-15-12-01a2b134-1d0d-7ac1-b3a4-68441226f184.jsonl":82304},"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","models":["gpt-6.3-astra"],"changes":{"checkpoint":"b6d2e59e-b76e-4223-abd0-4de0e4d363f1","files":1,"additions":1,"deletions":0},"turnStart":"4422c50d81b423a2e150d8c3d8718cf41a05a62f"}', '2026-12-26 07:15:12.906534+00');
INSERT INTO public.checkpoints VALUES ('06092ddc-99eb-41e0-88a3-c1262e7f1439', '6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 'b6d2e59e-b76e-4223-abd0-4de0e4d363f1', 58, '01a2b134-1fca-7a31-b42a-f1baa7c1f283', false, '{"checkpoint":"06092ddc-99eb-41e0-88a3-c1262e7f1439","files":3,"additions":3,"deletions":0}', '{"base":{"commit":"b59267977eb9018cc06556b7adaea34d7479b23f","branch":"main","onDefaultBranch":true,"remoteBranches":{"main":"b59267977eb9018cc06556b7adaea34d7479b23f"}},"snapshot":{"work":"55189758abd7942962fcbe9349e76a78ae71afbf","staged":"e9449a272b6d1d6f906ff4a85f1bfd5eca9fdfc5","gitFiles":"7cdcfabec514075a64cdd41a67a7917332571b38","tips":["31516d238ed59f5644ee2572670c3653034a3c15","b59267977eb9018cc06556b7adaea34d7479b23f","ef4b9d267000b2a278872ed7838b686f851e6caa"]},"rollouts":{"sessions/2026/12/26/rollout-2026-12-26T07-15-12-01a2b134-1d0d-7ac1-b3a4-68441226f184.jsonl":92114},"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","models":["gpt-6.3-astra"],"changes":{"checkpoint":"06092ddc-99eb-41e0-88a3-c1262e7f1439","files":3,"additions":3,"deletions":0},"turnStart":"55189758abd7942962fcbe9349e76a78ae71afbf"}', '2026-12-26 07:15:13.461105+00');
INSERT INTO public.checkpoints VALUES ('67026a10-f6cc-4fb4-a6c8-f5f3f5812386', 'c9bbedb4-9942-4e54-9805-fbbedc9db376', NULL, 23, '01a2b134-2402-7c10-936f-5fea28af93f3', true, '{"checkpoint":"67026a10-f6cc-4fb4-a6c8-f5f3f5812386","files":0,"additions":0,"deletions":0}', '{"base":{"commit":null,"branch":"main","remoteBranches":{}},"snapshot":{"work":"9ec19102bb2a9adb759f28adcc776434f0c23f1d","staged":"9ec19102bb2a9adb759f28adcc776434f0c23f1d","gitFiles":"3df08ba9f4eab3ccac9f8e204556b3ae0e64962f","tips":[]},"rollouts":{"sessions/2026/12/26/rollout-2026-12-26T07-15-14-01a2b134-23d2-7a03-bb3c-e428e9ac2ca1.jsonl":73114},"threadId":"01a2b134-23d2-7a03-bb3c-e428e9ac2ca1","models":["gpt-6.3-astra"],"changes":{"checkpoint":"67026a10-f6cc-4fb4-a6c8-f5f3f5812386","files":0,"additions":0,"deletions":0},"turnStart":null}', '2026-12-26 07:15:14.361927+00');
INSERT INTO public.checkpoints VALUES ('594ae9b9-369a-47e6-bff1-87fd6f554a16', 'c9bbedb4-9942-4e54-9805-fbbedc9db376', '67026a10-f6cc-4fb4-a6c8-f5f3f5812386', 26, '01a2b134-2402-7c10-936f-5fea28af93f3', false, '{"checkpoint":"67026a10-f6cc-4fb4-a6c8-f5f3f5812386","files":0,"additions":0,"deletions":0}', '{"base":{"commit":null,"branch":"main","remoteBranches":{}},"snapshot":{"work":"9ec19102bb2a9adb759f28adcc776434f0c23f1d","staged":"9ec19102bb2a9adb759f28adcc776434f0c23f1d","gitFiles":"3df08ba9f4eab3ccac9f8e204556b3ae0e64962f","tips":[]},"rollouts":{"sessions/2026/12/26/rollout-2026-12-26T07-15-14-01a2b134-23d2-7a03-bb3c-e428e9ac2ca1.jsonl":73114},"threadId":"01a2b134-23d2-7a03-bb3c-e428e9ac2ca1","models":["gpt-6.3-astra"],"changes":{"checkpoint":"67026a10-f6cc-4fb4-a6c8-f5f3f5812386","files":0,"additions":0,"deletions":0},"turnStart":"9ec19102bb2a9adb759f28adcc776434f0c23f1d"}', '2026-12-26 07:15:14.764934+00');


--
-- Data for Name: chunks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chunks VALUES ('C0rgzxuu2G8RJ7FfwBAy2o0bY8DB5CUJlSlGJnLCArk', '\x1f8b080000000000000301d90026ff5041434b00000002000000039c0a789c9d8b410ac2301000ef79c5de05c99a6dd30529e2177cc126ddd080b590ae7d7fd52738978181b1a60a83a740a553624dc17b669f2971c10e85b88f93526429599cbc6d5e1bdcb5d90ca69b6d70fde996bee95c5fbb3ceb3402461e2e3d074438f90f2eafcb52cdf4afd93d4c9ab90302b734f8a502789c3334303033315108727574f175d5cb4d6138afaf295231c1ce6bf3d1675cd75838bc16b1fa3e0600c7690c3339789c5356084ecc2dc849e502000cc802b096de7ca298c1f8374b29cdba6b68db90a7754cd1e41f4e82d9000000', '2026-12-26 07:15:12.442588+00');
INSERT INTO public.chunks VALUES ('wj9QPxwIfNuqlWl9ZUTsY4Sxj8b-o1rf__XVsPDVBwc', '\x1f8b0800000000000003ecbdeb92db46962dfcff7b8a0c7ae2589a43b28aac3b6dab47b6d51ecdc8964292dbed63fa239340b2882e1060036095aa6d45f821e64f479cf3727e922fd6da3b1309b2ca37f5e57c113311d356910490c8cbbeacbdf6dedff59a6cedeac6ae37bd496f7c383e1d8cc683f1e9ebc3b3c9e864321a0f8f8e47ffabd7ef95559a1536ef4d0efbbde676e37a935eedea3a2b8bd9da35b6d7ef6dec6d5edab437f9ae6793a4dc16cdac4eca8d4b7b93a6daba7ef87d96f626bdc3911d2f4647c783517a980ece6c321a2c8eecf1e0f4fcf878341e9f2e47e7c7bd7eefd7fcf6e7de647c3ec69b243778fec14d595dd51b9bb85ebf576d0b5c3c0b9fcdaab26ceadee49bf877df6216b2cbacb04d59f526bd85ab9a156e9867b36b57612ef062c3d1d9d9f0a8d7efd5e5b64a3051d77552a678ceba4c5d3edb54e57596baf8160b5bbb5956d44db54d9aac2c6acc62e3de34bd49efeb726b6ce5cc2765eadef48d2d8cbd744563704d6acac27cf6e2f5e07468f8bb2235cdca996ded2a53af709935e1ad70716a6ecb6d65fe542e4c569ba6344999e7765156b671e6266b56b87e6d302139fe9955262b1a57a42e3597a5cd715552ae37b96b5c7e6b56b64873970ea7c5b478cfbc70555d1636cf9a5b7cf0b8f683bed577b026d95659b9adfba65995dbcb55b3dce6d110ca8a43b426c99dadf0a0f5b6c8124cb8bce095731b7983f2a6307fdaa6976bcc052eaa5c52163526d6dcac5cc1797098e82271e6c656952d9ada648ddc28778ddc076f57b95aeeb1695fc0b8b5ab2e9d296cb3ad6c9edff6393de5b631cbdc368dab6e4d59996559252e35ae6856db3ab3f55aa6e23df3559535597169eae636779c8deb324bcdb6c68749593495ad9becda996565d7fce13659195b9b69ef8f7d53948df97adaeb9b69eff5cad58e3ba0fbf9d3f7f3dca4a5f9a3a96cb372956956b6f017650d16ca2e305cbd4cfee04df1aad3de1f7ffce1bff43943f369c9676269f1a8a6c446db1675996749d6b8d4d8bc71556139e466659b769fa559ca6bd3ac724993df1a5b5fc9a387465e3a2bae5d819be0f6e5b6484d6e172eaf4d9e5d3933edb9373669062b675393ac5c72554f7b3a4697664d5965361f54e58dc9ed6db96d6abcc2b5bddc3af3e7adcdb365e6aa5a5e2ab145e152d354b6a8331ea4a1f9c4566eb9cdf35bb32cf3bcbcc1c06b67e2d3261be646572c2b4c5a265b6cacba6fea3c4b5d8da52e39cbb66ab2a54d9a1a6b75e3f29c0baed3272f6afe64abcbb2e89bc2dd98c655ebba8feb212737abb2aa87e6cbda1948dd459ed52b979ac2aee519d6d4abb26a8c7bb3c92d66bb2c385267e58c3d2dcca62a6bd7c7ca63d2b7b533b55b674999f36d7520f8583ec25266455395e93671f17df93cf7c6e22cd77d931549be4db111edb27195c9b3bad165f2cb58b94d6e13d9bfbc7558710a0e8be39395e9d03c9511f74de536abcad6d831f87f9e787f409ee2e0ad5d9a41f2e0a4bba2b195088ecd26bfe535d3dede51ea99cb6d96ba3c2b1c7738f6638959b9ac5c5d9bed26b50d5e685339bb5ee4ae360bb72cb9a7cbdc2436cf75b32ca1d08c2dea1b57713583e4bcc9f2dc54d88eb257d6aeaeeda5ab39f4c7350407a56a9fd38fcbe6ed0bcc4db2c236cc312c91c149592419166ded6c911597107a3ace68de2b97bb6b0b6956d7dbf586dbb76f96598155a9fb267549062523bb090fb974b5c16ee5c1cbca0233af438606182c65b5c294aced953359639cad711a2032545734a5d916a9abea06c7e806e7dbcbecb4c43dbcec13e5c5bb16854b3031d5ad495d63333d09db0adf96c5a55cc769b2d99ab3e128dc1755e696d192eb004d85fd91df1a770de17a7a686a88f4b41e9a57b89083e5ea1adb18eb25b381ead64d8b9fd48da8088a4c3c5e863334af71c8135b41701741d799c6d65772b696613edeaf4de5febc855ac07fb3cad5dc39b815b611e44263ab46ee62fd06c162dcb71b86e645e59650cb8e0b8a4d516775e38aa66f967c5a41f9ab1a0f27bf2923292bf34a9dd56cab6268bef25a8edaded657b2319bd2dcd8aca1c4290b884fd3ac38b55e71e3d66565b2a5c99af76b533807ed8efd604d5e1697ae32abb2cafe8211d8faaacfdb26b630750ef5cb1fd6fc25fe9bc95c65954bcd0377ed0adc586f4395747a583f340bd7dc38cc3fe5bbe8e0b42c7efce1af0d0710b6873f1737ab2c7710712bbcf6cad6bae3450e7e5a9a2f9ebf960d156f75ae19ce089682aa7d5fc2748ff37bef99df478240852ca7391610666193ab784170980bca675bdc9a707697b9bde1c379076c3f8af50267448f2fa7736d53b1b7a09421eda16629d92cec956555aec3daf74d8d8d10eb5cacc6b5abb2e5ad3cc86e3655696140e0f896d5d5d07c9ad5495ed6db0aba2e3e6d362f0b876583fe70057686acc7e75fbe7a0d91ed70bc8a5bb148d2701bbe16b6773c2f5c8dd7152ed99f337f1c78412b172351fb7e6d9659054d53965738d661da44a15314b606070cce6b57bc8f636961f2d9ba84400d07cf1636bfadb33a3c8cc7bebb92eb2dacbdfcc6de423518b10d6a972f0730cb6c56b874c24d5543196ff3d4149048619bf2d1ce5679e6c44415c515243ace07eee4de347d536758ce66e56e298f686d6f60b8071bb5b3cb323ef3a673f48706730c7b52744de7024e529eab71b2daae6de1c5feda360ea693b1b043bcb80fd63c5ec35591e5b7a1418b3d03cb7e632babca9b6bd2ce35f6735a6e1a933575309a68e6b63713298b59f31298760ddc857e308f70a3c5a272d7190d9d5a767df769fd8eda86d48abc240a8ded82fe502dfb65db946bb9dbae218e09a00957733a638b8f12ad30769b66f416c4d2a3f00a1af2811b5e0ef12bb7b659de37af720804b50c608e89c548bba3c68ec020a8a95fbc34a9ab932aa34a7fd837d095aa7cb94f8ac60b966871926c93e1b5b08161ca6f3679e66ad936696597742e70b02117446947366cb0ccbce8a7d612d199d5b8769bd5ab562acb761521b372f9466d1cee39dc3c2b966525132b3f5a3888f820123a7a6b689e397bed0c445b5605d108097a59c1fc87b5496f223730e416ae92259333df7d961a283772104b9e7c38998bfc563dd3d6ce52ff15d3a54ba98ee9cb2dec402cf3a56b387394cc6959d035eb5aefaacdd4feaf786959990d5d21073311ef9f9709457bea72ab42586c1d31cc6253029f2ff3f2e640b4695999c256f06768ae002331e5b235ba3025d7d1c96c285d2d365662b75c022ae415fd00ec4831e2f9a9f8382ee563acc1e8e558e1772ab3300c68eeb52d52b8d6b7665be4b09dfd667f1febda8211023a60032676913b99895b7dc2a52bb659e14ce392155c752ce9067841916081fc1ff00b832985e7706462b827cea53bdb7c51028928f794e69533621878b142c4031e4e3b5cce43ce1d48c597babea9b6c5a22cafc474de15124f979829b1610827e006c1674a694965b59cc0143b286cfb1b7bdb374959c1fe8661ad2a5a901ff148cba2c98aadec07bb6d685841fc53473f5d8ab8e35a728e458b275872b837852917756393dc99c40a76a0365edd941b6e4b0b1fa4b3f5ba16010e852a622ebc6cb8ced8fee1cb6f61e916295d741ed1276f5c051729de3101de815a81ced793c5d7db94e2e0630aeaede525111cb32ed36c09bc48ade7d608abb3357cca058e90fa6cadd96c8db71b1532e9186fee0d447aed6a535fb94d932519519ec15d06f8cd8ab2c00013a9cbb513eb9506f39508a024b75518635f1c726f2eb63a96ba4c7743d0aa5901ff21cdeada36590d1042276053959b121ebffa843ff1b24072c2dbdef116c9cae6b9a367199962eedae65b385eb43f9c4b690d039b686ab37655063de53773fb167503477a55e629ddd725ac750070f2cb1f7ff86be580316d2b078d700dd3fd124f596e2b6860ff4373e3e0ca556571d93736b92aca9bdca52a63eb8d4b309f38a20dfc5bd9d9fe480ecd6b7cb8a9ca45eed6a2d6b64542d3042f08bb0fb2b00674b1ad895e01a988f74865b39aceff40476ed636a3a52873e4f7625f3c5b78b0baaa37abdbf012f1ee5d675082edaf6c63d665935d5b8064026f0ad20c692a6e43bf5510c0460173c1a0b976154c67087c3102809be078e956506b4accd49407a35d750ca0a45b19a17b75dfc4cbbd36f6d242bc460eab4960185499e5c9a40fb770490937bc3036bd2e13ae620924364b56b49eb3d4d976d5936d55b9024aa11d83a0a997ae6961dbac304b7b8df75c42fd5d6389c2b9d02579e9b0055a3cf2c71ffe5ae3c74b57c198ab8397453d4a0f1e08b7addbc770c6bad31ea0e51bc07cd87a430fe1566e99bb37c041ed65e5a831b096c042f8e1a6cccbcb0c1014566491dbe2ca359c328a0ebc4b40b0a90620008108c213a14381eb0412c4bf2e71d77ae5f2dc2cb785c4075a8bf21a10357eca97b0c45be16508542400857b23369fb1796621c8e48cf04138b8857951deb8ea159ed10f3fe26982d1e10443e799092350cbea138905e8b4d26d7abf266c80b742400038a284136ecbedfbd7c4fa7cf860b9cd97599ec3fd5724eafd9a61060f3942cb6d0475311e0302fa018c0122827e2c4df7a0590b18b2010482a3cc17694acc2f9e163f4b2c32b13a8959ea8f09fb853bc934428906053a349fe3ae74affdf6a1736a34f8a5888a60591b6045a5e04b0a2ce19dc3c3d5e4a319526f7335c4d533a5b017c3538c613f47dc373ba85df05710dda96e75ea30a6f50660b38a113aa4c45dbccf658af2c6cb109a9b7e99383bdb1a18ba1f9d18e374d981e00fcd73fa21541caaefca8d2b061236c26bd67d8fc22afa1570ac3ec305411407e8519e01941beb29cbad712d51e540a3618ffdf8c3ff66548878e3f0c71ffe0f843497446ed162aef018d600301d8c36d98434081549e9ae8eae04f746d800349e08be670d664c234f16e641ed47898daa576735250366a661cc4b8038dc5477e38ed5ada1b672db409e0ae0cc339dbadc5d8afca2ef12638319258a6e3f3d09620369504407ec67b9d5d5822554aede9445ed76d688a03d0f5b8dc08458598856f813d6875792db02fff578693c2e8114ab72dbc0436835d9ae0f1f96562ee029c3817fe392ad2e519dadb3dc560c3896cb6517899303ce338b832fa60b357b531a82de213cd09437b64ae147c7709aadafe4bc622b030d8271adb3ea01fc4a229e74fca06ee5b087b7da01e870b6187ba95c5de6d871e235b54e90daf1620fdeb678344e3877257ea05e49906fc1b2f56e93045e1f6f9bb228d7b72188496039a173fb71068b465f5b6c4660d11a2e812f54946b317dfcaf76044de41e2a8a050b2407a4a95e179cfd8abe3e03e10b40411f4bd445cfbb959d04035871f4d6c66ecf22d1e1204f153fdd1583f72e1dfc38c096dc0215701a3e109f75053045ac18a7b24e1400ea37f4db38a11c56421e100138761a4b5a664556c3b657708e275251763c4f7649559b073eacebaaaa449812d10a0431fb666933683ec492d79ba67e8870998a6c0076defc570b26eb2839ca211e63283fb9036f08433bb397853760f119edeba6ba9508dd3a6b7088112e876e12992fefd3f1bec4437da28117ae5e0a3f566212fa82a6c471c996a628631d4cf50bd56bd36be2d9142538d6127708071eaa41a356305a2d100dc6fe7908bdc7116c7cff543171e1c9d15cdeb30e42108b6b265b41d02fe27e411ad48d840323ee8038cf6d048ed32346aa0706891c23429eac32c770b868265a9e6abd84d555278e184a562012986f69278a865014659dd574ee379983a5b5ec80606b8bc9c06e1554a3de0213281a60bbaa98f99ef6da6639109aa179b1adea2dc5de3ae38d63039fafd4158b0888ad6c434b5da76b07bc919725fea367a072d8146a61f83988a3e1025c41ff493053c461805988a2e42520a3cf6d759502f6c6c8ea2bbcea3203ee6601e509a40bb9019b857636e055c42019f9c2145fc3665491a322d5872da3384aea10118232f2c23d070c2e61851d21ab9849b09d95eee4b156858815c8527856e228d8f82af683f283cd4257412478b22a33f826415109b6e39fa1e18388afe3992e386a8cd789e051e4126c9608e003e1a1b6390e9b3f31025f37a5b9cedccd0168156006b9c5c65e02444c30abd066b6b146e0ab87546da933abf246cd0b707d4c8eb08257f70109d3918735a8b60c9602028618a0daa1a9874fa9e675d5c4bd8c5051ef4a08a405fe4e03fd48acd4fbfa1463649f098e08343de08f2af2448dc8b981efc818012152c0a1aa3f29c1a3c0af041a05a251af440d1b02fb7440f35b730932112d21864efdbbc85bb89bd6b3443007f3dacadd1bcbd03bac90be0f6753e678f34874b8a2a2a2de25d25bd252c6dcb5af1fed016f804573c3a96d234d3c2d7841abbb3ef29ac222e150c658b16a6d3d0d61991155535f24b2e6e05d389e0cec77cc6008647ae9ef639d5ec0a77dc380dc9dde265469c4f650e61c9c359112ca61d1580245462c8088f421f011a2cb9ec9810f241864f464a8f296b00e983108f33cf4a64f88d0fa29536a4e3b977e6c21ce1fedf56849b87c25623e19e5d94f98507a6ac45b57998bfdab2c0a7d155a38ca4932ee8d4c05d9335491c04d1740d910eb9060adf7a30864d33d5d56dbba010350a3487c0a4c6009c1caa64bca6299f918506713323e4d7d22ee302c77096877a1309e3e09f6af488a69eff7004fd03806bc8957fff9f4d9b3e13aed9bc79f3df9e2f52bfe73edd6250c968ef4d836e50007d3dd88ac7be80534b001ccc05a0220018703a0419c860655b8b8727f12128dbc7445ee81a1be234b52dcc5d690c13131b50522cb2840f4ca0da09a965a435cc62bb156eee9a0e5b93a275e4e76a45e109ed08ddbf5da228220f21016920f832b20f395325e3c9793a714eb0ecd4435d7dc949ea2249074dd5802058c9614b0e06577776e3101fc897b08a5a9a52fddcf78f157dc662e4ff70814625879422aedcb05e2f0c28eb11ae6f6bb5ccdce79974ac077fe7d59ddcd0169892b81a6d5c25778d04cef3e6bca19a66966ebdb22996383cddb5faa60955f64c566dbf8df41b600d846bc4b58460278d2616e8d318a6f51f0f7ddab1d2a8edb7a9b3719227a1d3a8b0599e092fb51896cd0b6065832b0198597542827e5659191ac0952b6ea14f28ffccd076283b4cf08278447348c6159397872ebf6877db3d8d214c01e5c978086096ec2e200292f2ba0abfc68f7aed7a9587b9b0f4c43d988ced6e054e03053316365ef1d6e3f12390e41b3925626e6bede26495624121727d98d96a74d87e6131f8f8b0d67cacab474428991f514b70f6202fc401f75b424f5cac8e47936df0de910af6d3d9c3660ed4cb9d99455b32db2468704206b20ef2e41dcbe390abc37a564319ae3642276178d6fa8642b11d2f8ed1b51195ca434da443ffef05f5e91b4f68fe7b0a930695d9fe05eca0cc45237e27cf585938df70d41347f1e300ae5a9eaf3e46121282c3eb5a0c3b048ab2abb76f5d03c51920ca97dca5482bcde1b4957a3d151128e21ac302f3b2462ec298162116afc78683e860e5e5aba62e2b06020355004c7d008374122bc671cce986ddd326219d62a92b2da08955e2350c26ae8c4fcf0778970356248753f3e56f47e1adb6c03fd500f13c610332a753b926a525dfb51869851b9a02ebb1684a0e36c47d13faca8ca23bc2e1f9b0acb50df57c99b32eb3eb6d5219301d374f47684a6d59daa9db872f0ec63ae22ec8ca179bc00ae47b846e674ff66441a026b8ab6ac470a12600c39c8fd9d77528f7bbdb10d2029ee89766a021a409c6d5bd05729c14b55ea961a29ad3e24af247646c996a7f2f6228feaf916025258046412cb8eab9d23536b5365aab0c2ec0f8d30e8823c858d5290dc0dda38c9c79ea00cf7ab668043b6a7e775455b54d207ba4385d5efa7961c87688f3c515e48d80c38470b9a17f0f6b7ad17c5c4158f39e8447d208ca74a85defe2614f77223fc7fc665f554480cb07b1abca1250c0901a700978197ecb16f0569efdb287fe33d82089786da838a08a12870875b9d1272455ab727186c72b2c10187a11c484c58d7c0f656f6812d6e8537e051a1e044c9dd14b3136945095a6f6c4124467724d1165b431d1b0423a19a9315f1d025e8d5e495297680e41784a7f8903aa96c93ac8088a5add5eb17434e279e7a07edd13b951acbf24941efbd67fe90d5c8d3f88b90bc7cb4f3baf36938d9b7e49f79165d17070304e7cf3c4c0309f7779225d484e8f0d9834b46d6991e1479bc12ea34128f1904dad13237983b25c6bd04ca853e42bb62b974492391242b9c77cfd9874dbd2a61c3f0765c4ccf5f3636a9caba3675e20a5b6525097e1ad90afbcb33a223a7c2bbf7d674262e048f914ca21cb7b565cc94ce310f43d670ae2473cb56598ded71c000de7653abd925674d02e76aa28965e66f21bc400992813a6a6a005d59035a05bd08b7a90595827504ded520853e2fccf853defb08ffc9949e096fe32bb7f8ec59df7c9c235058c9007ca0a72e97cd8d0572bdca2e5792e9d3dc9a4b5778b620de66012caf721623cd12b359ddd65982c87b926ca987914453aef5c430fd48784336e70a304a8ff81a45696e1b8cf5c6568c3993415f6d84c2b3344fd7f6d27de68a818e01621f1f29d3d47c29101e7109c6ed14c994e899a372e944be029c11220766ee1ddfb9a27043f318210d013b824f017b56486ae24aab24f5f021b5cec2318787ca89bf622ecd2b195e0fb915349799f6c1efde338fbdcfe2dfa227e42c58d7ae400441b28400cc927500e727305b65fd00e8f2c6504ca007b5af243b3dfc40b50cecba455de65b504680e0dcd68d5b9b8d6d564002241f4a880ba97eca2861511683e8f781f021c80731a5856c55ddcd180c9269404e0169b02440eab331359f62ff7135c100841a68ecb48b30d055496c63f312107b4d3a23742426488fa1d22f9579e1c341f3ea70aeb1940c9906e1bd99793a344fde6c309b7c202ef576bb20b5dee2e3083a36f00e75f36e58ed1e48cdcab2d3680c80176d90ceb60570936749487ee1457b94519a3959e3a18a7dac506585d0f3910220c63e60950e0a11d8150a47c3b7647e980e17d431faa72df5414f454bcdd78c2c9fe6a3578a300f5933fbe82ac395114cd517b625112809c5b4640ef564249086bd82f321280de319946d5df4c6a3d9d1ecfab32ad7f0d5c98ee1716f3162fa1a38881299ec660bc62c138c7427c67f43da0ca4075f26d0e41563a67a9331ef2445794a92bed003ba72ff4281f205de1587895c4650c91ff68d4d3dad07e62be10900f2f266fa425e72793a2fd804c169c1a980f7a76650dfd4ce56c94a4dde702f97d74e5e0aae89cf3684fc30206fd18a0df794c7ab4bb9642eaa3f67ed5721af0d0ce436074b894dc8fd2ac5e3256ac5eb3b901f687f3a7942ef55f94cff5158290b57b865a65657d8c9b0b57d624e0ba166c535187e80c7fc1e97ccc3c88a0c7cb5703c02ef5edfab43e8d6243618084a4e5702998c4e69327c9ca7a2c4a9a5fe00490e7a5de660469485b972b7376505b667bdddb86a99258851ea48123938910ccda8d24bd0af634c3ca29ab702eebdf7ccbfc3962a25e53568d9e71b10a7c9b8917c4d7fde9284350b481d83e8f77a67124b5b15e19ae7e3f545b0b75bb9dc37aeb8ceaab280f334286fc0bfdcbb5884b34bcd756615e3ae845bc381447750c7a64a56a0508084bf7f37645e21442f2bef69137379ea10ba7d2e70cafcbb694fe312cdedb437f96edabbca8a74da9b4c7b65f48869efeddb394e510eddafd0c61af63e43cf36b9926020cc402b4a860a1cd1f319029a080b526bf94160cee76d7af0007fb74690588e9bb2564648f0b86d6ce7f09447744d8b9c3f300df1393d0e79709b6c5b43da68c872ed20db41abd4ac3255612f857683bd2739eb900775e0b2629f488e0cd21f34efcbe3ce5e170fc0727669c78221f0b7bf6cd00c9a40c164f6f6854805937c0045f5017106685dde45385b8df2776421f6e6f9038fa589e3276b303938984737a6d7b7634579fbf445bebdcce01716a979bcd9d0460d9f5570f48117d6388fb2c724f74a7226909041fb0d3b910c0a4201125df3dbdd6e36b5799094c80c6ecaaa7e882b3fffe405d8d58051fc1e4bdb4a1382e067282e60e68f9f3d9bbd7efefcd9ab39763c1528336c8289491667c6c3aeb9d292d7a466ad1f160fccc6bf6e4516eb327b83f016cf8b7c35c30326f38eca4549825a52d4d53db6a9a42930a8864368e6f8c96c9d6cc299a82564b0f7f90cbc1c0236731ff30e69699f2aafdb7c0c25a489efc8d924cd5639973bef89f713f73582c26e0d0c693acd9adcbc1524a94b3415cc3aa0ccba4894ded89cc80642c6272d2b8f3b781a024fe1b513ba49350861789e854b5ba86bdf7ea19c4bee259ee61be4762ced3acb338b587db5466586b250b22bd84a7e1c1ae9d4f06930eae84e74b2d09cbcb9c71df410b72c1f7013b1ce9d688cc7d4019b6a8a0e649cec6318faf57609b50560aa05d483b414caae3ac9b46764b9ba56b9de1cc762519537b0a0159bdf629fd3846ceb2d504a6accc3e459718500060305adce973709568cbe18f002047825aca74bce44ecc46eec02ea953cf41a4b5b060497a4501f0709926801587169f31c526f9f14a1380bd3945b76bda47554e2c9003b8f6a553c16fc923430b8468d45584f872ee1b0f937ff267f0f7016bf7d207f4c0e0ebefb4ecf6896be7dfb90c74b72d0d4979b7ff32f76b3d1abec66c34b82e099c955bb29f28d154c24e09c613412db080b8b1d11244c3c95ade9c9147c543d029db800fecc923d521989757e7cbd9fdea477b96906a7c3a38185aeefbd7ddbefadb21a9a67865ff626bd8d65592197a29c90e0cfb39bac48cb1bdc55fe35dbad85343a1c9cd9e3f1c01e2fce07767c7a7a921e1d8fece8b8f7b6dfbbcc1a5c0a9c2e6b662b5baf50b1e8e4627c7a767176e6161787a3f324393c3d39395d9cd9d43a7b749c9e1d9f5d2cc647cb5ebfb7a86c91e01a287f944872444e30e66d95f726bd55d360d647e3b3e1e1f070389a1c5d1c8dce0ef0bbc1d72f17a3ab6c8831bc7dfbf6fff9ee1714996269a650646a148a4c11ac9cadebcb6e85299d681cc719e14b4e1d1665669ba6ca16cc93e492e0b3dda93b1e0dcece17e3c162b4b8182cc6e7ce8d0e2f8e8f0f0ffd4d9a2abbbc4489a6629be7a86d05a47a16ee259f6688b0928836630af20c3686bf047e7c7b415cefeafe87bfd557f835c3fd2dcfe9f774ce66b6e94d466717e7e3d38ba3d1d857a8dadd82e393f3e3c3436c4d5f2b8a75bfcad4cd6068f6263d0da1f57ed96a9f9d75567b1c56db13d1674015ef5cf1561dcf28b37d8d30dbcca29262671783b3d1e17870315e9e0e2e4eddd9f2f0fc28494fc7d8c9658e2397ba6b97971b5761c979a7c937e10033a3468b83e1dfbd492ff0017afd5e6491f426bdbb6e906ceba6c41be8d5a0b2ef5df8725b98ffb0d7f61573c38998929714cc4b772088655cbb06a48a279a8e27686c801177ef452c6559b97a65fe706eb2ba8429424a6561c87440bee436070430308f4986265ed82ac31670d468f8655e2e6c6ee6fcc95c8348604c07d3c2cc2dcb8f886186f79e69a6d183e17008a1fc1ac89ba6378120fe066f089e912990639e333f367a97d66c0669fabe27c11e9b21f3aa9ecd2e5d832a6bb083f5a178c32fdab7432da65509823e42082e93ca4ea66e04c7a7b2910099ba152c83b60199b1ba649e3fe72cba231406d1007fb37003a9eac43bf7dba26d74405ac396b77bb92d6a53d99bf8e5070350abbf60127301e33777461052fe5db846a8bf3440f81182cba55f5406def66eaafe8854a840acf03f5e3dff0291e812cb2f63d59a559ea4c1cdb964421dc70a2610ac2f4f82103a5f259627b155992f2d9043846f809a4d6653d9cbb595d25ff38303f36fd82313f3ddb4479ed08c95f8d6f5b43731a3c3c3c343d4405bdb37b372db807ad39457ae08dfbe9d7334f3cea573c9b69de3c67457858024ac72659f8b4b41b208a3b3d59601b4a1f954c800a40c1ee1f9662d6f3cdf1bc41ca8be9c418eca2cb629d217b147c5b9f46310ae37626ed1ddf97672a53c2114f4f98f57220cb25aab93f8844c85a0f528bf0f6f65e9889bba2215cf6e5bf0fc012b27f91b5034ccda0c2948201c6675622b1088e1e40ccc6772a2e13fb8aa26cb6beede64cd8387f38979bad6f23920f2e1099d68834c21c836aeae254be3019755f9a34876e1996849a0e5c6e410bc0f654ab1031f4098b9893f7cdf9b62bb5eb8ca7c6f1665993b5b98ef19a458a2308bc1d7798eb13dde806602a09da52ba03186e68bb218e829e66df5e5b9a385d22b1e2036fc507e982d6f4548ecc0151c20033c0ff8bf5f56f9f3ea69e3d6d150bf9308104ca2f0e95bf3bd848a40357245d3196b2117e868e5f6b87aee4bcd2c80be02563b3d1eb802bb203573b0b22773f3e5cb67909e9e3e8c6986732da70d77521482bc8734bbced22d64753c98b916aee08acc655b0eb508c97c47bacabb777ff3cde1b70ff5c8a1c446f980ff7bf7d4f0abbda9798c4fef9e1a5ee0a7265cfdce5323b72539f4ee098a87f46b264866e0de090a61422e80fe6e62eed8331f006485705b6545f3bb7627ddb5757cf491dc774916c5b187cb120869723783bb0dcdbfbf7efde2c1ab87d83d721a20f0838329e710ce887b70e56efdb3516091a7d216b718057f20714c9414cafe42622c7fa311c4a03daf9cd496933c0115c22cbb179016003b9e49cee783a3183f1e8f14d92122878f4ff5799224a8a7fcca0921781e44c45c0a9b45810379c7a2441ec16f9536592409b3029601cd28f7a6a9ac998bb9478b748657556525a84f2c33a3e9189a3fdc2da1443352348ac5244be49ad7923af6004f80933e310f1e9a8f1e19c4afe188e7f6f6f3fa771315a05cb664e560e161e5fc55e4426e0b5d1f41ce65a6ad4f4e33593a342f94d4ea13d63cfa48ba9fbe8745a51a8d4bac6b975fbbfa0323f65f172fa026f249379eddc0dfb12c13a9e9033327b9c3bfa63ef869da7925cff56a072bc55288f945b3a4d3d6428a1316e064828b5f158732424ce388eddedaccbfdb8f6e9bb773c6c0333580d4e46025d732a7b6a499211b16fc83f5164780f4259c466530131b30f176127a22b7b96854cc701d2c12a8e957a8ad40a405c7a0335c8da2979ad6a7aa368b2a0468ed4349dd146be797d9f512cf0f1c82089e1d4e0be82120b165e150a4f22e00770e237fcebbcc235b172b83ebcb300e89030128d22219a15a20c4067ffe0aacf394faeef5edc6c15099cfe74d3d2d0005989765eecc4766da23dbbd67be37d31e4218cc939bf63ed09f7dee1afb5cecfa8fcc4b8708d187de34df16282c523cf2bf7d5c14a5646bd5e623f3ddb430a1aad4ef267ce037df7e804f35d27d1bb6293fcd6ddd7cce72340e1b589ef2c1b478ebefff34290b7fe3ba4aa29f18b3ced60eaf195f684c9dfdc5e17ccbbdf4e9286681df4d7b7976b96af4dd535b5df1b5c3e35ebb370d8222007b55fd86f7da56d92f783c0b7dff6e62da49e48b4250ddf57e1fe7e5e2eff2c0455e2eee7a20de50dfcccf2bf606a60663e474ec0dd718dbaef3ef26265a75fefcce976ed730b2f3769f49f3491f4a03aedd03ed02773e7c9791c436ccee4868a7fcc346e2d7fc59565cf99164704a7f3731d8f3ba6f197c89a7a4c99a7c67c3efeecb4888744fc6dde7e5a7e713a7a97b64efdbe0ba897c1c6f068cbe7bb89eac172e4d5deadf7d7705fca5ba08fecf89b9f3547e6fee3a3bdc8eefb245f46c7cccca751fe16edff3f9fab97c103b0bf249bcb3e4937885e593ddf7f732ee139be710f42f69a87ef8fa150bdc6f21c93f32df996f228bf3db8951096cde3ef2f377cf8aa8c33221f3d6150d5f49f755563f41a6fdef26de7de4bc499d023c582ff9ddc444a3e16fee1e8dcad0f97cce5cccf7de3373d28f00f626abb9e4d3753ef2f9390513ef006d21230e19b792a028051dc90afcfdcb274f7efffce5e7bc8469749a2e7153596198f029309ce9b162084035e411a94362015554ab0ee543a6d7815305140e3e4734e6074466fcd97b3841310898671f060d6820e0e2378e61bcf9b42050c50a312c55449cf1c5ebaf59c04053c2d5e811535d1a4598a79faab527a5a1031b576bc0fdb617eb208cb6bac4db62350f0e0ceb198551b6054586f83e59a71df1737080aaeca16676484f0e492d301ae79abe3e73756269ddcd3f3030bdda28276ffea76ddd8482125d517570605e6a696930b38b8154762278b6dd0ccd73dc8d150d57a8abc6dbf1873b3bfae0c03cf786658b3ddd8f307d60725ba1b4f32ecb3fb19b8d58cf52a1844fdcc3baba92922fb1ade904869992203b97789eacd3795f8a4308e052db225d946f666d2a6c0dc5bc379fd3defc830ec8fbcd14b12c6985b0d9e6f9b4f72d47284f9b21fd1b6abbaaecad9a72b0e0b8fe2f5c35f07b549fcf706d95a528551b4171f36ded661ac3987f4086d11d4bcd716d0bbd15ba3eb0408d945433e68e57a45d16dd5badb33bdeda8f59f6ec222b5051b8294d6eb745b2ea8ed6c7c4df87914fb452ca83c928f0afbd2df7bada32fb8495d970765fbcfeba754ee51c7f80e86f4dca85f726488f1452df26dbd0f331a66960ea2a38e7c7edd34e5b524d707de5eefbaf406830b901106948434b3388ed6029730dbf828fe8939fe15f11a0e7c6bf6bafafeb0f9498cf121bacc49ad5667c723888c05c23ae9a879ae3bdfd3692875e8e7cb2da1657317b4759d05111e7504109f1cf0a580c5d5a63125c3bcb3a2e806c4e64f8d7e06e224b19686fc85bf17bd673497d5616b99e70e379675c38c3857b47f3314a2bbc01d1de03d36cc7e3a7d1fba3d5b610aa366fe7f37604609ff18abd3b7fa212dfdf8201042578dd9a46ee4868d9e822edaee72bd50511170a4560499e2a594ddacdea268dcb16307510d5b576b17a6e776d42c41916e4d86f499f447803d20e41f27a035a0760079f39a52f827a02da6b809b11100ee310fa6974ebb78f3ed8538f3f45fc9916cf98451158608113d4612b452ca9a179612bbb46a91286c2eeb81227f926b0aa429f09821b52289ee91ea8e1cdfb48682070d33daf87f2a5b8dc0291262e41e2a6b4a1a1add2674110c0d18492d6560be84a2d60ec9d96f313917342c2cd1d4397a2e06ee1c9bc5d8ee06f37707e620d1e74cd82e71bfbe72d93266ab0a3591cb9ad2ef913f7e1d9537defa59b50d75145458e3b6fba27c5dad525b0d46a797659b96396382aa91d4802fa256d66a1d18998e73f3bc0c22fb2e4eee0aeedee5054cf24bb8f464167637acb1f652f7e6607fef3365bad85e7ff017bac7eb7ad25d2fcefb8a3b4a4fedf632381eadb2141c22f0005dbb6657ac2c6f615c8a373802c79c9d390ad2c744f81a3353efde5cba7efe0f1ec0d7067ad76ce24a891dabd2a3a7243f33912894892e660df97d1be6f968c298bc3232765ff68452775570f06a4e0cb974fdbea047cd802b9de9a30e1cc972f9f7a6ec14f3ea68b95c466ccfd6e9d14f19821e9623e2dbe94ce4912cf46a6029331a6c50be5fa8213e14b1ec41927ac9722fda250a637f749817dc3b20cca006049b836c11dd57451f4181715dab40700f002591c206f48372756228526e646f8adce6ff49e7b07569301e31712d99ed1f22db4d2899a5ca12bd7be858dd4369d03a642d249c96de19d93e095622224dd5ef607ff094741cb26a893104d837e1272a315463a3830af5990167704c4a9f7739b181e853bf4cbb60338a833c296f369f10754d4413f20e40e4bd09ae4933b7223c47295b4543040518e592b71f85a65286fcc29258d9759936d15aa907558a297957663fa6d6840fb0a3b0bfd8cefb1c38c674d2d1f92c777e259da66154fe01d1ec1a730b4be7cf92cb8500860fa7c50de648f178055b8c3748c2cdeb9367961a630d29461b7c9084311ba6d212c06ce4e5c91cec7f0b472807a48bffdc844e3da99c98f6f2924d45867652dd8eb5d6f0cf528d13191d570362582bfbed991b6d953efc8566d44c31beeff545ce3a9149c4392862fd82cd42073d7dcab849746a859baeb82fca4f70aae0ae749dc9ed6996f4a38ac66ad75baed0662d0bbaf1f18b9462715eef1c9e1a1bab7bc68112a9a7074ffedea7ac7f4bf5d5da417be83ab8be650c995c46e4594fb842f2876ef57832aea3536f1725e359b210b925e352d45a23f3135c2a7ff7ef9fa9377b0fa769fe585d79db88ea6657ef9fa13c107a4c711bb9dd6e6ebafbffe7af0f9e7834f3f35fffeef93cf3f9fbc7a65646c74f384109e7582589180eff57b72b7282de0b2b228df81d6c0b74563dff426bddc5657e40503eb11ca7a6f5a100c9e285372a6d6f0f702c4e99fd3427894fae7c4bc78f9f8b3cf1fcf9e3dfde289f9e2c957fcefabe75fbefce4c9b4882f9c844fa74574cdc41c7c63a6d3e6db7f9d4e0fa6534fcbfce6ff9d4eabe9b4f8f65f0fa685de76620ea6d3ea77d36971302de411b87a3aada7d357dffecf8369811487c0a5f6c4e9960c8d8db2478686a8046c66ac482cf0de84c089f2e9ea18084f85757c04fb0e25af42630b581a733c612ef0b37433d55b792d3957cab5b23ec546e5739e7e6a86c3a19247f0c92c4ba3043bad7fa11a211ea094faded252dd27a42a4da4663d10764ef46d1a718ad6ac2d2c6fb48b75b286e7dd50674b4b1512e9dce4d91ab38887ac81e344332525aca12e98c4a633f1338cd4b994cbb58d9b4088ba39539fbb938049ba033ac6a34446045b64e017c62f03170832201a676898470685ec8590372ca9ec6a076bf31b3fc4881027063ccad4082acebe2d943558e25d1cb1ef87052a8d5085b570aab6c3364cd29cfbddb077c3b8a46a9bffaf9b30a6b1b5c58d22e61e1bee29b316c3857868aa2c697a13e2f1cc3e51182f1226424f970ca48dab90e8c5841fd9b2d10f054fdf3b6ff7db39b42d39734824422448b657744f015af7ee7987e1a61672bcf77e62cfe18161cb45cfd360c3de0319d6d8df92e10d7ec9bec4333b36d2cfbfe79d665d7488ef39aeccfcf2bd52d15cde2fd6b7fd5e9bd7f2225a4f6e809f16a6f75594dc9babc768aae02b0d116050c1d31699d4ea6f71a539e9554de12115537864a58e3712067daa6884fefa343a260bec14bbdbe97e15d51494e2307c863f321d929c6f952aa9f4a1f8022a184478bed438bbfd409bb2b24c881415948c97555516a1cd9354098c8bac0dcd7f82ddd8ce48e8dcdced0f2a49f2beb264db391939ea92454e963b3c08698d2c51d24dc566d7718b0c168f601531bcfe974f7d6352e2ab08d4a17ce6800c77a97eb89739daf6e5d0fa53e4f9b5e5881f4b2d2de4fc838c188a640a0d78a1bcc14eb5b877944161faa2936411a0dd1718d136ecce70b4066c12c89e9aa6292f595e1a9300a86083de8b65853ea648044329aa9f17913a4d3f3bb857a1e189f608bfe3a9e64548b6d6165b301ea5602243031f70ab4a94a09dfb78452277adad04c66ecb5c33c10265d590fb841266776c8ba8499c1486b18579ceb4a6f6da7833b1c6223ab3b94a86f8e5d3363ed4ee394d7a8aab1e6af0c26f366163872b0614107e07dcb52aaa8fa05ab202f914756f3282dc07ffebe7f5168e49a8c61cc8197b4d733b0ded0b29f18043a415db09ab7095b266b8279765283f2395bbe3df91eced117817d97e7f8de2bd93c40ee9ac9cc4368aa16c32ac20ed45d3566c878f23bdabef94f8ff5708e2aedaa1c641641defe88b0d871e24dc814879a16640f52f7b1bf76185800559823959be2d6fbb05ace880b099a42476548515fd4150331c017fdf7cb43523418e50bc7a575b12186ddbc3ef2d44d070ece1c22511f649545f916eb6b6506a7171d2ae3aedcdb9bf6500a4d17b6f9679873eaabb28854111f6276a7cf89294fc90e500a9e29130a12512e4acbca35ad03df94b8fb86ce4785104c627e2c8029c6d65a6fd23ec1ff62ec78f011dc9ec96e8f8dea94368df83013035dafa791b7b53c8b521b21eb157a54092967868fb65bae512e41116556012a236414705402a0312ae58f21705723357d548790b49a9f5bbadd0db9f3143bf8dbcfa3b32a409bdec9be8bf082bba2b877a1f38a873e7367b4f78c1929c818be52b7c4875359742c609cd85ea95f79064464908e5198521e8137cc55cdcadab8b7a0f46602b71d69c6fe46ef37cc07717d8ebddfc373fd859c792b9c7df42412c0f26c87b6585596768fea86c16095f2ed0b3a7b971ae30235aaec74763249f1eee9f9bf8f93f77767e6e3fc4d5027e625fd4382bb49ad996a8402d8c4b98a60369ec8e19ddcbd0dfdf1cd2f97abb9941dadfa71fe54783ed2634998ba32b2829897a0aa60155b231727e69a24b3d080423b5fba464986569545b4eaf02b3571bac28bec4e42cf4f48e62ab55b9de201f17da4a2b3c2fa41290b47967a2374ac2537ec3c82290454eb0cfccf27d008241f48e02a0f78b45f4e73a64e91adf15c8f1e461ed5c9154b728ffdc9b004382a9c7e9fd7945f098f39fb1d36d628b52fa8b33362dd515f5c1c8e8da5dd70752cfb895c30fefb0f3641cfdf0de3fb7e37f0ad5a43aaeb61b5519fb808bff9ee517f066efd76d65c06d55f4911f670bad55aba9d300d142e75b8d1a538ec9def4bdba5acd433c515647e247dda979d71df2375cba3061e657acd5bbac50abcfefd1e4cc6614a1b35b5a57c4c24a8a0c560e142ee542e4b73efd0df5196d7d3560e949e127bfa336c09d6672a79f3f2de002c4cff6c3f281576bd073806db9eadcd6ab1d161a50e16802e4b4fc66582a765dee13c6516f97580a73014459870e0e5ad038d416677103c84ff8bddab7a395d1d0e6be40d33b60a9bf591afe79ebb620f1a8b86f75c9bb89c397be96e1fde2d04fd8af38517f1be91709dabde546c44cfeef15c4b1d49fa1f8421004e54b74aab4b09cf60c6ebbd476eaa766b5991fe0381ee0b08d24bf941dab229b5baa9aa13a1415c5b4c77f1f4d7b929dcb87b34a364ba7dda55be267f049b323448550f704f81adb5ef8ee5052339dfe0894bf580db599eb65cc4f8f86ec6f271e9ca4bcda05f6f2bf97376cc1182628ba6c1c2e931aad045a502ea26d51b5de424336ce97570c8341253a6892f645392df7bc23cd644c26b0ac9da922614f742f2be649f5e450aa9a35e7e83df2065296e0a68035a7c6dcb4e026f0b786a065a28b1438f62b2d59d23134a6e51851471d6398f31773a5e1ed361a89eae6b3148c805469b664537875c9a444afee836822e95cfab7925aa43e4ea8bac1eb57ed1c8e38170353be57904aabb6bebb546bf785f4354604fa17a69acd5ebd3d708795e3abb9c7b743823d2dff50be4fc7c497faa264a7320b62b2d4719d2fcbea8ae5c8ea8fa6bda22cdcb487eab128fa54cacfa477eeb6aa60854a2f0981ccd4cff63bc22fa567f7106ba10bd61e2d12cbd9c99789685aa0c50351513b35d65e644d455670c6a1e98cd422e147071a6a8e620bea7e52762112a8f647fe8ecab71dc8cfebde172c1067b4ac5f9cbfd5cd33b279eef38bb008ac4e247593bc96965273fe4edaea648eeb24915e2e934a958a20489c4e6cbe9f1fea5356adcb854d2091055ad4dee10ddbf16e6525b50ddb5a87f784173fe701f6d95677dc5c12ddf4e0c6c522c23528842dad4ef17e012599094af2f34378e96c5dd2b1942b7e7e346dda9de65e7229e46a0e2268949f7f3a999994b2fb134b902e2f6f5cc572e5b96bc0f543e7e6cbcc833e12544a5076e52ec74535dbdfc87741084dd0aa3b79192a3fd1117351bef15d4b95d40de2b3379b63d49d4650bae38b404c0e145c6541164d23d12e28523904c542ef0268b4150158128ce13bd6c666eb25a9b9214dba88d404ab50fda820898ae68310606c0bbf495f1dc4eb84b2a8829ed6816f75f840dc3354b6478125f5f680a26b5b1e4e533baccdd67777d64a26e177da2f1be365d1678d502af5434ac3d914d5d2de5184e9837f1198a46557f621a4bd8a687df41cf4c5d9d6f68d393a8dd0a49f7419be7dfb2d65951462c129f295506b0494594675d4ef11f870e94c1ba3ccda2f5185324775de9914cd06aaa051f25f526774a7f2e4d1afa83ce9056cbfc7f29cebfaf2272a4e2e9767c9853d3a71eeee8a939ac11ed79c94ce9290c7c0bbf09f49cf5b9b9f94a97bc37d27f698d4dd2f0bf3d98bd78353e93aed6d309e1269d269695db390a5982ab4b1fe542e707ed8d5d4d7f30c26a35b6b3bbe66e558f4b0416f9e946dcd71950fbde5e899cdfe82da77f485ab6a54c9ce9a5b36bfa98d0edaf7ddb330eed03f196d54caede5aa41d7ca7608acbac81816a317888088395b56f2822c3cc4378045191a1e48ca08d2dd3374b20959940e294ce83d7f83d8335dfa466e846ed9bc0f0f31580ccc8e6b5fc0b8b5ab2e9d09fdbcfa413da3475083b42ca48e9555022e76d1acb67566eb75e8a5810815dcece636779c0d9468526e00a960b6a6ac5a56762d60a724dd4d7b7f94828c5f4bc2f3eb95433b8eca99eee74fdfcf73940af863a71ba15e24c8a45da09f9d5e267ff07bbceab4f7c71f7ff82f7d4e881c4b7328a26a487b401549547b86a58eea3e85d4d197f4c2d0b12a4ba56726436b8033eb2b79b4ef0a9015a8e0cbde6feb0dfb6de47681667d2c7335ed31ed66b002ae92ac5c7285de443246944c28516d6c5001e7b6b7e8038757b8b6975b44866c4e9eb64649125bc0ab682a5b488b275418b768858ec284828261e0a84315f5c2900da3a474d20aca84153e11a3c9d9ca071c36a910aa7d96e9f7dc08b72c148a9717357fb2d5255a9d1383409d7382b790789b5589780d743f5aae2d72368ad14aa8522881bd8ebadd5cea067d4be9aa30ce88dae15a24828d30dc3a4bca9c6fab2e92c40ff191d8a14d55a6db84855673b4c36245a3b68c6add09951364661e8b2c53dbdc018c01710b78ebb0e29adfb3715556a6684cc311a316c46655f96e2c7ae2fd0179da0d5dae31df5a02ff312bd06383b15fd5579da3d48bbb81db4589fdc89e4b922da49a9a0424bb663f34af533d54ae9b25f6d7b89a6147d327f2bd44da48ba54a17a2ceeaeb4260c4d85db60eddc3756a65d4f191c18445a131f42af6d9e0cae062635541b8fba01a2ac163d310604930c3906b29b043220461962da9879ddde2cd2bf94d50a53c266795923d15d6f925257747ae5991b9c6f2fb35316ea08ae0913c12415a2083d7284e0242741ba87c6fcb1beb1d93a02ead94574bf7d2022dc972b541965ceeb69e8813b346436707924fccb943095cc42db6e2323cc84f283f73d8534f287de40150477d4d89accab9d3647ef87e6ab24b965a87be89baf683f8cd6638b82fbda656d7ec76e08f9d0bebb35b5558d887f1fd419583ed25351341e6cca9824a62c0dea2c316f43a958ae60dc4f952634a97d05c427306b4ced0e69962512dff70e96daf7da4718ad48fe8211d02fc76c928dc4f8228114f4d241b88e29f99ecf681ea0543b42187a9b66650b737a583f0cb14791efa283d3b2f8f187bf0a37256c0f7f2e24fa853e30d84ea0d7ca8e1739f86969be78fe5a3800f156ef34cbde2147780913dc112f897e1f01372a6439cd1d4007c516e305412b7ae1cf003309677799db1b1e4ade41804d1835c8c7d1e3cbe95c5b547bf08446edf344c9863e026d861d5e8e4581ba3a17ab71edaa6c792b0f22b51099964cc228ababa1411f91bcacb7da13ab6d8406d028745476057686acc7e75fbe7aed9b7b0a1094ac582b586e13e221f1bc481d3f36a3d99f337f1cba0ddb6351fb3e6033f0e2d08712c73a4c9bd21ed018b5353860705e3bb4bba0746e5913fe49b6b0f96d9dd541084b0ca1b3926c0b68f31b7b0bd5a0d595bbccc3093755ed0bf2160464fd36e5a3c11b407ed81d4d50a5658836100e547629bd48537703c33dd8a89db1c1a75dc1b48d892deca7092528f05ae7029acb79aec6c96abbb68517fba8fd01d3c958d8215edc076b5e1a784696df86062da9e8f92deb46a8f2e69ab4738dfd9c96289c8dc6a0b16e6e6f265296651ecaea8ae62dec1ab80bfd601ee1468b45e5aed14001f604d184eed3a4ff1085afe8bd8edd060deb5165f11c94a5085b486a7505eb81690830e1d8f488c2d30f9e12ad08a51d753229bc824df0c00d2f87ccc30404d237af086eaa4308734c2c46da1de0a9f29538e2172fe32aef0ffb06bad2d78495e2657eb9a3c549b20d5c5c5f2a8cfdd0480a7085492bbba473816677d0d53cf5f11b05cbcc8b7e29c54fd18936a9c5e536ab57ad54f6302f6e263d5e69e370cf49792fc964a256c28f160e22be0d91c67a6b689eb13122fc8dac0aa21112f492c832ac4d7a13a85f96670bdfcd55b1f46e871f21e649bc036e466878874ea4f04c5b3b4b8170f6e84e33387eea98be64fd5b2cf3a56b387394cc2930f03deb5db599daff282e45539995b1b004f2fe24fbb03315f8c791d8d2f2a5518126df5e8fc11b6e89c256f067a4de6bb961a27f30ba34c0190e93b4fa627992c4b2d49428e415fd00c2a6844af8a9f838e83d496f02a3d7f226459059847a2dba3d15295ceb5b0fc146638e8f99800e52ef058126a911a64fb874c51625fd1b97ac849b913a90535c916081fc1ff00b832985e7706462b827cea55a11cf6f73b41ac3b7bb4af30a25923cfdd2f385e8e148753f8a11cc83b4e6649f7ab44da8b6c5a22cd1c619d3b223249ea2f960b4eada56577d26324fd6592d434bb183c2b6bfb1b7486e60437318d6ea166bb61e0e4ee8b14474527abca1a08fe8e8a74b0d79612d39c7a2c5a59c3183a4e5a26e6c922340297905783b460cca0db725c32ee28de8d6eb5a043814aa1eb9f0b2e13a63db099dedf571fd9b2f3fbb8717d2548d47f4c91b5791eb19ed9800efe02440e7c7afe77b38630a34fb0176388bedb6d6736b84d5d91a3ee5024748c354add96c5b8aa9a0241de3cdbd8148477e567de5364d96644479a25e0ded9d6e56940526cdd0540d1d467c33111f82dcc97ed1aee33b5a4f7499ee8688d68f10739ad5b56db27aa90de9a57f313bc4789ff0275e16484e4bcddf7f8b6465f3dcd1b38c649aef3d21f6877329ade15262bb6b846eeb7633b79682149a468681f05921ac01c0c9b6fff187bfa2a97201db121ae1dad54d7609f76eb9ada0a8fd0fcd0d1abbde54255870364189e6dca5e88ec82035399e098e283bb9c8cef64772685ee3c34d552e723429c7e26c0b69b0871784dd0759889af62129a8c1716c557f65d142c3a7fc89f59e150d2ae2718efc5eec87ee6a7e55d10456dfb6b37bd7199460fb2b1000cb26bb66ad708137ab0cedc058e0935e3fa2a3ea95031b05cc0583e6da55309d21f0c508006e82e3a5f0805a539a98e24bbde9de6d5bda47e81e5add6b6f214cc13af4cb6c1d56d2ef615bf264d2875bb804f5c92129d26b5618a4ba652485d673963adbaebac6f8e1ecbfd9e4a56fb9b32cc99309b06d5698a5bdc67b2e5b069c3f17ba242f1d8b8d84e5faf187bf922ec7303f9a1a7a2f8b7a5413c7d82a343cc6b7978ea63d40cb681fccad876a3584702bb7ccdd1b897755ce89d5e7deb027373edca003117bee614516b92dae5ca3190b68525aaad087994f35000108441028652855aacd918ad4a04a92947434a101556b515e03a25e7bb3847dece965085424b1f1503a445aa86b4d09a9e387835b98170844b2ee645ffbac6b5f24181d4e30749e993002b5ac3e29617a84de88dae21b8a86ad455d058c43c309b7e5f67d306de4123819cb6dbecc7276b76e33531066f09023b4dc866bc670609bf3272d7ce0db0a95a8d5ac05a2d9010482a34cb180aea1f2b4f859629189854bcc527f4c8838dc49a6114a3428d0a1f91c77a57b1dba9333546813d64d74605d568a656d10ddf7a544246b52094ef2704f0d8619a2ed306de33d530a7b313c594bb87abf662846f60d43c48d9cfd18954774a7bad5a9c3984023ae572a461a3471a543eb7d2e5394375e86d0dc0c0956b8f7b60686ee4727c6385d7620f8202840e05071a8be2b37ae1848d8089356f73d0aabbce58063f5192e08a23808397906506e76f691dc6d896b892a479227ecb11f7ff8df8c0ab1a0f0f0c71ffe8f247adb467d86167345e7a7359b35c268934d48835091149aa56175e2c62a6103d07822f89e359831ad4960611ed47e94d8a87a351bb323c5974202d61f813872726537769635f87fbee1761b384a5dee2e457ed17789b1c18c1245786cfe2488af46656811d0c080fd2cb7ba7aa72fbc22e59e5beebb9bb34e759b631ace459fbd3c6d81fffa64e0785c42b9f2894bad26dbf5e1c3d2ca053c656da9662e519dadb3dc560c3896cb6517899303ce33cbb25bed76f2894d213cd09437b64ae147c787c5d6e8f1bc4494f139287534ae75563d805f89c89284b3b4afb31df4f30e40a7695e2c088126d428910aafa97582d48e177b504b24fb89e02be307ea95ecac6ae43611e4308fb74d59946bed1d2d4217321bdf7e9c21b4a1af2d3623b0685f5c4dae14d3c7ff6a47d044eea1a258b040d0470c8dcbe175c1d9afe8eba3c573b64042c4c76e899216ba97346982acd59cfce3d6c66ecf22d1e1204f153f95e09dd8bc0281dcb374f0e3005b720b082bde83af5d014c112bc6a9ac130580fa0de880a5714239ac843c50bc00c74e4f88d0f7d82c8e68124fa4a2ec1883a625d6e6810feb3a54a447dc5b1af8a08da1cda0f9104b5e6f9afa214ba78bc826ff4acd7fb5605060bd557294433cc6507e7207de900c227b597803169fd1be6eaa5b9c56d4f260751b84cb116711992fefd3f1bec4437d122bdd741b12d743de258e8b7259a2e12106c3a6bfe935f16cec281e6b6c934896433568d40a46ab05a2c1d8bff41254c433d8f8fea962e2c2931396e6ae7510d421d74c1324daaed0411ad48de08a1177409c67c0cee4f68bad2446aa536090c83122e4c92a73da75199a8996a75a2f617575159530844860bea59d281a4251145f42619339585acb0ee0c6aedcdcad826ad45b600205197caa98a501a44f3d1c9a17dbaaded2ed5967528da00ddfcb2b311618260201b1956d68a9fb7c922e78232f4bfc47cf405be83f06ab233c4d802be83f9d4aad199155349a89a2486dc1cf7d8b498c8c8de7a54c1f1b95c689e746628e19e055c42019f9c2145fc3665491a322d5872d83e5001f542a8b8436543e49eb0ed5a99849b09de34a7b372b9620e09d0964296e2571146c7c15fb41f9c166e15b8b5e4e566506df24d83d82edf86778be6ccbd7d9a697b89a474d0891143c1aee079b451b2e222801c2436d731c367f6204be6e4a36193f60270a8b12cca85a0ca79ad5b52d4b3d6b17f687546da9632521312fc0f5d19e61a183804e936fe5e6d7a0da52c8034c8118d0946b6de84e35afab26ee65848aaa87a69096d60817364090036d0701997ea0e9017f5491276a44ce0db2a7b8e3089122caa0b02325b81606e26662a0912a19b665641112d8bf568ce012642276e1c252847791b77037ad6789600ee6b595bb3796a17758217d1fcea6ccf1e6911091141515f52e91de929632e6ae7dfd680f78032c9a1b2d61c4abbdf51c172a8a144a582476f288b062a43a32ec222b20a5d625aaa6be4864cd91c2cd9381fd8e196cdb7eaaf48f68f914f069df3020471b6ed7db842a454cd4810719d5a446013b4809e5b0682c415aab445342a48f390a3e4b3064c5a1c7328341464f862a6f09ebc0714398e7a1377dfca8770cb128cdb32db6f2425241a2bd1e2d0997af649ebf8559f31326949e1a11d7be2418725ca4cc834ff3c159524e125a1132ac42f60c55247053b4a02910eb9060addf0904b249b558565b74a5c78e661489993430810943eaa6630d721f03ea6c42c6a7a94fc41d2ea92fc11b537c0786984746258a2a3901edfd1ed057963806bc8957fff9f4d9b3e13aed9bc79f3df9e2f52bfe73edd6250c968ef4d836e50007d3dd88ac7be88361c0063003605f57e53ae0705ac74151837071e5504bcbfb4cbe476694584377b13564d8f0a6b658694601a2576e00d58403c785084aac957b3a6879aece8997931da9178427742349cad95f14fbe401d288980232be0947480a6137bc42b296a8e69a9bd2539424265637965627a325052c7851529d5bb02b30ee2194a696bec437bd93f1e2af907a6abb040a31ac3c219529d50bd43890c41316f3b0795bc444f8ddf32e9580effc7b746489e84e515d0b4f5c0934ad16bebabfaeca9cb95aed2fefabae85c40d746c921097909e943a0eb9d01a6314dfa2e0efbb57cbb1c1715b6ff3264344af4367b106b760d44c23e2b078c0c34e81cd28bca44239292f91e3718d1c031464a74ea15cf2371f880dd23e239c101ed1300694f541f037ae17b2d8d214c08ab07c7728c752424c938d1f46bb77bd4ec5dadb7c601aca4674b686f982c34cc58c95bd77b8fd48e4b0c8785b5a09eda8b3028ddba30a5de03b0cd92d2c2bd0b156102dc1527044539f432aebe9f3117d3e97441da5cc988c2c1442df09e910af0dc71fc808725028494a66eb6c0bcd8f639d3233887b1df5cd51e0bdf92a16b41d652276178d6fa8642be19de0b76f44657091d26813fdf8c37f7945d2da3f6d71760a93d6f509eea514498aa56ec4f9ea0b271bef1beab4f8f34068934564bc41230f0b416199fe6dd16439c3a792043134be6d8bd483ad790758287b23e96a343a4aa21d618585cc61ae9da7048a45a8b494a1f938544a868f0c870503d1d4126f8bfab4121ccecaaae94f2bdf336219d62a92b2da9450a43e022574cdce06d92d8717892b7a3f9daa437a9830bb31a35283e0a49a54d77e942166247521b36b4108daad88186414eb64ed5e2df8a38f5596a1beaf449575d6c9da84b30f2de1b974c0349d34a1264dabcdc0c154eda6647acf3ee62ac2ce189ac70be07ab434654ef76f268dc43ab6acbf9fef072cacc7f04e4cd121a3bd0124251546c3d404161071b66d415fa5042f55a95b6aa4b4fa90bc92a6040d0620160a8aad37a8d1ae0948c0489943d4370b09224b76a5ecb8dab1fb96b48a15cfd58f7468844117e4a956708fcb127ad61c3aced50c703846cd766bd430a0c1f3d2192a1c693fb57424a33df244b96cbb5de1808e38be8af7a2d812c68b4e9da80f84f154a9d0dbdf84e25ea2f8c7cea9d0d2cbec525821a2caa321b8bc3024049c025c860887c7be15a4bd6fa3fc8df708225c1a6a0f2a2284a258b531e894902bd2ba3dc1609393ed546b453aa18335917d608b5be10d7854283851617f615a445a5182d61b2bf5e975470a70c50e646c1c088c2559110f5d2224455e996207487e41784a6aa52415da9c00114bdb145dbf18723af1d43b688f1e4a09f5199480f79ef903bb42647f11969f8f764aaf08ff6938d9b7e49f856a8f31f18cd555fd99876920e1fe4eb2849a101d3e7ba05e876e93d74e5b5528a14e23f1641aa3a956606e30774a8c7b09520b7d8476c572e9924676ac9500b6c05c12af5895b061783b2ea6e72f1b9b54655d9b3a7185adb252b31e79d4c3fef254d3c8a9f0eebdd591ebc485e031eb828919b5b68c99d239f6f9e6982bc9dcb25556637b1c3080b7ddb0d85b06967164248ab52a9699bf85f00205120175d4d400ba5870936f0cd85d50295847e05d0d52e8f3c28c3fe5bd8ff01fb4a4e3f6cc0af3955b7cf6ac6f3ece1128d401f8404f5d2e9b1b0be47a955dae24d3a7b93597aef06c41bccd02585ee52c469a2566b3baadb30491f72441c52fac946dcab5a2dc4c3f92c4209b730518a547cc9ca234b70dc67a632bc69ca538ee46283c4b698bfb992b063a06dfeb4399a6e64b81f0884b306ea748a644cf1c954b27f2d526f3fbc881997bc777ae28dcd03c464843c08eb6c24f23d5041495f115133c7ce8ab05b47ddbb16acca57925c3eba1d71d9d3ce618f3bbf7cce3b6769dfe4cc859b0aed1f71eca9f9545f146601dc0f99186f564a88831aaf42bec44d083da5712d428fc40bbd6c3ae5bd465be05650408ce6dddb8353bb00009907c28212ea4fa29a38428d415fd3e103eb4faa3d63c23595b76330683641ab627d44ac6e44e41a9559a4fb1ffb89ac46d841a68ecb48b30d055496c63f312107b4d3a236e8709d263a8f44b655ef870d0bc3a64e2bfa458c6ef519610ce4fde6c28e3f1405ceaed76416abdc5c711746ce01deededdb0da3d909a957d46a331005e9a701dd12b01dce45922e50ab042b8688f334833276b3c54b18f15aaac107a3e52007cf30756306dadaec0ae50381abe25f3c3f4c9a08ed13f0d76ae3f156dca03d85085939922db53620c14e6020adf89ae920f1fc1547d615b52c04b28a6a50ba827d3d67e97ea64c04cf92cdaf65df4c633d722a11070565ec357273b86c7bdc588e96bb0c42f2393dd6cc118b5c6487762fc2cb2c177e6cb049abc62cc546f32e69da428e519f9c97bc0e5ff170a942ff0aec004d9261689cbc8904f3dad078da3084f00909737d317f292cb6709b0dd98775ad86b2aabbd19d4f7ed2243697fb997cb6b272f05d7c4671bb20017c85bb462c33de512752997cc45f5e7acfd2ae4b58181dc56187ddfd7292136ca9026502b5edf81fc40fbd3c9eb54b4610454882d0b57b825da814beb493e5bdc061d5ba4fab3e21a0c3fc0632d4100eb14599181af168e47e0ddeb7b450c6949aa1043c593d395d72ea3539a0c1fe7a928716aa9df0392835e973998116561aedced4d5981ed596f37ae5a660962943a1224a06bda832a32291454e240c6987844356f05dc7befa13212131541f3085af6f906c469326ec0de6acf5b929495540306f705f96aa29826b1b455115eaf7451e42e77f437eb1b575c675559c0791a942c5eb477b10867971ad45a12f7b192aec01c487407756caa64050a0548f8fb7743e61542f4b2f29e363197a70ea1db5114078db5bf9bf63494d3dc4e7b93efa6bdabac48a7bdc9b457468f98f6debe9de314a18cac57216c6b883f3636b9926020b042ad1944050e22c5cc7764a4d6f283c06ccddbf4e0816f05a433d3edeb2a4c09a9861cd9393ce5115dd322e78fa5d325b0e71fdc26dbb2f694862cd70eb21db44a4de0551586de8a3905742e39eb9007a8cb65216db9386d9b6a78b23693faa3d1ee1800b2460f9a609429f0b7bf6cd00c685f8c9ab048666f5f28ea6519f53b0ed0babc8b302750068473cf85d89be70f3c96268e9facc1e4e0206a4d8326bfdab6b7b5a2bc7dfa22df5e664a6878bc4173c269113eabe0e8032fac711e65fd623181840cda6fd8894c42271420d135bfdded66539b074989cce0a6acea8758bfa879ac7fb5348416a45cc2ef33b013ccfcf1b367b3d7cf9f3f7b35c78ea70265864d3031c9e2cc78d873776d993885bc26356b3b4d6b37fe75d90901e513012af0bcc8572c0b379977542e4a12d4e8a11842eb6d2913003e0070e677f4cf65c8e0a75a400b96bbd984b4b44f95d76d3e968aafac98819c4dd26c9573b9f39e783f81e62228ec9695cee9346b7273684710134d65eb86109b2e12a5f7b6021581e0e9969695c71d3c0d81a7f0da09dda46adb3d0304af2e6da1be68fb85722eb997789a6f90dbb1b4eb2ccf2c62f5d51a9519ca42c9ae602bf97168a453c3a7c1a8a33bd1cd0c9337f7b8831ee296e5036e22d69914e1e0d908c5d0d7cfc63cb3fe9854b26345ad25d41620b216500fd252f8c21a49a13d23cbd5b5cab538378ec5a22a6fe0da2b36bfc53ea709299e14212de99cc99887c9b3e2aa8e0a83abce973709568cbe18f002047825aca7ecd50c0a23b11bcb3a7ce4a1d758da3264279014eae32041122d002b2e6d9e43eaed9322e2f25c2dbb5ed23ab4ee21b07361514ba10401394903836bd45888571dbab864f36ffe4dfe1ee02c7efb40fe981c1c7cf79d9ed12c7dfbf62123729284a4bedcfc9b7fb19b8d5e65371b5e1204cf4caeda4d916fac60222d40ec472367332c2c76449030f1542ada0aa81629f8bdb7dff67b3e9571864ccc99c61c66bebcd10c7a4199812c18b6add024b237e91d8eec78313a3a1e8cd2e3d1e0ec7c311e2c468b8bc1627ceedce8f0e2f8f8f0b0d7ef492a18bbccf526a3b38bf3f1e9c5d1683c3c3a3b3b393c3eeff7b48cd00c40cc0c7abf465b2196681bc23e9bc598031a5a742e68cb307df31dda485dbb0284bda8b6d90ac92635aae5aecaf22a545afa16a5617fba88d3f8ef59c4e9fc7ff5fa3d5a7836ef4d8eff4e459cce0e4f8eddb13b1da7588baa4477925e8abe3e68b885e59104de9f2be2f4a168d4ce5a3c627ab2023277a245da7837ce6d8402f4f4549c37f837a88045daceae5985f8302ade2017206e4d2c68926788901f528351763fd0234c100563e85ac5573b8215210c12013afca99cf5d63447e156b852a009630e74120c3f67e73c80231f99f9c1c255cdea80c0f90100c53707328f07434189e672f91e6e550ca4f9eea52b26e6012cc989a90e0ffc6707dea07b88a72155c16683b44ceaf8c7d1c7dddf7308039ecbb28aafe87c71d7353889c892b8e3aaf0557cdd87fabadd6dd38b5a30dc5530ecc3966e04c0ab456e1ed1d2f2005b6d8b7451bec1d2b0f5a4549c4f56cabcd446dcf487e02656a00d174333d7ebd80e638ead354f5197a31a80a73d104d389fa02545846a450f1b300a860002b28fa4519567250fcd17ae112eab3012196896f2cdacfcf19e79522716267d5998971abc84b2f924be9f46f3500c4cb69dbcaa328f85c32efcc35daf9ae839fabcc7c5a8255599341ee9c89531611f4fd916d1f0086fea8b19a989c903bac9518e0ba48838bb35fcd091d9c93ee792e5a58d22b131e91a76aa33012240788f6d1e090d4df0fe03f322dbb87a62bec7bf9f69cc27dc6162fec7ffe89beff9a54e95a91d6a3ce0fe13f301be78b55dc800da260413f360381c3eec9b7fe17f031a2ce465e2dd327cbca84f1b84308af3bec931d225f0d315a8d581071aa7dd6b4e30e9607cbdcbac311ba4c77d6f1ae7fb640e9b378d30dad08501f94e50956cdc4a8e936c093fc29a37fa66dabbcc1aa9ac861b4e7bdfeac78d73f2b1f6aac4cde5cbb0b7b807003f3012a5dcf6d4e7e639dbb04a0a8b9a552e5465320f1ef5cda3477df3e143e0228bbac91aa6f1d7e6814c6b1ffd461f762006736dab4c423a0f7efffcf9470b5b3d14bc26cbd3c45684c241f6abcd837fed9bdf3d6c0bf92e5cb412dee165190336fae1c69163d1293d20f6959c09e13473b37b7c50c1171f8672e11812e8fafcc5f397af1f7ff17a625eb77d01c3d2b6b93c9257c66591142da9b4c5124b46ef0998bfcaaeb3dc5d3a59b401f255c4df0407cc4ba048cecd59af640d7a774b5b4316ab33f3a9efb7380b0f98f6e6ec08aa20aa576c81c0b2eb7c48cac2adb9119753a626d01d90075d98f99fb6755bcc341ad0d0907b3ded7daa25a0f526697953047296caffb67802325d04e8cc487c05a3e377d31e861d751d6853dfe7e2e3ceb0747333d09415ad42bd575346b1fbc293a69051a4b99af42394d34e5e3d87b1dc62737bfeafec0a49e3a61cdc59569cc735a84efaaac062bc0da091803f6f997c42c453535742763e1088563b71d333d28093c554208af301b11db2b0456730c5c6c45452f3e917af0e5660a8918fcf5387d8f6655637d5ed01c4d41b55353c5c51e98ab03a4a27677a0e5e55703dd9c31cd79dfb6b681e3ffbeaf1d7af02f149814b6ee0fb768a197888a7eddda6498f21e742f628902a4fa0f70c101dd42ea07ff789fd8a9ca88e16f605ce3356d18c1567df105ea77b8c2cef10bbbeff10b355e1b6d9bd931e67f0484339a5fdedc3ba33926213a1741418a18648d62873db0f1bb4180f624bada4d21c5cdb8a36defe033f439fcdcd466ed2a71178f026bd1cf01f656d05737a88bbe023efc8d381f44473f614feef23b032735d9656c20215beff00dc29c171a0ee3d1af5f06f7334642bd00024d7062158d248ee65e52bf7c7076e6d61e6d55a38c2b04ac07d6ae6f79444edf62060822976e3c70eb54db204d9249aa1afea14152e2812591ff18ecc7a7f9aa37320dc610d61a425901ec81100434cfa03da9355c976cddaa45e6cd48058c53313bcbdad10f5de7b0a98529984a27401be4f5665a92d6e3b5a0712523a028377d4ea77d1961a65f549f89ee711c0981074d188330590aa1d5fc2a17203fd3de329c106199aa7309e7d100711fecbb222ed494343c2c0bd159b474a466946718cef48fe96dea8b2951442f3c07ed1c04af1b29f067de7fd03e1e96329431b69e4dab4d523820467f18e5b4816eb7feceb3804d8d3470b0d7c4e9b5e67082f498c0fa6da0eaaab645bbf0cdf4c7b9bdb66551647d3deb77d13fe143b77c00f43615b3f1f8a9577e281b282b65a644d851ae90ac8b328c6174ffef0e4650808b04c95b7434253429a1071aa4b503c622c230cf053f791546ca9b6a7d0381816d04a6999e01df04f71b984820458e089e493d4d3e2b3b24412a7fca9c5441010807939c0bc149bb54c4ab52de41fa9bba6f9cfaf2f57ea3154f25fe629b75f27a8f72bdf400bf18b0f0fee75c37fd681e7517c342d3e05b60a70878cffd06e51468d44d31af636906ba53cf0b3f68714361e91c4b19a984e07f0403d1e62bcf2d47f3aa679767c1fa609436ea6e1cf0ea8d9ef45733ddcf94ae41a61eacaa50cfab01a7afd1bb0507938ba62fd3ab0f4be9f636cbd7eaf6da4396197c359ed6c95ac7a6fdffe0294f5e81f87b29efcbd50d6d1e1d959727cb8385bbe1bcaca1c096dd70ab0f69157f6d2e5682e0cae4d95b1d383d4d12770da38cbc23cdaf3a1ad48af04823b4ac7f0ac49a043dd69d2687d751f00fda299b55594ef4da1adcdbedeab30eb597b12c8016b80e98b81f3312d1e8347d4694dc771fbb23300cc7ca31ec44e9573d82af6e87ac9e212706c2df5e3b447408bda091580b2c773979dd52e9dbeb732ec172046ce843ec6accdb2d45ef3be469640d9bc8d44e81888bdabcfcf03c6e6a5f92d8a65c2dd5a65b9d43101899e4bc80e394cb8ef90c5d0d453660cb71e1a794ce876d487af49ba7354168a899211e38cf508b42d88542468c7a0c9838000a5a91576994c932f238d2da7b0061b46b7dd4feee5a579f10d1adb645acce7f369e1bb6bbebeddb889f9fcc9ab578f3f7b62be37bf7ffac5e367b3c75fbcfaeac9cb69113acc4ccc8795d39aa18fa6050a6643dc7f28d48247d3e285bd05d83099161f6ee49fe4693dd2c731b2df769962d127f24ea065c9f6d5fc3252ede6a087b006c1e44324dcb8ea9169ca8fe490c5bda7a283c47ad6d05528d25f322b15e1749f23ac5e679477876ebe73d4ef47cc3d6aec36ef9b799cbd87bf3b8d5ff141dbcd067fedf4e59ccbce9680bd1ca8b9f452b3bea87d5476368a5f8429d62abdb2a29918cf02a34bdb81b6dbf6bc293f6a73093bf331ecbed44ea960d60212aa3206b64051d99699b43b4f662ec7fc5fe791fa8f022332f580a9dac17082299e223f45d8160bcf95b07ae3e8b67eb7863098dfe1220c5b19b5236302df86074c4ac6d392892eb94f9469705f99115160419acfd1d0896ee3f33d29db763986ed38789524c6482d0ed44500132275d8faf062b4911fc885ebb54b33cb2240d7198bdc2814e83b4348a7e2d64dd24237ddbda8dc01cdd9c336adcd8375566c1b57136d90126e8b6d7d8b9241a8a2e009be0ac11c476c06d413611a4d726beabc44068d722fc4ff1279781cf49a2dd82e504af680bd508095d77211642ea7c5ef11cbf19dcc204a6bf32092d673536a1919b8c1d39eb4687b18faf8b5225a3a9f475e181d37e9c515a5074a8650e8ce55fb3a4cae095dfef0a4dd066073214feca749ecc675224ae13c649483fad346c7246d43e8a1d1c71f68c9657641a84bd0e79a5871091f2e6898e187077b46c83fdda4beb8d7a48ec63a842a7b57b2c01d066d47e4fd3293f6f81f67d29efebd4cdab13b3d59d893e3d1c9dfcea4c5597a847c105f7d3e668e3b001c24727a9298a60c8b08f3f5e3cac214a54f190e656b7c674d36ec6cdbaeef65700a51c617820e2749e2d4ddec967dec2bba31bba1b39e9d164947f826cf2129a4d928acb7ee51e2cbffb38fd268742fe1a6753d8618eaff1d27e9e41f7792cefe5e27e9c8b9913b3d4f4f2eda930430e357b06f22e6f54c498d8fd091f8c3e4267d74109c9f0f0ff037bf6020fcd1c2d6ab0f0fe4dff27bc9599da10bcda3f1e1f874301a0fc6a71f1e74bee04fc1d8fa4b59b8474f9ae4e0cbd79f7c78103ee1f7ad11f3e8c330821939308f3ec47f3a03e3071fb643f53f6c818fd9a62ac9996e6e37ee2334d5925a30d3de233e6ba689557b5f9b83473158e5eff3e8c38368880088ee9ac57ffa813cbaef4046a3ad87770cfd37c03fbf9d0a77fa773c87e7e30e15ee3c9cc39bb2cad3197dee5ebfa75e1f987d60eaf4264db575fd9e7c3df9ae277ed06c9df626dfa1ebfb66d3a5ab29f30fd3ed3b066665411a102e97fff6d471474f526912dbbbdc3483d3e1d1c022d1a107be646b73e182657a72341a1d2f4f96a7cb8be5c9323d3b1f9d1e9d1da6878be5f8fcf8ecfcf0747c7c9aa2f5aa1eddd94d56a4e5cdcc77cbe94d7abd7e2f5e6f0c68f76f2210f822b901fdb23d4a3d99846ddd9bf4024f181fe2d8f7263d0801407ebdf88cf726bdf6f8a359a39ef6dea4a7e7bdd7efb5e7a737e9fdffecc063bee329ecea33e9b7d9079766669ba6ca168cad873d1241b598f24599def626bdff263cfe37e1f1506cc5c19d84478a072636a285a06fe821a20a74635bd84b97ce02f2b0b32921b7426fea5f287f8e17a3c49d5d1c9fd8f3c561925c9c1fdbb38bf462e146699ad8433bba385ca4871787ecaf0d9136d37cdfdea4e7ecc89e9ca46e7c7176644f0eddd81d1f1e8fc7e3e4e4f8e222191fa7cb93938b914bbd34f497822a5ea04f776f343ebeb04b7b345a2c4e137bb43c1a1f5ea4e7a95bb8f1223d3b591e1eb9f1f8c8827c1cbb953b42d79bda4a884409e35ebfb7452ff0d92a2b9ad90a226cd23b4df142b8f1f9897527c9f9c9c5d29d2c8eed911bd934391b9f9d1e9f9f9f9cf05d2328bdbdd3afb949272a0329b023f92f928b0b97b8e333bb383c7347a3f3f149b2381d1f1ddbe3d3e5f8e4d02d96e7c78b43e82e4f4c9b690070e68394bdc9376826acdc2558663a35f8501280ee165ca819209cfaef7a028778667bbfa7511e8ef8fecd48440d973310d09bf47e3212d736e99ed1769df4ee89c4b1c578b999e52099cfc24312d4b643d6c0c9697232ba383eb327cbe5d1e9c5697a717178941c1e9e9ca6a93dbeb0678b637b269903b864c89e7dd0b3172787e767e7472787e9d1c5d1a15ba6cbd38bd3c3e5726cc7e3c30bbb5cda938bd31102305d8f7dd21bd993b3854bc6e3c5f9e1717ab1384bd2e38bc5f1b94dc7c7365da6c776b474ce8e762f1d7650d9dea4776e97e3f3657ab8383f3cb2872778ae4bdcc568995c2c4fcfd2d1f8f868747e313edfbbd10e7e0be53b3e3d3b3e3d1e1d1d1f8dc727a7c78be3b3b3647c7836b2c747672717302a4eddd21eeddd2ac27c392be767e9d88edcf9d8268b857567c7c747e9f1d89d2fc7e9c5c9e8e2e8f4e43c59ee8f2806a061239c8f2ed2e3d1c9913b4eddd1f9e8d01d8e0f4f2fece1853d1ca76717e3f46c7c7176cc6589cda718028640393abe3872a7a3a3a3f3e3d3d1f87c94a6e9c989b317e9d1c9c29d1dbbc5f1d9f169b2b748c3a879fba4972667a767a7f674919ea7cb34199d9d2c4ec6e9e9c5e26c948c20ef4eddf8ec7409b114c060caa2f3c3e5b13d3f3d1f2dcf17c9f1e1d189bbb858d88be4dc1d2d2c008db3e4d4e2e15d0c19d72eddb93b1a5d9c9fd9f3e3f37469c78bf4c49d8cac3b71a763779c24f6c28ec649e7da7629786a79884e478727767c74727c7276ee4ed2b3c3a3e5d1c9e8c23abb1c1f2f4ece8e46a7a7e3e4ecac73a3fbaaeaf526bda3f132498e178bc5b13db1eed4dad1e98975a3c42e127b7e9a9e9cd9e3d1f9858561fa4b6a0362a98fcecf47a3b3f43c395c9e9c1f1d9edb53bb3c4cdc321d9d2d8f93c5f9853d3e4e8f4e3b77c4faf426bde3e4647968978b5367edd16172717cbe70c7e3a3c5c5d9f8e4e86471b248cecfedc589edbd7dfbf6ed2fe9657e7ed4b1fd2f82edcf3c23b597bbc6ffafce4082eb39fbd557a5590dfa723a0b895cc84b42fad1bef9ed3949ff5f7b57d3dcb60d44effd151c9ceca96803fc02298f33cdb43ef490492749a787b0830101c8d654221d514a93f1f89ff5d63fd6d905484ab464536a1dbb694fb6448a82c025f6eddbdd076135f2c998546553e8d3aefe72560bab9989cba76300eec6bf6bad4b4d080c29765b234ac6a42bd86f5dfa962805aaaf1ab719525c4fd73d22cadc03de251f0360259c37111bae64449c5e131993b22ac191b5856fee87de1008c7e1c977d1baefcee8862c6c2b446fe4079907a3ad7da0089498d7973de3b0a3595e41df87a8ed6679b5707b9f419c638ff43bd8a8f6b954cc2f4219f9491a452c0892094ba3ee23cdc59a60715b6c68015623c962bf057b80d6ace0002369553ae087604df36398d216c35e80b4e1dc881ebf030d7a6bf127f6e40d8aa987cc613f4742c6e56a361b755d6b3d40044721baddf9c05eaee4424f254800b88c2482a626032c403c7fa145f179696a320e134a017b9ac596034397b56c93d200d6d53d274d6104b63b6eb55d57ef04a10498cfbcbe146bad9629f7799132bf4865e86b665d4ac8c3b5c293fdb8c5b780afa6e5655ebefdfecd8f3fbdf3dedfb82ab231b69a78f5ef536828f23f2864b5cf3ca3ae2acc2dbea84a73e6c1392095d2be008c3b5d7afe87b9f71a4ec0f3255652bf78f1e6e2e50faf2e4ee6da7eb05eca1aae9d434d594e6a09fa0f39790519cc3c5f513a51f887d29cdcfefaa4645dc6d220ddc9d6c1a49f4041c201b41cdeb041b552fc011a6e0149e9d268619bd13168013e8c344574fb9ad4de6ed3b598da9f048e0552cde868dab1edb6e658852a0b8b54039c699414dbe859cda0ab5dd88a10a35bae069f55db48582d3438573accbb649be0830503bd0b762ab7428f073a957dfba871bd80066cebe17eaecdc295d8342bc5ee790d4d142641ac320c27ec34a22504131915b18e7d9d98cc8f421efa6911295fd1499685092d9404a4baa549184d7d44f0cf98fcab16113b6a61ec7e1688ea6e2108c7ba2aa30574c1d7ebbdea611674e6b8fdf820838bfa0617eee116d4aa5e56730ca805d41d35775d2dd5ba7f30dae709a77eca8ad48f8b44539e32ae14466e7236b3f71dff53894a9936a92f3326fd8807859fe989f18b20a22a0b1465bc70c59d08f00c443feba59e5df005b4d7f50a2ce1f4d4fb0e4e1d7b373941e1746cfd17f33a27630f9028bdcd4bd8efc3ed3076ee49082e5cf93e7cb421498e6e72a2e65606e80b3aa2d1dd71db611f9fe5a0dfe11d81f91cd9e19fd866cbe333cc5a5513f7ab4e9c92a1986aeffcfcdccb49b99a1766919333ac5aeb7dfad8bb8194dad619c15e22512ff5b43cba69fad7c4548fef7ed5c8db987037dd1e0efc364755e0a39c5c7c826d052a70b0c4fbb6b98af9345d0a78f7f80c494c9b7b7b144d88878517d2fbdc1c6f97b09e2718f80c261b1127eb941796d56fa614962bb498b087cf0e081df65de53bbbd954d8b82f3e392cbeed80282c08f04a84210f80db0aa8ce22c9b234532c098b582b29799140fa7a17298db3663952f0c33895b086525875d495d1ce4137079af78535efcd4fd191eb616eaf1363885a5750bc2bec23d71e8398b05a4ae01add97c64041c2ccafddd16735366b48cf7274831ea284f5e29baeb0fefeb8fc392027d70d7ff1c9289bf3738116b81e9f0541c833aec1092a3fe285f665c4439fa9ac888da190da805501b637aa6beb4c3396059618c5e61e0c8e8b69798a79d711f167e037bf9803c3f803292a940d393ddd48145fcb456db45090257fdf82c955097b52c34ce0812f385810206a6215b22a71d72a812000d1d8ea7a3db9bd0eb9e5e5e502eaaf8c76eb814ba2376e8c8ce98868d050c6e8e386d446d5f86629cbaa26634e699a822bda09fb129add0bfb12c6863d2d41ef69d9a766af0ffb9a5feb8c562d55b506ff4c627cce3828314da41fa7264de2984f580c467b18fcb3abed43fa406fb1dbb853bfcfcb5fa0ec1d2571e90903b5e6aad4755ebec6cb8df3f2a126b2878e7730863e252d90044110446848f78b496507619a116914cd9cbb40f50b019d978b2914acb000a0e910ae3d097ae16e57f0f600998ab8083785466838a9300eed7caec54ccfc9c3ce64ed00c2331d9b45998d1ab968c14d53d5e432f5762b0f572f44c6419c469402ad02926a680a98c1b54661233b50992223f716446b0d7feabac69a97f689948bcfcd1b0a245fe07a966e05a5f18f53bd9233fb45ede760731ccccc2caa190c1cd05dfb1d33590acb50d8ab74036d4e5d3b3c2c4794f06813b1770562cf1f6cbc84a2b41e4f038c6eccb3c4c88415260e22198732e52a2a265910e93064854d45df51667bb741ba2049fae71f961ec535f0fa4ad6400ea162b6b0fbde000bb7dbc5d96655b765c95de623e1d1b0b5856fcad9b12e917710e13d607a1cd1d8d2f8db67ac89150e99b8470e8377d57d36606c40eb2c84573536856be1341a450d1206a8809841d034940f1e30e38772c1dd2d7a90103632f1398d995f4469e8a7711425a9a4612c211bfd3708e181402da51b2b4dd0a51bfff3dc40a10b3909b49619cb2216865914ab8817946b9e6501de9faf881b803bff4ff016f0800e272e4270ed2e417d2f39f064c31be60c7a451d4197fd7c24a0f964f33122ff234d0b3ebf0aa4996da298606842107ae7db842036f91c5271b4b77f45dbc3b68746b6998c6deabc4585ebd86f3da5b589fa368f34ac0966c1420e4f2f64709695c07d6e5c208a29b284dfde7ef317801d89fb80410100', '2026-12-26 07:15:12.752263+00');
INSERT INTO public.chunks VALUES ('iMJsv-gNDyrUaQSZ7hI8oWJnFUy0w6-IEBfi7AHfd8I', '\x1f8b08000000000000036d958753938916c53faa74e26e760d45492474942ebd2580849205a449ef5d7af9b0804a91128a1481e4c3861040a428d22c10405ac02c2b4d404020802025b23429be759dd937b3effd0177ceb977cef95d0b7dac290000cc000008937840289faacdd72ecfa3f7519bdcf336474db75a2c116637c38a9f9536be74e1f9c251db7190aaaaad6d10b4cd79fae1316363155c3473aafafd921e17075ef7601df8b34d14693c8743f1a787f0f0b8ca617a5eb87eb0acb047478a35b23f797abcdb5d24dcaf71f4cbdc6b429fa90879aaea3c117961c34d6e8d54e1e9ec5af9a5dbe3aed0baaf48808e2b56934ce2fcee47e16f3f83dae48db7b39de693c61ca8ea36ce59659b6c07825544fc0cc701dd7cda28b04d2055dc2095da9707d24b733afb5086fabd96edfd71a7eda646a2da9ef0ae84de1119350f7cdf722a9a8916cb2795cb1fda1e52bdfc5ab77f5c24fd852e756529608d650b3873f4bf9a89e57874a2454d1b273464f943735c74a340f59ad0691815cd99809eedf7f6379b4d9777af56700f324e0fc9f89d31dac257e86d7fcb513db6ca2176b565e2a4161d5e76758be92c385f193c41353bb29fdc1cb8f7ea71b348499f1c9e0803a1fcac3a3c8b02cc607f3f6dd53f7a34665b109568909f1639b4b2e5a08ff68d0c83ebe83ee8396691a17cb9842c40d254f6f2c7a8b8719b362c94b276d623e9234e8f27a9ca8b1a874b0b2b4048446fbe27a6b3bd0f87ae1b45eb9be48d79a1b2cabece2434298445cdfa45dc46d4c345712a8c2a44bed9c554f15704ecf4cc2bbb6f4927f6d31b3d55b54f7d8d7dc95c2a2b1c814c26bf10945821bf1b451c65f5fed93c8175fd38deb8bed8fdf3aefd217bb52d3ef03373822208690e8084308c7456449c4940d24d73c514a27d7966578137fd0bcd94ce0cb81ff02dcdb35df702a1158f166ab9a3551eb1d2cdc72fc0cb2338d8cfcb2b20b8288818e0931de0452cf40b0a76f3cff12b24e6040541773cfc2065cbd1500fd7b4481f179380244cdc5d4c6c9c65433e268088cbf14ebb7d33de45fa04c0f14e40e0112b082929cbcb2b29587284474532a286a9e6ee6a353552560a94b7819b83be4ea3f66a2f7fadfbaa732e51b28f66eacd71c1f1f0e30b97cead248acf07d3c04661199d8d5a18b03926c8a60c42d4bf8db34c3199573181909202c0ccc692dc89dcc1946ea88771663dfcf584d9c5ddedda43c340e04a25377319ff3feaa1db3b5b5b3ca931510c1e066fb4affcdc4167e3687d5578895b92f3680d2df6bcd590ae10c6fa7293468bbc5fa009e35b2baa97dac30879ecfb71e2d7072aad342cfd3041ebc31c256d4ab1e74495edbc4d2b69127ef5536ef5e3fa9a073ad696e1712e0e3e1a1d837be1e75777a7fd4e1221b8e782adf866e7bc766e2a134c727e9e7c4249d83166e4415407dcb778e4963b15336d0e5f5a5d4914b4c82e848a890f1df388b6fdb559d3f4f3a89d8402a9f423e1c333bbc9ab97cf173175c26bff9c2333d64c5e7c29e3763cb7e2fccb78833cbadc1e01fcb2e5a4ae0c429b3f2ee3c274e6391308c998983fb39234319719a1199b9b498dc8d1e4fa1698810b1ac7c066661062a3e83301480e96b6567f58fe801af277dd9b31c39ac195fa0618677d8c0ce58dbcc366ffd3451d9d0565aec9467e1052c9a454b6ebf1188e16d7489ebdb634b68891e5b8193f834f4b1f2b5b9da997c2497fddf181170ddfc8556aac4c652c2b76a5a225198fc54ee989f4fce4d7cfbfd7e57d2945cd22c1a84fa9e5333b743f49d2e8b646caedba62323b9c4eb6798674bc92887a2f21a3e59ccc92e8672fa1655489da462f4b37e8c237d9c296da9b6a3b8a72c71ee34b77de7c0b7e5567973771d830b6570f46a94fa75db18fd1bf2416f081f4cdd7b473872363d77bef4688c381ea6ac11aaf1597a56f0dcb3f21d8088d8a74076bb7a012c2f2510c8fc3ba8615bfda76e8a6caaac25f514a7a3854efc11e4fbb4663d3c6aff98241a071552fedb572dc0e0bd0ce8490aa1305a127d92ff86eeac10c03f7d23e5d72bb51ec8c25d03adf868c7523590b7030917b72d6d13ee6d0c239555f7c30b1ebe4981577aae0ed2abc12dd499a6ae5a03c95ddcb9dc51620f345305a99c06b1d9d39905fdc7ceeaad068f6035bccb2d6cfb5502a4e59a1a5c9f737b9f249e1691739276cf5dc7ed3cdb6ac86563dedd0eb6ee3a78c9225f89d5f9e1c4e1a8e5bc6bbc910f44a2db2cfe7cbc8e457d914dd8eec3a70eb46d5e74e3493d1c4a3f88c1bc17f5ef41ba7474e9eca512dc8874e3ef85ec7efab12863af33c9267d7d7156985abf647f58d6911abd3327f04fcb65025ffa3ae926771b26fddc0fee20b9a7b5f6911fe347b747b2156bc8f5473991548eb1016bcffdf6af798f7f77b8e51bebd194a889ffd7930e9188de4fda57980cb119c829d76bdeb9a3700b391b1c8f56eecd56fccf7759e27e666515ba48581f77388b32f8f835046a6265fbb3ccc20303c6dd5ff20f55574224c12391896ec7ce50952ac0e6e157a3547c88b384a98225875337f7ec8401c4f2af90325462fde24e4e17a1a041c094141375efbec51c4569b325406d586d62fb3652820449e9c0b9dca9070f1c3638f1d9eae37497e3ac4e942db2f517f29564a2f6c5c5bf0c4b263f5440512783f27c851fc19a94bbb15d6e44fcfa237ee96eeb1ace89b311699ae9f04215287b5362aa55bea79391a4b11e7343027e4bacf33036ee3c712eb394148491ec9278910220a124b11028e8fca0a1dca8a8845858fca048b884245454268215291a0108284169410224aab2d921fd94a8ea113246f4107f39d10e160f6274d366c8429b7a892a9275694ed52762af4f12e13d75e2c177dcff0bd2d5785bf38ee8e9411d7516c8513f069450cfd94f57b852778db901c40db37fc206fbdce7d024b5a17bf0a65edde14ae0c304e919ebfd708e7574f40dad96656786072601397c633958af7dfcd3564e8dc21698d6cb1444ec17dff9507bd64c846e18d55ef88ddfad9cdc930c560cae8ae7f323bbb8fb838d71bb1d437023c42476a550bbd4f3371b676799ecf4d6dd29de27d78010e7784eebfe300d6467dd058d8faa46bd2cad9251772e5046af19a171165f05aab5592f4f14cc2554a80a1cbd68b5e734a81cea716937dc1651640561551f1834fb8ef7c62fd8b4fd981627cc8edac19b38bb5a2d72bee5f6be91d7899ad2a612807b7940db93607e39afa314039fe1d68b5adef80d2fb73e0f5fd2c37e65223a16d659a67130df1ee74292cb14dcea45967c89b73e2fffea431b78d7dea8714e290a3fff03d898ac872e1cbcb0b3e1c9679f70afa60650d5f3b625ea5ac70270cb4148c04abdb5e9d7147013189c23bba2074c19603df7fa6074737917d6b86a3330362c759db48ce5a8c36726fd27c3dd21541d25f95d1d324fe078e586ad0d3090000', '2026-12-26 07:15:12.874911+00');
INSERT INTO public.chunks VALUES ('cf2VqDQuQwBtPHuFAMYLX3_m00quUFTpoJ3g9yDHH5s', '\x1f8b0800000000000003ed5a4d6fe4b811bde757083ccd20924794d4524bc62c126cf69043b041768200d9368892487513a3261592b23d30fabf0745a9bf3cb647edd9c50e3639d94d8a2259acaaf7ea510fc4c9adb00eb63da948122779449328c93fc4454517154daeca62f16f12126db854d0912a4943e23ef5825444dc0ae5d8d6ae49487af8d469e0a47ad8f7ba8d11c09915ce49b5b60cfabe938293904c3d92938ac414929aa6594479cca3021a1ad5296451becc329a24794b97d971c8fe6538cd5673d1918aac7b17e5576904d61920e1d8ce7aa36f251786f9596a61dc8684047a6c878ef5ba93cd275211ad2223fe3308eb4eba2d33e2568a3b614845062b0c09c9f494e0b811ff92a79eea85d94a6ba556b8825676e2c422e2de0983460c8912ee4e9b8fa42246586764e30427bb903477b8dc77d8677b68044e3c283c23766863466b6749f5f3e97337216974d741ad0d389c1ecdb03713a908172d0c1d6e728e0d8d00ab95546b26da561b472a35745d48b8b8159deed1acca3a333438951d7b77bb907069a1ee04677d37aca56292e33a6f42b21ec070098a19e184c251b836b0565a07ca31231a6d38ab3f39614995e6711c7ac33fd1b1dbed767f78f8b2df2e8b73bfcde6fa2dd88fcc3a307824217183510c9c33b21ef6ebf66d8fdcb76d202a20a5519d2510b5b406281ada26cb74ff1267e47a8d2e35dab20783e17378d7d82a957412306218acb1bf07b7d90fc1833f0e38899d1726df4d5bb864b9af99272493cd183852d1a25c267999d2641f908d564edc3b762715d777a44a16cb0c4ff973af651fa5c228d8bbec8ce34eaf62ba3c3feec5e1b8bd85a7e91f65aa4bcff1758679362a9e88f6afc8505f9b7b9e4ba88ddef66c0376432a92c6718c3976e89c9c1cf45618cc77a422b789cf93d0f97c058d93b782542d745684c40edb2d184cb94a2bcc6b1614aff5fd21151f80639f26a3e98963ba64d034c2da4759739e7fa4e5b97fe407ff30c2f65a59c1a413db27a16c2bac85352eda47d1d6aed901b79238aea3226ed308922c8b449ce479425b005ea3353422c01e43bc132a47aa9f0f9b95aa1f1cc3c8c034817f2af29368b4e22bf5d3f7fff8ebdf3f043f3fac100456a45a11d16c74e0ee74f09dbbd3d7c15aba0038c796eb60ecdb182182effc9f15d9dd90dd0d2695117858b301c7a6ddb0ad70c0c101ebc15ab7317a586f3c5a5d1a158d11e004c3533f89fcf42a4e178be5b2c018f7fbf606f6d1edd10bf3fb95dfb207af9347f62bf38642b0150a54730aa51e9477bb1b049de3d30f6423add3e613b388e97e08a5e86adb1e5169dae4496f890eeb402ac199d5831927c1537e207b3b5d7ae617dbefd44976b8a05b3945d4616da7eed64645baa051ddd465941785886351d4498eee86a1da092748e5cc20904f74120d0f83db6823f8211a3db68ebea70d47504ae6855146cfc3a89889aafee8f7cb7b2d09bcd4317d401f19e93fad307f3b0fe5e7c398d60b9141169798d426337a4f58963c4df982464dcd8b28e365162d695e4465be285aa8eb0c12dcdf13b1fe2b46f9983b98e8c456284f0e6f7637bb534c665b7b1a9c71468feec219a685c7fdb31c82c68f707779415e6d06ebf49639ad3bd64087c4d89bb871cd69825da45151a7495416a5884a9a34bc85baa52d26641c365231ff9f58d635156d1a715e40949571139534a551c1791d976952b47181780298aa88b817cdf46b64db15690735915a4c9bfd80f9f8ddbbe04ff868153cacc827293aee731ddbda15a90284c478b7529d70811176e85cf03e803b902ec08dd92b1c8aaebf05c5df3cac48b3e5afc9e5e1e7738f53bfbd5ea9569be00dbac09b7109577a70fde0de5e0758abe9765ad9951563712279f0fefdfb6045d4b0ad855991ebe089d16f8387950a9eded59d914e30ebb8546f1e82e37babcfa70a8333a34d260bfcc2772b4f0bdfacc80ff7d2058de6225891e08ffbb7887be918b6bebd46eff835816c0696242f610922cdd3f9765e24d147a9b53c3258fd5128362007990aa24734652cb52f2aa82fcda5c7139e5fb5bf8e2e1ff9188635fe62344d73dad22c1129645921ea65de405be76dc10b910b2cb19e63afde6a1ed447a685a6c44c87a507341bc12718dc77ecdbd9e8e0e7a3e2908c817578cfc233dea9587ed41787c46907dd71d2c5be1af3b38d27fa4dad6d74a4175797fe4296a317992e5bcc29fbd32b9a27670405573b4baefa1608caf72348fc702f9a516b98f01011244a286de3b8e451128b32ca960051cdb33aca79ce29d02c4be205a605a3b1461a934199a40bc4bb097dbc66544bf5aec66a2e245187f077514de1b9ba17a950dcaadebd3bd3aa7a305670d66cf9698d33a88f4adfe16e7cc785136201b3a7e66450b29582338fa95e70187aac251db801ebc2538609ebb5116b7082b33130494570bb7b4421551c123e8c7a1946a1158df58d0a9446196ab928724485a3b2f18825d1fc651645733a2ff717d9b9d7d2af6051fbdd1ec9943e6553651e158b368d6a80650490739e883486d2d70faf62537beb7ea1aa6d8cec11e1c71285afd4bfa0eb026452417c4503ebab5ebb523ffac3aa568aecc217ebe42ff51f1945fc5b96c1b4c8e8329dc12ed2d7b18b90b4d07535341fa7c4ddc9ad744cdf0a63248ac034419af865d134bda2457eee87c9ccec392246a307853a8654adf675d711fd9ec3badf0c4d42d2819d70fcdb0362bfb691f049d574031778db30f18cb1ba7f5958451d014519ef0b160f63f48ab154d25cdc93706a1a8ba14994367254e9c69f634c9e34344670ffbebd5acde5ade40374e3448771bd50dc6bae4677b870245a87393a506cc4e4f12dc785ee1f3de99e07fb49119f3beedc5baa6f01f6ff8c42ff23610235c6322bda246f93a24d68d6e40059ba48da56a41097cbe50285d82754860f675ae25fb412573efbf51bb0bec2c57b3c06cae2f5d64be096e4c98b124152cc4b2ac9e3a472bc897995f43ac32c93a276b85f7ada527bba7e89c17ee51af459ad74a2507304cfec4518492f513c6798fab56ae7f16cbe2c79b64d54e4791ad5b4a6111569db644549f378f97592673a0b1393e2fce6203db959fa5fafcb1700001c6852a445066d0c28bf01d0382e9bb42eb0baf81dd5e5c92f55f9c6978806698ca2c18cc23cfb859687db9caf69e4f14c845ea6e7087dbc80fbc27724afa596bf993dfe4f2d7f57d4b27ca428cdbdf272f821c9e1460eef822fff7ae3151f6ff8d261fc76647f6f5d9191063eff8dc6a12a3fff7a233d0a245ef948638c5abcfb709ab5d21c0a287f7994e01de27f0147f324ce52260000', '2026-12-26 07:15:13.342251+00');
INSERT INTO public.chunks VALUES ('lnFmJX45KIs5SXTnW2X8z3M0mSBfnrhOhghKULQQBuc', '\x1f8b08000000000000030b7074f666606060626060609fcd5331676ab725d761030186eabd4eb55299e1ea2d029f5af724942e6cc895acfcfcff86ff0993c322873787cde4627310afd5f36a6497f7ce703995941532e99c5e4549ca51bfcd793abd8c27c2a62e98cca8b2e257578f6a856c91f1af98938ec25f9eda2dabb97a32f6dee5a5cf8d8c746b65fe4cb8759c416f915b65b0ba527fe95f83ebf6621fef65d8ff4af8c8bcaad7fa0dc4398e7c8714045cbfcf69da2b2d91a0d169784cbba229d18a572dd7b064cffeaf1cffce7ac7ddbbae98a4cc744c62a290de64ef8ba98cf37606681a7baa160a87949ddc937962ddb5e56f5ec5d4d895aee96055ac4859f32098277d57489a82c1978bd7da6b4f5c485bffb5fdf7ad99d7aef1ef8d9c7f9a25a289ffdba37392ef6e7f0b9a6aaff76ce7e5df19b167c5e7f65b7f5ac25131c7d8c4c0c0d83090a3a8b4e463e9d5d3be8916ebd76b06191e3c97fdf9627accf5088b3d621b7fd999b5689c3aef9dca111cfdf7e1eeb8235f5b0fa6ddf5cede2ea36df761838056eca4c029b34e2da8b5affd7aec89ea7ff3d8ff7f1636a7ff0bde36efb9af01ebd39f3cf755efc71bee5855fbcf2562dae765d75726ca4eb7e662fc5665bec1ac628ef6490d2fdfa74c0c1c1399944d2ae6686b9e7fcec4c0a2c898ba86b1628eb12103132b73dbeccfd9c557dede2b7d6bc879e1b7a2e0a5472a733fca30b47572b52e66a3921f82e69dff10fbe9af68f3ea5bcffd5b522df3abe64a5d2bdcb95880e1c62af5ef9a616baf5939ac0bbc7d86393b714786abdcceb668004b0c7c746b020000', '2026-12-26 07:15:13.43355+00');
INSERT INTO public.chunks VALUES ('GuT6L22A_XSuQlbF5hpbW05jQLQtbAOf2c9D9G2t_Sc', '\x1f8b08000000000000038dce3d0ec3200c40e19d5378a70e26fc65e42a109b0a8992a54d7bfc2a520fd037bcf9e3de1a20defb138a39a640bdaea6bca1f521f03858c01245ef559f2c1fa03f5b9610d7586aa39656091ba762837371ab2524ae7e8fc9ed243659858860584e335f6328adf54f913320dd08b4859c95be605f98c73301b0000000', '2026-12-26 07:15:13.444346+00');
INSERT INTO public.chunks VALUES ('TJ0nemLG46g6NMN169W_XVWlKNAvwQwTZjaOGPkucRk', '\x1f8b0800000000000003adcebb6ec3300c85e15d4fc15d554cdd99cdaf6299646ac0b58022adfaf84511a0408b0c1972967f39c3c79b2a3877d9aeb04cd7d7771168b79a4306e8b60bbc7516f0882525b31d2c5f800fee740a8db5d4a5355fe292545be0aa519108d7b34ac642ab540ac6390713cbe7747cecbbb1d6fe3ae6191cbe20580ff36cec0dc77fdca3ffbc477f8e59ab3f8b728ac839b45557caa52c29b620ade45c883812557fdf3cbaf92f1edd7c03752104ef68010000', '2026-12-26 07:15:13.454801+00');
INSERT INTO public.chunks VALUES ('fy6OI52VxCkvB8W-9aQVquko35-S4hNI3pcRP4lTesE', '\x1f8b0800000000000003edbdeb92db46962dfcff3c45063d1196e69055248b75a36cf7c8b6ba47737c5148f2f4f431fd914920594417087000b04ad56a45f821e64f479cf3727e92136bed9d8904599265ab7b7abe88998869ab480248e4655fd65e7befd7bd26dbb8bab19b6d6fda1b0fc76783d178303e7b393c9f8e4ea7a3c9d1f07cf2bf7bfd5e59a55961f3de74d8ef35775bd79bf66a57d75959cc37aeb1bd7e6f6beff2d2a6bde9eb9e4d92725734f33a29b72eed4d9b6ae7fae1f759da9bf686233b5e8e4e2683f1493a1e9cdbe1c960b93c49066e32be709736192776d4ebf77ec96f7ff64d467c93e416cf3fbe2dabeb7a6b13d7ebf7aa5d818be7e1b37955964ddd9b7e1fffee07cc42769515b629abdeb4b77455b3c60df36c7ee32acc055eec68747e7e74d2ebf7ea72572598a89b3a29533c6753a62e9f6fabf2264b5d7c8ba5addd3c2beaa6da254d56163566b171af9adeb4f78772676ce5cc1765ea5ef58d2d8cbd724563704d6acac2fceed9cbc1d991e1ef8ad4346b6776b5ab4cbdc665d684b7c2c5a9b92b7795f963b934596d9ad224659edb6559d9c699dbac59e3fa8dc184e4f8675699ac685c91bad45c9536c75549b9d9e6ae71f99d59db22cd5d7a342b66c547e699abeab2b079d6dce183c7b51ff49dbe8335c9aecaca5ddd37cdbadc5dad9bd52e8f8650561ca23549ee6c85076d76459660c2e505af9ddbca1b94b785f9e32ebdda602e7051e592b2a831b1e676ed0ace83c344178933b7b6aa6cd1d4266be446b96be43e78bbcad5728f6dfb02c66d5c75e54c619b5d65f3fcaecfe929778d59e5b6695c7567cacaacca2a71a97145b3ded599ad3732151f99df5759931557a66eee72c7d9b829b3d4ec6a7c98944553d9bac96e9c595576c31fee92b5b1b599f5fead6f8ab2317f98f5fa66d67bb976b5e30ee87efef4e33c376969fecd54b659bbca346b5bf88bb2060b659718ae5e267ff0a678d559efdf7efaf13ff43947e6cb92cfc4d2e2514d898db62bea32cf92ac71a9b179e3aac272c8cdda36ed3e4bb394d7a659e59226bf33b6be96471f1979e9acb871056e82db97bb2235b95dbabc367976edccace75ed9a419ac9d4d4db276c9753debe9185d9a356595d97c5095b726b777e5aea9f10a37f66ae7ccbfef6c9ead3257d5f252892d0a979aa6b2459df1201d992f6ce556bb3cbf33ab32cfcb5b0cbc76263e6db2616e75c5b2c2a465b2c3c6aafba6ceb3d4d558ea92b36cab265bd9a4a9b156b72ecfb9e03a7df2a2e68fb6ba2a8bbe29dcad695cb5a9fbb81e7272bb2eabfac87c573b03a9bbccb37aed5253d88d3cc39a7a5d568d71afb6b9c56c970547eaac9cb1a785d95665edfa58794cfaae76a6769b2c2973bead0e041fcb4758caac68aa32dd252ebe2f9fe75e599ce5ba6fb222c9772936a25d35ae32795637ba4c7e192bb7cd6d22fb97b70e2b4ec161717cb2323d324f65c47d53b9edbab235760cfe9f27de1f90a738781b9766903c38e9ae686c258263bbcdef78cdac7770947ae66a97a52ecf0ac71d8efd586256ae2a57d766b74d6d8317da56ce6e96b9abcdd2ad4aeee9323789cd73dd2c2b2834638bfad6555ccd20396fb33c3715b6a3ec958dab6b7be56a0efd710dc141a9dae7f4e3b245fb020b93acb10d730c4b64705216498645db385b64c515849e8e339af7cae5eec6429ad5f56eb3e5f6ed9b55566055eabe495d9241c9c86ec243ae5c6db05b79f0b2b2c0cceb90a101062b59ad30251b7bed4cd618676b9c06880cd5154d697645eaaabac131bac5f9f6323b2d710f2ffb4479f1ae45e1124c4c756752d7d84c4fc2aec2b7657125d7719a6cb6e16c380af76595b955b4e43a4053617fe477c6dd40b89e0d4d0d919ed647e6052ee460b9bac636c67ac96ca0ba75d3e22775232a8222138f97e11c999738e489ad20b88ba0eb4c63eb6b395bab301f1fd7a672ffbe835ac07fb3cad5dc39b815b611e44263ab46ee62fd06c162bc6d371c9967955b412d3b2e2836459dd58d2b9abe59f16905e5af6a3c9cfca68ca4accc2b7556b3ab8a23f37bafe5a8ed6d7d2d1bb329cdadcd1a4a9cb280f834cd9a53eb15376e5d56265b99acf9b8368573d0eed80fd6e46571e52ab32eabec4f1881adaffbbc6d620b53e750bffc61cd5fe2bf99cc5556b9d43c7037aec08df536544967c3faa159bae6d661fe29df4507a765f1d38f7f693880b03dfcb9b85d67b983885be3b5d7b6d61d2f72f0cbd27cf3ed4bd950f156e79ae18c6029a8da0f254cf7387ff491f96d240854c8729a6301619636b98e170487b9a07cb6c59d09677795db5b3e9c77c0f6a3582f7046f4f8723a3736157b0b4a19d21e6a9692cdc25e5955e526ac7ddfd4d808b1cec56adcb82a5bddc983ec765b951606048e6f595d1f992fb33ac9cb7a5741d7c5a7cde665e1b06cd01faec0ce90f5f8fabb172f21b21d8e57712716491a6ec3d7c2f68ee785abf1b2c2258773e68f032f68e562246a3faecd2aaba069caf21ac73a4c9b28748ac2d6e080c179e38a8f712c2d4c3e5b9710a8e1e0d9c2e67775568787f1d8775772b383b597dfda3ba80623b641edf2d5006699cd0a974eb9a96a28e35d9e9a0212296c533edad92acf9c98a8a2b88244c7f9c09ddcaba66fea0ccbd9acdd1de511aded2d0cf760a3767659c667de768efe91c11cc39e145dd3b9809394e76a9cac771b5b78b1bfb18d83e9642cec102fee83358fd7705564f96d69d062cfc0b2dfdacaaaf2e69ab4738dfd9c96dbc6644d1d8c269ab9edcd44ca62d6bc04a65d0377a11fcc23dc68b9acdc4d4643a7965ddf7d5abfa3b621b5222f894263b7a43f54cb7ed935e546eeb66f88630268c2d59cced8e2a3442b8cdda519bd05b1f428bc82867ce08eae8ef02bb7b159de372f720804b50c608e89c548bba3c68ec020a8a99f3d37a9ab932aa34a7fd837d095aa7cb94f8ac60b966871926c9be1b5b08161ca6fb779e66ad936696557742e70b02117446947366cb0ccbce8a7d612d199d5b87697d5eb562acb761521b376f9566d1cee39dc3c2b566525132b3f5a3a88f820123a7aebc87ce5ec8d33106d5915442324e85505f31fd626bd89dcc0905bba4a964cce7cf7596aa0dcca412c79f2e1642ef33bf54c5b3b4bfd574c972ea53aa6cf77b003b1cc57aee1cc5132a76541d7ac6bbdab3653fbbfe2a56565b674851ccc44bc7f5e2614eda9cbad0a61b175c4308b4d097cbecacbdb63d1a665650a5bc19fa1b9028cc494abd6e8c294dc4427b3a174b5d85889dd7109a890d7f403b023c588e7a7e2e3b8948fb106a3976385dfa9ccc230a0b937b648e15adf995d91c376f69bfd63ac6b0b4608e8800d98d865ee6426eef40957aed86585338d4bd670d5b1a45be005458205f27fc02f0ca6149ec39189e19e3897ee6df3650924a23c509ad7ce8861e0c50a110f7838ed70390f397720155feafaa6da15cbb2bc16d3795f483c5d61a6c486219c801b049f29a52595d5720253eca0b0ed6fed5ddf246505fb1b86b5aa68417ec4232d8b262b76b21fecaea16105f14f1dfd7425e28e6bc939162d9e60c9e1de14a65cd68d4d7267122bd881da7875536eb92d2d7c90ced6eb5a043814aa88b9f0b2e13a63fb4f5f7e0b4bb748e9a2f3883e79e52ab848f18e09f00ed40a74be9e2cbedeb614071f5350efaeae88e0984d99662be0456a3db746589d6de0532e7184d4676bcd666bbcdda89049c77873af20d26b579bfada6d9b2cc988f20cee33c06fd794050698485d6e9c58af3498af450025b9adc218fbe2907b73b1d5b1d465ba1b8256cd0af80f6956d7b6c96a80103a01dbaadc96f0f8d5277cc7cb02c9096f7bcf5b246b9be78e9e65648ab91b9befe078d1fe702ea5350c6ca2a9cdc65519f494dfcced5bd40d1ce97599a7745f57b0d601c0c92f7ffaf12f9503c6b4ab1c34c20d4cf72b3c65b5aba081fd0fcdad832b5795c555dfd8e4ba286f7397aa8cadb72ec17ce28836f06f6567fb2379645ee2c36d552e73b711b5b62b129a267841d87d908535a08b5d4df40a4845bc472a9bd574fe073a72b3b1192d459923bf17fbe2d9c283d555bd5ddf85978877ef2683126c7f651bb3299becc6022413785390664853711bfaad8200360a980b06cd8dab603a43e08b1100dc04c74bb7825a5362a6a63c18edaa630025ddca08ddabfb265eee8db15716e23572584d02c3a0ca2c4f267db8a54b4ab8e185b1e94d9970154b20b159b2a6f59ca5ceb6ab9eecaaca15500aed18044dbd724d0bdb668559d91bbce70aeaef064b14ce852ec973872dd0e2913ffdf8971a3f5eb90ac65c1dbc2cea517af040b86ddd3e8633d69df6002ddf02e6c3d63bf2106ee556b97b051cd45e558e1a036b092c841f6ecbbcbcca0041614596b92dae5dc329a3e8c0bb04049b6a00021088203c113a14b84e2041fceb0a77add72ecfcd6a57487ca0b5286f0051e3a77c094bbc155e8640450250b85762f3199b6716824cce081f84835b9867e5adab5ee019fdf0239e26181d4e30749e993002b5acbe9058804e2bdda68f6bc206782b040480234a38e1aedc7d7c43accf870f56bb7c95e539dc7f45a23eae1966f09023b4dc565017e33120a01fc0182022e8c7d2740f9ab580211b402038ca7c91a6c4fce269f1b3c42213ab9398a5fe98b05fb8934c23946850a047e66bdc95eeb5df3e744e8d06bf1451112c6b0baca8147c498125bc7378b89a7c3443ea5dae86b87aa614f662788a31ece788fb660fb50bfe0aa23bd59d4e1dc6b4d9026c5631428794b88bf7b94c51de7a194273d32f136767570343f7a313639c2e3b10fc23f32dfd102a0ed577e5d61503091be135ebbe476115fd0a38569fe182208a03f428cf00ca8df594e5d6b896a872a0d1b0c77efaf1ff302a44bcf1e8a71fff2f843497446ed162aef0183600301d8c36d98434081549e9ae8eae04f746d800349e08be670d664c234f16e641ed47898daa576735250366a661cc4b8038dc5477e39ed5ada1b672d7409e0ae0cc339dbadc5d89fca2ef12638319258a6e3f3d09620369504407ec67b9d5d5822554aede9645edf6d688a03d0f5b8dc08458598856f813d6875792db02fff578693c2e8114ab72d7c0436835d9be0f1f96562ee029c3817fe5929d2e519d6db2dc560c3896ab5517899303ce338b832fa60b357b531a82de213cd094b7b64ae147c7709aadafe5bc622b030d8271adb3ea01fc4a229e74fca06ee5b087b7da03e870b6187ba95c5de6d871e235b54e90daf1620fdeb578344e3877257ea05e49906fc1b2f56e93045e1fef9ab22837772188496039a173fb79068b465f5b6c4660d11a2e812f54941b317dfcaff6044de41e2a8a050b2407a4a95e179cfd8abe3e03e14b40419f4bd445cfbb959d04035871f4d6c66ecf22d1e1204f153fdd17836f5d3af871802db9052ae0347c203eeb0a608a58314e659d2800d46fe8b7714239ac843c200270ec3496b4ca8aac866dafe01c4fa4a2ec789eec92aa360f7c58d75555893025a2150862f6cdca66d07c88256fb64dfd10e13215d900ecbcf9af164cd6517294433cc6507e7207de10867666af0a6fc0e233dad74d752711ba4dd6e010235c0edd24325fdea7e37d8987fa44032f5cbd147eacc424f4054d89e392ad4c51c63a98ea17aad7a637c4b3294a70ac25ee100e3c548346ad60b45a201a8cfdf3107a8f23d8f8fea962e2c293a3b97c601d842016d74cb682a05fc4fd8234a81b090746dc01719edb081ca7478c540f0c123946843c59678ee170d14cb43cd57a09abab4e1c3194ac402430dfd14e140da128ca26abe9dc6f33074b6bd501c136169381dd2aa846bd03265034c0765531f33ded8dcd72203447e6d9aeaa77147b9b8c378e0d7cbe52572c2220b6b60d2d759dae3df0465e96f88f9e81ca6153a885e1e7208e860b7005fd27c14c11870166218a9297808cbeb6d5750ad81b23abaff1aaab0cb89b059427902ee4066c16dad98057118364e40b537c039b51458e8a541fb68ce228a9434408cac80bf71c30b88415f684ac6226c17656ba93c75a152256204be15989a360e3abd80fca0f360b5d0591e0c9bacce09b044525d88e7f86860f22be8e67bae0a8315e278247914bb05922800f8487dae6386cfec4087cdd94e62673b7c7a0558019e4965b7b051031c1ac429bd9c61a81af1e52b5a5ceaccb5b352fc0f53139c20a5edd07244c471ed6a0da31580a081862806a87a61e3ea59ad75513f7324245bd2b219016f83b0df423b152efeb538c917d263822d0f4803faac8133522e706be23630484480187aafea4048f02bf1268148846bd12356c08ecd301cdefcc15c844b484183af5ef226fe16e5bcf12c11ccc6b2b776f2d43efb042fa3e9c4d99e3cd23d1e18a8a8a7a97486f494b1973d7be7eb407bc0116cd0da7b68d34f1b4e005adeefac86b0a8b84431963c5aab5f534846546544d7d91c89a8377e17832b0df31832190e9a5bf8f757a019ff60d0372f77a9b50a511db43997370d6444a28874563091419b10022d287c047882e7b26073e906090d193a1ca5bc23a60c620ccf3d09b3e2142eba74ca939ed5cfab185387fb4d7a325e1f29588f9649467ef30a1f4d488b7ae3217fb575914fa2ab470949364dc2b990ab267a822819b2e81b221d621c15aef4711c8a67bbaaa76750306a04691f81498c01282954d9794c52af331a0ce26647c9afa44dc6158ee12d0ee42613c7d12ec5f9314d3deef019ea0710c78132ffed7d3afbe3adaa47df3f8774fbe79f982ffdcb84d0983a5233d764d39c0c174b722eb1e7a010d6c0033b0910048c0e1006810a7a141152eaedc1f8544232f5d917b60a8efc8921477b13564704c4c6d81c8320a10bd7203a8a6a5d61097f14aac957b3a6879aece8997931da917842774e36eb3b18820883c8485e4c3e00ac8fc5e192f9ecbc9538a758766a29a6b6e4b4f511248ba6e2c8102464b0a58f0b2bb3bb79802fec43d84d2d4d297dece78f157dc652e4f0f0814625879422aedcb25e2f0c28eb11ae6f6bb5ccdce45974ac077fe6d59ddcf0169892b81a6d5c25778d05cef3e6fca39a6696eebbb225960832dda5faa60955f64c576d7f8df41b600d846bc4b58460278d2616e8d318a6f51f06fbb573b541cb7cd2e6f3244f43a74160b32c115f7a312d9a06d0db06460330a2fa9504ecaab22235913a46cd529e41ff99b0fc406699f114e088f6818c3aa72f0e436ed0ffb66b9a329803db829010d13dc84c501525e564057f9d11e5caf53b1f1361f9886b2119dadc1a9c061a662c6cabe75b8fd48e43804cd4a5a9998fb7a97245991485c9c64375a9e363d325ff8785c6c385356a6a5134a8caca7b87d1013e007faa8a325a9574626cfb3f97e4887786debe1b4016b67caedb6ac9a5d91353a24005903797709e2f6cd49e0bd29258bd11c2713b1bf687c43255b8990c66f5f89cae022a5d126fae9c7fff08aa4b57f3c874d8549ebfa04f752662096ba11e7ab2f9c6cbc6f08a2f9f38051284f559f270f0b4161f1a9051d86455a55d98dab8fcc1325c990daa74c25c8eb839174351a1d25e118c20af3b24322c69e122816a1c68f8fcce7d0c12b4b574c1c160ca4068ae0181ae1264884f78cc319b3ad5b462cc35a4552565ba1d26b044a580d9d981ffe2e11ae460ca9eec7c78ade4f639b5da01fea61c2186246a56e47524daa1b3fca10332a97d465378210749ced28fa8715557984d7e563536119eafb2a795366ddc7b63a6432609a8ede8ed0b4ba53b517570e9e7dcc55849d71641e2f81eb11ae91393dbc199186c09aa22deb91820418430e727fe79dd4e3de6c6d03488a7ba29d9a80061067db15f4554af05295baa5464aab0fc92b899d51b2e5a9bcbdc8a37abe838014160199c4b2e36ae7c8d4da56992aac30fb47461874419ec2462948ee066d9ce4634f5086fb5533c021dbd3f3baa22d2ae903dda1c2eaf7534b8e43b4479e282f246c069ca325cd0b78fbbbd68b62e28ac71c74a21e09e3a952a177b809c5bddc0aff9f71593d151203ec9e066f68094342c029c065e0257bec5b41dab76d94bff21e41844b43ed4145845014b8c3ad4e09b922addb130c3639d9e080c3500e2426ac6b607b2bfbc01677c21bf0a85070a2e46e8ad989b4a204adb7b62012a33b92688bada18e0d829150cdc99a78e80af46af2ca143b40f20bc2537c489d54b649d640c4d2d6eaf58b21a7134fbd87f6e89d4a8d65f9a4a08f3e32ff9ad5c8d3f89390bc7cb4f3a6f36938d977e49f79165d17070304e7cf3c4c0309f7779225d484e8f0d9834b46d6991e1479bc12ea34128f1904dad13237983b25c6bd04ca853e42bb62b572492391242b9c77cfd9874dbd2e61c3f0765c4ccf5f3636a9caba3675e20a5b6525097e1ad90afbcb33a223a7c2bbf7d674262e048f914ca21cb78d65cc94ce310f43d670ae2473cb56598ded71cc00de6e5babd925674d02e76aa28965e66f21bc400992813a6a6a005d59035a05bd08b7ad0595827504ded520853e2fccf84bdefb04ffc9949e096fe3f76ef9bbaffae6f31c81c24a06e0033d75b96a6e2d90eb7576b5964c9fe6ce5cb9c2b305f1364b607995b318699698edfaaece1244de9364473d8c249a72a32786e947c21bb2395780517ac4d7284a73db60acb7b662cc990cfa6a2b149e9579bab157ee77ae18e81820f6f191324dcd7702e1119760dc4e914c899e392a974ee42bc01921726016def15d280a77641e23a4216047f02960cf0a494d5c6995a41e3ea4d6593ae6f05039f157cca57921c3eb21b782e632d33ef8dd47e6b1f759fc5bf4849c05ebda1588204896108059b20ee0fc0466abac1f005dde188a09f4a0f69564a7871fa896815db7accb7c07ca08109cbbba711bb3b5cd1a4880e443097121d54f19252cca6210fd3e103e04f920a6b494adaabb198341320dc829200d9604487d36a6e6531c3eae26188050038d9d761106ba2a896d6c5e0262af4967848ec404e93154faa5322f7c3868510d171a4bc9906910de9b99a747e6c9ab2d66930fc4a5de6e17a4d65b7c1c41c706dea36ede0fabbd0552b3b2ec341a03e0451ba4b36d01dce45912925f78d1016594664ed678a8e2102b545921f47ca40088b10f58a58342047685c2d1f02d991fa6c305758cfe694b7dd053d152f33523cba7f9e89522cc43d6cc21baca70650453f5856d49044a42312d99433d1909a461afe07c084ac37806655b17bdf1687634bbfeacca357c75b26378dc5b8c98be060ea24426bbd98231cb0423dd8bf1df923603e9c197093479c598a9de64cc7b49519e92a42ff480aedc3f50a07c8377c56122971154f2877d63534feb81f94a780280bcbc99be90975c9ece0b3641705a702ae0fda919d437b5b355b2569337dccbe5b59397826be2b30d213f0cc85bb462c33de5f1ea52ae988beacf59fb55c86b0303b9cdc152621372bf4af178895af1fa0ee407da9f4e9ed07b553ed37f1456cad2156e95a9d51576326c6d9f98d342a8597103861fe031bfc725f330b222035f2d1c8fc0bbd7f7ea10ba35890d068292d3954026a3539a0c1fe7a928716aa93f4092835e973998116561aedddd6d5981ed59efb6ae5a650962943a92440e4e244333aaf412f4eb18138fa8e6ad80fbe823f3cfb0a54a49790d5af6db2d88d364dc48bea63f6f49c29a05a48e41f47bbd338da5ad8a70cdf3f1fa22d8dbad5cee1b57dc645559c0791a94b7e05f1e5c2cc2d9a5e626b38a7157c2ade140a23ba86353256b502840c23fbc1b32af10a29795f7b489853cf508ba7d2170cae2f5aca77189e66ed69bbe9ef5aeb3229df5a6b35e193d62d67bf36681539443f72bb4b181bdcfd0b34dae25180833d08a92a10247f47c8e8026c282d45a7e1098f3459b1e3cc0dfad112496e3b6ac9511123c6e1bdb393ce5115dd322e70f4c437c4e8f431edc26dbd690361ab2dc38c876d02a35ab4c55d873a1dd60ef49ce3ae4411db8acd827922383f407cdfbf2b8b3d7c503b09c5ddab16008fc1d2e1b348326503099bd7d2152c1241f40517d409c015a977711ce56a3fc1d598883797ee4b13471fc640da6c7c78be8c6f4faf6ac286f9f3ecb775719fcc222358fb75bdaa8e1b30a8e3ef0c21ae751f698e45e49ce04123268bf61279241412840a26b7ebbdbedb6360f921299c14d59d50f71e5d75f3c03bb1a308adf63695b694210fc0cc505cce2f1575fcd5f7efbed572f16d8f154a0ccb0092626599c190fbbe64a4b5e939ab57e583c305bffba1559acabec15c25b3c2ff2d51c0f982e3a2a1725096a495157f7d8a692a6c0a01a0ea159e027f34db20d67a29690c1c1e773f07208d82c7ccc3ba4a57da9bc6ef339949026be236793345be55ceebd27de4fdcd7080abb3330a4e9346b72f34e90a42ed15430eb8032eb22517a6373221b08199fb4ac3ceee069083c85374ee826d52084e17916ae6ca1ae7dfb85722eb997789a6f91dbb1b29b2ccf2c62f5d5069519ca42c9ae602bf97168a453c3a7c1a8a33bd1c94273f2e61e77d043dcb27cc04dc43a77a2311e53076caa293a9071b28f61e8d7bb15d41680a916500fd25228bbea24d39e91e5ea5ae57a731c8b6555dec282566c7e877d4e13b2adb74029a9310f9367c53502180c14b43a5fde245831fa62c00b10e095b09e2e3913b113bbb54ba857f2d06b2c6d19105c92427d1c2448a22560c595cd7348bd435284e22c4c536ed9f592d651892703ec3caa55f158f04bd2c0e01a3516613d1dba84c316dfff93fc3dc059fce181fc313d3e7efd5acf6896be79f390c74b72d0d4975b7cff0f76bbd5abec76cb4b82e099cb55fb29f28d154c24e09c613412db080b8b1d11244c3c95ade9c9147c543d029db800fecc923d521989757e7cbd9fdeb477b56d06674727030b5ddf7bf3a6df5b673534cf1cbfec4d7b5bcbb2422e453921c19fe7b7599196b7b8abfc6b7e500be974703e3c190f2ece2ec783938be1d9d9eafc2c3d5fb9de9b7eef2a6b7ad3d76fdebcf91fafdfa3c4d369a7c4d3289478225438dfd457ddfa4efa9a380c7382871c38a6646e9ba6ca96cc52e484e0b3bd814f86e3c179321a0e2e4fce5683d395b3e30bbbba3c59a168122f68aaecea0a05928a5d9ea3b21470e279b8977c9a21be491ad89c09c07368787f09bce8f682a8dad43b1efe469ffe4b86fb6b9ed3efe99ccd6dd39b8ece2f2fc6679727a389af0fb5bf01c6a71793e1101bc3576a62d5ad3275739879bd694f0358bdf75aedd1f0bcb3dae3b0da9e063e07a677ef8ab7ca704e89e92b74d966de16f49a9c2cb1314f06cbf36132384dd2337b71793a199d8e516aabccb1e15377e3f272eb2a2c39ef34fd3e1c1fe6b368692efcbb37ed85687cafdf8bec81deb477df0d925ddd947803bd1a44f2830b9fef0af32ff6c6be606636f14ab2828271e78e052f8c2bc780d2f04493e1040b0d20defebd8864ac2a57afcdbf5e98ac2e610890d05818f20c90adb8cbe1800fcc63529189d6b5aaa885fb34167d95974b9b9b057fb2d0100ef8ca41b19b8565f10f318bf0de73cdf3797074740491f812b8972617819efd0a6f08968f2990e19d333b357a97d6680565f96d4f82353447de533d9f5fb90635ce6085ea43f186dfb46f874a48eb12f47800f82e93ba4aa66e0445a7a897f0941af52c42b60595b0ba62963de72cba23c4357d717fb37003a9a9c43bf7db926934ff5bb392b77bbe2b6a53d9dbf8e50703109bbf610a7101d3337746f049fe5db84688b754fffc08a1ddd22f2ac35e0737556f40ea432052f72f2fbefd0671e012cb2f63d58a519e22c1cdb9623a1bc70a1e0e6c1f4f4110325d25761f914d992f2d4f437c6d808a49665bd9ab8d95c25b8be363f34fd82353f37ad6234b67ce3a789b7ad69b9ad170381ca202d9c6be9a97bb06c497a6bc7645f8f6cd82a359742e5d48aeeb0237a6b328f41fe1742bf75b0c7a5235181bad760c5f1d992f25144fc2de099e6f36f2c68b83412c80a9cb19e4a8cc72972279107b545c3b3f06615a23e215dd9d6f2757ca1342399d7f7921c220abb536884f875400588ff2c7f015568ea8a52b52f1ab7605cf1f906a52af0104c3a8cc900004ba5f5627b6027d172ec6c0fc4e4e34ac7757d5e4582ddcabac79f07031354f375abc06343a3ca183f5cb1482eae2ea5a72241e705995bd8954139e899682596e4d0ec1fb50a6143bf00184999bfac3f76753ec364b57993f9b6559e6ce16e6cf0c11ac5016c5e0eb3cc7d81e6f41f200cccdc211d01847e69bb218e829e66df5e5b9a385502bfe1736fc91fc305bdd8990d8030b384086571ef07fbfabf26faba78ddb44437d2df197f9aecac3a76fcc9f255003a28f2b9ace580bb940472bb7c7d50b5fe86509ec13a0d6d964e00aec82d42cc0899e2ecc77cfbf82f4f4e45d4c335c5b396db8936200641da4d94d96ee20abe3c12cb46c04576421dbf2484b802cf6a4abbc7bf737df0f7f78a8470e052eca07fcdffba7865f1d4ccd637c7affd4f0023f35e1ea0f9e1ab92da999f74f503ca45f324132036f9da010a4e302e8efa6e69e3df308102784db3a2b9adfb43be9beade3637f649e4baa268e3d1c86400793bb19dcedc8fcf3cb97cf1ebc7888dd23a701023fb877720ee10ab807d7eece3f1be50d792a6d718751f007124544419fec4fa4a5f2371abf0bdaf3da49653761e9ab1066d1bb80730056f13c6e3e1f0cc1f8f178a4c80e11397c7caacf93143d3de5d74ee8b88b20221652562c82ede51d8b122cfe5f2b6db2481266052c039a51ee555359b310738f16e91cafaaca4a3097586646d37164fef57e09259a91a2512c265922d7bc94c4ad0778025ce4a979f0d07cfa9941f4186e706eefbeae7f335501ca654bd60e161e56ce5f4526e2aed0f511dc5a66dafad43093a547e699524a7dba98c7fe48b6d3f7b0a813a351814dedf21b573f3262ff75bd756a229ff2e2b905fc1d8b2291183e300b522bfc6bea839fa69d57f24cab76b052aa84885b344b3a6d2da03765f94ba697f8557128e2c3248ad8eeadcde2f5616cd9bc5930029da901a42607eba89639b525cd0cd9b088fe6f763802240fe1342a7f989eb989b7939003b9cd45a36286eb6091404dbf406503e21c38069de16a0cbbd4a43a55b559949faf9507257152ac9df7b3eb259a1e22f811387a342ba087808396854389c8fbe0d3058cfc05efb2886c5dac0cae2fc338240a0398464b54845a7d101bfcf90b70be53eabb97775b074365b15834f5ac0014609e97b9339f9a598f5cf39ef9b399f510406096daacf7487ff6b56becb762d77f6a9e3bc4673ef1a6f9ae40598fe233ffdbc745514aae546d3e35af678509359d7e33e503bfffe1113ed538f35dd8a6fc34b775f3358bc1386c6079caa359f1c6dfff695216fec67595443f3166936d1c5e33bed0983afb93c3f9967be9d3514a02bf9bf5f2ec6adde8bba7b6bae66b87c7bd74af1a842400b5aafa0defb5abb2f7783ccb6cff666ada49e48b4250ddf77e9fe7e5f26ff2c0655e2eef7b20de50dfcccf2bf606a60663e4741c0cd718dbaef36fa6265a75fefcde976ed730b2f3f69f49f3491f4a03aedd03ed02773efc9091c436ccfe4868a7fca78dc4aff9575971ed4792c129fdcdd460cfebbe65e8239e92266bf2bd0dbfbf2f2321d23d19f79f9777cf274e53f7c8be6d83eb26f251b43910f2eee17ab259ba3475a97ff7fd15f097ea22f83fa7e6de53f96773dfd9e176fc902da267e373d68dfb1477fb339faf9fcb07b1b3209fc43b4b3e8957583ed97f7f2fe3beb0790e41ff9c86ea272f5fb0bcfc0e92fc53f3da7c1f599c3f4c8d4a60f3e6333f7f6f59117558a6e4bdbaa2e12be9becaea27c873ffcdd4bb8f9c37a9128007eb25bf999a6834fccdfda35119ba582c9809f9d1476641f20fc0de64bd906cb6ce473e3ba660da1ba02de4a321df55d203a59c223979bf7dfee4c96fbf7dfe352f61129b262bdc5656f81d7c0a0c677aac1802500d7944ea40eba78a6ad5a17cc8e436309a80c2c1e788c6fc80c88c3f7b0fa728c500f3ec93a0010d045cfcc6318cb7981504aa589f85858288333e7bf907960fd0846c357ac45497360de6e9976aed4961e6c085d50a6cbfeec53a08a3adaef0b658cde363c36a4261946d398f237c9f6cd28ef8393e464df450b13a2407879412188d0b4d1e9fbb3ab1b4ee168f0c4caf36c6c89bff715737a19c4357541d1f9be75ad819bce862207595089eedb647e65bdc8df504d7a86ac6dbf1877b3bfaf8d87ceb0dcb167b7a3bc2f4c8e4b64261e57d8e7d62b75bb19ea53e089f7880757525255f6257d3090c3325216e2ef122d9a48bbe946610c0a5b645ba2c5fcddb44d41a8af9603e67bdc5a30ec8fbfd0c91246944b0dde5f9acf70347284f9b23f91a6abbaaec9d9a72b0e0b8fecf5c35f07b549fcf606995a528141b41718b5dede61ac3583c22bfe79ea5e6b87685de0a3d17581e460a9a1973cf2bd22e8beeadd6d93d6fedc72c7b769915a8e7db9426b7bb22597747eb23d21fc3c8275a29c5b96414f8d7c1967b59ed98fbc1ba6838bbcf5efea1754ee51c3f42ecb526e1c17b1324270aa56e9b6de9f918d3343075159cf3e3f6499f2da525b8be72f7c357203498dc0288342481a519c476b094b986bf878fe8538fe15f11a0e7c6bf6faf6fea474a8b67810bd641cd6a333e1d0e2230d788abe6a1e6786fbf89e4a197235fac77c575cc9d510e72544239d42faa1cc2e6cc7b1031836be759c70590cd89fcfa1acc49e40803ed0d59237ecf7a26a7cf8922d3126e3cef8c0be7b8f0e0683e46618357a0b97b609acd70fc347a7fb4da154294e6ed7cd68c00ec735e7170e72f54e2fb5b3080a0f4aa3bd3c81d092d1b5da4fdf57ca1ba206222a1042ba94b256b39bb79dda471d10026eea1b6d53e56cfedae2d8038c3821cfb2de953f86e419921485e6f41aa00ece0f396f44590cdaf95feb91901e1300ea19f46b77ef3d9a303f5f82edacdacf88a390c81831518391dae50c4513a32cf6c65372814c250d83d57e224df064e53e8f2407043cab433d90215b4791f090d0466b867d550be14573b20d2c425489b942630b455fa2cc701389a50d2c66af95aa9c48bbdd3326e226a4c4877b967e85292db2d3d95b6cbd0fbf506ce3bd6e041d72cf8766bff7dc794851adc6496266e6b3bbee33e3c7baaefbd7413e2386a98c871e74d0fa458bbba04965a2dcf1e27f7cc12472595fb48ffbea2cd2c243611f3fc670758782f4bee1ee6d8fe0e45ed4a72eb68147436a6b7fc5174e26776e0df6fb3d55af6fd3f618fd51fb6b5449aff0d779416b4ff5b6c24106d3b1444f8052040dbb6484ed8d8befe77740e90a32e5912b295856c2970b4c6a7bf7bfef4033c9e8301eeadd5de990431517b474547eec87c8d341e529439d88f65b41f9b1563cae2f0c849393c5ad149ddd7830129f8eef9d3b636001fb644a6b5a62b38f3ddf3a79e5bf0cec774b192d88c79bb5b272534e6487958cc8aefa46f91c4b39127c0548859f14c99b6e044f8820371be07ab9548b72614c9cd7d4a5edfb0288232005890ad4d2f472d5b941cc64585b6cc0100bc440e05c81bd24b897540a189b9117eadf31bbde7c181d554bcf88544b667b47c0bad33a22657e88975686123b14ce78089887452725b78e72478a59808497697fdc17fc251d0a205ea2444d3a09f84cc6485918e8fcd4b9683c51d0171eafddc368647e10ebddf760003744ed872312bfe15f56cd08d0799bb12b426f9e49ecc04b15c252914fc4b1443d63a18be52188a0b734a49a265ce625b032ae4fc95e824a5bd907e1d1ad0bec2de427fc5f7d8e3a5b3a2950fc9e33bf12c6db38e27f01e8fe04b185adf3dff2ab8500860fa6c4cdee480178055b8c7748c2cde85b658619e2e928461b7c9084309b85d212c06ce4e5c0fcec7f0346f5f3da45f7f64a271edcde4e77714126aacb3ae15ecf5ae37866a90e857c85a34db12c15fdf6a489bdca97764ab36a2e10df7bf2baef154cabd2145c2974b166a90b96fee55c24b1bd22cdd7741dee9bd82abc27912b7a775e69b120eabd968956cbb8518f4eeeb2323d7e8a4c23d3e1d0ed5bde545cb504f84a3fb6f57d73ba6ffedea22b9ef035c5db4664aae25762ba2dca75b41b17bbf1a5451afb18997f3aaf91c3988f4aa692912fd89a9113ef9f6bb975f7c80d5b7ff2c2fbceec5753429f2bb975f083e201d86d86bb4367ff8c31ffe30f8faebc1975f9a7ffee7e9d75f4f5fbc303236ba794208cf3a41ac48c0f7fa3db95b44cabfaa2c8a67a031ef5dd1d857bd692fb7d53579c1c07a84b2de9b150483a7ca949cab35fc6701e2f4cf59213c4afd736a9e3d7ffcbbaf1fcfbf7afacd13f3cd93dff3bf2fbefdeef9174f66457ce1347c3a2ba26ba6e6f87b339b353ffce36c763c9b795ae6f7ffdf6c56cd66c50fff783c2bf4b653733c9b55bf99cd8ae359218fc0d5b3593d9bbdf8e17f1ecf0a2418042eb5274eb764686c940332344425603363456281f726044e142f57c740782aaca223d877283815da4ac0d258e0090b819fa597a8deca6bc98552ae95f529362a9ff3f44b737474a4e4117c32cfd228bd4dab4fa84688072885b677b4540f09a94a13a9598d837d0b7d93449ca20d2bfbca1bed639daca0793fd4d9d2528544ba3079b6c12ce2211be038d14c490169a80ba690e94cfc0c237521c56a6de3a610a26ec1c4e3ee246092ee818ef1289111c11619f885f1cbc005820c88c619dad59141217b2164ed4a22b9dac1da7ac60f3122c489018f2231828ab36b0a650d96781f47ecfb61814a2354612d5baacda80d5324177e371cdc302e68da66dfeb268c696c6d69a188b9c77677caacc570211e9a2a4b9ade94783cb34f14c68b8489d0d325ff67eb2aa459e15b1d64f443c1d30fcedbdbed1cda969c39a4f1201224db2bbaa700ad07f7bcc770530b39de7befd8737860d872d1f334d870f04086350eb7647883f7d9977866c746faf9f7bcd7ac8b0ef15b8e2bf3ae7ca752b476f78bf543bfd7e6b53c8bd6931be0ddc2f46df51c0fe6ea315a1af83a3f041854f0b4251eb5f65a5ce74d3a45537848bd121e59a9a28d743d9fa819a1bf3e898dc9027ba5e6f67a4f4515fda4340b9fe18f4c8724e71b954a227b287d80fa01119e2f15c6ee1e694b5416e990927e92f1b2aeca223459921a7d7189b323f3bfc06e6c6724f44dee76e79414755fd7b1ed5b8c0c71c9e126cb1d1e8434269628e9b662abe9b841054b37b086175effbba7be2d28f15504ea50bc724086bbd41e3cc8db6cbb6268f527f2fcda62c08fa5921532ee41460c252a8506bc54de60a756db07caa0307dd149b208d01e0a8c681b7667385a03b6e863474bd394572cee8c490054b045e7c3b24217512482a110d4cf8b489da69f1ddc8bd06e443b74dff354f32ca43a6b832b188f52ae90a18147dcaa122568e73e5e91c85d6beb70b1d731d74cb0405935e43ea180d83ddb226ad12665596c61be655a537b6dbc9958e1107dd15c2543fcee691b1f6af79c263dc535073578e1379bb0b1c315030a08bf03ee5b15d547502d59817c8aba371d41ee83fff5f37a0bc724d4420ee48c8396b59d76f2851458c021d27ae98455b84a597374209765283f2395bbe3df93eced11f810d9fef60ac1072789fdc959b7884d0c43d1625841da09a6ad970e1f473a47df2bf1ff4b08e2aedaa1c641641defe84bfd860e20dc81d2a55e6b6fd9bbb80b2a042cc812be4bbdd893610b58d10161334941eaa8062aba73a0623702febef5676b46821ca178f5beb62430da36673f5888a0e1d841854b22ec93a8ba21dd6c6d60d4e2e2a45d759a8b737fcb0048a3f7de2cf30e7d5477590a8322ec4f54d8f00521f9218bf151c52361420b14c859f940b5a07bf27d8fb86ce4785104c627e2c8f2976d5da4c323ec1ff621c78f011dc9ec96e8f8c1a94368df83013035daea755b7b5bc8b521b21eb157a53c91165868bb55bad50ae41196346012a2b62047fd3d2a0312ae587017e5693357d548790b49a9f587add09b9f31437f88bcfa7b32a409bd1c9ae8ef8515dd97437d081cd4b973db83273c6341ccc0c5f2f535a4b6994b21e384e642f5ca7b4832a32484f28cc210f409be622eee57b545b50523b095386bceb751b7793ee0bb0becf561fe9b1fecbc63c9bcc5df42392a0f26c87b6585d96468bda86c16095f2ed131a7b975ae30235aae939331924f8787e7267efecf9d9d9fdb0f71b58077ec8b1a678556339b0215a8447105d374206dd531a30719fa879b43fa4eefb67348fbb7e947f9d160b70d2ddee2e80a0a3aa29e826940956c8c9c5f9ae8520f02c148edfd281966591a5576d3abc0ecd5f6268a2f31390b1db5a3d86a556eb6c8c745a548adafbc943a3cd2649d89de28c84ef90d238b401639c13e33cb57e10f06d1070a80de7b8be8af75c8d2b3bd2b90e3c9c3dab922a9ee507cb937058604538fd3fbf38ae031e73f639fd9c416a574f7666c5a6a1bea8391d1b5bfae0fa49a702b871fde63e7c938fae1bd7f6ec7bf0bd5a43aae765b551987808bff9ee517f0661fd76d5dbe5d55f4911f670bad14aba9d300d142df598d1a538ec9def49db25acd433c515647e247dda9f9d01df2575cba3061e617acd587ac50abcfdfa2c999cd284267bfb0ad8885b594f8ab1c285cca85c8ef7cfa1baa23dafa7ac0c28fc24ffe406d803bcde54e3f7f5ac005889fed87e503afd6a0e23f9b62d5b9add77b2c34a0c2d104c869f9d5b054ecbabc4d18479d556229cc0510651dfa276839e150d99bc50d203fe1f76ad78c5646439bfbf2481f80a5fe6a69f8ef3bb7038947c57dab4b3e4c1c3ef79504df2e0efd84fd8213f5d7917e91a03d586e44cce4ff5e401c4bfd198a2f044150be44a74acbba69c7deb6476ca77a69569bc5318ee3310edb48f24bd92f2ab2b9a5a618aa435151cc7afcf7c9ac27d9b97c386b54b370d97dba257e069f343f415408754f80afb1e984efcd2415cbe98f40f98bd5509b855ec6fcf468c8fe76e2c149caab5d622fff7379cb06886182a2cbc6e132a9904aa005e522da06519b1d3464e37c71c33018d4818326695f94d3f29677a4998cc90496b5375524ec89ee65bd3aa95d1c0a45b3e21bbd47de40ca12dc16b0e6d4989b15dc04fed610b44c7491f2c27ea5254b3a86c6b41822aa98630c0bfe62a134bcfd361f51d57a968211902acd566cc9ae2e9914c8d57d104d249d4bff565209d4c709553778fdaa7dbb11e76260ca77ea5169d55657975ae9be8cbdc68840ffc254b3d5aab707eeb1727c2df5f87648b0a7e51f8ae7e998f852df94ec1366414c962aaa8b55595db31c59fde9ac5794859bf550bb15459f4af99974aedd5515ac50e9e4209099fad97e47f8a5f4ec1e44cda427417bb4482c671f5d26a26981160f4445cdcc58f990150d593f1987a633528b841f1d68a8f8892da8fb49d98548a03a1cf9072adf76203faf7b9fb1409cd1a27a71fe5637cfc8e6b9cf2fc222b03a91d44df25a5a4acdf93b69a39105ae93447ab94cea442a8220713ab1f97e7ea84f59b52e173681441668517b87376cc7fb959554166c2b0dbe25bcf8350fb0cfb6bae7e692e8a607372e1611ae41196a69348af70b28c95c50929f1fc27367eb928ea55cf1f3a369d3ee34f7924b2157731041a3fcfcd3c9cca4943d9c5882747979eb2a160bcf5d03ae1ffa265f651ef491a05282b22bf7392eaad9fe4abe0b42688256ddcbcb50f9897e94cbf295ef19aaa46e109fbdd91ca3ee3482d23d5f046272a0e02a0bb2681a89f62091ca2128d5791f40a38d00c092600cdfb132351b1f49cd0d699145a4265885ea47054954348f4280b12dfc265d6d10af13caa20a7a5a07bed1e00371cf50571e0596d4db038aae4d71384dedb0b63bdf5b592b9984df69b76a8c9725973542a9d40f290d6753544bfb4011a60f7e2f3049cbae1c42480715d1fae8f8e78bb36dec2b737216a149ef74197e78f30365951462c129f275486b049459c474d4ef11f870e95cdb92ccdb2f518532476ddcb994ac06aaa051f2f7a833ba5f79f2e417549ef402b6df6379ce4d7df58e8a936e321ad9c9c578b5bcbfe2a466b0c73527a5af23e431f02efc67daf3d6e61765ea5e71df893d2655efcbc2fceed9cbc199f47cf636184f89b4c8b4b4ae59c8524c15da587f2c97383fec29eaeb790693d16db4195eb3762c7ad8a0334ecaa6e2b8ca87de7274ac66773fedfaf9cc55356a5467cd1d5bcfd44607edbbde591877e85e8c2626686bdfa067643b04565d640c8bd10b4440c49c2d2b7941161ee21bc0a20ced06246504e9ee19fac8842c4a871426747ebf45ec992e7d233742af6ade8787182c0666c7b52f60dcc65557ce846e5afda09ed1a1a7415a1652c7ca2a0117bb68d6bb3ab3f52674b240840a6e7673973bce064a3429378054305b5356ad2abb11b05392ee66bd7f93828c7f9084e7976b8766189533ddcf9f7e9ce72815f06f9d5e807a91209376896e727a99fcc1eff1aab3debffdf4e37fe87342e4585a33115543da03aa48a2d6322c7554f729a48abda417867e51592a1d2b195a039c595fcba37d4dfeac40055f765edb6cd9ed22b74bb4ca6399ab598f69378335709564ed926b74069231a26442896a63830a38b7bd431736bcc28dbdda21326473f2b4354a92d8025e4553d9421a2ca1beb7452372142614140c03471daaa813856c1825a593565026acf089184dce463ae0b0498550ed724cbfe756b865a14cbbbca8f9a3adaed0689c1804aa8c13bc85c4dbae4bc46ba0fbd1f06c99b34d8b5642954209ec34d4eda55237e81a4a5785714654eed622116c43e1365952e67c5b7591247e888fc40e6daa32dd252cb49aa319152b1ab56554eb4ea89c2033f3586499dad60a600c885bc05b8715d7fc9eadabb232455b188e18b520b6ebcaf742d113ef0fc8d36ee872c3b6f495080ed67fc70663b7a8df778e522feec56d9725f6233b1e49b6906a6a1290ec86ddc8bc4ef550b96e96d85fe36a861d4d9fc877f26823e95285eab1b8bbd21830b4f46d83b50bdfd698763d6570601069457a08bdb67531b81a98d450eb3beac587b25af4c418104c32e418c86e12c8801865886963e6757bb344fe4a562b4c095bd5658d4477bd494a5dd1e954676e71bebdcc4e59a823b8264c049354882274a81182939c04e9dd19f3c7fac6669b08a8670fcfc3e67d88705fad51659439af67a103ed9121b381cb23e15fa684a96416da761b196126941fbcefe8a3913f74e6a920b8a3b6d2645eed3519fa38b43e25c92d43dd43dffa44bb51b41e5b14dcd71e678b7b7643c887f6bda5a9ad6a44fcfba0cec0f2918e86a2f16053c624316569506789791b4ac57205e36ea634a149ed2b203e8159636af748b32c91f8b177b0d4bed72ebe6804f2278c807e3966936c24c61709a4a0930dc2754cc9f77c46f300a5da11c2d0db346b5b98b361fd30c41e45be8b0e4ecbe2a71fff22dc94b03dfcb990e817bab0603b815e2b3b5ee4e097a5f9e6db97c20188b77aa755f51e39c24b98e08e7849f4db08b85121cb69ee003a28b6182f081ac10b7f06984938bbabdcdef250f20e026cc2a8413e8e1e5f4ee7c6a2da8327346a97254a3654f16f33ecf0722c0ad4d5b9588d1b5765ab3b7910a985c8b4641246595d1f1974f1c8cb7aa71da9da3664008d423f63576067c87a7cfddd8b97beb5a60041c99ab582e536211e12cf8bd4f1632b98c339f3c7a1db2e3d16b51f0336032f0e5d2071acc3b429ed016d495b830306e78d43b3094ae79635e19f640b9bdfd5591d84b0c4103a2bc9a67c36bfb577500d5a5db9cb3c9c7253d5be206f4140d66f533e1abc01e487ddd382541a7668fbde406597d28b3475b730dc838dda191b7cda354cdb98d8c26e96508202af752ea0b99ce76a9cac771b5b78b18fda1f309d8c851de2c57db0e6a57d6664f96d69d0928a9edfb16e842a6fae493bd7d8cf6989c2d968cb19ebe6f666226559e6a1acae69dec2ae81bbd00fe6116eb45c56ee060d14604f104de83e4dbaff50f88adeebd86dd0b01e5516cf41598ab085a45657b01e988600138e2d87283cfde029d18a50da512793c22bd8040fdcd1d511f3300181f4cd0b829bea10c21c138b91760778aa7c258ef8d9f3b8cafbc3be81aef43561a578995fee6871926c0b17d7970a63373292025c61d2caaee85ca0d51c74354f7dfc46c132f3a25f4af15374a2496971b5cbea752b953dcc8b9b498755da38dc7352de4b3299a895f0a3a583886f43a4b1de3a325fb12d21fc8dac0aa21112f48ac832ac4d7a13a85f96674bdf4b55b1f46e7f1d21e649bc036e466837873ea0f04c5b3b4b817076c84e33387eea983e67fd5b2cf3956b387394cc2930f003eb5db599daff282e45539995b1b004f2fe24fbb02f14f8c791d8d2f2a5518126dfdc8ec11b6e89c256f067a4de6bb965a27f30ba34c0190e9334da627992c4b2d49428e435fd00c2a6844af8a9f838e8fc486f02a3d7f226459059847a2d7a2d15295ceb3b0fc146638e8f99800e52ef058126a911a64fb872c50e25fd1b97ac859b913a90535c916081fc1ff00b832985e7706462b827cea55a11cf6f7334fac2b7fb4af31a25923cfdd2f385e8e148753f8a11cc8334c6649778b44da876c5b22cd14419d3b227249ea2f55fb4eadad4567d26324f36592d434bb183c2b6bfb577486e603b7118d6ea166bb61e0e4ee8704474523aaca1a08fe8e8a72b0d79612d39c7a2c5a59c3183a4e5b26e6c922340297905783b460cca2db725c32ee28de8d6eb5a043814aa1eb9f0b2e13a63db0b9d1d7451fdab2f3f7b7717d2d28c47f4c92b5791eb19ed9800efe02440e7c7afe73b28630a34fb0176388bedb6d6736b84d5d9063ee5124748c354add96c5b8aa9a0241de3cdbd8248477e567dedb64d96644479a25e0ded9d6ed7940526cdd0d20c1d467c33111f82dccb7ed19edf7b5a4f7499ee8688d68f10739ad5b56db27aa5ede0a57b303bc4789ff01d2f0b24a7a5e61fbe45b2b679eee8594632cdf79e10fbc3b994d67029b1dd0d42b775bb995b4b410a4d23c340f8ac10d600e064dbfff4e35fd0d2b8806d098d70e3ea26bb827bb7da5550d4fe87e6166d556fab122c389ba04473ee52f42664909a1ccf0447949d5c6467fb2379645ee2c36d552e73b408c7e2ec0a696f871784dd0759889af62129a8c1716c557f65d142c3a7fc89f59e150d2ae2718efc5eec87de667e55d18255dfb6b37b37199460fb2b1000cb26bb61ad708137ab0ccdb858e0935e3fa2a3ea95031b05cc0583e6c655309d21f0c508006e82e3a5f0805a539a98e24bbde9de6d1bca47e81e1acd6b6f214cc12674ab6c1d56d2ef615bf264d2875bba04f5c92129d21b5618a4ba652485d673963adbaebac6f8e1ec87a6f682a682731960dbac302b7b83f75cb50c387f2e74499e3b161b09cbf5d38f7f215d8e617eb414f45e16f5a8268eb15167788c6fee1c4d7b8096d1bc975b0fd56a08e1566e95bb5712efaa9c13abcfbd62476c7cb845072276bcc38a2c735b5cbb463316d022b454a10f339f6a000210882050ca50aa549b2315a941952429e9684203aad6a2bc0144bdf16609bbc8d3cb10a84862e3a174883430d79a1252c70f07b730cf108864ddc9be7639d7be48303a9c60e83c3361046a597d51c2f4089d09b5c136140dde0a0101e088bba2c972acfec760dac825703256bb7c95e5ec2ddd66a620cce0214768b92dd78ce1c036e74f5af8c0b7152a51ab590b44b3030804479962013d3be569f1b3c422130b9798a5fe981071b8934c23946850a047e66bdc95ee75e80dce50a14d5837d18175592996b54574df971291ac492538c9c33d3518668836a3b48df74c29ecc5f0642de1eae39aa118d9370c113772f663541ed19dea4ea70e63028db85eab1869d042950eadf7b94c51de7a194273332458e1debb1a18ba1f9d18e374d981e083a0008143c5a1faaedcba622061234c5addf728acf296038ed567b82088e220e4e41940b9d9d94772b725ae25aa1c499eb0c77efaf1ff302ac482c2473ffdf87f25d1db36ea33b4982b3a3f6dd82a11469b6c421a848aa4d02c0dab133756091b80c613c1f7acc18c694d020bf3a0f6a3c446d5abd9161d29be1412b0fe08c491932bbbb1b3acc1fff3edaedbc051ea727725f28bbe4b8c0d669428c263f327417c352a438b800606ec67b9d5d57b5dd91529f7dc72df5b9c75aadb1cd3702efaeca4690bfcd72703c7e312ca954f5c6a35d9be0f1f96562ee0296b4b357389ea6c93e5b662c0b15cadba489c1c709e5996dd6ab7934f6c0ae181a6bcb5550a3f3a3e2cb64687e515a28cdf825247e35a67d503f895882c49384bfb3adb413fef01749ae6c5821068018d12a9f09a5a2748ed78b107b544b29f08be327ea05ec9deaa466e13410ef378d79445b9d1cecd227421b3f1ede719421bfada6233028bf6c5d5e44a317dfcaff6044de41e2a8a050b047dc4d0361c5e179cfd8abe3e1a2c674b24447cee562869a17b499326c85acdc93f6e6decf62c121d0ef254f15309de89cd2b10c85b960e7e1c604b6e0161c57bf0b52b802962c5389575a20050bf011db0344e28879590078a17e0d8e90911fa1e9bc5114de28954941d63d0b4c4da3cf0615d878af4887b4b031fb431b419341f62c99b6d533f64e97411d9e45fa9f9af160c0aacb74a8e7288c718ca4feec01b924164af0a6fc0e233dad74d7587d38a5a1eac6e837039e22c22f3e57d3ade9778a84f62a59bee42e27ac8bbc471512e4b343cc460d87237bd219e8d1dc5638d6d12c972a8068d5ac168b5403418fb975e828a78061bdf3f554c5c7872c2d2dcb70e823ae49a698244db93394883ba115c31e20e88f30cd899dc7eb195c448750a0c123946843c59674e7b1e4333d1f254eb25acaeaea212861009cc77b4134543288ae24b286c33074b6bd501dcd8139bbb55508d7a074ca020834f15b33480f4a98747e6d9aeaa77747b3699542368c3f7f24a8c05868940406c6d1b5aea3e9fa40bdec8cb12ffd133d016fa8fc1ea084f13e00afa4fa7526b4664158d66a228525bf06bdf62122363db7729d3c746a571e2b9919863067815314846be30c537b01955e4a848f561cb6039c00795ca22a10d954fd2ba47752a66126ce7b8d2deed9a2508786702598a5b491c051b5fc57e507eb059f8d6a297937599c13709768f603bfe199e2fdbf27576e915aee651134224058f86fbc166d1868b084a80f050db1c87cd9f1881af9b922dbe8fd989c2a20433aa16c3a966756dcb52cfda03fd21555bea584948cc0b707db46758e820a0d3e45bb9f935a87614f200532006a87668eae153aa795d35712f2354543d3485b4b446b8b001821c683b08c8f4034d0ff8a38a3c5123726e903dc51d4788145106851d29c1b530103713038d54c9b02d238b90c0fe8d6204572013b10b179622bc8bbc85bb6d3d4b047330afaddcbdb50cbdc30ae9fb7036658e378f8488a4a8a8a87789f496b4943177edeb477bc01b60d1dc6809235eedade7b85051a450c222b19347841523d5916117590129b52e5135f545226b8e146e9e0cec77cc60dbf653a57f44cba7804ffb860139da70fbde26542962a20e3cc8a826350ad8414a2887456309d25a259a12227dcc51f05982212b0e3d96190c327a3254794b58078e1bc23c0fbde9e347bd678845699e6db19567920a12edf56849b87c25f3fc2dcc9a7798507a6a445cfb9260c87191320f3ecd07674939496845c8b00ad9335491c04dd182a640ac4382b57e2710c826d56255edd0131e3b9a512466d2c004260ca99b8e35c87d0ca8b309199fa63e1177b8a4be046f4cf11d18621e199528aae404b4f77b405f59e218f0265efcafa75f7d75b449fbe6f1ef9e7cf3f205ffb9719b12064b477aec9a728083e96e45d63df4c13060039801b0afab72137038ade3a0a841b8b872a8a5e57d26df23334aaca1bbd81a326c78535bac34a300d12b37806ac281e3420425d6ca3d1db43c57e7c4cbc98ed40bc213ba9124e5ec4f8a7df20069444c0119df84232485b01b5e21594b5473cd6de9294a1213ab1b4bab93d1920216bc28a9ce2dd81518f7104a534b5fe29bdecb78f157483db57d028518569e90ca94ea256a1c48e2098b79d8bc2d6222fcee45974ac077fe2d3ab24474a7a8ae8527ae049a560b5fbdbdaeca82b95aed2fdf565d0b891be8d824212e213d29751c72a135c628be45c1bfed5e2dc706c76db3cb9b0c11bd0e9dc51adc8251338d88c3e2010f3b0536a3f0920ae5a4bc428ec70d720c50909d3a8572c9df7c203648fb8c70427844c31850d607c1dfb85ec8724753002bc2f2dda11c4b09314d367e18edc1f53a151b6ff38169281bd1d91ae60b0e33153356f6adc3ed47228745c6dbd24a68479d1568dc1e55e802dfe188ddc2b2021d6b05d1122c054734f539a4b29e3e1fd1e77349d451ca8cc9c84221f4bd900ef1da70fc818c20078592a464b6ceaed0fc38d629330379772ffc4e02efcd57b1a0ed2813b1bf687c43255b09ef04bf7d252a838b94469be8a71fffc32b92d6fe698bb35398b4ae4f702fa548522c7523ce575f38d978df50a7c59f07429b2c22e30d1a7958080acbf40b3a0c8b5492208e8c6fdb22f5606bde0116cac148ba1a8d8e92684758612173986be7298162112a2de5c87c1e2a25c34786c38281686a89b7457d5a090e6765d5f4a795ef19b10c6b1549596d4b28521f8112ba666783ec97c38bc415bd9f4ed5213d4c98dd9851a94170524daa1b3fca103392ba90d98d2004ed56440c328a75b276af16fcd1c72acb50df57a2ca3aeb646dc2d98796f05c3a609a4e9a5093a6d566e060aaf65332bd671f731561671c99c74be07ab434654e0f6f268dc43ab6acbf9fef072cacc7f04e4cd121a3bd0124251546c3d404161071b65d415fa5042f55a95b6aa4b4fa90bc92a6040d0620160a8a6db6a8d1ae0948c0489943d4374b09224b76a5ecb8dab1fb96b48a15cfd58ff4c808832ec853ade01e9725f4ac39749cab19e07024daeed7a8614083e7a5335438d27e6ae948467be48972d9f6bbc2011d717c15ef45b1258c179d3a518f84f154a9d03bdc84e25ea2f8c7dea9d0d2cbec525821a2caa321b8bc3024049c025c860887c7be15a47ddb46f92bef1144b834d41e54440845b16a63d0292157a4757b82c12627dba9d68a7442076b22fbc01677c21bf0a85070a2c2fec2b488b4a204adb756ead3eb8e14e08a1dc8d83810184bb2261eba42488abc32c50e90fc82f094d44a492ab439012296b629ba7e31e474e2a9f7d01e3d9412ea332801ef23f3afec0a91fd49587e3eda29bd22fca7e164df917f16aa3dc6c4335657f5671ea68184fb3bc9126a4274f8ec817a1dba4dde386d55a1843a8dc493698ca65a81b9c1dc2931ee4b1e37a18fd0ae58ad5cd2c88eb5c27917984be215eb12360c6fc7c5f4fc656393aaac6b5327aeb055566ad6238f7ad85f9e6a1a3915debdb73a729db8103c665d3031a3369631533ac73edf1c7325995bb6ca6a6c8f6306f0765b167bcbc0328e8c44b156c532f3b7105ea04022a08e9a1a40170b6ef28d01bb0b2a05eb08bcab410a7d5e98f197bcf709fe839674dc9e59617eef96bffbaa6f3ecf1128d401f8404f5dae9a5b0be47a9d5dad25d3a7b93357aef06c41bccd12585ee52c469a2566bbbeabb30491f72441c52fac946dca8da2dc4c3f92c4209b730518a547cc9ca234b70dc67a6b2bc69ca538ee56283c2b698bfb3b570c740cbed787324dcd7702e1119760dc4e914c899e392a974ee4ab4de6f79103b3f08eef4251b823f318210d013bda0a3f8d54135054c6574cf0f0a1af16d0f66dc7aa3197e6850caf875e7774f29863ccef3e328fdbda75fa332167c1ba46df7b287f5616c51b817500e7471ad60bbc476354e957d889a007b5af24a851f88176ad875db7accb7c07ca08109cbbba711b7660011220f950425c48f553460951a82bfa7d207c68f547ad7946b2b6ec660c06c9346c4fa8958cc99d8252ab349fe2f0713589db0835d0d8691761a0ab92d8c6e62520f69a7446dc0e13a4c750e997cabcf0e1a0453564e2bfa458c6ef519610ce4f5e6d29e3f1405ceaed76416abdc5c711746ce03deedefdb0da5b20352bfb8c466300bc34e13aa25702b8c9b344ca15608570d1016790664ed678a8e2102b545921f47ca400f8e60fac60da5a5d815da170347c4be687e993411da37f1aec5c7f2ada9407b0a10a273345b6a7c41828cc0514be175d251f3e82a9fac2b6a48097504c4b17504fa6adfd2ed5c98099f259b4edbbe88d67ae454221e0acbc86af4e760c8f7b8b11d3d760895f4626bbd982316a8d91eec5f8596483efcc97093479c598a9de64cc7b4951ca33f293f780cbff0f1428dfe05d8109b24d2c129791219f7a5a0f1a47119e00202f6fa62fe42597cf1260bb31efb4b0d754567b33a8efdb4586d2fe722f97d74e5e0aae89cf3664012e90b768c5867bca25ea52ae988beacf59fb55c86b0303b9ad30fab1af53426c94214da056bcbe03f981f6a793d7a968c308a8105b96ae702bb40397d6937cb6b80d3ab648f567c50d187e80c75a8200d629b222035f2d1c8fc0bbd7f78a18d2925421868a27a72baf5d46a734193ece5351e2d452bf072407bd2e733023cac25cbbbbdbb202dbb3de6d5db5ca12c42875244840d7b40755645228a8c4818c31f1886ade0ab88f3e426524262a82e611b4ecb75b10a7c9b8017bab3d6f495256520d18dc17e4ab89629ac6d2564578bdd64591bbdcd3dfac6f5c7193556501e76950b278d1c1c5229c5d6a506b49dcc74aba027320d11dd4b1a99235281420e11fde0d995708d1cbca7bdac4429e7a04dd8ea23868acfd7ad6d3504e7337eb4d5fcf7ad75991ce7ad359af8c1e31ebbd79b3c029421959af42d8d6107f6c6d722dc14060855a33880a1c448ab9efc848ade50781d95ab4e9c103df0a4867a6dbd7559812520d39b27378ca23baa645ce1f4ba74b60cf3fb84db665ed290d596e1c643b68959ac0ab2a0cbd15730ae85c72d6210f5097cb42da7271da36d5f0646d26f547a3dd3100648d1e34c12853e0ef70d9a019d0be18356191ccdebe50d4cb32ea771ca0757917614ea00c08e79e0b7130cf8f3c96268e9facc1f4f8386a4d8326bfdab6b7b5a2bc7dfa2cdf5d654a6878bc4573c259113eabe0e8032fac711e65fd623181840cda6fd8894c42271420d135bfdded765b9b074989cce0a6acea8758bfa879ac7fb5348416a45cc26f33b013cce2f1575fcd5f7efbed572f16d8f154a0ccb0092626599c190f7bee6e2c13a790d7a4666da769edd6bf2e3b21a07c2240059e17f98a65e1a68b8eca4549821a3d144368bd2d6502c00700cee29efeb90c19bcab05b48f7987b4b42f95d76d3e978aaf4c7c47ce2669b6cab9dc7b4fbc9f4073111476676048d369d6e4e6d08e20269acad60d28b32e12a5f7ae021581e0e98e9695c71d3c0d81a7f0c609dda46adb3d0304afae6ca1be68fb85722eb997789a6f91dbb1b29b2ccf2c62f5d5069519ca42c9ae602bf97168a453c3a7c1a8a33bd1cd0c9337f7b8831ee296e5036e22d69914e1e0d908c5d0d7cfc63cb3fe9854b26345ad15d41620b216500fd252f8c21a49a13d23cbd5b5cab538378ec5b22a6fe1da2b36bfc33ea709299e14212de99cc99887c9b3e2ba8e0a83abce973709568cbe18f002047825aca7ecd50c0a23b15bcb3a7ce4a1d758da3264279014eae32041122d012bae6c9e43ea1d9222e2f25c2dbb5ed23ab4ee21b07361514ba10401394903836bd45888571dbab8648befff49fe1ee02cfef040fe981e1fbf7ead67344bdfbc79c8889c2421a92fb7f8fe1fec76ab57d9ed969704c13397abf653e41b2b98480b10fbd1486c232c2c76449030f1542ada0aa81629f8bd373ff47b3e95718e4cccb9c61ce6bebcd11c7a4199812c18b6abd024b237ed0d4776bc1c9d4c06e3c9703c384f46c3c1e5c9d96a70ba72767c61579727ab935ebf27a960ec32d79b8ece2f2fc6679727a3c9d168783e195e5cf47b5a46680e20660ebd5fa3ad104bb41dc13e9bc798031a5a742e68cb307dff1a6da46e5c01c25e54db6c8d64931ad572d765791d2a2dfd80d2b0ef2ee234fe5b1671baf8dfbd7e8f169ecd7bd3c9dfaa88d36a79727ae992f3e1ea838a387d221ab5b3169f313d5901997bd1226dbc1be73642017a7a2ace1bfc1b54c0226d67dfac427c18156f900b10b7261634c93344c80fa9c1287b3bd0234c100563e85ac5573b8215210c12013afca99cf5d63447e156b852a009630e74120c3f67e73c80239f9ac5f1d255cdfa98c0f93100c557c7328fc74782122de4f203dcaa1848f3dd2b574ccd03589253530d8ffd67c7dea07b88a72155c16683b44ceaf8c7d1c7dddf7308039ecbb28aafe87c71df353889c892b8e7aaf0557cdd27fabadd6dd38b5a30dc5730ec93966e04c0ab456e3ea3a5e501b6da16e9b27c85a561eb49a9389fac9579a98db8e90fc14dac401b2e8ecc42af633b8c05b6d622455d8e6a009ef64034e1628a961411aa153d6cc028180208c83e9246559e957c64be718d70598591c840b3946f66e50fb3f0bcc1b9f0e9650412681c34e031b9743125d0a8824b62709e48df618c0626abf6720c83baa72425fbc9790e3f299fd29d0b297247b3e293e3b7cefacfae178d8fcf66c59750a538cb247884ee1a35a937e015d753236d5715e1e267ed0f99a1e815105e746a3a0ddf42a499e395a7febd55d86834799b0a5b977533576fb7a3c3fabd68ae8ff6be1287805649e552daf82c7e57ff0ad5270f974ea6bf4437beede7189bb640e5987a5336b598d7ce56c9baf7e6cd7b28d593ff3ca57afa3752aae9f07ce45697a3b3e1f0c3942a2931da9da72a73f799af952845ad1702d86fab8c853da56c22f564e32cf330b5c4675b8050f1a27b320579d6c4ae15f840a2a63e9913769d90b8b432b82f45aa95ecff705050c80769c46e074844b66a80f866c563c0c69d4e041cb7cf32847cf47599e12a6b88a9adf4115d2fa43d0e1b3f8d4a42b6425a901fca1e1faa76569bb2f8565a4884cb73580c71634666c42a0f42806ab15c781b71c8e877df57d6f901a118e97584da2840cdd6592e696be04c7009591099f9159dd8007ab8c88ce1d647461e138a5bf7c1e5e13a4559c0e4c5460106a69f681558494069c7a05c51948d941ae6d865324dbe6a18b69c6a18f6076b8bddbe350ce1c537a216d359b1582c66856fa6f2f26eeba6e6eb272f5e3cfedd13f367f3dba7df3cfe6afef89b17bf7ff27c568482c253f349e5b444cc67b302f5d120ee3f1124e9b359f1ccde81f8379d159f6ce59f84e53fd3c711c8698b8a33c79730a33528c3d836be6764650134902927d34fc0af72d567a6293f954316971a8f0e12cb974157a12663491232d0134f09cf58aa33a659b2d133ca35026289eaf82ffa66119335f177a7cf0f3e688b17e3afbd362c0bd9d982cfc881f28da17d0dc3a8ca5064ae8629d6a24cb2a219dcdd1299f9be6137f16ea9deb968ca4f5bea68673e8eba2fb557198aa99f1299466c6bc95e9701888ee8a8d2107b21c7fc1f1791fa8fec6099faac3898608aa728b620e0dad24363566f1cddd6efd614dd4cd166d8ef701186ad8cda9331015ee501930a81b464a24bde26ca14cb51202cb223a5d7000d9de8369ede4bd9b61f526ac7c1ab840725a957488301f0953a6c7d9065b46f0362499b8d4bd1aa35bf03e3820432c45642adadd0cb4041ed00d077f6a242454ad19486d80f3659b16b5cfd903764c6fe7257dfc1ba44d28c8fe7a2786fe5cc2402af903e46d6547267eabc04614aa136f1c7441e4e825eb305bb43488626c0aa024198167a92b99c15bf85e9ee0bd74394d6e64124ad17a6d4ac41c09cb39e54e47f18da36b4225a1add85ace84ee9f5880d2a84b0508cbdf669b7ae094d1df0a4fd7aef0bc1ca0e5931fbc1b12882b4080904407a5b6748583a120d8c3e7ea415b658f4b22e112d6962c525e18fa0618e3e393e3042feee26f5c9c95b51a1d6603a822afb506ce81e83b623f2decfa49dfce799b4677f2b9376b41aa693d3e1f9e8af68d2e22c7d06fa8f2f361813051c18e58cdbf9988032c44584f9720165618ad233c44396a26fa4c2fe2c6d97bd03c2aee0a2beee573849024b74c94cdd762b925712daf7b1f91dcb17684d3c5417cc73480ae92d03ebad7b94f8f27ff7a374fa3e270943fdaf71924efff34ed2f9dfea248d97c3938bcbd1898dcae603cc00162ed5127fae62fe2751a07dae31accfd080ea93e436fdec38383f9f1ce36f7ec1f23a9f2d6dbdfee458fe2dbf178af21c45873f1b0fc76783d178303efbe4b8f3057f0a80fe4f65e13e7bd224c7dfbdfce293e3f009bf6f8d98cf3e09239813f2fcec13fca733307ef0493b54ffc316f8986fab9221f2e66eeb3e450d7549fd9bf53ee3b3e6caa33bf8da1c7f168355fe3e9f7d721c0d1100d17db3f8773f9067976f3b91d170eba37bc6fe2bf09f5f1ffa38fb1b1ec4d1a813fab80807f1b6acf2744ea7bbd7efa9db87480e905969bcd9efc9d7d3d73db15fe79bb4377d8d2e7fdb6d373ca1911e4cb7ef10919505615f5c2effeda9e78e1e34d214a877b56d06674727030b624b0ff1b1d6e8c205abf4f464349aac4e5767abcbd5e92a3dbf189d9d9c0fd3e17235be989c5f0ccfc693b314ad76f4ecce6fb3222d6fe7be3a726fda634bd1c0c7a931a0fdbf0941e08be416e1b6f62cb1392f5a7bf7a6bd1017c68738f7bd690f52808d0fe343de9bf6daf38fe61c7adc7bd39e1ef85ebfd71ea0deb4f7ffb3138ff98ea7b0abd0a4bf4abf77851e414d53654b16220d7b24c26a31e5cb32bdeb4d7bff1de0faef00d7508cc5c1bd012e8a071259d132c217700d3d82d908daa5f3003dec6d4ac8add08bec3de5cf64394adcf9e5e4d45e2c8749727931b1e797e9e5d28dd234b1433bba1c2ed3e1e590fdd420d2e6caefee4d7bce8eece969eac697e727f674e8c66e329c8cc7e3e4747279998c27e9eaf4f472e4522f0dfda5a00614e8cbd61b8d279776654f46cbe559624f5627e3e1657a91baa51b2fd3f3d3d5f0c48dc727164e44ec57ee095d6f6b3f97ec3d94aceaf57b3bf47e9bafb3a299af21c2a6bdb3142f841b5f9c5a779a5c9c5eaedce972624fdcc8a6c9f9f8fc6c7271717aca778db0f4f64ebfe4269db00ca4c09ee4bfbc1c0dddd932b94cc6c3955d25364957699ab8d5e970727176b93a3d9d8c2e9d1df7a88c404548e71a91d3feb70ed406348f429f1ee99de0f5113e14c2d7fd820b3922c2a178dd133cc43319fa3d0df370c46fdf8cda7efc758f9180deb4f7ce505cdb946d4ee375da7b4b288e2de5caed3c07bc360f0f613379b0444ecf92d3d1e5e4dc9eae5627679767e9e5e5f024190e4fcfd2d44e2eedf97262cf1948e12547ecd1003d7b793abc38bf38391da627972743b74a57679767c3d56a6cc7e3e1a55dadece9e5d908b486aecb3eed8dece9f9d225e3f1f26238492f97e7493ab95c4e2e6c3a9ed874954eec68e59c1ded5f7ad46dbf3eed5dd8d5f862950e9717c3133b3cc5735de22e47abe47275769e8ec69393d1c5e5f8e2e046fb7db4a7bdf1f8ec7c7236199d4c4ec6e3d3b3c972727e9e8c87e7233b39393fbd845171e656968c99d85e214f56415fcecac5793ab6237731b6c97269ddf96472924ec6ee62354e2f4f47972767a717c9ea70449d5ec6d3def26274994e46a7276e92ba938bd1d00dc7c3b34b3bbcb4c3717a7e394ecfc797e7132e4b6738718fdc69cf9d4c2e4fdcd9e8e4e46272361a5f8cd2343d3d75f6323d395dbaf3895b4ece2767c9c1221d45cdfaa6bd34393f3b3fb367cbf4225da5c9e8fc74793a4ecf2e97e7a364047977e6c6e7672b88a5004d53165d0c57137b7176315a5d2c93c9f0e4d45d5e2eed6572e14e9676ecce4ecf93338b87b78836d0675cbb7217ee647479716e2f2617e9ca8e97e9a93b1d5977eacec66e9224f6d28ec649e7da7629786a7988ce46c3533b3e399d9c9e5fb8d3f47c78b23a391d5d5a6757e3c9f2f4fc647476364ececf3b377a5b1585deb477325e25c964b95c4eeca97567d68ece4ead1b257699d88bb3f4f4dc4e4617971686e9fbd4828039787271311a9da717c970757a7132bcb06776354cdc2a1d9daf26c9f2e2d24e26e9c959e78e589fdeb437494e5743bb5a9e396b4f86c9e5e462e926e393e5e5f9f8f4e47479ba4c2e2eece5a9edbd79f3e6cdfbf4ae1b8d3bb6ff65b0fdc92b537bb96bfcff62c6197c4fb689fd453cb534ab41e849e781b84761ddbfcffcdee370f4a6bd5da1dc8d20fc6d5ecfa5440aa5a7220087fe6fc454f32e3042ec4223e94d7b2d7d2468f47b9c1464067aad7932a4388d1522ab1ac2dceddd403d796532ef68927e4fd3737b5376d7854b211c1be5aadc33d481fea21df25c982f7b23ff55bb63340cdb8339bff34d7db5b737eeb62421b0a7fdbc96de08f55c4bddc3cd916ff6088b27e978706e872783e5f22419b8c9f8c25dda649c5025ecddccfb8af7b986625ff90c3c790a295fd12e0873f7de7b24e464e13d5819ee6fb193eef12a2b14b2d8b8f91ebc033a66e47d9281f95e1eb55f8f774de1614bdc6297e7fddedb4c667c0bdff6adc7f56a67ab34b348f8d080244d261f009ea3546295ce97770dac3174fd84e5e9aa7bbe786fa1d6e5728e467f356871723a384f2fc783e578723e180dcf47e793b19ba46944e6fc65d0e2efa500ccac78f1c5f3a7cf5e9aef5fcf7ad5ae60aa4d5332062cfd3766607dbdfdbb1ffeae40dae8fcf2e4e4add03666e488cd477f395998b3f95e3ca6f39f41c82a048c0b97ce252f80fe04a02adfe45aa4c55e07d677adf72fd668089079cdc3e6d30803530984b1451ceec9d9e07c78361e5c9cacce07676e7571363a3d39bb3c058aed8b5a04c7f6fef6b57a9084d359562914dff03d25ff65c72e188ddf53f293341e6a6efc4a81ff4b4d053c34d285dfd5ae52fa0bf0803d6efcde929eadecf072958cd24b7a3cec02cc4b4e2e93747cb93a1f2493f393c16465c783cbf1f862902e27c3d1e5d9c932b9106bfc2084d06db7fbd73be1d2c177eea4eea7b8ae705e494872e91cd90275cce91f8d086e6b01947bbf7fbfdd7031ecee865fd2e238d9d54db9a1233a07a5c12f49d22471afe38b93c1f9e97234589e4f30d1abf47c75960e5d02ab0797c9a2f05f93f373779edad5e0e4e4e47430599e8f0617a727abc1ea62e94e47ee729c4e608e83a9098c050e86fce53992add302b868bb83657d7c6cfe093f9d9ad7b31e0bcc314562bea967bda98109377c332b5017552bb17f6a2cdb220a6f06977a70e1c1eb592fd948bae49e0cef1fde5b6efdf0d10cb948e60196f8813ce2a8dc35db5df3f0114332e54a9f7ca45519e6596a3efdf45333eb15bbcdd255b3de2352b2f6ae7e685e235e74efa8d98f6b5e3769563c78ed6b71ceb3747af8a8bee94c8a4e89e1c0dfcc58e1e8c1acf7e4154a2496298a4398ffe9efe25e65cd1c9f3e7c44804e024b7f93fc969f4f22b978979e38ffb04ee01793ee3969b3489af2da1573c1c1c4e2d9339c7f855dfc4bc564bb6f3ad942ef34be7f9defe6e9a77268f1d7fcdc5d5e2467e3897309d0b9e1d24ed2f1f2dc9e9fac56e39400c9db0057ce9ae07fec668ea9849c43db769bac5d3aef7ee13f9fcbf63ef8528e55b8cf29fdaf9ad4a2f9de777078cac60247d3879e025ec3cc472bfa5f6a6cb291fe4b8eeecd9bfff1ff00906f65999a1d0100', '2026-12-26 07:15:14.265242+00');
INSERT INTO public.chunks VALUES ('CIxjsgB88ZgkFYWUG3nMC_ZQsCTneuerOazNZGa5n3o', '\x1f8b0800000000000003011902e6fd5041434b00000002000000079b09789c95cb310ec2300c40d13da7c8ce9206d7d81242882b7082387515a416a3d4dc1f7a84fee54ddfbb6a04a13c4e15215741152e09938e20334dc899681655e004a17cbd598f0feddee25576ee8bd5b234dbfc16870b53463e0f104fe95fa8b6ae2f773db084e7bb7cb6661e7e778a2efe9b09789c95cbbd0d02310c40e13e53a4a78993cb9f841062052688cf8e82748751ceec0f8cc06bbeeae964b6b90462472914f4b1534cd54526e8dd2356a0e81744c88d4c7beb90696f3c75d833feb86eb2b66dc8a1170bb9169f6a80c59edc37b3cabe3f54f98fc5dc9fed750c51f30182612f2020789c030000000001a906789c33343030333151f070757461d85170434de9e0ca53d9a7bede4f9ed6e0e425c9b2c110229f9c9f979699ce6093abfcd92f69eec3162ddd9bbfaf890bfbf3def386aa28484cce4e4dd12d4a4d2b667836f7d1ec4d17af397b776bae2b8fba71e8494ff044003bab2b3bb501789c2b4a4db352284a4d2bd6cf484d4c29d6cf4dcccce3020052bb075aba08789c35cc410a02310c46e175738a39821710048f31b8889dbf63219d0c492a7a7bdb85cb0f1e6fcd6a7850329cea35d4be45ad71bc615ef558aecb8552a982a61b86c23a283dd9260a8b0f89ee2c6228fddc38e0ff6ced0e1bef83dbacefe3f0a184c65506f3e44d34b3bcd4837e03bf2f3c30789c030000000001f7c306ec055b1f279dbfcefd90a4f0142c5f1b0bb6fa272c19020000', '2026-12-26 07:15:14.348474+00');


--
-- Data for Name: codex_imports; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: commands; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: environments; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 1, '2026-12-26 07:15:11.568+00', '{"method":"task/message","params":{"id":"2fa4b5d5-d6e9-4373-8b4c-c0f99360bca7","text":"Sleeping\nSCRIPT [{\"run\":\"git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q\"},{\"say\":\"Made \\u00fc\\u0000\"}]","mode":"queue","queued":false}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 2, '2026-12-26 07:15:11.568+00', '{"method":"task/status","params":{"status":"queued","error":null}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 3, '2026-12-26 07:15:11.616+00', '{"method":"task/status","params":{"status":"preparing","error":null}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 4, '2026-12-26 07:15:11.648+00', '{"method":"task/log","params":{"id":"e4b7c28a-a8d4-4e99-a7cf-f38050254d9b","level":"info","step":"sandbox","message":"Start the sandbox","state":"running"}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 5, '2026-12-26 07:15:11.701+00', '{"method":"task/log","params":{"id":"f10a9ed6-e579-49a2-a1db-faf37ae80991","level":"info","step":"fetch","message":"Fetch the repository","state":"running"}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 6, '2026-12-26 07:15:11.976+00', '{"method":"task/log","params":{"id":"e4b7c28a-a8d4-4e99-a7cf-f38050254d9b","level":"info","step":"sandbox","message":"Start the sandbox","state":"done","durationMs":330}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 7, '2026-12-26 07:15:12.041+00', '{"method":"task/log","params":{"id":"f10a9ed6-e579-49a2-a1db-faf37ae80991","level":"info","step":"fetch","message":"Fetch the repository","state":"done","durationMs":395}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 8, '2026-12-26 07:15:12.051+00', '{"method":"task/base","params":{"baseCommit":"b59267977eb9018cc06556b7adaea34d7479b23f","branch":"main"}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 9, '2026-12-26 07:15:12.117+00', '{"method":"task/log","params":{"id":"9248da1c-b936-4c19-a771-51644fe79133","level":"info","step":"checkout","message":"Check out the files","state":"running"}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 10, '2026-12-26 07:15:12.219+00', '{"method":"task/log","params":{"id":"9248da1c-b936-4c19-a771-51644fe79133","level":"info","step":"checkout","message":"Check out the files","state":"done","durationMs":108}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 11, '2026-12-26 07:15:12.255+00', '{"method":"configWarning","params":{"summary":"Codex could not find bubblewrap on PATH. Install bubblewrap with your OS package manager. See the sandbox prerequisites: https://developers.openai.com/codex/concepts/sandboxing#prerequisites. Codex will use the bundled bubblewrap in the meantime.","details":null}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 12, '2026-12-26 07:15:12.255+00', '{"method":"remoteControl/status/changed","params":{"status":"disabled","serverName":"berth","installationId":"e0ee99be-00ae-4fe0-8714-cbd64cfefed7","environmentId":null}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 13, '2026-12-26 07:15:12.307+00', '{"method":"thread/started","params":{"thread":{"id":"01a2b134-1d0d-7ac1-b3a4-68441226f184","environments":[{"environmentId":"local","cwd":"/workspace","runtimeWorkspaceRoots":["/workspace"]}],"extra":null,"sessionId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","forkedFromId":null,"attachedToThreadId":null,"parentThreadId":null,"preview":"","ephemeral":false,"section":null,"sectionEnteredAt":null,"projectId":null,"historyMode":"paginated","modelProvider":"berth","model":"gpt-6.3-astra","reasoningEffort":null,"createdAt":1798269312,"updatedAt":1798269312,"recencyAt":1798269312,"status":{"type":"idle"},"path":"/berth/state/codex/sessions/2026/12/26/rollout-2026-12-26T07-15-12-01a2b134-1d0d-7ac1-b3a4-68441226f184.jsonl","cwd":"/workspace","cliVersion":"0.177.3","originator":"berth","source":"vscode","canAcceptDirectInput":true,"threadSource":null,"agentNickname":null,"agentRole":null,"gitInfo":null,"name":null,"daybreakEnabled":null,"daybreakProgramPropagationEnrolled":false,"turns":[]}}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 14, '2026-12-26 07:15:12.307+00', '{"method":"task/status","params":{"status":"running","error":null}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 15, '2026-12-26 07:15:12.331+00', '{"method":"thread/settings/updated","params":{"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","threadSettings":{"disabledPluginIds":[],"cwd":"/workspace","environments":[{"environmentId":"local","cwd":"/workspace","runtimeWorkspaceRoots":["/workspace"]}],"approvalPolicy":"on-request","approvalsReviewer":"user","sandboxPolicy":{"type":"externalSandbox","networkAccess":"restricted"},"activePermissionProfile":null,"model":"gpt-6.3-astra","modelProvider":"berth","serviceTier":null,"effort":null,"summary":null,"collaborationMode":{"mode":"default","settings":{"model":"gpt-6.3-astra","reasoning_effort":null,"developer_instructions":null}},"multiAgentMode":"explicitRequestOnly","personality":null}}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 16, '2026-12-26 07:15:12.375+00', '{"method":"thread/status/changed","params":{"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","status":{"type":"active","activeFlags":[]}}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 17, '2026-12-26 07:15:12.38+00', '{"method":"turn/started","params":{"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turn":{"id":"01a2b134-1d41-78b2-b1b9-b28ee1094400","clientTurnId":null,"rootTurnId":"01a2b134-1d41-78b2-b1b9-b28ee1094400","items":[],"itemsView":"notLoaded","status":"inProgress","error":null,"startedAt":1798269312,"completedAt":null,"durationMs":null}}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 18, '2026-12-26 07:15:12.403+00', '{"method":"item/started","params":{"item":{"type":"userMessage","id":"01a2b134-1d87-7b81-b8a3-d13e43625c93","clientId":"2fa4b5d5-d6e9-4373-8b4c-c0f99360bca7","content":[{"type":"text","text":"Sleeping\nSCRIPT [{\"run\":\"git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q\"},{\"say\":\"Made \\u00fc\\u0000\"}]","text_elements":[]}],"startedAtMs":1798269312392,"completedAtMs":null},"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1d41-78b2-b1b9-b28ee1094400","startedAtMs":1798269312392}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 19, '2026-12-26 07:15:12.403+00', '{"method":"item/completed","params":{"item":{"type":"userMessage","id":"01a2b134-1d87-7b81-b8a3-d13e43625c93","clientId":"2fa4b5d5-d6e9-4373-8b4c-c0f99360bca7","content":[{"type":"text","text":"Sleeping\nSCRIPT [{\"run\":\"git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q\"},{\"say\":\"Made \\u00fc\\u0000\"}]","text_elements":[]}],"startedAtMs":1798269312392,"completedAtMs":1798269312392},"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1d41-78b2-b1b9-b28ee1094400","contentTokenCount":null,"completedAtMs":1798269312392}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 20, '2026-12-26 07:15:12.492+00', '{"method":"task/usage","params":{"usage":{"inputTokens":10,"cachedInputTokens":0,"outputTokens":5,"totalTokens":15}}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 21, '2026-12-26 07:15:12.62+00', '{"method":"item/started","params":{"item":{"type":"commandExecution","id":"exec-1223797d-b24c-47bd-a473-1c9b5ee08deb","pluginId":null,"scriptPath":null,"command":"/bin/bash -lc ''git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q''","cwd":"/workspace","processId":"91920","source":"unifiedExecStartup","status":"inProgress","commandActions":[{"type":"unknown","command":"git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q"}],"aggregatedOutput":null,"exitCode":null,"durationMs":null,"startedAtMs":1798269312609,"completedAtMs":null},"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1d41-78b2-b1b9-b28ee1094400","startedAtMs":1798269312609}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 57, '2026-12-26 07:15:13.456+00', '{"method":"task/checkpoint","params":{"id":"06092ddc-99eb-41e0-88a3-c1262e7f1439","turnId":"01a2b134-1fca-7a31-b42a-f1baa7c1f283","midTurn":false,"changes":{"checkpoint":"06092ddc-99eb-41e0-88a3-c1262e7f1439","files":3,"additions":3,"deletions":0},"turnChanges":{"files":2,"additions":2,"deletions":0}}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 22, '2026-12-26 07:15:12.63+00', '{"method":"item/completed","params":{"item":{"type":"commandExecution","id":"exec-1223797d-b24c-47bd-a473-1c9b5ee08deb","pluginId":null,"scriptPath":null,"command":"/bin/bash -lc ''git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q''","cwd":"/workspace","processId":"91920","source":"unifiedExecStartup","status":"completed","commandActions":[{"type":"unknown","command":"git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q"}],"aggregatedOutput":null,"exitCode":0,"durationMs":0,"startedAtMs":1798269312609,"completedAtMs":1798269312611},"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1d41-78b2-b1b9-b28ee1094400","contentTokenCount":null,"completedAtMs":1798269312611}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 23, '2026-12-26 07:15:12.63+00', '{"method":"thread/tokenUsage/updated","params":{"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1d41-78b2-b1b9-b28ee1094400","tokenUsage":{"total":{"totalTokens":15,"inputTokens":10,"cachedInputTokens":0,"cacheWriteInputTokens":0,"outputTokens":5,"reasoningOutputTokens":0},"last":{"totalTokens":15,"inputTokens":10,"cachedInputTokens":0,"cacheWriteInputTokens":0,"outputTokens":5,"reasoningOutputTokens":0},"modelContextWindow":258400}}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 24, '2026-12-26 07:15:12.63+00', '{"method":"account/rateLimits/updated","params":{"rateLimits":{"limitId":"codex","limitName":null,"normalModelSlug":null,"primary":null,"secondary":null,"credits":null,"individualLimit":null,"spendControlReached":null,"planType":null,"rateLimitReachedType":null}}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 25, '2026-12-26 07:15:12.668+00', '{"method":"task/usage","params":{"usage":{"inputTokens":20,"cachedInputTokens":0,"outputTokens":10,"totalTokens":30}}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 26, '2026-12-26 07:15:12.686+00', '{"method":"item/started","params":{"item":{"type":"agentMessage","moderation":null,"id":"msg_5796ea61be524a53a87c4bf924d331b1","text":"","phase":"final_answer","memoryCitation":null,"delivery":null,"questions":null,"startedAtMs":1798269312674,"completedAtMs":null},"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1d41-78b2-b1b9-b28ee1094400","startedAtMs":1798269312674}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 27, '2026-12-26 07:15:12.686+00', '{"method":"item/agentMessage/delta","params":{"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1d41-78b2-b1b9-b28ee1094400","itemId":"msg_5796ea61be524a53a87c4bf924d331b1","delta":"Made ü\u0000"}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 28, '2026-12-26 07:15:12.71+00', '{"method":"item/completed","params":{"item":{"type":"agentMessage","moderation":null,"id":"msg_5796ea61be524a53a87c4bf924d331b1","text":"Made ü\u0000","phase":"final_answer","memoryCitation":null,"delivery":null,"questions":null,"startedAtMs":1798269312674,"completedAtMs":1798269312674},"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1d41-78b2-b1b9-b28ee1094400","contentTokenCount":null,"completedAtMs":1798269312674}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 29, '2026-12-26 07:15:12.71+00', '{"method":"thread/tokenUsage/updated","params":{"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1d41-78b2-b1b9-b28ee1094400","tokenUsage":{"total":{"totalTokens":30,"inputTokens":20,"cachedInputTokens":0,"cacheWriteInputTokens":0,"outputTokens":10,"reasoningOutputTokens":0},"last":{"totalTokens":15,"inputTokens":10,"cachedInputTokens":0,"cacheWriteInputTokens":0,"outputTokens":5,"reasoningOutputTokens":0},"modelContextWindow":258400}}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 30, '2026-12-26 07:15:12.71+00', '{"method":"account/rateLimits/updated","params":{"rateLimits":{"limitId":"codex","limitName":null,"normalModelSlug":null,"primary":null,"secondary":null,"credits":null,"individualLimit":null,"spendControlReached":null,"planType":null,"rateLimitReachedType":null}}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 31, '2026-12-26 07:15:12.725+00', '{"method":"thread/readState/changed","params":{"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","readState":{"firstUnread":{"type":"turn","turnId":"01a2b134-1d41-78b2-b1b9-b28ee1094400"},"revision":"826abada-a5d5-4b4d-b64b-ccaf3a484b49"}}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 32, '2026-12-26 07:15:12.725+00', '{"method":"thread/status/changed","params":{"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","status":{"type":"idle"}}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 33, '2026-12-26 07:15:12.725+00', '{"method":"turn/completed","params":{"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turn":{"id":"01a2b134-1d41-78b2-b1b9-b28ee1094400","clientTurnId":null,"rootTurnId":"01a2b134-1d41-78b2-b1b9-b28ee1094400","items":[{"type":"agentMessage","moderation":null,"id":"msg_5796ea61be524a53a87c4bf924d331b1","text":"Made ü\u0000","phase":"final_answer","memoryCitation":null,"delivery":null,"questions":null,"startedAtMs":1798269312674,"completedAtMs":1798269312674}],"itemsView":"summary","status":"completed","error":null,"startedAt":1798269312,"completedAt":1798269312,"durationMs":371}}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 34, '2026-12-26 07:15:12.9+00', '{"method":"task/checkpoint","params":{"id":"b6d2e59e-b76e-4223-abd0-4de0e4d363f1","turnId":"01a2b134-1d41-78b2-b1b9-b28ee1094400","midTurn":false,"changes":{"checkpoint":"b6d2e59e-b76e-4223-abd0-4de0e4d363f1","files":1,"additions":1,"deletions":0},"turnChanges":{"files":1,"additions":1,"deletions":0}}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 35, '2026-12-26 07:15:12.9+00', '{"method":"task/status","params":{"status":"completed","error":null}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 36, '2026-12-26 07:15:12.941+00', '{"method":"task/message","params":{"id":"89d33d51-cbd7-4d94-8167-9657fabb4a2d","text":"Second\nSCRIPT [{\"run\":\"echo two >two; git add two; echo three >three\"}]","mode":"queue","queued":false}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 37, '2026-12-26 07:15:12.941+00', '{"method":"task/status","params":{"status":"queued","error":null}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 38, '2026-12-26 07:15:12.95+00', '{"method":"task/status","params":{"status":"running","error":null}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 39, '2026-12-26 07:15:13.015+00', '{"method":"thread/status/changed","params":{"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","status":{"type":"active","activeFlags":[]}}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 40, '2026-12-26 07:15:13.021+00', '{"method":"turn/started","params":{"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turn":{"id":"01a2b134-1fca-7a31-b42a-f1baa7c1f283","clientTurnId":null,"rootTurnId":"01a2b134-1fca-7a31-b42a-f1baa7c1f283","items":[],"itemsView":"notLoaded","status":"inProgress","error":null,"startedAt":1798269312,"completedAt":null,"durationMs":null}}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 41, '2026-12-26 07:15:13.043+00', '{"method":"item/started","params":{"item":{"type":"userMessage","id":"01a2b134-200b-70f3-a244-e01b5e4a4092","clientId":"89d33d51-cbd7-4d94-8167-9657fabb4a2d","content":[{"type":"text","text":"Second\nSCRIPT [{\"run\":\"echo two >two; git add two; echo three >three\"}]","text_elements":[]}],"startedAtMs":1798269313041,"completedAtMs":null},"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1fca-7a31-b42a-f1baa7c1f283","startedAtMs":1798269313041}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 42, '2026-12-26 07:15:13.049+00', '{"method":"item/completed","params":{"item":{"type":"userMessage","id":"01a2b134-200b-70f3-a244-e01b5e4a4092","clientId":"89d33d51-cbd7-4d94-8167-9657fabb4a2d","content":[{"type":"text","text":"Second\nSCRIPT [{\"run\":\"echo two >two; git add two; echo three >three\"}]","text_elements":[]}],"startedAtMs":1798269313041,"completedAtMs":1798269313041},"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1fca-7a31-b42a-f1baa7c1f283","contentTokenCount":null,"completedAtMs":1798269313041}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 43, '2026-12-26 07:15:13.106+00', '{"method":"task/usage","params":{"usage":{"inputTokens":30,"cachedInputTokens":0,"outputTokens":15,"totalTokens":45}}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 44, '2026-12-26 07:15:13.163+00', '{"method":"item/started","params":{"item":{"type":"commandExecution","id":"exec-211f009d-20e9-48aa-bd4b-6d6d1a144205","pluginId":null,"scriptPath":null,"command":"/bin/bash -lc ''echo two >two; git add two; echo three >three''","cwd":"/workspace","processId":"92357","source":"unifiedExecStartup","status":"inProgress","commandActions":[{"type":"unknown","command":"echo two >two; git add two; echo three >three"}],"aggregatedOutput":null,"exitCode":null,"durationMs":null,"startedAtMs":1798269313161,"completedAtMs":null},"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1fca-7a31-b42a-f1baa7c1f283","startedAtMs":1798269313161}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 45, '2026-12-26 07:15:13.169+00', '{"method":"item/completed","params":{"item":{"type":"commandExecution","id":"exec-211f009d-20e9-48aa-bd4b-6d6d1a144205","pluginId":null,"scriptPath":null,"command":"/bin/bash -lc ''echo two >two; git add two; echo three >three''","cwd":"/workspace","processId":"92357","source":"unifiedExecStartup","status":"completed","commandActions":[{"type":"unknown","command":"echo two >two; git add two; echo three >three"}],"aggregatedOutput":null,"exitCode":0,"durationMs":0,"startedAtMs":1798269313161,"completedAtMs":1798269313161},"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1fca-7a31-b42a-f1baa7c1f283","contentTokenCount":null,"completedAtMs":1798269313161}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 46, '2026-12-26 07:15:13.183+00', '{"method":"thread/tokenUsage/updated","params":{"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1fca-7a31-b42a-f1baa7c1f283","tokenUsage":{"total":{"totalTokens":45,"inputTokens":30,"cachedInputTokens":0,"cacheWriteInputTokens":0,"outputTokens":15,"reasoningOutputTokens":0},"last":{"totalTokens":15,"inputTokens":10,"cachedInputTokens":0,"cacheWriteInputTokens":0,"outputTokens":5,"reasoningOutputTokens":0},"modelContextWindow":258400}}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 47, '2026-12-26 07:15:13.191+00', '{"method":"account/rateLimits/updated","params":{"rateLimits":{"limitId":"codex","limitName":null,"normalModelSlug":null,"primary":null,"secondary":null,"credits":null,"individualLimit":null,"spendControlReached":null,"planType":null,"rateLimitReachedType":null}}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 48, '2026-12-26 07:15:13.26+00', '{"method":"task/usage","params":{"usage":{"inputTokens":40,"cachedInputTokens":0,"outputTokens":20,"totalTokens":60}}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 49, '2026-12-26 07:15:13.273+00', '{"method":"item/started","params":{"item":{"type":"agentMessage","moderation":null,"id":"msg_947f26f27f214c6aa4352ffe3a098850","text":"","phase":"final_answer","memoryCitation":null,"delivery":null,"questions":null,"startedAtMs":1798269313262,"completedAtMs":null},"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1fca-7a31-b42a-f1baa7c1f283","startedAtMs":1798269313262}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 50, '2026-12-26 07:15:13.28+00', '{"method":"item/agentMessage/delta","params":{"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1fca-7a31-b42a-f1baa7c1f283","itemId":"msg_947f26f27f214c6aa4352ffe3a098850","delta":"Done."}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 51, '2026-12-26 07:15:13.28+00', '{"method":"item/completed","params":{"item":{"type":"agentMessage","moderation":null,"id":"msg_947f26f27f214c6aa4352ffe3a098850","text":"Done.","phase":"final_answer","memoryCitation":null,"delivery":null,"questions":null,"startedAtMs":1798269313262,"completedAtMs":1798269313270},"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1fca-7a31-b42a-f1baa7c1f283","contentTokenCount":null,"completedAtMs":1798269313270}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 52, '2026-12-26 07:15:13.29+00', '{"method":"thread/tokenUsage/updated","params":{"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1fca-7a31-b42a-f1baa7c1f283","tokenUsage":{"total":{"totalTokens":60,"inputTokens":40,"cachedInputTokens":0,"cacheWriteInputTokens":0,"outputTokens":20,"reasoningOutputTokens":0},"last":{"totalTokens":15,"inputTokens":10,"cachedInputTokens":0,"cacheWriteInputTokens":0,"outputTokens":5,"reasoningOutputTokens":0},"modelContextWindow":258400}}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 53, '2026-12-26 07:15:13.29+00', '{"method":"account/rateLimits/updated","params":{"rateLimits":{"limitId":"codex","limitName":null,"normalModelSlug":null,"primary":null,"secondary":null,"credits":null,"individualLimit":null,"spendControlReached":null,"planType":null,"rateLimitReachedType":null}}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 54, '2026-12-26 07:15:13.305+00', '{"method":"thread/readState/changed","params":{"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","readState":{"firstUnread":{"type":"turn","turnId":"01a2b134-1d41-78b2-b1b9-b28ee1094400"},"revision":"16ef998d-b427-4dd6-a444-c71eeef308af"}}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 55, '2026-12-26 07:15:13.309+00', '{"method":"thread/status/changed","params":{"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","status":{"type":"idle"}}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 56, '2026-12-26 07:15:13.309+00', '{"method":"turn/completed","params":{"threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turn":{"id":"01a2b134-1fca-7a31-b42a-f1baa7c1f283","clientTurnId":null,"rootTurnId":"01a2b134-1fca-7a31-b42a-f1baa7c1f283","items":[{"type":"agentMessage","moderation":null,"id":"msg_947f26f27f214c6aa4352ffe3a098850","text":"Done.","phase":"final_answer","memoryCitation":null,"delivery":null,"questions":null,"startedAtMs":1798269313262,"completedAtMs":1798269313270}],"itemsView":"summary","status":"completed","error":null,"startedAt":1798269312,"completedAt":1798269313,"durationMs":306}}}');
INSERT INTO public.events VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', 1, '2026-12-26 07:15:13.507+00', '{"method":"task/inherited","params":{"item":{"key":"message:2fa4b5d5-d6e9-4373-8b4c-c0f99360bca7","id":"2fa4b5d5-d6e9-4373-8b4c-c0f99360bca7","seq":1,"updatedSeq":18,"at":"2026-12-26T07:15:11.568Z","threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1d41-78b2-b1b9-b28ee1094400","status":"completed","type":"userMessage","text":"Sleeping\nSCRIPT [{\"run\":\"git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q\"},{\"say\":\"Made \\u00fc\\u0000\"}]","mode":"queue"}}}');
INSERT INTO public.events VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', 2, '2026-12-26 07:15:13.507+00', '{"method":"task/inherited","params":{"item":{"key":"log:e4b7c28a-a8d4-4e99-a7cf-f38050254d9b","id":"e4b7c28a-a8d4-4e99-a7cf-f38050254d9b","seq":4,"updatedSeq":6,"at":"2026-12-26T07:15:11.648Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"sandbox","message":"Start the sandbox","state":"done","durationMs":330}}}');
INSERT INTO public.events VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', 3, '2026-12-26 07:15:13.507+00', '{"method":"task/inherited","params":{"item":{"key":"log:f10a9ed6-e579-49a2-a1db-faf37ae80991","id":"f10a9ed6-e579-49a2-a1db-faf37ae80991","seq":5,"updatedSeq":7,"at":"2026-12-26T07:15:11.701Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"fetch","message":"Fetch the repository","state":"done","durationMs":395}}}');
INSERT INTO public.events VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', 4, '2026-12-26 07:15:13.507+00', '{"method":"task/inherited","params":{"item":{"key":"log:9248da1c-b936-4c19-a771-51644fe79133","id":"9248da1c-b936-4c19-a771-51644fe79133","seq":9,"updatedSeq":10,"at":"2026-12-26T07:15:12.117Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"checkout","message":"Check out the files","state":"done","durationMs":108}}}');
INSERT INTO public.events VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', 14, '2026-12-26 07:15:14.106+00', '{"method":"thread/status/changed","params":{"threadId":"01a2b134-23d2-7a03-bb3c-e428e9ac2ca1","status":{"type":"active","activeFlags":[]}}}');
INSERT INTO public.events VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 58, '2026-12-26 07:15:13.456+00', '{"method":"task/status","params":{"status":"completed","error":null}}');
INSERT INTO public.events VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', 1, '2026-12-26 07:15:13.559+00', '{"method":"task/message","params":{"id":"39cd29f7-c473-4fa2-9228-db401963bc80","text":"Waiting\nSCRIPT [{\"run\":\"touch allowed\"},{\"run\":\"touch allowed\"}]","mode":"queue","queued":false}}');
INSERT INTO public.events VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', 2, '2026-12-26 07:15:13.559+00', '{"method":"task/status","params":{"status":"queued","error":null}}');
INSERT INTO public.events VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', 5, '2026-12-26 07:15:13.507+00', '{"method":"task/inherited","params":{"item":{"key":"item:01a2b134-1d41-78b2-b1b9-b28ee1094400:exec-1223797d-b24c-47bd-a473-1c9b5ee08deb","id":"exec-1223797d-b24c-47bd-a473-1c9b5ee08deb","seq":21,"updatedSeq":22,"at":"2026-12-26T07:15:12.620Z","threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1d41-78b2-b1b9-b28ee1094400","status":"completed","type":"commandExecution","command":"/bin/bash -lc ''git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q''","cwd":"/workspace","aggregatedOutput":"","outputTruncated":false,"exitCode":0,"durationMs":0}}}');
INSERT INTO public.events VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', 6, '2026-12-26 07:15:13.507+00', '{"method":"task/inherited","params":{"item":{"key":"item:01a2b134-1d41-78b2-b1b9-b28ee1094400:msg_5796ea61be524a53a87c4bf924d331b1","id":"msg_5796ea61be524a53a87c4bf924d331b1","seq":26,"updatedSeq":28,"at":"2026-12-26T07:15:12.686Z","threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1d41-78b2-b1b9-b28ee1094400","status":"completed","type":"agentMessage","text":"Made ü\u0000","phase":"final_answer"}}}');
INSERT INTO public.events VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', 7, '2026-12-26 07:15:13.507+00', '{"method":"task/inherited","params":{"item":{"key":"turn:01a2b134-1d41-78b2-b1b9-b28ee1094400","id":"turn:01a2b134-1d41-78b2-b1b9-b28ee1094400","seq":33,"updatedSeq":34,"at":"2026-12-26T07:15:12.725Z","threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1d41-78b2-b1b9-b28ee1094400","status":"completed","type":"turnEnd","error":null,"durationMs":371,"changes":{"files":1,"additions":1,"deletions":0}}}}');
INSERT INTO public.events VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', 8, '2026-12-26 07:15:13.507+00', '{"method":"task/inherited","params":{"item":{"key":"message:89d33d51-cbd7-4d94-8167-9657fabb4a2d","id":"89d33d51-cbd7-4d94-8167-9657fabb4a2d","seq":36,"updatedSeq":41,"at":"2026-12-26T07:15:12.941Z","threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1fca-7a31-b42a-f1baa7c1f283","status":"completed","type":"userMessage","text":"Second\nSCRIPT [{\"run\":\"echo two >two; git add two; echo three >three\"}]","mode":"queue"}}}');
INSERT INTO public.events VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', 9, '2026-12-26 07:15:13.507+00', '{"method":"task/inherited","params":{"item":{"key":"item:01a2b134-1fca-7a31-b42a-f1baa7c1f283:exec-211f009d-20e9-48aa-bd4b-6d6d1a144205","id":"exec-211f009d-20e9-48aa-bd4b-6d6d1a144205","seq":44,"updatedSeq":45,"at":"2026-12-26T07:15:13.163Z","threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1fca-7a31-b42a-f1baa7c1f283","status":"completed","type":"commandExecution","command":"/bin/bash -lc ''echo two >two; git add two; echo three >three''","cwd":"/workspace","aggregatedOutput":"","outputTruncated":false,"exitCode":0,"durationMs":0}}}');
INSERT INTO public.events VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', 10, '2026-12-26 07:15:13.507+00', '{"method":"task/inherited","params":{"item":{"key":"item:01a2b134-1fca-7a31-b42a-f1baa7c1f283:msg_947f26f27f214c6aa4352ffe3a098850","id":"msg_947f26f27f214c6aa4352ffe3a098850","seq":49,"updatedSeq":51,"at":"2026-12-26T07:15:13.273Z","threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1fca-7a31-b42a-f1baa7c1f283","status":"completed","type":"agentMessage","text":"Done.","phase":"final_answer"}}}');
INSERT INTO public.events VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', 11, '2026-12-26 07:15:13.507+00', '{"method":"task/inherited","params":{"item":{"key":"turn:01a2b134-1fca-7a31-b42a-f1baa7c1f283","id":"turn:01a2b134-1fca-7a31-b42a-f1baa7c1f283","seq":56,"updatedSeq":57,"at":"2026-12-26T07:15:13.309Z","threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1fca-7a31-b42a-f1baa7c1f283","status":"completed","type":"turnEnd","error":null,"durationMs":306,"changes":{"files":2,"additions":2,"deletions":0}}}}');
INSERT INTO public.events VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', 12, '2026-12-26 07:15:13.507+00', '{"method":"task/base","params":{"baseCommit":"b59267977eb9018cc06556b7adaea34d7479b23f","branch":"main"}}');
INSERT INTO public.events VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', 13, '2026-12-26 07:15:13.507+00', '{"method":"task/forked","params":{"taskId":"6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e","turnId":"01a2b134-1fca-7a31-b42a-f1baa7c1f283","changes":{"checkpoint":"06092ddc-99eb-41e0-88a3-c1262e7f1439","files":3,"additions":3,"deletions":0}}}');
INSERT INTO public.events VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', 14, '2026-12-26 07:15:13.507+00', '{"method":"task/status","params":{"status":"completed","error":null}}');
INSERT INTO public.events VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', 3, '2026-12-26 07:15:13.575+00', '{"method":"task/status","params":{"status":"preparing","error":null}}');
INSERT INTO public.events VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', 4, '2026-12-26 07:15:13.594+00', '{"method":"task/log","params":{"id":"e93bd710-9c6f-4740-a602-1eb60fafb091","level":"info","step":"sandbox","message":"Start the sandbox","state":"running"}}');
INSERT INTO public.events VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', 5, '2026-12-26 07:15:13.607+00', '{"method":"task/base","params":{"baseCommit":null,"branch":"main"}}');
INSERT INTO public.events VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', 6, '2026-12-26 07:15:13.795+00', '{"method":"task/log","params":{"id":"e93bd710-9c6f-4740-a602-1eb60fafb091","level":"info","step":"sandbox","message":"Start the sandbox","state":"done","durationMs":204}}');
INSERT INTO public.events VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', 7, '2026-12-26 07:15:13.808+00', '{"method":"task/log","params":{"id":"5d8e1c89-ee18-4495-9f08-4d08d68129fd","level":"info","step":"checkout","message":"Check out the files","state":"running"}}');
INSERT INTO public.events VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', 8, '2026-12-26 07:15:13.874+00', '{"method":"task/log","params":{"id":"5d8e1c89-ee18-4495-9f08-4d08d68129fd","level":"info","step":"checkout","message":"Check out the files","state":"done","durationMs":80}}');
INSERT INTO public.events VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', 9, '2026-12-26 07:15:13.991+00', '{"method":"configWarning","params":{"summary":"Codex could not find bubblewrap on PATH. Install bubblewrap with your OS package manager. See the sandbox prerequisites: https://developers.openai.com/codex/concepts/sandboxing#prerequisites. Codex will use the bundled bubblewrap in the meantime.","details":null}}');
INSERT INTO public.events VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', 10, '2026-12-26 07:15:13.991+00', '{"method":"remoteControl/status/changed","params":{"status":"disabled","serverName":"berth","installationId":"c03b46b2-6b70-448d-9730-0ae8d3475c22","environmentId":null}}');
INSERT INTO public.events VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', 11, '2026-12-26 07:15:14.038+00', '{"method":"task/status","params":{"status":"running","error":null}}');
INSERT INTO public.events VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', 12, '2026-12-26 07:15:14.045+00', '{"method":"thread/started","params":{"thread":{"id":"01a2b134-23d2-7a03-bb3c-e428e9ac2ca1","environments":[{"environmentId":"local","cwd":"/workspace","runtimeWorkspaceRoots":["/workspace"]}],"extra":null,"sessionId":"01a2b134-23d2-7a03-bb3c-e428e9ac2ca1","forkedFromId":null,"attachedToThreadId":null,"parentThreadId":null,"preview":"","ephemeral":false,"section":null,"sectionEnteredAt":null,"projectId":null,"historyMode":"paginated","modelProvider":"berth","model":"gpt-6.3-astra","reasoningEffort":null,"createdAt":1798269314,"updatedAt":1798269314,"recencyAt":1798269314,"status":{"type":"idle"},"path":"/berth/state/codex/sessions/2026/12/26/rollout-2026-12-26T07-15-14-01a2b134-23d2-7a03-bb3c-e428e9ac2ca1.jsonl","cwd":"/workspace","cliVersion":"0.177.3","originator":"berth","source":"vscode","canAcceptDirectInput":true,"threadSource":null,"agentNickname":null,"agentRole":null,"gitInfo":null,"name":null,"daybreakEnabled":null,"daybreakProgramPropagationEnrolled":false,"turns":[]}}}');
INSERT INTO public.events VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', 13, '2026-12-26 07:15:14.062+00', '{"method":"thread/settings/updated","params":{"threadId":"01a2b134-23d2-7a03-bb3c-e428e9ac2ca1","threadSettings":{"disabledPluginIds":[],"cwd":"/workspace","environments":[{"environmentId":"local","cwd":"/workspace","runtimeWorkspaceRoots":["/workspace"]}],"approvalPolicy":"untrusted","approvalsReviewer":"user","sandboxPolicy":{"type":"externalSandbox","networkAccess":"restricted"},"activePermissionProfile":null,"model":"gpt-6.3-astra","modelProvider":"berth","serviceTier":null,"effort":null,"summary":null,"collaborationMode":{"mode":"default","settings":{"model":"gpt-6.3-astra","reasoning_effort":null,"developer_instructions":null}},"multiAgentMode":"explicitRequestOnly","personality":null}}}');
INSERT INTO public.events VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', 15, '2026-12-26 07:15:14.106+00', '{"method":"turn/started","params":{"threadId":"01a2b134-23d2-7a03-bb3c-e428e9ac2ca1","turn":{"id":"01a2b134-2402-7c10-936f-5fea28af93f3","clientTurnId":null,"rootTurnId":"01a2b134-2402-7c10-936f-5fea28af93f3","items":[],"itemsView":"notLoaded","status":"inProgress","error":null,"startedAt":1798269314,"completedAt":null,"durationMs":null}}}');
INSERT INTO public.events VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', 16, '2026-12-26 07:15:14.121+00', '{"method":"item/started","params":{"item":{"type":"userMessage","id":"01a2b134-2445-7d92-b247-106fa09fc1d9","clientId":"39cd29f7-c473-4fa2-9228-db401963bc80","content":[{"type":"text","text":"Waiting\nSCRIPT [{\"run\":\"touch allowed\"},{\"run\":\"touch allowed\"}]","text_elements":[]}],"startedAtMs":1798269314119,"completedAtMs":null},"threadId":"01a2b134-23d2-7a03-bb3c-e428e9ac2ca1","turnId":"01a2b134-2402-7c10-936f-5fea28af93f3","startedAtMs":1798269314119}}');
INSERT INTO public.events VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', 17, '2026-12-26 07:15:14.13+00', '{"method":"item/completed","params":{"item":{"type":"userMessage","id":"01a2b134-2445-7d92-b247-106fa09fc1d9","clientId":"39cd29f7-c473-4fa2-9228-db401963bc80","content":[{"type":"text","text":"Waiting\nSCRIPT [{\"run\":\"touch allowed\"},{\"run\":\"touch allowed\"}]","text_elements":[]}],"startedAtMs":1798269314119,"completedAtMs":1798269314119},"threadId":"01a2b134-23d2-7a03-bb3c-e428e9ac2ca1","turnId":"01a2b134-2402-7c10-936f-5fea28af93f3","contentTokenCount":null,"completedAtMs":1798269314119}}');
INSERT INTO public.events VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', 18, '2026-12-26 07:15:14.175+00', '{"method":"task/usage","params":{"usage":{"inputTokens":10,"cachedInputTokens":0,"outputTokens":5,"totalTokens":15}}}');
INSERT INTO public.events VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', 19, '2026-12-26 07:15:14.233+00', '{"method":"item/started","params":{"item":{"type":"commandExecution","id":"exec-2c578af0-0663-4007-84fa-685a4b62e22a","pluginId":null,"scriptPath":null,"command":"/bin/bash -lc ''touch allowed''","cwd":"/workspace","processId":null,"source":"agent","status":"inProgress","commandActions":[{"type":"unknown","command":"touch allowed"}],"aggregatedOutput":null,"exitCode":null,"durationMs":null,"startedAtMs":1798269314229,"completedAtMs":null},"threadId":"01a2b134-23d2-7a03-bb3c-e428e9ac2ca1","turnId":"01a2b134-2402-7c10-936f-5fea28af93f3","startedAtMs":1798269314229}}');
INSERT INTO public.events VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', 20, '2026-12-26 07:15:14.238+00', '{"method":"thread/status/changed","params":{"threadId":"01a2b134-23d2-7a03-bb3c-e428e9ac2ca1","status":{"type":"active","activeFlags":["waitingOnApproval"]}}}');
INSERT INTO public.events VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', 21, '2026-12-26 07:15:14.238+00', '{"method":"request/opened","params":{"id":"92330b54-18a2-49c3-ae34-1dbd6b0d52b2","method":"item/commandExecution/requestApproval","params":{"kind":"command","threadId":"01a2b134-23d2-7a03-bb3c-e428e9ac2ca1","turnId":"01a2b134-2402-7c10-936f-5fea28af93f3","itemId":"exec-2c578af0-0663-4007-84fa-685a4b62e22a","startedAtMs":1798269314229,"environmentId":"local","command":"/bin/bash -lc ''touch allowed''","cwd":"/workspace","commandActions":[{"type":"unknown","command":"touch allowed"}],"proposedExecpolicyAmendment":["touch","allowed"],"availableDecisions":["accept",{"acceptWithExecpolicyAmendment":{"execpolicy_amendment":["touch","allowed"]}},"cancel"]}}}');
INSERT INTO public.events VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', 22, '2026-12-26 07:15:14.238+00', '{"method":"task/status","params":{"status":"waiting","error":null}}');
INSERT INTO public.events VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', 23, '2026-12-26 07:15:14.359+00', '{"method":"task/checkpoint","params":{"id":"67026a10-f6cc-4fb4-a6c8-f5f3f5812386","turnId":"01a2b134-2402-7c10-936f-5fea28af93f3","midTurn":true,"changes":{"checkpoint":"67026a10-f6cc-4fb4-a6c8-f5f3f5812386","files":0,"additions":0,"deletions":0}}}');
INSERT INTO public.events VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', 24, '2026-12-26 07:15:14.76+00', '{"method":"task/checkpoint","params":{"id":"594ae9b9-369a-47e6-bff1-87fd6f554a16","turnId":"01a2b134-2402-7c10-936f-5fea28af93f3","midTurn":false,"changes":{"checkpoint":"67026a10-f6cc-4fb4-a6c8-f5f3f5812386","files":0,"additions":0,"deletions":0},"turnChanges":{"checkpoint":"67026a10-f6cc-4fb4-a6c8-f5f3f5812386","files":0,"additions":0,"deletions":0}}}');
INSERT INTO public.events VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', 25, '2026-12-26 07:15:14.76+00', '{"method":"turn/completed","params":{"threadId":"01a2b134-23d2-7a03-bb3c-e428e9ac2ca1","turn":{"id":"01a2b134-2402-7c10-936f-5fea28af93f3","items":[],"status":"interrupted","error":null},"endedByBerth":true}}');
INSERT INTO public.events VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', 26, '2026-12-26 07:15:14.76+00', '{"method":"task/log","params":{"level":"info","message":"The task has gone to sleep while it waits for your answer. Answering wakes it."}}');


--
-- Data for Name: git_credentials; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.idempotency_keys VALUES ('vasjus-18innej-ht32z2-wehohk', '3970ea534e19ab3631f46956201374d34b0fe171c5dfa86a12ab02804df001b2', '6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', '{"task":{"id":"6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e","title":"Sleeping","ownerId":"00000000-0000-0000-0000-000000000000","sharing":"private","status":"queued","seq":2,"error":null,"pendingRequests":[],"usage":{"inputTokens":0,"cachedInputTokens":0,"outputTokens":0,"totalTokens":0},"changes":null,"baseCommit":null,"branch":null,"undone":[],"workedMs":0,"runningSince":null,"activity":null,"startedAt":"2026-12-26T07:15:11.568Z","repo":"http://127.0.0.1:39317/repo-YRb1ki.git","ref":null,"environment":null,"model":null,"effort":null,"approvalPolicy":"never","demo":false,"forkedFrom":null,"attempt":null,"unread":false,"queuePosition":1,"createdAt":"2026-12-26T07:15:11.543Z","updatedAt":"2026-12-26T07:15:11.568Z","archivedAt":null}}', '2026-12-26 07:15:11.5439+00');
INSERT INTO public.idempotency_keys VALUES ('uet1db-ca5rr9-1k1xano-1yl19w1', '85a2cd5ca6cf1eae892418304b5841b18e6db1111e71334b2fccff90ce992f66', '6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', '{"task":{"id":"6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e","title":"Sleeping","ownerId":"00000000-0000-0000-0000-000000000000","sharing":"private","status":"queued","seq":37,"error":null,"pendingRequests":[],"usage":{"inputTokens":20,"cachedInputTokens":0,"outputTokens":10,"totalTokens":30},"changes":{"checkpoint":"b6d2e59e-b76e-4223-abd0-4de0e4d363f1","files":1,"additions":1,"deletions":0},"baseCommit":"b59267977eb9018cc06556b7adaea34d7479b23f","branch":"main","undone":[],"workedMs":593,"runningSince":null,"activity":null,"startedAt":"2026-12-26T07:15:12.941Z","threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","repo":"http://127.0.0.1:39317/repo-YRb1ki.git","ref":null,"environment":null,"model":null,"effort":null,"approvalPolicy":"never","demo":false,"forkedFrom":null,"attempt":null,"unread":false,"queuePosition":null,"createdAt":"2026-12-26T07:15:11.543Z","updatedAt":"2026-12-26T07:15:12.941Z","archivedAt":null},"messageId":"89d33d51-cbd7-4d94-8167-9657fabb4a2d"}', '2026-12-26 07:15:12.938871+00');
INSERT INTO public.idempotency_keys VALUES ('1i7wmj7-zru4qb-1m97jio-11fml71', '5b0ebc162c88c1d9c0cbe8cbfc1d111225384bd37eeb8eb730407312140b29f6', '0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', '{"task":{"id":"0254c324-ec9f-4d3c-bfcb-c6baede7d7d6","title":"Sleeping","ownerId":"00000000-0000-0000-0000-000000000000","sharing":"private","status":"completed","seq":14,"error":null,"pendingRequests":[],"usage":{"inputTokens":0,"cachedInputTokens":0,"outputTokens":0,"totalTokens":0},"changes":{"checkpoint":"06092ddc-99eb-41e0-88a3-c1262e7f1439","files":3,"additions":3,"deletions":0},"baseCommit":"b59267977eb9018cc06556b7adaea34d7479b23f","branch":"main","undone":[],"workedMs":0,"runningSince":null,"activity":null,"repo":"http://127.0.0.1:39317/repo-YRb1ki.git","ref":null,"environment":null,"model":null,"effort":null,"approvalPolicy":"never","demo":false,"forkedFrom":"6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e","attempt":null,"unread":false,"queuePosition":null,"createdAt":"2026-12-26T07:15:13.499Z","updatedAt":"2026-12-26T07:15:13.507Z","archivedAt":null}}', '2026-12-26 07:15:13.499617+00');
INSERT INTO public.idempotency_keys VALUES ('k2ya3p-1ietw7m-m4acc4-1uper51', 'e6700abf73259e6b7b5db8891551f9fc31fe7003c2a77a28709b1e157cda9f4e', '0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', '{"task":{"id":"0254c324-ec9f-4d3c-bfcb-c6baede7d7d6","title":"Fork","ownerId":"00000000-0000-0000-0000-000000000000","sharing":"private","status":"completed","seq":14,"error":null,"pendingRequests":[],"usage":{"inputTokens":0,"cachedInputTokens":0,"outputTokens":0,"totalTokens":0},"changes":{"checkpoint":"06092ddc-99eb-41e0-88a3-c1262e7f1439","files":3,"additions":3,"deletions":0},"baseCommit":"b59267977eb9018cc06556b7adaea34d7479b23f","branch":"main","undone":[],"workedMs":0,"runningSince":null,"activity":null,"repo":"http://127.0.0.1:39317/repo-YRb1ki.git","ref":null,"environment":null,"model":null,"effort":null,"approvalPolicy":"never","demo":false,"forkedFrom":"6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e","attempt":null,"unread":false,"queuePosition":null,"createdAt":"2026-12-26T07:15:13.499Z","updatedAt":"2026-12-26T07:15:13.532Z","archivedAt":null}}', '2026-12-26 07:15:13.53279+00');
INSERT INTO public.idempotency_keys VALUES ('lsmnp4-ssly0w-1t84tcz-12zvd9z', 'cbe7e9b3f23057ac72b844d2253a435ec55d92f4fb076d6196bbe6734a135d60', 'c9bbedb4-9942-4e54-9805-fbbedc9db376', '{"task":{"id":"c9bbedb4-9942-4e54-9805-fbbedc9db376","title":"Waiting","ownerId":"00000000-0000-0000-0000-000000000000","sharing":"private","status":"queued","seq":2,"error":null,"pendingRequests":[],"usage":{"inputTokens":0,"cachedInputTokens":0,"outputTokens":0,"totalTokens":0},"changes":null,"baseCommit":null,"branch":null,"undone":[],"workedMs":0,"runningSince":null,"activity":null,"startedAt":"2026-12-26T07:15:13.559Z","repo":null,"ref":null,"environment":null,"model":null,"effort":null,"approvalPolicy":"untrusted","demo":false,"forkedFrom":null,"attempt":null,"unread":false,"queuePosition":1,"createdAt":"2026-12-26T07:15:13.545Z","updatedAt":"2026-12-26T07:15:13.559Z","archivedAt":null}}', '2026-12-26 07:15:13.545732+00');


--
-- Data for Name: invitations; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: items; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.items VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', '"log:e4b7c28a-a8d4-4e99-a7cf-f38050254d9b"', 4, false, '{"key":"log:e4b7c28a-a8d4-4e99-a7cf-f38050254d9b","id":"e4b7c28a-a8d4-4e99-a7cf-f38050254d9b","seq":4,"updatedSeq":6,"at":"2026-12-26T07:15:11.648Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"sandbox","message":"Start the sandbox","state":"done","durationMs":330}');
INSERT INTO public.items VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', '"log:f10a9ed6-e579-49a2-a1db-faf37ae80991"', 5, false, '{"key":"log:f10a9ed6-e579-49a2-a1db-faf37ae80991","id":"f10a9ed6-e579-49a2-a1db-faf37ae80991","seq":5,"updatedSeq":7,"at":"2026-12-26T07:15:11.701Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"fetch","message":"Fetch the repository","state":"done","durationMs":395}');
INSERT INTO public.items VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', '"log:9248da1c-b936-4c19-a771-51644fe79133"', 9, false, '{"key":"log:9248da1c-b936-4c19-a771-51644fe79133","id":"9248da1c-b936-4c19-a771-51644fe79133","seq":9,"updatedSeq":10,"at":"2026-12-26T07:15:12.117Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"checkout","message":"Check out the files","state":"done","durationMs":108}');
INSERT INTO public.items VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', '"message:2fa4b5d5-d6e9-4373-8b4c-c0f99360bca7"', 1, false, '{"key":"message:2fa4b5d5-d6e9-4373-8b4c-c0f99360bca7","id":"2fa4b5d5-d6e9-4373-8b4c-c0f99360bca7","seq":1,"updatedSeq":18,"at":"2026-12-26T07:15:11.568Z","threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1d41-78b2-b1b9-b28ee1094400","status":"completed","type":"userMessage","text":"Sleeping\nSCRIPT [{\"run\":\"git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q\"},{\"say\":\"Made \\u00fc\\u0000\"}]","mode":"queue"}');
INSERT INTO public.items VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', '"item:01a2b134-1d41-78b2-b1b9-b28ee1094400:exec-1223797d-b24c-47bd-a473-1c9b5ee08deb"', 21, false, '{"key":"item:01a2b134-1d41-78b2-b1b9-b28ee1094400:exec-1223797d-b24c-47bd-a473-1c9b5ee08deb","id":"exec-1223797d-b24c-47bd-a473-1c9b5ee08deb","seq":21,"updatedSeq":22,"at":"2026-12-26T07:15:12.620Z","threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1d41-78b2-b1b9-b28ee1094400","status":"completed","type":"commandExecution","command":"/bin/bash -lc ''git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q''","cwd":"/workspace","aggregatedOutput":"","outputTruncated":false,"exitCode":0,"durationMs":0}');
INSERT INTO public.items VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', '"item:01a2b134-1d41-78b2-b1b9-b28ee1094400:msg_5796ea61be524a53a87c4bf924d331b1"', 26, false, '{"key":"item:01a2b134-1d41-78b2-b1b9-b28ee1094400:msg_5796ea61be524a53a87c4bf924d331b1","id":"msg_5796ea61be524a53a87c4bf924d331b1","seq":26,"updatedSeq":28,"at":"2026-12-26T07:15:12.686Z","threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1d41-78b2-b1b9-b28ee1094400","status":"completed","type":"agentMessage","text":"Made ü\u0000","phase":"final_answer"}');
INSERT INTO public.items VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', '"turn:01a2b134-1d41-78b2-b1b9-b28ee1094400"', 33, false, '{"key":"turn:01a2b134-1d41-78b2-b1b9-b28ee1094400","id":"turn:01a2b134-1d41-78b2-b1b9-b28ee1094400","seq":33,"updatedSeq":34,"at":"2026-12-26T07:15:12.725Z","threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1d41-78b2-b1b9-b28ee1094400","status":"completed","type":"turnEnd","error":null,"durationMs":371,"changes":{"files":1,"additions":1,"deletions":0}}');
INSERT INTO public.items VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', '"message:89d33d51-cbd7-4d94-8167-9657fabb4a2d"', 36, false, '{"key":"message:89d33d51-cbd7-4d94-8167-9657fabb4a2d","id":"89d33d51-cbd7-4d94-8167-9657fabb4a2d","seq":36,"updatedSeq":41,"at":"2026-12-26T07:15:12.941Z","threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1fca-7a31-b42a-f1baa7c1f283","status":"completed","type":"userMessage","text":"Second\nSCRIPT [{\"run\":\"echo two >two; git add two; echo three >three\"}]","mode":"queue"}');
INSERT INTO public.items VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', '"item:01a2b134-1fca-7a31-b42a-f1baa7c1f283:exec-211f009d-20e9-48aa-bd4b-6d6d1a144205"', 44, false, '{"key":"item:01a2b134-1fca-7a31-b42a-f1baa7c1f283:exec-211f009d-20e9-48aa-bd4b-6d6d1a144205","id":"exec-211f009d-20e9-48aa-bd4b-6d6d1a144205","seq":44,"updatedSeq":45,"at":"2026-12-26T07:15:13.163Z","threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1fca-7a31-b42a-f1baa7c1f283","status":"completed","type":"commandExecution","command":"/bin/bash -lc ''echo two >two; git add two; echo three >three''","cwd":"/workspace","aggregatedOutput":"","outputTruncated":false,"exitCode":0,"durationMs":0}');
INSERT INTO public.items VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', '"item:01a2b134-1fca-7a31-b42a-f1baa7c1f283:msg_947f26f27f214c6aa4352ffe3a098850"', 49, false, '{"key":"item:01a2b134-1fca-7a31-b42a-f1baa7c1f283:msg_947f26f27f214c6aa4352ffe3a098850","id":"msg_947f26f27f214c6aa4352ffe3a098850","seq":49,"updatedSeq":51,"at":"2026-12-26T07:15:13.273Z","threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1fca-7a31-b42a-f1baa7c1f283","status":"completed","type":"agentMessage","text":"Done.","phase":"final_answer"}');
INSERT INTO public.items VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', '"turn:01a2b134-1fca-7a31-b42a-f1baa7c1f283"', 56, false, '{"key":"turn:01a2b134-1fca-7a31-b42a-f1baa7c1f283","id":"turn:01a2b134-1fca-7a31-b42a-f1baa7c1f283","seq":56,"updatedSeq":57,"at":"2026-12-26T07:15:13.309Z","threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1fca-7a31-b42a-f1baa7c1f283","status":"completed","type":"turnEnd","error":null,"durationMs":306,"changes":{"files":2,"additions":2,"deletions":0}}');
INSERT INTO public.items VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', '"message:2fa4b5d5-d6e9-4373-8b4c-c0f99360bca7"', 1, false, '{"key":"message:2fa4b5d5-d6e9-4373-8b4c-c0f99360bca7","id":"2fa4b5d5-d6e9-4373-8b4c-c0f99360bca7","seq":1,"updatedSeq":1,"at":"2026-12-26T07:15:11.568Z","threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1d41-78b2-b1b9-b28ee1094400","status":"completed","type":"userMessage","text":"Sleeping\nSCRIPT [{\"run\":\"git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q\"},{\"say\":\"Made \\u00fc\\u0000\"}]","mode":"queue"}');
INSERT INTO public.items VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', '"log:e4b7c28a-a8d4-4e99-a7cf-f38050254d9b"', 2, false, '{"key":"log:e4b7c28a-a8d4-4e99-a7cf-f38050254d9b","id":"e4b7c28a-a8d4-4e99-a7cf-f38050254d9b","seq":2,"updatedSeq":2,"at":"2026-12-26T07:15:11.648Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"sandbox","message":"Start the sandbox","state":"done","durationMs":330}');
INSERT INTO public.items VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', '"log:f10a9ed6-e579-49a2-a1db-faf37ae80991"', 3, false, '{"key":"log:f10a9ed6-e579-49a2-a1db-faf37ae80991","id":"f10a9ed6-e579-49a2-a1db-faf37ae80991","seq":3,"updatedSeq":3,"at":"2026-12-26T07:15:11.701Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"fetch","message":"Fetch the repository","state":"done","durationMs":395}');
INSERT INTO public.items VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', '"log:9248da1c-b936-4c19-a771-51644fe79133"', 4, false, '{"key":"log:9248da1c-b936-4c19-a771-51644fe79133","id":"9248da1c-b936-4c19-a771-51644fe79133","seq":4,"updatedSeq":4,"at":"2026-12-26T07:15:12.117Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"checkout","message":"Check out the files","state":"done","durationMs":108}');
INSERT INTO public.items VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', '"log:26"', 26, false, '{"key":"log:26","id":"log:26","seq":26,"updatedSeq":26,"at":"2026-12-26T07:15:14.760Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","message":"The task has gone to sleep while it waits for your answer. Answering wakes it."}');
INSERT INTO public.items VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', '"item:01a2b134-1d41-78b2-b1b9-b28ee1094400:exec-1223797d-b24c-47bd-a473-1c9b5ee08deb"', 5, false, '{"key":"item:01a2b134-1d41-78b2-b1b9-b28ee1094400:exec-1223797d-b24c-47bd-a473-1c9b5ee08deb","id":"exec-1223797d-b24c-47bd-a473-1c9b5ee08deb","seq":5,"updatedSeq":5,"at":"2026-12-26T07:15:12.620Z","threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1d41-78b2-b1b9-b28ee1094400","status":"completed","type":"commandExecution","command":"/bin/bash -lc ''git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q''","cwd":"/workspace","aggregatedOutput":"","outputTruncated":false,"exitCode":0,"durationMs":0}');
INSERT INTO public.items VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', '"item:01a2b134-1d41-78b2-b1b9-b28ee1094400:msg_5796ea61be524a53a87c4bf924d331b1"', 6, false, '{"key":"item:01a2b134-1d41-78b2-b1b9-b28ee1094400:msg_5796ea61be524a53a87c4bf924d331b1","id":"msg_5796ea61be524a53a87c4bf924d331b1","seq":6,"updatedSeq":6,"at":"2026-12-26T07:15:12.686Z","threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1d41-78b2-b1b9-b28ee1094400","status":"completed","type":"agentMessage","text":"Made ü\u0000","phase":"final_answer"}');
INSERT INTO public.items VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', '"turn:01a2b134-1d41-78b2-b1b9-b28ee1094400"', 7, false, '{"key":"turn:01a2b134-1d41-78b2-b1b9-b28ee1094400","id":"turn:01a2b134-1d41-78b2-b1b9-b28ee1094400","seq":7,"updatedSeq":7,"at":"2026-12-26T07:15:12.725Z","threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1d41-78b2-b1b9-b28ee1094400","status":"completed","type":"turnEnd","error":null,"durationMs":371,"changes":{"files":1,"additions":1,"deletions":0}}');
INSERT INTO public.items VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', '"message:89d33d51-cbd7-4d94-8167-9657fabb4a2d"', 8, false, '{"key":"message:89d33d51-cbd7-4d94-8167-9657fabb4a2d","id":"89d33d51-cbd7-4d94-8167-9657fabb4a2d","seq":8,"updatedSeq":8,"at":"2026-12-26T07:15:12.941Z","threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1fca-7a31-b42a-f1baa7c1f283","status":"completed","type":"userMessage","text":"Second\nSCRIPT [{\"run\":\"echo two >two; git add two; echo three >three\"}]","mode":"queue"}');
INSERT INTO public.items VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', '"item:01a2b134-1fca-7a31-b42a-f1baa7c1f283:exec-211f009d-20e9-48aa-bd4b-6d6d1a144205"', 9, false, '{"key":"item:01a2b134-1fca-7a31-b42a-f1baa7c1f283:exec-211f009d-20e9-48aa-bd4b-6d6d1a144205","id":"exec-211f009d-20e9-48aa-bd4b-6d6d1a144205","seq":9,"updatedSeq":9,"at":"2026-12-26T07:15:13.163Z","threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1fca-7a31-b42a-f1baa7c1f283","status":"completed","type":"commandExecution","command":"/bin/bash -lc ''echo two >two; git add two; echo three >three''","cwd":"/workspace","aggregatedOutput":"","outputTruncated":false,"exitCode":0,"durationMs":0}');
INSERT INTO public.items VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', '"item:01a2b134-1fca-7a31-b42a-f1baa7c1f283:msg_947f26f27f214c6aa4352ffe3a098850"', 10, false, '{"key":"item:01a2b134-1fca-7a31-b42a-f1baa7c1f283:msg_947f26f27f214c6aa4352ffe3a098850","id":"msg_947f26f27f214c6aa4352ffe3a098850","seq":10,"updatedSeq":10,"at":"2026-12-26T07:15:13.273Z","threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1fca-7a31-b42a-f1baa7c1f283","status":"completed","type":"agentMessage","text":"Done.","phase":"final_answer"}');
INSERT INTO public.items VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', '"turn:01a2b134-1fca-7a31-b42a-f1baa7c1f283"', 11, false, '{"key":"turn:01a2b134-1fca-7a31-b42a-f1baa7c1f283","id":"turn:01a2b134-1fca-7a31-b42a-f1baa7c1f283","seq":11,"updatedSeq":11,"at":"2026-12-26T07:15:13.309Z","threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184","turnId":"01a2b134-1fca-7a31-b42a-f1baa7c1f283","status":"completed","type":"turnEnd","error":null,"durationMs":306,"changes":{"files":2,"additions":2,"deletions":0}}');
INSERT INTO public.items VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', '"log:13"', 13, false, '{"key":"log:13","id":"log:13","seq":13,"updatedSeq":13,"at":"2026-12-26T07:15:13.507Z","threadId":null,"turnId":"01a2b134-1fca-7a31-b42a-f1baa7c1f283","status":"completed","type":"log","level":"info","message":"Forked here, with the files as they were."}');
INSERT INTO public.items VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', '"log:e93bd710-9c6f-4740-a602-1eb60fafb091"', 4, false, '{"key":"log:e93bd710-9c6f-4740-a602-1eb60fafb091","id":"e93bd710-9c6f-4740-a602-1eb60fafb091","seq":4,"updatedSeq":6,"at":"2026-12-26T07:15:13.594Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"sandbox","message":"Start the sandbox","state":"done","durationMs":204}');
INSERT INTO public.items VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', '"log:5d8e1c89-ee18-4495-9f08-4d08d68129fd"', 7, false, '{"key":"log:5d8e1c89-ee18-4495-9f08-4d08d68129fd","id":"5d8e1c89-ee18-4495-9f08-4d08d68129fd","seq":7,"updatedSeq":8,"at":"2026-12-26T07:15:13.808Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"checkout","message":"Check out the files","state":"done","durationMs":80}');
INSERT INTO public.items VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', '"message:39cd29f7-c473-4fa2-9228-db401963bc80"', 1, false, '{"key":"message:39cd29f7-c473-4fa2-9228-db401963bc80","id":"39cd29f7-c473-4fa2-9228-db401963bc80","seq":1,"updatedSeq":16,"at":"2026-12-26T07:15:13.559Z","threadId":"01a2b134-23d2-7a03-bb3c-e428e9ac2ca1","turnId":"01a2b134-2402-7c10-936f-5fea28af93f3","status":"completed","type":"userMessage","text":"Waiting\nSCRIPT [{\"run\":\"touch allowed\"},{\"run\":\"touch allowed\"}]","mode":"queue"}');
INSERT INTO public.items VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', '"request:92330b54-18a2-49c3-ae34-1dbd6b0d52b2"', 21, true, '{"key":"request:92330b54-18a2-49c3-ae34-1dbd6b0d52b2","id":"92330b54-18a2-49c3-ae34-1dbd6b0d52b2","seq":21,"updatedSeq":21,"at":"2026-12-26T07:15:14.238Z","threadId":null,"turnId":null,"status":"inProgress","type":"request","method":"item/commandExecution/requestApproval","params":{"kind":"command","threadId":"01a2b134-23d2-7a03-bb3c-e428e9ac2ca1","turnId":"01a2b134-2402-7c10-936f-5fea28af93f3","itemId":"exec-2c578af0-0663-4007-84fa-685a4b62e22a","startedAtMs":1798269314229,"environmentId":"local","command":"/bin/bash -lc ''touch allowed''","cwd":"/workspace","commandActions":[{"type":"unknown","command":"touch allowed"}],"proposedExecpolicyAmendment":["touch","allowed"],"availableDecisions":["accept",{"acceptWithExecpolicyAmendment":{"execpolicy_amendment":["touch","allowed"]}},"cancel"]},"decision":null}');
INSERT INTO public.items VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', '"item:01a2b134-2402-7c10-936f-5fea28af93f3:exec-2c578af0-0663-4007-84fa-685a4b62e22a"', 19, false, '{"key":"item:01a2b134-2402-7c10-936f-5fea28af93f3:exec-2c578af0-0663-4007-84fa-685a4b62e22a","id":"exec-2c578af0-0663-4007-84fa-685a4b62e22a","seq":19,"updatedSeq":25,"at":"2026-12-26T07:15:14.233Z","threadId":"01a2b134-23d2-7a03-bb3c-e428e9ac2ca1","turnId":"01a2b134-2402-7c10-936f-5fea28af93f3","status":"unfinished","type":"commandExecution","command":"/bin/bash -lc ''touch allowed''","cwd":"/workspace","aggregatedOutput":"","outputTruncated":false,"exitCode":null,"durationMs":null}');
INSERT INTO public.items VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', '"turn:01a2b134-2402-7c10-936f-5fea28af93f3"', 25, false, '{"key":"turn:01a2b134-2402-7c10-936f-5fea28af93f3","id":"turn:01a2b134-2402-7c10-936f-5fea28af93f3","seq":25,"updatedSeq":25,"at":"2026-12-26T07:15:14.760Z","threadId":"01a2b134-23d2-7a03-bb3c-e428e9ac2ca1","turnId":"01a2b134-2402-7c10-936f-5fea28af93f3","status":"interrupted","type":"turnEnd","error":null,"durationMs":null}');


--
-- Data for Name: migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.migrations VALUES (1, '2026-12-26 07:15:10.586983+00');
INSERT INTO public.migrations VALUES (2, '2026-12-26 07:15:10.586983+00');
INSERT INTO public.migrations VALUES (3, '2026-12-26 07:15:10.586983+00');
INSERT INTO public.migrations VALUES (4, '2026-12-26 07:15:10.586983+00');


--
-- Data for Name: monthly_usage; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.monthly_usage VALUES ('00000000-0000-0000-0000-000000000000', '2026-12-01', '6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 60);
INSERT INTO public.monthly_usage VALUES ('00000000-0000-0000-0000-000000000000', '2026-12-01', 'c9bbedb4-9942-4e54-9805-fbbedc9db376', 15);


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
-- Data for Name: search_entries; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.search_entries VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 'title', '''sleeping''');
INSERT INTO public.search_entries VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', '"message:2fa4b5d5-d6e9-4373-8b4c-c0f99360bca7"', '''add'' ''aside'' ''commit'' ''echo'' ''git'' ''made'' ''md'' ''one'' ''q'' ''qc'' ''qm'' ''readme'' ''run'' ''say'' ''script'' ''sleeping'' ''stash'' ''switch'' ''u0000'' ''u00fc'' ''work''');
INSERT INTO public.search_entries VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', '"item:01a2b134-1d41-78b2-b1b9-b28ee1094400:msg_5796ea61be524a53a87c4bf924d331b1"', '''made'' ''u''');
INSERT INTO public.search_entries VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', '"message:89d33d51-cbd7-4d94-8167-9657fabb4a2d"', '''add'' ''echo'' ''git'' ''run'' ''script'' ''second'' ''three'' ''two''');
INSERT INTO public.search_entries VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', '"item:01a2b134-1fca-7a31-b42a-f1baa7c1f283:msg_947f26f27f214c6aa4352ffe3a098850"', '''done''');
INSERT INTO public.search_entries VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', '"message:2fa4b5d5-d6e9-4373-8b4c-c0f99360bca7"', '''add'' ''aside'' ''commit'' ''echo'' ''git'' ''made'' ''md'' ''one'' ''q'' ''qc'' ''qm'' ''readme'' ''run'' ''say'' ''script'' ''sleeping'' ''stash'' ''switch'' ''u0000'' ''u00fc'' ''work''');
INSERT INTO public.search_entries VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', '"item:01a2b134-1d41-78b2-b1b9-b28ee1094400:msg_5796ea61be524a53a87c4bf924d331b1"', '''made'' ''u''');
INSERT INTO public.search_entries VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', '"message:89d33d51-cbd7-4d94-8167-9657fabb4a2d"', '''add'' ''echo'' ''git'' ''run'' ''script'' ''second'' ''three'' ''two''');
INSERT INTO public.search_entries VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', '"item:01a2b134-1fca-7a31-b42a-f1baa7c1f283:msg_947f26f27f214c6aa4352ffe3a098850"', '''done''');
INSERT INTO public.search_entries VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', 'title', '''fork''');
INSERT INTO public.search_entries VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', 'title', '''waiting''');
INSERT INTO public.search_entries VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', '"message:39cd29f7-c473-4fa2-9228-db401963bc80"', '''allowed'' ''run'' ''script'' ''touch'' ''waiting''');


--
-- Data for Name: secrets; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: settings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.settings VALUES ('installation', 'a9c38630-aa16-441e-91b6-05d7d72a4274');
INSERT INTO public.settings VALUES ('deletions', '0');
INSERT INTO public.settings VALUES ('revocations', '0');


--
-- Data for Name: tasks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tasks OVERRIDING SYSTEM VALUE VALUES ('0254c324-ec9f-4d3c-bfcb-c6baede7d7d6', 2, 'Fork', 'http://127.0.0.1:39317/repo-YRb1ki.git', NULL, NULL, NULL, 'never', false, '6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 'completed', 14, '{"error":null,"pendingRequests":[],"usage":{"inputTokens":0,"cachedInputTokens":0,"outputTokens":0,"totalTokens":0},"changes":{"checkpoint":"06092ddc-99eb-41e0-88a3-c1262e7f1439","files":3,"additions":3,"deletions":0},"baseCommit":"b59267977eb9018cc06556b7adaea34d7479b23f","branch":"main","undone":[],"workedMs":0,"runningSince":null,"activity":null}', 14, 262144, 0, NULL, 0, NULL, 0, 0, NULL, NULL, NULL, '06092ddc-99eb-41e0-88a3-c1262e7f1439', '2026-12-26 07:15:13.505958+00', '2026-12-26 07:15:13.499617+00', '2026-12-26 07:15:13.53279+00', NULL, false, NULL, NULL, false, '789', NULL, '00000000-0000-0000-0000-000000000000', 'private');
INSERT INTO public.tasks OVERRIDING SYSTEM VALUE VALUES ('6e12a1d2-bc8e-4787-8aa2-0fdab9907b9e', 1, 'Sleeping', 'http://127.0.0.1:39317/repo-YRb1ki.git', NULL, NULL, NULL, 'never', false, NULL, 'completed', 58, '{"error":null,"pendingRequests":[],"usage":{"inputTokens":40,"cachedInputTokens":0,"outputTokens":20,"totalTokens":60},"changes":{"checkpoint":"06092ddc-99eb-41e0-88a3-c1262e7f1439","files":3,"additions":3,"deletions":0},"baseCommit":"b59267977eb9018cc06556b7adaea34d7479b23f","branch":"main","undone":[],"workedMs":1099,"runningSince":null,"activity":null,"startedAt":"2026-12-26T07:15:12.941Z","threadId":"01a2b134-1d0d-7ac1-b3a4-68441226f184"}', 58, 262144, 2, NULL, 2, NULL, 0, 44, '{"base":{"commit":"b59267977eb9018cc06556b7adaea34d7479b23f","branch":"main","onDefaultBranch":true,"remoteBranches":{"main":"b59267977eb9018cc06556b7adaea34d7479b23f"}},"session":null,"models":["gpt-6.3-astra"],"approvalPolicy":"never","outcome":{"status":"completed","error":null},"falseStarts":0,"note":null}', NULL, NULL, '06092ddc-99eb-41e0-88a3-c1262e7f1439', '2026-12-26 07:15:12.946043+00', '2026-12-26 07:15:11.5439+00', '2026-12-26 07:15:13.456+00', NULL, true, NULL, NULL, false, '786', NULL, '00000000-0000-0000-0000-000000000000', 'private');
INSERT INTO public.tasks OVERRIDING SYSTEM VALUE VALUES ('c9bbedb4-9942-4e54-9805-fbbedc9db376', 3, 'Waiting', NULL, NULL, NULL, NULL, 'untrusted', false, NULL, 'waiting', 26, '{"error":null,"pendingRequests":[{"id":"92330b54-18a2-49c3-ae34-1dbd6b0d52b2","method":"item/commandExecution/requestApproval","params":{"kind":"command","threadId":"01a2b134-23d2-7a03-bb3c-e428e9ac2ca1","turnId":"01a2b134-2402-7c10-936f-5fea28af93f3","itemId":"exec-2c578af0-0663-4007-84fa-685a4b62e22a","startedAtMs":1798269314229,"environmentId":"local","command":"/bin/bash -lc ''touch allowed''","cwd":"/workspace","commandActions":[{"type":"unknown","command":"touch allowed"}],"proposedExecpolicyAmendment":["touch","allowed"],"availableDecisions":["accept",{"acceptWithExecpolicyAmendment":{"execpolicy_amendment":["touch","allowed"]}},"cancel"]}}],"usage":{"inputTokens":10,"cachedInputTokens":0,"outputTokens":5,"totalTokens":15},"changes":{"checkpoint":"67026a10-f6cc-4fb4-a6c8-f5f3f5812386","files":0,"additions":0,"deletions":0},"baseCommit":null,"branch":"main","undone":[],"workedMs":200,"runningSince":null,"activity":null,"startedAt":"2026-12-26T07:15:13.559Z","threadId":"01a2b134-23d2-7a03-bb3c-e428e9ac2ca1"}', 26, 262144, 1, NULL, 2, NULL, 0, 22, '{"base":{"commit":null,"branch":"main","remoteBranches":{}},"session":null,"models":["gpt-6.3-astra"],"approvalPolicy":"untrusted","outcome":{"status":"interrupted","error":null},"falseStarts":0,"note":null}', NULL, NULL, '594ae9b9-369a-47e6-bff1-87fd6f554a16', '2026-12-26 07:15:13.550349+00', '2026-12-26 07:15:13.545732+00', '2026-12-26 07:15:14.76+00', NULL, false, NULL, NULL, false, '818', NULL, '00000000-0000-0000-0000-000000000000', 'private');


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.users VALUES ('00000000-0000-0000-0000-000000000000', 'Admin', NULL, NULL, 'admin', NULL, NULL, false, '2026-12-26 07:15:13.570936+00', '2026-12-26 07:15:10.586983+00');


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.workers VALUES ('d762f302-b4a0-4861-986b-dedce80367ea', 'bubblewrap', 'bubblewrap:ad3b38a0-f604-4d82-bc4b-62f4a84b62a0', 4, '{"baseUrl":"http://127.0.0.1:43467/v1","name":null}', '2026-12-26 07:15:10.908125+00', '2026-12-26 07:15:10.928399+00', '2026-12-26 07:15:25.928399+00', 'http://127.0.0.1:39641');


--
-- Name: audit_log_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.audit_log_id_seq', 5, true);


--
-- Name: base_packs_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.base_packs_id_seq', 1, true);


--
-- Name: commands_position_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.commands_position_seq', 3, true);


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
-- Name: environments environments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.environments
    ADD CONSTRAINT environments_pkey PRIMARY KEY (id);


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
-- Name: users_by_email; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX users_by_email ON public.users USING btree (lower(email));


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
-- Name: events events_task_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.events
    ADD CONSTRAINT events_task_id_fkey FOREIGN KEY (task_id) REFERENCES public.tasks(id) ON DELETE CASCADE;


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
-- PostgreSQL database dump complete
--

