# Berth as separate processes on Postgres and Redis. See docs/compose.md.
name: berth

x-berth: &berth
  # Built here, once, by the api service. No registry has it.
  image: berth:local
  pull_policy: never
  env_file:
    - path: ${BERTH_ENV_FILE:-.env}
      required: false
  init: true
  restart: unless-stopped
  security_opt: [no-new-privileges:true]
  networks: [default, store]
  # For a model server or a git host on this machine.
  extra_hosts: [host.docker.internal:host-gateway]
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

# These win over .env, whose paths and addresses may be meant for `npm start` on the host.
x-settings: &settings
  DATABASE_URL: postgres://berth:${POSTGRES_PASSWORD:-berth}@postgres/berth
  REDIS_URL: redis://redis
  BERTH_SECRET_KEY: ${BERTH_SECRET_KEY:?it encrypts stored secrets. Put the output of "openssl rand -hex 32" in .env as BERTH_SECRET_KEY}
  BERTH_TOKEN: ${BERTH_TOKEN:?it is the sign-in token. Put the output of "openssl rand -hex 32" in .env as BERTH_TOKEN}
  BERTH_PREVIOUS_SECRET_KEY:
  BERTH_PREVIEW_URL:
  BERTH_ALLOWED_ORIGINS:
  BERTH_HOST: 0.0.0.0
  BERTH_PORT: 4700
  BERTH_DATA_DIR: /var/lib/berth
  BERTH_SANDBOX: docker
  DOCKER_HOST: unix:///var/run/docker.sock

x-check-timing: &check-timing
  interval: 5s
  timeout: 5s
  retries: 10
  start_period: 60s

services:
  api:
    <<: *berth
    build:
      context: .
      dockerfile: infra/Dockerfile
      args:
        BASE_IMAGE: ${BERTH_BASE_IMAGE:-node:22-bookworm}
    command: [api]
    environment: *settings
    ports:
      - 127.0.0.1:${BERTH_PORT:-4700}:4700
    cap_drop: [ALL]
    healthcheck:
      <<: *check-timing
      test: [CMD, node, -e, "fetch('http://127.0.0.1:4700/readyz').then((reply) => process.exit(reply.ok ? 0 : 1))"]

  worker:
    <<: *berth
    command: [worker]
    # The socket's group differs from host to host, and whoever holds the socket is as good as root already.
    user: root
    environment:
      <<: *settings
      # The API reaches each worker under its container's host name.
      BERTH_WORKER_HOST: 0.0.0.0
      BERTH_WORKER_PORT: 4701
      # With no value here, each is taken from the shell or from .env.
      OPENAI_API_KEY:
      OPENAI_BASE_URL:
      BERTH_MODEL:
      BERTH_NETWORK:
      BERTH_ALLOWED_HOSTS:
      BERTH_PRIVATE_HOSTS:
    volumes:
      - ${BERTH_DOCKER_SOCKET:-/var/run/docker.sock}:/var/run/docker.sock
      - mirrors:/var/lib/berth
    # Time for model responses in flight to finish.
    stop_grace_period: 60s
    healthcheck:
      <<: *check-timing
      # A worker has no port of its own, so this asks the API whether any worker has reported lately.
      test:
        - CMD
        - node
        - -e
        - >-
          fetch('http://api:4700/api/v1/setup', { headers: { authorization: 'Bearer ' + process.env.BERTH_TOKEN } })
          .then((reply) => reply.json()).then((setup) => process.exit(setup.workers.length > 0 ? 0 : 1))

  postgres:
    image: postgres:17-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: berth
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-berth}
      POSTGRES_DB: berth
    networks: [store]
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      <<: *check-timing
      # Over TCP, since the image's first start runs a temporary server on the Unix socket alone.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=berth]

  redis:
    image: redis:7-bookworm
    restart: unless-stopped
    # It carries only wake-ups, so there is nothing to save.
    command: [redis-server, --save, '', --protected-mode, 'no']
    networks: [store]
    healthcheck:
      <<: *check-timing
      test: [CMD, redis-cli, -e, ping]

networks:
  store:
    internal: true

volumes:
  database:
  mirrors:
