# Rollbook and its Postgres. Settings go in a file `.env` beside this one: see docs/deployment.md.
name: rollbook

services:
  rollbook:
    build:
      context: ../..
      dockerfile: config/deploy/Containerfile
      args:
        POSTGRES_VERSION: ${POSTGRES_VERSION:-15}
    env_file: .env
    environment:
      DATABASE_URL: host=postgres user=rollbook dbname=rollbook password=${POSTGRES_PASSWORD:?set it in .env}
    ports:
      - 127.0.0.1:8000:8000
    volumes:
      - data:/var/lib/rollbook
    depends_on:
      postgres:
        condition: service_healthy
    healthcheck:
      test: [CMD, python, -c, "from urllib.request import urlopen; urlopen('http://127.0.0.1:8000/readyz')"]
      start_period: 2m
    init: true
    restart: unless-stopped
    stop_grace_period: 15s

  postgres:
    image: postgres:${POSTGRES_VERSION:-15}
    environment:
      PGDATA: /var/lib/postgresql/data # The image's default is another folder from version 18.
      POSTGRES_USER: rollbook
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    # A failed statement's text can hold a game's secret.
    command: [postgres, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse, -c, jit=off]
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Check over TCP, because the image listens there only once it has set the database up.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=rollbook]
      interval: 2s
      retries: 60
    restart: unless-stopped
    shm_size: 256mb

volumes:
  data:
  postgres:
