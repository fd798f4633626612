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

INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (1, '2026-12-26 11:14:54.150796+00', '00000000-0000-0000-0000-000000000000', 'task.create', '5b1e3cda-8780-40e8-bbf4-985c202e2616', '127.0.0.1', '{"fields":["prompt","repo"]}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (2, '2026-12-26 11:14:55.697509+00', '00000000-0000-0000-0000-000000000000', 'task.message', '5b1e3cda-8780-40e8-bbf4-985c202e2616', '127.0.0.1', '{"fields":["text"]}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (3, '2026-12-26 11:14:56.232644+00', '00000000-0000-0000-0000-000000000000', 'task.fork', '5b1e3cda-8780-40e8-bbf4-985c202e2616', '127.0.0.1', '{}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (4, '2026-12-26 11:14:56.255726+00', '00000000-0000-0000-0000-000000000000', 'task.change', '9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', '127.0.0.1', '{"fields":["title"]}');
INSERT INTO public.audit_log OVERRIDING SYSTEM VALUE VALUES (5, '2026-12-26 11:14:56.302263+00', '00000000-0000-0000-0000-000000000000', 'task.create', '41e7e9a7-9235-44dc-bee3-1005ee2bc466', '127.0.0.1', '{"fields":["prompt","approvalPolicy"]}');


--
-- Data for Name: base_chunks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.base_chunks VALUES (1, 1, 'b2vhl2fg6jp_4eoq8UUxHPpGJUvCqTdPNjXzoAjSxO0');


--
-- Data for Name: base_packs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.base_packs OVERRIDING SYSTEM VALUE VALUES (1, 'http://127.0.0.1:44059/repo-FqxAht.git', '{4ec5db8d28524908933bee289540dd2c0fdc392b}', '', '00000000-0000-0000-0000-000000000000');


--
-- Data for Name: chatgpt_accounts; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: checkpoint_chunks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoint_chunks VALUES ('e240c647-295e-4585-9a9c-a7fb0e4499fb', 'rollout 0 sessions/2026/12/26/rollout-2026-12-26T11-14-54-01a2b20f-92cb-79a1-9423-8f80e649f570.jsonl', 1, '8PZalJ2m594dzvUc5iK-sxE-FkaXgUjG1dbbGfNX-gk');
INSERT INTO public.checkpoint_chunks VALUES ('e240c647-295e-4585-9a9c-a7fb0e4499fb', 'pack', 2, 'Om8zfMIYG3Yr3oWBpSUE8oUnU95-TFUQ101TpljcRPQ');
INSERT INTO public.checkpoint_chunks VALUES ('e240c647-295e-4585-9a9c-a7fb0e4499fb', 'diff', 3, 'GuT6L22A_XSuQlbF5hpbW05jQLQtbAOf2c9D9G2t_Sc');
INSERT INTO public.checkpoint_chunks VALUES ('e240c647-295e-4585-9a9c-a7fb0e4499fb', 'turn diff', 4, 'GuT6L22A_XSuQlbF5hpbW05jQLQtbAOf2c9D9G2t_Sc');
INSERT INTO public.checkpoint_chunks VALUES ('6c86008b-5392-432e-bcef-65ad7770d4bd', 'rollout 85536 sessions/2026/12/26/rollout-2026-12-26T11-14-54-01a2b20f-92cb-79a1-9423-8f80e649f570.jsonl', 1, 'cC0syrkaIouIEtwVC3ReYkqGht6PjVL1vavPftSExfQ');
INSERT INTO public.checkpoint_chunks VALUES ('6c86008b-5392-432e-bcef-65ad7770d4bd', 'pack', 2, 'TCrP4AVf9QmAvgOcitoJMZSQ6hjsNQG2y8ZjTZ9SIPs');
INSERT INTO public.checkpoint_chunks VALUES ('6c86008b-5392-432e-bcef-65ad7770d4bd', 'diff', 3, 'GuT6L22A_XSuQlbF5hpbW05jQLQtbAOf2c9D9G2t_Sc');
INSERT INTO public.checkpoint_chunks VALUES ('6c86008b-5392-432e-bcef-65ad7770d4bd', 'diff', 4, 'TJ0nemLG46g6NMN169W_XVWlKNAvwQwTZjaOGPkucRk');
INSERT INTO public.checkpoint_chunks VALUES ('6c86008b-5392-432e-bcef-65ad7770d4bd', 'turn diff', 5, 'TJ0nemLG46g6NMN169W_XVWlKNAvwQwTZjaOGPkucRk');
INSERT INTO public.checkpoint_chunks VALUES ('52ded35b-e6ee-47bc-b63a-60dfb0642b60', 'rollout 0 sessions/2026/12/26/rollout-2026-12-26T11-14-56-01a2b20f-9a16-7741-84eb-405fffcd0d31.jsonl', 1, 'NS8BQAvb0tlpX6sO7YgnJNxjW6oBTfwA1R74zNExKqc');
INSERT INTO public.checkpoint_chunks VALUES ('52ded35b-e6ee-47bc-b63a-60dfb0642b60', 'pack', 2, 'D38_cBnqWbMFTpnN0BvM_xHJnpRfPxJh4eZi3nzbW2Y');


--
-- Data for Name: checkpoints; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.checkpoints VALUES ('e240c647-295e-4585-9a9c-a7fb0e4499fb', '5b1e3cda-8780-40e8-bbf4-985c202e2616', NULL, 239, '01a2b20f-930b-7bc1-b7b7-4d821d2ec71f', false, '{"checkpoint":"e240c647-295e-4585-9a9c-a7fb0e4499fb","files":1,"additions":1,"deletions":0}', '{"base":{"commit":"4ec5db8d28524908933bee289540dd2c0fdc392b","branch":"main","onDefaultBranch":true,"remoteBranches":{"main":"4ec5db8d28524908933bee289540dd2c0fdc392b"}},"snapshot":{"work":"196619c16033e1e415e48a0fc74e054d631cb89b","staged":"42031becc998764af2ff4c7202db3f82b11748c5","gitFiles":"45144bae97fa7f248790536f416bd1d1ad6b71e7","tips":["4ec5db8d28524908933bee289540dd2c0fdc392b","9e43909df7a0c565a39cf1b69fd499709844f8df","a62682305d17b26f41372be7acfd5978d578ecc0"]},"rollouts":{"sessions/2026/12/26/rollout-2026-12-26T11-14-54-01a2b20f-92cb-79a1-9423-8f80e649f570.jsonl":85536},"threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","models":["gpt-6.3-astra"],"changes":{"checkpoint":"e240c647-295e-4585-9a9c-a7fb0e4499fb","files":1,"additions":1,"deletions":0},"turnStart":"196619c16033e1e415e48a0fc74e054d631cb89b"}', '2026-12-26 11:14:55.653536+00');
INSERT INTO public.checkpoints VALUES ('6c86008b-5392-432e-bcef-65ad7770d4bd', '5b1e3cda-8780-40e8-bbf4-985c202e2616', 'e240c647-295e-4585-9a9c-a7fb0e4499fb', 262, '01a2b20f-9666-7643-b6e9-b5b15280886b', false, '{"checkpoint":"6c86008b-5392-432e-bcef-65ad7770d4bd","files":3,"additions":3,"deletions":0}', '{"base":{"commit":"4ec5db8d28524908933bee289540dd2c0fdc392b","branch":"main","onDefaultBranch":true,"remoteBranches":{"main":"4ec5db8d28524908933bee289540dd2c0fdc392b"}},"snapshot":{"work":"71c6de7988bda3b119893d507faa10f84a189bbc","staged":"6a6f31ad7e7c1fe347905e402fee5637a2f194a7","gitFiles":"45144bae97fa7f248790536f416bd1d1ad6b71e7","tips":["4ec5db8d28524908933bee289540dd2c0fdc392b","9e43909df7a0c565a39cf1b69fd499709844f8df","a62682305d17b26f41372be7acfd5978d578ecc0"]},"rollouts":{"sessions/2026/12/26/rollout-2026-12-26T11-14-54-01a2b20f-92cb-79a1-9423-8f80e649f570.jsonl":95347},"threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","models":["gpt-6.3-astra"],"changes":{"checkpoint":"6c86008b-5392-432e-bcef-65ad7770d4bd","files":3,"additions":3,"deletions":0},"turnStart":"71c6de7988bda3b119893d507faa10f84a189bbc"}', '2026-12-26 11:14:56.154639+00');
INSERT INTO public.checkpoints VALUES ('52ded35b-e6ee-47bc-b63a-60dfb0642b60', '41e7e9a7-9235-44dc-bee3-1005ee2bc466', NULL, 24, '01a2b20f-9a4e-7432-92d9-c816ea90f156', true, '{"checkpoint":"52ded35b-e6ee-47bc-b63a-60dfb0642b60","files":0,"additions":0,"deletions":0}', '{"base":{"commit":null,"branch":"main","remoteBranches":{}},"snapshot":{"work":"c5622c304414594f434f74d3cc4d393302b52f32","staged":"89067a9514dc19ade6f4bc4c4f894ff1ce7844d8","gitFiles":"a822f1570a7e20b4f6b0c63230be2870685b264b","tips":[]},"rollouts":{"sessions/2026/12/26/rollout-2026-12-26T11-14-56-01a2b20f-9a16-7741-84eb-405fffcd0d31.jsonl":73113},"threadId":"01a2b20f-9a16-7741-84eb-405fffcd0d31","models":["gpt-6.3-astra"],"changes":{"checkpoint":"52ded35b-e6ee-47bc-b63a-60dfb0642b60","files":0,"additions":0,"deletions":0},"turnStart":null}', '2026-12-26 11:14:57.076724+00');
INSERT INTO public.checkpoints VALUES ('368d8c12-255d-4ebc-a36a-8535d2a1a914', '41e7e9a7-9235-44dc-bee3-1005ee2bc466', '52ded35b-e6ee-47bc-b63a-60dfb0642b60', 27, '01a2b20f-9a4e-7432-92d9-c816ea90f156', false, '{"checkpoint":"52ded35b-e6ee-47bc-b63a-60dfb0642b60","files":0,"additions":0,"deletions":0}', '{"base":{"commit":null,"branch":"main","remoteBranches":{}},"snapshot":{"work":"c5622c304414594f434f74d3cc4d393302b52f32","staged":"89067a9514dc19ade6f4bc4c4f894ff1ce7844d8","gitFiles":"a822f1570a7e20b4f6b0c63230be2870685b264b","tips":[]},"rollouts":{"sessions/2026/12/26/rollout-2026-12-26T11-14-56-01a2b20f-9a16-7741-84eb-405fffcd0d31.jsonl":73113},"threadId":"01a2b20f-9a16-7741-84eb-405fffcd0d31","models":["gpt-6.3-astra"],"changes":{"checkpoint":"52ded35b-e6ee-47bc-b63a-60dfb0642b60","files":0,"additions":0,"deletions":0},"turnStart":"c5622c304414594f434f74d3cc4d393302b52f32"}', '2026-12-26 11:14:58.359724+00');


--
-- Data for Name: chunks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chunks VALUES ('b2vhl2fg6jp_4eoq8UUxHPpGJUvCqTdPNjXzoAjSxO0', '\x1f8b080000000000000301d90026ff5041434b00000002000000039c0a789c9d8b5b0ac2301000ff738afd176463b64d16a48857f0049b744303d642ba7a7e1f47707e0606c6ba2a24a440755062cd0191190b65ae7ef0423cc65929b2d4224e9eb66c1daeda6d01d3dd7638ff74c9df746c8f97dcdb3c818f9c4e298c4c70c00fae6cebdaccf4afd9dd4cbab937064d350ca502789c3334303033315108727574f175d5cb4d6138afaf295231c1ce6bf3d1675cd75838bc16b1fa3e0600c7690c3339789c5356084ecc2dc849e502000cc802b0551ebc686d14e8161a0fc814d9067edb8173b362ddb75934d9000000', '2026-12-26 11:14:55.439774+00');
INSERT INTO public.chunks VALUES ('8PZalJ2m594dzvUc5iK-sxE-FkaXgUjG1dbbGfNX-gk', '\x1f8b0800000000000003ecbde992e346922dfcff7b8a306aecaa6a2ec9cc64ee94543d25a95a53335acaaa4abd5c511f190482497482001b4b66654b65a687983f6d76efcbe9493e3bc73d020132536b2ff7339b319b5625490081587c397edcfd9b41936d5cddd8cd76301d4c0e2767a3a3c96872f6fae8687a74323d3d195f5c5cfeafc17050566956d87c303d1c0e9abbad1b4c07b5abebac2ce61bd7d8c170b0b5777969d3c1f49b814d92b22d9a799d945b970ea64dd5ba61f87d960ea683c3233b594e0e57a3cb49b21c9d5fdaa3d1e5c9e47874b1ba3874672797abd3f3c3c170f0737efba36f72c837496ef1fc83dbb2baaeb7367183e1a06a0b5c3c0f9fcdabb26ceac1f4abf8775f6316b2abacb04d590da683a5ab9a356e9867f31b57612ef062e3a3f3f3f1f16038a8cbb64a3051377552a678cea64c5d3edf56e54d96baf8164b5bbb7956d44dd5264d56163566b1716f9ac174f0c7b235b672e6a332756f86c616c65eb9a231b8263565613e79f17a743636fc5d919a66ed4c5bbbcad46b5c664d782b5c9c9abbb2adcc9fcaa5c96ad3942629f3dc2ecbca36cedc66cd1ad76f0c2624c73fb3ca6445e38ad4a5e6aab439ae4acacd36778dcbefccda1669eed2f1ac9815ef9817aeaacbc2e65973870f9ed67ed077fa0ed6246d95956d3d34cdba6cafd6cdaacda321941587684d923b5be1419bb6c8124cb8bce0b5735b7983f2b6307f6ad3ab0de60217552e298b1a136b6ed7aee03c384c749138736babca164d6db2466e94bb46ee83b7ab5c2df7d8762f60dcc65557ce14b6692b9be777434e4fd9366695dba671d59d292bb32aabc4a5c615cdbaad335b6f642ade31bfafb2262bae4cdddce58eb3715366a9696b7c98944553d9bac96e9c595576c31fb6c9dad8dacc067f189aa26ccc1f6783a1990d5eaf5dedb803fa9f3f7f37cf4d5a9a3f98ca366b5799666d0b7f51d660a1ec12c3d5cbe40fde14af3a1bfce1fbeffe4b9f33361f977c2696168f6a4a6cb4b6a8cb3c4bb2c6a5c6e68dab0acb21376bdb74fb2ccd525e9b66954b9afcced8fa5a1e3d36f2d25971e30adc04b72fdb2235b95dbabc367976edcc6ce0ded8a419ad9d4d4db276c9753d1be8185d9a356595d97c5495b726b77765dbd478851b7bd53af3e7d6e6d92a73552d2f95d8a270a9692a5bd4190fd2d87c642bb76af3fcceacca3c2f6f31f0da99f8b4c986b9d515cb0a9396498b8d550f4d9d67a9abb1d42567d9564db6b2495363ad6e5d9e73c175fae445cd9f6c7555164353b85bd3b86a530f713de4e4765d56f5d87c593b03a9bbccb37aed5253d88d3cc39a7a5d568d716fb6b9c56c970547eaac9cb1e785d95665ed8658794c7a5b3b53bb4d969439df5607828fe5232c6556345599b6898befcbe7b9371667b91e9aac48f236c546b4abc65526cfea4697c92f63e5b6b94d64fff2d661c529382c8e4f56a663f35c463c3495dbae2b5b63c7e0ff79e2fd01798e83b7716906c98393ee8ac6562238b6dbfc8ed7cc067b476960aeda2c75795638ee70ecc712b37255b9ba36ed36b50d5e685b39bb59e6ae364bb72ab9a7cbdc2436cf75b3aca0d08c2dea5b57713583e4bccdf2dc54d88eb25736aeaeed95ab39f4a7350407a5ea90d38fcb16dd0b2c4cb2c636cc312c91c149592419166de36c911557107a3ace68de2b97bb1b0b6956d7ed66cbed3b34abacc0aad44393ba24839291dd84875cb9da60b7f2e065658199d72143038c56b25a614a36f6da99ac31ced6380d1019aa2b9ad2b445eaaabac131bac5f9f6323b2d710f2ffb4479f1ae45e1124c4c756752d7d84c4f425be1dbb2b892eb384d36db70361c85fbb2cadc2a5a721da0a9b03ff23be36e205ccf0e4d0d919ed663f30a1772b05c5d631b63bd643650ddba69f193ba1115419189c7cb70c6e6350e79622b08ee22e83ad3d8fa5aced62accc7bbb5a9dc9f5ba805fc37ab5ccd9d835b611b412e34b66ae42ed66f102cc643bb616c5e546e05b5ecb8a0d814755637ae688666c5a71594bfaaf170f29b3292b232afd4594d5b1563f37bafe5a8ed6d7d2d1bb329cdadcd1a4a9cb280f834cd9a53eb15376e5d56265b99ac79b7368573d0eed80fd6e46571e52ab32eabec2f1881adaf87bc6d620b53e750bffc61cd5fe2bf99cc5556b9d43c7237aec08df53654496787f563b374cdadc3fc53be8b0e4ecbe2fbeffeda7000617bf87371bbce720711b7c66baf6dad3b5ee4e0c7a5f9fc8bd7b2a1e2adce35c319c15250b5ef4b98fe717ee71df3db4810a890e534c702c22c6d721d2f080e7341f96c8b3b13ceee2ab7b77c38ef80ed47b15ee08ce8f1e5746e6c2af6169432a43dd42c259b85bdb2aaca4d58fba1a9b111629d8bd5b87155b6ba9307d9edb62a2d0c081cdfb2ba1e9b8fb33ac9cbbaada0ebe2d366f3b2705836e80f576067c87a7cf6e5abd710d90ec7abb8138b240db7e16b617bc7f3c2d5785de192fd39f3c7811774723112b5efd6669555d03465798d631da64d143a45616770c0e0bc71c5bb389616269fad4b08d470f06c61f3bb3aabc3c378ecfb2bb96961ede5b7f60eaac1886d50bb7c35825966b3c2a5536eaa1acab8cd53534022856dca473b5be599131355145790e8381fb8937bd30c4d9d61399bb5bba33ca2b5bd85e11e6cd4de2ecbf8ccdbded11f1bcc31ec49d135bd0b384979aec6c9baddd8c28bfd8d6d1c4c2763618778711fac79bc86ab22cb6f4b83167b0696fdd656569537d7a49b6bece7b4dc36266bea6034d1cced6e265216b3e62530ed1ab80bc3601ee146cb65e56e321a3ab5ecfafed3863db50da9157949141aed92fe502dfba56dca8ddc6dd710c704d084ab399db1c547895618dba619bd05b1f428bc82867ce4c65763fcca6d6c960fcdab1c02412d0398636231d2eea8b12330086aea172f4deaeaa4caa8d21f0f0d74a52a5fee93a2f182255a9c24db66782d6c6098f2db6d9eb95ab64d5ad9159d0b1c6cc80551da910d1b2c332ffaa9b544746635ae6db37add4965d9ae2264d62edfaa8dc33d879b67c5aaac6462e5474b07111f44424f6f8dcda7cede3803d19655413442825e5530ff616dd29bc80d0cb9a5ab64c9e4ccf79fa506caad1cc492271f4ee632bf53cfb4b3b3d47fc574e952aa63fab2851d8865be720d678e92392d0bba667deb5db599daff152f2d2bb3a52be46026e2fdf332a1684f5d6e55088bad2386596c4ae0f3555ede1e88362d2b53d80afe0ccd156024a65c754617a6e4263a990da5abc5c64a6ccb25a0425ed30fc08e14239e9f8a8fe3523ec61a8c5e8e157ea7320bc380e6ded822856b7d67da2287edec37fbbb58d70e8c10d0011b30b1cbdcc94cdce913ae5cd16685338d4bd670d5b1a45be005458205f27fc02f0ca6149ec39189e19e3897ee6cf3650924a2dc539ad7ce8861e0c50a110f7838dd70390f397720155fea86a66a8b65595e8be9bc2b249eaf305362c3104ec00d82cf94d292ca6a3981297650d8f6b7f66e6892b282fd0dc35a55b4203fe29196459315adec07db3634ac20fea9a39faf44dc712d39c7a2c5132c39dc9bc294cbbab149ee4c62053b501baf6eca2db7a5850fd2db7a7d8b0087421531175e365c6f6cfff0e5b7b0748b942e3a8fe8b337ae828b14ef9800ef40ad40e7ebc9e2eb6d4b71f03105757b754504c76cca345b012f52ebb933c2ea6c039f728923a43e5b67365be3ed46854c7ac69b7b03915ebbdad4d76edb6449469467749f017ebba62c30c044ea72e3c47aa5c17c2d0228c96d15c6381487dc9b8b9d8ea52ed3dd10b46a56c07f48b3bab64d560384d009d856e5b684c7af3ee10fbc2c909cf0b6f7bc45b2b679eee85946a698bbb1790bc78bf6877329ad6160134d6d36aecaa0a7fc66eedea26ee048afcb3ca5fbba82b50e004e7ef9fd777fad1c30a6b672d0083730ddaff094555b4103fb1f9a5b0757ae2a8baba1b1c97551dee62e55195b6f5d82f9c4116de0dfcacef647726c5ee3c36d552e73b711b5d616094d13bc20ec3ec8c21ad0455b13bd025211ef91ca66359dff918edc6c6c464b51e6c8efc5a178b6f06075556fd777e125e2ddbbc9a004bb5fd9c66cca26bbb100c904de14a419d254dc8661a720808d02e6824173e32a98ce10f862040037c1f1d2ada0d69498a9290f46b7ea184049b73242f7eaa189977b63ec9585788d1c5693c030a832cb93491f6ee992126e78616c7a53265cc512486c96ac693d67a9b3ddaa276d55b9024aa11b83a0a957aee960dbac302b7b83f75c41fddd6089c2b9d02579e9b0053a3cf2fbeffe5ae3c72b57c198ab8397453d4a0f1e08b7adbbc770c6fad31ea0e55bc07cd87a630fe1566e95bb37c041ed55e5a831b096c042f8e1b6cccbab0c1014566499dbe2da359c328a0ebc4b40b0a90620008108c213a14381eb0412c4bfae70d77aedf2dcacda42e2039d457903881a3fe54b58e2adf032042a1280c2bd119bcfd83cb310647246f8201cdcc2bc286f5df50acf18861ff134c1e87082a1f3cc8411a865f591c402745ae936bd5b1336c05b2120001c51c2097765fbee0db13e1f3e58b5f92acb73b8ff8a44bd5b33cce0214768b9ada02ec66340403f80314044d08fa5e91e346b01433680407094f9224d89f9c5d3e2678945265627314bfd3161bf7027994628d1a040c7e633dc95eeb5df3e744e8d06bf1451112c6b0baca8147c498125bc7378b89a7c3443ea3657435c3d530a7b313cc518f673c47db383da057f05d19dea4ea70e63da6c0136ab18a1434adcc5fb5ca6286fbd0ca1b9e99789b3d3d6c0d0fde8c418a7cb0e047f6cbea01f42c5a1faaedcba62246123bc663df428aca25f01c71a325c104471801ee51940b9b19eb2dc1ad712550e341af6d8f7dffd6f468588378ebfffeeff40487349e4161de60a8f610300d3c168934d4883509194feeae84a706f840d40e389e07bd660c634f264611ed47e94d8a87a7556533260661ac6bc0488c34d7537ee58dd1a6a2bdb06f25400679ee9d4e5ee4ae4177d97181bcc285174fbe949101b4883223a603fcb9dae162ca172f5b62c6ab7b34604ed79d86a0426c4ca42b4c29fb021bc92dc16f8afc74be37109a458956d030fa1d364bb3e7c585ab980a70c07fe8d4b5a5da23adb64b9ad18702c57ab3e1227079c6716075f4c176af6a63404bd4378a0296f6d95c28f8ee1345b5fcb79c556061a04e35a67d503f895443ce9f841ddca610f6fb503d0e16c31f652b9baccb1e3c46bea9c20b5e3c51ebcebf0689c70ee4afc40bd9220df8265ebdd2609bc3e6d9bb22837772188496039a173fb61068b465f5b6c4660d11a2e812f54941b317dfcaf76044de41e2a8a050b2407a4a95e179cfd8abe3e03e14b40411f4ad445cfbb959d04035871f4cec6eece22d1e1204f153fdd15830f2e1dfc38c096dc0215701a3e109ff5053045ac18a7b24e1400ea370cbb38a11c56421e100138761a4b5a654556c3b657708e275251763c4f7649559b473eacebaaaa449812d10a043187666533683ec49237dba67e8c70998a6c0076defc570b26eb2939ca211e63283fb9036f08433bb357853760f119edeba6ba9308dd266b7088112e876e12992fefd3f3bec4437da68117ae5e0a3f566212fa82a6c471c956a628631d4cf50bd56bd31be2d9142538d6127708071eaa41a356305a2d100dc6fe7908bdc7116c7cff543171e1c9d15cdeb30e42108b6b265b41d02fe27e411ad48d840323ee8038cf5d048ed32346aa0706891c23429eac33c770b868265a9e6abd84d555278e184a56201298b7b4134543288ab2c96a3af7dbccc1d25af540b08dc56460b70aaa51b7c0048a06d8ae2a66bea7bdb1590e84666c5eb455dd52ec6d32de3836f0f94a7db18880d8da36b4d475ba76c01b7959e23f7a062a874da116869f83381a2ec015f49f0433451c069885284a5e0232facc56d729606f8cacbec6abae32e06e16509e40ba901bb0596867035e450c92912f4cf10d6c4615392a527dd8328aa3a40e112128232fdc73c0e01256d811b28a9904db59e94e1e6b558858812c8567258e828daf623f283fd82c7415448227eb32836f121495603bfe191a3e88f83a9ee982a3c6789d081e452ec16689003e101e6a9be3b0f91323f075539a9bccdd1e80560166905b6eed1540c404b30a6d661b6b04be7a4cd5963ab32e6fd5bc00d7c7e4082b78751f90301d795883aa65b0141030c400d50e4d3d7c4a35afab26ee65848a7a5742202df0771ae84762a5ded7a71823fb4c7044a0e9017f5491276a44ce0d7c47c6080891020e55fd49091e057e25d028108d7a256ad810d8a7039adf992b908968093174eadf45dec2dd769e25823998d74eeede5a86de61850c7d389b32c79b47a2c3151515f52e91de929632e6ae7bfd680f78032c9a1b4e6d1769e269c10b5addf591d71416098732c68a556beb6908cb8ca89afa22913507efc2f16460bf63064320d34b7f1febf4023e1d1a06e4eef536a14a23b68732e7e0ac8994500e8bc6122832620144a40f818f105df64c0e7c20c120a3274395b78475c08c4198e7b1377d4284d64f995273bab9f4630b71fe68af474bc2e52b11f3c928cf7ec084d25323debaca5cec5f6551e8abd0c2514e92716f642ac89ea18a046eba04ca865887046bbd1f45209beee9aa6aeb060c408d22f129308125042b9b2e298b55e66340bd4dc8f834f589b8c3b0dc25a0dd87c278fa24d8bf2629a6bbdf233c41e318f0265efde7f34f3f1d6fd2a179fac9b3cf5fbfe23f376e53c260e9498fb629473898ee5664dd632fa0810d600636120009381c000de23434a8c2c595fb939068e4a52b720f0cf51d5992e22e76860c8e89a92d10594601a2576e00d574d41ae2325e8975724f072dcfd539f172b227f582f0846e6c371b8b0882c84358483e0cae80ccef95f1e2b99c3ca558776826aab9e6b6f4142581a4ebc6122860b4a480052fbbbb778b29e04fdc43284d1d7de961c68bbfe22e7379ba47a010c3ca1352695f2e118717768cd530b7dfe56a762efa5402bef36fcbea7e0e48475c0934ad0ebec283e67af77953ce314d735bdf15c9021b6cd1fd5205abfc222bb66de37f07d902601bf12e611909e04987b933c628be45c13f74af6ea8386e9b366f3244f47a74160b32c115f7a312d9a06d0db06460330a2fa9504ecaab22235913a46cd529e41ff99b8fc406e99e114e088f6818c3aa72f0e436dd0f8766d9d214c01edc948086096ec2e200292f2ba0abfc68f7aed7a9d8789b0f4c43d988ced6e054e030533163651f1cee3012390e41b3925626e6be6e93242b12898b93ec46cbd3a663f3918fc7c5863365655a3aa1c4c87a8adb0731017ea08f3a5a927a6564f23c9bef867488d7761e4e17b076a6dc6ecbaa698bacd12101c81ac9bb4b1077688e03ef4d29598ce6389988dd45e31b2ad94a84347efb46540617298d36d1f7dffd9757249dfde3396c2a4c3ad727b8973203b1d48d385f43e164e37d4310cd9f078c4279aafa3c7958080a8b4f2de8302cd2aaca6e5c3d36cf9424436a9f329520aff746d2d76874948463082bcccb0e89187b4aa058841a3f1e9b0fa1835796ae98382c18480d14c13134c24d9008ef198733665b778c5886b58aa4acb642a5d70894b01a7a313ffc5d225c8d18523d8c8f15bd9fc6366da01fea61c2186246a56e47524daa1b3fca10332a97d465378210f49ced28fa8715557984d7e563536119eafb2a795366ddc7b67a6432609a8ede8ed0b4fa53b513570e9e7dcc55849d31364f97c0f508d7c89ceedf8c4843604dd196f54841028c2107b9bff74eea716fb6b60124c53dd14d4d400388b3b5057d9512bc54a56ea991d2e943f24a6267946c792a6f2ff2a89eef202085454026b1ecb8da3932b5b655a60a2bccfed808832ec853d82805c9dda08d937cec09ca70bf6a0638647b7a5e57b445257da03f5458fd7e6ac97188f6c833e58584cd8073b4a479016fbfedbc2826ae78cc4127ea3d613c552af4f637a1b8975be1ff332eaba7426280fdd3e00d2d6148083805b80cbc648f7d2b48fbd046f91bef1144b834d41e54440845813bdce994902bd2b93dc16093930d0e380ce54062c2ba06b6b7b20f6c7127bc018f0a05274aeea6989d482b4ad07a6b0b2231ba2389b6d81aead8201809d59cac8987ae40af26af4cb10324bf203cc587d449659b640d442cedac5ebf18723af1d47b688fdea9d458964f0a7ae71df3bbac469ec65f84e4e5a39d37bd4fc3c9be23ffccb3e8fa381820387fe6611a48b8bf972ca126448fcf1e5c32b2cef4a0c8e39550a79178cc20d08e8eb9c1dc2931ee25502ef411da15ab954b1a892459e1bc7bce3e6cea75091b86b7e3627afeb2b14955d6b5a91357d82a2b49f0d3c856d85f9e111d3915debdb7a6377121788c6412e5b86d2c63a6748e7918b2867325995bb6ca6a6c8f0306f0da6dad66979c35099cab89269699bf85f002254806eaa8a90174650d6815f422dcb616540ad6117857a314fabc30938f79ef63fc27537a26bc8ddfbbe5279f0ecd87390285950cc0077aea72d5dc5a20d7ebec6a2d993ecd9db97285670be26d96c0f22a6731d22c31dbf55d9d2588bc27494b3d8c249a72a32786e947c21bb2395780517ac4d7284a73db60acb7b662cc990cfa6a2b149e9579beb157ee13578c740c10fbf84899a6e64b81f0884b306ea748a644cf1c954b2ff215e08c1039300beff82e14851b9ba7086908d8117c0ad8b3425213575a25a9870fa975968e393c544efc1573695ec9f006c8ada0b9ccb40f7ef78e79ea7d16ff16032167c1ba760522089225046096ac03383f81d92aeb074097378662023da87b25d9e9e107aa6560d72deb326f411901827357376e63b6b6590309907c28212ea4fa29a38445598ca2df07c287201fc49496b2557537633048a6013905a4c19200a9cfc6d47c8afdc7d50403106aa0b1d32dc2485725b18dcd4b40ec35e98cd09198203d864abf54e6850f072daac385c65232641a84f766e6e9d83c7bb3c56cf281b8d4dbed82d47a8b8f23e8d9c03bd4cdfb61b50720352bcb4ea331005eb4417adb16c04d9e2521f98517ed514669e6648d872af6b142951542cf470a8018fb80557a28446057281c0ddf92f9613a5c50c7e89f76d4073d151d355f33b27c9a8f5e29c23c64cdeca3ab0c574630d550d89644a02414d39139d49391401af60ace87a0348c6750b6f5d11b8f6647b3ebcfaa5cc357273b86c7bdc388e96be0204a64b29f2d18b34c30d29d18ff2d6933901e7c994093578c99ea4dc6bc9314e52949fa428fe8cafd0b05cae778571c26721941257f3c3436f5b41e98af842700c8cb9be90b79c9e5e9bc601304a705a702de9f9a4143533b5b256b3579c3bd5c5e3b7929b8263edb10f2c380bc452b36dc531eaf2ee58ab9a8fe9c755f85bc363090bb1c2c253621f7ab148f97a815afef417ea0fde9e409bd57e533fd4761a52c5de156995a5d6127c3d6f689391d849a153760f8011ef37b5c320f232b32f0d5c2f108bc7b7daf1ea15b93d8602028395d0964323aa5c9f0719e8a12a796fa032439e8759983195116e6dadddd9615d89e75bb75d52a4b10a3d49124727022199a51a597a05fc798784435ef04dc3bef987f872d554aca6bd0b25f6c419c26e346f235fd794b12d62c20750ca2dfeb9d692c6d55846b9e8fd717c1deeee4f2d0b8e226abca02ced3a8bc05ff72ef6211ce2e353799558cbb126e0d0712dd411d9b2a5983420112fefedd90798510bdacbca74d2ce4a963e8f685c0298b6f66038d4b3477b3c1f49bd9e03a2bd2d9603a1b94d1236683b76f1738453974bf421b1bd8fb0c3ddbe45a82813003ad28192a7044cfe70868222c48ade50781395f74e9c123fcdd194162396ecb5a1921c1e3b6b19dc3531ed1352d72fec034c4e7f438e4c15db26d0d69a321cb8d836c07ad52b3ca5485bd14da0df69ee4ac431ed481cb8a7d223932487fd0bc2f8f3b7b5d3c02cbd9a53d0b86c0dffeb2413368020593d9bb1722154cf20114d507c419a0757917e16c35cadf9185d89be7f73c96268e9facc1f4e06011dd985edf8e15e5edd317797b95c12f2c52f374bba58d1a3eabe0e8032fac711e658f49ee95e44c202183f61b76221914840224bae6b7bbdd6e6bf328299119dc9455fd18577ef6d10bb0ab01a3f83d9676952604c1cf505cc02c9e7efae9fcf5175f7cfa6a811d4f05ca0c9b606292c599f1b06baeb4e435a959eb87c503b3f5af5b91c5bacade20bcc5f3225fcdf180e9a2a7725192a0961475758f6d2a690a0caae1109a057e32df24db70266a0919ec7d3e072f8780cdc2c7bc435adac7caeb361f420969e23b723649b355cee5ce7be2fdc47d8da0b03b03439a4eb32637b78224f589a682590794591789d21b9b13d940c8f8a465e571074f43e029bc714237a946210ccfb370650b75edbb2f9473c9bdc4d37c8bdc8e95dd64796611abaf36a8cc50164a76055bc98f43239d1a3e0d461ddd895e169a9337f7b8831ee28ee5036e22d6b9178df1983a60534dd1818c937d0c43bf6e57505b00a63a403d484ba1ecaa934c7b4696ab6f95ebcd712c9655790b0b5ab1f916fb9c2664576f815252631e26cf8a6b04301828e874bebc49b062f4c5801720c02b613d5d72266227766b9750afe4a1d758da3220b82485fa384890444bc08a2b9be7907afba408c55998a6dcb1eb25ada3124f06d87954abe2a9e097a481c1356a2cc27a3a7409872dbefa37f97b84b3f8f523f9637a70f0cd377a46b3f4eddbc73c5e9283a6bedce2ab7fb1dbad5e65b75b5e1204cf5caeda4d916fac602201e70ca391d8465858ec882061e2a9ec4c4fa6e0a3ea11e8c405f06796ec91ca48acf3e3ebfd0ca683ab6d333a1b1f8f2c74fde0eddbe1609dd5d03c73fc72301d6c2dcb0ab914e584047f9edf66455adee2aef2aff95e2d24373a3f4927a38bcbf47c747c763a499797a727672776f07638b8ca1a5c0a9c2e6be66b5baf07d3c1894b4ed3e5453ab9389d9c5c1e5e5c1e1f2f9d9b5c5c9e9e1ca6e924395ca5c9f1e56439180e96952d125c03e58f12498ec809c6dc56f9603a58370d66fd68723e3e1c1f8e8fa6272787a79707f8dde8b77f7ef374dd8c3186b76fdffe3fdffcec225347a1c814c1caf9a6beea5798d289c6719c13bee4d46151e6b669aa6cc93c492e093edb99bae3c3e5e87c991c8d96e7cbf3d1497a31394a272e393f5af99b3455767585124d459be7a86d05a47a1eee259f6688b0928836670af21c3686bf047e7c774154efea071efe565fe1e70cf7973c6738d0399bdb66303d3abfbc985c1c9f5d9ef80a55bb5b70727a71727888ade96b45b1ee5799ba390ccdc174a021b4c14f5aedcbc945afa4d824acb627a2cf812adebbe29d3a9e5366fb1a61b6997725c58e4f0f47e7c9c5d168e956c9e8ec3439393c3c3a5e5dac50a7ac2a731cb9d4ddb8bcdcba0a4bce3b4dbf0a079819355a1c0cff1e4c07810f30180e228b64301ddc7783a4ad9b126fa05783cabe77e1cbb630ff616fec2be6861331252f299897ee4010cbb8760d4815cf341d4fd0d80023eede8b58caaa72f5dafceec2647509538494cac290e9807cc936070430324f4986265ed829c30e70d468f8555e2e6d6e16fcc9428348604c07d3c22c2ccb8f886186f79e6ba6d1a3f1780ca1fc1ac89ba6378120fe066f089e912990639e333f367a97ce6c0669faa127c11e9b23f3aa9ecfaf5c832a6bb083f5a178c3cfbbb7432da67509823e42082e93ca4ea66e04c7a7b2910099ba152c83b60599b1ba629e3fe72cba231406d1007fb37003a9eac43b0fbba26d74403ac396b77bd916b5a9ec6dfcf2a311a8d59f3389b980f19b3b230829ff2e5c23d45f1a20fc08c1e5d22f2a036f7b37557f442a542056f81fafbef81c91e812cb2f63d59a559ea4c1cdb962421dc70a2610ac2f4f82103a5f259627b155992f2d9043846f849a4d665bd9ab8d95d25f8b8303f36fd82353f3cd6c409ed09c95f836f56c30354787878787a881b6b16fe665db807ad394d7ae08dfbe5d70348bdea50bc9b65de0c67457858024ac72659f8b4b41b208a3b355cb00dad87c2c640052068ff17cb391375eec0d6201545fce204765966d8af445ec51712efd1884eb8d985b7477be9d5c294f08057dfee3950883acd6ea243e215321683dcaefc25b5939e2a6ae48c5b36b0b9e3f60e5247f038a86599b21050984c3ac4e6c0502319c9c91f9444e34fc0757d564792ddc9bac79f4783135cf375a3e07443e3ca1176d902904d9c6d5b564693ce2b22a7f14c92e3c131d09b4dc9a1c82f7b14c2976e023083337f587ef5b53b49ba5abccb7665996b9b385f996418a150ab3187c9de718dbd32d682600da59ba021a636c3e2f8b919e62de565f9e3b5a28bde20162c38fe587d9ea4e84c40e5cc10132c0f388fffb65957f513d6fdc261aea3712018249143e7d6bbe955011a846ae687a632de4021daddc1e572f7ca99925d057c06a672723576017a4660156f67461be7cf929a4a7a70f639ae15ccb69c39d148520ef21cd6eb2b485ac8e07b3d0c2155c91856ccbb1162159ec485779f7fe6fbe3afcfab11e3994d8281ff17fef9f1a7eb537354ff1e9fd53c30bfcd484ab7ff5d4c86d490ebd7f82e221fd9c0992197870824298900ba0bf9b9a7bf6cc7b005921dcd659d1fca6db49f76d1d1f7d24f75d924571ece1b204429adccde06e63f3efaf5fbf78f4ea31768f9c0608fce060ca398433e21e5dbb3bff6c1458e4a9b4c51d46c11f481c132585b2bf9018cbdf68043168cf6b27b5e5244f408530cbee05a405c08e6792f3f9e028c68fc723457688c8e1e3537d9e2409ea29bf7642085e0411b190c26651e040deb1289147f04ba54d1649c2ac80654033cabd692a6b1662eed1229de355555909ea13cbcc683ac6e677f74b28d18c148d6231c912b9e6b5a48e3dc213e0a44fcda3c7e6832706f16b38e2b9bdfbacfecd540528972d593b587858397f15b9906da1eb23c8b9ccb4f5c969264bc7e685925a7dc29a471f49f7d3f7b0a854a371894dedf21b57bf67c4feebe305d4443ee9c6b31bf83b966522357d64162477f8d7d4073f4f7bafe4b95edd60a5580a31bf689674da3a4871ca029c4c70f1abe2504688691cb1dd5b9bc537fbd16df376c11878a606909a1cace45ae6d496343364c3827fb0697104485fc269540633b101136f27a127729b8b46c50cd7c122819a7e85da0a445a700c7ac3d5287aa9697daa6ab3a84280d63e94d44db1767e9a5d2ff1fcc02188e0d9f1ac801e02125b160e452aef03701730f217bccb22b275b132b8be0ce390381080222d9211aa05426cf0e7afc03a4fa9ef5edf6d1d0c95c562d1d4b30250807959e6ce7c606603b2dd07e65b331b2084c13cb9d9e03dfdd967aeb15f885dff8179e910217adf9be66d81c222c513ffdba745514ab6566d3e30dfcc0a13aa4afd66ca077ef5f57bf85423dd77619bf2d3dcd6cd672c47e3b081e529efcd8ab7fefecf93b2f037aeab24fa89319b6ce3f09af185c6d4d95f1cceb7dc4b9f8e6216f8dd6c906757eb46df3db5d5355f3b3ceeb57bd3202802b057d56f78afb6ca7ec2e359e8fb3753d34d225f1482eabef7fb302f977f97072ef37279df03f186fa667e5eb13730351823a7636fb8c6d86e9d7f3335d1aaf3e7f7be74b786919db7fb4c9a4ffa501a70dd1ee816b8f7e1af19496cc3ec8e8476ca3f6c247ecd3fcd8a6b3f920c4ee96fa6067b5ef72d832ff194345993ef6cf8dd7d190991fec9b8ffbcfcf07ce234f58fec431b5c37918fe3cd81d1f70fd7b3cdd2a5a94bfdbbefae80bf5417c1ff3935f79eca6fcd7d6787dbf1d76c113d1b1fb272dd07b8dbb77cbe7e2e1fc4ce827c12ef2cf9245e61f964f7fdbd8cfbc8e63904fd4b1aaaefbf7ec502f72d24f907e61bf35564717e3d352a81cddb277efe1e58117558a664debaa2e12be9becaea67c8b4ffcdd4bb8f9c37a9538007eb25bf999a6834fccdfda35119ba582c988bf9ce3b6641fa11c0de64bd907cbade473e3fa760e21da02d64c421e3561214a5a0235981bf7df9ecd96fbf78f9192f611a9da64bdc565618267c0a0c677aac1802500d7944ea90584015d5a943f990e975e054018583cf118df91191197ff61e4f510c02e6d9fb41031a08b8f88d63186f312b0854b1420c4b1511677cf1fa8f2c60a029e16af488a92e8d22ccf38fd5da93d2d0818dab35e07ed98bf510465b5de16db19a070786f58cc228bb8222637c9f6cd29ef839384055f650333ba42787a416188d0b4d5f9fbb3ab1b4ee16ef19985e5d949337ff535b37a1a0445f541d1c98975a5a1accec6224959d089eb5dbb1f902776345c335eaaaf176fce1ce8e3e38305f78c3b2c39e1e4698de33b9ad50da7997e59fd8ed56ac67a950c227ee615d7d49c997686b3a8161a624c8ce255e249b743194e21002b8d4b64897e59b79970a5b4331efcde76cb078af07f27e35432c4b5a216cdb3c9f0dbee608e56973a47f436d5795bd53530e161cd7ff85ab467e8feaf319aeadb214a56a23286ed1d66eae318cc57b6418ddb3d41c575be8add0f581056aa4a49a31f7bc22edb2e8de6a9dddf3d67eccb2679759818ac24d6972db16c9ba3f5a1f137f17463ed14a290f26a3c0bff6b6dcebaa65f6092bb3e1ecbe78fdc7ce399573fc1ea2bf352917de9b203d52487ddb6c4bcfc798a681a9abe09c1fb74f3bed4835c1f595bbefbf02a1c1e41640a4210d2dcd20b683a5cc35fc3d7c449ffc0cff8a003d37fe7d7b7d53bfa7c47c96d86025d6ac3693d3c35104e61a71d53cd41cefedb7913cf472e4a3755b5cc7ec1d654147459c430525c43f2b603174698d4970ed3cebb900b23991e15f83bb892c65a0bd216fc5ef59cf25f55959e47ac28de79d71e11c17ee1dcda728adf006447b0f4cb31d8f9f46ef8f566d21546ddecee7ed08c03ee7157b77fe4825bebf0503084af0ba338ddc91d0b2d145da5dcf57aa0b222e148ac0923c55b29ab49bd74d1a972d60ea20aa6bed62f5dceeda8488332cc8b1df923e89f016a41d82e4f516b40ec00e3e734a5f04f504b4d7003723201cc621f4d3e8d66f9fbcb7a71e7f88f8332b3e6516456081054e508fad14b1a4c6e685adec06a54a180abbe74a9ce4dbc0aa0a7d26086e48a178a67ba08637ef23a181c04df7bc1eca97e2aa05224d5c82c44d6943435b65c8822080a309256dac16d0955ac0d83b1de72722e784849b7b862e45c1ddd29379fb1cc15f6ee0fcc01a3cea9b055f6ced9f5b264dd46047b33872575df207eec3b3a7fade4b37a1aea38a8a1c77de744f8a75ab4b60a9d3f2ecb272cf2c7154523b9004f42bdacc42a31331cf7ff680859f64c9ddc35ddbdda1a89e49761f8d82dec6f4963fca5efcc80efce76db65a0bcfff03f658fdebb69648f3bfe38ed292fa7f8f8d04aa6f8f0409bf00146cdb95e9091bdb57208fce01b2e4254f43b6b2d03d058ed6f8f4972f9fff0a8f676f803b6bb57326418dd4ee55d1911b9bcf904844923407fbae8cf65db3624c591c1e3929fb472b3aa9bb7a3020055fbe7cde5527e0c396c8f5d6840967be7cf9dc730b7ef0317dac2436631e76eba488c71c49178b59f1a5744e9278363215988c312b5e28d7179c085ff220ce3861bd14e9178532bdb94f0a1c1a96655006004bc27509eea8a68ba2c7b8a8d0a63d008097c8e2007943ba39b11229343137c22f757ea3f7dc3bb09a0c18bf90c8f68c966fa1954ed4e40a5db9f62d6ca4b6e91c3015924e4a6e0bef9c04af141321e9f6b23ff84f380a5a36419d84681af493901bad30d2c18179cd82b4b823204ebd9fdbc6f028dca19fb61dc0419d13b65ccc8adfa1a20efa0121775882d6249fdc931b2196aba4a582018a72cc5a89c3d72a4379634e2969bccc9aecaa5085acc312bdacb41bd32f4303ba57d859e84ff91e3bcc78d6d4f221797c279ea56dd6f104dee3117c0c43ebcb979f06170a014c9f0fca9becf102b00af7988e91c5bbd0262fcc14469a32ec3619612842d716c262e0ecc415e97c0c4f2b07a887f4cb8f4c34ae9d99fcf08e42428d7556d682bddef7c6508f121d13590d675b22f8eb9b1d699b3df58e6cd54534bce1fe4fc5359e4bc1392469f882cd420d32f7cdbd4a7869849aa5bb2ec80f7aafe0aa709ec4ede99cf9a684c36a365aa7db6e2106bdfbfa9e916b7452e11e9f1e1eaa7bcb8b96a1a20947f7dfaeae774cffdbd5457ae1af7075d11c2ab996d8ad88729ff005c5eefd6a5045bdc6265eceabe6736441d2aba6a548f427a646f8f4df2f5f7ff42bacbedd6779e1752faea369995fbefe48f001e971c46ea7b5f9e31ffff8c7d1679f8d3efed8fcfbbf4f3ffb6cfaea9591b1d1cd134278d60b6245027e301cc8dda2b480abcaa27c075a03df158d7d33980e725b5d93170cac4728eb8359413078aa4cc9b95ac3df0a10a77fce0ae151ea9f53f3e2e5d34f3e7b3afff4f9e7cfcce7cf7ecfffbefae2cb971f3d9b15f185d3f0e9ac88ae999a83afcc6cd67cfdafb3d9c16ce669995ffdbfb359359b155fffebc1acd0db4ecdc16c56fd66362b0e66853c0257cf66f56cf6eaebff79302b90e210b8d49e38dd91a1b151f6c8d0109580cd8c158905de9b1038513e5d1d03e1a9b08e8f60dfa1e455686c014b6381272c047e966ea67a2baf25174ab956d6a7d8a87ccef38fcd783c56f2083e9967699460a7f52f5423c4039452df2d2dd57d42aad2446ad60361e744dfa611a768c3dac2f246bb58276b78de0f7576b45421912e4c9e6d308b78c806384e345352c21aea82496c3a133fc2485d48b95cdbb82984a85b30f5b93f0998a47ba0633c4a6444b045467e61fc3270812003a2718686796450c85e0879c392caae76b036bff1438c087162c0a34c8da0e2ecdb42598325dec511877e58a0d20855580ba76a3b6cc324cd85df0d7b378c4baa76f9ffba09631a5b57dc2862eeb1e19e326b315c8887a6ca926630251ecfec1385f1226122f474c940daba0a895e4cf8912d1bfd50f0f4bdf3f6b09d43db92338744224482647b45f714a075ef9ef7186e6a21c77bef07f61c1e18b65cf43c0d36ec3d90618dfd2d19dee0a7ec4b3cb36723fdf87bde6bd64587f881e3cacc2fdf2b15cde5fd627d3d1c74792d2fa2f5e406f86161fa5045c9bdb97a8aa60abed2100106153c5d9149adfe16579a935ed5141e5231854756ea782361d0a78a46e8af4fa363b2c04eb1bb9dee57514d41290ec367f823d323c9f956a9924a1f8a2fa0824184e74b8db3bbf7b4292bcb84485141c97859576511da3c4995c0b8c8dad8fc27d88ddd8c84cecdfdfea09224ef2b4b769d9391a32e59e464b9c38390d6c81225dd566c761db7c860f1085611c3eb7ff9dc372625be8a401dca678ec87097ea877b99a35d5f0ead3f459e5f578ef8a9d4d242ce3fc888a148a6d08097ca1bec558bfb9532284c5f74922c02b4fb0223da86fd198ed6804d02d953d334e515cb4b631200156cd17bb1acd0c71489602845f5e32252a7e94707f72a343cd11ee1f73cd5bc08c9d6da620bc6a3144c6468e03d6e55891274731faf48e4ae7595c0d86d996b2658a0ac1a729f50c2ec9e6d11358993c230b6305f30ada9bb36de4cacb188ce6cae92217ef9bc8b0f757b4e939ee2aa871abcf09b4dd8d8e18a110584df01f7ad8aea23a896ac403e453d981e41ee83fff5e37a0bc72454630ee48cbda6b9bd86f6859478c021d28aed8455b84a5933de93cb32941f91cafdf1ef48f6ee08fc1ad9fe708de2bd93c40ee9ac9cc4368aa16c32ac20ed45d3556c878f23bdabef95f8ff5708e2bedaa1c641641defe88b0d871e24dc814879a16640f52f7b17f76185800559823959be2d6fb705ace880b099a42476548515fd4150331c017fdf7cb43323418e50bc7a575b1218eddac3ef2d44d070ece1c22511f649545f916eb6b650ea7071d2ae7aedcdb9bf6500a4d17b6f9679873eaabb2c854111f6276a7cf89294fc90e500a9e29130a12512e4acfc4ab5a07bf2a71e71d9c8f1a2088c4fc4910538bbca4cfb47d83fecd71c3f067424b35ba2e37ba70ea17d0f06c0d4e8eae76ded6d21d786c87ac45e9502495ae2a1eb97e9562b90475854814988da041d1500a90c48b862c95f14c8cd5c5523e52d24a5d6bf6e85defe8819fa75e4d5df93214de865df44ff4958d17d39d4fbc0419d3bb7dd7bc20b96e40c5c2c5fe143aaabb914324e682e54afbc8724334a4228cf280c419fe02be6e26e5d5dd47b30025b89b3e67c23779be723bebbc05ebfce7ff3839df72c9907fc2d14c4f26082bc5756984d86e68fca6691f0e5123d7b9a5be70a7344cbf5e47882e4d3c3fd73133fffc7cece8fed87b85ac00fec8b1a67855633db1215a8857105d374248ddd31a37b19fafb9b433a5fb7db39a4fd43fa517e346ab7a1c95c1c5d414949d453300da8928d91f34b135dea412018a9dd2725c32c4ba3da727a1598bdda6045f1252667a1a777145badcacd16f9b8d0565ae179299580a4cd3b13bd51129ef21b4616812c72827d6696ef03100ca25f2900063f59447fa64396aef17d811c4f1ed6ce15497587f2cf83293024987a9cde1f57044f39ff193bdd26b628a5bf3863d3525d511f8c8caedd757d24f58c3b39fcf81e3b4fc6310ceffd633bfe87504daae3aaddaacad8075cfcf72cbf80377bb7ee2a03b65531447e9c2db456ada64e03440b9d6f356a4c39267bd3f7eaea340ff144591d891ff5a7e6d7ee90bfe1d28509333f63ad7ecd0a75fafc014dce6c46113abba575452caca5c860e540e1522e447ee7d3df509fd1d6d723969e147ef2afd406b8d35ceef4e3a7055c80f8d97e583ef06a0d7a0eb02d579ddb7abdc342032a1c4d809c965f0c4bc5aecb43c238eaed124b612e8028ebd0c1410b1a87dae22c6e00f909bf57fb7674321adadc1768fa1558ea2f96867f6e5d0b128f8afb4e97fc3a71f8d2d7327c581cfa09fb1927ea6f23fd2241bbb7dc8898c9ffbd823896fa33145f0882a07c894e951696d39ec15d97da5efdd4ac368b031cc7031cb623c92f65c7aac8e696aa66a80e4545311bf0dfc7b38164e7f2e1ac92cdd269f7e996f8197cd2fc185121d43d01bec6b617be3b94d44ca73f02e52f56436d167a19f3d3a321fbdb89072729af7689bdfcefe52d5b3086098a2e9b84cba4462b8116948be85a546d5a68c8c6f9f28a6130a844074dd2bd28a7e58177a4998cc90496b5335524ec89ee65c53ca99e1c4a55b3e61cbd47de40ca12dc16b0e6d4989b15dc04fed610b44c749102c77ea5254b3a86c6b41c23eaa8630c0bfe62a134bcdd462351dd7c968211902acd566c0aaf2e9994e8d57d104d249d4bff56528bd4c709553778fdaa9dc311e76260caf70a5269d5d577976aedbe90bec68840ffc254b3d9abb707eeb1727c35f7f87648b0a7e51fcaf7e998f8529f97ec5466414c963aae8b55595db31c59fdc16c5094859b0d503d16459f4af999f4ce6dab0a56a8f49210c84cfd6cbf23fc527a760fb116ba60ddd122b19c9d7c9988a6055a3c1015b55363ed45d6546405671c9ade482d127e74a0a1e628b6a0ee27651722816a7fe4bf52f97603f971ddfb8205e28c96f58bf3b7fa794636cf7d7e111681d589a46e92d7d2526acedf495b9d2c709d24d2cb6552a952110489d389cdf7e3437dceaa75b9b00924b2408bda3bbc613bdeafaca4b66157ebf081f0e2673cc03edbea9e9b4ba29b1edcb85844b80685b0a5d529de2fa0247341497e7c082f9dad4b3a9672c58f8fa64bbbd3dc4b2e855ccd41048df2e34f27339352767f6209d2e5e5adab58ae3c770db87ee8dc7c9579d047824a09caaedce7b8a866fb1bf92e08a1095a752f2f43e5273a622ecb37be6ba992ba417cf666738cbad3084a777c1188c99182ab2cc8a26924da05452a87a058e87d008db622004b82317cc7dad86cbd243537a44917919a6015aa1f152451d1bc17028c5de137e9ab83789d501655d0d33af0ad0e1f897b86caf628b0a4de1e50746dcbc369ea86b56d7d7767ad64127ea7fdb2315e167dd608a5523fa4349c4d512ded578a307df04f0293b4ecca3e84b457116d889e83be38dbc6be31c767119af4832ec3d76fbfa6ac92422c3845be126a8d8032cba81e0d07043e5c3ad7c628f3ee4b54a1cc519d772e45b3812a6894fc27d419ddad3c79fc332a4f7a013b1cb03ce7a6befa818a93e9c9f9eaf4e8f4f4ecf4fe8a939ac11ed79c94ce9290c7c0bbf09fe9c05b9b1f95a97bc37d27f698d4dd2f0bf3c98bd7a333e93aed6d309e1269d269695db390a5982ab4b1fe542e717ed8d5d4d7f30c26a3db683bbe66ed58f4b0416f9e946dcd71950fbde5e899cdfe82da77f485ab6a54c9ce9a3b36bfa98d0edaf7ddb330eed03f196d54caf66adda06b653704565d640c8bd10b4440c49c2d2b7941161ee21bc0a20c0d0f246504e9ee193ad9842c4a871426f49ebf45ec992e7d233742b76cde8787182c0666c7752f60dcc65557ce847e5ec3a09ed123a8415a1652c7ca2a0117bb68d66d9dd97a137a6920420537bbb9cb1d6703259a941b402a98ad29ab5695dd08d8294977b3c11fa420e31f25e1f9f5daa11d47e54cfff3e7efe6394a05fca1d78d502f1264d22ed1cf4e2f933ff83d5e7536f8c3f7dffd973e27448ea539145135a43da08a24aa3dc35247759f42eae84b7a61e85895a5d23393a135c099f5b53cda7705c80a54f065efb7cd96fd3672bb44b33e96b99a0d9876335a035749d62eb9466f2219234a2694a83636aa8073db3bf481c32bdcd8ab1691219b93a7ad5192c416f02a9aca16d2e20915c62d5aa1a330a1a0601838ea5045bd3064c328299db4823261854fc46872b6f201874d2a846a9f65fa3db7c22d0b85e2e545cd9f6c758556e7c42050e79ce02d24de765d225e03dd8f966bcb9c8d62b412aa144a60afa37e3797ba41df52ba2a8c33a276b8168960230cb7c99232e7dbaa8b24f1437c2476685395699bb0d06a8e7658ac68d49551ad7ba17282cccc639165ea9a3b8031206e016f1d565cf37bb6aecaca148d693862d482d8ae2bdf8d454fbc3f20cffba1cb0de65b4be03f65057a6c30f6abfa7def280de26ee07659623fb2e792640ba9a62601c96ed80fcdeb540f95eb6689fd35ae66d8d1f4897c2f912e922e55a89e8abb2bad094353e12e58bbf08d9569d75306070691d6c487d0eb9a2783ab81490dd5c6a36e8028ab454f8c01c124438e81ec26810c8851869836665eb7378bf4af64b5c294b0595ed64874d79ba4d415bd5e79e616e7dbcbec94853a826bc24430498528428f1c2138c94990eea1317f6c686cb689807a7611dd6f1f8808f7d51a554699f37a167ae08e0d990d5c1e09ff32254c25b3d0b6bbc80833a1fce07d4f218dfca1375005c11d35b626f36aa7cdd1bba1f92a496e19ea1efae62bda0fa3f3d8a2e0be76595bdcb31b423eb4ef6e4d6d5523e23f047506968ff454148d079b322689294b833a4bccdb502a962b18f753a5094d6a5f01f109cc1a53bb439a6589c477bd83a5f6bdf611462b92bf6004f4cb319b642331be482005bd7410ae634abee7339a4728d58e1086dea659dbc29c1dd68f43ec51e4bbe8e0b42cbeffeeafc24d09dbc39f0b897ea10f0cb613e8b5b2e3450e7e5c9acfbf782d1c8078abf79a65ef9023bc8409ee889744bf8d801b15b29ce61ea083628bf182a015bdf067809984b3bbcaed2d0f25ef20c0268c1ae4e3e8f1e5746e2caa3d7842a3f679a264431f812ec30e2fc7a2407d9d8bd5b87155b6ba9307915a884c4b266194d5f5d8a08f485ed6adf6c4ea1aa101340a1d955d819d21ebf1d997af5efbe69e0204256bd60a96db8478483c2f52c78fcd68f6e7cc1f877ec3f658d4be0bd80cbc38f4a1c4b10ed3a6b4073446ed0c0e189c370eed2e289d3bd6847f922d6c7e57677510c21243e8ad24db02dafcd6de41356875e53ef370ca4d55fb82bc050159bf4df968f006901f764f13546919a20d8403955d4a2fd2d4ddc2700f366a6f6cf069d7306d63620bfb6942090abcd6bb80e6729eab71b26e37b6f0621fb53f603a190b3bc48bfb60cd4b03cfc8f2dbd2a025153dbf63dd0855de5c936eaeb19fd31285b3d11834d6cdddcd44cab2cc43595dd3bc855d03776118cc23dc68b9acdc0d1a28c09e209ad07f9af41fa2f015bdd7b3dba0613daa2c9e83b214610b49adae603d300d01261c9b1e5178fac153a215a1b4a34e268557b0091eb9f1d5987998804086e615c14d7508618e89c548bb033c55be1247fce2655ce5fdf1d04057fa9ab052bccc2f77b43849b6858beb4b85b11f1a4901ae30696557742ed0ec0eba9aa73e7ea3609979d12fa5f8293ad126b5b86ab37add49650ff3e266d2e395360ef79c94f7924c266a25fc68e920e2bb1069acb7c6e653364684bf9155413442825e115986b5496f02f5cbf26ce9bbb92a96deeff023c43c8977c0cd080defd089149e6967672910ce1edd6906c74f1dd397ac7f8b65be720d678e92390506be67bdab3653fb1fc5a5682ab332169640de9f641f76a602ff38125b5abe342ad0e4dbeb3178c32d51d80afe8cd47b2db74cf40f46970638c36192565f2c4f9258969a1285bca61f40d89450093f151f07bd27e94d60f45adea408328b50af45b7a722856b7de721d868ccf13113d041eabd20d02435c2f40957ae6851d2bf71c95ab819a90339c5150916c8ff01bf309852780e4726867be25caa15f1fc3647ab317cbbab34af5122c9d32f3d5f881e8e54f7a318c13c486b4ef6a947db84aa2d96658936ce98961d21f11ccd07a355d7b6baea339179b2c96a195a8a1d14b6fdadbd4372031b9ac3b056b758b3f57070428f25a293d2e30d057d44473f5f69c80b6bc939162d2ee58c19242d977563931c014ac92bc0db3162506eb92d1976116f44b75edf22c0a150f5c885970dd71bdb4ee86caf8febdf7cf9d93dbc90a66a3ca2cfdeb88a5ccf68c704780727013a3f7e3ddfc31953a0d90fb0c3596cb7b39e3b23acce36f0299738421aa6eacc66db514c0525e9196fee0d443af2b3ea6bb76db22423ca13f56ae8ee74bba62c306986a66ae830e29b89f810e44ef68b761ddfd17aa2cb743744b47e8498d3acae6d93d52b6d482ffd8bd921c6fb843ff0b240723a6afefe5b246b9be78e9e6524d37cef09b13f9c4b690d9712dbdd20745b779bb9b314a4d034320c84cf0a610d004eb6fdf7dffd154d950bd896d00837ae6eb22bb877abb682a2f63f34b768ec7a5b9560c1d904259a7397a23b2283d4e4782638a2ece4223bdb1fc9b1798d0fb755b9ccd1a41c8bd316d2600f2f08bb0fb21035ed43525083e3d8a9fecaa285864ff913eb3d2b1a54c4e31cf9bd380cddd5fcaaa209acbe6d6ff76e3228c1ee572000964d76c35ae1026f5619da81b1c027bd7e4447d52b07360a980b06cd8dab603a43e08b1100dc04c74be101b5a63431c5977ad3bddbb5b48fd03db4bad7de4298824de897d939aca4dfc3b6e4c9a40fb77409ea934352a437ac304875cb480aade72c75b65b758df1c3d97fb3cd4bdf72675592271360dbac302b7b83f75c750c387f2e74495e3a161b09cbf5fd777f255d8e617e3435f45e16f5a8268eb15568788c6f2f1d4d7b8096d13e985b0fd56a08e1566e95bb3712efaa9c13abcfbd614f6e7cb8450722f6dcc38a2c735b5cbb463316d0a4b454a10f339f6a000210882050ca50aa549b2315a941952429e9684203aacea2bc0144bdf16609fbd8d3cb10a84862e3a17488b450d79a1252c70f07b7302f108864ddc9a1f659d7be48303a9c60e83c3361046a597d54c2f408bd11b5c537140d5b8bba0a18878613eecaf65d306de4123819ab365f6539bb5b779929083378c8115a6ecb356338b0cbf993163ef06d854ad469d602d1ec0002c151a65840d750795afc2cb1c8c4c22566a93f26441cee24d308251a14e8d87c86bbd2bd0eddc9192ab409eb263ab02e2bc5b2b688eefb52229235a9042779b8a706c30cd17698b6f19e2985bd189eac255cbd5b331423fb8621e246ce7e8cca23ba53dde9d4614ca011d76b15230d9ab8d2a1f53e9729ca5b2f43686e86042bdcbbad81a1fbd189314e971d083e080a1038541caaefcaad2b461236c2a4d5438fc22a6f39e05843860b82280e424e9e01949b9d7d24775be25aa2ca91e4097becfbeffe37a3422c283cfefebbff2389deb6519fa1c35cd1f969c3668d30da6413d2205424856669589db8b14ad800349e08be670d664c6b12589807b51f2536aa5ecdc6ec48f1a59080f547208e9c5cd98dbd650dfe9f6fb8dd058e5297bb2b915ff45d626c30a344111e9b3f09e2ab51195a043430603fcb9daedee90baf48b9e796fbeee6ac53dde598867331642f4f5be0bf3e19381e9750ae7ce252a7c9767df8b0b472014f5957aa994b54679b2cb715038ee56ad547e2e480f3ccb2ec56b79d7c6253080f34e5adad52f8d1f161b1357a3caf1065fc02943a1ad73aab1ec0af446449c2593ad4d90efa7907a0d3342f168440136a944885d7d439416ac78b3da82592fd44f095f103f54a765635729b087298a76d5316e5467b478bd085ccc6b71f66086de86b8bcd082cda1757932bc5f4f1bfda1134917ba828162c10f41143e372785d70f62bfafa68f19c2d9110f1a15ba1a485ee254d9a206b3527ffb8b3b1bbb3487438c853c54f25782736af40200f2c1dfc38c096dc02c28af7e06b5f0053c48a712aeb4401a07e033a60699c500e2b210f142fc0b1d31322f43d368b239ac413a9283bc6a06989b579e4c3ba0e15e911f796063e68636833683ec49237dba67eccd2e922b2c9bf52f35f2d181458ef941ce5108f31949fdc81372483c85e15de80c567b4af9bea0ea715b53c58dd06e172c45944e6cbfbf4bc2ff1509fc54a376d43e27ac8bbc471512e4b343cc460d8f437bd219e8d1dc5638d6d12c972a8068d5ac168b5403418fb975e828a78061bdf3f554c5c7872c2d2dcb50e823ae49a698244d7153a4883ba115c31e20e88f30cd899dc7eb195c448750a0c123946843c59674ebb2e4333d1f254eb25acaeaea212861009cc5bda89a2211445f12514b69983a5b5ea016eeccacddd2aa846dd021328c8e053c52c0d207deae1d8bc68abbaa5dbb3c9a41a4117be9757622c304c0402626bdbd052f7f9247df0465e96f88f9e81aed07f0c5647789a0057d07f3a955a3322ab6834134591da829ff9169318191bcf4b993e362a8d13cf8dc41c33c0ab884132f28529be81cda8224745aa0f5b06cb013ea85416096da87c92d63daa533193603bc795f66ed72c41c03b13c852dc4ae228d8f82af683f283cdc2b716bd9caccb0cbe49b07b04dbf1cff07cd98eafd3a657b89a474d0891143c1aee079b451b2e222801c2436d731c367f6204be6e4a36193f60270a8b12cca85a0ca79ad5b52d4b3d6b17f6c7546da9632521312fc0f5d19e61a183804e936fe5e6d7a06a29e401a6400c68cab53674a79ad75513f7324245d54353484b6b840b1b20c881ae83804c3fd0f4803faac8133522e706d953dc718448116550d891125c0b03713331d048950cdb32b20809ecdf284670053211bb706129c2bbc85bb8dbceb3443007f3dac9dd5bcbd03bac90a10f6753e678f34888488a8a8a7a97486f494b1973d7bd7eb407bc0116cd8d9630e2d5de7a8e0b15450a252c123b79445831521d197691159052eb1255535f24b2e648e1e6c9c07ec70c766d3f55fa47b47c0af874681890a30db7eb6d42952226eac0838c6a52a3801da4847258349620ad55a22921d2c71c059f2518b2e2d06399c120a3274395b78475e0b821ccf3d89b3e7ed43b865894e6d9155b7921a920d15e8f9684cb5732cfdfc2acf901134a4f8d886b5f120c392e52e6c1a7f9e02c292709ad081956217b862a12b8295ad014887548b0d6ef0402d9a45aacaa165de9b1a3194562260d4c60c290bae95883dcc7807a9b90f169ea1371874bea4bf0c614df8121e6915189a24a4e4077bf47f495258e016fe2d57f3efff4d3f1261d9aa79f3cfbfcf52bfe73e336250c969ef4689b728483e96e45d63df6c13060039801b0afab72137038ade3a0a841b8b872a8a5e57d26df23334aaca1bbd819326c78535bac34a300d12b37806ac281e3420425d6c93d1db43c57e7c4cbc99ed40bc213ba9124e5ec2f8a7df20069444c0119df84232485b01b5e21594b5473cd6de9294a1213ab1b4bab93d1920216bc28a9de2dd81518f7104a53475fe29bdecb78f157483db55d028518569e90ca94ea256a1c48e2098b79d8bc2b6222fcee459f4ac077fe2d3ab24474a7a8ae8527ae049a56075f3d5c5765c15cadee970f55d742e2063a3649884b484f4a1d875ce88c318a6f51f00fddabe3d8e0b86ddabcc910d1ebd159acc12d1835d388382c1ef0b05360330a2fa9504eca2be478dc20c70005d9a9532897fccd47628374cf08278447348c01657d10fc8deb852c5b9a02581196ef0ee5584a8869b2f1c368f7aed7a9d8789b0f4c43d988ced6305f7098a998b1b20f0e7718891c1619ef4a2ba11d7556a0717b54a10b7c8731bb8565053ad60aa225580a8e68ea7348653d7d3ea2cfe792a8a3941993918542e83b211de2b5e1f80319410e0a2549c96c9db6d0fc38d62933a3b8d7d1d01c07de9baf6241db51266277d1f8864ab612de097efb46540617298d36d1f7dffd9757249dfdd31567a730e95c9fe05e4a91a458ea469cafa170b2f1bea14e8b3f0f84365944c61b34f2b0101496e96f8b26cb193e952488b1f16d5ba41e6ccd3bc042d91b495fa3d15112ed082b2c640e73ed3c25502c42a5a58ccd87a152327c64382c1888a696785bd4a795e07056564d7f5af99e11cbb0569194d5b68422f51128a16bf636c86e39bc485cd1fbe9551dd2c384d98d19951a0427d5a4baf1a30c3123a90b99dd0842d06d45c420a358276bf76ac11f7dacb20cf57d25aaacb34ed6269c7d6809cfa503a6e9a40935695a5d060ea66a3725d37bf631571176c6d83c5d02d7a3a52973ba7f336924d6b365fdfd7c3f60613d8677628a0e19ed0d2029a9301aa626b08088b3b5057d9512bc54a56ea991d2e943f24a9a12341880582828b6d9a246bb26200123650ed1d02c25882cd995b2e36ac7ee5bd22a563c573fd2b111065d90a75ac13d2e4be85973e8385733c0e11835dbad51c38006cf4b6fa870a4fdd4d2918cf6c833e5b2ed7685033ae2f82ade8b624b182f3a75a2de13c653a5426f7f138a7b89e21f3ba7424b2fb34b6185882a8f86e0f2c29010700a7019221c1efb5690f6a18df237de23887069a83da888108a62d5c6a05342ae48e7f604834d4eb653ad15e9841ed644f6812dee8437e051a1e04485fd8569116945095a6fadd4a7d71d29c0153b90b171203096644d3c7485901479658a1d20f905e129a9959254687302442ced5274fd62c8e9c453efa13d7a2825d4675002de3be677ec0a91fd45587e3eda29bd22fca7e164df917f16aa3dc6c4335657f5671ea68184fb7bc9126a42f4f8ec817a1dba4dde386d55a1843a8dc493698ca65a81b9c1dc2931ee25482df411da15ab954b1ad9b15602d8027349bc625dc286e1edb8989ebf6c6c5295756deac415b6ca4acd7ae4510ffbcb534d23a7c2bbf75647ae131782c7ac0b2666d4c632664ae7d8e79b63ae2473cb56598ded71c0005ebb65b1b70c2ce3c848146b552c337f0be1050a2402eaa8a90174b1e026df18b0bba052b08ec0bb1aa5d0e785997ccc7b1fe33f6849c7ed9915e6f76ef9c9a743f3618e40a10ec0077aea72d5dc5a20d7ebec6a2d993ecd9db97285670be26d96c0f22a6731d22c31dbf55d9d2588bc27092a7e61a56c536e14e566fa912406d99c2bc0283d62e614a5b96d30d65b5b31e62cc571b742e159495bdc4f5c31d231f85e1fca34355f0a84475c82713b4532257ae6a85c7a91af2e99df470eccc23bbe0b45e1c6e629421a027674157e1aa926a0a88caf98e0e1435f2da0ebdb8e55632ecd2b19de00bdeee8e431c798dfbd639e76b5ebf46742ce82758dbef750feac2c8a3702eb00ce8f34ac2743458c51a55f6127821ed4bd92a046e107dab51e76ddb22ef316941120387775e336ecc0022440f2a184b890eaa78c12a25057f4fb40f8d0ea8f5af38c646dd9cd180c9269d89e502b19933b05a556693ec5fee36a12b7116aa0b1d32dc2485725b18dcd4b40ec35e98cb81d26488fa1d22f9579e1c3418bea9089ff926219bf475942383f7bb3a58cc70371a9b7db05a9f5161f47d0b38177b87bf7c36a0f406a56f6198dc6007869c27544af0470936789942bc00ae1a23dce20cd9cacf150c53e56a8b242e8f94801f0cd1f58c1b4b3ba02bb42e168f896cc0fd327833a46ff34d8b9fe5474290f6043154e668a6c4f893150980b287c2fba4a3e7c04530d856d49012fa1988e2ea09e4c57fb5daa930133e5b368dbf7d11bcf5c8b8442c059790d5f9dec181ef70e23a6afc112bf8c4cf6b30563d41a23dd89f1b3c806df992f1368f28a3153bdc9987792a29467e427ef1197ff5f28503ec7bb0213649b58242e23433ef5b41e348e223c01405ede4c5fc84b2e9f25c07663de6961afa9acf666d0d0b78b0ca5fde55e2eaf9dbc145c139f6dc8025c206fd18a0df7944bd4a55c3117d59fb3eeab90d70606725761f45d5fa784d828439a40ad787d0ff203ed4f27af57d186115021b62c5de15668072ead27f96c711b746c91eacf8a1b30fc008f750401ac53644506be5a381e8177afef1531a425a9420c154f4e575ebb8c4e69327c9ca7a2c4a9a57e0f480e7a5de660469485b97677b76505b667dd6e5db5ca12c42875244840d7b40755645228a8c4818c31f1886ade09b877de416524262a82e611b4ec175b10a7c9b8017bab3b6f495256520d18dc17e4ab89629ac6d2564578bdd64591bbdcd3df6c685c7193556501e76954b278d1dec5229c5d6a506b49dcc74aba027320d11dd4b1a99235281420e1efdf0d995708d1cbca7bdac4429e3a866e47511c34d6fe6636d0504e73371b4cbf990daeb3229d0da6b341193d623678fb7681538432b25e85b0ad21fed8dae45a8281c00ab566101538881473df91915acb0f02b3b5e8d28347be1590ce4cbfafab3025a41a7264e7f09447744d8b9c3f964e97c09e7f70976ccbda531ab2dc38c876d02a35815755187a2be614d0b9e4ac431ea02e9785b4e5e2746daae1c9da4cea8f46bb6304c81a3d688251a6c0dffeb24133a07d316ac22299bd7ba1a89765d4ef3840ebf22ec29c401910ce3d17626f9edff3589a387eb206d38383a8350d9afc6adbdece8af2f6e98bbcbdca94d0f0748be684b3227c56c1d1075e58e33ccafac562020919b4dfb01399844e2840a26b7ebbdbedb6368f921299c14d59d58fb17e51f358ff6a69082d48b984df66602798c5d34f3f9dbffee28b4f5f2db0e3a9409961134c4cb238331ef6dcdd58264e21af49cdda5ed3daad7f5d764240f944800a3c2ff215cbc24d173d958b9204357a2886d07a57ca04800f009cc53dfd731932f8a116d082e56eb7212ded63e5759b0fa5e22b2b66206793345be55ceebc27de4fa0b9080abb63a5733acd9adc1cda11c44453d9ba21c4a68b44e9dd56a022103c6d695979dcc1d310780a6f9cd04daaaedd3340f0eaca16ea8b765f28e7927b89a7f916b91d2bbbc9f2cc22565f6d5099a12c94ec0ab6921f87463a357c1a8c3aba13fdcc3079738f3be821ee583ee026629d49110e9e8d500c7dfd6ccc33eb8f49253b56d45a416d0122eb00f5202d852fac9114da33b25c7dab5c8b73e3582cabf216aebd62f32df6394d48f1a4086949e74cc63c4c9e15d77554185c75bebc49b062f4c5801720c02b613d65af66501889dd5ad6e1230fbdc6d296213b81a4501f0709926809587165f31c526f9f141197e7ead8f592d6a1750f819d0b8b5a0a2508c8491a185ca3c642bcead0c5255b7cf56ff2f70867f1eb47f2c7f4e0e09b6ff48c66e9dbb78f1991932424f5e5165ffd8bdd6ef52abbddf2922078e672d56e8a7c630513e900623f1a399b6161b123828489a752d15640b548c11fbcfd7a38f0a98c736462ce35e630f7e58de6d00bca0c64c1b0b64293c8c17470786427cbc9e16a74797cb81c9d2f93a3d1f27c793e3a492f2647e9c425e747abc17020a960ec3237981e9d5f5e4c2e8ecf2e4fc697938be3c3c3a3e140cb08cd01c4cca1f76bb4156289b631ecb3798c39a0a145ef82ae0cd357dfa08dd48d2b40d88b6a9bad916c52a35aeeba2caf43a5a5af511af6878b384dfe71459c4efe5e459cdc7932394d13975cfcaa224eef8b46edadc513a6272b20732f5aa48d77e3dc4628404f4fc579837f830a58a4edec9a55880fa3e20d7201e2d6c48226798608f9213518650f033dc204513086ae557cb5235811c22011a0c39fca59ef4c73146e852b059a30e64027c1f07376ce0338f281591c2c5dd5ac0f089c1f00507c7320f378301694682197efe156c5489aef5eb9626a1ec1929c9aeaf0c07f76e00dbac7781a52156c364acba48e7f1c7ddcff3d8730e2b92cabf88ade17f75d8393882c897bae0a5fc5d7bdafafdbdf3683a805c37d05c3deefe84600bc3ae4e6092d2d0fb0d5b64897e51b2c0d5b4f4ac5f964adcc4b6dc44d7f086e6205da7031360bbd8eed3016d85a8b147539aa1178da23d1848b295a5244a856f4b011a360082020fb481a557956f2d87cee1ae1b20a2391816629dfccca1fef9867756261d2978579a9c14b289b8fe2fb69340fc5c064dbc9ab2af35838ecc23fdcf5aa899ea3cf7b5c8c5a529549e3918e5c1913f6f194b688864778535fcc484d4c1ed06d8e725c2045c4d9ade1878ecc4ef639972c2f6d14898d49d7b0579d091001c27b6cf34868688af71f9917d9d6d553f32dfefda9c67cc21da6e67ffc8fa1f9965fea5499daa1c603ee3f35efe18b57ed5206d03521989a47e3f1f8f1d0fc0bff1bd060212f13ef96e1e3457dda2084519cf74d8e912e819fae40ad0e3cd038ed5e73824907e3eb5d658dd9223dee5bd338df2773dcbc6984d1862e0cc87782aa64e356729c644bf811d6bcd157b3c155d6486535dc7036f85a3f6e9c938fb557256e2e5f86bdc53d00f8819128e5b6a73e37cfd986555258d4ac72a12a9379f464689e3c199af71f031759d64dd6308dbf368f645a87e837fab80731981b5b6512d279f4db2fbef86069abc782d764799ad88a5038c87eb579f4af43f39bc75d21dfa58b56c23bbc2c63c0463fdc38722c7aa507c4be9233219c666e768f0f2af8e2c3502e1c43025d9fbdf8e2e5eba79fbf9e9ad75d5fc0b0b45d2e8fe495715924454b2a6db1c492d17b02e6afb29b2c77574e166d847c15f137c101f3122892730bd62bd980deddd1d690c5eacc62e6fb2dcec3036683053b822a88ea155b20b0ec3a1f92b270676ec5e594a9097407e4411766f1a7b6ee8a9946031a1b72af67838fb504b4de242d6f8b40ce52f9df154f40a68b009d1989af6074fc6636c0b0a3ae035deafb427cdc39966e61469ab2a255a8f76aca28765f78d214328a3457937e8472dac9abe730562d36b7e7ffcaae90346ecac19d65c579dc80eaa4af0a2cc6db001a09f873cbe413229e9aba12b2f3814074da899b9e91069c2ca602519c8f88ed90852d3a83293626a6929a8f3f7f75b006438d7c7c9e3ac4b6afb2baa9ee0e20a6dea8aae1e18a4a5784d5513a39d373f0aa82ebc91ee6b8eedd5f63f3f4d3df3ffde3ab407c52e0921bf8a19d62461ee2e97ab769d263c8b9903d0aa4ca13e83d034407b50be8df7f627f4f4e544f0bfb02e719ab68c68a736808afd33d469677885d3f7c88d9aab06d76efa4c7193cd2504e697ffbb0ee8ca4d844281d0546a8219235cadcf6c3062dc683d8522ba9340737b6a28db7ffc04fd06773bb959b0c69041ebc49af46fc47595bc19c1ee32ef8c83bf274203dd19c3d85fffb08accd4297a593b040851f3e00f74a701ca8078f463dfedb1c0dd90a3400c9b541089634920759f9cafdf1815b5b9845b5118e30ac12709f9ac5032551fb3d0898608addf8a1436d932c41368966e8ab3a45850b8a44d647bc27b3de9fe6e81c08775843186909a4077204c01093fe80f66455d26e589bd48b8d1a10ab786682b77715a2de794701532a9350942ec0f7c9ba2cb5c56d4feb40424a4760f08e3afd2eda52a3ac3e09dff33c021813822e1a71a60052b5e34b38546ea4bf673c25d82063f31cc6b30fe220c27f5556a43d69684818b87762f348c928cd288ef11dc9dfd21b55b69242681ed82f1a58295ef6d3a0efbd7f203c7d286568238d5c9bae7a4490e02cde7107c962fd8f7d1d87007bfa68a181cf69d39b0ce12589f1c154db4175956ceb97e1abd9607bd7accbe27836f87a68c29f62e78ef861286cebe743b1f25e3c5056d056cbaca950235d017916c5f8fcd9ef9ebd0c010196a9f27648684a4813224e75098a478c6584017ee83e928a2dd5f6141a07c3025a292d13bc03fe292e975090000b3c937c927a567c529648e2943fb598080202302f47989762bb9149a9da42fe91ba1b9afffcfa6aad1e4325ff659e72f775827abff20db410bf78ffe04137fc471d781ec527b3e26360ab0077c8f80fed1665d44834ad616f03b956ca033feb7e4861e311491caba9e975000fd4e331c62b4ffda7639a938b87304d1872730d7ff640cde1209aebf1ce5722d70853572e65d087d5d0eb5f8085cac3d115ebe781a50ffd1c631b0c075d23cd29bb1cce6b67ab643d78fbf627a0acc7ff3894f5f4ef85b2ae0e2fec6a799c2c817857257a40e300ba1c000640702993f863a5f2df678e84b66bc56d9e78652f5d8e16c2e0da56193b3d481d7d02a78db32ccca33d1fba8af44a20b8a7740ccf9a043ad49d268dd657f701d02f9a595b45f9de14dadaec8f7b15663d6b4f0239600d307d31703e66c553f0887aade9386e5f760680996fd483d8a9720e3bc51e5d2f595c028e6da47e9cf608e8503ba10250f678eeb2b3daa5d3f75686fd02c4c899d0c798b55956da6bded7c812289bb791081d03b1f7f5f979c4d8bc34bf45b14cb85beb2c973a2620d17309d9218709f73db2189a7aca8ce1d663238f09dd8e86f03549778eca42315132629cb11e81b605918a04dd1834791010a034b5c22e9369f265a4b1e514d660c3e8aefbc983bc342fbe41639bce8ac562312b7c77cdd7775b37359f3d7bf5eae927cfccb7e6b7cf3f7ffae9fce9e7af7effece5ac081d66a6e6fdca69cdd027b30205b321eedf176ac19359f1c2de016c98ce8af7b7f24ff2b49ee8e318d9efba4cb1e8137927d0b264fb6a7e19a9760bd043588360fa3e126e5cf5c434e50772c8e2de53d141623d6be82a14e92f99958a70bacf1156af33cabb4337df05eaf723e61e35765b0ccd22cedec3dfbdc6aff8a0eb6683bf76fa722e64674bc05e0ed4427aa9595fd43e2a3b1bc52fc2146b955e59d14c8c6781d1a5ed40d76d7bd1941f74b984bdf918f75f6aa754306b01095519035ba2a86cc74cda9d27b39063feaf8b48fd478111997ac054dd6038c1144f919f226c8ba5e74a58bd71745bbf5b8380f63b5c846127a376644ce0dbf08049c9785a32d1250f89320dee2b33220a2c48f3391a3ad16d7cbe2765db2ec7b01b07af92c418a9c581ba086042a40e5b1f5e8c36f203b970b37169665904e82663911b85027d6708e954dcb9495ae8a6bf17953ba0397bd8a6b579b4c98ab67135d10629e1b66ceb3b940c4215054ff05508e6246233a09e08d368923b53e7253268947b21fe97c8c393a0d76cc1768152b207ec8502acbc8e8b2073392b7e8b588eef6406515a9b4791b45e9852cbc8c00d9e0da445dbe3d0c7af13d1d2f93cf2c2e8b8492fae283d5032844277aedad761724de8f28727ed36005b0879623f4d6237ae13510a1721a31cd49f2e3a26691b420f8d3e7e4f4b2eb30b425d823ed7c48a4bf87041c38cdf3fd83342fee926f5c9f9833481ce601a4395fd5ab2c03d066d4fe4fd3493f6e41f67d29efd9d4cdab3c3f4e46c75ec9c9dfced4c5a9ca527c807f1d5e763e6b803c04122a7278969cab088305f3fae2c4c51fa94e150b6c677d664c3ceaeedfa5e06a710657c21e87092244eddcf6ed9c7bea21bb31b3aebd9699174846ff21c92429a8dc27aeb1f25befc3ffd289d9dfd94a384b1fedf71944eff9e47e9f27f0d8603b2ac6d3e989effbd8ed251325926f6f0927c28f50e8166fc0cc730a25ecf95d5f8042d89df4f6ed32707c1fb79ff007ff30b46c29f2c6dbd7eff40fe2dbf97a4d539dad03c991c4ece464793d1e4ecfd83de17fc29285b7f290bf7e459931c7cf9faa3f70fc227fcbeb3629ebc1f46302709e6c9fbf84f6f60fce0fd6ea8fe871df231df562549d3cdddd67d80ae5a520c663678c267cd35b36aef6b73f02446abfc7d9ebc7f100d1108d17db3f84f3f9117a70f9dc868b8f5f89eb1ff0200e89793e1cefe8e07f1f8a877102fc241bc2dab3c9dd3eb1e0c07eaf781db07aece60da54ad1b0ee4ebe93703f184e69b7430fd067ddfb7db3e614db97f986edf33302b0b128170b9fc77a0ae3bba924a9bd8c1d5b6199d8d8f4716a90e0330263bab0b17acd2d3e3a3a393d5e9ea6c75b93a5da5e7174767c7e787e9e17235b93839bf383c9b9c9ca568beaa67777e9b1569793bf7fd7206d3c1603888d71b03dafd9b1804be486e41c0ecced24026a1ad07d341600ae3439cfbc174002900d06f101ff2c174d09d7fb46bd4e33e980ef4c00f8683ee000da683ff9f9d78cc773c857d85261d378760d3cc6dd354d992d1f5b04722b01653be2cd3bbc174f0df94c7ffa63c1e8ab538ba97f248f1c0d4463411f42d3d445481706c0b7be5d279c01e763625e456e84efd13e5cfc9f22871e79727a7f662799824971727f6fc32bd5cbaa3344deca13dba3c5ca6879787ecb00d9136d78cdfc174e0ec913d3d4ddde4f2fcd89e1eba893b393c994c26c9e9c9e56532394957a7a797472ef5d2d05f0ab278814edd83a3c9c9a55dd9e3a3e5f22cb1c7abe3c9e1657a91baa59b2cd3f3d3d5e1b19b4c8eed21ee10a1db3b42d71bdb4a894411e3c170d0a21bf87c9d15cd7c0d11361d9ca57821dcf8e2d4bad3e4e2f472e54e9727f6d81dd934399f9c9f9d5c5c9c9ef25da3c77577fa3937e9c56520057624ff657279e91277726e9787e7eef8e862729a2ccf26c727f6e46c35393d74cbd5c5c9f210bacb53d3e61a029cfb30e560fa15da092b7b09a6994e0d3e9414a0fb0517aa0608abfe9b8100229edb3e1c689c87237e78331253c3e50c050ca6831f8cc5756dbae7345ea7830762716c325e6ee7390220f3f09004d5ed9037707a969c1e5d9e9cdbd3d5eaf8ecf22cbdbc3c3c4e0e0f4fcfd2d49e5cdaf3e5893d3fc486e1256376ed839ebd3c3dbc38bf383e3d4c8f2f8f0fdd2a5d9d5d9e1dae56133b991c5edad5ca9e5e9e49d241ace0b149ede9f9d22593c9f2e2f024bd5c9e27e9c9e5f2e4c2a693139baed2137bb472ce1eed5e3aeee1b283e9e0c2ae2617abf4707971786c0f4ff15c97b8cba35572b93a3b4f8f2627c74717971390edfb50e90e820be53b393b3f393b393a3e399e4c4ecf4e9627e7e7c9e4f0fcc89e1c9f9f5ec2a838732b7bbc77ab08f5e5ac5c9ca7137be42e2636592ead3b3f39394e4f26ee6235492f4f8f2e8fcf4e2f92d5fe8862081a36c2c5d1657a72747aec4e52777c7174e80e27876797f6f0d21e4ed2f3cb497a3eb93c3fe1b2c4b31b83c01028c72797c7eeece8f8f8e2e4ec68727194a6e9e9a9b397e9f1e9d29d9fb8e5c9f9c959b2b748e3a87dfb749026e767e767f66c995ea4ab34393a3f5d9e4ed2b3cbe5f95172047977e626e7672b88a5000753165d1cae4eecc5d9c5d1ea62999c1c1e9fbacbcba5bd4c2edcf1d24edcd9e9797266f1f03e8a8c6b57eec21d1f5d5e9cdb8b938b746527cbf4d49d1e5977eace26ee2449eca53d9a24bd6bbba5e0a9e5213a3b3a3cb593e3d393d3f30b779a9e1f1eaf8e4f8f2eadb3abc9c9f2f4fcf8e8ec6c929c9ff76ef4505dbdc174703c5925c9c972b93cb1a7d69d597b74766add51629789bd384b4fcfedc9d1c5a58561fa53aa0362a98f2f2e8e8eced38be470757a717c7861cfecea3071abf4e87c75922c2f2eedc9497a7cd6bb23d667301d9c24a7ab43bb5a9e396b8f0f93cb938ba53b991c2f2fcf27a7c7a7cbd3657271612f4fede0eddbb76f7f4a37f3e349cff6bf0cb63f338dd45eee1bff3f3b0709bee7fc675f95663508cce93ca4722133e9ff6befda7adcb695f05f11f8b4c1b1bcd485ba7891a0454f1ece43d122e9411fa282a0286a63c49652cb6e122cf69ff5ad7fec6086a46eebb5b53ed9eca2351060635d699ae47cf3cd37434840ba0bbfad2a89eb2af96441eaca4a7ddad55fac1aaeab66e2f2692880bb0e702f79c9fac01064d72a51b2209d64bf35e97bbc14d05f59b319505c4ffb16110bdd03de257f20c367ac091f98921931159bc88254750586ac95be992f7a43c01f87996fdc75d75cd13599eb648851cb4f1a1e1e6dc7079681e2ebe67a3438746bb6ef21f383377abbbc869bddcfc0cfd16746396cbeccdd38159e9b867ee02665425514a6258ba1df460fb3cee23edf50032c5b9445bf05b3807aa3e08441d2d6e9802f82aae6c7184a7b06f6068a1bae151f113c90a2d7f33f312b6f924f6d7f90437d388e929045b55bad669da2620488e02c78b7f74ed8eb9dd8144b0145004c4c1241938d0173289fbf2978fe65ab1ab208224a017baacd9e139397b564b0ac79ded72317851bb3c0734552c6aef472aa023f0964929f4a2ebe057cb5acaeb3eaed0f6ffef3f32fcebb1ba3235b60b289d37c5a424a91fbbb445efbca51f27d8dd1c55775a5ae1cb8068aa5b41f00e32eb78efbfbdaf9092ec0eb056aa95fbd7af3fafb7ffff87abe2ef48dcd5634f0ec0c546520458762a358faa14129e8f9dfb907be6e0f646496914640a5918cfc08b1f22cdb515a4afc4369466e7f7b5256384828bd374c03ebd21c942f27b0bf88382689f2e2236cef06d40f952ab8ae7a80be31d0aec4aa35d1f0ad9b6bde4b13670756ae07a3b37e1ce516f00b681a10cfb46dbbffd552c93cf76451029cb7253b5b9246aea07c02d7d22355b494209a049db15a6f0ac07074228819069a3c7f2288c194f8b6a2e889d8e5a109fbf0d21e02fd6fa33646cb05dcd628f39fa56e9c2adfcd3de1b954d09ce5611ee5017866a61bf196244964a922cf8d016885b4f4ddbca4cccd7daf902c4ad2320070b9472789437d46f0cf829c6dd5d922fe937a6092add2b3832bbd410f3aa9b7c029a25054151cca7a34fde21b699076cbdefef313163636a7413c44b9c10350aedc35db7a8dfc200721a55d5de456f68d462edd38f53d378dc3c2952c67d413328e19b013709b76b1f07f7e493dca64e4325869423f09dc242a6297493f2da5605422f5036a75f45715acfe7ded7ac725018bff71072bcee5a5f31d5cba706e32823b41602d13be6e32b270c0b1a6b759051b18992d135f3a02b812938f04b75acef7e2262372adeb9a7d435c3dbbdb6eddec1757191424722e60f85ce8e6cf75f6f88b2b8cc2d7a5f95673539a952f0be7e5cb974e46aadd3a579b8c5ca10c7774f70be70624027b7b04932379b32d96d5c58d4dc8e5cb6271f7553367d0e1a6bb1d6cf86d8665ce2f32f2fa33ec9352038e23cebfec53d4e7e596c3d117571893d15a8247297273bc924c72084e81b86d2fe2983607c32181e675a564b6f50755711dfad02eee882a39810979289ae8c6cda064d041bae534bacea61ce805013e71159689e7a7220ac31809dc988aa04872e1d180a5314cfffb626cd86b3ae403780fbb12d6500aab8e7caf0a0304ed097b9cebe13dbc8bce4c5186f6390c19b7a6866c04aea75c7b0e28ae7a2b2074625eca20a2023ddffb459f55dbf4407a96ad9b3489bc38181ab22e53e830cdf81c10ba29eff1fab3925ac260603a981e378f0a25ca347253e6a76e48f3d0cd65c8dc54957e0a1123859614b753691a3d7792c80b53ed1841b622727df9b2ba4419c98cb82b9838dfcc80a19f8b8c3bd641babc1ce85e3e8a4da30a2e41f4f3aee5a277d587aafe043d8127be6163a1a29af589c9aec26df83882004463bb8f7dad4edfb513d7d71b1094aac2ac07461364cd1859d01929a0283c7ab937a451b2c18395a8ea862c9290460c4cd17db08f7931ac5276838a3bb0907971306db6a4237ff62122e431ecb3dfd60c5ab995750ffe85ac74e308bc45c57cd7f3f314824c691a42cce234f8a757db63a9786fb17c42b79d4756fd0a793c58e39bce3d283f5f574593553fe1e31659752c2bf6d8f90ec6d0a7639fd8dc4bd320888e439af424483323b642a3b11658cd874326f96609f23bcf07647a3c72c8e63e1dadd99d7ef748680861116e728fc8b0ac91eee84cae864ccfc9c0ae4463f0c1336d9b0699767705de621babd134ba23bd3591513f9285cf92905260efa044240e05d4a3e841a11d3ba89a4766e69076dd7434c864c1da8f7a428acd177b4042092b789ebe1c764ef86359ecc44abfa8bd0f36fbc238f3a65e41c301dcb5ef58898aebf8a67e4ad7507b69eff49488379b07fe68f5ece4aecf1f6bbcb1a0d5828c4dc31391c7c267be8c240b4b8fe57ec1e2b88cd23c280545c588892273cde2bd3b8776ce61ad47e901c08a1bf149cb4630dffe100fc6fc186b35981dbbee02a2c04f2799a2206043f7a153b1745e29d0ea030dbbd14d746ba581400f9a527d1c3398652d65fe758367e7a79d7b40f70082d476a269f3a82ab9f9023be57533d05adf27e5df80b669b07a4ec14d316bde40ad272c150d64f8e9045c10d2c1e4f7a74a949e0377f03da4cc8cc27b10b52d581ec5451215815021cd6522ca50894424bee72b116935e99d9a26bf0c6275185affeb4f1d54c7d1f2f1bd68807ac71d7db8de9713246cf77aac4178d8630dc269be42c046bfd1ff29c799d03d263edd8a8cf6f798a5fe4ee9b84766b5efcb4ab3dcca84d23ea07a3a38eda6cb0826f4f8a91282ee273aaa2308cbc88d55e9bb692173d79725a551c44a5f6234ca0089137404de3498c186a232bfd311fce3a9fe984565c2a23814b2088510a90ccab000a979243d11818afe6f44f5838df91a6108b08bd3e31001b8ea460b7b90eb7fb2e64d9b46d1c8187451eb47228e9eac3f66e4cc1c6932e96fc11c45a3f5bf0bf51e19b8a2f9d0eac850267c4a3ec483ed2b8e3d4ccab6dbca9085165cb6a8b08ffdfa0a95a15bde3bc3ba20088a5a186c2183828c6dcd711f4e432ca3e22502fffd7fdec836b1204e0100', '2026-12-26 11:14:55.471203+00');
INSERT INTO public.chunks VALUES ('Om8zfMIYG3Yr3oWBpSUE8oUnU95-TFUQ101TpljcRPQ', '\x1f8b08000000000000036d95873bdb8b1ec67f76428caa5a55d52aa2b4661d9bdabb08add1a8113162164d6849ed5123945a31aa66db4b6da2c4aa22466dc78cbd4f91a255e3de339e739f7b9ff317bceff37ddecfe76b7a57d31000006a0000f8b221187c1aa98db94300a23ea404f3f94a07a115b7b41cbda4184aa56b61a0a135739a9df805fba34424dcfa9edcf3a421ea8818a15d043775f20b7a15ebf24f8d4536e96377c3d143b986a50a967ae99a2fbf34f641c0e1bfd46a4891b4d9aa0a926a54bfbd8c960d1e24f6a3246aea427a35a763c029d992ebd98de645ded3b611e7029bb523be75b7379982a04a8bd9e0dffb48b1b44b42d487544aba0716bb02f07aa06be5ade045594b9c4dbcb91f960c3a59319ed741e5ca080c001aa45eeec095a202d315367d75697d3de5fef5de69020b16d5415023256d15d77ac0599bbec7fa31829d84b161dee59b2d6a7d53575f34a991b6d6dd7fa3f9ee759bfd8fcc3e953f3217544a7607166bdc426e44b03d20d39a3889e9ddd2296b54f3a12dfe2578905e669917991c13c3a7c51898f891e3adfe54aab21cb8d1ece5faba279c61066315ed77ba42d830b09de8b84d86f5c0729dacc9df725edb06cc5f459e30f81e89342796afaa368e496464b161f0694952269a526c5a3fb18c47b2a88a1db86004aed43c39716a0e2e16b37cf9549ef1f33de863a09867c3cd4eca4fc6ef0a35fa30ee8bd4a58d715e6a53ea4741f56f9f4573bcb8ad16501d40c8d25c7d8e1b853135ea26716499a59597b1a1aecb5dc06c6b2be87421f2ef187055dbbc703fe4e3d58a4d6e10d2826f3af377adce454f553c4d260629b1947dee901f7cb056e663df27d428d2e092ecab18dcef766efa6a70762e610cfef9f0f404b3a87abf896af78b89f33675b80c06afd48f89f7d5b899e41762e01e19662c1d9365559ad895eebcb23f68b8420d389cb0ac2fd33d4760f05b8e0452a9ad796ad65b7ba4ab3bc2d1cbcb158170f7caf4c87247e2dc115919ae1e5ef66e29ae1959291e1ef8578eae7859b3091fc74771fe483b03f7488d905c8dc010b3ba348d82cce4ccc8e4ca30acdd4d2e80e6257764212d062f232b29292365067a1ce0bf173046327690afa81035976a1b4051865c1e4e58c97fe4ac3c56958b80f60e1a3a8360b6a70b4d769d07916dc85943543d9f98eaee07368032c94b278bc193fe284e334765fc9e0a83979102a8e968a23a058e348a76157cc149059c5c46d6df0f3f9c6aa380a76f99a88b59ff4ef7393c3a3880c4a203f6207bcc4f5c24974e3aeb276ade3f7e631f099fa8180cd4351f55bbac6111d4a04890744519ec9d13aff590baf7bcdfb92c4c73bebe431cd45c390d579e5d6a8b3b397a977b6069543db9e66d335fe53858b9bbea9c941f9742a10c4b8ff0e47a0572f913327e548dcc44899e29b4e52def088d677303a11a2621415234c4de83aacef7b79ab28921c6fd4487fd27e68f45af8e3e0feb5cde1ee5982d18ad718cb29c2eb1d9b9b7a666bb6c653d7924b16df829eac08e0dd63a1c245e91a18946f1ccd8076774f456fcfa6de7c451152848b27390c5e0297f5ec68eea562d15062f66605c6d0e3530161b1fd43336121d971894e85da506608a0c98466a0c9eaead870a1000d17c208ee85d8a5bea5e3813cc7818ae303eca4ebfed69ad25ebdd32ac2951845ee5bb3a4b641cab67c5e0ef240ec5b5ab43b4f3941e993df31f2a5bbcce49ebec802df88ef31c1968ad29d3273460bd75ac57375a7b32a76b3a317e744b46ec69df2b44f8ef629385862d7249bd97828de4cda3757a99088b0cf29aacfaf1eccc38762762df15682f715c3ccc6307dce581b55e5860e4bb26dc21b72464c6248a2b454d9e998a3fe8f48d19e965e11a7034cd417d45ff5caaabaa7fc71abd4959a62cf61f9dfa3213ae144c198cca659c3b18763244989c1042da946e9de51ca28e68e1dd66f915347fcf60d727c0dfc1c7e47d432f7a538b70ffedb75098d2aab77420d2a7bb130071c4998fc4f1d8e540504319d74eb6351b252b96117593c4a2070fa88169411e994a410cfe5fb826af0e4988f6dab158834bb2684f415cbeeb314038b82c1e9798a0254c6e481af48e67812b96aa37ce44ca1f917961687244b0496ab232c1156a93ad852b400bbb20641075172e2a7757257eb8673b9397f693529a7ec032c506ee7932d4e6252837d6b9f959b77f1ffc746e71c2fd1c1edcf166577f7edc167aacdaafcbcd79cbf4d82dca7241331dd60c9f77d0754d18f4d49b642eafa57a19911bbded94bf4d03aefe119ef34a1a3e6be7e2f676e3bca2b25b3b8493f0dbfefe338c7b0bf0b21f4f7afd3b99ff0128327eb433d5316afb6a7d553136672f2560354e7badd75f98f6b476e22f72a1b7f5c507ecc953cd96ade791eda1d5bef1e63d701e5ffe09b19b54082adec4fcff42de6ddcd7e7c48654e2c97b5847ac8a572b534644569eee179d2946b1fdd83f29f088ca148528143daea4a08bf8df05ad90d3770aa59cf8813750ceae26060c5e465280059a51289c5d7cc3ba90db3a8337d38ad7ca8af7b2485131afb5555616776121b7d0e5c2a21b976d798544e58b38d310d0c91ba1d068fcc972273efe64915d894ed3cf904990c949c6f0229d272ef621b006e1affb7801834f485461095367d341297cfa2647da9e1797d209177e92eb804682845b85f516f6987f21a3ec8ee65cfa2a436187e67a386502026a6d6b919c82d6a1fd15d22ee710da1277466e57f282ad28271c34c15f27c4e23cf4f8079af62cc63fee4ede25bacf59d85b6d412ad64e87f8bc569e877ee195f014e7a69f988ad1765abdfb2cee866a8a74f65249c300c5658bdcec4a61102c3036aa0163f0097d4d8cedea6c3a0b36798e41d93d76c8352e309598d8cefb8966016ee9fc30d5966566e5fe892babe7d76bc86da52aceb7cd1c0fa1c10de02066754757101c55f266ecb048d33a132916d832bda5328ccb37691618f652f12a2f61fa55e3ea53d5c3d44fb18af7d68a3cb15acc427555b4bf4ba08db9550004b4624bd6e9d971b45d6561ccac77da7ecb9bb3fcea610c89acbc19c37e07cdb1c2889c74b012f9f4a4240936bc7676929ab3d77593121b708a8de548fcdf11d11353858caa075ce9fb54c78937ebb1d5af32443e7369d2d0c85cbc18b998d2b90889eae0aaa88ce250a8331c6364f43c6fdbf886f04c07809fdedc9eff3f22d37ba4affebb520f67be573fb89e55b2b01c254641f2682c93282faa78fed1c1c0cc298fc59f7a6b636e5507d17cc096dca52a445c01d59f836ab7ea546427a174690ae87c427b5717a558729e75639b89ee2f1f5e000440b41f8863649fee57e1e4c34761e05c51da0ed830bf5ddc6a0b5522952e0ed9b770bc21cd78f48f2f6dd27ef7276936266bd4d66d2c4fa4ccbf942f68731509324bcd4bef652bae3bee4037c76c3185f713d2c7bd14ee3f233b5c03d0117c476a183cec3ec8a4ef56b7fe8a81f88091fe0a35207481b6757ea559d1aa923fd3fa8d82333c0df7e65f17b32dff0d74b99b1f130a0000', '2026-12-26 11:14:55.626696+00');
INSERT INTO public.chunks VALUES ('cC0syrkaIouIEtwVC3ReYkqGht6PjVL1vavPftSExfQ', '\x1f8b0800000000000003ed5adb6ee4b8117dcf57087c9a41248feeb7c12c126cf6210f4182ec0401b26d109458ea26464d2a24657b60f4bf0745b5fab6b647edd9c56e3679b29b947829569d73aaa84762c5168c65db81d4240ee33c88e220ce3f46511da57596dd1471f42fe213a5b990ac27759cf9c47e1e80d404ee405aba356be293817dee15e3a47e9c7bed4603e3d480b542ae0d65c3d00be0c427fb1ec1494dc288c54d1c764115b74d50542c0aaa344e82b22b43c8d3aacb8af0f8ca3c184eb3551c7a5293f56083fc260998b19a117f6aa78356778283a66e9606b4dd109fb001db594f07d58bf633a9899281867f8f60ec49b7a11aee04dc832635190d68e293fd53c071236e90a79e1a406f853142495c41277a38b1083c58d068449f48b0f74a7f2235d160ac16ad054e763e69ef71b9efb0cf0cac059c78947846f4d046b552d690fa87d3e76e7dd2aabe678dd2cce2f46886d94ca4261c3a36f6b8c92536d4c08c9242ae29749dd296d472ec7b9f70b8835e0d685669ac1e5b9cca4cbdbb9d4fb830ace981d3a11fd74252c1719db73e598f4c73c124d56041e25bb836668c3096494b35b44a73da7cb660489de461e83bc33fd1b1dbed76bf7bfcb2df26e9b9dfe64bfd96994fd458a6f1487c62472d29b3568b669cd7edda2edc37cff3a0c8d3246872a882266ba22c2ec3b2cc9b7910abc57a8d2e35d972601ac3e730d6d42aa4b08261c450b6c6fe81d9cdfc0a1efcf18593d87961f2dd7e0bd72cf735f3f8646f33ca2ca9a3a22ae332c9ab6c0ec856490b0f96de0bc9d53de24899e229ffd86be92721310a66975d76dc59757edcc5e1b89d85f7d35f20d5b5e7f83ac33c1b154f44fb5720d4d762cf7380daaaed4037cc6c484d92304438de8ebd157b07bd038d78476a72173b9c64bdc32bd65a7107a4ee586fc02766dc6e9946c8954a22ae192679a31e0e507c208e192683fd1347b8a4ac6dc1980bd45ce61f7971ee1fe5c13f34984149035458d83e49655b3086ad71d12e8ab6664d8fbc95574550b42c0918833828218b0a9e7128e208ada19001660e714e282da97f386c56c861b41423036102ffd4e47b6895e42bf9fdb77ffff3df3e7a3f3cae900456a45e116837cab3f7cafbc6deabf7de5a588f718e2defbda96fa301bc6fdc9f15d9dd92dd2d82ca443cb4dd304bf7bba15bb08c33cbe8c08cb11badc6f5c6b1d5b551d16a6016289efa69e4df14791147698631eef6ed0ceca2dbb117e2fb8ddbb223af9347e695394321d98264b23da55247cabbdd2d92cef1e947b211c62afd991ae474f74a14a3ab6d0764a5fd264f7a2b7458cb84044e8d1af534099ef22399ed74ed995f6dbf5327d9e182eec43ea20e6b7bdeddf22c6c7206092b085a11376a81d4568f807aa217687836da8dd2c00fd1e8b875f23da5399252bc308c2e60b65ac8aaeee8e7e5bd56045eeb982ea08f8af41f06f45fce43f979bba65dc693a82b2a67d7c98cce13b22c6bb2a8a802c84a08d226cc83aaac9aa08cb23c6d39af18c3fd3d11eb3f63944fd841a1872d48270e6f77b7bb534ea65b731a9c455e1edd855384858bfe6a914394497686ab497805aeb6a3b16a4bad523d6d598fc2d899b8b5ed29c0f22628b22e0aaa2a8983acc8789a753914698b66667d3f9d8bfb2f6fda04b2320f204c9220654d14945dd3066dd2452544711af214f98421541178001c037f4d6abb26dd28f7a216617318118fdfbdf3fe808fd6dee38a7c16d0738775746b56a4f69012c3dd4af6603d0d66ecadf7c163f74c580f37666ef05574fd2d93fccde38ab45bfe1a2cf77f3cf734f5dbf72bd929edbd411778332de1468d7618eddbf71ee66aaadbafecc6c0949c08ee7df8f0c15b11396e1bd02bf2de7be2edb7dee34a7a4fefea5e0b0bd4582ee49b47ef386efde3a97cefcc687b93796ee1bb9593856f56e4bb0761bd5671f056c4fbfd3c0a3c084bb1f5ed7bf48e9f93c8167049f2129720d33c8db7cb22293d4f5892e8a860d5279074440db24f882e64ca946a5f95505f8ba5c7135e9eb5bf4e2e1ff5188635fea245da8450c4615895906690944915b75114c52daf32ce116f9f53afce6a8ed427a585a644a4c3d483b51be07b1a9c3be6763a39f8f95ba14fa6c03a8c9339c5bb4f962ffa100a9565fd71d26ccec6dc6cd389feaad63639d28bab4384ff292c175d65ba345b96f6976572ce47f17f9140f9762289ef1ea09d6a0d7b3e4406095a5ea66552b54118375190269004659c9641d695096b93322b1bcc5006ad30479ac020aaaa229b74210eec6a468d90ef1acce67c12f4487f57e5144eabbb221516b7ea77efce6a5503d306386db738d521c719e527a9ee7137aee3ca09318199a53919a5e80470ea38d5151cc6017349cbec8879e1a9c264ebb58635b3c0e91498a426b8dd9951481dfa848f53bd0ca3d0406b5ca364521952c7495125c80ac7cac6854a2a4bc4fcbde87e42459565b208fbabf04245255fa1a2e6dd1ec5943a5153451c0545d7844159266550400bc09a3469e2d7aba9d9ba5fc86a5b2d0664f82945e12bf94fd6f71e2a292fbc893ce3b25eb3927f758755af24d9f92fe6c95fea3f2a8af0974c83ab308bc2a458202fd2d7c90b9f74acef1bd67eda23772fb6c25275075a0bac024731eac42555d32a0acfe1335d089f1365b46a9458c810b2532ef13ad2df7364f78bd1894f7a66f644feeb6362b7b649f109d9f62307bc6ed80b8d29bd7fb9b28a8504acca385f30781893574cb992e2f040fc7dd3940dedabd25a4c65bae9e71494270dad06eec69bcbd55cdc093eb27e9ae8f0de0092bba2ab563d2e1c95d6618e9e493add214da31c173a3f7ad2bd8cf7abfc423d2fbda6fa351426fe8895fe8bca0416198baacbd334aff292476952c4258fdbaaccc22a8fb398f1eae932c3c7b362e29f94841b077fc3861997e2e2451e65d2e0fdd64bec56e5e98bec56e5e93250c9cb7350395ec5bcaaf6bac02cfb92dae182e9694bcd7afd1a83fdcc49e8b3c5d2bd865a52f1cc5ea491f49a92e70253bfb6dc793c9b2fd63c8bac0b8ab40c83266fcb20cd9b26abe2bc0d01ef22bea2e6b9509c15179c7872b5f4bf9e98f32a2f9bbc84a4caaab4e42deb9a222b79946759d74289779fbfa1c43cfea952dff09aaa411262d56041669efe44cbc36d2e2f6ae4e142862ee2731638dec07de14392d74acb5fcc1eff9796bf2969595ee0ffd23b2f8b5f921ce8092f83afff7ce3155f6fb8d461fa7864beb8aec924039fff48e3b48871fef9c65c2171a58f3845f2c3cb0fab6827f4218172b747215e22fe07f2cef25553260000', '2026-12-26 11:14:56.017075+00');
INSERT INTO public.chunks VALUES ('TCrP4AVf9QmAvgOcitoJMZSQ6hjsNQG2y8ZjTZ9SIPs', '\x1f8b08000000000000030b7074f666606060626060609fcd5331676aaf37df21050187ef739af64ab79d67e8343ca65dd1c4b8ece012ddb6beefdbe50e6eaf5c3d5d7d72e4f467934a6724e71ebb91919c97a96874706a6b546397a6d59205f74c2ac57925058b584dce196e683f60373132eb4b4e53fe8b05d3a6742feaff62f8b5797949adaefdddeb81996f1f4f98dd3663b2ef7389af47e7acb0daf656f550bdcaab9d977fbf70be223e47ccfa09d841dd9e7c870c7818de57babe8b11ba7e53a54520fe016bdfeb151eb9cd419feb4f09cf381d9356d211d123206818d4a1bbbb418ff3c39956af999e5a9da7036eb27e5ea6b83b8ac5fca7d699a54f44264a6d699b73e060ccf2b26df7d4cfc8f0d496bc3c6c97f22269fdd7e5bf6fcdbcb654be6ab3dd549eca2ed55bddd68677b6bf5daa55aff36ce7e5df11bb66e99f5d68e3b684a3628eb1898181b16120475169c9c7d2aba77d132dd6afd70c323c782efbf3c5f498eb11167bc436feb2336bd13875de3b952338faefc3dd7147beb61e4cbbeb9dbd5d46dbeec30601add8498153669d5a506b5ffbf5d813d5ffe6b1ffff2c6c4eff17bc6dde735f03d6a73f79eeabde8f37dcb1aaf69f4bc4b4cfcbaeaf4c949d6ecdc5f8adca7c8359c51ced931a5ebe4f9918382632299b54ccd1d63cff9c8981459131750d63c51c6343062656e6b6d99fb38bafbcbd57fad690f3c26f45c14b8f54e67e946168ebe46a5dcc46253f04cd3bff21f6d35fd1e6d5b79efbb7a45ae657cd95ba56b873b100c38d55eadfbb1d98120bab6d23f81b9ffed2fbf87ad567d39b5b00cadc4f786c020000', '2026-12-26 11:14:56.122813+00');
INSERT INTO public.chunks VALUES ('GuT6L22A_XSuQlbF5hpbW05jQLQtbAOf2c9D9G2t_Sc', '\x1f8b08000000000000038dce3d0ec3200c40e19d5378a70e26fc65e42a109b0a8992a54d7bfc2a520fd037bcf9e3de1a20defb138a39a640bdaea6bca1f521f03858c01245ef559f2c1fa03f5b9610d7586aa39656091ba762837371ab2524ae7e8fc9ed243659858860584e335f6328adf54f913320dd08b4859c95be605f98c73301b0000000', '2026-12-26 11:14:56.133108+00');
INSERT INTO public.chunks VALUES ('TJ0nemLG46g6NMN169W_XVWlKNAvwQwTZjaOGPkucRk', '\x1f8b0800000000000003adcebb6ec3300c85e15d4fc15d554cdd99cdaf6299646ac0b58022adfaf84511a0408b0c1972967f39c3c79b2a3877d9aeb04cd7d7771168b79a4306e8b60bbc7516f0882525b31d2c5f800fee740a8db5d4a5355fe292545be0aa519108d7b34ac642ab540ac6390713cbe7747cecbbb1d6fe3ae6191cbe20580ff36cec0dc77fdca3ffbc477f8e59ab3f8b728ac839b45557caa52c29b620ade45c883812557fdf3cbaf92f1edd7c03752104ef68010000', '2026-12-26 11:14:56.148867+00');
INSERT INTO public.chunks VALUES ('NS8BQAvb0tlpX6sO7YgnJNxjW6oBTfwA1R74zNExKqc', '\x1f8b0800000000000003edbdeb92db46962dfcff3c45063d1196e690552cd69594ac1ed9567b34c71785244f771fd31f990492457481000700ab54ad56841f62fe74c4392fe72739b1d6de99489055966df565be88998869ab480248e4655fd65e7befb7bd265bbbbab1eb4d6fd21b0d476783a3d16074f6fae868727432393d3b383f19ffef5ebf57566956d8bc3719f67bcdedc6f526bddad5755616b3b56b6cafdfdbd8dbbcb4696ff2b66793a4dc16cdac4eca8d4b7b93a6daba7ef87d96f626bde1911d2d46c3e5606c8fce06e7e72747838b13b7189c0c4f97cb65920ed3e3a35ebff74b7efbbe37393b3fc69b243778fee14d595dd51b9bb85ebf576d0b5c3c0b9fcdaab26ceadee4bbf877df6316b2cbacb04d59f526bd85ab9a156e9867b36b57612ef0620747e7e707c7bd7eaf2eb7558289baae9332c573d665eaf2d9a62aafb3d4c5b758d8dacdb2a26eaa6dd264655163161bf7a6e94d7a7f28b7c656ce7c56a6ee4ddfd8c2d84b573406d7a4a62ccc172f5e0fce0e0c7f57a4a65939b3ad5d65ea152eb326bc152e4ecd6db9adcc1fcb85c96ad3942629f3dc2ecaca36cedc64cd0ad7af0d2624c73fb3ca6445e38ad4a5e6b2b439ae4acaf526778dcb6fcdca1669eed28369312d3e322f5c559785cdb3e6161f3cadfda06ff51dac49b655566eebbe6956e5f672d52cb7793484b2e210ad4972672b3c68bd2db204132e2f78e5dc46dea0bc29cc1fb7e9e51a73818b2a9794458d8935372b57701e1c26ba489cb9b155658ba636592337ca5d23f7c1db55ae967b6cda17306eedaa4b670adb6c2b9be7b77d4e4fb96dcc32b74de3aa5b5356665956894b8d2b9ad5b6ce6cbd96a9f8c8fcaeca9aacb83475739b3bcec67599a5665be3c3a42c9acad64d76edccb2b26bfe709bac8cadcdb4f7fbbe29cac6fc61daeb9b69eff5cad58e3ba0fbf9f38ff3dca4a5f9bda96cb372956956b6f017650d16ca2e305cbd4cfee04df1aad3deef7ffce13ff53907e6f392cfc4d2e2514d898db62dea32cf92ac71a9b179e3aac272c8cdca36ed3e4bb394d7a659e59226bf35b6be92471f1879e9acb876056e82db97db2235b95db8bc367976e5ccb4e7ded8a419ac9c4d4db272c9553dede9185d9a356595d97c50953726b7b7e5b6a9f10ad7f672ebcc7f6c6d9e2d3357d5f252892d0a979aa6b2459df1201d98cf6ce596db3cbf35cb32cfcb1b0cbc76263e6db2616e74c5b2c2a465b2c5c6aafba6ceb3d4d558ea92b36cab265bdaa4a9b156372ecfb9e03a7df2a2e68fb6ba2c8bbe29dc8d695cb5aefbb81e7272b32aabfac07c5b3b03a9bbc8b37ae55253d8b53cc39a7a55568d716f36b9c56c970547eaac9cb1e785d95465edfa58794cfab676a676eb2c2973bead0e041fcb4758caac68aa32dd262ebe2f9fe7de589ce5ba6fb222c9b72936a25d36ae32795637ba4c7e192bb7c96d22fb97b70e2b4ec161717cb2323d30cf65c47d53b9cdaab235760cfe9f27de1f90e738786b9766903c38e9ae686c258263b3c96f79cdb4b777947ae6729ba52ecf0ac71d8efd5862562e2b57d766bb496d8317da54ceae17b9abcdc22d4beee9323789cd73dd2c4b2834638bfac6555ccd20396fb23c3715b6a3ec95b5ab6b7be96a0efd690dc141a9dae7f4e3b279fb027393acb00d730c4b647052164986455b3b5b64c525849e8e339af7cae5eeda429ad5f576bde1f6ed9b65566055eabe495d9241c9c86ec2432e5d6db05b79f0b2b2c0cceb90a101064b59ad30256b7be54cd618676b9c06880cd5154d69b645eaaabac131bac1f9f6323b2d710f2ffb4479f1ae45e1124c4c756b52d7d84c4fc2b6c2b7657129d7719a6cb6e66c380af74595b965b4e43a4053617fe4b7c65d43b89e0d4d0d919ed607e6152ee460b9bac636c67ac96ca0ba75d3e22775232a8222138f97e11c98d738e489ad20b88ba0eb4c63eb2b395bcb301f1fd7a672ffb1855ac07fb3cad5dc39b815b611e44263ab46ee62fd06c162dcb71b0ecc8bca2da1961d17149ba2ceeac6154ddf2cf9b482f257351e4e7e53465256e6953aabd956c581f99dd772d4f6b6be928dd994e6c6660d254e59407c9a66c5a9f58a1bb72e2b932d4dd67c5c9bc2396877ec076bf2b2b87495599555f6278cc0d6577dde36b185a973a85ffeb0e62ff1df4ce62aab5c6a1eb86b57e0c67a1baaa4b361fdd02c5c73e330ff94efa283d3b2f8f187bf341c40d81efe5cdcacb2dc41c4adf0da2b5beb8e1739f87969befee6b56ca878ab73cd7046b01454edfb12a67b9c3ffac8fc3612042a6439cdb180300b9b5cc50b82c35c503edbe2d684b3bbcced0d1fce3b60fb51ac1738237a7c399d6b9b8abd05a50c690f354bc96661af2cab721dd6be6f6a6c8458e76235ae5d952d6fe54176b3a94a0b0302c7b7acae0ecce7599de465bdada0ebe2d366f3b2705836e80f576067c87a7cf5edabd710d90ec7abb8158b240db7e16b617bc7f3c2d5785de192fd39f3c78117b4723112b51fd7669955d034657985631da64d143a45616b70c0e0bc76c5c7389616269fad4b08d470f06c61f3db3aabc3c378ecbb2bb9dec2dacb6fec2d548311dba076f97200b3cc66854b27dc543594f1364f4d018914b6291fed6c95674e4c54515c41a2e37ce04eee4dd3377586e56c56ee96f288d6f606867bb0513bbb2ce3336f3a47ffc0608e614f8aaee95cc049ca73354e56dbb52dbcd85fdbc6c1743216768817f7c19ac76bb82ab2fc363468b16760d96f6c655579734ddab9c67e4ecb4d63b2a60e4613cddcf6662265316b5e02d3ae81bbd00fe6116eb45854ee3aa3a153cbaeef3eaddf51db905a919744a1b15dd01faa65bf6c9b722d77db35c4310134e16a4e676cf151a215c66ed38cde82587a145e41433e70079707f8955bdb2cef9b573904825a0630c7c462a4dd5163476010d4d42f5e9ad4d5499551a53fec1be84a55bedc2745e3054bb43849b6c9f05ad8c030e5379b3c73b56c9bb4b24b3a1738d8900ba2b4231b3658665ef4536b89e8cc6a5cbbcdea552b9565bb8a9059b97ca3360ef71c6e9e15cbb29289951f2d1c447c10091dbd7560be74f6da1988b6ac0aa21112f4b282f90f6b93de446e60c82d5c254b2667befb2c35506ee420963cf9703217f9ad7aa6ad9da5fe2ba64b97521dd3975bd88158e64bd770e62899d3b2a06bd6b5de559ba9fd5ff1d2b2321bba420e6622de3f2f138af6d4e55685b0d83a6298c5a6043e5fe6e5cda168d3b23285ade0cfd05c014662ca656b74614aaea393d950ba5a6cacc46eb90454c82bfa01d89162c4f353f1715ccac75883d1cbb1c2ef54666118d0dc6b5ba470ad6fcdb6c8613bfbcdfe31d6b505230474c0064cec22773213b7fa844b576cb3c299c6252bb8ea58d20df08222c102f93fe01706530acfe1c8c4704f9c4b77b6f9a2041251ee29cd2b67c430f0628588073c9c76b89c879c3b908a2f757d536d8b45595e89e9bc2b249e2f315362c3104ec00d82cf94d292ca6a3981297650d8f637f6b66f92b282fd0dc35a55b4203fe291964593155bd90f76dbd0b082f8a78e7ebe1471c7b5e41c8b164fb0e4706f0a532eeac626b9338915ec406dbcba2937dc96163e4867eb752d021c0a55c45c78d9709db1fddd97dfc2d22d52bae83ca2cfdeb80a2e52bc6302bc03b5029daf278bafb729c5c1c714d4dbcb4b2238665da6d91278915acfad1156676bf8940b1c21f5d95ab3d91a6f372a64d231dedc1b88f4dad5a6be729b264b32a23c83bb0cf09b156581012652976b27d62b0de62b1140496eab30c6be38e4de5c6c752c7599ee86a055b302fe439ad5b56db21a20844ec0a62a37253c7ef5097fe26581e484b7bde32d9295cd7347cf3232c5dcb5cdb770bc687f3897d21a0636d1d466edaa0c7aca6fe6f62dea068ef4aacc53baaf4b58eb00e0e4973ffef097ca0163da560e1ae11aa6fb259eb2dc56d0c0fe87e6c6c195abcae2b26f6c72559437b94b55c6d61b97603e71441bf8b7b2b3fd913c30aff1e1a62a17b95b8b5adb16094d13bc20ec3ec8c21ad0c5b6267a05a422de2395cd6a3aff031db959db8c96a2cc91df8b7df16ce1c1eaaadeac6ec34bc4bb779d4109b6bfb28d59974d766d019209bc294833a4a9b80dfd5641001b05cc0583e6da55309d21f0c508006e82e3a55b41ad293153531e8c76d53180926e6584eed57d132ff7dad84b0bf11a39ac26816150659627933edcc22525dcf0c2d8f4ba4cb88a2590d82c59d17ace5267db554fb655e50a2885760c82a65ebaa6856db3c22ced35de7309f5778d250ae74297e4a5c31668f1c81f7ff84b8d1f2f5d0563ae0e5e16f5283d7820dcb66e1fc319eb4e7b80966f00f361eb1d7808b772cbdcbd010e6a2f2b478d81b50416c20f37655e5e6680a0b0228bdc1657aee1945174e05d02824d3500010844109e081d0a5c279020fe7589bbd62b97e766b92d243ed05a94d780a8f153be8425de0a2f43a0220128dc1bb1f98ccd330b412667840fc2c12dcc8bf2c655aff08c7ef8114f138c0e27183acf4c18815a569f492c40a7956ed3c7356103bc150202c011259c705b6e3fbe26d6e7c307cb6dbeccf21ceebf22511fd70c3378c8115a6e23a88bf11810d00f600c1011f46369ba07cd5ac0900d20101c65be4853627ef1b4f859629189d549cc527f4cd82fdc49a6114a3428d003f315ee4af7da6f1f3aa746835f8aa80896b50156540abea4c012de393c5c4d3e9a21f53657435c3d530a7b313cc518f673c47db383da057f05d19dea56a70e635a6f0036ab18a1434adcc5fb5ca6286fbc0ca1b9e99789b3b3ad81a1fbd189314e971d08fe81f9867e081587eabb72e38a81848df09a75dfa3b08a7e051cabcf704110c5017a946700e5c67aca726b5c4b5439d068d8633ffef07f181522de78f0e30fff17429a4b22b7683157780c6b00980e469b6c421a848aa474574757827b236c001a4f04dfb30633a691270bf3a0f6a3c446d5abb39a920133d330e625401c6eaabb71c7ead6505bb96d204f0570e6994e5dee2e457ed17789b1c18c1245b79f9e04b1813428a203f6b3dcea6ac1122a576fcaa2763b6b44d09e87ad466042ac2c442bfc09ebc32bc96d81ff7abc341e97408a55b96de021b49a6cd7870f4b2b17f094e1c0bf71c95697a8ced6596e2b061ccbe5b28bc4c901e799c5c117d3859abd290d41ef101e68ca1b5ba5f0a36338cdd657725eb1958106c1b8d659f5007e25114f3a7e50b772d8c35bed0074385b8cbd54ae2e73ec38f19a5a2748ed78b1076f5b3c1a279cbb123f50af24c8b760d97ab74902af4fb74d5994ebdb10c424b09cd0b9fd348345a3af2d3623b0680d97c0172acab5983efe573b8226720f15c582059203d254af0bce7e455f9f81f005a0a04f25eaa2e7ddca4e8201ac387a6b63b76791e87090a78a9fee8ac17b970e7e1c604b6e810a380d1f88cfba029822568c5359270a00f51bfa6d9c500e2b210f88001c3b8d252db322ab61db2b38c713a9283b9e27bba4aacd031fd6755555224c89680582987db3b419341f62c9eb4d533f44b84c4536003b6ffeab059375941ce5108f31949fdc813784a19dd9cbc21bb0f88cf67553dd4a846e9d3538c40897433789cc97f7e9785fe2a13ed3c00b572f851f2b31097d4153e2b8644b5394b10ea6fa85eab5e935f16c8a121c6b893b84030fd5a0512b18ad16880663ff3c84dee30836be7faa98b8f0e4682eef59072188c53593ad20e81771bf200dea46c2811177409ce73602c7e91123d50383448e11214f569963385c34132d4fb55ec2eaaa13470c252b1009ccb7b4134543288ab2ce6a3af79bccc1d25a7640b0b5c56460b70aaa516f8109140db05d55cc7c4f7b6db31c08cd8179b1adea2dc5de3ae38d63039fafd4158b0888ad6c434b5da76b07bc919725fea367a072d8146a61f83988a3e1025c41ff493053c461805988a2e42520a3af6c759502f6c6c8ea2bbcea3203ee6601e509a40bb9019b857636e055c42019f9c2145fc3665491a322d5872da3384aea10118232f2c23d070c2e61851d21ab9849b09d95eee4b156858815c8527856e228d8f82af683f283cd4257412478b22a33f826415109b6e39fa1e18388afe3992e386a8cd789e051e4126c9608e003e1a1b6390e9b3f31025f37a5b9cedccd2168156006b9c5c65e02444c30abd066b6b146e0ab87546da933abf246cd0b707d4c8eb08257f70109d3918735a8b60c9602028618a0daa1a9874fa9e675d5c4bd8c5051ef4a08a405fe4e03fd48acd4fbfa1463649f098e08343de08f2af2448dc8b981efc818012152c0a1aa3f29c1a3c0af041a05a251af440d1b02fb7440f35b730932112d21864efdbbc85bb89bd6b3443007f3dacadd1bcbd03bac90be0f6753e678f34874b8a2a2a2de25d25bd252c6dcb5af1fed016f804573c3a96d234d3c2d7841abbb3ef29ac222e150c658b16a6d3d0d61991155535f24b2e6e05d389e0cec77cc6008647ae9ef639d5ec0a77dc380dc9dde265469c4f650e61c9c359112ca61d1580245462c8088f421f011a2cb9ec9810f241864f464a8f296b00e983108f33cf4a64f88d0fa29536a4e3b977e6c21ce1fedf56849b87c25623e19e5d94f98507a6ac45b57998bfdab2c0a7d155a38ca4932ee8d4c05d9335491c04d1740d910eb9060adf7a30864d33d5d56dbba010350a3487c0a4c6009c1caa64bca6299f918506713323e4d7d22ee302c77096877a1309e3e09f6af488a69eff7004fd03806bc8957ffebf9975f1eacd3be79fac5b3af5fbfe23fd76e5dc260e9488f6d530e7030dd8dc8ba875e40031bc00cac2500127038001ac4696850858b2bf74721d1c84b57e41e18ea3bb224c55d6c0d191c13535b20b28c0244afdc00aa69a935c465bc126be59e0e5a9eab73e2e56447ea05e109ddb85daf2d2208220f6121f930b80232bf53c68be772f29462dda199a8e69a9bd253940492ae1b4ba080d1920216bceceece2d26803f710fa134b5f4a5fb192ffe8adbcce5e91e81420c2b4f48a57db9401c5ed83156c3dc7e97abd939ef5209f8cebf2dabbb39202d7125d0b45af80a0f9ae9dd674d39c334cd6c7d5b24736cb079fb4b15acf28bacd86c1bff3bc81600db887709cb48004f3accad3146f12d0afebe7bb543c5715b6ff3264344af4367b120135c723f2a910ddad6004b0636a3f0920ae5a4bc2c32923541ca569d42fe91bff9406c90f619e184f08886312c2b074f6eddfeb06f165b9a02d883eb12d030c14d581c20e5650574951feddef53a156b6ff38169281bd1d91a9c0a1c662a66acecbdc3ed4722c7216856d2cac4dcd7db24c98a44e2e224bbd1f2b4e981f9ccc7e362c399b2322d9d5062643dc5ed8398003fd0471d2d49bd3232799ecd77433ac46b5b0fa70d583b536e3665d56c8bacd12101c81ac8bb4b10b76f8e03ef4d29598ce6389988dd45e31b2ad94a84347efb46540617298d36d18f3ffca75724adfde3396c2a4c5ad727b8973203b1d48d385f7de164e37d4310cd9f078c4279aafa3c7958080a8b4f2de8302cd2aacaae5d7d609e294986d43e652a415eef8da4abd1e82809c7105698971d1231f69440b108357e7c603e850e5e5aba62e2b06020355004c7d008374122bc671cce986ddd326219d62a92b2da08955e2350c26ae8c4fcf0778970356248753f3e56f47e1adb6c03fd500f13c610332a753b926a525dfb51869851b9a02ebb1684a0e36c47d13faca8ca23bc2e1f9b0acb50df57c99b32eb3eb6d5219301d374f47684a6d59daa9db872f0ec63ae22ec8c03f374015c8f708dcce9fecd883404d6146d598f1424c0187290fb3befa41ef77a631b4052dc13edd404348038dbb6a0af528297aad42d35525a7d485e49ec8c922d4fe5ed451ed5f32d04a4b008c824961d573b47a6d6a6ca546185d93f30c2a00bf214364a41723768e3241f7b8232dcaf9a010ed99e9ed7156d51491fe80e1556bf9f5a721ca23df24c79216133e01c2d685ec0dbdfb65e1413573ce6a013f548184f950abdfd4d28eee546f8ff8ccbeaa9901860f73478434b1812024e012e032fd963df0ad2deb751feca7b04112e0db50715114251e00eb73a25e48ab46e4f30d8e46483030e43399098b0ae81edadec035bdc0a6fc0a342c18992bb296627d28a12b4ded882488cee48a22db6863a3608464235272be2a14bd0abc92b53ec00c92f084ff1217552d9265901114b5babd72f869c4e3cf50edaa3772a3596e593823efac8fc7b56234fe34f42f2f2d1ceebcea7e164df927fe659745d1c0c109c3ff3300d24dcdf49965013a2c3670f2e1959677a50e4f14aa8d3483c66106847cbdc60ee9418f7122817fa08ed8ae5d2258d4492ac70de3d671f36f5aa840dc3db71313d7fd9d8a42aebdad4892b6c959524f869642bec2fcf888e9c0aefde5bd399b8103c46328972dcd69631533ac73c0c59c3b992cc2d5b6535b6c7210378db4dad66979c35099cab89269699bf85f002254806eaa8a90174650d6815f422dca616540ad61178578314fabc30a3cf79ef63fc27537a26bc8ddfb9c5175ff6cda7390285950cc0077aea72d9dc5820d7abec7225993ecdadb97485670be26d16c0f22a6731d22c319bd56d9d2588bc27c9967a184934e55a4f0cd38f84376473ae00a3f488af5194e6b6c1586f6cc5983319f4d546283c4bf37c6d2fdd17ae18e81820f6f191324dcdb702e1119760dc4e914c899e392a974ee42bc019217260e6def19d2b0a77609e22a4216047f02960cf0a494d5c6995a41e3ea4d65938e6f05039f157cca57925c3eb21b782e632d33ef8dd47e6a9f759fc5bf4849c05ebda1588204896108059b20ee0fc0466abac1f005dde188a09f4a0f69564a7871fa896815db7a8cb7c0bca08109cdbba716bb3b1cd0a4880e443097121d54f19252cca6210fd3e103e04f920a6b490adaabb198341320dc829200d9604487d36a6e653ec3fae26188050038d9d761106ba2a896d6c5e0262af4967848ec404e93154faa5322f7c38685e0de71a4bc9906910de9b99a707e6d99b0d66930fc4a5de6e17a4d65b7c1c41c706dea16ede0dabdd03a95959761a8d01f0a20dd2d9b6006ef22c09c92fbc688f324a33276b3c54b18f15aaac107a3e5200c4d807acd2412102bb42e168f896cc0fd3e1823a46ffb4a53ee8a968a9f99a91e5d37cf44a11e6216b661f5d65b83282a9fac2b6240225a19896cca19e8c04d2b057703e04a5613c83b2ad8bde78343b9a5d7f56e51abe3ad9313cee2d464c5f0307512293dd6cc198658291eec4f86f489b81f4e0cb049abc62cc546f32e69da4284f49d2177a4057ee9f2850bec6bbe23091cb082af9c3beb1a9a7f5c07c253c01405ede4c5fc84b2e4fe7059b20382d3815f0fed40cea9bdad92a59a9c91beee5f2dac94bc135f1d986901f06e42d5ab1e19ef278752997cc45f5e7acfd2ae4b58181dce66029b109b95fa578bc44ad787d07f203ed4f274fe8bd2a9fe93f0a2b65e10ab7ccd4ea0a3b19b6b64fcc6921d4acb806c30ff098dfe3927918599181af168e47e0ddeb7b7508dd9ac4060341c9e94a2093d1294d868ff3549438b5d41f20c941afcb1ccc88b23057eef6a6acc0f6acb71b572db304314a1d4922072792a119557a09fa758c894754f356c07df491f957d852a5a4bc062dfbcd06c469326e245fd39fb72461cd0252c720fabdde99c4d25645b8e6f9787d11eced562ef78d2baeb3aa2ce03c0dca1bf02ff72e16e1ec52739d59c5b82be1d67020d11dd4b1a99215281420e1efdf0d995708d1cbca7bdac45c9e7a00dd3e173865fe76dad3b844733bed4dde4e7b5759914e7b9369af8c1e31edbd7b37c729caa1fb15da58c3de67e8d92657120c84196845c95081237a3e43401361416a2d3f08ccf9bc4d0f1ee0efd60812cb7153d6ca08091eb78ded1c9ef288ae6991f307a6213ea7c7210f6e936d6b481b0d59ae1d643b68959a55a62aeca5d06eb0f724671df2a00e5c56ec13c99141fa83e67d79dcd9ebe20158ce2eed583004fef6970d9a41132898ccdebe10a960920fa0a83e20ce00adcbbb0867ab51fe8e2cc4de3c3ff2589a387eb20693c3c37974637a7d3b5694b74f5fe4dbcb0c7e61919aa79b0d6dd4f05905471f78618df3287b4c72af2467020919b4dfb013c9a0201420d135bfdded66539b074989cce0a6acea87b8f2abcf5e805d0d18c5efb1b4ad3421087e86e20266fef4cb2f67afbff9e6cb5773ec782a5066d80413932cce8c875d73a525af49cd5a3f2c1e988d7fdd8a2cd665f606e12d9e17f96a86074ce61d958b9204b5a4a8ab7b6c53495360500d87d0ccf193d93ad98433514bc860eff3197839046ce63ee61dd2d23e575eb7f9144a4813df91b3499aad722e77de13ef27ee6b0485dd1a18d2749a35b9792b485297682a98754099759128bdb139910d848c4f5a561e77f034049ec26b2774936a10c2f03c0b97b650d7befd423997dc4b3ccd37c8ed58da75966716b1fa6a8dca0c65a16457b095fc3834d2a9e1d360d4d19de864a13979738f3be8216e593ee026629d3bd1188fa90336d5141dc838d9c730f4ebed126a0bc0540ba8076929945d759269cfc87275ad72bd398ec5a22a6f60412b36bfc53ea709d9d65ba094d49887c9b3e20a010c060a5a9d2f6f12ac187d31e00508f04a584f979c89d889ddd805d42b79e83596b60c082e49a13e0e1224d102b0e2d2e639a4de3e29427116a629b7ec7a49eba8c49301761ed5aa782af8256960708d1a8bb09e0e5dc261f3effe45fe1ee02c7eff40fe981c1ebe7dab67344bdfbd7bc8e3253968eacbcdbffb27bbd9e85576b3e12541f0cce4aadd14f9c60a261270ce301a896d8485c58e0812269ecad6f4640a3eaa1e814e5c007f66c91ea98cc43a3fbede4f6fd2bbdc3483b383e38185aeefbd7bd7efadb21a9a67865ff626bd8d65592197a29c90e0cfb39bac48cb1bdc55fe35dbab857431385f8c47037b343e1f0c97f6e4f46271912e17c7bd77fdde65d6f4266fdfbd7bf73fdefee2124f47a1c413a1c2d9babeecd677d2d7c46198113ce4c0312533db3455b660962227049fed0efcc40dce4f8e4783f1281d0f928ba33367c7c3e5d1e999bf49536597972890546cf31c95a58013cfc2bde4d30cf14dd2c0664c009e41c3fb4be045b717c4d5a6ee7ff83b7d855f32dc5ff39c7e4fe76c669bdee4e87c7c31ba383e1b9ff9fa50bb1b60747a71321c6263f84a4dacba55a66e0633af37e96900abf7f356fbe2bc53d06b1456dbd3c067c0f4ee5cf15619ce28317d852edbcca2825ee3e3c1b91b0e07e3c5d1d1e07879be385b0c4fd2f3e518a5b6ca1c1b3e75d72e2f37aec292f34e93efc2f1613e8b96e6c2bf7b935e88c6f7fabdc81ee84d7a77dd20d9d64d8937d0ab4124dfbbf0e5b630ff66afed2b666613af242b281877ee50f0c2b8720c280dcf34194eb0d000e2edde8b48c6b272f5cafcfb85c9ea128600098d8521cf00d98adb1c0ef8c03c251599685dab8a5ab84f63d19779b9b0b999f327730de180af1c14bb995b16ff10b308ef3dd33c9f070707071089af817b697211e8d96ff08660f9980219de39b353a377698d565096ef7b12aca119f29eead9ecd235a871062b541f8a37fcba7d3b54425a95a0c703c07799d455327523283a45bd84a7d4a86711b20da884d525b3ec3967d11d21aee98bfb9b851b484d25deb9df964ca3f9df9a95bcddcb6d519bcadec42f3f1880d8fc3553880b989eb933824ff2efc23542bca5fae74708ed967e5119f6dabba97a03521f0291ba7f7bf5cdd7880397587e19ab568cf214096ece25d3d93856f07060fb780a8290e92ab1fb886cca7c69791ae26b03544c329bca5eaead14de9a1f1e9a7fc11e9998b7d31e593a33d6c15bd7d3dec41c0d87c3212a90aded9b59b96d407c69ca2b57846fdfcd399a79e7d2b9e4bace71633a8b42ff114eb772bfc5a0275583b1d16acbf0d581f95c42f124ec1de3f9662d6f3cdf1bc41c98ba9c418eca2cb6299207b147c5b5f36310a635225ed1ddf97672a53c2194d3f9b757220cb25a6b83f874480580f5287f0c5f61e9885aba2215bf6a5bf0fc01a926f51a40308cca0c0940a0fb6575622bd077e1620ccc1772a261bdbbaa26c76aeede64cd8387f38979bed6e235a0d1e1091dac5fa610541757d79223f180cbaaec4da49af04cb414cc72637208de8732a5d8810f20ccdcc41fbe3f9b62bb5eb8cafcd92cca3277b6307f66886089b228065fe739c6f674039207606e168e80c638305f97c5404f316fab2fcf1d2d845af1bfb0e10fe487d9f25684c40e58c00132bcf280fffb6d957f533d6fdc3a1aea5b89bfccb6551e3e7d67fe2c811a107d5cd174c65ac8053a5ab93dae9efb422f0b609f00b5ce4e06aec02e48cd1c9ce8c9dc7cfbf24b484f4fdec534c3b595d3863b290640d6419a5d67e916b23a1ecc5ccb467045e6b22d0fb404c87c47bacabb777ff3ddf0fb877ae450e0a27cc0ffbd7b6af8d5ded43cc5a7774f0d2ff05313aefee0a991db929a79f704c543fa2513243370ef0485201d17407f373177ec9947803821dc5659d1fca6dd49776d1d1ffb23f35c523571ece130043a98dccde06e07e65f5fbf7ef1e0d543ec1e390d10f8c1bd93730857c03db872b7fed9286fc853698b5b8c823f9028220afa647f222d95bfd1f85dd09e574e2abb094b5f85308bde059c03b08ae771f3f96008c68fc723457688c8e1e3537d9ea4e8e929bf7242c79d07113197b262116c2fef589460f1ff5a69934592302b6019d08c726f9aca9ab9987bb448677855555682b9c432339a8e03f3ef774b28d18c148d6231c912b9e6b5246e3dc013e0224fcc8387e6932706d163b8c1b9bdfdaafecd440528972d5939587858397f159988db42d747706b9969eb53c34c961e98174a29f5e9621efb23d94edfc3a24e8c4605d6b5cbaf5dfdc888fdd7f5d6a9897cca8be716f0772c8a4462f8c0cc49adf0afa90f7e9e765ec933addac14aa912226ed12ce9b4b580de84e52f995ee257c5a1880f932862bbb736f3b7fbb165f36ece0874a606909a1caca35ae6d496343364c322fabfdee208903c84d3a8fc617ae626de4e420ee436178d8a19ae83450235fd0a950d8873e0187486ab31ec5293ea54d566517ebe561e94c449b1767e9e5d2fd1f410c18fc0d18369013d041cb42c1c4a44de059fce61e4cf79977964eb6265707d19c6215118c0345aa222d4ea83d8e0cf5f81f39d52dfbdbedd38182af3f9bca9a705a000f3b2cc9df9c44c7be49af7cc9fcdb4870002b3d4a6bd47fab3af5c63bf11bbfe13f3d2213ef3d89be6db02653d8a27feb74f8ba2945ca9da7c62de4e0b136a3afd66c2077ef7fd237caa71e6dbb04df9696eebe62b168371d8c0f29447d3e29dbffff3a42cfc8deb2a897e62cc3a5b3bbc667ca13175f62787f32df7d2a7a394047e37ede5d9e5aad1774f6d75c5d70e8f7bedde340849006a55f51bde6b5b653fe3f12cb3fd9b896927912f0a4175d7fb7d9a978bbfc9031779b9b8eb8178437d333fafd81b981a8c91d3b1375c636cbbcebf999868d5f9f33b5fba5dc3c8cedb7d26cd277d280db8760fb40bdcf9f0434612db30bb23a19df2771b895ff32fb3e2ca8f248353fa9b89c19ed77dcbd0473c254dd6e43b1b7e775f4642a47b32ee3e2f3f3d9f384ddd237bdf06d74de4a3683320e4ddc3f56cbd7069ea52ffeebb2be02fd545f07f4ecc9da7f2cfe6aeb3c3edf8215b44cfc6a7ac1bf709eef6673e5f3f970f6267413e8977967c12afb07cb2fbfe5ec67d66f31c82fe250dd5c7af5fb1bcfc1692fc13f3d67c17599cdf4f8c4a60f3ee899fbf7b56441d960979afae68f84abaafb2fa19f2dc7f33f1ee23e74daa04e0c17ac96f26261a0d7f73f7685486cee77366427ef4919993fc03b03759cd259badf391cf8e2998f606680bf968c87795f44029a7484ede6f5f3e7bf6db6f5e7ec54b98c4a6c90a3795157e079f02c3991e2b860054431e913ad0faa9a25a75281f32b90d8c26a070f039a2313f2032e3cfdec3094a31c03c7b1c34a081808bdf3886f1e6d3824015ebb3b0501071c617afffc0f2019a90ad468f98ead2a6c13cff5cad3d29cc1cb8b05a81edd7bd580761b4d525de16ab797868584d288cb22de77180ef9375da113f8787a8891e2a5687e4e0905202a371aec9e333572796d6ddfc9181e9d5c61879f33f6eeb269473e88aaac343f3520b3b83175d0ca4ae12c1b3ede6c07c83bbb19ee00a55cd783bfe7067471f1e9a6fbc61d9624ff7234c8f4c6e2b1456dee5d82776b311eb59ea83f0897b58575752f225b6359dc0305312e2e612cf93753aef4b6906015c6a5ba48bf2cdac4d44ada198f7e673da9b3fea80bcdf4d11499246049b6d9e4f7bdf7384f2b41992afa1b6abcadeaa29070b8eebffc25503bf47f5f90c9656598a42b1111437dfd66ea6318cf923f27bee586a8e6b5be8add07381e561a4a0993177bc22edb2e8de6a9dddf1d67eccb2671759817abe4d6972bb2d925577b43e22fd318c7ca295529c4b46817fed6db9d7d596b91fac8b86b3fbe2f51f5ae754cef123c45e6b121ebc374172a250ea36d9869e8f314d035357c1393f6e9ff4d9525a82eb2b77df7f054283c90d80484312589a416c074b996bf83bf8883ef518fe15017a6efcbbf6faba7ea4b47816b8601dd4ac36a3d3e12002738db86a1e6a8ef7f6bb481e7a39f2d96a5b5cc5dc19e52047259443fda2ca216ccebc071133b87696755c00d99cc8afafc19c448e30d0de9035e2f7ac6772fa9c28322de1c6f3ceb870860bf78ee653143678039abb07a6d90cc74fa3f747ab6d214469dece67cd08c03ee3157b77fe4c25bebf0503084aafba358ddc91d0b2d145da5dcf57aa0b2226124ab092ba54b296b39bd54d1a170d60e21e6a5bed62f5dceeda0288332cc8b1df923e85ef06941982e4f506a40ac00e3e6f495f04d9fc5ae99f9b11100ee310fa6974eb774f1eeda9c79fa2dd4c8b2f99c31038588191d3e10a451ca503f3c256768d42210c85dd71254ef24de034852e0f0437a44c3b932d50419bf791d04060867b560de54b71b905224d5c82b4496902435ba5cf721c80a30925adad96af954abcd83b2de326a2c68474973b862e25b9ddc25369bb0cbd5f6fe0fcc41a3ce89a05df6cec7f6c99b250839bccd2c46d6dc79fb80fcf9eea7b2fdd84388e1a2672dc79d33d29d6ae2e81a556cbb3c7c91db3c45149e53ed2bf2f69330b894dc43cffd901167e96257707736c7787a27625b975340a3a1bd35bfe283af19e1df88fdb6cb5967dff3becb1fac3b69648f3bfe18ed282f67f8b8d04a26d878208bf000468db16c9091bdbd7ff8ece0172d4254b42b6b2902d058ed6f8f4b72f9f7f80c7b337c09db5da399320266aefa8e8c81d98af90c6438a3207fbb18cf663b3644c591c1e3929fb472b3aa9bb7a302005dfbe7cded606e0c316c8b4d6740567be7df9dc730b7ef2315dac243663ee77eba484c60c290ff369f1adf42d927836f204980a312d5e28d3169c085f7020cef760b512e9d68422b9b94fc9eb1b16455006000bb2b5e9e5a8658b92c3b8a8d09639008017c8a10079437a29b10e28343137c2af757ea3f7dc3bb09a8a17bf90c8f68c966fa17546d4e40a3db1f62d6c2496e91c3011914e4a6e0bef9c04af141321c9eeb23ff84f380a5ab4409d84681af4939099ac30d2e1a179cd72b0b823204ebd9fdbc4f028dca19fb71dc0009d11b69c4f8b7f473d1b74e341e6ae04ad493eb92333412c57490a05ff12c590b50e86af1486e2c29c52926899b3d8d6800a397f253a49692fa45f8706b4afb0b3d05ff23d7678e9ac68e543f2f84e3c4bdbace209bcc323f81c86d6b72fbf0c2e1402983e1b9337d9e3056015ee301d238b77ae2d5698a78b2461d86d32c250026e5b088b81b313d783f3313ccddb570fe9d71f99685c3b33f9e92d85841aebac6b057bbdeb8da11a24fa15b216cda644f0d7b71ad22677ea1dd9aa8d6878c3fd1f8a6b3c97726f4891f0e592851a64ee9a7b95f0d286344b775d909ff45ec155e13c89dbd33af34d0987d5acb54ab6dd400c7af7f591916b7452e11e9f0e87eadef2a245a827c2d1fdb7abeb1dd3ff767591dcf701ae2e5a33255712bb1551eed3ada0d8bd5f0daaa8d7d8c4cb79d56c861c447ad5b41489fec4d4089f7cfbedebcf3ec0eadb7d96175e77e23a9a14f9edebcf041f900e43ec355a9b3ffce10f7f187cf5d5e0f3cfcdbffeebe4abaf26af5e19191bdd3c2184679d205624e07bfd9edc2d22e55f5616c533d098f7b668ec9bdea497dbea8abc60603d4259ef4d0b82c113654aced41afeb30071fae7b4101ea5fe39312f5e3efde2aba7b32f9f7ffdcc7cfdec77fcefab6fbe7df9d9b369115f38099f4e8be89a8939fcce4ca7cdf7ff3c9d1e4ea79e96f9ddff379d56d369f1fd3f1f4e0bbdedc41c4ea7d56fa6d3e2705ac82370f5745a4fa7afbeff9f87d3020906814bed89d32d191a1b658f0c0d5109d8cc589158e0bd098113c5cbd531109e0aabe808f61d0a4e85b612b034e678c25ce067e925aab7f25a72ae946b657d8a8dcae73cffdc1c1c1c2879049fccb2344a6fd3ea13aa11e2014aa1ed2d2dd57d42aad2446a56e360df42df2411a768cdcabef246bb58272b68de0d75b6b4542191ce4d9ead318b78c81a384e345352401aea8229643a13ef61a4cea558ad6ddc0442d4cd9978dc9d044cd21dd0311e253222d82203bf307e19b8409001d13843bb3a3228642f84ac5d4924573b585bcff82146843831e05124465071764da1acc112efe2887d3f2c5069842aac654bb519b5618ae4dcef86bd1bc6054ddbec7bdd84318dad2d2d1431f7d8ee4e99b5182ec443536549d39b108f67f689c2789130117abae4ff6c5c85342b7cab838c7e2878fade79bbdfcea16dc999431a0f2241b2bda27b0ad0ba77cf3b0c37b590e3bdf7137b0e0f0c5b2e7a9e061bf61ec8b0c6fe960c6ff073f6259ed9b191deff9e779a75d121bee7b832efca772a456b77bf58dff77b6d5ecb8b683db9017e5a98de57cf716fae9ea2a581aff3438041054f5be2516bafc575dea453348587d42be191952ada48d7f3899a11faeb93d8982cb0536a6ea7f75454d14f4ab3f019fec8744872be51a924b287d207a81f10e1f95261ecf691b64465910e29e927192fabaa2c429325a9d11797383b30ff0becc6764642dfe46e774e4951f7751ddbbec5c810971c6eb2dce14148636289926e2ab69a8e1b54b074036b78e1f5bf7deedb82125f45a00ec52b0764b84bedc1bdbccdb62b86567f22cfaf2d06fc542a5921e31e64c450a25268c00be50d766ab57da00c0ad3179d248b00edbec088b6617786a335608b3e76b4344d79c9e2ce980440051b743e2c2b74114522180a41bd5f44ea34bd7770af42bb11edd07dc753cd8b90eaac0dae603c4ab94286061e71ab4a94a09dfb78452277adadc3c55ec75c33c10265d590fb840262776c8ba8459b9465b185f986694dedb5f166628543f44573950cf1dbe76d7ca8dd739af414d71cd4e085df6cc2c60e570c2820fc0eb86b55541f41b56405f229eadee408721ffcaff7eb2d1c93500b399033f65ad676dac9175260018748eba51356e12a65cdc19e5c96a1bc472a77c7bf23d9db23f021b2fdfe0ac17b2789fdc959b7884d0c43d1625841da09a6ad970e1f473a47df29f1ff4b08e2aedaa1c641641defe84bfd860e20dc81d2a55e6b6fd9dbb80b2a042cc812be4bbdd893610b58d10161334941eaa8062aba73a0623702febef5676b46821ca178f5aeb62430da3667df5b88a0e1d841854b22ec93a8ba21dd6c6d60d4e2e2a45d759a8b737fcb0048a3f7de2cf30e7d5477510a8322ec4f54d8f00521f9218bf151c52361420b14c859f940b5a07bf2e71e71d9c8f1a2088c4fc491e52fdbba48fb47d83fec438e1f033a92d92dd1f1bd5387d0be0703606ab4d5eb36f6a6906b43643d62af4a79222db0d076ab74cb25c8232c69c024446d418efa7b5406245cb1e02ecad366aeaa91f2169252eb0f5ba177ef3143bf8fbcfa3b32a409bdec9be83f0b2bba2b877a1f38a873e7367b4f78c18298818be5eb6b486d339742c609cd85ea95f79064464908e5198521e8137cc55cdcad6a8b6a0b46602b71d69c6fa36ef37cc07717d8ebc3fc373fd859c792b9c7df42392a0f26c87b6585596768bda86c16095f2ed031a7b971ae3047b45c4f8e47483e1dee9f9bf8f9ef3b3befdb0f71b5809fd81735ce0aad6636052a5089e212a6e940daaa6346f732f4f73787f49dde6e6690f6f7e947f9d160bb092ddee2e80a0a3aa29e826940956c8c9c5f9ae8520f02c148edfd281966591a5576d3abc0ecd5f6268a2f31390b1db5a3d86a55ae37c8c745a548adafbc903a3cd2649d89de28c84ef90d238b401639c13e33cb57e10f06d1070a80decf16d15fe990a5677b5720c79387b5734552dda2f8726f020c09a61ea7f7fd8ae029e73f639fd9c416a574f7666c5a6a1bea8391d1b5bbae0fa49a702b871fde61e7c938fae1bddfb7e37f0ad5a43aaeb61b5519fb808bff9ee517f0661fd76d5dbe6d55f4911f670bad14aba9d300d142df598d1a538ec9def49db25acd433c515647e247dda9f9d01df2575cba3061e617acd587ac50abcfefd1e4cc6614a1b35bd856c4c24a4afc550e142ee542e4b73efd0dd5116d7d3560e147e1277fa036c09d6672a7f79f167001e267fb61f9c0ab35a8f8cfa658756eebd50e0b0da8703401725a7e352c15bb2ef709e3a8b34a2c85b900a2ac43ff042d271c2a7bb3b801e427fc5eed9ad1ca6868735f1ee903b0d45f2d0dff63ebb620f1a8b86f75c98789c397be92e0fde2d04fd82f38517f1de91709dabde546c44cfeef15c4b1d49fa1f8421004e54b74aab4ac9b76ec6d7bc476aa9766b5991fe2381ee2b01d497e29fb454536b7d4144375282a8a698fff3e9ef6243b970f678d6a162ebb4bb7c4cfe09366c7880aa1ee09f035369df0bd99a46239fd11287fb11a6a33d7cb989f1e0dd9df4e3c384979b50bece57f2d6fd800314c5074d9285c26155209b4a05c44db206abd85866c9c2f6e1806833a70d024ed8b725aee79479ac9984c60593b5345c29ee85ed6ab93dac5a150342bbed17be40da42cc14d016b4e8db969c14de06f0d41cb4417292fec575ab2a463684c8b21a28a39c630e72fe64ac3db6df31155ad67291801a9d26cc996ecea9249815cdd07d144d2b9f46f2595407d9c507583d7afdab71b712e06a67ca71e95566d7575a995eecbd86b8c08f42f4c355bad7a7be00e2bc7d7528f6f87047b5afea1789e8e892ff575c93e6116c464a9a23a5f96d515cb91d59f4c7b4559b8690fb55b51f4a9949f49e7da6d55c10a954e0e0299a99fed77845f4acfee41d44c7a12b4478bc472f6d165229a1668f14054d4cc8c950f59d190f59371683a23b548f8d181868a9fd882ba9f945d8804aafd917fa0f26d07f27eddfb8205e28c16d58bf3b7ba794636cf7d7e111681d589a46e92d7d2526acedf491b8dcc719d24d2cb65522752110489d389cdf7fea13e67d5ba5cd8041259a045ed1ddeb01def56565259b0ad34784f78f12b1e609f6d75c7cd25d14d0f6e5c2c225c8332d4d26814ef17509299a024ef1fc24b67eb928ea55cf1fed1b469779a7bc9a590ab3988a051deff7432332965f72796205d5edeb88ac5c273d780eb87bec99799077d24a894a0ecca5d8e8b6ab6bf92ef82109aa05577f232547ea21fe5a27ce37b862aa91bc4676f36c7a83b8da074c71781981c28b8ca822c9a46a23d48a472084a75de05d0682300b02418c377ac4ccdc6475273435a6411a90956a1fa51411215cda310606c0bbf49571bc4eb84b2a8829ed6816f34f840dc33d495478125f5f680a26b531c4e533baccdd6f756d64a26e177daad1ae365c9658d502af5434ac3d914d5d23e5084e9837f1698a46557f621a4bd8a687d74fcf3c5d9d6f68d393e8bd0a49f7419be7ff73d65951462c129f275486b049459c4f4a8df23f0e1d299b62599b55fa20a658edab83329590d5441a3e43fa7cee84ee5c9e35f5079d20bd87e8fe539d7f5e54f549cbc18daa3e562bc383ebdbbe2a466b0c73527a5af23e431f02efc67d2f3d6e66765eade70df893d2655efcbc27cf1e2f5e04c7a3e7b1b8ca7445a645a5ad72c6429a60a6dac3f960b9c1ff614f5f53c83c9e8d6da0caf5939163d6cd019276553715ce5436f393a56b3bb9f76fd7ce1aa1a35aab3e696ad676aa383f65def2c8c3b742f461313b4b56fd033b21d02ab2e3286c5e805222062ce9695bc200b0ff10d605186760392328274f70c7d644216a5430a133abfdf20f64c97be911ba15735efc3430c1603b3e3da17306eedaa4b674237ad7e50cfe8d0d3202d0ba9636595808b5d34ab6d9dd97a1d3a5920420537bbb9cd1d6703259a941b402a98ad29ab96955d0bd8294977d3deefa520e31f24e1f9f5caa11946e54cf7f3e71fe7394a05fcbed30b502f1264d22ed04d4e2f933ff83d5e75dafbfd8f3ffca73e27448ea535135135a43da08a246a2dc35247759f42aad84b7a61e81795a5d2b192a135c099f5953cdad7e4cf0a54f065e7b5f586dd2e72bb40ab3c96b99af698763358015749562eb942672019234a2694a83636a88073db5b7461c32b5cdbcb2d224336274f5ba324892de05534952da4c112ea7b5b342247614241c13070d4a18a3a51c88651523a690565c20a9f88d1e46ca4030e9b5408d52ec7f47b6e845b16cab4cb8b9a3fdaea128dc68941a0ca38c15b48bccdaa44bc06ba1f0dcf1639dbb46825542994c04e43dd5e2a7583aea17455186744e56e2d12c136146e9d2565ceb7551749e287f848ecd0a62ad36dc242ab399a51b1a2515b46b5ee84ca0932338f4596a96dad00c680b805bc755871cdefd9b82a2b53b485e188510b62b3aa7c2f143df1fe803cef862ed76c4b5f89e060fd776c30768bfa5de728f5e25edc7651623fb2e391640ba9a62601c9aed98dcceb540f95eb6689fd35ae66d8d1f4897c278f36922e55a89e8abb2b8d01434bdf36583bf76d8d69d7530607069156a487d06b5b1783ab81490db5bea35e7c28ab454f8c01c124438e81ec26810c8851869836665eb7374be42f65b5c294b0555dd64874d79ba4d4159d4e75e606e7dbcbec94853a826bc2443049852842871a2138c94990de9d317fac6f6cb68e807af6f0dc6fde8708f7e50a554699f37a163ad01e18321bb83c12fe654a984a66a16db791116642f9c1fb8e3e1af943679e0a823b6a2b4de6d54e93a18f43eb5392dc32d43df4ad4fb41b45ebb145c17ded7136bf6337847c68df5b9adaaa46c4bf0fea0c2c1fe968281a0f36654c12539606759698b7a1542c5730ee664a139ad4be02e2139835a6768734cb12891f7b074bed7bede28b46207fc208e8976336c946627c91400a3ad9205cc7947ccf67340f50aa1d210cbd4db3b285391bd60f43ec51e4bbe8e0b42c7efce12fc24d09dbc39f0b897ea10b0bb613e8b5b2e3450e7e5e9aafbf792d1c8078ab775a55ef9023bc8409ee889744bf8d801b15b29ce60ea083628bf182a011bcf067809984b3bbcced0d0f25ef20c0268c1ae4e3e8f1e574ae2daa3d7842a37659a2644315ff36c30e2fc7a2405d9d8bd5b87655b6bc9507915a884c4b266194d5d58141178fbcacb7da91aa6d4306d028f43376057686acc757dfbe7aed5b6b0a1094ac582b586e13e221f1bc481d3fb682d99f337f1cbaedd26351fb316033f0e2d00512c73a4c9bd21ed096b4353860705e3b349ba0746e5913fe49b6b0f96d9dd541084b0ca1b3926cca67f31b7b0bd5a0d595bbccc3093755ed0bf2160464fd36e5a3c11b407ed81d2d48a56187b6ef0d547629bd48537703c33dd8a89db1c1a75dc1b48d892dec66092528f05ae7029acb79aec6c96abbb68517fba8fd01d3c958d8215edc076b5eda674696df86062da9e8f92deb46a8f2e69ab4738dfd9c96289c8db69cb16e6e6f265296651ecaea8ae62dec1ab80bfd601ee1468b45e5aed14001f604d184eed3a4fb0f85afe8bd8edd060deb5165f11c94a5085b486a7505eb81690830e1d87288c2d30f9e12ad08a51d753229bc824df0c01d5c1e300f131048dfbc22b8a90e21cc31b118697780a7ca57e2885fbc8cabbc3fec1be84a5f13568a97f9e58e1627c93670717da93076232329c01526adec92ce055acd4157f3d4c76f142c332ffaa5143f45279a941697dbac5eb552d9c3bcb8997458a58dc33d27e5bd2493895a093f5a3888f836441aebad03f325db12c2dfc8aa201a21412f892cc3daa43781fa6579b6f0bd54154beff6d711629ec43be066847673e8030acfb4b5b314086787ec3483e3a78ee94bd6bfc5325fba863347c99c0203dfb3de559ba9fd8fe252349559190b4b20ef4fb20ffb42817f1c892d2d5f1a1568f2cded18bce196286c057f46eabd961b26fa07a34b039ce13049a32d9627492c4b4d89425ed10f206c4aa8849f8a8f83ce8ff426307a2d6f52049945a8d7a2d75291c2b5bef5106c34e6f89809e820f55e1068921a61fa844b576c51d2bf71c94ab819a90339c5150916c8ff01bf309852780e4726867be25caa15f1fc3647a32f7cbbab34af5022c9d32f3d5f881e8e54f7a318c13c48634c768947db846a5b2cca124d94312d3b42e2395aff45abae4d6dd56722f3649dd532b4143b286cfb1b7b8be406b6138761ad6eb166ebe1e0840e474427a5c31a0afa888e7ebed49017d692732c5a5cca1933485a2eeac626390294925780b763c4a0dc705b32ec22de886ebdae458043a1ea910b2f1bae33b69dd0d95e17d5bffaf2b37777212dcd78449fbd7115b99ed18e09f00e4e02747efc7abe8332a640b31f6087b3d86e6b3db746589dade1532e7084344cd59acdb6a5980a4ad231dedc1b8874e467d5576ed36449469427ead5d0dee966455960d20c2dcdd061c43713f121c89dec17edf9bda3f54497e96e8868fd0831a7595ddb26ab97da0e5eba07b3438cf7097fe26581e4b4d4fcfdb7485636cf1d3dcb48a6f9de13627f3897d21a2e25b6bb46e8b66e37736b2948a1696418089f15c21a009c6cfb1f7ff80b5a1a17b02da111ae5ddd649770ef96db0a8adaffd0dca0adea4d55820567139468ce5d8ade840c5293e399e088b2938bec6c7f240fcc6b7cb8a9ca458e16e1589c6d21ededf082b0fb200b51d33e240535388eadeaaf2c5a68f8943fb1deb3a241453cce91df8bfdd0dbccaf2a5ab0eadb7676ef3a83126c7f050260d964d7ac152ef06695a119170b7cd2eb477454bd7260a380b960d05cbb0aa63304be1801c04d70bc141e506b4a13537ca937ddbb6d43f908dd43a379ed2d842958876e95adc34afa3d6c4b9e4cfa700b97a03e3924457acd0a8354b78ca4d07ace5267db55d7183f9cfdd0d45ed054702e036c9b156669aff19ecb9601e7cf852ec94bc7622361b97efce12fa4cb31cc8f9682decba21ed5c43136ea0c8ff1cd9da3690fd0329af772eba15a0d21dcca2d73f746e25d957362f5b937ec888d0f37e840c48e775891456e8b2bd768c6025a84962af461e6530d40000211044a194a956a73a42235a89224251d4d6840d55a94d780a8d7de2c6117797a190215496c3c940e9106e65a5342eaf8e1e016e6050291ac3bd9d72ee7da17094687130c9d67268c402dabcf4a981ea133a136d886a2c15b2120001c715b34598ed5ff184c1bb9044ec6729b2fb39cbda5dbcc1484193ce4082db7e19a311cd8e6fc490b1ff8b642256a356b8168760081e028532ca067a73c2d7e96586462e112b3d41f13220e77926984120d0af4c07c85bbd2bd0ebdc1192ab409eb263ab02e2bc5b23688eefb52229235a9042779b8a706c30cd16694b6f19e2985bd189eac255c7d5c331423fb8621e246ce7e8cca23ba53ddead4614ca011d72b15230d5aa8d2a1f53e9729ca1b2f43686e86042bdc7b5b0343f7a313639c2e3b107c10142070a83854df951b570c246c8449abfb1e8555de72c0b1fa0c1704511c849c3c0328373bfb48eeb6c4b5449523c913f6d88f3ffc1f46855850f8e0c71ffeaf247adb467d86167345e7a7355b25c268934d48835091149aa56175e2c62a6103d07822f89e359831ad4960611ed47e94d8a87a35dba223c5974202d61f813872726537769635f87fbedd751b384a5dee2e457ed17789b1c18c1245786cfe2488af46656811d0c080fd2cb7ba7aa72bbb22e59e5bee7b8bb34e759b631ace459f9d346d81fffa64e0785c42b9f2894bad26dbf5e1c3d2ca053c656da9662e519dadb3dc560c3896cb6517899303ce33cbb25bed76f2894d213cd09437b64ae147c787c5d6e8b0bc4494f11b50ea685cebac7a00bf1291250967695f673be8e71d804ed3bc5810022da05122155e53eb04a91d2ff6a09648f613c157c60fd42bd959d5c86d22c8619e6e9bb228d7dab959842e6436befd344368435f5b6c4660d1beb89a5c29a68fffd58ea089dc4345b16081a08f18da86c3eb82b35fd1d74783e56c8184884fdd12252d742f69d20459ab39f9c7ad8ddd9e45a2c3419e2a7e2ac13bb1790502b967e9e0c701b6e4161056bc075fbb029822568c5359270a00f51bd0014be38472580979a078018e9d9e10a1efb1591cd1249e4845d931064d4baccd031fd675a8488fb8b734f0411b439b41f32196bcde34f543964e17914dfe959aff6ac1a0c07aabe42887788ca1fce40ebc211944f6b2f0062c3ea37ddd54b738ada8e5c1ea36089723ce22325fdea7e37d8987fa2c56bae93624ae87bc4b1c17e5b244c3430c862d77d36be2d9d8513cd6d826912c876ad0a8158c560b4483b17fe925a88867b0f1fd53c5c48527272ccd5deb20a843ae992648b43d998334a81bc11523ee8038cf809dc9ed175b498c54a7c020916344c89355e6b4e73134132d4fb55ec2eaea2a2a610891c07c4b3b513484a228be84c22673b0b4961dc08d3db1b95b05d5a8b7c0040a32f854314b03489f7a78605e6cab7a4bb7679d493582367c2fafc45860980804c456b6a1a5eef349bae08dbc2cf11f3d036da1ff18ac8ef03401aea0ff742ab5664456d168268a22b505bff22d263132b67d97327d6c541a279e1b8939668057118364e40b537c0d9b51458e8a541fb60c96037c50a92c12da50f924ad3b54a76226c1768e2bedddac588280772690a5b895c451b0f155ec07e5079b856f2d7a395995197c9360f708b6e39fe1f9b22d5f679b5ee26a1e35214452f068b81f6c166db888a004080fb5cd71d8fc8911f8ba29d9e2fb909d282c4a30a36a319c6a56d7b62cf5ac3dd01f52b5a58e9584c4bc00d7477b86850e023a4dbe959b5f836a4b210f300562806a87a61e3ea59ad75513f7324245d54353484b6b840b1b20c881b683804c3fd0f4803faac8133522e706d953dc718448116550d891125c0b03713331d048950cdb32b20809ec5f2b4670093211bb706129c2bbc85bb89bd6b3443007f3dacadd1bcbd03bac90be0f6753e678f34888488a8a8a7a97486f494b1973d7be7eb407bc0116cd8d9630e2d5de7a8e0b15450a252c123b79445831521d197691159052eb1255535f24b2e648e1e6c9c07ec70cb66d3f55fa47b47c0af8b46f1890a30db7eb6d42952226eac0838c6a52a3801da4847258349620ad55a22921d2c71c059f2518b2e2d06399c120a3274395b78475e0b821ccf3d09b3e7ed43b865894e6d9165b7921a920d15e8f9684cb5732cfdfc2acf909134a4f8d886b5f120c392e52e6c1a7f9e02c292709ad081956217b862a12b8295ad014887548b0d6ef0402d9a45a2cab2d7ac26347338ac44c1a98c0842175d3b106b98f01753621e3d3d427e20e97d497e08d29be0343cc23a31245959c80f67e0fe82b4b1c03dec4abfff5fccb2f0fd669df3cfde2d9d7af5ff19f6bb72e61b074a4c7b629073898ee4664dd431f0c0336801900fbba2ad70187d33a0e8a1a848b2b875a5ade67f23d32a3c41aba8bad21c38637b5c54a330a10bd7203a8261c382e445062addcd341cb73754ebc9cec48bd203ca11b4952cefea4d8270f9046c41490f14d38425208bbe11592b54435d7dc949ea22431b1bab1b43a192d2960c18b92eadc825d81710fa134b5f425bee99d8c177f85d453db25508861e509a94ca95ea0c681249eb09887cddb2226c2ef9e77a9047ce7dfa2234b44778aea5a78e24aa069b5f0d5fd7555e6ccd56a7f795f752d246ea0639384b884f4a4d471c885d618a3f816057fdfbd5a8e0d8edb7a9b3719227a1d3a8b35b805a3661a1187c5031e760a6c46e12515ca4979891c8f6be418a0203b750ae592bff9406c90f619e184f0888631a0ac0f82bf71bd90c596a6005684e5bb43399612629a6cfc30dabdeb752ad6dee603d35036a2b335cc171c662a66acecbdc3ed47228745c6dbd24a68479d1568dc1e55e802dfe180ddc2b2021d6b05d1122c054734f539a4b29e3e1fd1e77349d451ca8cc9c84221f49d900ef1da70fc818c20078592a464b6ceb6d0fc38d629330379772ffc8e03efcd57b1a0ed2813b1bb687c43255b09ef04bf7d232a838b94469be8c71ffed32b92d6fe698bb35398b4ae4f702fa548522c7523ce575f38d978df50a7c59f07429b2c22e30d1a7958080acbf40b3a0c8b5492200e8c6fdb22f5606bde0116cade48ba1a8d8e92684758612173986be7298162112a2de5c07c1a2a25c34786c38281686a89b7457d5a090e6765d5f4a795ef19b10c6b1549596d4a28521f8112ba666783ec96c38bc415bd9f4ed5213d4c98dd9851a94170524daa6b3fca103392ba90d9b52004ed56440c328a75b276af16fcd1c72acb50df57a2ca3aeb646dc2d98796f05c3a609a4e9a5093a6d566e060aa765332bd671f731561671c98a70be07ab434654ef76f268dc43ab6acbf9fef072cacc7f04e4cd121a3bd0124251546c3d404161071b66d415fa5042f55a95b6aa4b4fa90bc92a6040d0620160a8aad37a8d1ae0948c0489943d4370b09224b76a5ecb8dab1fb96b48a15cfd58ff4c008832ec853ade01e9725f4ac39749cab19e07024daeed6a8614083e7a5335438d27e6ae948467be49972d976bbc2011d717c15ef45b1258c179d3a518f84f154a9d0dbdf84e25ea2f8c7cea9d0d2cbec525821a2caa321b8bc3024049c025c860887c7be15a4bd6fa3fc95f708225c1a6a0f2a2284a258b531e894902bd2ba3dc1609393ed546b453aa18335917d608b5be10d7854283851617f615a445a5182d61b2bf5e975470a70c50e646c1c088c2559110f5d2224455e996207487e41784a6aa52415da9c00114bdb145dbf18723af1d43b688f1e4a09f5199480f791f9777685c8fe242c3f1fed945e11fed370b26fc93f0bd51e63e219ababfa330fd340c2fd9d640935213a7cf640bd0edd26af9db6aa50429d46e2c9344653adc0dc60ee9418f7258f9bd04768572c972e6964c75ae1bc0bcc25f18a55091b86b7e3627afeb2b14955d6b5a91357d82a2b35eb91473dec2f4f358d9c0aefde5b1db94e5c081eb32e9898516bcb98299d639f6f8eb992cc2d5b6535b6c7210378db0d8bbd6560194746a258ab6299f95b082f50201150474d0da08b0537f9c680dd0595827504ded520853e2fcce873defb18ff414b3a6ecfac30bf738b2fbeec9b4f73040a75003ed05397cbe6c602b95e65972bc9f4696ecda52b3c5b106fb3009657398b916689d9ac6eeb2c41e43d4950f10b2b659b72ad2837d38f2431c8e65c0146e91133a728cd6d83b1ded88a3167298ebb110acf52dae27ee18a818ec1f7fa50a6a9f956203ce2128cdb299229d13347e5d2897cb5c9fc3e7260e6def19d2b0a77609e22a42160475be1a7916a028acaf88a091e3ef4d502dabeed5835e6d2bc92e1f5d0eb8e4e1e738cf9dd47e6695bbb4e7f26e42c58d7e87b0fe5cfcaa27823b00ee0fc48c37a81f7688c2afd0a3b11f4a0f69504350a3fd0aef5b0eb1675996f41190182735b376ecd0e2c4002241f4a880ba97eca28210a7545bf0f840fadfea835cf48d696dd8cc1209986ed09b59231b953506a95e653ec3fae26711ba1061a3bed220c745512dbd8bc04c45e93ce88db6182f4182afd5299173e1c34af864cfc9714cbf83dca12c2f9d99b0d653c1e884bbddd2e48adb7f838828e0dbcc3ddbb1b56bb0752b3b2cf683406c04b13ae237a25809b3c4ba45c01560817ed710669e6648d872af6b142951542cf470a806ffec00aa6add515d8150a47c3b7647e983e19d431faa7c1cef5a7a24d79001baa703253647b4a8c81c25c40e13bd155f2e12398aa2f6c4b0a7809c5b47401f564dadaef529d0c98299f45dbbe8bde78e65a241402ceca6bf8ea64c7f0b8b718317d0d96f86564b29b2d18a3d618e94e8c9f4536f8ce7c994093578c99ea4dc6bc9314a53c233f790fb8fcff4481f235de159820dbc422711919f2a9a7f5a07114e10900f2f266fa425e72f92c01b61bf34e0b7b4d65b53783fabe5d6428ed2ff77279ede4a5e09af86c4316e002798b566cb8a75ca22ee592b9a8fe9cb55f85bc363090db0aa31ffb3a25c44619d2046ac5eb3b901f687f3a799d8a368c800ab165e10ab7443b70693dc9678bdba0638b547f565c83e10778ac2508609d222b32f0d5c2f108bc7b7daf88212d491562a87872baf2da65744a93e1e33c15254e2df57b4072d0eb320733a22ccc95bbbd292bb03debedc655cb2c418c52478204744d7b50452685824a1cc818138fa8e6ad80fbe823544662a222681e41cb7eb301719a8c1bb0b7daf396246525d580c17d41be9a28a6492c6d5584d72b5d14b9cb1dfdcdfac615d7595516709e06258b17ed5d2cc2d9a506b596c47daca42b300712dd411d9b2a5981420112fefedd90798510bdacbca74dcce5a907d0ed288a83c6da6fa73d0de534b7d3dee4edb4779515e9b43799f6cae811d3debb77739c229491f52a846d0df1c7c62657120c0456a83583a8c041a498f98e8cd45a7e1098ad799b1e3cf0ad807466ba7d5d852921d590233b87a73ca26b5ae4fcb174ba04f6fc83db645bd69ed290e5da41b68356a909bcaac2d05b31a780ce25671df20075b92ca42d17a76d530d4fd666527f34da1d0340d6e841138c3205fef6970d9a01ed8b511316c9eced0b45bd2ca37ec7015a977711e604ca8070eeb9107bf3fcc86369e2f8c91a4c0e0fa3d63468f2ab6d7b5b2bcadba72ff2ed65a68486a71b34279c16e1b30a8e3ef0c21ae751d62f161348c8a0fd869dc824744201125df3dbdd6e36b5799094c80c6ecaaa7e88f58b9ac7fa574b436841ca25fc36033bc1cc9f7ef9e5ecf537df7cf96a8e1d4f05ca0c9b606292c599f1b0e7eeda32710a794d6ad6769ad66efcebb21302ca270254e07991af58166e32efa85c9424a8d1433184d6db5226007c00e0ccefe89fcb90c14fb580f631ef9096f6b9f2bacda752f19589efc8d924cd5639973bef89f713682e82c26e0d0c693acd9adc1cda11c44453d9ba0165d645a2f4de56a022103cddd2b2f2b883a721f0145e3ba19b546dbb6780e0d5a52dd4176dbf50ce25f7124ff30d723b96769de59945acbe5aa332435928d9156c253f0e8d746af83418757427ba9961f2e61e77d043dcb27cc04dc43a93221c3c1ba118fafad99867d61f934a76aca8b584da0244d602ea415a0a5f582329b46764b9ba56b916e7c6b15854e50d5c7bc5e6b7d8e73421c59322a4259d3319f33079565cd5516170d5f9f226c18ad117035e8000af84f594bd9a416124766359878f3cf41a4b5b86ec0492427d1c2448a20560c5a5cd7348bd7d52445c9eab65d74b5a87d63d04762e2c6a29942020276960708d1a0bf1aa4317976cfeddbfc8df039cc5ef1fc81f93c3c3b76ff58c66e9bb770f1991932424f5e5e6dffd93dd6cf42abbd9f09220786672d56e8a7c6305136901623f1a896d8485c58e0812269e4a455b01d52205bff7eefb7ecfa732ce908939d398c3cc97379a412f28339005c3b6159a44f626bde1911d2d46c3e5606c4fdce0fce47834188fd2f120b9383a73763c5c1e9d9ef5fa3d49056397b9dee4e87c7c31ba383e1b9f1d9c5f9c8f2ece4efb3d2d233403103383deafd1568825da0e609fcd62cc010d2d3a17b46598be7b8b3652d7ae00612faa6db642b2498d6ab9abb2bc0a9596be4769d89f2ee234fa5b1671baf8dfbd7e8f169ecd7b9393bf5511a7f1d1c9c5e2ece4f8cc7d5011a7c7a2513b6bf184e9c90ac8dc891669e3dd38b7110ad0d35371dee0dfa00216693bbb6615e2c3a878835c80b835b1a0499e21427e480d46d9fd408f3041148ca16b155fed085684304804e8f0a772d65bd31c855be14a81268c39d04930fc9c9df3008e7c62e6870b5735ab4302e7870014df1cca3c1e1e084a3497cbf770ab6220cd772f5d31310f60494e4c353cf49f1d7a83ee219e8654059b0dd232a9e31f471f777fcf210c782ecb2abea2f3c55dd7e024224be28eabc257f1758ff575bbdba617b560b8ab60d8e3966e04c0ab456e9ed0d2f2005b6d8b7451bec1d2b0f5a4549c4f56cabcd446dcf487e02656a00d170766aed7b11dc61c5b6b9ea22e4735004f7b209a703e414b8a08d58a1e3660140c0104641f49a32acf4a3e305fbb46b8acc24864a059ca37b3f287997bdee04cf8f4320209340e1af0985c3a9f106854c12531384fa4ef30460393557b398641dd519292fde43c879f944fe9ce8514b98369f1f8f0de597fef7ad1f878322d3e872ac55926c12374d7a849bd01afb89e1869bbaa08173f6b7fc80c45af80f0a213d369f81622cd1caf3cf51faec2c6e3fb54d8aaac9b997abb1d1dd6ef45737db0f3953804b44a2a97d2c667f1bbfa57a83e79b87432fd25baf1be9f636cda029563ea4dd8d462563b5b25abdebb773f43a91efffd94eae9df4aa9dae3e3a53b393a1e8e3e4ca99212a3dd79aa32774f7cad44296a3d17c07e53652cec296513a9271b679987a9253edb02848a17dd9129c8b32676adc0071235f5c99cb0eb84c4a595c17d2952ad64ff87bd82423e4823763b4022b25503c4372d9e0236ee7422e0b87d9621e4a3afcb0c5759434c6da58fe87a21ed71d8f8695412b215d282fc50f6f850b5b3da94c5b7d242225c9ec362881b33322356791002548be5c2db884346bffbaeb2ce0f08c548af23d446016ab6ca72495b0367824bc882c8ccafe8c406d0c345660cb73e30f29850dcba0f2e0fd729ca02262f360a3030fd44abc04a024a3b06e58aa26ca4d430c72e9369f255c3b0e554c3b03f585becf6de308417df885a4ca6c57c3e9f16be99caebdb8d9b98af9ebd7af5f48b67e6cfe6b7cfbf7efae5ece9d7af7ef7ece5b408058527e671e5b444cc936981fa6810f78f05497a322d5ed85b10ff26d3e2f146fe4958fe893e8e404e5b549c39be8419ad4119c6b6f13d232b73a0814c39993c06bfca554f4c537e22872c2e351e1d24962f83ae424dc6922464a0279e129eb154674cb364a367946b04c412d5f19ff7cd3c266be2ef4e9f1f7cd0162fc65f3b6d58e6b2b3059f9103e51b43fb1a865195a1c85c0d53ac4599644533b8bb2532f37dc36ee2dd52bd73de949fb4d4d1ce7c1c745f6aa73214533f25328dd8d682bd2e03101dd151a521f65c8ef93fcf23f51fd9c132f559b137c1144f516c41c0b58587c6acde38baaddfad29ba99a2cdb0dfe1220c5b19b5236302bcca0326150269c94497dc27ca14cb51202cb223a5d7000d9de8369ede4bd9b61b526ac7c1ab840725a957488301f0953a6c7d9065b46f036249ebb54bd1aa35bf05e3820432c45642adadd0cb4041ed00d077f6a242454ad19486d80fd659b16d5cfd903764c6fe625bdfc2ba44d28c8fe7a2786fe5cc49045e217d8caca9e4d6d47909c294426de28f893c3c097acd16ec0e21199a00ab0a04615ae849e6725afc16a6bb2f5c0f515a9b0791b49e9b52b30601734e7b5291ff6168dbd08a68697417b2a23ba5d72336a810c24231f6daa7ddba263475c09376ebbdcf052bdb67c5ec06c7a208d23c241000e96d9d2161e9483430faf89156d862d1cbba44b4a4891597843f828639787cb86784fca34deaf1e85e50a8b5970ea0c93e141abac39eed48bc9f67d19efcfd2cdab3bf9545bb58a4e3e1d1d1f2e2c36a7d3f8e37138ed213b07f7cadc19827e0402867d8ce870494202e12cc570b280b53949e201e92147d1f15b667699becedf1750516f565bfc2411254a2cb65ea765b91b492d0bd8fbdef58bd404be2a1b8609e4350486b19186fdd93c497ff879fa4fbe1d5e82461a8ff354ed2e9dfef249dffad4e5272717e7e76949c8ea293042c0350b8144b7c5fc1fcc7519c7da621ac27e83ff538b9499f1c06dfe7f121fee617acaef36461ebd5e343f9b7fc5e18ca33d41c7e321a8ece0647a3c1e8ecf161e70bfe14f8fc9fcac23d79d62487dfbefeecf161f884dfb736cc93c7610433229e4f1ee33f9d81f183c7ed50fd0f5bdc63b6a94a46c89bdb8dfb0425d425f36fda7bc267cd9446b7f7b5397c126355fe3e4f1e1f4643043e74d72cfec30fe4f9f97dba2d1a6e7d70c7d87f05fcf3eb231f677fc383383eee443e2ec241bc29ab3c9dd1e7eef57beaf52190036056fa6ef67bf2f5e46d4fccd7d93aed4ddea2c9df66d38d4e68a007d3ed1b44646541d41797cb7f7beab8a3058df404ea5d6e9ac1d9c1f1c082d7d24378acb5b970c1323d3d3e3a3a599e2ecf96e3e5e9323dbf383a3b3e1fa6c3c5727471727e313c1b9d9ca5e8b4a36777769315697933f3c5917b931e3b8a063a4e8d01edfe4d04025f243788b6b56789bd79d1d9bb37e985b0303ec4b9ef4d7a9002ec7b181ff2dea4d79e7ff4e6d0e3de9bf4f4c0f7fabdf600f526bdff9f9d78cc773c855d8526ed55fabd4bb4086a9a2a5bb00e69d82311548b295f94e96d6fd2fbeff8d67fc7b786622c0eee8c6f513c90c78a8e11be7e6b6811cc3ed02e9d05e4616753426e8556643f53fe9c2c8e12773e3e39b5178b61928c2f4eecf9381d2fdc519a2676688fc6c3453a1c0fd94e0d226da6f4eedea4e7ec913d3d4ddd687c7e6c4f876ee44e8627a3d128393d198f93d149ba3c3d1d1fb9d44b437f29980105dab2f58e462763bbb4c7478bc559628f97c7a3e138bd48ddc28d16e9f9e97278ec46a3633bc41d226c7b47e87a5bfba524efa16255afdfdba2f5db6c9515cd6c051136e99da57821dcf8e2d4bad3e4e274bc74a78b137bec8e6c9a9c8fcecf4e2e2e4e4ff9aed1e3da3bfd929b74a23290023b927f3c3e1abab345324e46c3a55d26364997699ab8e5e9f0e4e26cbc3c3d3d391a3b8b9080c4f85c3ad3809cb6bf756036a07714daf448eb04af8ff0a1f0bdee165c4811110ac5db9ec0219ec8d0ef69948723be7f336af7f1b73d06027a93de4f46e2da9e6c331aaf93de3d913876942b37b31ce8da2c3c84bde44112393d4b4e8fc627e7f674b904ef231d8f87c7c970787a96a6f6646ccf1727f67c880dc34b0ed8a2017a767c3abc38bf383e1da6c7e3e3a15ba6cbb3f1d970b91cd9d16838b6cba53d1d9f1d2d6956470a1e9bd49e9e2f5c321a2d2e8627e978719ea427e3c5c9854d4727365da627f668e99c3ddabdf4a0db7d7dd2bbb0cbd1c5321d2e2e86c776788ae7bac48d8f96c97879769e1e8d4e8e8f2ec6a38bbd1bedb6d19ef446a3b3f393b393a3e393e3d1e8f4ec6471727e9e8c86e747f6e4f8fc740ca3e2cc2dedf1deade27ecf98958bf374648fdcc5c8268b8575e72727c7e9c9c85d2c47e9f8f4687c7c767a912cf747d469653ce92d2e8ec6e9c9d1e9b13b49ddf1c5d1d00d47c3b3b11d8eed70949e8f47e9f9687c7ec265896737868021508e4fc6c7eeece8f8f8e2e4ec68747194a6e9e9a9b3e3f4f874e1ce4fdce2e4fce42cd95ba483a857dfa49726e767e767f66c915ea4cb34393a3f5d9c8ed2b3f1e2fc283982bc3b73a3f3b325c45240a6298b2e86cb137b717671b4bc582427c3e353371e2fec38b970c70b3b7267a7e7c999c5c35b401be033ae5dba0b777c34be38b7172717e9d28e16e9a93b3db2eed49d8ddc4992d8b13d1a259d6bdba5e0a9e5213a3b1a9edad1f1e9c9e9f9853b4dcf87c7cbe3d3a3b17576393a599c9e1f1f9d9d8d92f3f3ce8dee2ba2d09bf48e47cb2439592c1627f6d4ba336b8fce4ead3b4aec22b11767e9e9b93d39ba185b18a63fa71404ccc1e38b8ba3a3f3f422192e4f2f8e8717f6cc2e87895ba647e7cb93647131b62727e931a85aed1db13ebd49ef24395d0eed7271e6ac3d1e26e3938b853b191d2fc6e7a3d3e3d3c5e922b9b8b0e353db7bf7eeddbb9fd3ba6e7cdab1fdc7c1f627ad4cede5aef1ff8b0967f03dd925f617d1d4d2ac069f279d05de1e8575ff2ef37b87c2d19bf4b685523782f0b7793d930a29949e8a00ecfbbf1151cdbbc088b00b8ba437e9b5ec91a0d1ef70529018e8b5e6f190e23456882c6a0873b777cd88b52a93594793f47b9a9ddb9bb0b92e5c0aa1d82855e58ea10ef417ed9067427cd919f9afda1d47c3b03d98f23b5bd7973b7be376430e025bdacf6a698d50cfb4d23ddc1cf96697af787436383f3f391a5c9cb8c5e06478ba5c2e9374981e4325ecdcccfb8a77b986625ff9043c790a195fd12e0873f7b3f74848c9c27bb030dcdf6227dde15556a863b176b31d78076cccc8fb2401f36779d47e3d7e6a0af73be216db3ceff7ee3399f12d7cdb7b8febe5d656696691efa1f1489a4c3efe3b43a5c42a9d2d6e1b586368fa09cbd355777cf13385dac570d8116a47477f3568d10e07e70b3b1a8c174337582c96e7eefc28195ea48b9676f2cba0c5df49fd9769f1eab397cf5fbc36dfbd9df6aa6dc14c9ba6640858da6f4c41fabaffbbefff9140dac570783c3ebf374884193960efd15fce15e66cfe2c1ad3f97b10b20af1e2c2a533490ba03f01a8caf7b81669b1d380f5a7d6fb176b3404c8bce661ef694481a904c2d8220a77f7d1c97074311e2e86e333a0d8bea645706cefee5eab0749289d659542f10d7f96e4bf188eba4768f433253f39e3a1e4c6af14f8bfd454c043235df86ded2a65bf000fd8a1c6ef2ca93b839b3c5a8e68e94b13605e729e8e2e46e3f1d920191d2d0627e36438181f8dd2c1727c7a9c5e2c4fdc597a727708a1db6df7af77c2a581efcc49d94f715de1bc928fe4d2199205ea98d27f313c6af7cadddfffbcdd70d6e5c61ffd920ec7c9b66eca351dd119180d7e499226895b1dbbe3c1793a1c0dc6e3c5c9e0cc2dce4ed3e5c5c5f9821e8fcd735914feebfcfc224987ee6c301c1f8f0760d30fec799a0e96c74767a747c3d3f4882b03a2265c223818f297a748b64e0be0a2cd1696f5e1a1f917fc7462de4e7bac2fc70c89d9ba9ef6260626dcf0ddb44059542dc4fe89b1ec8a28b4195ceac185076fa7bd642dd9923b32bcbf7f6fb9f5c34753a422990758e207f2888372db6cb6cdc3470cc9944b7df28116659865a9f9e4934fccb4576cd70b574d7b8fc8c8dab9faa1798b78d19da3663bae59dda459f1e0ad2fc539cbd2c9fea3faa633293a2586037f376581a307d3deb337a89058a6a80d61fea7bf8b7b9335337cfaf011013a092cfd4dd25bde9f4372f1537a02c1a05fdf08fce27c476ab649244d79e58a99e06062f1ec18cebfc22efea562b2dd37dd64a19f32be7f9defe6d9a77268f1d72c3db770e287a9b3a727a727c38bb3d48e9264985e9cb9e5f1110ca8fb0057ce9ae07f6c668ea9849c43d7769bac5c3aeb7ee13f9fc9f6defb528e55b8cf29fdaf9acca2d9ce777078cac60247d3879e025ec3cc472bfa5f6a6cb291fe4b8eeeddbbfff1ff00eb394a50991d0100', '2026-12-26 11:14:56.974052+00');
INSERT INTO public.chunks VALUES ('D38_cBnqWbMFTpnN0BvM_xHJnpRfPxJh4eZi3nzbW2Y', '\x1f8b0800000000000003014202bdfd5041434b00000002000000089b09789c95cb310ec2300c40d13da7c8ce1282ebda1242882b7082387515a416a3d4dc1f7a84fee54ddfbb6a04a13c4c15215741152e09930e20334dc899681655e004a17cbd598f0feddee25576ee8bd5b234dbfc16cf2353a60bf2184fe95fa8b6ae2f773db084e7bb7cb6661e7e7af82f129b09789c95cb390e02310c40d13ea7704f93856c124223aec009e2b1a320cd609431f7078ec06f5ef57532432e81d8520a057dec1453b591c9f5ee11aba3e8cf882e3732edad4326dc78ea800bfe583659db36e4d02bb85c8b2f21d50c27fbcdacb2ef0f55fe6331f7677b1d43d47c0085cf2f34ee018067789c9bcd389b714218a3d9c470232133056d0320e0e20ace4b2c28cec82fe102007d91083120789c030000000001a906789c33343030333151f070757461d85170434de9e0ca53d9a7bede4f9ed6e0e425c9b2c110229f9c9f979699ce6093abfcd92f69eec3162ddd9bbfaf890bfbf3def386aa28484cce4e4dd12d4a4d2b667836f7d1ec4d17af397b776bae2b8fba71e8494ff044003bab2b3bb501789c2b4a4db352284a4d2bd6cf484d4c29d6cf4dcccce3020052bb075aba08789c35cc410a02310c46e175738a39821710048f31b8889dbf63219d0c492a7a7bdb85cb0f1e6fcd6a7850329cea35d4be45ad71bc615ef558aecb8552a982a61b86c23a283dd9260a8b0f89ee2c6228fddc38e0ff6ced0e1bef83dbacefe3f0a184c65506f3e44d34b3bcd4837e03bf2f3c30789c030000000001183cd308abfa58136ff75216896397a09d3366e2cc0499b042020000', '2026-12-26 11:14:57.062344+00');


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
-- Data for Name: event_pages; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.event_pages VALUES ('5b1e3cda-8780-40e8-bbf4-985c202e2616', 262, '\x1f8b0800000000000003ed9d6f6fdb36bbc6dfef53183a2ff6c64a24eabf070c28ba0ea7c0ba054d9e67c0598a82a268474f64d2a3a82445916f76de9d2f76405996c53b3695745d968d028c36966c91bc7893fcf19692ab2c1633ff9b024bbc987d766afabbb3f0e70e96cec2411e8a5d1fb928bef0fd851f2ea2f0c447d1ff3873674de5152f9c8523717d7dbaa6758d57d4993b1b2cf0ba76169f9d529d4dd3942c69ecbb0922b91b7a4be4e64b2f7273e417248ad36c19a86f497aa7ca3baf28dd946c75c9ce5fbf7f7b7631fbedf3a5231a76e92c2e9d552967f56d29c9d5ccfd9dcc6eb9b8fe6e46c9159f714667df7346bf9ba9cfe0a298f56f085faf4b39737f5fcf7e51c7dacfe3ba2ce8ecfbefdfbf79f5c3bb3727eb62fbd95ae25a5dfbd2b99fab7229aef9b6e89acfa6d7f4faeaaf4b677ee9d4f8531b64ef70416797978de72d49fb9fe75d3af71fd458e3057516ceef0d6dd46069ff2f9cc5125735bdbfffe69bb258cc903e82d15347702db16c6a6d00778716bb02e70e15820b67c19aaada951be8e506a67263f4b47237826eb028d9ea70d1a15e7468281af9e1c3a22bbe7a3861618a3d942789ebe551e686699eb8b9ef53978645b68cc30ce70176e64e456f68e52c9c922db933776a4937cec2a9312b727ed796b49d1017ceb9c442cee4159dedcfaa16aa73a2614c356fd7a2486f51f4555a44bd344872af70d322c06e58e4a99b2759e406384ba28ca00245c9d1162da924575a7b7e5447daf608bae17529b9f8646852ac3729363429f2e397d84905676ad4158dc0b2e4ec5ded2c02e4efda97e8ed4b4ced4bd217d965871a98c4bb06a67a03d3a73630c7b5ce05eac0eb765976164e484954e46981d208859997664190538ad22c0abda240c45b1624c850eecc9d5c6046ae9c85b3c625ebe32bd3ab9799aa973d76c82c1122c88f7297529cbaa14f3d17fb05716984fd25f28294c4c151fdc91525d7bc915a17bc560767bcd906d9b2ac686d1834be0778cc33342bcefc17daac0381e57b5edf48089d26ea4c527ded209c2dcbd5af58b0edf230583d9af51a8b4faa72bca07733c29baa98312e67cb9215b3bcc9f38ade0abc9971363b7b75f1df27b3b7ac96b8aa86e76e4b7935fbc41b31fbe57cb6c1e41aafe86c8d195e5171323ba7743859cc36820afa7b53d6a5a4f5627625e5a65e9c9e164a48bea1a23ee11bca707942f8fa94a86a9d12ce08ddc8fab4bb46c956ffa55de664b6adff6d5955b3a6de169837aca8a8d68a92b567d6143359aee989129c4a5c56b5be5afa80107c132240b9055d73495f732605afba35fb945c61b66ab9e0c0da5d9435ceabf66c4dc50d153fe3b58a899c0aa966a772ab791b186fdb1e8dfc7ce927898ba365ec8684466e4a70e8a265b4f4a84f223f52c144d94d29385b5326d5d7b4160216f14d309286813e6aae04c5856a9a90a04ddb53fd28f27c8c72e42ddd4c6d69920cfb6e16a2c04d97a947e3305b4689a757b47616bf7d8635772a4e70e5cc1d72abde9daafd4cbdc1443552346d5ffeba3bf49ef3f622c34f7db8ff3077e89d1478ab82d2b9ae776a3eb2924b2eae69f1a3e0eb9d984a3289c9152d2ef845dbf0fd990d1694c9074705bd29e9adb37054ab3757744d05ae3a3c55b522aa8ff7956cdfbe61920a5abc92fbabf0ff5022f797bd2a6bb54ebddbb2ef06af4a86b73da370b83a13fca62ca81884547bdc5938ab8d74e393c0c5b51267de6de44ab67ab35c72d197480455175455f0932c45691067e1dc6936c5a1c38212cac827787817ef9f1df969a32a5a161575ee955652ad55a76de5da1143bb91df75537daac2f2d447a7283e15bcaa78235d2d525d3f74a3d07d4c579efca7e6ec483091aafc371575db078e77e227c9899ae5b9285b49f950c29a3782a866dcd4aab2eadb98bd226aa6faa114aa7fd8a691ce428a86cebb8171de7da78b9e1565f2e7925cb376bc0f0ebee7557f6055cab76a75e9de0e3f5be04fb9a0f8fa0ddbce1fe0f099e02b81d767826ff00a6f4349a9d76f88e68e6c0453a3e5c37d3f3380ad826fda2b3c9819c6b629bbd5fbe026c5074cef9ba03e4dfc83931295b264abfab48bcd03b3d353067dd76ddd45d5357693f559d5ac4af6b668d53b184ccf32abe1cd46f01b5c9df1aa246a25e7cc550b23ad157decced6efdb79a79d029a9a0a15bedbb574f7bd7e50d23b4905c3d5790ff78c4a55a80aedbaed435a4b511225eefddcc1449637f48c8a75d98ed533c115dbec62f1d844736c62520b6049e84549c5ee12549b8a7a66e966265e5538e71d35b513e0e75d12a0a04bdc54b2bdeabe0347a7be8f7a813d997c54ebb068da39b90786b9b36e2a59be52a3b69b7fe9dda62a4929df6fbbe11756a91d84421bce7055ca4fbbefeec21eecfb7cd3c62f43e8c85a7c0c339e1ef40f26ea6d1f3bbbcefeb1c22b306980ad9d6fdadb6508ec5d1bc10c30f1a4e1da0876003e022f77939cf86e9ee4891b1629f20b4449e22fb773be5aa91bc1f60baae0bc3ff2d8eb9492aebbc9a0fdf1dfdb859e71f913c7c596ee76d360c9dab9598d276d266c3f220e2ca984af371595430a186e15f47802db50dfb40fcd423d9e54d50f76863a310809358bbceb33d950ef2873938c2237f7b1ef7ad8cba33ccce33c287abddf3e21e34d389394c9760eed8a6f93e0532e7c7a59f97a642e5c8d8e8fb4a23b026981a19f60da14433fc56441a6cd32fdac32ffc269f82953e7f13af5731ac85df9a6e45516650fe7b4be6dd3ac36cd6ad3eb05be9e6956d3e797e798deba917ec1af297bcd1bb64fab986ab6bb5909f2dbe8787e3b3af18203b72b9b078f1b6c8fa8e94fa528da7ad5dbcc3969d3596f8787bdb9c31b393810cd1dc925aefaef453d7a2290a746c7f3d4d1899f7a0f2b2bcb35cc527787169fbbbbba0bd5a9db3b378b10a5fd5656b5c06ff77acda6bd7b768559515fe16bf5152feef7a27eeacd9d5a25e8fafbc2bbeac33bc3c7f3be0fabff587256933066c59b3b4a9a36dbd72d34f48e12378f0b8a9759ec6611cadcd0cb43372761e46674893284494ea3585dbc4b3ef4bb0622ca8d3c6bf3687d68a952dab45ac9d49da5ab995b91d9b7cfb6707c7b38b3b1115ce511b62b65ec87d93095d6b07259d2569bf63663b339ba6bea1af86ab71ddfafa20dbb66fc963943119eadd54e9b9459ad045da9f4d32fedc8e9331977a57cdd26090e6fe18ecd63919f782f8dce549dfa7103ee26a0e37713a2131fdc5a7c3c9d4d23e74b47ce50debff7c0f1f451e33d69c80ccf062f73e96f6bb61b5620158f8ea7e2a31304b36adbc4a05425ff4badf75f2b23fe4405f61568cb53e0d0ffb02788f96351a43dfaab28251d85943ea1fb8b76c6bb9f3b15aee55f5f8b9647d48d627a277f2d59c16f9d058ad250ddf7df8500b825828edf1279180298101572a7024bfa53b92ee5e1bb22fbd3ea5da57edade6556b7e0d4330eeac8cf83db4e8c8b35ae54b6bb3aaf9ad5feb66439ccccd79470560c53f582166d21dbb7252bca9bb26870d516de7f6d4359d1dd3d7f4f5bf5fb022acc2edaa9aacbd2ee2ade7d6e7f6eaf1fc8ada3e3b9f5e80465d117115ddfc5bb0549d41f539c27184588c4240a977e94a3224a92659ce5c1127b619b66dfddc968ef1ff5d980a3bb990825e98ba30094a4bdd6e026003a7e13e088d6bd90a79d366758c85745f1ec9396aacddb27f7e45ba606cc628f4520118f8e27e21f2bc805bd933fd04ae2972d48d15671a152450679404e0f1dcfe9d9284f0036fe8169e36fa13c20d51098520d16ca03521981299561a13cf0597cd38ed54279c0ce2330ee3cec9307507960a472fbe401d01d3c19baffd9f2004e0efe3827ffa3e401d41c4cd4acc903a83998a879284f08a8399ca859930750733851b3260fa0e670a2664d1e40cde144cd9a3cf0b76c276ad6e401d41c9aa839f053dbe401d41c9aa8d94279003587266ab6501e40cda1899a2d9407507368a266fbe489003547266ab6501e40cd91899a2d9407507364a2660be501d41c99a8d94279003547266ab6501ef8876e266ad6e401d41c4dd4acc903a8399aa859930750733451b3260fa0e668a2e6a13c31a0e678a2664d1e40cdf144cd9a3c809ae3899a35790035c713356bf2006a8e276ad6e401d41c4fd4acc903ffd4e444cd9a3c809a632335a3037f03e9b1bf73891ef93b97ea5711b45f5608f6bf231003888d8d101b1ef8adc57f766702888d8d106b9d3c0980d8c408b1f6c90320363142ac7df200884d8c106b9f3c00621323c4da270f80d8c408b1f6c90320363142ac7df200884d8c106b9f3cf0cfad1b21d63e7900352713356bf2006a4e266a1eca93026a4e276ad6e401d49c4ed4acc903a8399da859930750733a51b3260fa0e674a2664d1e40cde944cd9a3c809ad3899a35790035a713356bf2408ba3899a35790035a713350fe5c900356713356bf2006ace266ad6e401d49c4dd4acc903a8399ba859930750733651b3260fa0e66ca2664d1e40cdd944cd9a3c809ab3899a357900356713356bf24063d2899a87f2f8de038bd3899b7581a03daa3791b32e103434f52676d605827ea8de44cfba40d016d29bf85917089a577a1341eb02419b436f62685d2068a2e84d14ad0b048d0dbd89a37581a04b9a3791b426900f49da9f485a170892b43f91b42e1024697f22695d2048d2fe44d2ba4090a40d0eeb760a0449dae0036fa74090a40d8ee1760a0449dae0476ea74090a40d1ee1760a0449da60386ca540d096d437fa92da28102469a317aa8d02419236baadda28102469a3ada68d024192361a24da28102469a37da08d02419236fa03da28102469a3a99f8d024192369afcd928102469a3cd9f8502419f3fdf68f467a34090a48d567f360a0449da68f667a34090a48d767f360a0449da68f867a34090a48d967f360a0449da68fa67a34090a48db67f360a0449da68fc67a34090a48dd67f160a04bdff7ca3f99f8d02419236daffd928102469a301a08d024192365a00da28102469a309a08d02419236db005a28102469b31160185a27102469b315a085024192369b015a28102469b31da07d02413f40df6c0868a14090a4cd9680160a0449da6c0a68a14090a4cdb680160a0449da6c0c68a14090a4cdd680160a0449da6c0e68a14090a4cdf680160a0449da6c1068a14090a4cd1681f609043d027db349a08502419236db045a28102469b351a085024192365b055a28102469b359a08502419236db055a28102469b361a085024192365b065a281024e9119742fb0482243de253689d40d0a8d01f712ab44f2048d2235e85f60904497ac4add03e8120498ff815da271024e911c742fb0482243de259689f4090a4475c0bed130892f4886fa17d0241921e712eb44f2048d223de85d60904cd0bfd11f742fb0482243de25f689f4090a4471c0ced130892f48887a17d0241921e7131b44f2048d2233e86f60904497ac4c9d03e8120498f7819da271024e9113743fb0482243de267689d40d0d0d01f7134b44f2048d2239e86f60904497ac4d5d03e8120498ff81ada271024e9116743fb0482243de26d689f4090a447dc0ded130892f488bfa17d0241921e7138b44f2048d2231e87b60984a0c7211af138b44f201f0a3491b42e1082024d24ad0b1440812692d6050aa1401349eb024550a089a475816228d044d2ba4009146822695da0140a3491b42e5006059a485a13087a1ca2118f43fb0482243de271689f4090a4473c0eed130892f488c7a17d0241921ef138b44f2048d2231e87f60904497ac4e3d03e8120498f781cda271024e9118f43fb0482243de271689d40d0e3108d781cda271024e9118f43fb0482243de271689f4090a4473c0eed130892f488c7a17d0241921ef138b44f2048d2231e87f60904497ac4e3d03e8120498f781cda271024e9118fc3030211bede5454d242d3439d6a75f9b4a1aace3b1555431edf88aedacee237d58ee935bdbefacbf9307708679232e92c7efb30776a8985a4c52bf9ae6e7f0337456910671152bfacdcc73a3c1ba0ec7efe0c934057d30b7e4dd96bdea83ab3a6aa466ab61bedd0b0138d18761e18ed9d3aa6b18e5794c977b4aef18aaaeff3820a2c4bce76756d278075bdfa5844799c14695c0498865e4e52bc0c294e718a7c44719c2a81e89daa9f2aef0ad7eaf2cb92e1ea2366f52d156df5d65c7c7a5d4aad888256e50d5533c7f6fdef0dadd5f97a77e0482f07ca780968a9bef02c9d7bbc4efb1e84fbd61147d1033d38ec9ed3e2af5cc81e1902bb95ec1d2ee8ecfffef7b2f13ccf73f692c09daad943344abe7009fb33c25a6fd25f18e37ab4bdd0996c380ee0eedbec8b1aa75aa76f5b772a55d9ff6ac741b32930ecff3f5f837d05daf2b8c455ff432b4ced2cd4145db24d237707542a8f6072458bb7c3c3bba3bf8a5252788637727040dd56ef81ec17ed94eafb0ad7f24135d45d1ead1afe1fae4664ac851a5fd56b152477f2d79215fcd659a0280d3def7e1f0530c560367f4d90160598101577a7024bfa53b92e657d300cf6a7d5bb4afdd4f631e18aa5e7db233fe335dd0530e3628dab77aafee755b3da1dde8872cbb2dde0a484b3627080085ab48574b3092bca9bb26870d516de7f6d4359a16411bc7a4f5bfdfb022acc2edab96afbbeaf78f7b9fdb9818230076176874dd1a171a4fe399758d2537285d9ea0f0fa3fe7aeaebcb52d4f25f4c1d1b4cc66aa43d79c0ddab4bdf94753b873a018d8338cc909b25397543b4f4dd2c88023788829020e4a12ca3ce4029988c30dbc4a607679c5a62d9d45f49a6edc506a29445a5d5186607ccbeadb0c68d604716c62f9b18db25f5290b4455aaf5a1ebe12ea439ef8f3c05376a67f19b8d0bf987aef9ff2ee9adca0574dbe97dec38c31ea64270f1a0ccc13543adb8616173a768b622aa4a449e3f0843988331bae3c62108435c5f9f922b4aae37bc64520734f5018a428fc461e2a22ca26e18a5919be18cb83859e61e0dc32c5be65fb034afcbe2a20dda25ae6a3a77b643b62d76509b4717bf2c2bf56505eb4551769debb75d4fbb772d763582bdde97f4a86fed8586b91ca3cbee41a1bbb0188a3c16297df1d0c316193d6ce3347c58fcba1f94a093a328ca233fc95c1aa5d40d732f76b334cbddd48fe29014458671b11f8ce7edd27ac9ce5fbf7f7b7631fbedf3a5231a76e92c2e1d4aaef84cdef2d9f7f2967f375b9572868b62d6bed99ebb1294cebe6fffbb74ee3f741384b350a3b251556bff2fbac0d8b71e6ecc8c06b5075b6f12bf2bf488f2700764f47e8db32776bc685897b93b58382471a3af6a02b65fcfb22e6222cb1bd575db1f7eacf04a2d081ff643077a9f22a3f76912870f97ca438991afb650c671ec267118b8794c33378f723f42a997a671feb485d2789ddd4209160dc6e54f1c176dd3fa9828d999e02b41ebfa31eb4604d68d6ed91bac183a9542a75564745a4d92034eab8fc8533535157b0c808a67899b101cb81853e4a6345c4645e02f932ce9157ffb8499699f61dc23ac9aacfeac394b5df523ade89a32b98df5e399cd247e98d9fc9a392f63d01dafd33e1a20791b6d6593e44b133c533c1c8f87e1d9af96e936cf6a4fce0fa99af53103f73e46a7dd34081e2e89cd03146976991a2d11121c4d8480ac4b34d7532a613498f120241b8d6fd334faa2198ff0f51ab3e2cd1d254dbb01e9c29cde51e292220dd32023ae8772df0d031ab8290a53375aa60126411aa5792b47d5accac14a5313516ee4199657830e52a5380be7342fd9698eebab995b91d9b74f0adc6f550cdcb657b9e5e2bade60d2162f38a175dd46929f6549a4e610de08d28e60562e4bdab6ef5ca9d16c8eae595d255f918ea3f7e3b061d78cdf3267d89027d5dc51630baf5682ae5432699bdada8943ef4af9ba05cac38be0d15199aa3f54f9c266e93445fb0886bb0fa333719a055f384bdb1dc34389fefa10f6f4f8f59e14bcc3b3c10b5d5254cd76010e9da591d1593af3a3bfea96835183c7dc720861aefff812f7e85b0ee664ffdfe79603b4cf4646fb6c1805d32d871982fedac8e8af9dc57f00cdc247a299baa5a6855e3cec7198e030da5d67f181edc7577d6822c9967118c6599c167e1824282d10c9d2c8cb6214215c64cfffd04416872f0e4db238dcf720ccee18fdb80ff6e0733c34319a9c79fb8410d83d34f10367f464ffb00474de4646e7ed0cdc31fd331e96787c386f9bf217c6b41e5d2f9358b4b8878913a38b78967a7f5b6289e14312c767fec7a202faa73c2401add291d12a1d46c1442c3304bdd491d14b3dcb0e8ea3bfe743127e12a0244d0b17852475c32088ddd4cf32d7235ee8050526a11f0d1e3980a6eac868aa9e65071f2779d68724a0cb3932ba9c3fa8f1333c24f1acf77e6c5ac0bff2c311f026d7b1872350980cc20f6e270d1ef2f1891f794f7b38222669ec7969ee464186dc3040d4cd095dba71848b2449bc22cc8b2f58921ffb70c4238bef1e7308b4c71c82473e1c81b46fa1630f47402f7a64f0a23f22f4173e1cf1ff998026327a430100');


--
-- Data for Name: events; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.events VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', 1, '2026-12-26 11:14:56.268+00', '{"method":"task/message","params":{"id":"7d282996-c21b-49c0-912d-f953d8f4e6d4","text":"Waiting\nSCRIPT [{\"run\":\"touch allowed\"},{\"run\":\"touch allowed\"}]","mode":"queue","queued":false}}');
INSERT INTO public.events VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', 2, '2026-12-26 11:14:56.268+00', '{"method":"task/status","params":{"status":"queued","error":null}}');
INSERT INTO public.events VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', 8, '2026-12-26 11:14:56.536+00', '{"method":"task/log","params":{"id":"1499e9e7-b105-4c91-bc22-6df65fbc89dc","level":"info","step":"checkout","message":"Check out the files","state":"done","durationMs":50}}');
INSERT INTO public.events VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', 1, '2026-12-26 11:14:56.206+00', '{"method":"task/inherited","params":{"item":{"key":"message:888cfe61-72cb-40f2-bf05-b21dc5689f3e","id":"888cfe61-72cb-40f2-bf05-b21dc5689f3e","seq":1,"updatedSeq":18,"at":"2026-12-26T11:14:54.125Z","threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","turnId":"01a2b20f-930b-7bc1-b7b7-4d821d2ec71f","status":"completed","type":"userMessage","text":"Sleeping\nSCRIPT [{\"run\":\"git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q\"},{\"reason\":\"so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so \",\"say\":\"Made \\u00fc\\u0000\"}]","mode":"queue"}}}');
INSERT INTO public.events VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', 2, '2026-12-26 11:14:56.206+00', '{"method":"task/inherited","params":{"item":{"key":"log:aea02b77-0b59-48b7-b11e-e4d9f649ab3a","id":"aea02b77-0b59-48b7-b11e-e4d9f649ab3a","seq":4,"updatedSeq":6,"at":"2026-12-26T11:14:54.214Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"sandbox","message":"Start the sandbox","state":"done","durationMs":321}}}');
INSERT INTO public.events VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', 3, '2026-12-26 11:14:56.206+00', '{"method":"task/inherited","params":{"item":{"key":"log:e0837b0d-8d3a-4db8-b795-3a9759c2d257","id":"e0837b0d-8d3a-4db8-b795-3a9759c2d257","seq":5,"updatedSeq":7,"at":"2026-12-26T11:14:54.214Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"fetch","message":"Fetch the repository","state":"done","durationMs":376}}}');
INSERT INTO public.events VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', 4, '2026-12-26 11:14:56.206+00', '{"method":"task/inherited","params":{"item":{"key":"log:f22c215b-eea8-41e0-a1dc-e5a1f2038c63","id":"f22c215b-eea8-41e0-a1dc-e5a1f2038c63","seq":9,"updatedSeq":10,"at":"2026-12-26T11:14:54.594Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"checkout","message":"Check out the files","state":"done","durationMs":100}}}');
INSERT INTO public.events VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', 5, '2026-12-26 11:14:56.206+00', '{"method":"task/inherited","params":{"item":{"key":"item:01a2b20f-930b-7bc1-b7b7-4d821d2ec71f:exec-b6deaf96-9529-40b4-bc45-9ef292acbe56","id":"exec-b6deaf96-9529-40b4-bc45-9ef292acbe56","seq":22,"updatedSeq":23,"at":"2026-12-26T11:14:55.180Z","threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","turnId":"01a2b20f-930b-7bc1-b7b7-4d821d2ec71f","status":"completed","type":"commandExecution","command":"/bin/bash -lc ''git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q''","cwd":"/workspace","aggregatedOutput":"","outputTruncated":false,"exitCode":0,"durationMs":0}}}');
INSERT INTO public.events VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', 6, '2026-12-26 11:14:56.206+00', '{"method":"task/inherited","params":{"item":{"key":"item:01a2b20f-930b-7bc1-b7b7-4d821d2ec71f:rs_8ab7a252c6c54f15b2d577f69b3fa040","id":"rs_8ab7a252c6c54f15b2d577f69b3fa040","seq":26,"updatedSeq":229,"at":"2026-12-26T11:14:55.295Z","threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","turnId":"01a2b20f-930b-7bc1-b7b7-4d821d2ec71f","status":"completed","type":"reasoning","summary":["so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so "],"content":[]}}}');
INSERT INTO public.events VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', 7, '2026-12-26 11:14:56.206+00', '{"method":"task/inherited","params":{"item":{"key":"item:01a2b20f-930b-7bc1-b7b7-4d821d2ec71f:msg_d5b67d86d3ae40bc8af4ea8a8212ea68","id":"msg_d5b67d86d3ae40bc8af4ea8a8212ea68","seq":230,"updatedSeq":232,"at":"2026-12-26T11:14:55.344Z","threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","turnId":"01a2b20f-930b-7bc1-b7b7-4d821d2ec71f","status":"completed","type":"agentMessage","text":"Made ü\u0000","phase":"final_answer"}}}');
INSERT INTO public.events VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', 8, '2026-12-26 11:14:56.206+00', '{"method":"task/inherited","params":{"item":{"key":"turn:01a2b20f-930b-7bc1-b7b7-4d821d2ec71f","id":"turn:01a2b20f-930b-7bc1-b7b7-4d821d2ec71f","seq":237,"updatedSeq":238,"at":"2026-12-26T11:14:55.388Z","threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","turnId":"01a2b20f-930b-7bc1-b7b7-4d821d2ec71f","status":"completed","type":"turnEnd","error":null,"durationMs":501,"changes":{"files":1,"additions":1,"deletions":0}}}}');
INSERT INTO public.events VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', 9, '2026-12-26 11:14:56.206+00', '{"method":"task/inherited","params":{"item":{"key":"message:555b5179-e58e-4b06-989b-81564cdd9aad","id":"555b5179-e58e-4b06-989b-81564cdd9aad","seq":240,"updatedSeq":245,"at":"2026-12-26T11:14:55.684Z","threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","turnId":"01a2b20f-9666-7643-b6e9-b5b15280886b","status":"completed","type":"userMessage","text":"Second\nSCRIPT [{\"run\":\"echo two >two; git add two; echo three >three\"}]","mode":"queue"}}}');
INSERT INTO public.events VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', 10, '2026-12-26 11:14:56.206+00', '{"method":"task/inherited","params":{"item":{"key":"item:01a2b20f-9666-7643-b6e9-b5b15280886b:exec-cd84839c-02b1-43e3-8248-5f83ac3858be","id":"exec-cd84839c-02b1-43e3-8248-5f83ac3858be","seq":248,"updatedSeq":249,"at":"2026-12-26T11:14:55.885Z","threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","turnId":"01a2b20f-9666-7643-b6e9-b5b15280886b","status":"completed","type":"commandExecution","command":"/bin/bash -lc ''echo two >two; git add two; echo three >three''","cwd":"/workspace","aggregatedOutput":"","outputTruncated":false,"exitCode":0,"durationMs":0}}}');
INSERT INTO public.events VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', 11, '2026-12-26 11:14:56.206+00', '{"method":"task/inherited","params":{"item":{"key":"item:01a2b20f-9666-7643-b6e9-b5b15280886b:msg_79f6446968d143728d2c985096252ad9","id":"msg_79f6446968d143728d2c985096252ad9","seq":253,"updatedSeq":255,"at":"2026-12-26T11:14:55.967Z","threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","turnId":"01a2b20f-9666-7643-b6e9-b5b15280886b","status":"completed","type":"agentMessage","text":"Done.","phase":"final_answer"}}}');
INSERT INTO public.events VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', 12, '2026-12-26 11:14:56.206+00', '{"method":"task/inherited","params":{"item":{"key":"turn:01a2b20f-9666-7643-b6e9-b5b15280886b","id":"turn:01a2b20f-9666-7643-b6e9-b5b15280886b","seq":260,"updatedSeq":261,"at":"2026-12-26T11:14:55.992Z","threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","turnId":"01a2b20f-9666-7643-b6e9-b5b15280886b","status":"completed","type":"turnEnd","error":null,"durationMs":247,"changes":{"files":2,"additions":2,"deletions":0}}}}');
INSERT INTO public.events VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', 13, '2026-12-26 11:14:56.206+00', '{"method":"task/base","params":{"baseCommit":"4ec5db8d28524908933bee289540dd2c0fdc392b","branch":"main"}}');
INSERT INTO public.events VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', 14, '2026-12-26 11:14:56.206+00', '{"method":"task/forked","params":{"taskId":"5b1e3cda-8780-40e8-bbf4-985c202e2616","turnId":"01a2b20f-9666-7643-b6e9-b5b15280886b","changes":{"checkpoint":"6c86008b-5392-432e-bcef-65ad7770d4bd","files":3,"additions":3,"deletions":0}}}');
INSERT INTO public.events VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', 15, '2026-12-26 11:14:56.206+00', '{"method":"task/status","params":{"status":"completed","error":null}}');
INSERT INTO public.events VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', 3, '2026-12-26 11:14:56.307+00', '{"method":"task/status","params":{"status":"preparing","error":null}}');
INSERT INTO public.events VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', 4, '2026-12-26 11:14:56.318+00', '{"method":"task/log","params":{"id":"9b9edacd-3164-43a3-aca4-832bd938baac","level":"info","step":"sandbox","message":"Start the sandbox","state":"running"}}');
INSERT INTO public.events VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', 5, '2026-12-26 11:14:56.318+00', '{"method":"task/base","params":{"baseCommit":null,"branch":"main"}}');
INSERT INTO public.events VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', 6, '2026-12-26 11:14:56.494+00', '{"method":"task/log","params":{"id":"9b9edacd-3164-43a3-aca4-832bd938baac","level":"info","step":"sandbox","message":"Start the sandbox","state":"done","durationMs":172}}');
INSERT INTO public.events VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', 7, '2026-12-26 11:14:56.494+00', '{"method":"task/log","params":{"id":"1499e9e7-b105-4c91-bc22-6df65fbc89dc","level":"info","step":"checkout","message":"Check out the files","state":"running"}}');
INSERT INTO public.events VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', 9, '2026-12-26 11:14:56.652+00', '{"method":"configWarning","params":{"summary":"Codex could not find bubblewrap on PATH. Install bubblewrap with your OS package manager. See the sandbox prerequisites: https://developers.openai.com/codex/concepts/sandboxing#prerequisites. Codex will use the bundled bubblewrap in the meantime.","details":null}}');
INSERT INTO public.events VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', 10, '2026-12-26 11:14:56.652+00', '{"method":"remoteControl/status/changed","params":{"status":"disabled","serverName":"berth","installationId":"39e045d7-5fac-434b-b2c3-86778081e117","environmentId":null}}');
INSERT INTO public.events VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', 11, '2026-12-26 11:14:56.701+00', '{"method":"task/status","params":{"status":"running","error":null}}');
INSERT INTO public.events VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', 12, '2026-12-26 11:14:56.71+00', '{"method":"thread/started","params":{"thread":{"id":"01a2b20f-9a16-7741-84eb-405fffcd0d31","environments":[{"environmentId":"local","cwd":"/workspace","runtimeWorkspaceRoots":["/workspace"]}],"extra":null,"sessionId":"01a2b20f-9a16-7741-84eb-405fffcd0d31","forkedFromId":null,"attachedToThreadId":null,"parentThreadId":null,"preview":"","ephemeral":false,"section":null,"sectionEnteredAt":null,"projectId":null,"historyMode":"paginated","modelProvider":"berth","model":"gpt-6.3-astra","reasoningEffort":null,"createdAt":1798283696,"updatedAt":1798283696,"recencyAt":1798283696,"status":{"type":"idle"},"path":"/berth/state/codex/sessions/2026/12/26/rollout-2026-12-26T11-14-56-01a2b20f-9a16-7741-84eb-405fffcd0d31.jsonl","cwd":"/workspace","cliVersion":"0.177.3","originator":"berth","source":"vscode","canAcceptDirectInput":true,"threadSource":null,"agentNickname":null,"agentRole":null,"gitInfo":null,"name":null,"daybreakEnabled":null,"daybreakProgramPropagationEnrolled":false,"turns":[]}}}');
INSERT INTO public.events VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', 13, '2026-12-26 11:14:56.728+00', '{"method":"thread/settings/updated","params":{"threadId":"01a2b20f-9a16-7741-84eb-405fffcd0d31","threadSettings":{"disabledPluginIds":[],"cwd":"/workspace","environments":[{"environmentId":"local","cwd":"/workspace","runtimeWorkspaceRoots":["/workspace"]}],"approvalPolicy":"untrusted","approvalsReviewer":"user","sandboxPolicy":{"type":"externalSandbox","networkAccess":"restricted"},"activePermissionProfile":null,"model":"gpt-6.3-astra","modelProvider":"berth","serviceTier":null,"effort":null,"summary":null,"collaborationMode":{"mode":"default","settings":{"model":"gpt-6.3-astra","reasoning_effort":null,"developer_instructions":null}},"multiAgentMode":"explicitRequestOnly","personality":null}}}');
INSERT INTO public.events VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', 14, '2026-12-26 11:14:56.781+00', '{"method":"thread/status/changed","params":{"threadId":"01a2b20f-9a16-7741-84eb-405fffcd0d31","status":{"type":"active","activeFlags":[]}}}');
INSERT INTO public.events VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', 15, '2026-12-26 11:14:56.786+00', '{"method":"turn/started","params":{"threadId":"01a2b20f-9a16-7741-84eb-405fffcd0d31","turn":{"id":"01a2b20f-9a4e-7432-92d9-c816ea90f156","clientTurnId":null,"rootTurnId":"01a2b20f-9a4e-7432-92d9-c816ea90f156","items":[],"itemsView":"notLoaded","status":"inProgress","error":null,"startedAt":1798283696,"completedAt":null,"durationMs":null}}}');
INSERT INTO public.events VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', 16, '2026-12-26 11:14:56.804+00', '{"method":"item/started","params":{"item":{"type":"userMessage","id":"01a2b20f-9aa0-7ba2-9b0e-bbe6d75f2f23","clientId":"7d282996-c21b-49c0-912d-f953d8f4e6d4","content":[{"type":"text","text":"Waiting\nSCRIPT [{\"run\":\"touch allowed\"},{\"run\":\"touch allowed\"}]","text_elements":[]}],"startedAtMs":1798283696801,"completedAtMs":null},"threadId":"01a2b20f-9a16-7741-84eb-405fffcd0d31","turnId":"01a2b20f-9a4e-7432-92d9-c816ea90f156","startedAtMs":1798283696801}}');
INSERT INTO public.events VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', 17, '2026-12-26 11:14:56.817+00', '{"method":"item/completed","params":{"item":{"type":"userMessage","id":"01a2b20f-9aa0-7ba2-9b0e-bbe6d75f2f23","clientId":"7d282996-c21b-49c0-912d-f953d8f4e6d4","content":[{"type":"text","text":"Waiting\nSCRIPT [{\"run\":\"touch allowed\"},{\"run\":\"touch allowed\"}]","text_elements":[]}],"startedAtMs":1798283696801,"completedAtMs":1798283696801},"threadId":"01a2b20f-9a16-7741-84eb-405fffcd0d31","turnId":"01a2b20f-9a4e-7432-92d9-c816ea90f156","contentTokenCount":null,"completedAtMs":1798283696801}}');
INSERT INTO public.events VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', 18, '2026-12-26 11:14:56.865+00', '{"method":"task/usage","params":{"usage":{"inputTokens":10,"cachedInputTokens":0,"outputTokens":5,"totalTokens":15}}}');
INSERT INTO public.events VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', 19, '2026-12-26 11:14:56.927+00', '{"method":"task/timing","params":{"timing":{"queue":39,"fetch":18,"sandbox":212,"setup":1,"handshake":322,"model":68,"spare":false}}}');
INSERT INTO public.events VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', 20, '2026-12-26 11:14:56.927+00', '{"method":"item/started","params":{"item":{"type":"commandExecution","id":"exec-73ff30f6-c9cd-4e71-9510-003d795c8eff","pluginId":null,"scriptPath":null,"command":"/bin/bash -lc ''touch allowed''","cwd":"/workspace","processId":null,"source":"agent","status":"inProgress","commandActions":[{"type":"unknown","command":"touch allowed"}],"aggregatedOutput":null,"exitCode":null,"durationMs":null,"startedAtMs":1798283696920,"completedAtMs":null},"threadId":"01a2b20f-9a16-7741-84eb-405fffcd0d31","turnId":"01a2b20f-9a4e-7432-92d9-c816ea90f156","startedAtMs":1798283696920}}');
INSERT INTO public.events VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', 21, '2026-12-26 11:14:56.931+00', '{"method":"thread/status/changed","params":{"threadId":"01a2b20f-9a16-7741-84eb-405fffcd0d31","status":{"type":"active","activeFlags":["waitingOnApproval"]}}}');
INSERT INTO public.events VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', 22, '2026-12-26 11:14:56.931+00', '{"method":"request/opened","params":{"id":"872eefdf-4569-4ac8-89f5-e56a476e437f","method":"item/commandExecution/requestApproval","params":{"kind":"command","threadId":"01a2b20f-9a16-7741-84eb-405fffcd0d31","turnId":"01a2b20f-9a4e-7432-92d9-c816ea90f156","itemId":"exec-73ff30f6-c9cd-4e71-9510-003d795c8eff","startedAtMs":1798283696920,"environmentId":"local","command":"/bin/bash -lc ''touch allowed''","cwd":"/workspace","commandActions":[{"type":"unknown","command":"touch allowed"}],"proposedExecpolicyAmendment":["touch","allowed"],"availableDecisions":["accept",{"acceptWithExecpolicyAmendment":{"execpolicy_amendment":["touch","allowed"]}},"cancel"]}}}');
INSERT INTO public.events VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', 23, '2026-12-26 11:14:56.931+00', '{"method":"task/status","params":{"status":"waiting","error":null}}');
INSERT INTO public.events VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', 24, '2026-12-26 11:14:57.074+00', '{"method":"task/checkpoint","params":{"id":"52ded35b-e6ee-47bc-b63a-60dfb0642b60","turnId":"01a2b20f-9a4e-7432-92d9-c816ea90f156","midTurn":true,"changes":{"checkpoint":"52ded35b-e6ee-47bc-b63a-60dfb0642b60","files":0,"additions":0,"deletions":0}}}');
INSERT INTO public.events VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', 25, '2026-12-26 11:14:58.351+00', '{"method":"task/checkpoint","params":{"id":"368d8c12-255d-4ebc-a36a-8535d2a1a914","turnId":"01a2b20f-9a4e-7432-92d9-c816ea90f156","midTurn":false,"changes":{"checkpoint":"52ded35b-e6ee-47bc-b63a-60dfb0642b60","files":0,"additions":0,"deletions":0},"turnChanges":{"checkpoint":"52ded35b-e6ee-47bc-b63a-60dfb0642b60","files":0,"additions":0,"deletions":0}}}');
INSERT INTO public.events VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', 26, '2026-12-26 11:14:58.351+00', '{"method":"turn/completed","params":{"threadId":"01a2b20f-9a16-7741-84eb-405fffcd0d31","turn":{"id":"01a2b20f-9a4e-7432-92d9-c816ea90f156","items":[],"status":"interrupted","error":null},"endedByBerth":true}}');
INSERT INTO public.events VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', 27, '2026-12-26 11:14:58.351+00', '{"method":"task/log","params":{"level":"info","message":"The task has gone to sleep while it waits for your answer. Answering wakes it."}}');


--
-- Data for Name: git_credentials; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: idempotency_keys; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.idempotency_keys VALUES ('12ohx7u-j9986g-3ibvmd-t660f4', '9e1245efbd32a26558c5ac8c545d98e8079580bbc4d3a971dce2e1be238bf51d', '5b1e3cda-8780-40e8-bbf4-985c202e2616', '{"task":{"id":"5b1e3cda-8780-40e8-bbf4-985c202e2616","title":"Sleeping","ownerId":"00000000-0000-0000-0000-000000000000","sharing":"private","status":"queued","seq":2,"error":null,"pendingRequests":[],"usage":{"inputTokens":0,"cachedInputTokens":0,"outputTokens":0,"totalTokens":0},"changes":null,"baseCommit":null,"branch":null,"undone":[],"workedMs":0,"runningSince":null,"activity":null,"startedAt":"2026-12-26T11:14:54.125Z","repo":"http://127.0.0.1:44059/repo-FqxAht.git","ref":null,"environment":null,"model":null,"effort":null,"approvalPolicy":"never","demo":false,"forkedFrom":null,"attempt":null,"unread":false,"queuePosition":1,"createdAt":"2026-12-26T11:14:54.110Z","updatedAt":"2026-12-26T11:14:54.125Z","archivedAt":null}}', '2026-12-26 11:14:54.110039+00');
INSERT INTO public.idempotency_keys VALUES ('1bjc0ik-1urakc6-1chthja-1ciwlz9', 'e9a5d4e951146a5e82a6ff335b4190b5dc33188f161b35d2b73ed3281ee58250', '5b1e3cda-8780-40e8-bbf4-985c202e2616', '{"task":{"id":"5b1e3cda-8780-40e8-bbf4-985c202e2616","title":"Sleeping","ownerId":"00000000-0000-0000-0000-000000000000","sharing":"private","status":"queued","seq":241,"error":null,"pendingRequests":[],"usage":{"inputTokens":20,"cachedInputTokens":0,"outputTokens":10,"totalTokens":30},"changes":{"checkpoint":"e240c647-295e-4585-9a9c-a7fb0e4499fb","files":1,"additions":1,"deletions":0},"baseCommit":"4ec5db8d28524908933bee289540dd2c0fdc392b","branch":"main","undone":[],"workedMs":805,"runningSince":null,"activity":null,"startedAt":"2026-12-26T11:14:55.684Z","threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","timing":{"queue":39,"fetch":428,"sandbox":101,"setup":6,"handshake":306,"model":180,"spare":false},"repo":"http://127.0.0.1:44059/repo-FqxAht.git","ref":null,"environment":null,"model":null,"effort":null,"approvalPolicy":"never","demo":false,"forkedFrom":null,"attempt":null,"unread":false,"queuePosition":null,"createdAt":"2026-12-26T11:14:54.110Z","updatedAt":"2026-12-26T11:14:55.684Z","archivedAt":null},"messageId":"555b5179-e58e-4b06-989b-81564cdd9aad"}', '2026-12-26 11:14:55.682041+00');
INSERT INTO public.idempotency_keys VALUES ('1c2smm8-1bseqw4-1hc7jzu-c1apne', '74a83b8367c0149e2d307b85132e7d66d0481720244f51a81e40a0caacd5f408', '9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', '{"task":{"id":"9191c97f-2c89-4d0b-8e26-4ad8ddd610ae","title":"Sleeping","ownerId":"00000000-0000-0000-0000-000000000000","sharing":"private","status":"completed","seq":15,"error":null,"pendingRequests":[],"usage":{"inputTokens":0,"cachedInputTokens":0,"outputTokens":0,"totalTokens":0},"changes":{"checkpoint":"6c86008b-5392-432e-bcef-65ad7770d4bd","files":3,"additions":3,"deletions":0},"baseCommit":"4ec5db8d28524908933bee289540dd2c0fdc392b","branch":"main","undone":[],"workedMs":0,"runningSince":null,"activity":null,"repo":"http://127.0.0.1:44059/repo-FqxAht.git","ref":null,"environment":null,"model":null,"effort":null,"approvalPolicy":"never","demo":false,"forkedFrom":"5b1e3cda-8780-40e8-bbf4-985c202e2616","attempt":null,"unread":false,"queuePosition":null,"createdAt":"2026-12-26T11:14:56.193Z","updatedAt":"2026-12-26T11:14:56.206Z","archivedAt":null}}', '2026-12-26 11:14:56.193302+00');
INSERT INTO public.idempotency_keys VALUES ('102dg42-17bsvi2-1fllbh2-1yqo8ps', '024bf0165b9955f45459df2ca057eee39ac8c1ab971789f13d0a99ee61f1192b', '9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', '{"task":{"id":"9191c97f-2c89-4d0b-8e26-4ad8ddd610ae","title":"Fork","ownerId":"00000000-0000-0000-0000-000000000000","sharing":"private","status":"completed","seq":15,"error":null,"pendingRequests":[],"usage":{"inputTokens":0,"cachedInputTokens":0,"outputTokens":0,"totalTokens":0},"changes":{"checkpoint":"6c86008b-5392-432e-bcef-65ad7770d4bd","files":3,"additions":3,"deletions":0},"baseCommit":"4ec5db8d28524908933bee289540dd2c0fdc392b","branch":"main","undone":[],"workedMs":0,"runningSince":null,"activity":null,"repo":"http://127.0.0.1:44059/repo-FqxAht.git","ref":null,"environment":null,"model":null,"effort":null,"approvalPolicy":"never","demo":false,"forkedFrom":"5b1e3cda-8780-40e8-bbf4-985c202e2616","attempt":null,"unread":false,"queuePosition":null,"createdAt":"2026-12-26T11:14:56.193Z","updatedAt":"2026-12-26T11:14:56.240Z","archivedAt":null}}', '2026-12-26 11:14:56.240795+00');
INSERT INTO public.idempotency_keys VALUES ('7vd9wj-177kx45-kzz3fo-1opqnz3', 'cbe7e9b3f23057ac72b844d2253a435ec55d92f4fb076d6196bbe6734a135d60', '41e7e9a7-9235-44dc-bee3-1005ee2bc466', '{"task":{"id":"41e7e9a7-9235-44dc-bee3-1005ee2bc466","title":"Waiting","ownerId":"00000000-0000-0000-0000-000000000000","sharing":"private","status":"queued","seq":2,"error":null,"pendingRequests":[],"usage":{"inputTokens":0,"cachedInputTokens":0,"outputTokens":0,"totalTokens":0},"changes":null,"baseCommit":null,"branch":null,"undone":[],"workedMs":0,"runningSince":null,"activity":null,"startedAt":"2026-12-26T11:14:56.268Z","repo":null,"ref":null,"environment":null,"model":null,"effort":null,"approvalPolicy":"untrusted","demo":false,"forkedFrom":null,"attempt":null,"unread":false,"queuePosition":1,"createdAt":"2026-12-26T11:14:56.261Z","updatedAt":"2026-12-26T11:14:56.268Z","archivedAt":null}}', '2026-12-26 11:14:56.261693+00');


--
-- Data for Name: invitations; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: items; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.items VALUES ('5b1e3cda-8780-40e8-bbf4-985c202e2616', '"log:aea02b77-0b59-48b7-b11e-e4d9f649ab3a"', 4, false, '{"key":"log:aea02b77-0b59-48b7-b11e-e4d9f649ab3a","id":"aea02b77-0b59-48b7-b11e-e4d9f649ab3a","seq":4,"updatedSeq":6,"at":"2026-12-26T11:14:54.214Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"sandbox","message":"Start the sandbox","state":"done","durationMs":321}');
INSERT INTO public.items VALUES ('5b1e3cda-8780-40e8-bbf4-985c202e2616', '"log:e0837b0d-8d3a-4db8-b795-3a9759c2d257"', 5, false, '{"key":"log:e0837b0d-8d3a-4db8-b795-3a9759c2d257","id":"e0837b0d-8d3a-4db8-b795-3a9759c2d257","seq":5,"updatedSeq":7,"at":"2026-12-26T11:14:54.214Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"fetch","message":"Fetch the repository","state":"done","durationMs":376}');
INSERT INTO public.items VALUES ('5b1e3cda-8780-40e8-bbf4-985c202e2616', '"log:f22c215b-eea8-41e0-a1dc-e5a1f2038c63"', 9, false, '{"key":"log:f22c215b-eea8-41e0-a1dc-e5a1f2038c63","id":"f22c215b-eea8-41e0-a1dc-e5a1f2038c63","seq":9,"updatedSeq":10,"at":"2026-12-26T11:14:54.594Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"checkout","message":"Check out the files","state":"done","durationMs":100}');
INSERT INTO public.items VALUES ('5b1e3cda-8780-40e8-bbf4-985c202e2616', '"message:888cfe61-72cb-40f2-bf05-b21dc5689f3e"', 1, false, '{"key":"message:888cfe61-72cb-40f2-bf05-b21dc5689f3e","id":"888cfe61-72cb-40f2-bf05-b21dc5689f3e","seq":1,"updatedSeq":18,"at":"2026-12-26T11:14:54.125Z","threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","turnId":"01a2b20f-930b-7bc1-b7b7-4d821d2ec71f","status":"completed","type":"userMessage","text":"Sleeping\nSCRIPT [{\"run\":\"git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q\"},{\"reason\":\"so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so \",\"say\":\"Made \\u00fc\\u0000\"}]","mode":"queue"}');
INSERT INTO public.items VALUES ('5b1e3cda-8780-40e8-bbf4-985c202e2616', '"item:01a2b20f-930b-7bc1-b7b7-4d821d2ec71f:exec-b6deaf96-9529-40b4-bc45-9ef292acbe56"', 22, false, '{"key":"item:01a2b20f-930b-7bc1-b7b7-4d821d2ec71f:exec-b6deaf96-9529-40b4-bc45-9ef292acbe56","id":"exec-b6deaf96-9529-40b4-bc45-9ef292acbe56","seq":22,"updatedSeq":23,"at":"2026-12-26T11:14:55.180Z","threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","turnId":"01a2b20f-930b-7bc1-b7b7-4d821d2ec71f","status":"completed","type":"commandExecution","command":"/bin/bash -lc ''git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q''","cwd":"/workspace","aggregatedOutput":"","outputTruncated":false,"exitCode":0,"durationMs":0}');
INSERT INTO public.items VALUES ('5b1e3cda-8780-40e8-bbf4-985c202e2616', '"item:01a2b20f-930b-7bc1-b7b7-4d821d2ec71f:rs_8ab7a252c6c54f15b2d577f69b3fa040"', 26, false, '{"key":"item:01a2b20f-930b-7bc1-b7b7-4d821d2ec71f:rs_8ab7a252c6c54f15b2d577f69b3fa040","id":"rs_8ab7a252c6c54f15b2d577f69b3fa040","seq":26,"updatedSeq":229,"at":"2026-12-26T11:14:55.295Z","threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","turnId":"01a2b20f-930b-7bc1-b7b7-4d821d2ec71f","status":"completed","type":"reasoning","summary":["so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so "],"content":[]}');
INSERT INTO public.items VALUES ('5b1e3cda-8780-40e8-bbf4-985c202e2616', '"item:01a2b20f-930b-7bc1-b7b7-4d821d2ec71f:msg_d5b67d86d3ae40bc8af4ea8a8212ea68"', 230, false, '{"key":"item:01a2b20f-930b-7bc1-b7b7-4d821d2ec71f:msg_d5b67d86d3ae40bc8af4ea8a8212ea68","id":"msg_d5b67d86d3ae40bc8af4ea8a8212ea68","seq":230,"updatedSeq":232,"at":"2026-12-26T11:14:55.344Z","threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","turnId":"01a2b20f-930b-7bc1-b7b7-4d821d2ec71f","status":"completed","type":"agentMessage","text":"Made ü\u0000","phase":"final_answer"}');
INSERT INTO public.items VALUES ('5b1e3cda-8780-40e8-bbf4-985c202e2616', '"turn:01a2b20f-930b-7bc1-b7b7-4d821d2ec71f"', 237, false, '{"key":"turn:01a2b20f-930b-7bc1-b7b7-4d821d2ec71f","id":"turn:01a2b20f-930b-7bc1-b7b7-4d821d2ec71f","seq":237,"updatedSeq":238,"at":"2026-12-26T11:14:55.388Z","threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","turnId":"01a2b20f-930b-7bc1-b7b7-4d821d2ec71f","status":"completed","type":"turnEnd","error":null,"durationMs":501,"changes":{"files":1,"additions":1,"deletions":0}}');
INSERT INTO public.items VALUES ('5b1e3cda-8780-40e8-bbf4-985c202e2616', '"message:555b5179-e58e-4b06-989b-81564cdd9aad"', 240, false, '{"key":"message:555b5179-e58e-4b06-989b-81564cdd9aad","id":"555b5179-e58e-4b06-989b-81564cdd9aad","seq":240,"updatedSeq":245,"at":"2026-12-26T11:14:55.684Z","threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","turnId":"01a2b20f-9666-7643-b6e9-b5b15280886b","status":"completed","type":"userMessage","text":"Second\nSCRIPT [{\"run\":\"echo two >two; git add two; echo three >three\"}]","mode":"queue"}');
INSERT INTO public.items VALUES ('5b1e3cda-8780-40e8-bbf4-985c202e2616', '"item:01a2b20f-9666-7643-b6e9-b5b15280886b:exec-cd84839c-02b1-43e3-8248-5f83ac3858be"', 248, false, '{"key":"item:01a2b20f-9666-7643-b6e9-b5b15280886b:exec-cd84839c-02b1-43e3-8248-5f83ac3858be","id":"exec-cd84839c-02b1-43e3-8248-5f83ac3858be","seq":248,"updatedSeq":249,"at":"2026-12-26T11:14:55.885Z","threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","turnId":"01a2b20f-9666-7643-b6e9-b5b15280886b","status":"completed","type":"commandExecution","command":"/bin/bash -lc ''echo two >two; git add two; echo three >three''","cwd":"/workspace","aggregatedOutput":"","outputTruncated":false,"exitCode":0,"durationMs":0}');
INSERT INTO public.items VALUES ('5b1e3cda-8780-40e8-bbf4-985c202e2616', '"item:01a2b20f-9666-7643-b6e9-b5b15280886b:msg_79f6446968d143728d2c985096252ad9"', 253, false, '{"key":"item:01a2b20f-9666-7643-b6e9-b5b15280886b:msg_79f6446968d143728d2c985096252ad9","id":"msg_79f6446968d143728d2c985096252ad9","seq":253,"updatedSeq":255,"at":"2026-12-26T11:14:55.967Z","threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","turnId":"01a2b20f-9666-7643-b6e9-b5b15280886b","status":"completed","type":"agentMessage","text":"Done.","phase":"final_answer"}');
INSERT INTO public.items VALUES ('5b1e3cda-8780-40e8-bbf4-985c202e2616', '"turn:01a2b20f-9666-7643-b6e9-b5b15280886b"', 260, false, '{"key":"turn:01a2b20f-9666-7643-b6e9-b5b15280886b","id":"turn:01a2b20f-9666-7643-b6e9-b5b15280886b","seq":260,"updatedSeq":261,"at":"2026-12-26T11:14:55.992Z","threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","turnId":"01a2b20f-9666-7643-b6e9-b5b15280886b","status":"completed","type":"turnEnd","error":null,"durationMs":247,"changes":{"files":2,"additions":2,"deletions":0}}');
INSERT INTO public.items VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', '"message:888cfe61-72cb-40f2-bf05-b21dc5689f3e"', 1, false, '{"key":"message:888cfe61-72cb-40f2-bf05-b21dc5689f3e","id":"888cfe61-72cb-40f2-bf05-b21dc5689f3e","seq":1,"updatedSeq":1,"at":"2026-12-26T11:14:54.125Z","threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","turnId":"01a2b20f-930b-7bc1-b7b7-4d821d2ec71f","status":"completed","type":"userMessage","text":"Sleeping\nSCRIPT [{\"run\":\"git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q\"},{\"reason\":\"so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so \",\"say\":\"Made \\u00fc\\u0000\"}]","mode":"queue"}');
INSERT INTO public.items VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', '"log:aea02b77-0b59-48b7-b11e-e4d9f649ab3a"', 2, false, '{"key":"log:aea02b77-0b59-48b7-b11e-e4d9f649ab3a","id":"aea02b77-0b59-48b7-b11e-e4d9f649ab3a","seq":2,"updatedSeq":2,"at":"2026-12-26T11:14:54.214Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"sandbox","message":"Start the sandbox","state":"done","durationMs":321}');
INSERT INTO public.items VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', '"log:e0837b0d-8d3a-4db8-b795-3a9759c2d257"', 3, false, '{"key":"log:e0837b0d-8d3a-4db8-b795-3a9759c2d257","id":"e0837b0d-8d3a-4db8-b795-3a9759c2d257","seq":3,"updatedSeq":3,"at":"2026-12-26T11:14:54.214Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"fetch","message":"Fetch the repository","state":"done","durationMs":376}');
INSERT INTO public.items VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', '"log:f22c215b-eea8-41e0-a1dc-e5a1f2038c63"', 4, false, '{"key":"log:f22c215b-eea8-41e0-a1dc-e5a1f2038c63","id":"f22c215b-eea8-41e0-a1dc-e5a1f2038c63","seq":4,"updatedSeq":4,"at":"2026-12-26T11:14:54.594Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"checkout","message":"Check out the files","state":"done","durationMs":100}');
INSERT INTO public.items VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', '"item:01a2b20f-930b-7bc1-b7b7-4d821d2ec71f:exec-b6deaf96-9529-40b4-bc45-9ef292acbe56"', 5, false, '{"key":"item:01a2b20f-930b-7bc1-b7b7-4d821d2ec71f:exec-b6deaf96-9529-40b4-bc45-9ef292acbe56","id":"exec-b6deaf96-9529-40b4-bc45-9ef292acbe56","seq":5,"updatedSeq":5,"at":"2026-12-26T11:14:55.180Z","threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","turnId":"01a2b20f-930b-7bc1-b7b7-4d821d2ec71f","status":"completed","type":"commandExecution","command":"/bin/bash -lc ''git switch -qc work; echo one >one; git add one; git commit -qm One; echo aside >>README.md; git stash -q''","cwd":"/workspace","aggregatedOutput":"","outputTruncated":false,"exitCode":0,"durationMs":0}');
INSERT INTO public.items VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', '"item:01a2b20f-930b-7bc1-b7b7-4d821d2ec71f:rs_8ab7a252c6c54f15b2d577f69b3fa040"', 6, false, '{"key":"item:01a2b20f-930b-7bc1-b7b7-4d821d2ec71f:rs_8ab7a252c6c54f15b2d577f69b3fa040","id":"rs_8ab7a252c6c54f15b2d577f69b3fa040","seq":6,"updatedSeq":6,"at":"2026-12-26T11:14:55.295Z","threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","turnId":"01a2b20f-930b-7bc1-b7b7-4d821d2ec71f","status":"completed","type":"reasoning","summary":["so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so so "],"content":[]}');
INSERT INTO public.items VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', '"item:01a2b20f-930b-7bc1-b7b7-4d821d2ec71f:msg_d5b67d86d3ae40bc8af4ea8a8212ea68"', 7, false, '{"key":"item:01a2b20f-930b-7bc1-b7b7-4d821d2ec71f:msg_d5b67d86d3ae40bc8af4ea8a8212ea68","id":"msg_d5b67d86d3ae40bc8af4ea8a8212ea68","seq":7,"updatedSeq":7,"at":"2026-12-26T11:14:55.344Z","threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","turnId":"01a2b20f-930b-7bc1-b7b7-4d821d2ec71f","status":"completed","type":"agentMessage","text":"Made ü\u0000","phase":"final_answer"}');
INSERT INTO public.items VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', '"turn:01a2b20f-930b-7bc1-b7b7-4d821d2ec71f"', 8, false, '{"key":"turn:01a2b20f-930b-7bc1-b7b7-4d821d2ec71f","id":"turn:01a2b20f-930b-7bc1-b7b7-4d821d2ec71f","seq":8,"updatedSeq":8,"at":"2026-12-26T11:14:55.388Z","threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","turnId":"01a2b20f-930b-7bc1-b7b7-4d821d2ec71f","status":"completed","type":"turnEnd","error":null,"durationMs":501,"changes":{"files":1,"additions":1,"deletions":0}}');
INSERT INTO public.items VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', '"message:555b5179-e58e-4b06-989b-81564cdd9aad"', 9, false, '{"key":"message:555b5179-e58e-4b06-989b-81564cdd9aad","id":"555b5179-e58e-4b06-989b-81564cdd9aad","seq":9,"updatedSeq":9,"at":"2026-12-26T11:14:55.684Z","threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","turnId":"01a2b20f-9666-7643-b6e9-b5b15280886b","status":"completed","type":"userMessage","text":"Second\nSCRIPT [{\"run\":\"echo two >two; git add two; echo three >three\"}]","mode":"queue"}');
INSERT INTO public.items VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', '"item:01a2b20f-9666-7643-b6e9-b5b15280886b:exec-cd84839c-02b1-43e3-8248-5f83ac3858be"', 10, false, '{"key":"item:01a2b20f-9666-7643-b6e9-b5b15280886b:exec-cd84839c-02b1-43e3-8248-5f83ac3858be","id":"exec-cd84839c-02b1-43e3-8248-5f83ac3858be","seq":10,"updatedSeq":10,"at":"2026-12-26T11:14:55.885Z","threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","turnId":"01a2b20f-9666-7643-b6e9-b5b15280886b","status":"completed","type":"commandExecution","command":"/bin/bash -lc ''echo two >two; git add two; echo three >three''","cwd":"/workspace","aggregatedOutput":"","outputTruncated":false,"exitCode":0,"durationMs":0}');
INSERT INTO public.items VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', '"item:01a2b20f-9666-7643-b6e9-b5b15280886b:msg_79f6446968d143728d2c985096252ad9"', 11, false, '{"key":"item:01a2b20f-9666-7643-b6e9-b5b15280886b:msg_79f6446968d143728d2c985096252ad9","id":"msg_79f6446968d143728d2c985096252ad9","seq":11,"updatedSeq":11,"at":"2026-12-26T11:14:55.967Z","threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","turnId":"01a2b20f-9666-7643-b6e9-b5b15280886b","status":"completed","type":"agentMessage","text":"Done.","phase":"final_answer"}');
INSERT INTO public.items VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', '"turn:01a2b20f-9666-7643-b6e9-b5b15280886b"', 12, false, '{"key":"turn:01a2b20f-9666-7643-b6e9-b5b15280886b","id":"turn:01a2b20f-9666-7643-b6e9-b5b15280886b","seq":12,"updatedSeq":12,"at":"2026-12-26T11:14:55.992Z","threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","turnId":"01a2b20f-9666-7643-b6e9-b5b15280886b","status":"completed","type":"turnEnd","error":null,"durationMs":247,"changes":{"files":2,"additions":2,"deletions":0}}');
INSERT INTO public.items VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', '"log:14"', 14, false, '{"key":"log:14","id":"log:14","seq":14,"updatedSeq":14,"at":"2026-12-26T11:14:56.206Z","threadId":null,"turnId":"01a2b20f-9666-7643-b6e9-b5b15280886b","status":"completed","type":"log","level":"info","message":"Forked here, with the files as they were."}');
INSERT INTO public.items VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', '"log:9b9edacd-3164-43a3-aca4-832bd938baac"', 4, false, '{"key":"log:9b9edacd-3164-43a3-aca4-832bd938baac","id":"9b9edacd-3164-43a3-aca4-832bd938baac","seq":4,"updatedSeq":6,"at":"2026-12-26T11:14:56.318Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"sandbox","message":"Start the sandbox","state":"done","durationMs":172}');
INSERT INTO public.items VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', '"log:1499e9e7-b105-4c91-bc22-6df65fbc89dc"', 7, false, '{"key":"log:1499e9e7-b105-4c91-bc22-6df65fbc89dc","id":"1499e9e7-b105-4c91-bc22-6df65fbc89dc","seq":7,"updatedSeq":8,"at":"2026-12-26T11:14:56.494Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","step":"checkout","message":"Check out the files","state":"done","durationMs":50}');
INSERT INTO public.items VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', '"message:7d282996-c21b-49c0-912d-f953d8f4e6d4"', 1, false, '{"key":"message:7d282996-c21b-49c0-912d-f953d8f4e6d4","id":"7d282996-c21b-49c0-912d-f953d8f4e6d4","seq":1,"updatedSeq":16,"at":"2026-12-26T11:14:56.268Z","threadId":"01a2b20f-9a16-7741-84eb-405fffcd0d31","turnId":"01a2b20f-9a4e-7432-92d9-c816ea90f156","status":"completed","type":"userMessage","text":"Waiting\nSCRIPT [{\"run\":\"touch allowed\"},{\"run\":\"touch allowed\"}]","mode":"queue"}');
INSERT INTO public.items VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', '"request:872eefdf-4569-4ac8-89f5-e56a476e437f"', 22, true, '{"key":"request:872eefdf-4569-4ac8-89f5-e56a476e437f","id":"872eefdf-4569-4ac8-89f5-e56a476e437f","seq":22,"updatedSeq":22,"at":"2026-12-26T11:14:56.931Z","threadId":null,"turnId":null,"status":"inProgress","type":"request","method":"item/commandExecution/requestApproval","params":{"kind":"command","threadId":"01a2b20f-9a16-7741-84eb-405fffcd0d31","turnId":"01a2b20f-9a4e-7432-92d9-c816ea90f156","itemId":"exec-73ff30f6-c9cd-4e71-9510-003d795c8eff","startedAtMs":1798283696920,"environmentId":"local","command":"/bin/bash -lc ''touch allowed''","cwd":"/workspace","commandActions":[{"type":"unknown","command":"touch allowed"}],"proposedExecpolicyAmendment":["touch","allowed"],"availableDecisions":["accept",{"acceptWithExecpolicyAmendment":{"execpolicy_amendment":["touch","allowed"]}},"cancel"]},"decision":null}');
INSERT INTO public.items VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', '"item:01a2b20f-9a4e-7432-92d9-c816ea90f156:exec-73ff30f6-c9cd-4e71-9510-003d795c8eff"', 20, false, '{"key":"item:01a2b20f-9a4e-7432-92d9-c816ea90f156:exec-73ff30f6-c9cd-4e71-9510-003d795c8eff","id":"exec-73ff30f6-c9cd-4e71-9510-003d795c8eff","seq":20,"updatedSeq":26,"at":"2026-12-26T11:14:56.927Z","threadId":"01a2b20f-9a16-7741-84eb-405fffcd0d31","turnId":"01a2b20f-9a4e-7432-92d9-c816ea90f156","status":"unfinished","type":"commandExecution","command":"/bin/bash -lc ''touch allowed''","cwd":"/workspace","aggregatedOutput":"","outputTruncated":false,"exitCode":null,"durationMs":null}');
INSERT INTO public.items VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', '"turn:01a2b20f-9a4e-7432-92d9-c816ea90f156"', 26, false, '{"key":"turn:01a2b20f-9a4e-7432-92d9-c816ea90f156","id":"turn:01a2b20f-9a4e-7432-92d9-c816ea90f156","seq":26,"updatedSeq":26,"at":"2026-12-26T11:14:58.351Z","threadId":"01a2b20f-9a16-7741-84eb-405fffcd0d31","turnId":"01a2b20f-9a4e-7432-92d9-c816ea90f156","status":"interrupted","type":"turnEnd","error":null,"durationMs":null}');
INSERT INTO public.items VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', '"log:27"', 27, false, '{"key":"log:27","id":"log:27","seq":27,"updatedSeq":27,"at":"2026-12-26T11:14:58.351Z","threadId":null,"turnId":null,"status":"completed","type":"log","level":"info","message":"The task has gone to sleep while it waits for your answer. Answering wakes it."}');


--
-- Data for Name: migrations; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.migrations VALUES (1, '2026-12-26 11:14:53.091804+00');
INSERT INTO public.migrations VALUES (2, '2026-12-26 11:14:53.091804+00');
INSERT INTO public.migrations VALUES (3, '2026-12-26 11:14:53.091804+00');
INSERT INTO public.migrations VALUES (4, '2026-12-26 11:14:53.091804+00');
INSERT INTO public.migrations VALUES (5, '2026-12-26 11:14:53.091804+00');


--
-- Data for Name: monthly_usage; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.monthly_usage VALUES ('00000000-0000-0000-0000-000000000000', '2026-12-01', '5b1e3cda-8780-40e8-bbf4-985c202e2616', 60);
INSERT INTO public.monthly_usage VALUES ('00000000-0000-0000-0000-000000000000', '2026-12-01', '41e7e9a7-9235-44dc-bee3-1005ee2bc466', 15);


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

INSERT INTO public.search_entries VALUES ('5b1e3cda-8780-40e8-bbf4-985c202e2616', 'title', '''sleeping''');
INSERT INTO public.search_entries VALUES ('5b1e3cda-8780-40e8-bbf4-985c202e2616', '"message:888cfe61-72cb-40f2-bf05-b21dc5689f3e"', '''add'' ''aside'' ''commit'' ''echo'' ''git'' ''made'' ''md'' ''one'' ''q'' ''qc'' ''qm'' ''readme'' ''reason'' ''run'' ''say'' ''script'' ''sleeping'' ''so'' ''stash'' ''switch'' ''u0000'' ''u00fc'' ''work''');
INSERT INTO public.search_entries VALUES ('5b1e3cda-8780-40e8-bbf4-985c202e2616', '"item:01a2b20f-930b-7bc1-b7b7-4d821d2ec71f:msg_d5b67d86d3ae40bc8af4ea8a8212ea68"', '''made'' ''u''');
INSERT INTO public.search_entries VALUES ('5b1e3cda-8780-40e8-bbf4-985c202e2616', '"message:555b5179-e58e-4b06-989b-81564cdd9aad"', '''add'' ''echo'' ''git'' ''run'' ''script'' ''second'' ''three'' ''two''');
INSERT INTO public.search_entries VALUES ('5b1e3cda-8780-40e8-bbf4-985c202e2616', '"item:01a2b20f-9666-7643-b6e9-b5b15280886b:msg_79f6446968d143728d2c985096252ad9"', '''done''');
INSERT INTO public.search_entries VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', '"message:888cfe61-72cb-40f2-bf05-b21dc5689f3e"', '''add'' ''aside'' ''commit'' ''echo'' ''git'' ''made'' ''md'' ''one'' ''q'' ''qc'' ''qm'' ''readme'' ''reason'' ''run'' ''say'' ''script'' ''sleeping'' ''so'' ''stash'' ''switch'' ''u0000'' ''u00fc'' ''work''');
INSERT INTO public.search_entries VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', '"item:01a2b20f-930b-7bc1-b7b7-4d821d2ec71f:msg_d5b67d86d3ae40bc8af4ea8a8212ea68"', '''made'' ''u''');
INSERT INTO public.search_entries VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', '"message:555b5179-e58e-4b06-989b-81564cdd9aad"', '''add'' ''echo'' ''git'' ''run'' ''script'' ''second'' ''three'' ''two''');
INSERT INTO public.search_entries VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', '"item:01a2b20f-9666-7643-b6e9-b5b15280886b:msg_79f6446968d143728d2c985096252ad9"', '''done''');
INSERT INTO public.search_entries VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', 'title', '''fork''');
INSERT INTO public.search_entries VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', 'title', '''waiting''');
INSERT INTO public.search_entries VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', '"message:7d282996-c21b-49c0-912d-f953d8f4e6d4"', '''allowed'' ''run'' ''script'' ''touch'' ''waiting''');


--
-- Data for Name: secrets; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: settings; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.settings VALUES ('installation', '493b0ff2-c98b-40ff-972f-3fcc8d749caf');
INSERT INTO public.settings VALUES ('deletions', '0');
INSERT INTO public.settings VALUES ('revocations', '0');


--
-- Data for Name: spares; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: tasks; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tasks OVERRIDING SYSTEM VALUE VALUES ('41e7e9a7-9235-44dc-bee3-1005ee2bc466', 3, 'Waiting', NULL, NULL, NULL, NULL, 'untrusted', false, NULL, 'waiting', 27, '{"error":null,"pendingRequests":[{"id":"872eefdf-4569-4ac8-89f5-e56a476e437f","method":"item/commandExecution/requestApproval","params":{"kind":"command","threadId":"01a2b20f-9a16-7741-84eb-405fffcd0d31","turnId":"01a2b20f-9a4e-7432-92d9-c816ea90f156","itemId":"exec-73ff30f6-c9cd-4e71-9510-003d795c8eff","startedAtMs":1798283696920,"environmentId":"local","command":"/bin/bash -lc ''touch allowed''","cwd":"/workspace","commandActions":[{"type":"unknown","command":"touch allowed"}],"proposedExecpolicyAmendment":["touch","allowed"],"availableDecisions":["accept",{"acceptWithExecpolicyAmendment":{"execpolicy_amendment":["touch","allowed"]}},"cancel"]}}],"usage":{"inputTokens":10,"cachedInputTokens":0,"outputTokens":5,"totalTokens":15},"changes":{"checkpoint":"52ded35b-e6ee-47bc-b63a-60dfb0642b60","files":0,"additions":0,"deletions":0},"baseCommit":null,"branch":"main","undone":[],"workedMs":230,"runningSince":null,"activity":null,"startedAt":"2026-12-26T11:14:56.268Z","threadId":"01a2b20f-9a16-7741-84eb-405fffcd0d31","timing":{"queue":39,"fetch":18,"sandbox":212,"setup":1,"handshake":322,"model":68,"spare":false}}', 27, 262144, 1, NULL, 2, NULL, 0, 21, '{"base":{"commit":null,"branch":"main","remoteBranches":{}},"session":null,"models":["gpt-6.3-astra"],"approvalPolicy":"untrusted","outcome":{"status":"interrupted","error":null},"falseStarts":0,"note":null}', NULL, NULL, '368d8c12-255d-4ebc-a36a-8535d2a1a914', '2026-12-26 11:14:56.264084+00', '2026-12-26 11:14:56.261693+00', '2026-12-26 11:14:58.351+00', NULL, false, NULL, NULL, false, '1870', NULL, '00000000-0000-0000-0000-000000000000', 'private');
INSERT INTO public.tasks OVERRIDING SYSTEM VALUE VALUES ('9191c97f-2c89-4d0b-8e26-4ad8ddd610ae', 2, 'Fork', 'http://127.0.0.1:44059/repo-FqxAht.git', NULL, NULL, NULL, 'never', false, '5b1e3cda-8780-40e8-bbf4-985c202e2616', 'completed', 15, '{"error":null,"pendingRequests":[],"usage":{"inputTokens":0,"cachedInputTokens":0,"outputTokens":0,"totalTokens":0},"changes":{"checkpoint":"6c86008b-5392-432e-bcef-65ad7770d4bd","files":3,"additions":3,"deletions":0},"baseCommit":"4ec5db8d28524908933bee289540dd2c0fdc392b","branch":"main","undone":[],"workedMs":0,"runningSince":null,"activity":null}', 15, 262144, 0, NULL, 0, NULL, 0, 0, NULL, NULL, NULL, '6c86008b-5392-432e-bcef-65ad7770d4bd', '2026-12-26 11:14:56.205267+00', '2026-12-26 11:14:56.193302+00', '2026-12-26 11:14:56.240795+00', NULL, false, NULL, NULL, false, '1842', NULL, '00000000-0000-0000-0000-000000000000', 'private');
INSERT INTO public.tasks OVERRIDING SYSTEM VALUE VALUES ('5b1e3cda-8780-40e8-bbf4-985c202e2616', 1, 'Sleeping', 'http://127.0.0.1:44059/repo-FqxAht.git', NULL, NULL, NULL, 'never', false, NULL, 'completed', 262, '{"error":null,"pendingRequests":[],"usage":{"inputTokens":40,"cachedInputTokens":0,"outputTokens":20,"totalTokens":60},"changes":{"checkpoint":"6c86008b-5392-432e-bcef-65ad7770d4bd","files":3,"additions":3,"deletions":0},"baseCommit":"4ec5db8d28524908933bee289540dd2c0fdc392b","branch":"main","undone":[],"workedMs":1257,"runningSince":null,"activity":null,"startedAt":"2026-12-26T11:14:55.684Z","threadId":"01a2b20f-92cb-79a1-9423-8f80e649f570","timing":{"queue":39,"fetch":428,"sandbox":101,"setup":6,"handshake":306,"model":180,"spare":false}}', 262, 262144, 2, NULL, 2, NULL, 0, 50, '{"base":{"commit":"4ec5db8d28524908933bee289540dd2c0fdc392b","branch":"main","onDefaultBranch":true,"remoteBranches":{"main":"4ec5db8d28524908933bee289540dd2c0fdc392b"}},"session":null,"models":["gpt-6.3-astra"],"approvalPolicy":"never","outcome":{"status":"completed","error":null},"falseStarts":0,"note":null}', NULL, NULL, '6c86008b-5392-432e-bcef-65ad7770d4bd', '2026-12-26 11:14:55.692252+00', '2026-12-26 11:14:54.110039+00', '2026-12-26 11:14:56.15+00', NULL, true, NULL, NULL, false, '1838', NULL, '00000000-0000-0000-0000-000000000000', 'private');


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: users; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.users VALUES ('00000000-0000-0000-0000-000000000000', 'Admin', NULL, NULL, 'admin', NULL, NULL, false, '2026-12-26 11:14:56.302829+00', '2026-12-26 11:14:53.091804+00');


--
-- Data for Name: workers; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.workers VALUES ('75bc05f1-15e4-49b4-9bcd-6ff71f5d2752', 'bubblewrap', 'bubblewrap:0f91eb53-d732-4a83-9bca-6a3fefb2cc09', 4, '{"baseUrl":"http://127.0.0.1:35005/v1","name":null}', '2026-12-26 11:14:53.45907+00', '2026-12-26 11:14:53.495222+00', '2026-12-26 11:15:08.495222+00', 'http://127.0.0.1:46527');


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
-- Name: tasks_by_sandbox; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tasks_by_sandbox ON public.tasks USING btree (sandbox_id) WHERE (sandbox_id IS NOT NULL);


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

