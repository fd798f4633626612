#!/bin/sh
# The part of the official image's first start that docker-compose.yml relies on.
set -eu
as_postgres="setpriv --reuid=postgres --regid=postgres --init-groups"

if [ ! -s "$PGDATA/PG_VERSION" ]; then
  install -d -o postgres -g postgres -m 700 "$PGDATA"
  printf '%s\n' "$POSTGRES_PASSWORD" >/tmp/password
  $as_postgres initdb --username="$POSTGRES_USER" --pwfile=/tmp/password --encoding=UTF8 --no-sync
  echo 'host all all all scram-sha-256' >>"$PGDATA/pg_hba.conf"
  echo "create database \"$POSTGRES_DB\"" | $as_postgres postgres --single postgres
fi
exec $as_postgres postgres --listen_addresses='*' --unix_socket_directories=/tmp
